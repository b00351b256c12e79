/* Reductions, norms and pools: right by plain loops, and the same bits for every layout, set and thread count. */
#include "kernels/reduce.h"

#include "kernels/copy.h"
#include "kernels/isa/lines.h"
#include "kernels/normalize.h"
#include "kernels/pool.h"
#include "samples.h"
#include "support/threads.h"

static struct tensor moved_elsewhere(struct unit *unit, struct tensor tensor)
{
    struct tensor moved = sample_layout(unit, tensor.dtype, tensor.shape);
    tensor_assign(moved, tensor);
    return moved;
}

static void reductions_match_plain_loops(struct unit *unit)
{
    static const enum dtype dtypes[] = { DTYPE_F32, DTYPE_BF16, DTYPE_F64, DTYPE_I16, DTYPE_BOOL };
    for (int round = 0; round < 200; round++, heap_sweep(&unit->heap)) {
        struct tensor tensor = sample_tensor(unit, dtypes[round % COUNT_OF(dtypes)], sample_shape(unit, 7000), false);
        axis_set axes = (axis_set)unit_random(unit, 0, (1 << tensor.shape.rank) - 1);
        const struct precision wide = { DTYPE_F64 };
        struct tensor sums = tensor_reduce(&unit->heap, tensor, axes, REDUCE_SUM, wide);
        struct tensor minima =
            tensor_broadcast(tensor_reduce(&unit->heap, tensor, axes, REDUCE_MINIMUM, wide), tensor.shape);
        struct tensor rests = tensor_broadcast(sums, tensor.shape);
        int64_t index[MAX_RANK] = { 0 }, attained = 0;
        do {
            double value = number_real(number_load(tensor.dtype, tensor_element(&tensor, index)));
            *(double *)tensor_element(&rests, index) -= value;
            attained += value == *(double *)tensor_element(&minima, index);
            EXPECT(value >= *(double *)tensor_element(&minima, index));
        } while (shape_next(&tensor.shape, index));
        EXPECT(attained >= tensor_count(&sums));
        for (int64_t i = 0; i < tensor_count(&sums); i++)
            EXPECT(fabs(tensor_number(&sums, i).real) < 1e-9);
    }
}

static void a_long_sum_stays_accurate(struct unit *unit)
{
    struct tensor tenths = tensor_splat(&unit->heap, DTYPE_F32, SHAPE(20000000), real_number(0.1));
    struct tensor sum = tensor_reduce(&unit->heap, tenths, 1, REDUCE_SUM, (struct precision){ DTYPE_F32 });
    EXPECT(fabs(*(float *)sum.data - 2e6) < 1);
}

static double reduce_line(struct unit *unit, const float *line, int64_t length, enum reduction reduction)
{
    struct tensor result = tensor_reduce(&unit->heap, tensor_borrow(DTYPE_F32, SHAPE(length), line), 1, reduction,
                                         (struct precision){ DTYPE_F32 });
    return *(float *)result.data;
}

static void zeros_nans_and_nothing(struct unit *unit)
{
    enum { LENGTH = 1100 };
    for (int at = 0; at < LENGTH - 1; at += 61) {
        float line[LENGTH] = { 0 };
        line[at] = -0.0f;
        EXPECT(signbit(reduce_line(unit, line, LENGTH, REDUCE_MINIMUM)) &&
               !signbit(reduce_line(unit, line, LENGTH, REDUCE_MAXIMUM)));
        EXPECT(reduce_line(unit, line, LENGTH, REDUCE_ARGMAX) == 0);
        line[at] = line[LENGTH - 1] = 1;
        EXPECT(reduce_line(unit, line, LENGTH, REDUCE_ARGMAX) == at);
        line[at + 1] = -NAN;
        EXPECT(reduce_line(unit, line, LENGTH, REDUCE_ARGMAX) == at + 1);
        EXPECT(isnan(reduce_line(unit, line, LENGTH, REDUCE_MAXIMUM)) &&
               isnan(reduce_line(unit, line, LENGTH, REDUCE_MINIMUM)));
    }
    const float none[1] = { 5 };
    EXPECT(reduce_line(unit, none, 0, REDUCE_SUM) == 0 && reduce_line(unit, none, 0, REDUCE_PRODUCT) == 1);
    EXPECT(reduce_line(unit, none, 0, REDUCE_ALL) == 1 && reduce_line(unit, none, 0, REDUCE_ANY) == 0);
    EXPECT(reduce_line(unit, none, 0, REDUCE_MAXIMUM) == -INFINITY && isnan(reduce_line(unit, none, 0, REDUCE_MEAN)));
}

static struct tensor run_kernel(struct unit *unit, int kernel, struct tensor tensor, int axis)
{
    struct heap *heap = &unit->heap;
    const struct precision precision = { DTYPE_F32 };
    struct pool_window windows[MAX_RANK];
    for (int i = 0; i < tensor.shape.rank; i++)
        windows[i] = (struct pool_window){ 3, 2, 1, 1, 1, 1, divide_up(tensor.shape.dims[i], 2) };
    switch (kernel) {
    case 0:
        return tensor_softmax(heap, tensor, axis, true, precision);
    case 1:
        return tensor_normalize_lines(heap, tensor, (struct norm){ true, 1e-5 }, precision);
    case 2:
        return tensor_scan(heap, tensor, axis, REDUCE_SUM, precision);
    case 3:
        return tensor_pool_mean(heap, tensor, windows, false, precision);
    case 4:
        return tensor_pool(heap, tensor, windows, REDUCE_MAXIMUM);
    default:
        return tensor_reduce(heap, tensor, 1u << axis | 1, (enum reduction)(kernel - 5), precision);
    }
}

static void layout_and_threads_change_no_bit(struct unit *unit)
{
    for (int round = 0; round < 130; round++, heap_sweep(&unit->heap)) {
        struct shape shape = sample_shape(unit, 15000);
        shape_append(&shape, unit_random(unit, 1, 5));
        struct tensor tensor = sample_tensor(unit, DTYPE_F32, shape, round % 3 == 0);
        int kernel = round % 13, axis = (int)unit_random(unit, 0, shape.rank - 1);
        threads_set_count(1);
        struct tensor expected = run_kernel(unit, kernel, tensor_copy(&unit->heap, tensor), axis);
        threads_set_count(3);
        EXPECT(same_bits(run_kernel(unit, kernel, moved_elsewhere(unit, tensor), axis), expected));
    }
    threads_set_count(1);
}

static void lines_give_the_bits_of_the_generic_set(struct unit *unit)
{
    const struct line_kernels *sets[] = { &line_kernels_generic, ISA_SELECT(line_kernels) };
    for (int64_t length = 1; length < 1200; length += 1 + length / 8) {
        struct tensor line = sample_tensor(unit, DTYPE_F32, SHAPE(length), false), results[2];
        double sums[2];
        for (int i = 0; i < 2; i++) {
            results[i] = tensor_copy(&unit->heap, line);
            float *data = (float *)results[i].data;
            sums[i] = sets[i]->sum(data, length) + sets[i]->extreme(data, length, true);
            struct lines lines = single_line(data, length);
            sets[i]->softmax(lines, true);
            sets[i]->normalize(lines, true, 1e-5f, NULL, NULL);
        }
        EXPECT(sums[0] == sums[1] && same_bits(results[0], results[1]));
    }
}

int main(void)
{
    return UNIT_RUN(reductions_match_plain_loops, a_long_sum_stays_accurate, zeros_nans_and_nothing,
                    layout_and_threads_change_no_bit, lines_give_the_bits_of_the_generic_set);
}
