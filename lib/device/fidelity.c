#include "device/fidelity.h"

#include <strings.h>

const char *fidelity_name(enum fidelity fidelity)
{
    static const char *const names[] = { "lofi", "hifi2", "hifi3", "hifi4" };
    return names[fidelity];
}

bool fidelity_from_name(const char *name, enum fidelity *fidelity)
{
    for (*fidelity = FIDELITY_LOFI; *fidelity <= FIDELITY_HIFI4; ++*fidelity)
        if (strcasecmp(name, fidelity_name(*fidelity)) == 0)
            return true;
    return false;
}
