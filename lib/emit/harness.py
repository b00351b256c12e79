#!/usr/bin/env python3
"""A TTNN program, written by tt-lower. It runs on a card, and needs only ttnn and torch."""

from __future__ import annotations

import argparse
import json
import sys
from collections.abc import Callable
from pathlib import Path
from typing import NamedTuple

import torch
import ttnn


class Port(NamedTuple):
    position: str
    name: str
    presharded: bool = False  # Its tensor has a leading dim of chips.


class Argument(NamedTuple):
    port: Port
    shape: list[int]
    dtype: ttnn.DataType
    layout: ttnn.Layout
    memory: ttnn.MemoryConfig | None  # None for the host.
    below: int = 0  # Made-up values are whole numbers below this,
    terms: int = 1  # or weights of which so many go into one sum.
    positive: bool = False


class Program(NamedTuple):
    function: Callable[[ttnn.MeshDevice, list[ttnn.Tensor]], list[ttnn.Tensor]]
    arguments: list[Argument]
    results: list[Port]


# The program goes here.
MESH, L1_SMALL = (1, 1), 0
PROGRAMS: dict[str, Program] = {}


SAFETENSORS = {
    "BOOL": torch.bool,
    "I8": torch.int8,
    "U8": torch.uint8,
    "I16": torch.int16,
    "U16": torch.uint16,
    "I32": torch.int32,
    "U32": torch.uint32,
    "I64": torch.int64,
    "U64": torch.uint64,
    "F16": torch.float16,
    "BF16": torch.bfloat16,
    "F32": torch.float32,
    "F64": torch.float64,
}
CHIPS = MESH[0] * MESH[1]


def load(path: Path) -> dict[str, torch.Tensor]:
    data = bytearray(path.read_bytes())
    start = 8 + int.from_bytes(data[:8], "little")
    header = json.loads(data[8:start])
    header.pop("__metadata__", None)
    whole = torch.frombuffer(data, dtype=torch.uint8)[start:]
    return {
        name: whole[slice(*entry["data_offsets"])].clone().view(SAFETENSORS[entry["dtype"]]).reshape(entry["shape"])
        for name, entry in header.items()
    }


def save(path: Path, ports: list[Port], tensors: list[torch.Tensor]) -> None:
    header: dict[str, object] = {
        "__metadata__": {f"ttir.name:{port.position}": port.name for port in ports if port.name}
    }
    data = bytearray()
    for port, tensor in zip(ports, tensors):
        start, dtype = len(data), next(name for name, known in SAFETENSORS.items() if known == tensor.dtype)
        data += tensor.contiguous().flatten().view(torch.uint8).numpy().tobytes()
        header[port.position] = {"dtype": dtype, "shape": list(tensor.shape), "data_offsets": [start, len(data)]}
    text = json.dumps(header).encode()
    text += b" " * (-len(text) % 8)
    draft = path.with_name(path.name + ".part")
    draft.write_bytes(len(text).to_bytes(8, "little") + text + data)
    draft.replace(path)


def made_up(argument: Argument) -> torch.Tensor:
    shape = [CHIPS, *argument.shape] if argument.port.presharded and CHIPS > 1 else argument.shape
    if argument.below:
        return torch.randint(int(argument.positive), argument.below, shape)
    unit = torch.rand(shape)
    values = unit + 0.5 if argument.positive else (2 * unit - 1) * (3 / argument.terms) ** 0.5
    return values if argument.dtype == ttnn.float32 else values.bfloat16()


def given(argument: Argument, tensors: dict[str, torch.Tensor]) -> torch.Tensor:
    port = argument.port
    tensor = tensors.get(port.position, tensors.get(port.name))
    if tensor is None:
        sys.exit(f"no input is called {port.position}" + (f" or {port.name!r}" if port.name else ""))
    if list(tensor.shape) not in (argument.shape, [CHIPS, *argument.shape] if port.presharded else None):
        sys.exit(f"{port.position} must have shape {argument.shape}, but has {list(tensor.shape)}")
    return tensor


def upload(device: ttnn.MeshDevice, argument: Argument, tensor: torch.Tensor) -> ttnn.Tensor:
    is_integer = argument.dtype in (ttnn.int32, ttnn.uint32, ttnn.uint16, ttnn.uint8)
    tensor = tensor.to(
        torch.int32 if is_integer else torch.bfloat16 if argument.dtype == ttnn.bfloat16 else torch.float32
    )
    shares = list(tensor) if tensor.dim() > len(argument.shape) else [tensor]
    hosts = [ttnn.from_torch(share, dtype=argument.dtype, layout=argument.layout) for share in shares]
    host = ttnn.from_host_shards(hosts, ttnn.MeshShape(*MESH)) if len(hosts) > 1 else hosts[0]
    return host if argument.memory is None else ttnn.to_device(host, device, memory_config=argument.memory)


def download(port: Port, tensor: ttnn.Tensor) -> torch.Tensor:
    shares = ttnn.get_device_tensors(tensor.cpu())
    if port.presharded and CHIPS > 1:
        return torch.stack([ttnn.to_torch(share) for share in shares])
    return ttnn.to_torch(shares[0])


def main() -> None:
    default = next((name for name in ("main", "forward", *PROGRAMS) if name in PROGRAMS), None)
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--function", choices=PROGRAMS, default=default, required=default is None)
    parser.add_argument(
        "--inputs", type=Path, action="append", help="a safetensors file; without one, inputs are made up"
    )
    parser.add_argument("--seed", type=int, default=0, help="of the made-up inputs")
    parser.add_argument("--save-inputs", type=Path, help="write the inputs, for tt-run, to this safetensors file")
    parser.add_argument("-o", "--output", type=Path, help="write the results, for tt-diff, to this safetensors file")
    options = parser.parse_args()
    paths = [path.resolve() for path in (options.save_inputs, options.output) if path]
    if len({*paths} - {path.resolve() for path in options.inputs or []}) < len(paths):
        parser.error("an output would replace an input or the other output")

    program = PROGRAMS[options.function]
    torch.manual_seed(options.seed)
    tensors = {name: tensor for path in options.inputs or [] for name, tensor in load(path).items()}
    inputs = [given(argument, tensors) if options.inputs else made_up(argument) for argument in program.arguments]
    if options.save_inputs:
        save(options.save_inputs, [argument.port for argument in program.arguments], inputs)
    if CHIPS > 1:
        ttnn.set_fabric_config(ttnn.FabricConfig.FABRIC_1D)
    device = ttnn.open_mesh_device(ttnn.MeshShape(*MESH), l1_small_size=L1_SMALL)
    try:
        results = program.function(device, [upload(device, *pair) for pair in zip(program.arguments, inputs)])
        if options.output:
            save(options.output, program.results, [download(*pair) for pair in zip(program.results, results)])
    finally:
        ttnn.close_mesh_device(device)


if __name__ == "__main__":
    main()
