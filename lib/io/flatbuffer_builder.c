#include "io/flatbuffer_builder.h"

static void add_words(struct flatbuffer_builder *out, uint32_t first, uint32_t zeros)
{
    text_append(&out->bytes, &first, sizeof first);
    for (uint32_t i = 0; i < zeros; i++)
        text_append(&out->bytes, &(uint32_t){ 0 }, FLATBUFFER_OFFSET);
}

struct flatbuffer_builder flatbuffer_start(struct arena *arena)
{
    struct flatbuffer_builder out = { { .arena = arena } };
    add_words(&out, 0, 0);
    return out;
}

void flatbuffer_store(struct flatbuffer_builder *out, uint64_t place, uint32_t value)
{
    memcpy(out->bytes.bytes + place, &value, sizeof value);
}

uint64_t flatbuffer_pad(struct flatbuffer_builder *out, size_t unit)
{
    while (out->bytes.length % unit)
        text_append(&out->bytes, "", 1);
    return out->bytes.length;
}

static uint64_t point_here(struct flatbuffer_builder *out, uint64_t pointer, size_t alignment)
{
    uint64_t place = flatbuffer_pad(out, alignment);
    flatbuffer_store(out, pointer, (uint32_t)(place - pointer));
    return place;
}

/* Before the table go its own size and that of this list, and the offset of each field. */
uint64_t flatbuffer_add_table(struct flatbuffer_builder *out, uint64_t pointer, uint16_t field_count)
{
    uint64_t offsets = flatbuffer_pad(out, FLATBUFFER_OFFSET);
    uint16_t sizes[] = { (uint16_t)(4 + 2 * field_count), (uint16_t)flatbuffer_slot(0, field_count) };
    text_append(&out->bytes, sizes, sizeof sizes);
    for (int i = 0; i < field_count; i++)
        text_append(&out->bytes, &(uint16_t){ (uint16_t)flatbuffer_slot(0, i) }, sizeof(uint16_t));
    uint64_t table = point_here(out, pointer, FLATBUFFER_OFFSET);
    add_words(out, (uint32_t)(table - offsets), field_count);
    return table;
}

uint64_t flatbuffer_add_vector(struct flatbuffer_builder *out, uint64_t pointer, uint32_t length)
{
    uint64_t vector = point_here(out, pointer, FLATBUFFER_OFFSET);
    add_words(out, length, length);
    return vector;
}

void flatbuffer_add_struct(struct flatbuffer_builder *out, uint64_t pointer, const void *bytes, size_t size)
{
    point_here(out, pointer, sizeof(uint64_t));
    text_append(&out->bytes, bytes, size);
}
