/* Brings a product's operands into a form that the kernels take, and shares its result out among the threads. */
#include "kernels/product.h"

#include <math.h>

#include "kernels/copy.h"
#include "kernels/multiplier.h"
#include "kernels/swapped.h"
#include "support/threads.h"

enum {
    TASKS_PER_THREAD = 16,     /* enough that a thread which falls behind delays little */
    LEAST_TASK_WORK = 1 << 20, /* in multiply-adds */
    FAULT_SPAN = 64 << 10,     /* what Linux maps at least when a file's page is first read */
    FAULTS_PER_TASK = 64,
    MOST_BLOCK_ROWS = 256 * TILE_ROWS,
    ROWS_WORTH_PACKING = 64 * TILE_ROWS,
    LEAST_BLOCK_ROWS = 8 * TILE_ROWS,
};

enum dtype product_dtype(enum dtype left, enum dtype right, enum dtype wanted)
{
    if (left == DTYPE_F64 || right == DTYPE_F64 || wanted == DTYPE_F64)
        return DTYPE_F64;
    if (!dtype_is_float(left) && !dtype_is_float(right))
        return dtype_is_float(wanted) ? DTYPE_F64 : DTYPE_I64;
    return wanted == DTYPE_BF16 ? DTYPE_BF16 : DTYPE_F32;
}

enum dtype product_operand_dtype(enum dtype left, enum dtype right, enum dtype result)
{
    return dtype_size(result) == 8 ? result : left == DTYPE_BF16 && right == DTYPE_BF16 ? DTYPE_BF16 : DTYPE_F32;
}

struct wide_blocks {
    const struct product *product;
    struct product_axes axes;
    const int64_t *depth_offsets;
};

static void add_multiple(char *sums, const char *factor, const char *terms, int64_t count, enum dtype dtype)
{
    for (int64_t i = 0; dtype == DTYPE_I64 && i < count; i++)
        ((uint64_t *)sums)[i] += *(const uint64_t *)factor * ((const uint64_t *)terms)[i];
    for (int64_t i = 0; dtype == DTYPE_F64 && i < count; i++)
        ((double *)sums)[i] += *(const double *)factor * ((const double *)terms)[i];
}

static void finish_wide(char *sums, const char *bias, int64_t count, const struct product *product)
{
    enum dtype dtype = product->result.dtype;
    _Alignas(8) char one[8];
    number_store(dtype, one, integer_number(1));
    if (bias)
        add_multiple(sums, one, bias, count, dtype);
    for (char *sum = sums; sum < sums + count * 8; sum += 8) {
        double value = number_real(number_load(dtype, sum));
        if (isnan(value) || (product->has_relu && value < 0))
            number_store(dtype, sum, real_number(isnan(value) ? NAN : 0));
    }
}

static void multiply_wide_rows(void *context, int64_t begin, int64_t end, int worker)
{
    const struct wide_blocks *blocks = context;
    const struct product *product = blocks->product;
    int64_t rows = shape_count(&blocks->axes.rows.shape), depth = shape_count(&blocks->axes.depth.shape);
    int64_t pitch = product->right.strides[product->right.shape.rank - 2] * 8, columns = blocks->axes.columns;
    for (int64_t position = begin; position < end; position++) {
        struct cursor batch, row;
        cursor_seek(&batch, &blocks->axes.batch, position / rows);
        cursor_seek(&row, &blocks->axes.rows, position % rows);
        for (int role = 0; role < ROLE_COUNT; role++)
            row.offsets[role] += batch.offsets[role];
        char *sums = memset(product->result.data + row.offsets[ROLE_RESULT], 0, (size_t)columns * 8);
        for (int64_t k = 0; k < depth; k++)
            add_multiple(sums, product->left.data + row.offsets[ROLE_LEFT] + blocks->depth_offsets[k],
                         product->right.data + row.offsets[ROLE_RIGHT] + k * pitch, columns, product->result.dtype);
        finish_wide(sums, product->bias ? product->bias->data + row.offsets[ROLE_BIAS] : NULL, columns, product);
    }
}

/* Integers and f64 are rare, so they go a row at a time. */
static void compute_wide(struct heap *heap, const struct product *product)
{
    struct wide_blocks blocks = { product, product_axes(product) };
    blocks.depth_offsets = nest_offsets(heap, &blocks.axes.depth);
    parallel_ranges(tensor_count(&product->result) / blocks.axes.columns,
                    LEAST_TASK_WORK / 16 / blocks.axes.columns / (shape_count(&blocks.axes.depth.shape) + 1),
                    multiply_wide_rows, &blocks);
}

/* Blocks are numbered by batch, then by columns, then by rows, so that neighbours can share what is packed. */
struct product_blocks {
    const struct product *product;
    struct multiplier plan;
    const char *right;
    int64_t block_rows, row_blocks, column_blocks, count;
};

static struct block blocks_block(const struct product_blocks *blocks, int64_t number)
{
    const struct product *product = blocks->product;
    const struct multiplier *plan = &blocks->plan;
    int64_t row = number % blocks->row_blocks * blocks->block_rows;
    int64_t column = number / blocks->row_blocks % blocks->column_blocks * plan->piece_columns;
    struct cursor batch;
    cursor_seek(&batch, &plan->axes.batch, number / blocks->row_blocks / blocks->column_blocks);
    return (struct block){
        .left = product->left.data + batch.offsets[ROLE_LEFT],
        .bias = product->bias ? product->bias->data + batch.offsets[ROLE_BIAS] + column * 4 : NULL,
        .right = blocks->right + batch.offsets[ROLE_RIGHT] + column * plan->column_pitch,
        .result = product->result.data + batch.offsets[ROLE_RESULT] + column * dtype_size(product->result.dtype),
        .first_row = row,
        .rows = smaller(shape_count(&plan->axes.rows.shape) - row, blocks->block_rows),
        .columns = smaller(plan->axes.columns - column, plan->piece_columns),
        .depth = shape_count(&plan->axes.depth.shape),
    };
}

/* A thread's next range usually follows this one. */
static void multiply_blocks(void *context, int64_t begin, int64_t end, int worker)
{
    const struct product_blocks *blocks = context;
    struct block next = blocks_block(blocks, begin);
    for (int64_t number = begin; number < end; number++) {
        struct block block = next;
        if (number + 1 < blocks->count) {
            next = blocks_block(blocks, number + 1);
            block.next_right = next.right;
        }
        multiplier_run(&blocks->plan, &block, worker);
    }
}

/* Cuts rows as far as the threads need, and then columns, but only to give each thread any work. */
static void cut_into_blocks(struct product_blocks *blocks, int64_t tasks)
{
    struct multiplier *plan = &blocks->plan;
    int64_t batch = shape_count(&plan->axes.batch.shape), rows = shape_count(&plan->axes.rows.shape);
    int64_t columns = plan->axes.columns;
    int64_t pieces = batch * divide_up(columns, plan->piece_columns);
    bool is_packed_again = pieces >= 2 * (int64_t)threads_count() && plan->right_form == RIGHT_PACKED_BY_PIECE;
    int64_t row_cuts =
        smaller(divide_up(tasks, pieces), rows / (is_packed_again ? ROWS_WORTH_PACKING : LEAST_BLOCK_ROWS));
    blocks->block_rows = round_up(divide_up(rows, larger(row_cuts, divide_up(rows, MOST_BLOCK_ROWS))), TILE_ROWS);
    blocks->row_blocks = divide_up(rows, blocks->block_rows);
    int64_t column_cuts = divide_up(smaller(tasks, threads_count()), batch * blocks->row_blocks);
    plan->piece_columns =
        smaller(plan->piece_columns, round_up(divide_up(columns, column_cuts), multiplier_column_unit(plan)));
    blocks->column_blocks = divide_up(columns, plan->piece_columns);
    blocks->count = batch * blocks->column_blocks * blocks->row_blocks;
}

static void touch_pages(void *data, int64_t begin, int64_t end, int worker)
{
    for (int64_t span = begin; span < end; span++)
        (void)((const volatile char *)data)[span * FAULT_SPAN];
}

/* Asking the cache for a page that is not mapped yet does nothing, so a matrix from a file is mapped beforehand. */
static void map_ahead(const struct tensor *right)
{
    int last = right->shape.rank - 1;
    int64_t depth = right->shape.dims[last - 1], columns = right->shape.dims[last];
    bool is_dense = right->strides[last - 1] == columns || right->strides[last] == depth;
    if (right->buffer && right->buffer->is_mapping && is_dense)
        parallel_ranges(depth * columns * dtype_size(right->dtype) / FAULT_SPAN, FAULTS_PER_TASK, touch_pages,
                        right->data);
}

/* A weight is one matrix that has outlived a step. Widened, it would take more time to read than to pack. */
static bool is_worth_keeping(const struct heap *heap, const struct product *product, const struct multiplier *plan)
{
    return product->right.buffer && product->right.buffer->era != heap->era && !plan->axes.batch.shape.rank &&
           plan->right_form == RIGHT_PACKED_BY_PIECE && arithmetic_is_one_pass(plan->arithmetic) && !plan->right_bits &&
           steps_per_word(plan->right->words) == 1;
}

/* Room for the panels beside the weight, or NULL. */
static char *kept_panels(const struct product *product, const struct multiplier *plan, bool *is_new)
{
    const int64_t key[] = { product->right.data - product->right.buffer->data,
                            shape_count(&plan->axes.depth.shape),
                            plan->axes.columns,
                            plan->depth_stride,
                            plan->column_stride,
                            product->right_taps,
                            plan->right->words,
                            plan->right->kept };
    return buffer_derived(product->right.buffer, key, sizeof key, (size_t)multiplier_packed_bytes(plan), is_new);
}

/* Returns what blocks are to take as their right operand. */
static const char *prepare_right(struct heap *heap, const struct product *product, struct multiplier *plan)
{
    bool is_new = true;
    char *panels = is_worth_keeping(heap, product, plan) ? kept_panels(product, plan, &is_new) : NULL;
    if (!panels && product->right_taps)
        panels = HEAP_SCRATCH(heap, char, multiplier_packed_bytes(plan));
    if (is_new && plan->right_form != RIGHT_UNPACKED)
        map_ahead(&product->right);
    if (!panels)
        return product->right.data;
    if (is_new)
        multiplier_pack_ahead(plan, panels, product->right.data, product->right_taps);
    multiplier_expect_panels(plan);
    return panels;
}

static void compute_tiled(struct heap *heap, const struct product *product)
{
    if (product_suits_swapping(product)) {
        map_ahead(&product->right);
        product_compute_swapped(heap, product);
        return;
    }
    struct product_blocks blocks = { product, multiplier_plan(heap, product) };
    blocks.right = prepare_right(heap, product, &blocks.plan);
    const struct product_axes *axes = &blocks.plan.axes;
    int64_t batch = shape_count(&axes->batch.shape);
    /* Packing costs about as much as a few more rows. */
    double work = (double)(tensor_count(&product->result) + 16 * batch * axes->columns) *
                  (double)(shape_count(&axes->depth.shape) + 16);
    int64_t tasks =
        (int64_t)fmin(1 + work / LEAST_TASK_WORK, threads_count() > 1 ? TASKS_PER_THREAD * threads_count() : 1);
    cut_into_blocks(&blocks, tasks);
    multiplier_reserve(&blocks.plan, heap, blocks.block_rows);
    parallel_ranges(blocks.count, blocks.count / tasks, multiply_blocks, &blocks);
}

void product_compute(struct heap *heap, const struct product *given)
{
    if (tensor_count(&given->result) == 0)
        return;
    struct buffer *mark = heap_mark(heap);
    bool is_wide = dtype_size(given->result.dtype) == 8;
    struct product product = *given;
    enum dtype counted = dtype_is_float(given->right_dtype) ? given->right_dtype : given->right.dtype;
    enum dtype dtype = product_operand_dtype(given->left.dtype, counted, given->result.dtype);
    bool is_extended = given->right.dtype == DTYPE_BF16 && counted != DTYPE_F16 && dtype == DTYPE_F32;
    product.left = multiplier_operand(heap, given->left, dtype, given->left.shape.rank - given->result.shape.rank + 1);
    product.right = is_extended
                        ? multiplier_operand(heap, given->right, DTYPE_BF16, 2)
                        : multiplier_operand(heap, tensor_convert(heap, given->right, counted), dtype, is_wide ? 1 : 2);
    struct tensor bias;
    if (given->bias) {
        bias = multiplier_operand(heap, tensor_broadcast(*given->bias, given->result.shape),
                                  is_wide ? dtype : DTYPE_F32, 1);
        product.bias = &bias;
    }
    (is_wide ? compute_wide : compute_tiled)(heap, &product);
    heap_rewind(heap, mark);
}
