/* For a workaround that keeps the op itself. */
#pragma once

#include "ops/compose.h"

/* The same TTNN op with one operand and its attributes replaced. Its results have the types of the op's. */
static inline struct op *build_again(const struct builder *builder, const struct op *op, int index,
                                     struct value *operand, struct dict attrs)
{
    struct value *operands[MAX_OPERANDS];
    for (int i = 0; i < op->operand_count; i++)
        operands[i] = i == index ? operand : op_operand(op, i);
    struct builder ttnn = builder_ttnn(builder);
    struct op *again =
        build_op(&ttnn, op->def->code, (struct values){ op->operand_count, operands }, attrs, op->result_count);
    for (int i = 0; i < op->result_count; i++)
        again->results[i].type = op->results[i].type;
    return again;
}
