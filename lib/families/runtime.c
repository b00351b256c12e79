/* Trace capture, and tensors in files. The runner does these itself: see run/capture.c and run/files.c. */
#include "families/common/moving.h"
#include "ops/verify.h"

static bool is_trace_id(const struct type *type)
{
    return type->kind == TYPE_TENSOR && !type->shape.rank && type->dtype == DTYPE_U32 && type->text &&
           strstr(type->text, "trace_id");
}

static bool infer_trace_command(const struct op *op, struct shape *results, struct diag *diag)
{
    const struct type *id = op->result_count ? op->results[0].type : op_named_operand(op, "trace_id")->type;
    if (id && !is_trace_id(id))
        return op_error(diag, op, "a trace id must be a tensor<ui32, #ttnn.trace_id>, but this is %s",
                        type_phrase(id).text);
    return check_range(op, "cq_id", 0, 1, diag);
}

static bool find_callee(const struct module *module, const struct op *op, const char *name,
                        const struct function **callee, struct diag *diag)
{
    *callee = module_find_function(module, dict_string(op->attrs, name));
    return *callee || op_error(diag, op, "%s is @%s, which does not exist", name, dict_string(op->attrs, name));
}

/* What is captured is the first function that the capturing one calls. */
static bool check_traced(const struct op *op, const struct function *capture, struct diag *diag)
{
    const struct op *call = capture->first, *opened = op_operand(op, 0) ? op_operand(op, 0)->producer : NULL;
    while (call && !op_is(call, OP_CALL))
        call = call->next;
    const struct function *traced = op_callee(capture->module, call);
    if (!traced)
        return op_error(diag, op, "@%s calls no function to trace", capture->name);
    if (traced->result_count)
        return op_error(diag, op, "the traced function @%s must write into its slots, but returns values",
                        traced->name);
    EACH_OP (inner, traced) {
        if (inner->def == op->def || op_is(inner, OP_LOAD_CACHED))
            return op_error(diag, op, "the traced function @%s may not hold a '%s'", traced->name, inner->spelling);
        if (op_is(inner, OP_GET_DEVICE) && op_is(opened, OP_GET_DEVICE) &&
            !attr_equal(op_attr(inner, "mesh_shape"), op_attr(opened, "mesh_shape")))
            return op_error(diag, op, "the traced function @%s opens a mesh of another shape", traced->name);
    }
    return true;
}

/* There is a slot for each tensor that goes in or comes out. The capturing function takes the inputs that are not on
 * the device already, the slots, and the semaphores. */
static bool check_slots(const struct op *op, const struct function *allocate, const struct function *capture,
                        struct diag *diag)
{
    int inputs = 0;
    for (int i = 1; i < op->operand_count; i++)
        inputs += op_operand_type(op, i)->kind == TYPE_TENSOR;
    int slots = inputs + op->result_count, staged = inputs - allocate->argument_count;
    int arguments = staged + slots + (op->operand_count - 1 - inputs);
    if (allocate->result_count != slots || staged < 0)
        return op_error(diag, op, "has %d inputs and %d results, but @%s takes %d values and gives %d slots", inputs,
                        op->result_count, allocate->name, allocate->argument_count, allocate->result_count);
    if (capture->argument_count != arguments)
        return op_error(diag, op, "@%s must take %d arguments, but takes %d", capture->name, arguments,
                        capture->argument_count);
    for (int slot = 0; slot < slots; slot++) {
        const struct type *type = allocate->result_types[slot];
        if (capture->arguments[staged + slot].type != type ||
            (slot >= inputs && op->results[slot - inputs].type != type))
            return op_error(diag, op, "slot %d is %s, which is not the type of what it stands for", slot,
                            type_phrase(type).text);
    }
    return true;
}

/* Earlier releases had no function for the slots, and another protocol. */
static bool check_trace_callees(const struct module *module, const struct op *op, struct diag *diag)
{
    const struct function *allocate, *capture, *execute;
    if (!find_callee(module, op, "capture_callee", &capture, diag) ||
        !find_callee(module, op, "execute_callee", &execute, diag))
        return false;
    if (execute->argument_count != 1 || !is_trace_id(execute->arguments[0].type))
        return op_error(diag, op, "@%s must take a trace id and nothing else", execute->name);
    if (!op_attr(op, "allocate_slots_callee"))
        return true;
    if (capture->result_count != 1 || !is_trace_id(capture->result_types[0]))
        return op_error(diag, op, "@%s must return a trace id and nothing else", capture->name);
    return find_callee(module, op, "allocate_slots_callee", &allocate, diag) &&
           check_slots(op, allocate, capture, diag) && check_traced(op, capture, diag);
}

static bool infer_file(const struct op *op, struct shape *results, struct diag *diag)
{
    const char *path = dict_string(op->attrs, "file_path");
    if (!same_text(strrchr(path, '.'), ".tensorbin"))
        return op_error(diag, op, "file_path must end in .tensorbin, but is \"%s\"", path);
    if (!infer_declared(op, results, diag))
        return false;
    const struct placement *placement = op->result_count ? op->results[0].type->placement : NULL;
    return !placement || (placement->memory == MEMORY_HOST) == !op_operand(op, 0) ||
           op_error(diag, op, "takes a device exactly when its result is on the device");
}

const struct op_def runtime_ops[] = {
    { .code = OP_BEGIN_TRACE_CAPTURE,
      .dialects = TTNN,
      .summary = "Starts to record a command queue, and gives the trace's id.",
      .operands = { { "device", DEVICE | OPTIONAL } },
      .attrs = { { "cq_id", FORM_UI32, OPTIONAL } },
      .traits = TRAIT_EFFECTS | TRAIT_BY_RUNNER,
      .infer = infer_trace_command },
    { .code = OP_END_TRACE_CAPTURE,
      .dialects = TTNN,
      .summary = "Ends the recording of a trace.",
      .operands = { { "device", DEVICE | OPTIONAL }, { "trace_id", ANY_SIDE } },
      .attrs = { { "cq_id", FORM_UI32, OPTIONAL } },
      .results = NO_RESULTS,
      .traits = TRAIT_EFFECTS | TRAIT_BY_RUNNER,
      .infer = infer_trace_command },
    { .code = OP_EXECUTE_TRACE,
      .dialects = TTNN,
      .summary = "Plays a trace back.",
      .operands = { { "device", DEVICE | OPTIONAL }, { "trace_id", ANY_SIDE } },
      .attrs = { { "cq_id", FORM_UI32, OPTIONAL }, { "blocking", FORM_BOOL, OPTIONAL } },
      .results = NO_RESULTS,
      .traits = TRAIT_EFFECTS | TRAIT_BY_RUNNER,
      .infer = infer_trace_command },
    { .code = OP_CAPTURE_OR_EXECUTE_TRACE,
      .dialects = TTNN,
      .summary =
          "Records a trace the first time and plays it back after that. Its inputs are tensors, then semaphores.",
      .operands = { { "device", DEVICE | OPTIONAL }, { "inputs", VARIADIC | OPTIONAL | ANY_SIDE } },
      .attrs = { { "allocate_slots_callee", FORM_SYMBOL, OPTIONAL },
                 { "capture_callee", FORM_SYMBOL },
                 { "execute_callee", FORM_SYMBOL } },
      .results = ANY_RESULTS,
      .traits = TRAIT_EFFECTS | TRAIT_BY_RUNNER,
      .check_callees = check_trace_callees },
    { .code = OP_DUMP_TENSOR,
      .dialects = TTNN,
      .summary = "Writes a tensor to a file in the folder that tt-run --files names.",
      .operands = { { "input", ANY_SIDE } },
      .attrs = { { "file_path", FORM_STRING } },
      .results = NO_RESULTS,
      .traits = TRAIT_EFFECTS | TRAIT_BY_RUNNER,
      .infer = infer_file,
      .call = "dump_tensor(file_path, input)" },
    { .code = OP_LOAD_TENSOR,
      .dialects = TTNN,
      .summary = "Reads a tensor from a file in that folder, or takes it from the inputs.",
      .operands = { { "device", DEVICE | OPTIONAL } },
      .attrs = { { "file_path", FORM_STRING } },
      .traits = TRAIT_FRESH | TRAIT_BY_RUNNER,
      .infer = infer_file,
      .call = "load_tensor(file_path, device)" },
    { 0 },
};
