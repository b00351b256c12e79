/* Multiplies one block of a product on one thread. A block is taken in pieces: a part of the right operand is packed
 * so that it stays in the second-level cache, and all the block's rows pass over it while the next part is fetched.
 * multiplier_plan.c chooses the pieces, and multiplier.c takes them. */
#pragma once

#include "kernels/isa/tile.h"
#include "kernels/nest.h"

enum { CACHE_LINE = 64, STAGE_SLACK = 32 /* what the packing kernels may write past the end */ };

enum right_form {
    RIGHT_PACKED_BY_PIECE,
    RIGHT_PACKED_AHEAD, /* see multiplier_pack_ahead */
    RIGHT_UNPACKED,     /* each word is used so few times that it is read in place */
};

/* Offsets of cache lines. */
struct lines_to_fetch {
    int64_t count, *offsets;
};

struct multiplier {
    const struct tile_kernels *tiles;
    const struct packing_kernels *packing;
    struct arithmetic arithmetic;
    struct tile_output output; /* but for its pointers */
    int left_bits, right_bits; /* see the product's; a left row that has them is one run */
    int pass_count;            /* over the depth, each with other parts of the operands */
    struct conversion left[2], right[2];

    struct product_axes axes;
    int64_t left_size;    /* of an element */
    int64_t run;          /* a left row's depth lies in runs of this many adjacent elements, */
    int64_t *run_offsets; /* this many bytes from its start; NULL if it is one run */
    enum right_form right_form;
    int64_t depth_stride, column_stride; /* of the right operand as it was given */
    int64_t depth_pitch, column_pitch;   /* the same in bytes, or those of its panels */

    int64_t piece_depth, piece_columns;
    struct lines_to_fetch left_lines, right_lines; /* of a tile's rows and of a piece */
    struct workspace *workspaces;                  /* by worker */
};

/* On cache lines of its own, since its thread writes it. */
struct workspace {
    _Alignas(CACHE_LINE) uint32_t *panels;
    uint16_t *rounded;          /* a piece as a block float, on its way into the panels */
    char *gathered, *converted; /* a tile's rows, where they cannot be read in place */
    int64_t row_pitch;          /* of both */
    struct run *runs;
    float *sums;
    struct packing packed; /* what the panels hold, */
    int packed_pass;       /* and for which pass */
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

/* Each operand is bf16 or f32, a bias is f32, and all come from multiplier_operand. Only their strides count: data
 * comes with each block. The caller may then make piece_columns a smaller multiple of the unit. */
struct multiplier multiplier_plan(struct heap *heap, const struct product *product);

/* Whole panels, and whole blocks of a block float. */
static inline int64_t multiplier_column_unit(const struct multiplier *multiplier)
{
    return larger(multiplier->tiles->panel_width, 16);
}

int64_t multiplier_steps(const struct multiplier *multiplier, int64_t depth);

/* Packs all of one right operand into so many bytes, on all threads. Blocks are then to take the panels in its place.
 * The product takes one pass and has no right_bits. For `taps`, see right_taps. */
int64_t multiplier_packed_bytes(const struct multiplier *multiplier);
void multiplier_pack_ahead(const struct multiplier *multiplier, char *panels, const char *right, int64_t taps);
void multiplier_expect_panels(struct multiplier *multiplier);

/* Makes room for blocks of up to `rows`. */
void multiplier_reserve(struct multiplier *multiplier, struct heap *heap, int64_t rows);

void multiplier_run(const struct multiplier *multiplier, const struct block *block, int worker);
