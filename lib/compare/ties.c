#include "compare/ties.h"

#include <math.h>

static void release(struct scores *scores)
{
    buffer_release(scores->pair.golden.buffer);
    buffer_release(scores->pair.actual.buffer);
    *scores = (struct scores){ 0 };
}

void ties_offer(struct ties *ties, const char *name, const struct pair *pair, const struct figures *figures)
{
    if (!pair->golden.shape.rank || pair_is_integral(pair))
        return;
    struct scores *scores = &ties->recent[ties->count++ % COUNT_OF(ties->recent)];
    release(scores);
    *scores = (struct scores){ name, *pair, isfinite(figures->l2) ? figures->l2 * figures->golden_rms : 0 };
    buffer_retain(pair->golden.buffer);
    buffer_retain(pair->actual.buffer);
}

void ties_release(struct ties *ties)
{
    for (size_t i = 0; i < COUNT_OF(ties->recent); i++)
        release(&ties->recent[i]);
}

static double score_at(const struct tensor *scores, int64_t row, int64_t column)
{
    int64_t position = row * shape_dim(&scores->shape, -1) + column;
    return number_real(number_load(scores->dtype, scores->data + position * dtype_size(scores->dtype)));
}

static bool is_argmax(const struct tensor *scores, int64_t row, struct number index)
{
    int64_t width = shape_dim(&scores->shape, -1), column = number_integer(index);
    if (column < 0 || column >= width || (double)column != number_real(index))
        return false;
    double score = score_at(scores, row, column);
    for (int64_t i = 0; i < width; i++)
        if (score_at(scores, row, i) > score)
            return false;
    return true;
}

/* Each score has noise like the others, and is rounded by its own size. One that stands out from that is an error. */
static bool is_near_tie(const struct scores *scores, int64_t row, struct number golden, struct number actual)
{
    double best = score_at(&scores->pair.golden, row, number_integer(golden));
    double chosen = score_at(&scores->pair.golden, row, number_integer(actual));
    return best - chosen <= 6 * scores->rms_error + 0x1p-7 * fabs(best);
}

/* There is an index for each row, or for the last row of each matrix, as after a prompt. */
static bool explains(const struct scores *scores, const struct pair *indices)
{
    const struct shape *shape = &scores->pair.golden.shape;
    int64_t count = tensor_count(&indices->golden), rows = shape_product(shape, 0, shape->rank - 1);
    if (rows != count && (shape->rank < 3 || shape_product(shape, 0, shape->rank - 2) != count))
        return false;
    for (int64_t i = 0; i < count; i++) {
        int64_t row = (i + 1) * (rows / count) - 1;
        struct number golden = tensor_number(&indices->golden, i), actual = tensor_number(&indices->actual, i);
        if (!is_argmax(&scores->pair.golden, row, golden) || !is_argmax(&scores->pair.actual, row, actual) ||
            !is_near_tie(scores, row, golden, actual))
            return false;
    }
    return true;
}

const char *ties_explain(const struct ties *ties, const struct pair *indices)
{
    for (size_t i = 0; i < ties->count && i < COUNT_OF(ties->recent); i++)
        if (explains(&ties->recent[i], indices))
            return ties->recent[i].name;
    return NULL;
}
