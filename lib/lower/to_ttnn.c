/* Turns each TTIR op into its TTNN counterpart, and each TTNN op that the device would refuse back into simpler TTIR,
 * until only ops are left that conversions alone can make legal. Nothing has a placement yet.
 *
 * A TTNN op gets exactly the shapes that its row infers, and a reshape follows where TTIR's differ. */
#include <math.h>

#include "families/common/arithmetic.h"
#include "lower/conversion.h"
#include "lower/decompose/decompose.h"
#include "lower/element_types.h"
#include "lower/fit.h"
#include "lower/transfer.h"
#include "ops/verify.h"

/* Attributes go by name, with the given ones first; so do those of no row, which have a dialect's prefix. A default
 * that the two rows disagree on is spelled out. */
static struct dict carried_attrs(struct module *module, const struct op *op, const struct op_def *def,
                                 struct dict given)
{
    struct dict attrs = given;
    for (int i = 0; i < op->attrs.count; i++)
        if (strchr(op->attrs.items[i].name, '.') && strncmp(op->attrs.items[i].name, "ttir.", 5) != 0)
            dict_set(module, &attrs, op->attrs.items[i].name, op->attrs.items[i].value);
    for (const struct attr_def *own = op->def->attrs; own < op->def->attrs + MAX_ATTRS && own->name; own++) {
        const struct attr_def *theirs = op_def_attr(def, TTNN, own->name);
        if (!theirs || own != op_def_attr(op->def, TTIR, own->name) || dict_get(given, own->name))
            continue;
        const struct attr *attr = op_attr(op, own->name);
        if (!attr && (own->fallback != theirs->fallback || !(theirs->flags & OPTIONAL)))
            attr = own->form == FORM_BOOL ? attr_bool(module, op_bool(op, own->name))
                                          : attr_number(module, op_number(op, own->name));
        if (attr && attr_has_form(attr, theirs->form))
            dict_set(module, &attrs, own->name, attr);
    }
    return attrs;
}

/* Without `given`, operands go by name. */
static struct values carried_operands(struct rewriter *rewriter, const struct op_def *def, struct values given)
{
    const struct op *op = rewriter->op;
    int count = def == op->def ? op->operand_count : op_def_operand_count(def);
    struct value **operands = ARENA_NEW(rewriter->lowering->scratch, struct value *, count);
    for (int i = 0; i < count; i++) {
        if (def != op->def && (def->operands[i].flags & DEVICE))
            operands[i] = build_device(&rewriter->builder, rewriter->lowering->target.mesh);
        else if (given.count)
            operands[i] = i < given.count ? given.items[i] : NULL;
        else
            operands[i] = def == op->def ? op_operand(op, i) : op_named_operand(op, def->operands[i].name);
    }
    return (struct values){ count, operands };
}

/* A row that cannot infer by itself is shown TTIR's types. */
static bool infer_results(struct module *module, struct op *built, const struct op *op, struct diag *diag)
{
    struct shape shapes[MAX_DECOMPOSED_RESULTS];
    bool is_inferred = built->def->infer && op_infer(built, shapes, &(struct diag){ 0 });
    for (int i = 0; i < built->result_count; i++)
        built->results[i].type =
            is_inferred ? type_with_shape(module, op->results[i].type, shapes[i]) : op->results[i].type;
    for (int i = 0; is_inferred && i < built->result_count; i++)
        is_inferred = shape_count(&shapes[i]) == shape_count(&op->results[i].type->shape);
    return is_inferred || op_verify(built, diag);
}

bool convert_to(struct rewriter *rewriter, enum op_code code, struct values operands, struct dict attrs)
{
    const struct op *op = rewriter->op;
    const struct op_def *def = op_def_of(TTNN, code);
    if (!def || op->result_count > MAX_DECOMPOSED_RESULTS)
        return op_fault(rewriter->diag, op, FAULT_UNSUPPORTED, "cannot be lowered: TTNN has nothing like it");
    struct builder ttnn = builder_ttnn(&rewriter->builder);
    struct op *built = build_op(&ttnn, code, carried_operands(rewriter, def, operands),
                                carried_attrs(rewriter->module, op, def, attrs), op->result_count);
    struct diag reason = { 0 };
    if (!infer_results(rewriter->module, built, op, &reason))
        return op_fault(rewriter->diag, op, FAULT_UNSUPPORTED,
                        "cannot be lowered: ttnn.%s does not take this form of it", op_code_name(code));
    struct value *results[MAX_DECOMPOSED_RESULTS];
    for (int i = 0; i < op->result_count; i++)
        results[i] = &built->results[i];
    return decompose_finish(rewriter, results);
}

bool convert_with(struct rewriter *rewriter, struct dict attrs)
{
    return convert_to(rewriter, rewriter->op->def->code, NO_VALUES, attrs);
}

static bool convert_plainly(struct rewriter *rewriter, struct op *op)
{
    return convert_with(rewriter, NO_ATTRS);
}

static bool set_cast_operand(struct rewriter *rewriter, int index, enum dtype dtype)
{
    struct value *operand = op_operand(rewriter->op, index);
    return dtype_of(operand) != dtype &&
           rewrite_set_operand(rewriter, rewriter->op, index, build_cast(&rewriter->builder, operand, dtype));
}

/* A cast could turn a true condition into 0. */
static bool match_condition(struct rewriter *rewriter, struct op *op)
{
    struct value *condition = op_operand(op, 0);
    enum dtype dtype = dtype_of(op->results);
    if (dtype_holds(dtype, dtype_of(condition)))
        return set_cast_operand(rewriter, 0, dtype);
    struct value *zero = build_scalar(&rewriter->builder, condition, integer_number(0));
    return rewrite_set_operand(rewriter, op, 0,
                               build_in(&rewriter->builder, dtype, OP_NE, VALUES(condition, zero), NO_ATTRS));
}

/* Whether the op's counterpart can be told to give the result's dtype. */
static bool gives_declared_dtype(struct lowering *lowering, const struct op *op)
{
    struct op counterpart = *op;
    counterpart.dialect = TTNN;
    if (!(op->def->dialects & TTNN) || !op_verify(&counterpart, &(struct diag){ 0 }))
        return false;
    struct fit fit = fit_op(lowering, &counterpart);
    return fit.fitness == FITS_EXACTLY && dtype_of(fit.trial->results) == dtype_of(op->results);
}

/* 0 and 1 can be cast to anything. */
static bool is_test(const struct op *op)
{
    return op->def->express == express_step && step_kind((enum step)op->def->variant) == KIND_TEST;
}

static bool has_other_dtypes(const struct op *op)
{
    for (int i = 0; i < op->operand_count; i++)
        if (operand_is_data(op, i) && dtype_of(op_operand(op, i)) != dtype_of(op->results))
            return true;
    return false;
}

/* Most TTNN ops give the dtype of their first operand, and a cast follows. Where the result is the wider, that would
 * be too late. Data that is only moved can be cast first whatever the dtypes. */
static bool widen_operands(struct rewriter *rewriter, struct op *op)
{
    if (!op->result_count || op_converts(op) || is_test(op) || !has_other_dtypes(op) ||
        gives_declared_dtype(rewriter->lowering, op))
        return false;
    enum dtype dtype = dtype_of(op->results), first = dtype_of(op_operand(op, 0));
    bool has_changed = false;
    for (int i = 0; op_has_trait(op, TRAIT_MOVES) && op->result_count == 1 && !dtype_in(dtype, BLOCK_FLOATS) &&
                    i < op->operand_count;
         i++)
        if (operand_is_data(op, i))
            has_changed |= set_cast_operand(rewriter, i, dtype);
    if (op_has_trait(op, TRAIT_MOVES) || (op_operand_def(op, 0)->flags & INDICES) ||
        op_operand_type(op, 0)->quantization)
        return has_changed;
    if (dtype_holds(dtype, first) && dtype_is_float(dtype) == dtype_is_float(first))
        return set_cast_operand(rewriter, 0, dtype);
    return dtype_is_float(dtype) && !dtype_is_float(first) && set_cast_operand(rewriter, 0, DTYPE_F32);
}

/* Passes that change dtypes, or that would change nothing, leave these behind. */
static bool skip_needless(struct rewriter *rewriter, struct op *op)
{
    const struct type *input = op_operand_type(op, 0), *result = op->results->type;
    return input->dtype == result->dtype && shape_equal(&input->shape, &result->shape) && !result->quantization &&
           rewrite_replace(rewriter, op_operand(op, 0));
}

/* It would have a convolution's weight placed in tiles, which pad each of its windows to 32 x 32. */
static bool skip_idle_permute(struct rewriter *rewriter, struct op *op)
{
    struct ints order = op_ints(op, "permutation");
    for (int axis = 0; axis < order.count; axis++)
        if (order.items[axis] != axis)
            return false;
    return skip_needless(rewriter, op);
}

static const struct attr *result_shape(struct rewriter *rewriter)
{
    return attr_shape(rewriter->module, &rewriter->op->results->type->shape);
}

static bool convert_shaped(struct rewriter *rewriter, struct op *op)
{
    return convert_with(rewriter, DICT({ "shape", result_shape(rewriter) }));
}

/* ttnn.full spares the host a whole tensor, but its integers are si32. */
static bool convert_constant(struct rewriter *rewriter, struct op *op)
{
    struct number number;
    if (!value_is_splat(op->results, &number))
        return convert_plainly(rewriter, op);
    if (number.kind != NUMBER_REAL && number.integer > INT32_MAX) {
        struct value *splat = build_splat(&rewriter->builder, shape_of(op->results), dtype_of(op->results), number);
        return convert_to(rewriter, OP_CONSTANT, NO_VALUES, splat->producer->attrs);
    }
    number.kind = number.kind == NUMBER_REAL ? NUMBER_REAL : NUMBER_SIGNED;
    return convert_to(
        rewriter, OP_FULL, NO_VALUES,
        DICT({ "shape", result_shape(rewriter) }, { "fill_value", attr_number(rewriter->module, number) }));
}

/* TTIR may round the length down, and TTNN does not. */
static bool convert_arange(struct rewriter *rewriter, struct op *op)
{
    int64_t start = op_int(op, "start"), step = op_int(op, "step"), span, end = 0;
    bool overflows = __builtin_mul_overflow(shape_count(&op->results->type->shape), step, &span) ||
                     __builtin_add_overflow(start, span, &end);
    return convert_with(rewriter, DICT({ "end", overflows ? op_attr(op, "end") : attr_int(rewriter->module, end) }));
}

static bool convert_repeat(struct rewriter *rewriter, struct op *op)
{
    const char *name = op_is(op, OP_REPEAT) ? "repeat_dimensions" : "broadcast_dimensions";
    return convert_to(rewriter, OP_REPEAT, NO_VALUES, DICT({ "repeat_dims", op_attr(op, name) }));
}

static bool convert_pad(struct rewriter *rewriter, struct op *op)
{
    return convert_with(rewriter, DICT({ "use_multicore", attr_bool(rewriter->module, true) }));
}

static bool convert_one_axis(struct rewriter *rewriter, struct op *op)
{
    struct ints axes = op_ints(op, "dim_arg");
    const struct attr *axis = axes.count ? attr_int(rewriter->module, axes.items[0]) : NULL;
    return convert_with(rewriter, axis ? DICT({ op_is(op, OP_ARGMAX) ? "dim" : "dim_arg", axis }) : NO_ATTRS);
}

/* TTNN multiplies the sink by the scale. */
static bool convert_attention(struct rewriter *rewriter, struct op *op)
{
    struct value *sink = op_named_operand(op, "attention_sink");
    double scale = op_attr(op, "scale") ? op_float(op, "scale") : 1 / sqrt((double)dim_of(op_operand(op, 0), -1));
    if (sink)
        sink = build_with_number(&rewriter->builder, OP_DIV, build_cast(&rewriter->builder, sink, DTYPE_F32),
                                 real_number(scale));
    return convert_to(rewriter, op->def->code,
                      VALUES(op_operand(op, 0), op_operand(op, 1), op_operand(op, 2), op_operand(op, 3), sink),
                      NO_ATTRS);
}

static bool convert_batch_norm(struct rewriter *rewriter, struct op *op)
{
    static const char *const names[] = { "mean", "variance", "scale", "offset" };
    struct value *operands[1 + COUNT_OF(names)] = { op_operand(op, 0) };
    for (size_t i = 0; i < COUNT_OF(names); i++)
        operands[1 + i] = build_along(&rewriter->builder, op_named_operand(op, names[i]), 1, 4);
    return convert_to(rewriter, op->def->code, (struct values){ COUNT_OF(operands), operands }, NO_ATTRS);
}

/* TTNN always says how a scatter reduces, and `invalid` is its word for not at all. */
static bool state_scatter_reduction(struct rewriter *rewriter, struct op *op)
{
    if (op_attr(op, "scatter_reduce_type"))
        return false;
    dict_set(rewriter->module, &op->attrs, "scatter_reduce_type",
             attr_text(rewriter->module, ATTR_OPAQUE, "#ttcore.reduce_type<invalid>"));
    return true;
}

static bool work_around(struct rewriter *rewriter, struct op *op)
{
    struct lowering *lowering = rewriter->lowering;
    bool is_users_own = op->result_count && op->results->name;
    if (fit_op(lowering, op).fitness == FITS_EXACTLY || !decompose_work_around(rewriter, op))
        return false;
    if (lowering->source == TTNN && is_users_own)
        diag_note(lowering->diag, op->location,
                  "'%s' op: replaced by simpler ops, since no conversion makes it legal as it is", op->spelling);
    return true;
}

static const struct pattern patterns[] = {
    { TTIR, ANY_OP, decompose_expand },
    { TTIR, OP_TYPECAST, skip_needless },
    { TTIR, OP_BROADCAST, skip_needless },
    { TTIR, OP_PERMUTE, skip_idle_permute },
    { TTIR, OP_WHERE, match_condition },
    { TTIR, ANY_OP, widen_operands },
    { TTIR, OP_RESHAPE, convert_shaped },
    { TTIR, OP_EMPTY, convert_shaped },
    { TTIR, OP_CONSTANT, convert_constant },
    { TTIR, OP_FULL, convert_constant },
    { TTIR, OP_ARANGE, convert_arange },
    { TTIR, OP_BROADCAST, convert_repeat },
    { TTIR, OP_REPEAT, convert_repeat },
    { TTIR, OP_PAD, convert_pad },
    { TTIR, OP_ARGMAX, convert_one_axis },
    { TTIR, OP_PROD, convert_one_axis },
    { TTIR, OP_SCALED_DOT_PRODUCT_ATTENTION, convert_attention },
    { TTIR, OP_CONV1D, convert_convolution },
    { TTIR, OP_CONV2D, convert_convolution },
    { TTIR, OP_CONV3D, convert_convolution },
    { TTIR, OP_CONV_TRANSPOSE2D, convert_convolution },
    { TTIR, OP_MAX_POOL2D, convert_pool },
    { TTIR, OP_MAX_POOL2D_WITH_INDICES, convert_pool },
    { TTIR, OP_AVG_POOL2D, convert_pool },
    { TTIR, OP_UPSAMPLE2D, convert_upsample },
    { TTIR, OP_BATCH_NORM_INFERENCE, convert_batch_norm },
    { TTIR, OP_MESH_SHARD, convert_mesh_shard },
    { TTIR, OP_ALL_REDUCE, convert_all_reduce },
    { TTIR, OP_COLLECTIVE_PERMUTE, convert_collective_permute },
    { TTIR, OP_COLLECTIVE_BROADCAST, convert_collective_broadcast },
    { TTIR, OP_ALL_TO_ALL, convert_all_to_all },
    { TTIR, OP_ALL_TO_ALL_DISPATCH_METADATA, convert_dispatch_metadata },
    { TTIR, OP_MOE_COMPUTE, convert_moe_compute },
    { TTIR, OP_ADAMW, convert_adamw },
    { TTIR, ANY_OP, convert_plainly },
    { TTNN, OP_SCATTER, state_scatter_reduction },
    { TTNN, ANY_OP, work_around },
    { 0 },
};

bool convert_to_ttnn(struct lowering *lowering, struct function *function)
{
    return rewrite_function(lowering, function, patterns, NULL);
}
