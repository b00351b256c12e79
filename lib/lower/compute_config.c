/* TTNN's own defaults trade accuracy for speed, differently for each op, so every op that can be told how to compute
 * is.
 */
#include "device/library/matmul.h"
#include "lower/optimize/optimize.h"

static const struct attr *config_attr(struct module *module, enum fidelity fidelity)
{
    struct phrase text = phrase_printf(
        "#ttnn.device_compute_kernel_config<math_fidelity = %s, math_approx_mode = false, fp32_dest_acc_en = true>",
        fidelity_name(fidelity));
    return attr_text(module, ATTR_OPAQUE, text.text);
}

bool set_compute_configs(struct lowering *lowering, struct function *function)
{
    const struct attr *config = config_attr(lowering->module, lowering->options->fidelity);
    EACH_OP (op, function)
        if (op_def_attr(op->def, op->dialect, "compute_config"))
            dict_set(lowering->module, &op->attrs, "compute_config", config);
    return true;
}

bool trim_fidelities(struct lowering *lowering, struct function *function)
{
    EACH_OP (op, function) {
        if (op->dialect != TTNN || !op_is_among(op, OPS(OP_MATMUL, OP_LINEAR)))
            continue;
        enum fidelity useful = matmul_useful_fidelity(op_operand_type(op, 0)->dtype, op_operand_type(op, 1)->dtype);
        if (useful < lowering->options->fidelity)
            dict_set(lowering->module, &op->attrs, "compute_config", config_attr(lowering->module, useful));
    }
    return true;
}
