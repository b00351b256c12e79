#include "kernels/isa/attention.h"

#include <math.h>

#include "kernels/isa/lines.h"
#include "kernels/isa/vector.h"

/* Returns whether any is other than minus infinity. */
static bool make_logits(const struct attention_row *row)
{
    float *scores = row->scores, scale = row->scale;
    const float *mask = row->mask;
    int64_t at = row->begin, end = row->end;
    for (; at + LANES <= end; at += LANES)
        vector_store(scores + at,
                     vector_load(scores + at) * scale + (mask ? vector_load(mask + at) : (vector_f32){ 0 }));
    for (; at < end; at++)
        scores[at] = scores[at] * scale + (mask ? mask[at] : 0);
    for (int64_t i = row->begin; i < row->end; i++)
        if (row->scores[i] != -INFINITY)
            return true;
    return false;
}

static void weigh(const struct attention_row *row)
{
    float *scores = row->scores;
    int64_t end = row->begin;
    if (make_logits(row)) {
        end = row->end;
        scores[end] = row->sink;
        ISA_NAME(line_kernels)
            .softmax(single_line(scores + row->begin, end - row->begin + (row->sink != -INFINITY)), true);
    }
    memset(scores, 0, (size_t)row->begin * sizeof *scores);
    memset(scores + end, 0, (size_t)(row->count - end + LANES) * sizeof *scores);
    uint16_t *narrow = row->narrow;
    for (int64_t i = 0, count = narrow ? row->count : 0; i < count; i += LANES)
        vector_store_bf16(narrow + i, vector_load(scores + i), ROUND_NEAREST_EVEN);
}

const struct attention_kernels ISA_NAME(attention_kernels) = { weigh };
