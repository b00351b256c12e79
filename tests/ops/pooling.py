"""Pools and upsampling. PyTorch has the channels first, and the ops have them last."""

import torch
import torch.nn.functional as F
from harness import DESTINATION, DEVICE, case, randint, randn

x = randn(2, 3, 7, 6, dtype=torch.bfloat16)


def last(images):
    return images.permute(0, 2, 3, 1)


def flat(images):
    return last(images).reshape(1, 1, -1, images.shape[1])


def window(kernel, stride, padding, dilation="1, 1", ceil_mode="false"):
    lists = {"kernel": kernel, "stride": stride, "padding": padding, "dilation": dilation}
    return "".join(f"{name} = array<i32: {items}>, " for name, items in lists.items()) + f"ceil_mode = {ceil_mode}"


SIZES = "batch_size = 2 : si32, input_height = 7 : si32, input_width = 6 : si32, channels = 3 : si32"


def pool(name, op, results, attributes, **options):
    case(name, f"ttir.{op}", [last(x)], [last(result) for result in results], attributes, **options)
    attributes = f"{SIZES}, {attributes.replace('kernel', 'kernel_size')}"
    case(name, f"ttnn.{op}", [flat(x)], [flat(result) for result in results], attributes, **options)


pool("max_pool2d", "max_pool2d", [F.max_pool2d(x, 3, 2, 1)], window("3, 3", "2, 2", "1, 1"), exact=True)
uneven = F.max_pool2d(F.pad(x, (0, 1, 1, 0), value=-torch.inf), (2, 3), (1, 2), 0, (3, 1))
pool("max_pool2d_uneven", "max_pool2d", [uneven], window("2, 3", "1, 2", "1, 0, 0, 1", "3, 1"), exact=True)
overhanging = F.max_pool2d(x, 2, (2, 3), ceil_mode=True)
pool("max_pool2d_ceil", "max_pool2d", [overhanging], window("2, 2", "2, 3", "0, 0", ceil_mode="true"), exact=True)
maxima, positions = F.max_pool2d(x, 3, 2, 1, return_indices=True)
pool("max_pool2d_with_indices", "max_pool2d_with_indices", [maxima, positions.int()], window("3, 3", "2, 2", "1, 1"))
for counted in (True, False):
    means = F.avg_pool2d(x.float(), 3, 2, 1, ceil_mode=True, count_include_pad=counted).bfloat16()
    attributes = f"{window('3, 3', '2, 2', '1, 1', ceil_mode='true')}, count_include_pad = {str(counted).lower()}"
    pool("avg_pool2d" if counted else "avg_pool2d_unpadded", "avg_pool2d", [means], attributes)

wide = randn(1, 16, 4, 5, dtype=torch.bfloat16)
old = {"batch_size": 1, "input_height": 4, "input_width": 5, "channels": 16}
for name, (height, width) in {"kernel": (2, 3), "stride": (2, 1), "dilation": (1, 1), "padding": (0, 1)}.items():
    old |= {f"{name}_height": height, f"{name}_width": width}
case(
    "max_pool2d_2025_01",
    "ttnn.max_pool2d",
    [flat(wide), DESTINATION, DEVICE],
    flat(F.max_pool2d(wide, (2, 3), (2, 1), (0, 1))),
    "".join(f"{name} = {value} : si32, " for name, value in old.items()) + "ceil_mode = false",
    exact=True,
)

case(
    "global_avg_pool2d", "ttir.global_avg_pool2d ttnn.global_avg_pool2d", [last(x)], last(x.mean((2, 3), keepdim=True))
)


def general(name, operand, result, method, dimensions, strides, padding, bases="1, 1, 1, 1"):
    lists = {
        "window_dimensions": dimensions,
        "window_strides": strides,
        "base_dilations": bases,
        "window_dilations": "1, 1, 1, 1",
        "padding": padding,
    }
    attributes = "".join(f"{key} = array<i64: {items}>, " for key, items in lists.items())
    case(name, "ttir.pooling", [operand], result, f"{attributes}pooling_method = #ttir<pooling_method {method}>")


PADDED = "0, 0, 0, 0, 1, 1, 1, 1"
general("pooling_max", x, F.max_pool2d(x, 3, 2, 1), "Max", "1, 1, 3, 3", "1, 1, 2, 2", PADDED)
general(
    "pooling_average", x, F.avg_pool2d(x.float(), 3, 2, 1).bfloat16(), "Average", "1, 1, 3, 3", "1, 1, 2, 2", PADDED
)
whole = randint(-9, 9, 1, 2, 2, 4).bfloat16()
general("pooling_running_sum", whole, whole.cumsum(3), "Sum", "1, 1, 1, 4", "1, 1, 1, 1", "0, 0, 0, 0, 0, 0, 3, 0")
spread = torch.stack([whole, torch.zeros_like(whole)], -1).flatten(3)[..., :-1]
general(
    "pooling_spread",
    whole,
    spread.unfold(3, 3, 1).sum(-1),
    "Sum",
    "1, 1, 1, 3",
    "1, 1, 1, 1",
    "0, 0, 0, 0, 0, 0, 0, 0",
    bases="1, 1, 1, 2",
)

small = randn(1, 32, 2, 3, dtype=torch.bfloat16)
for mode in ("nearest", "bilinear"):
    scaled = F.interpolate(small.float(), scale_factor=(2, 3), mode=mode).bfloat16()
    attributes = f'scale_factor = array<i32: 2, 3>, mode = "{mode}"'
    case(f"upsample_{mode}", "ttir.upsample2d ttnn.upsample", [last(small)], last(scaled), attributes)
doubled = last(F.interpolate(small, scale_factor=2))
case("upsample_2025_01", "ttnn.upsample", [last(small)], doubled, "scale_factor = 2 : si32", exact=True)

# The library has no pool of f32. The first axis has few taps, and the second many.
exact = randn(2, 3, 7, 9)
maxima = F.max_pool2d(exact, (3, 5), (2, 2), (1, 2), (2, 1), ceil_mode=True)
attributes = window("3, 5", "2, 2", "1, 2", "2, 1", "true")
case("max_pool2d_f32", "ttir.max_pool2d", [last(exact)], last(maxima), attributes, exact=True)
