/* Just before it emits C++, upstream packs each function's arguments and results into tuples. They are unpacked here,
 * so the IR has neither the type nor its two ops. */
#include "mlir/parser.h"
#include "ops/op.h"

typedef ARRAY(struct value *) value_list;
typedef ARRAY(const struct type *) type_list;

struct unpacking {
    struct parser *parser;
    struct function *function;
    struct map elements; /* the value_list that each tuple stands for */
    value_list spent;    /* tuples whose ops go once nothing needs them */
};

static bool is_tuple(const struct type *type)
{
    return type->kind == TYPE_OTHER && excerpt_starts_with(excerpt_of(type->text), "tuple<");
}

/* tuple-type ::= "tuple" "<" (type ","?)* ">"; any other type is its own only element */
static void add_element_types(struct parser *parser, const struct type *type, type_list *types)
{
    if (!is_tuple(type)) {
        ARRAY_PUSH(parser->scratch, types, type);
        return;
    }
    parser_charge(parser, strlen(type->text));
    struct lexer outer = parser_enter(parser, excerpt_of(type->text + strlen("tuple<")));
    EACH_ITEM(i, parser, '>')
    {
        const struct type *element = parse_type(parser);
        if (is_tuple(element))
            parser_fail(parser, NULL, "a tuple cannot hold another");
        ARRAY_PUSH(parser->scratch, types, element);
    }
    parser_leave(parser, outer);
}

static value_list *elements_of(struct unpacking *unpacking, const struct value *tuple)
{
    void **slot = map_slot(&unpacking->elements, &tuple, sizeof(void *));
    return *slot ? *slot : (*slot = ARENA_NEW(unpacking->parser->scratch, value_list, 1));
}

static value_list unpacked_operands(struct unpacking *unpacking, const struct op *op)
{
    value_list operands = { 0 };
    for (int i = 0; i < op->operand_count; i++) {
        struct value *operand = op_operand(op, i);
        value_list parts = is_tuple(operand->type) ? *elements_of(unpacking, operand) : (value_list){ &operand, 1 };
        parser_charge(unpacking->parser, parts.count);
        for (size_t j = 0; j < parts.count; j++)
            ARRAY_PUSH(unpacking->parser->scratch, &operands, parts.items[j]);
    }
    return operands;
}

/* Makes the values that take the place of a function's arguments or an op's results. `starts` gets where those of each
 * old value begin, and last their count. */
static struct value *unpack_values(struct unpacking *unpacking, struct value *old, int count, struct op *producer,
                                   int *starts)
{
    struct parser *parser = unpacking->parser;
    type_list types = { 0 };
    for (int i = 0; i < count; i++) {
        add_element_types(parser, old[i].type, &types);
        starts[i + 1] = (int)types.count;
    }
    struct value *values = ARENA_NEW(parser->module->arena, struct value, types.count);
    for (size_t i = 0; i < types.count; i++)
        values[i] = (struct value){ types.items[i], producer };
    for (int i = 0; i < count; i++) {
        for (int j = starts[i]; j < starts[i + 1]; j++) {
            if (is_tuple(old[i].type)) {
                value_list *elements = elements_of(unpacking, &old[i]);
                ARRAY_PUSH(parser->scratch, elements, &values[j]);
            } else {
                values[j].name = old[i].name;
                values[j].model = old[i].model;
                value_replace_uses(&old[i], &values[j]);
            }
        }
    }
    return values;
}

static void unpack_signature(struct unpacking *unpacking)
{
    struct function *function = unpacking->function;
    struct arena *arena = function->module->arena;
    int *starts = ARENA_NEW(unpacking->parser->scratch, int, function->argument_count + 1);
    function->arguments = unpack_values(unpacking, function->arguments, function->argument_count, NULL, starts);
    struct dict *attrs = ARENA_NEW(arena, struct dict, starts[function->argument_count]);
    for (int i = 0; i < function->argument_count; i++)
        if (starts[i + 1] == starts[i] + 1)
            attrs[starts[i]] = function->argument_attrs[i];
    function->argument_attrs = attrs;
    function->argument_count = starts[function->argument_count];

    type_list types = { 0 };
    for (int i = 0; i < function->result_count; i++)
        add_element_types(unpacking->parser, function->result_types[i], &types);
    if ((int)types.count != function->result_count)
        function->result_attrs = ARENA_NEW(arena, struct dict, types.count);
    function->result_types = arena_copy(arena, types.items, types.count * sizeof(void *));
    function->result_count = (int)types.count;
}

/* Any other op takes and gives the elements where it had tuples. */
static void unpack_op(struct unpacking *unpacking, struct op *op)
{
    value_list operands = unpacked_operands(unpacking, op);
    int *starts = ARENA_NEW(unpacking->parser->scratch, int, op->result_count + 1);
    op->results = unpack_values(unpacking, op->results, op->result_count, op, starts);
    op->result_count = starts[op->result_count];
    op_resize_operands(unpacking->function->module, op, (int)operands.count);
    for (size_t i = 0; i < operands.count; i++)
        op_set_operand(op, (int)i, operands.items[i]);
}

static void take_element(struct unpacking *unpacking, struct op *op)
{
    value_list elements = unpacked_operands(unpacking, op);
    const struct attr *index = dict_get(op->attrs, "index");
    if (!index || index->kind != ATTR_INT || (uint64_t)index->integer >= elements.count)
        parser_fail(unpacking->parser, NULL, "needs an index below %zu", elements.count);
    struct value *element = elements.items[index->integer];
    if (element->type != op->results->type)
        parser_fail(unpacking->parser, NULL, "gives %s, but its result is declared %s", type_phrase(element->type).text,
                    type_phrase(op->results->type).text);
    element->name = element->name ? element->name : op->results->name;
    value_replace_uses(op->results, element);
    op_erase(unpacking->function, op);
}

static bool is_spelled(struct parser *parser, const struct op *op, const char *name)
{
    return op->result_count == 1 && same_text(rename_tt_dialect(parser, op->spelling), name);
}

static void unpack_function(struct parser *parser, struct function *function)
{
    struct unpacking unpacking = { parser, function, { .arena = parser->scratch } };
    parser->anchor = function->location;
    unpack_signature(&unpacking);
    EACH_OP (op, function) {
        parser->anchor = op->location;
        parser->spelling = op->spelling;
        if (is_spelled(parser, op, "ttcore.get_tuple_element") && !is_tuple(op->results->type)) {
            take_element(&unpacking, op);
        } else if (is_spelled(parser, op, "ttcore.tuple") && is_tuple(op->results->type)) {
            *elements_of(&unpacking, op->results) = unpacked_operands(&unpacking, op);
            ARRAY_PUSH(parser->scratch, &unpacking.spent, op->results);
        } else {
            unpack_op(&unpacking, op);
        }
    }
    parser->spelling = NULL;
    while (unpacking.spent.count)
        op_erase(function, unpacking.spent.items[--unpacking.spent.count]->producer);
}

void unpack_tuples(struct parser *parser)
{
    if (!parser->has_tuples)
        return;
    EACH_FUNCTION (function, parser->module)
        unpack_function(parser, function);
}
