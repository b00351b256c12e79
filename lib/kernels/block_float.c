#include "kernels/block_float.h"

#include "kernels/batch.h"
#include "kernels/copy.h"
#include "kernels/isa/lines.h"
#include "support/threads.h"

enum { BLOCKS_PER_PATCH = 256 };

struct block_rounding {
    struct walk walk;
    struct block_format format;
};

/* Blocks lie side by side in the batch, so one kernel serves whichever axis is dense in memory. */
static void round_patches(void *context, int64_t begin, int64_t end, int worker)
{
    const struct block_rounding *rounding = context;
    _Alignas(BUFFER_ALIGNMENT) float batch[BLOCK_FLOAT_LENGTH][BLOCKS_PER_PATCH];
    EACH_PATCH (place, &rounding->walk, begin, end) {
        struct patch blocks = patch_transpose(walk_patch(&rounding->walk, &place, 0));
        batch_load(batch, BLOCKS_PER_PATCH, blocks);
        memset(batch + blocks.rows, 0, (size_t)(BLOCK_FLOAT_LENGTH - blocks.rows) * sizeof *batch);
        ISA_SELECT(line_kernels)->round_blocks(*batch, BLOCKS_PER_PATCH, blocks.columns, rounding->format);
        batch_store(patch_transpose(walk_patch(&rounding->walk, &place, 1)), batch, BLOCKS_PER_PATCH);
    }
}

/* `count` blocks of `length` elements, from `begin` along the last axis. */
static void round_span(struct tensor from, struct tensor to, int64_t begin, int64_t count, int64_t length,
                       struct block_format format)
{
    if (!count || !length)
        return;
    int last = from.shape.rank - 1;
    struct tensor tensors[] = { from, to };
    for (int i = 0; i < 2; i++)
        tensors[i] = tensor_split_axis(tensor_slice(tensors[i], last, begin, count * length, 1), last, count, length);
    struct block_rounding rounding = { walk_lines(tensors, 2, BLOCKS_PER_PATCH * length), format };
    parallel_ranges(rounding.walk.count, walk_grain(&rounding.walk), round_patches, &rounding);
}

struct tensor block_float_round(struct heap *heap, struct tensor tensor, enum dtype format, enum packer packer)
{
    if (!tensor.shape.rank)
        return tensor_select(block_float_round(heap, tensor_insert_axis(tensor, 0, 1), format, packer), 0, 0);
    if (dtype_carrier(tensor.dtype) != CARRIER_FLOAT)
        tensor = tensor_convert(heap, tensor, DTYPE_F32);
    struct block_format block = {
        .bits = dtype_in(format, ONLY(BFP_BF8) | ONLY(BFP_F8))   ? 7
                : dtype_in(format, ONLY(BFP_BF4) | ONLY(BFP_F4)) ? 3
                                                                 : 1,
        .has_short_exponent = dtype_in(format, ONLY(BFP_F8) | ONLY(BFP_F4) | ONLY(BFP_F2)),
        .packer = packer,
    };
    struct tensor rounded = tensor_create_like(heap, DTYPE_BF16, tensor.shape, &tensor);
    int64_t width = shape_dim(&tensor.shape, -1), rest = width % BLOCK_FLOAT_LENGTH;
    round_span(tensor, rounded, 0, width / BLOCK_FLOAT_LENGTH, BLOCK_FLOAT_LENGTH, block);
    round_span(tensor, rounded, width - rest, 1, rest, block);
    return rounded;
}
