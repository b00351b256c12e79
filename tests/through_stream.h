/* What the next tool of a pipe would see of a program. */
#pragma once

#include "ops/verify.h"
#include "stream/program.h"

/* NULL, with the reason in the arena's diag, if that tool would refuse it. */
static inline struct module *through_stream(struct module *module)
{
    struct arena *arena = module->arena;
    struct encoder encoder = { .bytes.arena = arena, .strings.arena = arena };
    program_encode(&encoder, module);
    struct decoder decoder = decoder_start((struct span){ encoder.bytes.bytes, encoder.bytes.length }, arena, arena);
    struct module *copy = program_decode(&decoder);
    if (decoder.problem)
        diag_trouble(arena->diag, "the stream does not read back: %s", decoder.problem);
    return !decoder.problem && module_verify(copy, arena->diag) ? copy : NULL;
}
