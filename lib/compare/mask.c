/* Golden's magnitudes are sorted into binades, and a mask is all that lies above a gap between two of them. */
#include "compare/mask.h"

#include <float.h>
#include <math.h>

#include "support/threads.h"

/* A smaller mask must be one negative value. Probabilities have wide gaps too, and the least of them are rightly noise.
 */
static const double large = 8;

/* The first binade also has all that is smaller, and the last all that is beyond f32. */
enum { BINADE_COUNT = 143, FIRST_EXPONENT = -15 };

struct magnitudes {
    int64_t count, nonzero, negative;
    double squares, least, most;
};

struct census {
    const struct pair *pair;
    struct magnitudes (*chunks)[BINADE_COUNT];
};

static void merge(struct magnitudes *whole, const struct magnitudes *part)
{
    if (part->count && (!whole->count || part->least < whole->least))
        whole->least = part->least;
    if (part->most > whole->most)
        whole->most = part->most;
    whole->count += part->count;
    whole->nonzero += part->nonzero;
    whole->negative += part->negative;
    whole->squares += part->squares;
}

static void count_chunk(void *context, int64_t begin, int64_t end, int worker)
{
    const struct census *census = context;
    struct magnitudes *binades = memset(census->chunks[begin / CHUNK_SIZE], 0, sizeof *census->chunks);
    struct strip strip;
    for (int64_t start = begin; start < end; start += STRIP_SIZE) {
        pair_read(census->pair, start, end, &strip);
        for (int i = 0; i < strip.count; i++) {
            double size = fabs(strip.golden[i]);
            int64_t binade =
                (int64_t)(float_bits((float)(size < FLT_MAX ? size : FLT_MAX)) >> 23) - 127 - FIRST_EXPONENT;
            if (isfinite(size))
                merge(&binades[larger(binade, 0)],
                      &(struct magnitudes){ 1, size != 0, strip.golden[i] < 0, size * size, size, size });
        }
    }
}

/* A few values may be far smaller than the others by chance, and then have the others' rounding error. So either the
 * rest are many, or the mask is all but one value, or it is vast. */
static bool dwarfs(const struct magnitudes *mask, const struct magnitudes *rest)
{
    enum { MANY = 16, VAST = 250 };
    double typical = sqrt(rest->squares / (double)larger(rest->nonzero, 1));
    if (!rest->count || mask->least < 1.5 * rest->most || mask->least < 4 * typical ||
        mask->squares < rest->squares / 2)
        return false;
    bool is_one_value = mask->count > 1 && mask->most <= 1.1 * mask->least;
    if (mask->least < large)
        return rest->nonzero >= MANY && is_one_value && mask->negative == mask->count;
    return rest->nonzero >= MANY || is_one_value || mask->least >= VAST * fmax(typical, 1);
}

double mask_find(const struct pair *pair, const struct figures *figures, struct heap *heap)
{
    /* A negative mask with much of the tensor's energy pulls its mean down. */
    if (figures->max_golden < large &&
        !(-figures->golden_mean * figures->max_golden > figures->golden_rms * figures->golden_rms / 4))
        return 0;
    int64_t chunk_count = divide_up(figures->count, CHUNK_SIZE);
    struct census census = { pair, heap_scratch(heap, (size_t)chunk_count, sizeof *census.chunks) };
    parallel_ranges(figures->count, CHUNK_SIZE, count_chunk, &census);
    struct magnitudes *binades = census.chunks[0], below[BINADE_COUNT] = { 0 }, above = { 0 };
    for (int64_t chunk = 1; chunk < chunk_count; chunk++)
        for (int i = 0; i < BINADE_COUNT; i++)
            merge(&binades[i], &census.chunks[chunk][i]);
    for (int i = 1; i < BINADE_COUNT; i++) {
        below[i] = below[i - 1];
        merge(&below[i], &binades[i - 1]);
    }
    for (int i = BINADE_COUNT - 1; i > 0; i--) {
        merge(&above, &binades[i]);
        if (binades[i].count && dwarfs(&above, &below[i]))
            return above.least;
    }
    return 0;
}
