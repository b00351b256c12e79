/* Turns ops as the text spelled them into today's, and notes how old the spelling is. A file has no version and may
 * mix the forms of several months, so everything is decided op by op. */
#pragma once

#include "mlir/parser.h"
#include "ops/op.h"

/* A destination that an op wrote one of its results into. */
struct written {
    struct value *destination, *result;
};

struct upgrade {
    struct parser *parser;
    struct module *module;
    struct diag *diag;
    struct map meanings;      /* see upgrade.c */
    struct map unknown_attrs; /* that have had their warning */
    struct function *function;
    struct op *op;
    ARRAY(struct value *) operands; /* of the op, while they are sorted out */
    ARRAY(struct written) written;  /* in the function so far */
};

/* Reports every op that it cannot make sense of, and leaves those with no row, so that the verifier passes them by. */
bool upgrade_module(struct parser *parser);

/* operands.c: puts operands into the row's slots, and sets destinations aside. */
bool upgrade_operands(struct upgrade *upgrade);

/* Where an op that still has a destination today has it; -1 for the others. */
int kept_destination_slot(const struct op *op);

/* destinations.c: once all of a function's ops are upgraded. */
void retire_destinations(struct upgrade *upgrade);

/* Through any changes of layout and memory. */
bool comes_from_empty(const struct value *value);

/* old_forms.c: a set of the changes that an op of this row may need, and the function that makes them. */
uint64_t old_forms_of(const struct op_def *def, enum dialect dialect);
bool upgrade_old_forms(struct upgrade *upgrade, uint64_t forms);

/* unknown.c: warns once for each row and name. */
void warn_of_unknown_attrs(struct upgrade *upgrade);

/* origins.c: moves what the printer said of the results from the op to them. */
bool take_origins(struct upgrade *upgrade);

/* restated.c: checks and drops the attributes that only repeat the result's type. */
bool drop_restated_attrs(struct upgrade *upgrade);

/* upgrade.c: the integers of a list, an array, a shape, a constant or a scalar; false for anything else. */
bool integers_of(struct upgrade *upgrade, const struct attr *attr, struct ints *ints);

/* Whether the attribute has an item for each of several axes. A list of one item in the IR is then a scalar in text. */
bool is_given_per_axis(const struct op *op, const char *name);

static inline void set_attr(struct upgrade *upgrade, const char *name, const struct attr *value)
{
    dict_set(upgrade->module, &upgrade->op->attrs, name, value);
}

/* Removes the attribute and returns it; NULL if absent. */
static inline const struct attr *take_attr(struct upgrade *upgrade, const char *name)
{
    const struct attr *attr = dict_get(upgrade->op->attrs, name);
    if (attr)
        dict_remove(upgrade->module, &upgrade->op->attrs, name);
    return attr;
}

/* The type of the op's only result; NULL if that is no tensor or there are more. */
static inline const struct type *sole_tensor_result(const struct op *op)
{
    return op->result_count == 1 && op->results->type->kind == TYPE_TENSOR ? op->results->type : NULL;
}
