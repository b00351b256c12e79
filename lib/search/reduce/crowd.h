/* What was in memory when it ran out.
 *
 * Arguments are all placed before the first op. So a few large values that have become arguments can fill memory, or
 * cut it into pieces, by themselves, and give the same message at the same op for a reason that the original never had.
 */
#pragma once

#include "run/journal.h"

struct crowd;

/* Of a run that ended for the lack of memory. */
const struct crowd *crowd_of(const struct journal *journal, struct arena *arena);

/* Whether each buffer that is live at the end has its own match in the original, of its kind and at least its size, and
 * no tensors meet, as arguments or at the end, that did not meet there. */
bool crowd_is_within(const struct crowd *crowd, const struct crowd *original);
