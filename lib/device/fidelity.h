/* How the matrix unit is told to multiply. */
#pragma once

#include "support/base.h"

enum fidelity { FIDELITY_LOFI, FIDELITY_HIFI2, FIDELITY_HIFI3, FIDELITY_HIFI4 };

/* "lofi", "hifi2", ...; read in any letter case. */
const char *fidelity_name(enum fidelity fidelity);
bool fidelity_from_name(const char *name, enum fidelity *fidelity);
