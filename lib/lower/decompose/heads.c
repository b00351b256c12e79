/* The joining and splitting of heads, and rotary embeddings, where the device's own ops do not take their shapes. */
#include "lower/decompose/again.h"
#include "lower/decompose/decompose.h"

enum { BATCH, HEADS, POSITIONS, SIZE };
enum { INPUT, COS, SIN, ROTATION };
enum { QUERY, KEY, VALUE };

static struct value *join_by_moving(const struct builder *builder, const struct op *op)
{
    return build_transpose(builder, op_operand(op, INPUT), HEADS, POSITIONS);
}

/* A program may declare the rows of padding that the device adds. */
static struct value *with_declared_rows(const struct builder *builder, const struct op *op, struct value *x)
{
    return build_pad(builder, x, 2, 0, dim_of(op->results, 2) - dim_of(x, 2), 0);
}

static struct value *join_users_by_moving(const struct builder *builder, const struct op *op)
{
    struct value *heads = build_slice(builder, op_operand(op, INPUT), 2, 0, op_int(op, "num_heads"));
    return with_declared_rows(
        builder, op,
        build_reshape(builder, heads, SHAPE(dim_of(heads, 0), 1, dim_of(heads, 1), dim_of(op->results, 3))));
}

/* Takes the next `width` features along the last dim of `packed`. */
static struct value *take_features(const struct builder *builder, struct value *packed, int64_t *taken, int64_t width)
{
    *taken += width;
    return build_slice(builder, packed, rank_of(packed) - 1, *taken - width, *taken);
}

static bool split_by_moving(const struct builder *builder, const struct op *op, struct value **results)
{
    int64_t taken[2] = { 0 };
    for (int part = QUERY; part <= VALUE; part++) {
        int source = part != QUERY && op_operand(op, 1);
        const int64_t *dims = op->results[part == KEY ? VALUE : part].type->shape.dims;
        struct value *x = take_features(builder, op_operand(op, source), &taken[source], dims[HEADS] * dims[SIZE]);
        x = build_reshape(builder, x, SHAPE(dims[BATCH], dims[POSITIONS], dims[HEADS], dims[SIZE]));
        results[part] = part == KEY && op_bool(op, "transpose_key") ? build_move_axis(builder, x, 1, 3)
                                                                    : build_transpose(builder, x, 1, 2);
    }
    return true;
}

static bool split_users_by_moving(const struct builder *builder, const struct op *op, struct value **results)
{
    struct value *packed = op_operand(op, INPUT), *first = op_operand(op, 1);
    if (first) {
        first = build_reshape(builder, build_cast(builder, first, DTYPE_I32), SHAPE(1));
        packed = build_take(builder, packed, 2,
                            build_binary(builder, OP_ADD, build_range(builder, 0, op_int(op, "slice_size"), 1), first));
    }
    int64_t taken = 0;
    for (int part = QUERY; part <= VALUE; part++)
        results[part] =
            take_features(builder, packed, &taken, dim_of(&op->results[part], 2) * dim_of(&op->results[part], 3));
    return true;
}

/* The device gives whole tiles of positions. */
static struct value *rotate_and_crop(const struct builder *builder, const struct op *op)
{
    struct shape shape = shape_of(op->results);
    int64_t positions = shape.dims[POSITIONS];
    shape.dims[POSITIONS] = round_up(positions, TILE_SIZE);
    if (shape.dims[POSITIONS] == positions)
        return NULL;
    struct value *padded = build_again(builder, op, INPUT, op_operand(op, INPUT), op->attrs)->results;
    padded->type = type_tensor(builder->module, shape, dtype_of(op->results));
    return build_slice(builder, padded, POSITIONS, 0, positions);
}

static struct value *times_table(const struct builder *builder, const struct op *op, struct value *x, int table)
{
    const struct attr *token = dict_get(op->attrs, "token_index");
    struct value *rows = op_operand(op, table);
    int64_t first = token ? token->integer : 0,
            count = token ? 1 : smaller(dim_of(rows, POSITIONS), dim_of(x, POSITIONS));
    rows = build_cast(builder, build_slice(builder, rows, POSITIONS, first, first + count), DTYPE_F32);
    return build_binary(builder, OP_MULTIPLY, x, rows);
}

static struct value *turned(const struct builder *builder, const struct op *op, struct value *x)
{
    if (op_is(op, OP_ROTARY_EMBEDDING_LLAMA)) {
        struct value *runs = build_reshape(builder, x, SHAPE(shape_count(&x->type->shape) / TILE_SIZE, TILE_SIZE));
        struct value *rotation = build_reshape(builder, op_operand(op, ROTATION), SHAPE(TILE_SIZE, TILE_SIZE));
        return build_reshape(builder, build_in(builder, DTYPE_F32, OP_MATMUL, VALUES(runs, rotation), NO_ATTRS),
                             shape_of(x));
    }
    int64_t half = dim_of(x, SIZE) / 2;
    struct value *second = build_unary(builder, OP_NEG, build_slice(builder, x, SIZE, half, 2 * half));
    return build_in(builder, DTYPE_F32, OP_CONCAT, VALUES(second, build_slice(builder, x, SIZE, 0, half)),
                    DICT({ "dim", attr_int(builder->module, SIZE) }));
}

static struct value *rotate_by_steps(const struct builder *builder, const struct op *op)
{
    struct value *x = build_cast(builder, op_operand(op, INPUT), DTYPE_F32), *kept = times_table(builder, op, x, COS);
    return with_declared_rows(
        builder, op, build_binary(builder, OP_ADD, kept, times_table(builder, op, turned(builder, op, x), SIN)));
}

const struct decomposition heads_workarounds[] = {
    { OP_CONCATENATE_HEADS, join_by_moving },
    { OP_NLP_CONCAT_HEADS, join_by_moving },
    { OP_NLP_CONCAT_HEADS_DECODE, join_users_by_moving },
    { OP_SPLIT_QUERY_KEY_VALUE_AND_SPLIT_HEADS, .build_results = split_by_moving },
    { OP_NLP_CREATE_QKV_HEADS_DECODE, .build_results = split_users_by_moving },
    { OP_ROTARY_EMBEDDING, rotate_and_crop },
    { OP_ROTARY_EMBEDDING, rotate_by_steps },
    { OP_ROTARY_EMBEDDING_LLAMA, rotate_by_steps },
    { 0 },
};
