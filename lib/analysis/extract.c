/* First a plan of what to copy and what to ask for, since a function's arguments are counted before it is made. */
#include "analysis/extract.h"

#include "analysis/source_name.h"
#include "analysis/span.h"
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

struct framed_op {
    const struct frame *frame;
    struct op *op;
};

struct extraction {
    struct function *entry;
    const char *name;
    const char *const *starts;
    size_t start_count;
    struct arena *scratch;
    ARRAY(struct framed) arguments;
    ARRAY(struct framed_op) copied;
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
static bool is_called(const struct value *value, const char *name)
{
    size_t length = strlen(name);
    return value->name && strncmp(value->name, name, length) == 0 &&
           (!value->name[length] || same_text(value->name + length, "#0"));
}

static struct value *find_result(struct arena *scratch, const struct function *function, const char *name)
{
    struct nearest nearest = { .wanted = name };
    EACH_OP (op, function) {
        for (struct value *result = op->results; result < op->results + op->result_count; result++) {
            if (is_called(result, name))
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

/* The names of values come first. */
static bool is_source_name(struct arena *scratch, const struct function *function, const char *name)
{
    const char *as_value = arena_printf(scratch, "%%%.*s", (int)strcspn(name, "/"), name);
    bool is_found = false;
    for (int i = 0; i < function->argument_count; i++)
        is_found = is_found || has_source_name(function, &function->arguments[i], name);
    EACH_OP (op, function) {
        for (struct value *result = op->results; result < op->results + op->result_count; result++) {
            if (is_called(result, as_value))
                return false;
            is_found = is_found || has_source_name(function, result, name);
        }
    }
    return is_found && *name != '%';
}

/* A part of the model stands for the last value that it makes. */
static bool find_wanted(const struct extraction *extraction, struct framed *found)
{
    struct function *entry = extraction->entry;
    if (is_source_name(extraction->scratch, entry, extraction->name)) {
        EACH_OP_BACKWARDS (op, entry) {
            if (op->result_count && has_source_name(entry, op->results, extraction->name)) {
                *found = (struct framed){ open_frame(extraction->scratch, entry, NULL, NULL), op->results };
                return true;
            }
        }
    }
    return find_value(extraction, found);
}

/* A callee's argument is the caller's operand. */
static struct framed caller_value(struct framed operand)
{
    while (operand.value && !operand.value->producer && operand.frame->caller)
        operand = (struct framed){ operand.frame->caller, op_operand(operand.frame->call, operand.value->number) };
    return operand;
}

static struct framed operand_of(const struct frame *frame, const struct op *op, int index)
{
    return caller_value((struct framed){ frame, op_operand(op, index) });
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

static void plan_argument(struct extraction *extraction, struct framed value)
{
    value.frame->copies[value.value->number] = value.value;
    ARRAY_PUSH(extraction->scratch, &extraction->arguments, value);
}

static void plan_copy(struct extraction *extraction, struct framed_op made, int depth)
{
    struct op *op = made.op;
    for (int i = 0; i < op->result_count; i++)
        made.frame->copies[op->results[i].number] = &op->results[i];
    for (int i = 0; i < op->operand_count; i++) {
        struct framed operand = operand_of(made.frame, op, i);
        if (!operand.value || operand.frame->copies[operand.value->number])
            continue;
        if (depth < LONGEST_CHAIN && is_copied(operand))
            plan_copy(extraction, (struct framed_op){ operand.frame, operand.value->producer }, depth + 1);
        else
            plan_argument(extraction, operand);
    }
    keep_callees(extraction, op, 0);
    ARRAY_PUSH(extraction->scratch, &extraction->copied, made);
}

/* The values of the wanted one's function that a name stands for: all those of a part of the model. If the wanted value
 * is itself in that part, the span starts before the part and not after it. */
static void mark_start(struct extraction *extraction, struct framed wanted, struct span_marks *marks, int index)
{
    struct function *function = wanted.frame->function;
    const char *name = extraction->starts[index], *own = strrchr(name, '/') ? strrchr(name, '/') + 1 : name;
    bool is_source = is_source_name(extraction->scratch, function, name);
    const char *as_value = arena_printf(extraction->scratch, "%s%s", *own == '%' ? "" : "%", own);
    bool is_inside = is_source && has_source_name(function, wanted.value, name);
    for (int number = 0; number < marks->count; number++) {
        struct span_mark *mark = &marks->items[number];
        if (is_source ? has_source_name(function, mark->value, name) : is_called(mark->value, as_value)) {
            mark->start = index;
            mark->role = is_inside && mark->value->producer ? SPAN_INSIDE : SPAN_START;
        }
    }
}

static bool plan_span(struct extraction *extraction, struct framed wanted)
{
    const struct frame *frame = wanted.frame;
    struct span_marks marks = span_marks_of(frame->function, extraction->scratch);
    for (size_t i = 0; i < extraction->start_count; i++)
        mark_start(extraction, wanted, &marks, (int)i);
    span_find(&marks, wanted.value, extraction->scratch);
    for (size_t i = 0; i < extraction->start_count; i++) {
        bool is_reached = false;
        for (const struct span_mark *mark = marks.items; mark < marks.items + marks.count; mark++) {
            if (mark->start != (int)i || !mark->is_needed || (mark->value == wanted.value && mark->role == SPAN_START))
                continue;
            struct framed start = caller_value((struct framed){ frame, mark->value });
            is_reached = true;
            if (mark->role == SPAN_START && !start.frame->copies[start.value->number])
                plan_argument(extraction, start);
        }
        if (!is_reached)
            return op_fault(extraction->scratch->diag, wanted.value->producer, FAULT_TROUBLE,
                            "makes %s, which is computed from no value of @%s called %s, unless through another start",
                            extraction->name, frame->function->name, extraction->starts[i]);
    }
    for (size_t i = marks.ops.count; i-- > 0;) {
        plan_copy(extraction, (struct framed_op){ frame, marks.ops.items[i] }, 0);
    }
    return true;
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

static void copy_op(struct function *function, struct framed_op made)
{
    const struct op *op = made.op;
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
    if (!find_wanted(extraction, &wanted))
        return false;
    if (!extraction->start_count)
        plan_copy(extraction, (struct framed_op){ wanted.frame, wanted.value->producer }, 0);
    else if (!plan_span(extraction, wanted))
        return false;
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

bool extract_ops(struct function *function, const char *name, const char *const *starts, size_t start_count,
                 struct diag *diag)
{
    return arena_scope(diag, extract, &(struct extraction){ function, name, starts, start_count });
}
