/* Differential testing: random_graphs [COUNT [FIRST SEED]].
 *
 * Each random program is run as the reference, and lowered at every level for both chips. The lowered ones must run
 * with no device fault and agree with the reference; on one of the chips, so must every value that they trace under one
 * of the reference's names. Every program must come back unchanged from text and from a stream. */
#include <math.h>
#include <stdlib.h>

#include "../graphs/graph.h"
#include "../through_stream.h"
#include "analysis/target.h"
#include "kernels/copy.h"
#include "lower/lower.h"
#include "mlir/mlir.h"
#include "ops/verify.h"
#include "run/run.h"

enum { USUAL_COUNT = 200 };

struct expectation {
    struct tensor tensor;
    double error; /* infinite for a value within a recipe, of which only the shape is checked */
};

struct trial {
    struct diag diag;
    struct arena arena;
    struct heap heap;
    uint64_t seed;
    struct graph graph;
    struct map expectations; /* by the value's name */
    struct phrase stage;
};

/* The device's packer turns NaN into infinity. */
static bool elements_agree(struct number wanted, struct number found, double error)
{
    if (wanted.kind != NUMBER_REAL)
        return wanted.integer == number_integer(found);
    double a = wanted.real, b = number_real(found);
    return isnan(a) ? !isfinite(b) : a == b || fabs(a - b) <= error;
}

static bool check_tensor(struct trial *trial, const char *name, const struct tensor *found)
{
    const struct expectation *wanted = map_get(&trial->expectations, name, strlen(name));
    if (!wanted || !shape_equal(&wanted->tensor.shape, &found->shape))
        return diag_trouble(&trial->diag, "the reference has no %s of shape %s", name,
                            shape_phrase(&found->shape).text);
    struct tensor ours = tensor_contiguous(&trial->heap, *found), theirs = wanted->tensor;
    for (int64_t i = 0, count = isinf(wanted->error) ? 0 : tensor_count(&ours); i < count; i++) {
        struct number a = number_load(theirs.dtype, theirs.data + i * dtype_size(theirs.dtype));
        struct number b = number_load(ours.dtype, ours.data + i * dtype_size(ours.dtype));
        if (!elements_agree(a, b, wanted->error))
            return diag_trouble(&trial->diag, "element %" PRId64 " of %s is %.10g, not within %g of %.10g", i, name,
                                number_real(b), wanted->error, number_real(a));
    }
    return true;
}

static bool check_traced(void *trial, const struct named_tensor *traced)
{
    return check_tensor(trial, traced->name, &traced->tensor);
}

static bool keep_traced(void *context, const struct named_tensor *traced)
{
    struct trial *trial = context;
    struct expectation expectation = { tensor_copy(&trial->heap, traced->tensor), INFINITY };
    buffer_retain(expectation.tensor.buffer);
    for (int i = 0; i < trial->graph.node_count; i++)
        if (same_text(trial->graph.nodes[i].value->name, traced->name))
            expectation.error = trial->graph.nodes[i].error;
    *map_slot(&trial->expectations, traced->name, strlen(traced->name)) =
        arena_copy(&trial->arena, &expectation, sizeof expectation);
    return true;
}

static bool run_and_check(struct trial *trial, struct module *module, tensor_visitor *trace)
{
    struct function *function = module_find_function(module, "main");
    struct tensor *arguments = ARENA_NEW(&trial->arena, struct tensor, function->argument_count);
    struct tensor *results = ARENA_NEW(&trial->arena, struct tensor, function->result_count);
    for (int i = 0; i < function->argument_count; i++) {
        arguments[i] = tensor_convert(&trial->heap, trial->graph.arguments[i], function->arguments[i].type->dtype);
        buffer_retain(arguments[i].buffer);
    }
    struct run_options options = { .trace = trace, .trace_context = trial };
    bool passes = module_target(module, NULL, &options.target, &trial->diag) &&
                  run_function(function, &options, arguments, results, &trial->heap);
    for (int i = 0; passes && i < function->result_count; i++)
        passes = check_tensor(trial, op_operand(trial->graph.function->last, i)->name, &results[i]);
    return passes;
}

static const char *as_text(struct trial *trial, struct module *module)
{
    char *text = NULL;
    size_t size = 0;
    FILE *memory = open_memstream(&text, &size);
    if (!memory)
        diag_out_of_memory(&trial->diag, BUFSIZ);
    mlir_print(module, memory);
    fclose(memory);
    const char *copy = arena_substring(&trial->arena, text, size);
    free(text);
    return copy;
}

static bool survives_printing(struct trial *trial, struct module *module)
{
    const char *text = as_text(trial, module);
    struct module *read = mlir_read(text, strlen(text), (struct location){ "printed", 1, 1 }, &trial->arena);
    return read && (same_text(text, as_text(trial, read)) ||
                    diag_trouble(&trial->diag, "the text reads back as another program"));
}

static struct module *copy_by_stream(struct trial *trial, struct module *module)
{
    struct module *copy = through_stream(module);
    if (copy && !same_text(as_text(trial, module), as_text(trial, copy)))
        diag_trouble(&trial->diag, "the stream reads back as another program");
    return trial->diag.error_count ? NULL : copy;
}

static bool check_lowering(struct trial *trial, int level, enum arch arch)
{
    struct lower_options options = LOWER_DEFAULTS;
    options.level = level;
    options.system = &(struct system){ chip_default(arch) };
    trial->stage = phrase_printf("at -O%d for %s", level, arch_name(arch));
    struct module *module = through_stream(trial->graph.function->module);
    if (!module || !lower_module(module, &options, &trial->diag))
        return false;
    if ((trial->seed + arch) % 2)
        return run_and_check(trial, module, check_traced);
    return survives_printing(trial, module) && (module = copy_by_stream(trial, module)) &&
           run_and_check(trial, module, NULL);
}

static bool check_graph(void *context)
{
    struct trial *trial = context;
    graph_generate(&trial->graph, trial->seed, &trial->arena, &trial->heap);
    struct module *module = trial->graph.function->module;
    bool passes = module_verify(module, &trial->diag) && survives_printing(trial, module) &&
                  copy_by_stream(trial, module) && run_and_check(trial, module, keep_traced);
    for (int level = 0; level <= 2; level++)
        passes = passes && check_lowering(trial, level, ARCH_WORMHOLE) && check_lowering(trial, level, ARCH_BLACKHOLE);
    return passes;
}

static bool try_seed(uint64_t seed)
{
    struct trial trial = {
        { "random_graphs", stderr },    { &trial.diag }, { &trial.diag }, seed, .expectations = { &trial.arena },
        .stage = { "as the reference" }
    };
    bool passes = diag_guard(&trial.diag, check_graph, &trial);
    if (!passes) {
        fprintf(stderr, "seed %" PRIu64 " fails %s\n", seed, trial.stage.text);
        mlir_print(trial.graph.function->module, stdout);
    }
    heap_free(&trial.heap);
    arena_free(&trial.arena);
    return passes;
}

int main(int argc, char **argv)
{
    uint64_t count = argc > 1 ? strtoull(argv[1], NULL, 10) : USUAL_COUNT;
    uint64_t first = argc > 2 ? strtoull(argv[2], NULL, 10) : 0, failures = 0;
    heap_tune_process();
    for (uint64_t seed = first; seed < first + count; seed++)
        failures += !try_seed(seed);
    if (argc > 1)
        fprintf(stderr, "%" PRIu64 " passed, %" PRIu64 " failed\n", count - failures, failures);
    return failures != 0 || count == 0;
}
