/* Finds each op's row under any of its past names, and takes the op through the other steps of mlir/upgrade.h. */
#include "mlir/upgrade.h"

enum { MOST_INTEGERS = 4096 };

/* Names that are gone. With no new name, the op still has a row under the old one. */
static const struct old_name {
    const char *spelling, *today;
    int last_month;
} old_names[] = {
    { "ttnn.dealloc", "ttnn.deallocate", 202411 },
    { "tensor.empty", "ttir.empty", 202503 },
    { "ttir.power", "ttir.pow", 202503 },
    { "ttnn.power", "ttnn.pow_tensor", 202503 },
    { "ttnn.div", "ttnn.divide", 202503 },
    { "ttir.clamp", "ttir.clamp_scalar", 202503 },
    { "ttnn.clamp", "ttnn.clamp_scalar", 202503 },
    { "ttir.fill", "ttir.constant", 202504 },
    { "ttnn.construct_tensor", "ttnn.zeros", 202505 },
    { "ttir.select", "ttir.index_select", 202506 },
    { "ttir.slice", "ttir.slice_static", 202508 },
    { "ttnn.slice", "ttnn.slice_static", 202508 },
    { "ttnn.pow", "ttnn.pow_tensor", 202510 },
    { "ttir.batch_norm", "ttir.batch_norm_inference", 202510 },
    { "ttnn.batch_norm", "ttnn.batch_norm_inference", 202510 },
    { "ttir.scatter_in_dim", "ttir.scatter", 202511 },
    { "ttir.convolution", NULL, 202601 },
    { "ttir.pooling", NULL, 202602 },
    { "ttnn.to_dtype", NULL, 202602 },
    { "ttnn.moreh_cumsum", "ttnn.cumsum", 202603 },
    { "ttir.gather_dim", "ttir.gather", 202604 },
    { "ttnn.mesh_shard", NULL, 202605 },
};

/* Names that another op has taken over. Today's has a `dim`, and the retired one does not. */
static const struct old_name reused_names[] = {
    { "ttnn.scatter", "ttnn.scatter_corner", 202510 },
    { "ttir.scatter", "ttir.scatter_slices", 202511 },
    { "ttir.gather", "ttir.gather_slices", 202604 },
};

struct meaning {
    enum dialect dialect;
    const struct op_def *def;
    int last_month;
    uint64_t old_forms;
    const struct meaning *without_dim;
};

static const struct old_name *find_name(const struct old_name *names, size_t count, const char *spelling)
{
    for (size_t i = 0; i < count; i++)
        if (same_text(names[i].spelling, spelling))
            return &names[i];
    return NULL;
}

static struct meaning *make_meaning(struct upgrade *upgrade, const char *spelling, const struct old_name *old)
{
    struct meaning *meaning = ARENA_NEW(upgrade->parser->scratch, struct meaning, 1);
    const char *name = old && old->today ? old->today : rename_tt_dialect(upgrade->parser, spelling);
    meaning->last_month = old ? old->last_month : DATE_LATEST;
    for (enum dialect dialect = TTIR; dialect <= FUNC; dialect *= 2) {
        size_t length = strlen(dialect_name(dialect));
        if (strncmp(name, dialect_name(dialect), length) == 0 && name[length] == '.') {
            meaning->dialect = dialect;
            meaning->def = op_def_find(dialect, name + length + 1);
        }
    }
    if (meaning->def)
        meaning->old_forms = old_forms_of(meaning->def, meaning->dialect);
    return meaning;
}

static void warn_of_unknown(struct upgrade *upgrade, const struct op *op, enum dialect dialect)
{
    struct phrase hint = { "" };
    if (dialect == TTIR || dialect == TTNN)
        hint = phrase_printf("; the nearest known name is '%s'", op_nearest_name(op->spelling).text);
    diag_warning(upgrade->diag, op->location, "'%s' is an unknown op, which is kept but cannot be lowered or run%s",
                 op->spelling, hint.text);
}

/* Spellings are interned, so each is looked up once. */
static const struct meaning *meaning_of(struct upgrade *upgrade, const struct op *op)
{
    void **slot = map_slot(&upgrade->meanings, &op->spelling, sizeof op->spelling);
    struct meaning *meaning = *slot;
    if (!meaning) {
        const struct old_name *reused = find_name(reused_names, COUNT_OF(reused_names), op->spelling);
        *slot = meaning = make_meaning(upgrade, op->spelling, find_name(old_names, COUNT_OF(old_names), op->spelling));
        meaning->without_dim = reused ? make_meaning(upgrade, op->spelling, reused) : NULL;
        if (!meaning->def)
            warn_of_unknown(upgrade, op, meaning->dialect);
    }
    return meaning->without_dim && !dict_get(op->attrs, "dim") ? meaning->without_dim : meaning;
}

static bool is_integer(const struct attr *attr)
{
    return attr->kind == ATTR_INT || attr->kind == ATTR_BOOL;
}

static int64_t integer_at(const struct attr *attr, int position)
{
    if (attr->kind != ATTR_DENSE)
        return attr->kind == ATTR_LIST ? attr->list.items[position]->integer : attr->integer;
    struct tensor tensor = attr_as_tensor(attr);
    return tensor_number(&tensor, position).integer;
}

/* -1 if the attribute holds anything but integers. */
static int64_t integer_count(const struct attr *attr)
{
    if (attr->kind == ATTR_DENSE)
        return dtype_is_float(attr->dense.type->dtype) ? -1 : shape_count(&attr->dense.type->shape);
    if (attr->kind != ATTR_LIST)
        return is_integer(attr) ? 1 : -1;
    for (int i = 0; i < attr->list.count; i++)
        if (!is_integer(attr->list.items[i]))
            return -1;
    return attr->list.count;
}

bool integers_of(struct upgrade *upgrade, const struct attr *attr, struct ints *ints)
{
    struct shape shape;
    if (attr && read_shape_attr(upgrade->parser, attr, &shape))
        attr = attr_shape(upgrade->module, &shape);
    if (attr && attr->kind == ATTR_INTS) {
        *ints = attr->ints;
        return true;
    }
    int64_t count = attr ? integer_count(attr) : -1;
    if (count < 0 || count > MOST_INTEGERS)
        return false;
    parser_charge(upgrade->parser, (size_t)count);
    int64_t *items = ARENA_NEW(upgrade->module->arena, int64_t, count);
    for (int i = 0; i < count; i++)
        items[i] = integer_at(attr, i);
    *ints = (struct ints){ (int)count, items };
    return true;
}

/* The attribute in the kind that the form asks for; NULL where it cannot be, which the verifier will report. */
static const struct attr *in_form(struct upgrade *upgrade, const struct attr *attr, enum attr_form form)
{
    struct module *module = upgrade->module;
    struct ints ints;
    if (form == FORM_BOOL && attr->kind == ATTR_UNIT)
        return attr_bool(module, true);
    if (!integers_of(upgrade, attr, &ints))
        return NULL;
    if (attr_has_form(&(struct attr){ ATTR_INTS }, form))
        return attr_ints(module, ints);
    if (ints.count == 1 && form == FORM_BOOL)
        return attr_bool(module, ints.items[0] != 0);
    return ints.count == 1 && attr_has_form(&(struct attr){ ATTR_INT }, form) ? attr_int(module, ints.items[0]) : NULL;
}

bool is_given_per_axis(const struct op *op, const char *name)
{
    static const char *const names[] = { "kernel",  "kernel_size",    "stride",      "dilation",
                                         "padding", "output_padding", "scale_factor" };
    for (size_t i = 0; i < COUNT_OF(names); i++)
        if (same_text(name, names[i]))
            return strstr(op_code_name(op->def->code), "2d") || strstr(op_code_name(op->def->code), "3d");
    return false;
}

static bool conform_attrs(struct upgrade *upgrade)
{
    struct op *op = upgrade->op;
    for (const struct attr_def *def = op->def->attrs; def < op->def->attrs + MAX_ATTRS && def->name; def++) {
        if (def->dialects && !(def->dialects & op->dialect))
            continue;
        const struct attr *attr = dict_get(op->attrs, def->name);
        if (attr && attr->kind == ATTR_INTS && attr->ints.count == 1 && is_given_per_axis(op, def->name))
            return op_error(upgrade->diag, op, "%s must have an item for each axis, but has one", def->name);
        if (!attr && op->dialect == TTNN && same_text(def->name, "shape") && sole_tensor_result(op))
            set_attr(upgrade, def->name, attr_shape(upgrade->module, &op->results->type->shape));
        else if (attr && !attr_has_form(attr, def->form) && (attr = in_form(upgrade, attr, def->form)))
            set_attr(upgrade, def->name, attr);
    }
    return true;
}

static bool upgrade_op(struct upgrade *upgrade, struct op *op)
{
    const struct meaning *meaning = meaning_of(upgrade, op);
    upgrade->op = op;
    upgrade->parser->anchor = op->location;
    upgrade->parser->spelling = op->spelling;
    op->dialect = meaning->dialect;
    op->def = meaning->def;
    if (!take_origins(upgrade))
        return false;
    if (!op->def)
        return true;
    parser_date(upgrade->parser, meaning->last_month);
    take_attr(upgrade, "operand_constraints");
    if (!upgrade_operands(upgrade) || !drop_restated_attrs(upgrade) || !upgrade_old_forms(upgrade, meaning->old_forms))
        return false;
    if (dict_get(upgrade->op->attrs, KEY_REGIONS))
        return op_error(upgrade->diag, op, "takes no region");
    warn_of_unknown_attrs(upgrade);
    return conform_attrs(upgrade);
}

bool upgrade_module(struct parser *parser)
{
    struct upgrade upgrade = { parser, parser->module, parser->diag, .meanings.arena = parser->scratch,
                               .unknown_attrs.arena = parser->scratch };
    bool valid = true;
    EACH_FUNCTION (function, parser->module) {
        upgrade.function = function;
        upgrade.written.count = 0;
        EACH_OP (op, function) {
            if (!op->def && !upgrade_op(&upgrade, op)) {
                upgrade.op->def = NULL;
                valid = false;
            }
        }
        retire_destinations(&upgrade);
    }
    return valid;
}
