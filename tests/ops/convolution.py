"""Cases for the convolutions, and for the ops that prepare their weights."""

import torch
import torch.nn.functional as F
from harness import DESTINATION, DEVICE, case, program, randn, type_of


def spell(**attributes):
    def value(item):
        if isinstance(item, tuple):
            return f"array<i32: {', '.join(map(str, item))}>"
        return f"{item} : i32" if isinstance(item, int) else item

    return ", ".join(f"{key} = {value(item)}" for key, item in attributes.items())


def last(x):
    return x.movedim(1, -1)


def flat(x):
    return last(x).reshape(1, 1, -1, x.shape[1])


def line(bias, rank=4):
    return bias.reshape(*[1] * (rank - 1), -1)


def sizes(x, y, weight):
    names = {3: ["length"], 4: ["height", "width"], 5: ["depth", "height", "width"]}[x.dim()]
    spatial = {f"input_{name}": size for name, size in zip(names, x.shape[2:], strict=True)}
    kernel = weight.shape[2] if x.dim() == 3 else tuple(weight.shape[2:])
    return dict(in_channels=x.shape[1], out_channels=y.shape[1], batch_size=x.shape[0], kernel_size=kernel, **spatial)


def prepared(name, op, x, y, steps, attributes):
    """`op` after an op for each of `steps`, which are (name, operand, declared shape, attributes)."""
    lines = ['%device = "ttnn.get_device"() : () -> !ttnn.device']
    values, types = ["%arg0"], [type_of(x)]
    for n, (step, operand, shape, own) in enumerate(steps, 1):
        values.append(f"%p{n}")
        types.append(f"tensor<{shape}xf32>")
        lines.append(
            f'%p{n} = "ttnn.{step}"(%arg{n}, %device) <{{{own}}}> : ({type_of(operand)}, !ttnn.device) -> {types[-1]}'
        )
    call = f'"ttnn.{op}"({", ".join(values)}, %device) <{{{attributes}}}> : ({", ".join(types)}, !ttnn.device)'
    lines += [f"%r = {call} -> {type_of(y)}", f"return %r : {type_of(y)}"]
    program(f"ttnn_{name}", [x, *(step[1] for step in steps)], [y], lines)


def prepared_2d(op, x, weight, bias, y, stated, shape, order):
    common = spell(
        input_memory_config="#ttnn.memory_config<#ttnn.buffer_type<dram>, <interleaved>>",
        input_tensor_layout="#ttnn.layout<tile>",
        input_dtype="#ttcore.supportedDataTypes<f32>",
        conv2d_config="#ttnn.conv2d_config<weights_dtype = f32>",
        **stated,
    )
    steps = [
        (f"prepare_{op}_weights", weight, shape, f'{common}, has_bias = true, weights_format = "{order}"'),
        (f"prepare_{op}_bias", line(bias), f"1x1x1x{len(bias)}", common),
    ]
    prepared(f"{op}_prepared_{shape}", op, flat(x), flat(y), steps, spell(**stated))


x, weight, bias = randn(2, 4, 9), randn(6, 2, 3), randn(6)
y = F.conv1d(F.pad(x, (1, 2)), weight, bias, 2, 0, 2, 2)
window = {"stride": 2, "padding": (1, 2), "dilation": 2, "groups": 2}
case("conv1d", "ttir.conv1d", [last(x), weight, line(bias, 3)], last(y), spell(**window))
case("conv1d", "ttnn.conv1d", [last(x), weight, line(bias), DEVICE], flat(y), spell(**window, **sizes(x, y, weight)))

# Top 1, bottom 0, left 2, right 3.
x, weight = randn(2, 4, 6, 5), randn(6, 2, 3, 2)
y = F.conv2d(F.pad(x, (2, 3, 1, 0)), weight, bias, (2, 1), 0, (1, 2), 2)
window = {"stride": (2, 1), "dilation": (1, 2), "groups": 2}
ttir, ttnn = dict(window, padding=(1, 2, 0, 3)), dict(window, padding=(1, 0, 2, 3), **sizes(x, y, weight))
FIRST = "batch_dim = 0, channel_dim = 1, height_dim = 2, width_dim = 3"
FLAT = "flattened_compat_info = #ttir<flattened_compat batch_size = 2, input_height = 6, input_width = 5>"
case("conv2d", "ttir.conv2d", [last(x), weight, line(bias)], last(y), spell(**ttir))
case("conv2d_channels_first", "ttir.conv2d", [x, weight, bias.reshape(1, 6, 1, 1)], y, f"{spell(**ttir)}, {FIRST}")
case("conv2d_flattened", "ttir.conv2d", [flat(x), weight, line(bias)], flat(y), f"{spell(**ttir)}, {FLAT}")
case("conv2d", "ttnn.conv2d", [flat(x), weight, line(bias), DEVICE], flat(y), spell(**ttnn))
for activation in ("relu", "silu"):
    config = f"#ttnn.conv2d_config<activation = <op_type = {activation}>, deallocate_activation = false>"
    case(
        f"conv2d_{activation}",
        "ttnn.conv2d",
        [flat(x), weight, line(bias), DEVICE],
        flat(getattr(F, activation)(y)),
        spell(**ttnn, conv2d_config=config),
    )
for shape in ("1x1x12x6", "1x1x48x8"):
    prepared_2d("conv2d", x, weight, bias, y, ttnn, shape, "OIHW")

y = F.conv2d(x, weight, bias, (2, 1), (1, 0), 1, 2)
old = {"in_channels": 4, "out_channels": 6, "batch_size": 2, "input_height": 6, "input_width": 5, "groups": 2}
for key, pair in {"kernel": (3, 2), "stride": (2, 1), "padding": (1, 0), "dilation": (1, 1)}.items():
    old[f"{key}_height"], old[f"{key}_width"] = pair
case("conv2d_2025_01", "ttnn.conv2d", [flat(x), weight, line(bias), DESTINATION, DEVICE], flat(y), spell(**old))

x, weight = randn(1, 19, 4, 5, dtype=torch.bfloat16), randn(19, 1, 3, 3, dtype=torch.bfloat16)
y = F.conv2d(x.float(), weight.float(), padding=1, groups=19).bfloat16()
case("conv2d_depthwise", "ttir.conv2d", [last(x), weight], last(y), spell(stride=1, padding=1, dilation=1, groups=19))

x, weight = randn(2, 4, 3, 4), randn(4, 3, 3, 2)
y = F.conv_transpose2d(x, weight, bias, (2, 3), (1, 0), (1, 2), 2, (1, 2))
window = {"stride": (2, 3), "padding": (1, 0), "output_padding": (1, 2), "dilation": (1, 2), "groups": 2}
ttnn = dict(window, **sizes(x, y, weight))
case("conv_transpose2d", "ttir.conv_transpose2d", [last(x), weight, line(bias)], last(y), spell(**window))
case("conv_transpose2d", "ttnn.conv_transpose2d", [flat(x), weight, line(bias), DEVICE], flat(y), spell(**ttnn))
case(
    "conv_transpose2d_2025_01",
    "ttnn.conv_transpose2d",
    [last(x), weight, line(bias), DESTINATION, DEVICE],
    last(y),
    spell(**ttnn),
)
prepared_2d("conv_transpose2d", x, weight, bias, y, ttnn, "1x1x24x6", "IOHW")

x, weight = randn(1, 4, 3, 4, 3), randn(6, 4, 2, 3, 2)
for mode, padding in (("zeros", "constant"), ("replicate", "replicate")):
    y = F.conv3d(F.pad(x, (0, 0, 2, 2, 1, 1), padding), weight, bias, (1, 2, 1))
    window = {"stride": (1, 2, 1), "padding": (1, 2, 0), "groups": 1, "padding_mode": f'"{mode}"'}
    ttnn = spell(**window, **sizes(x, y, weight))
    case(f"conv3d_{mode}", "ttir.conv3d", [last(x), weight, line(bias, 5)], last(y), spell(**window))
    case(f"conv3d_{mode}", "ttnn.conv3d", [last(x), weight, line(bias, 2), DEVICE], last(y), ttnn)

# The library takes only whole tiles of channels.
x, weight = F.pad(x, (0, 0, 0, 0, 0, 0, 0, 28)), F.pad(weight, (0, 0, 0, 0, 0, 0, 0, 28))
ttnn = spell(**window, **sizes(x, y, weight))
case(
    "conv3d_matrix",
    "ttnn.conv3d",
    [last(x), weight.permute(2, 3, 4, 1, 0).reshape(384, 6), line(bias, 2), DEVICE],
    last(y),
    ttnn,
)
steps = [("prepare_conv3d_weights", weight, "384x6", spell(groups=1, c_in_block=0, alignment=32))]
prepared("conv3d_prepared", "conv3d", last(x), last(y) - bias, steps, ttnn)


def general(name, x, weight, y, layout, **given):
    """`layout` holds the axes of the input, the kernel and the output, each in PyTorch's order."""
    roles = ("input_batch input_feature", "kernel_output_feature kernel_input_feature", "output_batch output_feature")
    fields, tensors = [], []
    for keys, axes, tensor in zip(map(str.split, roles), layout, (x, weight, y), strict=True):
        spatial = f"{keys[0].partition('_')[0]}_spatial_dimensions = {'x'.join(map(str, axes[2:]))}"
        fields += [f"{keys[0]} = {axes[0]}", f"{keys[1]} = {axes[1]}", spatial]
        tensors.append(tensor.movedim(tuple(range(len(axes))), axes))
    ones = (1,) * (x.dim() - 2)
    attributes = {
        "window_strides": ones,
        "input_dilation": ones,
        "weight_dilation": ones,
        "padding": (0, 0) * len(ones),
        "window_reversal": f"array<i1: {', '.join(['false'] * len(ones))}>",
        "feature_group_count": 1,
        "batch_group_count": 1,
        "convolution_layout": f"#ttir<convolution_layout {', '.join(fields)}>",
    }
    case(
        f"convolution_{name}",
        "ttir.convolution",
        tensors[:2],
        tensors[2],
        spell(**attributes | given).replace("i32", "i64"),
    )


x, weight = randn(2, 4, 5, 4), randn(6, 2, 2, 3)
spread = torch.zeros(2, 4, 5, 7)
spread[..., ::2] = x
y = F.conv2d(F.pad(spread, (2, 1, -1, 1)), weight.flip(2), None, (2, 1), 0, (1, 2), 2)
general(
    "scrambled",
    x,
    weight,
    y,
    [(0, 3, 1, 2), (3, 2, 0, 1), (1, 0, 3, 2)],
    window_strides=(2, 1),
    input_dilation=(1, 2),
    weight_dilation=(1, 2),
    padding=(-1, 1, 2, 1),
    window_reversal="array<i1: true, false>",
    feature_group_count=2,
)
x, weight = randn(4, 3, 5), randn(6, 3, 2)
y = torch.cat([F.conv1d(x[:2], weight[:3]), F.conv1d(x[2:], weight[3:])], 1)
general("batch_groups", x, weight, y, [(0, 1, 2)] * 3, batch_group_count=2)

# Cropped by 2 at the top, 0 at the left, 1 at the bottom and 3 at the right, which TTNN cannot do.
x, weight, bias = randn(2, 4, 3, 4), randn(4, 3, 3, 2), randn(6)
y = F.conv_transpose2d(x, weight, bias, (2, 3), 0, (1, 2), 2)[:, :, 2:-1, :-3]
window = spell(stride=(2, 3), padding=(2, 0, 1, 3), output_padding=(1, 2), dilation=1, groups=2)
case("conv_transpose2d_uneven", "ttir.conv_transpose2d", [last(x), weight, line(bias)], last(y), window)

# One window to a row, which the library's kernel refuses.
x, weight = randn(32, 4, 1, 4), randn(6, 4, 1, 4)
y = F.conv2d(x, weight, bias)
window = spell(stride=1, padding=0, dilation=1, groups=1)
case("conv2d_narrow", "ttir.conv2d", [last(x), weight, line(bias)], last(y), window)
