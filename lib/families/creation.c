/* Ops that make a tensor from attributes, and the random ones. The nth random element depends on the seed and n alone.
 */
#include <math.h>

#include "device/library/work.h"
#include "families/common/moving.h"
#include "kernels/copy.h"
#include "support/random.h"
#include "support/threads.h"

enum { DRAWS_PER_TASK = 1 << 14 };

static bool infer_constant(const struct op *op, struct shape *result, struct diag *diag)
{
    const struct type *declared = op->results[0].type;
    *result = op_attr(op, "value")->dense.type->shape;
    if (declared && declared->placement && declared->placement->memory == MEMORY_HOST && op_operand(op, 0))
        return op_error(diag, op, "takes no device, since its result is on the host");
    if (declared && shape_count(&declared->shape) == shape_count(result))
        *result = declared->shape;
    return true;
}

static bool run_constant(struct execution *execution)
{
    execution->results[0] = attr_as_tensor(op_attr(execution->op, "value"));
    return true;
}

static bool infer_from_shape(const struct op *op, struct shape *result, struct diag *diag)
{
    return attr_as_shape(op, "shape", result, diag);
}

/* The variant of zeros and ones is their value. */
static bool run_fill(struct execution *execution)
{
    const struct op *op = execution->op;
    struct number value = op_is(op, OP_FULL) ? op_number(op, "fill_value") : integer_number(op->def->variant);
    execution->results[0] =
        tensor_splat(execution->heap, execution_dtype(execution, 0), execution_shape(execution, 0), value);
    return true;
}

static int arange_axis(const struct op *op, int rank)
{
    return op->dialect == TTIR ? op_axis(op, "arange_dimension", rank) : rank - 1;
}

/* Upstream's verifier rounds the length down where its kernels round up, so a program may declare either. Early TTNN
 * gave 1x1x1xN. */
static bool infer_arange(const struct op *op, struct shape *result, struct diag *diag)
{
    int64_t start = op_int(op, "start"), end = op_int(op, "end"), step = op_int(op, "step");
    if (step == 0 || (start != end && (start < end) != (step > 0)))
        return op_error(diag, op, "cannot count from %" PRId64 " to %" PRId64 " in steps of %" PRId64, start, end,
                        step);
    uint64_t span = (uint64_t)larger(start, end) - (uint64_t)smaller(start, end);
    uint64_t stride = step < 0 ? -(uint64_t)step : (uint64_t)step;
    int64_t whole_steps = span / stride > LIMIT_ELEMENTS ? LIMIT_ELEMENTS + 1 : (int64_t)(span / stride);

    const struct shape *declared = declared_shape(op, 0);
    bool follows_declared =
        declared && declared->rank && (op->dialect == TTIR || shape_product(declared, 0, declared->rank - 1) == 1);
    *result = follows_declared ? *declared : SHAPE(-1);
    if (op->dialect == TTIR && !check_axis(op, "arange_dimension", result->rank, diag))
        return false;
    int64_t *length = &result->dims[arange_axis(op, result->rank)];
    if (*length != whole_steps)
        *length = whole_steps + (span % stride != 0);
    return true;
}

static bool run_arange(struct execution *execution)
{
    const struct op *op = execution->op;
    struct shape shape = execution_shape(execution, 0).rank ? execution_shape(execution, 0) : SHAPE(1);
    int axis = arange_axis(op, shape.rank);
    struct tensor line = tensor_create(execution->heap, DTYPE_I64, SHAPE(shape.dims[axis]));
    uint64_t start = (uint64_t)op_int(op, "start"), step = (uint64_t)op_int(op, "step");
    for (int64_t i = 0; i < shape.dims[axis]; i++)
        ((uint64_t *)line.data)[i] = start + (uint64_t)i * step;
    line = tensor_convert(execution->heap, line, execution_dtype(execution, 0));
    while (line.shape.rank < shape.rank - axis)
        line = tensor_insert_axis(line, 1, 1);
    execution->results[0] = tensor_broadcast(line, shape);
    return true;
}

static bool infer_rand(const struct op *op, struct shape *result, struct diag *diag)
{
    double low = op_float(op, "low"), high = op_float(op, "high");
    if (!(low < high) || isinf(low) || isinf(high))
        return op_error(diag, op, "low must be below high and both finite, but they are %g and %g", low, high);
    return attr_as_shape(op, "size", result, diag);
}

struct draws {
    struct tensor tensor; /* row-major */
    uint64_t seed;
    double low, high;   /* of rand */
    double prob, scale; /* of dropout */
};

/* What rounds up to `high` becomes `low`, which otherwise gets only half of its share. */
static void draw_uniform(void *context, int64_t begin, int64_t end, int worker)
{
    const struct draws *draws = context;
    enum dtype dtype = draws->tensor.dtype;
    for (int64_t i = begin, size = dtype_size(dtype); i < end; i++) {
        char *element = draws->tensor.data + i * size;
        double value = draws->low + (draws->high - draws->low) * random_unit(draws->seed, (uint64_t)i);
        number_store(dtype, element, real_number(dtype_is_float(dtype) ? value : floor(value)));
        if (number_real(number_load(dtype, element)) >= draws->high)
            number_store(dtype, element, real_number(draws->low));
    }
}

static bool run_rand(struct execution *execution)
{
    const struct op *op = execution->op;
    struct draws draws = { execution_create(execution, 0), (uint64_t)op_int(op, "seed"), op_float(op, "low"),
                           op_float(op, "high") };
    parallel_ranges(tensor_count(&draws.tensor), DRAWS_PER_TASK, draw_uniform, &draws);
    execution->results[0] = draws.tensor;
    return true;
}

static bool infer_dropout(const struct op *op, struct shape *result, struct diag *diag)
{
    double prob = op_float(op, "prob"), scale = op_float(op, "scale");
    if (!(prob >= 0 && prob <= 1 && scale > 0))
        return op_error(diag, op, "prob must be in [0, 1] and scale above 0, but they are %g and %g", prob, scale);
    *result = *op_operand_shape(op, 0);
    return check_rank(op, 0, 2, 4, diag) && check_keeps_dtype(op, 0, 0, diag);
}

static void drop_elements(void *context, int64_t begin, int64_t end, int worker)
{
    const struct draws *draws = context;
    enum dtype dtype = draws->tensor.dtype;
    for (int64_t i = begin, size = dtype_size(dtype); i < end; i++) {
        char *element = draws->tensor.data + i * size;
        if (random_unit(draws->seed, (uint64_t)i) < draws->prob)
            number_store(dtype, element, integer_number(0));
        else if (draws->scale != 1)
            number_store(dtype, element, real_number(number_real(number_load(dtype, element)) * draws->scale));
    }
}

static bool run_dropout(struct execution *execution)
{
    const struct op *op = execution->op;
    uint64_t chip = op_bool(op, "use_per_device_seed") ? (uint64_t)execution->chip : 0;
    struct draws draws = { tensor_copy(execution->heap, execution->operands[0]), (uint64_t)op_int(op, "seed") + chip,
                           .prob = op_float(op, "prob"), .scale = op_float(op, "scale") };
    parallel_ranges(tensor_count(&draws.tensor), DRAWS_PER_TASK, drop_elements, &draws);
    execution->results[0] = draws.tensor;
    return true;
}

static const struct device_rule empty_rules[] = { WHOLE_WORD_ROWS, { 0 } };
static const struct device_rule arange_rules[] = { { "result", .dtypes = MOVED_DTYPES }, { 0 } };

static const struct device_rule rand_rules[] = { { "result", .dtypes = DEVICE_DTYPES & ~ONLY(U8) }, { 0 } };

static const struct device_rule dropout_rules[] = {
    { "input", NEEDS_TILE_OR_SHARDS },
    { "input result", NEEDS_SAME_SHARDING },
    { "input", .dtypes = ONLY(BF16) },
    { 0 },
};

static void plan_rand(struct plan *plan, const struct op *op)
{
    struct device_tensor asked = asked_result(op, 0);
    if (is_on_host(&asked))
        asked = with_memory(asked, IN_DRAM);
    enum dtype drawn = asked.dtype == DTYPE_BF16 ? DTYPE_BF16 : DTYPE_F32;
    struct device_tensor tensor = plan_allocate(plan, "draws", with_layout(with_dtype(asked, drawn), LAYOUT_TILE));
    struct work work = guessed(with_job(work_on_chip(plan, tile_count(&tensor)), JOB_MEDIUM, 1));
    flow_pages(&work.writer, &tensor, 1, 1);
    plan_launch(plan, (struct launch){ "rand", { { "output", 2 * tile_bytes(drawn) } }, work });
    if (asked.dtype != drawn)
        tensor = plan_replace(plan, tensor, library_typecast(plan, tensor, asked.dtype, NULL));
    plan->results[0] = library_to_layout(plan, tensor, asked.placement.layout, NULL);
}

static void plan_dropout(struct plan *plan, const struct op *op)
{
    struct device_tensor input = planned_operand(op, 0);
    plan->results[0] = plan_allocate(plan, "result", asked_memory(op) ? with_memory(input, asked_memory(op)) : input);
    int64_t tiles = 2 * tile_bytes(input.dtype);
    struct work work = guessed(with_job(copying_work(plan, &input, plan->results, 1), JOB_MEDIUM, 1));
    plan_launch(plan, (struct launch){ "dropout", { { "input", tiles }, { "output", tiles } }, work });
}

#define ON_DEVICE .operands = { { "device", DEVICE | OPTIONAL } }
/* clang-format off */
#define ARANGE_ATTRS { "start", FORM_SI64 }, { "end", FORM_SI64 }, { "step", FORM_SI64 }
#define RAND_ATTRS { "low", FORM_F32, OPTIONAL }, { "high", FORM_F32, OPTIONAL, 1 }, { "seed", FORM_UI32, OPTIONAL }
/* clang-format on */

const struct op_def creation_ops[] = {
    { .code = OP_CONSTANT,
      .dialects = TTIR,
      .summary = "The elements of value.",
      .attrs = { { "value", FORM_DENSE } },
      .infer = infer_constant,
      .run = run_constant },
    { .code = OP_CONSTANT,
      .dialects = TTNN,
      .summary = "The elements of value.",
      ON_DEVICE,
      .attrs = { { "value", FORM_DENSE } },
      .infer = infer_constant,
      .run = run_constant,
      .plan = plan_declared_results,
      .call = "constant(value, D, L, device, M)" },
    { .code = OP_EMPTY,
      .dialects = TTIR,
      .summary = "A tensor that nothing has written; to read it is a fault.",
      .traits = TRAIT_UNWRITTEN | TRAIT_FRESH,
      .infer = infer_declared },
    { .code = OP_EMPTY,
      .dialects = TTNN,
      .summary = "A tensor that nothing has written; to read it is a fault.",
      ON_DEVICE,
      .attrs = { { "shape", FORM_SHAPE } },
      .traits = TRAIT_UNWRITTEN | TRAIT_FRESH,
      .infer = infer_from_shape,
      .rules = empty_rules,
      .plan = plan_declared_results,
      .call = "empty(shape, D, L, device, M)" },
    { .code = OP_ZEROS,
      .dialects = TTIR,
      .summary = "A tensor of zeros.",
      .attrs = { { "shape", FORM_I32_ARRAY } },
      .infer = infer_from_shape,
      .run = run_fill },
    { .code = OP_ZEROS,
      .dialects = TTNN,
      .summary = "A tensor of zeros.",
      ON_DEVICE,
      .attrs = { { "shape", FORM_SHAPE } },
      .infer = infer_from_shape,
      .run = run_fill,
      .plan = plan_declared_results,
      .call = "zeros(shape, D, L, device, M)" },
    { .code = OP_ONES,
      .dialects = TTIR,
      .summary = "A tensor of ones.",
      .attrs = { { "shape", FORM_I32_ARRAY } },
      .infer = infer_from_shape,
      .run = run_fill,
      .variant = 1 },
    { .code = OP_ONES,
      .dialects = TTNN,
      .summary = "A tensor of ones.",
      ON_DEVICE,
      .attrs = { { "shape", FORM_SHAPE } },
      .infer = infer_from_shape,
      .run = run_fill,
      .variant = 1,
      .plan = plan_declared_results,
      .call = "ones(shape, D, L, device, M)" },
    { .code = OP_FULL,
      .dialects = TTIR,
      .summary = "A tensor of one value.",
      .attrs = { { "shape", FORM_I32_ARRAY }, { "fill_value", FORM_NUMBER } },
      .infer = infer_from_shape,
      .run = run_fill },
    { .code = OP_FULL,
      .dialects = TTNN,
      .summary = "A tensor of one value.",
      ON_DEVICE,
      .attrs = { { "shape", FORM_SHAPE }, { "fill_value", FORM_NUMBER } },
      .infer = infer_from_shape,
      .run = run_fill,
      .plan = plan_declared_results,
      .call = "full(shape, fill_value, D, L, device, M)" },
    { .code = OP_ARANGE,
      .dialects = TTIR,
      .summary = "Counts from start towards end along one dim, and repeats that along the others.",
      .attrs = { ARANGE_ATTRS, { "arange_dimension", FORM_I64 } },
      .infer = infer_arange,
      .run = run_arange },
    { .code = OP_ARANGE,
      .dialects = TTNN,
      .summary = "Counts from start towards end.",
      ON_DEVICE,
      .attrs = { ARANGE_ATTRS },
      .infer = infer_arange,
      .run = run_arange,
      .rules = arange_rules,
      .plan = plan_declared_results,
      .call = "arange(start, end, step, D, device, M, L)" },
    { .code = OP_RAND,
      .dialects = TTIR,
      .summary = "Uniform numbers in [low, high), the same for the same seed, but not those of a card.",
      .attrs = { { "size", FORM_I32_LIST }, RAND_ATTRS },
      .traits = TRAIT_FRESH,
      .infer = infer_rand,
      .run = run_rand },
    { .code = OP_RAND,
      .dialects = TTNN,
      .summary = "Uniform numbers in [low, high), the same for the same seed, but not those of a card.",
      ON_DEVICE,
      .attrs = { { "size", FORM_SHAPE }, RAND_ATTRS },
      .traits = TRAIT_FRESH,
      .infer = infer_rand,
      .run = run_rand,
      .rules = rand_rules,
      .plan = plan_rand,
      .call = "rand(size, device, D, L, M, low, high, seed)" },
    { .code = OP_DROPOUT,
      .dialects = TTIR | TTNN,
      .summary = "Zeroes each element with probability prob and scales the others; the draws are not those of a card.",
      .operands = { { "input" } },
      .attrs = { { "prob", FORM_F32, OPTIONAL },
                 { "scale", FORM_F32, OPTIONAL, 1 },
                 { "seed", FORM_UI32, OPTIONAL },
                 { "use_per_device_seed", FORM_BOOL, OPTIONAL, 1 } },
      .traits = TRAIT_FRESH | TRAIT_COLLECTIVE,
      .infer = infer_dropout,
      .run = run_dropout,
      .rules = dropout_rules,
      .plan = plan_dropout,
      .call = "experimental::dropout(input, prob, scale, seed, use_per_device_seed, M)" },
    { 0 },
};
