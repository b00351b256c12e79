/* Prints ttpipe-ops.inc: the functions that the C++ header declares, one for each name that a row calls. */
#include "emit/signature.h"

static bool print_functions(struct arena *arena, void *unused)
{
    struct map printed = { .arena = arena };
    for (const struct op_family *family = op_families; family->name; family++) {
        for (const struct op_def *def = family->ops; def->code; def++) {
            struct signature signature = def->call ? signature_of(def, arena) : (struct signature){ 0 };
            void **seen = signature.count ? map_slot(&printed, signature.function, strlen(signature.function)) : NULL;
            if (!seen || *seen)
                continue;
            const char *qualified = *seen = arena_printf(arena, "ttnn::%s", signature.function);
            const char *name = strrchr(qualified, ':') + 1;
            printf("TTPIPE_OP(%.*s, %s, \"%s\")\n", (int)(name - qualified) - 2, qualified, name, signature.function);
        }
    }
    return fflush(stdout) == 0;
}

int main(void)
{
    return !arena_scope(&(struct diag){ "cpp-ops", stderr }, print_functions, NULL);
}
