#include "compare/error_shape.h"

#include <math.h>

#include "compare/tolerance.h"
#include "device/placement.h"
#include "kernels/copy.h"

/* Fewer elements than this would show a shape by chance. */
enum { FEWEST_FOR_A_LINE = 3, FEWEST_FOR_A_TILE = 8 };

#define FOUND(kind, ...) ((struct error_shape){ kind, phrase_printf(__VA_ARGS__) })
#define NOT_FOUND ((struct error_shape){ 0 })

void index_of(const struct shape *shape, int64_t position, int64_t *index)
{
    for (int axis = shape->rank; axis-- > 0; position /= shape->dims[axis])
        index[axis] = position % shape->dims[axis];
}

/* "2, 0, 17": the first `count` coordinates of a position. */
static struct phrase coordinates(const struct shape *shape, int64_t position, int count)
{
    int64_t index[MAX_RANK];
    index_of(shape, position, index);
    struct phrase phrase = { "" };
    for (int axis = 0; axis < count && axis < shape->rank; axis++)
        phrase_add(&phrase, "%s%" PRId64, axis ? ", " : "", index[axis]);
    return phrase;
}

struct phrase index_phrase(const struct shape *shape, int64_t position)
{
    return phrase_printf("[%s]", coordinates(shape, position, shape->rank).text);
}

struct phrase element_phrase(struct number number, enum dtype dtype)
{
    if (number.kind == NUMBER_SIGNED)
        return phrase_printf("%" PRId64, number.integer);
    if (number.kind == NUMBER_UNSIGNED)
        return phrase_printf("%" PRIu64, (uint64_t)number.integer);
    return isnan(number.real) ? phrase_printf("nan") : phrase_printf("%.*g", dtype == DTYPE_F64 ? 17 : 9, number.real);
}

/* Rows and columns of some matrices, with the tensor seen as a stack of them. */
struct box {
    struct extent matrices, rows, columns;
};

/* Frees what was made since the mark. */
static bool would_pass(const struct symptoms *symptoms, struct tensor mended, const struct buffer *mark)
{
    struct pair pair = pair_create(symptoms->heap, symptoms->pair->golden, mended);
    bool passes = tolerance_passes(symptoms->tolerance, &pair, symptoms->heap);
    heap_rewind(symptoms->heap, mark);
    return passes;
}

static bool fit_explains(const struct symptoms *symptoms, struct fit fit)
{
    if (!(fit.unexplained < 0.1) || fit.factor == 0)
        return false;
    const struct buffer *mark = heap_mark(symptoms->heap);
    const struct tensor *actual = &symptoms->pair->actual;
    struct tensor mended = tensor_create(symptoms->heap, DTYPE_F64, actual->shape);
    tensor_assign(mended, *actual);
    double *values = (double *)mended.data;
    const struct tensor *golden = &symptoms->pair->golden;
    for (int64_t i = 0; i < symptoms->figures->count; i++) {
        double mask = symptoms->pair->mask;
        if (!mask || fabs(number_real(number_load(golden->dtype, golden->data + i * dtype_size(golden->dtype)))) < mask)
            values[i] = (values[i] - fit.offset) / fit.factor;
    }
    return would_pass(symptoms, mended, mark);
}

static struct tensor part_in(struct tensor tensor, const struct box *box)
{
    int64_t height = shape_dim(&tensor.shape, -2), width = shape_dim(&tensor.shape, -1);
    const struct extent extents[] = { box->matrices, box->rows, box->columns };
    tensor_view_as(&tensor, SHAPE(tensor_count(&tensor) / (height * width), height, width));
    for (int axis = 0; axis < 3; axis++)
        tensor = tensor_slice(tensor, axis, extents[axis].first, extents[axis].last - extents[axis].first + 1, 1);
    return tensor;
}

static bool boxes_explain(const struct symptoms *symptoms, const struct box *boxes, int count)
{
    const struct buffer *mark = heap_mark(symptoms->heap);
    const struct pair *pair = symptoms->pair;
    enum dtype dtype = dtype_holds(pair->golden.dtype, pair->actual.dtype) ? pair->golden.dtype : pair->actual.dtype;
    struct tensor mended = tensor_create(symptoms->heap, dtype, pair->actual.shape);
    tensor_assign(mended, pair->actual);
    for (int i = 0; i < count; i++)
        tensor_assign(part_in(mended, &boxes[i]), part_in(pair->golden, &boxes[i]));
    return would_pass(symptoms, mended, mark);
}

static bool box_explains(const struct symptoms *symptoms, struct extent rows, struct extent columns)
{
    return boxes_explain(symptoms, &(struct box){ symptoms->outliers->matrices, rows, columns }, 1);
}

static struct error_shape shape_of_values(const struct symptoms *symptoms)
{
    const struct figures *figures = symptoms->figures;
    const struct tensor *actual = &symptoms->pair->actual;
    if (figures->unmatched || figures->unequal < 2)
        return NOT_FOUND;
    if (figures->is_actual_constant && !figures->nonfinite)
        return FOUND("constant", "every actual element is %s",
                     element_phrase(tensor_number(actual, 0), actual->dtype).text);
    if (figures->by_factor.unexplained <= figures->by_offset.unexplained && fit_explains(symptoms, figures->by_factor))
        return FOUND("factor", "a constant factor: actual is about %.4g times golden", figures->by_factor.factor);
    if (fit_explains(symptoms, figures->by_offset))
        return FOUND("offset", "a constant offset: actual is about golden %+.4g", figures->by_offset.offset);
    if (fabs(figures->pcc) > 0.99 && figures->count >= FEWEST_FOR_A_TILE && fit_explains(symptoms, figures->by_both))
        return FOUND("linear", "a constant factor and offset: actual is about %.4g times golden %+.4g",
                     figures->by_both.factor, figures->by_both.offset);
    return NOT_FOUND;
}

static bool lies_within(struct extent extent, int64_t unit)
{
    return extent.first / unit == extent.last / unit;
}

static struct extent from(int64_t first, int64_t size)
{
    return (struct extent){ first, size - 1 };
}

static struct extent tile_around(int64_t index, int64_t size)
{
    int64_t first = index / TILE_SIZE * TILE_SIZE;
    return from(first, smaller(first + TILE_SIZE, size));
}

static struct error_shape shape_of_tiles(const struct symptoms *symptoms, const char *matrix)
{
    const struct shape *shape = &symptoms->pair->golden.shape;
    const struct outliers *outliers = symptoms->outliers;
    int64_t height = shape_dim(shape, -2), width = shape_dim(shape, -1);
    int64_t partial_row = partial_tile_start(height), partial_column = partial_tile_start(width);
    struct extent all = from(0, shape_count(shape) / (height * width));
    struct box edges[] = { { all, from(0, height), from(partial_column, width) },
                           { all, from(partial_row, height), from(0, width) } };
    if (outliers->columns.first >= partial_column && boxes_explain(symptoms, &edges[0], 1))
        return FOUND("partial-tile", "the error is in the last partial tile: columns from %" PRId64, partial_column);
    if (outliers->rows.first >= partial_row && boxes_explain(symptoms, &edges[1], 1))
        return FOUND("partial-tile", "the error is in the last partial tile: rows from %" PRId64, partial_row);
    if (!outliers->in_whole_tiles && partial_row < height && partial_column < width &&
        boxes_explain(symptoms, edges, 2))
        return FOUND("partial-tile",
                     "the error is in the last partial tiles: rows from %" PRId64 " and columns from %" PRId64,
                     partial_row, partial_column);
    struct extent rows = tile_around(outliers->rows.first, height),
                  columns = tile_around(outliers->columns.first, width);
    bool has_other_tiles = height > TILE_SIZE || width > TILE_SIZE || all.last;
    if (has_other_tiles && lies_within(outliers->matrices, 1) && lies_within(outliers->rows, TILE_SIZE) &&
        lies_within(outliers->columns, TILE_SIZE) && box_explains(symptoms, rows, columns))
        return FOUND("tile",
                     "the error is in one tile: rows %" PRId64 " to %" PRId64 ", columns %" PRId64 " to %" PRId64 "%s",
                     rows.first, rows.last, columns.first, columns.last, matrix);
    return NOT_FOUND;
}

static struct error_shape shape_of_places(const struct symptoms *symptoms)
{
    const struct shape *shape = &symptoms->pair->golden.shape;
    const struct outliers *outliers = symptoms->outliers;
    int64_t height = shape_dim(shape, -2), width = shape_dim(shape, -1), count = shape_count(shape);
    if (outliers->count == 1 && count > 1 && box_explains(symptoms, outliers->rows, outliers->columns))
        return FOUND("element", "the error is in one element");
    if (outliers->count < FEWEST_FOR_A_LINE)
        return NOT_FOUND;
    struct phrase matrix = { "" };
    if (lies_within(outliers->matrices, 1) && count > height * width)
        matrix =
            phrase_printf(" of matrix [%s]", coordinates(shape, outliers->worst[0].position, shape->rank - 2).text);
    if (lies_within(outliers->rows, 1) && (height > 1 || *matrix.text) &&
        box_explains(symptoms, outliers->rows, from(0, width)))
        return FOUND("row", "the error is in one row: row %" PRId64 "%s", outliers->rows.first, matrix.text);
    if (lies_within(outliers->columns, 1) && width > 1 && box_explains(symptoms, from(0, height), outliers->columns))
        return FOUND("column", "the error is in one column: column %" PRId64 "%s", outliers->columns.first,
                     matrix.text);
    /* A few outliers land in a large partial tile by chance, but hardly in a small one. */
    bool are_enough = outliers->count >= FEWEST_FOR_A_TILE || count >= 16 * TILE_SIZE * outliers->count;
    struct error_shape found = are_enough ? shape_of_tiles(symptoms, matrix.text) : NOT_FOUND;
    if (!found.kind && *matrix.text && outliers->count >= FEWEST_FOR_A_TILE &&
        box_explains(symptoms, from(0, height), from(0, width)))
        return FOUND("matrix", "the error is in the rows%s", matrix.text);
    return found;
}

static bool is_transposed(const struct symptoms *symptoms)
{
    const struct tensor *actual = &symptoms->pair->actual;
    int rank = actual->shape.rank;
    return rank >= 2 && shape_dim(&actual->shape, -1) == shape_dim(&actual->shape, -2) &&
           symptoms->figures->l2 >= 0.1 &&
           would_pass(symptoms, tensor_transpose(*actual, rank - 2, rank - 1), heap_mark(symptoms->heap));
}

struct error_shape error_shape_find(const struct symptoms *symptoms)
{
    struct error_shape found = shape_of_values(symptoms);
    if (!found.kind && is_transposed(symptoms))
        return FOUND("transposed", "actual is golden with its last two dims swapped");
    return found.kind ? found : shape_of_places(symptoms);
}
