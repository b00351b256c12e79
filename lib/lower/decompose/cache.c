/* Writes into a cache that the device's own ops do not take. */
#include "analysis/target.h"
#include "device/library/cores.h"
#include "lower/decompose/again.h"
#include "lower/decompose/decompose.h"

enum { CACHE, INPUT, POSITIONS, PAGE_TABLE };
enum { USERS, HEADS, TIME };

/* Early TTIR has the users of an update in dim 0, and TTNN in dim 2. */
static bool move_users(const struct builder *builder, const struct op *op, struct value **results)
{
    if (dim_of(op_operand(op, INPUT), USERS) == 1)
        return false;
    struct value *input = build_transpose(builder, op_operand(op, INPUT), USERS, TIME);
    build_op(builder, op->def->code, VALUES(op_operand(op, CACHE), input, op_operand(op, POSITIONS)), op->attrs, 0);
    return true;
}

/* A scatter takes any dtype, and a copy of its result stands for the write in place. */
static bool overwrite(const struct builder *builder, const struct op *op, int axis, struct value *indices,
                      struct value *source)
{
    struct value *cache = op_operand(op, CACHE);
    indices = build_broadcast(builder, build_along(builder, indices, USERS, 4), shape_of(source));
    struct value *updated = build_in(builder, dtype_of(cache), OP_SCATTER, VALUES(cache, indices, source),
                                     DICT({ "dim", attr_int(builder->module, axis) }));
    updated->type = cache->type;
    struct builder ttnn = builder_ttnn(builder);
    build_op(&ttnn, OP_COPY, VALUES(updated, cache), NO_ATTRS, 0);
    return true;
}

static bool update_by_scattering(const struct builder *builder, const struct op *op, struct value **results)
{
    struct value *input = build_transpose(builder, op_operand(op, INPUT), USERS, TIME);
    int64_t first = op_int(op, "batch_offset"),
            end = smaller(first + dim_of(op_operand(op, CACHE), USERS), dim_of(input, USERS));
    return overwrite(builder, op, TIME, op_operand(op, POSITIONS), build_slice(builder, input, USERS, first, end));
}

static bool fill_by_scattering(const struct builder *builder, const struct op *op, struct value **results)
{
    struct value *cache = op_operand(op, CACHE), *input = op_operand(op, INPUT);
    int64_t users = dim_of(input, USERS), first = op_int(op, "batch_offset"),
            padded = round_up(dim_of(input, TIME), TILE_SIZE);
    if (first + users > dim_of(cache, USERS))
        return false;
    if (padded <= dim_of(cache, TIME))
        input = build_pad(builder, input, TIME, 0, padded - dim_of(input, TIME), 0);
    return overwrite(builder, op, USERS, build_range(builder, first, users, 1), input);
}

/* A cache with other users than the input's gets a table in which each of those has one page. Over pages, share_cache
 * means nothing. */
static bool list_pages(const struct builder *builder, const struct op *op, struct value **results)
{
    struct value *cache = op_operand(op, CACHE), *table = op_operand(op, PAGE_TABLE);
    int64_t users = dim_of(op_operand(op, INPUT), 1);
    bool shares = op_bool(op, "share_cache");
    if (table ? !shares : dim_of(cache, TIME) % TILE_SIZE || dim_of(cache, USERS) <= (shares ? 1 : users))
        return false;
    build_again(builder, op, PAGE_TABLE,
                table ? table : build_along(builder, build_range(builder, 0, users, !shares), 0, 2), NO_ATTRS);
    return true;
}

static void update_users(const struct builder *builder, const struct op *op, int64_t begin, int64_t end)
{
    struct value *positions = build_slice(builder, op_operand(op, POSITIONS), 0, begin, end);
    struct value *table = op_operand(op, PAGE_TABLE);
    table = table ? build_slice(builder, table, 0, begin, end)
                  : build_along(builder,
                                build_range(builder, op_bool(op, "share_cache") ? 0 : begin, end - begin,
                                            !op_bool(op, "share_cache")),
                                0, 2);
    struct op *part =
        build_again(builder, op, INPUT, build_slice(builder, op_operand(op, INPUT), 1, begin, end), NO_ATTRS);
    op_set_operand(part, POSITIONS, positions);
    op_set_operand(part, PAGE_TABLE, table);
}

/* The device takes each user's heads from the L1 of one core, so more users than cores go in turns. */
static bool shard_users(const struct builder *builder, const struct op *op, struct value **results)
{
    struct value *input = op_operand(op, INPUT);
    int64_t users = dim_of(input, 1);
    struct target target;
    if (!module_target(builder->module, NULL, &target, &(struct diag){ 0 }))
        return false;
    int64_t cores = chip_cores(&target.chip);
    if (users > cores && dim_of(op_operand(op, CACHE), TIME) % TILE_SIZE == 0) {
        update_users(builder, op, 0, users / 2);
        update_users(builder, op, users / 2, users);
        return true;
    }
    const struct placement *given = input->type->placement;
    if (users > cores || !shape_count(&input->type->shape) ||
        (given && given->sharding == SHARDING_HEIGHT && shard_cores(given) == users))
        return false;
    struct placement shards = { LAYOUT_TILE,
                                MEMORY_L1,
                                SHARDING_HEIGHT,
                                .shard_height = round_up(dim_of(input, 2), TILE_SIZE),
                                .shard_width = round_up(dim_of(input, 3), TILE_SIZE),
                                .grid_rows = users,
                                .grid_columns = 1 };
    place_in_rows(builder->module->arena, &shards, users, target.chip.grid_columns);
    input = dtype_of(input) == DTYPE_F32 ? input : build_cast(builder, input, DTYPE_BF16);
    struct builder ttnn = builder_ttnn(builder);
    input = build_as(&ttnn, type_with_placement(builder->module, input->type, &shards), OP_TO_TENSOR_SPEC,
                     VALUES(input), NO_ATTRS);
    build_again(builder, op, INPUT, input, op->attrs);
    return true;
}

const struct decomposition cache_workarounds[] = {
    { OP_UPDATE_CACHE, .build_results = move_users },        { OP_UPDATE_CACHE, .build_results = update_by_scattering },
    { OP_FILL_CACHE, .build_results = fill_by_scattering },  { OP_PAGED_UPDATE_CACHE, .build_results = list_pages },
    { OP_PAGED_UPDATE_CACHE, .build_results = shard_users }, { 0 },
};
