/* Whatever reads as MLIR must print, read again and print the same; it is then dry-run, lowered and dry-run again. */
#include <stdlib.h>

#include "lower/lower.h"
#include "mlir/mlir.h"
#include "ops/target.h"
#include "run/run.h"

struct trial {
    const char *text;
    size_t length;
    struct heap heap;
};

int LLVMFuzzerTestOneInput(const uint8_t *data, size_t size);

static const char *printed(struct module *module)
{
    char *text;
    size_t length;
    FILE *file = open_memstream(&text, &length);
    mlir_print(module, file);
    fclose(file);
    const char *kept = arena_substring(module->arena, text, length);
    free(text);
    return kept;
}

static void check_printing(struct module *module)
{
    struct diag *diag = module->arena->diag;
    const char *first = printed(module);
    diag->error_count = 0;
    struct module *again = mlir_read(first, strlen(first), NOWHERE, module->arena);
    if (again && same_text(first, printed(again)))
        return;
    fprintf(stderr, "%s\n%s\n", first, again ? printed(again) : diag->first_error);
    abort();
}

static void dry_run(struct module *module, struct heap *heap)
{
    struct run_options options = { .is_dry = true };
    if (!module_target(module, NULL, &options.target, heap->diag))
        return;
    EACH_FUNCTION (function, module)
        if (function->first)
            run_function(function, &options, NULL, NULL, heap);
}

static bool try_program(struct arena *arena, void *context)
{
    struct trial *trial = context;
    struct module *module = mlir_read(trial->text, trial->length, NOWHERE, arena);
    if (!module)
        return false;
    check_printing(module);
    dry_run(module, &trial->heap);
    struct lower_options options = LOWER_DEFAULTS;
    options.level = (int)(trial->length % 3);
    arena->diag->error_count = 0;
    if (!lower_module(module, &options, arena->diag))
        return false;
    check_printing(module);
    dry_run(module, &trial->heap);
    return true;
}

int LLVMFuzzerTestOneInput(const uint8_t *data, size_t size)
{
    struct diag diag = { 0 };
    struct trial trial = { (const char *)data, size, { .diag = &diag } };
    arena_scope(&diag, try_program, &trial);
    heap_free(&trial.heap);
    return 0;
}
