/* Regions. Each becomes a function, and its op lists their numbers under KEY_REGIONS. */
#include "stablehlo/source.h"

/* block-arguments ::= "(" (value ":" type location? ","?)* ")" */
void parse_block_arguments(struct parser *parser, block_arguments *arguments)
{
    expect_token(parser, '(');
    EACH_ITEM(i, parser, ')')
    {
        struct block_argument argument = { expect_kind(parser, TOKEN_VALUE, "a value") };
        expect_token(parser, ':');
        argument.type = parse_type(parser);
        skip_location(parser);
        ARRAY_PUSH(parser->scratch, arguments, argument);
    }
}

int region_count(const struct op *op)
{
    const struct attr *numbers = dict_get(op->attrs, KEY_REGIONS);
    return numbers && numbers->kind == ATTR_INTS ? numbers->ints.count : 0;
}

const struct region *region_at(const struct parser *parser, const struct op *op, int index)
{
    return &source_of(parser)->regions.items[dict_get(op->attrs, KEY_REGIONS)->ints.items[index]];
}

static struct function *add_region(struct parser *parser, int argument_count, struct dict *attrs)
{
    struct source *source = source_of(parser);
    const struct attr *earlier = dict_get(*attrs, KEY_REGIONS);
    int count = earlier ? earlier->ints.count : 0;
    if (count == LIMIT_KEYS)
        parser_fail(parser, NULL, "an op may have at most %d regions", LIMIT_KEYS);
    int64_t *numbers = ARENA_NEW(parser->scratch, int64_t, count + 1);
    for (int i = 0; i <= count; i++)
        numbers[i] = i < count ? earlier->ints.items[i] : (int64_t)source->regions.count;
    dict_set(parser->module, attrs, KEY_REGIONS, attr_ints(parser->module, (struct ints){ count + 1, numbers }));

    const char *name = arena_printf(parser->scratch, "<region %zu>", source->regions.count);
    struct function *function = declare_function(parser, name, parser->anchor, argument_count, 0);
    function->visibility = VISIBILITY_PRIVATE;
    ARRAY_PUSH(parser->scratch, &source->regions, (struct region){ function, function });
    return function;
}

/* The results "%0#0" and "%0#1" also have the name "%0". */
static void unbind_values(struct parser *parser, const struct value *values, int count)
{
    for (int i = 0; i < count && values[i].name; i++) {
        unbind_value(parser, excerpt_of(values[i].name));
        unbind_value(parser, (struct excerpt){ values[i].name, strcspn(values[i].name, "#") });
    }
}

/* block ::= operation+ "}" */
static void parse_block(struct parser *parser, struct function *function)
{
    const struct parser outer = *parser;
    memset(&parser->result_names, 0, sizeof parser->result_names);
    memset(&parser->operands, 0, sizeof parser->operands);
    memset(&parser->result_types, 0, sizeof parser->result_types);
    parser->spelling = NULL;
    do
        parse_operation(parser, function);
    while (!accept_token(parser, '}'));
    parser->result_names = outer.result_names;
    parser->operands = outer.operands;
    parser->result_types = outer.result_types;
    parser->spelling = outer.spelling;
    parser->anchor = outer.anchor;
}

/* Tuples are unpacked function by function, so one cannot reach into a region. */
static void refuse_tuples(struct parser *parser, const struct function *function)
{
    EACH_OP (op, function) {
        for (int i = 0; i < op->operand_count; i++) {
            if (op_operand_type(op, i)->kind == TYPE_TENSOR)
                continue;
            op_fault(parser->diag, op, FAULT_UNSUPPORTED, "has the type %s within a region, which is out of scope",
                     type_phrase(op_operand_type(op, i)).text);
            longjmp(*parser->diag->escape, 1);
        }
    }
}

/* region ::= "{" (label block-arguments? ":")? block */
void parse_region(struct parser *parser, block_arguments arguments, bool is_isolated, struct dict *attrs)
{
    struct source *source = source_of(parser);
    if (++source->depth > LIMIT_REGION_DEPTH)
        parser_fail(parser, NULL, "regions are nested more than %d deep", LIMIT_REGION_DEPTH);
    expect_token(parser, '{');
    if (!arguments.count && accept_token(parser, TOKEN_LABEL)) {
        if (at_token(parser, '('))
            parse_block_arguments(parser, &arguments);
        expect_token(parser, ':');
    }
    const struct parser outer = *parser;
    if (is_isolated)
        forget_values(parser);
    size_t number = source->regions.count;
    struct function *function = add_region(parser, (int)arguments.count, attrs);
    for (size_t i = 0; i < arguments.count; i++) {
        function->arguments[i].type = arguments.items[i].type;
        define_value(parser, arguments.items[i].name, &function->arguments[i]);
    }
    parse_block(parser, function);
    refuse_tuples(parser, function);
    source->regions.items[number].last_inner = parser->module->last;
    source->depth--;

    unbind_values(parser, function->arguments, function->argument_count);
    EACH_OP (op, function)
        unbind_values(parser, op->results, op->result_count);
    if (is_isolated)
        parser->values = outer.values;
}

static struct op *append_op(struct function *function, const char *spelling, struct value *operands, int operand_count,
                            int result_count)
{
    struct op *op = op_create(function->module, operand_count, result_count);
    op->spelling = spelling;
    op->location = function->location;
    for (int i = 0; i < operand_count; i++)
        op_set_operand(op, i, &operands[i]);
    op_insert(function, op, NULL);
    return op;
}

void add_applying_region(struct parser *parser, const char *spelling, enum dtype dtype, struct dict *attrs)
{
    struct function *function = add_region(parser, 2, attrs);
    struct value *result = append_op(function, spelling, function->arguments, 2, 1)->results;
    result->type = function->arguments[0].type = function->arguments[1].type =
        type_tensor(parser->module, (struct shape){ 0 }, dtype);
    append_op(function, "stablehlo.return", result, 1, 0);
}
