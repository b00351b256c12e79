#include "lower/transfer.h"

#include "lower/fit.h"
#include "ops/compose.h"

struct value *build_device(const struct builder *builder, struct mesh mesh)
{
    struct function *function = builder->function;
    if (op_is(function->first, OP_GET_DEVICE))
        return function->first->results;
    struct builder first = *builder;
    first.before = function->first;
    first.dialect = TTNN;
    struct phrase shape = phrase_printf("#ttnn<mesh_shape %dx%d>", mesh.rows, mesh.columns);
    return build_as(&first, type_device(builder->module), OP_GET_DEVICE, NO_VALUES,
                    DICT({ "mesh_shape", attr_text(builder->module, ATTR_OPAQUE, shape.text) }));
}

/* A tensor on its way. */
struct transfer {
    struct transfers *all;
    const struct builder *builder;
    struct value *value;
};

static struct placement placement_now(const struct transfer *transfer)
{
    return *transfer->value->type->placement;
}

/* Takes one primitive step, unless the rules refuse it. */
static bool step(struct transfer *transfer, enum op_code code, const struct type *type)
{
    const struct builder *builder = transfer->builder;
    const void *key[] = { transfer->value, type };
    void **slot = map_slot(&transfer->all->steps, key, sizeof key);
    if (!*slot) {
        struct lowering *lowering = transfer->all->lowering;
        struct value *result = build_as(builder, type, code, VALUES(transfer->value), NO_ATTRS);
        if (op_is(result->producer, OP_TO_DEVICE))
            op_set_operand(result->producer, 1, build_device(builder, lowering->target.mesh));
        if (op_is_among(result->producer, OPS(OP_TO_MEMORY_CONFIG, OP_TO_LAYOUT)) &&
            !keeps_rules(lowering, result->producer)) {
            op_erase(builder->function, result->producer);
            return false;
        }
        *slot = result;
    }
    transfer->value = *slot;
    return true;
}

static bool place(struct transfer *transfer, enum op_code code, struct placement placement)
{
    return step(transfer, code, type_with_placement(transfer->builder->module, transfer->value->type, &placement));
}

/* Keeps the layout. What the device cannot move by itself goes by way of the host. */
static void move(struct transfer *transfer, struct placement to)
{
    struct placement from = placement_now(transfer);
    to.layout = from.layout;
    if (placement_same_memory(&from, &to))
        return;
    if (from.memory != MEMORY_HOST && to.memory != MEMORY_HOST && place(transfer, OP_TO_MEMORY_CONFIG, to))
        return;
    if (from.memory != MEMORY_HOST)
        place(transfer, OP_FROM_DEVICE, (struct placement){ from.layout, MEMORY_HOST });
    if (to.memory != MEMORY_HOST)
        place(transfer, OP_TO_DEVICE, to);
}

static void cast(struct transfer *transfer, enum dtype dtype)
{
    const struct type *type = transfer->value->type;
    step(transfer, OP_TYPECAST, type_with_dtype(transfer->builder->module, type, dtype));
}

/* The device cannot pad ui8 into tiles, so that goes in a wider dtype; the host takes whatever else it refuses. */
static void lay_out(struct transfer *transfer, enum layout layout)
{
    struct placement placement = placement_now(transfer);
    if (placement.layout == layout)
        return;
    placement.layout = layout;
    if (place(transfer, OP_TO_LAYOUT, placement))
        return;
    if (dtype_of(transfer->value) == DTYPE_U8) {
        cast(transfer, DTYPE_U32);
        lay_out(transfer, layout);
        cast(transfer, DTYPE_U8);
        return;
    }
    struct placement host = { layout, MEMORY_HOST };
    move(transfer, host);
    place(transfer, OP_TO_LAYOUT, host);
    move(transfer, placement);
}

/* Where a tensor is best cast and laid out: interleaved, and on the device if it is there at either end. Block floats
 * are the exception, since the host packs them more closely. */
static struct placement workplace(const struct placement *from, const struct type *type)
{
    bool is_for_host = type->placement->memory == MEMORY_HOST || dtype_in(type->dtype, BLOCK_FLOATS);
    bool stays = from->memory == MEMORY_HOST ? is_for_host : !from->sharding;
    return stays ? *from : DRAM_TILES;
}

/* Casting while tiled is legal in every release. */
static void convert(struct transfer *transfer, const struct type *type)
{
    if (type->placement->layout == LAYOUT_TILE)
        lay_out(transfer, LAYOUT_TILE);
    if (dtype_of(transfer->value) != type->dtype)
        step(transfer, OP_TYPECAST,
             type_with_placement(transfer->builder->module, type, transfer->value->type->placement));
    lay_out(transfer, type->placement->layout);
}

struct value *build_transfer(struct transfers *transfers, const struct builder *builder, struct value *value,
                             const struct type *type)
{
    struct transfer transfer = { transfers, builder, value };
    const struct placement *from = value->type->placement;
    if (dtype_of(value) != type->dtype || from->layout != type->placement->layout) {
        move(&transfer, workplace(from, type));
        convert(&transfer, type);
    }
    move(&transfer, *type->placement);
    return transfer.value;
}
