/* The data of a value, or what will give it. A datum that is pending waits for its reader, so that several ops can be
 * computed together: elementwise ones as one formula (fusion.c), and those around a large product slab by slab
 * (slabs.c). Whatever else still needs a datum on the way has it computed by itself, so no work is done twice.
 *
 * What a datum stands for never changes. An op that updates a value gives it another. */
#pragma once

#include "kernels/formula.h"
#include "ops/execution.h"

/* How the rows of a datum that is computed by slabs run through its shape, and through that of its first operand. */
struct rows {
    int64_t count;                  /* in one matrix; 0 if it is not computed by slabs */
    int trailing, operand_trailing; /* axes after that of the rows: 0 or 1 */
    bool is_last;                   /* its result is small again, so slabs gain nothing after it */
};

struct datum {
    struct buffer *home; /* of this struct, retained by a storage and by each use as an operand */

    /* What is pending: a formula, or an op on the operands, or else a reshape or broadcast of the one operand. */
    struct formula *formula;
    const struct op *op;
    const struct target *target;
    bool as_device;
    int operand_count;
    struct datum **operands; /* NULL where left out */
    struct rows rows;
    int depth;           /* of pending data, from this one down */
    size_t memory_start; /* that was in use when the first of those was made */

    int reads, number; /* notes of a region, 0 and -1 outside one */

    int copy_count;
    struct tensor copies[]; /* one for each chip, or one for all; while pending, just a dtype and a shape */
};

/* These three give a datum that has no owner yet, and retain what it refers to. */
struct datum *datum_of_tensors(struct heap *heap, const struct tensor *copies, int count);
struct datum *datum_of_formula(struct heap *heap, const struct formula *formula);
struct datum *datum_of_op(struct heap *heap, const struct execution *execution, enum dtype dtype,
                          const struct shape *shape, struct datum *const *operands, int count);

/* Each datum has to be retained once at least. Both accept NULL. */
void datum_retain(struct datum *datum);
void datum_release(struct datum *datum);

static inline bool datum_is_pending(const struct datum *datum)
{
    return !datum->copies->data;
}

static inline bool datum_is_shared(const struct datum *datum)
{
    return datum->home->owners > 1;
}

/* Whether all that is pending is the conversion of a tensor, which is cheaper to repeat than to keep. */
bool datum_is_conversion(const struct datum *datum);

/* Whether so much hangs on a pending datum that it should wait no longer. */
bool datum_is_overdue(const struct datum *datum, const struct heap *heap);

/* Computes it if it is pending, and returns its first copy. */
const struct tensor *datum_compute(struct datum *datum, struct heap *heap);

/* Pending data that are computed together: the root, and then those that only earlier members need. */
struct region {
    int count;
    struct datum *members[FORMULA_MAX_TERMS];
};

/* Until the region is closed, each operand of a member has in `reads` how many of its owners are members. */
void region_open(struct region *region, struct datum *root,
                 bool (*admits)(const struct datum *reader, const struct datum *operand));
void region_close(const struct region *region);

/* Ends the formula in the op's own terms, given those of its operands. Returns the last. */
int express_op(const struct execution *execution, struct formula *formula, const int *terms);

/* Both either give the result and return NULL, or return a datum that has to be computed first. */
struct datum *compute_fused(struct datum *root, struct heap *heap, struct tensor *result);
struct datum *compute_by_slabs(struct datum *root, struct heap *heap, struct tensor *result);

/* Whether the op can be computed in the same slabs as its operand at `index`, or with no operand whether it is worth
 * slabs of its own. If so, says how. */
bool slabs_take_op(const struct op *op, const struct datum *operand, int index, struct rows *rows);

/* A reshape or broadcast of a datum that is computed by slabs, in the same slabs; NULL if it does not keep its rows. */
struct datum *slabs_view(struct datum *operand, const struct shape *shape, struct heap *heap);
