/* What would make a convolution fit, found by planning it again. */
#include "device/library/convolution.h"

#include "device/library/window_slices.h"
#include "device/memory.h"

enum { MOST_ADVISED_SLICES = 256, SLICES_ON_REQUEST_SINCE = 202510 };

struct remedy {
    int64_t act_block_h_override; /* 0 to keep the call's */
    bool drops_slice_config;      /* which leaves the slices to the library */
    struct slice_config slices;   /* with no slices to keep the call's */
};

static bool has_room(struct plan *plan)
{
    struct device_memory memory;
    device_memory_start(&memory, plan->arena, plan->target, false);
    if (plan->l1)
        memory.allocators[MEMORY_L1] = *plan->l1;
    struct allocation **operands = ARENA_NEW(plan->arena, struct allocation *, plan->operand_count);
    return !plan->throws && device_memory_would_fit(&memory, plan, operands);
}

static bool helps(struct plan *trial, const struct plan *plan, struct convolution_call call,
                  const struct remedy *remedy)
{
    if (remedy->act_block_h_override)
        call.config.act_block_h_override = remedy->act_block_h_override;
    call.slices = remedy->slices.num_slices ? &remedy->slices : remedy->drops_slice_config ? NULL : call.slices;
    plan_start(trial, plan->target, plan->l1, plan->operand_count);
    library_convolution(trial, &call);
    return has_room(trial);
}

/* From the mildest change to the costliest. */
static bool search(struct plan *trial, const struct plan *plan, const struct convolution_call *call,
                   struct remedy *remedy)
{
    for (int64_t rows = 8 * TILE_SIZE; rows >= TILE_SIZE; rows /= 2) {
        *remedy = (struct remedy){ rows };
        if (helps(trial, plan, *call, remedy))
            return true;
    }
    if (call->input.placement.memory == MEMORY_L1 || plan->target->date < SLICES_ON_REQUEST_SINCE)
        return false;
    for (int64_t rows = 0; rows <= TILE_SIZE; rows += TILE_SIZE) {
        *remedy = (struct remedy){ rows, .drops_slice_config = true };
        if (call->slices && helps(trial, plan, *call, remedy))
            return true;
    }
    for (int64_t count = 2; count <= MOST_ADVISED_SLICES; count *= 2)
        for (enum slice_type type = SLICE_DRAM_HEIGHT; type <= SLICE_DRAM_WIDTH; type++) {
            *remedy = (struct remedy){ TILE_SIZE, .slices = { type, count } };
            if (helps(trial, plan, *call, remedy))
                return true;
        }
    return false;
}

static bool find_remedy(struct plan *plan, const struct convolution_call *call, struct remedy *remedy)
{
    struct plan trial = { arena_nest(plan->arena) };
    bool is_found = search(&trial, plan, call, remedy);
    arena_free(trial.arena);
    return is_found;
}

static struct phrase remedy_phrase(const struct remedy *remedy)
{
    struct phrase phrase = { 0 };
    if (remedy->act_block_h_override)
        phrase_add(&phrase, "set act_block_h_override = %" PRId64, remedy->act_block_h_override);
    const char *joint = phrase.text[0] ? " and " : "";
    if (remedy->drops_slice_config)
        phrase_add(&phrase, "%sleave conv2d_slice_config out, so that the library slices it", joint);
    if (remedy->slices.num_slices)
        phrase_add(&phrase, "%sset conv2d_slice_config to <%s, %" PRId64 ">", joint,
                   sliced_axis(remedy->slices) == AXIS_DOWN ? "dram_height" : "dram_width", remedy->slices.num_slices);
    return phrase;
}

void convolution_advise(struct plan *plan, const struct convolution_call *call)
{
    struct remedy remedy;
    if ((plan->throws && plan->fault != FAULT_OUT_OF_MEMORY) || has_room(plan) || !find_remedy(plan, call, &remedy))
        return;
    const char *advice = arena_string(plan->arena, remedy_phrase(&remedy).text);
    if (plan->throws)
        plan->fix = advice;
    for (size_t i = 0; i < plan->steps.count; i++)
        if (plan->steps.items[i].action == PLAN_LAUNCH) {
            struct launch *launch = arena_copy(plan->arena, plan->steps.items[i].launch, sizeof *launch);
            launch->advice = advice;
            plan->steps.items[i].launch = launch;
        }
}
