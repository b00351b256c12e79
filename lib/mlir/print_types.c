/* Types as text. Layouts, and types too long to repeat, get aliases. */
#include "mlir/printer.h"

enum { LONGEST_REPEATED = 120 };

struct phrase scalar_type_phrase(enum dtype dtype, bool is_signless)
{
    if (dtype_is_float(dtype) || dtype == DTYPE_BOOL)
        return phrase_printf("%s", dtype_name(dtype_on_host(dtype)));
    const char *prefix = dtype_in(dtype, UNSIGNED_INTEGERS) ? "ui" : is_signless ? "i" : "si";
    return phrase_printf("%s%d", prefix, 8 * dtype_size(dtype));
}

static const char *alias_for(struct printer *printer, const char *stem, const char *text)
{
    void **slot = map_slot(&printer->alias_names, text, strlen(text));
    if (!*slot) {
        *slot = arena_printf(printer->scratch, "%s%zu", stem, printer->alias_names.count);
        text_printf(&printer->aliases, "%s = %s\n", (const char *)*slot, text);
    }
    return *slot;
}

static void print_tile(struct printer *printer, enum dtype dtype)
{
    text_printf(printer->out, "!ttcore.tile<%dx%d, %s>", TILE_SIZE, TILE_SIZE, dtype_name(dtype));
}

/* The map folds all dims but the last into rows; in tiles, each matrix starts on a tile of its own. Returns the number
 * of rows. */
static int64_t print_folding_map(struct printer *printer, const struct shape *shape, int64_t unit)
{
    int64_t strides[MAX_RANK], rows = 1;
    for (int axis = shape->rank - 2; axis >= 0; axis--) {
        strides[axis] = rows;
        rows *= axis == shape->rank - 2 ? round_up(shape->dims[axis], unit) : shape->dims[axis];
    }
    print(printer, "(");
    for (int axis = 0; axis < shape->rank; axis++)
        text_printf(printer->out, "%sd%d", axis ? ", " : "", axis);
    print(printer, ") -> (");
    for (int axis = 0; axis < shape->rank - 2; axis++)
        text_printf(printer->out, "d%d * %" PRId64 " + ", axis, strides[axis]);
    if (shape->rank >= 2)
        text_printf(printer->out, "d%d, d%d)", shape->rank - 2, shape->rank - 1);
    else
        print(printer, shape->rank ? "0, d0)" : "0, 0)");
    return rows;
}

static void print_core_ranges(struct printer *printer, const struct placement *placement)
{
    print(printer, "<[");
    for (size_t i = 0; i < placement->range_count; i++) {
        struct core_range range = placement->ranges[i];
        text_printf(printer->out, "%s#ttnn.core_range<(%d,%d), (%d,%d)>", i ? ", " : "", range.x0, range.y0, range.x1,
                    range.y1);
    }
    print(printer, "]>");
}

void print_column_major_config(struct printer *printer, const struct placement *placement)
{
    text_printf(printer->out, "#ttnn.memory_config<#ttnn.buffer_type<%s>, <%s>, #ttnn.shard_spec<",
                memory_name(placement->memory), sharding_name(placement->sharding));
    print_core_ranges(printer, placement);
    text_printf(printer->out, ", <%" PRId64 "x%" PRId64 ">, <col_major>>>", placement->shard_height,
                placement->shard_width);
}

static void print_layout(struct printer *printer, const struct type *type)
{
    const struct placement *placement = type->placement;
    bool is_sharded = placement->sharding;
    int64_t unit = placement->layout == LAYOUT_TILE ? TILE_SIZE : 1;
    print(printer, "#ttnn.ttnn_layout<");
    int64_t rows = print_folding_map(printer, &type->shape, unit), columns = shape_dim(&type->shape, -1);
    text_printf(printer->out, ", <%" PRId64 "x%" PRId64 ">, memref<%" PRId64 "x%" PRId64 "x",
                is_sharded ? placement->grid_rows : 1, is_sharded ? placement->grid_columns : 1,
                divide_up(is_sharded ? placement->shard_height : rows, unit),
                divide_up(is_sharded ? placement->shard_width : columns, unit));
    if (placement->layout == LAYOUT_TILE)
        print_tile(printer, type->dtype);
    else
        print(printer, scalar_type_phrase(type->dtype, false).text);
    text_printf(printer->out, ", #ttnn.buffer_type<%s>>", memory_name(placement->memory));
    if (placement->memory != MEMORY_HOST)
        text_printf(printer->out, ", <%s>", sharding_name(placement->sharding));
    if (placement->range_count) {
        print(printer, ", core_ranges = ");
        print_core_ranges(printer, placement);
    }
    print(printer, ">");
}

static void print_quantized(struct printer *printer, const struct type *type)
{
    const struct quantization *quantization = type->quantization;
    bool per_axis = quantization->axis >= 0;
    text_printf(printer->out, "!quant.uniform<%c%d", dtype_in(type->dtype, UNSIGNED_INTEGERS) ? 'u' : 'i',
                8 * dtype_size(type->dtype));
    if (quantization->has_range)
        text_printf(printer->out, "<%" PRId64 ":%" PRId64 ">", quantization->lowest, quantization->highest);
    text_printf(printer->out, ":%s", dtype_name(quantization->real));
    if (per_axis)
        text_printf(printer->out, ":%d", quantization->axis);
    print(printer, per_axis ? ", {" : ", ");
    for (size_t i = 0; i < quantization->count; i++) {
        print_comma(printer, (int64_t)i);
        print_number(printer, real_number(quantization->scales[i]), DTYPE_F64);
        if (quantization->zero_points[i])
            text_printf(printer->out, ":%" PRId64, quantization->zero_points[i]);
    }
    print(printer, per_axis ? "}>" : ">");
}

static const char *text_of(struct printer *printer, void (*print_it)(struct printer *, const struct type *),
                           const struct type *type)
{
    struct text text = { .arena = printer->scratch }, *outer = printer->out;
    printer->out = &text;
    print_it(printer, type);
    printer->out = outer;
    return text_string(&text);
}

static void print_tensor(struct printer *printer, const struct type *type)
{
    print(printer, "tensor<");
    for (int axis = 0; axis < type->shape.rank; axis++)
        text_printf(printer->out, "%" PRId64 "x", type->shape.dims[axis]);
    if (type->quantization)
        print_quantized(printer, type);
    else if (dtype_in(type->dtype, BLOCK_FLOATS))
        print_tile(printer, type->dtype);
    else
        print(printer, scalar_type_phrase(type->dtype, type->is_signless).text);
    if (type->placement || type->text) {
        print(printer, ", ");
        print_kept(printer,
                   type->placement ? alias_for(printer, "#layout", text_of(printer, print_layout, type)) : type->text);
    }
    print(printer, ">");
}

static void print_other_type(struct printer *printer, const struct type *type)
{
    print_kept(printer, type->kind == TYPE_DEVICE ? "!ttnn.device" : type->text);
}

void print_type(struct printer *printer, const struct type *type)
{
    void **slot = map_slot(&printer->type_texts, &type, sizeof type);
    if (!*slot) {
        const char *text = text_of(printer, type->kind == TYPE_TENSOR ? print_tensor : print_other_type, type);
        *slot = (void *)(strlen(text) > LONGEST_REPEATED ? alias_for(printer, "!type", text) : text);
    }
    print(printer, *slot);
}
