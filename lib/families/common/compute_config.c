#include "families/common/compute_config.h"

#include "kernels/formula.h"

enum { HIFI3_BY_DEFAULT_SINCE = 202603, USUAL_BLOCK_TILES = 2 };

static const struct attr *listed_attr(const struct op *op, const char *name)
{
    return op_lists(op, name) ? op_attr(op, name) : NULL;
}

const struct compute_config *given_compute_config(const struct op *op)
{
    const struct config *config = attr_config(listed_attr(op, "compute_config"), CONFIG_COMPUTE);
    return config ? &config->compute : NULL;
}

struct compute_config compute_config_read(const struct op *op, const struct target *target,
                                          struct compute_config absent)
{
    if (given_compute_config(op))
        return *given_compute_config(op);
    /* Wormhole sometimes errs at HiFi4 with sums in f32, so its defaults came to avoid that. */
    if (absent.fidelity == FIDELITY_HIFI4 && absent.sums_in_f32 && target->date >= HIFI3_BY_DEFAULT_SINCE &&
        target->chip.arch == ARCH_WORMHOLE)
        absent.fidelity = FIDELITY_HIFI3;
    return absent;
}

static const struct config *program_config(const struct op *op)
{
    return attr_config(listed_attr(op, "matmul_program_config"), CONFIG_MATMUL);
}

struct arithmetic compute_config_arithmetic(const struct execution *execution, struct compute_config absent,
                                            int64_t depth)
{
    if (!execution->as_device)
        return (struct arithmetic){ 0 };
    struct compute_config config = compute_config_read(execution->op, execution->target, absent);
    const struct config *program = program_config(execution->op);
    int64_t tiles = program && program->matmul.in0_block_w ? program->matmul.in0_block_w : USUAL_BLOCK_TILES;
    int64_t block = TILE_SIZE * larger(smaller(tiles, depth), 1);
    return (struct arithmetic){ .phases = (int)config.fidelity + 1,
                                .sums_in_bf16 = !config.sums_in_f32,
                                .block_depth = config.adds_in_l1 && depth > 2 * block ? block : 0 };
}

/* NULL for none. */
static const char *activation_name(const struct op *op)
{
    if (op->dialect != TTNN)
        return NULL;
    const char *own = op_lists(op, "activation") ? dict_string(op->attrs, "activation") : NULL;
    const struct config *convolution = attr_config(listed_attr(op, "conv2d_config"), CONFIG_CONV2D);
    if (own && *own)
        return own;
    return program_config(op) ? program_config(op)->matmul.fused_activation.name
           : convolution      ? convolution->conv2d.activation.name
                              : NULL;
}

bool fused_activation_is_relu(const struct op *op)
{
    return same_text(activation_name(op), "relu");
}

static bool is_plain_unary(const struct op_def *def)
{
    if (!def || !def->express || op_def_operand_count(def) != 1)
        return false;
    for (int i = 0; i < MAX_ATTRS && def->attrs[i].name; i++)
        if (!(def->attrs[i].flags & OPTIONAL))
            return false;
    return true;
}

/* An activation is the unary op of its name, so that op's own row computes it. */
bool fused_activation_apply(const struct execution *execution)
{
    const struct op *op = execution->op;
    const char *name = activation_name(op);
    if (!name || fused_activation_is_relu(op))
        return true;
    struct use operand = { .value = op->results };
    struct op unary = { .def = op_def_find(TTNN, name),
                        .dialect = TTNN,
                        .operand_count = 1,
                        .result_count = 1,
                        .operands = &operand,
                        .results = op->results };
    if (!is_plain_unary(unary.def))
        return op_fault(execution->diag, op, FAULT_UNSUPPORTED,
                        "fuses the activation '%s', and only unary ops without parameters are supported", name);
    struct execution step = *execution;
    step.op = &unary;
    step.operands = execution->results;
    struct formula formula = { .shape = execution->results->shape };
    unary.def->express(&step, &formula, (int[]){ formula_input(&formula, *execution->results) });
    *execution->results = formula_evaluate(execution->heap, &formula);
    return true;
}

enum job function_job(const struct op_def *def)
{
    if (!def)
        return JOB_MEDIUM;
    if (op_code_is_among(def->code, OPS(OP_FLOOR, OP_CEIL, OP_RECIPROCAL, OP_TANH, OP_EXP, OP_CBRT, OP_SQRT)))
        return JOB_SHORT;
    if (op_code_is_among(def->code, OPS(OP_SIN, OP_COS, OP_LOG, OP_LOG1P, OP_EXPM1, OP_RSQRT, OP_POW_SCALAR)))
        return JOB_MEDIUM;
    if (op_code_is_among(def->code, OPS(OP_SIGMOID, OP_SILU, OP_TAN, OP_ERF, OP_MISH, OP_ATAN)))
        return JOB_LONG;
    return op_code_is_among(def->code, OPS(OP_ASIN, OP_ACOS, OP_ASINH, OP_GELU, OP_ERFC)) ? JOB_SLOW : JOB_SIMPLE;
}
