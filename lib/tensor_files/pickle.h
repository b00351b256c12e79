/* Python's pickle, read as data: a call is recorded, and never made. */
#pragma once

#include "io/source.h"

enum object_kind {
    OBJECT_NONE,
    OBJECT_INTEGER, /* bools too */
    OBJECT_STRING,
    OBJECT_OTHER, /* floats, bytes and huge integers, whose values nothing needs */
    OBJECT_SEQUENCE,
    OBJECT_DICT,       /* items are keys and values in turn */
    OBJECT_GLOBAL,     /* text is "module.name" */
    OBJECT_CALL,       /* text is what is called; items are keys and values that were set on the result */
    OBJECT_PERSISTENT, /* stands for something outside the pickle, which its arguments name */
};

/* Objects may be shared, and may hold themselves. */
struct object {
    enum object_kind kind;
    int64_t integer;
    const char *text;
    const struct object *arguments;
    const struct object *state; /* the attributes that were set on it, or NULL */
    ARRAY(struct object *) items;
};

/* Reads one pickle from a source that is all at hand. NULL after an error. */
const struct object *pickle_read(struct source *source, struct arena *arena);

/* An item of a sequence; an object of OBJECT_NONE if there is no such item. */
const struct object *object_item(const struct object *sequence, size_t index);
