#include "compare/surroundings.h"

#include <stdlib.h>

#include "compare/golden_graph.h"

struct flow_value *dataflow_add(struct dataflow *flow, const struct named_tensor *traced, const struct finding *finding)
{
    struct arena *arena = flow->by_name.arena;
    const struct provenance *provenance = traced->provenance;
    struct flow_value *value = ARENA_NEW(arena, struct flow_value, 1);
    for (int i = 0; i < provenance->source_count; i++) {
        struct flow_value *source = map_get(&flow->by_name, provenance->sources[i], strlen(provenance->sources[i]));
        bool is_new = source;
        for (size_t j = 0; j < value->sources.count && j < 2 * SURROUNDINGS_HEIGHT; j++)
            is_new &= value->sources.items[j] != source;
        if (is_new)
            ARRAY_PUSH(arena, &value->sources, source);
    }
    bool is_alias = !finding && value->sources.count == 1 && only_rearranges(traced_op_def(provenance->op));
    *map_slot(&flow->by_name, traced->name, strlen(traced->name)) = is_alias ? value->sources.items[0] : value;
    if (is_alias)
        return NULL;
    value->name = arena_string(arena, traced->name);
    value->op = provenance->op ? arena_string(arena, provenance->op) : NULL;
    value->dtype = traced->tensor.dtype;
    value->shape = arena_copy(arena, &traced->tensor.shape, sizeof(struct shape));
    value->finding = finding;
    value->number = flow->count++;
    for (size_t i = 0; i < value->sources.count; i++)
        ARRAY_PUSH(arena, &value->sources.items[i]->users, value);
    return value;
}

enum direction { BACKWARDS = -1, FORWARDS = 1 };

struct sheet {
    struct surroundings shown;
    int heights[2 * SURROUNDINGS_REACH + 1];
    ARRAY(struct flow_value *) waiting;
    struct arena *arena;
};

static bool show(struct sheet *sheet, struct flow_value *value, int column)
{
    if (sheet->heights[column + SURROUNDINGS_REACH] == SURROUNDINGS_HEIGHT)
        return false;
    sheet->heights[column + SURROUNDINGS_REACH]++;
    value->is_shown = true;
    value->column = column;
    ARRAY_PUSH(sheet->arena, &sheet->shown.values, value);
    return true;
}

struct neighbours {
    struct flow_value **items;
    size_t count;
};

static struct neighbours neighbours_of(const struct flow_value *value, int direction)
{
    return direction == FORWARDS ? (struct neighbours){ value->users.items, value->users.count }
                                 : (struct neighbours){ value->sources.items, value->sources.count };
}

static void offer_neighbours(struct sheet *sheet, const struct flow_value *value, int direction)
{
    struct neighbours next = neighbours_of(value, direction);
    for (size_t i = 0; i < next.count && i < SURROUNDINGS_HEIGHT && value->column * direction < SURROUNDINGS_REACH;
         i++) {
        if (!next.items[i]->is_seen)
            ARRAY_PUSH(sheet->arena, &sheet->waiting, next.items[i]);
        next.items[i]->is_seen = true;
    }
}

/* The one nearest to the centre in the trace, so that all between the two have their columns already. */
static struct flow_value *take_nearest(struct sheet *sheet, int direction)
{
    struct flow_value **nearest = sheet->waiting.items;
    for (size_t i = 1; i < sheet->waiting.count; i++)
        if ((sheet->waiting.items[i]->number < (*nearest)->number) == (direction == FORWARDS))
            nearest = &sheet->waiting.items[i];
    struct flow_value *value = *nearest;
    *nearest = sheet->waiting.items[--sheet->waiting.count];
    return value;
}

static void spread(struct sheet *sheet, const struct flow_value *centre, int direction)
{
    offer_neighbours(sheet, centre, direction);
    while (sheet->waiting.count) {
        struct flow_value *value = take_nearest(sheet, direction);
        struct neighbours inner = neighbours_of(value, -direction);
        int64_t distance = 1;
        for (size_t i = 0; i < inner.count; i++)
            if (inner.items[i]->is_shown)
                distance = larger(distance, inner.items[i]->column * direction + 1);
        if (show(sheet, value, (int)smaller(distance, SURROUNDINGS_REACH) * direction))
            offer_neighbours(sheet, value, direction);
    }
}

/* They tell whether a later op was given a second error. */
static void show_other_operands(struct sheet *sheet)
{
    for (size_t i = 0, count = sheet->shown.values.count; i < count; i++) {
        const struct flow_value *user = sheet->shown.values.items[i];
        for (size_t j = 0; user->column > 0 && j < user->sources.count; j++)
            if (!user->sources.items[j]->is_shown)
                show(sheet, user->sources.items[j], user->column - 1);
    }
}

static int by_number(const void *a, const void *b)
{
    size_t first = (*(struct flow_value *const *)a)->number, second = (*(struct flow_value *const *)b)->number;
    return (first > second) - (first < second);
}

struct surroundings surroundings_of(struct flow_value *centre, struct arena *arena)
{
    struct sheet sheet = { .arena = arena };
    show(&sheet, centre, 0);
    spread(&sheet, centre, BACKWARDS);
    spread(&sheet, centre, FORWARDS);
    show_other_operands(&sheet);
    qsort(sheet.shown.values.items, sheet.shown.values.count, sizeof(struct flow_value *), by_number);
    for (size_t i = 0; i < sheet.shown.values.count; i++)
        sheet.shown.values.items[i]->place = (int)i;
    return sheet.shown;
}
