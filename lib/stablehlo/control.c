/* Loops and branches. Each region becomes a private function, with the values that it uses from outside as further
 * arguments. Constants are made anew inside, so that they stay known. */
#include "stablehlo/converter.h"

struct captures {
    ARRAY(const struct value *) sources;
    struct map seen;
};

/* Values are numbered in the order of the module, so those from outside come before the region's own. */
static void add_captures(struct converter *converter, struct captures *captures, const struct region *region)
{
    int first = INT32_MAX;
    for (const struct function *block = region->function;; block = block->next) {
        first = block->argument_count ? (int)smaller(first, block->arguments->number) : first;
        EACH_OP (op, block) {
            for (int i = 0; i < op->operand_count; i++) {
                const struct value *value = op_operand(op, i);
                void **slot = value->number < first ? map_slot(&captures->seen, &value, sizeof(void *)) : NULL;
                if (slot && !*slot)
                    ARRAY_PUSH(converter->scratch, &captures->sources, *slot = (void *)value);
            }
            first = op->result_count ? (int)smaller(first, op->results->number) : first;
        }
        if (block == region->last_inner)
            return;
    }
}

static struct captures captures_of(struct converter *converter)
{
    struct captures captures = { .seen.arena = converter->scratch };
    for (int i = 0; i < region_count(converter->op); i++)
        add_captures(converter, &captures, source_region(converter, i));
    return captures;
}

static bool is_made_anew(const struct value *value)
{
    struct number number;
    return is_known_number(value, &number);
}

/* The op's own operands, and then what its regions are passed from outside. */
static struct values inputs_of(struct converter *converter, struct values own, const struct captures *captures)
{
    struct value **inputs = new_values(converter, own.count + (int)captures->sources.count);
    int count = 0;
    for (; count < own.count; count++)
        inputs[count] = own.items[count];
    for (size_t i = 0; i < captures->sources.count; i++)
        if (!is_made_anew(converter->converted[captures->sources.items[i]->number]))
            inputs[count++] = converter->converted[captures->sources.items[i]->number];
    return (struct values){ count, inputs };
}

/* A function that is being built, and what the converter was at before. */
struct outline {
    struct builder builder;
    const struct builder *outer_builder;
    const char *outer_prefix;
    const struct captures *captures;
    struct value **outer_values; /* what the captures stood for */
    struct values own;           /* the arguments that are no captures */
};

static struct function *add_function(struct converter *converter, const char *role, struct values inputs,
                                     int result_count)
{
    struct function *function = NULL;
    while (!function)
        function =
            module_add_function(converter->module, phrase_printf("%s_%d", role, converter->outlined_count++).text,
                                inputs.count, result_count);
    function->visibility = VISIBILITY_PRIVATE;
    function->location = converter->op->location;
    for (int i = 0; i < inputs.count; i++)
        function->arguments[i].type = inputs.items[i]->type;
    return function;
}

static void begin_outline(struct converter *converter, struct outline *outline, const char *role, struct values own,
                          const struct captures *captures, int result_count)
{
    struct function *function = add_function(converter, role, inputs_of(converter, own, captures), result_count);
    struct value **arguments = new_values(converter, own.count), *next = function->arguments;
    for (int i = 0; i < own.count; i++)
        arguments[i] = next++;
    *outline = (struct outline){ *converter->builder,
                                 converter->builder,
                                 converter->prefix,
                                 captures,
                                 new_values(converter, (int)captures->sources.count),
                                 { own.count, arguments } };
    outline->builder.function = function;
    converter->builder = &outline->builder;
    converter->prefix = NULL;
    for (size_t i = 0; i < captures->sources.count; i++) {
        struct value **value = &converter->converted[captures->sources.items[i]->number];
        struct number number;
        outline->outer_values[i] = *value;
        *value = is_known_number(*value, &number)
                     ? build_splat(converter->builder, shape_of(*value), dtype_of(*value), number)
                     : next++;
    }
}

/* Returns the function's symbol. */
static const struct attr *end_outline(struct converter *converter, struct outline *outline, struct values returned)
{
    struct function *function = outline->builder.function;
    if (returned.count != function->result_count)
        reject(converter, "has a region that returns %d values where it needs %d", returned.count,
               function->result_count);
    for (int i = 0; i < returned.count; i++)
        function->result_types[i] = returned.items[i]->type;
    outline->builder.dialect = FUNC;
    build_op(&outline->builder, OP_RETURN, returned, NO_ATTRS, 0);
    finish_function(function);
    for (size_t i = 0; i < outline->captures->sources.count; i++)
        converter->converted[outline->captures->sources.items[i]->number] = outline->outer_values[i];
    converter->builder = outline->outer_builder;
    converter->prefix = outline->outer_prefix;
    return attr_text(converter->module, ATTR_SYMBOL, function->name);
}

static void build_control(struct converter *converter, enum op_code code, struct values operands, struct dict attrs,
                          struct value **results)
{
    struct builder builder = *converter->builder;
    builder.dialect = TTCORE;
    struct op *op = build_op(&builder, code, operands, attrs, converter->op->result_count);
    for (int i = 0; i < op->result_count; i++)
        (results[i] = &op->results[i])->type = converter->op->results[i].type;
}

static void convert_while(struct converter *converter, struct value **operands, struct value **results)
{
    struct values carried = { converter->op->operand_count, operands };
    expect_result_count(converter, carried.count);
    struct captures captures = captures_of(converter);
    const struct attr *functions[2];
    for (int i = 0; i < 2; i++) {
        struct outline outline;
        begin_outline(converter, &outline, i ? "body" : "condition", carried, &captures, i ? carried.count : 1);
        struct values returned = convert_block(converter, source_region(converter, i)->function, outline.own);
        functions[i] = end_outline(converter, &outline, returned);
    }
    build_control(converter, OP_WHILE, inputs_of(converter, carried, &captures),
                  DICT({ "condition", functions[0] }, { "body", functions[1] }), results);
}

/* Picks among branches [begin, end) by halves. An index that is out of range is already the last branch's. */
static struct values build_choice(struct converter *converter, struct value *index, int begin, int end,
                                  const struct captures *captures)
{
    if (end - begin == 1)
        return convert_block(converter, source_region(converter, begin)->function, NO_VALUES);
    int middle = (begin + end) / 2, count = converter->op->result_count;
    const struct attr *functions[2];
    for (int i = 0; i < 2; i++) {
        struct outline outline;
        begin_outline(converter, &outline, "branch", VALUES(index), captures, count);
        struct values returned =
            build_choice(converter, outline.own.items[0], i ? middle : begin, i ? end : middle, captures);
        functions[i] = end_outline(converter, &outline, returned);
    }
    struct value *is_first =
        dtype_of(index) == DTYPE_BOOL ? index : build_test_number(converter->builder, OP_LT, index, middle);
    struct value **results = new_values(converter, count);
    build_control(converter, OP_IF, inputs_of(converter, VALUES(is_first, index), captures),
                  DICT({ "then_branch", functions[0] }, { "else_branch", functions[1] }), results);
    return (struct values){ count, results };
}

static void convert_branches(struct converter *converter, struct value **operands, struct value **results)
{
    const struct builder *builder = converter->builder;
    struct value *index = operands[0];
    int count = region_count(converter->op);
    expect_shape(converter, "its operand", index, (struct shape){ 0 });
    if (!count)
        reject(converter, "has no branch");
    if (dtype_of(index) != DTYPE_BOOL)
        index = build_where(builder, build_test_number(builder, OP_GE, index, 0), index,
                            build_scalar(builder, index, integer_number(count)));
    struct captures captures = captures_of(converter);
    struct values returned = build_choice(converter, index, 0, count, &captures);
    expect_result_count(converter, returned.count);
    memcpy(results, returned.items, (size_t)returned.count * sizeof(void *));
}

void convert_to_operands(struct converter *converter, struct value **operands, struct value **results)
{
    expect_result_count(converter, converter->op->operand_count);
    memcpy(results, operands, (size_t)converter->op->operand_count * sizeof(void *));
}

const struct source_def control_sources[] = {
    { "stablehlo.while", ANY_COUNT, 2, NOT_UPSTREAM, .convert_all = convert_while, .parse = parse_while },
    { "stablehlo.if", 1, 2, NOT_UPSTREAM, .convert_all = convert_branches, .dtypes = ONLY(BOOL) },
    { "stablehlo.case", 1, ANY_COUNT, NOT_UPSTREAM, .convert_all = convert_branches, .dtypes = ONLY(I32) },
    { "stablehlo.optimization_barrier", ANY_COUNT, 0, PAIRS_TYPES, .convert_all = convert_to_operands },
    { "stablehlo.return", .flags = ENDS_BLOCK },
    { "sdy.return", .flags = ENDS_BLOCK },
    { "stablehlo.tuple" },
    { "stablehlo.get_tuple_element", .parse = parse_tuple_element },
    { 0 },
};
