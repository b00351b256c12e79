/* Test data that is a folder of .mlir files, each cut into parts at `// -----`. Paths are from the project's root. */
#pragma once

#include <glob.h>
#include <stdlib.h>

#include "mlir/mlir.h"
#include "unit.h"

struct part {
    const char *text;
    struct location start;
};

typedef void part_test(struct unit *unit, struct part part, void *context);

static inline const char *read_whole_file(struct arena *arena, const char *path)
{
    struct text text = { .arena = arena };
    FILE *file = fopen(path, "re");
    assert(file);
    char block[4096];
    for (size_t count; (count = fread(block, 1, sizeof block, file));)
        text_append(&text, block, count);
    fclose(file);
    return text_string(&text);
}

static inline void for_each_part(struct unit *unit, const char *pattern, part_test *test, void *context)
{
    glob_t files;
    EXPECT(glob(pattern, 0, NULL, &files) == 0);
    for (size_t i = 0; i < files.gl_pathc; i++) {
        struct location start = { arena_string(&unit->arena, files.gl_pathv[i]), 1, 1 };
        for (const char *rest = read_whole_file(&unit->arena, start.file); *rest;) {
            const char *text = arena_substring(&unit->arena, rest, mlir_part_length(rest, strlen(rest)));
            test(unit, (struct part){ text, start }, context);
            for (; *text; text++, rest++)
                start.line += *text == '\n';
        }
    }
    globfree(&files);
}

static inline void part_fails(struct unit *unit, struct part part, const char *how, const char *detail)
{
    fprintf(stderr, "%s:%" PRIu32 ": %s: %s\n", part.start.file, part.start.line, how, detail);
    unit->failures++;
}

static inline void forget_errors(struct diag *diag)
{
    *diag = (struct diag){ .escape = diag->escape };
}
