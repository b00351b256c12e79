"""Makes the ttnn wheel run without a card: `mock.py CHIP SCRIPT [ARGUMENT...]`, or `prepare` before importing ttnn.

All of the library's host code then runs, and no kernel does.
"""

import importlib.util
import json
import os
import runpy
import struct
import sys
import tempfile
from pathlib import Path

# Cluster descriptors of one card, as tt-umd reads them. They give 8x8 and 10x13 cores.
CLUSTERS = {
    "wormhole_b0": {"card": ("n150", 0x18 << 36), "place": {0: [0, 0, 0, 0]}, "harvesting": {"harvest_mask": 1}},
    "blackhole": {
        "card": ("p150", 0x41 << 36),
        "place": {},
        "harvesting": {
            "harvest_mask": 0,
            "dram_harvesting_mask": 0,
            "eth_harvesting_mask": 0x120,
            "pcie_harvesting_mask": 2,
        },
    },
}


def cluster_descriptor(chip):
    cluster = CLUSTERS[chip]
    card, board = cluster["card"]
    fields = {
        "arch": {0: chip},
        "chips": cluster["place"],
        "chip_unique_ids": {0: 1},
        "chips_with_mmio": [{0: 0}],
        "ethernet_connections": [],
        "harvesting": {0: {"noc_translation": True, **cluster["harvesting"]}},
        "boards": [[{"board_id": board + 1}, {"board_type": card}, {"chips": [0]}]],
    }
    return json.dumps(fields)


def idle_program():
    """A 32-bit RISC-V ELF file that does nothing. tt-metal's loader insists on symbols and a relocation."""
    base, nop = 0x2000, 0x13
    contents = {
        ".text": struct.pack("<I", nop) * 4,
        ".strtab": b"\0.text\0.strtab\0.symtab\0.rela.text\0".ljust(36, b"\0"),
        ".symtab": bytes(16),
        ".rela.text": struct.pack("<III", base, 0, 0),
    }
    # Type, flags, address; then link, info, alignment and the size of an entry.
    traits = {
        ".text": ((1, 6, base), (0, 0, 4, 0)),
        ".strtab": ((3, 0, 0), (0, 0, 1, 0)),
        ".symtab": ((2, 0, 0), (2, 1, 4, 16)),
        ".rela.text": ((4, 0x40, 0), (3, 1, 4, 12)),
    }
    first = place = 52 + 32
    headers = bytes(40)
    for name, data in contents.items():
        before, after = traits[name]
        headers += struct.pack("<10I", contents[".strtab"].index(name.encode()), *before, place, len(data), *after)
        place += len(data)
    file_header = struct.pack("<16sHHIIIIIHHHHHH", b"\x7fELF\1\1\1", 2, 243, 1, base, 52, place, 0, 52, 32, 1, 40, 5, 2)
    segment = struct.pack("<8I", 1, first, base, base, 16, 16, 5, 4)
    return file_header + segment + b"".join(contents.values()) + headers


# The wheel has no kernel compiler, yet builds kernels for a mock chip too. This one answers with the idle program.
COMPILER = """#!/bin/sh
previous=
for word; do
    [ "$previous" != -o ] || output=$word
    [ "$previous" != -MF ] || rule=$word
    previous=$word
done
[ -n "$output" ] || exec echo "no compiler"
[ -z "$rule" ] || echo "$output: $0" >"$rule"
exec cp "$0.elf" "$output"
"""


def install_compiler():
    compiler = Path(importlib.util.find_spec("ttnn").origin).parent / "runtime/sfpi/compiler/bin/riscv-tt-elf-g++"
    if not compiler.exists():
        compiler.parent.mkdir(parents=True, exist_ok=True)
        Path(f"{compiler}.elf").write_bytes(idle_program())
        compiler.write_text(COMPILER)
        compiler.chmod(0o755)


def prepare(chip, folder):
    """`folder` takes what the library writes. Its inspector, a server, stays off."""
    install_compiler()
    descriptor = Path(folder, "cluster.yaml")
    descriptor.write_text(cluster_descriptor(chip))
    os.environ.update(
        TT_METAL_MOCK_CLUSTER_DESC_PATH=str(descriptor),
        TT_METAL_CACHE=str(folder),
        TT_METAL_LOGS_PATH=str(folder),
        TT_METAL_INSPECTOR="0",
        TT_METAL_INSPECTOR_RPC="0",
        TT_METAL_SHM_TRACKING_DISABLED="1",
        TT_METAL_DISABLE_BACKTRACE="1",
        TT_LOGGER_LEVEL="off",
        LOGURU_LEVEL="ERROR",
    )


if __name__ == "__main__":
    with tempfile.TemporaryDirectory() as scratch:
        prepare(sys.argv[1], scratch)
        sys.argv = sys.argv[2:]
        runpy.run_path(sys.argv[0], run_name="__main__")
