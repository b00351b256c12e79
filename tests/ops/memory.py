"""Cases for the ops that move, copy and convert tensors."""

import torch
from harness import DEVICE, Typed, case, program, randn, type_of

x = randn(3, 5)
case("to_device", "ttnn.to_device", [x, DEVICE], x, exact=True)
for name in ("from_device", "to_memory_config", "assign"):
    case(name, f"ttnn.{name}", [x], x, exact=True)
case("to_layout", "ttir.to_layout ttnn.to_layout", [x], x, exact=True)
case("to_tensor_spec", "ttnn.to_tensor_spec", [x], x.bfloat16(), exact=True)
case("to_dtype", "ttnn.to_dtype", [x], x.bfloat16(), exact=True)

kind = type_of(x)
HOST = "#ttnn.ttnn_layout<(d0, d1) -> (d0, d1), <1x1>, memref<3x5xf32, #ttnn.buffer_type<system_memory>>>"
for name, source in (("copy", x), ("write_tensor", Typed(x, f"f32, {HOST}"))):
    lines = [f'"ttnn.{name}"(%arg0, %arg1) : ({type_of(source)}, {kind}) -> ()', f"return %arg1 : {kind}"]
    program(f"ttnn_{name}", [source, randn(3, 5)], [x], lines, exact=True)

lines = [
    '%device = "ttnn.get_device"() <{mesh_shape = #ttnn<mesh_shape 1x1>}> : () -> !tt.device<<chipIds = [0]>>',
    f'%0 = "ttnn.to_device"(%arg0, %device) : ({kind}, !tt.device<<chipIds = [0]>>) -> {kind}',
    f'%1 = "ttnn.to_layout"(%0) <{{layout = #ttnn.layout<tile>}}> : ({kind}) -> {kind}',
    f'"ttnn.deallocate"(%0) <{{force = false}}> : ({kind}) -> ()',
    f'%2 = "ttnn.to_memory_config"(%1) : ({kind}) -> {kind}',
    f'%3 = "ttnn.alloc"() <{{address = 0, size = 60, buffer_type = #ttnn.buffer_type<dram>}}> : () -> {kind}',
    f'%4 = "ttnn.neg"(%2, %3) <{{operandSegmentSizes = array<i32: 1, 1>}}> : ({kind}, {kind}) -> {kind}',
    f'%5 = "ttnn.from_device"(%4) : ({kind}) -> {kind}',
    f"return %5 : {kind}",
]
program("ttnn_round_trip_2025_01", [x], [-x], lines, exact=True)

BOTH = "ttir.typecast ttnn.typecast"
reals = torch.tensor([0.0, -0.0, 0.99, -0.99, 1.00390625, 1.01171875, -7.5, 100.7])
for dtype in (torch.bfloat16, torch.float64, torch.int32, torch.int64, torch.int8, torch.bool):
    case(f"typecast_f32_to_{str(dtype)[6:]}", BOTH, [reals], reals.to(dtype), exact=True)
case("typecast_f32_to_f16", BOTH, [reals], reals.half())
case("typecast_f32_to_uint16", "ttir.typecast", [reals.abs()], reals.abs().to(torch.uint16), exact=True)
integers = torch.tensor([0, 1, -1, 300, -129, 70000, 2**24 + 1], dtype=torch.int32)
for dtype in (torch.float32, torch.bfloat16, torch.int64, torch.int16, torch.uint8, torch.bool):
    case(f"typecast_i32_to_{str(dtype)[6:]}", BOTH, [integers], integers.to(dtype), exact=True)
wide = torch.tensor([2**62 + 1, -(2**40) - 3])
case("typecast_i64_to_i32", BOTH, [wide], wide.to(torch.int32), exact=True)
case("typecast_scalar", BOTH, [torch.tensor(True)], torch.tensor(1.0), exact=True)
case("typecast_empty", BOTH, [randn(0, 3)], randn(0, 3).int(), exact=True)
case("typecast_2025_01", "ttnn.typecast", [x], x.bfloat16(), "dtype = #tt.supportedDataTypes<bf16>", exact=True)
