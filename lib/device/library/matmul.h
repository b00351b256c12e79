/* ttnn::matmul, ttnn::linear and ttnn::sparse_matmul. */
#pragma once

#include "device/configs.h"
#include "device/plan.h"

/* From this month one matrix a may meet a batch b of its rank. */
enum { MATMUL_REUSES_A_SINCE = 202604 };

struct matmul_call {
    struct device_tensor a, b;
    const struct device_tensor *bias; /* or NULL */
    bool transpose_a, transpose_b;
    struct placement memory; /* of the result. Its layout is not read, and a sharded one need not have its shards. */
    enum dtype dtype;
    const struct matmul_config *config; /* NULL leaves it to the library */
    struct compute_config compute;
    bool has_activation; /* the call's own, not the program config's */
    enum job activation;
};

struct device_tensor library_matmul(struct plan *plan, const struct matmul_call *call);

/* Whether the kernel itself adds the bias; if not, an op of its own follows. */
bool matmul_fuses_bias(const struct matmul_call *call, int date);

/* Beyond this, further phases multiply only bits that the operands do not have. */
enum fidelity matmul_useful_fidelity(enum dtype a, enum dtype b);

/* ttnn::sparse_matmul. The call has a config; the result has this shape and the dtype of a. */
struct device_tensor library_sparse_matmul(struct plan *plan, const struct matmul_call *call, struct shape shape);
