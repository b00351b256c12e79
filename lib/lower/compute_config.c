/* TTNN's own defaults trade accuracy for speed, differently for each op, so every op that can be told how to compute
 * is.
 */
#include "lower/pass.h"

bool set_compute_configs(struct lowering *lowering, struct function *function)
{
    struct phrase text = phrase_printf(
        "#ttnn.device_compute_kernel_config<math_fidelity = %s, math_approx_mode = false, fp32_dest_acc_en = true>",
        fidelity_name(lowering->options->fidelity));
    const struct attr *config = attr_text(lowering->module, ATTR_OPAQUE, text.text);
    EACH_OP (op, function)
        if (op_def_attr(op->def, op->dialect, "compute_config"))
            dict_set(lowering->module, &op->attrs, "compute_config", config);
    return true;
}
