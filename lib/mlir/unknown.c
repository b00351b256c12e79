/* An attribute that an op's row lacks is kept, but has no effect. If it is a misspelt one, the user must hear of it. */
#include "mlir/upgrade.h"
#include "support/nearest.h"

/* These change nothing that is modelled here, on the ops whose rows lack them. */
static const char harmless[] =
    /* tuning, of today or of some earlier month */
    "applied_shard_scheme compute_only config_tensors_in_dram core_grid drain_core in_place_halo memory_space "
    "num_links "
    "program_config reallocate_halo_output should_hoist sub_device_id topology use_2d_core_grid use_multicore "
    /* what frontends and passes leave behind */
    "all_gather_dim batch_dims_lhs batch_dims_rhs channel_last contract_dims_lhs contract_dims_rhs dtype "
    "is_convtranspose2d layout output_height_transpose output_width_transpose replica_groups scatter_dim "
    "stride_transpose";

static bool is_expected(const struct op *op, const char *name)
{
    return op_def_attr(op->def, op->dialect, name) || strchr(name, '.') || lists_word(harmless, name);
}

static const char *nearest_attr(const struct op *op, const char *name)
{
    static const char *const restated[] = { "dtype", "layout", "memory_config" };
    struct nearest nearest = { .wanted = name };
    for (const struct attr_def *def = op->def->attrs; def < op->def->attrs + MAX_ATTRS && def->name; def++)
        if (op_def_attr(op->def, op->dialect, def->name))
            nearest_offer(&nearest, def->name);
    for (size_t i = 0; op->dialect == TTNN && i < COUNT_OF(restated); i++)
        nearest_offer(&nearest, restated[i]);
    return nearest.best;
}

void warn_of_unknown_attrs(struct upgrade *upgrade)
{
    const struct op *op = upgrade->op;
    for (int i = 0; (op->dialect == TTIR || op->dialect == TTNN) && i < op->attrs.count; i++) {
        const char *name = op->attrs.items[i].name;
        if (is_expected(op, name) || upgrade->unknown_attrs.count >= LIMIT_ERRORS)
            continue;
        const void *key[] = { op->def, name }; /* names are interned */
        void **seen = map_slot(&upgrade->unknown_attrs, key, sizeof key);
        if (*seen)
            continue;
        *seen = upgrade;
        const char *nearest = nearest_attr(op, name);
        struct phrase text = phrase_printf("has the unknown attribute '%.100s', which is kept but has no effect", name);
        if (nearest)
            phrase_add(&text, "; the nearest known name is '%s'", nearest);
        op_report(upgrade->diag, op, SEVERITY_WARNING, FAULT_INVALID, text.text);
    }
}
