#include "support/threads.h"
#include "unit.h"

enum { MOST_TASKS = 300, MOST_THREADS = 5 };

/* Plain counters: ThreadSanitizer objects if two tasks at once share a worker, or the caller reads too early. */
struct tally {
    int by_index[MOST_TASKS], by_worker[MOST_THREADS];
};

static void count_range(void *context, int64_t begin, int64_t end, int worker)
{
    struct tally *tally = context;
    for (int64_t index = begin; index < end; index++) {
        tally->by_index[index]++;
        tally->by_worker[worker]++;
    }
}

static void every_index_runs_exactly_once(struct unit *unit)
{
    for (int threads = MOST_THREADS; threads >= 1; threads--) {
        threads_set_count(threads);
        for (int round = 0; round < 1000; round++) {
            struct tally tally = { 0 };
            int64_t count = unit_random(unit, 0, MOST_TASKS), total = 0;
            parallel_ranges(count, unit_random(unit, 1, 40), count_range, &tally);
            for (int index = 0; index < MOST_TASKS; index++)
                EXPECT(tally.by_index[index] == (index < count));
            for (int worker = 0; worker < threads; worker++)
                total += tally.by_worker[worker];
            EXPECT(total == count);
        }
    }
}

int main(void)
{
    return UNIT_RUN(every_index_runs_exactly_once);
}
