"""Cases for sort, topk and sampling."""

import torch
from harness import case, randint, randn

BOTH = "ttir.{0} ttnn.{0}".format


def ranked(values, indices):
    return [values, indices.int()]


x = randn(3, 37, 2)
case("sort", BOTH("sort"), [x], ranked(*x.sort(dim=1)), "dim = -2 : si32", exact=True)
special = torch.tensor([[0.0, float("nan"), -0.0, float("-inf"), 2.0, float("inf"), -1.5, 2.0]], dtype=torch.bfloat16)
descending = "descending = true, stable = true"
case(
    "sort_special", BOTH("sort"), [special], ranked(*special.sort(descending=True, stable=True)), descending, exact=True
)
tied = randint(-3, 3, 2, 50) + 2**30 * randint(-1, 2, 2, 50)
case("sort_integers", BOTH("sort"), [tied], ranked(*tied.sort(stable=True)), "stable = true")

long = randn(2, 700)
case("topk", BOTH("topk"), [long], ranked(*long.topk(5)), "k = 5 : i32, sorted = true", exact=True)
rising = torch.arange(300.0)
case("topk_rising", BOTH("topk"), [rising], ranked(*rising.topk(3)), "k = 3 : i32, sorted = true", exact=True)
smallest = "k = 2 : i32, dim = 0 : i32, largest = false, sorted = true"
case("topk_smallest", BOTH("topk"), [x], ranked(*x.topk(2, 0, largest=False)), smallest, exact=True)

# Each user is left one candidate, the best: by k, by p, by a temperature near 0, and by a lead that is too great.
logits = torch.stack([torch.randperm(32) / 8 for _ in range(4)]).bfloat16()
logits[3, 9] = 200
tokens = randint(0, 50000, 4, 32)
k = torch.tensor([1, 32, 32, 0]).to(torch.uint32)
p = torch.tensor([1, 0.01, 1, 0]).bfloat16()
scale = torch.tensor([1, 1, 1000, 1]).bfloat16()
best = tokens.gather(1, logits.argmax(1, keepdim=True))[:, 0]
case("sampling", BOTH("sampling"), [logits, tokens, k, p, scale], best, "seed = 5 : ui32")
widened = [logits[None, None], tokens[None, None], k, p, scale]
case("sampling_rank_4", "ttnn.sampling", widened, best[None, None, None])
case(
    "sampling_padded",
    "ttir.sampling",
    [logits[:, :20], tokens[:, :20], k, p, scale],
    tokens.gather(1, logits[:, :20].argmax(1, keepdim=True))[:, 0],
    "seed = 5 : ui32",
)

# The device sorts none of these by itself.
special = torch.tensor([float("nan"), float("inf"), -float("inf"), 0.0, 1.5, -1.5, 1e-30, -3e38])[
    randint(0, 8, 3, 40).long()
]
for name, values in (("f32", special), ("bf16", special.bfloat16())):
    order = ranked(*values.sort(stable=True, descending=True))
    case(f"sort_stable_{name}", "ttir.sort", [values], order, "stable = true, descending = true", exact=True)
wide = randint(-(2**31), 2**31 - 1, 300, 2)
case("topk_integers", "ttir.topk", [wide], ranked(*wide.topk(4, 0)), "k = 4 : i32, dim = 0 : i32, sorted = true")
