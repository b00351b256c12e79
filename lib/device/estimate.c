#include "device/estimate.h"

static const struct rates {
    int64_t launch_ns, gap_ns, product_ns, dram_bytes_per_ns;
} chip_rates[] = { [ARCH_WORMHOLE] = { 1500, 720, 38, 200 }, [ARCH_BLACKHOLE] = { 1100, 520, 28, 350 } };

struct estimate plan_estimate(const struct plan *plan)
{
    const struct rates *rates = &chip_rates[plan->target->chip.arch];
    struct estimate estimate = { .is_guess = true };
    int64_t dram = 0, compute = 0;
    for (size_t i = 0; i < plan->buffers.count; i++)
        if (plan->buffers.items[i].memory == MEMORY_DRAM)
            dram += plan->buffers.items[i].footprint.total / rates->dram_bytes_per_ns;
    for (size_t i = 0; i < plan->steps.count; i++) {
        if (plan->steps.items[i].action != PLAN_LAUNCH)
            continue;
        estimate.launches++;
        compute += capped_product(plan->steps.items[i].launch->work.tile_products, rates->product_ns);
    }
    if (estimate.launches) {
        estimate.ns = estimate.launches * rates->launch_ns + larger(dram, compute);
        estimate.bound = dram > compute ? BOUND_DRAM : BOUND_COMPUTE;
    }
    return estimate;
}

int64_t estimate_with_gaps(struct estimate estimate, const struct chip *chip)
{
    return estimate.ns + estimate.launches * chip_rates[chip->arch].gap_ns;
}
