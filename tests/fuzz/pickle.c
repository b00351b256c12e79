/* PyTorch's legacy format has the same pickles as today's, with no zip archive and its checksums in the way. */
#include "tensor_files/torch.h"
#include "tensors.h"

static bool read_checkpoint(struct trial *trial)
{
    return torch_read_legacy(&trial->source, &trial->set, trial->bundle.arena);
}

int LLVMFuzzerTestOneInput(const uint8_t *data, size_t size)
{
    return fuzz_reader(data, size, read_checkpoint);
}
