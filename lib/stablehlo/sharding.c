/* Where a program says what each chip does: Shardy's manual computations, and GSPMD's calls that stand for one. Both
 * become a mesh_shard on the way in and on the way out. All other shardings are hints that change no value. */
#include <stdlib.h>

#include "analysis/description.h"
#include "stablehlo/converter.h"

enum { UNDIVIDED = -1 };

/* The dim of a tensor that each side of the mesh divides. */
struct division {
    int64_t dims[2];
    bool has_columns_first; /* both divide one dim, and its shares go down the columns */
};

static void settle_mesh(struct converter *converter, int64_t rows, int64_t columns)
{
    if (rows < 1 || columns < 1 || capped_product(rows, columns) > LIMIT_CHIPS)
        reject(converter, "needs a mesh of 1 to %d chips, not %" PRId64 "x%" PRId64, LIMIT_CHIPS, rows, columns);
    struct mesh mesh = converter->mesh;
    if (mesh.rows && (mesh.rows != rows || mesh.columns != columns))
        reject_as_out_of_scope(converter, "has a second mesh, %" PRId64 "x%" PRId64 " after %dx%d", rows, columns,
                               mesh.rows, mesh.columns);
    converter->mesh = (struct mesh){ (int)rows, (int)columns };
    module_describe_mesh(converter->module, converter->mesh);
}

/* Takes a dim's shares from `outer` runs of `inner` to `inner` runs of `outer`. */
static struct value *regroup(const struct builder *builder, struct value *x, int64_t dim, int outer, int inner)
{
    struct shape shape = shape_of(x);
    x = build_reshape(builder, x,
                      SHAPE(shape_product(&shape, 0, (int)dim), outer, inner,
                            shape_product(&shape, (int)dim, shape.rank) / outer / inner));
    return build_reshape(builder, build_transpose(builder, x, 1, 2), shape);
}

static struct value *build_mesh_shard(struct converter *converter, struct value *input, const struct type *type,
                                      struct division division, bool cuts)
{
    struct module *module = converter->module;
    struct shape whole = cuts ? shape_of(input) : type->shape, joined = cuts ? type->shape : shape_of(input);
    struct shape shares = unit_shape(joined.rank);
    for (int side = 0; side < 2; side++) {
        int64_t *dim = &division.dims[side], count = side ? converter->mesh.columns : converter->mesh.rows;
        *dim = count == 1 ? UNDIVIDED : *dim;
        if (*dim >= joined.rank)
            reject(converter, "divides dim %" PRId64 " of a tensor of rank %d", *dim, joined.rank);
        if (*dim != UNDIVIDED) {
            joined.dims[*dim] *= count;
            shares.dims[*dim] *= count;
        }
    }
    if (!shape_equal(&joined, &whole))
        reject(converter, "has shares that add up to %s, and not to %s", shape_phrase(&joined).text,
               shape_phrase(&whole).text);
    if (mesh_size(converter->mesh) == 1)
        return input;
    bool is_replicated = shape_count(&shares) == 1;
    const char *kind = is_replicated ? "#ttcore.shard_type<replicate>" : "#ttcore.shard_type<devices>";
    const char *direction = cuts ? "#ttcore.shard_direction<full_to_shard>" : "#ttcore.shard_direction<shard_to_full>";
    struct mesh mesh = converter->mesh;
    if (division.has_columns_first && cuts)
        input = regroup(converter->builder, input, division.dims[0], mesh.columns, mesh.rows);
    struct value *result = build_verified(
        converter, type_with_shape(module, input->type, type->shape), OP_MESH_SHARD, VALUES(input),
        DICT({ "shard_type", attr_text(module, ATTR_OPAQUE, kind) },
             { "shard_direction", attr_text(module, ATTR_OPAQUE, direction) },
             { "shard_shape", is_replicated ? attr_ints(module, INTS(1)) : attr_shape(module, &shares) },
             { "shard_dims", attr_ints(module, is_replicated ? INTS(UNDIVIDED) : (struct ints){ 2, division.dims }) }));
    return division.has_columns_first && !cuts
               ? regroup(converter->builder, result, division.dims[0], mesh.rows, mesh.columns)
               : result;
}

struct value *build_chip_number(struct converter *converter, enum dtype dtype)
{
    const struct builder *builder = converter->builder;
    struct value *numbers = build_range(builder, 0, mesh_size(converter->mesh), 1);
    numbers = build_mesh_shard(converter, numbers, type_tensor(converter->module, SHAPE(1), DTYPE_I32),
                               (struct division){ { 0, 0 } }, true);
    return build_cast(builder, build_reshape(builder, numbers, (struct shape){ 0 }), dtype);
}

/* The names of the axes that are the mesh's rows and columns. Any others have size 1. */
struct named_mesh {
    const char *sides[2];
};

static void skip_to(struct parser *parser, int kind)
{
    while (!at_token(parser, kind) && !at_token(parser, TOKEN_END))
        take_token(parser);
}

/* mesh ::= "<" "[" (string "=" integer ","?)* "]" ">", of the name that is the current token */
static struct named_mesh read_mesh(struct converter *converter)
{
    struct parser *parser = converter->parser;
    const char *name = parse_name(parser), *text = map_get(&source_of(parser)->meshes, name, strlen(name));
    if (!text)
        reject(converter, "names the mesh @%s, which does not exist", name);
    parser_charge(parser, strlen(text) / 8);
    struct lexer outer = parser_enter(parser, excerpt_of(text));
    struct named_mesh mesh = { 0 };
    int64_t sizes[2] = { 1, 1 };
    skip_to(parser, '[');
    expect_token(parser, '[');
    EACH_ITEM(i, parser, ']')
    {
        const char *axis = parse_name(parser);
        expect_token(parser, '=');
        int64_t size = parse_integer(parser);
        if (sizes[0] != 1 && sizes[1] != 1 && size != 1)
            reject_as_out_of_scope(converter, "has a mesh of more than two axes");
        if (i > 1 && size == 1)
            continue;
        if (sizes[0] == 1) {
            mesh.sides[0] = mesh.sides[1];
            sizes[0] = sizes[1];
        }
        mesh.sides[1] = axis;
        sizes[1] = size;
    }
    if (at_token(parser, ','))
        reject_as_out_of_scope(converter, "has a mesh with its own order of devices");
    parser_leave(parser, outer);
    settle_mesh(converter, sizes[0], sizes[1]);
    return mesh;
}

/* Of the axis whose name was just read; 0 if it has size 1. */
static unsigned side_of(struct converter *converter, const struct named_mesh *mesh, const char *axis)
{
    if (at_token(converter->parser, ':') || at_word(converter->parser, "sub_axis_info"))
        reject_as_out_of_scope(converter, "uses a part of the mesh's axis \"%s\"", axis);
    return same_text(axis, mesh->sides[0]) && converter->mesh.rows > 1      ? 1
           : same_text(axis, mesh->sides[1]) && converter->mesh.columns > 1 ? 2
                                                                            : 0;
}

unsigned sides_of_axes(struct converter *converter, const char *text)
{
    struct parser *parser = converter->parser;
    struct lexer outer = parser_enter(parser, excerpt_of(text));
    skip_to(parser, TOKEN_SYMBOL);
    struct named_mesh mesh = read_mesh(converter);
    unsigned sides = 0;
    while (skip_to(parser, TOKEN_STRING), !at_token(parser, TOKEN_END)) {
        const char *axis = parse_name(parser);
        accept_token(parser, ',');
        unsigned side = side_of(converter, &mesh, axis);
        if (side == 1 && sides && converter->def->code != OP_ALL_REDUCE)
            reject_as_out_of_scope(converter, "has groups that go down the columns of the whole mesh");
        sides |= side;
    }
    parser_leave(parser, outer);
    return sides;
}

/* sharding ::= "<" symbol "," "[" ("{" (string | "?" | ",")* "}" word? ","?)* "]" ... ">"
 * Only manual axes divide a tensor. */
static struct division read_sharding(struct converter *converter, const char *manual_axes)
{
    struct parser *parser = converter->parser;
    struct division division = { { UNDIVIDED, UNDIVIDED } };
    skip_to(parser, TOKEN_SYMBOL);
    struct named_mesh mesh = read_mesh(converter);
    expect_tokens(parser, ",[");
    EACH_ITEM(dim, parser, ']')
    {
        expect_token(parser, '{');
        EACH_ITEM(i, parser, '}')
        {
            const char *axis = accept_token(parser, '?') ? NULL : parse_name(parser);
            bool is_manual = axis && strstr(manual_axes, phrase_printf("\"%s\"", axis).text);
            unsigned side = is_manual ? side_of(converter, &mesh, axis) : 0;
            if (side && division.dims[side - 1] != UNDIVIDED)
                reject(converter, "divides by the axis \"%s\" twice", axis);
            division.has_columns_first |= side == 1 && division.dims[1] == dim;
            if (side)
                division.dims[side - 1] = dim;
        }
        accept_token(parser, TOKEN_WORD);
    }
    return division;
}

static const char *text_of(struct converter *converter, const char *name)
{
    const struct attr *attr = source_attr(converter, name);
    if (!attr || attr->kind != ATTR_OPAQUE)
        reject(converter, "lacks its %s", name);
    return attr->text;
}

/* Takes each value across the boundary, to the type of its counterpart. */
static void cross_boundary(struct converter *converter, struct values values, const struct value *counterparts,
                           bool cuts, struct value **results)
{
    struct parser *parser = converter->parser;
    parser->anchor = converter->op->location;
    parser->spelling = converter->op->spelling;
    struct lexer outer = parser_enter(parser, excerpt_of(text_of(converter, cuts ? "in_shardings" : "out_shardings")));
    for (int i = 0; i < values.count; i++) {
        struct division division = read_sharding(converter, text_of(converter, "manual_axes"));
        results[i] = build_mesh_shard(converter, values.items[i], counterparts[i].type, division, cuts);
    }
    parser_leave(parser, outer);
}

static void convert_manual_computation(struct converter *converter, struct value **operands, struct value **results)
{
    const struct op *op = converter->op;
    const struct function *body = source_region(converter, 0)->function;
    if (converter->is_manual)
        reject_as_out_of_scope(converter, "stands within another");
    if (body->argument_count != op->operand_count)
        reject(converter, "has %d operands for a region of %d arguments", op->operand_count, body->argument_count);
    struct values shares = { op->operand_count, operands };
    cross_boundary(converter, shares, body->arguments, true, operands);
    if (!op->operand_count && op->result_count)
        sides_of_axes(converter, arena_substring(converter->scratch, text_of(converter, "out_shardings"),
                                                 strcspn(text_of(converter, "out_shardings"), ",")));
    const char *prefix = converter->prefix;
    converter->prefix = op->result_count ? op->results->name : NULL;
    converter->is_manual = true;
    shares = convert_block(converter, body, shares);
    converter->is_manual = false;
    converter->prefix = prefix;
    expect_result_count(converter, shares.count);
    cross_boundary(converter, shares, op->results, false, results);
}

/* "{devices=[1,4,2]<=[2,4]T(1,0) last_tile_dim_replicate}": the dims that are divided, and into how many parts. */
struct tiling {
    int count;
    int64_t dims[2], parts[2]; /* in the order of the mesh's sides; the dim of the copies is UNDIVIDED */
    bool is_regular;
};

/* Whether a list of devices, if there is one, goes down the columns of a mesh with this many. */
static bool lists_chips(const char *text, int64_t rows, int64_t columns)
{
    for (int64_t position = 0; is_digit(*text); position++) {
        char *end;
        if (strtoll(text, &end, 10) != position % rows * columns + position / rows)
            return false;
        text = end + (*end == ',');
    }
    return true;
}

static struct tiling read_tiling(const struct op *op)
{
    const char *text = op ? dict_string(op->attrs, "mhlo.sharding") : NULL;
    struct tiling tiling = { .is_regular = text && (strstr(text, "replicated") || strstr(text, "manual}")) };
    if (!text || strncmp(text, "{devices=[", strlen("{devices=[")) != 0)
        return tiling;
    char *end = strchr(text, '[');
    for (int dim = 0; *end == '[' || *end == ','; dim++) {
        int64_t parts = strtoll(end + 1, &end, 10);
        if (parts == 1)
            continue;
        if (tiling.count == 2 || parts < 1 || parts > LIMIT_CHIPS)
            return (struct tiling){ 0 };
        tiling.parts[tiling.count] = parts;
        tiling.dims[tiling.count++] = *end == ']' && strstr(end, "last_tile_dim_replicate") ? UNDIVIDED : dim;
    }
    if (*end != ']' || strstr(end, "last_tile_dims"))
        return tiling;
    tiling.is_regular = !strchr(end, 'T') && lists_chips(end + 1, 1, 1);
    if (tiling.is_regular || tiling.count < 2)
        return tiling;
    int64_t rows = tiling.parts[1], columns = tiling.parts[0];
    bool is_transposed =
        is_digit(end[1]) ? lists_chips(end + 1, rows, columns)
                         : strstr(end, phrase_printf("<=[%" PRId64 ",%" PRId64 "]T(1,0)", rows, columns).text) != NULL;
    return (struct tiling){ 2, { tiling.dims[1], tiling.dims[0] }, { rows, columns }, is_transposed };
}

void note_tiling(struct converter *converter, const struct op *op)
{
    struct tiling tiling = read_tiling(op);
    if (!tiling.is_regular || !tiling.count || converter->likely_mesh.rows > 1)
        return;
    converter->likely_mesh =
        (struct mesh){ tiling.count == 2 ? (int)tiling.parts[0] : 1, (int)tiling.parts[tiling.count - 1] };
}

void choose_mesh(struct converter *converter, struct mesh otherwise)
{
    struct mesh mesh = converter->likely_mesh.rows ? converter->likely_mesh : otherwise;
    if (!converter->mesh.rows)
        settle_mesh(converter, mesh.rows, mesh.columns);
}

/* On the way in, the sharding is that of the @Sharding call before. */
struct value *convert_spmd_boundary(struct converter *converter, struct value *operand, bool cuts)
{
    struct tiling tiling = read_tiling(cuts ? op_operand(converter->op, 0)->producer : converter->op);
    if (!tiling.is_regular)
        reject_as_out_of_scope(converter, "has no sharding that divides along the two axes of a mesh");
    if (!tiling.count && !converter->mesh.rows && !converter->likely_mesh.rows)
        return operand;
    choose_mesh(converter, converter->likely_mesh);
    struct division division = { { UNDIVIDED, UNDIVIDED } };
    for (int side = 0; tiling.count && side < 2; side++)
        division.dims[side] = tiling.dims[side % tiling.count];
    if (tiling.count == 2)
        settle_mesh(converter, tiling.parts[0], tiling.parts[1]);
    return build_mesh_shard(converter, operand, declared_type(converter), division, cuts);
}

#define HINT(name)                                                                                                     \
    {                                                                                                                  \
        "sdy." name, 1, 0, 0, .convert_all = convert_to_operands, .parse = parse_hint                                  \
    }

/* Shardy's collectives have the types of whole tensors, and say only where those lie. */
const struct source_def sharding_sources[] = {
    { "sdy.manual_computation", ANY_COUNT, 1, 0, .convert_all = convert_manual_computation,
      .parse = parse_manual_computation },
    HINT("sharding_constraint"),
    HINT("reshard"),
    HINT("all_gather"),
    HINT("all_reduce"),
    HINT("all_slice"),
    HINT("all_to_all"),
    HINT("collective_permute"),
    HINT("reduce_scatter"),
    { 0 },
};
