/* One runner, many runs; and modules that are cloned to be lowered in several ways. */
#include "analysis/target.h"
#include "ir/clone.h"
#include "kernels/copy.h"
#include "lower/lower.h"
#include "mlir/mlir.h"
#include "run/run.h"
#include "unit.h"

enum { RUNS = 1000, SETTLED = 10 };
enum { WEIGHT, CACHE, POSITION };

/* Writes twice the weight at a position of a cache, and gives the sum of the cache. */
static const char program[] =
    "func.func @main(%w: tensor<1x1x1x32xf32> {ttcore.argument_type = #ttcore.argument_type<parameter>},\n"
    "                %cache: tensor<1x1x1024x32xf32>, %at: tensor<1xi32>) -> tensor<1x1x1x1xf32> {\n"
    "  %0 = \"ttir.add\"(%w, %w) : (tensor<1x1x1x32xf32>, tensor<1x1x1x32xf32>) -> tensor<1x1x1x32xf32>\n"
    "  \"ttir.update_cache\"(%cache, %0, %at) <{batch_offset = 0 : i32}>\n"
    "      : (tensor<1x1x1024x32xf32>, tensor<1x1x1x32xf32>, tensor<1xi32>) -> ()\n"
    "  %1 = \"ttir.sum\"(%cache) <{dim_arg = [2 : i32, 3 : i32], keep_dim = true}>\n"
    "      : (tensor<1x1x1024x32xf32>) -> tensor<1x1x1x1xf32>\n"
    "  return %1 : tensor<1x1x1x1xf32>\n"
    "}\n";

static struct module *lowered(struct unit *unit, struct module *module, int level)
{
    struct lower_options options = LOWER_DEFAULTS;
    options.level = level;
    return module && lower_module(module, &options, &unit->diag) ? module : NULL;
}

static struct module *read_program(struct unit *unit)
{
    return mlir_read(program, strlen(program), (struct location){ "program", 1, 1 }, &unit->arena);
}

static void *bind_filled(struct unit *unit, struct runner *runner, const struct function *function, int index,
                         int value)
{
    const struct type *type = function->arguments[index].type;
    struct tensor tensor =
        tensor_copy(&unit->heap, tensor_splat(&unit->heap, type->dtype, type->shape, integer_number(value)));
    runner_bind(runner, index, &tensor);
    return tensor.data;
}

static double run_for_sum(struct unit *unit, struct runner *runner)
{
    struct tensor sum;
    if (!runner_run(runner, &sum))
        return -1;
    double value = number_real(tensor_number(&sum, 0));
    buffer_release(sum.buffer);
    heap_sweep(&unit->heap);
    return value;
}

static size_t memory_in_use(const struct unit *unit)
{
    size_t total = unit->heap.in_use + unit->arena.total - (size_t)(unit->arena.end - unit->arena.next);
    for (const struct arena *nested = unit->arena.nested; nested; nested = nested->sibling)
        total += nested->total;
    return total;
}

static void run_many_times(struct unit *unit, struct module *module)
{
    struct run_options options = { .is_ideal = true };
    if (!EXPECT(module && module_target(module, NULL, &options.target, &unit->diag)))
        return;
    struct function *function = module_find_function(module, "main");
    struct runner *runner = runner_open(function, &options, &unit->arena, &unit->heap);
    const float *cache = bind_filled(unit, runner, function, CACHE, 0);
    size_t settled = 0;
    double expected = 0;
    for (int run = 0; run < RUNS; run++) {
        int weight = 1 + run / 100; /* a new weight must reach what const-eval has cached */
        if (run % 100 == 0)
            bind_filled(unit, runner, function, WEIGHT, weight);
        bind_filled(unit, runner, function, POSITION, run);
        expected += 2 * 32 * weight;
        if (!EXPECT(run_for_sum(unit, runner) == expected))
            return;
        settled = run < SETTLED ? memory_in_use(unit) : settled;
        EXPECT(memory_in_use(unit) <= settled);
    }
    EXPECT(cache[32 * (RUNS - 1)] == 20); /* it was updated where it lay */
    runner_close(runner);
    heap_sweep(&unit->heap);
    EXPECT(unit->heap.in_use == 0);
}

static void the_reference_runs_in_flat_memory(struct unit *unit)
{
    run_many_times(unit, read_program(unit));
}

static void the_device_runs_in_flat_memory(struct unit *unit)
{
    run_many_times(unit, lowered(unit, read_program(unit), 2));
}

static const char *printed(struct unit *unit, struct module *module)
{
    char *text = ARENA_NEW(&unit->arena, char, 1 << 16);
    FILE *file = fmemopen(text, 1 << 16, "w");
    if (EXPECT(module))
        mlir_print(module, file);
    fclose(file);
    return text;
}

static void a_clone_is_lowered_on_its_own(struct unit *unit)
{
    struct module *original = read_program(unit);
    const char *before = printed(unit, original);
    for (int level = 0; level <= 2; level++) {
        struct arena arena = { .diag = &unit->diag };
        const char *from_clone = printed(unit, lowered(unit, module_clone(original, &arena), level));
        arena_free(&arena);
        EXPECT(strstr(from_clone, "ttnn.") &&
               same_text(from_clone, printed(unit, lowered(unit, read_program(unit), level))));
        EXPECT(same_text(before, printed(unit, original)));
    }
}

int main(void)
{
    return UNIT_RUN(the_reference_runs_in_flat_memory, the_device_runs_in_flat_memory, a_clone_is_lowered_on_its_own);
}
