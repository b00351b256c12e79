/* Delta debugging: each move tries to take away half of what it lists, then each quarter, and so on down to single
 * things. Runs are tried from the front, since to drop the first ops leaves the results as they were. The moves of a
 * stage take turns at each size, and the stages repeat until none finds anything. */
#include "search/reduce/search.h"

#include "analysis/callees.h"
#include "ops/verify.h"
#include "search/reduce/moves.h"

enum { MOST_MOVES = 8 };

/* A candidate must be smaller in the first of these in which it differs, so that the search ends. */
struct size {
    int64_t ops, edges, dims;
};

struct searcher {
    struct search *search;
    struct arena *kept, *spare, *trial;
    struct map refused; /* the hashes of candidates */
    struct size size;   /* of the best */
    int64_t success_count;
};

struct attempt {
    struct searcher *searcher;
    const struct move *move;
    size_t begin, length;
    size_t listed; /* how many things the move found */
    struct candidate candidate;
};

static int64_t dims_of(const struct type *type)
{
    int64_t sum = 0;
    for (int axis = 0; axis < type->shape.rank; axis++)
        sum += smaller(type->shape.dims[axis], INT32_MAX);
    return sum;
}

static struct size size_of(const struct specimen *specimen)
{
    struct size size = { 0 };
    EACH_FUNCTION (function, specimen->entry->module) {
        size.edges += function->argument_count;
        for (int i = 0; i < function->argument_count; i++)
            size.dims += dims_of(function->arguments[i].type);
        EACH_OP (op, function) {
            size.ops++;
            for (int i = 0; i < op->operand_count; i++)
                size.edges += op_operand(op, i) && op_operand_type(op, i)->kind == TYPE_TENSOR;
            for (int i = 0; i < op->result_count; i++)
                size.dims += dims_of(op->results[i].type);
        }
    }
    return size;
}

static bool is_smaller(struct size a, struct size b)
{
    return a.ops != b.ops ? a.ops < b.ops : a.edges != b.edges ? a.edges < b.edges : a.dims < b.dims;
}

static void drop_uncalled(struct candidate *candidate)
{
    struct function *entry = candidate->specimen.entry;
    ARRAY(struct function *) roots = { 0 };
    EACH_FUNCTION (function, entry->module)
        if (function == entry || function_is_entry_point(function))
            ARRAY_PUSH(candidate->arena, &roots, function);
    module_keep_called(entry->module, roots.items, roots.count, candidate->arena);
}

/* Several moves often come to the same program. */
static bool is_new(struct searcher *searcher, const struct candidate *candidate)
{
    struct span bytes = specimen_encode(&candidate->specimen, candidate->arena);
    uint64_t key[] = { hash_bytes(bytes.data, bytes.size), candidate->takes_last };
    void **slot = map_slot(&searcher->refused, key, sizeof key);
    return !*slot && (*slot = searcher);
}

static void keep(struct searcher *searcher, const struct specimen *specimen)
{
    struct arena *arena = searcher->spare;
    arena_free(arena);
    struct specimen copy = specimen_copy(specimen, arena);
    specimen_release(&searcher->search->best);
    searcher->search->best = copy;
    searcher->size = size_of(&copy);
    searcher->spare = searcher->kept;
    searcher->kept = arena;
    searcher->success_count++;
}

static bool try_candidate(void *context)
{
    struct attempt *attempt = context;
    struct searcher *searcher = attempt->searcher;
    struct search *search = searcher->search;
    struct candidate *candidate = &attempt->candidate;
    const struct move *move = attempt->move;
    *candidate = candidate_of(&search->best, search->bench, searcher->trial);
    candidate->needs_result = search->needs_result;
    struct items items = move->list(candidate);
    attempt->listed = items.count;
    if (attempt->begin >= items.count || !attempt->length)
        return false;
    size_t length = (size_t)smaller((int64_t)attempt->length, (int64_t)(items.count - attempt->begin));
    if (!move->apply(candidate, (struct items){ items.items + attempt->begin, length }, move))
        return false;
    drop_uncalled(candidate);
    if (!(move->may_grow || is_smaller(size_of(&candidate->specimen), searcher->size)) || !is_new(searcher, candidate))
        return false;
    if (!module_verify(candidate->specimen.entry->module, &(struct diag){ 0 })) {
        search->invalid_count++;
        return false;
    }
    search->trial_count++;
    progress_say(&search->progress, "%" PRId64 " ops left, at trial %" PRId64, specimen_op_count(&search->best),
                 search->trial_count);
    if (!search->screen(search->context, &candidate->specimen, candidate->arena) ||
        (candidate->has_inputs && !candidate_supply(candidate, &search->best, search->bench)) ||
        !search->judge(search->context, &candidate->specimen, candidate->arena))
        return false;
    keep(searcher, &candidate->specimen);
    return true;
}

/* A candidate for which this machine has no memory is refused like any other. */
static bool attempt_run(struct attempt *attempt)
{
    struct heap *heap = attempt->searcher->search->bench->heap;
    attempt->listed = 0;
    bool is_kept = diag_guard(heap->diag, try_candidate, attempt);
    heap->diag->listen = NULL; /* a judge that ran out of memory is still listening */
    specimen_release(&attempt->candidate.specimen);
    heap_sweep(heap);
    arena_free(attempt->searcher->trial);
    return is_kept;
}

static size_t count_things(struct searcher *searcher, const struct move *move)
{
    struct attempt attempt = { searcher, move };
    attempt_run(&attempt);
    return attempt.listed;
}

/* Tries each run of this length. */
static void sweep(struct searcher *searcher, const struct move *move, size_t length)
{
    struct attempt attempt = { searcher, move, 0, length, SIZE_MAX };
    while (attempt.begin < attempt.listed && !*searcher->search->is_interrupted)
        if (!attempt_run(&attempt))
            attempt.begin += length;
}

static bool run_stage(struct searcher *searcher, const struct move *moves)
{
    int64_t before = searcher->success_count, lengths[MOST_MOVES] = { 0 };
    for (bool goes_on = true; goes_on && !*searcher->search->is_interrupted;) {
        goes_on = false;
        for (int i = 0; moves[i].list; i++) {
            int64_t count = lengths[i] == 1 ? 0 : (int64_t)count_things(searcher, &moves[i]);
            if (!count)
                continue;
            bool takes_all = !lengths[i] && moves[i].may_take_all;
            lengths[i] = moves[i].is_single ? 1
                         : takes_all        ? count
                                            : divide_up(lengths[i] ? smaller(lengths[i], count) : count, 2);
            sweep(searcher, &moves[i], (size_t)lengths[i]);
            if (searcher->success_count > before && 2 * lengths[i] >= count)
                return true; /* after so large a gain, the plainest move is again the likeliest */
            goes_on = true;
        }
    }
    return searcher->success_count > before;
}

void search_run(struct search *search, const struct specimen *original, struct arena *arena)
{
    /* A gain in any but the first two sends the search back to the start. */
    const struct move *const stages[] = { function_moves,
                                          op_moves,
                                          detail_moves,
                                          call_moves,
                                          callee_moves,
                                          search->keeps_shapes ? NULL : shape_moves,
                                          NULL };
    struct searcher searcher = { search, arena_nest(arena), arena_nest(arena), arena_nest(arena), { .arena = arena } };
    keep(&searcher, original);
    for (size_t stage = 0; stages[stage];) {
        bool has_gained = false;
        while (run_stage(&searcher, stages[stage]))
            has_gained = true;
        stage = has_gained && stage > 1 ? 0 : stage + 1;
    }
    progress_clear(&search->progress);
}
