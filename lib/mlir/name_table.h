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
    bool has_far_numbers; /* in the map */
};

/* NULL if the name is absent. */
void *name_table_get(const struct name_table *table, struct excerpt name);

/* Where the name's value is kept, until the next call. It is NULL at first. */
void **name_table_slot(struct name_table *table, struct excerpt name);
