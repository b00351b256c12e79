#include "tensor_files/npy.h"
#include "tensors.h"

static bool read_npy(struct trial *trial)
{
    struct named_tensor named = { "" };
    return npy_read(&trial->source, &named.tensor) && touch_tensor(trial, &named);
}

int LLVMFuzzerTestOneInput(const uint8_t *data, size_t size)
{
    return fuzz_reader(data, size, read_npy);
}
