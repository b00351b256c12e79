/* Holds the simulator to what the real library did with each part of tests/rules; see docs/ttnn.md. */
#include <stdlib.h>
#include <zlib.h>

#include "analysis/target.h"
#include "parts.h"
#include "run/run.h"

/* A figure may be off by a tenth, or by this many bytes. */
enum { SLACK = 4096 };

struct suite {
    const char *layouts;
    struct map records; /* the verdict and figures, by file, CRC and chip */
    size_t unused;
};

static void read_records(struct unit *unit, struct suite *suite)
{
    char *text = arena_string(&unit->arena, read_whole_file(&unit->arena, "tests/ttnn/verdicts.tsv"));
    for (char *line; (line = strsep(&text, "\n")) && *line;) {
        char *verdict = strstr(line, "\tok") ? strstr(line, "\tok") : strstr(line, "\tthrows");
        if (*line != '#' && EXPECT(verdict)) {
            *map_slot(&suite->records, line, (size_t)(verdict - line)) = verdict + 1;
            suite->unused++;
        }
    }
}

static bool agrees(const char *recorded, int64_t ours)
{
    int64_t theirs = strtoll(recorded, NULL, 10);
    return *recorded == '-' || llabs(ours - theirs) <= larger(theirs / 10, SLACK);
}

static void hold_to_record(struct unit *unit, struct part part, struct module *module, enum arch arch,
                           const char *record)
{
    struct journal journal;
    struct run_options options = { .is_dry = true, .journal = &journal };
    forget_errors(&unit->diag);
    if (!EXPECT(module_target(module, &(struct system){ chip_default(arch) }, &options.target, &unit->diag)))
        return;
    options.target.date = DATE_LATEST;
    bool ran = run_function(module->first, &options, NULL, NULL, &unit->heap), is_known = true;
    int64_t scratch = 0, dram = journal.memories[MEMORY_DRAM].peak, l1 = journal.memories[MEMORY_L1].peak;
    for (size_t i = 0; i < journal.steps.count; i++) {
        scratch = larger(scratch, journal.steps.items[i].scratch);
        is_known &= !journal.steps.items[i].has_unknown_scratch;
    }
    char figures[3][24];
    bool runs_there = sscanf(record, "ok %23s %23s %23s", figures[0], figures[1], figures[2]) == 3;
    if (ran == runs_there &&
        (!ran || !is_known || (agrees(figures[0], scratch) && agrees(figures[1], dram) && agrees(figures[2], l1))))
        return;
    part_fails(unit, part, phrase_printf("on %s the library gives '%s'", arch_name(arch), record).text,
               ran ? phrase_printf("ok %" PRId64 " %" PRId64 " %" PRId64, scratch, dram, l1).text
                   : unit->diag.first_error);
}

static void run_part(struct unit *unit, struct part part, void *context)
{
    struct suite *suite = context;
    const char *file = strrchr(part.start.file, '/') + 1,
               *text = arena_printf(&unit->arena, "%s%s", suite->layouts, part.text);
    unsigned long crc = crc32(0, (const unsigned char *)part.text, (unsigned)strlen(part.text));
    for (enum arch arch = ARCH_WORMHOLE; arch <= ARCH_BLACKHOLE; arch++) {
        struct phrase key = phrase_printf("%.*s\t%08lx\t%s", (int)strcspn(file, "."), file, crc, arch_name(arch));
        void **record = map_slot(&suite->records, key.text, strlen(key.text));
        struct module *module = *record ? mlir_read(text, strlen(text), part.start, &unit->arena) : NULL;
        if (module && !strstr(part.text, "// unlike the mock chip:"))
            hold_to_record(unit, part, module, arch, *record);
        suite->unused -= module != NULL;
        *record = NULL;
    }
}

static void the_simulator_agrees_with_the_library(struct unit *unit)
{
    struct suite suite = { read_whole_file(&unit->arena, "tests/rules/layouts.mlir"), { .arena = &unit->arena } };
    read_records(unit, &suite);
    EXPECT(suite.unused > 0);
    for_each_part(unit, "tests/rules/*.mlir", run_part, &suite);
    if (suite.unused)
        part_fails(unit, (struct part){ .start = { "tests/ttnn/verdicts.tsv" } },
                   "has records of parts that have changed", "run make check-ttnn");
}

int main(void)
{
    return UNIT_RUN(the_simulator_agrees_with_the_library);
}
