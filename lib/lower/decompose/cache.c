/* Writes into a cache that the device's own ops do not take. */
#include "lower/decompose/decompose.h"

enum { CACHE, INPUT, POSITIONS };
enum { USERS, HEADS, TIME };

/* Early TTIR has the users of an update in dim 0, and TTNN in dim 2. */
static bool move_users(const struct builder *builder, const struct op *op, struct value **results)
{
    if (dim_of(op_operand(op, INPUT), USERS) == 1)
        return false;
    struct value *input = build_transpose(builder, op_operand(op, INPUT), USERS, TIME);
    build_op(builder, op->def->code, VALUES(op_operand(op, CACHE), input, op_operand(op, POSITIONS)), op->attrs, 0);
    return true;
}

/* A scatter takes any dtype, and a copy of its result stands for the write in place. */
static bool overwrite(const struct builder *builder, const struct op *op, int axis, struct value *indices,
                      struct value *source)
{
    struct value *cache = op_operand(op, CACHE);
    indices = build_broadcast(builder, build_along(builder, indices, USERS, 4), shape_of(source));
    struct value *updated = build_in(builder, dtype_of(cache), OP_SCATTER, VALUES(cache, indices, source),
                                     DICT({ "dim", attr_int(builder->module, axis) }));
    updated->type = cache->type;
    struct builder ttnn = builder_ttnn(builder);
    build_op(&ttnn, OP_COPY, VALUES(updated, cache), NO_ATTRS, 0);
    return true;
}

static bool update_by_scattering(const struct builder *builder, const struct op *op, struct value **results)
{
    struct value *input = build_transpose(builder, op_operand(op, INPUT), USERS, TIME);
    int64_t first = op_int(op, "batch_offset"),
            end = smaller(first + dim_of(op_operand(op, CACHE), USERS), dim_of(input, USERS));
    return overwrite(builder, op, TIME, op_operand(op, POSITIONS), build_slice(builder, input, USERS, first, end));
}

static bool fill_by_scattering(const struct builder *builder, const struct op *op, struct value **results)
{
    struct value *input = op_operand(op, INPUT);
    int64_t users = dim_of(input, USERS), first = op_int(op, "batch_offset");
    return first + users <= dim_of(op_operand(op, CACHE), USERS) &&
           overwrite(builder, op, USERS, build_range(builder, first, users, 1), input);
}

const struct decomposition cache_workarounds[] = {
    { OP_UPDATE_CACHE, .build_results = move_users },
    { OP_UPDATE_CACHE, .build_results = update_by_scattering },
    { OP_FILL_CACHE, .build_results = fill_by_scattering },
    { 0 },
};
