"""Cases for matmul, linear, dot_general and sparse_matmul."""

import torch
import torch.nn.functional as F
from harness import DESTINATION, case, randint, randn

MATMUL, LINEAR = "ttir.matmul ttnn.matmul", "ttir.linear ttnn.linear"

for name, left, right in [
    ("matrices", (7, 33), (33, 18)),
    ("vectors", (9,), (9,)),
    ("vector_by_batch", (5,), (2, 5, 3)),
    ("batch_by_vector", (2, 3, 5), (5,)),
    ("one_right", (2, 3, 4, 5), (5, 6)),
    ("broadcast_batches", (2, 1, 3, 5), (3, 5, 2)),
    ("no_depth", (3, 0), (0, 2)),
]:
    a, b = randn(*left), randn(*right)
    case(f"matmul_{name}", MATMUL, [a, b], torch.atleast_1d(a @ b))

a, b = randn(2, 9, 4, dtype=torch.bfloat16), randn(2, 5, 9, dtype=torch.bfloat16)
case(
    "matmul_transposed",
    MATMUL,
    [a, b],
    (a.mT.float() @ b.mT.float()).bfloat16(),
    "transpose_a = true, transpose_b = true",
)
a, b = randn(3, 4, dtype=torch.float64), randn(4, 2, dtype=torch.float64)
case("matmul_f64", "ttir.matmul", [a, b], a @ b)
a, b = randint(-9, 9, 3, 4), randint(-9, 9, 4, 2)
case("matmul_integers", "ttir.matmul", [a, b], a @ b)

a, b, bias = randn(5, 8), randn(8, 6), randn(6)
case("matmul_2025_01", "ttnn.matmul", [a, b, DESTINATION], a @ b)
case("linear_2025_01", "ttnn.linear", [a, b, bias, DESTINATION], a @ b + bias)
case("linear", LINEAR, [a, b, bias], a @ b + bias)
case("linear_without_bias", LINEAR, [a, b.T], a @ b, "transpose_b = true")
for activation in ("relu", "gelu", "sigmoid"):
    case(
        f"linear_{activation}",
        "ttnn.linear",
        [a, b, bias],
        getattr(F, activation)(a @ b + bias),
        f'activation = "{activation}"',
    )
CONFIG = "matmul_program_config = #ttnn.matmul_multi_core_reuse_multi_cast_program_config<in0_block_w = 1, {}>"
case(
    "matmul_configured_silu",
    "ttnn.matmul",
    [a, b],
    F.silu(a @ b),
    CONFIG.format("fused_activation = #ttnn.unary_with_param<op_type = silu, params = [1.0 : f32]>"),
)

for name, left, right, wide in [
    ("enlarging_bias", (1, 8), (8, 6), (2, 3, 6)),
    ("bias_of_rows", (5, 8), (8, 6), (5, 1)),
    ("vectors", (8,), (8,), (3,)),
    ("vector_by_batch", (8,), (2, 8, 6), (2, 6)),
    ("matrix_by_vector", (5, 8), (8,), (2, 5)),
]:
    a, b, bias = randn(*left), randn(*right), randn(*wide)
    case(f"linear_{name}", LINEAR, [a, b, bias], a @ b + bias)


def dot_general(name, equation, left, right, batch, contracted):
    def array(key, axes):
        return f"{key} = array<i64{': ' if axes else ''}{', '.join(map(str, axes))}>"

    attributes = [
        array(f"{kind}_dims_{side}", axes)
        for kind, pair in (("batch", batch), ("contract", contracted))
        for side, axes in zip(("lhs", "rhs"), pair, strict=True)
    ]
    a, b = randn(*left), randn(*right)
    case(f"dot_general_{name}", "ttir.dot_general", [a, b], torch.einsum(equation, a, b), ", ".join(attributes))


dot_general("scrambled", "kbmj,jnkob->bmno", (3, 2, 4, 5), (5, 2, 3, 3, 2), ([1], [4]), ([3, 0], [0, 2]))
dot_general("outer", "m,no->mno", (3,), (2, 4), ([], []), ([], []))
dot_general("scalar", "k,k->", (7,), (7,), ([], []), ([0], [0]))

weights = randn(1, 3, 5, 4)
a, active = randn(2, 2, 3, 5), randint(0, 2, 2, 2, 1, 3, dtype=torch.float32)
SPARSE = "ttir.sparse_matmul ttnn.sparse_matmul"
case("sparse_right", SPARSE, [a, weights, active], a[:, :, None, None] @ weights * active[..., None, None])
a, active = randn(2, 3, 2, 5), torch.tensor([[[[1.0, 0, 1], [0, 1, 0]]]])
case(
    "sparse_left",
    SPARSE,
    [a, weights, active],
    a @ weights * active.reshape(2, 3, 1, 1),
    "is_input_a_sparse = true, is_input_b_sparse = false",
)
