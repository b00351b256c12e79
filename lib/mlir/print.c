/* Modules, functions and ops as text: today's spelling, and the generic form for every op outside func and builtin.
 * Values keep the user's names where they can, since traces and --extract go by those. */
#include "mlir/mlir.h"

#include "analysis/target.h"
#include "mlir/printer.h"
#include "mlir/upgrade.h"

/* MLIR's own rule: all digits, or no digit first. */
static bool is_printable_name(const char *name)
{
    return is_one_token(name, TOKEN_VALUE) && !strchr(name, '#') &&
           (!is_digit(name[1]) || !name[1 + strspn(name + 1, "0123456789")]);
}

static bool claim_name(struct printer *printer, const char *name)
{
    if (!name || !is_printable_name(name))
        return false;
    void **slot = map_slot(&printer->taken_names, name, strlen(name));
    bool is_free = !*slot;
    *slot = printer;
    return is_free;
}

static const char *fresh_name(struct printer *printer)
{
    const char *name;
    do
        name = arena_printf(printer->scratch, "%%t%d", printer->fresh_names++);
    while (!claim_name(printer, name));
    return name;
}

/* Results that the user named together, %0:2, stay so. */
static void claim_result_names(struct printer *printer, const struct op *op)
{
    const char *first = op->result_count > 1 ? op->results->name : NULL, *mark = first ? strchr(first, '#') : NULL;
    const char *stem = mark ? arena_substring(printer->scratch, first, (size_t)(mark - first)) : NULL;
    bool is_group = claim_name(printer, stem);
    for (int i = 0; i < op->result_count; i++) {
        const struct value *result = &op->results[i];
        if (is_group)
            printer->names[result->number] = arena_printf(printer->scratch, "%s#%d", stem, i);
        else if (claim_name(printer, result->name))
            printer->names[result->number] = result->name;
    }
}

static void claim_names(struct printer *printer, struct function *function)
{
    printer->names = ARENA_NEW(printer->scratch, const char *, function_number_values(function));
    printer->taken_names = (struct map){ .arena = printer->scratch };
    printer->fresh_names = 0;
    for (int i = 0; i < function->argument_count; i++)
        if (claim_name(printer, function->arguments[i].name))
            printer->names[i] = function->arguments[i].name;
    EACH_OP (op, function)
        claim_result_names(printer, op);
}

static void print_value(struct printer *printer, const struct value *value)
{
    if (!printer->names[value->number])
        printer->names[value->number] = fresh_name(printer);
    print(printer, printer->names[value->number]);
}

static void print_results(struct printer *printer, const struct op *op)
{
    const char *first = op->result_count ? printer->names[op->results->number] : NULL;
    if (first && strchr(first, '#')) {
        text_printf(printer->out, "%.*s:%d = ", (int)strcspn(first, "#"), first, op->result_count);
        return;
    }
    for (int i = 0; i < op->result_count; i++) {
        print_value(printer, &op->results[i]);
        print(printer, i + 1 < op->result_count ? ", " : " = ");
    }
}

/* An op's operands as the text has them: with the destinations that a few ops still take. */
struct spelled_op {
    const struct op *op;
    int destination_slot;
    const char **destinations;
};

/* Prints either the names or the types. */
static void print_operands(struct printer *printer, const struct spelled_op *spelled, bool as_types)
{
    const struct op *op = spelled->op;
    for (int slot = 0, count = 0; slot <= op->operand_count; slot++) {
        for (int i = 0; slot == spelled->destination_slot && i < op->result_count; i++) {
            print_comma(printer, count++);
            if (as_types)
                print_type(printer, op->results[i].type);
            else
                print(printer, spelled->destinations[i]);
        }
        if (!op_operand(op, slot))
            continue;
        print_comma(printer, count++);
        if (as_types)
            print_type(printer, op_operand_type(op, slot));
        else
            print_value(printer, op_operand(op, slot));
    }
}

static void print_signature(struct printer *printer, const struct spelled_op *spelled)
{
    const struct op *op = spelled->op;
    print(printer, " : (");
    print_operands(printer, spelled, true);
    print(printer, op->result_count == 1 ? ") -> " : ") -> (");
    for (int i = 0; i < op->result_count; i++) {
        print_comma(printer, i);
        print_type(printer, op->results[i].type);
    }
    print(printer, op->result_count == 1 ? "" : ")");
}

static void print_location(struct printer *printer, const struct model_place *place)
{
    if (!place)
        return;
    void **slot = map_slot(&printer->location_names, place->text, strlen(place->text));
    if (!*slot) {
        struct text *body = printer->out;
        *slot = arena_printf(printer->scratch, " loc(#loc%zu)", printer->location_names.count);
        printer->out = &printer->locations;
        text_printf(printer->out, "#loc%zu = loc(", printer->location_names.count);
        print_kept(printer, place->text);
        print(printer, ")\n");
        printer->out = body;
    }
    print(printer, *slot);
}

static void print_segments(struct printer *printer, const struct spelled_op *spelled)
{
    const struct op *op = spelled->op;
    print(printer, "operandSegmentSizes = array<i32");
    for (int slot = 0, count = op_def_operand_count(op->def); slot < count; slot++) {
        bool is_variadic = op->def->operands[slot].flags & VARIADIC;
        print(printer, slot ? ", " : ": ");
        if (slot == spelled->destination_slot)
            text_printf(printer->out, "%d, ", op->result_count);
        text_printf(printer->out, "%d", is_variadic ? op->operand_count - slot : op_operand(op, slot) != NULL);
    }
    print(printer, ">");
}

static void print_property(struct printer *printer, const struct op *op, struct named_attr item, enum attr_form form)
{
    if (!print_key(printer, item))
        return;
    if (op->dialect == TTNN && op_is(op, OP_SORT) && item.value->kind == ATTR_INT) /* the one attribute of 8 bits */
        print_attribute(printer, &(struct attr){ ATTR_INT, DTYPE_I8, .integer = item.value->integer });
    else if (item.value->kind == ATTR_INTS && item.value->ints.count == 1 && is_given_per_axis(op, item.name))
        print_attribute_as(printer, &(struct attr){ ATTR_INT, .integer = item.value->ints.items[0] },
                           op_is(op, OP_UPSAMPLE2D) ? FORM_SI32 : FORM_I32);
    else
        print_attribute_as(printer, item.value, form);
}

static const struct attr_def *property_def(const struct op *op, const char *name)
{
    return op->def ? op_def_attr(op->def, op->dialect, name) : NULL;
}

static void print_properties(struct printer *printer, const struct spelled_op *spelled)
{
    const struct op *op = spelled->op;
    const struct type *result = op->def ? sole_tensor_result(op) : NULL;
    int count = 0;
    for (int i = 0; i < op->attrs.count; i++) {
        const struct attr_def *def = property_def(op, op->attrs.items[i].name);
        if (def) {
            print(printer, count++ ? ", " : " <{");
            print_property(printer, op, op->attrs.items[i], def->form);
        }
    }
    if (op_has_trait(op, TRAIT_SEGMENTED)) {
        print(printer, count++ ? ", " : " <{");
        print_segments(printer, spelled);
    }
    if (result && op->dialect == TTIR && op_is(op, OP_RAND) && !dict_get(op->attrs, "dtype"))
        text_printf(printer->out, "%sdtype = %s", count++ ? ", " : " <{", scalar_type_phrase(result->dtype, true).text);
    if (result && op->dialect == TTNN && result->placement && result->placement->column_major) {
        print(printer, count++ ? ", memory_config = " : " <{memory_config = ");
        print_column_major_config(printer, result->placement);
    }
    print(printer, count ? "}>" : "");
}

static void print_other_attrs(struct printer *printer, const struct op *op)
{
    int count = 0;
    for (int i = 0; i < op->attrs.count; i++) {
        struct named_attr item = op->attrs.items[i];
        if (property_def(op, item.name) || same_text(item.name, KEY_REGIONS))
            continue;
        print(printer, count++ ? ", " : " {");
        if (print_key(printer, item))
            print_attribute(printer, item.value);
    }
    if (has_origins_to_print(op)) {
        print(printer, count++ ? ", " : " {");
        print_origins(printer, op);
    }
    print(printer, count ? "}" : "");
}

static void print_destinations(struct printer *printer, struct spelled_op *spelled)
{
    spelled->destinations = ARENA_NEW(printer->scratch, const char *, spelled->op->result_count);
    for (int i = 0; i < spelled->op->result_count; i++) {
        spelled->destinations[i] = fresh_name(printer);
        text_printf(printer->out, "    %s = \"ttir.empty\"() : () -> ", spelled->destinations[i]);
        print_type(printer, spelled->op->results[i].type);
        print(printer, "\n");
    }
}

static void print_return(struct printer *printer, const struct spelled_op *spelled)
{
    print(printer, "return");
    print_other_attrs(printer, spelled->op);
    print(printer, spelled->op->operand_count ? " " : "");
    print_operands(printer, spelled, false);
    print(printer, spelled->op->operand_count ? " : " : "");
    print_operands(printer, spelled, true);
}

static void print_op(struct printer *printer, const struct op *op)
{
    struct spelled_op spelled = { op, kept_destination_slot(op) };
    if (spelled.destination_slot >= 0)
        print_destinations(printer, &spelled);
    print(printer, "    ");
    print_results(printer, op);
    if (op_is(op, OP_RETURN)) {
        print_return(printer, &spelled);
        return;
    }
    bool is_call = op_is(op, OP_CALL);
    if (is_call) {
        print(printer, "call ");
        print_attribute(printer, dict_get(op->attrs, "callee"));
    } else if (op->def) {
        text_printf(printer->out, "\"%s.%s\"", dialect_name(op->dialect), op_def_name(op->def, op->dialect));
    } else {
        print_string(printer, op->spelling);
    }
    print(printer, "(");
    print_operands(printer, &spelled, false);
    print(printer, ")");
    if (!is_call)
        print_properties(printer, &spelled);
    const struct attr *regions = dict_get(op->attrs, KEY_REGIONS);
    if (regions) {
        print(printer, " ");
        print_attribute(printer, regions);
    }
    print_other_attrs(printer, op);
    print_signature(printer, &spelled);
}

static void print_any_attrs(struct printer *printer, const char *lead, struct dict attrs)
{
    if (attrs.count) {
        print(printer, lead);
        print_dictionary(printer, attrs);
    }
}

static void print_function_type(struct printer *printer, const struct function *function)
{
    print(printer, "(");
    for (int i = 0; i < function->argument_count; i++) {
        print_comma(printer, i);
        if (function->first) {
            print_value(printer, &function->arguments[i]);
            print(printer, ": ");
        }
        print_type(printer, function->arguments[i].type);
        print_any_attrs(printer, " ", function->argument_attrs[i]);
        print_location(printer, function->arguments[i].model);
    }
    print(printer, ")");
    if (!function->result_count)
        return;
    bool is_bare = function->result_count == 1 && !function->result_attrs->count;
    print(printer, is_bare ? " -> " : " -> (");
    for (int i = 0; i < function->result_count; i++) {
        print_comma(printer, i);
        print_type(printer, function->result_types[i]);
        print_any_attrs(printer, " ", function->result_attrs[i]);
    }
    print(printer, is_bare ? "" : ")");
}

static void print_function(struct printer *printer, struct function *function)
{
    static const char *const visibilities[] = { "", "private ", "nested " };
    claim_names(printer, function);
    text_printf(printer->out, "  func.func %s", visibilities[function->visibility]);
    print_symbol(printer, function->name);
    print_function_type(printer, function);
    print_any_attrs(printer, " attributes ", function->attrs);
    print(printer, function->first ? " {\n" : "\n");
    EACH_OP (op, function) {
        print_op(printer, op);
        print_location(printer, op->location.model);
        print(printer, "\n");
    }
    print(printer, function->first ? "  }\n" : "");
}

static void print_module(struct printer *printer)
{
    struct module *module = printer->module;
    print(printer, "module ");
    if (module->name) {
        print_symbol(printer, module->name);
        print(printer, " ");
    }
    print(printer, "attributes {");
    for (int i = 0; i < module->attrs.count; i++) {
        struct named_attr item = module->attrs.items[i];
        if (same_text(item.name, KEY_DEVICE))
            continue;
        if (print_key(printer, item))
            print_attribute(printer, item.value);
        print(printer, ", ");
    }
    text_printf(printer->out, KEY_DATE " = \"%s\"} {\n", date_phrase(module->date).text);
    const struct attr *device = dict_get(module->attrs, KEY_DEVICE);
    if (device) {
        print(printer, "  \"ttcore.device\"() <{device_attr = ");
        print_attribute(printer, device);
        print(printer, ", sym_name = \"default_device\"}> : () -> ()\n");
    }
    EACH_FUNCTION (function, module)
        print_function(printer, function);
    print(printer, printer->locations.length ? "} loc(unknown)\n" : "}\n");
}

struct printing {
    struct module *module;
    FILE *file;
};

/* Aliases go first but are known last, so the body is gathered in memory. */
static bool print_file(struct arena *scratch, void *context)
{
    const struct printing *printing = context;
    struct text body = { .arena = scratch };
    struct printer printer = { printing->module,
                               scratch,
                               &body,
                               .aliases.arena = scratch,
                               .locations.arena = scratch,
                               .location_names.arena = scratch,
                               .type_texts.arena = scratch,
                               .alias_names.arena = scratch };
    print_module(&printer);
    fputs(text_string(&printer.aliases), printing->file);
    fwrite(body.bytes, 1, body.length, printing->file);
    fputs(text_string(&printer.locations), printing->file);
    return true;
}

void mlir_print(struct module *module, FILE *out)
{
    arena_scope(module->arena->diag, print_file, &(struct printing){ module, out });
}
