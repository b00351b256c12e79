/* Each waste is weighed by estimating the work as it would be without it. */
#include "device/estimate.h"

#include <math.h>

static const struct {
    const char *name, *advice;
} wastes[WASTE_COUNT] = {
    [WASTE_BATCH] = { "batch",
                      "a matmul reads b again for each matrix of a; reshape a into one matrix, or set fuse_batch" },
    [WASTE_RESHAPE] = { "reshape", "a reshape copies; it is a view if it keeps the last dim, and the one before or "
                                   "whole tiles of it" },
    [WASTE_PADDING] = { "padding",
                        "most of what is moved is padding; put long dims last, since tiles round both up to 32" },
    [WASTE_FEW_CORES] = { "cores", "a quarter of the cores or fewer have work; shard the tensor over more, or give it "
                                   "more rows" },
    [WASTE_FIDELITY] = { "fidelity", "phases multiply bits that block floats do not have; a lower math_fidelity gives "
                                     "the same result" },
};

const char *waste_name(enum waste waste)
{
    return wastes[waste].name;
}

const char *waste_advice(enum waste waste)
{
    return wastes[waste].advice;
}

static struct work without_padding(struct work work)
{
    double moved = work.reader.noc_bytes + work.second_reader.noc_bytes + work.writer.noc_bytes;
    double padding = work.reader.padding_bytes + work.second_reader.padding_bytes + work.writer.padding_bytes;
    if (2 * padding > moved) {
        work.units *= 1 - padding / moved;
        work.rounds = ceil(work.rounds * (1 - padding / moved));
    }
    return work;
}

/* Neither a tile nor the steps of one sum can be shared out. */
static struct work on_all_cores(struct work work, const struct chip *chip)
{
    int64_t cores = chip->grid_rows * chip->grid_columns;
    if (4 * work.cores <= cores && work.overlap != OVERLAP_READING) {
        double tiles = fmax(fmax(work.reader.bytes, work.writer.bytes) / (double)tile_bytes(DTYPE_F32), 1);
        work.rounds = fmax(work.rounds * (double)work.cores / (double)cores, 1 / tiles);
        work.cores = cores;
    }
    return work;
}

static struct work at_useful_fidelity(struct work work)
{
    if (work.useful_phases && work.useful_phases < work.phases)
        work.phases = work.useful_phases;
    return work;
}

struct saving plan_saving(const struct plan *plan)
{
    const struct chip *chip = &plan->target->chip;
    int64_t gains[WASTE_COUNT] = { 0 };
    for (const struct plan_step *step = plan->steps.items; step < plan->steps.items + plan->steps.count; step++) {
        if (step->action != PLAN_LAUNCH)
            continue;
        const struct launch *launch = step->launch;
        const struct work leaner[WASTE_COUNT] = { [WASTE_BATCH] = launch->folded ? *launch->folded : launch->work,
                                                  [WASTE_PADDING] = without_padding(launch->work),
                                                  [WASTE_FEW_CORES] = on_all_cores(launch->work, chip),
                                                  [WASTE_FIDELITY] = at_useful_fidelity(launch->work) };
        int64_t ns = work_estimate(&launch->work, chip).ns;
        gains[WASTE_RESHAPE] += launch->only_reshapes ? ns : 0;
        for (enum waste waste = WASTE_BATCH; waste < WASTE_COUNT; waste++)
            gains[waste] += waste == WASTE_RESHAPE ? 0 : ns - work_estimate(&leaner[waste], chip).ns;
    }
    struct saving best = { 0 };
    for (enum waste waste = WASTE_BATCH; waste < WASTE_COUNT; waste++)
        if (gains[waste] > best.ns)
            best = (struct saving){ waste, gains[waste] };
    return best;
}
