/* The verifier lets a single number be declared with rank 0 or 1, whichever its op gives, as early releases did. Here
 * the op gets its own shape and a reshape gives the declared one, so that no later pass needs to know. */
#include "lower/names.h"
#include "lower/pass.h"
#include "ops/compose.h"
#include "ops/verify.h"

static void restore_rank(struct function *function, struct value *result, struct shape shape)
{
    const struct type *declared = result->type;
    struct use *uses = result->uses;
    struct builder builder = builder_at(function, result->producer);
    builder.before = result->producer->next;
    struct value *view = build_as(&builder, declared, OP_RESHAPE, VALUES(result),
                                  DICT({ "shape", attr_shape(function->module, &declared->shape) }));
    value_succeed(function->module, result, uses, view);
    result->type = type_with_shape(function->module, declared, shape);
}

static bool gives_single_number(const struct op *op)
{
    return op->result_count && op->results->type->kind == TYPE_TENSOR && op->results->type->shape.rank <= 1 &&
           shape_count(&op->results->type->shape) == 1;
}

bool restore_ranks(struct lowering *lowering, struct function *function)
{
    EACH_OP (op, function) {
        if (op->dialect != TTIR || !op->def->infer || !gives_single_number(op))
            continue;
        struct shape *shapes = ARENA_NEW(lowering->scratch, struct shape, op->result_count);
        if (!op_infer(op, shapes, lowering->diag))
            return false;
        for (int i = 0; i < op->result_count; i++)
            if (shapes[i].rank != op->results[i].type->shape.rank)
                restore_rank(function, &op->results[i], shapes[i]);
    }
    return true;
}
