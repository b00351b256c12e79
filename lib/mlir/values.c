/* The values of the function being read, by name. Most names are numbers that count up, and for those an array is
 * several times as fast as a map. */
#include "mlir/parser.h"

/* SIZE_MAX unless the name is "%" and a number in its shortest form. */
static size_t number_of(struct excerpt name)
{
    size_t number = 0;
    if (name.length > 9 || (name.length > 2 && name.start[1] == '0'))
        return SIZE_MAX;
    for (size_t i = 1; i < name.length; i++) {
        if (!is_digit(name.start[i]))
            return SIZE_MAX;
        number = 10 * number + (size_t)(name.start[i] - '0');
    }
    return number;
}

static struct value *look_up(const struct parser *parser, struct excerpt name)
{
    size_t number = number_of(name);
    struct value *value = number < parser->numbered_values.count ? parser->numbered_values.items[number] : NULL;
    return value ? value : map_get(&parser->named_values, name.start, name.length);
}

void forget_values(struct parser *parser)
{
    parser->numbered_values.count = 0;
    parser->named_values = (struct map){ .arena = parser->scratch };
}

void bind_value(struct parser *parser, struct excerpt name, struct value *value)
{
    enum { WIDEST_GAP = 16 };
    if (look_up(parser, name))
        parser_fail(parser, name.start, "%.*s is defined twice", SHOWN(name));
    size_t number = number_of(name);
    if (number > parser->numbered_values.count + WIDEST_GAP) {
        *map_slot(&parser->named_values, name.start, name.length) = value;
        return;
    }
    while (parser->numbered_values.count <= number)
        ARRAY_PUSH(parser->scratch, &parser->numbered_values, NULL);
    parser->numbered_values.items[number] = value;
}

void unbind_value(struct parser *parser, struct excerpt name)
{
    size_t number = number_of(name);
    if (number < parser->numbered_values.count && parser->numbered_values.items[number])
        parser->numbered_values.items[number] = NULL;
    else
        *map_slot(&parser->named_values, name.start, name.length) = NULL;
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
    struct value *value = look_up(parser, name);
    if (!value && name.length > 2 && memcmp(name.start + name.length - 2, "#0", 2) == 0)
        value = look_up(parser, (struct excerpt){ name.start, name.length - 2 });
    if (!value && parser->takes_free_values)
        value = add_free_value(parser, name);
    if (!value)
        parser_fail(parser, name.start, "%.*s is not defined before this use", SHOWN(name));
    return value;
}
