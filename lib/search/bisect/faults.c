#include "search/bisect/faults.h"

/* The line and column of a message. */
struct spot {
    uint32_t line, column;
};

static struct map ops_by_spot(const struct trial *trial)
{
    struct map ops = { .arena = trial->arena };
    EACH_FUNCTION (function, trial->function->module)
        EACH_OP (op, function)
            *map_slot(&ops, &(struct spot){ op->location.line, op->location.column }, sizeof(struct spot)) = op;
    return ops;
}

/* Passes renumber values, move ops between functions and change their types, and a log prints locations in only some of
 * its modules. That leaves the kind of fault, the kind of op and the shapes. What stops a run hides all after it, and
 * so goes on as whatever stops the next. */
static struct phrase identity_of(const struct message *message, const struct map *ops)
{
    if (message->severity == SEVERITY_ERROR)
        return phrase_printf("stops");
    const struct op *op =
        map_get(ops, &(struct spot){ message->location.line, message->location.column }, sizeof(struct spot));
    struct phrase identity = phrase_printf("%d %d", (int)message->fault, op && op->def ? (int)op->def->code : -1);
    if (op && op_operand(op, 0))
        phrase_add(&identity, " %s", shape_phrase(op_operand_shape(op, 0)).text);
    if (op && op->result_count)
        phrase_add(&identity, " to %s", shape_phrase(&op->results->type->shape).text);
    return identity;
}

static bool is_fault(const struct trial *trial, const struct message *message)
{
    if (message->severity == SEVERITY_ERROR)
        return message->fault >= FAULT_INVALID;
    return message->severity == SEVERITY_WARNING && fault_name(message->fault) &&
           !trial->bisection->request->options.is_lenient;
}

static const struct lasting_fault *record(struct fault_history *history, const struct trial *trial,
                                          const struct message *message, const char *identity)
{
    struct arena *arena = history->known.arena;
    void **slot = map_slot(&history->known, identity, strlen(identity));
    struct lasting_fault *fault = *slot;
    if (!fault || (fault->latest != history->latest && fault->latest != trial->entry)) {
        *slot = fault = ARENA_NEW(arena, struct lasting_fault, 1);
        *fault = (struct lasting_fault){ trial->entry };
        transcribe(&fault->transcript, trial, message, arena);
        fault->transcript.messages.items->severity = SEVERITY_ERROR;
    }
    fault->latest = trial->entry;
    return fault;
}

void fault_history_add(struct fault_history *history, const struct trial *trial)
{
    struct map ops = { 0 };
    history->oldest = NULL;
    for (size_t i = 0; i < trial->messages.count; i++) {
        const struct message *message = &trial->messages.items[i];
        if (!is_fault(trial, message))
            continue;
        ops = ops.arena ? ops : ops_by_spot(trial);
        const struct lasting_fault *fault = record(history, trial, message, identity_of(message, &ops).text);
        if (!history->oldest || fault->origin->number < history->oldest->origin->number)
            history->oldest = fault;
    }
    history->latest = trial->entry;
}
