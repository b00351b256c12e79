/* Makes ops by their code. Asking for an op that does not exist, or for one that is not valid, is the caller's bug. */
#pragma once

#include "ops/op.h"

/* New ops go before `before`, or at the end if it is NULL, and stand for the user's op of this spelling and place. */
struct builder {
    struct module *module;
    struct function *function;
    struct op *before;
    enum dialect dialect;
    const char *spelling;
    struct location location;
};

struct values {
    int count;
    struct value *const *items;
};

/* In the row's order; NULL or too few leaves optional operands out. */
#define VALUES(...)                                                                                                    \
    ((struct values){ sizeof((struct value *[]){ __VA_ARGS__ }) / sizeof(struct value *),                              \
                      (struct value *[]){ __VA_ARGS__ } })
#define NO_VALUES ((struct values){ 0 })

/* Builds in place of `op`: before it, in its dialect and under its name. */
struct builder builder_at(struct function *function, struct op *op);

/* Leaves the result types to the caller. Attributes whose value is NULL are dropped. */
struct op *build_op(const struct builder *builder, enum op_code code, struct values operands, struct dict attrs,
                    int result_count);

/* One result of the given type. */
struct value *build_as(const struct builder *builder, const struct type *type, enum op_code code,
                       struct values operands, struct dict attrs);

/* One result of the inferred shape, and otherwise of the first operand's type. */
struct value *build(const struct builder *builder, enum op_code code, struct values operands, struct dict attrs);
