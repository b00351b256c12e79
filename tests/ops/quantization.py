"""Quantization. Scales are powers of two, so that the ties among the inputs are exact."""

import torch
from harness import Typed, case, randint

x = randint(-400, 400, 2, 3, 5).float() / 4
scale, zero = torch.tensor([0.5]), torch.tensor([3], dtype=torch.int32)
scales, zeros = torch.tensor([0.5, 2, 0.25]), torch.tensor([3, 0, -7], dtype=torch.int32)


def stored(real, scale, zero):
    return ((real / scale.reshape(-1, 1)).round() + zero.reshape(-1, 1)).int()


def real(stored, scale, zero):
    return (stored - zero.reshape(-1, 1)) * scale.reshape(-1, 1)


def whole(tensor):
    return Typed(tensor, "!quant.uniform<i32:f32, 0.5:3>")


def by_axis(tensor):
    return Typed(tensor, "!quant.uniform<i32:f32:1, {0.5:3, 2.0:0, 0.25:-7}>")


one, each = stored(x, scale, zero), stored(x, scales, zeros)
coarse = Typed(stored(real(one, scale, zero), scale * 8, zero - 3), "!quant.uniform<i32:f32, 4.0>")
AXIS = "axis = 1 : i32"

case("quantize", "ttir.quantize", [x], whole(one))
case("quantize_by_axis", "ttir.quantize", [x], by_axis(each))
case("quantize_saturates", "ttir.quantize", [x], Typed(one.clamp(-128, 127).char(), "!quant.uniform<i8:f32, 0.5:3>"))
case("dequantize", "ttir.dequantize", [by_axis(each)], real(each, scales, zeros))
case("requantize", "ttir.requantize", [whole(one)], coarse)
case("quantize_unrolled", "ttir.quantize_unrolled ttnn.quantize", [x, scales, zeros], by_axis(each), AXIS)
case(
    "dequantize_unrolled", "ttir.dequantize_unrolled ttnn.dequantize", [whole(one), scale, zero], real(one, scale, zero)
)
case(
    "requantize_unrolled",
    "ttir.requantize_unrolled ttnn.requantize",
    [whole(one), scale, zero, scale * 8, zero - 3],
    coarse,
)
