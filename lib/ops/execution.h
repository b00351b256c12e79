/* What an op's kernel is given: one verified op, on one chip. */
#pragma once

#include "ops/op.h"

/* An input in one of these that is declared as another is converted only as far as it is read. Moves and ROUNDS_LATE
 * operands may therefore come in any of them. */
#define LATE_FLOATS (ONLY(F16) | ONLY(BF16) | ONLY(F32))

struct execution {
    const struct op *op;
    const struct tensor *operands; /* by index; zeroed for a device, and where op_operand is NULL */

    /* A kernel may return a view of an operand, any dtype, and any shape of the right element count: the interpreter
     * reshapes, converts as by number_store, and packs block floats. It runs no kernel whose results are all empty. */
    struct tensor *results;

    /* Unless this is NULL, a kernel may instead leave a formula here, of its one result's own shape and dtype. The
     * elementwise op that reads the result then takes the formula into its own. */
    struct formula *deferred;

    struct heap *heap;
    struct diag *diag;
    const struct target *target;
    bool as_device;    /* compute as the device does, and not as the reference */
    bool is_unrounded; /* the ROUNDS_LATE operand is still the bf16 that the host is to pack into its dtype */

    int chip;
    const struct execution *peers; /* of an TRAIT_COLLECTIVE, by chip; those before `chip` have their results */
};

/* The dtype to compute a result in: the declared one, or f32 if it is to be packed into a block float. */
static inline enum dtype execution_dtype(const struct execution *execution, int result)
{
    enum dtype dtype = execution->op->results[result].type->dtype;
    return dtype_in(dtype, BLOCK_FLOATS) ? DTYPE_F32 : dtype;
}

static inline struct shape execution_shape(const struct execution *execution, int result)
{
    return execution->op->results[result].type->shape;
}

/* An unwritten row-major tensor for a result. */
static inline struct tensor execution_create(const struct execution *execution, int result)
{
    return tensor_create(execution->heap, execution_dtype(execution, result), execution_shape(execution, result));
}

/* NULL where the operand is left out. */
static inline const struct tensor *execution_operand(const struct execution *execution, const char *name)
{
    int index = op_operand_index(execution->op, name);
    return op_operand(execution->op, index) ? &execution->operands[index] : NULL;
}

/* An INDICES operand as row-major int64_t. NULL, after an index-range fault, if one is outside the row's limit. */
const int64_t *execution_indices(const struct execution *execution, int operand);

/* One element of it, by its position in row-major order. */
bool execution_index(const struct execution *execution, int operand, int64_t position, int64_t *index);

/* Whether a result's dtype can tell this many positions apart; if not, a fault. Floats are left to round. */
bool execution_holds_positions(const struct execution *execution, int result, int64_t count);
