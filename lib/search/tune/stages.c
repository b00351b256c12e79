#include "search/tune/stages.h"

#include "ir/clone.h"
#include "lower/lower.h"
#include "ops/builder.h"
#include "ops/verify.h"

enum { NO_SLOT = -1, CALLER = -1 };

struct slot {
    const struct type *type;
    int maker;           /* a stage, or CALLER */
    int earliest;        /* the first stage that can read it */
    int latest_import;   /* the last stage that has taken it as an input, counted from 1 */
    bool is_exported;    /* read outside its maker */
    struct value *value; /* in the function that is being built */
};

/* An op with the slots of its operands, of what they are after it, and of its first result. */
struct node {
    const struct op *op;
    struct value **copies; /* room for op_clone */
    int *operands, *afterwards, first_result;
};

struct nodes {
    ARRAY(struct node) list;
};

struct cutter {
    struct module *module;
    struct arena *arena;
    ARRAY(struct slot) slots;
    ARRAY(struct nodes) stages;
};

static int add_slot(struct cutter *cutter, const struct type *type, int maker, int earliest)
{
    ARRAY_PUSH(cutter->arena, &cutter->slots, (struct slot){ type, maker, earliest });
    return (int)cutter->slots.count - 1;
}

static bool has_weight(const struct op *op)
{
    return dict_get(op->attrs, KEY_WEIGHT_NAME);
}

/* An op that updates a tensor is not moved up, or it could come before a reader of the old contents. */
static int choose_stage(struct cutter *cutter, const struct node *node)
{
    if (has_weight(node->op))
        ARRAY_PUSH(cutter->arena, &cutter->stages, (struct nodes){ 0 });
    int stage = COMMON_STAGE;
    for (int i = 0; i < node->op->operand_count; i++)
        if (node->operands[i] != NO_SLOT)
            stage = (int)larger(stage, cutter->slots.items[node->operands[i]].earliest);
    bool stays = stage >= FIRST_PRODUCT_STAGE || has_weight(node->op) || op_updated_operand(node->op) >= 0;
    return stays ? (int)cutter->stages.count - 1 : stage;
}

static void add_node(struct cutter *cutter, struct node node, int *slot_of)
{
    const struct op *op = node.op;
    int stage = choose_stage(cutter, &node);
    node.afterwards = arena_copy(cutter->arena, node.operands, (size_t)op->operand_count * sizeof(int));
    for (int i = 0; i < op->operand_count; i++) {
        const struct value *operand = op_operand(op, i);
        if (operand && (op_operand_def(op, i)->flags & UPDATED))
            slot_of[operand->number] = node.afterwards[i] = add_slot(cutter, operand->type, stage, stage);
    }
    node.first_result = (int)cutter->slots.count;
    for (int i = 0; i < op->result_count; i++)
        slot_of[op->results[i].number] = add_slot(cutter, op->results[i].type, stage, stage);
    ARRAY_PUSH(cutter->arena, &cutter->stages.items[stage].list, node);
}

/* Takes in hoisted constants again, and leaves out deallocations. Returns the slots of the results. */
static int *gather(struct cutter *cutter, struct function *function, const int *arguments)
{
    int value_count = function_number_values(function), *slot_of = ARENA_NEW(cutter->arena, int, value_count);
    struct node node = { .copies = ARENA_NEW(cutter->arena, struct value *, value_count) };
    for (int i = 0; i < function->argument_count; i++)
        slot_of[i] = arguments[i];
    EACH_OP (op, function) {
        node.op = op;
        node.operands = ARENA_NEW(cutter->arena, int, op->operand_count);
        for (int i = 0; i < op->operand_count; i++)
            node.operands[i] = op_operand(op, i) ? slot_of[op_operand(op, i)->number] : NO_SLOT;
        if (op_is(op, OP_LOAD_CACHED)) {
            const int *results = gather(cutter, op_callee(cutter->module, op), node.operands);
            for (int i = 0; i < op->result_count; i++)
                slot_of[op->results[i].number] = results[i];
        } else if (!op_is_among(op, OPS(OP_DEALLOCATE, OP_RETURN))) {
            add_node(cutter, node, slot_of);
        }
    }
    return node.operands;
}

static struct stage find_inputs(struct cutter *cutter, int index)
{
    const struct nodes *nodes = &cutter->stages.items[index];
    struct stage stage = { 0 };
    for (size_t n = 0; n < nodes->list.count; n++) {
        const struct node *node = &nodes->list.items[n];
        for (int i = 0; i < node->op->operand_count; i++) {
            struct slot *slot = node->operands[i] == NO_SLOT ? NULL : &cutter->slots.items[node->operands[i]];
            if (!slot || slot->maker == index)
                continue;
            slot->is_exported = true;
            if (i == WEIGHT_OPERAND && has_weight(node->op)) {
                stage.product = node->op;
                stage.weight_slot = node->operands[i];
            } else if (slot->latest_import != index + 1) {
                slot->latest_import = index + 1;
                ARRAY_PUSH(cutter->arena, &stage.inputs, node->operands[i]);
            }
        }
    }
    return stage;
}

static void copy_node(struct cutter *cutter, const struct node *node, struct function *function)
{
    const struct op *op = node->op;
    struct slot *slots = cutter->slots.items;
    for (int i = 0; i < op->operand_count; i++)
        if (op_operand(op, i))
            node->copies[op_operand(op, i)->number] = slots[node->operands[i]].value;
    struct op *copy = op_clone(cutter->module, op, node->copies);
    op_insert(function, copy, NULL);
    if (has_weight(op))
        op_set_operand(copy, WEIGHT_OPERAND, &function->arguments[function->argument_count - 1]);
    for (int i = 0; i < op->operand_count; i++)
        if (node->afterwards[i] != node->operands[i])
            slots[node->afterwards[i]].value = op_operand(copy, i);
    for (int i = 0; i < op->result_count; i++)
        slots[node->first_result + i].value = &copy->results[i];
}

/* Results count as presharded, so that each chip of a mesh keeps its own share. */
static void add_return(struct cutter *cutter, const struct stage *stage)
{
    struct function *function = stage->function;
    struct value **results = ARENA_NEW(cutter->arena, struct value *, function->result_count);
    for (int i = 0; i < function->result_count; i++) {
        results[i] = cutter->slots.items[stage->outputs.items[i]].value;
        function->result_types[i] = results[i]->type;
        dict_set(cutter->module, &function->result_attrs[i], "ttcore.shard_status",
                 attr_text(cutter->module, ATTR_STRING, "presharded"));
    }
    struct builder builder = { cutter->module, function, NULL, FUNC, "func.return", function->location };
    build_op(&builder, OP_RETURN, (struct values){ function->result_count, results }, NO_ATTRS, 0);
}

static void build_stage(struct cutter *cutter, struct stage *stage, const struct nodes *nodes)
{
    int input_count = (int)stage->inputs.count, count = input_count + (stage->product != NULL);
    for (size_t number = cutter->module->functions.count; !stage->function; number++)
        stage->function = module_add_function(cutter->module, phrase_printf("stage%zu", number).text, count,
                                              (int)stage->outputs.count);
    for (int i = 0; i < count; i++) {
        struct slot *slot = &cutter->slots.items[i < input_count ? stage->inputs.items[i] : stage->weight_slot];
        stage->function->arguments[i].type = slot->type;
        if (i < input_count)
            slot->value = &stage->function->arguments[i];
    }
    for (size_t n = 0; n < nodes->list.count; n++)
        copy_node(cutter, &nodes->list.items[n], stage->function);
    add_return(cutter, stage);
}

struct staging staging_cut(struct function *function, const bool *varies)
{
    struct arena *arena = function->module->arena;
    struct cutter cutter = { function->module, arena };
    int *arguments = ARENA_NEW(arena, int, function->argument_count);
    for (int i = 0; i < FIRST_PRODUCT_STAGE; i++)
        ARRAY_PUSH(arena, &cutter.stages, (struct nodes){ 0 });
    for (int i = 0; i < function->argument_count; i++)
        arguments[i] = add_slot(&cutter, function->arguments[i].type, CALLER, varies[i] ? SAMPLE_STAGE : COMMON_STAGE);

    struct staging staging = { .results = gather(&cutter, function, arguments) };
    staging.slot_count = (int)cutter.slots.count;
    for (int i = 0; i < function->result_count; i++)
        cutter.slots.items[staging.results[i]].is_exported = true;
    struct stage *stages = staging.stages = ARENA_NEW(arena, struct stage, cutter.stages.count);
    staging.stage_count = cutter.stages.count;
    for (size_t i = 0; i < cutter.stages.count; i++)
        stages[i] = find_inputs(&cutter, (int)i);
    for (int i = 0; i < staging.slot_count; i++) {
        const struct slot *slot = &cutter.slots.items[i];
        if (slot->is_exported && slot->maker != CALLER)
            ARRAY_PUSH(arena, &stages[slot->maker].outputs, i);
    }
    for (size_t i = 0; i < cutter.stages.count; i++)
        build_stage(&cutter, &stages[i], &cutter.stages.items[i]);
    return staging;
}
