#include "kernels/swapped.h"

#include "kernels/batch.h"
#include "kernels/multiplier.h"
#include "support/threads.h"

enum { MOST_ROWS = 64, LEAST_DEPTH = 128, BLOCK_COLUMNS = 8 * TILE_ROWS };

struct swapped {
    struct multiplier plan;
    struct tensor weight, bias, result; /* each with a row for each column of the product */
    char *panels;
    struct tensor blocks; /* by worker: its part of the result, before that is transposed */
};

static void multiply_block(void *context, int64_t number, int worker)
{
    const struct swapped *swapped = context;
    const struct tensor *result = &swapped->result;
    int64_t first = number * BLOCK_COLUMNS, rows = result->shape.dims[1];
    int64_t count = smaller(result->shape.dims[0] - first, BLOCK_COLUMNS);
    struct block block = { .left = tensor_element(&swapped->weight, (int64_t[]){ first, 0 }),
                           .bias = swapped->bias.data ? swapped->bias.data + first * sizeof(float) : NULL,
                           .right = swapped->panels,
                           .result = tensor_element(&swapped->blocks, (int64_t[]){ worker, 0, 0 }),
                           .rows = count,
                           .columns = rows,
                           .depth = swapped->weight.shape.dims[1],
                           .next_right = swapped->panels };
    multiplier_run(&swapped->plan, &block, worker);
    patch_copy((struct patch){ tensor_element(result, (int64_t[]){ first, 0 }), result->dtype, rows, count,
                               result->strides[1], 1 },
               (struct patch){ block.result, result->dtype, rows, count, 1, MOST_ROWS });
}

/* Packing the weight costs about as much as half a vector of rows more, so no more of a vector may stay empty. */
static bool pays_to_swap(const struct product *product, const struct product_axes *axes)
{
    int64_t rows = shape_count(&axes->rows.shape), depth = shape_count(&axes->depth.shape);
    int64_t lanes = ISA_SELECT(tile_kernels)->lanes;
    return rows > lanes / 2 && rows <= MOST_ROWS && round_up(rows, lanes) - rows <= lanes / 2 && depth >= LEAST_DEPTH &&
           axes->columns >= 2 * rows && product->right.strides[product->right.shape.rank - 2] == 1;
}

static bool can_swap(const struct product *product, const struct product_axes *axes)
{
    return arithmetic_is_one_pass(product->arithmetic) && !product->right_taps && !axes->batch.shape.rank &&
           axes->rows.shape.rank == 1 && axes->depth.shape.rank == 1 && !axes->rows.strides[0][ROLE_BIAS];
}

bool product_suits_swapping(const struct product *product)
{
    struct product_axes axes = product_axes(product);
    return can_swap(product, &axes) && pays_to_swap(product, &axes);
}

static struct tensor matrix(const struct tensor *of, int64_t rows, int64_t columns, int64_t row_stride,
                            int64_t column_stride)
{
    return (struct tensor){ of->dtype, SHAPE(rows, columns), { row_stride, column_stride }, of->data };
}

void product_compute_swapped(struct heap *heap, const struct product *product)
{
    struct product_axes axes = product_axes(product);
    const struct tensor *left = &product->left, *right = &product->right, *result = &product->result;
    int64_t rows = axes.rows.shape.dims[0], depth = axes.depth.shape.dims[0], columns = axes.columns;
    struct swapped swapped = {
        .weight = matrix(right, columns, depth, right->strides[right->shape.rank - 1], 1),
        .bias = product->bias ? matrix(product->bias, columns, rows, 1, 0) : (struct tensor){ 0 },
        .result = matrix(result, columns, rows, 1, axes.rows.strides[0][ROLE_RESULT] / dtype_size(result->dtype)),
        .blocks = tensor_create(heap, result->dtype, SHAPE(threads_count(), BLOCK_COLUMNS, MOST_ROWS)),
    };
    struct tensor input = matrix(left, depth, rows, axes.depth.strides[0][ROLE_LEFT] / dtype_size(left->dtype),
                                 axes.rows.strides[0][ROLE_LEFT] / dtype_size(left->dtype));
    input = multiplier_operand(heap, input, input.dtype, 2);
    struct multiplier *plan = &swapped.plan;
    *plan = multiplier_plan(
        heap, &(struct product){ swapped.weight, input, matrix(&swapped.blocks, columns, rows, MOST_ROWS, 1),
                                 product->bias ? &swapped.bias : NULL, product->has_relu, product->arithmetic });
    plan->left->kept = arithmetic_right_bits(product->arithmetic);
    plan->right->kept = arithmetic_left_bits(product->arithmetic);
    plan->left_bits = product->right_bits;
    plan->output.has_row_biases = product->bias;
    swapped.panels = HEAP_SCRATCH(heap, char, multiplier_packed_bytes(plan));
    multiplier_pack_ahead(plan, swapped.panels, input.data, 1);
    multiplier_expect_panels(plan);
    multiplier_reserve(plan, heap, BLOCK_COLUMNS);
    parallel_for(divide_up(columns, BLOCK_COLUMNS), multiply_block, &swapped);
}
