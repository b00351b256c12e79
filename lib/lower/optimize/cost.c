#include "lower/optimize/cost.h"

#include "device/estimate.h"
#include "lower/fit.h"
#include "ops/verify.h"
#include "rules/planning.h"

int64_t planned_time(const struct lowering *lowering)
{
    return lowering->plan->throws ? NO_TIME : estimate_with_gaps(plan_estimate(lowering->plan), &lowering->target.chip);
}

int64_t placed_op_time(const struct lowering *lowering, const struct op *op)
{
    bool runs = op_has_plan(op) && op_verify(op, &(struct diag){ 0 }) && keeps_rules(lowering, op);
    return runs && planned_l1_need(lowering) != NO_ROOM ? planned_time(lowering) : NO_TIME;
}

int64_t chain_time(struct lowering *lowering, const struct value *output, const struct value *input)
{
    int64_t time = 0;
    for (; output != input; output = op_operand(output->producer, 0)) {
        struct fit fit = fit_op(lowering, output->producer);
        time += fit.fitness == FITS_EXACTLY ? placed_op_time(lowering, fit.trial) : NO_TIME;
    }
    return time;
}

const struct op *trial_conversion(struct conversion *room, enum op_code code, const struct type *from,
                                  const struct type *to)
{
    *room = (struct conversion){ .op = { .def = op_def_of(TTNN, code),
                                         .dialect = TTNN,
                                         .operand_count = 1,
                                         .result_count = 1,
                                         .operands = &room->operand,
                                         .results = &room->result },
                                 .operand = { .value = &room->input, .op = &room->op },
                                 .input = { from },
                                 .result = { to, &room->op } };
    return &room->op;
}
