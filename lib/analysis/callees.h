/* Which functions lead to which: by calls, loops, branches and traces, all of which name them in attributes. */
#pragma once

#include "ir/ir.h"

/* The function that the op's attribute of this index names, or NULL. */
struct function *op_named_function(const struct module *module, const struct op *op, int index);

struct reach {
    ARRAY(struct function *) functions; /* the roots first */
    struct map seen;
};

/* The roots and all that they lead to. A root need not be in its module's list. */
struct reach reach_of(struct function *const *roots, size_t count, struct arena *arena);

/* Removes all other functions. */
void module_keep_called(struct module *module, struct function *const *roots, size_t count, struct arena *scratch);
