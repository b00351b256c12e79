#include "mlir/name_table.h"

/* SIZE_MAX unless the name is the stem and a number in its shortest form. */
static size_t number_of(const char *stem, struct excerpt name)
{
    enum { MOST_DIGITS = 8 };
    const char *at = name.start, *end = at + name.length;
    for (; *stem; stem++)
        if (at == end || *at++ != *stem)
            return SIZE_MAX;
    if (at == end || end - at > MOST_DIGITS || (*at == '0' && end - at > 1))
        return SIZE_MAX;
    size_t number = 0;
    for (; at < end && is_digit(*at); at++)
        number = 10 * number + (size_t)(*at - '0');
    return at == end ? number : SIZE_MAX;
}

void *name_table_get(const struct name_table *table, struct excerpt name)
{
    size_t number = number_of(table->stem, name);
    void *value = number < table->numbered.count ? table->numbered.items[number] : NULL;
    return value ? value : map_get(&table->named, name.start, name.length);
}

/* A number far beyond the count of names goes into the map, so the array's size follows the text's. */
void **name_table_slot(struct name_table *table, struct excerpt name)
{
    enum { SPARE = 16 };
    size_t number = number_of(table->stem, name);
    bool is_near = number <= 2 * table->put_count++ + SPARE;
    if (!is_near || (table->has_far_numbers && map_get(&table->named, name.start, name.length))) {
        table->has_far_numbers |= number != SIZE_MAX;
        return map_slot(&table->named, name.start, name.length);
    }
    table->numbered.items =
        arena_grow(table->named.arena, table->numbered.items, &table->numbered.capacity, number + 1, sizeof(void *));
    table->numbered.count = (size_t)larger((int64_t)table->numbered.count, (int64_t)number + 1);
    return &table->numbered.items[number];
}
