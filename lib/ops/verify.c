#include "ops/verify.h"

enum { MAX_INFERRED_RESULTS = 8 };

static bool check_operand(const struct op *op, int index, struct diag *diag)
{
    const struct operand_def *def = op_operand_def(op, index);
    const struct value *value = op_operand(op, index);
    if (!value)
        return ((def->flags & OPTIONAL) && !(def->flags & VARIADIC)) ||
               op_error(diag, op, "lacks its operand %s", def->name);
    if ((op->def->results == ANY_RESULTS && !op->def->infer) || op->dialect == FUNC || (def->flags & SEMAPHORE))
        return true;
    const struct type *type = value->type;
    if (type->kind != (def->flags & DEVICE ? TYPE_DEVICE : TYPE_TENSOR))
        return op_error(diag, op, "%s must be a %s, but is %s", def->name, def->flags & DEVICE ? "device" : "tensor",
                        type_phrase(type).text);
    if (def->dtypes && !dtype_in(type->dtype, def->dtypes))
        return op_error(diag, op, "%s must have %s, but is %s", def->name, dtype_set_phrase(def->dtypes).text,
                        type_phrase(type).text);
    return true;
}

static bool check_operands(const struct op *op, struct diag *diag)
{
    int listed = op_def_operand_count(op->def);
    unsigned last = listed ? op->def->operands[listed - 1].flags : 0;
    int least = listed - ((last & VARIADIC) && (last & OPTIONAL));
    if (op->operand_count < least || (op->operand_count > listed && !(last & VARIADIC)))
        return op_error(diag, op, "takes %s%d operand%s, but has %d", last & VARIADIC ? "at least " : "", least,
                        least == 1 ? "" : "s", op->operand_count);
    for (int index = 0; index < op->operand_count; index++)
        if (!check_operand(op, index, diag))
            return false;
    return true;
}

static const char *form_description(enum attr_form form)
{
    static const char *const descriptions[] = {
        [FORM_BOOL] = "true or false",
        [FORM_F32] = "a number",
        [FORM_NUMBER] = "a number",
        [FORM_STRING] = "a string",
        [FORM_SYMBOL] = "a symbol",
        [FORM_DENSE] = "dense elements",
        [FORM_COMPUTE_CONFIG] = "a #ttnn.device_compute_kernel_config",
        [FORM_CONV2D_CONFIG] = "a #ttnn.conv2d_config",
        [FORM_SLICE_CONFIG] = "a #ttnn.conv2d_slice_config",
        [FORM_CONV3D_CONFIG] = "a #ttnn.conv3d_config",
        [FORM_MATMUL_CONFIG] = "a matmul's program config",
        [FORM_ATTENTION_CONFIG] = "a #ttnn.sdpa_program_config",
        [FORM_NORM_CONFIG] = "a sharded norm's program config",
    };
    return descriptions[form] ? descriptions[form] : form < FORM_F32 ? "an integer" : "a list of integers";
}

static bool check_attrs(const struct op *op, struct diag *diag)
{
    for (const struct attr_def *def = op->def->attrs; def < op->def->attrs + MAX_ATTRS && def->name; def++) {
        if (def->dialects && !(def->dialects & op->dialect))
            continue;
        const struct attr *attr = op_attr(op, def->name);
        if (!attr && !(def->flags & OPTIONAL))
            return op_error(diag, op, "lacks its attribute %s", def->name);
        if (attr && !attr_has_form(attr, def->form))
            return op_error(diag, op, "attribute %s must be %s", def->name, form_description(def->form));
        if (attr && attr->kind == ATTR_OPAQUE && attr->config && attr->config->error)
            return op_error(diag, op, "attribute %s %s", def->name, attr->config->error);
    }
    return true;
}

static bool check_result_count(const struct op *op, struct diag *diag)
{
    int wanted = op->def->results == NO_RESULTS ? 0 : (int)larger(op->def->results, 1);
    if (op->def->results != ANY_RESULTS && op->result_count != wanted)
        return op_error(diag, op, "gives %d result%s, but declares %d", wanted, wanted == 1 ? "" : "s",
                        op->result_count);
    if (op->def->infer && op->result_count > MAX_INFERRED_RESULTS)
        return op_error(diag, op, "declares %d results, and at most %d are allowed", op->result_count,
                        MAX_INFERRED_RESULTS);
    return true;
}

bool op_infer(const struct op *op, struct shape *results, struct diag *diag)
{
    if (!check_operands(op, diag) || !check_attrs(op, diag) || !check_result_count(op, diag))
        return false;
    if (!op->def->infer)
        return true;
    for (int i = 0; i < op->result_count; i++) {
        const struct type *declared = op->results[i].type;
        if (declared && declared->kind != TYPE_TENSOR)
            return op_error(diag, op, "gives a tensor, but declares %s", type_phrase(declared).text);
        results[i].rank = 0;
    }
    if (!op->def->infer(op, results, diag))
        return false;
    for (int i = 0; i < op->result_count; i++)
        if (!shape_is_valid(&results[i]))
            return op_error(diag, op, "would give the impossible shape %s", shape_phrase(&results[i]).text);
    return true;
}

/* Early releases had no rank 0, and wrote a single number as tensor<1xT>. */
static bool shapes_agree(const struct shape *inferred, const struct shape *declared)
{
    return shape_equal(inferred, declared) ||
           (inferred->rank + declared->rank == 1 && shape_count(inferred) == 1 && shape_count(declared) == 1);
}

bool op_verify(const struct op *op, struct diag *diag)
{
    struct shape inferred[MAX_INFERRED_RESULTS];
    if (!op->def)
        return true;
    if (!op_infer(op, inferred, diag))
        return false;
    if (op_is(op, OP_GET_DEVICE) && op->results->type->kind != TYPE_DEVICE)
        return op_error(diag, op, "gives a device, but declares %s", type_phrase(op->results->type).text);
    for (int i = 0; op->def->infer && i < op->result_count; i++) {
        const struct shape *declared = &op->results[i].type->shape;
        if (!shapes_agree(&inferred[i], declared))
            return op_error(diag, op, "gives shape %s, but its result%s is declared %s",
                            shape_phrase(&inferred[i]).text, op->result_count > 1 ? phrase_printf(" %d", i).text : "",
                            shape_phrase(declared).text);
    }
    return true;
}

struct function *op_callee(const struct module *module, const struct op *op)
{
    if (!op_has_trait(op, TRAIT_CALLS))
        return NULL;
    const char *name = dict_string(op->attrs, op->def->attrs[0].name);
    return name ? module_find_function(module, name) : NULL;
}

static bool check_passed(const struct op *op, const char *role, int index, const struct type *given,
                         const struct function *function, const struct type *wanted, struct diag *diag)
{
    if (given->kind == wanted->kind && given->dtype == wanted->dtype && shape_equal(&given->shape, &wanted->shape))
        return true;
    return op_error(diag, op, "%s %d is %s, but @%s has %s there", role, index, type_phrase(given).text, function->name,
                    type_phrase(wanted).text);
}

static bool check_call(const struct module *module, const struct op *op, struct diag *diag)
{
    const struct function *callee = op_callee(module, op);
    if (!callee)
        return op_error(diag, op, "calls @%s, which does not exist", dict_string(op->attrs, op->def->attrs[0].name));
    if (op->operand_count != callee->argument_count || op->result_count != callee->result_count)
        return op_error(diag, op, "has %d operands and %d results, but @%s has %d and %d", op->operand_count,
                        op->result_count, callee->name, callee->argument_count, callee->result_count);
    bool valid = true;
    for (int i = 0; valid && i < op->operand_count; i++)
        valid = check_passed(op, "operand", i, op_operand_type(op, i), callee, callee->arguments[i].type, diag);
    for (int i = 0; valid && i < op->result_count; i++)
        valid = check_passed(op, "result", i, op->results[i].type, callee, callee->result_types[i], diag);
    return valid;
}

static bool check_return(const struct function *function, const struct op *op, struct diag *diag)
{
    if (op->next)
        return op_error(diag, op, "must be the last op of @%s", function->name);
    if (op->operand_count != function->result_count)
        return op_error(diag, op, "returns %d values, but @%s has %d results", op->operand_count, function->name,
                        function->result_count);
    bool valid = true;
    for (int i = 0; valid && i < op->operand_count; i++)
        valid = check_passed(op, "operand", i, op_operand_type(op, i), function, function->result_types[i], diag);
    return valid;
}

static bool check_in_function(const struct function *function, const struct op *op, struct diag *diag)
{
    if (!op_verify(op, diag))
        return false;
    if (op_is(op, OP_RETURN))
        return check_return(function, op, diag);
    if (op_has_trait(op, TRAIT_CALLS))
        return check_call(function->module, op, diag);
    return !op->def || !op->def->check_callees || op->def->check_callees(function->module, op, diag);
}

bool function_verify(struct function *function, struct diag *diag)
{
    bool valid = true;
    int defined = function->argument_count;
    function_number_values(function);
    EACH_OP (op, function) {
        for (int i = 0; i < op->operand_count; i++)
            if (op_operand(op, i) && op_operand(op, i)->number >= defined)
                return op_error(diag, op, "uses operand %d before it is defined", i);
        valid &= check_in_function(function, op, diag);
        defined += op->result_count;
        if (diag->error_count > LIMIT_ERRORS)
            return false;
    }
    if (function->last && !op_is(function->last, OP_RETURN))
        return diag_error(diag, function->location, FAULT_INVALID, "@%s does not end in a return", function->name);
    return valid;
}

bool module_verify(struct module *module, struct diag *diag)
{
    bool valid = true;
    EACH_FUNCTION (function, module)
        valid &= function_verify(function, diag);
    return valid;
}

void module_warn_of_configs(const struct module *module, struct diag *diag)
{
    struct map seen = { .arena = module->arena };
    EACH_FUNCTION (function, module)
        EACH_OP (op, function)
            for (const struct named_attr *item = op->attrs.items; item && item < op->attrs.items + op->attrs.count;
                 item++) {
                const struct config *config = item->value->kind == ATTR_OPAQUE ? item->value->config : NULL;
                void **slot =
                    config && config->warning ? map_slot(&seen, config->warning, strlen(config->warning)) : NULL;
                if (!slot || *slot)
                    continue;
                *slot = op;
                op_report(diag, op, SEVERITY_WARNING, FAULT_INVALID,
                          phrase_printf("attribute %s %s", item->name, config->warning).text);
            }
}
