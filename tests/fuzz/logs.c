/* Any text is listed, and the modules that the list has are read, as is the one that no option chooses. */
#include "logs/logs.h"

#include "tensors.h"

enum { MOST_MODULES_READ = 4 };

static bool read_with(struct trial *trial, size_t number, struct text *listing)
{
    struct source source = trial->source;
    struct bundle bundle = { trial->bundle.arena, trial->bundle.heap, .module_number = number, .listing = listing };
    bool succeeded = logs_read(&bundle, &source);
    assert(bundle.programs.count == (succeeded && !listing));
    return succeeded;
}

static bool read_log(struct trial *trial)
{
    struct text listing = { .arena = trial->bundle.arena };
    size_t count = 0;
    read_with(trial, 0, &listing);
    for (size_t i = 0; i < listing.length; i++)
        count += listing.bytes[i] == '\n';
    for (size_t number = count; number > 0 && count - number < MOST_MODULES_READ; number--)
        read_with(trial, number, NULL);
    assert(!read_with(trial, count + 1, NULL));
    return read_with(trial, 0, NULL);
}

int LLVMFuzzerTestOneInput(const uint8_t *data, size_t size)
{
    return fuzz_reader(data, size, read_log);
}
