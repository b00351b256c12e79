#include "compare/error_shape.h"

#include <math.h>

#include "device/placement.h"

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

static bool explains(struct fit fit)
{
    return fit.unexplained < 0.1;
}

static struct error_shape shape_of_values(const struct pair *pair, const struct figures *figures)
{
    if (figures->unmatched || figures->unequal < 2)
        return NOT_FOUND;
    if (figures->is_actual_constant && !figures->nonfinite)
        return FOUND("constant", "every actual element is %s",
                     element_phrase(tensor_number(&pair->actual, 0), pair->actual.dtype).text);
    if (explains(figures->by_factor) && figures->by_factor.unexplained <= figures->by_offset.unexplained)
        return FOUND("factor", "a constant factor: actual is about %.4g times golden", figures->by_factor.factor);
    if (explains(figures->by_offset))
        return FOUND("offset", "a constant offset: actual is about golden %+.4g", figures->by_offset.offset);
    if (explains(figures->by_both) && fabs(figures->pcc) > 0.99 && figures->count >= FEWEST_FOR_A_TILE)
        return FOUND("linear", "a constant factor and offset: actual is about %.4g times golden %+.4g",
                     figures->by_both.factor, figures->by_both.offset);
    return NOT_FOUND;
}

static bool lies_within(struct extent extent, int64_t unit)
{
    return extent.first / unit == extent.last / unit;
}

static struct error_shape shape_of_tiles(const struct shape *shape, const struct outliers *outliers, const char *matrix)
{
    int64_t height = shape_dim(shape, -2), width = shape_dim(shape, -1);
    int64_t partial_row = partial_tile_start(height), partial_column = partial_tile_start(width);
    if (outliers->columns.first >= partial_column)
        return FOUND("partial-tile", "the error is in the last partial tile: columns from %" PRId64, partial_column);
    if (outliers->rows.first >= partial_row)
        return FOUND("partial-tile", "the error is in the last partial tile: rows from %" PRId64, partial_row);
    if (!outliers->in_whole_tiles)
        return FOUND("partial-tile",
                     "the error is in the last partial tiles: rows from %" PRId64 " and columns from %" PRId64,
                     partial_row, partial_column);
    int64_t row = outliers->rows.first / TILE_SIZE * TILE_SIZE,
            column = outliers->columns.first / TILE_SIZE * TILE_SIZE;
    bool has_other_tiles = height > TILE_SIZE || width > TILE_SIZE || shape_count(shape) > height * width;
    if (has_other_tiles && lies_within(outliers->matrices, 1) && lies_within(outliers->rows, TILE_SIZE) &&
        lies_within(outliers->columns, TILE_SIZE))
        return FOUND("tile",
                     "the error is in one tile: rows %" PRId64 " to %" PRId64 ", columns %" PRId64 " to %" PRId64 "%s",
                     row, smaller(row + TILE_SIZE, height) - 1, column, smaller(column + TILE_SIZE, width) - 1, matrix);
    return NOT_FOUND;
}

static struct error_shape shape_of_places(const struct shape *shape, const struct outliers *outliers)
{
    int64_t height = shape_dim(shape, -2), width = shape_dim(shape, -1), count = shape_count(shape);
    if (outliers->count == 1 && count > 1)
        return FOUND("element", "the error is in one element");
    if (outliers->count < FEWEST_FOR_A_LINE)
        return NOT_FOUND;
    bool is_one_matrix = lies_within(outliers->matrices, 1);
    struct phrase matrix = { "" };
    if (is_one_matrix && count > height * width)
        matrix =
            phrase_printf(" of matrix [%s]", coordinates(shape, outliers->worst[0].position, shape->rank - 2).text);
    if (lies_within(outliers->rows, 1) && (height > 1 || *matrix.text))
        return FOUND("row", "the error is in one row: row %" PRId64 "%s", outliers->rows.first, matrix.text);
    if (lies_within(outliers->columns, 1) && width > 1)
        return FOUND("column", "the error is in one column: column %" PRId64 "%s", outliers->columns.first,
                     matrix.text);
    struct error_shape found = shape_of_tiles(shape, outliers, matrix.text);
    /* A few outliers land in a large partial tile by chance, but hardly in a small one. */
    if (found.kind && (outliers->count >= FEWEST_FOR_A_TILE || count >= 16 * TILE_SIZE * outliers->count))
        return found;
    if (*matrix.text && outliers->count >= FEWEST_FOR_A_TILE)
        return FOUND("matrix", "the error is in the rows%s", matrix.text);
    return NOT_FOUND;
}

static bool is_transposed(const struct pair *pair, const struct figures *figures, struct heap *heap)
{
    int rank = pair->golden.shape.rank;
    if (rank < 2 || shape_dim(&pair->golden.shape, -1) != shape_dim(&pair->golden.shape, -2) || figures->l2 < 0.1)
        return false;
    struct pair turned = pair_create(heap, pair->golden, tensor_transpose(pair->actual, rank - 2, rank - 1));
    return figures_measure(&turned, heap).l2 < 0.02;
}

struct error_shape error_shape_find(const struct pair *pair, const struct figures *figures,
                                    const struct outliers *outliers, struct heap *heap)
{
    struct error_shape found = shape_of_values(pair, figures);
    if (!found.kind && is_transposed(pair, figures, heap))
        return FOUND("transposed", "actual is golden with its last two dims swapped");
    return found.kind ? found : shape_of_places(&pair->golden.shape, outliers);
}
