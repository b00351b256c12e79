/* Picks what matters out of an opaque attribute's text. The keys of tuning attributes and system descriptions change
 * from month to month, so these are never parsed as a whole. Each function accepts NULL and any kind of attribute. */
#pragma once

#include "ir/attr.h"

/* The text after the first `key =` at any depth, to the end of the attribute; NULL if there is none. */
const char *field_find(const struct attr *attr, const char *key);

/* The word that `key` is set to, or "": tile for `key = tile`, `"tile"`, `<tile>`, `#ttnn.layout<tile>` and
 * `<op_type = tile>`. */
struct phrase field_word(const struct attr *attr, const char *key);

int64_t field_int(const struct attr *attr, const char *key, int64_t absent);

/* Reads `key = 8x8` into `first` and `second`. */
bool field_pair(const struct attr *attr, const char *key, int64_t *first, int64_t *second);

/* The word of a string or an enumeration, or "": sum for `"sum"`, `#ttcore.reduce_type<sum>` and `#ttir<method sum>`.
 */
struct phrase attr_word(const struct attr *attr);
