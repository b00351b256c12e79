/* What the host lets this process use. */
#pragma once

#include "support/base.h"

int machine_cpus(void);
int64_t machine_memory(void);
