#include "emit/attributes.h"

#include "ir/config.h"
#include "ir/fields.h"

/* The C++ header has only these, and none with parameters. */
#define CPP_ACTIVATIONS "relu relu6 silu sigmoid gelu tanh"

static void add_activation(const struct speller *speller, const struct activation *activation)
{
    spell_name(speller, "operations::unary::UnaryWithParam", NULL);
    text_add(speller->out, "(");
    spell_name(speller, "operations::unary::UnaryOpType", activation->name);
    for (int i = 0; i < activation->parameter_count; i++) {
        text_add(speller->out, ", ");
        spell_number(speller, real_number(activation->parameters[i]));
    }
    text_add(speller->out, ")");
}

static void add_word(const struct speller *speller, const struct config *config, const struct config_field *field)
{
    static const char *const fidelities[] = { "LoFi", "HiFi2", "HiFi3", "HiFi4" };
    static const char *const slicings[] = { "Conv2dDRAMSliceHeight", "Conv2dDRAMSliceWidth", "Conv2dL1Full" };
    if (config->def->kind == CONFIG_COMPUTE)
        spell_name(speller, "::tt::tt_metal::MathFidelity", fidelities[config->compute.fidelity]);
    else if (config->def->kind == CONFIG_SLICE && speller->language == PYTHON)
        spell_name(speller, slicings[config->slice.slice_type], NULL);
    else if (config->def->kind == CONFIG_SLICE)
        spell_name(speller, "Conv2dSliceConfig::SliceType", field->words[config->slice.slice_type]);
    else if (field->offset == offsetof(struct config, conv2d.shard_layout))
        spell_name(speller, "TensorMemoryLayout", sharding_name(config->conv2d.shard_layout));
    else
        spell_name(speller, "Layout", layout_name(config->conv2d.output_layout));
}

static void add_field_value(const struct speller *speller, const struct config *config,
                            const struct config_field *field)
{
    const void *value = (const char *)config + field->offset;
    const struct grid_size *grid = value;
    const struct core_set *cores = value;
    switch (field->kind) {
    case FIELD_BOOL:
        spell_bool(speller, *(const bool *)value);
        break;
    case FIELD_INT:
        spell_number(speller, integer_number(*(const int64_t *)value));
        break;
    case FIELD_WORD:
        add_word(speller, config, field);
        break;
    case FIELD_DTYPE:
        spell_dtype(speller, *(const enum dtype *)value);
        break;
    case FIELD_GRID:
        spell_open(speller, "CoreCoord");
        text_printf(speller->out, "%" PRId64 ", %" PRId64, grid->columns, grid->rows);
        spell_close(speller);
        break;
    case FIELD_CORES:
        spell_cores(speller, cores->ranges, cores->count);
        break;
    default:
        add_activation(speller, value);
    }
}

/* The library writes the letter of a dimension in upper case: per_core_M, T_out_block. */
static struct phrase field_name(const struct config_field *field)
{
    struct phrase name = phrase_printf("%s", field->name);
    char *letter = name.text[1] == '_' && name.text[0] != 'q' && name.text[0] != 'k' ? name.text
                   : strstr(name.text, "per_core_")                                  ? name.text + strlen("per_core_")
                                                                                     : NULL;
    if (letter)
        *letter = (char)(*letter - ('a' - 'A'));
    return name;
}

/* NULL where the C++ header has no such struct. */
static const char *cpp_scope(const struct config *config)
{
    static const char *const scopes[CONFIG_NORM + 1] = { [CONFIG_COMPUTE] = "",
                                                         [CONFIG_CONV2D] = "",
                                                         [CONFIG_SLICE] = "",
                                                         [CONFIG_MATMUL] = "operations::matmul::",
                                                         [CONFIG_ATTENTION] = "operations::transformer::" };
    for (const struct config_field *field = config->def->fields; field->name; field++) {
        const struct activation *activation = field->kind == FIELD_ACTIVATION ? config_value(config, field) : NULL;
        if (activation && activation->name &&
            (activation->parameter_count || !lists_word(CPP_ACTIVATIONS, activation->name)))
            return NULL;
    }
    return scopes[config->def->kind];
}

/* Python's compute config has no default fidelity. */
static bool is_written(const struct speller *speller, const struct config *config, const struct config_field *field)
{
    const struct activation *activation = config_value(config, field);
    if (field->kind == FIELD_ACTIVATION)
        return activation && activation->name;
    return activation ||
           (speller->language == PYTHON && config->def->kind == CONFIG_COMPUTE && field->kind == FIELD_WORD);
}

static bool add_config(const struct speller *speller, const struct config *config)
{
    const char *scope = speller->language == CPP ? cpp_scope(config) : "", *separator = "";
    if (!scope || !config->is_complete)
        return false;
    spell_open(speller, phrase_printf("%s%s", scope, config->def->library_name).text);
    for (const struct config_field *field = config->def->fields; field->name; field++) {
        if (!is_written(speller, config, field))
            continue;
        text_printf(speller->out, speller->language == CPP ? "%s.%s = " : "%s%s=", separator, field_name(field).text);
        add_field_value(speller, config, field);
        separator = ", ";
    }
    spell_close(speller);
    return true;
}

static bool is_spelled(const struct attr *attr, const char *mnemonic)
{
    return strncmp(attr->text, mnemonic, strlen(mnemonic)) == 0;
}

/* Python has the reductions that a scatter takes, as strings. */
static bool add_reduction(const struct speller *speller, const char *word)
{
    static const struct {
        const char *word, *cpp, *python;
    } reductions[] = { { "sum", "Sum", "\"add\"" },        { "mean", "Mean" },
                       { "max", "Max", "\"amax\"" },       { "min", "Min", "\"amin\"" },
                       { "prod", "Prod", "\"multiply\"" }, { "invalid", NULL, "None" } };
    for (size_t i = 0; i < COUNT_OF(reductions); i++) {
        const char *spelling = speller->language == CPP ? reductions[i].cpp : reductions[i].python;
        if (spelling && same_text(word, reductions[i].word)) {
            text_printf(speller->out, "%s%s", speller->language == CPP ? "::reduction_common::ReduceType::" : "",
                        spelling);
            return true;
        }
    }
    return false;
}

/* Only the kind of memory: where TTNN takes one as an attribute, it works the shards out for itself. */
static void add_memory_kind(const struct speller *speller, const char *text)
{
    struct placement placement = { .memory = MEMORY_DRAM };
    for (enum memory memory = MEMORY_HOST; memory < MEMORY_COUNT; memory++)
        placement.memory = strstr(text, memory_name(memory)) ? memory : placement.memory;
    for (enum sharding sharding = SHARDING_NONE; sharding < SHARDING_COUNT; sharding++)
        placement.sharding = strstr(text, sharding_name(sharding)) ? sharding : placement.sharding;
    spell_memory_config(speller, &placement);
}

static bool add_opaque(const struct speller *speller, const struct attr *attr)
{
    struct phrase word = attr_word(attr);
    bool is_python = speller->language == PYTHON;
    enum dtype dtype;
    if (attr->config)
        return add_config(speller, attr->config);
    if (is_spelled(attr, "#ttcore.reduce_type<"))
        return add_reduction(speller, word.text);
    if (is_spelled(attr, "#ttcore.supportedDataTypes<") && dtype_from_name(word.text, &dtype))
        spell_dtype(speller, dtype);
    else if (is_spelled(attr, "#ttnn.layout<"))
        spell_layout(speller, &(struct placement){ same_text(word.text, "tile") ? LAYOUT_TILE : LAYOUT_ROW_MAJOR });
    else if (is_python && is_spelled(attr, "#ttnn.memory_config<"))
        add_memory_kind(speller, attr->text);
    else if (is_python && lists_word("height_sharded width_sharded block_sharded", word.text))
        spell_name(speller, "TensorMemoryLayout", word.text);
    else if (is_python && lists_word("linear ring", word.text))
        spell_name(speller, "Topology", *word.text == 'l' ? "Linear" : "Ring");
    else
        return false;
    return true;
}

static bool all_within(struct ints ints, int64_t lowest, int64_t highest)
{
    bool within = true;
    for (int i = 0; i < ints.count; i++)
        within &= is_within(ints.items[i], lowest, highest);
    return within;
}

static void add_pairs(const struct speller *speller, struct ints ints)
{
    bool is_cpp = speller->language == CPP;
    text_add(speller->out, is_cpp ? "::ttsl::SmallVector<::std::array<uint32_t, 2>>{" : "[");
    for (int i = 0; i + 1 < ints.count; i += 2) {
        text_printf(speller->out, "%s%s", i ? ", " : "", is_cpp ? "::std::array<uint32_t, 2>" : "");
        spell_items(speller, (struct ints){ 2, ints.items + i });
    }
    text_add(speller->out, is_cpp ? "}" : "]");
}

static void add_cpp_ints(const struct speller *speller, const struct op *op, const struct attr_def *def,
                         struct ints ints)
{
    if (op_lists(op, "batch_size") && all_within(ints, 0, UINT32_MAX)) /* the sizes of a window */
        text_printf(speller->out, "::std::array<uint32_t, %d>", ints.count);
    else
        text_printf(speller->out, "::ttsl::SmallVector<%s>",
                    def->form != FORM_I64_ARRAY && all_within(ints, INT32_MIN, INT32_MAX) ? "int32_t" : "int64_t");
    spell_items(speller, ints);
}

/* A pool's attribute has top, left, bottom, right, and the library takes top, bottom, left, right. */
static void add_ints(const struct speller *speller, const struct op *op, const struct attr_def *def, struct ints ints)
{
    const int64_t *items = ints.items;
    if (def->form == FORM_SHAPE)
        spell_shape(speller, ints);
    else if (op_is(op, OP_PAD) && all_within(ints, 0, UINT32_MAX))
        add_pairs(speller, ints);
    else if (speller->language == CPP)
        add_cpp_ints(speller, op, def, ints);
    else if (ints.count == 4 && op_lists(op, "ceil_mode"))
        spell_items(speller, INTS(items[0], items[2], items[1], items[3]));
    else if (ints.count == 1 && (op_lists(op, "input_height") || op_is(op, OP_UPSAMPLE2D)))
        spell_items(speller, INTS(items[0], items[0]));
    else
        spell_items(speller, ints);
}

bool spell_attr(const struct speller *speller, const struct op *op, const char *name)
{
    const struct attr_def *def = op_def_attr(op->def, TTNN, name);
    const struct attr *attr = def ? op_attr(op, name) : NULL;
    if (def && def->form == FORM_BOOL)
        spell_bool(speller, op_bool(op, name));
    else if (def && def->form == FORM_F32 && (attr || def->fallback != 0))
        spell_number(speller, real_number(op_float(op, name)));
    else if (attr && (attr->kind == ATTR_INT || attr->kind == ATTR_FLOAT || attr->kind == ATTR_BOOL))
        spell_number(speller, attr_as_number(attr));
    else if (attr && attr->kind == ATTR_INTS)
        add_ints(speller, op, def, attr->ints);
    else if (attr && attr->kind == ATTR_STRING)
        spell_string(speller, attr->text);
    else if (attr && attr->kind == ATTR_OPAQUE)
        return add_opaque(speller, attr);
    else if (attr && attr->kind == ATTR_TYPE)
        spell_dtype(speller, attr->type->dtype);
    else
        spell_nothing(speller);
    return true;
}
