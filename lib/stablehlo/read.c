/* Joins the MLIR parser: says which ops are these dialects', and finds their rows. */
#include "stablehlo/stablehlo.h"

#include "mlir/mlir.h"
#include "stablehlo/source.h"

static const struct source_def *const families[] = {
    bit_sources,      call_sources,    collective_sources, control_sources, elementwise_sources,
    indexing_sources, product_sources, reduction_sources,  shape_sources,   sharding_sources,
    sort_sources,     special_sources, window_sources,
};

static void start_source(struct parser *parser)
{
    if (source_of(parser))
        return;
    struct source *source = parser->extension_state = ARENA_NEW(parser->scratch, struct source, 1);
    source->defs.arena = source->meshes.arena = parser->scratch;
    for (size_t i = 0; i < COUNT_OF(families); i++)
        for (const struct source_def *def = families[i]; def->name; def++)
            *map_slot(&source->defs, def->name, strlen(def->name)) = (void *)def;
}

const struct source_def *source_def_of(const struct parser *parser, const char *spelling)
{
    return map_get(&source_of(parser)->defs, spelling, strlen(spelling));
}

/* In the custom or the generic form. */
static struct excerpt name_ahead(const struct parser *parser)
{
    struct excerpt token = parser->lexer.token;
    return at_token(parser, TOKEN_STRING) ? (struct excerpt){ token.start + 1, token.length - 2 } : token;
}

static bool parse_member(struct parser *parser)
{
    if (!excerpt_is(name_ahead(parser), "sdy.mesh"))
        return false;
    start_source(parser);
    parse_mesh(parser);
    return true;
}

static bool parse_op(struct parser *parser, struct dict *attrs)
{
    struct excerpt name = name_ahead(parser);
    if (!excerpt_starts_with(name, "stablehlo.") && !excerpt_starts_with(name, "chlo.") &&
        !excerpt_starts_with(name, "sdy.") && !excerpt_is(name, "arith.constant"))
        return false;
    start_source(parser);
    bool is_generic = at_token(parser, TOKEN_STRING);
    parser->spelling = parse_name(parser);
    const struct source_def *def = source_def_of(parser, parser->spelling);
    if (!def) {
        diag_error(parser->diag, parser->anchor, FAULT_UNSUPPORTED, "'%s' op is out of scope; see ttpipe-stablehlo(7)",
                   parser->spelling);
        longjmp(*parser->diag->escape, 1);
    }
    *attrs = parse_source_op(parser, def, is_generic);
    return true;
}

struct module *stablehlo_read(const char *text, size_t length, struct location start, struct arena *arena)
{
    static const struct parser_extension extension = { parse_member, parse_op, convert_module };
    return mlir_read_extended(text, length, start, &extension, arena);
}
