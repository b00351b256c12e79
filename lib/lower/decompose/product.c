/* dot_general as a matmul, and the matmuls that the device refuses. */
#include "lower/decompose/again.h"
#include "lower/decompose/decompose.h"

/* An integer matmul goes in chunks that hold this many products, unless that takes too many chunks. */
enum { INTEGER_PRODUCTS_AT_ONCE = 1 << 24, MOST_CHUNKS = 256 };

/* One side of a dot_general: its axes by role, each list in the order that the product wants. */
struct side {
    struct value *value;
    struct shape batch, free, contracted;
};

static struct side side_of(struct value *value, struct ints batch, struct ints contracted)
{
    struct side side = { value };
    uint32_t taken = 0;
    for (int i = 0; i < batch.count + contracted.count; i++) {
        int64_t axis = i < batch.count ? batch.items[i] : contracted.items[i - batch.count];
        shape_append(i < batch.count ? &side.batch : &side.contracted, axis);
        taken |= 1u << axis;
    }
    for (int axis = 0; axis < rank_of(value); axis++)
        if (!(taken >> axis & 1))
            shape_append(&side.free, axis);
    return side;
}

/* The side as matrices whose rows and columns run over these axes. */
static struct value *as_matrices(const struct builder *builder, const struct side *side, const struct shape *rows,
                                 const struct shape *columns, bool merges_rows)
{
    struct shape order = side->batch;
    for (int i = 0; i < rows->rank + columns->rank; i++)
        shape_append(&order, i < rows->rank ? rows->dims[i] : columns->dims[i - rows->rank]);
    struct value *x = build_permute(builder, side->value, order.dims);
    const struct shape *permuted = &x->type->shape;
    struct shape shape = *permuted;
    int first_column = order.rank - columns->rank;
    shape.rank = merges_rows || !rows->rank ? side->batch.rank : first_column - 1;
    shape_append(&shape, shape_product(permuted, shape.rank, first_column));
    shape_append(&shape, shape_product(permuted, first_column, order.rank));
    return build_reshape(builder, x, shape);
}

/* A right side that already ends in its contracted axes, as most weights do, is read transposed and never moved. */
static struct value *expand_dot_general(const struct builder *builder, const struct op *op)
{
    struct side left = side_of(op_operand(op, 0), op_ints(op, "batch_dims_lhs"), op_ints(op, "contract_dims_lhs"));
    struct side right = side_of(op_operand(op, 1), op_ints(op, "batch_dims_rhs"), op_ints(op, "contract_dims_rhs"));
    bool transposes = right.free.rank && right.contracted.rank &&
                      right.contracted.dims[right.contracted.rank - 1] == rank_of(right.value) - 1;
    struct value *x = as_matrices(builder, &left, &left.free, &left.contracted, left.batch.rank > 0);
    struct value *y = transposes ? as_matrices(builder, &right, &right.free, &right.contracted, true)
                                 : as_matrices(builder, &right, &right.contracted, &right.free, true);
    return build_in(builder, dtype_of(op->results), OP_MATMUL, VALUES(x, y),
                    DICT({ "transpose_b", transposes ? attr_bool(builder->module, true) : NULL }));
}

const struct decomposition product_expansions[] = { { OP_DOT_GENERAL, expand_dot_general }, { 0 } };

static struct value *multiply_like(const struct builder *builder, const struct op *op, struct value *x, struct value *y)
{
    return build_in(builder, dtype_of(op->results), OP_MATMUL, VALUES(x, y),
                    DICT({ "transpose_a", op_attr(op, "transpose_a") }, { "transpose_b", op_attr(op, "transpose_b") }));
}

static struct value *add_bias_apart(const struct builder *builder, const struct op *op)
{
    struct value *product = multiply_like(builder, op, op_operand(op, 0), op_operand(op, 1)), *bias = op_operand(op, 2);
    return bias ? build_binary(builder, OP_ADD, product, bias) : product;
}

/* Operand 0 or 1 with its batch dims, then its free axis, then the contracted one. */
static struct value *contracted_last(const struct builder *builder, const struct op *op, int index)
{
    struct value *x = op_operand(op, index);
    if (rank_of(x) == 1)
        return build_raise(builder, x, 2);
    bool is_last = index == 0 ? !op_bool(op, "transpose_a") : op_bool(op, "transpose_b");
    return is_last ? x : build_move_axis(builder, x, rank_of(x) - 2, rank_of(x) - 1);
}

static struct value *with_unit_axis(const struct builder *builder, struct value *x, int from_end)
{
    struct shape shape = shape_of(x);
    shape_insert(&shape, shape.rank - from_end, 1);
    return build_reshape(builder, x, shape);
}

/* The matrix unit rounds, so integers are multiplied elementwise and summed. A sum of integers takes dozens of
 * ops, so the chunks are added up first. */
static struct value *multiply_integers(const struct builder *builder, const struct op *op)
{
    if (dtype_is_float(dtype_of(op_operand(op, 0))) || dtype_is_float(dtype_of(op_operand(op, 1))))
        return NULL;
    enum dtype dtype = dtype_of(op->results);
    struct value *x = with_unit_axis(builder, build_cast(builder, contracted_last(builder, op, 0), dtype), 1);
    struct value *y = with_unit_axis(builder, build_cast(builder, contracted_last(builder, op, 1), dtype), 2),
                 *total = NULL;
    int64_t depth = dim_of(x, -1);
    int64_t chunk = larger(INTEGER_PRODUCTS_AT_ONCE / larger(shape_count(&op->results->type->shape), 1),
                           divide_up(depth, MOST_CHUNKS));
    for (int64_t begin = 0; begin < depth; begin += chunk) {
        int64_t end = smaller(begin + chunk, depth);
        struct value *left = build_slice(builder, x, rank_of(x) - 1, begin, end);
        struct value *terms =
            build_binary(builder, OP_MULTIPLY, left, build_slice(builder, y, rank_of(y) - 1, begin, end));
        if (total)
            terms = build_pad(builder, terms, rank_of(terms) - 1, 0, begin + chunk - end, 0);
        total = total ? build_binary(builder, OP_ADD, total, terms) : terms;
    }
    return total ? build_reduce(builder, OP_SUM, total, rank_of(total) - 1)
                 : build_splat(builder, shape_of(op->results), dtype, integer_number(0));
}

static struct value *with_batch(const struct builder *builder, struct value *x, struct shape batch)
{
    shape_append(&batch, dim_of(x, -2));
    shape_append(&batch, dim_of(x, -1));
    return build_broadcast(builder, x, batch);
}

static struct value *equalize_batches(const struct builder *builder, const struct op *op)
{
    struct value *x = op_operand(op, 0), *y = op_operand(op, 1);
    if (rank_of(y) <= 2)
        return NULL;
    if (rank_of(x) == 1)
        return build_in(builder, dtype_of(op->results), OP_MATMUL, VALUES(build_raise(builder, x, 2), y),
                        DICT({ "transpose_b", op_attr(op, "transpose_b") }));
    struct shape batch = shape_of(x), other = shape_of(y);
    batch.rank -= 2;
    other.rank -= 2;
    if (shape_equal(&batch, &other) || !shape_broadcast(&batch, &other, &batch))
        return NULL;
    x = with_batch(builder, x, batch);
    return multiply_like(builder, op, x, with_batch(builder, y, batch));
}

/* The columns of the result go to one row of cores, which must all have work. Every chip has a row of 8. */
static struct value *configure_sparse(const struct builder *builder, const struct op *op)
{
    enum { SPARSITY = 2, MOST_CORES = 8 };
    struct value *sparsity = op_operand(op, SPARSITY);
    if (op_attr(op, "program_config"))
        return dtype_of(sparsity) == DTYPE_BF16
                   ? NULL
                   : build_again(builder, op, SPARSITY, build_cast(builder, sparsity, DTYPE_BF16), op->attrs)->results;
    int64_t columns = larger(divide_up(dim_of(op->results, -1), TILE_SIZE), 1), share = divide_up(columns, MOST_CORES);
    struct phrase text = phrase_printf("#ttnn.matmul_multi_core_reuse_multi_cast_1d_program_config<compute_with_"
                                       "storage_grid_size = #ttnn.core_coord<%" PRId64 ", 1>, "
                                       "in0_block_w = 1, out_subblock_h = 1, out_subblock_w = 1, out_block_h = 1, "
                                       "out_block_w = 1, per_core_m = %" PRId64 ", per_core_n = %" PRId64 ", "
                                       "fuse_batch = false, mcast_in0 = true, gather_in0 = false, hop_cores = "
                                       "#ttnn.core_range_set<>, num_global_cb_receivers = 0, untilize_out = false>",
                                       divide_up(columns, share), divide_up(dim_of(op->results, -2), TILE_SIZE), share);
    struct dict attrs = op->attrs;
    dict_set(builder->module, &attrs, "program_config", attr_text(builder->module, ATTR_OPAQUE, text.text));
    return build_again(builder, op, SPARSITY, sparsity, attrs)->results;
}

const struct decomposition product_workarounds[] = {
    { OP_LINEAR, add_bias_apart },
    { OP_MATMUL, multiply_integers },
    { OP_MATMUL, equalize_batches },
    { OP_SPARSE_MATMUL, configure_sparse },
    { 0 },
};
