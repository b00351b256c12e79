/* A group norm reshapes an image to groups x channels x pixels, and then treats the last two dims as one. With a few
 * channels in a group that is mostly padding. Any other cut of those two dims serves as well, and the one that keeps
 * the input's rows is often a view. */
#include "device/footprint.h"
#include "lower/names.h"
#include "lower/optimize/cost.h"
#include "lower/optimize/facts.h"
#include "lower/optimize/match.h"
#include "lower/optimize/optimize.h"

enum { MOST_VALUES = 16 };

/* A reshape's result, and what elementwise ops make of it. */
struct region {
    int count;
    struct value *values[MOST_VALUES];
};

static bool holds(const struct region *region, const struct value *value)
{
    for (int i = 0; i < region->count; i++)
        if (region->values[i] == value)
            return true;
    return false;
}

static bool reduces_both(const struct op *op)
{
    if (!op_is_among(op, OPS(OP_SUM, OP_MEAN, OP_MAX, OP_MIN)))
        return false;
    int rank = op_operand_shape(op, 0)->rank, found = 0;
    struct ints axes = op_ints(op, "dim_arg");
    for (int i = 0; i < axes.count; i++)
        found |= axes.items[i] == -1 || axes.items[i] == rank - 1   ? 1
                 : axes.items[i] == -2 || axes.items[i] == rank - 2 ? 2
                                                                    : 0;
    return found == 3;
}

/* False if some op tells the last two dims apart. */
static bool gather(struct region *region, const struct fact *facts)
{
    for (int i = 0; i < region->count; i++) {
        if (region->values[i]->type->placement || !op_is_repeatable(region->values[i]->producer, facts))
            return false;
        EACH_USE (use, region->values[i]) {
            struct op *user = use->op;
            if (op_is(user, OP_RESHAPE) || reduces_both(user) || holds(region, user->results))
                continue;
            if (!op_has_trait(user, TRAIT_ELEMENTWISE) || !same_shape(user->results, region->values[0]) ||
                region->count == MOST_VALUES)
                return false;
            region->values[region->count++] = user->results;
        }
    }
    for (int i = 1; i < region->count; i++) {
        const struct op *op = region->values[i]->producer;
        for (int j = 0; j < op->operand_count; j++)
            if (!op_operand(op, j) || (!holds(region, op_operand(op, j)) &&
                                       dim_of(op_operand(op, j), -1) * dim_of(op_operand(op, j), -2) > 1))
                return false;
    }
    return true;
}

static int64_t padded_count(const struct shape *shape)
{
    int64_t height, width;
    padded_extent(shape, LAYOUT_TILE, &height, &width);
    return capped_product(height, width);
}

static void repack(struct module *module, struct op *reshape, const struct fact *facts)
{
    struct shape old = shape_of(reshape->results), new = old;
    int64_t width = dim_of(op_operand(reshape, 0), -1), plane = shape_dim(&old, -1) * shape_dim(&old, -2);
    if (old.rank < 2 || !shape_count(&old) || plane % width)
        return;
    new.dims[old.rank - 2] = plane / width;
    new.dims[old.rank - 1] = width;
    struct region region = { 1, { reshape->results } };
    if (!is_clearly_faster(padded_count(&new), padded_count(&old)) || !gather(&region, facts))
        return;
    dict_set(module, &reshape->attrs, "shape", attr_shape(module, &new));
    for (int i = 0; i < region.count; i++)
        value_reshape(module, region.values[i], new);
}

bool repack_groups(struct lowering *lowering, struct function *function)
{
    const struct fact *facts = facts_gather(lowering, function);
    EACH_OP (op, function)
        if (op->dialect == TTIR && op_is(op, OP_RESHAPE))
            repack(lowering->module, op, facts);
    return true;
}
