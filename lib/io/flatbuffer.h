/* Picks fields out of a FlatBuffer, with no schema. A place is an offset into the bytes, and 0 is none. What lies
 * outside them reads as 0 and is noted, so a reader checks once, at its end. */
#pragma once

#include "io/source.h"

enum { FLATBUFFER_OFFSET = 4 };

struct flatbuffer {
    struct span bytes;
    bool is_damaged;
};

uint64_t flatbuffer_load(struct flatbuffer *in, uint64_t place, size_t size);

/* The place that the offset at `place` points to. At 0 that is the root table. */
uint64_t flatbuffer_follow(struct flatbuffer *in, uint64_t place);

/* A table's field, by its position in the schema: its place, the number in it, or the table, vector or string that it
 * points to. All give 0 for an absent field; an absent table is damage. */
uint64_t flatbuffer_field(struct flatbuffer *in, uint64_t table, uint64_t index);
uint64_t flatbuffer_scalar(struct flatbuffer *in, uint64_t table, uint64_t index, size_t size);
uint64_t flatbuffer_child(struct flatbuffer *in, uint64_t table, uint64_t index);

/* Of a vector whose items all lie inside the bytes; else 0. */
uint64_t flatbuffer_length(struct flatbuffer *in, uint64_t vector, size_t item_size);

/* In a vector of tables or strings. */
uint64_t flatbuffer_item(struct flatbuffer *in, uint64_t vector, uint64_t index);

struct span flatbuffer_string(struct flatbuffer *in, uint64_t string);
