/* while and if. Each has two functions, which take the same inputs. */
#pragma once

#include "ops/op.h"

enum { LOOP_CONDITION, LOOP_BODY };
enum { THEN_BRANCH, ELSE_BRANCH };

static inline bool op_is_control(const struct op *op)
{
    return op_is(op, OP_WHILE) || op_is(op, OP_IF);
}

/* The operand that is the functions' first argument. */
static inline int control_first_input(const struct op *op)
{
    return op_is(op, OP_IF);
}

struct function *control_function(const struct module *module, const struct op *op, int index);
