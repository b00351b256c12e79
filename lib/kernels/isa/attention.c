#include "kernels/isa/attention.h"

#include <math.h>

#include "kernels/isa/vector.h"

/* Scales and masks the scores, and returns the largest that is a number. */
static float make_logits(const struct attention_row *row, int64_t padded)
{
    float *scores = row->scores;
    for (int64_t i = 0; i < row->count; i += LANES) {
        int64_t count = smaller(row->count - i, LANES);
        vector_f32 mask = row->mask ? vector_load_part(row->mask + i, count) : (vector_f32){ 0 };
        vector_store(scores + i, vector_load_part(scores + i, count) * row->scale + mask);
    }
    for (int64_t i = 0; i < row->begin; i++)
        scores[i] = -INFINITY;
    for (int64_t i = row->end; i < padded; i++)
        scores[i] = -INFINITY;
    vector_f32 peaks = vector_splat(row->sink);
    for (int64_t i = 0; i < padded; i += LANES)
        peaks = vector_select(vector_load(scores + i) > peaks, vector_load(scores + i), peaks);
    float peak = peaks[0];
    for (int lane = 1; lane < LANES; lane++)
        peak = peaks[lane] > peak ? peaks[lane] : peak;
    return peak;
}

static void weigh(const struct attention_row *row)
{
    int64_t padded = round_up(row->count, ATTENTION_ROW_UNIT);
    float peak = make_logits(row, padded), *scores = row->scores, sums[ATTENTION_ROW_UNIT] = { 0 };
    if (peak == -INFINITY)
        peak = 0;
    for (int64_t i = 0; i < padded; i += LANES) {
        vector_f32 power = vector_exp(vector_load(scores + i) - peak);
        vector_store(scores + i, power);
        vector_store(sums + i % ATTENTION_ROW_UNIT, vector_load(sums + i % ATTENTION_ROW_UNIT) + power);
    }
    float total = row->sink == -INFINITY ? 0 : vector_exp(vector_splat(row->sink - peak))[0];
    for (int i = 0; i < ATTENTION_ROW_UNIT; i++)
        total += sums[i];
    float factor = total == 0 ? 0 : 1 / total;
    for (int64_t i = 0; i < padded; i += LANES) {
        vector_f32 weight = vector_load(scores + i) * factor;
        if (row->dtype == DTYPE_F32)
            vector_store((float *)row->weights + i, weight);
        else
            vector_store_bf16((uint16_t *)row->weights + i, weight, ROUND_NEAREST_EVEN);
    }
}

const struct attention_kernels ISA_NAME(attention_kernels) = { weigh };
