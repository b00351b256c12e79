/* Between a whole tensor and the shares of a mesh's chips. The op's text is read as a `struct spread`; from there on
 * every spelling is one of two ops, which cut or join. */
#include <stdlib.h>

#include "families/common/chip_group.h"
#include "families/common/moving.h"
#include "families/common/spread.h"
#include "ir/fields.h"
#include "kernels/arrange.h"
#include "kernels/copy.h"

static bool has_word(const struct op *op, const char *name, const char *word)
{
    return same_text(attr_word(op_attr(op, name)).text, word);
}

bool spread_cuts(const struct op *op)
{
    return op_is(op, OP_MESH_SHARD) ? has_word(op, "shard_direction", "full_to_shard")
                                    : op_is(op, OP_DISTRIBUTE_TENSOR);
}

static const struct shape *whole_shape(const struct op *op)
{
    return spread_cuts(op) ? op_operand_shape(op, 0) : declared_shape(op, 0);
}

static const struct shape *share_shape(const struct op *op)
{
    return spread_cuts(op) ? declared_shape(op, 0) : op_operand_shape(op, 0);
}

/* In January 2025, shard_shape alone divided the last two dims, each along the side of the mesh that had its size. */
static struct spread spread_of_grid(const struct op *op, struct mesh mesh)
{
    struct ints grid = op_ints(op, "shard_shape");
    int64_t down = grid.count > 1 ? grid.items[grid.count - 2] : 1,
            across = grid.count ? grid.items[grid.count - 1] : 1;
    int64_t height = down > 1 ? -2 : REPLICATED, width = across > 1 ? -1 : REPLICATED;
    if ((down == 1 || down == mesh.rows) && (across == 1 || across == mesh.columns))
        return (struct spread){ { mesh.rows, mesh.columns }, { height, width } };
    if ((down == 1 || down == mesh.columns) && (across == 1 || across == mesh.rows))
        return (struct spread){ { mesh.rows, mesh.columns }, { width, height } };
    return (struct spread){ { down, across }, { height, width } };
}

/* A list of one item is for all chips in a line. */
static struct spread spread_of_axes(const int64_t *axes, int count, struct mesh mesh)
{
    if (count == 2)
        return (struct spread){ { mesh.rows, mesh.columns }, { axes[0], axes[1] } };
    return (struct spread){ { 1, mesh_size(mesh) }, { REPLICATED, count ? axes[0] : REPLICATED } };
}

/* The types "identity" and "manual" leave the cutting to whoever calls the program, which here is the op itself. */
static struct spread spread_of_mesh_shard(const struct op *op, struct mesh mesh)
{
    if (has_word(op, "shard_type", "replicate") ||
        (!has_word(op, "shard_type", "devices") && shape_equal(whole_shape(op), share_shape(op))))
        return spread_of_axes(NULL, 0, mesh);
    if (!op_attr(op, "shard_dims"))
        return spread_of_grid(op, mesh);
    struct ints dims = op_ints(op, "shard_dims");
    int64_t axes[2];
    for (int i = 0; i < dims.count; i++)
        axes[i] = dims.items[i] < 0 ? REPLICATED : dims.items[i];
    return spread_of_axes(axes, dims.count, mesh);
}

/* Reads `key = [2 : i32, 3 : i32]` or `key = [<replicate>, <shard, 3 : i64>]`. Returns the count, or -1 if there are
 * more than two items or one that is neither. */
static int read_axis_list(const struct attr *config, const char *key, int64_t items[2])
{
    const char *text = field_find(config, key), *last = text ? strchr(text, ']') : NULL;
    int count = 0;
    for (; last && text < last && text[1] != ']'; count++) {
        const char *item = text + 1;
        bool is_placement = item[strcspn(item, "<,]")] == '<';
        const char *comma = strpbrk(item, ",>]"), *word = strstr(item, "replicate");
        bool is_replicated = word && word < comma;
        const char *number = is_placement ? comma + 1 : item;
        char *end;
        int64_t value = strtoll(number, &end, 10);
        if (count == 2 || (!is_replicated && (end == number || value < -LIMIT_RANK || value > LIMIT_CHIPS)))
            return -1;
        items[count] = is_replicated ? REPLICATED : value;
        text = strpbrk(is_placement ? strpbrk(item, ">]") : item, ",]");
    }
    return count;
}

/* False if the configuration cannot be read. */
static bool spread_of_config(const struct op *op, struct mesh mesh, struct spread *spread)
{
    const struct attr *config = op_attr(op, op->def->attrs[0].name);
    int64_t axes[2], counts[2];
    int count = read_axis_list(config, spread_cuts(op) ? "placements" : "dims", axes);
    int overridden = read_axis_list(config, "mesh_shape_override", counts);
    if (count < 1 || (overridden && overridden != count))
        return false;
    *spread = spread_of_axes(axes, count, mesh);
    for (int i = 0; i < overridden; i++)
        spread->counts[2 - count + i] = counts[i];
    return spread->counts[0] > 0 && spread->counts[1] > 0;
}

struct phrase spread_find(const struct op *op, struct mesh mesh, struct spread *spread)
{
    if (op_is(op, OP_MESH_SHARD))
        *spread = spread_of_mesh_shard(op, mesh);
    else if (!spread_of_config(op, mesh, spread))
        return phrase_printf("its configuration cannot be read");
    int64_t chips = spread->counts[0] * spread->counts[1];
    if (spread_cuts(op) ? chips != mesh_size(mesh) : chips > mesh_size(mesh))
        return phrase_printf("the op is for %" PRId64 "x%" PRId64 " chips", spread->counts[0], spread->counts[1]);

    struct shape joined = *share_shape(op);
    for (int side = 0; side < 2; side++) {
        int64_t *axis = &spread->axes[side];
        if (*axis == REPLICATED || spread->counts[side] == 1) {
            *axis = REPLICATED;
            continue;
        }
        if (*axis < -joined.rank || *axis >= joined.rank)
            return phrase_printf("dim %" PRId64 " is outside rank %d", *axis, joined.rank);
        *axis += *axis < 0 ? joined.rank : 0;
        joined.dims[*axis] *= spread->counts[side];
    }
    if (shape_equal(&joined, whole_shape(op)))
        return (struct phrase){ "" };
    return phrase_printf("shares of %s add up to %s, and not to %s", shape_phrase(share_shape(op)).text,
                         shape_phrase(&joined).text, shape_phrase(whole_shape(op)).text);
}

static bool infer_shares(const struct op *op, struct shape *result, struct diag *diag)
{
    const struct shape *input = op_operand_shape(op, 0);
    return infer_declared(op, result, diag) &&
           (result->rank == input->rank ||
            op_error(diag, op, "keeps the rank of input %s, but its result is declared %s", shape_phrase(input).text,
                     shape_phrase(result).text));
}

static bool infer_mesh_shard(const struct op *op, struct shape *result, struct diag *diag)
{
    if (op_ints(op, "shard_dims").count > 2)
        return op_error(diag, op, "shard_dims is %s, but a mesh has two axes",
                        ints_phrase(op_ints(op, "shard_dims")).text);
    return check_word(op, "shard_direction", "full_to_shard shard_to_full", diag) &&
           check_word(op, "shard_type", "devices replicate identity manual", diag) &&
           check_range(op, "shard_shape", op_attr(op, "shard_dims") ? -1 : 1, LIMIT_CHIPS, diag) &&
           infer_shares(op, result, diag);
}

static bool infer_configured(const struct op *op, struct shape *result, struct diag *diag)
{
    struct spread spread;
    if (!spread_of_config(op, (struct mesh){ 1, 1 }, &spread))
        return op_error(diag, op, "%s must name one or two axes of the mesh, and any mesh_shape_override as many sizes",
                        op->def->attrs[0].name);
    return infer_shares(op, result, diag);
}

static struct tensor cut_share(const struct execution *execution, const struct spread *spread)
{
    struct tensor share = execution->operands[0];
    int64_t place[] = { execution->chip / spread->counts[1], execution->chip % spread->counts[1] };
    for (int side = 0; side < 2; side++)
        if (spread->axes[side] != REPLICATED)
            share = tensor_share(share, (int)spread->axes[side], place[side], spread->counts[side]);
    return share;
}

static struct tensor join_line(struct heap *heap, const struct tensor *parts, int count, int64_t axis)
{
    return axis == REPLICATED ? parts[0] : tensor_concat(heap, parts, count, (int)axis);
}

/* A grid that fits the mesh is its first corner; any other is laid over the chips in their order. */
static struct tensor join_shares(const struct execution *execution, const struct spread *spread)
{
    struct mesh mesh = execution->target->mesh;
    int rows = spread->axes[0] == REPLICATED ? 1 : (int)spread->counts[0], columns = (int)spread->counts[1];
    int pitch = spread->counts[0] <= mesh.rows && columns <= mesh.columns ? mesh.columns : columns;
    struct tensor *lines = HEAP_SCRATCH(execution->heap, struct tensor, rows + columns), *shares = lines + rows;
    for (int row = 0; row < rows; row++) {
        for (int column = 0; column < columns; column++)
            shares[column] = execution->peers[row * pitch + column].operands[0];
        lines[row] = join_line(execution->heap, shares, columns, spread->axes[1]);
    }
    return join_line(execution->heap, lines, rows, spread->axes[0]);
}

static bool run_spread(struct execution *execution)
{
    struct spread spread;
    if (!check_suits_mesh(execution, spread_find(execution->op, execution->target->mesh, &spread)))
        return false;
    execution->results[0] = spread_cuts(execution->op) ? cut_share(execution, &spread)
                            : execution->chip          ? execution->peers[0].results[0]
                                                       : join_shares(execution, &spread);
    return true;
}

static bool suits_mesh(struct rule_check *check)
{
    struct spread spread;
    return !declared_shape(check->op, 0) ||
           rule_suits_mesh(check, spread_find(check->op, check->target->mesh, &spread));
}

static const struct device_rule spread_rules[] = {
    { .holds = suits_mesh, .text = "the shares add up to the whole on this mesh" },
    KEEPS_TYPE,
    { 0 },
};

const struct op_def sharding_ops[] = {
    { .code = OP_MESH_SHARD,
      .dialects = TTIR | TTNN,
      .summary = "Cuts a tensor into a share for each chip, or joins the shares: shard_dims has the dim that is "
                 "divided along each axis of the mesh, or -1. Without it, shard_shape divides the last two dims.",
      .operands = { { "input", ANY_SIDE } },
      .attrs = { { "shard_type", FORM_ANY },
                 { "shard_direction", FORM_ANY },
                 { "shard_shape", FORM_I64_ARRAY },
                 { "shard_dims", FORM_I64_ARRAY, OPTIONAL } },
      .traits = TRAIT_COLLECTIVE | TRAIT_MOVES,
      .infer = infer_mesh_shard,
      .run = run_spread,
      .rules = spread_rules,
      .call = "~mesh_shard(input, shard_direction, shard_type, shard_shape, shard_dims, M)" },
    { .code = OP_DISTRIBUTE_TENSOR,
      .dialects = TTNN,
      .summary = "Cuts a tensor into a share for each chip, by a placement for each axis of the mesh.",
      .operands = { { "input", ANY_SIDE }, { "mesh_device", DEVICE | OPTIONAL } },
      .attrs = { { "mapper_config", FORM_ANY }, { "cq_id", FORM_UI32, OPTIONAL } },
      .traits = TRAIT_COLLECTIVE | TRAIT_MOVES,
      .infer = infer_configured,
      .run = run_spread,
      .rules = spread_rules,
      .call = "distributed::distribute_tensor(input, mapper_config, mesh_device, ~M)" },
    { .code = OP_AGGREGATE_TENSOR,
      .dialects = TTNN,
      .summary = "Joins the chips' shares, along a dim for each axis of the mesh.",
      .operands = { { "input", ANY_SIDE }, { "mesh_device", DEVICE | OPTIONAL } },
      .attrs = { { "composer_config", FORM_ANY } },
      .traits = TRAIT_COLLECTIVE | TRAIT_MOVES,
      .infer = infer_configured,
      .run = run_spread,
      .rules = spread_rules,
      .call = "distributed::aggregate_tensor(input, composer_config, mesh_device, ~M)" },
    { 0 },
};
