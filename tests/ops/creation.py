"""Cases for the ops that make tensors. Random values are checked through what their definition fixes."""

import torch
from harness import DEVICE, case, program, randn, type_of

BF16, I32 = torch.bfloat16, torch.int32
values = torch.tensor([[1.5, -2.0, float("inf")], [0.25, 8.0, 3.0]], dtype=BF16)
dense = f"value = dense<[[1.5, -2.0, 0x7F80], [0.25, 8.0, 3.0]]> : {type_of(values)}"
case("constant", "ttir.constant", [], values, dense, exact=True)
case("constant", "ttnn.constant", [DEVICE], values, dense, exact=True)
case(
    "constant_splat",
    "ttir.constant",
    [],
    torch.full([2, 2], 2**30 + 1, dtype=I32),
    "value = dense<1073741825> : tensor<2x2xi32>",
)

for name, filled in {"zeros": torch.zeros(2, 3, dtype=BF16), "ones": torch.ones(2, 3, dtype=I32)}.items():
    case(name, f"ttir.{name}", [], filled, "shape = array<i32: 2, 3>", exact=True)
    case(name, f"ttnn.{name}", [DEVICE], filled, "shape = #ttnn.shape<2x3>", exact=True)
restated = "shape = #ttnn.shape<2x3>, dtype = #tt.supportedDataTypes<f32>"
case("ones_2025_01", "ttnn.ones", [DEVICE], torch.ones(2, 3), restated, exact=True)
large = torch.full([3], 2**24 + 1, dtype=I32)
case("full", "ttir.full", [], large, "shape = array<i32: 3>, fill_value = 16777217 : i32")
case("full", "ttnn.full", [DEVICE], large, "shape = #ttnn.shape<3>, fill_value = 16777217 : i32")
case(
    "full_scalar",
    "ttir.full",
    [],
    torch.tensor(0.1, dtype=BF16),
    "shape = array<i32>, fill_value = 0.1 : f32",
    exact=True,
)
case("full_2025_01", "ttnn.full", [DEVICE], torch.full([2, 2], -3.5), "fillValue = -3.5 : f32", exact=True)

down = "start = 9 : si64, end = -3 : si64, step = -4 : si64"
line = torch.arange(9, -3, -4)
case("arange", "ttir.arange", [], line.float()[:, None].expand(2, 3, 4), down + ", arange_dimension = 1", exact=True)
case("arange", "ttnn.arange", [DEVICE], line.int(), down)
uneven = "start = 16777217 : si64, end = 16777224 : si64, step = 3 : si64, arange_dimension = 0"
case("arange_uneven", "ttir.arange", [], torch.arange(16777217, 16777224, 3, dtype=I32), uneven)
case(
    "arange_2025_01",
    "ttnn.arange",
    [DEVICE],
    torch.arange(4.0)[None, None, None],
    "start = 0, end = 4, step = 1",
    exact=True,
)

x = randn(2, 3)
GET_DEVICE = '%device = "ttnn.get_device"() : () -> !ttnn.device'
EMPTIES = {
    "ttir_empty": ["%0 = ttir.empty() : tensor<4x3xf32>"],
    "ttnn_empty": [
        GET_DEVICE,
        '%0 = "ttnn.empty"(%device) <{shape = #ttnn.shape<4x3>}> : (!ttnn.device) -> tensor<4x3xf32>',
    ],
    "ttnn_empty_2025_01": [
        GET_DEVICE,
        '%0 = "ttnn.empty"(%device) <{shape = #ttnn.shape<4x3>, dtype = #tt.supportedDataTypes<f32>}>',
        "    : (!ttnn.device) -> tensor<4x3xf32>",
    ],
}
for name, lines in EMPTIES.items():
    dialect = name[:4]
    body = [
        f'%1 = "{dialect}.concat"(%0, %arg0) <{{dim = 0 : si32}}> : (tensor<4x3xf32>, tensor<2x3xf32>) -> tensor<6x3xf32>',
        f'%2 = "{dialect}.slice_static"(%1) <{{begins = [4, 0], ends = [6, 3], step = [1, 1]}}>',
        "    : (tensor<6x3xf32>) -> tensor<2x3xf32>",
        "return %2 : tensor<2x3xf32>",
    ]
    program(name, [x], [x], lines + body, exact=True)


def statistics(dialect, name, inputs, lines, expected):
    """%0 holds 65536 draws, whose mean then has a deviation under a quarter of the tolerance."""
    reductions = [
        f'%{op} = "{dialect}.{op}"(%0) <{{dim_arg = [0 : i32, 1 : i32], keep_dim = true}}> : (tensor<256x256xf32>) -> tensor<1x1xf32>'
        for op in ("min", "mean", "max")
    ]
    returned = "return %min, %mean, %max : tensor<1x1xf32>, tensor<1x1xf32>, tensor<1x1xf32>"
    results = [torch.tensor([[value]]) for value in expected]
    program(f"{dialect}_{name}", inputs, results, [*lines, *reductions, returned], tolerance=5e-3)


uniform = "low = 2.0 : f32, high = 6.0 : f32, seed = 7 : ui32"
draw = f'%0 = "ttir.rand"() <{{size = [256 : i32, 256 : i32], {uniform}}}> : () -> tensor<256x256xf32>'
statistics("ttir", "rand", [], [draw], [2.0, 4.0, 6.0])
draw = f'%0 = "ttnn.rand"(%device) <{{size = #ttnn.shape<256x256>, {uniform}}}> : (!ttnn.device) -> tensor<256x256xf32>'
statistics("ttnn", "rand", [], [GET_DEVICE, draw], [2.0, 4.0, 6.0])
for dialect in ("ttir", "ttnn"):
    drop = f'%0 = "{dialect}.dropout"(%arg0) <{{prob = 0.25 : f32, scale = 2.0 : f32, seed = 3 : ui32}}>'
    signature = "    : (tensor<256x256xf32>) -> tensor<256x256xf32>"
    statistics(dialect, "dropout", [torch.full([256, 256], 3.0)], [drop, signature], [0.0, 4.5, 6.0])
case("dropout_of_nothing", "ttir.dropout ttnn.dropout", [x], x, exact=True)
