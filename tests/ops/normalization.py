"""Norms on one chip."""

import torch
import torch.nn.functional as F
from harness import case, program, randn, type_of


def present(*flags):
    return f"operandSegmentSizes = array<i32: {', '.join(map(str, flags))}>"


x, weight, bias = randn(2, 3, 20) + 1, randn(20), randn(20)
block = randn(3, 20)
for name, function in (("rms_norm", F.rms_norm), ("layer_norm", F.layer_norm)):
    affine = function(x, [20], weight, eps=0.25) + bias
    stated = f"epsilon = 0.25 : f32, {present(1, 1, 1)}"
    case(name, f"ttir.{name}", [x, weight, bias], affine, f"normalized_shape = array<i64: 20>, {stated}")
    case(name, f"ttnn.{name}", [x, weight, bias], affine, stated)
    two_dims = f"normalized_shape = array<i64: 3, 20>, {present(1, 0, 1)}"
    case(f"{name}_two_dims", f"ttir.{name}", [x, block], function(x, [3, 20], eps=1e-5) + block, two_dims)
    wide = [x.double(), block.double()]
    case(f"{name}_f64", f"ttir.{name}", wide, function(wide[0], [3, 20], eps=1e-5) + wide[1], two_dims, tolerance=1e-9)
    tiny = x / 1000
    bare = f"normalized_shape = array<i64: 20>, {present(1, 0, 0)}"
    case(f"{name}_default_epsilon", f"ttir.{name}", [tiny], function(tiny, [20], eps=1e-5), bare)
    case(f"{name}_default_epsilon", f"ttnn.{name}", [tiny], function(tiny, [20], eps=1e-12), present(1, 0, 0))

residual = randn(2, 3, 20)
case(
    "dit_rms_norm_unary_fused",
    "ttnn.dit_rms_norm_unary_fused",
    [x, weight, residual],
    F.silu(F.rms_norm(x + residual, [20], weight, eps=1e-5)),
    f'activation = "silu", {present(1, 1, 0, 1)}',
)

images, scale, offset = randn(2, 6, 3, 4) * 2 + 1, randn(6), randn(6)
grouped = F.group_norm(images, 3, scale, offset, eps=1e-12)
GROUPS = f"num_groups = 3 : i64, {present(1, 0, 1, 1)}"
case("group_norm", "ttir.group_norm", [images, scale, offset], grouped, f"channel_dim = 1 : i64, {GROUPS}")
pixels, grouped = (tensor.reshape(2, 1, 6, 12).transpose(2, 3) for tensor in (images, grouped))
case("group_norm_channels_last", "ttir.group_norm ttnn.group_norm", [pixels, scale, offset], grouped, GROUPS)

mean, variance = randn(6), randn(6).abs()
statistics = [scale, offset, mean, variance]
on_device = [images, *(tensor.reshape(1, 6, 1, 1) for tensor in (mean, variance, scale, offset))]
inferred = F.batch_norm(images, mean, variance, scale, offset, eps=0.125)
EPSILON = "epsilon = 0.125 : f32"
case(
    "batch_norm_inference",
    "ttir.batch_norm_inference",
    [images, *statistics],
    inferred,
    f"dimension = 1 : i32, {EPSILON}",
)
case(
    "batch_norm_inference_channels_last",
    "ttir.batch_norm_inference",
    [images.movedim(1, 3), *statistics],
    inferred.movedim(1, 3),
    f"dimension = 3 : i32, {EPSILON}",
)
case("batch_norm_inference", "ttnn.batch_norm_inference", on_device, inferred, f"{EPSILON}, {present(1, 1, 1, 1, 1)}")

whole, channels = type_of(images), type_of(scale)
normalize = f'"ttir.batch_norm_inference"(%arg0, %arg1, %arg2, %arg3, %arg4) <{{dimension = 1 : i32, {EPSILON}}}>'
program(
    "ttir_batch_norm_in_a_chain",
    [images, *statistics],
    [inferred + images],
    [
        f"%0 = {normalize} : ({whole}{f', {channels}' * 4}) -> {whole}",
        f'%1 = "ttir.add"(%0, %arg0) : ({whole}, {whole}) -> {whole}',
        f"return %1 : {whole}",
    ],
)

trained = F.batch_norm(images, None, None, scale, offset, training=True, eps=0.125)
running = [mean.lerp(images.mean((0, 2, 3)), 0.25), variance.lerp(images.var((0, 2, 3), correction=0), 0.25)]
TRAINING = f"{EPSILON}, momentum = 0.25 : f32"
case(
    "batch_norm_training",
    "ttir.batch_norm_training",
    [images, *statistics],
    [trained, *running],
    f"dimension = 1 : i32, {TRAINING}",
)
types = [type_of(tensor) for tensor in on_device]
program(
    "ttnn_batch_norm_training",
    on_device,
    [trained, *(torch.reshape(tensor, (1, 6, 1, 1)) for tensor in running)],
    [
        (
            f'%0 = "ttnn.batch_norm_training"(%arg0, %arg1, %arg2, %arg3, %arg4) <{{{TRAINING}, {present(1, 1, 1, 1, 1)}}}>'
            f" : ({', '.join(types)}) -> {types[0]}"
        ),
        f"return %0, %arg1, %arg2 : {', '.join(types[:3])}",
    ],
)

tiles, gains, shifts = randn(2, 64, 4, 8), randn(64), randn(64)
grouped = F.group_norm(tiles, 4, gains, shifts, eps=1e-12)
whole = f"channel_dim = 1 : i64, {GROUPS.replace('num_groups = 3', 'num_groups = 4')}"
case("group_norm_whole_tiles", "ttir.group_norm", [tiles, gains, shifts], grouped, whole)
