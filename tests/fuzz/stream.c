/* The checksums are made right first, so that mutations reach the decoders. A program that is read goes on through the
 * writers, the compiler and the simulator. */
#include <stdlib.h>
#include <zlib.h>

#include "mlir/mlir.h"
#include "programs.h"
#include "stream/stream.h"
#include "tensors.h"

static size_t seal(char *bytes, size_t size)
{
    memcpy(bytes + size, &(uint32_t){ (uint32_t)crc32_z(0, (const void *)bytes, size) }, sizeof(uint32_t));
    return size + sizeof(uint32_t);
}

/* A size that runs past the end is cut down too, so that removing bytes does not always spoil the input. */
static void repair_checksums(char *bytes, size_t size)
{
    const size_t overhead = sizeof(struct record_head) + sizeof(uint32_t);
    size_t at = size < sizeof(struct stream_header) ? size : seal(bytes, HEAD_CHECKED_SIZE);
    while (size - at >= overhead) {
        uint64_t claimed = load_unsigned(bytes + at, sizeof claimed), room = size - at - overhead;
        claimed = claimed < room ? claimed : room;
        memcpy(bytes + at, &claimed, sizeof claimed);
        at += seal(bytes + at, HEAD_CHECKED_SIZE);
        at += seal(bytes + at, claimed);
    }
}

static void exercise(struct module *module, struct output *nowhere)
{
    mlir_print(module, nowhere->file);
    if (exercise_program(module, LOWER_DEFAULTS.level))
        stream_add_program(&(struct stream_writer){ nowhere }, module);
}

static bool exercise_all(void *context)
{
    struct trial *trial = context;
    struct bundle *bundle = &trial->bundle;
    struct output nowhere = { trial->source.state, "/dev/null", bundle->heap->diag };
    for (size_t i = 0; i < bundle->programs.count; i++)
        exercise(bundle->programs.items[i], &nowhere);
    return true;
}

/* Programs count even if the stream goes wrong after them, which spares the fuzzer keeping its end intact. */
static bool read_stream(struct trial *trial)
{
    struct diag *diag = trial->bundle.heap->diag;
    bool is_whole = stream_read(&trial->source, &trial->bundle, touch_tensor, trial);
    trial->source.state = fopen("/dev/null", "w");
    assert(trial->source.state);
    diag_guard(diag, exercise_all, trial);
    fclose(trial->source.state);
    return is_whole;
}

int LLVMFuzzerTestOneInput(const uint8_t *data, size_t size)
{
    char *bytes = size ? malloc(size) : NULL;
    if (!bytes)
        return 0;
    repair_checksums(memcpy(bytes, data, size), size);
    fuzz_reader((const uint8_t *)bytes, size, read_stream);
    free(bytes);
    return 0;
}
