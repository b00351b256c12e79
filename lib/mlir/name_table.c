#include "mlir/name_table.h"

/* SIZE_MAX unless the name is the stem and a number in its shortest form. */
static size_t number_of(const char *stem, struct excerpt name)
{
    enum { MOST_DIGITS = 8 };
    size_t first = 0, number = 0;
    while (stem[first] && first < name.length && stem[first] == name.start[first])
        first++;
    size_t digits = name.length - first;
    if (stem[first] || !digits || digits > MOST_DIGITS || (digits > 1 && name.start[first] == '0'))
        return SIZE_MAX;
    for (size_t i = first; i < name.length; i++) {
        if (!is_digit(name.start[i]))
            return SIZE_MAX;
        number = 10 * number + (size_t)(name.start[i] - '0');
    }
    return number;
}

void *name_table_get(const struct name_table *table, struct excerpt name)
{
    size_t number = number_of(table->stem, name);
    void *value = number < table->numbered.count ? table->numbered.items[number] : NULL;
    return value ? value : map_get(&table->named, name.start, name.length);
}

/* A number far beyond the count of names goes into the map, so the array's size follows the text's. */
void name_table_put(struct name_table *table, struct excerpt name, void *value)
{
    enum { SPARE = 16 };
    size_t number = number_of(table->stem, name);
    bool is_near = number <= 2 * table->put_count++ + SPARE;
    if (!is_near || map_get(&table->named, name.start, name.length)) {
        *map_slot(&table->named, name.start, name.length) = value;
        return;
    }
    while (table->numbered.count <= number)
        ARRAY_PUSH(table->named.arena, &table->numbered, NULL);
    table->numbered.items[number] = value;
}
