/* Each op case gives the same bits whether inputs of another float dtype are converted first or as they are read. */
#include "analysis/target.h"
#include "kernels/copy.h"
#include "kernels/formula.h"
#include "lower/lower.h"
#include "ops/execution.h"
#include "parts.h"
#include "run/bind.h"
#include "run/run.h"

struct attempt {
    struct unit *unit;
    struct part part;
    bool lowers;
    int compared;
};

/* As a file of another dtype would hold it. Converting that back to a narrow dtype has to round. */
static struct tensor as_stored(struct heap *heap, struct tensor tensor)
{
    if (tensor.dtype == DTYPE_F32)
        return tensor_convert(heap, tensor, DTYPE_BF16);
    struct formula formula = { .shape = tensor.shape };
    int factor = formula_constant(&formula, DTYPE_F32, real_number(1.003));
    formula_binary(&formula, STEP_MULTIPLY, DTYPE_F32, formula_input(&formula, tensor), factor);
    return formula_evaluate(heap, &formula);
}

static bool same_bits(struct heap *heap, struct tensor a, struct tensor b)
{
    return a.dtype == b.dtype && shape_equal(&a.shape, &b.shape) &&
           memcmp(tensor_contiguous(heap, a).data, tensor_contiguous(heap, b).data, tensor_bytes(&a)) == 0;
}

static void store_otherwise(const struct function *function, struct tensor *early, struct tensor *late,
                            struct heap *heap)
{
    for (int i = 0; i < function->argument_count; i++) {
        const struct type *type = function->arguments[i].type;
        late[i] = early[i];
        if (type->kind == TYPE_TENSOR && dtype_in(type->dtype, LATE_FLOATS) &&
            early[i].shape.rank == type->shape.rank) {
            late[i] = as_stored(heap, early[i]);
            early[i] = tensor_convert(heap, late[i], type->dtype);
            buffer_retain(early[i].buffer);
        }
        buffer_retain(late[i].buffer);
    }
}

/* Made-up inputs do not suit every case, and then both runs must fail. */
static bool run_both_ways(struct arena *arena, void *context)
{
    struct attempt *attempt = context;
    struct heap *heap = &attempt->unit->heap;
    struct module *module = mlir_read(attempt->part.text, strlen(attempt->part.text), attempt->part.start, arena);
    struct lower_options lowering = LOWER_DEFAULTS;
    struct run_options options = { .is_lenient = true };
    if (!module)
        return false;
    struct function *function = module->first;
    if (attempt->lowers && !lower_module(module, &lowering, arena->diag))
        return true;
    struct tensor *early = ARENA_NEW(arena, struct tensor, function->argument_count);
    struct tensor *late = ARENA_NEW(arena, struct tensor, function->argument_count);
    struct tensor *expected = ARENA_NEW(arena, struct tensor, function->result_count);
    struct tensor *results = ARENA_NEW(arena, struct tensor, function->result_count);
    if (!module_target(module, NULL, &options.target, arena->diag) ||
        !bind_arguments(&(struct binding){ .function = function,
                                           .inputs = &(struct bundle){ arena, heap },
                                           .chips = mesh_size(options.target.mesh),
                                           .fills_at_random = true },
                        early))
        return false;
    store_otherwise(function, early, late, heap);
    bool runs = run_function(function, &options, early, expected, heap);
    bool agrees = run_function(function, &options, late, results, heap) == runs;
    for (int i = 0; runs && agrees && i < function->result_count; i++, attempt->compared++)
        agrees = same_bits(heap, results[i], expected[i]);
    return agrees;
}

static void run_part(struct unit *unit, struct part part, void *context)
{
    int *compared = context;
    for (int lowers = 0; lowers <= 1; lowers++) {
        struct attempt attempt = { unit, part, lowers };
        forget_errors(&unit->diag);
        if (!arena_scope(&unit->diag, run_both_ways, &attempt))
            part_fails(unit, part, lowers ? "differs when lowered" : "differs", unit->diag.first_error);
        *compared += attempt.compared;
        heap_free(&unit->heap);
    }
}

int main(void)
{
    struct unit state = { .arena.diag = &state.diag, .heap.diag = &state.diag }, *unit = &state;
    int compared = 0;
    for_each_part(unit, "tests/ops/cases/*.mlir", run_part, &compared);
    EXPECT(compared > 1000);
    arena_free(&unit->arena);
    return unit->failures != 0;
}
