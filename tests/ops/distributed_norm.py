"""Norms whose last dim is split among chips."""

import torch
import torch.nn.functional as F
from harness import DEVICE, case, program, randn, type_of

x, residual, weight, bias = randn(1, 1, 3, 32) + 1, randn(1, 1, 3, 32), randn(32), randn(32)
rms = F.rms_norm(x + residual, [32], weight, eps=0.25)
layer = F.layer_norm(x + residual, [32], weight, bias, eps=0.25)
SLOTS = "cluster_axis = 1 : ui32, epsilon = 0.25 : f32, operandSegmentSizes = array<i32: {}>"
case("distributed_rms_norm", "ttir.distributed_rms_norm", [x, weight, residual], rms, SLOTS.format("1, 1, 1"))
case(
    "distributed_rms_norm",
    "ttnn.distributed_rms_norm",
    [x, weight, residual, DEVICE],
    rms,
    SLOTS.format("1, 1, 1, 0, 0, 1"),
)
operands = [x, weight, bias, residual]
case("distributed_layer_norm", "ttir.distributed_layer_norm", operands, layer, SLOTS.format("1, 1, 1, 1"))
case("distributed_layer_norm", "ttnn.distributed_layer_norm", [*operands, DEVICE], layer, SLOTS.format("1, 1, 1, 1, 1"))

# Columns are split along one axis of a 2x2 mesh and rows along the other, so each chip must find its one partner.
whole = randn(1, 1, 4, 64) + torch.arange(64) / 32
full, part = type_of(whole), type_of(whole[..., :2, :32])
for axis, dims in ((0, "3, 2"), (1, "2, 3")):
    shard = (
        '"ttir.mesh_shard"({}) <{{shard_direction = #ttcore.shard_direction<{}>, shard_shape = array<i64: 1, 1, 2, 2>, '
        f"shard_dims = array<i64: {dims}>, shard_type = #ttcore.shard_type<devices>}}}}> : ({{}}) -> {{}}"
    )
    for name, function, slots in (("rms_norm", F.rms_norm, "1, 0, 0"), ("layer_norm", F.layer_norm, "1, 0, 0, 0")):
        program(
            f"ttir_distributed_{name}_along_{axis}",
            [whole],
            [function(whole, [64], eps=1e-5)],
            [
                "%0 = " + shard.format("%arg0", "full_to_shard", full, part),
                (
                    f'%1 = "ttir.distributed_{name}"(%0) <{{cluster_axis = {axis} : ui32, '
                    f"operandSegmentSizes = array<i32: {slots}>}}> : ({part}) -> {part}"
                ),
                "%2 = " + shard.format("%1", "shard_to_full", part, full),
                f"return %2 : {full}",
            ],
            module_attributes='ttcore.meshes = #ttcore.meshes<[<"mesh" = 2x2>]>',
        )


def statistics(rows):
    return torch.cat([F.pad(sums.sum(-1, keepdim=True), (0, 31)) for sums in (rows * rows, rows)], -1)


case("rms_norm_pre_all_gather", "ttnn.rms_norm_pre_all_gather", [x, residual], statistics(x + residual)[..., :32])
case(
    "layer_norm_pre_all_gather",
    "ttnn.layer_norm_pre_all_gather",
    [x],
    statistics(x),
    "operandSegmentSizes = array<i32: 1, 0, 0>",
)
case(
    "layer_norm_post_all_gather",
    "ttnn.layer_norm_post_all_gather",
    [x, torch.cat([statistics(x), statistics(residual)], -1), weight, bias],
    F.layer_norm(torch.cat([x, residual], -1), [64], eps=1e-12)[..., :32] * weight + bias,
    "operandSegmentSizes = array<i32: 1, 1, 1, 1>",
)
