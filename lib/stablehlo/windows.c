/* reduce_window, and select_and_scatter, which is its gradient. */
#include "stablehlo/converter.h"

struct window {
    int rank;
    const int64_t *taps, *strides, *dilations;
    struct padding padding;
    struct shape places;
};

static struct window read_window(struct converter *converter, struct shape input)
{
    int rank = input.rank;
    struct window window = { rank, source_sizes(converter, "window_dimensions", rank, 1, 1),
                             source_sizes(converter, "window_strides", rank, 1, 1),
                             source_sizes(converter, "window_dilations", rank, 1, 1) };
    const int64_t *spacings = source_sizes(converter, "base_dilations", rank, 1, 1);
    const int64_t *edges = source_sizes(converter, "padding", 2 * rank, -INT32_MAX, 0);
    for (int axis = 0; axis < rank; axis++, edges += 2) {
        window.padding.low[axis] = edges[0];
        window.padding.high[axis] = edges[1];
        window.padding.interior[axis] = spacings[axis] - 1;
    }
    window.places = padded_shape_of(converter, input, &window.padding);
    for (int axis = 0; axis < rank; axis++) {
        int64_t room = window.places.dims[axis] - (window.taps[axis] - 1) * window.dilations[axis];
        window.places.dims[axis] = divide_up(larger(room, 0), window.strides[axis]);
    }
    return window;
}

static bool is_idle(const struct window *window, int axis)
{
    return window->taps[axis] == 1 && window->strides[axis] == 1 && !window->padding.low[axis] &&
           !window->padding.high[axis] && !window->padding.interior[axis];
}

static struct value *build_reversed(const struct builder *builder, struct value *x, int axis)
{
    return build(builder, OP_REVERSE, VALUES(x), DICT({ "dimensions", attr_ints(builder->module, INTS(axis)) }));
}

/* A window as long as its axis, padded to reach all that comes before or all that comes after. NULL for any other. */
static struct value *build_running(const struct builder *builder, enum op_code code, struct value *x,
                                   const struct window *window)
{
    int axis = -1;
    for (int i = 0; i < window->rank; i++) {
        if (!is_idle(window, i) && axis >= 0)
            return NULL;
        axis = is_idle(window, i) ? axis : i;
    }
    if (axis < 0 || window->taps[axis] != dim_of(x, axis) || window->strides[axis] > 1 || window->dilations[axis] > 1)
        return NULL;
    int64_t low = window->padding.low[axis], high = window->padding.high[axis];
    if (window->padding.interior[axis] || smaller(low, high) || larger(low, high) != dim_of(x, axis) - 1)
        return NULL;
    x = build(builder, code, VALUES(high ? build_reversed(builder, x, axis) : x),
              DICT({ "dim", attr_int(builder->module, axis) }));
    return high ? build_reversed(builder, x, axis) : x;
}

static struct value *build_pooling(struct converter *converter, const char *method, struct value *x,
                                   const struct window *window)
{
    struct module *module = converter->module;
    int rank = window->rank;
    int64_t spacings[MAX_RANK], edges[2 * MAX_RANK];
    for (int axis = 0; axis < rank; axis++) {
        spacings[axis] = window->padding.interior[axis] + 1;
        edges[axis + axis] = window->padding.low[axis];
        edges[axis + axis + 1] = window->padding.high[axis];
    }
    struct phrase word = phrase_printf("#ttir<pooling_method %s>", method);
    return build_declared(converter, OP_POOLING, VALUES(x),
                          DICT({ "pooling_method", attr_text(module, ATTR_OPAQUE, word.text) },
                               { "window_dimensions", attr_ints(module, (struct ints){ rank, window->taps }) },
                               { "window_strides", attr_ints(module, (struct ints){ rank, window->strides }) },
                               { "base_dilations", attr_ints(module, (struct ints){ rank, spacings }) },
                               { "window_dilations", attr_ints(module, (struct ints){ rank, window->dilations }) },
                               { "padding", attr_ints(module, (struct ints){ 2 * rank, edges }) }));
}

/* The work of a pool grows with its window, so a long one is better off with doubling. NULL if TTIR has no such op. */
static struct value *build_known_window(struct converter *converter, struct value **operands,
                                        const struct window *window)
{
    enum { LONGEST_MAXIMUM = 64 };
    struct monoid monoid;
    struct value *x = operands[0], *running = NULL;
    if (!match_monoid(converter, &monoid) || !is_neutral(&monoid, operands[1]) || !shape_count(&x->type->shape) ||
        !window->rank)
        return NULL;
    if (monoid.reduction == OP_SUM || monoid.reduction == OP_PROD)
        running = build_running(converter->builder, monoid.reduction == OP_SUM ? OP_CUMSUM : OP_CUMPROD, x, window);
    if (running || monoid.reduction == OP_SUM)
        return running ? running : build_pooling(converter, "Sum", x, window);
    for (int axis = 0; axis < window->rank; axis++)
        if (window->taps[axis] > LONGEST_MAXIMUM)
            return NULL;
    return monoid.reduction == OP_MAX ? build_pooling(converter, "Max", x, window) : NULL;
}

static struct value **slice_all(struct converter *converter, struct values values, int axis, int64_t begin,
                                int64_t count, int64_t step)
{
    struct value **slices = new_values(converter, values.count);
    for (int i = 0; i < values.count; i++)
        slices[i] = build_strided(converter->builder, values.items[i], axis, begin, count, step);
    return slices;
}

/* `runs` holds the reduction of 1, then 2, 4, ... taps from each position. Those that make up the window are joined. */
static struct value **reduce_along(struct converter *converter, struct values runs, int axis,
                                   const struct window *window)
{
    struct value **whole = NULL;
    int64_t dilation = window->dilations[axis], covered = 0;
    for (int64_t run = 1; run <= window->taps[axis]; run *= 2) {
        if (run > 1) {
            int64_t apart = run / 2 * dilation, length = dim_of(runs.items[0], axis) - apart;
            struct value **first = slice_all(converter, runs, axis, 0, length, 1);
            runs.items = combine(converter, first, slice_all(converter, runs, axis, apart, length, 1), runs.count);
        }
        if (!(window->taps[axis] & run))
            continue;
        struct value **part =
            slice_all(converter, runs, axis, covered * dilation, window->places.dims[axis], window->strides[axis]);
        whole = whole ? combine(converter, whole, part, runs.count) : part;
        covered += run;
    }
    return whole;
}

/* The last axis goes first, which keeps each window's elements in row-major order. */
static void convert_reduce_window(struct converter *converter, struct value **operands, struct value **results)
{
    int count = prepare_reduction(converter, operands);
    struct window window = read_window(converter, shape_of(operands[0]));
    for (int i = 0; i < count; i++)
        expect_declared_shape(converter, i, window.places);
    if (count == 1 && (results[0] = build_known_window(converter, operands, &window)))
        return;
    for (int i = 0; i < count; i++)
        results[i] = build_padding(converter, operands[i], &window.padding, operands[count + i]);
    struct value **values = results;
    for (int axis = window.rank - 1; axis >= 0; axis--)
        values = reduce_along(converter, (struct values){ count, values }, axis, &window);
    memcpy(results, combine(converter, operands + count, values, count), (size_t)count * sizeof(void *));
}

static struct value *at_tap(const struct builder *builder, struct value *x, const struct window *window,
                            const int64_t *tap)
{
    for (int axis = 0; axis < window->rank; axis++)
        x = build_strided(builder, x, axis, tap[axis], window->places.dims[axis], window->strides[axis]);
    return x;
}

/* The row-major position that each window selects, going through its taps in order. Padding has the position -1. */
static struct value *select_positions(struct converter *converter, struct value *x, const struct window *window)
{
    const struct builder *builder = converter->builder;
    struct shape none = { 0 }, taps = { window->rank };
    memcpy(taps.dims, window->taps, (size_t)taps.rank * sizeof *taps.dims);
    struct value *positions = build_range(builder, 0, shape_count(&x->type->shape), 1);
    positions = build_padding(converter, build_reshape(builder, positions, shape_of(x)), &window->padding,
                              build_splat(builder, none, DTYPE_I32, integer_number(-1)));
    x = build_padding(converter, x, &window->padding, build_splat(builder, none, dtype_of(x), integer_number(0)));
    int64_t tap[MAX_RANK] = { 0 };
    struct value *best = at_tap(builder, x, window, tap), *chosen = at_tap(builder, positions, window, tap);
    while (shape_next(&taps, tap)) {
        struct value *next = at_tap(builder, x, window, tap), *position = at_tap(builder, positions, window, tap);
        struct value *stays =
            apply_body(converter, source_region(converter, 0)->function, VALUES(best, next), 1).items[0];
        stays = build_test(builder, OP_LOGICAL_AND, stays, build_test_number(builder, OP_GE, chosen, 0));
        stays = build_test(builder, OP_LOGICAL_OR, stays, build_test_number(builder, OP_LT, position, 0));
        best = build_where(builder, stays, best, next);
        chosen = build_where(builder, stays, chosen, position);
    }
    return chosen;
}

static struct value *convert_select_and_scatter(struct converter *converter, struct value **operands)
{
    const struct builder *builder = converter->builder;
    struct module *module = converter->module;
    struct shape shape = shape_of(operands[0]), line = SHAPE(shape_count(&shape));
    struct window window = read_window(converter, shape);
    expect_declared_shape(converter, 0, shape);
    expect_shape(converter, "the source", operands[1], window.places);
    expect_shape(converter, "the initial value", operands[2], (struct shape){ 0 });
    if (line.dims[0] > INT32_MAX)
        reject_as_out_of_scope(converter, "has more than %d elements", INT32_MAX);
    struct value *target =
        build_broadcast(builder, build_cast(builder, operands[2], declared_type(converter)->dtype), line);
    if (shape_count(&window.places)) {
        struct value *positions = build_along(builder, select_positions(converter, operands[0], &window), 0, 2);
        struct value *updates = build_along(builder, operands[1], 0, 1);
        build_scatter(converter, VALUES(target), positions, &updates,
                      DICT({ "update_window_dims", attr_ints(module, (struct ints){ 0 }) },
                           { "inserted_window_dims", attr_ints(module, INTS(0)) },
                           { "scatter_dims_to_operand_dims", attr_ints(module, INTS(0)) },
                           { "index_vector_dim", attr_int(module, 1) }),
                      &target);
    }
    return build_reshape(builder, target, shape);
}

const struct source_def window_sources[] = {
    { "stablehlo.reduce_window", ANY_COUNT, 1, 0, .convert_all = convert_reduce_window },
    { "stablehlo.select_and_scatter", 3, 2, 0, convert_select_and_scatter },
    { 0 },
};
