/* A .ttnn binary. Its identifier is put in place first, so that no input is spent on being text. */
#include <stdlib.h>

#include "logs/logs.h"
#include "tensors.h"

static bool read_binary(struct trial *trial)
{
    assert(logs_recognize_binary(trial->source.at_hand));
    return logs_read(&trial->bundle, &trial->source);
}

int LLVMFuzzerTestOneInput(const uint8_t *data, size_t size)
{
    static const char identifier[] = { 0, 'T', 'T', 'N', 'N' };
    enum { HEADER_SIZE = 12 };
    uint8_t *bytes = size >= HEADER_SIZE ? malloc(size) : NULL;
    if (!bytes)
        return 0;
    memcpy(bytes, data, size);
    memcpy(bytes + HEADER_SIZE - sizeof identifier, identifier, sizeof identifier);
    fuzz_reader(bytes, size, read_binary);
    free(bytes);
    return 0;
}
