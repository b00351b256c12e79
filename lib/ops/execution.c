#include "ops/execution.h"

#include <math.h>

#include "kernels/copy.h"

bool execution_index(const struct execution *execution, int operand, int64_t position, int64_t *index)
{
    const struct op *op = execution->op;
    struct number given = tensor_number(&execution->operands[operand], position);
    int64_t limit = op->def->index_limit(op, operand);
    *index = number_integer(given);
    return (*index >= 0 && *index < limit && !isnan(number_real(given))) ||
           op_fault(execution->diag, op, FAULT_INDEX_RANGE,
                    "element %" PRId64 " of %s is %.17g, outside [0, %" PRId64 ")", position,
                    op_operand_def(op, operand)->name, number_real(given), limit);
}

const int64_t *execution_indices(const struct execution *execution, int operand)
{
    const struct tensor *given = &execution->operands[operand];
    const int64_t *indices = (const int64_t *)tensor_contiguous_as(execution->heap, *given, DTYPE_I64).data;
    int64_t limit = execution->op->def->index_limit(execution->op, operand), index;
    for (int64_t i = 0, count = tensor_count(given); i < count; i++) {
        bool may_be_nan = indices[i] == 0 && dtype_is_float(given->dtype);
        if ((indices[i] < 0 || indices[i] >= limit || may_be_nan) && !execution_index(execution, operand, i, &index))
            return NULL;
    }
    return indices;
}

bool execution_holds_positions(const struct execution *execution, int result, int64_t count)
{
    enum dtype dtype = execution_dtype(execution, result);
    return dtype_is_float(dtype) || (uint64_t)larger(count - 1, 0) <= dtype_highest(dtype) ||
           op_fault(execution->diag, execution->op, FAULT_DTYPE, "has indices up to %" PRId64 ", which %s cannot hold",
                    count - 1, dtype_name(dtype));
}
