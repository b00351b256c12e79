"""Cases for the ops that reshape, reorder and repeat."""

import torch
from harness import case, program, randint, randn, type_of

BOTH = "ttir.{0} ttnn.{0}".format
x = randn(2, 3, 4)
half = randn(3, 1, 5, dtype=torch.bfloat16)
wide = randint(2**24, 2**31 - 1, 3, 5)

case("reshape", BOTH("reshape"), [x], x.reshape(4, 6), "shape = [4 : i32, -1 : i32]", exact=True)
case("reshape_integers", BOTH("reshape"), [wide], wide.reshape(15), "shape = [15 : i32]")
case("reshape_to_scalar", BOTH("reshape"), [x[:1, 0, 0]], x[0, 0, 0], "shape = []", exact=True)
case("reshape_empty", BOTH("reshape"), [x[:0]], torch.zeros(0, 12), "shape = [0 : i32, 12 : i32]", exact=True)
case("reshape_2025_01", "ttnn.reshape", [half], half.reshape(5, 3), "shape = [5 : i32, 3 : i32]", exact=True)
case("squeeze", "ttir.squeeze", [half], half.squeeze(1), "dim = -2 : si32", exact=True)
case("unsqueeze", "ttir.unsqueeze", [x], x.unsqueeze(-1), "dim = -1 : si32", exact=True)
case("transpose", BOTH("transpose"), [x], x.transpose(0, 2), "dim0 = -1 : si32, dim1 = 0 : si32", exact=True)
case("transpose_2025_01", "ttnn.transpose", [half], half.mT, "dim0 = 1 : si32, dim1 = 2 : si32", exact=True)
case("permute", BOTH("permute"), [x], x.permute(1, 2, 0), "permutation = array<i64: 1, 2, 0>", exact=True)
case("permute_integers", BOTH("permute"), [wide], wide.T, "permutation = array<i64: 1, 0>")
order = "permutation = array<i64: 2, 0, 1>, pad_value = 0.0 : f32"
case("permute_2025_01", "ttnn.permute", [half], half.permute(2, 0, 1), order, exact=True)

factors = "broadcast_dimensions = array<i64: 1, 4, 1>"
case("broadcast", "ttir.broadcast", [half], half.expand(3, 4, 5), factors, exact=True)
case("repeat", "ttir.repeat", [half], half.repeat(2, 3, 2), "repeat_dimensions = array<i64: 2, 3, 2>", exact=True)
case("repeat", "ttnn.repeat", [wide], wide.repeat(1, 3), "repeat_dims = #ttnn.shape<1x3>")
case("repeat_2025_01", "ttnn.repeat", [x], x.repeat(2, 1, 2), "repeat_dims = #ttnn.shape<2x1x2>", exact=True)
twice = "repeats = 2 : ui32, dim = -2 : si32"
case("repeat_interleave", BOTH("repeat_interleave"), [x], x.repeat_interleave(2, -2), twice, exact=True)
case("repeat_interleave_2025_01", "ttnn.repeat_interleave", [half], half.repeat_interleave(2, -2), twice, exact=True)

case("reverse", "ttir.reverse", [x], x.flip(0, 2), "dimensions = array<i64: 2, 0>", exact=True)
case("reverse_integers", "ttir.reverse", [wide], wide.flip(1), "dimensions = array<i64: 1>")
joined = x.transpose(0, 1).reshape(6, 4)
case("rearrange", "ttir.rearrange", [x], joined, 'pattern = "z y x -> (y z) x"', exact=True)
split = x.reshape(2, 3, 2, 2).permute(2, 0, 3, 1).reshape(2, 2, 6)
case("rearrange_split", "ttir.rearrange", [x], split, 'pattern = "a b (c d)->c a (d b)"', exact=True)
case("get_dimension_size", "ttir.get_dimension_size", [x], torch.tensor([4], dtype=torch.int32), "dimension = 2 : i32")

flipped = x.flip(1)
turned = flipped.permute(2, 1, 0)
flat = turned.reshape(2, 12)
program(
    "ttir_reshape_of_views",
    [x],
    [flat],
    [
        f'%0 = "ttir.reverse"(%arg0) <{{dimensions = array<i64: 1>}}> : ({type_of(x)}) -> {type_of(x)}',
        f'%1 = "ttir.permute"(%0) <{{permutation = array<i64: 2, 1, 0>}}> : ({type_of(x)}) -> {type_of(turned)}',
        f'%2 = "ttir.reshape"(%1) <{{shape = [2 : i32, 12 : i32]}}> : ({type_of(turned)}) -> {type_of(flat)}',
        f"return %2 : {type_of(flat)}",
    ],
    exact=True,
)
