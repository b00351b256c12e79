#include "run/journal.h"

const struct journal_step *journal_tightest_step(const struct journal *journal)
{
    const struct journal_step *tightest = NULL;
    for (size_t i = 0; i < journal->steps.count; i++) {
        const struct journal_step *step = &journal->steps.items[i];
        if (step->scratch &&
            (!tightest || step->scratch_room - step->scratch < tightest->scratch_room - tightest->scratch))
            tightest = step;
    }
    return tightest;
}

int journal_doubtful_ops(const struct journal *journal, enum doubt doubt, const struct op_def *defs[OP_CODE_COUNT])
{
    bool is_listed[OP_CODE_COUNT] = { 0 };
    int count = 0;
    for (size_t i = 0; i < journal->steps.count; i++) {
        const struct journal_step *step = &journal->steps.items[i];
        bool is_doubtful = doubt == DOUBT_RULES ? step->is_unchecked : step->has_unknown_scratch && !step->is_unchecked;
        if (is_doubtful && !is_listed[step->op->def->code]) {
            is_listed[step->op->def->code] = true;
            defs[count++] = step->op->def;
        }
    }
    return count;
}
