/* Ops whose positions are data. All become gather_slices or scatter_slices, which have StableHLO's meaning. */
#include "families/common/stablehlo.h"
#include "stablehlo/converter.h"

enum { FAR_OUTSIDE = -INT32_MAX };

static struct value *convert_gather(struct converter *converter, struct value **operands)
{
    const struct type *type = declared_type(converter);
    if (!shape_count(&operands[0]->type->shape))
        return build_splat(converter->builder, type->shape, type->dtype, integer_number(0));
    return build_declared(
        converter, OP_GATHER_SLICES, VALUES(operands[0], operands[1]),
        DICT({ "offset_dims", ints_attr(converter, "offset_dims") },
             { "collapsed_slice_dims", ints_attr(converter, "collapsed_slice_dims") },
             { "operand_batching_dims", ints_attr(converter, "operand_batching_dims") },
             { "start_indices_batching_dims", ints_attr(converter, "start_indices_batching_dims") },
             { "start_index_map", ints_attr(converter, "start_index_map") },
             { "index_vector_dim", attr_int(converter->module, source_int(converter, "index_vector_dim", 0)) },
             { "slice_sizes", ints_attr(converter, "slice_sizes") }));
}

/* The axes along which a window has room to move, and its start on each of them as one vector. */
struct start {
    struct shape axes, all_axes;
    struct value *vector;
};

static struct start read_start(struct converter *converter, struct value **operands, int first, struct shape window,
                               bool clamps)
{
    const struct builder *builder = converter->builder;
    struct shape shape = shape_of(operands[0]);
    if (converter->op->operand_count != first + shape.rank || window.rank != shape.rank)
        reject(converter, "needs a start and a size for each of its operand's %d dims", shape.rank);
    struct start start = { 0 };
    struct value *components[MAX_RANK];
    for (int axis = 0; axis < shape.rank; axis++) {
        struct value *component = operands[first + axis];
        int64_t room = shape.dims[axis] - window.dims[axis];
        if (room < 0 || shape_count(&component->type->shape) != 1 || dtype_is_float(dtype_of(component)))
            reject(converter, "needs one integer to start from, and a size of at most %" PRId64 ", in dim %d",
                   shape.dims[axis], axis);
        shape_append(&start.all_axes, axis);
        if (!room)
            continue;
        component = build_reshape(builder, component, SHAPE(1));
        components[start.axes.rank] =
            clamps ? build_clamp(builder, component, integer_number(0), integer_number(room)) : component;
        shape_append(&start.axes, axis);
    }
    start.vector = start.axes.rank ? build_concat(builder, (struct values){ start.axes.rank, components }, 0) : NULL;
    return start;
}

static struct value *convert_dynamic_slice(struct converter *converter, struct value **operands)
{
    struct module *module = converter->module;
    if (!converter->op->operand_count)
        reject(converter, "lacks its operand");
    struct start start = read_start(converter, operands, 1, declared_type(converter)->shape, false);
    if (!start.vector)
        return operands[0];
    return build_declared(converter, OP_GATHER_SLICES, VALUES(operands[0], start.vector),
                          DICT({ "offset_dims", attr_shape(module, &start.all_axes) },
                               { "collapsed_slice_dims", attr_ints(module, (struct ints){ 0 }) },
                               { "start_index_map", attr_shape(module, &start.axes) },
                               { "index_vector_dim", attr_int(module, 0) },
                               { "slice_sizes", ints_attr(converter, "slice_sizes") }));
}

static struct value *convert_dynamic_update_slice(struct converter *converter, struct value **operands)
{
    struct module *module = converter->module;
    if (converter->op->operand_count < 2)
        reject(converter, "lacks its operand or its update");
    struct start start = read_start(converter, operands, 2, shape_of(operands[1]), true);
    if (!start.vector || !shape_count(&operands[1]->type->shape))
        return operands[!start.vector];
    return build_declared(converter, OP_SCATTER_SLICES, VALUES(operands[0], start.vector, operands[1]),
                          DICT({ "update_window_dims", attr_shape(module, &start.all_axes) },
                               { "inserted_window_dims", attr_ints(module, (struct ints){ 0 }) },
                               { "scatter_dims_to_operand_dims", attr_shape(module, &start.axes) },
                               { "index_vector_dim", attr_int(module, 0) }));
}

/* With no word for the merge, the last update wins. */
static struct value *scatter_once(struct converter *converter, struct value *input, struct value *indices,
                                  struct value *update, struct dict numbers, const char *merge)
{
    dict_set(converter->module, &numbers, "scatter_reduce_type", merge_attr(converter, merge ? merge : "invalid"));
    update = build_cast(converter->builder, update, dtype_of(input));
    return build_verified(converter, input->type, OP_SCATTER_SLICES, VALUES(input, indices, update), numbers);
}

/* Any body, for windows that do not overlap: the updates are put in place, and combined with what was there. */
static void scatter_apart(struct converter *converter, struct values targets, struct value *indices,
                          struct value *const *updates, struct dict numbers, struct value **results)
{
    const struct builder *builder = converter->builder;
    struct value **placed = new_values(converter, targets.count);
    for (int i = 0; i < targets.count; i++)
        placed[i] = scatter_once(converter, targets.items[i], indices, updates[i], numbers, NULL);
    struct value *is_hit = build_splat(builder, shape_of(targets.items[0]), DTYPE_BOOL, integer_number(0));
    is_hit = scatter_once(converter, is_hit, indices,
                          build_splat(builder, shape_of(updates[0]), DTYPE_BOOL, integer_number(1)), numbers, NULL);
    struct value **merged = combine(converter, targets.items, placed, targets.count);
    for (int i = 0; i < targets.count; i++)
        results[i] = build_where(builder, is_hit, merged[i], targets.items[i]);
}

/* Windows that may overlap take turns. While one has its turn, the others are sent outside the input. */
static void scatter_in_turns(struct converter *converter, struct values targets, struct value *indices,
                             struct value *const *updates, struct dict numbers, struct value **results)
{
    const struct builder *builder = converter->builder;
    const struct attr *unique = dict_get(numbers, "unique_indices");
    struct shape batch = shape_of(indices);
    int64_t vector_axis = dict_get(numbers, "index_vector_dim")->integer;
    if (vector_axis >= 0 && vector_axis < batch.rank)
        batch.dims[vector_axis] = 1;
    int64_t count = shape_count(&batch);
    if (count == 1 || (unique && unique->integer)) {
        scatter_apart(converter, targets, indices, updates, numbers, results);
        return;
    }
    if (count > LIMIT_SCATTER_TURNS || !shape_count(&indices->type->shape))
        reject_as_out_of_scope(converter, "has a body of its own for %" PRId64 " windows that may overlap", count);
    struct value *turns = build_reshape(builder, build_range(builder, 0, count, 1), batch);
    indices = build_cast(builder, indices, DTYPE_I64);
    struct value *outside = build_scalar(builder, indices, integer_number(FAR_OUTSIDE));
    for (int64_t turn = 0; turn < count; turn++, targets.items = results) {
        struct value *is_now = build_test_number(builder, OP_EQ, turns, (double)turn);
        scatter_apart(converter, targets, build_where(builder, is_now, indices, outside), updates, numbers, results);
    }
}

void build_scatter(struct converter *converter, struct values inputs, struct value *indices,
                   struct value *const *updates, struct dict numbers, struct value **results)
{
    const struct function *body = source_region(converter, region_count(converter->op) - 1)->function;
    bool overwrites = body->argument_count == 2 * inputs.count;
    for (int i = 0; i < inputs.count; i++)
        overwrites = overwrites && same_text(describe_result(body, i).text, phrase_printf("%d", inputs.count + i).text);
    struct monoid monoid = { 0 };
    if (overwrites || (inputs.count == 1 && match_monoid(converter, &monoid))) {
        for (int i = 0; i < inputs.count; i++)
            results[i] = scatter_once(converter, inputs.items[i], indices, updates[i], numbers, monoid.merge);
    } else if (inputs.count == 1 && same_text(describe_result(body, 0).text, "subtract(0,1)")) {
        struct value *negated = build_unary(converter->builder, OP_NEG, updates[0]);
        results[0] = scatter_once(converter, inputs.items[0], indices, negated, numbers, "sum");
    } else {
        scatter_in_turns(converter, inputs, indices, updates, numbers, results);
    }
}

/* scatter_slices writes the part of a window that lies inside its input. XLA, which users compare with, drops all of
 * such a window, so that is sent right outside. */
static struct value *without_overhangs(struct converter *converter, const struct op *scatter)
{
    const struct builder *builder = converter->builder;
    struct value *indices = op_operand(scatter, 1);
    struct windows windows;
    windows_of(scatter, &windows, converter->parser->diag);
    int64_t lasts[MAX_RANK];
    bool may_overhang = false;
    for (int i = 0; i < windows.targets.count; i++) {
        int64_t axis = windows.targets.items[i];
        lasts[i] = op_operand_shape(scatter, 0)->dims[axis] - windows.sizes.dims[axis];
        may_overhang |= windows.sizes.dims[axis] > 1;
    }
    if (!may_overhang)
        return indices;
    struct shape shape = unit_shape(rank_of(indices));
    if (windows.vector_axis < shape.rank)
        shape.dims[windows.vector_axis] = windows.targets.count;
    const struct type *type = type_tensor(converter->module, shape, DTYPE_I64);
    struct value *last = build_as(builder, type, OP_CONSTANT, NO_VALUES,
                                  DICT({ "value", attr_dense(converter->module, type, lasts, false) }));
    indices = build_cast(builder, indices, DTYPE_I64);
    struct value *fits = build_test_number(builder, OP_GE, indices, 0);
    fits = build_test(builder, OP_LOGICAL_AND, fits, build_test(builder, OP_LE, indices, last));
    return build_where(builder, fits, indices, build_scalar(builder, indices, integer_number(FAR_OUTSIDE)));
}

static void convert_scatter(struct converter *converter, struct value **operands, struct value **results)
{
    struct module *module = converter->module;
    int count = converter->op->result_count;
    if (converter->op->operand_count != 2 * count + 1)
        reject(converter, "needs indices, and an input and an update for each of its %d results", count);
    struct value **updates = operands + count + 1;
    if (dtype_is_float(dtype_of(operands[count])))
        reject(converter, "needs indices that are integers");
    for (int i = 0; i < count; i++) {
        expect_shape(converter, "each input", operands[i], shape_of(operands[0]));
        results[i] = operands[i] = build_cast(converter->builder, operands[i], dtype_of(&converter->op->results[i]));
    }
    if (!shape_count(&updates[0]->type->shape))
        return;
    struct dict numbers =
        DICT({ "update_window_dims", ints_attr(converter, "update_window_dims") },
             { "inserted_window_dims", ints_attr(converter, "inserted_window_dims") },
             { "input_batching_dims", ints_attr(converter, "input_batching_dims") },
             { "scatter_indices_batching_dims", ints_attr(converter, "scatter_indices_batching_dims") },
             { "scatter_dims_to_operand_dims", ints_attr(converter, "scatter_dims_to_operand_dims") },
             { "index_vector_dim", attr_int(module, source_int(converter, "index_vector_dim", 0)) },
             { "unique_indices", attr_bool(module, source_int(converter, "unique_indices", false)) });
    const struct op *plain = scatter_once(converter, operands[0], operands[count], updates[0], numbers, NULL)->producer;
    build_scatter(converter, (struct values){ count, operands }, without_overhangs(converter, plain), updates, numbers,
                  results);
}

const struct source_def indexing_sources[] = {
    { "stablehlo.gather", 2, 0, 0, convert_gather, .dtypes = INTEGERS },
    { "stablehlo.scatter", ANY_COUNT, 1, 0, .convert_all = convert_scatter },
    { "stablehlo.dynamic_slice", ANY_COUNT, 0, 0, convert_dynamic_slice, .keys = "sizes slice_sizes" },
    { "stablehlo.dynamic_update_slice", ANY_COUNT, 0, NOT_UPSTREAM, convert_dynamic_update_slice },
    { 0 },
};
