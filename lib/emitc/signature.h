/* The C++ call that an op's row spells out. The emitter writes calls by it, and the library behind the C++ header
 * turns them back into ops by it. */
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
};

struct signature {
    const char *function; /* less "ttnn::" */
    int count;
    struct parameter parameters[MAX_PARAMETERS];
};

/* The row has a `cpp`. */
struct signature signature_of(const struct op_def *def, struct arena *arena);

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
