#include "emitc/literals.h"

#include <math.h>
#include <stdlib.h>

#include "device/fidelity.h"
#include "ir/fields.h"

enum { ELEMENTS_PER_LINE = 8 };

void cpp_string(struct text *out, const char *string)
{
    text_add(out, "\"");
    text_escaped(out, string, ESCAPE_C);
    text_add(out, "\"");
}

static void add_upper_case(struct text *out, const char *word)
{
    for (; *word; word++)
        text_printf(out, "%c", *word >= 'a' && *word <= 'z' ? *word - ('a' - 'A') : *word);
}

static void add_integer(struct text *out, struct number number)
{
    if (number.kind == NUMBER_UNSIGNED)
        text_printf(out, "%" PRIu64 "u", (uint64_t)number.integer);
    else if (number.integer == INT64_MIN)
        text_add(out, "INT64_MIN");
    else
        text_printf(out, "%" PRId64, number.integer);
}

/* With the fewest digits that read back as the same value. */
static void add_real(struct text *out, double real)
{
    bool is_float = real == (float)real;
    if (!isfinite(real)) {
        text_add(out, isnan(real) ? "NAN" : real < 0 ? "-INFINITY" : "INFINITY");
        return;
    }
    struct phrase digits;
    int precision = 6;
    do
        digits = phrase_printf("%.*g", precision++, real);
    while ((is_float ? strtof(digits.text, NULL) : strtod(digits.text, NULL)) != real);
    text_printf(out, "%s%s%s", digits.text, strpbrk(digits.text, ".e") ? "" : ".0", is_float ? "f" : "");
}

static void add_number(struct text *out, struct number number)
{
    if (number.kind == NUMBER_REAL)
        add_real(out, number.real);
    else
        add_integer(out, number);
}

static void add_items(struct text *out, struct ints ints)
{
    text_add(out, "{");
    for (int i = 0; i < ints.count; i++) {
        text_add(out, i ? ", " : "");
        add_integer(out, integer_number(ints.items[i]));
    }
    text_add(out, "}");
}

static void add_shape(struct text *out, struct ints dims)
{
    text_add(out, "::ttnn::Shape(");
    add_items(out, dims);
    text_add(out, ")");
}

void cpp_shape(struct text *out, const struct shape *shape)
{
    add_shape(out, (struct ints){ shape->rank, shape->dims });
}

void cpp_dtype(struct text *out, enum dtype dtype)
{
    static const char *const names[DTYPE_COUNT] = {
        [DTYPE_BOOL] = "BOOL",         [DTYPE_I8] = "INT8",           [DTYPE_U8] = "UINT8",
        [DTYPE_I16] = "INT16",         [DTYPE_U16] = "UINT16",        [DTYPE_I32] = "INT32",
        [DTYPE_U32] = "UINT32",        [DTYPE_I64] = "INT64",         [DTYPE_U64] = "UINT64",
        [DTYPE_F16] = "FLOAT16",       [DTYPE_BF16] = "BFLOAT16",     [DTYPE_F32] = "FLOAT32",
        [DTYPE_F64] = "FLOAT64",       [DTYPE_BFP_BF8] = "BFLOAT8_B", [DTYPE_BFP_BF4] = "BFLOAT4_B",
        [DTYPE_BFP_BF2] = "BFLOAT2_B", [DTYPE_BFP_F8] = "BFLOAT8_A",  [DTYPE_BFP_F4] = "BFLOAT4_A",
        [DTYPE_BFP_F2] = "BFLOAT2_A",
    };
    text_printf(out, "::ttnn::DataType::%s", names[dtype]);
}

void cpp_layout(struct text *out, const struct placement *placement)
{
    text_add(out, !placement                         ? CPP_NOTHING
                  : placement->layout == LAYOUT_TILE ? "::ttnn::Layout::TILE"
                                                     : "::ttnn::Layout::ROW_MAJOR");
}

static void add_core_range(struct text *out, bool is_first, int64_t x0, int64_t y0, int64_t x1, int64_t y1)
{
    text_printf(out,
                "%s::ttnn::CoreRange{::ttnn::CoreCoord{%" PRId64 ", %" PRId64 "}, ::ttnn::CoreCoord{%" PRId64
                ", %" PRId64 "}}",
                is_first ? "" : ", ", x0, y0, x1, y1);
}

/* Text that names no cores means its grid for block shards, and otherwise as many cores, taken row by row. */
static void add_cores(struct text *out, const struct placement *placement, const struct chip *chip)
{
    for (size_t i = 0; i < placement->range_count; i++) {
        const struct core_range *range = &placement->ranges[i];
        add_core_range(out, i == 0, range->x0, range->y0, range->x1, range->y1);
    }
    if (placement->range_count)
        return;
    int64_t cores = placement->grid_rows * placement->grid_columns;
    int64_t width = placement->sharding == SHARDING_BLOCK ? larger(placement->grid_columns, 1) : chip->grid_columns;
    if (cores >= width)
        add_core_range(out, true, 0, 0, width - 1, cores / width - 1);
    if (cores % width)
        add_core_range(out, cores < width, 0, cores / width, cores % width - 1, cores / width);
}

void cpp_memory_config(struct text *out, const struct placement *placement, const struct chip *chip)
{
    if (!placement) {
        text_add(out, CPP_NOTHING);
        return;
    }
    text_add(out, "::ttnn::MemoryConfig{::ttnn::TensorMemoryLayout::");
    add_upper_case(out, sharding_name(placement->sharding));
    text_add(out, ", ::ttnn::BufferType::");
    add_upper_case(out, memory_name(placement->memory));
    if (!placement->sharding) {
        text_add(out, ", " CPP_NOTHING "}");
        return;
    }
    text_add(out, ", ::ttnn::ShardSpec{::ttnn::CoreRangeSet{::std::vector<::ttnn::CoreRange>{");
    add_cores(out, placement, chip);
    text_add(out, "}}, ::std::array<uint32_t, 2>");
    add_items(out, INTS(placement->shard_height, placement->shard_width));
    text_printf(out, ", ::ttnn::types::ShardOrientation::%s}}", placement->column_major ? "COL_MAJOR" : "ROW_MAJOR");
}

static void begin_field(struct text *out, const char *name)
{
    text_printf(out, "%s.%s = ", out->bytes[out->length - 1] == '{' ? "" : ", ", name);
}

static void add_flag(struct text *out, const struct attr *config, const char *name)
{
    if (field_find(config, name)) {
        begin_field(out, name);
        text_add(out, same_text(field_word(config, name).text, "true") ? "true" : "false");
    }
}

static void add_compute_config(struct text *out, const struct attr *config)
{
    static const char *const fidelities[] = { "LoFi", "HiFi2", "HiFi3", "HiFi4" };
    enum fidelity fidelity;
    text_add(out, "::ttnn::WormholeComputeKernelConfig{");
    if (fidelity_from_name(field_word(config, "math_fidelity").text, &fidelity))
        text_printf(out, ".math_fidelity = ::tt::tt_metal::MathFidelity::%s", fidelities[fidelity]);
    add_flag(out, config, "math_approx_mode");
    add_flag(out, config, "fp32_dest_acc_en");
    add_flag(out, config, "packer_l1_acc");
    add_flag(out, config, "dst_full_sync_en");
    text_add(out, "}");
}

/* The fields that change what a convolution gives or frees; TTNN picks the rest for itself. */
static bool add_convolution_config(struct text *out, const struct attr *config)
{
    static const char *const activations[] = { "", "relu", "relu6", "silu", "sigmoid", "gelu", "tanh" };
    struct phrase activation = field_word(config, "activation");
    size_t known = 0;
    while (known < COUNT_OF(activations) && !same_text(activation.text, activations[known]))
        known++;
    if (known == COUNT_OF(activations))
        return false;
    enum dtype dtype;
    text_add(out, "::ttnn::Conv2dConfig{");
    if (dtype_from_name(field_word(config, "weights_dtype").text, &dtype)) {
        begin_field(out, "weights_dtype");
        cpp_dtype(out, dtype);
    }
    if (*activation.text) {
        begin_field(out, "activation");
        text_add(out, "::ttnn::operations::unary::UnaryWithParam(::ttnn::operations::unary::UnaryOpType::");
        add_upper_case(out, activation.text);
        text_add(out, ")");
    }
    add_flag(out, config, "deallocate_activation");
    text_add(out, "}");
    return true;
}

static bool starts_with(const char *text, const char *prefix)
{
    return strncmp(text, prefix, strlen(prefix)) == 0;
}

static bool add_enumerator(struct text *out, const struct attr *attr)
{
    static const char *const reductions[] = {
        "sum", "Sum", "mean", "Mean", "max", "Max", "min", "Min", "prod", "Prod"
    };
    struct phrase word = attr_word(attr);
    size_t before = out->length;
    enum dtype dtype;
    if (starts_with(attr->text, "#ttcore.supportedDataTypes<") && dtype_from_name(word.text, &dtype))
        cpp_dtype(out, dtype);
    if (starts_with(attr->text, "#ttnn.layout<"))
        cpp_layout(out, &(struct placement){ same_text(word.text, "tile") ? LAYOUT_TILE : LAYOUT_ROW_MAJOR });
    for (size_t i = 0; starts_with(attr->text, "#ttcore.reduce_type<") && i < COUNT_OF(reductions); i += 2)
        if (same_text(word.text, reductions[i]))
            text_printf(out, "::reduction_common::ReduceType::%s", reductions[i + 1]);
    return out->length > before;
}

static void add_opaque(struct text *out, const struct attr *attr, const char *name)
{
    if (same_text(name, "compute_config")) {
        add_compute_config(out, attr);
    } else if (same_text(name, "conv2d_config") ? !add_convolution_config(out, attr) : !add_enumerator(out, attr)) {
        text_add(out, "TTPIPE_ATTRIBUTE(");
        cpp_string(out, attr->text);
        text_add(out, ")");
    }
}

static bool all_within(struct ints ints, int64_t lowest, int64_t highest)
{
    bool within = true;
    for (int i = 0; i < ints.count; i++)
        within &= ints.items[i] >= lowest && ints.items[i] <= highest;
    return within;
}

static void add_ints(struct text *out, const struct op *op, const struct attr_def *def, struct ints ints)
{
    bool is_unsigned = all_within(ints, 0, UINT32_MAX);
    if (def->form == FORM_SHAPE) {
        add_shape(out, ints);
        return;
    }
    if (op_is(op, OP_PAD) && is_unsigned) {
        text_add(out, "::ttsl::SmallVector<::std::array<uint32_t, 2>>{");
        for (int i = 0; i + 1 < ints.count; i += 2) {
            text_add(out, i ? ", ::std::array<uint32_t, 2>" : "::std::array<uint32_t, 2>");
            add_items(out, (struct ints){ 2, ints.items + i });
        }
        text_add(out, "}");
        return;
    }
    if (op_lists(op, "batch_size") && is_unsigned) /* the sizes of a window */
        text_printf(out, "::std::array<uint32_t, %d>", ints.count);
    else
        text_printf(out, "::ttsl::SmallVector<%s>",
                    def->form != FORM_I64_ARRAY && all_within(ints, INT32_MIN, INT32_MAX) ? "int32_t" : "int64_t");
    add_items(out, ints);
}

void cpp_attr(struct text *out, const struct op *op, const char *name)
{
    const struct attr_def *def = op_def_attr(op->def, TTNN, name);
    const struct attr *attr = def ? op_attr(op, name) : NULL;
    if (def && def->form == FORM_BOOL)
        text_add(out, op_bool(op, name) ? "true" : "false");
    else if (def && def->form == FORM_F32 && (attr || def->fallback != 0))
        add_real(out, op_float(op, name));
    else if (attr && (attr->kind == ATTR_INT || attr->kind == ATTR_FLOAT || attr->kind == ATTR_BOOL))
        add_number(out, attr_as_number(attr));
    else if (attr && attr->kind == ATTR_INTS)
        add_ints(out, op, def, attr->ints);
    else if (attr && attr->kind == ATTR_STRING)
        cpp_string(out, attr->text);
    else if (attr && attr->kind == ATTR_OPAQUE)
        add_opaque(out, attr, name);
    else if (attr && attr->kind == ATTR_TYPE)
        cpp_dtype(out, attr->type->dtype);
    else
        text_add(out, CPP_NOTHING);
}

void cpp_elements(struct text *out, const char *name, const struct attr *dense)
{
    enum dtype dtype = dense->dense.type->dtype;
    int64_t count = dense->dense.is_splat ? 1 : shape_count(&dense->dense.type->shape);
    const char *element = dtype == DTYPE_F64      ? "double"
                          : dtype_is_float(dtype) ? "float"
                          : dtype == DTYPE_U64    ? "uint64_t"
                                                  : "int64_t";
    text_printf(out, "static const %s %s[] = {%s", element, name, count ? "" : "0");
    for (int64_t i = 0; i < count; i++) {
        text_add(out, i ? "," : "");
        text_add(out, count > ELEMENTS_PER_LINE && i % ELEMENTS_PER_LINE == 0 ? "\n    " : i ? " " : "");
        add_number(out, number_load(dtype, (const char *)dense->dense.data + i * dtype_size(dtype)));
    }
    text_add(out, "};\n");
}

/* Keywords, and what the standard headers and the generated code define at global scope other than as a function. */
static bool is_reserved(const char *name)
{
    static const char words[] =
        " alignas alignof and and_eq asm auto bitand bitor bool break case catch char class compl concept const "
        "consteval"
        " constexpr constinit const_cast continue co_await co_return co_yield decltype default delete do double"
        " dynamic_cast else enum explicit export extern false float for friend goto if inline int long mutable "
        "namespace"
        " new noexcept not not_eq nullptr operator or or_eq private protected public register reinterpret_cast requires"
        " return short signed sizeof static static_assert static_cast struct switch template this thread_local throw "
        "true"
        " try typedef typeid typename typeof union unsigned using virtual void volatile while xor xor_eq"
        " alloca assert daylight errno linux main offsetof reduction_common signgam std stderr stdin stdout timezone "
        "tt ttnn"
        " ttpipe ttsl uint ulong unix ushort util_create_vec ";
    size_t length = strlen(name);
    bool is_numbered = strspn(name, "vc") == 1 && !name[1 + strspn(name + 1, "0123456789")];
    return strstr(words, phrase_printf(" %s ", name).text) || is_numbered || *name < 'a' ||
           (length > 2 && same_text(name + length - 2, "_t"));
}

const char *cpp_identifier(struct map *taken, const char *name)
{
    char *plain = arena_substring(taken->arena, name, strnlen(name, 200));
    for (char *c = plain; *c; c++)
        if (!strchr("abcdefghijklmnopqrstuvwxyzABCDEFGHIJKLMNOPQRSTUVWXYZ0123456789", *c))
            *c = '_';
    if (is_reserved(plain))
        plain = arena_printf(taken->arena, same_text(plain, "main") ? "_%s" : "f_%s", plain);
    while (map_get(taken, plain, strlen(plain)))
        plain = arena_printf(taken->arena, "%s_%zu", plain, taken->count);
    return *map_slot(taken, plain, strlen(plain)) = plain;
}
