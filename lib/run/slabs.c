/* Attention that is spelled out makes scores far larger than its inputs, its result and the cache. But each op on them
 * takes a row from the same row of its operands. So all of them are run on one slab of rows, and then on the next. */
#include "run/datum.h"

#include "families/common/arithmetic.h"
#include "kernels/copy.h"
#include "support/threads.h"

/* For each thread. A product starts slabs if it is worth it, and if one of its matrices is enough to keep all busy. */
enum { SLAB_BYTES = 512 << 10, WORTHWHILE_BYTES = 2 << 20, SMALLEST_MATRIX_BYTES = 128 << 10 };

/* The right operand is read again for each slab, so it has to be small beside one. */
enum { FEWEST_ROWS = 64, ROW_UNIT = 48, NARROWER_BY = 4 };

static bool counts_up(struct ints axes, int count)
{
    for (int i = 0; i < axes.count; i++)
        if (axes.items[i] != i)
            return false;
    return axes.count == count;
}

/* Whether it multiplies matrices, batch by batch, the left ones as they lie, and does nothing else. */
static bool is_plain_product(const struct op *op)
{
    if (!op_is(op, OP_MATMUL) && !op_is(op, OP_DOT_GENERAL))
        return false;
    int rank = op->results->type->shape.rank;
    if (rank < 2 || op_operand_shape(op, 0)->rank != rank || op_operand_shape(op, 1)->rank != rank)
        return false;
    if (op_is(op, OP_MATMUL))
        return !op_bool(op, "transpose_a") && !op_attr(op, "activation") && !op_attr(op, "matmul_program_config");
    struct ints contracted = op_ints(op, "contract_dims_lhs");
    return counts_up(op_ints(op, "batch_dims_lhs"), rank - 2) && counts_up(op_ints(op, "batch_dims_rhs"), rank - 2) &&
           contracted.count == 1 && contracted.items[0] == rank - 1;
}

static bool starts_slabs(const struct op *op)
{
    const struct type *type = op->results->type;
    int64_t size = dtype_size(type->dtype), rows = shape_dim(&type->shape, -2), columns = shape_dim(&type->shape, -1);
    int64_t depth = shape_dim(op_operand_shape(op, 0), -1);
    return shape_count(&type->shape) * size >= threads_count() * (int64_t)WORTHWHILE_BYTES &&
           rows * columns * size >= threads_count() * (int64_t)SMALLEST_MATRIX_BYTES &&
           depth * NARROWER_BY <= smaller(rows, columns) && is_plain_product(op);
}

static bool works_along_rows(const struct op *op)
{
    int rank = op_operand_shape(op, 0)->rank;
    if (op_is(op, OP_SOFTMAX))
        return op_axis(op, "dimension", rank) == rank - 1;
    return op_is_among(op, OPS(OP_SUM, OP_MEAN, OP_MAX, OP_MIN, OP_REDUCE_AND, OP_REDUCE_OR)) &&
           op_reduced_axes(op) == 1u << (rank - 1);
}

/* Whether the two differ in nothing but the length of their rows. */
static bool has_same_rows(const struct shape *shape, const struct datum *operand)
{
    const struct shape *own = &operand->copies->shape;
    return shape->rank == own->rank &&
           memcmp(shape->dims, own->dims, (size_t)(own->rank - operand->rows.trailing) * sizeof *own->dims) == 0;
}

static bool keeps_rows(const struct shape *shape, const struct datum *operand, struct rows *rows)
{
    const struct shape *own = &operand->copies->shape;
    int64_t length = operand->rows.trailing ? shape_dim(own, -1) : 1;
    *rows = (struct rows){ operand->rows.count, 1, operand->rows.trailing };
    if (shape_count(shape) != shape_count(own))
        return operand->rows.trailing && length == 1 && has_same_rows(shape, operand);
    rows->trailing = shape_dim(shape, -1) == length && shape_dim(shape, -2) == rows->count;
    return rows->trailing || (length == 1 && shape_dim(shape, -1) == rows->count);
}

struct datum *slabs_view(struct datum *operand, const struct shape *shape, struct heap *heap)
{
    struct rows rows;
    if (!keeps_rows(shape, operand, &rows))
        return NULL;
    struct datum *view = datum_of_op(heap, &(struct execution){ 0 }, operand->copies->dtype, shape, &operand, 1);
    view->rows = rows;
    return view;
}

bool slabs_take_op(const struct op *op, const struct datum *operand, int index, struct rows *rows)
{
    const struct shape *shape = &op->results->type->shape;
    if (!operand) {
        *rows = (struct rows){ shape_dim(shape, -2), 1, 1 };
        return op_is_among(op, OPS(OP_MATMUL, OP_DOT_GENERAL)) && starts_slabs(op);
    }
    *rows = (struct rows){ operand->rows.count, operand->rows.trailing, operand->rows.trailing };
    if (op->def->express)
        return has_same_rows(shape, operand);
    if (index || !rows->trailing)
        return false;
    rows->is_last = is_plain_product(op);
    if (rows->is_last)
        return has_same_rows(shape, operand) && shape_dim(shape, -1) * NARROWER_BY <= rows->count;
    rows->trailing = shape->rank == operand->copies->shape.rank;
    return works_along_rows(op);
}

struct slab {
    int64_t matrix, first, count;
};

/* The slab's part of a tensor that broadcasts to `shape`. With a count of 0, all of the slab's matrix. */
static struct tensor cut(struct tensor tensor, const struct shape *shape, int trailing, struct slab slab)
{
    int rows = shape->rank - 1 - trailing, missing = shape->rank - tensor.shape.rank;
    if (slab.count && rows >= missing && tensor.shape.dims[rows - missing] > 1)
        tensor = tensor_slice(tensor, rows - missing, slab.first, slab.count, 1);
    for (int axis = rows - 1; axis >= missing; slab.matrix /= shape->dims[axis--])
        if (tensor.shape.dims[axis - missing] > 1)
            tensor = tensor_slice(tensor, axis - missing, slab.matrix % shape->dims[axis], 1, 1);
    return tensor;
}

static struct datum *cut_operand(const struct datum *member, int index, struct slab slab, struct heap *heap)
{
    const struct tensor *whole = member->operands[index]->copies;
    bool is_elementwise = member->op && member->op->def->express;
    bool broadcasts = is_elementwise || member->operand_count > 1;
    slab.count = index && !is_elementwise ? 0 : slab.count;
    struct tensor part =
        cut(*whole, broadcasts ? &member->copies->shape : &whole->shape, member->rows.operand_trailing, slab);
    return datum_of_tensors(heap, &part, 1);
}

static struct value *value_with_shape(struct heap *heap, const struct value *value, const struct shape *shape)
{
    struct type *type = HEAP_SCRATCH(heap, struct type, 1);
    struct value *copy = HEAP_SCRATCH(heap, struct value, 1);
    *type = *value->type;
    type->shape = *shape;
    *copy = *value;
    copy->type = type;
    return copy;
}

/* Kernels take shapes from their op. */
static const struct op *op_with_shapes(struct heap *heap, const struct op *op, const struct shape *shape,
                                       struct datum *const *operands)
{
    struct op *copy = HEAP_SCRATCH(heap, struct op, 1);
    *copy = *op;
    copy->results = value_with_shape(heap, op->results, shape);
    copy->operands = HEAP_SCRATCH(heap, struct use, op->operand_count);
    for (int i = 0; i < op->operand_count; i++) {
        copy->operands[i] = op->operands[i];
        if (operands[i])
            copy->operands[i].value = value_with_shape(heap, op_operand(op, i), &operands[i]->copies->shape);
    }
    return copy;
}

/* The same region on one slab, as data that are pending in the usual way. Returns the root. */
static struct datum *cut_region(const struct region *region, struct slab slab, struct heap *heap)
{
    struct datum *parts[COUNT_OF(region->members)] = { 0 }, *operands[MAX_OPERANDS];
    for (int i = region->count - 1; i >= 0; i--) {
        const struct datum *member = region->members[i];
        for (int j = 0; j < member->operand_count; j++) {
            const struct datum *operand = member->operands[j];
            operands[j] = !operand               ? NULL
                          : operand->number >= 0 ? parts[operand->number]
                                                 : cut_operand(member, j, slab, heap);
        }
        struct shape shape = member->copies->shape;
        for (int axis = 0, rows = shape.rank - 1 - member->rows.trailing; axis <= rows; axis++)
            shape.dims[axis] = axis == rows ? slab.count : 1;
        struct execution execution = { member->op ? op_with_shapes(heap, member->op, &shape, operands) : NULL,
                                       .target = member->target, .as_device = member->as_device };
        parts[i] = datum_of_op(heap, &execution, member->copies->dtype, &shape, operands, member->operand_count);
    }
    return parts[0];
}

static int64_t rows_in_a_slab(const struct region *region)
{
    int64_t widest = 1, rows = region->members[0]->rows.count;
    for (int i = 0; i < region->count; i++) {
        const struct datum *member = region->members[i];
        if (member->rows.trailing)
            widest = larger(widest, shape_dim(&member->copies->shape, -1) * dtype_size(member->copies->dtype));
    }
    int64_t most = larger(threads_count() * (int64_t)SLAB_BYTES / widest, FEWEST_ROWS);
    return round_up(divide_up(rows, divide_up(rows, most)), ROW_UNIT);
}

static struct tensor run_slabs(const struct region *region, struct heap *heap)
{
    const struct datum *root = region->members[0];
    struct tensor result = tensor_create(heap, root->copies->dtype, root->copies->shape);
    int64_t matrices = shape_product(&result.shape, 0, result.shape.rank - 1 - root->rows.trailing);
    int64_t step = rows_in_a_slab(region);
    const struct buffer *mark = heap_mark(heap);
    for (struct slab slab = { 0 }; slab.matrix < matrices; slab.matrix++) {
        for (slab.first = 0; slab.first < root->rows.count; slab.first += step) {
            slab.count = smaller(step, root->rows.count - slab.first);
            struct datum *part = cut_region(region, slab, heap);
            datum_retain(part);
            tensor_assign(cut(result, &result.shape, root->rows.trailing, slab), *datum_compute(part, heap));
            datum_release(part);
            heap_rewind(heap, mark);
        }
    }
    return result;
}

static bool is_in_slabs(const struct datum *reader, const struct datum *operand)
{
    return operand->rows.count;
}

struct datum *compute_by_slabs(struct datum *root, struct heap *heap, struct tensor *result)
{
    struct region region;
    struct datum *obstacle = NULL;
    region_open(&region, root, is_in_slabs);
    for (int i = region.count - 1; i >= 0; i--) {
        struct datum *member = region.members[i];
        member->number = i;
        for (int j = 0; j < member->operand_count; j++)
            if (member->operands[j] && member->operands[j]->number < 0 && datum_is_pending(member->operands[j]))
                obstacle = member->operands[j];
    }
    if (!obstacle)
        *result = run_slabs(&region, heap);
    region_close(&region);
    return obstacle;
}
