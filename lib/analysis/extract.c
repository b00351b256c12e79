/* The calls that the value lies within are inlined first, so all else happens in one function. */
#include "analysis/extract.h"

#include "analysis/callees.h"
#include "analysis/cut.h"
#include "analysis/source_name.h"
#include "analysis/span.h"
#include "analysis/target.h"
#include "ops/verify.h"
#include "support/nearest.h"

enum { LONGEST_CHAIN = 64 };

struct extraction {
    struct function *function;
    const char *name;
    const char *const *starts;
    size_t start_count;
    struct arena *scratch;
    const char *prefix; /* of the names in a trace of the wanted value's neighbours: "" or "%3/" */
    const char *owner;  /* the function that it comes from */
    struct map passed;  /* the values that the inlined calls were given, by the callee's names for them */
    struct value *wanted;
    struct cut cut;
    bool *is_in_cut; /* by value number */
};

/* "%0" also means "%0#0", as in MLIR. */
static bool is_called(const struct value *value, const char *name)
{
    size_t length = strlen(name);
    return value->name && strncmp(value->name, name, length) == 0 &&
           (!value->name[length] || same_text(value->name + length, "#0"));
}

/* A name, with the percent signs that the user may have left out. */
static const char *spell_out(struct arena *scratch, const char *prefix, const char *name, size_t length)
{
    struct text whole = { .arena = scratch };
    text_add(&whole, prefix);
    for (size_t i = 0; i < length; i++) {
        if ((!i || name[i - 1] == '/') && name[i] != '%')
            text_add(&whole, "%");
        text_append(&whole, &name[i], 1);
    }
    return text_string(&whole);
}

static struct value *find_result(const struct extraction *extraction, const char *name)
{
    size_t skipped = strlen(extraction->prefix);
    struct diag *diag = extraction->scratch->diag;
    struct nearest nearest = { .wanted = name + skipped };
    EACH_OP (op, extraction->function) {
        for (struct value *result = op->results; result < op->results + op->result_count; result++) {
            if (is_called(result, name))
                return result;
            if (result->name && strncmp(result->name, name, skipped) == 0)
                nearest_offer(&nearest, result->name + skipped);
        }
    }
    diag_error(diag, extraction->function->location, FAULT_TROUBLE, "no op of @%s makes a value called %s",
               extraction->owner, nearest.wanted);
    if (*extraction->name != '%' && !skipped)
        diag_note(diag, NOWHERE, "nor does any location or weight have '%s' in its name", extraction->name);
    if (nearest.best)
        diag_note(diag, NOWHERE, "the nearest name is %s", nearest.best);
    return NULL;
}

static void enter_call(struct extraction *extraction, struct op *call, const struct function *callee)
{
    struct arena *scratch = extraction->scratch;
    extraction->prefix = arena_printf(scratch, "%s/", call->results->name);
    extraction->owner = callee->name;
    for (int i = 0; i < callee->argument_count; i++) {
        const char *name = callee->arguments[i].name;
        const char *traced = arena_printf(scratch, "%s%s", extraction->prefix, name ? name : "");
        *map_slot(&extraction->passed, traced, strlen(traced)) = op_operand(call, i);
    }
    inline_call(extraction->function, call, call->results->name, scratch);
}

static bool find_value(struct extraction *extraction)
{
    struct function *function = extraction->function;
    const char *rest = extraction->name;
    for (int depth = 0;; depth++) {
        size_t length = strcspn(rest, "/");
        extraction->wanted = find_result(extraction, spell_out(extraction->scratch, extraction->prefix, rest, length));
        if (!extraction->wanted || !rest[length])
            return extraction->wanted;
        struct op *call = extraction->wanted->producer;
        const struct function *callee = op_callee(function->module, call);
        if (!callee || !callee->first || callee == function || !call->results->name || depth == LIMIT_CALL_DEPTH)
            return op_fault(extraction->scratch->diag, call, FAULT_TROUBLE,
                            "is no call to look into, so there is no %s", extraction->name);
        enter_call(extraction, call, callee);
        rest += length + 1;
    }
}

/* The names of values come first. */
static bool names_value(const struct extraction *extraction, const char *name)
{
    const char *spelled = spell_out(extraction->scratch, "", name, strcspn(name, "/"));
    EACH_OP (op, extraction->function)
        for (int i = 0; i < op->result_count; i++)
            if (is_called(&op->results[i], spelled))
                return true;
    return *name == '%';
}

static bool find_wanted(struct extraction *extraction)
{
    if (!names_value(extraction, extraction->name))
        extraction->wanted = source_part_end(extraction->function, extraction->name, extraction->scratch);
    return extraction->wanted || find_value(extraction);
}

static bool is_view(const struct op *op)
{
    return op_is_among(op,
                       OPS(OP_PERMUTE, OP_RESHAPE, OP_TRANSPOSE, OP_BROADCAST, OP_TYPECAST, OP_SQUEEZE, OP_UNSQUEEZE));
}

/* Views of an argument are copied so that its attributes, such as a weight's dtype, act as they did. What no trace
 * holds is copied because nothing else could supply it. */
static bool is_copied(const struct value *value)
{
    if (!value->producer)
        return false;
    if (!value->name || value->type->kind != TYPE_TENSOR || op_has_trait(value->producer, TRAIT_UNWRITTEN))
        return true;
    for (int steps = 0; steps < LONGEST_CHAIN && is_view(value->producer); steps++)
        value = op_operand(value->producer, 0);
    return !value->producer;
}

static void add_argument(struct extraction *extraction, struct value *value)
{
    extraction->is_in_cut[value->number] = true;
    ARRAY_PUSH(extraction->scratch, &extraction->cut.arguments, value);
}

static void add_op(struct extraction *extraction, struct op *op, int depth)
{
    for (int i = 0; i < op->result_count; i++)
        extraction->is_in_cut[op->results[i].number] = true;
    for (int i = 0; i < op->operand_count; i++) {
        struct value *operand = op_operand(op, i);
        if (!operand || extraction->is_in_cut[operand->number])
            continue;
        if (depth < LONGEST_CHAIN && is_copied(operand))
            add_op(extraction, operand->producer, depth + 1);
        else
            add_argument(extraction, operand);
    }
    ARRAY_PUSH(extraction->scratch, &extraction->cut.ops, op);
}

/* By its name beside the wanted value, or by its whole name in a trace. NULL if there is none. */
static struct value *find_start(const struct extraction *extraction, const struct span_marks *marks, const char *name)
{
    const char *prefixes[] = { extraction->prefix, "" };
    for (size_t i = 0; i < COUNT_OF(prefixes); i++) {
        const char *spelled = spell_out(extraction->scratch, prefixes[i], name, strlen(name));
        struct value *passed = map_get(&extraction->passed, spelled, strlen(spelled));
        if (passed)
            return passed;
        for (int number = 0; number < marks->count; number++)
            if (is_called(marks->items[number].value, spelled))
                return marks->items[number].value;
    }
    return NULL;
}

/* A part of the model stands for all its values, or for its end if only its weights bear its name. If the wanted value
 * is itself in that part, the span starts before the part and not after it. */
static void mark_start(const struct extraction *extraction, struct span_marks *marks, int index)
{
    struct function *function = extraction->function;
    const char *name = extraction->starts[index];
    struct value *only = find_start(extraction, marks, name);
    struct value *end = only ? NULL : source_part_end(function, name, extraction->scratch);
    bool is_inside = has_source_name(function, extraction->wanted, name);
    if (end && !has_source_name(function, end, name) && !names_one_argument(function, name) &&
        end->number < extraction->wanted->number)
        only = end;
    for (struct span_mark *mark = marks->items; mark < marks->items + marks->count; mark++) {
        if (only ? mark->value == only : has_source_name(function, mark->value, name)) {
            mark->start = index;
            mark->role = !only && is_inside && mark->value->producer ? SPAN_INSIDE : SPAN_START;
        }
    }
}

static bool add_span(struct extraction *extraction)
{
    struct value *wanted = extraction->wanted;
    struct span_marks marks = span_marks_of(extraction->function, extraction->scratch);
    for (int i = 0; i < extraction->function->argument_count; i++)
        if (is_parameter(extraction->function->argument_attrs[i]))
            marks.items[i].role = SPAN_CONSTANT;
    for (size_t i = 0; i < extraction->start_count; i++)
        mark_start(extraction, &marks, (int)i);
    span_find(&marks, wanted, extraction->scratch);
    for (size_t i = 0; i < extraction->start_count; i++) {
        bool is_reached = false;
        for (const struct span_mark *mark = marks.items; mark < marks.items + marks.count; mark++) {
            if (mark->start != (int)i || !mark->is_needed || (mark->value == wanted && mark->role == SPAN_START))
                continue;
            is_reached = true;
            if (mark->role == SPAN_START)
                add_argument(extraction, mark->value);
        }
        if (!is_reached)
            return op_fault(extraction->scratch->diag, wanted->producer, FAULT_TROUBLE,
                            "makes %s, which is computed from no value of @%s called %s, unless through another start",
                            extraction->name, extraction->owner, extraction->starts[i]);
    }
    for (size_t i = marks.ops.count; i-- > 0;)
        add_op(extraction, marks.ops.items[i], 0);
    return true;
}

/* In the middle of a program on a mesh, each chip has a value of its own. */
static bool add_result(struct extraction *extraction)
{
    struct module *module = extraction->function->module;
    struct cut_result result = { extraction->wanted };
    struct target target;
    if (!module_target(module, NULL, &target, extraction->scratch->diag))
        return false;
    if (mesh_size(target.mesh) > 1)
        mark_presharded(module, &result.attrs);
    ARRAY_PUSH(extraction->scratch, &extraction->cut.results, result);
    return true;
}

/* A layer's weights keep their own names, by which weight files and overrides find them. */
static void label_arguments(const struct extraction *extraction, struct function *function)
{
    for (int i = 0; i < function->argument_count; i++) {
        struct dict *attrs = &function->argument_attrs[i];
        const char *name = function->arguments[i].name;
        if (name && !(extraction->start_count && dict_get(*attrs, "ttir.name")))
            dict_set(function->module, attrs, "ttir.name", attr_text(function->module, ATTR_STRING, name));
    }
}

static bool become_main(const struct extraction *extraction, struct function *built)
{
    struct module *module = built->module;
    const struct op *op = extraction->wanted->producer;
    module_keep_called(module, &built, 1, extraction->scratch);
    EACH_FUNCTION (callee, module)
        callee->visibility = VISIBILITY_PRIVATE;
    struct function *function = module_add_function(module, "main", 0, 0);
    if (!function)
        return op_fault(extraction->scratch->diag, op, FAULT_UNSUPPORTED, "calls @main, and so cannot become it");
    built->next = NULL;
    built->name = function->name;
    built->visibility = VISIBILITY_PUBLIC;
    built->attrs = NO_ATTRS;
    built->location = built->last->location = op->location;
    *function = *built;
    label_arguments(extraction, function);
    return module_verify(module, extraction->scratch->diag);
}

static bool extract(struct arena *scratch, void *context)
{
    struct extraction *extraction = context;
    extraction->scratch = extraction->passed.arena = scratch;
    if (!find_wanted(extraction))
        return false;
    extraction->cut = (struct cut){ extraction->function, function_number_values(extraction->function) };
    extraction->is_in_cut = ARENA_NEW(scratch, bool, extraction->cut.value_count);
    if (!extraction->start_count)
        add_op(extraction, extraction->wanted->producer, 0);
    else if (!add_span(extraction))
        return false;
    return add_result(extraction) && become_main(extraction, cut_build(&extraction->cut, scratch));
}

bool extract_ops(struct function *function, const char *name, const char *const *starts, size_t start_count,
                 struct diag *diag)
{
    struct extraction extraction = { function, name, starts, start_count, .prefix = "", .owner = function->name };
    return arena_scope(diag, extract, &extraction);
}
