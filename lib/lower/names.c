#include "lower/names.h"

static struct origin origin_of(const struct value *value)
{
    if (value->origin)
        return *value->origin;
    const struct op *producer = value->producer;
    struct origin origin = { producer->spelling, producer->location, value->type->shape, value->type->shape };
    for (int axis = 0; axis < origin.shape.rank; axis++)
        origin.order[axis] = axis;
    return origin;
}

static bool may_pass_name(const struct value *heir, const struct value *old)
{
    return old->name && old->producer && !heir->name && heir->producer;
}

static void pass_name(struct module *module, struct value *heir, struct value *old, const struct origin *origin)
{
    heir->name = old->name;
    heir->origin = origin ? arena_copy(module->arena, origin, sizeof *origin) : NULL;
    old->name = NULL;
}

static bool same_place(const struct op *a, const struct op *b)
{
    return a->spelling == b->spelling && a->location.file == b->location.file && a->location.line == b->location.line &&
           a->location.column == b->location.column && a->location.model == b->location.model;
}

void name_inherit(struct module *module, struct value *heir, struct value *old)
{
    if (!may_pass_name(heir, old))
        return;
    struct origin origin = origin_of(old);
    bool is_plain =
        !old->origin && same_place(heir->producer, old->producer) && shape_equal(&heir->type->shape, &origin.shape);
    pass_name(module, heir, old, is_plain ? NULL : &origin);
}

/* Puts a permute of a tensor of this shape ahead of the origin's steps; false if three steps cannot say it. */
static bool permute_first(struct origin *origin, const struct shape *shape, const int64_t *order)
{
    bool permutes = false;
    for (int axis = 0; axis < origin->shape.rank; axis++)
        permutes |= origin->order[axis] != axis;
    struct shape permuted = shape_permute(shape, order);
    if (permutes && !shape_equal(&permuted, &origin->shape))
        return false;
    for (int axis = 0; axis < shape->rank; axis++)
        origin->order[axis] = order[permutes ? origin->order[axis] : axis];
    origin->shape = *shape;
    return true;
}

void name_rescue(struct module *module, struct op *op)
{
    bool is_permute = op_is(op, OP_PERMUTE);
    if ((!is_permute && !op_is(op, OP_RESHAPE)) || !may_pass_name(op_operand(op, 0), op->results))
        return;
    struct origin origin = origin_of(op->results);
    if (!is_permute || permute_first(&origin, op_operand_shape(op, 0), op_ints(op, "permutation").items))
        pass_name(module, op_operand(op, 0), op->results, &origin);
}

void name_blame(struct module *module, struct value *value, const struct op *culprit)
{
    if (!value->name) {
        EACH_USE (use, value)
            if (op_is(use->op, OP_RESHAPE) || op_is(use->op, OP_PERMUTE))
                name_blame(module, use->op->results, culprit);
        return;
    }
    struct origin origin = origin_of(value);
    origin.op = culprit->spelling;
    origin.location = culprit->location;
    value->origin = arena_copy(module->arena, &origin, sizeof origin);
}

void value_reshape(struct module *module, struct value *value, struct shape shape)
{
    if (value->name && !value->origin) {
        struct origin origin = origin_of(value);
        value->origin = arena_copy(module->arena, &origin, sizeof origin);
    }
    value->type = type_with_shape(module, value->type, shape);
}

void value_succeed(struct module *module, struct value *old, struct use *uses, struct value *heir)
{
    for (struct use *next; uses; uses = next) {
        next = uses->next;
        op_set_operand(uses->op, use_index(uses), heir);
    }
    heir->number = old->number;
    name_inherit(module, heir, old);
}
