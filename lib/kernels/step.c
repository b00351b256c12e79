#include "kernels/step.h"

#include <strings.h>

const struct step_def step_defs[] = {
#define STEP(name, arity, kind) [name] = { #name, arity, kind },
#include "kernels/steps.inc"
};

bool step_from_name(const char *name, enum step *step)
{
    for (size_t i = 0; i < COUNT_OF(step_defs); i++) {
        if (step_defs[i].arity == 1 && strcasecmp(step_defs[i].name + strlen("STEP_"), name) == 0) {
            *step = (enum step)i;
            return true;
        }
    }
    return false;
}
