/* Epochs rise by one at each update in place, so two ops of one epoch see
 * the same contents in every tensor. An op that a pattern has just built has epoch 0.
 *
 * Ops leave the function only between patterns, so no pointer that a pattern holds goes stale. */
#include "lower/rewrite.h"

#include "lower/names.h"
#include "ops/compose.h"

enum { LAST_EPOCH = (1 << 30) - 1 };

bool op_is_pure(const struct op *op)
{
    return op->def && op->result_count && !op_has_trait(op, TRAIT_EFFECTS) && op_updated_operand(op) < 0;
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

static bool is_ordinary_value(const struct value *value)
{
    const struct type *type = value ? value->type : NULL;
    return !type || type->kind == TYPE_DEVICE ||
           (type->kind == TYPE_TENSOR && shape_count(&type->shape) && !type->quantization && !type->placement &&
            !type->text && !dtype_in(type->dtype, BLOCK_FLOATS));
}

static bool may_touch(const struct rewriter *rewriter, const struct op *op)
{
    if (!rewriter->is_optional)
        return true;
    if (!op_is_pure(op) || op_has_trait(op, TRAIT_FRESH) || op->result_count != 1 || op->operand_count > MAX_OPERANDS)
        return false;
    for (int i = 0; i < op->operand_count; i++)
        if (!is_ordinary_value(op_operand(op, i)))
            return false;
    return is_ordinary_value(op->results) && !rewrite_is_updated(rewriter, op->results) &&
           (!op_has_trait(op, TRAIT_MOVES) || op_operand_type(op, 0)->dtype == op->results->type->dtype);
}

struct op *rewrite_producer(const struct rewriter *rewriter, const struct value *value)
{
    struct op *producer = value ? value->producer : NULL;
    if (!producer || producer->dialect != rewriter->op->dialect || !op_is_pure(producer) ||
        rewrite_is_updated(rewriter, value) || !may_touch(rewriter, producer))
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

struct op *rewrite_made_by(const struct rewriter *rewriter, const struct value *value, enum op_code code)
{
    return value && op_is(value->producer, code) ? rewrite_producer(rewriter, value) : NULL;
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
    const struct value *result = rewriter->op->results;
    const struct op *update = last_update(rewriter, existing);
    return existing->type->dtype == result->type->dtype && !(update && update->epoch > rewriter->op->epoch) &&
           !rewrite_is_updated(rewriter, result) &&
           rewrite_replace(rewriter, build_reshape(&rewriter->builder, existing, result->type->shape));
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

static bool check_within_limits(struct rewriter *rewriter, const struct op *op)
{
    for (int i = 0; i < op->result_count; i++)
        if (!shape_is_valid(&op->results[i].type->shape))
            return op_fault(rewriter->diag, op, FAULT_UNSUPPORTED,
                            "cannot be lowered: it would need a tensor of shape %s, which is past the limits",
                            shape_phrase(&op->results[i].type->shape).text);
    return true;
}

/* Queues the op that a pattern changed and the ops built on either side of it, to be visited in program order. */
static void enqueue_changes(struct rewriter *rewriter, struct op *changed)
{
    struct op *op = changed;
    while (op->next && !op->next->epoch)
        op = op->next;
    for (; op && (op == changed || !op->epoch) && check_within_limits(rewriter, op); op = op->previous) {
        op->epoch = changed->epoch;
        enqueue(rewriter, op);
    }
}

static void start(struct rewriter *rewriter, struct function *function)
{
    unsigned epoch = LAST_EPOCH;
    EACH_OP_BACKWARDS (op, function) {
        int first_updated = op_updated_operand(op);
        op->is_queued = false;
        op->epoch = epoch;
        epoch -= first_updated >= 0;
        for (int i = first_updated; i >= 0 && i < op->operand_count; i++)
            if (op_operand(op, i) && (op_operand_def(op, i)->flags & UPDATED) &&
                !last_update(rewriter, op_operand(op, i)))
                set_last_update(rewriter, op_operand(op, i), op);
        if (is_dead(op))
            op_erase(function, op);
        else
            enqueue(rewriter, op);
    }
}

struct pattern_list {
    ARRAY(const struct pattern *) patterns;
};

static void collect(struct arena *arena, struct pattern_list *list, const struct pattern *pattern, const struct op *op)
{
    for (; pattern->apply || pattern->included; pattern++)
        if (pattern->included)
            collect(arena, list, pattern->included, op);
        else if ((pattern->dialects & op->dialect) && (pattern->code == ANY_OP || op_is(op, pattern->code)))
            ARRAY_PUSH(arena, &list->patterns, pattern);
}

/* Trying every pattern on every op would cost more than the patterns do, so each row's are listed once. */
static const struct pattern_list *patterns_for(struct map *lists, const struct pattern *patterns, const struct op *op)
{
    uintptr_t key[] = { (uintptr_t)op->def, op->dialect };
    void **slot = map_slot(lists, key, sizeof key);
    if (!*slot)
        collect(lists->arena, *slot = ARENA_NEW(lists->arena, struct pattern_list, 1), patterns, op);
    return *slot;
}

static bool apply_first(struct rewriter *rewriter, const struct pattern_list *list)
{
    struct op *op = rewriter->op;
    int error_count = rewriter->diag->error_count;
    if (!list->patterns.count || !may_touch(rewriter, op))
        return false;
    for (size_t i = 0; i < list->patterns.count && rewriter->diag->error_count == error_count; i++) {
        if (list->patterns.items[i]->apply(rewriter, op))
            return true;
        while (rewriter->is_optional && op->previous && !op->previous->epoch)
            op_erase(rewriter->builder.function, op->previous);
    }
    return false;
}

static bool run(struct rewriter rewriter, struct function *function, const struct pattern *patterns)
{
    struct lowering *lowering = rewriter.lowering;
    struct map lists = { .arena = lowering->scratch };
    int error_count = lowering->diag->error_count;
    rewriter.module = lowering->module;
    rewriter.diag = lowering->diag;
    rewriter.last_updates.arena = lowering->scratch;
    start(&rewriter, function);
    while (rewriter.worklist.count && lowering->diag->error_count == error_count) {
        struct op *op = rewriter.op = rewriter.worklist.items[--rewriter.worklist.count];
        op->is_queued = false;
        if (op->is_erased)
            continue;
        rewriter.builder = builder_at(function, op);
        if (!is_dead(op) && apply_first(&rewriter, patterns_for(&lists, patterns, op)))
            enqueue_changes(&rewriter, op);
        drop_dead(&rewriter, function, op);
    }
    return lowering->diag->error_count == error_count;
}

bool rewrite_function(struct lowering *lowering, struct function *function, const struct pattern *patterns,
                      void *context)
{
    return run((struct rewriter){ lowering, .context = context }, function, patterns);
}

bool rewrite_optimize(struct lowering *lowering, struct function *function, const struct pattern *patterns)
{
    return run((struct rewriter){ lowering, .is_optional = true }, function, patterns);
}
