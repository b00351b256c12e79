/* Runs the cases in tests/ops/cases against PyTorch's results: as written, and lowered at every level.
 *
 *     op_cases [FAMILY [FOLDER]]
 *
 * With a folder, each case's inputs are left there as NAME.tts and its results as NAME.out.tts and NAME.-O1.tts, for
 * the tests that compare bits with the C++ back end and with another processor. */
#include <math.h>

#include "analysis/target.h"
#include "lower/lower.h"
#include "parts.h"
#include "run/bind.h"
#include "run/request.h"

/* On the device: of f32, of f32 that the matrix unit multiplies to 10 bits, and of bf16 that is rounded a few times. A
 * product with no compute config multiplies about as bf16 does. */
static const double F32_TOLERANCE = 2e-5, F32_PRODUCT_TOLERANCE = 4e-3, BF16_TOLERANCE = 2.5e-2;

struct suite {
    const char *family, *folder;
    const char *path; /* of the file at hand */
    struct map tensors, covered;
};

struct attempt {
    struct unit *unit;
    struct suite *suite;
    struct part part;
    int level; /* -1 for the case as written */
};

static void load_tensors(struct unit *unit, struct suite *suite, const char *path)
{
    struct bundle bundle = { &unit->arena, &unit->heap };
    suite->path = path;
    suite->tensors = (struct map){ .arena = &unit->arena };
    if (!EXPECT(bundle_read(&bundle, phrase_printf("%.*s.npz", (int)(strlen(path) - strlen(".mlir")), path).text)))
        return;
    for (size_t i = 0; i < bundle.sets.items->tensors.count; i++) {
        struct named_tensor *tensor = &bundle.sets.items->tensors.items[i];
        *map_slot(&suite->tensors, tensor->name, strlen(tensor->name)) = tensor;
    }
}

static struct tensor stored(const struct suite *suite, const struct function *function, const char *role, int index)
{
    struct phrase name = phrase_printf("%s/%s%d", function->name, role, index);
    const struct named_tensor *tensor = map_get(&suite->tensors, name.text, strlen(name.text));
    assert(tensor);
    return tensor->tensor;
}

static bool fits_32_bits(struct tensor tensor)
{
    for (int64_t i = 0; dtype_size(tensor.dtype) == 8 && i < tensor_count(&tensor); i++) {
        double value = number_real(tensor_number(&tensor, i));
        if (dtype_is_float(tensor.dtype) ? isfinite(value) && fabs(value) > 1e38
                                         : value < INT32_MIN || value > INT32_MAX)
            return false;
    }
    return true;
}

static bool device_can_hold(const struct suite *suite, const struct function *function)
{
    bool fits = true;
    for (int i = 0; i < function->argument_count; i++)
        fits &= fits_32_bits(stored(suite, function, "arg", i));
    for (int i = 0; i < function->result_count; i++)
        fits &= fits_32_bits(stored(suite, function, "result", i));
    return fits;
}

static double root_mean_square(const struct tensor *tensor)
{
    double sum = 0;
    for (int64_t i = 0; i < tensor_count(tensor); i++) {
        double value = number_real(tensor_number(tensor, i));
        sum += isfinite(value) ? value * value : 0;
    }
    return sqrt(sum / (double)larger(tensor_count(tensor), 1));
}

static bool is_close(struct number actual, struct number expected, double tolerance, double scale)
{
    double got = number_real(actual), wanted = number_real(expected);
    if (expected.kind != NUMBER_REAL)
        return actual.kind == NUMBER_REAL ? got == wanted : actual.integer == expected.integer;
    if (!isfinite(wanted))
        return isnan(wanted) ? isnan(got) : got == wanted;
    return fabs(got - wanted) <= tolerance * (fabs(wanted) + scale);
}

static void fail(const struct attempt *attempt, const char *detail)
{
    const char *name = strchr(attempt->part.text, '@');
    struct phrase how = phrase_printf("%.*s", (int)strcspn(name, "("), name);
    if (attempt->level >= 0)
        phrase_add(&how, " at -O%d", attempt->level);
    part_fails(attempt->unit, attempt->part, how.text, detail);
}

static void compare(const struct attempt *attempt, struct tensor actual, struct tensor expected, double tolerance)
{
    if (!shape_equal(&actual.shape, &expected.shape)) {
        fail(attempt,
             phrase_printf("shape %s, not %s", shape_phrase(&actual.shape).text, shape_phrase(&expected.shape).text)
                 .text);
        return;
    }
    double scale = root_mean_square(&expected);
    for (int64_t i = 0; i < tensor_count(&expected); i++) {
        struct number got = tensor_number(&actual, i), wanted = tensor_number(&expected, i);
        if (!is_close(got, wanted, tolerance, scale)) {
            fail(attempt,
                 phrase_printf("element %" PRId64 " is %.17g, not %.17g", i, number_real(got), number_real(wanted))
                     .text);
            return;
        }
    }
}

static double tolerance_of_dtype(const struct value *value)
{
    bool is_narrow = value && dtype_in(value->type->dtype, ONLY(BF16) | BLOCK_FLOATS);
    return is_narrow && value->type->kind == TYPE_TENSOR ? BF16_TOLERANCE : F32_TOLERANCE;
}

/* That of the narrowest float which the lowered program holds. */
static double device_tolerance(const struct module *module)
{
    double tolerance = F32_TOLERANCE;
    EACH_FUNCTION (function, module) {
        EACH_OP (op, function) {
            for (int i = 0; i < op->operand_count; i++)
                tolerance = fmax(tolerance, tolerance_of_dtype(op_operand(op, i)));
            if (op_is_among(op, OPS(OP_MATMUL, OP_LINEAR, OP_SPARSE_MATMUL)) || op_has_trait(op, TRAIT_CONVOLVES))
                tolerance = fmax(tolerance, op_attr(op, "compute_config") ? F32_PRODUCT_TOLERANCE : BF16_TOLERANCE);
        }
    }
    return tolerance;
}

static bool bind_case(const struct attempt *attempt, struct arena *arena, struct function *function, int chips,
                      struct tensor *arguments)
{
    struct tensor_set set = { function->name };
    for (int i = 0; i < function->argument_count; i++)
        ARRAY_PUSH(arena, &set.tensors,
                   (struct named_tensor){ arena_printf(arena, "arg%d", i),
                                          .tensor = stored(attempt->suite, function, "arg", i) });
    struct bundle inputs = { arena, &attempt->unit->heap, .sets = { &set, 1 } };
    return bind_arguments(&(struct binding){ function, &inputs, chips }, arguments);
}

static bool save(const struct attempt *attempt, struct arena *arena, const char *name, const char *suffix,
                 struct tensor_list list)
{
    const char *folder = attempt->suite->folder;
    return !folder || tensor_list_save(&list, arena_printf(arena, "%s/%s%s.tts", folder, name, suffix), arena,
                                       &attempt->unit->heap);
}

static bool run_case(struct arena *arena, void *context)
{
    const struct attempt *attempt = context;
    struct module *module = mlir_read(attempt->part.text, strlen(attempt->part.text), attempt->part.start, arena);
    if (!module)
        return false;
    struct function *function = module->first;
    struct lower_options lowering = LOWER_DEFAULTS;
    lowering.level = attempt->level;
    if (attempt->level < 0)
        EACH_OP (op, function)
            *map_slot(&attempt->suite->covered, (uintptr_t[]){ (uintptr_t)op->def, op->dialect },
                      2 * sizeof(uintptr_t)) = module;
    else if (!device_can_hold(attempt->suite, function))
        return true;
    else if (!lower_module(module, &lowering, arena->diag))
        return false;

    /* As written, a TTNN case shows what an op means; whether the device takes it is for tests/rules. */
    struct run_options options = { .is_ideal = attempt->level < 0, .is_lenient = attempt->level < 0 };
    struct tensor *arguments = ARENA_NEW(arena, struct tensor, function->argument_count);
    struct tensor *results = ARENA_NEW(arena, struct tensor, function->result_count);
    if (!module_target(module, NULL, &options.target, arena->diag) ||
        !bind_case(attempt, arena, function, mesh_size(options.target.mesh), arguments) ||
        !run_function(function, &options, arguments, results, &attempt->unit->heap))
        return false;
    for (int i = 0; i < function->result_count; i++) {
        struct tensor expected = stored(attempt->suite, function, "result", i);
        double tolerance = dict_get(function->attrs, "test.tolerance")->real;
        if (attempt->level >= 0 && (tolerance > 0 || expected.dtype == DTYPE_F64))
            tolerance = fmax(tolerance, device_tolerance(module));
        compare(attempt, results[i], expected, tolerance);
    }
    struct tensor_list inputs = { "arg", function->argument_count, arguments, function->argument_attrs };
    struct tensor_list outputs = { "result", function->result_count, results, function->result_attrs };
    if (attempt->level == 1)
        return save(attempt, arena, function->name, "", inputs) &&
               save(attempt, arena, function->name, ".-O1", outputs);
    return attempt->level >= 0 || save(attempt, arena, function->name, ".out", outputs);
}

static void run_part(struct unit *unit, struct part part, void *context)
{
    struct suite *suite = context;
    if (suite->path != part.start.file)
        load_tensors(unit, suite, part.start.file);
    for (struct attempt attempt = { unit, suite, part, -1 }; attempt.level <= 2; attempt.level++) {
        int failures = unit->failures;
        forget_errors(&unit->diag);
        if (!arena_scope(&unit->diag, run_case, &attempt))
            fail(&attempt, unit->diag.first_error);
        if (unit->failures > failures)
            return;
    }
}

static void expect_every_row_covered(struct unit *unit, const struct suite *suite)
{
    EACH_ROW (def)
        for (enum dialect dialect = TTIR; dialect <= TTNN; dialect++)
            if ((def->dialects & dialect) && (def->run || def->express) &&
                !map_get(&suite->covered, (uintptr_t[]){ (uintptr_t)def, dialect }, 2 * sizeof(uintptr_t)))
                part_fails(unit, (struct part){ .start = { "tests/ops" } }, "no case runs",
                           phrase_printf("%s.%s", dialect_name(dialect), op_code_name(def->code)).text);
}

int main(int argc, char **argv)
{
    struct unit unit = { .arena.diag = &unit.diag, .heap.diag = &unit.diag };
    struct suite suite = { argc > 1 ? argv[1] : "*", argc > 2 ? argv[2] : NULL, .covered.arena = &unit.arena };
    for_each_part(&unit, phrase_printf("tests/ops/cases/%s.mlir", suite.family).text, run_part, &suite);
    if (argc == 1)
        expect_every_row_covered(&unit, &suite);
    heap_free(&unit.heap);
    arena_free(&unit.arena);
    return unit.failures != 0;
}
