"""Cases for the fused experts, on two chips. Weights have only values that bfp_bf4 holds exactly."""

import torch
from harness import case, randint, randn
from mesh import Program

BF16 = torch.bfloat16
F = torch.nn.functional
TILE, SLOTS, TOKENS, K = 32, 2, 8, 2


def ternary(*shape):
    return randint(-1, 2, *shape, dtype=BF16) / 2


def swiglu(gate, up):
    gate = gate.clamp(max=7)
    return (up.clamp(-7, 7) + 1) * gate * torch.sigmoid(1.702 * gate)


ACTIVATIONS = {
    "silu": lambda gate, up: F.silu(gate) * up,
    "gelu": lambda gate, up: F.gelu(gate, approximate="tanh") * up,
    "swiglu": swiglu,
}


def with_bias_row(matrix, bias, rows):
    """Of one expert, padded with zeros."""
    matrix = matrix if bias is None else torch.cat([matrix, bias[None]])
    return F.pad(matrix, (0, 0, 0, rows - len(matrix)))


def grouped(strips, groups):
    """A core's columns as groups x rows x 128."""
    return torch.stack(F.pad(strips, (0, 128 * groups - strips.shape[1])).split(128, 1))


def pack_gate_up(gate, up, biases, shares, groups, rows):
    gate, up = (with_bias_row(matrix, bias, rows) for matrix, bias in zip((gate, up), biases, strict=True))
    mixed = torch.stack([gate.view(rows, -1, TILE), up.view(rows, -1, TILE)], 2).flatten(1)
    return torch.stack([grouped(own, groups) for own in mixed.split([2 * TILE * n for n in shares], 1)])


def pack_down(down, bias, row_shares, column_shares, groups, rows):
    chunks, cores = down.split([TILE * n for n in row_shares]), len(row_shares)

    def of_core(core):
        turned = with_bias_row(torch.cat([chunks[(core - step) % cores] for step in range(cores)]), bias, rows)
        return grouped(turned.split([TILE * n for n in column_shares], 1)[core], groups)

    return torch.stack([of_core(core) for core in range(cores)])


class Experts:
    """Four experts on a mesh of 2x1, with tokens that are dispatched already."""

    def __init__(self, hidden, intermediate, activation, has_bias):
        self.x, self.scores = randn(TOKENS, hidden, dtype=BF16), torch.rand(TOKENS, K).to(BF16)
        self.chosen, self.owners = torch.rand(TOKENS, 4).topk(K).indices.int(), torch.tensor([1, 0, 0, 1]).int()
        self.weights = [ternary(4, *shape) for shape in [(hidden, intermediate)] * 2 + [(intermediate, hidden)]]
        self.biases = [ternary(4, weight.shape[2]) * has_bias for weight in self.weights]

        def project(n, tokens):
            return tokens @ self.weights[n].float() + self.biases[n][:, None]

        everywhere = project(2, ACTIVATIONS[activation](project(0, self.x.float()), project(1, self.x.float())))
        combined = everywhere[self.chosen.T.long(), torch.arange(TOKENS)].to(BF16)
        self.combined = torch.stack(combined.chunk(2, 1))[:, None]

    def routed(self, p):
        return [p.argument(tensor) for tensor in (self.x, self.chosen, self.scores, self.owners[None])]

    def held(self, p, tensor):
        return p.each_chip(lambda row, column: tensor[self.owners == row][None])


def compute(dialect, activation, has_bias):
    experts, p = Experts(64, 96, activation, has_bias), Program(dialect, 2, 1)
    operands = experts.routed(p)
    weights = [p.shared_out(experts.held(p, tensor)) for tensor in experts.weights + experts.biases * has_bias]
    attributes = (
        "layer_id = 0 : ui32, output_height_shard_dim = 4 : ui32, intermediate_size = 96 : ui32, "
        f"cluster_axis = 0 : ui32, activation_function = #ttcore.moe_activation_function<{activation}>, "
    )
    if dialect == "ttir":
        attributes += f"operandSegmentSizes = array<i32: 1, 1, 1, 1, 1, 1, 1{f', {has_bias:d}' * 3}>"
    else:
        sizes = "hidden_size = 64 : ui32, intermediate_size = 96 : ui32"
        first, second = (torch.empty(12, 1, SLOTS, groups, 224, 128, dtype=BF16) for groups in (2, 1))
        segments = f"{sizes}, operandSegmentSizes = array<i32: 1, 1, 1, 1, 0>"
        weights = [
            p.op("prepare_moe_compute_w0_w1_weights", weights[:2] + weights[3:5], [first], segments),
            p.op("prepare_moe_compute_w2_weights", weights[2::3], [second], sizes),
        ]
        attributes += "has_bias = true, operandSegmentSizes = array<i32: 1, 1, 1, 1, 1, 1, 0, 0, 0>"
    p.expect(p.op("moe_compute", operands + weights, [experts.combined[0, 0]], attributes), experts.combined)
    p.finish(f"compute_{activation}")


def gpt(dialect):
    """Four tiles go to the twelve cores in pairs."""
    experts, p = Experts(128, 128, "swiglu", True), Program(dialect, 2, 1)
    shares = [1, 1, 0, 0, 0, 0] * 2
    (gate, up, down), (gate_bias, up_bias, down_bias) = experts.weights, experts.biases
    first = [pack_gate_up(gate[e], up[e], (gate_bias[e], up_bias[e]), shares, 1, 160) for e in range(4)]
    second = [pack_down(down[e], down_bias[e], shares, shares, 1, 160) for e in range(4)]
    operands = experts.routed(p)
    operands += [p.shared_out(experts.held(p, torch.stack(packed)).movedim(4, 2)) for packed in (first, second)]
    shapes = [(1, 4), (1, (TOKENS + 1) * 8), (SLOTS, (TOKENS + 1) * 4)]
    results = [torch.empty(shape, dtype=torch.int32) for shape in shapes] + [torch.empty(1, 2, 32, 128, dtype=BF16)] * 2
    counts, records, lists, _, outputs = p.op("moe_gpt", operands, results, "hidden_size = 128 : ui32")
    attributes = (
        f"hidden_size = 128 : ui32, batch_size = {TOKENS} : ui32, seq_size = 1 : ui32, "
        f"select_experts_k = {K} : ui32, experts = 4 : ui32"
    )
    combined = p.op("selective_reduce_combine", [outputs, records, lists, counts], [experts.combined[0, 0]], attributes)
    p.expect(combined, experts.combined)
    popularity = experts.chosen.flatten().bincount(minlength=4).int()
    p.expect(counts, F.pad(experts.held(p, popularity), (0, 4 - SLOTS)))
    p.finish("gpt")


def prepare():
    """On four cores, five intermediate tiles leave one to spare, and the other three take the hidden ones."""
    gate, up, down, bias = ternary(96, 160), ternary(96, 160), ternary(160, 96), ternary(96)
    sizes = "hidden_size = 96 : ui32, intermediate_size = 160 : ui32"
    first = pack_gate_up(gate, up, (None, None), [2, 1, 1, 1], 2, 224)[:, None, None]
    segments = f"{sizes}, operandSegmentSizes = array<i32: 1, 1, 0, 0, 0>"
    operands = [gate[None, None], up[None, None]]
    case("prepare_gate_up", "ttnn.prepare_moe_compute_w0_w1_weights", operands, first, segments, exact=True)
    second = pack_down(down, bias, [2, 1, 1, 1], [0, 1, 1, 1], 1, 224)[:, None, None]
    operands = [down[None, None], bias[None, None]]
    case("prepare_down", "ttnn.prepare_moe_compute_w2_weights", operands, second, sizes, exact=True)


compute("ttir", "silu", False)
compute("ttir", "swiglu", True)
compute("ttnn", "gelu", True)
gpt("ttir")
gpt("ttnn")
prepare()
