"""Cases for the optimizer and for attention's gradient, from torch.optim and autograd."""

import torch
from harness import case, program, randn, type_of

BF16 = torch.bfloat16
RATE, BETAS, EPSILON, DECAY = 0.125, (0.875, 0.9375), 2**-20, 0.25


def adamw_attributes(step):
    values = {"lr": RATE, "epsilon": EPSILON, "weight_decay": DECAY}
    for n, beta in enumerate(BETAS, 1):
        values |= {f"beta{n}": beta, f"beta{n}_pow": beta**step}
    return ", ".join(f"{name} = {value:.9e} : f32" for name, value in values.items())


def adamw(dialect, amsgrad, steps=10):
    """An op for each step, since the powers of beta are attributes."""
    start, gradients = randn(3, 5), [randn(3, 5, dtype=BF16) for _ in range(steps)]
    parameter = start.clone().requires_grad_()
    optimizer = torch.optim.AdamW([parameter], RATE, BETAS, EPSILON, DECAY, amsgrad)
    moments = ["exp_avg", "exp_avg_sq"] + ["max_exp_avg_sq"] * amsgrad
    state, lines = [f"%arg{n}" for n in range(1 + len(moments))], []
    types = ", ".join([type_of(start)] * len(state))
    for step, gradient in enumerate(gradients):
        parameter.grad = gradient.float()
        optimizer.step()
        operands = ", ".join([state[0], f"%arg{len(state) + step}", *state[1:]])
        given = ", ".join(map(type_of, [start, gradient] + [start] * len(moments)))
        call = f'"{dialect}.adamw"({operands}) <{{{adamw_attributes(step + 1)}}}> : ({given})'
        if dialect == "ttir":
            state = [f"%s{step}_{n}" for n in range(len(state))]
        lines.append(f"{', '.join(state)} = {call} -> ({types})" if dialect == "ttir" else f"{call} -> ()")
    inputs = [start, *(torch.zeros_like(start) for _ in moments), *gradients]
    results = [parameter, *(optimizer.state[parameter][name] for name in moments)]
    name = f"{dialect}_{'amsgrad' if amsgrad else 'adamw'}_ten_steps"
    program(name, inputs, results, [*lines, f"return {', '.join(state)} : {types}"], tolerance=2e-5)


def late_adamw(name, steps):
    """So late in training that the powers of beta are 0, and one op serves for every step."""
    values = torch.randn(4, 3, 5, generator=torch.Generator().manual_seed(1))
    inputs = [values[0], values[1].to(BF16), values[2], values[3].square()]
    parameter = inputs[0].clone().requires_grad_()
    parameter.grad = inputs[1].float()
    optimizer = torch.optim.AdamW([parameter], RATE, BETAS, EPSILON, DECAY)
    state = {"step": torch.tensor(1e6), "exp_avg": inputs[2].clone(), "exp_avg_sq": inputs[3].clone()}
    optimizer.state[parameter] = state
    for _ in range(steps):
        optimizer.step()
    given, types = ", ".join(map(type_of, inputs)), ", ".join([type_of(parameter)] * 3)
    call = f'"ttnn.adamw"(%arg0, %arg1, %arg2, %arg3) <{{{adamw_attributes(1e6)}}}> : ({given}) -> ()'
    results = [parameter, state["exp_avg"], state["exp_avg_sq"]]
    if steps == 1:
        case(name, "ttir.adamw", inputs, results, adamw_attributes(1e6))
    else:
        program(f"ttnn_{name}", inputs, results, [call] * steps + [f"return %arg0, %arg2, %arg3 : {types}"])


def attention(name, mask_type, leading, key_leading, length, size, dtype, tolerance=None):
    query, gradient = (randn(*leading, length, size, dtype=dtype) for _ in range(2))
    key, value = (randn(*key_leading, length, size, dtype=dtype) for _ in range(2))
    masks = [randn(1, 1, length, length, dtype=dtype)] * (mask_type == "arbitrary")
    q, k, v = leaves = [tensor.float().clone().requires_grad_() for tensor in (query, key, value)]
    k, v = (tensor.repeat_interleave(leading[-1] // key_leading[-1], -3) for tensor in (k, v))
    scores = q @ k.mT / size**0.5 + sum(masks)
    if mask_type == "causal":
        scores = scores + torch.full((length, length), -torch.inf).triu(1)
    output = scores.softmax(-1) @ v
    gradients = [tensor.to(dtype) for tensor in torch.autograd.grad(output, leaves, gradient.float())]
    output, log_sums = output.to(dtype), scores.logsumexp(-1, keepdim=True).expand(*leading, length, 32)
    kind = f"mask_type = #ttcore.attention_mask_type<{mask_type}>"
    operands = [query, key, value, *masks]
    both = f"{kind}, return_intermediates = true"
    case(f"sdpa_fw_{name}", "ttir.sdpa_fw ttnn.sdpa_fw", operands, [output, log_sums], both)
    operands = [gradient, output, query, key, value, log_sums, *masks]
    case(f"sdpa_bw_{name}", "ttir.sdpa_bw ttnn.sdpa_bw", operands, gradients, kind, tolerance=tolerance)


for dialect in ("ttir", "ttnn"):
    adamw(dialect, False)
    adamw(dialect, True)
late_adamw("adamw_late_step", 1)
late_adamw("adamw_late_ten_steps", 10)
# The first query has a gradient of zero, which the device gets as a difference of rounded products.
attention("causal", "causal", (2, 4), (2, 2), 5, 3, torch.float32, tolerance=1e-2)
attention("masked", "arbitrary", (1, 2), (1, 1), 6, 4, torch.float32)
attention("tiles", "none", (2,), (1,), 32, 32, BF16)
