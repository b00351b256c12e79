/* TTNN's convolutions and pools state their image's sizes, and each of the window's steps for every axis. */
#include "families/common/convolution_form.h"
#include "families/common/pooling.h"
#include "lower/conversion.h"
#include "ops/compose.h"

/* Sets an attribute that has an item for each spatial axis, if the TTNN row has it; conv1d's are plain integers. */
static void set_per_axis(struct rewriter *rewriter, struct dict *attrs, const char *name, struct ints items)
{
    const struct attr_def *def = op_def_attr(op_def_of(TTNN, rewriter->op->def->code), TTNN, name);
    if (def)
        dict_set(rewriter->module, attrs, name,
                 def->form == FORM_I32 ? attr_int(rewriter->module, items.items[0])
                                       : attr_ints(rewriter->module, items));
}

/* Adds the image's sizes and the window's steps in full. */
static struct dict with_window(struct rewriter *rewriter, struct dict attrs, const struct image *image,
                               const int64_t *taps, enum padding_order order)
{
    static const char *const sizes[] = { "input_depth", "input_height", "input_width" };
    static const char *const steps[] = { "stride", "dilation", "output_padding" };
    struct module *module = rewriter->module;
    struct diag quiet = { 0 };
    int rank = image->shape.rank - 2;
    int64_t items[6], before[3], after[3];
    dict_set(module, &attrs, "batch_size", attr_int(module, image->shape.dims[0]));
    for (int i = 0; i < rank; i++)
        dict_set(module, &attrs, rank == 1 ? "input_length" : sizes[3 - rank + i],
                 attr_int(module, image->shape.dims[i + 1]));
    set_per_axis(rewriter, &attrs, "kernel_size", (struct ints){ rank, taps });
    for (size_t i = 0; i < COUNT_OF(steps); i++)
        if (window_read(rewriter->op, steps[i], rank, i < 2, items, &quiet))
            set_per_axis(rewriter, &attrs, steps[i], (struct ints){ rank, items });
    window_read_padding(rewriter->op, rank, PADDING_BY_SIDE, before, after, &quiet);
    bool is_even = rank > 1 && memcmp(before, after, (size_t)rank * sizeof *before) == 0;
    for (int i = 0; i < rank; i++) {
        items[order == PADDING_BY_AXIS ? i + i : i] = before[i];
        items[order == PADDING_BY_AXIS ? i + i + 1 : rank + i] = after[i];
    }
    set_per_axis(rewriter, &attrs, "padding",
                 is_even ? (struct ints){ rank, before } : (struct ints){ 2 * rank, items });
    return attrs;
}

/* The library pads a bias on the host to the width that it gives the weight, and one on the device not at all. */
static struct value *unprepared(struct rewriter *rewriter, struct value *bias)
{
    struct builder ttnn = builder_ttnn(&rewriter->builder);
    struct placement host = { LAYOUT_ROW_MAJOR, MEMORY_HOST };
    return build_as(&ttnn, type_with_placement(rewriter->module, bias->type, &host), OP_TO_TENSOR_SPEC, VALUES(bias),
                    NO_ATTRS);
}

bool convert_convolution(struct rewriter *rewriter, struct op *op)
{
    struct module *module = rewriter->module;
    struct convolution_form form;
    convolution_form_read(op, &form, rewriter->diag);
    struct value *weight = op_operand(op, CONVOLUTION_WEIGHT), *bias = op_operand(op, CONVOLUTION_BIAS);
    int bias_rank = form.rank == 3 ? 2 : 4;
    if (bias)
        bias = build_along(&rewriter->builder, bias, bias_rank - 1, bias_rank);
    if (bias && form.rank < 3)
        bias = unprepared(rewriter, bias);
    struct dict channels =
        DICT({ "in_channels", attr_int(module, form.inputs) }, { "out_channels", attr_int(module, form.outputs) });
    return convert_to(rewriter, op->def->code, VALUES(op_operand(op, CONVOLUTION_INPUT), weight, bias),
                      with_window(rewriter, channels, &form.input, &weight->type->shape.dims[2], PADDING_BY_AXIS));
}

bool convert_pool(struct rewriter *rewriter, struct op *op)
{
    struct pool pool;
    pool_read(op, &pool, rewriter->diag);
    const int64_t taps[] = { pool.windows[1].taps, pool.windows[2].taps };
    struct dict channels = DICT({ "channels", attr_int(rewriter->module, pool.result.dims[3]) });
    return convert_with(rewriter, with_window(rewriter, channels, &pool.image, taps, PADDING_BY_SIDE));
}

bool convert_upsample(struct rewriter *rewriter, struct op *op)
{
    int64_t factors[2];
    window_read(op, "scale_factor", 2, 1, factors, rewriter->diag);
    return convert_with(rewriter, DICT({ "scale_factor", attr_ints(rewriter->module, (struct ints){ 2, factors }) }));
}
