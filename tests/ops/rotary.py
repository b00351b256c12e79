"""Cases for rotary position embeddings."""

import torch
import torch.nn.functional as F
from harness import case, randn

BF16 = torch.bfloat16
x = randn(2, 2, 3, 64, dtype=BF16)
cos, sin = randn(1, 1, 5, 64, dtype=BF16), randn(1, 1, 5, 64, dtype=BF16)


def blend(turned, positions):
    return (x.float() * cos[:, :, positions] + turned.float() * sin[:, :, positions]).to(BF16)


halves = torch.cat([-x[..., 32:], x[..., :32]], -1)
rotated = blend(halves, slice(3))
case("rotary_embedding", "ttir.rotary_embedding ttnn.rotary_embedding", [x, cos, sin], rotated, exact=True)
case("rotary_embedding_padded", "ttnn.rotary_embedding", [x, cos, sin], F.pad(rotated, [0, 0, 0, 29]), exact=True)
one_token = blend(halves, slice(4, 5))
case("rotary_embedding_token", "ttnn.rotary_embedding", [x, cos, sin], one_token, "token_index = 4 : ui32", exact=True)

swap = torch.block_diag(*[torch.tensor([[0.0, 1.0], [-1.0, 0.0]])] * 16).to(BF16)[None, None]
pairs = torch.stack([-x[..., 1::2], x[..., ::2]], -1).flatten(-2)
case("rotary_embedding_llama", "ttnn.rotary_embedding_llama", [x, cos, sin, swap], blend(pairs, slice(3)), exact=True)
operands = [x, cos[:, :, :1], sin[:, :, :1], swap]
decoded = blend(pairs, slice(1))
case("rotary_llama_decode", "ttnn.rotary_embedding_llama", operands, decoded, "is_decode_mode = true")
