/* What a kernel has to do, in terms that do not depend on the chip's speed. The work is cut into units that are alike,
 * and each unit passes through a core's three processors: one reads, one computes and one writes. Counts are for one
 * unit, so what is done once for many is a fraction. They are only added, multiplied and divided, which gives the same
 * on every machine. */
#pragma once

#include "support/base.h"

/* What a processor moves. */
struct flow {
    double transfers;             /* each with an address to work out from the number of a page */
    double copies;                /* transfers to or from an address that is at hand */
    double bytes;                 /* of both */
    double dram_waits, l1_waits;  /* how often it stops until all has arrived */
    double words;                 /* that it loads or stores itself */
    double multicasts, receivers; /* the sender first hears from each receiver that it has room */
    double multicast_bytes;

    /* Of `bytes`, on average over the cores, since a sender fetches for all its receivers. */
    double dram_bytes, noc_bytes, padding_bytes;
};

/* What a core computes, other than products. */
enum job {
    JOB_PASS,   /* a tile through the matrix unit: added, reduced, transposed, tilized or untilized */
    JOB_SWITCH, /* the units set up for another kind of step */
    JOB_LINE,   /* the statistics of a row of tiles, finished and spread over it again */

    /* A function of each element of a tile, on the vector unit. */
    JOB_SIMPLE, /* relu */
    JOB_SHORT,  /* exp */
    JOB_MEDIUM, /* log */
    JOB_LONG,   /* sigmoid */
    JOB_SLOW,   /* gelu */
    JOB_COUNT
};

enum overlap {
    OVERLAP_ALL,     /* each processor has a unit of its own in hand */
    OVERLAP_READING, /* a result is written only when all its units are summed */
    OVERLAP_NONE,    /* single buffers make them take turns */
};

struct work {
    int64_t cores;        /* that take part */
    double units, rounds; /* of all cores, and of the busiest */
    enum overlap overlap;
    struct flow reader, second_reader, writer;
    double jobs[JOB_COUNT];
    double products;           /* of 32x32x32 */
    int phases, useful_phases; /* of each. The latter are those that the operands have bits for; 0 if not known. */
    double unpacked_bytes;     /* for those products */
    bool reads_own_bank;       /* each core sits beside the bank of DRAM that it reads */
    double link_bytes, hops;   /* over one Ethernet link, for the whole kernel */
    bool is_guess;             /* no kernel like it has been measured */
};
