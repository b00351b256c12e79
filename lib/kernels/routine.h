/* A formula as it is run: orders to a machine with one accumulator, which holds a block of floats in vector registers.
 * A chain of cheap steps thus never leaves the registers. Other steps are calls, from memory to memory. */
#pragma once

#include "kernels/batch.h"
#include "kernels/formula.h"

/* The steps that work on the accumulator, which is their first argument. */
#define EACH_COMMON_STEP(CASE) CASE(STEP_SUBTRACT) CASE(STEP_MULTIPLY) CASE(STEP_ADD)
#define EACH_RARE_STEP(CASE)                                                                                           \
    CASE(STEP_NEG)                                                                                                     \
    CASE(STEP_ABS)                                                                                                     \
    CASE(STEP_SQUARE)                                                                                                  \
    CASE(STEP_DIVIDE)                                                                                                  \
    CASE(STEP_AFFINE)                                                                                                  \
    CASE(STEP_RELU)                                                                                                    \
    CASE(STEP_MAXIMUM)                                                                                                 \
    CASE(STEP_MINIMUM)                                                                                                 \
    CASE(STEP_LESS)                                                                                                    \
    CASE(STEP_WHERE)

/* In groups, by which the machine finds one. */
enum action {
#define ACTION_OF_STEP(step) ACTION_##step,
    ACTION_LOAD,
    EACH_COMMON_STEP(ACTION_OF_STEP) ACTION_STORE,

    ACTION_LOAD_BF16,
    ACTION_ROUND_NEAREST_EVEN,
    ACTION_ROUND_PACKER,
    ACTION_CANONICAL,
    ACTION_STORE_BF16, /* of values that bf16 holds */

    ACTION_SUBTRACT_FROM,
    ACTION_DIVIDE_INTO,
    EACH_RARE_STEP(ACTION_OF_STEP) ACTION_EXP,

    ACTION_CALL, /* batch_step or batch_convert; the accumulator is lost */
    ACTION_END,
#undef ACTION_OF_STEP
};

/* A slot is the address of a block. */
struct order {
    enum action action : 8;
    enum step step : 8; /* these four, and the result, are a call's */
    enum dtype dtype : 6, from_dtype : 6;
    enum rounding rounding : 4;
    uint16_t operands[3], result; /* slots; the accumulator is not among the operands */
};

enum {
    /* A term may need a step, and conversions on both sides of it. Each of those may be loaded and stored. */
    ROUTINE_MAX_INSTRUCTIONS = 6 * FORMULA_MAX_TERMS + 2,
    ROUTINE_MAX_ORDERS = 3 * ROUTINE_MAX_INSTRUCTIONS + 1,
    ROUTINE_MAX_SLOTS = 2 + FORMULA_MAX_INPUTS + ROUTINE_MAX_INSTRUCTIONS,
};

/* Slot 0 is the result's, and those of the inputs follow. From `first_block` on they are single blocks. */
struct routine {
    int input_count, first_block, slot_count;
    const struct tensor *inputs[FORMULA_MAX_INPUTS]; /* those that the result needs */
    struct {
        enum dtype dtype;
        const void *constant; /* or NULL */
    } blocks[ROUTINE_MAX_SLOTS];
    struct order orders[ROUTINE_MAX_ORDERS];
};

/* The slot of a bf16 input or result holds bf16. Any other holds a batch. */
static inline int slot_size(enum dtype dtype)
{
    return dtype == DTYPE_BF16 ? (int)sizeof(uint16_t) : batch_size(dtype);
}

/* The routine points into the formula. Where there is less than a block to compute, calls alone are quicker. */
void routine_compile(struct routine *routine, const struct formula *formula, bool prefers_calls);
