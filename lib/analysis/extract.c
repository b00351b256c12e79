/* First a plan of what to copy and what to ask for, since a function's arguments are counted before it is made. */
#include "analysis/extract.h"

#include "analysis/target.h"
#include "ir/clone.h"
#include "ops/builder.h"
#include "ops/verify.h"
#include "support/nearest.h"

enum { LONGEST_CHAIN = 64 };

/* A function, as it is reached through the calls that the value's name lists. */
struct frame {
    struct function *function;
    const struct frame *caller;
    const struct op *call;
    const char *prefix;    /* of its values' names in a trace */
    struct value **copies; /* by value number; the value itself while it is only planned */
};

struct framed {
    const struct frame *frame;
    struct value *value;
};

struct extraction {
    struct function *entry;
    const char *name;
    struct arena *scratch;
    ARRAY(struct framed) arguments, copied; /* each op to copy goes by one of its results */
    struct map callees;
};

static const struct frame *open_frame(struct arena *scratch, struct function *function, const struct frame *caller,
                                      const struct op *call)
{
    struct frame frame = { function, caller, call, "",
                           ARENA_NEW(scratch, struct value *, function_number_values(function)) };
    if (caller)
        frame.prefix = arena_printf(scratch, "%s%s/", caller->prefix, call->results->name);
    return arena_copy(scratch, &frame, sizeof frame);
}

/* "%0" also means "%0#0", as in MLIR. */
static struct value *find_result(struct arena *scratch, const struct function *function, const char *name)
{
    const char *first = arena_printf(scratch, "%s#0", name);
    struct nearest nearest = { .wanted = name };
    EACH_OP (op, function) {
        for (struct value *result = op->results; result < op->results + op->result_count; result++) {
            if (same_text(result->name, name) || same_text(result->name, first))
                return result;
            if (result->name)
                nearest_offer(&nearest, result->name);
        }
    }
    diag_error(scratch->diag, function->location, FAULT_TROUBLE, "no op of @%s makes a value called %s", function->name,
               name);
    if (nearest.best)
        diag_note(scratch->diag, NOWHERE, "the nearest name is %s", nearest.best);
    return NULL;
}

static bool find_value(const struct extraction *extraction, struct framed *found)
{
    struct arena *scratch = extraction->scratch;
    found->frame = open_frame(scratch, extraction->entry, NULL, NULL);
    const char *rest = extraction->name;
    for (int depth = 0;; depth++) {
        int length = (int)strcspn(rest, "/");
        const char *name = arena_printf(scratch, "%s%.*s", *rest == '%' ? "" : "%", length, rest);
        if (!(found->value = find_result(scratch, found->frame->function, name)))
            return false;
        if (!rest[length])
            return true;
        const struct op *call = found->value->producer;
        struct function *callee = op_callee(extraction->entry->module, call);
        if (!callee || !call->results->name || depth == LIMIT_CALL_DEPTH)
            return op_fault(scratch->diag, call, FAULT_TROUBLE, "is no call to look into, so there is no %s",
                            extraction->name);
        found->frame = open_frame(scratch, callee, found->frame, call);
        rest += length + 1;
    }
}

/* A callee's argument is the caller's operand. */
static struct framed operand_of(const struct frame *frame, const struct op *op, int index)
{
    struct framed operand = { frame, op_operand(op, index) };
    while (operand.value && !operand.value->producer && operand.frame->caller)
        operand = (struct framed){ operand.frame->caller, op_operand(operand.frame->call, operand.value->number) };
    return operand;
}

static bool is_view(const struct op *op)
{
    return op_is_among(op,
                       OPS(OP_PERMUTE, OP_RESHAPE, OP_TRANSPOSE, OP_BROADCAST, OP_TYPECAST, OP_SQUEEZE, OP_UNSQUEEZE));
}

/* Views of an argument are copied so that its attributes, such as a weight's dtype, act as they did. What no trace
 * holds is copied because nothing else could supply it. */
static bool is_copied(struct framed operand)
{
    const struct value *value = operand.value;
    if (!value->producer)
        return false;
    if (!value->name || value->type->kind != TYPE_TENSOR || op_has_trait(value->producer, TRAIT_UNWRITTEN))
        return true;
    for (int steps = 0; steps < LONGEST_CHAIN && operand.value && is_view(operand.value->producer); steps++)
        operand = operand_of(operand.frame, operand.value->producer, 0);
    return operand.value && !operand.value->producer;
}

static void keep_callees(struct extraction *extraction, const struct op *op, int depth)
{
    for (int i = 0; i < op->attrs.count && depth <= LIMIT_CALL_DEPTH; i++) {
        const struct attr *attr = op->attrs.items[i].value;
        struct function *callee =
            attr->kind == ATTR_SYMBOL ? module_find_function(extraction->entry->module, attr->text) : NULL;
        if (!callee || map_get(&extraction->callees, callee->name, strlen(callee->name)))
            continue;
        *map_slot(&extraction->callees, callee->name, strlen(callee->name)) = callee;
        callee->visibility = VISIBILITY_PRIVATE;
        EACH_OP (inner, callee)
            keep_callees(extraction, inner, depth + 1);
    }
}

static void plan_copy(struct extraction *extraction, struct framed made, int depth)
{
    struct op *op = made.value->producer;
    for (int i = 0; i < op->result_count; i++)
        made.frame->copies[op->results[i].number] = &op->results[i];
    for (int i = 0; i < op->operand_count; i++) {
        struct framed operand = operand_of(made.frame, op, i);
        if (!operand.value || operand.frame->copies[operand.value->number])
            continue;
        if (depth < LONGEST_CHAIN && is_copied(operand)) {
            plan_copy(extraction, operand, depth + 1);
        } else {
            operand.frame->copies[operand.value->number] = operand.value;
            ARRAY_PUSH(extraction->scratch, &extraction->arguments, operand);
        }
    }
    keep_callees(extraction, op, 0);
    ARRAY_PUSH(extraction->scratch, &extraction->copied, made);
}

static const char *traced_name(struct module *module, const struct frame *frame, const struct value *value)
{
    return value->name ? arena_printf(module->arena, "%s%s", frame->prefix, value->name) : NULL;
}

static void fill_argument(struct function *function, int index, struct framed source)
{
    struct module *module = function->module;
    struct value *argument = &function->arguments[index];
    *argument = (struct value){ source.value->type, .name = traced_name(module, source.frame, source.value) };
    argument->model = source.value->producer ? source.value->producer->location.model : source.value->model;
    if (!source.value->producer)
        function->argument_attrs[index] = source.frame->function->argument_attrs[source.value->number];
    else /* so that it is not taken for a weight */
        dict_set(module, &function->argument_attrs[index], "ttcore.argument_type",
                 attr_text(module, ATTR_OPAQUE, "#ttcore.argument_type<input>"));
    if (argument->name)
        dict_set(module, &function->argument_attrs[index], "ttir.name", attr_text(module, ATTR_STRING, argument->name));
    source.frame->copies[source.value->number] = argument;
}

static void copy_op(struct function *function, struct framed made)
{
    const struct op *op = made.value->producer;
    for (int i = 0; i < op->operand_count; i++) {
        struct framed operand = operand_of(made.frame, op, i);
        if (operand.value)
            made.frame->copies[op_operand(op, i)->number] = operand.frame->copies[operand.value->number];
    }
    struct op *copy = op_clone(function->module, op, made.frame->copies);
    for (int i = 0; i < op->result_count; i++)
        copy->results[i].name = traced_name(function->module, made.frame, &op->results[i]);
    op_insert(function, copy, NULL);
}

/* In the middle of a program on a mesh, each chip has a value of its own. */
static bool add_return(struct function *function, struct value *result, struct diag *diag)
{
    struct module *module = function->module;
    struct builder builder = { module, function, NULL, FUNC, "func.return", result->producer->location };
    struct target target;
    build_op(&builder, OP_RETURN, VALUES(result), NO_ATTRS, 0);
    function->result_types[0] = result->type;
    if (!module_target(module, NULL, &target, diag))
        return false;
    if (mesh_size(target.mesh) > 1)
        dict_set(module, function->result_attrs, "ttcore.shard_status",
                 attr_text(module, ATTR_OPAQUE, "#ttcore.shard_status<presharded>"));
    return true;
}

static bool is_not_called(const struct function *function, void *callees)
{
    return !map_get(callees, function->name, strlen(function->name));
}

static bool extract(struct arena *scratch, void *context)
{
    struct extraction *extraction = context;
    struct module *module = extraction->entry->module;
    struct framed wanted;
    extraction->scratch = extraction->callees.arena = scratch;
    if (!find_value(extraction, &wanted))
        return false;
    plan_copy(extraction, wanted, 0);
    module_remove_functions(module, is_not_called, &extraction->callees);
    struct function *function = module_add_function(module, "main", (int)extraction->arguments.count, 1);
    if (!function)
        return op_fault(scratch->diag, wanted.value->producer, FAULT_UNSUPPORTED,
                        "calls @main, and so cannot become it");
    function->location = wanted.value->producer->location;
    for (int i = 0; i < function->argument_count; i++)
        fill_argument(function, i, extraction->arguments.items[i]);
    for (size_t i = 0; i < extraction->copied.count; i++)
        copy_op(function, extraction->copied.items[i]);
    return add_return(function, wanted.frame->copies[wanted.value->number], scratch->diag) &&
           module_verify(module, scratch->diag);
}

bool extract_op(struct function *function, const char *name, struct diag *diag)
{
    return arena_scope(diag, extract, &(struct extraction){ function, name });
}
