/* For saying what a kernel's cores do; see device/work.h. */
#pragma once

#include "device/library/tensors.h"

/* Units shared out evenly among at most this many cores, or among all. They are still empty. */
struct work work_on_cores(int64_t units, int64_t cores);
struct work work_on_chip(const struct plan *plan, int64_t units);

/* Each core works on its own shard, with a unit for each of its pages. */
struct work work_on_shards(const struct device_tensor *tensor);

/* A unit for each page of the output, which is read from the input and written, `batch` pages to a wait. From shards
 * to shards, each core fetches its own with no waiting. */
struct work copying_work(const struct plan *plan, const struct device_tensor *input, const struct device_tensor *output,
                         int64_t batch);

int64_t page_count(const struct device_tensor *tensor);

/* Adds the moving of whole pages of a tensor, or of pieces of this many bytes, and the waits for them. */
void flow_pages(struct flow *flow, const struct device_tensor *tensor, double count, double waits);
void flow_pieces(struct flow *flow, const struct device_tensor *tensor, double count, double bytes, double waits);

/* One of `sharers` cores fetches tiles, unless they are in shards in L1, and multicasts them to the others. */
void flow_shared(struct flow *flow, const struct device_tensor *tensor, double tiles, double waits, int64_t sharers);

static inline double ratio(int64_t count, int64_t among)
{
    return (double)count / (double)larger(among, 1);
}

static inline bool has_shards_in_l1(const struct device_tensor *tensor)
{
    return tensor->placement.memory == MEMORY_L1 && has_shard_shape(&tensor->placement);
}

static inline struct work with_job(struct work work, enum job job, double count)
{
    work.jobs[job] += count;
    return work;
}

static inline struct work guessed(struct work work)
{
    work.is_guess = true;
    return work;
}
