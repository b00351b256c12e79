#include "emit/emit.h"

#include "analysis/target.h"
#include "emit/attributes.h"
#include "emit/signature.h"
#include "ops/verify.h"

#define TENSOR "::ttnn::Tensor"
#define TENSORS "::std::vector<::ttnn::Tensor>"
#define GET_DEVICE "ttnn::DeviceGetter::getInstance()"

struct emitter {
    struct module *module;
    struct arena *arena;
    FILE *file;
    struct target target;
    struct map taken, names; /* the C++ names in use, and that of each function */
    struct text globals, out;
    struct speller speller; /* into `out` */
    int global_count;

    int *variables; /* of the function at hand: the n of vn, by value number */
    int variable_count;
};

static const char *name_of(const struct emitter *emitter, const struct function *function)
{
    return map_get(&emitter->names, function->name, strlen(function->name));
}

static void add_value(struct emitter *emitter, const struct value *value)
{
    if (value->type->kind == TYPE_DEVICE && !emitter->variables[value->number])
        text_add(&emitter->out, GET_DEVICE);
    else
        text_printf(&emitter->out, "v%d", emitter->variables[value->number]);
}

/* Devices are not passed around: there is only one. */
static void add_tensor_list(struct emitter *emitter, const struct op *op, int first)
{
    const char *separator = "";
    text_add(&emitter->out, "util_create_vec(");
    for (int i = first; i < op->operand_count; i++) {
        if (op_operand_type(op, i)->kind == TYPE_TENSOR) {
            text_printf(&emitter->out, "%sv%d", separator, emitter->variables[op_operand(op, i)->number]);
            separator = ", ";
        }
    }
    text_add(&emitter->out, ")");
}

static int declare(struct emitter *emitter, const char *type)
{
    text_printf(&emitter->out, "  %s v%d = ", type, ++emitter->variable_count);
    return emitter->variable_count;
}

static void unpack(struct emitter *emitter, const char *list, const struct value *values, int count)
{
    for (int i = 0, position = 0; i < count; i++) {
        if (values[i].type->kind == TYPE_TENSOR) {
            emitter->variables[values[i].number] = declare(emitter, TENSOR);
            text_printf(&emitter->out, "%s[%d];\n", list, position++);
        }
    }
}

static void end_statement(struct emitter *emitter, const struct op *op)
{
    text_add(&emitter->out, "; // ");
    spell_origin(&emitter->speller, op);
    text_add(&emitter->out, "\n");
}

static void add_operand(struct emitter *emitter, const struct op *op, int index)
{
    unsigned flags = op_operand_def(op, index)->flags;
    bool is_on_host =
        op->result_count && op->results[0].type->placement && op->results[0].type->placement->memory == MEMORY_HOST;
    if (flags & VARIADIC)
        add_tensor_list(emitter, op, index);
    else if (op_operand(op, index))
        add_value(emitter, op_operand(op, index));
    else
        text_add(&emitter->out, (flags & DEVICE) && !is_on_host ? GET_DEVICE : CPP_NOTHING);
}

static void add_string(struct text *out, const char *string)
{
    spell_string(&(struct speller){ out, CPP }, string);
}

static void add_elements(struct emitter *emitter, const struct attr *dense)
{
    enum dtype dtype = dense->dense.type->dtype;
    const char *element = dtype == DTYPE_F64      ? "double"
                          : dtype_is_float(dtype) ? "float"
                          : dtype == DTYPE_U64    ? "uint64_t"
                                                  : "int64_t";
    text_printf(&emitter->globals, "static const %s c%d[] = {", element, ++emitter->global_count);
    spell_elements(&(struct speller){ &emitter->globals, CPP }, dense);
    text_add(&emitter->globals, "};\n");
    text_add(&emitter->out, "::ttnn::Elements(");
    spell_shape(&emitter->speller, shape_ints(&dense->dense.type->shape));
    text_printf(&emitter->out, ", c%d)", emitter->global_count);
}

static void add_attr(struct emitter *emitter, const struct op *op, const char *name)
{
    const struct attr *attr = dict_get(op->attrs, name);
    if (attr && attr->kind == ATTR_DENSE) {
        add_elements(emitter, attr);
    } else if (!spell_attr(&emitter->speller, op, name) && attr) {
        text_add(&emitter->out, "TTPIPE_ATTRIBUTE(");
        add_string(&emitter->out, attr->text);
        text_add(&emitter->out, ")");
    }
}

static void add_result_property(struct emitter *emitter, const struct type *type, enum parameter_kind kind)
{
    if (!type)
        text_add(&emitter->out, CPP_NOTHING);
    else if (kind == PARAMETER_DTYPE)
        spell_dtype(&emitter->speller, type->dtype);
    else if (kind == PARAMETER_LAYOUT)
        spell_layout(&emitter->speller, type->placement);
    else
        spell_memory_config(&emitter->speller, type->placement);
}

/* Shape, dtype, layout, the device if it is asked for, and memory config: what makes a tensor of this type. */
static void add_whole_type(struct emitter *emitter, const struct type *type, bool with_device)
{
    bool is_on_device = type->placement && type->placement->memory != MEMORY_HOST;
    spell_shape(&emitter->speller, shape_ints(&type->shape));
    for (enum parameter_kind kind = PARAMETER_DTYPE; kind <= PARAMETER_MEMORY; kind++) {
        if (kind == PARAMETER_MEMORY && with_device)
            text_add(&emitter->out, is_on_device ? ", *" GET_DEVICE : ", " CPP_NOTHING);
        text_add(&emitter->out, ", ");
        add_result_property(emitter, type, kind);
    }
}

static struct stated_result stated_by_call(const struct op *op, const struct signature *signature)
{
    struct stated_result stated = { 0 };
    const struct type *type = op->results[0].type;
    for (int i = 0; i < signature->count; i++) {
        enum parameter_kind kind = signature->parameters[i].kind;
        stated.dtype = kind == PARAMETER_DTYPE ? &type->dtype : stated.dtype;
        stated.layout = kind == PARAMETER_LAYOUT && type->placement ? &type->placement->layout : stated.layout;
        stated.memory = kind == PARAMETER_MEMORY ? type->placement : stated.memory;
    }
    return stated;
}

static bool mean_the_same(const struct type *a, const struct type *b)
{
    bool placed_alike = a->placement && b->placement ? a->placement->layout == b->placement->layout &&
                                                           placement_same_memory(a->placement, b->placement)
                                                     : a->placement == b->placement;
    return placed_alike && a->dtype == b->dtype && shape_equal(&a->shape, &b->shape) && !a->quantization &&
           !b->quantization;
}

/* Whether the call alone leads to the types that the program declares. C++ has no quantized types. */
static bool call_implies_types(struct emitter *emitter, const struct op *op, const struct signature *signature)
{
    struct value results[MAX_CALL_RESULTS] = { 0 };
    struct op trial = *op;
    trial.results = results;
    bool implies = derive_result_types(emitter->module, &trial, stated_by_call(op, signature), &(struct diag){ 0 });
    for (int i = 0; implies && i < op->result_count; i++)
        implies = mean_the_same(results[i].type, op->results[i].type);
    for (int i = 0; i < op->operand_count; i++)
        implies &= !op_operand(op, i) || !op_operand_type(op, i)->quantization;
    return implies;
}

static void add_call(struct emitter *emitter, const struct op *op, const struct signature *signature)
{
    text_printf(&emitter->out, "ttnn::%s(", signature->function);
    for (int i = 0; i < signature->count; i++) {
        const struct parameter *parameter = &signature->parameters[i];
        text_add(&emitter->out, i ? ", " : "");
        if (parameter->kind == PARAMETER_OPERAND)
            add_operand(emitter, op, parameter->operand);
        else if (parameter->kind == PARAMETER_ATTR)
            add_attr(emitter, op, parameter->text);
        else if (parameter->kind == PARAMETER_LITERAL)
            text_add(&emitter->out, parameter->text);
        else
            add_result_property(emitter, op->result_count ? op->results[0].type : NULL, parameter->kind);
    }
    text_add(&emitter->out, ")");
    end_statement(emitter, op);
}

static void emit_ttnn_op(struct emitter *emitter, const struct op *op)
{
    struct signature signature = signature_of(op->def, emitter->arena);
    bool gives_device = op_is(op, OP_GET_DEVICE);
    if (op->result_count && !gives_device && !call_implies_types(emitter, op, &signature)) {
        for (int i = 0; i < op->result_count; i++) {
            text_add(&emitter->out, "  TTPIPE_NEXT_RESULT(");
            add_whole_type(emitter, op->results[i].type, false);
            text_add(&emitter->out, ");\n");
        }
    }
    int variable = 0;
    if (op->result_count)
        variable = declare(emitter, gives_device           ? "ttnn::distributed::MeshDevice*"
                                    : op->result_count > 1 ? TENSORS
                                                           : TENSOR);
    else
        text_add(&emitter->out, "  ");
    add_call(emitter, op, &signature);
    if (op->result_count == 1)
        emitter->variables[op->results[0].number] = variable;
    else
        unpack(emitter, phrase_printf("v%d", variable).text, op->results, op->result_count);
}

/* TTNN has no call for it, and ttnn::empty does the same. */
static void emit_alloc(struct emitter *emitter, const struct op *op)
{
    emitter->variables[op->results[0].number] = declare(emitter, TENSOR);
    text_add(&emitter->out, "ttnn::empty(");
    add_whole_type(emitter, op->results[0].type, true);
    text_add(&emitter->out, ")");
    end_statement(emitter, op);
}

static bool takes_tensors(const struct function *function)
{
    return function->argument_count > 0 || function->visibility == VISIBILITY_PUBLIC;
}

static void emit_call(struct emitter *emitter, const struct op *op, const struct function *callee)
{
    struct phrase results;
    if (op_is(op, OP_LOAD_CACHED)) {
        results = phrase_printf(
            "%s", identifier_near(&emitter->taken, CPP,
                                  phrase_printf("g_cached_result_%.150s", name_of(emitter, callee)).text));
        text_printf(&emitter->globals, "static " TENSORS " %s;\n", results.text);
        text_printf(&emitter->out, "  ttnn::constEvalFuncWrapper%s(&::%s, ", takes_tensors(callee) ? "" : "ZeroArg",
                    name_of(emitter, callee));
    } else {
        results = phrase_printf("v%d", declare(emitter, TENSORS));
        text_printf(&emitter->out, "::%s(", name_of(emitter, callee));
    }
    if (takes_tensors(callee))
        add_tensor_list(emitter, op, 0);
    if (op_is(op, OP_LOAD_CACHED))
        text_printf(&emitter->out, "%s&%s", takes_tensors(callee) ? ", " : "", results.text);
    text_add(&emitter->out, ")");
    end_statement(emitter, op);
    unpack(emitter, results.text, op->results, op->result_count);
}

static bool emit_op(struct emitter *emitter, const struct op *op)
{
    const struct function *callee = op_callee(emitter->module, op);
    if (op_is(op, OP_RETURN)) {
        text_add(&emitter->out, "  return ");
        add_tensor_list(emitter, op, 0);
        end_statement(emitter, op);
    } else if (callee && name_of(emitter, callee)) {
        emit_call(emitter, op, callee);
    } else if (op_is(op, OP_ALLOC)) {
        emit_alloc(emitter, op);
    } else if (op->dialect != TTNN || !op->def || !op->def->call || op->result_count > MAX_CALL_RESULTS) {
        return op_fault(emitter->arena->diag, op, FAULT_UNSUPPORTED, "cannot be written as C++");
    } else if (!frees_cached_value(op)) {
        emit_ttnn_op(emitter, op);
    }
    return true;
}

static void add_function_head(struct emitter *emitter, struct text *out, const struct function *function)
{
    text_printf(out, TENSORS " %s(%s)", name_of(emitter, function), takes_tensors(function) ? TENSORS " v1" : "");
}

static bool emit_function(struct emitter *emitter, struct function *function)
{
    emitter->variables = ARENA_NEW(emitter->arena, int, function_number_values(function));
    emitter->variable_count = takes_tensors(function);
    add_function_head(emitter, &emitter->out, function);
    text_add(&emitter->out, " {\n");
    unpack(emitter, "v1", function->arguments, function->argument_count);
    EACH_OP (op, function)
        if (!emit_op(emitter, op))
            return false;
    text_add(&emitter->out, "}\n\n");
    return true;
}

static const char *emit_input_maker(struct emitter *emitter, const struct function *function)
{
    const char *own = name_of(emitter, function);
    const char *name =
        identifier_near(&emitter->taken, CPP, phrase_printf("create_inputs_for_%.150s", own + (*own == '_')).text);
    text_printf(&emitter->out, TENSORS " %s() {\n  " TENSORS " v1;\n", name);
    for (int i = 0; i < function->argument_count; i++) {
        const struct type *type = function->arguments[i].type;
        if (type->kind != TYPE_TENSOR)
            continue;
        text_add(&emitter->out, "  v1.push_back(ttnn::ones(");
        add_whole_type(emitter, type, true);
        text_add(&emitter->out, "));\n");
    }
    text_add(&emitter->out, "  return v1;\n}\n\n");
    return name;
}

static void add_port(struct text *out, const struct type *type, struct dict attrs)
{
    if (type->kind != TYPE_TENSOR)
        return;
    const char *label = dict_string(attrs, "ttir.name");
    text_add(out, "\n         {");
    add_string(out, label ? label : "");
    text_add(out, is_presharded(attrs) ? ", true}," : ", false},");
}

/* What the simulator needs in order to bind files to a function's arguments and to name its results. */
static void add_entry(struct text *out, const struct function *function, const char *name, const char *input_maker)
{
    text_add(out, "      {");
    add_string(out, function->name);
    text_printf(out, ", &::%s, &::%s,\n       {", name, input_maker);
    for (int i = 0; i < function->argument_count; i++)
        add_port(out, function->arguments[i].type, function->argument_attrs[i]);
    text_add(out, "},\n       {");
    for (int i = 0; i < function->result_count; i++)
        add_port(out, function->result_types[i], function->result_attrs[i]);
    text_add(out, "}},\n");
}

static void emit_main(struct emitter *emitter)
{
    struct text entries = { .arena = emitter->arena }, calls = { .arena = emitter->arena };
    EACH_FUNCTION (function, emitter->module) {
        const char *name = name_of(emitter, function);
        if (name && function_is_entry_point(function)) {
            const char *input_maker = emit_input_maker(emitter, function);
            add_entry(&entries, function, name, input_maker);
            text_printf(&calls, "  ::%s(::%s());\n", name, input_maker);
        }
    }
    text_printf(&emitter->out,
                "int32_t main(int argc, char **argv) {\n#ifdef TTPIPE_SIMULATOR\n  return ::ttpipe::run_main(argc, "
                "argv, {\n%s  });\n"
                "#else\n%s  return 0;\n#endif\n}\n",
                text_string(&entries), text_string(&calls));
}

static void emit_prologue(struct emitter *emitter)
{
    struct text *out = &emitter->globals;
    const struct attr *system = dict_get(emitter->module->attrs, KEY_SYSTEM);
    text_printf(out, "#define TTPIPE_RUNTIME \"%s\"\n", date_phrase(emitter->target.date).text);
    text_printf(out, "#define TTPIPE_MESH %d, %d\n", emitter->target.mesh.rows, emitter->target.mesh.columns);
    if (system && system->kind == ATTR_OPAQUE) {
        text_add(out, "#define TTPIPE_SYSTEM ");
        add_string(out, system->text);
        text_add(out, "\n");
    }
    text_add(out, "#include \"ttnn-precompiled.hpp\"\n\n"
                  "#ifndef TTPIPE_SIMULATOR\n#define TTPIPE_ATTRIBUTE(...) " CPP_NOTHING
                  "\n#define TTPIPE_NEXT_RESULT(...)\n#endif\n\n");
}

static bool emit_module(struct arena *scratch, void *context)
{
    struct emitter *emitter = context;
    emitter->arena = emitter->taken.arena = emitter->names.arena = emitter->globals.arena = emitter->out.arena =
        scratch;
    emitter->speller = (struct speller){ &emitter->out, CPP, &emitter->target.chip };
    emit_prologue(emitter);
    EACH_FUNCTION (function, emitter->module) {
        if (function_was_lowered(function)) {
            const char *name = identifier_near(&emitter->taken, CPP, function->name);
            *map_slot(&emitter->names, function->name, strlen(function->name)) = (void *)name;
            add_function_head(emitter, &emitter->globals, function);
            text_add(&emitter->globals, ";\n");
        }
    }
    EACH_FUNCTION (function, emitter->module)
        if (name_of(emitter, function) && !emit_function(emitter, function))
            return false;
    emit_main(emitter);
    fprintf(emitter->file, "%s\n%s", text_string(&emitter->globals), text_string(&emitter->out));
    return true;
}

bool emit_cpp(struct module *module, FILE *out, struct diag *diag)
{
    struct emitter emitter = { module, .file = out };
    return module_target(module, NULL, &emitter.target, diag) && arena_scope(diag, emit_module, &emitter);
}
