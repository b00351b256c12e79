"""Elementwise ops of two and three tensors."""

import torch
from harness import DESTINATION, case, randint, randn

a, b = randn(2, 3, 5) * 3, randn(3, 1) * 2
few, others = randint(-1, 2, 2, 3, 5).float(), randint(-1, 2, 3, 5).float()
large, small = randint(-(2**30), 2**30, 3, 5), randint(1, 9, 5) * torch.tensor([1, -1, 1, -1, 1], dtype=torch.int32)
counts = randint(0, 32, 3, 5)

AFTER_JANUARY_2025 = {"atan2", "logical_left_shift", "logical_right_shift"}
TTNN_NAMES = {"div": "divide", "pow": "pow_tensor"}
FUNCTIONS = {
    "add": (torch.add, a, b),
    "subtract": (torch.sub, b, a),
    "multiply": (torch.mul, a, b),
    "div": (torch.div, a, b),
    "remainder": (torch.remainder, a, b),
    "pow": (torch.pow, a.abs(), b),
    "atan2": (torch.atan2, a, b),
    "maximum": (torch.maximum, a, b),
    "minimum": (torch.minimum, a, b),
    **{name: (getattr(torch, name), few, others) for name in ("eq", "ne", "lt", "le", "gt", "ge")},
    **{f"logical_{name}": (getattr(torch, f"logical_{name}"), few, others) for name in ("and", "or", "xor")},
    **{
        f"bitwise_{name}": (getattr(torch, f"bitwise_{name}"), large, large.flip(0) + 5)
        for name in ("and", "or", "xor")
    },
    "logical_left_shift": (torch.bitwise_left_shift, large, counts),
    "logical_right_shift": (lambda x, count: (x.long() & 0xFFFFFFFF) >> count, large, counts),
}

for name, (function, lhs, rhs) in FUNCTIONS.items():
    result = function(lhs, rhs).to(lhs.dtype)
    case(name, f"ttir.{name} ttnn.{TTNN_NAMES.get(name, name)}", [lhs, rhs], result)
    if name not in AFTER_JANUARY_2025:
        case(
            f"{name}_2025_01", f"ttnn.{name}", [lhs, rhs, DESTINATION], result, "operandSegmentSizes = array<i32: 2, 1>"
        )

for name in ("add", "subtract", "multiply", "remainder", "maximum"):
    case(f"{name}_integers", f"ttir.{name}", [large, small], FUNCTIONS[name][0](large, small))
case("div_integers", "ttir.div", [large, small], large.div(small, rounding_mode="trunc"))
case("div_integers_to_floats", "ttir.div", [counts, small], counts / small)
case("pow_integers", "ttir.pow", [small, counts % 10], small ** (counts % 10))
ends = torch.tensor([-(2**31), -(2**31) + 1, -(2**24) - 1, -7, -1, 1, 3, 46341, 2**24 + 1, 2**31 - 2, 2**31 - 1])
quotients = ends[:, None].div(ends, rounding_mode="trunc").int()
case("div_extremes", "ttir.div", [ends[:, None].int(), ends.int()], quotients)
unsigned = ends % 2**32
quotients = (unsigned[:, None] // unsigned).to(torch.uint32)
case("div_unsigned", "ttir.div", [unsigned[:, None].to(torch.uint32), unsigned.to(torch.uint32)], quotients)
bases, exponents = (
    torch.tensor([[-3], [-1], [0], [1], [2], [7]]).int(),
    torch.tensor([-3, -2, 0, 1, 31, 2**30 + 5]).int(),
)
case("pow_wrapping", "ttir.pow", [bases, exponents], bases**exponents)
case("maximum_mixed", "ttir.maximum", [a.bfloat16(), b], torch.maximum(a.bfloat16().float(), b), exact=True)
dividends, divisors = torch.tensor([3e38, 1e30, 1.0, -1e38]), torch.tensor([0.5, 1e-10, 3e-38, 7e-30])
far = (dividends.double() % divisors.double()).float()
case("remainder_far", "ttir.remainder", [dividends, divisors], far, exact=True)
case("lt_neighbours", "ttir.lt", [large, large + small], (small > 0).expand(3, 5).bfloat16(), exact=True)
case("right_shift", "ttir.right_shift", [large, counts], large >> counts)
case("add_bf16", "ttir.add", [a.bfloat16(), b.bfloat16()], a.bfloat16() + b.bfloat16())
case("remainder_f64", "ttir.remainder", [a.double(), b.double()], a.double() % b.double())

for form in ("none", "tanh"):
    gradient = randn(2, 3, 5)
    result = torch.ops.aten.gelu_backward(gradient, a, approximate=form)
    case(f"gelu_bw_{form}", "ttir.gelu_bw ttnn.gelu_bw", [gradient, a], result, f'approximate = "{form}"')

chosen = torch.where(few != 0, a, b)
case("where", "ttir.where ttnn.where", [few, a, b], chosen, exact=True)
case(
    "where_2025_01",
    "ttnn.where",
    [few, a, b, DESTINATION],
    chosen,
    "operandSegmentSizes = array<i32: 3, 1>",
    exact=True,
)
case("where_integers", "ttir.where", [others / 2, large, small], torch.where(others != 0, large, small))
case("clamp_tensor", "ttir.clamp_tensor ttnn.clamp_tensor", [a, b, others], a.clamp(b, others), exact=True)
