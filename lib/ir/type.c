#include "ir/type.h"

#include "ir/ir.h"

static void add_word(struct text *key, int64_t word)
{
    text_append(key, &word, sizeof word);
}

static void add_placement(struct text *key, const struct placement *placement)
{
    int64_t words[] = {
        placement->layout,       placement->memory,      placement->sharding,  placement->column_major,
        placement->shard_height, placement->shard_width, placement->grid_rows, placement->grid_columns
    };
    text_append(key, words, sizeof words);
    add_word(key, (int64_t)placement->range_count);
    text_append(key, placement->ranges, placement->range_count * sizeof *placement->ranges);
}

static void add_quantization(struct text *key, const struct quantization *quantization)
{
    int64_t words[] = { quantization->real,   quantization->axis,    quantization->has_range,
                        quantization->lowest, quantization->highest, (int64_t)quantization->count };
    text_append(key, words, sizeof words);
    text_append(key, quantization->scales, quantization->count * sizeof *quantization->scales);
    text_append(key, quantization->zero_points, quantization->count * sizeof *quantization->zero_points);
}

static void make_key(struct text *key, const struct type *type)
{
    uint8_t head[] = { type->kind,        type->dtype,          type->is_signless, (uint8_t)type->shape.rank,
                       !!type->placement, !!type->quantization, !!type->text };
    key->length = 0;
    text_append(key, head, sizeof head);
    text_append(key, type->shape.dims, (size_t)type->shape.rank * sizeof *type->shape.dims);
    if (type->placement)
        add_placement(key, type->placement);
    if (type->quantization)
        add_quantization(key, type->quantization);
    if (type->text)
        text_add(key, type->text);
}

static struct type *deep_copy(struct arena *arena, const struct type *type)
{
    struct type *copy = arena_copy(arena, type, sizeof *type);
    if (type->placement) {
        struct placement placement = *type->placement;
        placement.ranges = arena_copy(arena, placement.ranges, placement.range_count * sizeof *placement.ranges);
        copy->placement = arena_copy(arena, &placement, sizeof placement);
    }
    if (type->quantization) {
        struct quantization quantization = *type->quantization;
        quantization.scales = arena_copy(arena, quantization.scales, quantization.count * sizeof(double));
        quantization.zero_points = arena_copy(arena, quantization.zero_points, quantization.count * sizeof(int64_t));
        copy->quantization = arena_copy(arena, &quantization, sizeof quantization);
    }
    copy->text = type->text ? arena_string(arena, type->text) : NULL;
    return copy;
}

const struct type *type_intern(struct module *module, const struct type *type)
{
    make_key(&module->type_key, type);
    void **slot = map_slot(&module->types, module->type_key.bytes, module->type_key.length);
    if (!*slot)
        *slot = deep_copy(module->arena, type);
    return *slot;
}

const struct type *type_tensor(struct module *module, struct shape shape, enum dtype dtype)
{
    return type_intern(module, &(struct type){ .shape = shape, .dtype = dtype });
}

const struct type *type_device(struct module *module)
{
    return type_intern(module, &(struct type){ .kind = TYPE_DEVICE });
}

const struct type *type_with_shape(struct module *module, const struct type *type, struct shape shape)
{
    struct type changed = *type;
    changed.shape = shape;
    return type_intern(module, &changed);
}

const struct type *type_with_dtype(struct module *module, const struct type *type, enum dtype dtype)
{
    if (type->dtype == dtype && !type->quantization)
        return type;
    struct type changed = *type;
    changed.dtype = dtype;
    changed.is_signless = false;
    changed.quantization = NULL;
    return type_intern(module, &changed);
}

const struct type *type_with_placement(struct module *module, const struct type *type,
                                       const struct placement *placement)
{
    struct type changed = *type;
    changed.placement = placement;
    changed.text = NULL;
    return type_intern(module, &changed);
}

struct phrase type_phrase(const struct type *type)
{
    if (type->kind != TYPE_TENSOR)
        return phrase_printf("%s", type->kind == TYPE_DEVICE ? "a device" : type->text);
    struct phrase phrase = phrase_printf("%s%s%s%s", shape_phrase(&type->shape).text, type->shape.rank ? "x" : " ",
                                         dtype_name(type->dtype), type->quantization ? " quantized" : "");
    if (type->placement)
        phrase_add(&phrase, " (%s)", placement_phrase(type->placement).text);
    return phrase;
}
