#include "graph.h"

#include <math.h>

#include "support/random.h"

enum { MOST_ELEMENTS = 12000, LARGE_INTEGER = 1 << 26 };

/* A value with more error than this could hide a wrong element, so nothing is built on it. */
static const double MOST_ERROR = 0.25;

int64_t draw(struct graph *graph, int64_t lowest, int64_t highest)
{
    assert(lowest <= highest);
    return lowest + (int64_t)(random_bits(graph->seed, graph->draws++) % (uint64_t)(highest - lowest + 1));
}

bool one_in(struct graph *graph, int odds)
{
    return draw(graph, 1, odds) == 1;
}

enum op_code draw_op(struct graph *graph, const enum op_code *codes)
{
    int count = 0;
    while (codes[count])
        count++;
    return codes[draw(graph, 0, count - 1)];
}

int64_t draw_dim(struct graph *graph)
{
    static const int64_t dims[] = { 1, 1, 2, 2, 3, 4, 6, 31, 32, 33 };
    return dims[draw(graph, 0, COUNT_OF(dims) - 1)];
}

enum dtype draw_dtype(struct graph *graph, dtype_set dtypes)
{
    dtype_set usual = dtypes & (ONLY(BF16) | ONLY(F32) | ONLY(I32));
    dtypes = usual && !one_in(graph, 3) ? usual : dtypes;
    enum dtype dtype;
    do
        dtype = (enum dtype)draw(graph, 0, DTYPE_COUNT - 1);
    while (!dtype_in(dtype, dtypes));
    return dtype;
}

static struct shape draw_shape(struct graph *graph)
{
    struct shape shape = { 0 };
    for (int64_t rank = one_in(graph, 12) ? 5 : draw(graph, 0, 4); shape.rank < rank;) {
        int64_t dim = draw_dim(graph);
        shape_append(&shape, shape_count(&shape) * dim <= MOST_ELEMENTS / 4 ? dim : 1);
    }
    if (shape.rank && one_in(graph, 25))
        shape.dims[draw(graph, 0, shape.rank - 1)] = 0;
    return shape;
}

static struct tensor draw_tensor(struct graph *graph, struct shape shape, enum dtype dtype, double lowest,
                                 double highest)
{
    struct tensor tensor = tensor_create(graph->heap, dtype, shape);
    for (int64_t i = 0, count = shape_count(&shape); i < count; i++) {
        struct number number = dtype_is_float(dtype)
                                   ? real_number(lowest + (highest - lowest) * (double)draw(graph, 0, 64) / 64)
                                   : integer_number(draw(graph, (int64_t)lowest, (int64_t)highest));
        number_store(dtype, tensor.data + i * dtype_size(dtype), number);
    }
    return tensor;
}

struct node add_argument(struct graph *graph, struct shape shape, enum dtype dtype, double lowest, double highest)
{
    struct function *function = graph->function;
    struct module *module = function->module;
    int index = function->argument_count++;
    assert(index < GRAPH_MAX_ARGUMENTS);
    graph->arguments[index] = draw_tensor(graph, shape, dtype, lowest, highest);
    buffer_retain(graph->arguments[index].buffer);
    function->arguments[index].type = type_tensor(module, shape, dtype);
    function->arguments[index].name = arena_printf(module->arena, "%%arg%d", index);
    if (one_in(graph, 3))
        dict_set(module, &function->argument_attrs[index], "ttcore.argument_type",
                 attr_text(module, ATTR_OPAQUE, "#ttcore.argument_type<parameter>"));
    return (struct node){ &function->arguments[index], fmax(-lowest, highest) };
}

struct node add_source(struct graph *graph, struct shape shape, enum dtype dtype)
{
    const struct builder *builder = &graph->builder;
    bool is_large = dtype_size(dtype) >= 4 && one_in(graph, 3);
    double highest = dtype_is_float(dtype) ? 2 : dtype == DTYPE_BOOL ? 1 : is_large ? LARGE_INTEGER : 9;
    double lowest = dtype_in(dtype, SIGNED_INTEGERS | FLOATS) ? -highest : 0;
    if (!one_in(graph, 4))
        return add_argument(graph, shape, dtype, lowest, highest);
    if (shape_count(&shape) > 64 || one_in(graph, 2)) {
        struct number number = integer_number(draw(graph, lowest < 0 ? -1 : 0, dtype == DTYPE_BOOL ? 1 : 2));
        return (struct node){ build_splat(builder, shape, dtype, number), 2 };
    }
    const struct type *type = type_tensor(builder->module, shape, dtype);
    const struct attr *data =
        attr_dense(builder->module, type, draw_tensor(graph, shape, dtype, lowest, highest).data, false);
    return (struct node){ build_as(builder, type, OP_CONSTANT, NO_VALUES, DICT({ "value", data })), highest };
}

static bool suits(struct node node, dtype_set dtypes, double bound, bool is_exact)
{
    return dtype_in(dtype_of(node.value), dtypes) && node.bound <= bound && node.error <= (is_exact ? 0 : MOST_ERROR) &&
           shape_count(&node.value->type->shape) <= MOST_ELEMENTS;
}

struct node pick(struct graph *graph, dtype_set dtypes, double bound, bool is_exact)
{
    for (int i = graph->node_count - 1; i >= 0; i--)
        if (suits(graph->nodes[i], dtypes, bound, is_exact) && !one_in(graph, 4))
            return graph->nodes[i];
    struct shape shape = draw_shape(graph);
    enum dtype dtype = draw_dtype(graph, dtypes);
    struct node node = add_source(graph, shape, dtype);
    return node.bound <= bound ? node : add_argument(graph, shape, dtype, 0, 1);
}

struct node pick_partner(struct graph *graph, struct node x, double bound, bool is_exact)
{
    struct shape whole = shape_of(x.value), shape = whole;
    struct node partner = NO_NODE;
    for (int i = 0; i < graph->node_count && !partner.value; i++)
        if (suits(graph->nodes[i], 1u << dtype_of(x.value), bound, is_exact) &&
            shape_broadcast(&whole, &graph->nodes[i].value->type->shape, &shape) && shape_equal(&shape, &whole) &&
            one_in(graph, 2))
            partner = graph->nodes[i];
    if (!partner.value) {
        shape = whole;
        for (int axis = 0; axis < shape.rank; axis++)
            shape.dims[axis] = one_in(graph, 3) ? 1 : shape.dims[axis];
        while (shape.rank && one_in(graph, 4))
            shape_remove(&shape, 0);
        partner = add_source(graph, shape, dtype_of(x.value));
    }
    if (partner.bound > bound)
        partner = add_argument(graph, shape, dtype_of(x.value), 0, 1);
    return shape_count(&whole) && one_in(graph, 3)
               ? moved(partner, build_broadcast(&graph->builder, partner.value, whole))
               : partner;
}

struct node pick_shaped(struct graph *graph, struct shape shape, enum dtype dtype)
{
    for (int i = graph->node_count - 1; i >= 0; i--) {
        struct node node = graph->nodes[i];
        if (suits(node, 1u << dtype, 2, true) && shape_count(&node.value->type->shape) == shape_count(&shape))
            return moved(node, build_reshape(&graph->builder, node.value, shape));
    }
    return add_argument(graph, shape, dtype, -2, 2);
}

/* The device multiplies f32 with ten bits of fraction, and has no f16. */
struct node rounded(struct value *value, double bound, double inherited, int roundings)
{
    double step = !dtype_is_float(dtype_of(value)) ? 0 : dtype_of(value) == DTYPE_BF16 ? 0x1p-7 : 0x1p-10;
    return (struct node){ value, bound, inherited + roundings * step * fmax(bound, 0x1p-4) };
}

static void add_step(struct graph *graph)
{
    static recipe *const *const books[] = { movement_recipes, movement_recipes, arithmetic_recipes, arithmetic_recipes,
                                            layer_recipes };
    recipe *const *book = books[draw(graph, 0, COUNT_OF(books) - 1)];
    int count = 0;
    while (book[count])
        count++;
    struct node node = book[draw(graph, 0, count - 1)](graph);
    if (!node.value)
        return;
    /* The device holds 64-bit integers in 32 bits; narrower ones wrap as they should. */
    enum dtype dtype = dtype_of(node.value);
    if (!dtype_is_float(dtype) && dtype != DTYPE_I64)
        node.bound = fmin(node.bound, (double)dtype_highest(dtype) + 1);
    if (!(node.bound > (dtype == DTYPE_I64 ? INT32_MAX : dtype == DTYPE_F16 ? 60000 : INFINITY)))
        graph->nodes[graph->node_count++] = node;
}

/* Returns what nothing reads, and now and then what something does. */
static void finish(struct graph *graph)
{
    struct function *function = graph->function;
    struct value *results[COUNT_OF(graph->nodes)];
    for (int i = 0; i < graph->node_count; i++) {
        struct value *value = graph->nodes[i].value;
        if (!value->uses || one_in(graph, 8)) {
            function->result_types[function->result_count] = value->type;
            results[function->result_count++] = value;
        }
    }
    graph->builder.dialect = FUNC;
    build_op(&graph->builder, OP_RETURN, (struct values){ function->result_count, results }, NO_ATTRS, 0);
    uint32_t line = 0;
    EACH_OP (op, function) {
        op->spelling =
            arena_printf(function->module->arena, "%s.%s", dialect_name(op->dialect), op_code_name(op->def->code));
        op->location = (struct location){ "graph", ++line, 1 };
        for (int i = 0; i < op->result_count; i++)
            op->results[i].name = arena_printf(function->module->arena, "%%v%" PRIu32 "_%d", line, i);
    }
}

void graph_generate(struct graph *graph, uint64_t seed, struct arena *arena, struct heap *heap)
{
    struct module *module = module_create(arena);
    struct function *function = module_add_function(module, "main", GRAPH_MAX_ARGUMENTS, COUNT_OF(graph->nodes));
    function->argument_count = function->result_count = 0;
    graph->function = function;
    graph->builder = (struct builder){ module, function, .dialect = TTIR, .spelling = "" };
    graph->heap = heap;
    graph->seed = seed;
    graph->draws = 0;
    graph->node_count = 0;
    for (int64_t steps = draw(graph, 2, GRAPH_MAX_STEPS); steps > 0; steps--)
        add_step(graph);
    finish(graph);
}
