#include "lower/decompose/windows.h"

struct value *build_channels_last(const struct builder *builder, const struct op *op, const struct image *image)
{
    struct value *input = op_operand(op, 0);
    return image->is_flat ? build_reshape(builder, input, image->shape) : build_permute(builder, input, image->axes);
}

struct value *build_channels_back(const struct builder *builder, struct value *result, const struct image *image,
                                  struct shape shape)
{
    return image->is_flat ? result : build_unpermute(builder, build_reshape(builder, result, shape), image->axes);
}

static struct shape as_ttnn(struct shape shape)
{
    return shape.rank == 4 ? SHAPE(1, 1, shape_product(&shape, 0, 3), shape.dims[3]) : shape;
}

bool image_is_as_ttnn(const struct op *op, const struct image *image)
{
    for (int axis = 0; axis < image->shape.rank; axis++)
        if (image->axes[axis] != axis)
            return false;
    struct shape wanted = as_ttnn(image->shape);
    return image->shape.rank != 4 || (image->is_flat && shape_equal(op_operand_shape(op, 0), &wanted));
}

struct op *build_with_ttnn_images(const struct builder *builder, const struct op *op, const struct image *image,
                                  struct shape result, struct value *second, struct value *third)
{
    static const char *const axis_names[] = { "batch_dim", "depth_dim",  "height_dim",
                                              "width_dim", "length_dim", "channel_dim" };
    struct dict attrs = op->attrs;
    for (size_t i = 0; i < COUNT_OF(axis_names); i++)
        dict_remove(builder->module, &attrs, axis_names[i]);
    const int64_t *dims = image->shape.dims;
    struct phrase sizes = phrase_printf("#ttir<flattened_compat batch_size = %" PRId64 ", input_height = %" PRId64
                                        ", input_width = %" PRId64 ",>",
                                        dims[0], dims[1], dims[2]);
    if (image->shape.rank == 4)
        dict_set(builder->module, &attrs, "flattened_compat_info", attr_text(builder->module, ATTR_OPAQUE, sizes.text));
    struct value *operands[] = { build_reshape(builder, build_channels_last(builder, op, image), as_ttnn(image->shape)),
                                 second, third };
    struct op *built =
        build_op(builder, op->def->code, (struct values){ second ? 3 : 1, operands }, attrs, op->result_count);
    for (int i = 0; i < op->result_count; i++)
        built->results[i].type = type_with_shape(builder->module, op->results[i].type, as_ttnn(result));
    return built;
}

struct value *build_windows(const struct builder *builder, struct value *input, int axis, int64_t places,
                            int64_t stride, int64_t taps, int64_t dilation)
{
    if (taps == 1 ? stride == 1 : dilation == 1 && (stride == taps || places == 1))
        return build_slice(builder, input, axis, 0, places * taps);
    struct value *starts = build_along(builder, build_range(builder, 0, places, stride), 0, 2);
    return build_take(builder, input, axis,
                      build_binary(builder, OP_ADD, starts, build_range(builder, 0, taps, dilation)));
}
