/* Whatever reads as MLIR must come back the same from text and from the stream, before and after it is lowered. */
#include <stdlib.h>

#include "../through_stream.h"
#include "mlir/mlir.h"
#include "mutations.h"
#include "programs.h"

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

static void check_copy(const char *text, struct module *copy, const struct diag *diag)
{
    if (copy && same_text(text, printed(copy)))
        return;
    fprintf(stderr, "%s\n%s\n", text, copy ? printed(copy) : diag->first_error);
    abort();
}

static void check_round_trips(struct module *module)
{
    struct diag *diag = module->arena->diag;
    const char *text = printed(module);
    diag->error_count = 0;
    check_copy(text, mlir_read(text, strlen(text), NOWHERE, module->arena), diag);
    check_copy(text, through_stream(module), diag);
}

/* "2x3x", from "2x3" or "scalar" in a message. */
static const char *dims_prefix(struct arena *arena, const char *shape)
{
    return arena_printf(arena, "tensor<%s%s", same_text(shape, "scalar") ? "" : shape,
                        same_text(shape, "scalar") ? "" : "x");
}

/* Few mutations of an op leave its result's shape alone. If that is the complaint, gives the text with the right shape
 * after each arrow and return; else NULL. */
static const char *redeclared(struct arena *arena, const char *text, const char *complaint)
{
    char given[400], declared[400];
    const char *start = strstr(complaint, "gives shape "), *end = start ? strstr(start, " is declared ") : NULL;
    if (!end || sscanf(start, "gives shape %399[^,]", given) != 1 || sscanf(end, " is declared %399s", declared) != 1)
        return NULL;
    const char *right = dims_prefix(arena, given), *wrong = dims_prefix(arena, declared);
    struct text mended = { .arena = arena };
    for (bool is_result = false; *text;) {
        is_result = *text != '\n' && (is_result || !strncmp(text, "->", 2) || !strncmp(text, "return", 6));
        bool is_wrong =
            is_result && !strncmp(text, wrong, strlen(wrong)) && isalpha((unsigned char)text[strlen(wrong)]);
        text_append(&mended, is_wrong ? right : text, is_wrong ? strlen(right) : 1);
        text += is_wrong ? strlen(wrong) : 1;
    }
    return text_string(&mended);
}

struct trial {
    const char *text;
    size_t length;
};

static bool try_program(struct arena *arena, void *context)
{
    const struct trial *trial = context;
    struct diag *diag = arena->diag;
    struct module *module = mlir_read(trial->text, trial->length, NOWHERE, arena);
    const char *text = arena_substring(arena, trial->text, trial->length);
    for (int tries = 0; !module && tries < 2 && (text = redeclared(arena, text, diag->first_error)); tries++) {
        *diag = (struct diag){ .escape = diag->escape };
        module = mlir_read(text, strlen(text), NOWHERE, arena);
    }
    if (!module)
        return false;
    check_round_trips(module);
    if (!exercise_program(module, (int)(trial->length % 3)))
        return false;
    check_round_trips(module);
    return true;
}

int LLVMFuzzerTestOneInput(const uint8_t *data, size_t size)
{
    arena_scope(&(struct diag){ 0 }, try_program, &(struct trial){ (const char *)data, size });
    return 0;
}
