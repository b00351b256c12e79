/* Converts function by function, starting from those that no op names, so that a decomposition or a callee which is not
 * needed any more is dropped unread. */
#include "stablehlo/converter.h"

#include "ir/clone.h"

/* A function as the text had it. The module's own is emptied and filled with the new ops. */
struct original {
    struct function function;
    bool is_region, is_named, is_kept;
};

static _Noreturn void give_up(struct converter *converter, enum fault fault, const char *text)
{
    op_report(converter->parser->diag, converter->op, SEVERITY_ERROR, fault, text);
    longjmp(*converter->parser->diag->escape, 1);
}

void reject(struct converter *converter, const char *format, ...)
{
    FORMAT_TEXT(format);
    give_up(converter, FAULT_INVALID, text);
}

void reject_as_out_of_scope(struct converter *converter, const char *format, ...)
{
    FORMAT_TEXT(format);
    give_up(converter, FAULT_UNSUPPORTED, arena_printf(converter->scratch, "%s, which is out of scope", text));
}

void warn_once(struct converter *converter, const char *key, const char *format, ...)
{
    void **slot = map_slot(&converter->warned, key, strlen(key));
    if (*slot)
        return;
    *slot = converter;
    FORMAT_TEXT(format);
    op_report(converter->parser->diag, converter->op, SEVERITY_WARNING, FAULT_UNSUPPORTED, text);
}

/* NULL for a function that the converter made. */
static struct original *original_of(const struct converter *converter, const char *name)
{
    return map_get(&converter->functions, name, strlen(name));
}

static struct original *original_named(const struct converter *converter, const struct attr *attr)
{
    struct original *original = attr && attr->kind == ATTR_SYMBOL ? original_of(converter, attr->text) : NULL;
    return original && !original->is_region ? original : NULL;
}

const struct function *source_callee(struct converter *converter, const char *name)
{
    const struct original *original = original_named(converter, source_attr(converter, name));
    if (!original || !original->function.first)
        reject(converter, "needs as its %s a function with a body", name);
    return &original->function;
}

static void keep_function(struct converter *converter, struct original *original)
{
    if (!original || original->is_kept)
        return;
    original->is_kept = true;
    ARRAY_PUSH(converter->scratch, &converter->waiting,
               module_find_function(converter->module, original->function.name));
}

void keep_callees(struct converter *converter, struct dict attrs)
{
    for (int i = 0; i < attrs.count; i++)
        keep_function(converter, original_named(converter, attrs.items[i].value));
}

struct op *keep_op(struct converter *converter, struct value **results)
{
    struct op *copy = op_clone(converter->module, converter->op, converter->converted);
    op_insert(converter->builder->function, copy, NULL);
    keep_callees(converter, copy->attrs);
    for (int i = 0; i < copy->result_count; i++) {
        results[i] = &copy->results[i];
        results[i]->name = NULL;
    }
    return copy;
}

static void check_type(struct converter *converter, const struct type *type)
{
    if (type->kind != TYPE_TENSOR || type->quantization || type->placement || dtype_in(type->dtype, BLOCK_FLOATS))
        reject_as_out_of_scope(converter, "has the %stype %s", type->quantization ? "quantized " : "",
                               type_phrase(type).text);
    if (converter->is_lifted && type->shape.rank)
        reject_as_out_of_scope(converter, "has more than single numbers in a body");
}

static void check_counts(struct converter *converter)
{
    const struct op *op = converter->op;
    const struct source_def *def = converter->def;
    if (def->operands != ANY_COUNT && op->operand_count != def->operands)
        reject(converter, "takes %d operands, but has %d", def->operands, op->operand_count);
    if (def->regions != ANY_COUNT && region_count(op) != def->regions)
        reject(converter, "takes %d regions, but has %d", def->regions, region_count(op));
    if (def->convert)
        expect_result_count(converter, 1);
}

static void check_op(struct converter *converter)
{
    const struct op *op = converter->op;
    const struct source_def *def = converter->def;
    check_counts(converter);
    for (int i = 0; i < op->operand_count; i++)
        check_type(converter, op_operand_type(op, i));
    for (int i = 0; i < op->result_count; i++)
        check_type(converter, op->results[i].type);
    for (int i = 0; (def->flags & SAME_SHAPES) && i < op->operand_count; i++) {
        expect_shape(converter, "each operand", op_operand(op, i), declared_type(converter)->shape);
        if (op_operand_type(op, i)->dtype != op_operand_type(op, 0)->dtype)
            reject(converter, "needs operands of one dtype, but has %s and %s",
                   dtype_name(op_operand_type(op, 0)->dtype), dtype_name(op_operand_type(op, i)->dtype));
    }
    if (def->dtypes && !dtype_in(op_operand_type(op, op->operand_count - 1)->dtype, def->dtypes))
        reject(converter, "does not take %s", dtype_name(op_operand_type(op, op->operand_count - 1)->dtype));
    if (def->flags & NOT_UPSTREAM)
        warn_once(converter, def->name, "has no pattern in tt-mlir, so this program may not compile there");
}

static bool gives_nothing(const struct converter *converter)
{
    for (int i = 0; i < converter->op->result_count; i++)
        if (shape_count(&converter->op->results[i].type->shape))
            return false;
    return !(converter->def->flags & ACTS_WHEN_EMPTY);
}

static void inline_callee(struct converter *converter, const char *name, struct value **operands,
                          struct value **results)
{
    const struct op *op = converter->op;
    struct values returned =
        convert_block(converter, source_callee(converter, name), (struct values){ op->operand_count, operands });
    expect_result_count(converter, returned.count);
    memcpy(results, returned.items, (size_t)returned.count * sizeof(void *));
}

static void dispatch(struct converter *converter, struct value **operands, struct value **results)
{
    const struct op *op = converter->op;
    const struct source_def *def = converter->def;
    if (converter->is_lifted &&
        (same_text(op->spelling, "func.call") || same_text(op->spelling, "stablehlo.composite"))) {
        inline_callee(converter, def ? "decomposition" : "callee", operands, results);
    } else if (converter->is_lifted && !(def && (def->flags & LIFTS))) {
        reject_as_out_of_scope(converter, "is not elementwise, and stands in a body");
    } else if (same_text(op->spelling, "ttcore.tuple") || same_text(op->spelling, "ttcore.get_tuple_element")) {
        reject_as_out_of_scope(converter, "has a tuple within a tuple");
    } else if (!def) {
        keep_op(converter, results);
    } else if (!def->convert && !def->convert_all) {
        reject(converter, "does not belong here");
    } else if (check_op(converter), gives_nothing(converter)) {
        for (int i = 0; i < op->result_count; i++)
            results[i] = build_splat(converter->builder, shape_of(&op->results[i]), dtype_of(&op->results[i]),
                                     integer_number(0));
    } else if (def->convert) {
        results[0] = def->convert(converter, operands);
    } else {
        def->convert_all(converter, operands, results);
    }
}

/* A value that is new takes over the source's name. One that merely passes through keeps its own. */
static void settle_result(struct converter *converter, int index, struct value *value)
{
    const struct value *source = &converter->op->results[index];
    if (!converter->is_lifted)
        expect_declared_shape(converter, index, shape_of(value));
    value = converter->converted[source->number] = build_cast(converter->builder, value, dtype_of(source));
    if (converter->is_lifted || value->name || !value->producer)
        return;
    if (converter->op->result_count > value->producer->result_count && !source->uses)
        return; /* it is ops of its own, which need not be run */
    value->type = source->type;
    value->name = converter->prefix && source->name
                      ? arena_printf(converter->module->arena, "%s/%s", converter->prefix, source->name)
                      : source->name;
}

static struct value **converted_operands(struct converter *converter, const struct op *op)
{
    struct value **operands = new_values(converter, op->operand_count);
    for (int i = 0; i < op->operand_count; i++)
        operands[i] = converter->converted[op_operand(op, i)->number];
    return operands;
}

static void count_lifted(struct converter *converter, const struct op *op)
{
    if ((converter->lifted_count += 1 + op->operand_count + op->result_count) > LIMIT_UNROLLED)
        reject_as_out_of_scope(converter, "has a body that expands to more than %d ops and values", LIMIT_UNROLLED);
}

/* Within a body, the new ops stand for the op that has the body. */
static void convert_op(struct converter *converter, const struct op *op)
{
    const struct converter outer = *converter;
    struct builder builder = *converter->builder;
    if (!converter->is_lifted) {
        builder.spelling = op->spelling;
        builder.location = op->location;
    } else {
        count_lifted(converter, op);
    }
    converter->builder = &builder;
    converter->op = op;
    converter->def = source_def_of(converter->parser, op->spelling);
    converter->parser->anchor = op->location;
    converter->parser->spelling = op->spelling;
    struct value **results = new_values(converter, op->result_count);
    dispatch(converter, converted_operands(converter, op), results);
    for (int i = 0; i < op->result_count; i++)
        settle_result(converter, i, results[i]);
    converter->builder = outer.builder;
    converter->op = outer.op;
    converter->def = outer.def;
}

static bool ends_block(const struct converter *converter, const struct op *op)
{
    const struct source_def *def = source_def_of(converter->parser, op->spelling);
    return def ? def->flags & ENDS_BLOCK : same_text(op->spelling, "func.return");
}

static void bind_arguments(struct converter *converter, const struct function *block, struct values arguments)
{
    if (block->argument_count != arguments.count)
        reject(converter, "has a region of %d arguments where it needs %d", block->argument_count, arguments.count);
    for (int i = 0; i < arguments.count; i++) {
        const struct value *argument = &block->arguments[i];
        check_type(converter, argument->type);
        if (!converter->is_lifted)
            expect_shape(converter, "the argument of its region", argument, shape_of(arguments.items[i]));
        converter->converted[argument->number] = build_cast(converter->builder, arguments.items[i], dtype_of(argument));
    }
}

struct values convert_block(struct converter *converter, const struct function *block, struct values arguments)
{
    if (++converter->depth > LIMIT_CALL_DEPTH)
        reject(converter, "nests regions and calls more than %d deep", LIMIT_CALL_DEPTH);
    if (!block->last || !ends_block(converter, block->last))
        reject(converter, "has a region that does not end in a return");
    bind_arguments(converter, block, arguments);
    for (const struct op *op = block->first; op != block->last; op = op->next)
        convert_op(converter, op);
    for (int i = 0; i < block->last->operand_count; i++)
        check_type(converter, op_operand_type(block->last, i));
    converter->depth--;
    return (struct values){ block->last->operand_count, converted_operands(converter, block->last) };
}

struct values apply_body(struct converter *converter, const struct function *body, struct values arguments,
                         int result_count)
{
    struct shape shape = { 0 };
    for (int i = 0; i < arguments.count; i++)
        shape_broadcast(&shape, &arguments.items[i]->type->shape, &shape);
    count_lifted(converter, converter->op);
    converter->is_lifted = true;
    struct values returned = convert_block(converter, body, arguments);
    converter->is_lifted = false;
    if (returned.count != result_count)
        reject(converter, "has a body that returns %d values where it needs %d", returned.count, result_count);
    struct value **results = new_values(converter, result_count);
    for (int i = 0; i < result_count; i++)
        results[i] = build_broadcast(converter->builder, returned.items[i], shape);
    return (struct values){ result_count, results };
}

struct value **combine(struct converter *converter, struct value *const *left, struct value *const *right, int count)
{
    const struct function *body = source_region(converter, region_count(converter->op) - 1)->function;
    struct value **values = new_values(converter, 2 * count);
    for (int i = 0; i < count; i++) {
        values[i] = left[i];
        values[count + i] = right[i];
    }
    struct values results = apply_body(converter, body, (struct values){ 2 * count, values }, count);
    for (int i = 0; i < count; i++)
        values[i] = build_cast(converter->builder, results.items[i], dtype_of(left[i]));
    return values;
}

void finish_function(struct function *function)
{
    EACH_OP_BACKWARDS (op, function) {
        bool is_needed = !op->def || op_has_trait(op, TRAIT_EFFECTS);
        for (int i = 0; i < op->result_count; i++)
            is_needed |= op->results[i].uses || op->results[i].name;
        if (!is_needed)
            op_erase(function, op);
    }
}

static void convert_function(struct converter *converter, struct function *function)
{
    const struct function *source = &original_of(converter, function->name)->function;
    function->first = function->last = NULL;
    function->arguments = ARENA_NEW(converter->module->arena, struct value, source->argument_count);
    for (int i = 0; i < source->argument_count; i++) {
        function->arguments[i] = source->arguments[i];
        function->arguments[i].uses = NULL;
        converter->converted[source->arguments[i].number] = &function->arguments[i];
    }
    name_arguments(converter, function);
    converter->builder = &(struct builder){ converter->module, function, .dialect = TTIR };
    for (const struct op *op = source->first; op; op = op->next) {
        if (!ends_block(converter, op)) {
            convert_op(converter, op);
            continue;
        }
        struct op *copy = op_clone(converter->module, op, converter->converted);
        copy->spelling = "func.return";
        op_insert(function, copy, NULL);
    }
    converter->builder = NULL;
    finish_function(function);
}

/* Numbers the values, in the order of the module's functions. */
static void set_originals_aside(struct converter *converter)
{
    int count = 0;
    EACH_FUNCTION (function, converter->module) {
        *map_slot(&converter->functions, function->name, strlen(function->name)) =
            arena_copy(converter->scratch, &(struct original){ *function }, sizeof(struct original));
        for (int i = 0; i < function->argument_count; i++)
            function->arguments[i].number = count++;
        EACH_OP (op, function)
            for (int i = 0; i < op->result_count; i++)
                op->results[i].number = count++;
    }
    converter->converted = new_values(converter, count);
    const struct source *source = source_of(converter->parser);
    for (size_t i = 0; i < source->regions.count; i++)
        original_of(converter, source->regions.items[i].function->name)->is_region = true;
}

static void look_ahead(struct converter *converter, const struct function *function)
{
    EACH_OP (op, function) {
        note_tiling(converter, op);
        for (int i = 0; i < op->attrs.count; i++) {
            struct original *named = original_named(converter, op->attrs.items[i].value);
            if (named)
                named->is_named = true;
        }
    }
}

static bool is_unwanted(const struct function *function, void *converter)
{
    const struct original *original = original_of(converter, function->name);
    return original && !original->is_kept;
}

void convert_module(struct parser *parser)
{
    if (!source_of(parser))
        return;
    struct converter converter = { parser, parser->module, parser->scratch, .functions.arena = parser->scratch,
                                   .warned.arena = parser->scratch };
    set_originals_aside(&converter);
    EACH_FUNCTION (function, parser->module)
        look_ahead(&converter, function);
    EACH_FUNCTION (function, parser->module) {
        struct original *original = original_of(&converter, function->name);
        if (!original->is_region && (function->visibility == VISIBILITY_PUBLIC || !original->is_named))
            keep_function(&converter, original);
    }
    for (size_t i = 0; i < converter.waiting.count; i++)
        convert_function(&converter, converter.waiting.items[i]);
    module_remove_functions(parser->module, is_unwanted, &converter);
    parser->spelling = NULL;
}
