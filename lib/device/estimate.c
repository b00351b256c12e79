/* A kernel takes a fixed time to start, and then as long as the slowest of what works side by side: the processors of
 * its busiest core, the NoC, the DRAM and the Ethernet links. See ttpipe-device(7), and docs/time.md for the fit. */
#include "device/estimate.h"

#include <math.h>

/* In cycles, or in bytes for each cycle. Those that name no source are fitted to public profiles. */
struct rates {
    double clock;                 /* in GHz; every profile's cycles over its ns */
    double gap;                   /* between the kernels of a trace; the median of a profile */
    double start, compute_start;  /* of any kernel, and more if it computes */
    double transfer, copy, word;  /* see struct flow */
    double dram_wait, l1_wait;    /* for a read */
    double write_wait;            /* for its acknowledgement */
    double multicast, receiver;   /* its handshake, and more for each receiver */
    double link;                  /* a core's link to the NoC; tt-npe */
    double read_gain, write_gain; /* see noc_cycles */
    double bank_peak;             /* of DRAM; the data sheet */
    double bank_read, bank_write; /* interleaved */
    double own_bank;              /* read by the core beside it; tt-metal's and tt-mlir's reports */
    double phase;                 /* of a product; tt-metal's GEMM report */
    double product, unpacker;     /* what a product takes beyond its phases, and how fast its operands come */
    double ethernet, hop;         /* a link to a neighbour; Wormhole's and the hops are from tt-metal's benchmarks */
    double jobs[JOB_COUNT];
};

/* clang-format off */
static const struct rates chip_rates[] = {
    [ARCH_WORMHOLE] = {
        .clock = 1.0, .gap = 720, .start = 395, .compute_start = 515,
        .transfer = 51, .copy = 33, .word = 2.7, .dram_wait = 500, .l1_wait = 290, .write_wait = 305,
        .multicast = 130, .receiver = 1.1, .link = 30, .read_gain = 1.16, .write_gain = 0.68,
        .bank_peak = 24, .bank_read = 20.5, .bank_write = 10.5, .own_bank = 21,
        .phase = 16, .product = 6.4, .unpacker = 50, .ethernet = 9.5, .hop = 1400,
        .jobs = { 81, 340, 3050, 240, 810, 1150, 1700, 2640 },
    },
    [ARCH_BLACKHOLE] = {
        .clock = 1.35, .gap = 700, .start = 395, .compute_start = 470,
        .transfer = 53, .copy = 35, .word = 2.7, .dram_wait = 530, .l1_wait = 260, .write_wait = 365,
        .multicast = 180, .receiver = 8.8, .link = 60.9, .read_gain = 1.04, .write_gain = 0.87,
        .bank_peak = 47.4, .bank_read = 41, .bank_write = 25, .own_bank = 28,
        .phase = 16, .product = 1.5, .unpacker = 170, .ethernet = 14.4, .hop = 1080,
        .jobs = { 65, 355, 3080, 270, 680, 1150, 1590, 2710 },
    },
};
/* clang-format on */

/* Far beyond any real op, and low enough that millions of them can be added. */
#define MOST_NS 1e12

const char *bound_name(enum bound bound)
{
    static const char *const names[BOUND_COUNT] = { NULL, "launch", "dram", "noc", "compute", "fabric" };
    return names[bound];
}

/* Two things side by side take as long as the slower, and up to a fifth longer as they come close, since each then
 * sometimes waits for the other. A square root is rounded alike on every machine. */
static double beside(double a, double b)
{
    return sqrt(sqrt(a * a * a * a + b * b * b * b));
}

static double flow_cycles(const struct flow *flow, const struct rates *rates, bool writes)
{
    double issuing = flow->transfers * rates->transfer + flow->copies * rates->copy + flow->words * rates->word;
    double waiting = writes ? (flow->dram_waits + flow->l1_waits) * rates->write_wait
                            : flow->dram_waits * rates->dram_wait + flow->l1_waits * rates->l1_wait;
    double sending =
        flow->multicasts * (rates->multicast + flow->receivers * rates->receiver) + flow->multicast_bytes / rates->link;
    return beside(issuing, flow->bytes / rates->link) + waiting + sending;
}

static double compute_cycles(const struct work *work, const struct rates *rates)
{
    double cycles =
        beside(work->products * (work->phases * rates->phase + rates->product), work->unpacked_bytes / rates->unpacker);
    for (enum job job = JOB_PASS; job < JOB_COUNT; job++)
        cycles += work->jobs[job] * rates->jobs[job];
    return cycles;
}

/* The cycles of reading or of writing: those of the busiest core together with the NoC, and those of the DRAM. */
struct stage {
    double noc, dram;
};

/* The first line of cores has a link to itself, and each further one adds `gain` links. */
static double noc_cycles(const struct work *work, const struct rates *rates, double bytes, double lines, double gain)
{
    return work->units * bytes / (rates->link * (1 + (lines - 1) * gain));
}

/* The two readers have a NoC each, and a core beside its bank needs none. */
static struct stage reading(const struct work *work, const struct chip *chip, const struct rates *rates)
{
    const struct flow *first = &work->reader, *second = &work->second_reader;
    double core = work->rounds * fmax(flow_cycles(first, rates, false), flow_cycles(second, rates, false));
    double crossing = work->reads_own_bank ? 0 : fmax(first->noc_bytes, second->noc_bytes);
    double side = sqrt((double)larger(work->cores, 1));
    double rate = (double)chip->dram_banks * (work->reads_own_bank ? rates->own_bank : rates->bank_read);
    return (struct stage){ beside(core, noc_cycles(work, rates, crossing, side, rates->read_gain)),
                           work->units * (first->dram_bytes + second->dram_bytes) / rate };
}

/* What the cores of a row write leaves by the same links. */
static struct stage writing(const struct work *work, const struct chip *chip, const struct rates *rates)
{
    const struct flow *writer = &work->writer;
    double rows = (double)divide_up(larger(work->cores, 1), chip->grid_columns);
    return (struct stage){ beside(work->rounds * flow_cycles(writer, rates, true),
                                  noc_cycles(work, rates, writer->noc_bytes, rows, rates->write_gain)),
                           work->units * writer->dram_bytes / ((double)chip->dram_banks * rates->bank_write) };
}

static enum bound longest(const double times[BOUND_COUNT])
{
    enum bound bound = BOUND_NONE;
    for (enum bound other = BOUND_LAUNCH; other < BOUND_COUNT; other++)
        bound = times[other] > times[bound] ? other : bound;
    return bound;
}

static int64_t in_ns(double cycles, const struct rates *rates)
{
    return (int64_t)fmin(cycles / rates->clock + 0.5, MOST_NS);
}

static double roofline_cycles(const struct work *work, const struct chip *chip, const struct rates *rates)
{
    double bytes = work->reader.dram_bytes + work->second_reader.dram_bytes + work->writer.dram_bytes;
    double phases = work->products * work->phases / (double)(chip->grid_rows * chip->grid_columns);
    return work->units * fmax(bytes / ((double)chip->dram_banks * rates->bank_peak), phases * rates->phase);
}

struct estimate work_estimate(const struct work *work, const struct chip *chip)
{
    const struct rates *rates = &chip_rates[chip->arch];
    struct stage in = reading(work, chip, rates), out = writing(work, chip, rates);
    double compute = work->rounds * compute_cycles(work, rates);
    double start = rates->start + (compute > 0 ? rates->compute_start : 0);
    double fabric = work->link_bytes / rates->ethernet + 2 * work->hops * rates->hop; /* chips first greet each other */
    double in_turn = beside(in.noc, in.dram) + compute + beside(out.noc, out.dram), overlapped = in_turn;
    if (work->overlap == OVERLAP_ALL)
        overlapped = beside(beside(in.noc, compute), beside(out.noc, in.dram + out.dram));
    if (work->overlap == OVERLAP_READING)
        overlapped = beside(beside(in.noc, in.dram), compute) + beside(out.noc, out.dram);
    /* The first unit has nothing to overlap with. */
    double cycles = start + beside(overlapped + (in_turn - overlapped) / fmax(work->rounds, 1), fabric);
    const double times[BOUND_COUNT] = { 0, start, in.dram + out.dram, fmax(in.noc, out.noc), compute, fabric };
    return (struct estimate){ in_ns(cycles, rates), longest(times),
                              work->is_guess,       1,
                              work->cores,          in_ns(roofline_cycles(work, chip, rates), rates) };
}

struct estimate plan_estimate(const struct plan *plan)
{
    struct estimate sum = { 0 };
    double times[BOUND_COUNT] = { 0 };
    int64_t most = 0;
    for (const struct plan_step *step = plan->steps.items; step < plan->steps.items + plan->steps.count; step++) {
        if (step->action != PLAN_LAUNCH)
            continue;
        struct estimate one = work_estimate(&step->launch->work, &plan->target->chip);
        times[one.bound] += (double)one.ns;
        sum.ns = smaller(sum.ns + one.ns, (int64_t)MOST_NS);
        sum.roofline_ns = smaller(sum.roofline_ns + one.roofline_ns, (int64_t)MOST_NS);
        sum.is_guess |= one.is_guess;
        sum.launches++;
        sum.cores = one.ns > most ? one.cores : sum.cores;
        most = larger(most, one.ns);
    }
    sum.bound = longest(times);
    return sum;
}

int64_t estimate_with_gaps(struct estimate estimate, const struct chip *chip)
{
    const struct rates *rates = &chip_rates[chip->arch];
    return estimate.ns + estimate.launches * in_ns(rates->gap, rates);
}
