#include "ops/op.h"

#include "support/nearest.h"

#define FAMILY(family) extern const struct op_def family##_ops[];
#define OP(code, name, family)
#include "op_list.inc"
#undef FAMILY

const struct op_family op_families[] = {
#define FAMILY(family) { #family, family##_ops },
#include "op_list.inc"
#undef FAMILY
#undef OP
    { 0 },
};

static const struct {
    const char *name;
    const struct op_def *family;
} codes[OP_CODE_COUNT] = {
#define FAMILY(family)
#define OP(code, name, family) [code] = { name, family##_ops },
#include "op_list.inc"
};

const char *op_code_name(enum op_code code)
{
    return codes[code].name;
}

static const char *name_in(const struct op_def *def, enum dialect dialect)
{
    return dialect == TTNN && def->ttnn_name ? def->ttnn_name : op_code_name(def->code);
}

const struct op_def *op_def_of(enum dialect dialect, enum op_code code)
{
    for (const struct op_def *def = codes[code].family; def->code; def++)
        if (def->code == code && (def->dialects & dialect))
            return def;
    return NULL;
}

const struct op_def *op_def_find(enum dialect dialect, const char *name)
{
    EACH_ROW (def)
        if ((def->dialects & dialect) &&
            (same_text(op_code_name(def->code), name) || same_text(name_in(def, dialect), name)))
            return def;
    return NULL;
}

const char *op_def_name(const struct op_def *def, enum dialect dialect)
{
    return def->spelled_as ? def->spelled_as : name_in(def, dialect);
}

struct phrase op_nearest_name(const char *spelling)
{
    enum dialect dialect = strncmp(spelling, "ttnn.", strlen("ttnn.")) == 0 ? TTNN : TTIR;
    const char *dot = strchr(spelling, '.');
    struct nearest nearest = { .wanted = dot ? dot + 1 : spelling };
    EACH_ROW (def)
        if (def->dialects & dialect)
            nearest_offer(&nearest, op_def_name(def, dialect));
    return phrase_printf("%s.%s", dialect_name(dialect), nearest.best);
}

bool op_def_runs(const struct op_def *def)
{
    return def->run || def->express || (def->traits & (TRAIT_UNWRITTEN | TRAIT_BY_RUNNER)) ||
           !(def->dialects & (TTIR | TTNN)) || def->code == OP_GET_DEVICE || def->code == OP_DEALLOCATE;
}

int op_def_operand_count(const struct op_def *def)
{
    int count = 0;
    while (count < MAX_OPERANDS && def->operands[count].name)
        count++;
    return count;
}

const struct attr_def *op_def_attr(const struct op_def *def, enum dialect dialect, const char *name)
{
    for (const struct attr_def *attr = def->attrs; attr < def->attrs + MAX_ATTRS && attr->name; attr++)
        if ((!attr->dialects || (attr->dialects & dialect)) && same_text(attr->name, name))
            return attr;
    return NULL;
}

bool attr_has_form(const struct attr *attr, enum attr_form form)
{
    switch (form) {
    case FORM_BOOL:
        return attr->kind == ATTR_BOOL;
    case FORM_I32:
    case FORM_SI32:
    case FORM_UI32:
    case FORM_I64:
    case FORM_SI64:
        return attr->kind == ATTR_INT;
    case FORM_F32:
    case FORM_NUMBER:
        return attr->kind == ATTR_INT || attr->kind == ATTR_FLOAT;
    case FORM_STRING:
        return attr->kind == ATTR_STRING;
    case FORM_SYMBOL:
        return attr->kind == ATTR_SYMBOL;
    case FORM_DENSE:
        return attr->kind == ATTR_DENSE;
    case FORM_ANY:
        return true;
    default:
        if (form >= FORM_COMPUTE_CONFIG)
            return attr_config(attr, (enum config_kind)(form - FORM_COMPUTE_CONFIG));
        return attr->kind == ATTR_INTS;
    }
}

const struct operand_def *op_operand_def(const struct op *op, int index)
{
    bool is_listed = index < MAX_OPERANDS && op->def->operands[index].name;
    return &op->def->operands[is_listed ? index : op_def_operand_count(op->def) - 1];
}

int op_def_operand(const struct op_def *def, const char *name)
{
    for (int index = 0; index < MAX_OPERANDS && def->operands[index].name; index++)
        if (same_text(def->operands[index].name, name))
            return index;
    return -1;
}

static bool row_lists(const struct op_def *def, const char *name)
{
    return op_def_attr(def, ANY_DIALECT, name) || op_def_operand(def, name) >= 0;
}

static bool family_lists(const struct op_def *family, const char *name)
{
    for (const struct op_def *def = family; def->code; def++)
        if (row_lists(def, name))
            return true;
    return false;
}

static bool is_known_name(const char *name)
{
    const struct op_family *family = op_families;
    while (family->name && !family_lists(family->ops, name))
        family++;
    return family->name;
}

bool op_lists(const struct op *op, const char *name)
{
    bool lists = row_lists(op->def, name);
    assert(lists || is_known_name(name));
    return lists;
}

static void assert_name(const struct op *op, const char *name)
{
    assert(row_lists(op->def, name) || family_lists(codes[op->def->code].family, name));
}

int op_operand_index(const struct op *op, const char *name)
{
    assert_name(op, name);
    return op_def_operand(op->def, name);
}

struct value *op_named_operand(const struct op *op, const char *name)
{
    return op_operand(op, op_operand_index(op, name));
}

int op_updated_operand(const struct op *op)
{
    for (int index = 0; op->def && index < MAX_OPERANDS && op->def->operands[index].name; index++)
        if (op->def->operands[index].flags & UPDATED)
            return index;
    return -1;
}

const struct attr *op_attr(const struct op *op, const char *name)
{
    assert_name(op, name);
    return dict_get(op->attrs, name);
}

/* NULL if the row lacks it in this dialect. It was not verified then, so it counts as absent. */
static const struct attr_def *verified_attr(const struct op *op, const char *name)
{
    const struct attr_def *def = op_def_attr(op->def, op->dialect, name);
    if (!def)
        assert_name(op, name);
    return def;
}

struct number op_number(const struct op *op, const char *name)
{
    const struct attr_def *def = verified_attr(op, name);
    const struct attr *attr = def ? dict_get(op->attrs, name) : NULL;
    struct number number = attr ? attr_as_number(attr) : real_number(def ? def->fallback : 0);
    return def && def->form == FORM_F32 ? real_number((float)number_real(number)) : number;
}

int64_t op_int(const struct op *op, const char *name)
{
    return number_integer(op_number(op, name));
}

double op_float(const struct op *op, const char *name)
{
    return number_real(op_number(op, name));
}

bool op_bool(const struct op *op, const char *name)
{
    return op_int(op, name) != 0;
}

struct ints op_ints(const struct op *op, const char *name)
{
    const struct attr *attr = verified_attr(op, name) ? dict_get(op->attrs, name) : NULL;
    return attr && attr->kind == ATTR_INTS ? attr->ints : (struct ints){ 0 };
}

int op_axis(const struct op *op, const char *name, int rank)
{
    int64_t axis = op_int(op, name);
    return (int)(axis < 0 ? axis + larger(rank, 1) : axis);
}

void op_report(struct diag *diag, const struct op *op, enum severity severity, enum fault fault, const char *text)
{
    char whole[DIAG_LINE_SIZE];
    snprintf(whole, sizeof whole, "'%.200s' op %.1200s", op->spelling, text);
    diag_report(diag, severity, op->location, fault, whole);
}

bool op_error(struct diag *diag, const struct op *op, const char *format, ...)
{
    FORMAT_TEXT(format);
    return op_fault(diag, op, FAULT_INVALID, "%s", text);
}

bool op_fault(struct diag *diag, const struct op *op, enum fault fault, const char *format, ...)
{
    FORMAT_TEXT(format);
    op_report(diag, op, SEVERITY_ERROR, fault, text);
    return false;
}
