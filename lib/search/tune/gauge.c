#include "search/tune/gauge.h"

#include <math.h>

#include "compare/mask.h"
#include "support/random.h"
#include "support/threads.h"

/* A NaN counts as the greatest error, and a limit of 0 as the least. */
static const double greatest_error = 1e4, least_limit = 1e-30;

struct gauge gauge_start(const struct tolerance *tolerance, const struct pair *golden, struct heap *heap)
{
    struct gauge gauge = { tolerance, .stated_limit = INFINITY, .least_failed = INFINITY };
    struct pair pair = *golden;
    struct figures figures = figures_measure(&pair, heap);
    bool uses_whole = tolerance_is_default(tolerance) || tolerance->has_pcc || tolerance->has_l2;
    gauge.mask = uses_whole ? mask_find(&pair, &figures, heap) : 0;
    gauge.goes_by_pcc = tolerance->has_pcc && !isnan(figures.pcc);
    if (gauge.goes_by_pcc)
        gauge.stated_limit = 1 - tolerance->pcc;
    else if (tolerance->has_l2)
        gauge.stated_limit = tolerance->l2 * tolerance->l2;
    return gauge;
}

struct sketching {
    const struct pair *pair;
    struct fit fit; /* what of the actual values is no error */
    double (*rows)[STRIP_SIZE];
};

/* Each strip is added to one row, with a random sign for each element. */
static void sketch_row(void *context, int64_t row, int worker)
{
    const struct sketching *sketching = context;
    static const double signs[] = { 1, -1 };
    double *sums = memset(sketching->rows[row], 0, sizeof *sketching->rows);
    int64_t count = tensor_count(&sketching->pair->golden);
    struct strip strip;
    for (int64_t start = row * STRIP_SIZE; start < count; start += SKETCH_SIZE) {
        pair_read(sketching->pair, start, count, &strip);
        uint64_t bits = 0;
        for (int i = 0; i < strip.count; i++, bits >>= 1) {
            bits = i % 64 ? bits : random_bits(0, (uint64_t)(start + i));
            double residue = strip.actual[i] - sketching->fit.factor * strip.golden[i] - sketching->fit.offset;
            sums[i] += isfinite(residue) ? signs[bits & 1] * residue : 0;
        }
    }
}

static void draw_sketch(const struct pair *pair, struct fit fit, double error, float *sketch, struct heap *heap)
{
    double *sums = HEAP_SCRATCH(heap, double, SKETCH_SIZE), squares = 0;
    parallel_for(SKETCH_SIZE / STRIP_SIZE, sketch_row, &(struct sketching){ pair, fit, (void *)sums });
    for (int i = 0; i < SKETCH_SIZE; i++)
        squares += sums[i] * sums[i];
    double scale = isnormal(squares) ? sqrt(error) / sqrt(squares) : 0;
    for (int i = 0; i < SKETCH_SIZE; i++)
        sketch[i] = scale ? (float)(sums[i] * scale) : 0;
}

/* Where both are asked for, the L2 error is scaled so that its limit is that of the PCC. A scale or an offset is no
 * error to the PCC, so its sketch leaves them out. */
struct reading gauge_read(const struct gauge *gauge, struct pair pair, float *sketch, struct heap *heap)
{
    const struct tolerance *tolerance = gauge->tolerance;
    pair.mask = gauge->mask;
    struct figures figures = figures_measure(&pair, heap);
    double error = figures.l2 * figures.l2;
    struct fit fit = { .factor = 1 };
    if (gauge->goes_by_pcc) {
        bool counts_l2 = tolerance->has_l2 && tolerance->l2 > 0;
        error = counts_l2 ? error * gauge->stated_limit / (tolerance->l2 * tolerance->l2) : 0;
        if (1 - figures.pcc > error) {
            error = 1 - figures.pcc;
            fit = figures.by_both;
        }
    }
    error = figures.unmatched ? greatest_error : fmin(error, greatest_error);
    if (sketch)
        draw_sketch(&pair, fit, error, sketch, heap);
    return (struct reading){ error, figures.pcc, figures.l2 };
}

void gauge_learn(struct gauge *gauge, double error, bool passes)
{
    if (passes)
        gauge->most_passed = fmax(gauge->most_passed, error);
    else
        gauge->least_failed = fmin(gauge->least_failed, error);
}

/* It bisects by ratios, since a step of width changes the error some 256 times. */
double gauge_limit(const struct gauge *gauge, int boldness)
{
    double limit = isfinite(gauge->stated_limit) ? gauge->stated_limit : ldexp(gauge->most_passed, 2 + boldness);
    if (gauge->least_failed < gauge->stated_limit) {
        limit = fmax(gauge->most_passed, gauge->least_failed / 256);
        for (int i = 0; i <= boldness; i++)
            limit = sqrt(limit * gauge->least_failed);
    }
    return fmax(limit, least_limit);
}
