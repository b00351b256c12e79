#include "run/datum.h"

#include "kernels/copy.h"

/* A datum keeps its operands alive, so it is overdue once memory has grown by a few times its own size. */
enum { MOST_DEPTH = 100, MOST_GROWTH = 4, IDLE_GROWTH = 1 << 20 };

static struct datum *create(struct heap *heap, int copy_count, size_t more_bytes)
{
    struct buffer *home =
        heap_buffer(heap, 1, sizeof(struct datum) + (size_t)copy_count * sizeof(struct tensor) + more_bytes);
    struct datum *datum = (struct datum *)home->data;
    *datum = (struct datum){ home, .number = -1, .copy_count = copy_count };
    return datum;
}

static struct datum *create_pending(struct heap *heap, enum dtype dtype, const struct shape *shape, size_t more_bytes)
{
    struct datum *datum = create(heap, 1, more_bytes);
    datum->copies->dtype = dtype;
    datum->copies->shape = *shape;
    datum->copies->data = NULL;
    datum->copies->buffer = NULL;
    datum->depth = 1;
    datum->memory_start = heap->in_use;
    return datum;
}

struct datum *datum_of_tensors(struct heap *heap, const struct tensor *copies, int count)
{
    struct datum *datum = create(heap, count, 0);
    memcpy(datum->copies, copies, (size_t)count * sizeof *copies);
    for (int i = 0; i < count; i++)
        buffer_retain(copies[i].buffer);
    return datum;
}

struct datum *datum_of_formula(struct heap *heap, const struct formula *formula)
{
    struct datum *datum =
        create_pending(heap, formula->terms[formula->term_count - 1].dtype, &formula->shape, sizeof *formula);
    datum->formula = memcpy(datum->copies + 1, formula, sizeof *formula);
    for (int i = 0; i < formula->input_count; i++)
        buffer_retain(formula->inputs[i].buffer);
    return datum;
}

struct datum *datum_of_op(struct heap *heap, const struct execution *execution, enum dtype dtype,
                          const struct shape *shape, struct datum *const *operands, int count)
{
    struct datum *datum = create_pending(heap, dtype, shape, (size_t)count * sizeof(void *));
    datum->op = execution->op;
    datum->target = execution->target;
    datum->as_device = execution->as_device;
    datum->operand_count = count;
    datum->operands = (struct datum **)(datum->copies + 1);
    for (int i = 0; i < count; i++) {
        datum_retain(datum->operands[i] = operands[i]);
        if (operands[i] && datum_is_pending(operands[i])) {
            datum->depth = (int)larger(datum->depth, operands[i]->depth + 1);
            datum->memory_start = (size_t)smaller((int64_t)datum->memory_start, (int64_t)operands[i]->memory_start);
        }
    }
    return datum;
}

static void forget_pending(struct datum *datum)
{
    for (int i = 0; datum->formula && i < datum->formula->input_count; i++)
        buffer_release(datum->formula->inputs[i].buffer);
    for (int i = 0; i < datum->operand_count; i++)
        datum_release(datum->operands[i]);
    datum->formula = NULL;
    datum->op = NULL;
    datum->operand_count = 0;
    datum->rows.count = 0;
}

void datum_retain(struct datum *datum)
{
    if (datum)
        buffer_retain(datum->home);
}

void datum_release(struct datum *datum)
{
    if (!datum)
        return;
    if (!datum_is_shared(datum)) {
        forget_pending(datum);
        for (int i = 0; i < datum->copy_count; i++)
            buffer_release(datum->copies[i].buffer);
    }
    buffer_release(datum->home);
}

bool datum_is_conversion(const struct datum *datum)
{
    const struct formula *formula = datum->formula;
    return formula && formula->term_count == 2 && formula->input_count == 1 && formula->terms[1].step == STEP_CONVERT &&
           formula->terms[1].rounding == ROUND_NEAREST_EVEN;
}

bool datum_is_overdue(const struct datum *datum, const struct heap *heap)
{
    if (datum->depth >= MOST_DEPTH || datum->rows.count)
        return datum->depth >= MOST_DEPTH || datum->rows.is_last;
    return heap->in_use > datum->memory_start + MOST_GROWTH * tensor_bytes(datum->copies) + IDLE_GROWTH;
}

/* Evaluating adds inputs, which the datum's own formula would then have to retain. */
static __attribute__((noinline)) struct tensor evaluate_copy(const struct formula *formula, struct heap *heap)
{
    struct formula copy = *formula;
    return formula_evaluate(heap, &copy);
}

/* Only slabs leave a kernel pending, and only one that cannot fail. */
static struct tensor run_kernel(struct datum *datum, struct heap *heap)
{
    struct tensor *operands = HEAP_SCRATCH(heap, struct tensor, datum->operand_count), result;
    for (int i = 0; i < datum->operand_count; i++)
        operands[i] = datum->operands[i] ? *datum_compute(datum->operands[i], heap) : (struct tensor){ 0 };
    const struct shape *shape = &datum->copies->shape;
    if (!datum->op)
        return tensor_count(operands) == shape_count(shape) ? tensor_reshape(heap, *operands, *shape)
                                                            : tensor_broadcast(*operands, *shape);
    datum->op->def->run(&(struct execution){ datum->op, operands, &result, .heap = heap, .diag = heap->diag,
                                             .target = datum->target, .as_device = datum->as_device });
    return tensor_convert(heap, tensor_reshape(heap, result, *shape), datum->copies->dtype);
}

static bool has_operand_in_slabs(const struct datum *datum)
{
    for (int i = 0; i < datum->operand_count; i++)
        if (datum->operands[i] && datum->operands[i]->rows.count)
            return true;
    return false;
}

const struct tensor *datum_compute(struct datum *datum, struct heap *heap)
{
    while (datum_is_pending(datum)) {
        struct tensor result;
        struct datum *obstacle = NULL;
        if (datum->formula)
            result = evaluate_copy(datum->formula, heap);
        else if (datum->rows.count && has_operand_in_slabs(datum))
            obstacle = compute_by_slabs(datum, heap, &result);
        else if (datum->op && datum->op->def->express)
            obstacle = compute_fused(datum, heap, &result);
        else
            result = run_kernel(datum, heap);
        if (obstacle) {
            datum_compute(obstacle, heap);
        } else {
            buffer_retain(result.buffer);
            forget_pending(datum);
            *datum->copies = result;
        }
    }
    return datum->copies;
}

static void admit(struct region *region, struct datum *member,
                  bool (*admits)(const struct datum *reader, const struct datum *operand))
{
    region->members[region->count++] = member;
    for (int i = 0; i < member->operand_count; i++) {
        struct datum *operand = member->operands[i];
        if (operand && ++operand->reads == operand->home->owners && region->count < (int)COUNT_OF(region->members) &&
            admits(member, operand))
            admit(region, operand, admits);
    }
}

void region_open(struct region *region, struct datum *root,
                 bool (*admits)(const struct datum *reader, const struct datum *operand))
{
    region->count = 0;
    admit(region, root, admits);
}

void region_close(const struct region *region)
{
    region->members[0]->number = -1;
    for (int i = 0; i < region->count; i++) {
        for (int j = 0; j < region->members[i]->operand_count; j++) {
            struct datum *operand = region->members[i]->operands[j];
            if (operand) {
                operand->reads = 0;
                operand->number = -1;
            }
        }
    }
}
