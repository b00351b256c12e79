/* The search of tt-reduce, on random programs as TTIR and as lowered TTNN, under judges of the test's own. */
#include "../graphs/graph.h"
#include "../through_stream.h"
#include "analysis/target.h"
#include "search/reduce/search.h"
#include "unit.h"

enum { SEED_COUNT = 40 };

struct trial {
    struct unit *unit;
    struct graph graph;
    struct bench bench;
    struct specimen original;
    struct request request;
    struct lower_options lower;
    const char *needle; /* the name of a value */
};

static void prepare(struct trial *trial, uint64_t seed)
{
    struct unit *unit = trial->unit;
    graph_generate(&trial->graph, seed, &unit->arena, &unit->heap);
    trial->lower = LOWER_DEFAULTS;
    trial->bench = (struct bench){ &trial->request, &trial->lower, &unit->heap, .lowers = true };
    trial->original = (struct specimen){ trial->graph.function, trial->graph.arguments };
    EXPECT(module_target(trial->graph.function->module, NULL, &trial->bench.target, &unit->diag));
    if (seed % 2) {
        trial->original.entry = bench_compile(&trial->bench, &trial->original, &unit->arena);
        trial->bench.lowers = false;
    }
}

static struct search search_with(struct trial *trial, bool (*screen)(void *, const struct specimen *, struct arena *),
                                 bool (*judge)(void *, const struct specimen *, struct arena *))
{
    static const sig_atomic_t never = 0;
    struct search search = { &trial->bench, screen, judge, trial, .needs_result = true, .is_interrupted = &never };
    search_run(&search, &trial->original, &trial->unit->arena);
    return search;
}

/* Refuses most, so that the search gets to every move. */
static bool check_validity(void *context, const struct specimen *specimen, struct arena *arena)
{
    struct unit *unit = ((struct trial *)context)->unit;
    EXPECT(through_stream(specimen->entry->module));
    EXPECT(specimen->entry->result_count > 0);
    return unit_random(unit, 0, 7) == 0;
}

static bool check_inputs(void *context, const struct specimen *specimen, struct arena *arena)
{
    struct unit *unit = ((struct trial *)context)->unit;
    for (int i = 0; i < specimen->entry->argument_count; i++)
        EXPECT(shape_equal(&specimen->inputs[i].shape, &specimen->entry->arguments[i].type->shape));
    return true;
}

static void test_every_candidate_is_valid(struct unit *unit)
{
    int64_t trial_count = 0;
    for (uint64_t seed = 0; seed < SEED_COUNT; seed++) {
        struct trial trial = { unit };
        prepare(&trial, seed);
        struct search search = search_with(&trial, check_validity, check_inputs);
        EXPECT(search.invalid_count == 0);
        trial_count += search.trial_count;
    }
    EXPECT(trial_count > 10 * SEED_COUNT);
}

static const struct value *find_value(const struct function *function, const char *name)
{
    EACH_OP (op, function)
        if (op->result_count && same_text(op->results->name, name))
            return op->results;
    return NULL;
}

static bool has_needle(void *context, const struct specimen *specimen, struct arena *arena)
{
    const struct trial *trial = context;
    const struct value *value = find_value(specimen->entry, trial->needle);
    return value && value->producer->def == find_value(trial->original.entry, trial->needle)->producer->def;
}

static const char *draw_needle(struct unit *unit, const struct function *function)
{
    const char *needle = NULL;
    int seen = 0;
    EACH_OP (op, function)
        if (op->result_count && op->results->name && op->def->infer && unit_random(unit, 0, seen++) == 0)
            needle = op->results->name;
    return needle;
}

static void test_one_guilty_op_is_all_that_stays(struct unit *unit)
{
    int searched = 0, shrunk = 0;
    for (uint64_t seed = 0; seed < SEED_COUNT; seed++) {
        struct trial trial = { unit };
        prepare(&trial, seed);
        if (!(trial.needle = draw_needle(unit, trial.original.entry)))
            continue;
        struct search search = search_with(&trial, has_needle, check_inputs);
        const struct value *needle = find_value(search.best.entry, trial.needle);
        EACH_OP (op, search.best.entry)
            EXPECT(op == needle->producer || op_is(op, OP_GET_DEVICE) || op_is(op, OP_RETURN));
        searched++;
        shrunk += shape_count(&needle->type->shape) == 1;
    }
    EXPECT(searched > SEED_COUNT / 2 && shrunk > searched / 2);
}

int main(void)
{
    return UNIT_RUN(test_every_candidate_is_valid, test_one_guilty_op_is_all_that_stays);
}
