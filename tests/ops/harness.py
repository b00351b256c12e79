"""Writes the op cases: cases/FAMILY.mlir with a program for each, and cases/FAMILY.npz with inputs and results.

Each FAMILY.py beside this file is a script that calls `case` and needs PyTorch. What it writes is committed, so
the suite itself needs no Python.
"""

import atexit
import sys
import zipfile
from dataclasses import dataclass
from pathlib import Path

import numpy as np
import torch

ELEMENTS = {
    torch.bool: "i1",
    torch.int8: "i8",
    torch.int16: "i16",
    torch.int32: "i32",
    torch.int64: "i64",
    torch.uint8: "ui8",
    torch.uint16: "ui16",
    torch.uint32: "ui32",
    torch.uint64: "ui64",
    torch.float16: "f16",
    torch.bfloat16: "bf16",
    torch.float32: "f32",
    torch.float64: "f64",
}
TOLERANCES = {torch.float16: 2e-3, torch.bfloat16: 1.2e-2, torch.float32: 2e-5, torch.float64: 1e-11}
DEVICE = object()  # An operand that stands for the device handle.
DESTINATION = object()  # An operand that stands for an empty tensor of the first result's type.

torch.manual_seed(0)
_programs = []
_arrays = {}


@dataclass
class Typed:
    """A tensor whose element type is spelled out, as a quantized one must be."""

    tensor: torch.Tensor
    element: str


def randn(*shape, dtype=torch.float32):
    return torch.randn(shape).to(dtype)


def randint(low, high, *shape, dtype=torch.int32):
    return torch.randint(low, high, shape).to(dtype)


def _tensor(value):
    return value.tensor if isinstance(value, Typed) else value


def type_of(value):
    element = value.element if isinstance(value, Typed) else ELEMENTS[value.dtype]
    return "tensor<" + "".join(f"{size}x" for size in _tensor(value).shape) + element + ">"


def program(name, inputs, results, lines, exact=False, tolerance=None, module_attributes=""):
    """A case whose body is `lines`: they see %arg0, %arg1, ... and end in a return.

    A float result may be off by `tolerance` times its size plus the tensor's RMS; the default goes by its dtype.
    """
    assert f"{name}/result0" not in _arrays, f"two cases are called {name}"
    if tolerance is None:
        tolerance = 0 if exact else max(TOLERANCES.get(_tensor(result).dtype, 0) for result in results)
    arguments = ", ".join(f"%arg{n}: {type_of(value)}" for n, value in enumerate(inputs))
    types = ", ".join(map(type_of, results))
    head = f"func.func @{name}({arguments}) -> ({types}) attributes {{test.tolerance = {tolerance:.3e}}} {{"
    text = "\n".join([head, *(f"  {line}" for line in lines), "}"])
    _programs.append(f"module attributes {{{module_attributes}}} {{\n{text}\n}}" if module_attributes else text)
    for role, values in (("arg", inputs), ("result", results)):
        for n, tensor in enumerate(map(_tensor, values)):
            wide = tensor.float() if tensor.dtype == torch.bfloat16 else tensor
            _arrays[f"{name}/{role}{n}"] = wide.detach().contiguous().numpy()


def case(name, ops, operands, results, attributes="", in_place=False, **options):
    """One case for each of `ops`, such as "ttir.add ttnn.add". With `in_place`, the result is the first operand."""
    results = list(results) if isinstance(results, (list, tuple)) else [results]
    inputs = [operand for operand in operands if operand is not DEVICE and operand is not DESTINATION]
    types = ", ".join(map(type_of, results))
    for op in ops.split():
        dialect, lines, used = op.partition(".")[0], [], []
        arguments = iter(range(len(inputs)))
        for operand in operands:
            if operand is DEVICE:
                lines.append('%device = "ttnn.get_device"() : () -> !ttnn.device')
                used.append(("%device", "!ttnn.device"))
            elif operand is DESTINATION:
                shape = "x".join(map(str, _tensor(results[0]).shape))
                empty = f'"ttnn.empty"() <{{shape = #ttnn.shape<{shape}>}}> : () ->'
                lines.append(f"%out = {empty if dialect == 'ttnn' else 'tensor.empty() :'} {type_of(results[0])}")
                used.append(("%out", type_of(results[0])))
            else:
                used.append((f"%arg{next(arguments)}", type_of(operand)))
        call = f'"{op}"({", ".join(value for value, _ in used)})' + (f" <{{{attributes}}}>" if attributes else "")
        call += f" : ({', '.join(type_ for _, type_ in used)})"
        names = "%arg0" if in_place else ", ".join(f"%r{n}" for n in range(len(results)))
        lines += [f"{call} -> ()" if in_place else f"{names} = {call} -> ({types})", f"return {names} : {types}"]
        program(f"{dialect}_{name}", inputs, results, lines, **options)


@atexit.register
def _write():
    if hasattr(sys, "last_value"):
        return
    script = Path(sys.argv[0])
    stem = Path(__file__).parent / "cases" / script.stem
    stem.with_suffix(".mlir").write_text(f"// Written by {script.name}.\n" + "\n// -----\n".join(_programs) + "\n")
    with zipfile.ZipFile(stem.with_suffix(".npz"), "w") as archive:
        for name, array in _arrays.items():
            member = zipfile.ZipInfo(f"{name}.npy")
            member.compress_type = zipfile.ZIP_DEFLATED
            with archive.open(member, "w") as file:
                np.save(file, array)
