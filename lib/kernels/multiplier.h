/* Multiplies one block of a product on one thread. A block is taken in pieces: a part of the right operand is packed
 * so that it stays in the second-level cache, and all the block's rows pass over it while the next part is fetched. */
#pragma once

#include "kernels/isa/tile.h"
#include "kernels/nest.h"

struct multiplier {
    const struct tile_kernels *tiles;
    const struct packing_kernels *packing;
    struct arithmetic arithmetic;
    struct tile_output output; /* but for its pointers */
    int right_bits;
    int pass_count; /* over the depth, each with other parts of the operands */
    struct conversion left[2], right[2];

    struct product_axes axes;
    int64_t size;                        /* of an operand's element */
    int64_t depth_stride, column_stride; /* of the right operand */
    int64_t run;                         /* a left row's depth lies in runs of this many adjacent elements, */
    int64_t *run_offsets;                /* this many bytes from its start; NULL if it is one run */

    int64_t piece_depth, piece_columns;
    int64_t line_count, *line_offsets; /* the cache lines of a piece of the right operand */
    struct workspace *workspaces;      /* by worker */
};

struct block {
    const char *left, *bias; /* at row 0 of the multiplier's axes, and at the block's first column and depth */
    const char *right;
    char *result;
    int64_t first_row, rows, columns, depth;
    const char *next_right; /* what the thread will probably multiply by next, or NULL */
};

/* An operand as `dtype`, and with adjacent elements along one of its last `axes` axes. Repeats are not spelled out. */
struct tensor multiplier_operand(struct heap *heap, struct tensor tensor, enum dtype dtype, int axes);

/* Both operands are bf16 or both f32, a bias is f32, and all come from multiplier_operand. Only their strides count:
 * data comes with each block. The caller may then make piece_columns a smaller multiple of the unit. */
struct multiplier multiplier_plan(struct heap *heap, const struct product *product);

/* Whole panels, and whole blocks of a block float. */
static inline int64_t multiplier_column_unit(const struct multiplier *multiplier)
{
    return larger(multiplier->tiles->panel_width, 16);
}

/* Makes room for blocks of up to `rows`. */
void multiplier_reserve(struct multiplier *multiplier, struct heap *heap, int64_t rows);

void multiplier_run(const struct multiplier *multiplier, const struct block *block, int worker);
