/* The values of the function being read, by name. */
#include "mlir/parser.h"

void forget_values(struct parser *parser)
{
    parser->values = (struct name_table){ "%", { .arena = parser->scratch } };
}

void bind_value(struct parser *parser, struct excerpt name, struct value *value)
{
    void **slot = name_table_slot(&parser->values, name);
    if (*slot)
        parser_fail(parser, name.start, "%.*s is defined twice", SHOWN(name));
    *slot = value;
}

void unbind_value(struct parser *parser, struct excerpt name)
{
    *name_table_slot(&parser->values, name) = NULL;
}

void define_value(struct parser *parser, struct excerpt name, struct value *value)
{
    bind_value(parser, name, value);
    value->name = arena_substring(parser->module->arena, name.start, name.length);
}

/* use ::= value, where %name#0 may also stand for a %name that is one result */
struct value *parse_use(struct parser *parser)
{
    struct excerpt name = expect_kind(parser, TOKEN_VALUE, "a value");
    struct value *value = name_table_get(&parser->values, name);
    if (!value && name.length > 2 && memcmp(name.start + name.length - 2, "#0", 2) == 0)
        value = name_table_get(&parser->values, (struct excerpt){ name.start, name.length - 2 });
    if (!value && parser->takes_free_values)
        value = add_free_value(parser, name);
    if (!value)
        parser_fail(parser, name.start, "%.*s is not defined before this use", SHOWN(name));
    return value;
}
