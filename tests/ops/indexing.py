"""Cases for embeddings, gather and scatter."""

import torch
from harness import DESTINATION, case, program, randint, randn, type_of

BOTH = "ttir.{0} ttnn.{0}".format
BF16 = torch.bfloat16
table = randn(11, 6, dtype=BF16)
rows = randint(0, 11, 2, 5, dtype=torch.int64)
unsigned = rows.to(torch.uint32)

case("embedding", BOTH("embedding"), [unsigned, table], table[rows], exact=True)
case("embedding_by_floats", "ttir.embedding", [rows.to(BF16), table[None, None]], table[rows], exact=True)
wide = randint(2**24, 2**31 - 1, 11, 3)
case("embedding_of_integers", "ttir.embedding", [rows[0], wide], wide[rows[0]])
case("embedding_2025_01", "ttnn.embedding", [rows.int(), table, DESTINATION], table[rows], exact=True)
case("embedding_2024_11", "ttnn.embedding", [rows.int(), DESTINATION, table], table[rows], exact=True)
program(
    "ttir_embedding_of_a_view",
    [rows, table.T],
    [table[rows]],
    [
        f'%0 = "ttir.permute"(%arg1) <{{permutation = array<i64: 1, 0>}}> : ({type_of(table.T)}) -> {type_of(table)}',
        f'%1 = "ttir.embedding"(%arg0, %0) : ({type_of(rows)}, {type_of(table)}) -> {type_of(table[rows])}',
        f"return %1 : {type_of(table[rows])}",
    ],
    exact=True,
)


def table_gradient(indices, gradient):
    return torch.zeros(table.shape).index_add(0, indices.flatten().long(), gradient.float().reshape(-1, 6)).to(BF16)


gradient = randn(2, 5, 6, dtype=BF16)
case("embedding_backward", "ttir.embedding_backward", [rows, table, gradient], table_gradient(rows, gradient))
tile, gradient = randint(0, 11, 1, 1, 1, 32), randn(1, 1, 32, 6, dtype=BF16)
summed = table_gradient(tile, gradient)
case("embedding_bw", "ttnn.embedding_bw", [tile.to(torch.uint32), table, gradient], summed[None, None])
case("embedding_bw_2025_01", "ttnn.embedding_bw", [tile[0, 0], table, gradient, DESTINATION], summed)

x = randn(3, 7, 4)
index = randint(0, 7, 2, 9, 3)
case("gather", BOTH("gather"), [x, index], x.gather(1, index.long()), "dim = -2 : si32", exact=True)
last = randint(0, 3, 11, 5)
case("gather_integers", BOTH("gather"), [wide, last], wide.gather(1, last.long()), "dim = 1 : si32")

distinct = torch.rand(2, 7, 4).argsort(1)[:, :3].int()
source = randn(2, 3, 4)
replace = "dim = 1 : si32, scatter_reduce_type = #ttcore.reduce_type<invalid>"
case("scatter", BOTH("scatter"), [x, distinct, source], x.scatter(1, distinct.long(), source), replace, exact=True)
source = randn(*index.shape)
for word, reduction in {"sum": "sum", "prod": "prod", "max": "amax", "min": "amin"}.items():
    attributes = f"dim = -2 : si32, scatter_reduce_type = #ttcore.reduce_type<{word}>"
    expected = x.scatter_reduce(1, index.long(), source, reduction)
    case(f"scatter_{word}", BOTH("scatter"), [x, index, source], expected, attributes)
small = randint(-9, 9, 11, 5)
add = "dim = 1 : si32, scatter_reduce_type = #ttcore.reduce_type<sum>"
case("scatter_integers", BOTH("scatter"), [wide // 2, last, small], (wide // 2).scatter_add(1, last.long(), small), add)

corner = randn(2, 3, 4)
covered = x.clone()
covered[:2, :3] = corner
segments = "operandSegmentSizes = array<i32: 2, 1>"
case("scatter_2025_01", "ttnn.scatter", [corner, x, DESTINATION], covered, segments, exact=True)

# Forms that the library's gather and scatter lack.
deep, picks = randn(3, 4, 2, 3, 5), randint(0, 3, 4, 2, 2, 3, 4)
case("gather_of_rank_5", "ttir.gather", [deep, picks], deep.gather(0, picks.long()), "dim = 0 : i32", exact=True)
line, picks = randn(9), randint(0, 9, 40)
case("gather_of_rank_1", "ttir.gather", [line, picks], line[picks.long()], "dim = 0 : i32", exact=True)
octets = randint(0, 256, 11, 7, dtype=torch.uint8)
case("gather_bytes", "ttir.gather", [octets, last], octets.gather(1, last.long()), "dim = 1 : i32")
largest = "dim = 1 : i32, scatter_reduce_type = #ttcore.reduce_type<max>"
rivals = randint(2**24, 2**31 - 1, 11, 5)
case(
    "scatter_max_integers",
    "ttir.scatter",
    [wide, last, rivals],
    wide.scatter_reduce(1, last.long(), rivals, "amax"),
    largest,
)
long_rows, gradient = randint(0, 11, 2, 32), randn(2, 32, 6, dtype=BF16)
case(
    "embedding_backward_of_tiles",
    "ttir.embedding_backward",
    [long_rows, table, gradient],
    table_gradient(long_rows, gradient),
)
