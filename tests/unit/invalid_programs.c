/* Each part in tests/invalid is refused with a message that holds the text after its `// error: `. */
#include "parts.h"

static void expect_refusal(struct unit *unit, struct part part, void *unused)
{
    const char *marker = "// error: ", *line = strstr(part.text, marker);
    if (!line) {
        EXPECT(!strstr(part.text, "func.func"));
        return;
    }
    line += strlen(marker);
    const char *wanted = arena_substring(&unit->arena, line, strcspn(line, "\n"));
    forget_errors(&unit->diag);
    if (mlir_read(part.text, strlen(part.text), part.start, &unit->arena))
        part_fails(unit, part, "accepted, and not refused for", wanted);
    else if (unit->diag.status != STATUS_AT_FAULT || !strstr(unit->diag.first_error, wanted))
        part_fails(unit, part, wanted, unit->diag.first_error);
}

static void invalid_programs_are_refused(struct unit *unit)
{
    for_each_part(unit, "tests/invalid/*.mlir", expect_refusal, NULL);
}

int main(void)
{
    return UNIT_RUN(invalid_programs_are_refused);
}
