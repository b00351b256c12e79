"""Cases for the ops that split and join attention heads."""

import torch
import torch.nn.functional as F
from harness import case, randn

BOTH = "ttir.{0} ttnn.{0}".format
BF16 = torch.bfloat16
x = randn(2, 3, 5, 4, dtype=BF16)
hidden = x.transpose(1, 2).flatten(2)
case("concatenate_heads", BOTH("concatenate_heads"), [x], hidden, exact=True)
case("nlp_concat_heads", "ttnn.nlp_concat_heads", [x], hidden[:, None], exact=True)
joined = x[:, :, :4].flatten(2)[:, None]
for name, result in {
    "nlp_concat_heads_decode": joined,
    "nlp_concat_heads_padded": F.pad(joined, [0, 0, 0, 29]),
}.items():
    case(name, "ttnn.nlp_concat_heads_decode", [x], result, "num_heads = 4 : ui32", exact=True)

SPLIT = BOTH("split_query_key_value_and_split_heads")
query, key, value = (randn(2, heads, 5, 3, dtype=BF16) for heads in (4, 2, 2))
flat = [part.transpose(1, 2).flatten(2) for part in (query, key, value)]
grouped = "num_heads = 4 : ui32, num_kv_heads = 2 : ui32"
case(
    "split_heads", SPLIT, [torch.cat(flat, -1)], [query, key.mT, value], grouped + ", transpose_key = true", exact=True
)
apart = [flat[1], torch.cat(flat[1:], -1)[:, :4]]
plain = "num_heads = 2 : ui32, transpose_key = false"
case("split_heads_apart", SPLIT, apart, [key, key[:, :, :4], value[:, :, :4]], plain, exact=True)

fused = torch.cat(flat, -1)[None, :1]
parts = [part[:1].transpose(1, 2) for part in (query, key, value)]
case("nlp_create_qkv_heads_decode", "ttnn.nlp_create_qkv_heads_decode", [fused], parts, grouped, exact=True)
offset = torch.tensor([2], dtype=torch.int32)
some = [part[:, 2:4] for part in parts]
sliced = grouped + ", slice_size = 2 : ui32"
case("nlp_create_qkv_heads_sliced", "ttnn.nlp_create_qkv_heads_decode", [fused, offset], some, sliced, exact=True)
