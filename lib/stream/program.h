/* A module as the payload of a stream's record; see tt-stream(5). Each part is defined where it is first used, so both
 * directions take one pass. */
#pragma once

#include "ir/ir.h"
#include "stream/wire.h"

/* The stream's own numbers for kinds, which never change. All other enumerations go by name. */
enum wire_type { WIRE_TENSOR = 0, WIRE_DEVICE = 1, WIRE_OTHER = 2 };

enum wire_attr {
    WIRE_UNIT = 0,
    WIRE_BOOL = 1,
    WIRE_INT = 2,
    WIRE_FLOAT = 3,
    WIRE_STRING = 4,
    WIRE_SYMBOL = 5,
    WIRE_TYPE = 6,
    WIRE_INTS = 7,
    WIRE_LIST = 8,
    WIRE_DICT = 9,
    WIRE_DENSE = 10,
    WIRE_OPAQUE = 11,
};

enum wire_visibility { WIRE_PUBLIC = 0, WIRE_PRIVATE = 1, WIRE_NESTED = 2 };

void program_encode(struct encoder *encoder, struct module *module);

/* Well formed, unless the decoder has a problem afterwards, but not yet verified. */
struct module *program_decode(struct decoder *decoder);
