/* An op's epoch is one more than the number of in-place updates up to and including it, so two ops of one epoch see
 * the same contents in every tensor. An op that a pattern has just built has epoch 0.
 *
 * Ops leave the function only between patterns, so no pointer that a pattern holds goes stale. */
#include "lower/rewrite.h"

#include "lower/names.h"

bool op_is_pure(const struct op *op)
{
    return op->def && op->result_count && !op_has_trait(op, OP_EFFECTS) && op_updated_operand(op) < 0;
}

static bool is_dead(const struct op *op)
{
    for (int i = 0; i < op->result_count; i++)
        if (op->results[i].uses)
            return false;
    return op_is_pure(op);
}

static void enqueue(struct rewriter *rewriter, struct op *op)
{
    if (!op || op->is_queued)
        return;
    op->is_queued = true;
    ARRAY_PUSH(rewriter->lowering->scratch, &rewriter->worklist, op);
}

static struct op *last_update(const struct rewriter *rewriter, const struct value *value)
{
    return rewriter->last_updates.count ? map_get(&rewriter->last_updates, &value, sizeof(void *)) : NULL;
}

static void set_last_update(struct rewriter *rewriter, const struct value *value, struct op *update)
{
    if (value && update)
        *map_slot(&rewriter->last_updates, &value, sizeof(void *)) = update;
}

bool rewrite_is_updated(const struct rewriter *rewriter, const struct value *value)
{
    return last_update(rewriter, value) != NULL;
}

struct op *rewrite_producer(const struct rewriter *rewriter, const struct value *value)
{
    struct op *producer = value ? value->producer : NULL;
    if (!producer || producer->dialect != rewriter->op->dialect || !op_is_pure(producer) ||
        rewrite_is_updated(rewriter, value))
        return NULL;
    if (!producer->epoch || producer->epoch == rewriter->op->epoch)
        return producer;
    for (int i = 0; i < producer->operand_count; i++) {
        const struct op *update = last_update(rewriter, op_operand(producer, i));
        if (update && update->epoch > producer->epoch)
            return NULL;
    }
    return producer;
}

struct op *rewrite_made_by(const struct rewriter *rewriter, const struct value *value, const char *name)
{
    return value && op_is(value->producer, name) ? rewrite_producer(rewriter, value) : NULL;
}

bool rewrite_replace_value(struct rewriter *rewriter, struct value *old, struct value *replacement)
{
    name_inherit(rewriter->module, replacement, old);
    set_last_update(rewriter, replacement, last_update(rewriter, old));
    EACH_USE (use, old)
        enqueue(rewriter, use->op);
    value_replace_uses(old, replacement);
    if (old->producer != rewriter->op)
        enqueue(rewriter, old->producer);
    return true;
}

bool rewrite_replace(struct rewriter *rewriter, struct value *replacement)
{
    return rewrite_replace_value(rewriter, rewriter->op->results, replacement);
}

bool rewrite_forward(struct rewriter *rewriter, struct value *existing)
{
    return !rewrite_is_updated(rewriter, existing) && !rewrite_is_updated(rewriter, rewriter->op->results) &&
           rewrite_replace(rewriter, existing);
}

/* A value that loses a use may be dead now, or be free to fuse into the one user that is left. */
static void set_operand(struct rewriter *rewriter, struct op *op, int index, struct value *value)
{
    struct value *old = op_operand(op, index);
    op_set_operand(op, index, value);
    if (old)
        enqueue(rewriter, old->uses ? value_only_user(old) : old->producer);
}

bool rewrite_set_operand(struct rewriter *rewriter, struct op *op, int index, struct value *value)
{
    if (op != rewriter->op)
        enqueue(rewriter, op);
    set_operand(rewriter, op, index, value);
    return true;
}

bool rewrite_erase(struct rewriter *rewriter)
{
    rewriter->op->is_erased = true;
    return true;
}

static void drop(struct rewriter *rewriter, struct function *function, struct op *op)
{
    name_rescue(rewriter->module, op);
    op->is_erased = true;
    for (int i = 0; i < op->operand_count; i++)
        set_operand(rewriter, op, i, NULL);
    op_erase(function, op);
}

/* Drops the op if it is dead, then all that only it kept alive, so that the next pattern sees true use counts. */
static void drop_dead(struct rewriter *rewriter, struct function *function, struct op *op)
{
    size_t next = rewriter->worklist.count;
    if (op->is_erased || is_dead(op))
        drop(rewriter, function, op);
    for (; next < rewriter->worklist.count; next++)
        if (op = rewriter->worklist.items[next], !op->is_erased && is_dead(op))
            drop(rewriter, function, op);
}

/* Queues the op that a pattern changed and the ops built on either side of it, to be visited in program order. */
static void enqueue_changes(struct rewriter *rewriter, struct op *changed)
{
    struct op *op = changed;
    while (op->next && !op->next->epoch)
        op = op->next;
    for (; op && (op == changed || !op->epoch); op = op->previous) {
        op->epoch = changed->epoch;
        enqueue(rewriter, op);
    }
}

static void start(struct rewriter *rewriter, struct function *function)
{
    EACH_OP_BACKWARDS (op, function) {
        op->is_queued = false;
        if (is_dead(op))
            op_erase(function, op);
        else
            enqueue(rewriter, op);
    }
    unsigned epoch = 1;
    EACH_OP (op, function) {
        struct value *updated = op_operand(op, op_updated_operand(op));
        set_last_update(rewriter, updated, op);
        op->epoch = epoch += updated != NULL;
    }
}

/* Matching by name for every op and pattern would cost more than the patterns do, so each row's are listed once. */
static const struct pattern **patterns_for(struct map *lists, const struct pattern *patterns, const struct op *op)
{
    uintptr_t key[] = { (uintptr_t)op->def, op->dialect };
    void **slot = map_slot(lists, key, sizeof key);
    if (*slot)
        return *slot;
    struct phrase name = phrase_printf("%s.%s", dialect_name(op->dialect), op->def->name);
    struct phrase any = phrase_printf("%s.*", dialect_name(op->dialect));
    ARRAY(const struct pattern *) list = { 0 };
    for (const struct pattern *pattern = patterns; pattern->op; pattern++)
        if (same_text(pattern->op, name.text) || same_text(pattern->op, any.text))
            ARRAY_PUSH(lists->arena, &list, pattern);
    ARRAY_PUSH(lists->arena, &list, NULL);
    return *slot = list.items;
}

static bool apply_first(struct rewriter *rewriter, const struct pattern **list, int error_count)
{
    for (; *list && rewriter->diag->error_count == error_count; list++)
        if ((*list)->apply(rewriter, rewriter->op))
            return true;
    return false;
}

bool rewrite_function(struct lowering *lowering, struct function *function, const struct pattern *patterns,
                      void *context)
{
    struct rewriter rewriter = { .lowering = lowering,
                                 .module = lowering->module,
                                 .diag = lowering->diag,
                                 .context = context,
                                 .last_updates = { .arena = lowering->scratch } };
    struct map lists = { .arena = lowering->scratch };
    int error_count = lowering->diag->error_count;
    start(&rewriter, function);
    while (rewriter.worklist.count && lowering->diag->error_count == error_count) {
        struct op *op = rewriter.op = rewriter.worklist.items[--rewriter.worklist.count];
        op->is_queued = false;
        if (op->is_erased)
            continue;
        rewriter.builder = builder_at(function, op);
        if (!is_dead(op) && apply_first(&rewriter, patterns_for(&lists, patterns, op), error_count))
            enqueue_changes(&rewriter, op);
        drop_dead(&rewriter, function, op);
    }
    return lowering->diag->error_count == error_count;
}
