/* Whatever reads as StableHLO must be TTIR that comes back the same from the stream, runs and lowers. */
#include <stdlib.h>

#include "../through_stream.h"
#include "mutations.h"
#include "programs.h"
#include "stablehlo/stablehlo.h"

int LLVMFuzzerTestOneInput(const uint8_t *data, size_t size);

static bool has_loop(const struct module *module)
{
    EACH_FUNCTION (function, module)
        EACH_OP (op, function)
            if (op_is(op, OP_WHILE))
                return true;
    return false;
}

struct trial {
    const char *text;
    size_t length;
};

/* A loop may never end, so it is run only if it can be unrolled. */
static bool try_program(struct arena *arena, void *context)
{
    const struct trial *trial = context;
    struct module *module = stablehlo_read(trial->text, trial->length, NOWHERE, arena);
    if (!module)
        return false;
    struct module *copy = through_stream(module);
    if (!copy) {
        fprintf(stderr, "%s\n", arena->diag->first_error);
        abort();
    }
    struct diag diag = { .listen = refuse_own_bugs, .listener = &diag, .escape = arena->diag->escape };
    if (has_loop(copy) && !lower_module(copy, &LOWER_DEFAULTS, &diag))
        return false;
    return exercise_program(module, (int)(trial->length % 3));
}

int LLVMFuzzerTestOneInput(const uint8_t *data, size_t size)
{
    arena_scope(&(struct diag){ 0 }, try_program, &(struct trial){ (const char *)data, size });
    return 0;
}
