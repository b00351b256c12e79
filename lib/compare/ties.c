#include "compare/ties.h"

#include "kernels/copy.h"

void ties_offer(struct ties *ties, struct scores scores)
{
    if (scores.golden->shape.rank)
        ties->recent[ties->count++ % COUNT_OF(ties->recent)] = scores;
}

/* False if the index is none of the row's. */
static bool score_at(const struct tensor *scores, int64_t row, struct number index, double *score)
{
    int64_t width = shape_dim(&scores->shape, -1), column = number_integer(index);
    if (column < 0 || column >= width || (double)column != number_real(index))
        return false;
    *score = number_real(tensor_number(scores, row * width + column));
    return true;
}

static bool is_maximum(const struct tensor *scores, int64_t row, double score)
{
    int64_t width = shape_dim(&scores->shape, -1), size = dtype_size(scores->dtype);
    for (int64_t i = row * width; i < (row + 1) * width; i++)
        if (number_real(number_load(scores->dtype, scores->data + i * size)) > score)
            return false;
    return true;
}

/* With several rows for each index, as after a prompt, the last of them decides. */
static bool explains(const struct scores *scores, const struct pair *indices, struct heap *heap)
{
    int64_t count = tensor_count(&indices->golden);
    int64_t rows = shape_product(&scores->golden->shape, 0, scores->golden->shape.rank - 1);
    if (rows % count)
        return false;
    struct tensor golden = tensor_contiguous(heap, *scores->golden);
    for (int64_t i = 0; i < count; i++) {
        int64_t row = (i + 1) * (rows / count) - 1;
        double best, chosen;
        if (!score_at(&golden, row, tensor_number(&indices->golden, i), &best) ||
            !score_at(&golden, row, tensor_number(&indices->actual, i), &chosen) ||
            !(best - chosen <= 2 * scores->max_error) || !is_maximum(&golden, row, best))
            return false;
    }
    return true;
}

const char *ties_explain(const struct ties *ties, const struct pair *indices, struct heap *heap)
{
    for (size_t i = 0; i < ties->count && i < COUNT_OF(ties->recent); i++)
        if (explains(&ties->recent[i], indices, heap))
            return ties->recent[i].name;
    return NULL;
}
