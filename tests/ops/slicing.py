"""Cases for slices, concatenation and padding."""

import torch
import torch.nn.functional as F
from harness import DESTINATION, case, program, randint, randn, type_of

BOTH = "ttir.{0} ttnn.{0}".format
x = randn(4, 7, 5)
half = randn(3, 6, dtype=torch.bfloat16)
wide = randint(2**24, 2**31 - 1, 3, 9)


def bounds(begins, ends, step):
    lists = {"begins": begins, "ends": ends, "step": step}
    return ", ".join(f"{name} = [{', '.join(f'{n} : i32' for n in items)}]" for name, items in lists.items())


strided = bounds([1, -6, 0], [3, -1, 5], [1, 2, 3])
case("slice", BOTH("slice_static"), [x], x[1:3, -6:-1:2, ::3], strided, exact=True)
case("slice_integers", BOTH("slice_static"), [wide], wide[1:, 2::3], bounds([1, 2], [3, 9], [1, 3]))
backwards = bounds([0, 5], [3, 0], [1, -2])
case("slice_backwards", "ttir.slice_static", [half], half[:, [5, 3, 1]], backwards, exact=True)
case("slice_empty", BOTH("slice_static"), [half], half[:, 6:6], bounds([0, 6], [3, 6], [1, 1]), exact=True)
case("slice_2025_01", "ttnn.slice", [half, DESTINATION], half[:2, 1::2], bounds([0, 1], [2, 6], [1, 2]), exact=True)

begins, ends = torch.tensor([1, -5], dtype=torch.int32), torch.tensor([3, 6], dtype=torch.int32)
steps = "step = [1 : i32, 2 : i32]"
case("slice_dynamic", BOTH("slice_dynamic"), [half, begins, ends], half[1:3, -5:6:2], steps, exact=True)
every_other = "dim = 1 : i32, begin = 1 : i32, end = -1 : i32, step = 2 : i32"
case("index", "ttir.index", [x], x[:, 1:-1:2], every_other, exact=True)
runs = "dim = -1 : si32, begin = 2 : si32, length = 2 : si32"
case("index_select", "ttir.index_select", [wide], wide[:, [2, 3, 5, 6, 8]], runs + ", stride = 3 : si32")
case("index_select_once", "ttir.index_select", [x], x[..., 2:4], runs, exact=True)

parts = [x, randn(4, 0, 5), randn(4, 2, 5)]
case("concat", BOTH("concat"), parts, torch.cat(parts, 1), "dim = -2 : si32", exact=True)
case("concat_integers", BOTH("concat"), [wide, -wide], torch.cat([wide, -wide]), "dim = 0 : si32")
pair = [half, -half]
case("concat_2025_01", "ttnn.concat", [*pair, DESTINATION], torch.cat(pair, 1), "dim = 1 : si32", exact=True)

padding = "padding = array<i32: 0, 1, 2, 0, 1, 3>, value = -2.5 : f32"
padded = F.pad(x, [1, 3, 2, 0, 0, 1], value=-2.5)
case("pad", "ttir.pad", [x], padded, padding, exact=True)
case("pad", "ttnn.pad", [x], padded, padding + ", use_multicore = true", exact=True)
cropping = "padding = array<i32: -1, 2, 1, -3>, value = 7.0 : f32"
case("pad_and_crop", "ttir.pad", [wide], F.pad(wide, [1, -3, -1, 2], value=7), cropping)
around_nothing = "padding = array<i32: 1, 1, 0, 0>, value = 1.0 : f32"
case("pad_empty", "ttir.pad", [half[:0]], torch.ones(2, 6, dtype=torch.bfloat16), around_nothing, exact=True)

turned = x.permute(2, 0, 1)
doubled = torch.cat([turned, turned], 1)
framed = F.pad(doubled, [1, 0, 0, 2, 1, 1])
program(
    "ttir_concat_and_pad_of_views",
    [x],
    [framed],
    [
        f'%0 = "ttir.permute"(%arg0) <{{permutation = array<i64: 2, 0, 1>}}> : ({type_of(x)}) -> {type_of(turned)}',
        f'%1 = "ttir.concat"(%0, %0) <{{dim = 1 : si32}}> : ({type_of(turned)}, {type_of(turned)})',
        f"    -> {type_of(doubled)}",
        '%2 = "ttir.pad"(%1) <{padding = array<i32: 1, 1, 0, 2, 1, 0>, value = 0.0 : f32}>',
        f"    : ({type_of(doubled)}) -> {type_of(framed)}",
        f"return %2 : {type_of(framed)}",
    ],
    exact=True,
)

# Forms that the library's pad, concat and slice lack.
deep = randn(2, 3, 2, 3, 4)
outer = "padding = array<i32: 1, 2, 0, 1, 1, 0, 0, 0, 0, 3>, value = 0.5 : f32"
case("pad_of_rank_5", "ttir.pad", [deep], F.pad(deep, [0, 3, 0, 0, 1, 0, 0, 1, 1, 2], value=0.5), outer, exact=True)
octets = randint(0, 256, 3, 9, dtype=torch.uint8)
sides = "padding = array<i32: 0, 1, 2, 0>, value = 200.0 : f32"
case("pad_bytes", "ttir.pad", [octets], F.pad(octets, [2, 0, 0, 1], value=200), sides)
case("concat_bytes", "ttir.concat", [octets, octets], torch.cat([octets, octets], 1), "dim = 1 : si32")
every_other = "begins = [1 : i32, 0 : i32], ends = [3 : i32, 9 : i32], step = [1 : i32, 2 : i32]"
case("slice_bytes", "ttir.slice_static", [octets], octets[1:, ::2], every_other)
