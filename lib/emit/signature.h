/* The call that an op's row spells out. The back ends write calls by it, and the library behind the C++ header turns
 * them back into ops by it. */
#pragma once

#include "ops/op.h"

enum { MAX_PARAMETERS = 32, MAX_CALL_RESULTS = 8 };

enum parameter_kind {
    PARAMETER_OPERAND,
    PARAMETER_ATTR,
    PARAMETER_DTYPE,
    PARAMETER_LAYOUT,
    PARAMETER_MEMORY,
    PARAMETER_LITERAL,
};

struct parameter {
    enum parameter_kind kind;
    const char *text; /* the attribute's name, or the literal */
    int operand;
    const char *keyword; /* in Python; NULL if it goes by position */
    bool is_cpp_only;
};

struct signature {
    const char *function; /* less "ttnn::" */
    bool is_cpp_only;
    int count;
    struct parameter parameters[MAX_PARAMETERS];
};

/* The row has a `call`. */
struct signature signature_of(const struct op_def *def, struct arena *arena);

/* Whether the function has a body, and is not one that the compiler had to leave as it was, with a warning. */
bool function_was_lowered(const struct function *function);

/* Whether the op deallocates what load_cached keeps, which the runtime passes over. */
bool frees_cached_value(const struct op *op);

/* What a call's arguments say about its first result; NULL where they say nothing. */
struct stated_result {
    const enum dtype *dtype;
    const enum layout *layout;
    const struct placement *memory;
};

/* The type, changed as far as is stated. */
const struct type *stated_type(struct module *module, const struct type *type, struct stated_result stated);

/* Gives the results of an op made from a call the types that TTNN would: the inferred shape, what is stated, and
 * otherwise the first operand's dtype and placement as far as the rules allow. */
bool derive_result_types(struct module *module, struct op *op, struct stated_result stated, struct diag *diag);
