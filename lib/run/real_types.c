#include "run/real_types.h"

#include "ops/verify.h"
#include "rules/planning.h"

static const struct type *real_type(const struct instruction *instruction, int operand)
{
    return instruction->operands[operand] ? instruction->operands[operand]->real_type : NULL;
}

static bool has_real_types(const struct instruction *instruction)
{
    for (int i = 0; i < instruction->op->operand_count; i++)
        if (real_type(instruction, i))
            return true;
    return false;
}

static void *scratch_copy(struct heap *heap, const void *items, int count, size_t size)
{
    void *copy = heap_scratch(heap, (size_t)count, size);
    return count ? memcpy(copy, items, (size_t)count * size) : copy;
}

static void keep_text(void *listener, const struct message *message)
{
    const char *rest = strstr(message->text, "' op ");
    *(struct phrase *)listener = phrase_printf("%s", rest ? rest + strlen("' op ") : message->text);
}

static bool infer_again(struct machine *machine, struct op *op)
{
    struct shape shapes[MAX_PLAN_RESULTS];
    struct phrase problem = { "" };
    if (!op_infer(op, shapes, &(struct diag){ .listen = keep_text, .listener = &problem })) {
        machine_fault(machine, op, FAULT_LAYOUT, "%s", problem.text);
        return false;
    }
    for (int i = 0; op->def->infer && i < op->result_count; i++)
        op->results[i].type = type_with_shape(machine->module, op->results[i].type, shapes[i]);
    return true;
}

const struct op *real_types_apply(struct machine *machine, const struct instruction *instruction)
{
    const struct op *declared = instruction->op;
    if (!has_real_types(instruction))
        return declared;
    struct op *op = scratch_copy(machine->heap, declared, 1, sizeof *op);
    op->operands = scratch_copy(machine->heap, op->operands, op->operand_count, sizeof *op->operands);
    op->results = scratch_copy(machine->heap, op->results, op->result_count, sizeof *op->results);
    for (int i = 0; i < op->result_count; i++)
        op->results[i].producer = op;
    bool has_new_shape = false;
    for (int i = 0; i < op->operand_count; i++) {
        const struct type *type = real_type(instruction, i);
        if (!type)
            continue;
        has_new_shape |= !shape_equal(&type->shape, op_operand_shape(op, i));
        op->operands[i].value = scratch_copy(machine->heap, op_operand(op, i), 1, sizeof(struct value));
        op->operands[i].value->type = type;
    }
    return !has_new_shape || infer_again(machine, op) ? op : NULL;
}

/* Once for each op, and only for the first few: a program from an old compiler can have thousands. */
static void warn_of_parting(struct machine *machine, const struct op *op, int index, const struct type *type)
{
    if (machine->warned.count > LIMIT_ERRORS)
        return;
    const struct value *result = &op->results[index];
    void **warned = map_slot(&machine->warned, &result, sizeof(void *));
    if (!*warned)
        diag_warning(machine->diag, op->location, "'%s' op gives %s in the library, but its result%s is declared %s",
                     op->spelling, type_phrase(type).text, op->result_count > 1 ? phrase_printf(" %d", index).text : "",
                     type_phrase(result->type).text);
    *warned = machine;
}

void real_types_record(struct machine *machine, const struct instruction *instruction, const struct op *real)
{
    const struct op *op = instruction->op;
    for (int i = 0; i < op->result_count; i++) {
        const struct type *type = planned_type(machine->module, &machine->plan, real, i);
        instruction->results[i].real_type = type == op->results[i].type ? NULL : type;
        if (real == op && !plan_gives_declared(&machine->plan, op, i))
            warn_of_parting(machine, op, i, type);
    }
}

void real_types_explain(struct machine *machine, const struct instruction *instruction)
{
    const struct op *op = instruction->op;
    for (int i = 0; i < op->operand_count; i++)
        if (real_type(instruction, i))
            diag_note(machine->diag, op->location, "%s is declared %s, but the library made it %s",
                      operand_phrase(instruction, i).text, type_phrase(op_operand_type(op, i)).text,
                      type_phrase(real_type(instruction, i)).text);
}
