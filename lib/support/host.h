/* What the host lets this process use. */
#pragma once

#include "support/base.h"

int host_cpus(void);
int64_t host_memory(void);
