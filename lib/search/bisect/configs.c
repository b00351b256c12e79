#include "search/bisect/configs.h"

#define KEY_CONFIG "compute_config"

static bool takes_config(const struct op *op)
{
    return op->def && op_def_attr(op->def, op->dialect, KEY_CONFIG);
}

void config_history_add(struct config_history *history, const struct module *module, size_t number)
{
    history->latest = number;
    EACH_FUNCTION (function, module) {
        EACH_OP (op, function) {
            if (!takes_config(op))
                continue;
            history->by_code[op->def->code].last_seen = number;
            if (!history->by_code[op->def->code].first_configured && dict_get(op->attrs, KEY_CONFIG))
                history->by_code[op->def->code].first_configured = number;
        }
    }
}

static bool is_undecided(const struct config_history *history, enum op_code code, size_t number)
{
    size_t configured = history->by_code[code].first_configured;
    return configured ? number < configured : history->by_code[code].last_seen < history->latest;
}

void configure_undecided_ops(const struct config_history *history, struct module *module, size_t number)
{
    const struct attr *exact = attr_text(module, ATTR_OPAQUE,
                                         "#ttnn.device_compute_kernel_config<math_fidelity = hifi4, "
                                         "math_approx_mode = false, fp32_dest_acc_en = true>");
    EACH_FUNCTION (function, module)
        EACH_OP (op, function)
            if (takes_config(op) && is_undecided(history, op->def->code, number))
                dict_set(module, &op->attrs, KEY_CONFIG, exact);
}
