/* Norms in the shapes that TTNN takes, or step by step. */
#include "ir/config.h"
#include "lower/decompose/decompose.h"

static struct value *as_vector(const struct builder *builder, struct value *x)
{
    return x ? build_along(builder, x, 0, 1) : NULL;
}

/* TTNN normalizes over the last dim alone. */
static struct value *merge_normalized_dims(const struct builder *builder, const struct op *op)
{
    struct shape shape = *op_operand_shape(op, 0);
    int first = shape.rank - op_ints(op, "normalized_shape").count;
    if (first == shape.rank - 1)
        return NULL;
    shape.dims[first] = shape_product(&shape, first, shape.rank);
    shape.rank = first + 1;
    struct dict attrs = op->attrs;
    dict_set(builder->module, &attrs, "normalized_shape", attr_ints(builder->module, INTS(shape.dims[first])));
    struct value *x = build_reshape(builder, op_operand(op, 0), shape), *weight = as_vector(builder, op_operand(op, 1));
    return build_in(builder, dtype_of(op->results), op->def->code,
                    VALUES(x, weight, as_vector(builder, op_operand(op, 2))), attrs);
}

/* TTNN takes batch x 1 x pixels x channels. */
static struct value *flatten_groups(const struct builder *builder, const struct op *op)
{
    struct value *x = op_operand(op, 0);
    int axis = (int)op_int(op, "channel_dim"), last = rank_of(x) - 1;
    if (axis == 3 && last == 3 && dim_of(x, 1) == 1)
        return NULL;
    x = build_move_axis(builder, x, axis, last);
    struct shape shape = shape_of(x);
    struct dict attrs = op->attrs;
    dict_remove(builder->module, &attrs, "channel_dim");
    x = build_reshape(builder, x, SHAPE(shape.dims[0], 1, shape_product(&shape, 1, last), shape.dims[last]));
    x = build_in(builder, dtype_of(op->results), op->def->code,
                 VALUES(x, op_operand(op, 1), op_operand(op, 2), op_operand(op, 3)), attrs);
    return build_move_axis(builder, build_reshape(builder, x, shape), last, axis);
}

enum { GROUP_MASK = 1, GROUP_WEIGHT, GROUP_BIAS };

static struct value *means_of_groups(const struct builder *builder, struct value *channels, int64_t groups)
{
    int64_t batch = dim_of(channels, 0), count = dim_of(channels, 3);
    struct value *x =
        build_reshape(builder, build_reduce(builder, OP_MEAN, channels, 2), SHAPE(batch, groups, count / groups));
    x = build_broadcast(builder, build_reduce(builder, OP_MEAN, x, 2), shape_of(x));
    return build_reshape(builder, x, SHAPE(batch, 1, 1, count));
}

/* Of batch x 1 x pixels x channels. Pixels are averaged first, so that only small tensors are ever cut into groups. */
static struct value *normalize_groups_in_steps(const struct builder *builder, const struct op *op)
{
    int64_t groups = op_int(op, "num_groups");
    struct value *x = build_cast(builder, op_operand(op, 0), DTYPE_F32);
    x = build_binary(builder, OP_SUBTRACT, x, means_of_groups(builder, x, groups));
    struct value *variance = means_of_groups(builder, build_binary(builder, OP_MULTIPLY, x, x), groups);
    struct value *factor =
        build_unary(builder, OP_RSQRT, build_with_number(builder, OP_ADD, variance, op_number(op, "epsilon")));
    if (op_operand(op, GROUP_WEIGHT))
        factor = build_binary(builder, OP_MULTIPLY, factor, build_along(builder, op_operand(op, GROUP_WEIGHT), 3, 4));
    x = build_binary(builder, OP_MULTIPLY, x, factor);
    return op_operand(op, GROUP_BIAS)
               ? build_binary(builder, OP_ADD, x, build_along(builder, op_operand(op, GROUP_BIAS), 3, 4))
               : x;
}

/* The kernel wants whole tiles, and the weight and the bias as rows of 32. It makes its own mask. */
static struct value *suit_group_kernel(const struct builder *builder, const struct op *op)
{
    struct value *x = op_operand(op, 0), *operands[] = { x, NULL, NULL, NULL };
    if (dim_of(x, 2) % TILE_SIZE || dim_of(x, 3) % TILE_SIZE)
        return normalize_groups_in_steps(builder, op);
    bool differs = op_operand(op, GROUP_MASK);
    for (int i = GROUP_WEIGHT; i <= GROUP_BIAS; i++) {
        if (op_operand(op, i))
            operands[i] = build_reshape(builder, op_operand(op, i), SHAPE(1, 1, dim_of(x, 3) / TILE_SIZE, TILE_SIZE));
        differs |= operands[i] != op_operand(op, i);
    }
    return differs ? build_in(builder, dtype_of(op->results), OP_GROUP_NORM, (struct values){ 4, operands }, op->attrs)
                   : NULL;
}

enum { INPUT, SCALE, OFFSET, MEAN, VARIANCE }; /* of a batch norm in TTIR */

static struct value *real_statistic(const struct builder *builder, const struct op *op, int index)
{
    struct value *x = build_cast(builder, op_operand(op, index), DTYPE_F32);
    return build_along(builder, x, (int)op_int(op, "dimension"), rank_of(op_operand(op, INPUT)));
}

static struct value *scale_and_offset(const struct builder *builder, const struct op *op, struct value *centred,
                                      struct value *variance)
{
    struct value *factor =
        build_unary(builder, OP_RSQRT, build_with_number(builder, OP_ADD, variance, op_number(op, "epsilon")));
    factor = build_binary(builder, OP_MULTIPLY, factor, real_statistic(builder, op, SCALE));
    struct value *scaled = build_binary(builder, OP_MULTIPLY, centred, factor);
    return build_in(builder, dtype_of(op->results), OP_ADD, VALUES(scaled, real_statistic(builder, op, OFFSET)),
                    NO_ATTRS);
}

/* TTNN's op is for N x C x H x W. Any other shape would be mostly padding once it was reshaped to that. */
static struct value *expand_batch_norm(const struct builder *builder, const struct op *op)
{
    if (rank_of(op_operand(op, INPUT)) == 4 && op_int(op, "dimension") == 1)
        return NULL;
    struct value *mean = real_statistic(builder, op, MEAN);
    struct value *centred = build_in(builder, DTYPE_F32, OP_SUBTRACT, VALUES(op_operand(op, INPUT), mean), NO_ATTRS);
    return scale_and_offset(builder, op, centred, real_statistic(builder, op, VARIANCE));
}

static struct value *channel_means(const struct builder *builder, const struct op *op, struct value *x)
{
    struct shape axes = { 0 };
    for (int axis = 0; axis < rank_of(x); axis++)
        if (axis != op_int(op, "dimension"))
            shape_append(&axes, axis);
    return build(
        builder, OP_MEAN, VALUES(x),
        DICT({ "dim_arg", attr_shape(builder->module, &axes) }, { "keep_dim", attr_bool(builder->module, true) }));
}

static struct value *moved_toward(const struct builder *builder, const struct op *op, int running, struct value *batch)
{
    struct value *old = real_statistic(builder, op, running), *change = build_binary(builder, OP_SUBTRACT, batch, old);
    return build_binary(builder, OP_ADD, old,
                        build_with_number(builder, OP_MULTIPLY, change, op_number(op, "momentum")));
}

/* TTNN's op would update the running statistics in place. */
static bool expand_training(const struct builder *builder, const struct op *op, struct value **results)
{
    struct value *x = build_cast(builder, op_operand(op, INPUT), DTYPE_F32), *mean = channel_means(builder, op, x);
    struct value *centred = build_binary(builder, OP_SUBTRACT, x, mean);
    struct value *variance = channel_means(builder, op, build_binary(builder, OP_MULTIPLY, centred, centred));
    results[0] = scale_and_offset(builder, op, centred, variance);
    results[1] = moved_toward(builder, op, MEAN, mean);
    results[2] = moved_toward(builder, op, VARIANCE, variance);
    return true;
}

const struct decomposition norm_expansions[] = {
    { OP_RMS_NORM, merge_normalized_dims },
    { OP_LAYER_NORM, merge_normalized_dims },
    { OP_GROUP_NORM, flatten_groups },
    { OP_GROUP_NORM, suit_group_kernel },
    { OP_BATCH_NORM_INFERENCE, expand_batch_norm },
    { OP_BATCH_NORM_TRAINING, .build_results = expand_training },
    { 0 },
};

/* These are functions of real numbers, whatever the dtype. */
static struct value *compute_in_f32(const struct builder *builder, const struct op *op)
{
    if (dtype_is_float(dtype_of(op_operand(op, 0))))
        return NULL;
    struct builder ttnn = builder_ttnn(builder);
    struct value *operands[] = { build_cast(builder, op_operand(op, 0), DTYPE_F32), op_operand(op, 1),
                                 op_operand(op, 2) };
    return build_in(&ttnn, DTYPE_F32, op->def->code, (struct values){ op->operand_count, operands }, op->attrs);
}

static struct value *give_an_axis(const struct builder *builder, const struct op *op)
{
    struct builder ttnn = builder_ttnn(builder);
    struct value *x = op_operand(op, 0);
    return rank_of(x)
               ? NULL
               : build_in(&ttnn, dtype_of(op->results), OP_SOFTMAX, VALUES(build_raise(builder, x, 1)), op->attrs);
}

/* The halves of a distributed norm take rank 4, and f32 only if they may sum in it. */
static struct value *suit_statistics_kernel(const struct builder *builder, const struct op *op)
{
    const char *precise = "#ttnn.device_compute_kernel_config<math_fidelity = hifi4, fp32_dest_acc_en = true>";
    const struct config *given = attr_config(op_attr(op, "compute_config"), CONFIG_COMPUTE);
    bool needs_config = dtype_of(op_operand(op, 0)) == DTYPE_F32 && !(given && given->compute.sums_in_f32);
    if (!needs_config && rank_of(op_operand(op, 0)) >= 4)
        return NULL;
    struct value *operands[MAX_OPERANDS] = { 0 };
    for (int i = 0; i < op->operand_count; i++)
        operands[i] = i < 2 && op_operand(op, i) ? build_raise(builder, op_operand(op, i), 4) : op_operand(op, i);
    struct dict attrs = op->attrs;
    if (needs_config)
        dict_set(builder->module, &attrs, "compute_config", attr_text(builder->module, ATTR_OPAQUE, precise));
    struct builder ttnn = builder_ttnn(builder);
    return build_in(&ttnn, dtype_of(op->results), op->def->code, (struct values){ op->operand_count, operands }, attrs);
}

const struct decomposition norm_workarounds[] = {
    { OP_SOFTMAX, compute_in_f32 },
    { OP_SOFTMAX, give_an_axis },
    { OP_RMS_NORM, compute_in_f32 },
    { OP_LAYER_NORM, compute_in_f32 },
    { OP_GROUP_NORM, suit_group_kernel },
    { OP_GROUP_NORM, normalize_groups_in_steps },
    { OP_RMS_NORM_PRE_ALL_GATHER, suit_statistics_kernel },
    { OP_LAYER_NORM_PRE_ALL_GATHER, suit_statistics_kernel },
    { OP_LAYER_NORM_POST_ALL_GATHER, suit_statistics_kernel },
    { 0 },
};
