/* The thread pool. One thread at a time gives it work. */
#pragma once

#include "support/base.h"

/* 0 follows CPU affinity and the container's quota, which is the default. Ends the workers of an earlier count. */
void threads_set_count(int count);
int threads_count(void);

/* `worker` is below threads_count(), and no two tasks that run at once share one: it picks a task's scratch memory. */
typedef void parallel_task(void *context, int64_t index, int worker);

/* Runs the task for each index in [0, count), in any order. A task neither allocates nor calls this again. */
void parallel_for(int64_t count, parallel_task *task, void *context);

typedef void parallel_range_task(void *context, int64_t begin, int64_t end, int worker);

/* Cuts [0, count) into ranges of `grain`, the last maybe shorter. The cuts do not depend on the thread count. */
void parallel_ranges(int64_t count, int64_t grain, parallel_range_task *task, void *context);
