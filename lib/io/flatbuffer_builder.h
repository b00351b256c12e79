/* Writes a FlatBuffer from front to back. Every field and item takes four bytes: a number, or the offset of something
 * that is added later, which is given the place of that `pointer`. The root's pointer is at 0. */
#pragma once

#include "io/flatbuffer.h"
#include "support/text.h"

struct flatbuffer_builder {
    struct text bytes;
};

struct flatbuffer_builder flatbuffer_start(struct arena *arena);

/* Both return the place of what they add, whose fields or items are zero. */
uint64_t flatbuffer_add_table(struct flatbuffer_builder *out, uint64_t pointer, uint16_t field_count);
uint64_t flatbuffer_add_vector(struct flatbuffer_builder *out, uint64_t pointer, uint32_t length);

void flatbuffer_add_struct(struct flatbuffer_builder *out, uint64_t pointer, const void *bytes, size_t size);

/* The place of a table's field or a vector's item. */
static inline uint64_t flatbuffer_slot(uint64_t place, int index)
{
    return place + FLATBUFFER_OFFSET * (uint64_t)(index + 1);
}

void flatbuffer_store(struct flatbuffer_builder *out, uint64_t place, uint32_t value);

/* Adds zeros up to a multiple of `unit`, and returns the size. */
uint64_t flatbuffer_pad(struct flatbuffer_builder *out, size_t unit);
