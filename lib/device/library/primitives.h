/* What the models behind movement.h share: the library's primitive ops, and the lifetimes of C++ temporaries. */
#pragma once

#include "device/library/movement.h"
#include "device/library/work.h"

/* For a check of today's library whose age is not known. Older programs are let off. */
enum { MOVEMENT_MODELLED_SINCE = 202601 };
#define recent_throw(plan_, ...)                                                                                       \
    ((void)((plan_)->target->date >= MOVEMENT_MODELLED_SINCE && plan_throw(plan_, __VA_ARGS__)))

#define INTERLEAVE_FIRST "interleave it with ttnn.to_memory_config first"

/* A function frees only the buffers that were taken since it began. */
struct scope {
    struct plan *plan;
    int first_buffer;
};

static inline struct scope scope_begin(struct plan *plan)
{
    return (struct scope){ plan, (int)plan->buffers.count };
}

/* As assigning to a C++ variable: frees what it held, if that is the scope's own. */
void scope_assign(struct scope scope, struct device_tensor *variable, struct device_tensor value);

/* Frees all but the result, and returns that. */
struct device_tensor scope_end(struct scope scope, struct device_tensor result);

static inline bool has_padding(const struct shape *shape)
{
    return shape_dim(shape, -1) % TILE_SIZE || shape_dim(shape, -2) % TILE_SIZE;
}

/* Whether its pages are parts of rows, or columns of tiles. */
static inline bool splits_rows(const struct placement *memory)
{
    return has_shard_shape(memory) && memory->sharding != SHARDING_HEIGHT;
}

static inline const struct placement *memory_or_own(const struct placement *memory, const struct device_tensor *tensor)
{
    return memory ? memory : &tensor->placement;
}

static inline const struct placement *interleaved_like(const struct placement *memory)
{
    return memory->memory == MEMORY_DRAM ? IN_DRAM : IN_L1;
}

/* At least 1, and otherwise no more than the limit. */
int64_t largest_divisor(int64_t number, int64_t limit);

int64_t aligned_page_bytes(const struct plan *plan, const struct device_tensor *tensor);

/* Whether the shards divide the padded tensor with nothing left over. */
bool is_evenly_sharded(const struct device_tensor *tensor);

/* The scratch that a kernel could take at this point. */
int64_t free_scratch(struct plan *plan);

/* These throw if not. A tensor that cannot exist has the wrong shards, or block floats in rows. */
void require_possible(struct plan *plan, const struct device_tensor *tensor);
void require_device(struct plan *plan, const struct device_tensor *tensor);
void require_dtype(struct plan *plan, const struct device_tensor *tensor, dtype_set dtypes, const char *action);
void require_aligned_shards(struct plan *plan, const struct device_tensor *tensor);

/* Checks and allocates a primitive's output. */
struct device_tensor new_output(struct plan *plan, const char *purpose, struct device_tensor like);

/* Launches a kernel that does this work, and returns its output. */
struct device_tensor launched(struct plan *plan, struct device_tensor output, struct launch launch, struct work work);

/* The same buffer under another shape. Rows lose the padding that rounds them up to whole shards. */
struct device_tensor primitive_view(struct plan *plan, struct device_tensor input, struct shape shape);

struct device_tensor primitive_shard(struct plan *plan, struct device_tensor input, const struct placement *memory);
struct device_tensor primitive_interleave(struct plan *plan, struct device_tensor input,
                                          const struct placement *memory);

/* That of the latter. */
struct work interleaving_work(const struct device_tensor *input, const struct device_tensor *output);

/* These two are for any shape. */
struct device_tensor primitive_tilize_padding(struct plan *plan, struct device_tensor input, enum dtype dtype,
                                              const struct placement *memory);
struct device_tensor primitive_untilize_unpadding(struct plan *plan, struct device_tensor input,
                                                  const struct placement *memory);

/* The input's shards, stretched as it is to the shape. False unless they come out in whole pages. */
bool scale_shards(const struct device_tensor *input, struct shape shape, struct placement *shards);

/* Shards of the input's kind for an output that is given none: the input's own, scaled, or else fresh ones. */
struct placement derived_shards(struct plan *plan, const struct device_tensor *input, struct shape shape);

/* The output in shards that cover it on the cores of `memory`, rounded up to these units. */
struct placement shards_refitted(const struct device_tensor *output, const struct placement *memory,
                                 int64_t height_unit, int64_t width_unit);
