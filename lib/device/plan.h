/* What the TTNN library does for one op, on the host: the buffers that it takes and gives back, the kernels that it
 * launches, the tensors that it returns, or why it throws. The files of device/library/ write plans, calling each other
 * as the library's functions do. The simulator, the compiler and the back ends only read them. */
#pragma once

#include "device/allocator.h"
#include "device/footprint.h"
#include "device/work.h"

enum { NO_BUFFER = -1, MAX_PLAN_RESULTS = 8, MAX_CIRCULAR_BUFFERS = 16 };

struct device_tensor {
    struct shape shape;
    enum dtype dtype;
    struct placement placement;
    int buffer; /* in the plan; NO_BUFFER for a tensor that is on the host, or only described */
};

struct plan_buffer {
    const char *purpose; /* for messages: "padded input" */
    enum memory memory;
    struct footprint footprint;
    bool is_freed;
    uint64_t key; /* of a table in the program cache; else 0 */
};

struct circular_buffer {
    const char *name;
    int64_t bytes;
};

/* The circular buffers are those of the fullest core, less any that lie in a sharded tensor. */
struct launch {
    const char *kernel;
    struct circular_buffer buffers[MAX_CIRCULAR_BUFFERS];
    struct work work;
    const char *advice;        /* if the scratch has no room: a change with which it was found to fit; else NULL */
    const struct work *folded; /* of a matmul that goes through b for each matrix of a, if those were one; else NULL */
    bool only_reshapes;
};

enum plan_action { PLAN_TAKE, PLAN_GIVE_BACK, PLAN_LAUNCH };

struct plan_step {
    enum plan_action action;
    int buffer;
    const struct launch *launch;
};

/* Start one as { arena_nest(arena) }. It serves one op after another. */
struct plan {
    struct arena *arena; /* for whatever is to last until the next plan_start, such as a shard's cores */
    const struct target *target;
    const struct allocator *l1; /* as it is before the op; NULL for empty */

    int operand_count;
    ARRAY(struct plan_buffer) buffers; /* the operands' come first, by index */
    ARRAY(struct plan_step) steps;
    struct device_tensor results[MAX_PLAN_RESULTS]; /* one with an operand's buffer is an alias of it */
    bool has_unknown_scratch;

    bool throws;
    enum fault fault;
    const char *problem, *fix;
};

void plan_start(struct plan *plan, const struct target *target, const struct allocator *l1, int operand_count);

/* A new tensor of this shape, dtype and placement. It is freed when the op ends, unless it is a result. */
struct device_tensor plan_allocate(struct plan *plan, const char *purpose, struct device_tensor like);

/* Frees a temporary early, or an operand that the op consumes. Freeing twice, or a host tensor, does nothing. */
void plan_free(struct plan *plan, struct device_tensor tensor);

/* Frees the tensor if it is a temporary that `successor` does not share, and returns `successor`. */
struct device_tensor plan_replace(struct plan *plan, struct device_tensor tensor, struct device_tensor successor);

/* A table that belongs to the program of the next launch. The program cache keeps one for each key for good; without
 * the cache it goes after that launch. */
void plan_table(struct plan *plan, const char *purpose, struct device_tensor table, uint64_t key);

/* For building a key from all that tells two cached programs apart. */
uint64_t key_with_number(uint64_t key, int64_t number);
uint64_t key_with_tensor(uint64_t key, const struct device_tensor *tensor);

void plan_launch(struct plan *plan, struct launch launch);

/* The library throws. Only the first call counts, so a function may go on after it with any tensor, and need not tell
 * its caller. The text continues "'ttnn.pad' op "; `fix` may be NULL. Returns false. */
bool plan_throw(struct plan *plan, enum fault fault, const char *fix, const char *format, ...) PRINTF_LIKE(4);

/* L1 as it is at this point of the plan, for the choices that the library makes by the room that is left. Operands that
 * the plan has freed still count. */
struct allocator plan_l1(struct plan *plan);

/* How much scratch a kernel may take. With no tensor in L1 that is all of it, since L1_SMALL is not checked. */
int64_t scratch_room(const struct allocator *l1, const struct chip *chip);

/* How far the circular buffers reach above the reserved L1. */
int64_t launch_scratch(const struct launch *launch, const struct chip *chip);

/* That of the hungriest launch. */
int64_t plan_scratch(const struct plan *plan);

static inline bool plan_is_operand(const struct plan *plan, int buffer)
{
    return buffer != NO_BUFFER && buffer < plan->operand_count;
}
