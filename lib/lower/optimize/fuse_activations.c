/* Activations that a program spells out become the single op. */
#include <math.h>

#include "lower/optimize/match.h"

static bool replace_by_unary(struct rewriter *rewriter, enum op_code code, struct value *input, struct dict attrs)
{
    return input && is_float_arithmetic(rewriter->op) && same_shape(input, rewriter->op->results) &&
           rewrite_replace(rewriter, build(&rewriter->builder, code, VALUES(input), attrs));
}

/* x, where the op's other operand is exactly `wanted`. */
static struct value *beside_number(const struct rewriter *rewriter, const struct op *op, double wanted)
{
    double number;
    struct value *input = match_with_number(rewriter, op, &number);
    return input && number == wanted ? input : NULL;
}

static struct value *plus_number(const struct rewriter *rewriter, const struct value *sum, double wanted)
{
    return beside_number(rewriter, match_op(rewriter, sum, OP_ADD), wanted);
}

/* maximum(x, 0) */
static bool fuse_relu(struct rewriter *rewriter, struct op *op)
{
    return replace_by_unary(rewriter, OP_RELU, beside_number(rewriter, op, 0), NO_ATTRS);
}

/* minimum(relu(x), 6) */
static bool fuse_relu6(struct rewriter *rewriter, struct op *op)
{
    return replace_by_unary(rewriter, OP_RELU6, match_input(rewriter, beside_number(rewriter, op, 6), OP_RELU),
                            NO_ATTRS);
}

/* clamp(x, 0, 6), with the bounds as attributes or as splats */
static bool fuse_clamp(struct rewriter *rewriter, struct op *op)
{
    bool is_relu6 = op->operand_count == 1
                        ? op_float(op, "min") == 0 && op_float(op, "max") == 6
                        : match_number(rewriter, op_operand(op, 1), 0) && match_number(rewriter, op_operand(op, 2), 6);
    return is_relu6 && replace_by_unary(rewriter, OP_RELU6, op_operand(op, 0), NO_ATTRS);
}

/* relu6(x + 3) / 6 */
static bool fuse_hardsigmoid(struct rewriter *rewriter, struct op *op)
{
    double factor = 1;
    struct value *sum = match_input(rewriter, match_scaled(rewriter, op->results, &factor), OP_RELU6);
    return is_about(factor, 1.0 / 6, op->results->type->dtype) &&
           replace_by_unary(rewriter, OP_HARDSIGMOID, plus_number(rewriter, sum, 3), NO_ATTRS);
}

/* 1 / (1 + exp(-x)) */
static bool fuse_sigmoid(struct rewriter *rewriter, struct op *op)
{
    struct value *power = plus_number(rewriter, op_operand(op, 1), 1);
    return match_number(rewriter, op_operand(op, 0), 1) &&
           replace_by_unary(rewriter, OP_SIGMOID, match_input(rewriter, match_input(rewriter, power, OP_EXP), OP_NEG),
                            NO_ATTRS);
}

/* x * -1 */
static bool fuse_negation(struct rewriter *rewriter, struct op *op)
{
    return replace_by_unary(rewriter, OP_NEG, beside_number(rewriter, op, -1), NO_ATTRS);
}

enum { MOST_MULTIPLIES = 4 };

/* A product in any association: number * x^power * other. */
struct product {
    double number;
    int power, other_count;
    struct value *other;
};

static void add_factors(const struct rewriter *rewriter, struct value *value, const struct value *x, int depth,
                        struct product *product)
{
    bool opens = depth < MOST_MULTIPLIES && value != x;
    struct value *scaled = opens ? match_scaled(rewriter, value, &product->number) : NULL;
    const struct op *multiply = opens ? match_op(rewriter, value, OP_MULTIPLY) : NULL;
    if (scaled) {
        add_factors(rewriter, scaled, x, depth + 1, product);
    } else if (multiply) {
        add_factors(rewriter, op_operand(multiply, 0), x, depth + 1, product);
        add_factors(rewriter, op_operand(multiply, 1), x, depth + 1, product);
    } else if (value == x) {
        product->power++;
    } else if (beside_number(rewriter, match_op(rewriter, value, OP_POW), 3) == x) {
        product->power += 3;
    } else {
        product->other_count++;
        product->other = value;
    }
}

/* Whether the value is about `number` * x^power, times `other` if that is not NULL. */
static bool is_product(const struct rewriter *rewriter, struct value *value, double number, const struct value *x,
                       int power, const struct value *other)
{
    struct product product = { .number = 1 };
    if (!value || !x)
        return false;
    add_factors(rewriter, value, x, 0, &product);
    return product.power == power && product.other_count == (other != NULL) && product.other == other &&
           is_about(product.number, number, value->type->dtype);
}

/* x, where the value is about x * `wanted`. */
static struct value *scaled_by(const struct rewriter *rewriter, const struct value *value, double wanted)
{
    double factor = 1;
    struct value *x = match_scaled(rewriter, value, &factor);
    return x && is_about(factor, wanted, x->type->dtype) ? x : NULL;
}

/* x, where the value is 1 + erf(x / sqrt(2)) or erfc(-x / sqrt(2)). */
static struct value *exact_gelu_input(const struct rewriter *rewriter, const struct value *gate)
{
    const struct value *reflected = match_input(rewriter, gate, OP_ERFC);
    struct value *x = scaled_by(rewriter, reflected, -M_SQRT1_2);
    if (reflected)
        return x ? x : match_input(rewriter, scaled_by(rewriter, reflected, M_SQRT1_2), OP_NEG);
    return scaled_by(rewriter, match_input(rewriter, plus_number(rewriter, gate, 1), OP_ERF), M_SQRT1_2);
}

/* x, where the value is 1 + tanh(sqrt(2 / pi) * (x + 0.044715 * x^3)). */
static struct value *tanh_gelu_input(const struct rewriter *rewriter, const struct value *gate)
{
    struct value *angle = match_input(rewriter, plus_number(rewriter, gate, 1), OP_TANH);
    const struct op *sum = match_op(rewriter, scaled_by(rewriter, angle, M_2_SQRTPI * M_SQRT1_2), OP_ADD);
    for (int side = 0; sum && side < 2; side++)
        if (is_product(rewriter, op_operand(sum, 1 - side), 0.044715, op_operand(sum, side), 3, NULL))
            return op_operand(sum, side);
    return NULL;
}

/* x, where the value is log(1 + exp(x)), perhaps with x itself standing in above 20. */
static struct value *softplus_input(const struct rewriter *rewriter, const struct value *value)
{
    const struct op *choice = rewrite_made_by(rewriter, value, OP_WHERE);
    value = choice ? op_operand(choice, 2) : value;
    struct value *power = match_input(rewriter, value, OP_LOG1P);
    power = power ? power : plus_number(rewriter, match_input(rewriter, value, OP_LOG), 1);
    struct value *x = match_input(rewriter, power, OP_EXP);
    if (!choice)
        return x;
    const struct op *test = rewrite_made_by(rewriter, op_operand(choice, 0), OP_GT);
    return test && op_operand(test, 0) == x && op_operand(choice, 1) == x &&
                   match_number(rewriter, op_operand(test, 1), 20)
               ? x
               : NULL;
}

/* Tries the value, and then each of its factors, as the gate in x * gate(x). */
static bool fuse_with_gate(struct rewriter *rewriter, struct value *gate, int depth)
{
    struct value *whole = rewriter->op->results, *x;
    if (x = match_input(rewriter, gate, OP_SIGMOID), is_product(rewriter, whole, 1, x, 1, gate))
        return replace_by_unary(rewriter, OP_SILU, x, NO_ATTRS);
    if (x = softplus_input(rewriter, match_input(rewriter, gate, OP_TANH)), is_product(rewriter, whole, 1, x, 1, gate))
        return replace_by_unary(rewriter, OP_MISH, x, NO_ATTRS);
    if (x = exact_gelu_input(rewriter, gate), is_product(rewriter, whole, 0.5, x, 1, gate))
        return replace_by_unary(rewriter, OP_GELU, x, NO_ATTRS);
    if (x = tanh_gelu_input(rewriter, gate), is_product(rewriter, whole, 0.5, x, 1, gate))
        return replace_by_unary(rewriter, OP_GELU, x,
                                DICT({ "approximate", attr_text(rewriter->module, ATTR_STRING, "tanh") }));
    const struct op *multiply = depth ? match_op(rewriter, gate, OP_MULTIPLY) : NULL;
    return multiply && (fuse_with_gate(rewriter, op_operand(multiply, 0), depth - 1) ||
                        fuse_with_gate(rewriter, op_operand(multiply, 1), depth - 1));
}

static bool fuse_gated(struct rewriter *rewriter, struct op *op)
{
    return fuse_with_gate(rewriter, op->results, 2);
}

const struct pattern activation_patterns[] = {
    { TTIR, OP_MAXIMUM, fuse_relu },       { TTIR, OP_MINIMUM, fuse_relu6 },
    { TTIR, OP_CLAMP_SCALAR, fuse_clamp }, { TTIR, OP_CLAMP_TENSOR, fuse_clamp },
    { TTIR, OP_DIV, fuse_hardsigmoid },    { TTIR, OP_MULTIPLY, fuse_hardsigmoid },
    { TTIR, OP_MULTIPLY, fuse_gated },     { TTIR, OP_DIV, fuse_sigmoid },
    { TTIR, OP_MULTIPLY, fuse_negation },  { 0 },
};
