/* A script is the start of harness.py, those functions of calls.py that it needs, its constants, its own functions, and
 * the rest of harness.py. */
#include "analysis/domain.h"
#include "analysis/target.h"
#include "device/footprint.h"
#include "emit/attributes.h"
#include "emit/emit.h"
#include "emit/signature.h"
#include "families/common/spread.h"
#include "ops/verify.h"

static const unsigned char harness[] = {
#include "emit/harness.py.inc"
};

static const unsigned char calls[] = {
#include "emit/calls.py.inc"
};

#define PROGRAM_MARK "# The program goes here.\n"

struct script {
    struct module *module;
    struct arena *arena;
    FILE *file;
    struct target target;
    struct map taken, names; /* the Python names in use, and that of each function */
    struct map globals;      /* the name of each constant, by its text; and each helper that has been written */
    int constant_count;
    struct text helpers, constants, out;
    struct text value;      /* the argument at hand */
    struct speller speller; /* into `value` */
};

static const char *name_of(const struct script *script, const struct function *function)
{
    return map_get(&script->names, function->name, strlen(function->name));
}

/* Gives a long value a name, the same each time. */
static void name_value(struct script *script, const char *stem)
{
    void **name = map_slot(&script->globals, script->value.bytes, script->value.length);
    if (!*name) {
        *name = arena_printf(script->arena, "%s_%d", stem, ++script->constant_count);
        text_printf(&script->constants, "%s = %s\n", (const char *)*name, text_string(&script->value));
    }
    script->value.length = 0;
    text_add(&script->value, *name);
}

/* Adds the function of calls.py that has this name, once; false if there is none. */
static bool add_helper(struct script *script, const char *name)
{
    const char *start = strstr((const char *)calls, phrase_printf("\n\n\ndef %s(", name).text);
    void **added = start ? map_slot(&script->globals, name, strlen(name)) : NULL;
    if (added && !*added) {
        const char *end = strstr(start + 1, "\n\n\ndef ");
        text_printf(&script->helpers, "%.*s\n\n\n", (int)(end ? end - start - 3 : (ptrdiff_t)strlen(start) - 4),
                    start + 3);
        *added = script;
    }
    return start;
}

static void add_value(struct text *out, const struct value *value)
{
    if (value->type->kind == TYPE_DEVICE)
        text_add(out, "device");
    else
        text_printf(out, "v%d", value->number);
}

/* Devices are not passed around: there is only one. */
static void add_tensor_list(struct text *out, const struct op *op, int first)
{
    const char *separator = "";
    text_add(out, "[");
    for (int i = first; i < op->operand_count; i++) {
        if (op_operand_type(op, i)->kind == TYPE_TENSOR) {
            text_add(out, separator);
            add_value(out, op_operand(op, i));
            separator = ", ";
        }
    }
    text_add(out, "]");
}

static void add_unpacking(struct text *out, const struct value *values, int count)
{
    const char *separator = "";
    text_add(out, "    [");
    for (int i = 0; i < count; i++) {
        if (values[i].type->kind == TYPE_TENSOR) {
            text_printf(out, "%sv%d", separator, values[i].number);
            separator = ", ";
        }
    }
    text_add(out, "] = ");
}

static void end_statement(struct script *script, const struct op *op)
{
    text_add(&script->out, "  # ");
    spell_origin(&(struct speller){ &script->out, PYTHON }, op);
    text_add(&script->out, "\n");
}

static struct placement placement_of(const struct type *type)
{
    return type->placement ? *type->placement : DRAM_TILES;
}

static void spell_memory(struct script *script, struct placement placement)
{
    if (placement.memory == MEMORY_HOST) {
        spell_nothing(&script->speller);
    } else if (!placement.sharding && placement.memory <= MEMORY_L1) {
        spell_name(&script->speller, placement.memory == MEMORY_L1 ? "L1_MEMORY_CONFIG" : "DRAM_MEMORY_CONFIG", NULL);
    } else {
        spell_memory_config(&script->speller, &placement);
        name_value(script, "MEMORY");
    }
}

static void spell_operand(struct script *script, const struct op *op, int index)
{
    unsigned flags = op_operand_def(op, index)->flags;
    bool is_on_host = op->result_count && placement_of(op->results->type).memory == MEMORY_HOST;
    if (flags & VARIADIC)
        add_tensor_list(&script->value, op, index);
    else if (op_operand(op, index))
        add_value(&script->value, op_operand(op, index));
    else
        text_add(&script->value, (flags & DEVICE) && !is_on_host ? "device" : "None");
}

/* The chips along each side of the mesh, then the axis that is divided along it. */
static bool spell_spread(struct script *script, const struct op *op)
{
    struct spread spread;
    if (*spread_find(op, script->target.mesh, &spread).text)
        return false;
    text_add(&script->value, "(");
    spell_items(&script->speller, (struct ints){ 2, spread.counts });
    for (int side = 0; side < 2; side++)
        text_printf(&script->value, spread.axes[side] == REPLICATED ? ", None" : ", %" PRId64, spread.axes[side]);
    text_add(&script->value, ")");
    return true;
}

static bool spell_attribute(struct script *script, const struct op *op, const char *name)
{
    const struct attr *attr = dict_get(op->attrs, name);
    if (op_is_among(op, OPS(OP_DISTRIBUTE_TENSOR, OP_AGGREGATE_TENSOR)))
        return spell_spread(script, op);
    if (attr && attr->kind == ATTR_DENSE) {
        text_add(&script->value, "(");
        spell_shape(&script->speller, shape_ints(&attr->dense.type->shape));
        text_add(&script->value, ", [");
        spell_elements(&script->speller, attr);
        text_add(&script->value, "])");
        name_value(script, "ELEMENTS");
        return true;
    }
    if (!spell_attr(&script->speller, op, name))
        return false;
    if (attr && attr->kind == ATTR_OPAQUE && attr->config)
        name_value(script, "CONFIG");
    return true;
}

/* As in the runtime, to_layout is given a dtype only to change it. */
static void spell_result_property(struct script *script, const struct op *op, enum parameter_kind kind)
{
    const struct type *type = op->result_count ? op->results->type : NULL;
    if (!type || (kind == PARAMETER_DTYPE && op_is(op, OP_TO_LAYOUT) && op_operand_type(op, 0)->dtype == type->dtype))
        spell_nothing(&script->speller);
    else if (kind == PARAMETER_DTYPE)
        spell_dtype(&script->speller, type->dtype);
    else if (kind == PARAMETER_LAYOUT)
        spell_layout(&script->speller, &(struct placement){ placement_of(type).layout });
    else
        spell_memory(script, placement_of(type));
}

static bool spell_argument(struct script *script, const struct op *op, const struct parameter *parameter)
{
    script->value.length = 0;
    if (parameter->kind == PARAMETER_ATTR)
        return spell_attribute(script, op, parameter->text);
    if (parameter->kind == PARAMETER_OPERAND)
        spell_operand(script, op, parameter->operand);
    else if (parameter->kind == PARAMETER_LITERAL && same_text(parameter->text, CPP_NOTHING))
        spell_nothing(&script->speller);
    else if (parameter->kind == PARAMETER_LITERAL)
        spell_bool(&script->speller, same_text(parameter->text, "true"));
    else
        spell_result_property(script, op, parameter->kind);
    return true;
}

/* Of C++'s many namespaces Python keeps two. */
static void add_function_name(struct script *script, const char *function)
{
    const char *scope_end = strrchr(function, ':'), *name = scope_end ? scope_end + 1 : function;
    if (!add_helper(script, name))
        text_add(&script->out, strstr(function, "transformer::")    ? "ttnn.transformer."
                               : strstr(function, "experimental::") ? "ttnn.experimental."
                                                                    : "ttnn.");
    text_add(&script->out, name);
}

static bool add_call(struct script *script, const struct op *op, const struct signature *signature)
{
    const char *separator = "";
    add_function_name(script, signature->function);
    text_add(&script->out, "(");
    for (const struct parameter *parameter = signature->parameters;
         parameter < signature->parameters + signature->count; parameter++) {
        if (parameter->is_cpp_only)
            continue;
        if (!spell_argument(script, op, parameter))
            return op_fault(script->arena->diag, op, FAULT_UNSUPPORTED, "has a %s that cannot be written as Python",
                            parameter->text);
        if (parameter->keyword && parameter->kind != PARAMETER_LITERAL &&
            same_text(text_string(&script->value), "None"))
            continue;
        text_printf(&script->out, "%s%s%s%s", separator, parameter->keyword ? parameter->keyword : "",
                    parameter->keyword ? "=" : "", text_string(&script->value));
        separator = ", ";
    }
    text_add(&script->out, ")");
    return true;
}

/* A variable would keep its tensor's aliases from being freed, so it goes when the runtime forgets the value. */
static bool emit_ttnn_op(struct script *script, const struct op *op)
{
    struct signature signature =
        op->def && op->def->call ? signature_of(op->def, script->arena) : (struct signature){ 0 };
    if (op->dialect != TTNN || !signature.function || signature.is_cpp_only)
        return op_fault(script->arena->diag, op, FAULT_UNSUPPORTED,
                        "cannot be written as Python: ttnn has no call for it");
    if (op->result_count > 1)
        add_unpacking(&script->out, op->results, op->result_count);
    else
        text_printf(&script->out, op->result_count ? "    v%d = " : "    ", op->result_count ? op->results->number : 0);
    if (!add_call(script, op, &signature))
        return false;
    if (op_is(op, OP_DEALLOCATE))
        text_printf(&script->out, "\n    del v%d\n", op_operand(op, 0)->number);
    else
        end_statement(script, op);
    return true;
}

static void emit_call(struct script *script, const struct op *op, const struct function *callee)
{
    add_unpacking(&script->out, op->results, op->result_count);
    bool is_cached = op_is(op, OP_LOAD_CACHED) && add_helper(script, "load_cached");
    text_printf(&script->out, is_cached ? "load_cached(%s, device, " : "%s(device, ", name_of(script, callee));
    add_tensor_list(&script->out, op, 0);
    text_add(&script->out, ")");
    end_statement(script, op);
}

static bool emit_op(struct script *script, const struct op *op)
{
    const struct function *callee = op_callee(script->module, op);
    if (op_is(op, OP_RETURN)) {
        text_add(&script->out, "    return ");
        add_tensor_list(&script->out, op, 0);
        text_add(&script->out, "\n");
    } else if (callee && name_of(script, callee)) {
        emit_call(script, op, callee);
    } else if (!op_is(op, OP_GET_DEVICE) && !frees_cached_value(op)) {
        return emit_ttnn_op(script, op);
    }
    return true;
}

static bool emit_function(struct script *script, struct function *function)
{
    function_number_values(function);
    text_printf(&script->out, "def %s(device, inputs):\n", name_of(script, function));
    add_unpacking(&script->out, function->arguments, function->argument_count);
    text_add(&script->out, "inputs\n    inputs.clear()\n");
    EACH_OP (op, function)
        if (!emit_op(script, op))
            return false;
    text_add(&script->out, "\n\n");
    return true;
}

static void add_spelled(struct script *script, const char *before)
{
    text_printf(&script->out, "%s%s", before, text_string(&script->value));
    script->value.length = 0;
}

static void add_port(struct script *script, const char *role, int index, struct dict attrs)
{
    const char *label = dict_string(attrs, "ttir.name");
    text_printf(&script->out, "Port(\"%s%d\", ", role, index);
    spell_string(&(struct speller){ &script->out, PYTHON }, label ? label : "");
    text_add(&script->out, is_presharded(attrs) ? ", presharded=True)" : ")");
}

static void add_argument(struct script *script, const struct function *function, int index, const struct domain *domain)
{
    const struct type *type = function->arguments[index].type;
    struct placement placement = placement_of(type);
    text_add(&script->out, "            Argument(");
    add_port(script, "arg", index, function->argument_attrs[index]);
    script->value.length = 0;
    spell_shape(&script->speller, shape_ints(&type->shape));
    add_spelled(script, ", ");
    spell_dtype(&script->speller, type->dtype);
    add_spelled(script, ", ");
    spell_layout(&script->speller, &placement);
    add_spelled(script, ", ");
    spell_memory(script, placement);
    add_spelled(script, ", ");
    if (domain->limit || !dtype_is_float(domain->dtype))
        text_printf(&script->out, ", below=%" PRId64,
                    domain->limit                 ? domain->limit
                    : domain->dtype == DTYPE_BOOL ? 2
                                                  : 10);
    else if (domain->terms)
        text_printf(&script->out, ", terms=%" PRId64, domain->terms);
    text_add(&script->out, domain->is_positive && !domain->limit ? ", positive=True),\n" : "),\n");
}

static void add_entry(struct script *script, struct function *function)
{
    const struct domain *domains = function_domains(function, script->arena);
    text_add(&script->out, "    ");
    spell_string(&(struct speller){ &script->out, PYTHON }, function->name);
    text_printf(&script->out, ": Program(\n        %s,\n        [\n", name_of(script, function));
    for (int i = 0; i < function->argument_count; i++)
        if (function->arguments[i].type->kind == TYPE_TENSOR)
            add_argument(script, function, i, &domains[i]);
    text_add(&script->out, "        ],\n        [\n");
    for (int i = 0; i < function->result_count; i++) {
        if (function->result_types[i]->kind == TYPE_TENSOR) {
            text_add(&script->out, "            ");
            add_port(script, "result", i, function->result_attrs[i]);
            text_add(&script->out, ",\n");
        }
    }
    text_add(&script->out, "        ],\n    ),\n");
}

static void write_script(const struct script *script)
{
    const char *text = (const char *)harness, *mark = strstr(text, PROGRAM_MARK), *rest = strstr(mark, "\n\n\n");
    fprintf(script->file, "%.*s%sMESH = (%d, %d)\nL1_SMALL = %" PRId64 "\n%s\n\n%s%s", (int)(mark - text), text,
            text_string(&script->helpers), script->target.mesh.rows, script->target.mesh.columns,
            memory_capacity(&script->target, MEMORY_L1_SMALL), text_string(&script->constants),
            text_string(&script->out), rest);
}

static bool emit_module(struct arena *scratch, void *context)
{
    struct script *script = context;
    script->arena = script->taken.arena = script->names.arena = script->globals.arena = scratch;
    script->helpers = script->constants = script->out = script->value = (struct text){ .arena = scratch };
    script->speller = (struct speller){ &script->value, PYTHON, &script->target.chip };
    EACH_FUNCTION (function, script->module)
        if (function_was_lowered(function))
            *map_slot(&script->names, function->name, strlen(function->name)) =
                (void *)identifier_near(&script->taken, PYTHON, function->name);
    EACH_FUNCTION (function, script->module)
        if (name_of(script, function) && !emit_function(script, function))
            return false;
    text_add(&script->out, "PROGRAMS = {\n");
    EACH_FUNCTION (function, script->module)
        if (name_of(script, function) && function_is_entry_point(function))
            add_entry(script, function);
    text_add(&script->out, "}");
    write_script(script);
    return true;
}

bool emit_python(struct module *module, FILE *out, struct diag *diag)
{
    struct script script = { module, .file = out };
    return module_target(module, NULL, &script.target, diag) && arena_scope(diag, emit_module, &script);
}
