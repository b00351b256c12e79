/* The program of each convolution and pool keeps its tables in L1_SMALL for good, which a large model would exhaust.
 * Once half of it is taken, the ops that follow keep theirs in DRAM. */
#include "lower/fit.h"
#include "rules/planning.h"

/* The bytes of the tables in L1_SMALL that no earlier op has made. */
static int64_t new_table_bytes(const struct lowering *lowering, const struct plan *plan, struct map *made)
{
    int64_t bytes = 0;
    for (size_t i = 0; i < plan->buffers.count; i++) {
        const struct plan_buffer *table = &plan->buffers.items[i];
        if (!table->key || table->memory != MEMORY_L1_SMALL)
            continue;
        void **slot = map_slot(made, &table->key, sizeof table->key);
        bytes += *slot ? 0 : round_up(table->footprint.per_bank, lowering->target.chip.dram_alignment);
        *slot = made;
    }
    return bytes;
}

static void keep_tables_in_dram(struct module *module, struct op *op)
{
    if (!op_has_trait(op, TRAIT_CONVOLVES)) {
        dict_set(module, &op->attrs, "config_tensors_in_dram", attr_bool(module, true));
        return;
    }
    const struct attr *config = op_attr(op, "conv2d_config");
    const char *fields = config ? strchr(config->text, '<') + 1 : ">";
    const char *text = arena_printf(module->arena, "#ttnn.conv2d_config<config_tensors_in_dram = true%s%s",
                                    config ? ", " : "", fields);
    dict_set(module, &op->attrs, "conv2d_config", attr_text(module, ATTR_OPAQUE, text));
}

bool spare_l1_small(struct lowering *lowering, struct function *function)
{
    struct map made = { .arena = lowering->scratch };
    int64_t room = memory_capacity(&lowering->target, MEMORY_L1_SMALL) / 2;
    EACH_OP (op, function) {
        if (!op_has_plan(op) || !(op_lists(op, "conv2d_config") || op_lists(op, "config_tensors_in_dram")) ||
            op_has_trait(op, TRAIT_PREPARES))
            continue;
        op_plan(lowering->plan, op, &lowering->target, NULL, true);
        room -= new_table_bytes(lowering, lowering->plan, &made);
        if (room < 0)
            keep_tables_in_dram(lowering->module, op);
    }
    return true;
}
