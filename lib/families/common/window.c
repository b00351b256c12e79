#include "families/common/window.h"

#include "ir/fields.h"
#include "kernels/copy.h"
#include "ops/infer.h"

static const char *spatial_name(int rank, int axis)
{
    static const char *const names[] = { "depth", "height", "width" };
    return rank == 1 ? "length" : names[3 - rank + axis];
}

static bool has_attr(const struct op *op, const char *name)
{
    return op_def_attr(op->def, op->dialect, name) && op_attr(op, name);
}

static struct shape flat_shape(const struct shape *shape)
{
    return SHAPE(1, 1, shape_product(shape, 0, shape->rank - 1), shape_dim(shape, -1));
}

static int64_t stated_size(const struct op *op, const char *name)
{
    return has_attr(op, name) ? op_int(op, name) : field_int(dict_get(op->attrs, "flattened_compat_info"), name, -1);
}

static bool read_stated_sizes(const struct op *op, int rank, struct image *image, struct diag *diag)
{
    const struct shape *input = op_operand_shape(op, 0);
    image->shape = SHAPE(stated_size(op, "batch_size"));
    for (int axis = 0; axis < rank; axis++)
        shape_append(&image->shape, stated_size(op, phrase_printf("input_%s", spatial_name(rank, axis)).text));
    shape_append(&image->shape, shape_dim(input, -1));
    if (!shape_is_valid(&image->shape))
        return op_error(diag, op, "states the impossible input size %s", shape_phrase(&image->shape).text);
    struct shape flat = flat_shape(&image->shape);
    if (!shape_equal(input, &flat) && !shape_equal(input, &image->shape))
        return op_error(diag, op, "states the input size %s, or %s when flattened, but its input has shape %s",
                        shape_phrase(&image->shape).text, shape_phrase(&flat).text, shape_phrase(input).text);
    return true;
}

static bool read_axes(const struct op *op, int rank, struct image *image, struct diag *diag)
{
    unsigned seen = 0;
    for (int i = 0; i < rank + 2; i++) {
        struct phrase name = phrase_printf("%s_dim", i == 0     ? "batch"
                                                     : i > rank ? "channel"
                                                                : spatial_name(rank, i - 1));
        if (!check_range(op, name.text, 0, rank + 1, diag))
            return false;
        if (has_attr(op, name.text))
            image->axes[i] = op_int(op, name.text);
        if (seen >> image->axes[i] & 1)
            return op_error(diag, op, "%s is %" PRId64 ", and so is another dim", name.text, image->axes[i]);
        seen |= 1u << image->axes[i];
    }
    image->shape = shape_permute(op_operand_shape(op, 0), image->axes);
    return true;
}

bool image_read(const struct op *op, int rank, struct image *image, struct diag *diag)
{
    image->is_flat = has_attr(op, "batch_size") || dict_get(op->attrs, "flattened_compat_info");
    for (int i = 0; i < MAX_RANK; i++)
        image->axes[i] = i;
    return check_rank(op, 0, rank + 2, rank + 2, diag) &&
           (image->is_flat ? read_stated_sizes : read_axes)(op, rank, image, diag);
}

struct tensor image_view(struct heap *heap, const struct image *image, struct tensor tensor)
{
    return image->is_flat ? tensor_reshape(heap, tensor, image->shape) : tensor_permute(tensor, image->axes);
}

bool image_result_shape(const struct op *op, const struct image *image, struct shape shape, struct shape *result,
                        struct diag *diag)
{
    if (!shape_is_valid(&shape))
        return op_error(diag, op, "would give the impossible shape %s", shape_phrase(&shape).text);
    result->rank = shape.rank;
    for (int i = 0; i < shape.rank; i++)
        result->dims[image->axes[i]] = shape.dims[i];
    const struct type *declared = op->results[0].type;
    if (image->is_flat && shape.rank <= 4 && !(declared && shape.rank == 4 && shape_equal(&declared->shape, &shape)))
        *result = flat_shape(&shape);
    return true;
}

struct tensor image_result_view(const struct image *image, struct tensor tensor)
{
    int64_t order[MAX_RANK];
    for (int i = 0; i < tensor.shape.rank; i++)
        order[image->axes[i]] = i;
    return tensor_permute(tensor, order);
}

bool window_read(const struct op *op, const char *name, int rank, int64_t lowest, int64_t *values, struct diag *diag)
{
    const struct attr *attr = has_attr(op, name) ? op_attr(op, name) : NULL;
    struct ints items =
        attr && attr->kind == ATTR_INTS ? attr->ints : (struct ints){ 1, attr ? &attr->integer : &lowest };
    if ((items.count != 1 && !check_length(op, name, rank, diag)) || !check_range(op, name, lowest, INT32_MAX, diag))
        return false;
    for (int axis = 0; axis < rank; axis++)
        values[axis] = items.items[axis % items.count];
    return true;
}

bool window_read_padding(const struct op *op, int rank, enum padding_order order, int64_t *before, int64_t *after,
                         struct diag *diag)
{
    struct ints items = op_ints(op, "padding");
    if (items.count != 1 && items.count != rank && items.count != 2 * rank)
        return op_error(diag, op, "padding must have %d or %d items, but is %s", rank, 2 * rank,
                        ints_phrase(items).text);
    bool is_paired = items.count == 2 * rank && order == PADDING_BY_AXIS;
    for (int axis = 0; axis < rank; axis++) {
        before[axis] = items.items[is_paired ? 2 * axis : axis % items.count];
        after[axis] = items.items[is_paired ? 2 * axis + 1 : (rank + axis) % items.count];
    }
    return check_range(op, "padding", 0, INT32_MAX, diag);
}

bool window_places(const struct op *op, int64_t padded, int64_t taps, int64_t stride, int64_t dilation, int64_t *places,
                   struct diag *diag)
{
    if (taps < 1)
        return op_error(diag, op, "has an empty window");
    if (padded < 1 || taps - 1 > (padded - 1) / dilation)
        return op_error(diag, op,
                        "a window of %" PRId64 " with dilation %" PRId64 " is larger than the padded input, %" PRId64,
                        taps, dilation, padded);
    *places = (padded - 1 - (taps - 1) * dilation) / stride + 1;
    return true;
}
