#include "compare/golden_graph.h"

#include <ctype.h>

/* The ends of a list. The first moves on past those that have a pairing. */
struct chain {
    struct golden_value *first, *last;
};

void golden_graph_start(struct golden_graph *graph, struct arena *arena)
{
    struct map empty = { .arena = arena };
    *graph = (struct golden_graph){ arena, .by_name = empty, .by_text = empty, .by_model = empty };
}

const struct op_def *traced_op_def(const char *spelling)
{
    const char *dot = spelling ? strchr(spelling, '.') : NULL;
    const struct op_def *def = NULL;
    for (enum dialect dialect = TTIR; dot && !def && dialect <= FUNC; dialect <<= 1)
        def = op_def_find(dialect, dot + 1);
    return def;
}

bool only_rearranges(const struct op_def *def)
{
    return def && (def->traits & (TRAIT_TRANSFERS | TRAIT_PREPARES | TRAIT_CALLS) ||
                   op_code_is_among(def->code, OPS(OP_RESHAPE, OP_SQUEEZE, OP_UNSQUEEZE, OP_PERMUTE, OP_TRANSPOSE,
                                                   OP_BROADCAST, OP_REPEAT)));
}

/* Whether `longer` is `text` with a suffix such as _workaround put in. One such as _2 tells two ops apart. */
static bool adds_suffix(const char *longer, const char *text)
{
    size_t same = 0, added = strlen(longer) - strlen(text);
    while (text[same] && text[same] == longer[same])
        same++;
    return strlen(longer) > strlen(text) && longer[same] == '_' && !isdigit((unsigned char)longer[same + 1]) &&
           same_text(longer + same + added, text + same);
}

bool place_derives_from(const struct model_place *actual, const struct model_place *golden)
{
    if (!actual || !golden || !actual->text || !golden->text)
        return false;
    const char *inner = strstr(actual->text, golden->text);
    return (inner && (inner == actual->text || !isalnum((unsigned char)inner[-1])) &&
            !isalnum((unsigned char)inner[strlen(golden->text)])) ||
           adds_suffix(actual->text, golden->text);
}

static struct chain *find_chain(struct map *map, const char *key)
{
    return key ? map_get(map, key, strlen(key)) : NULL;
}

/* Returns the value that was the last before, or NULL. */
static struct golden_value *extend_chain(struct map *map, const char *key, struct golden_value *value)
{
    void **slot = map_slot(map, key, strlen(key));
    struct chain *chain = *slot = *slot ? *slot : arena_copy(map->arena, &(struct chain){ value }, sizeof *chain);
    struct golden_value *before = chain->last;
    chain->last = value;
    return before;
}

static struct phrase text_key(const struct provenance *provenance)
{
    return phrase_printf("%" PRIu32 ":%" PRIu32 " %s", provenance->location.line, provenance->location.column,
                         provenance->op);
}

static void connect(struct golden_graph *graph, struct golden_value *value, const struct provenance *provenance)
{
    value->is_constant = true;
    for (int i = 0; i < provenance->source_count; i++) {
        const struct chain *chain = find_chain(&graph->by_name, provenance->sources[i]);
        if (!chain)
            continue;
        ARRAY_PUSH(graph->arena, &value->sources, chain->last);
        ARRAY_PUSH(graph->arena, &chain->last->users, value);
        value->is_constant &= chain->last->is_constant;
    }
    value->def = traced_op_def(provenance->op);
    if (only_rearranges(value->def) && value->sources.count == 1)
        value->root = value->sources.items[0]->root;
    extend_chain(&graph->by_text, text_key(provenance).text, value);
    const struct model_place *place = provenance->location.model;
    struct golden_value *before =
        value->root == value && place && place->text ? extend_chain(&graph->by_model, place->text, value) : NULL;
    if (before)
        before->neighbour = value;
}

void golden_graph_add(struct golden_graph *graph, const struct named_tensor *tensor)
{
    struct golden_value *value = ARENA_NEW(graph->arena, struct golden_value, 1);
    *value = (struct golden_value){ tensor, graph->count++, .root = value };
    if (tensor->provenance && tensor->provenance->op)
        connect(graph, value, tensor->provenance);
    else if (tensor->provenance)
        ARRAY_PUSH(graph->arena, &graph->arguments, value);
    struct golden_value *before = extend_chain(&graph->by_name, tensor->name, value);
    if (before)
        before->namesake = value;
}

struct golden_value *golden_named(struct golden_graph *graph, const char *name)
{
    struct chain *chain = find_chain(&graph->by_name, name);
    while (chain && chain->first->pairing && chain->first->namesake)
        chain->first = chain->first->namesake;
    return chain ? chain->first : NULL;
}

struct golden_value *golden_made_by(const struct golden_graph *graph, const struct provenance *provenance)
{
    struct phrase key = provenance->op ? text_key(provenance) : (struct phrase){ "" };
    const struct chain *chain = map_get(&graph->by_text, key.text, strlen(key.text));
    return chain ? chain->first : NULL;
}

struct golden_value *golden_from(struct golden_graph *graph, const struct model_place *place)
{
    struct chain *chain = find_chain(&graph->by_model, place ? place->text : NULL);
    while (chain && chain->first && chain->first->pairing)
        chain->first = chain->first->neighbour;
    return chain ? chain->first : NULL;
}
