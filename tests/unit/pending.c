/* Ops that are computed together, in a formula or by slabs, give the bits of the same ops one by one. A traced run
 * takes them one by one, since it looks at each result at once. */
#include "analysis/target.h"
#include "lower/lower.h"
#include "mlir/mlir.h"
#include "run/run.h"
#include "samples.h"
#include "support/threads.h"

enum { HEADS = 3, DEPTH = 8, ARGUMENTS = 14, MOST_RESULTS = 3 };

/* Values %v0, %v1... are all 1 x HEADS x rows x columns. %v0 is a product, and arguments %a0... broadcast to it. */
struct graph {
    struct unit *unit;
    struct text text;
    int64_t rows, columns;
    const char *dtype;
    struct phrase type;
    int count;
};

static struct phrase type_of(const struct graph *graph, int64_t rows, int64_t columns)
{
    return phrase_printf("tensor<1x%dx%" PRId64 "x%" PRId64 "x%s>", HEADS, rows, columns, graph->dtype);
}

static struct phrase argument_type(const struct graph *graph, int64_t number)
{
    if (number == 0)
        return phrase_printf("tensor<%" PRId64 "x%s>", graph->columns, graph->dtype);
    if (number == 1)
        return phrase_printf("tensor<1x1x%" PRId64 "x%" PRId64 "x%s>", graph->rows, graph->columns, graph->dtype);
    return type_of(graph, number % 2 ? graph->rows : 1, number % 3 ? 1 : graph->columns);
}

static int earlier(struct graph *graph)
{
    return (int)unit_random(graph->unit, unit_random(graph->unit, 0, 3) ? larger(graph->count - 3, 0) : 0,
                            graph->count - 1);
}

#define ONE_OF(graph, ...)                                                                                             \
    ((const char *[]){ __VA_ARGS__ }[unit_random((graph)->unit, 0, COUNT_OF(((const char *[]){ __VA_ARGS__ })) - 1)])

/* A reduction of each row, taken from the row again as front ends spell that. */
static void add_reduction(struct graph *graph, int n, int x)
{
    const char *type = graph->type.text;
    struct phrase flat = phrase_printf("tensor<1x%dx%" PRId64 "x%s>", HEADS, graph->rows, graph->dtype);
    struct phrase column = type_of(graph, graph->rows, 1);
    text_printf(
        &graph->text,
        "%%r%d = \"ttir.%s\"(%%v%d) <{dim_arg = [3 : i32], keep_dim = false}> : (%s) -> %s\n"
        "%%s%d = \"ttir.neg\"(%%r%d) : (%s) -> %s\n"
        "%%t%d = \"ttir.reshape\"(%%s%d) <{shape = [1 : i32, %d : i32, %" PRId64 " : i32, 1 : i32]}> : (%s) -> %s\n"
        "%%u%d = \"ttir.broadcast\"(%%t%d) <{broadcast_dimensions = array<i64: 1, 1, 1, %" PRId64 ">}> : (%s) -> %s\n"
        "%%v%d = \"ttir.add\"(%%v%d, %%u%d) : (%s, %s) -> %s\n",
        n, ONE_OF(graph, "max", "mean"), x, type, flat.text, n, n, flat.text, flat.text, n, n, HEADS, graph->rows,
        flat.text, column.text, n, n, graph->columns, column.text, type, n, x, n, type, type, type);
}

static void add_value(struct graph *graph, int64_t kind)
{
    struct text *text = &graph->text;
    const char *type = graph->type.text;
    int x = graph->count - 1, y = earlier(graph), z = earlier(graph), n = graph->count++;
    int64_t argument = unit_random(graph->unit, 0, ARGUMENTS - 1);
    if (kind < 4) {
        text_printf(text, "%%v%d = \"ttir.%s\"(%%v%d, %%v%d) : (%s, %s) -> %s\n", n,
                    ONE_OF(graph, "add", "subtract", "maximum", "minimum"), kind ? x : y, kind ? y : x, type, type,
                    type);
    } else if (kind < 8) {
        text_printf(text, "%%v%d = \"ttir.%s\"(%%v%d, %%a%" PRId64 ") : (%s, %s) -> %s\n", n,
                    ONE_OF(graph, "add", "subtract", "multiply"), x, argument, type,
                    argument_type(graph, argument).text, type);
    } else if (kind < 11) {
        text_printf(text, "%%v%d = \"ttir.%s\"(%%v%d) : (%s) -> %s\n", n, ONE_OF(graph, "neg", "sigmoid", "tanh"), x,
                    type, type);
    } else if (kind == 11) {
        text_printf(text, "%%c%d = \"ttir.lt\"(%%v%d, %%v%d) : (%s, %s) -> %s\n", n, y, z, type, type, type);
        text_printf(text, "%%v%d = \"ttir.where\"(%%c%d, %%v%d, %%v%d) : (%s, %s, %s) -> %s\n", n, n, x, y, type, type,
                    type, type);
    } else if (kind == 12) {
        text_printf(text, "%%v%d = call @quotient(%%v%d, %%v%d) : (%s, %s) -> %s\n", n, x, y, type, type, type);
    } else if (kind == 13) {
        add_reduction(graph, n, x);
    } else {
        text_printf(text, "%%v%d = \"ttir.softmax\"(%%v%d) <{dimension = %d : si32}> : (%s) -> %s\n", n, x,
                    kind == 14 ? 3 : 2, type, type);
    }
}

/* Kinds of value from `kinds` on are left out. It returns a product of the last value, and `extra` others. */
static void write_graph(struct graph *graph, int64_t length, int64_t kinds, int64_t extra)
{
    struct text *text = &graph->text;
    graph->type = type_of(graph, graph->rows, graph->columns);
    const char *type = graph->type.text;
    struct phrase left = type_of(graph, graph->rows, DEPTH), right = type_of(graph, DEPTH, graph->columns),
                  last = type_of(graph, graph->columns, DEPTH), results = left, returned = phrase_printf("%%out");
    for (int64_t i = 0; i < extra; i++) {
        phrase_add(&results, ", %s", type);
        phrase_add(&returned, ", %%v%" PRId64, unit_random(graph->unit, 0, length));
    }
    text_printf(text, "func.func @main(%%left: %s, %%right: %s, %%last: %s", left.text, right.text, last.text);
    for (int i = 0; i < ARGUMENTS; i++)
        text_printf(text, ", %%a%d: %s", i, argument_type(graph, i).text);
    text_printf(text, ") -> (%s) {\n%%v0 = \"ttir.matmul\"(%%left, %%right) : (%s, %s) -> %s\n", results.text,
                left.text, right.text, type);
    for (graph->count = 1; graph->count <= length;)
        add_value(graph, unit_random(graph->unit, 0, kinds - 1));
    text_printf(text, "%%out = \"ttir.matmul\"(%%v%" PRId64 ", %%last) : (%s, %s) -> %s\nreturn %s : %s\n}\n", length,
                type, last.text, left.text, returned.text, results.text);
    text_printf(text,
                "func.func private @quotient(%%x: %s, %%y: %s) -> %s {\n%%e = \"ttir.exp\"(%%y) : (%s) -> %s\n"
                "%%q = \"ttir.div\"(%%x, %%e) : (%s, %s) -> %s\nreturn %%q : %s\n}\n",
                type, type, type, type, type, type, type, type, type);
}

static bool overlook(void *context, const struct named_tensor *tensor)
{
    return true;
}

/* Unless it is 0, `room` is all the memory that the untraced run may take. */
static void compare_runs(struct unit *unit, const char *text, bool lowers, size_t room)
{
    struct module *module = mlir_read(text, strlen(text), NOWHERE, &unit->arena);
    struct lower_options lowering = LOWER_DEFAULTS;
    struct run_options together = { 0 };
    if (!EXPECT(module && (!lowers || lower_module(module, &lowering, &unit->diag)) &&
                module_target(module, NULL, &together.target, &unit->diag)))
        return;
    struct function *function = module_find_function(module, "main");
    struct tensor arguments[3 + ARGUMENTS], expected[MOST_RESULTS], results[MOST_RESULTS];
    for (int i = 0; i < function->argument_count; i++) {
        const struct type *type = function->arguments[i].type;
        arguments[i] = dtype_is_float(type->dtype)
                           ? sample_tensor(unit, type->dtype, type->shape, false)
                           : tensor_splat(&unit->heap, type->dtype, type->shape, integer_number(1));
        buffer_retain(arguments[i].buffer);
    }
    struct run_options one_by_one = together;
    one_by_one.trace = overlook;
    bool runs = EXPECT(run_function(function, &one_by_one, arguments, expected, &unit->heap));
    heap_sweep(&unit->heap);
    unit->heap.limit = room ? unit->heap.in_use + room : 0;
    runs = runs && EXPECT(run_function(function, &together, arguments, results, &unit->heap));
    for (int i = 0; runs && i < function->result_count; i++)
        EXPECT(same_bits(results[i], expected[i]));
    heap_free(&unit->heap);
    unit->heap.limit = 0;
}

static void formulas_keep_the_bits(struct unit *unit)
{
    for (int round = 0; round < 200 && !unit->failures; round++) {
        struct graph graph = { unit,
                               { &unit->arena },
                               unit_random(unit, 1, 9),
                               unit_random(unit, 1, round % 8 ? 40 : 700),
                               round % 3 ? "f32" : "bf16" };
        write_graph(&graph, unit_random(unit, 1, round % 5 ? 30 : 300), round % 2 ? 13 : 16,
                    unit_random(unit, 0, MOST_RESULTS - 1));
        compare_runs(unit, text_string(&graph.text), round % 7 == 0, 0);
    }
}

/* The size at which slabs start, and their own, go by the number of threads. */
static void slabs_keep_the_bits(struct unit *unit)
{
    threads_set_count(1);
    for (int round = 0; round < 12 && !unit->failures; round++) {
        struct graph graph = {
            unit, { &unit->arena }, unit_random(unit, 590, 610), unit_random(unit, 600, 610), round % 3 ? "f32" : "bf16"
        };
        write_graph(&graph, unit_random(unit, 2, 10), 16, round % 2);
        compare_runs(unit, text_string(&graph.text), round % 4 == 0, 0);
    }
    threads_set_count(0);
}

static void slabs_need_less_memory_than_the_scores(struct unit *unit)
{
    threads_set_count(1);
    struct graph graph = { unit, { &unit->arena }, 1000, 1000, "f32" };
    write_graph(&graph, 12, 15, 0);
    compare_runs(unit, text_string(&graph.text), false,
                 (size_t)(HEADS * graph.rows * graph.columns) * sizeof(float) / 2);
    threads_set_count(0);
}

static void a_pending_op_reads_what_was_there_before_an_update(struct unit *unit)
{
    compare_runs(unit,
                 "!cache = tensor<1x2x32x32xf32>\n"
                 "func.func @main(%x: !cache, %row: tensor<1x2x1x32xf32>, %at: tensor<1xi32>) -> !cache {\n"
                 "%cache = \"ttir.cumsum\"(%x) <{dim = 3 : i64}> : (!cache) -> !cache\n"
                 "%old = \"ttir.neg\"(%cache) : (!cache) -> !cache\n"
                 "\"ttir.update_cache\"(%cache, %row, %at) <{batch_offset = 0 : i32}> : (!cache, tensor<1x2x1x32xf32>, "
                 "tensor<1xi32>) -> ()\n"
                 "%change = \"ttir.add\"(%cache, %old) : (!cache, !cache) -> !cache\n"
                 "return %change : !cache\n}\n",
                 false, 0);
}

int main(void)
{
    return UNIT_RUN(formulas_keep_the_bits, slabs_keep_the_bits, slabs_need_less_memory_than_the_scores,
                    a_pending_op_reads_what_was_there_before_an_update);
}
