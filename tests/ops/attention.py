"""Cases for the attention ops. Their inputs are bf16, which is all that the device takes."""

import torch
import torch.nn.functional as F
from harness import DESTINATION, case, randn


def both(name):
    return f"ttir.{name} ttnn.{name}"


def values(*shape):
    return randn(*shape, dtype=torch.bfloat16)


def segments(*present):
    return f"operandSegmentSizes = array<i32: {', '.join(map(str, present))}>"


def attend(query, key, value, mask=None, scale=None, sink=None):
    """A sink is one more key, with a zero value and its logit in the mask."""
    query, key, value = query.float(), key.float(), value.float()
    mask = mask if mask is None or mask.dtype == torch.bool else mask.float()
    if sink is not None:
        mask = torch.cat([mask.expand(*query.shape[:3], -1), sink.float().expand(*query.shape[:3], 1)], -1)
        key, value = F.pad(key, (0, 0, 0, 1)), F.pad(value, (0, 0, 0, 1))
    return F.scaled_dot_product_attention(query, key, value, mask, scale=scale, enable_gqa=True).bfloat16()


def decode(query, *rest, **options):
    return attend(query.permute(1, 2, 0, 3), *rest, **options).permute(2, 0, 1, 3)


def joined(cache, table):
    return cache[table.long()].transpose(1, 2).flatten(2, 3)


SDPA = "scaled_dot_product_attention"
query, key, value = values(2, 4, 5, 8), values(2, 2, 5, 8), values(2, 2, 5, 8)
operands, mask, sink = [query, key, value], values(2, 1, 5, 5), values(1, 4, 1, 1)
age = torch.arange(5)[:, None] - torch.arange(5)
PLAIN = segments(1, 1, 1, 0, 0)
case("sdpa_causal", both(SDPA), operands, attend(*operands, age >= 0), PLAIN)
case(
    "sdpa_window",
    both(SDPA),
    operands,
    attend(*operands, (age >= 0) & (age < 2)),
    f"{PLAIN}, sliding_window_size = 2 : ui32",
)
case(
    "sdpa_centered_window",
    both(SDPA),
    operands,
    attend(*operands, age.abs() <= 1),
    f"{PLAIN}, is_causal = false, sliding_window_size = 2 : ui32",
)
SCALED = "is_causal = false, scale = 0.25 : f32"
for dialect, factor in (("ttir", 1), ("ttnn", 0.25)):
    case(
        "sdpa_sink",
        f"{dialect}.{SDPA}",
        [*operands, mask, sink],
        attend(*operands, mask, 0.25, sink * factor),
        f"{segments(1, 1, 1, 1, 1)}, {SCALED}",
    )
mask[0, 0, 1] = -torch.inf
case(
    "sdpa_query_sees_nothing",
    both(SDPA),
    [*operands, mask],
    attend(*operands, mask, 0.25),
    f"{segments(1, 1, 1, 1, 0)}, {SCALED}",
)
case(
    "mla_prefill",
    "ttnn.flash_mla_prefill",
    [query, key],
    attend(query, key, key[..., :6], age >= 0),
    f"{segments(1, 1, 0, 0)}, head_dim_v = 6 : ui32",
)

gates = values(1, 4, 5, 1)
scores = (F.relu(query[:1].float() @ key[:1, :1].float().mT) * gates).sum(1, keepdim=True)
case(
    "indexer",
    "ttnn.indexer_score_dsa",
    [query[:1], key[:1, :1], gates],
    scores.masked_fill(age < -1, -torch.inf).bfloat16(),
    "chunk_start_idx = 1 : ui32",
)

query, positions = values(1, 2, 4, 8), torch.tensor([3, 1], dtype=torch.int32)
age = positions.reshape(2, 1, 1, 1) - torch.arange(5)
case(
    "decode",
    both(f"{SDPA}_decode"),
    [query, key, value, positions],
    decode(query, key, value, age >= 0),
    segments(1, 1, 1, 0, 1, 0),
)
mask, sink = values(2, 1, 4, 5), values(4, 32)
case(
    "decode_sink",
    both(f"{SDPA}_decode"),
    [query, key, value, mask, positions, sink],
    decode(query, key, value, mask.transpose(1, 2) * 0.25, scale=0.25, sink=sink[:, :1, None] * 0.25),
    f"{segments(1, 1, 1, 1, 1, 1)}, {SCALED}",
)

key, value, table = values(3, 1, 32, 8), values(3, 1, 32, 8), torch.tensor([[2, 0], [1, 2]], dtype=torch.int32)
keys, positions = joined(key, table), torch.tensor([40, 7], dtype=torch.int32)
age = positions.reshape(2, 1, 1, 1) - torch.arange(64)
expected = decode(query, keys, joined(value, table), (age >= 0) & (age < 20))
WINDOW = "sliding_window_size = 20 : ui32"
case(
    "paged_decode",
    f"ttnn.paged_{SDPA}_decode",
    [query, key, value, table, positions],
    expected,
    f"{segments(1, 1, 1, 1, 0, 1, 0)}, {WINDOW}",
)
case(
    "paged_decode",
    f"ttir.paged_{SDPA}_decode",
    [query, key, value, table, DESTINATION, positions],
    expected,
    f"{segments(1, 1, 1, 1, 1, 0, 1, 0)}, {WINDOW}",
)
case(
    "paged_mla",
    both("paged_flash_multi_latent_attention_decode"),
    [query, key, table, positions],
    decode(query, keys, keys[..., :6], age >= 0),
    f"{segments(1, 1, 0, 1, 0, 1, 0)}, head_dim_v = 6 : ui32",
)

expected[:, 1] = 0
idle = [
    query,
    key,
    value,
    torch.tensor([[2, 0], [-1, -1]], dtype=torch.int32),
    torch.tensor([40, -1], dtype=torch.int32),
]
case(
    "paged_decode_idle_user", f"ttnn.paged_{SDPA}_decode", idle, expected, f"{segments(1, 1, 1, 1, 0, 1, 0)}, {WINDOW}"
)

query = values(2, 2, 3, 8)
operands = [query, key, value, table, torch.tensor([31], dtype=torch.int32)]
expected = attend(query, keys, joined(value, table), torch.arange(31, 34)[:, None] >= torch.arange(64))
case("chunked", f"ttnn.chunked_{SDPA}", operands, expected)
case("chunked", f"ttir.chunked_{SDPA}", [*operands, DESTINATION], expected)

# Heads and keys of whole tiles, for which the compiler keeps the device's op and mends what it refuses.
query, key, value, mask = values(1, 2, 2, 32), values(2, 1, 32, 32), values(2, 1, 32, 32), values(1, 2, 1, 32)
sink = values(1, 2, 1, 1)
case(
    "decode_mask_users_second",
    both(f"{SDPA}_decode"),
    [query, key, value, mask, sink],
    decode(query, key, value, mask.transpose(0, 1) * 0.25, scale=0.25, sink=sink * 0.25),
    f"{segments(1, 1, 1, 1, 0, 1)}, {SCALED}",
)
