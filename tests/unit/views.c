#include "kernels/copy.h"
#include "unit.h"

static struct tensor counting(struct unit *unit, struct shape shape)
{
    struct tensor tensor = tensor_create(&unit->heap, DTYPE_I32, shape);
    for (int32_t i = 0; i < shape_count(&shape); i++)
        ((int32_t *)tensor.data)[i] = i;
    return tensor;
}

static struct tensor random_view(struct unit *unit)
{
    struct shape shape = { (int)unit_random(unit, 1, 4) };
    for (int axis = 0; axis < shape.rank; axis++)
        shape.dims[axis] = unit_random(unit, 1, 6);
    struct tensor tensor = counting(unit, shape);
    int first = (int)unit_random(unit, 0, shape.rank - 1), second = (int)unit_random(unit, 0, shape.rank - 1);
    if (unit_random(unit, 0, 1))
        tensor = tensor_slice(tensor, first, shape.dims[first] - 1, divide_up(shape.dims[first], 2), -2);
    if (unit_random(unit, 0, 1))
        tensor = tensor_transpose(tensor, first, second);
    return unit_random(unit, 0, 1) ? tensor_insert_axis(tensor, second, 2) : tensor;
}

static struct shape random_factors(struct unit *unit, int64_t count)
{
    struct shape shape = { 0 };
    for (int tries = 0; tries < 6; tries++) {
        int64_t factor = unit_random(unit, 1, 6);
        if (count % factor == 0) {
            shape_append(&shape, factor);
            count /= factor;
        }
    }
    shape_append(&shape, count);
    return shape;
}

static void reshaping_keeps_the_order_of_elements(struct unit *unit)
{
    for (int round = 0; round < 3000; round++) {
        struct tensor view = random_view(unit);
        struct tensor reshaped = tensor_reshape(&unit->heap, view, random_factors(unit, tensor_count(&view)));
        for (int64_t i = 0; i < tensor_count(&view); i++)
            EXPECT(tensor_number(&view, i).integer == tensor_number(&reshaped, i).integer);
        heap_sweep(&unit->heap);
    }
}

static void splitting_the_axes_of_a_transpose_copies_nothing(struct unit *unit)
{
    struct tensor turned = tensor_transpose(counting(unit, SHAPE(6, 4)), 0, 1);
    struct tensor split = turned;
    EXPECT(tensor_view_as(&split, SHAPE(2, 2, 1, 3, 2)) && split.data == turned.data);
    EXPECT(!tensor_view_as(&turned, SHAPE(24)));
}

static void a_sweep_frees_only_what_nobody_retains(struct unit *unit)
{
    struct buffer *kept = heap_buffer(&unit->heap, 100, 1);
    heap_buffer(&unit->heap, 1000, 1);
    buffer_retain(kept);
    heap_sweep(&unit->heap);
    EXPECT(unit->heap.in_use == 100);
    buffer_release(kept);
    heap_sweep(&unit->heap);
    EXPECT(unit->heap.in_use == 0);
}

int main(void)
{
    return UNIT_RUN(reshaping_keeps_the_order_of_elements, splitting_the_axes_of_a_transpose_copies_nothing,
                    a_sweep_frees_only_what_nobody_retains);
}
