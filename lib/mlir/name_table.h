/* A map from names to pointers. MLIR numbers most names, as in %12 and #loc12, and for those an array is several times
 * as fast as hashing. */
#pragma once

#include "mlir/lexer.h"
#include "support/map.h"

/* Start one as { stem, { .arena = arena } }. */
struct name_table {
    const char *stem; /* what comes before the number */
    struct map named;
    ARRAY(void *) numbered;
    size_t put_count;
};

/* NULL if the name is absent. */
void *name_table_get(const struct name_table *table, struct excerpt name);
void name_table_put(struct name_table *table, struct excerpt name, void *value);
