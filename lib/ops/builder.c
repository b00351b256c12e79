#include "ops/builder.h"

#include "ops/verify.h"

struct builder builder_at(struct function *function, struct op *op)
{
    return (struct builder){ function->module, function, op, op->dialect, op->spelling, op->location };
}

static struct dict present_attrs(struct module *module, struct dict attrs)
{
    struct named_attr *items = ARENA_NEW(module->arena, struct named_attr, attrs.count);
    int count = 0;
    for (int i = 0; i < attrs.count; i++)
        if (attrs.items[i].value)
            items[count++] = attrs.items[i];
    return (struct dict){ count, items };
}

struct op *build_op(const struct builder *builder, enum op_code code, struct values operands, struct dict attrs,
                    int result_count)
{
    const struct op_def *def = op_def_of(builder->dialect, code);
    assert(def);
    int listed = op_def_operand_count(def);
    listed -= listed && (def->operands[listed - 1].flags & VARIADIC);
    struct op *op = op_create(builder->module, (int)larger(operands.count, listed), result_count);
    op->def = def;
    op->dialect = builder->dialect;
    op->spelling = builder->spelling;
    op->location = builder->location;
    op->attrs = present_attrs(builder->module, attrs);
    for (int i = 0; i < operands.count; i++)
        op_set_operand(op, i, operands.items[i]);
    op_insert(builder->function, op, builder->before);
    return op;
}

struct value *build_as(const struct builder *builder, const struct type *type, enum op_code code,
                       struct values operands, struct dict attrs)
{
    struct value *result = build_op(builder, code, operands, attrs, 1)->results;
    result->type = type;
    return result;
}

/* Should inference fail, the verifier that follows every pass will fail too, and tell the user. */
struct value *build(const struct builder *builder, enum op_code code, struct values operands, struct dict attrs)
{
    struct value *result = build_as(builder, NULL, code, operands, attrs);
    const struct type *like = operands.items[0]->type;
    struct shape shape;
    struct diag quiet = { 0 };
    result->type = op_infer(result->producer, &shape, &quiet) ? type_with_shape(builder->module, like, shape) : like;
    return result;
}
