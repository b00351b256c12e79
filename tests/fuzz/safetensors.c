#include "tensor_files/safetensors.h"
#include "tensors.h"

static bool read_safetensors(struct trial *trial)
{
    return safetensors_read(&trial->source, &trial->set, trial->bundle.arena);
}

int LLVMFuzzerTestOneInput(const uint8_t *data, size_t size)
{
    return fuzz_reader(data, size, read_safetensors);
}
