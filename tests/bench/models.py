"""Times whole pipes, from process start to the last output byte, beside eager PyTorch that is already warm.

Each model is written once, against Graph, which records every step both as a call to PyTorch and as a line of TTIR.
Our results are compared with PyTorch's before they are timed. The one argument is the number of threads. Needs GNU
time, for the peak memory of tt-run.
"""

import subprocess
import sys
import tempfile
import time
from pathlib import Path

import torch
import torch.nn.functional as F


def type_of(tensor):
    return f"tensor<{''.join(f'{size}x' for size in tensor.shape)}bf16>"


def listed(items):
    return ", ".join(map(str, items))


class Graph:
    """A value is an index into `tensors`."""

    def __init__(self):
        self.tensors, self.arguments, self.steps, self.lines = [], {}, [], []

    def shape(self, x):
        return self.tensors[x].shape

    def argument(self, tensor, kind="input"):
        self.arguments[len(self.tensors)] = kind
        self.tensors.append(tensor)
        return len(self.tensors) - 1

    def input(self, *shape):
        return self.argument(torch.randn(shape).bfloat16())

    def parameter(self, *shape, mean=0.0, spread=0.1):
        return self.argument((mean + spread * torch.randn(shape)).bfloat16(), "parameter")

    def op(self, name, function, operands, attributes=""):
        tensors = [self.tensors[x] for x in operands]
        result = len(self.tensors)
        self.tensors.append(function(*tensors))
        self.steps.append((result, function, operands))
        call = f'"ttir.{name}"({listed(f"%{x}" for x in operands)}) {{{attributes}}}'
        self.lines.append(f"%{result} = {call} : ({listed(map(type_of, tensors))}) -> {type_of(self.tensors[-1])}")
        return result

    def replay(self):
        for result, function, operands in self.steps:
            self.tensors[result] = function(*(self.tensors[x] for x in operands))

    def most_live_bytes(self):
        """The largest set of computed tensors that one step and the steps after it need."""
        last_use = {x: result for result, _, operands in self.steps for x in operands}
        computed = [result for result, _, _ in self.steps]
        return max(sum(self.tensors[x].nbytes for x in computed if x <= now <= last_use.get(x, x)) for now in computed)

    def text(self):
        arguments = listed(
            f"%{x}: {type_of(self.tensors[x])} {{ttcore.argument_type = #ttcore.argument_type<{kind}>}}"
            for x, kind in self.arguments.items()
        )
        result = type_of(self.tensors[-1])
        ending = [f"return %{len(self.tensors) - 1} : {result}", "}"]
        return "\n".join([f"func.func @main({arguments}) -> {result} {{", *self.lines, *ending])

    def add(self, a, b):
        return self.op("add", torch.add, [a, b])

    def activate(self, name, x):
        return self.op(name, getattr(F, name), [x])

    def reshape(self, x, *shape):
        return self.op("reshape", lambda t: t.reshape(shape), [x], f"shape = [{listed(f'{n} : i32' for n in shape)}]")

    def permute(self, x, *order):
        return self.op("permute", lambda t: t.permute(order), [x], f"permutation = array<i64: {listed(order)}>")

    def linear(self, x, width, has_bias=True):
        depth = self.shape(x)[-1]
        operands = [
            x,
            self.parameter(width, depth, spread=depth**-0.5),
            *[self.parameter(width) for _ in range(has_bias)],
        ]
        return self.op("linear", F.linear, operands, "transpose_b = true")

    def norm(self, name, x):
        shape = self.shape(x)[-1:]
        attributes = f"normalized_shape = array<i64: {shape[0]}>, epsilon = 1e-5 : f32, operandSegmentSizes = array<i32: 1, 1, 0>"
        return self.op(
            name,
            lambda t, weight: getattr(F, name)(t, shape, weight, eps=1e-5),
            [x, self.parameter(*shape, mean=1)],
            attributes,
        )

    def conv2d(self, x, width, size, stride=1):
        """Channels last, which PyTorch is faster at too."""

        def convolve(t, weight, bias):
            return F.conv2d(t.permute(0, 3, 1, 2), weight, bias.flatten(), stride, size // 2).permute(0, 2, 3, 1)

        depth = self.shape(x)[-1]
        weight = self.parameter(width, depth, size, size, spread=depth**-0.5 / size)
        attributes = f"stride = {stride} : i32, padding = {size // 2} : i32, dilation = 1 : i32, groups = 1 : i32"
        return self.op("conv2d", convolve, [x, weight, self.parameter(1, 1, 1, width)], attributes)


def residual_net(graph):
    """Bottleneck blocks on 8 images of 224 x 224."""
    x = graph.activate("relu", graph.conv2d(graph.input(8, 224, 224, 3), 64, 7, 2))
    for width in (64, 128, 256, 512):
        for stride in (2, 1, 1):
            y = graph.activate("relu", graph.conv2d(x, width, 1))
            y = graph.conv2d(graph.activate("relu", graph.conv2d(y, width, 3, stride)), 4 * width, 1)
            x = graph.activate("relu", graph.add(y, x if stride == 1 else graph.conv2d(x, 4 * width, 1, stride)))


def encoder_layer(graph):
    """8 sequences of 384 tokens, with 12 heads."""
    x = graph.input(8, 384, 768)
    heads = [graph.permute(graph.reshape(graph.linear(x, 768), 8, 384, 12, 64), 0, 2, 1, 3) for _ in range(3)]
    y = graph.op(
        "scaled_dot_product_attention",
        F.scaled_dot_product_attention,
        heads,
        "is_causal = false, operandSegmentSizes = array<i32: 1, 1, 1, 0, 0>",
    )
    y = graph.linear(graph.reshape(graph.permute(y, 0, 2, 1, 3), 8, 384, 768), 768)
    x = graph.norm("layer_norm", graph.add(x, y))
    graph.norm("layer_norm", graph.add(x, graph.linear(graph.activate("gelu", graph.linear(x, 3072)), 768)))


def decoder_layer(graph):
    """One new token for each of 32 users, whose caches hold 127 more, and then the logits of 64,000 words."""

    def append(cache, new):
        return graph.op("concat", lambda *parts: torch.cat(parts, 2), [cache, new], "dim = 2 : si32")

    def attend(*tensors):
        return F.scaled_dot_product_attention(*tensors, enable_gqa=True)

    x = graph.input(32, 2048)
    y = graph.norm("rms_norm", x)
    query, key, value = (graph.reshape(graph.linear(y, 64 * heads, False), 32, heads, 1, 64) for heads in (32, 8, 8))
    key, value = (append(graph.input(32, 8, 127, 64), new) for new in (key, value))
    y = graph.op(
        "scaled_dot_product_attention",
        attend,
        [query, key, value],
        "is_causal = false, operandSegmentSizes = array<i32: 1, 1, 1, 0, 0>",
    )
    x = graph.add(x, graph.linear(graph.reshape(y, 32, 2048), 2048, False))
    y = graph.norm("rms_norm", x)
    y = graph.op(
        "multiply", torch.mul, [graph.activate("silu", graph.linear(y, 8192, False)), graph.linear(y, 8192, False)]
    )
    graph.linear(graph.norm("rms_norm", graph.add(x, graph.linear(y, 2048, False))), 64000, False)


def best_seconds(action):
    times = []
    for _ in range(8):
        start = time.perf_counter()
        action()
        times.append(time.perf_counter() - start)
    return min(times)


def measure(model, threads, folder):
    """Seconds for PyTorch, the reference and the lowered program; and MiB that are live, and that those two peak at."""

    def shell(pipe):
        subprocess.run(["bash", "-o", "pipefail", "-c", pipe], cwd=folder, stdout=subprocess.DEVNULL, check=True)

    graph = Graph()
    model(graph)
    Path(folder, "model.mlir").write_text(graph.text())
    torch.save([graph.tensors[x] for x in graph.arguments], Path(folder, "inputs.pt"))
    torch.save([graph.tensors[-1]], Path(folder, "golden.pt"))
    narrow, memory = best_seconds(graph.replay), [graph.most_live_bytes()]
    graph.tensors = [tensor.float() for tensor in graph.tensors]  # Faster, where the processor lacks bf16.
    seconds = [min(narrow, best_seconds(graph.replay))]
    run = f"tt-run --threads {threads} --inputs inputs.pt"
    for program in ("tt-parse model.mlir", "tt-parse model.mlir | tt-lower"):
        shell(f"{program} | command time -f %M -o peak {run} | tt-diff --pcc 0.999 --atol 0.25 --rtol 0.05 golden.pt")
        memory.append(int(Path(folder, "peak").read_text()) * 1024 - Path(folder, "inputs.pt").stat().st_size)
        seconds.append(best_seconds(lambda program=program: shell(f"{program} | {run}")))
    return seconds, [size / 2**20 for size in memory]


def main(threads):
    torch.manual_seed(0)
    torch.set_num_threads(threads)
    print(f"Models with THREADS={threads}: milliseconds and multiples of PyTorch's time, then MiB beyond the inputs.")
    print(f"{'':16}{'PyTorch':>9}{'reference':>17}{'device':>17}{'live':>11}{'reference':>11}{'device':>11}")
    for model in (residual_net, encoder_layer, decoder_layer):
        with tempfile.TemporaryDirectory() as folder, torch.inference_mode():
            (peer, *ours), memory = measure(model, threads, folder)
        times = "".join(f"{seconds * 1e3:10.1f} ({seconds / peer:4.2f})" for seconds in ours)
        print(f"{model.__name__:16}{peer * 1e3:9.1f}{times}" + "".join(f"{size:11.0f}" for size in memory), flush=True)


main(int(sys.argv[1]))
