"""Cases for the writes into attention's caches."""

import torch
from harness import case, randn

BOTH = "ttir.{0} ttnn.{0}".format
BF16 = torch.bfloat16


def integers(*items):
    return torch.tensor(items, dtype=torch.int32)


def writes(name, ops, operands, expected, attributes=""):
    case(name, ops, operands, expected, attributes, in_place=True, exact=True)


cache = randn(3, 2, 8, 4, dtype=BF16)
token = randn(1, 2, 5, 4, dtype=BF16)
updated = cache.clone()
updated[:, :, 6] = token[0, :, :3].transpose(0, 1)
position = integers(6)
first = "batch_offset = 0 : i32"
writes("update_cache", BOTH("update_cache"), [cache, token[:, :, :3], position.to(torch.uint32)], updated, first)
writes("update_cache_2025_01", "ttnn.update_cache", [cache[:1], token[:, :, :1], position], updated[:1], first)
operands = [cache[:1], token[:, :, :1], position]
case("update_cache_with_result", "ttir.update_cache", operands, updated[:1], first, exact=True)
updated[:, :, 6] = token[0, :, 2:].transpose(0, 1)
operands = [cache, token, position.to(torch.uint32)]
writes("update_cache_offset", BOTH("update_cache"), operands, updated, "batch_offset = 2 : i32")

filled = cache.clone()
filled[1, :, :5] = token[0]
writes("fill_cache", BOTH("fill_cache"), [cache, token], filled, "batch_offset = 1 : i32")
writes("fill_cache_2025_01", "ttnn.fill_cache", [cache[1:], token], filled[1:], first)

pages = randn(5, 2, 32, 2, dtype=BF16)
table = integers([3, 0], [-1, -1], [4, -1])
tokens = randn(1, 3, 4, 2, dtype=BF16)
updated = pages.clone()
updated[0, :, 1], updated[4, :, 31] = tokens[0, 0, :2], tokens[0, 2, :2]
writes("paged_update_cache", BOTH("paged_update_cache"), [pages, tokens, integers(33, -1, 31), table], updated)
updated = pages.clone()
for user, at in enumerate([7, 0, 20]):
    updated[user, :, at] = tokens[0, user, :2]
writes("paged_update_cache_unpaged", BOTH("paged_update_cache"), [pages, tokens, integers(7, 0, 20)], updated)
shared = pages[:1].clone()
shared[0, :, [7, 0, 20]] = tokens[0, :, :2].transpose(0, 1)
operands = [pages[:1], tokens, integers(7, 0, 20)]
writes("paged_update_cache_shared", BOTH("paged_update_cache"), operands, shared, "share_cache = true")

prompts = randn(2, 2, 40, 2, dtype=BF16)
filled = pages.clone()
filled[3], filled[0, :, :8] = prompts[0, :, :32], prompts[0, :, 32:]
writes("paged_fill_cache", BOTH("paged_fill_cache"), [pages, prompts[:1], table], filled)
filled[1], filled[4, :, :8] = prompts[1, :, :32], prompts[1, :, 32:]
operands = [pages, prompts, integers([1, 4], [2, 2], [3, 0]), integers(2, 0)]
writes("paged_fill_cache_batch", BOTH("paged_fill_cache"), operands, filled)

cache, prompt = randn(1, 1, 40, 2, dtype=BF16), randn(1, 1, 5, 2, dtype=BF16)
filled = cache.clone()
filled[:, :, :5], filled[:, :, 5:32] = prompt, 0
writes("fill_cache_clears_tile", BOTH("fill_cache"), [cache, prompt], filled, first)
operands = [cache.to(torch.int32), prompt.to(torch.int32)]
writes("fill_cache_clears_tile_i32", "ttir.fill_cache", operands, filled.to(torch.int32), first)

cache, tokens = randn(70, 2, 32, 1, dtype=BF16), randn(1, 70, 1, 1, dtype=BF16)
positions, updated = torch.arange(70, dtype=torch.int32) % 32, cache.clone()
for user, at in enumerate(positions.tolist()):
    updated[user, 0, at], updated[user, 1, at] = tokens[0, user, 0], 0
writes("paged_update_cache_many_users_few_heads", BOTH("paged_update_cache"), [cache, tokens, positions], updated)
