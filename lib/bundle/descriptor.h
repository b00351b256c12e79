/* A .ttsys file: the description of a machine that `ttrt query` saves. */
#pragma once

#include "device/chip.h"
#include "io/source.h"

/* Its first chip stands for all. */
bool descriptor_read(struct source *source, struct system *system);
