#include "families/common/routing.h"

#include "kernels/arrange.h"

enum { NO_SLOT = -1, MAPPINGS = OWNERS | OWNER_MASK };

static int mapping_operand(const struct op *op)
{
    int operand = 0;
    while (!(op_operand_def(op, operand)->flags & MAPPINGS))
        operand++;
    return operand;
}

static int choices_operand(const struct op *op)
{
    return mapping_operand(op) == 1 ? 2 : 1;
}

static bool has_owner_mask(const struct op *op)
{
    return op_operand_def(op, mapping_operand(op))->flags & OWNER_MASK;
}

const struct shape *choices_shape(const struct op *op)
{
    return op_operand_shape(op, choices_operand(op));
}

int64_t expert_count(const struct op *op)
{
    return shape_dim(op_operand_shape(op, mapping_operand(op)), has_owner_mask(op) ? -2 : -1);
}

int64_t routing_limit(const struct op *op, int operand)
{
    return operand == choices_operand(op) ? expert_count(op) : has_owner_mask(op) ? 2 : LIMIT_CHIPS;
}

int group_count(const struct op *op, struct mesh mesh)
{
    return op_int(op, "cluster_axis") ? mesh.columns : mesh.rows;
}

/* A list of owners may have a row for each chip that asks. */
static const int64_t *find_slots(const struct execution *execution, int chip, int64_t room)
{
    const struct op *op = execution->op;
    const struct shape *shape = op_operand_shape(op, mapping_operand(op));
    const int64_t *mapping = execution_indices(execution, mapping_operand(op));
    int64_t experts = shape_count(shape) ? expert_count(op) : 0, width = shape_dim(shape, -1), held = 0;
    int64_t *slots = HEAP_SCRATCH(execution->heap, int64_t, expert_count(op));
    if (!mapping || (!experts && !check_suits_mesh(execution, phrase_printf("its mapping is empty"))))
        return NULL;
    bool is_mask = has_owner_mask(op);
    for (int64_t expert = 0; expert < experts; expert++) {
        int64_t entry = mapping[is_mask ? expert * width + chip : execution->chip % row_count(shape) * width + expert];
        if (!is_mask && entry >= mesh_size(execution->target->mesh)) {
            check_suits_mesh(execution, phrase_printf("expert %" PRId64 " is on chip %" PRId64, expert, entry));
            return NULL;
        }
        slots[expert] = entry == (is_mask ? 1 : chip) ? held++ : NO_SLOT;
    }
    if (held <= room)
        return slots;
    check_suits_mesh(
        execution, phrase_printf("chip %d is given %" PRId64 " experts, and has room for %" PRId64, chip, held, room));
    return NULL;
}

bool visits_find(const struct execution *execution, int chip, int64_t room, struct visits *visits)
{
    const struct op *op = execution->op;
    const int64_t *slots = find_slots(execution, chip, room);
    const int64_t *experts = slots ? execution_indices(execution, choices_operand(op)) : NULL;
    if (!experts)
        return false;
    int64_t count = shape_count(choices_shape(op)), choices = shape_dim(choices_shape(op), -1);
    int64_t *last_token = HEAP_SCRATCH(execution->heap, int64_t, expert_count(op));
    for (int64_t expert = 0; expert < expert_count(op); expert++)
        last_token[expert] = -1;
    *visits = (struct visits){ HEAP_SCRATCH(execution->heap, struct visit, count) };
    for (int64_t i = 0; i < count; i++) {
        struct visit visit = { i / choices, i % choices, experts[i], slots[experts[i]] };
        if (visit.slot != NO_SLOT && last_token[visit.expert] != visit.token)
            visits->items[visits->count++] = visit;
        last_token[visit.expert] = visit.token;
    }
    return true;
}

struct tensor tensor_row(struct tensor tensor, int64_t row)
{
    for (int axis = tensor.shape.rank - 2; axis >= 0; axis--) {
        int64_t size = tensor.shape.dims[axis];
        tensor = tensor_select(tensor, axis, row % size);
        row /= size;
    }
    return tensor;
}

struct tensor zeroed_tensor(struct heap *heap, enum dtype dtype, struct shape shape)
{
    struct tensor tensor = tensor_create(heap, dtype, shape);
    memset(tensor.data, 0, tensor_bytes(&tensor));
    return tensor;
}

static void expect_rows(struct phrase *misfit, const char *what, const struct shape *shape, int64_t rows, int64_t width)
{
    if (!*misfit->text && shape && (!shape->rank || row_count(shape) != rows || shape_dim(shape, -1) != width))
        *misfit = phrase_printf("%s must be %" PRId64 " rows of %" PRId64 ", but is %s", what, rows, width,
                                shape_phrase(shape).text);
}

void expect_operand_rows(struct phrase *misfit, const struct op *op, int operand, int64_t rows, int64_t width)
{
    expect_rows(misfit, op_operand_def(op, operand)->name, op_operand_shape(op, operand), rows, width);
}

void expect_result_rows(struct phrase *misfit, const struct op *op, int result, int64_t rows, int64_t width)
{
    expect_rows(misfit, phrase_printf("result %d", result).text, declared_shape(op, result), rows, width);
}

void expect_combined(struct phrase *misfit, const struct op *op, struct mesh mesh, struct shape combined)
{
    int members = group_count(op, mesh);
    if (!*misfit->text && combined.dims[1] % members)
        *misfit = phrase_printf("%d chips cannot share %" PRId64 " tokens", members, combined.dims[1]);
    expect_result_rows(misfit, op, 0, capped_product(combined.dims[0], combined.dims[1] / members), combined.dims[2]);
}

bool combine_in_group(struct execution *execution, struct shape combined,
                      bool (*deliver)(const struct execution *member, struct tensor combined))
{
    struct chip_group group;
    chip_group_find(execution->op, execution->target->mesh, execution->chip, &group);
    if (group.position > 0)
        return true;
    struct tensor all = zeroed_tensor(execution->heap, execution_dtype(execution, 0), combined);
    for (int i = 0; i < group.count; i++) {
        const struct execution *member = &execution->peers[group.chips[i]];
        if (!deliver(member, all))
            return false;
        member->results[0] = tensor_share(all, 1, i, group.count);
    }
    return true;
}

bool check_routing_counts(const struct op *op, struct diag *diag)
{
    static const char *const names[] = {
        "num_devices", "num_experts_per_tok", "reduction_size",    "select_experts_k",
        "experts",     "hidden_size",         "intermediate_size", "output_height_shard_dim",
        "k",
    };
    for (size_t i = 0; i < COUNT_OF(names); i++)
        if (op_lists(op, names[i]) && !check_range(op, names[i], 1, INT64_MAX, diag))
            return false;
    return check_range(op, "cluster_axis", 0, 1, diag);
}

bool check_all_or_none(const struct op *op, const char *first, int count, struct diag *diag)
{
    int begin = op_operand_index(op, first);
    for (int operand = begin + 1; operand < begin + count; operand++)
        if (!op_operand(op, operand) != !op_operand(op, begin))
            return op_error(diag, op, "takes %s and %s together or not at all", first,
                            op_operand_def(op, operand)->name);
    return true;
}
