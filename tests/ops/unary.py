"""Elementwise ops of one tensor."""

import torch
import torch.nn.functional as F
from harness import DESTINATION, case, randint, randn

x = randn(3, 7) * 2
positive = x.abs() + 0.1
within_one = x.tanh()
special = torch.tensor([0.0, -0.0, 1.5, -2.5, torch.inf, -torch.inf])
integers = randint(-(2**30), 2**30, 3, 7)

TTIR_ONLY = {"exp2", "frac", "signbit", "softsign", "square", "trunc"}
AFTER_JANUARY_2025 = {"acos", "asin", "asinh", "atan", "erf", "erfc", "hardsigmoid", "mish", "relu6", "silu"}
FUNCTIONS = {
    "abs": (torch.abs, x),
    "acos": (torch.acos, within_one),
    "asin": (torch.asin, within_one),
    "asinh": (torch.asinh, x),
    "atan": (torch.atan, x),
    "cbrt": (lambda x: x.sign() * x.abs() ** (1 / 3), x),
    "ceil": (torch.ceil, x),
    "cos": (torch.cos, x),
    "erf": (torch.erf, x),
    "erfc": (torch.erfc, x),
    "exp": (torch.exp, x),
    "exp2": (torch.exp2, x),
    "expm1": (torch.expm1, x),
    "floor": (torch.floor, x),
    "frac": (torch.frac, x),
    "gelu": (F.gelu, x),
    "hardsigmoid": (F.hardsigmoid, x * 2),
    "isfinite": (torch.isfinite, special),
    "log": (torch.log, positive),
    "log1p": (torch.log1p, positive),
    "logical_not": (torch.logical_not, special),
    "mish": (F.mish, x),
    "neg": (torch.neg, x),
    "reciprocal": (torch.reciprocal, x),
    "relu": (torch.relu, x),
    "relu6": (F.relu6, x * 3),
    "rsqrt": (torch.rsqrt, positive),
    "sigmoid": (torch.sigmoid, x),
    "sign": (torch.sign, special),
    "signbit": (torch.signbit, special),
    "silu": (F.silu, x),
    "sin": (torch.sin, x),
    "softsign": (F.softsign, x),
    "sqrt": (torch.sqrt, positive),
    "square": (torch.square, x),
    "tan": (torch.tan, within_one),
    "tanh": (torch.tanh, x),
    "trunc": (torch.trunc, x),
}
OLD = "operandSegmentSizes = array<i32: 1, 1>"

for name, (function, operand) in FUNCTIONS.items():
    result = function(operand).float()
    case(name, f"ttir.{name}" if name in TTIR_ONLY else f"ttir.{name} ttnn.{name}", [operand], result)
    if name not in TTIR_ONLY | AFTER_JANUARY_2025:
        case(f"{name}_2025_01", f"ttnn.{name}", [operand, DESTINATION], result, OLD)

for name in ("abs", "neg", "relu", "sign"):
    case(f"{name}_integers", f"ttir.{name}", [integers], getattr(torch, name)(integers))
for name, dtype in (("bf16", torch.bfloat16), ("f16", torch.float16), ("f64", torch.float64)):
    case(f"gelu_{name}", "ttir.gelu", [x.to(dtype)], F.gelu(x.to(dtype)))
case("gelu_tanh", "ttir.gelu", [x], F.gelu(x, approximate="tanh"), 'approximate = "tanh"')
case("exp_scalar", "ttir.exp", [x[0, 0]], x[0, 0].exp())
case("exp_empty", "ttir.exp", [x[:0]], x[:0])

case("bitwise_not", "ttir.bitwise_not ttnn.bitwise_not", [integers], ~integers)
case("bitwise_not_bools", "ttir.bitwise_not", [x > 0], x <= 0)
case("bitwise_not_2025_01", "ttnn.bitwise_not", [integers, DESTINATION], ~integers, OLD)

SLOPE = "parameter = 0.25 : f32"
case("leaky_relu", "ttir.leaky_relu ttnn.leaky_relu", [x], F.leaky_relu(x, 0.25), SLOPE)
case("leaky_relu_2025_01", "ttnn.leaky_relu", [x, DESTINATION], F.leaky_relu(x, 0.25), f"{OLD}, {SLOPE}")
case("selu", "ttir.selu", [x], F.selu(x))
case("selu_stated", "ttir.selu", [x], 2 * F.elu(x, 0.5), "scale = 2.0 : f32, alpha = 0.5 : f32")

BOUNDS = "min = -1.0 : f32, max = 0.5 : f32"
case("clamp_scalar", "ttir.clamp_scalar ttnn.clamp_scalar", [x], x.clamp(-1, 0.5), BOUNDS, exact=True)
case("clamp_2025_01", "ttnn.clamp", [x], x.clamp(-1, 0.5), BOUNDS, exact=True)
case(
    "clamp_scalar_integers",
    "ttir.clamp_scalar",
    [integers],
    integers.clamp(min=-(2**24) - 1),
    "min = -16777217 : i32, max = 0x7F800000 : f32",
)

case("pow_scalar", "ttnn.pow_scalar", [x], x**3, "rhs = 3 : i32")
case("pow_scalar_root", "ttnn.pow_scalar", [positive], positive**0.5, "rhs = 0.5 : f32")
case("bitcast_convert", "ttir.bitcast_convert ttnn.bitcast_convert", [x], x.view(torch.int32))
