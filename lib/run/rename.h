/* Renames input tensors, for a checkpoint whose names are not the program's. */
#pragma once

#include <regex.h>

#include "bundle/bundle.h"

/* A rule is "REGEX=TEXT": the first match of the POSIX extended regex becomes the text, where \1 is its first group. */
struct rename {
    regex_t regex;
    const char *replacement;
};

/* If the rule is sound it must be closed; if not, `complaint` says why. */
bool rename_open(struct rename *rename, const char *rule, struct arena *arena, struct phrase *complaint);
void rename_close(struct rename *rename);

/* NULL if the rule does not match. */
const char *rename_apply(const struct rename *rename, const char *name, struct arena *arena);

/* Changes the names and labels of all tensors, and warns if the rule matches none. */
bool rename_inputs(struct bundle *inputs, const char *rule);
