/* Numbers and lists of dimensions. A literal's type comes after it, so the two meet in a second step. */
#include <stdlib.h>

#include "mlir/parser.h"

static uint64_t magnitude_of(struct parser *parser, struct excerpt digits, unsigned base)
{
    uint64_t magnitude = 0;
    for (size_t i = base == 16 ? 2 : 0; i < digits.length; i++)
        if (__builtin_mul_overflow(magnitude, base, &magnitude) ||
            __builtin_add_overflow(magnitude, (unsigned)hex_digit(digits.start[i]), &magnitude))
            parser_fail(parser, digits.start, "%.*s does not fit in 64 bits", SHOWN(digits));
    return magnitude;
}

static double real_of(struct parser *parser, struct excerpt digits)
{
    char brief[64] = "";
    bool is_brief = digits.length < sizeof brief;
    return strtod(is_brief ? memcpy(brief, digits.start, digits.length)
                           : arena_substring(parser->scratch, digits.start, digits.length),
                  NULL);
}

/* literal ::= "true" | "false" | "-"? (integer | real) */
struct literal parse_literal(struct parser *parser)
{
    struct literal literal = { .at = parser->lexer.token.start };
    if (at_word(parser, "true") || at_word(parser, "false")) {
        literal.kind = LITERAL_BOOL;
        literal.magnitude = excerpt_is(take_token(parser), "true");
        return literal;
    }
    literal.is_negative = accept_token(parser, '-');
    if (at_token(parser, TOKEN_REAL)) {
        literal.kind = LITERAL_REAL;
        literal.real = real_of(parser, take_token(parser));
        return literal;
    }
    struct excerpt digits = expect_kind(parser, TOKEN_INTEGER, "a number");
    literal.kind = excerpt_starts_with(digits, "0x") ? LITERAL_HEX : LITERAL_DECIMAL;
    literal.magnitude = magnitude_of(parser, digits, literal.kind == LITERAL_HEX ? 16 : 10);
    return literal;
}

static uint64_t all_bits(enum dtype dtype)
{
    return UINT64_MAX >> (64 - 8 * dtype_size(dtype));
}

/* A signless integer is a pattern of bits, which may be written as either kind of number. */
static bool integer_fits(struct literal literal, struct element_type type)
{
    if (type.dtype == DTYPE_BOOL)
        return literal.magnitude <= 1;
    if (literal.is_negative)
        return literal.magnitude <= -(uint64_t)dtype_lowest(type.dtype);
    return literal.magnitude <= (type.is_signless ? all_bits(type.dtype) : dtype_highest(type.dtype));
}

void literal_store(struct parser *parser, struct literal literal, struct element_type type, void *element)
{
    enum dtype dtype = dtype_on_host(type.dtype);
    if (!dtype_is_float(dtype)) {
        if (literal.kind == LITERAL_REAL)
            parser_fail(parser, literal.at, "a value of type %s must be an integer", dtype_name(dtype));
        if (!integer_fits(literal, type))
            parser_fail(parser, literal.at, "%s%" PRIu64 " is outside the range of %s", literal.is_negative ? "-" : "",
                        literal.magnitude, dtype_name(dtype));
        uint64_t bits = literal.is_negative ? -literal.magnitude : literal.magnitude;
        number_store(dtype, element, integer_number((int64_t)bits));
    } else if (literal.kind == LITERAL_HEX) {
        if (literal.is_negative || literal.magnitude > all_bits(dtype))
            parser_fail(parser, literal.at, "this is not the bit pattern of a value of type %s", dtype_name(dtype));
        memcpy(element, &literal.magnitude, (size_t)dtype_size(dtype));
    } else {
        double real = literal.kind == LITERAL_REAL ? literal.real : (double)literal.magnitude;
        number_store(dtype, element, real_number(literal.is_negative ? -real : real));
    }
}

struct number literal_number(struct parser *parser, struct literal literal, struct element_type type)
{
    uint64_t element = 0;
    literal_store(parser, literal, type, &element);
    return number_load(dtype_on_host(type.dtype), &element);
}

int64_t parse_integer(struct parser *parser)
{
    return literal_number(parser, parse_literal(parser), (struct element_type){ DTYPE_I64 }).integer;
}

/* dimensions ::= (digit+ "x")* digit*
 * The tokens here are not the lexer's, to which 0x4xf32 starts with a hexadecimal number. */
struct shape parse_dimensions(struct parser *parser)
{
    struct lexer *lexer = &parser->lexer;
    struct shape shape = { 0 };
    while (at_token(parser, TOKEN_INTEGER) || at_token(parser, TOKEN_REAL)) {
        struct excerpt digits = { lexer->token.start, 1 };
        while (digits.length < lexer->token.length && is_digit(digits.start[digits.length]))
            digits.length++;
        uint64_t size = magnitude_of(parser, digits, 10);
        if (shape.rank == LIMIT_RANK)
            parser_fail(parser, NULL, "a shape may have at most %d dimensions", LIMIT_RANK);
        shape_append(&shape, size > INT64_MAX ? INT64_MAX : (int64_t)size);
        lexer_resume(lexer, digits.start + digits.length);
        if (!excerpt_starts_with(lexer->token, "x"))
            break;
        lexer_resume(lexer, lexer->token.start + 1);
    }
    if (at_token(parser, '?') || at_token(parser, '*'))
        parser_fail(parser, NULL, "every size of a tensor must be known: the dynamic size '%c' is out of scope",
                    lexer->kind);
    return shape;
}
