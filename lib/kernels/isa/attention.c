#include "kernels/isa/attention.h"

#include <math.h>

#include "kernels/isa/lines.h"
#include "kernels/isa/vector.h"

/* Returns whether any is other than minus infinity. */
static bool make_logits(const struct attention_row *row)
{
    for (int64_t i = row->begin; i < row->end; i += LANES) {
        int64_t count = smaller(row->end - i, LANES);
        vector_f32 mask = row->mask ? vector_load_part(row->mask + i, count) : (vector_f32){ 0 };
        vector_store(row->scores + i, vector_load_part(row->scores + i, count) * row->scale + mask);
    }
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
    for (int64_t i = 0; row->narrow && i < row->count; i += LANES)
        vector_store_bf16(row->narrow + i, vector_load(scores + i), ROUND_NEAREST_EVEN);
}

const struct attention_kernels ISA_NAME(attention_kernels) = { weigh };
