/* After tt-metal's operations/transformer and operations/experimental/transformer. */
#include "device/library/heads.h"

#include "device/library/cores.h"
#include "device/library/primitives.h"

enum { BATCH, HEADS, POSITIONS, SIZE };
enum { QUERY, KEY, VALUE };
enum { MOST_DECODE_USERS = 32, ROTATES_ONE_TILE_SINCE = 202605, TABLE_LENGTH_CHECKED_SINCE = 202606 };

/* The cores share out whole rows of the tiles of `wide`, and move them one by one. */
static struct work row_work(const struct plan *plan, const struct device_tensor *wide,
                            const struct device_tensor *input, const struct device_tensor *output)
{
    if (has_shards_in_l1(input) && has_shards_in_l1(output))
        return copying_work(plan, input, input, 1);
    struct work work = work_on_chip(plan, tile_rows(wide));
    work.units *= (double)tile_columns(wide);
    work.rounds *= (double)tile_columns(wide);
    flow_pages(&work.reader, input, 1, 1);
    flow_pages(&work.writer, output, 1, 1);
    return work;
}

/* Between users and heads, each core fetches the rows of faces one by one, on both of its processors. */
static struct work regrouping_work(const struct device_tensor *input, int64_t cores, int64_t lines)
{
    struct work work = work_on_cores(lines, cores);
    flow_pieces(&work.reader, input, 1, (double)(FACE_SIZE * element_bytes(input->dtype)),
                is_sharded(input) ? 0 : 0.25);
    work.second_reader = work.reader;
    return work;
}

/* A tile meets one of each table in two products and a sum. */
static struct work rotating_work(const struct plan *plan, const struct device_tensor *input,
                                 const struct device_tensor *table, const struct device_tensor *output,
                                 bool reads_twice)
{
    struct work work = has_shards_in_l1(input) ? work_on_shards(input) : row_work(plan, input, input, output);
    if (reads_twice && !is_sharded(input))
        flow_pages(&work.reader, input, 1, 1);
    if (!is_sharded(table))
        flow_pages(&work.reader, table, 2, reads_twice ? 2 : 0);
    return with_job(with_job(work, JOB_PASS, 4), JOB_SWITCH, reads_twice ? 3 : ratio(4, tile_columns(input)));
}

static struct device_tensor allocate_sharded(struct plan *plan, struct device_tensor result)
{
    struct phrase problem = { "its shards are too large" };
    if (shard_is_within_limit(&result.placement) &&
        shards_are_valid(&plan->target->chip, &result.shape, &result.placement, &problem))
        return plan_allocate(plan, "result", result);
    plan_throw(plan, FAULT_SHARD, "leave the result interleaved", "cannot shard its result as the library does: %s",
               problem.text);
    return result;
}

/* Each core lays the heads of its own shard side by side. */
static struct device_tensor concat_sharded_heads(struct plan *plan, struct device_tensor input,
                                                 struct device_tensor result)
{
    struct shape padded = padded_shape(&input);
    const struct placement *shards = &input.placement;
    int64_t heads = shards->shard_height / padded.dims[POSITIONS];
    if (!heads || shards->shard_height % padded.dims[POSITIONS] || padded.dims[HEADS] % heads ||
        shards->shard_width != padded.dims[SIZE] || result.placement.sharding == SHARDING_HEIGHT) {
        plan_throw(
            plan, FAULT_SHARD, "leave the result interleaved",
            "shards its result only by width or block, and from an input with as many whole heads in each shard");
        return result;
    }
    enum sharding sharding = result.placement.sharding;
    result.placement = *shards;
    result.placement.sharding = sharding;
    result.placement.shard_height = padded.dims[POSITIONS];
    result.placement.shard_width = heads * padded.dims[SIZE];
    result.placement.grid_rows = padded.dims[BATCH];
    result.placement.grid_columns = padded.dims[HEADS] / heads;
    result = allocate_sharded(plan, result);
    plan_launch(plan, (struct launch){ "joining of heads", .work = copying_work(plan, &input, &result, 1) });
    return result;
}

struct device_tensor library_concat_heads(struct plan *plan, struct device_tensor input, const struct placement *memory)
{
    const int64_t *dims = input.shape.dims;
    struct device_tensor result =
        with_memory(with_shape(input, SHAPE(dims[BATCH], 1, dims[POSITIONS], dims[HEADS] * dims[SIZE])), memory);
    if (memory->sharding)
        return concat_sharded_heads(plan, input, result);
    check_shards_are_whole_rows(plan, &input);
    plan->has_unknown_scratch |= is_sharded(&input);
    result = plan_allocate(plan, "result", result);
    plan_launch(plan, (struct launch){ "joining of heads",
                                       { { "a row of all heads",
                                           2 * dims[HEADS] * tile_columns(&input) * tile_bytes(input.dtype) } },
                                       row_work(plan, &result, &input, &result) });
    return result;
}

struct device_tensor library_concatenate_heads(struct plan *plan, struct device_tensor input,
                                               const struct placement *memory)
{
    bool is_moved = is_sharded(&input) && !memory->sharding;
    struct device_tensor source = is_moved ? library_to_memory_config(plan, input, memory) : input;
    struct device_tensor result = library_concat_heads(plan, source, memory);
    shape_remove(&result.shape, HEADS);
    return is_moved ? plan_replace(plan, source, result) : result;
}

/* From a user on each core to a head on each core, whatever memory is asked for. */
struct device_tensor library_concat_heads_decode(struct plan *plan, struct device_tensor input, int64_t heads)
{
    struct shape padded = padded_shape(&input);
    int64_t users = padded.dims[1];
    struct device_tensor result = with_shape(input, SHAPE(1, 1, TILE_SIZE, heads * padded.dims[SIZE]));
    if (padded.dims[0] != 1 || users > MOST_DECODE_USERS || heads > chip_cores(&plan->target->chip))
        plan_throw(plan, FAULT_LAYOUT, NULL,
                   "takes one position of at most 32 users, and a head for each core, but the input is %s",
                   shape_phrase(&input.shape).text);
    if (input.placement.sharding != SHARDING_HEIGHT || input.placement.shard_height != padded.dims[2] ||
        shard_cores(&input.placement) != users)
        plan_throw(plan, FAULT_SHARD, "shard it with ttnn.to_memory_config",
                   "needs the input height-sharded, with one of its %" PRId64 " users on each core", users);
    if (plan->throws)
        return result;
    result.placement = shards_on_cores(plan, LAYOUT_TILE, SHARDING_WIDTH, heads, TILE_SIZE, padded.dims[SIZE]);
    result = plan_allocate(plan, "result", result);
    plan_launch(plan, (struct launch){ "joining of heads",
                                       .work = regrouping_work(&input, heads, users * tile_columns(&result)) });
    return result;
}

void library_split_heads(struct plan *plan, struct device_tensor input, bool transposes_key,
                         struct device_tensor *parts)
{
    enum sharding from = input.placement.sharding, to = parts[QUERY].placement.sharding;
    if (from ? from != SHARDING_BLOCK || to != SHARDING_HEIGHT : to != SHARDING_NONE)
        plan_throw(plan, FAULT_SHARD, "leave the input and the results interleaved",
                   "goes from interleaved to interleaved or from blocks to height shards, but not from %s to %s",
                   sharding_name(from), sharding_name(to));
    struct placement memory = parts[QUERY].placement;
    for (int part = QUERY; part <= VALUE; part++)
        parts[part] = plan_allocate(
            plan, "result", with_memory(with_shape(input, parts[part].shape), from ? &parts[part].placement : &memory));
    int64_t tiles = 4 * tile_bytes(input.dtype),
            keys = from ? shard_tiles(&parts[KEY]) * tile_bytes(input.dtype) : 2 * tiles;
    plan_launch(plan,
                (struct launch){ "splitting of heads",
                                 { { "tiles", from ? 0 : tiles }, { "keys to transpose", transposes_key ? keys : 0 } },
                                 row_work(plan, &input, &input, &parts[QUERY]) });
}

/* Each user's heads go to one core. */
void library_split_heads_decode(struct plan *plan, struct device_tensor input, bool share_cores,
                                struct device_tensor *parts)
{
    int64_t users = parts[QUERY].shape.dims[1], size = parts[QUERY].shape.dims[3];
    int64_t cores =
        parts[QUERY].placement.sharding ? shard_cores(&parts[QUERY].placement) : chip_cores(&plan->target->chip);
    if (input.shape.dims[2] > MOST_DECODE_USERS || size % TILE_SIZE ||
        parts[KEY].shape.dims[2] > parts[QUERY].shape.dims[2])
        plan_throw(
            plan, FAULT_LAYOUT, NULL,
            "takes at most 32 users, heads of whole tiles, and no more key heads than query heads, but gives %s and %s",
            shape_phrase(&parts[QUERY].shape).text, shape_phrase(&parts[KEY].shape).text);
    if (is_sharded(&input) && input.placement.sharding != SHARDING_WIDTH)
        plan_throw(plan, FAULT_SHARD, NULL, "needs the input interleaved or width_sharded, but it is %s",
                   sharding_name(input.placement.sharding));
    if (cores < input.shape.dims[2] * (share_cores || !is_sharded(&input) ? 1 : 2))
        plan_throw(plan, FAULT_SHARD, NULL,
                   "has %" PRId64 " users, and too few cores for them in the result's %" PRId64, input.shape.dims[2],
                   cores);
    if (plan->throws)
        return;
    for (int part = QUERY; part <= VALUE; part++) {
        parts[part].dtype = input.dtype;
        parts[part].placement = shards_on_cores(plan, LAYOUT_TILE, SHARDING_HEIGHT, users,
                                                round_up(parts[part].shape.dims[2], TILE_SIZE), size);
        parts[part] = plan_allocate(plan, "result", parts[part]);
    }
    plan_launch(plan, (struct launch){ "splitting of heads",
                                       .work = regrouping_work(&input, users, users * tile_columns(&input)) });
}

static bool check_rotary(struct plan *plan, const struct device_tensor *input, const struct device_tensor *table,
                         bool has_token_index)
{
    int64_t size = padded_shape(input).dims[SIZE], positions = input->shape.dims[POSITIONS];
    int date = plan->target->date;
    if (size % (2 * TILE_SIZE) && (size != TILE_SIZE || date < ROTATES_ONE_TILE_SINCE))
        return plan_throw(plan, FAULT_LAYOUT, NULL,
                          "needs each half of a head to be whole tiles, but the head size is %" PRId64,
                          input->shape.dims[SIZE]);
    if (table->shape.dims[BATCH] != 1 || table->shape.dims[HEADS] != 1)
        return plan_throw(plan, FAULT_LAYOUT, NULL,
                          "needs one table for all heads and the whole batch, but cos_cache is %s",
                          shape_phrase(&table->shape).text);
    if (has_token_index)
        return input->shape.dims[BATCH] == 1 ||
               plan_throw(plan, FAULT_LAYOUT, NULL, "needs size 1 in dim 0 of input with token_index, but it is %s",
                          shape_phrase(&input->shape).text);
    return table->shape.dims[POSITIONS] >= positions || date < TABLE_LENGTH_CHECKED_SINCE ||
           plan_throw(plan, FAULT_LAYOUT, "repeat the tables",
                      "needs a row of the tables for each of %" PRId64 " positions, but they have %" PRId64, positions,
                      table->shape.dims[POSITIONS]);
}

/* A sharded result takes the input's shards, or else the most cores that divide its rows evenly. */
static struct device_tensor allocate_rotated(struct plan *plan, struct device_tensor input,
                                             const struct placement *memory)
{
    struct device_tensor result = with_memory(with_shape(input, padded_shape(&input)), memory);
    if (!memory->sharding)
        return plan_allocate(plan, "result", result);
    int64_t rows = tile_rows(&input), cores = largest_divisor(rows, chip_cores(&plan->target->chip));
    result.placement = is_sharded(&input) ? input.placement
                                          : shards_on_cores(plan, LAYOUT_TILE, SHARDING_HEIGHT, cores,
                                                            rows / cores * TILE_SIZE, result.shape.dims[SIZE]);
    result.placement.sharding = memory->sharding;
    return allocate_sharded(plan, result);
}

static struct device_tensor in_tiles(struct plan *plan, struct device_tensor tensor)
{
    return is_tiled(&tensor) ? tensor : library_to_layout(plan, tensor, LAYOUT_TILE, NULL);
}

/* The result has the padded shape of the input. */
struct device_tensor library_rotary_embedding(struct plan *plan, struct device_tensor input,
                                              struct device_tensor cosines, struct device_tensor sines,
                                              bool has_token_index, const struct placement *memory)
{
    if (!check_rotary(plan, &input, &cosines, has_token_index))
        return input;
    input = in_tiles(plan, input);
    cosines = in_tiles(plan, cosines);
    sines = in_tiles(plan, sines);
    check_shards_are_whole_rows(plan, &input);
    struct device_tensor result = allocate_rotated(plan, input, memory);
    int64_t columns = tile_columns(&input), tile = tile_bytes(input.dtype),
            table_tiles = tile_bytes(cosines.dtype) + tile_bytes(sines.dtype);
    plan_launch(plan,
                (struct launch){ "rotary embedding",
                                 { { "input", is_sharded(&input) ? 0 : 2 * columns * tile },
                                   { "turned input", columns > 1 ? 2 * columns * tile : 0 },
                                   { "tables", 2 * columns * table_tiles },
                                   { "untilized tables", has_token_index ? 2 * columns * tile_bytes(DTYPE_BF16) : 0 },
                                   { "constant", tile_bytes(DTYPE_BF16) },
                                   { "terms", columns > 1 ? tile + table_tiles : 3 * tile },
                                   { "result", is_sharded(&result) ? 0 : 2 * columns * tile } },
                                 rotating_work(plan, &input, &cosines, &result, true) });
    return result;
}

/* Its kernels have dataflow buffers, whose size depends on how the rows fall to the cores. */
struct device_tensor library_rotary_embedding_llama(struct plan *plan, struct device_tensor input,
                                                    struct device_tensor cosines, bool is_decode, bool sums_in_f32,
                                                    const struct placement *memory)
{
    enum { LONGEST_HEAD_IN_F32 = 128 };
    enum sharding sharding = is_decode ? SHARDING_HEIGHT : SHARDING_NONE;
    if (input.placement.sharding != sharding || memory->sharding != sharding ||
        (is_decode && cosines.placement.sharding != sharding))
        plan_throw(plan, FAULT_SHARD, NULL, "needs %s %s when is_decode_mode is %s",
                   is_decode ? "all its tensors" : "the input and the result", sharding_name(sharding),
                   is_decode ? "true" : "false");
    if (cosines.shape.dims[BATCH] != 1 || (is_decode && input.shape.dims[BATCH] != 1))
        plan_throw(plan, FAULT_LAYOUT, NULL, "needs size 1 in dim 0 of the tables, and of the input in decode mode");
    if (sums_in_f32 && input.shape.dims[SIZE] > LONGEST_HEAD_IN_F32)
        plan_throw(plan, FAULT_LAYOUT, "set fp32_dest_acc_en = false",
                   "takes heads of size up to 128 with sums in f32, but has %" PRId64, input.shape.dims[SIZE]);
    plan->has_unknown_scratch = true;
    struct device_tensor result = plan_allocate(plan, "result", with_memory(input, memory));
    return launched(plan, result, (struct launch){ "rotary embedding" },
                    rotating_work(plan, &input, &cosines, &result, false));
}
