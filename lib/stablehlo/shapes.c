/* Ops that make tensors, or move their elements in ways that are known beforehand. */
#include <math.h>

#include "ir/fields.h"
#include "stablehlo/converter.h"

static struct value *convert_constant(struct converter *converter, struct value **operands)
{
    const struct attr *value = source_attr(converter, "value");
    const struct type *type = declared_type(converter);
    if (value && (value->kind == ATTR_INT || value->kind == ATTR_FLOAT || value->kind == ATTR_BOOL))
        return build_splat(converter->builder, type->shape, type->dtype, attr_as_number(value));
    return build_declared(converter, OP_CONSTANT, NO_VALUES, DICT({ "value", value }));
}

/* A dynamic op's operand for the shape can only repeat the declared one. */
static struct value *convert_iota(struct converter *converter, struct value **operands)
{
    const struct type *type = declared_type(converter);
    return build_iota(converter->builder, type->shape, type->dtype,
                      source_axis(converter, "iota_dimension", type->shape.rank, 0));
}

static struct value *convert_dimension_size(struct converter *converter, struct value **operands)
{
    const struct type *type = declared_type(converter);
    int64_t size = dim_of(operands[0], source_axis(converter, "dimension", rank_of(operands[0]), 0));
    return build_splat(converter->builder, type->shape, type->dtype, integer_number(size));
}

static struct value *convert_reshape(struct converter *converter, struct value **operands)
{
    struct shape from = shape_of(operands[0]), to = declared_type(converter)->shape;
    if (converter->is_lifted)
        return operands[0];
    if (shape_count(&from) != shape_count(&to))
        reject(converter, "cannot turn shape %s into %s", shape_phrase(&from).text, shape_phrase(&to).text);
    return build_reshape(converter->builder, operands[0], to);
}

/* The dims need not ascend, so it may transpose too. */
static struct value *convert_broadcast_in_dim(struct converter *converter, struct value **operands)
{
    const struct builder *builder = converter->builder;
    if (converter->is_lifted)
        return operands[0];
    struct shape shape = declared_type(converter)->shape, placed = unit_shape(shape.rank), order = { 0 };
    struct ints axes = source_axes(converter, "broadcast_dimensions", shape.rank);
    if (axes.count != rank_of(operands[0]))
        reject(converter, "needs a dim for each of its operand's %d, but has %d", rank_of(operands[0]), axes.count);
    for (int axis = 0; axis < shape.rank; axis++) {
        for (int i = 0; i < axes.count; i++) {
            if (axes.items[i] != axis)
                continue;
            shape_append(&order, i);
            placed.dims[axis] = dim_of(operands[0], i);
        }
        if (placed.dims[axis] != 1 && placed.dims[axis] != shape.dims[axis])
            reject(converter, "cannot broadcast a dim of %" PRId64 " to %" PRId64, placed.dims[axis], shape.dims[axis]);
    }
    return build_broadcast(builder, build_reshape(builder, build_permute(builder, operands[0], order.dims), placed),
                           shape);
}

static struct value *convert_broadcast(struct converter *converter, struct value **operands)
{
    struct shape shape = declared_type(converter)->shape, last = shape;
    while (last.rank > rank_of(operands[0]))
        shape_remove(&last, 0);
    expect_shape(converter, "its operand", operands[0], last);
    return build_broadcast(converter->builder, operands[0], shape);
}

static struct value *convert_transpose(struct converter *converter, struct value **operands)
{
    struct ints order = source_axes(converter, "permutation", rank_of(operands[0]));
    if (order.count != rank_of(operands[0]))
        reject(converter, "needs a permutation of %d dims, but has %d", rank_of(operands[0]), order.count);
    return build_permute(converter->builder, operands[0], order.items);
}

static struct value *convert_reverse(struct converter *converter, struct value **operands)
{
    if (!source_axes(converter, "dimensions", rank_of(operands[0])).count)
        return operands[0];
    return build_declared(converter, OP_REVERSE, VALUES(operands[0]),
                          DICT({ "dimensions", ints_attr(converter, "dimensions") }));
}

static struct value *convert_slice(struct converter *converter, struct value **operands)
{
    int rank = rank_of(operands[0]);
    const int64_t *starts = source_sizes(converter, "start_indices", rank, 0, -1);
    const int64_t *limits = source_sizes(converter, "limit_indices", rank, 0, -1);
    source_sizes(converter, "strides", rank, 1, 0);
    for (int axis = 0; axis < rank; axis++)
        if (starts[axis] > limits[axis] || limits[axis] > dim_of(operands[0], axis))
            reject(converter, "cannot take %" PRId64 ":%" PRId64 " from a dim of %" PRId64, starts[axis], limits[axis],
                   dim_of(operands[0], axis));
    if (!rank)
        return operands[0];
    return build_declared(converter, OP_SLICE_STATIC, VALUES(operands[0]),
                          DICT({ "begins", ints_attr(converter, "start_indices") },
                               { "ends", ints_attr(converter, "limit_indices") },
                               { "step", ints_attr(converter, "strides") }));
}

static struct value *convert_concatenate(struct converter *converter, struct value **operands)
{
    int count = 0, axis = source_axis(converter, "dimension", declared_type(converter)->shape.rank, 0);
    for (int i = 0; i < converter->op->operand_count; i++)
        if (shape_count(&operands[i]->type->shape))
            operands[count++] = operands[i];
    if (count == 1)
        return operands[0];
    return build_declared(converter, OP_CONCAT, (struct values){ count, operands },
                          DICT({ "dim", attr_int(converter->module, axis) }));
}

struct shape padded_shape_of(struct converter *converter, struct shape shape, const struct padding *padding)
{
    struct shape uncropped = shape;
    for (int axis = 0; axis < shape.rank; axis++) {
        int64_t low = padding->low[axis], high = padding->high[axis], size = shape.dims[axis];
        uncropped.dims[axis] = capped_product(size, padding->interior[axis] + 1) + larger(low, 0) + larger(high, 0);
        shape.dims[axis] = low + size + capped_product(larger(size - 1, 0), padding->interior[axis]) + high;
    }
    if (!shape_is_valid(&shape) || !shape_is_valid(&uncropped))
        reject(converter, "pads to the impossible shape %s", shape_phrase(&shape).text);
    return shape;
}

static struct value *pad_with_number(const struct builder *builder, struct value *x, const struct padding *padding,
                                     double fill)
{
    for (int axis = 0; axis < rank_of(x); axis++) {
        x = build_dilated(builder, x, axis, padding->interior[axis] + 1, fill);
        x = build_pad(builder, x, axis, padding->low[axis], padding->high[axis], fill);
    }
    return x;
}

/* TTIR pads only with an f32 that is known. Any other value is selected afterwards. */
struct value *build_padding(struct converter *converter, struct value *input, const struct padding *padding,
                            struct value *fill)
{
    const struct builder *builder = converter->builder;
    struct shape shape = padded_shape_of(converter, shape_of(input), padding);
    bool adds = false;
    for (int axis = 0; axis < shape.rank; axis++)
        adds |= padding->low[axis] > 0 || padding->high[axis] > 0 || padding->interior[axis];
    if (!shape_count(&input->type->shape))
        return build_broadcast(builder, fill, shape);
    struct number number = integer_number(0);
    bool is_known = is_known_number(fill, &number);
    double real = number_real(number);
    if (!adds || (is_known && (isinf(real) || (fabs(real) < 0x1p53 && (double)(float)real == real))))
        return pad_with_number(builder, input, padding, real);
    struct value *is_input = build_splat(builder, shape_of(input), DTYPE_BOOL, integer_number(1));
    is_input = pad_with_number(builder, is_input, padding, 0);
    fill = build_raise(builder, fill, shape.rank);
    return build_where(builder, is_input, pad_with_number(builder, input, padding, 0), fill);
}

static struct value *convert_pad(struct converter *converter, struct value **operands)
{
    struct padding padding;
    int rank = rank_of(operands[0]);
    size_t size = (size_t)rank * sizeof(int64_t);
    memcpy(padding.low, source_sizes(converter, "edge_padding_low", rank, -INT32_MAX, 0), size);
    memcpy(padding.high, source_sizes(converter, "edge_padding_high", rank, -INT32_MAX, 0), size);
    memcpy(padding.interior, source_sizes(converter, "interior_padding", rank, 0, 0), size);
    expect_shape(converter, "the padding value", operands[1], (struct shape){ 0 });
    return build_padding(converter, operands[0], &padding, operands[1]);
}

/* Uniform in [0, 1), and another draw for each op of the text. */
static struct value *build_draw(struct converter *converter, struct shape shape, int draw)
{
    struct module *module = converter->module;
    warn_once(converter, converter->def->name, "gives other numbers here than XLA or a card would");
    int64_t seed = (2 * (int64_t)converter->op->results->number + draw + 1) % INT32_MAX;
    return build_as(converter->builder, type_tensor(module, shape, DTYPE_F32), OP_RAND, NO_VALUES,
                    DICT({ "size", attr_shape(module, &shape) }, { "seed", attr_int(module, seed) }));
}

/* A normal number is Box and Muller's, from two uniform ones. */
static struct value *convert_rng(struct converter *converter, struct value **operands)
{
    const struct builder *builder = converter->builder;
    struct shape shape = declared_type(converter)->shape;
    for (int i = 0; i < 2; i++) {
        expect_shape(converter, "each bound", operands[i], (struct shape){ 0 });
        operands[i] = build_raise(builder, build_cast(builder, operands[i], DTYPE_F32), shape.rank);
    }
    struct value *x = build_draw(converter, shape, 0), *scale = operands[1];
    if (same_text(attr_word(source_attr(converter, "rng_distribution")).text, "NORMAL")) {
        struct value *radius = build_unary(builder, OP_LOG1P, build_unary(builder, OP_NEG, x));
        radius = build_unary(builder, OP_SQRT, build_with_number(builder, OP_MULTIPLY, radius, real_number(-2)));
        x = build_with_number(builder, OP_MULTIPLY, build_draw(converter, shape, 1), real_number(2 * M_PI));
        x = build_binary(builder, OP_MULTIPLY, radius, build_unary(builder, OP_COS, x));
    } else {
        scale = build_binary(builder, OP_SUBTRACT, operands[1], operands[0]);
    }
    x = build_binary(builder, OP_ADD, build_binary(builder, OP_MULTIPLY, x, scale), operands[0]);
    return dtype_is_float(declared_type(converter)->dtype) ? x : build_unary(builder, OP_FLOOR, x);
}

/* As upstream has it: the state passes through, and the high bits are drawn. */
static void convert_rng_bits(struct converter *converter, struct value **operands, struct value **results)
{
    expect_result_count(converter, 2);
    const struct type *type = converter->op->results[1].type;
    double range = dtype_is_float(type->dtype) ? 1 : (double)dtype_highest(type->dtype) + 1;
    results[0] = operands[0];
    results[1] =
        build_with_number(converter->builder, OP_MULTIPLY, build_draw(converter, type->shape, 0), real_number(range));
}

const struct source_def shape_sources[] = {
    { "stablehlo.constant", 0, 0, LIFTS, convert_constant, .parse = parse_constant },
    { "arith.constant", 0, 0, LIFTS, convert_constant, .parse = parse_constant },
    { "chlo.constant", 0, 0, LIFTS, convert_constant, .parse = parse_constant },
    { "sdy.constant", 0, 0, LIFTS, convert_constant, .parse = parse_constant },
    { "stablehlo.iota", 0, 0, 0, convert_iota, .keys = "dim iota_dimension" },
    { "stablehlo.dynamic_iota", 1, 0, 0, convert_iota, .keys = "dim iota_dimension" },
    { "stablehlo.get_dimension_size", 1, 0, 0, convert_dimension_size, .keys = "dim dimension" },
    { "stablehlo.reshape", 1, 0, LIFTS, convert_reshape },
    { "stablehlo.dynamic_reshape", 2, 0, 0, convert_reshape },
    { "stablehlo.broadcast_in_dim", 1, 0, LIFTS, convert_broadcast_in_dim, .keys = "dims broadcast_dimensions" },
    { "stablehlo.dynamic_broadcast_in_dim", 2, 0, 0, convert_broadcast_in_dim, .keys = "dims broadcast_dimensions" },
    { "stablehlo.broadcast", 1, 0, 0, convert_broadcast },
    { "stablehlo.transpose", 1, 0, 0, convert_transpose, .keys = "dims permutation" },
    { "stablehlo.reverse", 1, 0, 0, convert_reverse, .keys = "dims dimensions" },
    { "stablehlo.slice", 1, 0, 0, convert_slice, .parse = parse_slice },
    { "stablehlo.concatenate", ANY_COUNT, 0, 0, convert_concatenate, .keys = "dim dimension" },
    { "stablehlo.pad", 2, 0, 0, convert_pad,
      .keys = "low edge_padding_low high edge_padding_high interior interior_padding" },
    { "stablehlo.rng", 3, 0, 0, convert_rng, .keys = "distribution rng_distribution" },
    { "stablehlo.rng_bit_generator", 1, 0, 0, .convert_all = convert_rng_bits },
    { 0 },
};
