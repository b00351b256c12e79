#include "run/bind.h"

#include "support/nearest.h"

static struct function *find_defined(const struct bundle *bundle, const char *name)
{
    for (size_t i = 0; i < bundle->programs.count; i++) {
        struct function *function = module_find_function(bundle->programs.items[i], name);
        if (function && function->first)
            return function;
    }
    return NULL;
}

static struct function *choose_by_name(const struct bundle *bundle, const char *name)
{
    struct function *named = find_defined(bundle, name + (*name == '@'));
    if (named)
        return named;
    struct nearest nearest = { .wanted = name };
    for (size_t i = 0; i < bundle->programs.count; i++)
        EACH_FUNCTION (function, bundle->programs.items[i])
            if (function->first)
                nearest_offer(&nearest, function->name);
    diag_trouble(bundle->arena->diag, "the program defines no function '%s'", name);
    if (nearest.best)
        diag_note(bundle->arena->diag, NOWHERE, "the nearest name is '%s'", nearest.best);
    return NULL;
}

struct function *choose_function(const struct bundle *bundle, const char *name)
{
    if (name)
        return choose_by_name(bundle, name);
    struct function *chosen = find_defined(bundle, "main");
    chosen = chosen ? chosen : find_defined(bundle, "forward");
    for (size_t i = 0; i < bundle->programs.count; i++)
        EACH_FUNCTION (function, bundle->programs.items[i])
            if (!chosen && function_is_entry_point(function))
                chosen = function;
    if (!chosen)
        diag_trouble(bundle->arena->diag, "%s",
                     bundle->programs.count ? "the program has no public function; name one with --function"
                                            : "the input holds no program");
    return chosen;
}
