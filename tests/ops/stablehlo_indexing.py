"""Cases for the retired gather and scatter. The expected values are plain indexing of what each one means."""

import torch
from harness import DESTINATION, case, randint, randn


def numbers(width, vector, **lists):
    arrays = [
        f"{name} = array<{width}{': ' * bool(items)}{', '.join(map(str, items))}>" for name, items in lists.items()
    ]
    return ", ".join([*arrays, f"index_vector_dim = {vector}"])


def gather(name, operands, result, vector, offset, collapsed, targets, sizes, batching=((), ())):
    attributes = numbers(
        "i64",
        f"{vector} : si64",
        offset_dims=offset,
        collapsed_slice_dims=collapsed,
        start_index_map=targets,
        slice_sizes=sizes,
        operand_batching_dims=batching[0],
        start_indices_batching_dims=batching[1],
    )
    case(name, "ttir.gather", [*operands, DESTINATION], result, attributes, exact=True)


def scatter(name, operands, result, vector, window, inserted, targets, reduction=""):
    attributes = numbers(
        "i32",
        f"{vector} : i32",
        update_window_dims=window,
        inserted_window_dims=inserted,
        scatter_dims_to_operand_dims=targets,
    )
    if reduction:
        attributes += f", scatter_reduce_type = #ttcore.reduce_type<{reduction}>"
    case(name, "ttir.scatter", [*operands, DESTINATION], result, attributes)


x = randn(5, 6, 4)
table = randn(9, 3, dtype=torch.bfloat16)
rows = randint(0, 9, 2, 4)
gather("gather_rows", [table, rows[..., None]], table[rows], 2, [2], [0], [0], [1, 3])
gather("gather_rows_2025_01", [table, rows], table[rows], 1, [2], [0], [0], [1, 3], ([0], [0]))
pairs = randint(0, 4, 2, 7)
gather("gather_points", [x, pairs], x[pairs[1], :, pairs[0]].T, 0, [0], [0, 2], [2, 0], [1, 6, 1])
starts = torch.tensor([[-3], [2], [9]], dtype=torch.int32)
clamped = torch.stack([x[:2, begin : begin + 3] for begin in (0, 2, 3)], 1)
gather("gather_clamped_windows", [x, starts], clamped, 1, [0, 2, 3], [], [1], [2, 3, 4])
own = randint(0, 6, 5, 2, 1)
batched = x[torch.arange(5)[:, None], own[..., 0]]
gather("gather_batched", [x, own], batched, 2, [2], [1], [1], [1, 1, 4], ([0], [0]))

update = randn(2, 3, 2)
written = x.clone()
written[[4, 1], :3, :2] = update
places = torch.tensor([[4], [1]], dtype=torch.int32)
scatter("scatter_windows", [x, places, update], written, 1, [1, 2], [0], [0])
repeated = torch.tensor([2, 7, 2, -1, 0], dtype=torch.int32)
update = randn(5, 5, 4)
added = x.index_add(1, torch.tensor([2, 2, 0]), update[:, [0, 2, 4]])
scatter("scatter_sum_skips_outside", [x, repeated, update], added, 1, [0, 2], [1], [1], "sum")

row = randn(5, 1, 4)
for name, position in (("row", 4), ("row_outside", 6), ("row_before", -1)):
    written = x.clone()
    if 0 <= position < 6:
        written[:, position] = row[:, 0]
    scatter(f"scatter_{name}", [x, torch.tensor([[position]], dtype=torch.int32), row], written, 1, [0, 2], [1], [1])
line = randn(1, 6)
written = x.clone()
written[3, :, 1] = line[0]
scatter("scatter_line", [x, torch.tensor([[1, 3]], dtype=torch.int32), line], written, 1, [1], [0, 2], [2, 0])
