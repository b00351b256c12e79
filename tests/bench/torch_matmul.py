"""Prints PyTorch's GFLOP/s for one product, as time_matmul does ours: THREADS bf16|f32 M K N kn|nk."""

import sys
import time

import torch

threads, dtype, m, k, n, order = (int(word) if word.isdigit() else word for word in sys.argv[1:])
dtype = {"bf16": torch.bfloat16, "f32": torch.float32}[dtype]
if dtype == torch.bfloat16 and not torch.ops.mkldnn._is_mkldnn_bf16_supported():
    sys.exit()  # Its fallback takes a minute for one large product.
torch.set_num_threads(threads)
left = (torch.rand(m, k) - 0.5).to(dtype)
right = (torch.rand(k, n) - 0.5).to(dtype) if order == "kn" else (torch.rand(n, k) - 0.5).to(dtype).T
result = torch.empty(m, n, dtype=dtype)

times = []
while len(times) < 3 or sum(times) < 1:
    start = time.perf_counter()
    torch.matmul(left, right, out=result)
    times.append(time.perf_counter() - start)
print(f"{2 * m * k * n / min(times) * 1e-9:.1f}")
