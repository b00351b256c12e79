/* Calls, returns, loops and branches, which the interpreter runs itself. A call's first attribute names the callee. */
#include "families/common/control.h"

static bool types_agree(const struct type *a, const struct type *b)
{
    return a->kind == TYPE_TENSOR && b->kind == TYPE_TENSOR && a->dtype == b->dtype &&
           shape_equal(&a->shape, &b->shape);
}

static bool is_truth(const struct type *type)
{
    return type->kind == TYPE_TENSOR && type->dtype == DTYPE_BOOL && !type->shape.rank;
}

struct function *control_function(const struct module *module, const struct op *op, int index)
{
    return module_find_function(module, op_attr(op, op->def->attrs[index].name)->text);
}

static bool check_part(const struct module *module, const struct op *op, int index, struct diag *diag)
{
    const char *role = op->def->attrs[index].name;
    const struct function *function = control_function(module, op, index);
    if (!function || !function->first)
        return op_error(diag, op, "needs a function with a body as its %s", role);
    int first = control_first_input(op);
    bool fits = function->argument_count == op->operand_count - first;
    for (int i = 0; fits && i < function->argument_count; i++)
        fits = types_agree(function->arguments[i].type, op_operand_type(op, first + i));
    if (!fits)
        return op_error(diag, op, "has a %s that does not take its inputs", role);
    if (op_is(op, OP_WHILE) && index == LOOP_CONDITION)
        return (function->result_count == 1 && is_truth(*function->result_types)) ||
               op_error(diag, op, "has a condition that does not give a single i1");
    fits = function->result_count == op->result_count;
    for (int i = 0; fits && i < op->result_count; i++)
        fits = types_agree(function->result_types[i], op->results[i].type);
    return fits || op_error(diag, op, "has a %s that does not give its results' types", role);
}

static bool check_control(const struct module *module, const struct op *op, struct diag *diag)
{
    if (op_is(op, OP_IF) && !is_truth(op_operand_type(op, 0)))
        return op_error(diag, op, "needs a single i1 to choose by, but has %s",
                        type_phrase(op_operand_type(op, 0)).text);
    for (int i = 0; op_is(op, OP_WHILE) && i < op->result_count; i++)
        if (i >= op->operand_count || !types_agree(op_operand_type(op, i), op->results[i].type))
            return op_error(diag, op, "needs an input of the same type for its result %d", i);
    return check_part(module, op, 0, diag) && check_part(module, op, 1, diag);
}

const struct op_def structure_ops[] = {
    { .code = OP_RETURN,
      .dialects = FUNC,
      .summary = "Ends a function and gives its results.",
      .operands = { { "values", VARIADIC | OPTIONAL } },
      .results = NO_RESULTS,
      .traits = TRAIT_EFFECTS },
    { .code = OP_CALL,
      .dialects = FUNC,
      .summary = "Calls a function.",
      .operands = { { "inputs", VARIADIC | OPTIONAL } },
      .attrs = { { "callee", FORM_SYMBOL } },
      .results = ANY_RESULTS,
      .traits = TRAIT_EFFECTS | TRAIT_CALLS },
    { .code = OP_LOAD_CACHED,
      .dialects = TTCORE,
      .summary = "Calls a function once, and keeps its results.",
      .operands = { { "inputs", VARIADIC | OPTIONAL } },
      .attrs = { { "callee", FORM_SYMBOL } },
      .results = ANY_RESULTS,
      .traits = TRAIT_CALLS },
    { .code = OP_COMPOSITE,
      .dialects = TTCORE,
      .summary = "Calls its decomposition, whatever its name.",
      .operands = { { "inputs", VARIADIC | OPTIONAL } },
      .attrs = { { "decomposition", FORM_SYMBOL },
                 { "composite_name", FORM_STRING, OPTIONAL },
                 { "composite_attributes", FORM_ANY, OPTIONAL } },
      .results = ANY_RESULTS,
      .traits = TRAIT_EFFECTS | TRAIT_CALLS },
    { .code = OP_WHILE,
      .dialects = TTCORE,
      .summary = "StableHLO's loop, which upstream lacks: while condition holds of the inputs, body gives the first of "
                 "them anew.",
      .operands = { { "inputs", VARIADIC | OPTIONAL } },
      .attrs = { { "condition", FORM_SYMBOL }, { "body", FORM_SYMBOL } },
      .results = ANY_RESULTS,
      .traits = TRAIT_EFFECTS,
      .check_callees = check_control },
    { .code = OP_IF,
      .dialects = TTCORE,
      .summary = "StableHLO's branch, which upstream lacks: calls one of two functions with the inputs.",
      .operands = { { "predicate" }, { "inputs", VARIADIC | OPTIONAL } },
      .attrs = { { "then_branch", FORM_SYMBOL }, { "else_branch", FORM_SYMBOL } },
      .results = ANY_RESULTS,
      .traits = TRAIT_EFFECTS,
      .check_callees = check_control },
    { 0 },
};
