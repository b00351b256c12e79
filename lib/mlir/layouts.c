/* Tensor layouts, memory configs and shapes. They are read from opaque text, in which no alias is left. Their fields
 * came, went and moved over the months, so each is told by what it holds and not by its position. */
#include "mlir/parser.h"

enum {
    LAST_TT_LAYOUT = 202411,
    LAST_BARE_MEMORY_LAYOUT = 202412,
    LAST_SHARD_SHAPE_IN_CONFIG = 202505,
    LAST_GRID_WITH_MAP = 202605,
    LAST_SHARDS_WITHOUT_CORES = 202605,
};

struct fields {
    struct placement placement;
    enum dtype stored;
    bool has_memory, has_sharding, has_shard_spec;
    struct shape sizes; /* a layout's grid, or the shard shape of a memory config */
    struct shape memref;
    ARRAY(struct core_range) ranges;
};

/* word ::= buffer-type | memory-layout | orientation | anything else, which says nothing that we model */
static void parse_word(struct parser *parser, struct fields *fields)
{
    struct excerpt word = take_token(parser);
    for (enum memory memory = 0; memory < MEMORY_COUNT; memory++) {
        if (excerpt_is(word, memory_name(memory)) ||
            (memory == MEMORY_HOST && (excerpt_is(word, "system") || excerpt_is(word, "mmio")))) {
            fields->placement.memory = memory;
            fields->has_memory = true;
        }
    }
    for (enum sharding sharding = 0; sharding < SHARDING_COUNT; sharding++) {
        if (excerpt_is(word, sharding_name(sharding)) || (!sharding && excerpt_is(word, "single_bank"))) {
            fields->placement.sharding = sharding;
            fields->has_sharding = true;
        }
    }
    fields->placement.column_major |= excerpt_is(word, "col_major");
}

/* core ::= "(" integer "," integer ")" */
static void parse_core(struct parser *parser, int32_t *x, int32_t *y)
{
    const struct element_type coordinate = { DTYPE_U16 };
    expect_token(parser, '(');
    *x = (int32_t)literal_number(parser, parse_literal(parser), coordinate).integer;
    expect_token(parser, ',');
    *y = (int32_t)literal_number(parser, parse_literal(parser), coordinate).integer;
    expect_token(parser, ')');
}

/* core-ranges ::= "[" ("#ttnn.core_range"? "<" core "," core ">" ","?)* "]" */
static void parse_core_ranges(struct parser *parser, struct fields *fields)
{
    expect_token(parser, '[');
    EACH_ITEM(i, parser, ']')
    {
        struct core_range range;
        accept_word(parser, "#ttnn.core_range");
        expect_token(parser, '<');
        parse_core(parser, &range.x0, &range.y0);
        expect_token(parser, ',');
        parse_core(parser, &range.x1, &range.y1);
        expect_token(parser, '>');
        if (range.x0 > range.x1 || range.y0 > range.y1)
            parser_fail(parser, NULL, "the core_range from (%d, %d) to (%d, %d) ends before it starts", range.x0,
                        range.y0, range.x1, range.y1);
        ARRAY_PUSH(parser->scratch, &fields->ranges, range);
    }
}

static void parse_field(struct parser *parser, struct fields *fields);

/* The rest of a field that does not concern us. */
static void skip_field(struct parser *parser)
{
    while (!at_token(parser, ',') && !at_token(parser, '>') && !at_token(parser, TOKEN_END))
        parse_opaque(parser);
}

/* memref ::= "memref" "<" dimensions (tile | scalar) ("," field)* ">" */
static void parse_memref(struct parser *parser, struct fields *fields)
{
    expect_token(parser, '<');
    struct element_type scalar;
    fields->memref = parse_dimensions(parser);
    if (at_word(parser, "!ttcore.tile")) {
        fields->placement.layout = LAYOUT_TILE;
        fields->stored = parse_tile_type(parser);
    } else if (accept_scalar_type(parser, &scalar)) {
        fields->stored = scalar.dtype;
    }
    skip_field(parser);
    while (accept_token(parser, ','))
        parse_field(parser, fields);
    expect_token(parser, '>');
}

/* fields ::= attribute-name? "<" field ("," field)* ">" */
static void parse_fields(struct parser *parser, struct fields *fields)
{
    fields->has_shard_spec |= at_word(parser, "#ttnn.shard_spec") || at_word(parser, "#ttnn.nd_shard_spec");
    accept_token(parser, TOKEN_ATTRIBUTE);
    expect_token(parser, '<');
    EACH_ITEM(i, parser, '>')
    parse_field(parser, fields);
}

/* field ::= fields | memref | dimensions | core-ranges | word | key "=" anything | affine-map */
static void parse_field(struct parser *parser, struct fields *fields)
{
    parser_descend(parser);
    if (accept_word(parser, "core_ranges"))
        expect_token(parser, '=');
    if (at_token(parser, TOKEN_ATTRIBUTE) || at_token(parser, '<')) {
        parse_fields(parser, fields);
    } else if (accept_word(parser, "memref")) {
        parse_memref(parser, fields);
    } else if (at_token(parser, TOKEN_INTEGER)) {
        fields->sizes = parse_dimensions(parser);
        if (at_token(parser, ','))
            parser_date(parser, LAST_GRID_WITH_MAP);
    } else if (at_token(parser, '[')) {
        parse_core_ranges(parser, fields);
    } else if (at_token(parser, TOKEN_WORD)) {
        if (at_word(parser, "interleaved") && parser->lexer.previous_end[-1] == ',')
            parser_date(parser, LAST_BARE_MEMORY_LAYOUT);
        parse_word(parser, fields);
    }
    skip_field(parser);
    parser_ascend(parser);
}

static struct fields read_fields(struct parser *parser, const char *text)
{
    struct fields fields = { 0 };
    struct lexer outer = parser_enter(parser, excerpt_of(text));
    parse_fields(parser, &fields);
    parser_leave(parser, outer);
    if (!shape_is_valid(&fields.sizes) || !shape_is_valid(&fields.memref))
        parser_fail(parser, text, "a grid or a shard may have at most %" PRId64 " elements", LIMIT_ELEMENTS);
    if (fields.placement.memory == MEMORY_HOST || !fields.placement.sharding) {
        fields.placement = (struct placement){ fields.placement.layout, fields.placement.memory };
    } else {
        fields.placement.range_count = fields.ranges.count;
        fields.placement.ranges = fields.ranges.items;
    }
    return fields;
}

/* Folds all dims but the last into the rows. */
static void fold_to_pair(const struct shape *shape, int64_t unit, int64_t *rows, int64_t *columns)
{
    *rows = unit * shape_product(shape, 0, (int)larger(shape->rank - 1, 0));
    *columns = unit * shape_dim(shape, -1);
}

static void take_shard(struct parser *parser, const char *text, const struct shape *shape, int64_t unit,
                       struct placement *placement)
{
    fold_to_pair(shape, unit, &placement->shard_height, &placement->shard_width);
    if (!shard_is_within_limit(placement))
        parser_fail(parser, text, "a shard may have at most %" PRId64 " elements, with its padding to tiles",
                    LIMIT_ELEMENTS);
}

/* layout ::= ("#ttnn.ttnn_layout" | "#tt.layout") "<" affine-map "," grid "," memref ("," field)* ">" */
static struct placement read_layout(struct parser *parser, const char *text, enum dtype *stored)
{
    struct fields fields = read_fields(parser, text);
    struct placement placement = fields.placement;
    if (!fields.has_memory)
        parser_fail(parser, text, "a ttnn_layout needs a memref with a buffer type, such as dram or system_memory");
    if (placement.memory == MEMORY_DRAM && placement.sharding == SHARDING_BLOCK)
        parser_fail(parser, text, "a ttnn_layout in dram cannot be block_sharded");
    if (placement.sharding && !placement.range_count)
        parser_date(parser, LAST_SHARDS_WITHOUT_CORES);
    if (placement.sharding) {
        int64_t unit = placement.layout == LAYOUT_TILE ? TILE_SIZE : 1;
        take_shard(parser, text, &fields.memref, unit, &placement);
        fold_to_pair(&fields.sizes, 1, &placement.grid_rows, &placement.grid_columns);
    }
    *stored = fields.stored;
    return placement;
}

/* encoding ::= layout | attribute */
enum dtype parse_encoding(struct parser *parser, struct type *type)
{
    const char *start = parser->lexer.token.start, *text = parse_opaque(parser);
    bool is_oldest = excerpt_starts_with(excerpt_of(text), "#ttcore.layout<");
    if (!is_oldest && !excerpt_starts_with(excerpt_of(text), "#ttnn.ttnn_layout<")) {
        type->text = text;
        return type->dtype;
    }
    if (is_oldest)
        parser_date(parser, LAST_TT_LAYOUT);
    /* Counting lines up to an alias's definition would start from the top each time. */
    if (parser->lexer.end == parser->source.start + parser->source.length)
        parser->anchor = parser_locate(parser, start);
    enum dtype stored;
    struct placement placement = read_layout(parser, text, &stored);
    type->placement = arena_copy(parser->scratch, &placement, sizeof placement);
    if (dtype_in(stored, BLOCK_FLOATS))
        *type = (struct type){ .shape = type->shape, .dtype = stored, .placement = type->placement };
    return stored;
}

static bool is_opaque(const struct attr *attr, const char *prefix)
{
    return attr && attr->kind == ATTR_OPAQUE && strncmp(attr->text, prefix, strlen(prefix)) == 0;
}

/* memory-config ::= "#ttnn.memory_config" "<" field ("," field)* ">" */
bool read_memory_config(struct parser *parser, const struct attr *attr, struct memory_config *config)
{
    if (!is_opaque(attr, "#ttnn.memory_config<"))
        return false;
    struct fields fields = read_fields(parser, attr->text);
    bool is_old = fields.sizes.rank && !fields.has_shard_spec, on_host = fields.placement.memory == MEMORY_HOST;
    if (!fields.has_memory)
        parser_fail(parser, attr->text, "a memory_config needs a buffer type, such as dram or system_memory");
    if (is_old)
        parser_date(parser, LAST_SHARD_SHAPE_IN_CONFIG);
    else if (on_host == fields.has_sharding)
        parser_fail(parser, attr->text, "a memory_config for %s %s a memory layout, such as interleaved",
                    memory_name(fields.placement.memory), on_host ? "cannot have" : "needs");
    *config = (struct memory_config){ fields.placement, fields.has_shard_spec && fields.placement.sharding };
    if (config->has_shard_spec)
        take_shard(parser, attr->text, &fields.sizes, 1, &config->placement);
    return true;
}

/* shape ::= ("#ttnn.shape" | "#tt.grid") "<" dimensions ">" */
bool read_shape_attr(struct parser *parser, const struct attr *attr, struct shape *shape)
{
    if (!is_opaque(attr, "#ttnn.shape<") && !is_opaque(attr, "#ttcore.grid<"))
        return false;
    struct lexer outer = parser_enter(parser, excerpt_of(strchr(attr->text, '<') + 1));
    *shape = parse_dimensions(parser);
    if (!at_token(parser, ','))
        expect_token(parser, '>');
    parser_leave(parser, outer);
    return true;
}
