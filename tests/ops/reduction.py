"""Reductions, scans and softmax."""

import torch
from harness import DESTINATION, case, randint, randn

x = randn(2, 2, 3, 19)
near_one = 1 + x / 8
integers = randint(-(2**25), 2**25, 3, 9)
OUTER = "dim_arg = [-1 : i32, 1 : i32], keep_dim = false"
ROWS = "dim_arg = [2 : i32], keep_dim = true"
LAST = "dim_arg = [1 : i32], keep_dim = false"
ALL = "keep_dim = false"

for name, function in (("sum", torch.sum), ("mean", torch.mean), ("max", torch.amax), ("min", torch.amin)):
    ops = f"ttir.{name} ttnn.{name}"
    case(name, ops, [x], function(x, (1, 3)), OUTER)
    case(f"{name}_of_all", ops, [x], function(x), ALL)
    case(f"{name}_2025_01", f"ttnn.{name}", [x.bfloat16()], function(x.bfloat16(), 2, keepdim=True), ROWS)
    case(f"{name}_f64", f"ttir.{name}", [x.double()], function(x.double(), 2, keepdim=True), ROWS)
    if name != "mean":
        case(f"{name}_integers", f"ttir.{name}", [integers], function(integers, 1).int(), LAST)
case("sum_of_nothing", "ttir.sum", [randn(3, 0)], torch.zeros(3), LAST)
case("sum_scalar", "ttir.sum", [x[0, 0, 0, 0]], x[0, 0, 0, 0], ALL)
case("sum_bools", "ttir.sum", [integers > 0], (integers > 0).sum(1).int(), LAST)

case("prod", "ttir.prod", [near_one], near_one.prod(3).prod(1), OUTER)
case("prod_integers", "ttir.prod", [integers % 9 + 1], (integers % 9 + 1).prod(1).int(), LAST)
case("prod", "ttnn.prod", [near_one], near_one.prod(2, keepdim=True), "dim_arg = -2 : si64, keep_dim = true")
case("prod_2025_01", "ttnn.prod", [near_one], near_one.prod(1), f"all_dimensions = false, dim_arg = 1 : i64, {ALL}")
case(
    "prod_of_all_2025_01",
    "ttnn.prod",
    [near_one],
    near_one.prod().reshape(1),
    f"all_dimensions = true, dim_arg = 1 : i64, {ALL}",
)

case("argmax", "ttir.argmax", [x], x.transpose(1, 2).flatten(2).argmax(2).int(), OUTER)
case("argmax_integers", "ttir.argmax", [integers % 3 + 2**24], (integers % 3).argmax(1).int(), LAST)
case("argmax", "ttnn.argmax", [x], x.argmax(3, keepdim=True).to(torch.uint32), "dim = 3 : si32, keep_dim = true")
case("argmax_of_all", "ttnn.argmax", [x], x.argmax().to(torch.uint32))

sparse = torch.tensor([[0.0, 0.0, 0.0], [2.0, 0.0, -2.0], [0.5, -1.0, 3.0]])
case("reduce_and", "ttir.reduce_and", [sparse], sparse.bool().all(1).float(), LAST, exact=True)
case("reduce_or", "ttir.reduce_or", [sparse], sparse.bool().any(1).float(), LAST, exact=True)
case("reduce_or_bools", "ttir.reduce_or", [x > 1], (x > 1).any(2, keepdim=True), ROWS)

for name, function, operand in (("cumsum", torch.cumsum, x), ("cumprod", torch.cumprod, near_one)):
    case(name, f"ttir.{name}", [operand], function(operand, -1), "dim = -1 : i64")
    case(name, f"ttnn.{name}", [operand], function(operand, 1), "dim = 1 : si32")
case("cumsum_integers", "ttir.cumsum", [integers], integers.cumsum(1).int(), "dim = 1 : i64")
case("moreh_cumsum_2025_01", "ttnn.moreh_cumsum", [x, DESTINATION], x.cumsum(0), "dim = 0 : i64")

case(
    "softmax",
    "ttir.softmax ttnn.softmax",
    [x * 50],
    (x * 50).softmax(-1),
    "dimension = -1 : si32, numericStable = true",
)
case("softmax_across", "ttir.softmax", [x.bfloat16()], x.bfloat16().softmax(1), "dimension = 1 : si32")
case("softmax_f64", "ttir.softmax", [x.double()], x.double().softmax(2), "dimension = 2 : si32")
case("softmax_2025_01", "ttnn.softmax", [x], x.softmax(3), "dimension = 3 : si32")

deep = 1 + randn(2, 2, 3, 2, 4) / 4
case("prod_rank_5", "ttir.prod", [deep], deep.prod(2), "dim_arg = [2 : i32], keep_dim = false")
case(
    "argmax_integer_columns",
    "ttir.argmax",
    [integers],
    integers.argmax(0).int(),
    "dim_arg = [0 : i32], keep_dim = false",
)
