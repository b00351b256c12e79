"""Writes the .ttsys file that tests/system.bats reads and the fuzzer starts from, by tt-mlir's types.fbs."""

import struct
from pathlib import Path


def table(fields):
    """A table with its field offsets before it, and the place of each field. None leaves a field out."""
    places, body = [], bytes(4)
    for field in fields:
        places.append(len(body) if field else 0)
        body += field or b""
    offsets = struct.pack(f"<{len(fields) + 2}H", 4 + 2 * len(fields), len(body), *places).ljust(32, b"\0")
    return bytearray(offsets + struct.pack("<i", 32) + body[4:]), [32 + place for place in places]


def words(*values):
    return struct.pack(f"<{len(values)}I", *values)


def append(part, pointer, start=0):
    """Adds a part, and points the offset at `pointer` to `start` within it."""
    place = len(out)
    struct.pack_into("<I", out, pointer, place + start - pointer)
    out.extend(part)
    return place


# Two Blackholes of 9 x 12 cores, with 7 banks of 3 GiB.
sizes = [struct.pack("<Q", 1572864), words(7), struct.pack("<Q", 3 << 30)]
chip, _ = table([words(1), words(9, 12), words(2, 1), *sizes, *map(words, [16, 64, 64, 120000, 87872, 4096])])
system, system_places = table([None, words(0), words(0)])
root, root_places = table([None, None, None, None, words(0)])

out = bytearray(words(0) + b"TTSY")
at_root = append(root, 0, 32)
at_system = append(system, at_root + root_places[4], 32)
append(words(2, 0, 0), at_system + system_places[2])
at_chips = append(words(1, 0), at_system + system_places[1])
append(chip, at_chips + 4, 32)
(Path(__file__).parent / "../fuzz/seeds/descriptor/two-blackholes.ttsys").write_bytes(words(len(out)) + out)
