#include "run/timing.h"

struct timing journal_timing(const struct journal *journal)
{
    struct timing timing = { 0 };
    for (const struct journal_step *step = journal->steps.items; step < journal->steps.items + journal->steps.count;
         step++) {
        int64_t ns = estimate_with_gaps(step->estimate, &journal->target.chip);
        timing.first_ns += ns;
        timing.later_ns += step->is_first_only ? 0 : ns;
        timing.is_traced |= op_is(step->op, OP_EXECUTE_TRACE);
    }
    return timing;
}
