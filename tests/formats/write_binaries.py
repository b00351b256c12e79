"""Writes a .ttnn file of each generation of tt-mlir's binary.fbs, for tests/logs.bats and the fuzzer."""

import struct
from pathlib import Path

TEXT = b"""module {
  func.func @main(%x: tensor<32x32xf32>) -> tensor<32x32xf32> {
    %0 = "ttnn.exp"(%x) : (tensor<32x32xf32>) -> tensor<32x32xf32> loc("softmax.exp")
    return %0 : tensor<32x32xf32>
  }
}
"""


def word(value):
    return struct.pack("<I", value)


# A part is its bytes, and the place in them that an offset points to.
def string(text):
    return (word(len(text)) + text).ljust(len(text) // 4 * 4 + 8, b"\0"), 0


def vector_of(item):
    return word(1) + word(4 + item[1]) + item[0], 0


def table(**fields):
    """The fields are named by their positions, as f0 or f5, and each is an offset to a part."""
    parts = {int(name[1:]): part for name, part in fields.items()}
    places = [4 + 4 * list(parts).index(i) if i in parts else 0 for i in range(max(parts) + 1)]
    head = struct.pack(f"<{len(places) + 2}H", 4 + 2 * len(places), 4 + 4 * len(parts), *places).ljust(32, b"\0")
    body, rest = word(len(head)), b""
    for i, (data, start) in enumerate(parts.values()):
        body += word(4 * (len(parts) - i) + len(rest) + start)
        rest += data
    return head + body + rest, len(head)


MLIR = table(f0=string(b"ttnn"), f1=string(TEXT))
STAGES = vector_of(table(f0=string(b"before"), f1=string(TEXT.replace(b"ttnn", b"ttir"))))
NAME = string(b"main")
ROOTS = {
    "2024-11": table(f3=vector_of(table(f0=NAME, f4=table(f0=MLIR)))),
    "2025-03": table(f3=vector_of(table(f0=NAME, f4=(word(0), 0), f5=table(f0=MLIR)))),
    "2025-06": table(f1=string(b"hash"), f4=vector_of(table(f0=NAME, f4=(word(0), 0), f5=table(f0=MLIR)))),
    "2025-09": table(f1=string(b"hash"), f4=MLIR, f5=vector_of(table(f0=NAME))),
    "stages-2025-03": table(f3=vector_of(table(f0=NAME, f5=table(f0=MLIR, f2=STAGES)))),
    "stages-2025-09": table(f4=MLIR, f5=vector_of(table(f0=NAME, f5=table(f1=STAGES)))),
}
for month, (data, start) in ROOTS.items():
    out = word(8 + start) + b"TTNN" + data
    (Path(__file__).parent / f"../fuzz/seeds/binary/{month}.ttnn").write_bytes(word(len(out)) + out)
