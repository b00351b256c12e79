/* Ops that were pasted with no function around them get one. What they use but do not make becomes its arguments, and
 * what they make but do not use its results. */
#include "mlir/parser.h"

/* Until the op's signature gives the real one. */
static const struct type unknown_type = { TYPE_OTHER, .text = "?" };

struct value *add_free_value(struct parser *parser, struct excerpt name)
{
    struct value *value = ARENA_NEW(parser->scratch, struct value, 1);
    value->type = &unknown_type;
    define_value(parser, name, value);
    ARRAY_PUSH(parser->scratch, &parser->free_values, value);
    return value;
}

bool lacks_type(const struct value *value)
{
    return value->type == &unknown_type;
}

static struct op *add_op(struct function *function, const char *spelling, int operands, int results, struct op *before)
{
    struct op *op = op_create(function->module, operands, results);
    op->spelling = spelling;
    op->location = function->location;
    op_insert(function, op, before);
    return op;
}

static void add_arguments(struct parser *parser, struct function *function)
{
    function->arguments = ARENA_NEW(parser->module->arena, struct value, parser->free_values.count);
    function->argument_attrs = ARENA_NEW(parser->module->arena, struct dict, parser->free_values.count);
    for (size_t i = 0; i < parser->free_values.count; i++) {
        struct value *stand_in = parser->free_values.items[i];
        if (lacks_type(stand_in))
            parser_fail(parser, NULL, "the text does not give the type of %s", stand_in->name);
        struct value *value = stand_in->type->kind == TYPE_DEVICE
                                  ? add_op(function, "ttnn.get_device", 0, 1, function->first)->results
                                  : &function->arguments[function->argument_count++];
        value->type = stand_in->type;
        value->name = stand_in->name;
        value_replace_uses(stand_in, value);
    }
}

static void add_return(struct parser *parser, struct function *function)
{
    ARRAY(struct value *) unused = { 0 };
    EACH_OP (op, function)
        for (struct value *result = op->results; result < op->results + op->result_count; result++)
            if (!result->uses && result->type->kind == TYPE_TENSOR)
                ARRAY_PUSH(parser->scratch, &unused, result);
    struct op *op = add_op(function, "func.return", (int)unused.count, 0, NULL);
    function->result_count = op->operand_count;
    function->result_types = ARENA_NEW(parser->module->arena, const struct type *, unused.count);
    function->result_attrs = ARENA_NEW(parser->module->arena, struct dict, unused.count);
    for (size_t i = 0; i < unused.count; i++) {
        op_set_operand(op, (int)i, unused.items[i]);
        function->result_types[i] = unused.items[i]->type;
    }
}

/* loose-ops ::= operation+ */
void parse_loose_ops(struct parser *parser)
{
    struct function *function = declare_function(parser, "main", parser_here(parser), 0, 0);
    forget_values(parser);
    parser->takes_free_values = true;
    do
        parse_operation(parser, function);
    while (at_token(parser, TOKEN_VALUE) || at_token(parser, TOKEN_STRING));
    parser->takes_free_values = false;
    add_arguments(parser, function);
    add_return(parser, function);
}
