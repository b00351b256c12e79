/* A convolution is a product whose left operand is a view of the padded input with a row for each place of the window.
 * The windows overlap in that view, so nothing is written out for them. */
#include "kernels/convolution.h"

#include "kernels/copy.h"
#include "kernels/multiplier.h"
#include "support/threads.h"

enum { DEPTHWISE_TASK_WORK = 1 << 17 };

static int spatial_rank(const struct convolution *convolution)
{
    return convolution->input.shape.rank - 2;
}

static int64_t divide_down(int64_t count, int64_t unit)
{
    return count >= 0 ? count / unit : -divide_up(-count, unit);
}

/* Fills `count` positions of an axis from `begin`, with copies of the position `edge` or with zeros. */
static void fill_border(const struct convolution *convolution, struct tensor padded, int axis, int64_t begin,
                        int64_t count, int64_t edge)
{
    static const uint64_t zero = 0;
    bool repeats = convolution->repeats_edge && edge >= 0 && edge < padded.shape.dims[axis];
    tensor_assign(tensor_slice(padded, axis, begin, count, 1),
                  repeats ? tensor_slice(padded, axis, edge, 1, 1)
                          : tensor_borrow(padded.dtype, (struct shape){ 0 }, &zero));
}

/* The input with adjacent channels and with every position that a tap reads. `origin` gets those of its element 0. */
static struct tensor pad_input(struct heap *heap, const struct convolution *convolution, enum dtype dtype,
                               int64_t *origin)
{
    struct tensor input = convolution->input;
    struct shape shape = input.shape;
    int rank = spatial_rank(convolution);
    for (int i = 0; i < rank; i++) {
        const struct convolution_axis *axis = &convolution->axes[i];
        int64_t last = (axis->places - 1) * axis->stride + (axis->taps - 1) * axis->dilation - axis->before;
        origin[i] = larger(divide_down(axis->before, axis->spread), 0);
        shape.dims[i + 1] = origin[i] + larger(divide_down(last, axis->spread) + 1, input.shape.dims[i + 1]);
    }
    if (shape_equal(&shape, &input.shape))
        return multiplier_operand(heap, input, dtype, 1);
    if (!shape_is_valid(&shape))
        diag_out_of_memory(heap->diag, SIZE_MAX);
    struct tensor padded = tensor_create(heap, dtype, shape), inside = padded;
    for (int i = 0; i < rank; i++)
        inside = tensor_slice(inside, i + 1, origin[i], input.shape.dims[i + 1], 1);
    tensor_assign(inside, input);
    for (int i = 0; i < rank; i++) {
        int64_t end = origin[i] + input.shape.dims[i + 1];
        fill_border(convolution, padded, i + 1, 0, origin[i], origin[i]);
        fill_border(convolution, padded, i + 1, end, shape.dims[i + 1] - end, end - 1);
    }
    return padded;
}

/* Groups, batch, places, taps, channels: all the places at the input's first position, for select_phase to spread. */
static struct tensor view_windows(const struct convolution *convolution, struct tensor padded)
{
    int rank = spatial_rank(convolution);
    const struct shape *weight = &convolution->weight.shape;
    padded =
        tensor_move_axis(tensor_split_axis(padded, rank + 1, weight->dims[0], weight->dims[rank + 1]), rank + 1, 0);
    for (int i = 0; i < rank; i++)
        padded = tensor_insert_axis(padded, rank + 2 + i, 1);
    return padded;
}

/* Along a spread axis, the places that are `spread` apart meet the input with the same taps, and so are a plain
 * convolution of their own. Narrows the product to those that start at `phase`, which skips all the gaps. */
static void select_phase(struct product *product, const struct convolution_axis *axis, int i, int rank, int64_t phase,
                         int64_t origin)
{
    int64_t start = phase * axis->stride - axis->before, first = 0, step = 1;
    while (first < axis->taps && (start + first * axis->dilation) % axis->spread != 0)
        first++;
    while (step < axis->taps && step * axis->dilation % axis->spread != 0)
        step++;
    int64_t taps = divide_up(axis->taps - first, step), places = divide_up(axis->places - phase, axis->spread);
    struct tensor *left = &product->left;
    left->shape.dims[rank + 2 + i] = taps;
    left->strides[rank + 2 + i] = taps > 1 ? step * axis->dilation / axis->spread * left->strides[2 + i] : 0;
    *left = tensor_slice(*left, 2 + i, origin + (start + first * axis->dilation) / axis->spread, places, axis->stride);
    product->right = tensor_slice(product->right, 1 + i, first, taps, step);
    product->result = tensor_slice(product->result, 2 + i, phase, places, axis->spread);
}

struct depthwise_job {
    const struct product *product;
    struct product_axes axes;
    struct taps taps;
    struct tile_output output;
    const float *bias;
};

static void convolve_channels(void *context, int64_t begin, int64_t end, int worker)
{
    const struct depthwise_job *job = context;
    const struct tile_kernels *kernels = ISA_SELECT(tile_kernels);
    _Alignas(BUFFER_ALIGNMENT) float sums[TILE_ROWS * MAX_PANEL_WIDTH];
    struct tile tile = { .sums = sums };
    struct tile_output output = job->output;
    struct cursor row;
    cursor_seek(&row, &job->axes.rows, begin);
    uint64_t control = denormals_flush(job->product->arithmetic.phases);
    for (; begin < end; begin += TILE_ROWS) {
        tile.row_count = smaller(end - begin, TILE_ROWS);
        for (int i = 0; i < TILE_ROWS; i++) {
            tile.rows[i] = job->product->left.data + row.offsets[ROLE_LEFT];
            output.results[i] = job->product->result.data + row.offsets[ROLE_RESULT];
            output.biases[i] = job->bias;
            cursor_step(&row, &job->axes.rows);
        }
        for (int64_t channel = 0; channel < job->taps.weight_stride; channel += kernels->panel_width) {
            tile.columns = smaller(job->taps.weight_stride - channel, kernels->panel_width);
            kernels->multiply_channels(&tile, &job->taps, channel);
            kernels->finish(&tile, &output, channel);
        }
    }
    denormals_restore(control);
}

/* With one channel to a group there are no columns to fill a vector, so it is filled with groups. */
static bool is_depthwise(const struct product *product)
{
    const struct shape *weight = &product->right.shape;
    return weight->dims[0] > 1 && shape_dim(weight, -1) == 1 && shape_dim(weight, -2) == 1 &&
           dtype_size(product->result.dtype) < 8 && arithmetic_is_one_pass(product->arithmetic);
}

static void compute_depthwise(struct heap *heap, const struct product *product)
{
    int64_t channels = product->right.shape.dims[0], count = product->right.shape.dims[1];
    struct tensor weights = tensor_create(heap, DTYPE_F32, SHAPE(count, channels));
    tensor_assign(weights, tensor_transpose(tensor_select(product->right, 2, 0), 0, 1));
    for (int64_t i = 0; i < count * channels; i++)
        ((uint32_t *)weights.data)[i] &= arithmetic_right_bits(product->arithmetic);
    struct product one = { tensor_select(product->left, 0, 0), tensor_select(product->right, 0, 0),
                           tensor_select(product->result, 0, 0) };
    struct depthwise_job job = {
        product,
        product_axes(&one),
        .output = { .dtype = product->result.dtype,
                    .rounding = arithmetic_rounding(product->arithmetic),
                    .has_relu = product->has_relu },
        .bias = product->bias ? (const float *)tensor_contiguous_as(heap, *product->bias, DTYPE_F32).data : NULL,
    };
    job.taps = (struct taps){ count,
                              nest_offsets(heap, &job.axes.depth),
                              (const float *)weights.data,
                              channels,
                              product->left.dtype,
                              arithmetic_left_bits(product->arithmetic) };
    parallel_ranges(shape_count(&job.axes.rows.shape),
                    round_up(DEPTHWISE_TASK_WORK / channels / (count + 1) + 1, TILE_ROWS), convolve_channels, &job);
}

/* The taps and the channels become one axis of depth. A raw weight has its few taps adjacent, too few to fill a vector,
 * so it is first transposed as a whole; then entire rows change places. */
static struct tensor weight_as_matrices(struct heap *heap, struct tensor weight)
{
    int channels = weight.shape.rank - 2;
    struct shape matrices =
        SHAPE(weight.shape.dims[0], shape_product(&weight.shape, 1, channels + 1), shape_dim(&weight.shape, -1));
    if (tensor_view_as(&weight, matrices))
        return weight;
    if (weight.strides[channels + 1] != 1)
        weight = tensor_move_axis(tensor_copy(heap, tensor_move_axis(weight, channels, 1)), 1, channels);
    return tensor_reshape(heap, weight, matrices);
}

/* Leaves a raw weight as it lies, if the product can take it so. */
static bool take_raw_weight(struct product *product)
{
    int channels = product->right.shape.rank - 2;
    struct tensor raw = tensor_move_axis(product->right, channels, 1);
    int64_t taps = shape_product(&raw.shape, 2, channels + 1);
    if (raw.dtype != DTYPE_F32 || product->result.dtype == DTYPE_F64 || !arithmetic_is_one_pass(product->arithmetic) ||
        raw.shape.dims[0] > 1 || taps < 2 || raw.shape.dims[1] < 2 ||
        !tensor_view_as(&raw, SHAPE(1, taps * raw.shape.dims[1], shape_dim(&raw.shape, -1))) || raw.strides[1] != 1)
        return false;
    product->right = raw;
    product->right_taps = taps;
    return true;
}

static void compute_phase(struct heap *heap, struct product product)
{
    struct buffer *mark = heap_mark(heap);
    bool goes_by_channel = is_depthwise(&product);
    if (!take_raw_weight(&product))
        product.right = weight_as_matrices(heap, product.right);
    (goes_by_channel ? compute_depthwise : product_compute)(heap, &product);
    heap_rewind(heap, mark);
}

struct tensor convolution_compute(struct heap *heap, const struct convolution *convolution, enum dtype wanted)
{
    int rank = spatial_rank(convolution);
    struct tensor weight = convolution->weight;
    int64_t groups = weight.shape.dims[0], outputs = shape_dim(&weight.shape, -1);
    struct shape shape = SHAPE(convolution->input.shape.dims[0]), phases = { 0 };
    for (int i = 0; i < rank; i++) {
        shape_append(&shape, convolution->axes[i].places);
        shape_append(&phases, smaller(convolution->axes[i].spread, convolution->axes[i].places));
    }
    shape_append(&shape, groups * outputs);
    struct tensor result = tensor_create(heap, product_dtype(convolution->input.dtype, weight.dtype, wanted), shape);
    if (tensor_count(&result) == 0)
        return result;
    int64_t origin[CONVOLUTION_MAX_RANK], phase[MAX_RANK] = { 0 };
    enum dtype dtype = product_operand_dtype(convolution->input.dtype, weight.dtype, result.dtype);
    struct product whole = { view_windows(convolution, pad_input(heap, convolution, dtype, origin)), weight,
                             tensor_move_axis(tensor_split_axis(result, rank + 1, groups, outputs), rank + 1, 0),
                             .has_relu = convolution->has_relu, .arithmetic = convolution->arithmetic };
    struct tensor bias;
    if (convolution->bias) {
        bias = tensor_split_axis(*convolution->bias, 0, groups, outputs);
        while (bias.shape.rank < whole.result.shape.rank)
            bias = tensor_insert_axis(bias, 1, 1);
        whole.bias = &bias;
    }
    do {
        struct product part = whole;
        for (int i = 0; i < rank; i++)
            select_phase(&part, &convolution->axes[i], i, rank, phase[i], origin[i]);
        compute_phase(heap, part);
    } while (shape_next(&phases, phase));
    return result;
}
