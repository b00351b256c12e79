/* Runs the lowered program with any choice of widths, without lowering it again.
 *
 * It keeps what passed between the stages for one choice, the base, and runs only the stages that a change from it
 * reaches. Each weight is rounded once for each width. The numbers are the device's, but its memory is not held to. */
#pragma once

#include "search/tune/samples.h"

struct replay;

/* The function was lowered with `labels_weights`. Lists the tuning's weights. All data goes into `heap`, which is the
 * replay's own, so that freeing it is all that ends one. */
struct replay *replay_open(struct tuning *tuning, struct function *lowered, struct heap *heap);

/* Finds the weights' bytes, and runs what no weight reaches. */
bool replay_start(struct replay *replay, const struct samples *samples, const struct run_options *options);

/* The results last until the heap is swept. */
bool replay_run(struct replay *replay, int sample, const enum width *choice, bool becomes_base, struct tensor *results);

/* The card's time in the stages of a weight. */
int64_t replay_estimate(struct replay *replay, int weight, enum width width);
