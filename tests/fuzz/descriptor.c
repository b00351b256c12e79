#include "bundle/descriptor.h"
#include "device/footprint.h"
#include "tensors.h"

static bool read_descriptor(struct trial *trial)
{
    struct system system;
    if (!descriptor_read(&trial->source, &system))
        return false;
    struct target target = { system.chip, { 1, 1 }, DATE_LATEST };
    assert(footprint_of(&target, &SHAPE(100, 100), DTYPE_BF16, &DRAM_TILES).per_bank > 0);
    return true;
}

int LLVMFuzzerTestOneInput(const uint8_t *data, size_t size)
{
    return fuzz_reader(data, size, read_descriptor);
}
