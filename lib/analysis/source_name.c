#include "analysis/source_name.h"

#include "ops/op.h"

#define SEPARATORS "./[]'"

static bool starts_with_parts(const char *path, const char *wanted, const char *separators)
{
    while (*wanted) {
        size_t length = strcspn(wanted, separators);
        if (strcspn(path, separators) != length || memcmp(path, wanted, length) != 0)
            return false;
        path += length + strspn(path + length, separators);
        wanted += length + strspn(wanted + length, separators);
    }
    return true;
}

static bool has_parts(const char *path, const char *wanted, const char *separators)
{
    wanted += strspn(wanted, separators);
    for (; path && *wanted && *(path += strspn(path, separators)); path += strcspn(path, separators))
        if (starts_with_parts(path, wanted, separators))
            return true;
    return false;
}

/* Any folders before the file may be left out. */
static bool is_at(const struct model_place *place, const char *wanted)
{
    const char *colon = strrchr(wanted, ':');
    if (!colon || !place->file || !same_text(colon + 1, phrase_printf("%" PRIu32, place->line).text))
        return false;
    size_t length = (size_t)(colon - wanted), whole = strlen(place->file);
    return length <= whole && memcmp(place->file + whole - length, wanted, length) == 0 &&
           (length == whole || place->file[whole - length - 1] == '/');
}

static const char *label_at(const struct function *function, const struct value *argument)
{
    return dict_string(function->argument_attrs[argument - function->arguments], "ttir.name");
}

bool names_one_argument(const struct function *function, const char *wanted)
{
    for (int i = 0; i < function->argument_count; i++)
        if (same_text(label_at(function, &function->arguments[i]), wanted))
            return true;
    return false;
}

bool has_source_name(const struct function *function, const struct value *value, const char *wanted)
{
    const struct model_place *place = value->producer ? value->producer->location.model : value->model;
    if (place && (has_parts(place->name, wanted, SEPARATORS) || is_at(place, wanted)))
        return true;
    return !value->producer && has_parts(label_at(function, value), wanted, SEPARATORS "_");
}

/* Bits that say what a value has to do with a part whose weights bear its name. */
enum relation {
    FROM_PART = 1 << 0,  /* it is computed from those weights */
    FROM_OTHER = 1 << 1, /* or from any other argument */
    FROM_LAST = 1 << 2,  /* or from the last use of those weights */
    LEADS_ON = 1 << 3,   /* something of that last kind is computed from it, or is itself */
};

static unsigned relations_of_operands(const struct op *op, const unsigned *relations)
{
    unsigned all = 0;
    for (int i = 0; i < op->operand_count; i++)
        all |= op_operand(op, i) ? relations[op_operand(op, i)->number] : 0;
    return all;
}

/* The last op that brings the weights, or what is made of them alone, together with something else. */
static struct op *find_last_use(struct function *function, const char *wanted, unsigned *relations)
{
    struct op *last = NULL;
    for (int i = 0; i < function->argument_count; i++)
        relations[i] = has_source_name(function, &function->arguments[i], wanted) ? FROM_PART : FROM_OTHER;
    EACH_OP (op, function) {
        unsigned all = relations_of_operands(op, relations);
        for (int i = 0; op->result_count && (all & FROM_OTHER) && i < op->operand_count; i++)
            if (op_operand(op, i) && relations[op_operand(op, i)->number] == FROM_PART)
                last = op;
        for (int i = 0; i < op->result_count; i++)
            relations[op->results[i].number] = all;
    }
    return last;
}

static bool leads_on(const struct op *op, const unsigned *relations)
{
    for (int i = 0; i < op->result_count; i++)
        if (relations[op->results[i].number] & (FROM_LAST | LEADS_ON))
            return true;
    return false;
}

/* Leaves out what only goes to results of its own, as a layer's cache does. */
static void mark_main_line(struct function *function, struct op *last_use, unsigned *relations)
{
    for (const struct op *op = last_use; op; op = op->next)
        for (int i = 0; i < op->result_count; i++)
            relations[op->results[i].number] |=
                op == last_use ? FROM_LAST : relations_of_operands(op, relations) & FROM_LAST;
    EACH_OP_BACKWARDS (op, function)
        for (int i = 0; leads_on(op, relations) && i < op->operand_count; i++)
            if (op_operand(op, i))
                relations[op_operand(op, i)->number] |= LEADS_ON;
}

/* A value is the narrows if the reads of it are the only ones still to come, of all that came of the weights. */
static struct value *find_narrows(struct function *function, const unsigned *relations)
{
    int64_t reads_to_come = 0;
    EACH_OP (op, function) {
        if (!leads_on(op, relations) || !(relations[op->results->number] & FROM_PART))
            continue;
        for (int i = 0; i < op->operand_count; i++) {
            const struct value *operand = op_operand(op, i);
            reads_to_come -= operand && operand->producer && (relations[operand->number] & FROM_PART);
        }
        if (!reads_to_come && (relations[op->results->number] & FROM_LAST))
            return op->results;
        for (int i = 0; i < op->result_count; i++)
            EACH_USE (use, &op->results[i])
                reads_to_come += leads_on(use->op, relations);
    }
    return NULL;
}

struct value *source_part_end(struct function *function, const char *wanted, struct arena *scratch)
{
    EACH_OP_BACKWARDS (op, function)
        if (op->result_count && has_source_name(function, op->results, wanted))
            return op->results;
    unsigned *relations = ARENA_NEW(scratch, unsigned, function_number_values(function));
    struct op *last_use = find_last_use(function, wanted, relations);
    if (!last_use)
        return NULL;
    mark_main_line(function, last_use, relations);
    struct value *narrows = find_narrows(function, relations);
    return narrows ? narrows : last_use->results;
}
