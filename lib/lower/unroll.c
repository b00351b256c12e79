/* A loop is unrolled by running it on what is known: single numbers are followed from the constants through each op
 * that is copied, and that must settle the condition every time. */
#include "lower/unroll.h"

#include "families/common/control.h"
#include "ir/clone.h"
#include "lower/optimize/match.h"

struct unroller {
    struct lowering *lowering;
    struct builder builder;
    struct map known; /* numbers, by value */
    struct map parts; /* the functions that loops and branches name */
    int64_t size;
};

/* The functions that are being copied, from the innermost outwards. */
struct expansion {
    const struct function *function;
    const struct expansion *outer;
    int depth;
};

static const struct number *known(const struct unroller *unroller, const struct value *value)
{
    return map_get(&unroller->known, &value, sizeof(void *));
}

static void follow(struct unroller *unroller, const struct op *op)
{
    const struct value *result = op->results;
    if (!op->def || op->result_count != 1 || result->type->kind != TYPE_TENSOR || count_of(result) != 1 ||
        op->operand_count > MAX_OPERANDS || dtype_in(dtype_of(result), BLOCK_FLOATS))
        return;
    struct number operands[MAX_OPERANDS] = { 0 }, number;
    for (int i = 0; i < op->operand_count; i++) {
        if (!known(unroller, op_operand(op, i)))
            return;
        operands[i] = *known(unroller, op_operand(op, i));
    }
    if (op_is(op, OP_RESHAPE) || op_is(op, OP_BROADCAST))
        number = number_as(dtype_of(result), operands[0]);
    else if (!value_is_splat(result, &number) && !evaluate_elementwise(unroller->lowering, op, operands, &number))
        return;
    *map_slot(&unroller->known, &result, sizeof(void *)) =
        arena_copy(unroller->lowering->scratch, &number, sizeof number);
}

static const char *name_within(const struct unroller *unroller, const char *prefix, const char *name)
{
    return prefix && name ? arena_printf(unroller->lowering->module->arena, "%s/%s", prefix, name) : NULL;
}

static struct value **new_values(const struct unroller *unroller, int count)
{
    return ARENA_NEW(unroller->lowering->scratch, struct value *, count);
}

static struct value **operands_in(const struct unroller *unroller, const struct op *op, struct value *const *copies)
{
    struct value **operands = new_values(unroller, op->operand_count);
    for (int i = 0; i < op->operand_count; i++)
        operands[i] = copies ? copies[op_operand(op, i)->number] : op_operand(op, i);
    return operands;
}

static struct value **expand(struct unroller *unroller, const struct op *op, struct value **operands, const char *name,
                             const struct expansion *outer);

static bool check_room(struct unroller *unroller, const struct op *op, const struct expansion *expansion)
{
    struct diag *diag = unroller->lowering->diag;
    for (const struct expansion *outer = expansion->outer; outer; outer = outer->outer)
        if (outer->function == expansion->function)
            return op_error(diag, op, "runs @%s within itself", expansion->function->name);
    if (expansion->depth > LIMIT_CALL_DEPTH)
        return op_fault(diag, op, FAULT_UNSUPPORTED, "nests loops and branches more than %d deep", LIMIT_CALL_DEPTH);
    unroller->size += expansion->function->argument_count;
    EACH_OP (inner, expansion->function)
        unroller->size += 1 + inner->operand_count + inner->result_count;
    return unroller->size <= LIMIT_UNROLLED ||
           op_fault(diag, op, FAULT_UNSUPPORTED, "unrolls to more than %d ops and values, or never ends",
                    LIMIT_UNROLLED);
}

/* Copies one of the op's functions, and gives what it returns; NULL after an error. */
static struct value **copy_part(struct unroller *unroller, const struct op *op, int index, struct value *const *inputs,
                                const char *prefix, const struct expansion *outer)
{
    struct module *module = unroller->lowering->module;
    struct function *function = control_function(module, op, index);
    struct expansion expansion = { function, outer, outer->depth + 1 };
    if (!check_room(unroller, op, &expansion))
        return NULL;
    struct value **copies = new_values(unroller, function_number_values(function));
    memcpy(copies, inputs, (size_t)function->argument_count * sizeof(void *));
    for (const struct op *inner = function->first; inner != function->last; inner = inner->next) {
        if (op_is_control(inner)) {
            const char *name = name_within(unroller, prefix, inner->result_count ? inner->results->name : NULL);
            struct value **results = expand(unroller, inner, operands_in(unroller, inner, copies), name, &expansion);
            if (!results)
                return NULL;
            for (int i = 0; i < inner->result_count; i++)
                copies[inner->results[i].number] = results[i];
            continue;
        }
        struct op *copy = op_clone(module, inner, copies);
        for (int i = 0; i < copy->result_count; i++)
            copy->results[i].name = name_within(unroller, prefix, copy->results[i].name);
        op_insert(unroller->builder.function, copy, unroller->builder.before);
        follow(unroller, copy);
    }
    return operands_in(unroller, function->last, copies);
}

static struct value **expand_loop(struct unroller *unroller, const struct op *op, struct value **inputs,
                                  const char *name, const struct expansion *outer)
{
    for (int64_t round = 0;; round++) {
        struct value **results = copy_part(unroller, op, LOOP_CONDITION, inputs, NULL, outer);
        if (results && !known(unroller, *results))
            op_fault(unroller->lowering->diag, op, FAULT_UNSUPPORTED,
                     "cannot be lowered: its count depends on data, and TTNN has no loop");
        if (!results || !known(unroller, *results))
            return NULL;
        if (!known(unroller, *results)->integer)
            return inputs;
        const char *prefix = name ? arena_printf(unroller->lowering->scratch, "%s.%" PRId64, name, round) : NULL;
        if (!(results = copy_part(unroller, op, LOOP_BODY, inputs, prefix, outer)))
            return NULL;
        memcpy(inputs, results, (size_t)op->result_count * sizeof(void *));
    }
}

static struct value **expand_branch(struct unroller *unroller, const struct op *op, struct value **operands,
                                    const char *name, const struct expansion *outer)
{
    const struct number *holds = known(unroller, operands[0]);
    struct value **sides[2];
    for (int side = THEN_BRANCH; side <= ELSE_BRANCH; side++) {
        if (holds && (holds->integer != 0) != (side == THEN_BRANCH))
            continue;
        const char *prefix = name ? arena_printf(unroller->lowering->scratch, "%s.%d", name, side) : NULL;
        sides[side] = copy_part(unroller, op, side, operands + 1, prefix, outer);
        if (holds || !sides[side])
            return sides[side];
    }
    for (int i = 0; i < op->result_count; i++) {
        struct value *condition = build_raise(&unroller->builder, operands[0], rank_of(sides[0][i]));
        sides[0][i] = build_where(&unroller->builder, condition, sides[THEN_BRANCH][i], sides[ELSE_BRANCH][i]);
    }
    return sides[0];
}

static struct value **expand(struct unroller *unroller, const struct op *op, struct value **operands, const char *name,
                             const struct expansion *outer)
{
    return (op_is(op, OP_WHILE) ? expand_loop : expand_branch)(unroller, op, operands, name, outer);
}

static bool unroll_within(struct unroller *unroller, struct function *function)
{
    EACH_OP (op, function) {
        if (!op_is_control(op)) {
            follow(unroller, op);
            continue;
        }
        unroller->builder = builder_ttir_at(function, op);
        struct value **results = expand(unroller, op, operands_in(unroller, op, NULL),
                                        op->result_count ? op->results->name : NULL, &(struct expansion){ function });
        if (!results)
            return false;
        for (int i = 0; i < op->result_count; i++)
            value_replace_uses(&op->results[i], results[i]);
        op_erase(function, op);
    }
    return true;
}

static bool is_part(const struct function *function, void *parts)
{
    return function->visibility != VISIBILITY_PUBLIC && map_get(parts, &function, sizeof(void *));
}

bool unroll_control_flow(struct lowering *lowering)
{
    struct unroller unroller = { lowering, .known.arena = lowering->scratch, .parts.arena = lowering->scratch };
    EACH_FUNCTION (function, lowering->module) {
        EACH_OP (op, function) {
            for (int i = 0; i < 2 && op_is_control(op); i++) {
                struct function *part = control_function(lowering->module, op, i);
                *map_slot(&unroller.parts, &part, sizeof(void *)) = part;
            }
        }
    }
    EACH_FUNCTION (function, lowering->module)
        if (unroller.parts.count && !is_part(function, &unroller.parts) && !unroll_within(&unroller, function))
            return false;
    module_remove_functions(lowering->module, is_part, &unroller.parts);
    return true;
}
