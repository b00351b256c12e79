#include "search/tune/replay.h"

#include "kernels/block_float.h"
#include "kernels/copy.h"
#include "ops/verify.h"
#include "run/timing.h"
#include "search/tune/stages.h"

/* A weight's tensor at each width that has been asked for. */
struct forms {
    struct tensor source, at[WIDTH_COUNT];
};

/* By slot. A tensor that is there is retained. */
struct state {
    struct tensor *slots;
    struct forms **forms;
    enum width *choice; /* NULL until there is a base */
};

struct replay {
    struct tuning *tuning;
    struct function *function;
    struct arena *arena;
    struct heap *heap;
    struct run_options options;
    struct staging staging;
    struct map weights;     /* their indices, by name */
    struct state *states;   /* by sample */
    struct tensor *changed; /* by slot, what the run at hand has in place of the base's */
    struct tensor *passed;  /* room for the arguments and results of a stage */
};

static void put(struct tensor *place, struct tensor tensor)
{
    buffer_retain(tensor.buffer);
    buffer_release(place->buffer);
    *place = tensor;
}

static int weight_of(const struct replay *replay, const struct op *product)
{
    const char *name = dict_string(product->attrs, KEY_WEIGHT_NAME);
    return *(const int *)map_get(&replay->weights, name, strlen(name));
}

static void list_weight(struct replay *replay, const struct op *product)
{
    struct tuning *tuning = replay->tuning;
    const char *name = dict_string(product->attrs, KEY_WEIGHT_NAME);
    void **index = map_slot(&replay->weights, name, strlen(name));
    if (!*index) {
        *index = arena_copy(replay->arena, &(int){ (int)tuning->weights.count }, sizeof(int));
        ARRAY_PUSH(replay->arena, &tuning->weights,
                   (struct weight){ *name ? name : NULL, WIDTH_BF16, WIDTH_BFP4, WIDTH_BF16 });
    }
    struct weight *weight = &tuning->weights.items[weight_of(replay, product)];
    if (op_operand_type(product, WEIGHT_OPERAND)->dtype == DTYPE_F32) {
        weight->original = WIDTH_F32;
        weight->widest = dict_get(product->attrs, KEY_WEIGHT_DTYPE) ? weight->widest : WIDTH_F32;
    }
}

static void list_weights(struct replay *replay, const struct function *function)
{
    EACH_OP (op, function) {
        if (op_is(op, OP_LOAD_CACHED))
            list_weights(replay, op_callee(function->module, op));
        else if (dict_get(op->attrs, KEY_WEIGHT_NAME))
            list_weight(replay, op);
    }
}

struct replay *replay_open(struct tuning *tuning, struct function *lowered, struct heap *heap)
{
    struct arena *arena = tuning->request.bundle->arena;
    struct replay *replay = ARENA_NEW(arena, struct replay, 1);
    *replay = (struct replay){ tuning, lowered, arena, heap, .weights.arena = arena };
    list_weights(replay, lowered);
    return replay;
}

static struct tensor current(const struct replay *replay, const struct state *state, int slot)
{
    return replay->changed[slot].data ? replay->changed[slot] : state->slots[slot];
}

/* Samples share the first one's forms where they share its tensor. */
static struct tensor form_of(struct replay *replay, struct state *state, int slot, enum width width)
{
    struct tensor source = current(replay, state, slot);
    struct forms **forms = &(source.data == replay->states->slots[slot].data ? replay->states : state)->forms[slot];
    *forms = *forms ? *forms : ARENA_NEW(replay->arena, struct forms, 1);
    if ((*forms)->source.data != source.data) {
        put(&(*forms)->source, source);
        for (int i = 0; i < WIDTH_COUNT; i++)
            put(&(*forms)->at[i], (struct tensor){ 0 });
    }
    struct tensor *form = &(*forms)->at[width];
    if (!form->data && width <= WIDTH_BFP8)
        put(form, block_float_round(replay->heap, source, width_dtype(width), PACKER_HOST));
    else if (!form->data)
        put(form, width == WIDTH_BF16 ? tensor_convert(replay->heap, source, DTYPE_BF16) : source);
    return *form;
}

static void declare_weight(const struct stage *stage, enum dtype dtype)
{
    struct value *weight = &stage->function->arguments[stage->inputs.count];
    weight->type = type_with_dtype(stage->function->module, weight->type, dtype);
}

/* A rounded weight is declared as the bf16 that holds it, or the runner would round it again. */
static bool run_stage(struct replay *replay, struct state *state, const struct stage *stage, const enum width *choice)
{
    struct tensor *arguments = replay->passed, *results = arguments + stage->function->argument_count;
    for (size_t i = 0; i < stage->inputs.count; i++)
        arguments[i] = current(replay, state, stage->inputs.items[i]);
    if (stage->product) {
        struct tensor *weight = &arguments[stage->inputs.count];
        *weight = form_of(replay, state, stage->weight_slot, choice[weight_of(replay, stage->product)]);
        declare_weight(stage, weight->dtype);
    }
    if (!run_function(stage->function, &replay->options, arguments, results, replay->heap))
        return false;
    for (size_t i = 0; i < stage->outputs.count; i++) {
        bool chips_agree = results[i].shape.rank > stage->function->result_types[i]->shape.rank &&
                           tensor_count(&results[i]) && !results[i].strides[0];
        replay->changed[stage->outputs.items[i]] = chips_agree ? tensor_select(results[i], 0, 0) : results[i];
    }
    return true;
}

static void end_run(struct replay *replay, struct state *state, bool keeps)
{
    for (int slot = 0; slot < replay->staging.slot_count; slot++) {
        if (!replay->changed[slot].data)
            continue;
        if (keeps)
            put(&state->slots[slot], replay->changed[slot]);
        put(&replay->changed[slot], (struct tensor){ 0 });
    }
}

/* Products that share a tensor share its bytes. */
static void count_bytes(struct replay *replay)
{
    bool *is_counted = ARENA_NEW(replay->arena, bool, replay->staging.slot_count);
    for (size_t i = FIRST_PRODUCT_STAGE; i < replay->staging.stage_count; i++) {
        const struct stage *stage = &replay->staging.stages[i];
        struct weight *weight = &replay->tuning->weights.items[weight_of(replay, stage->product)];
        int64_t rows, columns;
        padded_extent(op_operand_shape(stage->product, WEIGHT_OPERAND), LAYOUT_TILE, &rows, &columns);
        for (enum width width = 0; !is_counted[stage->weight_slot] && width < WIDTH_COUNT; width++)
            weight->bytes[width] += rows / TILE_SIZE * (columns / TILE_SIZE) * tile_bytes(width_dtype(width));
        is_counted[stage->weight_slot] = true;
    }
}

bool replay_start(struct replay *replay, const struct samples *samples, const struct run_options *options)
{
    struct staging *staging = &replay->staging;
    *staging = staging_cut(replay->function, samples->varies);
    count_bytes(replay);
    replay->options = *options;
    replay->options.is_lenient = true;
    replay->options.shows_progress = false;
    replay->states = ARENA_NEW(replay->arena, struct state, samples->count);
    replay->changed = ARENA_NEW(replay->arena, struct tensor, staging->slot_count);
    replay->passed = ARENA_NEW(replay->arena, struct tensor, staging->slot_count + 1);
    const struct stage *common = &staging->stages[COMMON_STAGE];
    for (int s = 0; s < samples->count; s++) {
        struct state *state = &replay->states[s];
        state->slots = ARENA_NEW(replay->arena, struct tensor, staging->slot_count);
        state->forms = ARENA_NEW(replay->arena, struct forms *, staging->slot_count);
        for (int i = 0; i < replay->function->argument_count; i++)
            put(&state->slots[i], samples->items[s].arguments[i]);
        for (size_t i = 0; s && i < common->outputs.count; i++)
            put(&state->slots[common->outputs.items[i]], replay->states->slots[common->outputs.items[i]]);
        if ((!s && !run_stage(replay, state, common, NULL)) ||
            !run_stage(replay, state, &staging->stages[SAMPLE_STAGE], NULL))
            return false;
        end_run(replay, state, true);
    }
    return true;
}

static bool is_reached(const struct replay *replay, const struct state *state, const struct stage *stage,
                       const enum width *choice)
{
    int weight = weight_of(replay, stage->product);
    bool differs =
        !state->choice || state->choice[weight] != choice[weight] || replay->changed[stage->weight_slot].data;
    for (size_t i = 0; !differs && i < stage->inputs.count; i++)
        differs = replay->changed[stage->inputs.items[i]].data;
    return differs;
}

bool replay_run(struct replay *replay, int sample, const enum width *choice, bool becomes_base, struct tensor *results)
{
    struct state *state = &replay->states[sample];
    for (size_t i = FIRST_PRODUCT_STAGE; i < replay->staging.stage_count; i++) {
        const struct stage *stage = &replay->staging.stages[i];
        if (is_reached(replay, state, stage, choice) && !run_stage(replay, state, stage, choice))
            return false;
    }
    for (int i = 0; i < replay->function->result_count; i++)
        results[i] = current(replay, state, replay->staging.results[i]);
    end_run(replay, state, becomes_base);
    if (becomes_base)
        state->choice = arena_copy(replay->arena, choice, replay->tuning->weights.count * sizeof *choice);
    return true;
}

int64_t replay_estimate(struct replay *replay, int weight, enum width width)
{
    int64_t ns = 0;
    for (size_t i = FIRST_PRODUCT_STAGE; i < replay->staging.stage_count; i++) {
        const struct stage *stage = &replay->staging.stages[i];
        if (weight_of(replay, stage->product) != weight)
            continue;
        struct run_options options = replay->options;
        options.is_dry = true;
        options.journal = &(struct journal){ 0 };
        declare_weight(stage, width_dtype(width));
        if (run_function(stage->function, &options, NULL, NULL, replay->heap))
            ns += journal_timing(options.journal).later_ns;
    }
    return ns;
}
