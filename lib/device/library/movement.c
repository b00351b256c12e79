#include "device/library/movement.h"

static struct device_tensor moved(struct plan *plan, const char *kernel, const struct device_tensor *input,
                                  struct device_tensor output, const struct placement *memory)
{
    output = plan_allocate(plan, kernel, memory ? with_memory(output, memory) : output);
    plan_launch(plan, (struct launch){ kernel, { { "input", 2 * page_bytes(input) } } });
    return output;
}

struct device_tensor library_to_device(struct plan *plan, struct device_tensor input, const struct placement *memory)
{
    return is_on_host(&input) ? plan_allocate(plan, "copy", with_memory(input, memory ? memory : IN_DRAM)) : input;
}

struct device_tensor library_to_memory_config(struct plan *plan, struct device_tensor input,
                                              const struct placement *memory)
{
    return placement_same_memory(&input.placement, memory) ? input : moved(plan, "copy", &input, input, memory);
}

struct device_tensor library_to_layout(struct plan *plan, struct device_tensor input, enum layout layout,
                                       const struct placement *memory)
{
    if (input.placement.layout == layout)
        return input;
    enum dtype dtype = layout == LAYOUT_ROW_MAJOR ? dtype_on_host(input.dtype) : input.dtype;
    return moved(plan, "tilize", &input, with_dtype(with_layout(input, layout), dtype), memory);
}

struct device_tensor library_typecast(struct plan *plan, struct device_tensor input, enum dtype dtype,
                                      const struct placement *memory)
{
    return moved(plan, "typecast", &input, with_dtype(input, dtype), memory);
}

struct device_tensor library_fill_padding(struct plan *plan, struct device_tensor input)
{
    plan_launch(plan, (struct launch){ "fill_pad", { { "input", 2 * page_bytes(&input) } } });
    return input;
}

struct device_tensor library_reshape(struct plan *plan, struct device_tensor input, struct shape shape,
                                     const struct placement *memory)
{
    int64_t height = shape_dim(&input.shape, -2), new_height = shape_dim(&shape, -2);
    if (shape_dim(&input.shape, -1) == shape_dim(&shape, -1) &&
        (!is_tiled(&input) || height == new_height || (height % TILE_SIZE == 0 && new_height % TILE_SIZE == 0)))
        return with_shape(input, shape);
    return moved(plan, "reshape", &input, with_shape(input, shape), memory);
}

struct device_tensor library_permute(struct plan *plan, struct device_tensor input, const int64_t *order,
                                     const struct placement *memory)
{
    return moved(plan, "permute", &input, with_shape(input, shape_permute(&input.shape, order)), memory);
}

struct device_tensor library_transpose(struct plan *plan, struct device_tensor input, int first, int second,
                                       const struct placement *memory)
{
    int64_t order[MAX_RANK];
    for (int axis = 0; axis < MAX_RANK; axis++)
        order[axis] = axis == first ? second : axis == second ? first : axis;
    return library_permute(plan, input, order, memory);
}

struct device_tensor library_pad(struct plan *plan, struct device_tensor input, const int64_t *before,
                                 const int64_t *after, const struct placement *memory)
{
    struct device_tensor output = input;
    for (int axis = 0; axis < input.shape.rank; axis++)
        output.shape.dims[axis] += (before ? before[axis] : 0) + after[axis];
    return moved(plan, "pad", &input, output, memory);
}

struct device_tensor library_slice(struct plan *plan, struct device_tensor input, const int64_t *begins,
                                   const int64_t *ends, const int64_t *steps, const struct placement *memory)
{
    struct device_tensor output = input;
    for (int axis = 0; axis < input.shape.rank; axis++)
        output.shape.dims[axis] = divide_up(ends[axis] - (begins ? begins[axis] : 0), steps ? steps[axis] : 1);
    return moved(plan, "slice", &input, output, memory);
}

struct device_tensor library_repeat(struct plan *plan, struct device_tensor input, const int64_t *counts,
                                    const struct placement *memory)
{
    struct device_tensor output = input;
    for (int axis = 0; axis < input.shape.rank; axis++)
        output.shape.dims[axis] *= counts[axis];
    return moved(plan, "repeat", &input, output, memory);
}

struct device_tensor library_concat(struct plan *plan, const struct device_tensor *inputs, int count, int axis,
                                    const struct placement *memory)
{
    struct device_tensor output = inputs[0];
    for (int i = 1; i < count; i++)
        output.shape.dims[axis] += inputs[i].shape.dims[axis];
    return moved(plan, "concat", inputs, output, memory ? memory : IN_DRAM);
}
