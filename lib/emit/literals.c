#include "emit/literals.h"

#include <math.h>
#include <stdlib.h>

enum { ELEMENTS_PER_LINE = 8 };

static void add_either(const struct speller *speller, const char *cpp, const char *python)
{
    text_add(speller->out, speller->language == CPP ? cpp : python);
}

/* Python reads the escapes of C. */
void spell_string(const struct speller *speller, const char *string)
{
    text_add(speller->out, "\"");
    text_escaped(speller->out, string, ESCAPE_C);
    text_add(speller->out, "\"");
}

static void add_integer(const struct speller *speller, struct number number)
{
    if (number.kind == NUMBER_UNSIGNED)
        text_printf(speller->out, "%" PRIu64 "%s", (uint64_t)number.integer, speller->language == CPP ? "u" : "");
    else if (number.integer == INT64_MIN && speller->language == CPP)
        text_add(speller->out, "INT64_MIN");
    else
        text_printf(speller->out, "%" PRId64, number.integer);
}

/* With the fewest digits that read back as the same value. */
static void add_real(const struct speller *speller, double real)
{
    bool is_float = real == (float)real;
    if (!isfinite(real)) {
        text_add(speller->out, real < 0 ? "-" : "");
        add_either(speller, isnan(real) ? "NAN" : "INFINITY", isnan(real) ? "float(\"nan\")" : "float(\"inf\")");
        return;
    }
    struct phrase digits;
    int precision = 6;
    do
        digits = phrase_printf("%.*g", precision++, real);
    while ((is_float ? strtof(digits.text, NULL) : strtod(digits.text, NULL)) != real);
    text_printf(speller->out, "%s%s", digits.text, strpbrk(digits.text, ".e") ? "" : ".0");
    add_either(speller, is_float ? "f" : "", "");
}

void spell_number(const struct speller *speller, struct number number)
{
    if (number.kind == NUMBER_REAL)
        add_real(speller, number.real);
    else
        add_integer(speller, number);
}

void spell_bool(const struct speller *speller, bool value)
{
    add_either(speller, value ? "true" : "false", value ? "True" : "False");
}

void spell_nothing(const struct speller *speller)
{
    add_either(speller, CPP_NOTHING, "None");
}

void spell_items(const struct speller *speller, struct ints ints)
{
    add_either(speller, "{", "[");
    for (int i = 0; i < ints.count; i++) {
        text_add(speller->out, i ? ", " : "");
        add_integer(speller, integer_number(ints.items[i]));
    }
    add_either(speller, "}", "]");
}

void spell_name(const struct speller *speller, const char *name, const char *member)
{
    const char *scope_end = strrchr(name, ':');
    add_either(speller, *name == ':' ? "" : "::ttnn::", "ttnn.");
    add_either(speller, name, scope_end ? scope_end + 1 : name);
    if (!member)
        return;
    add_either(speller, "::", ".");
    bool keeps_case = *member >= 'A' && *member <= 'Z';
    for (; *member; member++)
        text_printf(speller->out, "%c",
                    !keeps_case && *member >= 'a' && *member <= 'z' ? *member - ('a' - 'A') : *member);
}

void spell_open(const struct speller *speller, const char *name)
{
    spell_name(speller, name, NULL);
    add_either(speller, "{", "(");
}

void spell_close(const struct speller *speller)
{
    add_either(speller, "}", ")");
}

void spell_shape(const struct speller *speller, struct ints dims)
{
    add_either(speller, "::ttnn::Shape(", "");
    spell_items(speller, dims);
    add_either(speller, ")", "");
}

void spell_dtype(const struct speller *speller, enum dtype dtype)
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
    spell_name(speller, "DataType", names[dtype]);
}

void spell_layout(const struct speller *speller, const struct placement *placement)
{
    if (placement)
        spell_name(speller, "Layout", layout_name(placement->layout));
    else
        spell_nothing(speller);
}

static void add_core(const struct speller *speller, int32_t x, int32_t y)
{
    spell_open(speller, "CoreCoord");
    text_printf(speller->out, "%" PRId32 ", %" PRId32, x, y);
    spell_close(speller);
}

void spell_cores(const struct speller *speller, const struct core_range *ranges, size_t count)
{
    spell_open(speller, "CoreRangeSet");
    add_either(speller, "::std::vector<::ttnn::CoreRange>{", "[");
    for (size_t i = 0; i < count; i++) {
        text_add(speller->out, i ? ", " : "");
        spell_open(speller, "CoreRange");
        add_core(speller, ranges[i].x0, ranges[i].y0);
        text_add(speller->out, ", ");
        add_core(speller, ranges[i].x1, ranges[i].y1);
        spell_close(speller);
    }
    add_either(speller, "}", "]");
    spell_close(speller);
}

/* Text that names no cores means its grid for block shards, and otherwise as many cores, taken row by row. */
static void add_implied_cores(const struct speller *speller, const struct placement *placement)
{
    int64_t cores = placement->grid_rows * placement->grid_columns;
    int64_t width =
        placement->sharding == SHARDING_BLOCK ? larger(placement->grid_columns, 1) : speller->chip->grid_columns;
    int32_t rows = (int32_t)smaller(cores / width, INT32_MAX);
    struct core_range ranges[2];
    size_t count = 0;
    if (rows)
        ranges[count++] = (struct core_range){ 0, 0, (int32_t)(width - 1), rows - 1 };
    if (cores % width)
        ranges[count++] = (struct core_range){ 0, rows, (int32_t)(cores % width - 1), rows };
    spell_cores(speller, ranges, count);
}

static void add_shard_spec(const struct speller *speller, const struct placement *placement)
{
    spell_open(speller, "ShardSpec");
    if (placement->range_count)
        spell_cores(speller, placement->ranges, placement->range_count);
    else
        add_implied_cores(speller, placement);
    add_either(speller, ", ::std::array<uint32_t, 2>", ", ");
    spell_items(speller, INTS(placement->shard_height, placement->shard_width));
    text_add(speller->out, ", ");
    spell_name(speller, "types::ShardOrientation", placement->column_major ? "COL_MAJOR" : "ROW_MAJOR");
    spell_close(speller);
}

void spell_memory_config(const struct speller *speller, const struct placement *placement)
{
    if (!placement) {
        spell_nothing(speller);
        return;
    }
    spell_open(speller, "MemoryConfig");
    spell_name(speller, "TensorMemoryLayout", sharding_name(placement->sharding));
    text_add(speller->out, ", ");
    spell_name(speller, "BufferType", memory_name(placement->memory));
    if (placement->sharding && placement->shard_width) {
        text_add(speller->out, ", ");
        add_shard_spec(speller, placement);
    } else {
        add_either(speller, ", " CPP_NOTHING, "");
    }
    spell_close(speller);
}

void spell_elements(const struct speller *speller, const struct attr *dense)
{
    enum dtype dtype = dense->dense.type->dtype;
    int64_t count = dense->dense.is_splat ? 1 : shape_count(&dense->dense.type->shape);
    text_add(speller->out, count ? "" : "0");
    for (int64_t i = 0; i < count; i++) {
        text_add(speller->out, i ? "," : "");
        text_add(speller->out, count > ELEMENTS_PER_LINE && i % ELEMENTS_PER_LINE == 0 ? "\n    " : i ? " " : "");
        spell_number(speller, number_load(dtype, (const char *)dense->dense.data + i * dtype_size(dtype)));
    }
}

void spell_origin(const struct speller *speller, const struct op *op)
{
    struct location location = op->location;
    text_escaped(speller->out, location.file ? location.file : "", ESCAPE_C);
    text_printf(speller->out, ":%" PRIu32 ":%" PRIu32 " ", location.line, location.column);
    text_escaped(speller->out, op->spelling, ESCAPE_C);
    if (location.model && location.model->name) {
        text_add(speller->out, " ");
        text_escaped(speller->out, location.model->name, ESCAPE_C);
    }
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

/* In Python a prefix keeps a name clear of everything else. */
const char *identifier_near(struct map *taken, enum language language, const char *name)
{
    char *plain = arena_substring(taken->arena, name, strnlen(name, 200));
    for (char *c = plain; *c; c++)
        if (!strchr("abcdefghijklmnopqrstuvwxyzABCDEFGHIJKLMNOPQRSTUVWXYZ0123456789", *c))
            *c = '_';
    if (language == PYTHON)
        plain = arena_printf(taken->arena, "run_%s", plain);
    else if (is_reserved(plain))
        plain = arena_printf(taken->arena, same_text(plain, "main") ? "_%s" : "f_%s", plain);
    while (map_get(taken, plain, strlen(plain)))
        plain = arena_printf(taken->arena, "%s_%zu", plain, taken->count);
    return *map_slot(taken, plain, strlen(plain)) = plain;
}
