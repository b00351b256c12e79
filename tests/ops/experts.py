"""Cases for the ops that route tokens to experts. A whole layer on a mesh is held to a dense one."""

import torch
from harness import case, randn
from mesh import Program

BF16 = torch.bfloat16
F = torch.nn.functional


def router(name, tokens, experts, k, ops="ttir.topk_router_gpt ttnn.topk_router_gpt", width=None):
    """The bias keeps the scores apart, so that rounding cannot change their order."""
    x, weight = randn(tokens, 32, dtype=BF16), (randn(32, experts) / 256).to(BF16)
    bias = (torch.rand(tokens, experts).argsort() - experts + 4).to(BF16) / 2
    best, chosen = (x.float() @ weight.float() + bias).to(BF16).topk(k)
    results = [F.pad(result, (0, (width or k) - k)) for result in (chosen.int(), best.float().softmax(-1).to(BF16))]
    case(name, ops, [x, weight, bias], results, f"k = {k} : i32, num_experts = {experts} : i32")


router("router", 32, 128, 8)
router("router_small", 3, 10, 2)
router("router_padded", 32, 128, 4, "ttnn.topk_router_gpt", width=8)


def empty(*shape, dtype=BF16):
    return torch.empty(shape, dtype=dtype)


def layer(dialect, rows, columns, axis, sequence_dim=2, shard_dim=1):
    """Tokens are shared out along `axis`. Each expert is a matrix, and they lie on the chips in no order."""
    chips, members = rows * columns, (rows, columns)[axis]
    slots, tokens, k, hidden = 2, 64, 3, 32
    experts, own = slots * chips, tokens // members
    x, weights = randn(tokens, hidden, dtype=BF16), (randn(experts, hidden, hidden) / 6).to(BF16)
    scores = torch.rand(tokens, experts).to(BF16)
    chosen = torch.rand(tokens, experts).topk(k).indices
    owners = torch.randperm(experts) // slots
    gates = torch.zeros(tokens, experts).scatter(1, chosen, scores.float().gather(1, chosen))
    dense = torch.einsum("te,th,ehn->tn", gates, x.float(), weights.float()).to(BF16)

    p = Program(dialect, rows, columns)

    def by_token(tensor):
        return p.each_chip(lambda *place: tensor.chunk(members)[place[axis]][None, None].transpose(2, sequence_dim))

    group = f"cluster_axis = {axis} : i64, num_devices = {members} : i64"
    mapping = p.argument(F.one_hot(owners)[None, None].int())
    operands = [p.shared_out(by_token(x)), p.shared_out(by_token(chosen.int())), mapping]
    gathered = [empty(1, members, own, hidden), empty(1, members, own, k, dtype=torch.int32)]
    sent, metadata = p.op("all_to_all_dispatch", operands, gathered, group)
    operands = [p.argument(scores.view(1, members, own, experts)), mapping, metadata]
    remapped = [empty(1, members, own, slots), empty(1, 1, tokens // 2, slots)]
    local, in_use = p.op("moe_expert_token_remap", operands, remapped, "reduction_size = 2 : i64")
    held = p.shared_out(p.each_chip(lambda row, column: weights[owners == row * columns + column]))
    outputs = p.op("matmul", [p.reshape(sent, empty(1, tokens, hidden)), held], [empty(slots, tokens, hidden)])
    local = p.reshape(local, empty(1, tokens, slots))
    local = p.op("permute", [local], [empty(slots, tokens, 1)], "permutation = array<i64: 2, 1, 0>")
    outputs = p.op("multiply", [outputs, local], [empty(slots, tokens, hidden)])
    operands = [p.reshape(outputs, empty(slots, members, own, hidden)), metadata, mapping]
    attributes = f"{group}, num_experts_per_tok = {k} : i64, output_shard_dim = {shard_dim} : i64"
    combined = p.op("all_to_all_combine", operands, [empty(k, 1, own, hidden)], attributes)
    total = p.op("sum", [combined], [empty(1, 1, own, hidden)], "dim_arg = [0 : i32], keep_dim = true")
    if members < chips:
        across = f"reduce_type = #ttcore.reduce_type<sum>, cluster_axis = {1 - axis} : ui32"
        total = p.op("all_reduce", [total], [empty(1, 1, own, hidden)], across)
    p.expect(total, by_token(dense))
    blocks = F.one_hot(chosen, experts).view(tokens // 2, -1, experts).amax(1).to(BF16)
    p.expect(in_use, p.each_chip(lambda row, column: blocks[:, owners == row * columns + column]))
    p.finish(f"layer_{rows}x{columns}_axis{axis}")


def dispatch_metadata(dialect):
    p = Program(dialect, 2, 2)
    x, scores = randn(2, 2, 1, 1, 4, 8, dtype=BF16), randn(2, 2, 1, 1, 4, 2, dtype=BF16)
    chosen, owners = torch.rand(2, 2, 1, 1, 4, 8).topk(2).indices.int(), torch.randperm(8).int() // 2
    mapping = owners.expand(1, 1, 4, 8) if dialect == "ttir" else owners.expand(4, 8)

    def gathered(tensor):
        return p.each_chip(lambda row, column: tensor[:, column].reshape(1, 8, -1))

    is_sent = (owners[gathered(chosen).long()] == torch.arange(4).view(2, 2, 1, 1, 1)).any(-1, keepdim=True)
    expected = [gathered(x) * is_sent, gathered(chosen), gathered(scores)]
    operands = [*map(p.shared_out, (x, chosen, scores)), p.argument(mapping)]
    attributes = "cluster_axis = 0 : i64, num_devices = 2 : i64"
    if dialect == "ttnn":
        attributes += ", operandSegmentSizes = array<i32: 1, 1, 1, 1, 0, 0, 0, 0>"
    results = p.op("all_to_all_dispatch_metadata", operands, [tensor[0, 0] for tensor in expected], attributes)
    for result, tensor in zip(results, expected, strict=True):
        p.expect(result, tensor)
    p.finish("dispatch_metadata", exact=True)


layer("ttir", 1, 8, 1)
layer("ttir", 2, 4, 0, sequence_dim=1, shard_dim=2)  # Forms that the library takes only after a reshape.
layer("ttnn", 2, 4, 1)
dispatch_metadata("ttir")
dispatch_metadata("ttnn")
