/* One pass gathers moments for each strip, about its first element so that a large mean cancels nothing. Strips and
 * then chunks are merged in order. */
#include "compare/figures.h"

#include <math.h>

#include "support/threads.h"

/* Of the finite elements. All but the counts and maxima are in the survey's unit. */
struct moments {
    int64_t count, unequal, unmatched;
    double golden_mean, actual_mean;
    double golden_spread, actual_spread, joint_spread; /* sums of products of distances from the means */
    double error_sum, error_squares, error_by_golden;
    double max_absolute, max_relative, max_golden;
};

struct survey {
    const struct pair *pair;
    double per_unit; /* a power of two that keeps the squares of f64 values in range */
    struct moments *chunks;
};

/* The vectors that every processor has. */
typedef double duo __attribute__((vector_size(16)));
typedef int64_t duo_mask __attribute__((vector_size(16)));

static duo duo_where(duo_mask mask, duo value)
{
    return (duo)(mask & (duo_mask)value);
}

static duo duo_magnitude(duo value)
{
    return duo_where((duo_mask){ INT64_MAX, INT64_MAX }, value);
}

static duo duo_larger(duo a, duo b)
{
    duo_mask is_larger = (duo_mask)(a > b);
    return (duo)((is_larger & (duo_mask)a) | (~is_larger & (duo_mask)b));
}

static double duo_sum(duo value)
{
    return value[0] + value[1];
}

static struct moments strip_moments(struct strip *strip, double per_unit)
{
    double golden_base = strip->golden[0] * per_unit, actual_base = strip->actual[0] * per_unit, count = strip->count;
    if (strip->count % 2) { /* a partner for the last element, which adds nothing to any sum */
        strip->golden[strip->count] = strip->golden[0];
        strip->actual[strip->count] = strip->actual[0];
        strip->difference[strip->count] = 0;
    }
    /* Sums of golden, actual, the error and their products, by initials. */
    duo g = { 0 }, a = { 0 }, gg = { 0 }, aa = { 0 }, ga = { 0 }, e = { 0 }, ee = { 0 }, eg = { 0 };
    duo absolute = { 0 }, relative = { 0 }, extreme = { 0 };
    duo_mask unequal = { 0 };
    for (int i = 0; i < strip->count; i += 2) {
        duo golden = { strip->golden[i], strip->golden[i + 1] }, actual = { strip->actual[i], strip->actual[i + 1] };
        duo error = { strip->difference[i], strip->difference[i + 1] };
        unequal -= (duo_mask)(error != 0);
        absolute = duo_larger(absolute, duo_magnitude(error));
        relative = duo_larger(relative, duo_where((duo_mask)(golden != 0), duo_magnitude(error / golden)));
        extreme = duo_larger(extreme, duo_magnitude(golden));
        golden *= per_unit, error *= per_unit;
        e += error, ee += error * error, eg += error * golden;
        golden -= golden_base, actual = actual * per_unit - actual_base;
        g += golden, a += actual, gg += golden * golden, aa += actual * actual, ga += golden * actual;
    }
    return (struct moments){
        .count = strip->count,
        .unequal = unequal[0] + unequal[1],
        .golden_mean = golden_base + duo_sum(g) / count,
        .actual_mean = actual_base + duo_sum(a) / count,
        .golden_spread = duo_sum(gg) - duo_sum(g) * duo_sum(g) / count,
        .actual_spread = duo_sum(aa) - duo_sum(a) * duo_sum(a) / count,
        .joint_spread = duo_sum(ga) - duo_sum(g) * duo_sum(a) / count,
        .error_sum = duo_sum(e),
        .error_squares = duo_sum(ee),
        .error_by_golden = duo_sum(eg),
        .max_golden = fmax(extreme[0], extreme[1]),
        .max_absolute = fmax(absolute[0], absolute[1]),
        .max_relative = fmax(relative[0], relative[1]),
    };
}

/* Chan's update for the moments of a union. */
static void merge(struct moments *whole, const struct moments *part)
{
    whole->unmatched += part->unmatched;
    if (!part->count)
        return;
    double share = (double)part->count / (double)(whole->count + part->count), weight = share * (double)whole->count;
    double golden_step = part->golden_mean - whole->golden_mean, actual_step = part->actual_mean - whole->actual_mean;
    whole->count += part->count;
    whole->unequal += part->unequal;
    whole->golden_mean += golden_step * share;
    whole->actual_mean += actual_step * share;
    whole->golden_spread += part->golden_spread + golden_step * golden_step * weight;
    whole->actual_spread += part->actual_spread + actual_step * actual_step * weight;
    whole->joint_spread += part->joint_spread + golden_step * actual_step * weight;
    whole->error_sum += part->error_sum;
    whole->error_squares += part->error_squares;
    whole->error_by_golden += part->error_by_golden;
    whole->max_golden = fmax(whole->max_golden, part->max_golden);
    whole->max_absolute = fmax(whole->max_absolute, part->max_absolute);
    whole->max_relative = fmax(whole->max_relative, part->max_relative);
}

/* Returns how many of those that it drops are unmatched. */
static int drop_nonfinite(struct strip *strip)
{
    int kept = 0, unmatched = 0;
    for (int i = 0; i < strip->count; i++) {
        if (isinf(strip->difference[i])) {
            unmatched++;
        } else if (isfinite(strip->golden[i])) {
            strip->golden[kept] = strip->golden[i];
            strip->actual[kept] = strip->actual[i];
            strip->difference[kept++] = strip->difference[i];
        }
    }
    strip->count = kept;
    return unmatched;
}

static void survey_chunk(void *context, int64_t begin, int64_t end, int worker)
{
    const struct survey *survey = context;
    struct moments chunk = { 0 };
    struct strip strip;
    for (int64_t position = begin; position < end; position += STRIP_SIZE) {
        pair_read(survey->pair, position, end, &strip);
        if (!strip.is_finite)
            chunk.unmatched += drop_nonfinite(&strip);
        if (strip.count) {
            struct moments part = strip_moments(&strip, survey->per_unit);
            merge(&chunk, &part);
        }
    }
    survey->chunks[begin / CHUNK_SIZE] = chunk;
}

/* The largest finite magnitude of an f64 tensor. No other dtype can overflow or underflow when squared. */
static double extreme_of(const struct tensor *tensor)
{
    double extreme = 0;
    const double *values = (const double *)tensor->data;
    for (int64_t i = tensor->dtype == DTYPE_F64 ? tensor_count(tensor) : 0; i-- > 0;)
        if (fabs(values[i]) > extreme && isfinite(values[i]))
            extreme = fabs(values[i]);
    return extreme;
}

static double choose_per_unit(const struct pair *pair)
{
    double extreme = fmax(extreme_of(&pair->golden), extreme_of(&pair->actual));
    bool are_both_f64 = pair->golden.dtype == DTYPE_F64 && pair->actual.dtype == DTYPE_F64;
    return extreme > 0x1p400 ? 0x1p-600 : extreme < 0x1p-300 && are_both_f64 ? 0x1p600 : 1;
}

static double correlation(const struct moments *m)
{
    if (m->golden_spread <= 0)
        return NAN;
    if (m->actual_spread <= 0)
        return 0;
    if (!m->unequal)
        return 1;
    return fmax(-1, fmin(1, m->joint_spread / (sqrt(m->golden_spread) * sqrt(m->actual_spread))));
}

static void fit_lines(struct figures *figures, const struct moments *m, double golden_squares, double per_unit)
{
    figures->by_factor = figures->by_offset = figures->by_both = (struct fit){ 1, 0, 1 };
    if (m->error_squares <= 0)
        return;
    double offset = m->error_sum / (double)m->count;
    figures->by_offset = (struct fit){ 1, offset / per_unit, 1 - offset * m->error_sum / m->error_squares };
    if (golden_squares > 0) {
        double excess = m->error_by_golden / golden_squares;
        figures->by_factor = (struct fit){ 1 + excess, 0, 1 - excess * m->error_by_golden / m->error_squares };
    }
    if (m->golden_spread > 0) {
        double slope = m->joint_spread / m->golden_spread;
        figures->by_both = (struct fit){ slope, (m->actual_mean - slope * m->golden_mean) / per_unit,
                                         (m->actual_spread - slope * m->joint_spread) / m->error_squares };
    }
}

struct figures figures_measure(const struct pair *pair, struct heap *heap)
{
    int64_t count = tensor_count(&pair->golden), chunk_count = divide_up(count, CHUNK_SIZE);
    struct survey survey = { pair, choose_per_unit(pair), HEAP_SCRATCH(heap, struct moments, chunk_count) };
    parallel_ranges(count, CHUNK_SIZE, survey_chunk, &survey);
    struct moments m = { 0 };
    for (int64_t i = 0; i < chunk_count; i++)
        merge(&m, &survey.chunks[i]);

    double golden_squares = m.golden_spread + m.golden_mean * m.golden_mean * (double)m.count;
    struct figures figures = {
        .count = count,
        .unequal = m.unequal + m.unmatched,
        .nonfinite = count - m.count,
        .unmatched = m.unmatched,
        .pcc = correlation(&m),
        .max_absolute = m.max_absolute,
        .max_relative = m.max_relative,
        .golden_mean = m.golden_mean / survey.per_unit,
        .golden_rms = m.count ? sqrt(golden_squares / (double)m.count) / survey.per_unit : 0,
        .max_golden = m.max_golden,
        .is_actual_constant = m.count && m.actual_spread <= 0,
    };
    if (figures.unequal)
        figures.l2 = m.unmatched || golden_squares <= 0 ? INFINITY : sqrt(m.error_squares) / sqrt(golden_squares);
    fit_lines(&figures, &m, golden_squares, survey.per_unit);
    return figures;
}
