"""Cases for the ops between chips and those that share a tensor out, on a mesh of 2x3.

A case's argument is [row, column, ...]: what each chip starts with. Its result is what each ends with, likewise.
"""

import torch
from harness import program, randint, randn, type_of

MESH = 'ttcore.meshes = #ttcore.meshes<[<"mesh" = 2x3>]>'
GET_DEVICE = '%device = "ttnn.get_device"() : () -> !ttnn.device'


def line(result, op, attributes, operands, output, has_device=False):
    """`operands` maps names to tensors of their types."""
    names = ", ".join([*operands, *["%device"] * has_device])
    types = ", ".join([*map(type_of, operands.values()), *["!ttnn.device"] * has_device])
    return f'{result} = "{op}"({names}) <{{{attributes}}}> : ({types}) -> {type_of(output)}'


def shard(direction, kind="devices", prefix="ttcore"):
    return f"shard_direction = #{prefix}.shard_direction<{direction}>, shard_type = #{prefix}.shard_type<{kind}>"


def on_mesh(name, inputs, result, lines, **options):
    start = [GET_DEVICE] if name.startswith("ttnn") else []
    ending = f"return %result : {type_of(result)}"
    program(name, inputs, [result], [*start, *lines, ending], module_attributes=MESH, **options)


def collective(name, ops, attributes, before, after, has_device=False, repeats_input=False, **options):
    mine, got = before[:1, :1], after[:1, :1]
    grid = "shard_dims = array<i64: 0, 1>, shard_shape = array<i64: 2, 3, 1, 1>"
    operands = {"%0": mine, "%twin": mine} if repeats_input else {"%0": mine}
    for op in ops.split():
        dialect = op[:4]
        lines = [
            line(value, f"{dialect}.mesh_shard", f"{shard('full_to_shard')}, {grid}", {"%arg0": before}, mine)
            for value in operands
        ]
        lines += [
            line("%1", op, attributes, operands, got, has_device),
            line("%result", f"{dialect}.mesh_shard", f"{shard('shard_to_full')}, {grid}", {"%1": got}, after),
        ]
        on_mesh(f"{dialect}_{name}", [before], after, lines, **options)


def each_chip(compute):
    return torch.stack([torch.stack([compute(row, column) for column in range(3)]) for row in range(2)])


BOTH = "ttir.{0} ttnn.{0}".format
x = randn(2, 3, 6, 8)
chips = x.flatten(0, 1)
SUM = "reduce_type = #ttcore.reduce_type<sum>"
OLD_SUM = "math_op = #tt.reduce_type<sum>"
DOWN, ACROSS = "cluster_axis = 0 : ui32", "cluster_axis = 1 : ui32"

down = each_chip(lambda row, column: torch.cat(list(x[:, column]), -1))
across = each_chip(lambda row, column: torch.cat(list(x[row])))
collective("all_gather_down", BOTH("all_gather"), f"all_gather_dim = -1 : si32, {DOWN}", x, down, exact=True)
collective("all_gather_across", BOTH("all_gather"), f"all_gather_dim = 2 : si32, {ACROSS}", x, across, exact=True)
collective("all_gather_2025_01", "ttnn.all_gather", "dim = 2 : si32", x, across, has_device=True, exact=True)

row_sums = x.sum(1, keepdim=True).expand(x.shape)
collective("all_reduce", BOTH("all_reduce"), f"{SUM}, {ACROSS}", x, row_sums)
collective("all_reduce_async", BOTH("all_reduce_async"), f"{SUM}, {DOWN}", x, x.sum(0, keepdim=True).expand(x.shape))
wide = randint(-(2**29), 2**29, 2, 3, 2, 8)
largest = f"reduce_type = #ttcore.reduce_type<max>, {ACROSS}"
collective("all_reduce_max", BOTH("all_reduce"), largest, wide, wide.amax(1, keepdim=True).expand(wide.shape))
exact_sums = wide.sum(1, keepdim=True).int().expand(wide.shape)
collective("all_reduce_integers", BOTH("all_reduce"), f"{SUM}, {ACROSS}", wide, exact_sums)
old = f"{OLD_SUM}, scatter_dim = 2 : si32, scatter_num = 3 : si32"
collective("all_reduce_2025_01", "ttnn.all_reduce", old, x, row_sums, has_device=True)

GROUPS = [[4, 0], [1, 2], [5, 3]]
LISTED = f"replica_groups = dense<{GROUPS}> : tensor<3x2xi64>"


def each_member(compute):
    results = {chip: compute(chips[group], place) for group in GROUPS for place, chip in enumerate(group)}
    return each_chip(lambda row, column: results[3 * row + column])


columns = "replica_groups = dense<[[1, 4], [3, 0], [2, 5]]> : tensor<3x2xi64>"
old = f"reduce_type = #tt.reduce_type<sum>, dim = 0 : si32, {columns}"
collective("all_reduce_2025_01", "ttir.all_reduce", old, x, x.sum(0, keepdim=True).expand(x.shape))
firsts = each_member(lambda group, place: group[0])
collective("collective_broadcast", "ttir.collective_broadcast", LISTED, x, firsts, exact=True)
exchange = f"split_dim = 2 : si32, concat_dim = 3 : si32, split_count = 2 : si32, {LISTED}"
exchanged = each_member(lambda group, place: torch.cat(list(group.chunk(2, 1)[place]), -1))
collective("all_to_all", "ttir.all_to_all", exchange, x, exchanged, exact=True)

scattered = each_chip(lambda row, column: x[row].sum(0).chunk(3)[column])
collective("reduce_scatter", BOTH("reduce_scatter"), f"{SUM}, scatter_dim = -2 : si32, {ACROSS}", x, scattered)
old = f"{OLD_SUM}, scatter_split_dim = 2 : si32"
least = f"reduce_type = #ttcore.reduce_type<min>, scatter_dim = -2 : si32, {ACROSS}"
shares = torch.cat(x.amin(1, keepdim=True).chunk(3, -2), 1)
collective("reduce_scatter_min", BOTH("reduce_scatter"), least, x, shares, exact=True)
collective("reduce_scatter_2025_01", "ttnn.reduce_scatter", old, x, scattered, has_device=True)
halves = each_chip(lambda row, column: x[row, column].chunk(2, -1)[row])
collective("mesh_partition", BOTH("mesh_partition"), f"dim = 3 : si32, {DOWN}", x, halves, exact=True)
sixths = each_chip(lambda row, column: x[row, column].chunk(6)[3 * row + column])
collective("mesh_partition_all", BOTH("mesh_partition"), "dim = 2 : si32", x, sixths, exact=True)

moved = torch.zeros_like(chips)
moved[[5, 0, 2]] = chips[[0, 1, 2]]
pairs = "source_target_pairs = dense<[[0, 5], [1, 0], [2, 2]]> : tensor<3x2xi64>"
collective("collective_permute", BOTH("collective_permute"), pairs, x, moved.reshape(x.shape), exact=True)
received = x.clone()
received[1, 0] = x[0, 2]
ends = "sender_coord = array<i64: 0, 2>, receiver_coord = array<i64: 1, 0>"
collective("point_to_point", "ttnn.point_to_point", ends, x, received, repeats_input=True, exact=True)

# Cutting one way and joining another shows which chip had which share.
whole = randn(6, 12)


def cut_and_join(name, cut, share, join, result, has_device=False):
    lines = [
        line("%0", *cut, {"%arg0": whole}, share, has_device),
        line("%result", *join, {"%0": share}, result, has_device),
    ]
    on_mesh(name, [whole], result, lines, exact=True)


def mesh_shard(dialect, direction, dims, shape, kind="devices"):
    arrays = f"shard_dims = array<i64: {dims}>, shard_shape = array<i64: {shape}>"
    return f"{dialect}.mesh_shard", f"{shard(direction, kind)}, {arrays}"


def old_mesh_shard(dialect, direction, grid):
    return f"{dialect}.mesh_shard", f"{shard(direction, prefix='tt')}, shard_shape = #tt.grid<{grid}>"


crossed = torch.cat([torch.cat(half.chunk(3), -1) for half in whole.chunk(2, -1)])
for dialect in ("ttir", "ttnn"):
    plain = mesh_shard(dialect, "shard_to_full", "0, 1", "2, 3")
    turned = mesh_shard(dialect, "full_to_shard", "1, 0", "3, 2")
    cut_and_join(f"{dialect}_mesh_shard", turned, whole[:2, :6], plain, crossed)
    copies = mesh_shard(dialect, "full_to_shard", "-1", "1", "replicate")
    cut_and_join(f"{dialect}_mesh_shard_replicated", copies, whole, plain, whole.repeat(2, 3))
    first_column = mesh_shard(dialect, "shard_to_full", "0, -1", "2, 1")
    cut_and_join(f"{dialect}_mesh_shard_partly", turned, whole[:2, :6], first_column, crossed[:, :6])
    thirds, side_by_side = (
        old_mesh_shard(dialect, "full_to_shard", "3x1"),
        old_mesh_shard(dialect, "shard_to_full", "2x3"),
    )
    spread = torch.cat(whole.chunk(3), -1).repeat(2, 1)
    cut_and_join(f"{dialect}_mesh_shard_2025_01", thirds, whole[:2], side_by_side, spread, dialect == "ttnn")


def distribute(config):
    return "ttnn.distribute_tensor", f"mapper_config = #ttnn.mesh_mapper_config<{config}>"


def aggregate(config):
    return "ttnn.aggregate_tensor", f"composer_config = #ttnn.mesh_composer_config<{config}>"


turned = distribute("placements = [<shard, 1 : i64>, <shard, 0 : i64>]")
cut_and_join(
    "ttnn_distribute_and_aggregate", turned, whole[:2, :6], aggregate("dims = [0 : i32, 1 : i32]"), crossed, True
)
thirds = distribute(
    "placements = [<replicate, -1 : i32>, <shard, 0 : i32>], mesh_shape_override = [2 : ui32, 3 : ui32]"
)
first_row = aggregate("dims = [0 : i32, 1 : i32], mesh_shape_override = [1 : ui32, 3 : ui32]")
cut_and_join("ttnn_aggregate_part_of_the_mesh", thirds, whole[:2], first_row, torch.cat(whole.chunk(3), -1), True)
in_a_line = torch.cat(whole.chunk(6, -1))
cut_and_join(
    "ttnn_distribute_in_a_line",
    distribute("placements = [<shard, 1>]"),
    whole[:, :2],
    aggregate("dims = [0]"),
    in_a_line,
    True,
)
