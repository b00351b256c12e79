#include "ops/execution.h"

#include <math.h>

#include "kernels/copy.h"

const int64_t *execution_indices(const struct execution *execution, int operand)
{
    const struct op *op = execution->op;
    const struct tensor *given = &execution->operands[operand];
    const int64_t *indices = (const int64_t *)tensor_contiguous_as(execution->heap, *given, DTYPE_I64).data;
    int64_t limit = op->def->index_limit(op, operand);
    for (int64_t i = 0, count = tensor_count(given); i < count; i++) {
        bool is_nan = indices[i] == 0 && dtype_is_float(given->dtype) && isnan(tensor_number(given, i).real);
        if (indices[i] < 0 || indices[i] >= limit || is_nan) {
            op_fault(execution->diag, op, FAULT_INDEX_RANGE,
                     "element %" PRId64 " of %s is %.17g, outside [0, %" PRId64 ")", i,
                     op_operand_def(op, operand)->name, number_real(tensor_number(given, i)), limit);
            return NULL;
        }
    }
    return indices;
}
