/* Dot products, convolutions and batch norms. */
#include "stablehlo/converter.h"

/* Sums are made in the result's dtype, or for bools in integers. Narrow floats need no cast, since those sum in f32. */
static const struct type *prepare_factors(struct converter *converter, struct value **operands)
{
    const struct type *type = declared_type(converter);
    if (type->dtype == DTYPE_BOOL)
        type = type_with_dtype(converter->module, type, DTYPE_I32);
    bool is_ready = dtype_of(operands[0]) == dtype_of(operands[1]) && dtype_is_float(dtype_of(operands[0])) &&
                    dtype_is_float(type->dtype) && type->dtype != DTYPE_F64;
    for (int i = 0; i < 2 && !is_ready; i++)
        operands[i] = build_cast(converter->builder, operands[i], type->dtype);
    return type;
}

static struct value *build_product(struct converter *converter, enum op_code code, struct value **operands,
                                   struct dict attrs)
{
    const struct type *type = prepare_factors(converter, operands);
    if (!shape_count(&operands[0]->type->shape) || !shape_count(&operands[1]->type->shape))
        return build_splat(converter->builder, type->shape, type->dtype, integer_number(0));
    return build_verified(converter, type, code, VALUES(operands[0], operands[1]), attrs);
}

static struct value *convert_dot_general(struct converter *converter, struct value **operands)
{
    return build_product(converter, OP_DOT_GENERAL, operands,
                         DICT({ "batch_dims_lhs", ints_attr(converter, "lhs_batching_dimensions") },
                              { "contract_dims_lhs", ints_attr(converter, "lhs_contracting_dimensions") },
                              { "batch_dims_rhs", ints_attr(converter, "rhs_batching_dimensions") },
                              { "contract_dims_rhs", ints_attr(converter, "rhs_contracting_dimensions") }));
}

static struct value *convert_dot(struct converter *converter, struct value **operands)
{
    struct module *module = converter->module;
    const struct attr *none = attr_ints(module, (struct ints){ 0 });
    return build_product(converter, OP_DOT_GENERAL, operands,
                         DICT({ "batch_dims_lhs", none },
                              { "contract_dims_lhs", attr_ints(module, INTS(rank_of(operands[0]) - 1)) },
                              { "batch_dims_rhs", none }, { "contract_dims_rhs", attr_ints(module, INTS(0)) }));
}

/* layout ::= "[" ((letter | integer) ","?)* "]", as in [b, 0, 1, f]. Adds it in TTIR's words, and returns its end. */
static const char *add_layout(struct converter *converter, struct text *layout, const char *text, const char *letters,
                              const char *const keys[3])
{
    int64_t axes[2 + LIMIT_RANK] = { 0 }; /* by role: the two letters, then the spatial dims */
    int rank = 0;
    for (text = strchr(text, '['); text && *text != ']' && rank < LIMIT_RANK; text = strpbrk(text, ",]")) {
        text += 1 + strspn(text + 1, " ");
        int64_t role = *text == letters[0] ? 0 : *text == letters[1] ? 1 : is_digit(*text) ? 2 + *text - '0' : -1;
        if (role < 0)
            break;
        axes[role] = rank++;
    }
    if (!text || *text != ']')
        reject(converter, "needs dimension numbers such as [b, 0, 1, f]x[0, 1, i, o]->[b, 0, 1, f]");
    text_separate(layout, ", ");
    text_printf(layout, "%s = %" PRId64 ", %s = %" PRId64, keys[0], axes[0], keys[1], axes[1]);
    if (rank > 2)
        text_printf(layout, ", %s = ", keys[2]);
    for (int i = 2; i < rank; i++)
        text_printf(layout, "%s%" PRId64, i > 2 ? "x" : "", axes[i]);
    return text;
}

static const struct attr *convolution_layout(struct converter *converter)
{
    static const char *const keys[][3] = {
        { "input_batch", "input_feature", "input_spatial_dimensions" },
        { "kernel_output_feature", "kernel_input_feature", "kernel_spatial_dimensions" },
        { "output_batch", "output_feature", "output_spatial_dimensions" },
    };
    const struct attr *numbers = source_attr(converter, "dimension_numbers");
    const char *text = numbers && numbers->kind == ATTR_OPAQUE ? numbers->text : "";
    struct text layout = { .arena = converter->scratch };
    for (int i = 0; i < 3; i++)
        text = add_layout(converter, &layout, text, i == 1 ? "oi" : "bf", keys[i]);
    return attr_text(converter->module, ATTR_OPAQUE,
                     arena_printf(converter->scratch, "#ttir<convolution_layout %s>", text_string(&layout)));
}

static const struct attr *sizes_attr(struct converter *converter, const char *name, int count, int64_t absent)
{
    return attr_ints(converter->module,
                     (struct ints){ count, source_sizes(converter, name, count, -INT32_MAX, absent) });
}

static struct value *convert_convolution(struct converter *converter, struct value **operands)
{
    struct module *module = converter->module;
    int rank = (int)larger(rank_of(operands[0]) - 2, 0);
    return build_product(
        converter, OP_CONVOLUTION, operands,
        DICT({ "window_strides", sizes_attr(converter, "window_strides", rank, 1) },
             { "padding", sizes_attr(converter, "padding", 2 * rank, 0) },
             { "input_dilation", sizes_attr(converter, "lhs_dilation", rank, 1) },
             { "weight_dilation", sizes_attr(converter, "rhs_dilation", rank, 1) },
             { "window_reversal", sizes_attr(converter, "window_reversal", rank, false) },
             { "convolution_layout", convolution_layout(converter) },
             { "feature_group_count", attr_int(module, source_int(converter, "feature_group_count", 1)) },
             { "batch_group_count", attr_int(module, source_int(converter, "batch_group_count", 1)) }));
}

struct batch_norm {
    int axis;
    struct shape others; /* the axes that the statistics are taken over */
    struct number epsilon;
};

/* Lays operands [1, end), which have a number for each feature, along the features' axis. */
static struct batch_norm read_batch_norm(struct converter *converter, struct value **operands, int end)
{
    int rank = rank_of(operands[0]);
    const struct attr *epsilon = source_attr(converter, "epsilon");
    if (!epsilon || epsilon->kind != ATTR_FLOAT)
        reject(converter, "needs a float for its epsilon");
    struct batch_norm norm = { source_axis(converter, "feature_index", rank, 0), .epsilon = attr_as_number(epsilon) };
    for (int axis = 0; axis < rank; axis++)
        if (axis != norm.axis && (dim_of(operands[0], axis) != 1 || axis == rank - 1))
            shape_append(&norm.others, axis);
    for (int i = 1; i < end; i++) {
        expect_shape(converter, "each operand for the features", operands[i], SHAPE(dim_of(operands[0], norm.axis)));
        operands[i] = build_along(converter->builder, operands[i], norm.axis, rank);
    }
    return norm;
}

static struct value *over_batch(const struct builder *builder, enum op_code code, struct value *x,
                                const struct batch_norm *norm)
{
    if (!norm->others.rank)
        return x;
    return build(builder, code, VALUES(x),
                 DICT({ "dim_arg", attr_shape(builder->module, &norm->others) },
                      { "keep_dim", attr_bool(builder->module, true) }));
}

static struct value *inverse_deviation(const struct builder *builder, struct value *variance,
                                       const struct batch_norm *norm)
{
    return build_unary(builder, OP_RSQRT, build_with_number(builder, OP_ADD, variance, norm->epsilon));
}

static struct value *convert_batch_norm_inference(struct converter *converter, struct value **operands)
{
    struct batch_norm norm = read_batch_norm(converter, operands, 1);
    return build_declared(converter, OP_BATCH_NORM_INFERENCE, (struct values){ 5, operands },
                          DICT({ "epsilon", source_attr(converter, "epsilon") },
                               { "dimension", attr_int(converter->module, norm.axis) }));
}

/* PyTorch's layer norm comes as this op, over the last axis only, with ones to scale by and zeros to add. */
static void convert_batch_norm_training(struct converter *converter, struct value **operands, struct value **results)
{
    const struct builder *builder = converter->builder;
    expect_result_count(converter, 3);
    struct monoid scaling = { .neutral = integer_number(1) }, shifting = { .neutral = integer_number(0) };
    bool scales = !is_neutral(&scaling, operands[1]), shifts = !is_neutral(&shifting, operands[2]);
    struct batch_norm norm = read_batch_norm(converter, operands, 3);
    struct value *x = build_roomy(builder, operands[0]), *mean = over_batch(builder, OP_MEAN, x, &norm);
    struct value *centered = build_binary(builder, OP_SUBTRACT, x, mean);
    struct value *variance = over_batch(builder, OP_MEAN, build_unary(builder, OP_SQUARE, centered), &norm);
    if (norm.others.rank == 1 && norm.others.dims[0] == rank_of(x) - 1)
        x = build(builder, OP_LAYER_NORM, VALUES(operands[0]),
                  DICT({ "normalized_shape", attr_ints(converter->module, INTS(dim_of(x, -1))) },
                       { "epsilon", source_attr(converter, "epsilon") }));
    else
        x = build_binary(builder, OP_MULTIPLY, centered, inverse_deviation(builder, variance, &norm));
    x = scales ? build_binary(builder, OP_MULTIPLY, x, operands[1]) : x;
    results[0] = shifts ? build_binary(builder, OP_ADD, x, operands[2]) : x;
    results[1] = build_along(builder, mean, 0, 1);
    results[2] = build_along(builder, variance, 0, 1);
}

/* With n the normalized input and g the gradient: scale / deviation * (g - mean(g) - n * mean(g * n)). */
static void convert_batch_norm_grad(struct converter *converter, struct value **operands, struct value **results)
{
    const struct builder *builder = converter->builder;
    expect_result_count(converter, 3);
    expect_shape(converter, "the gradient", operands[4], shape_of(operands[0]));
    struct batch_norm norm = read_batch_norm(converter, operands, 4);
    struct value *inverse = inverse_deviation(builder, build_roomy(builder, operands[3]), &norm);
    struct value *gradient = build_roomy(builder, operands[4]);
    struct value *normalized = build_binary(builder, OP_SUBTRACT, build_roomy(builder, operands[0]), operands[2]);
    normalized = build_binary(builder, OP_MULTIPLY, normalized, inverse);
    struct value *weighted = build_binary(builder, OP_MULTIPLY, gradient, normalized);
    struct value *along = build_binary(builder, OP_MULTIPLY, normalized, over_batch(builder, OP_MEAN, weighted, &norm));
    struct value *rest = build_binary(builder, OP_SUBTRACT, gradient, over_batch(builder, OP_MEAN, gradient, &norm));
    rest = build_binary(builder, OP_SUBTRACT, rest, along);
    results[0] = build_binary(builder, OP_MULTIPLY, rest, build_binary(builder, OP_MULTIPLY, inverse, operands[1]));
    results[1] = build_along(builder, over_batch(builder, OP_SUM, weighted, &norm), 0, 1);
    results[2] = build_along(builder, over_batch(builder, OP_SUM, gradient, &norm), 0, 1);
}

const struct source_def product_sources[] = {
    { "stablehlo.dot_general", 2, 0, 0, convert_dot_general,
      .keys = "batching_dims batching_dimensions contracting_dims contracting_dimensions" },
    { "stablehlo.dot", 2, 0, 0, convert_dot },
    { "stablehlo.convolution", 2, 0, 0, convert_convolution, .parse = parse_convolution },
    { "stablehlo.batch_norm_inference", 5, 0, 0, convert_batch_norm_inference, .dtypes = FLOATS },
    { "stablehlo.batch_norm_training", 3, 0, 0, .convert_all = convert_batch_norm_training, .dtypes = FLOATS },
    { "stablehlo.batch_norm_grad", 5, 0, 0, .convert_all = convert_batch_norm_grad, .dtypes = FLOATS },
    { 0 },
};
