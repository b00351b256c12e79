#include "kernels/step.h"

#include <strings.h>

static const struct {
    const char *name;
    int arity;
    enum step_kind kind;
} steps[] = {
#define STEP(name, arity, kind) [name] = { #name, arity, kind },
#include "kernels/steps.inc"
};

int step_arity(enum step step)
{
    return steps[step].arity;
}

enum step_kind step_kind(enum step step)
{
    return steps[step].kind;
}

bool step_from_name(const char *name, enum step *step)
{
    for (size_t i = 0; i < COUNT_OF(steps); i++) {
        if (steps[i].arity == 1 && strcasecmp(steps[i].name + strlen("STEP_"), name) == 0) {
            *step = (enum step)i;
            return true;
        }
    }
    return false;
}
