#include "io/flatbuffer.h"

uint64_t flatbuffer_load(struct flatbuffer *in, uint64_t place, size_t size)
{
    bool is_inside = place <= in->bytes.size && size <= in->bytes.size - place;
    in->is_damaged |= !is_inside;
    return is_inside ? load_unsigned(in->bytes.data + place, size) : 0;
}

uint64_t flatbuffer_field(struct flatbuffer *in, uint64_t table, uint64_t index)
{
    in->is_damaged |= !table;
    uint64_t offsets = table - (uint64_t)(int32_t)flatbuffer_load(in, table, FLATBUFFER_OFFSET), entry = 4 + 2 * index;
    uint64_t offset = entry < flatbuffer_load(in, offsets, 2) ? flatbuffer_load(in, offsets + entry, 2) : 0;
    return offset ? table + offset : 0;
}

uint64_t flatbuffer_scalar(struct flatbuffer *in, uint64_t table, uint64_t index, size_t size)
{
    uint64_t place = flatbuffer_field(in, table, index);
    return place ? flatbuffer_load(in, place, size) : 0;
}

uint64_t flatbuffer_follow(struct flatbuffer *in, uint64_t place)
{
    return place + flatbuffer_load(in, place, FLATBUFFER_OFFSET);
}

uint64_t flatbuffer_child(struct flatbuffer *in, uint64_t table, uint64_t index)
{
    uint64_t place = flatbuffer_field(in, table, index);
    return place ? flatbuffer_follow(in, place) : 0;
}

uint64_t flatbuffer_length(struct flatbuffer *in, uint64_t vector, size_t item_size)
{
    uint64_t length = vector ? flatbuffer_load(in, vector, FLATBUFFER_OFFSET) : 0;
    bool is_inside = !length || length <= (in->bytes.size - vector - FLATBUFFER_OFFSET) / item_size;
    in->is_damaged |= !is_inside;
    return is_inside ? length : 0;
}

uint64_t flatbuffer_item(struct flatbuffer *in, uint64_t vector, uint64_t index)
{
    return flatbuffer_follow(in, vector + FLATBUFFER_OFFSET * (index + 1));
}

struct span flatbuffer_string(struct flatbuffer *in, uint64_t string)
{
    uint64_t length = flatbuffer_length(in, string, 1);
    return span_part(in->bytes, length ? string + FLATBUFFER_OFFSET : 0, length);
}
