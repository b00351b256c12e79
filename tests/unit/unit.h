/* A unit test is a program: `int main(void) { return UNIT_RUN(test_one, test_two); }`. */
#pragma once

#include "support/arena.h"
#include "support/random.h"
#include "tensor/heap.h"

/* Fresh for each test. */
struct unit {
    struct diag diag;
    struct arena arena;
    struct heap heap;
    uint64_t draws;
    int failures;
};

typedef void unit_test(struct unit *unit);

/* Needs `unit` in scope. Gives the condition, so that a loop can stop at its first failure. */
#define EXPECT(condition) unit_expect(unit, condition, #condition, __FILE__, __LINE__)
#define UNIT_RUN(...) unit_run((unit_test *const[]){ __VA_ARGS__, NULL })

static inline bool unit_expect(struct unit *unit, bool holds, const char *text, const char *file, int line)
{
    if (!holds && unit->failures++ < 10)
        fprintf(stderr, "%s:%d: expected %s\n", file, line, text);
    return holds;
}

/* In [lowest, highest], and the same on every run. */
static inline int64_t unit_random(struct unit *unit, int64_t lowest, int64_t highest)
{
    return lowest + (int64_t)(random_bits(1, unit->draws++) % (uint64_t)(highest - lowest + 1));
}

static inline int unit_run(unit_test *const *tests)
{
    int failures = 0;
    for (; *tests; tests++) {
        struct unit unit = { .arena.diag = &unit.diag, .heap.diag = &unit.diag };
        (*tests)(&unit);
        heap_free(&unit.heap);
        arena_free(&unit.arena);
        failures += unit.failures;
    }
    return failures != 0;
}
