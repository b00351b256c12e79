#include "report/run_report.h"

#include <strings.h>

#include "io/output.h"
#include "ops/verify.h"
#include "report/document.h"
#include "run/bind.h"
#include "run/timing.h"

/* Up to about 4 MB of JSON, a page holds it as it is. */
enum { MOST_PLAIN_STEPS = 5000 };

struct run_report {
    const struct journal *journal;
    struct output *output;
    struct document document;
    bool has_events;
};

bool report_check_path(const char *path, struct diag *diag)
{
    enum document_form form;
    return document_form_of(path, &form, diag);
}

static json_t *shard_json(const struct placement *placement)
{
    return json_pack("{s[II] s[II]}", "shape", (json_int_t)placement->shard_height, (json_int_t)placement->shard_width,
                     "grid", (json_int_t)placement->grid_rows, (json_int_t)placement->grid_columns);
}

/* Null for a value that is no tensor. */
static json_t *tensor_json(struct document *document, const struct value *value)
{
    if (!value || value->type->kind != TYPE_TENSOR)
        return json_null();
    const struct type *type = value->type;
    const struct placement *placement = type->placement;
    json_t *name = document_text(document, value->name), *shape = document_integers(type->shape.dims, type->shape.rank);
    if (!placement)
        return json_pack("{so so ss}", "name", name, "shape", shape, "dtype", dtype_name(type->dtype));
    bool is_sharded = placement->sharding != SHARDING_NONE;
    return json_pack("{so so ss ss ss ss* so*}", "name", name, "shape", shape, "dtype", dtype_name(type->dtype),
                     "layout", layout_name(placement->layout), "memory", memory_name(placement->memory), "sharding",
                     is_sharded ? sharding_name(placement->sharding) : NULL, "shard",
                     is_sharded ? shard_json(placement) : NULL);
}

static void append_tensor(struct document *document, json_t **list, const struct value *value)
{
    if (value && value->type->kind == TYPE_TENSOR)
        document_append(list, tensor_json(document, value));
}

/* What runs, which after lowering is not what the user wrote. */
static struct phrase op_title(const struct op *op)
{
    if (!op->def)
        return phrase_printf("%s", op->spelling);
    return phrase_printf("%s.%s", dialect_name(op->dialect), op_def_name(op->def, op->dialect));
}

static bool is_reported(const struct journal *journal, enum memory memory)
{
    return memory != MEMORY_HOST && journal->memories[memory].capacity > 0;
}

static json_t *in_use_json(const struct journal *journal, const struct journal_step *step)
{
    json_t *object = json_object();
    for (enum memory memory = 0; memory < MEMORY_COUNT; memory++)
        if (is_reported(journal, memory))
            json_object_set_new(object, memory_name(memory), json_integer(step->in_use[memory]));
    return object;
}

static const char *argument_label(const struct function *function, const struct value *value)
{
    bool is_argument = value && !value->producer && value->number < function->argument_count &&
                       value == &function->arguments[value->number];
    return is_argument ? label_of(function->argument_attrs[value->number]) : NULL;
}

/* The argument that the value is made from by a few first operands; else NULL. */
static const struct value *source_argument(const struct value *value)
{
    enum { MOST_OPS = 16 };
    for (int i = 0; i < MOST_OPS && value && value->producer; i++)
        value = op_operand(value->producer, 0);
    return value && !value->producer ? value : NULL;
}

/* The name of the first argument that the op reads beside its input, as it is or as const-eval has prepared it. */
static const char *weight_label(const struct function *function, const struct op *op)
{
    const char *label = NULL;
    for (int i = 1; op && !label && i < op->operand_count; i++) {
        const struct value *value = op_operand(op, i);
        const struct op *load = value ? value->producer : NULL;
        const struct function *callee = op_is(load, OP_LOAD_CACHED) ? op_callee(function->module, load) : NULL;
        if (load && callee && callee->last) {
            value = source_argument(op_operand(callee->last, (int)(value - load->results)));
            value = value ? op_operand(load, (int)(value - callee->arguments)) : NULL;
        }
        label = argument_label(function, value);
    }
    return label;
}

/* Adds the members about time. */
static json_t *with_estimate(json_t *object, const struct journal_step *step)
{
    struct estimate estimate = step->estimate;
    bool is_timed = step->op && step->op->dialect == TTNN;
    json_t *members;
    if (!estimate.launches)
        members = json_pack("{so sn}", "estimated_ns", is_timed ? json_integer(0) : json_null(), "bound");
    else
        members =
            json_pack("{sI ss sb sb sI sI sI ss* so*}", "estimated_ns", (json_int_t)estimate.ns, "bound",
                      bound_name(estimate.bound), "is_guess", estimate.is_guess, "first_run_only", step->is_first_only,
                      "kernels", (json_int_t)estimate.launches, "cores", (json_int_t)estimate.cores, "roofline_ns",
                      (json_int_t)estimate.roofline_ns, "waste", waste_name(step->saving.waste), "waste_ns",
                      step->saving.ns ? json_integer(step->saving.ns) : NULL);
    if (json_object_update_new(object, members) == 0)
        return object;
    json_decref(object);
    return NULL;
}

static json_t *step_json(struct document *document, const struct journal *journal, const struct journal_step *step)
{
    const struct op *op = step->op;
    const struct function *function = step->function ? step->function : journal->function;
    json_t *operands = json_array(), *results = json_array();
    for (int i = 0; op && i < op->operand_count; i++)
        append_tensor(document, &operands, op_operand(op, i));
    for (int i = 0; i < (op ? op->result_count : function->argument_count); i++)
        append_tensor(document, &results, op ? &op->results[i] : &function->arguments[i]);
    return json_pack("{so so so so so so so so so* so}", "op", document_text(document, op ? op_title(op).text : NULL),
                     "source_op", document_text(document, op ? op->spelling : NULL), "location",
                     document_location(document, op ? op->location : function->location), "function",
                     document_text(document, function->name), "operands", operands, "results", results, "in_use",
                     in_use_json(journal, step), "scratch",
                     step->has_unknown_scratch ? json_null() : json_integer(step->scratch), "scratch_room",
                     step->scratch ? json_integer(step->scratch_room) : NULL, "weight",
                     document_text(document, weight_label(function, op)));
}

/* What const-eval makes goes by the name of the first weight that it is given. */
static const char **weights_by_step(const struct journal *journal, struct arena *arena)
{
    const char **labels = ARENA_NEW(arena, const char *, journal->steps.count), *label = NULL;
    for (size_t i = 1; i < journal->steps.count; i++) {
        const struct journal_step *step = &journal->steps.items[i];
        label = step->function == journal->function ? NULL : label;
        for (int j = 0; !label && op_is(step->op, OP_LOAD_CACHED) && j < step->op->operand_count; j++)
            label = argument_label(journal->function, op_operand(step->op, j));
        labels[i] = label;
    }
    return labels;
}

static json_t *doubts_json(const struct journal *journal, enum doubt doubt)
{
    const struct op_def *defs[OP_CODE_COUNT];
    json_t *names = json_array();
    for (int i = 0, count = journal_doubtful_ops(journal, doubt, defs); i < count; i++)
        document_append(&names, json_sprintf("ttnn.%s", op_def_name(defs[i], TTNN)));
    return names;
}

static json_t *buffer_json(struct document *document, const struct journal_buffer *buffer, const char *label)
{
    const struct footprint *footprint = &buffer->footprint;
    static const char *const kinds[] = {
        [ALLOCATION_TENSOR] = "tensor", [ALLOCATION_TEMPORARY] = "temporary", [ALLOCATION_TABLE] = "table"
    };
    return json_pack("{ss ss so so so ss sI sI sI sI sI so}", "kind", kinds[buffer->kind], "purpose", buffer->purpose,
                     "label", document_text(document, label), "tensor", tensor_json(document, buffer->value),
                     "location", document_location(document, buffer->location), "memory", memory_name(buffer->memory),
                     "address", (json_int_t)buffer->address, "logical_bytes", (json_int_t)footprint->logical,
                     "padded_bytes", (json_int_t)footprint->total, "bank_bytes", (json_int_t)footprint->per_bank,
                     "made", (json_int_t)buffer->made, "freed",
                     buffer->freed == SIZE_MAX ? json_null() : json_integer((json_int_t)buffer->freed));
}

static json_t *message_json(struct document *document, const struct journal_message *message)
{
    return json_pack("{ss ss? so so sI}", "severity", severity_name(message->severity), "kind",
                     fault_name(message->fault), "location", document_location(document, message->location), "text",
                     document_text(document, message->text), "step", (json_int_t)message->step);
}

static json_t *memory_json(enum memory memory, const struct journal_memory *record)
{
    return json_pack("{ss sI sI sI sI}", "name", memory_name(memory), "banks", (json_int_t)record->banks, "capacity",
                     (json_int_t)record->capacity, "peak", (json_int_t)record->peak, "peak_step",
                     (json_int_t)record->peak_step);
}

/* Null if no kernel runs. */
static json_t *timing_json(const struct journal *journal)
{
    struct timing timing = journal_timing(journal);
    if (!timing.first_ns)
        return json_null();
    json_t *advice = json_array();
    for (const struct remedy *remedy = timing.remedies; remedy < timing.remedies + timing.remedy_count; remedy++)
        document_append(&advice, json_pack("{ss ss sI sI sI}", "waste", waste_name(remedy->waste), "text",
                                           waste_advice(remedy->waste), "gain_ns", (json_int_t)remedy->ns, "step_count",
                                           (json_int_t)remedy->step_count, "step", (json_int_t)remedy->worst_step));
    return json_pack("{sI sI sI sI sI sI sb so}", "first_ns", (json_int_t)timing.first_ns, "later_ns",
                     (json_int_t)timing.later_ns, "low_ns", (json_int_t)timing.low_ns, "high_ns",
                     (json_int_t)timing.high_ns, "guessed_ns", (json_int_t)timing.guessed_ns, "kernels",
                     (json_int_t)timing.launches, "traced", timing.is_traced, "advice", advice);
}

/* Chrome's trace format, in microseconds. The first run's own steps have a track to themselves. */
static void write_events(struct document *document, const struct journal *journal)
{
    static const char *const tracks[] = { "each run", "first run only" };
    document_list(document, "traceEvents");
    for (int i = 0; i < (int)COUNT_OF(tracks); i++)
        document_item(document, json_pack("{ss ss si si s{ss}}", "name", "thread_name", "ph", "M", "pid", 1, "tid",
                                          1 + i, "args", "name", tracks[i]));
    int64_t ends[COUNT_OF(tracks)] = { 0 };
    for (size_t i = 0; i < journal->steps.count; i++) {
        const struct journal_step *step = &journal->steps.items[i];
        if (!step->estimate.launches)
            continue;
        int64_t end = ends[step->is_first_only] += estimate_with_gaps(step->estimate, &journal->target.chip);
        json_t *details =
            json_pack("{sI so so}", "step", (json_int_t)i, "source_op", document_text(document, step->op->spelling),
                      "location", document_location(document, step->op->location));
        document_item(document,
                      json_pack("{ss ss ss si si sf sf so}", "name", op_title(step->op).text, "cat",
                                bound_name(step->estimate.bound), "ph", "X", "pid", 1, "tid", 1 + step->is_first_only,
                                "ts", (double)(end - step->estimate.ns) / 1000, "dur", (double)step->estimate.ns / 1000,
                                "args", with_estimate(details, step)));
    }
}

static bool asks_for_events(const char *path)
{
    const char *ending = ".trace.json";
    return strlen(path) >= strlen(ending) && strcasecmp(path + strlen(path) - strlen(ending), ending) == 0;
}

static size_t tolerated_faults(const struct journal *journal)
{
    size_t count = 0;
    for (size_t i = 0; i < journal->messages.count; i++)
        count +=
            journal->messages.items[i].severity == SEVERITY_WARNING && fault_name(journal->messages.items[i].fault);
    return count;
}

static struct phrase summary_of(const struct journal *journal)
{
    size_t broken_rules = tolerated_faults(journal);
    for (size_t i = 0; i < journal->messages.count; i++) {
        const struct journal_message *message = &journal->messages.items[i];
        const char *kind = fault_name(message->fault);
        if (message->severity == SEVERITY_ERROR && kind)
            return phrase_printf("the program stops with a device fault: %s", kind);
    }
    if (journal->status != STATUS_OK)
        return phrase_printf("the program could not be run to its end");
    if (broken_rules)
        return phrase_printf("the program runs, but with %zu device fault%s let pass", broken_rules,
                             broken_rules == 1 ? "" : "s");
    if (!journal->buffers.count)
        return phrase_printf("the program %s, with nothing on the device", journal->is_dry_run ? "is valid" : "runs");
    return phrase_printf("the program breaks no known rule, and fits");
}

static bool write_report(void *context)
{
    struct run_report *report = context;
    const struct journal *journal = report->journal;
    const struct target *target = &journal->target;
    struct document *document = &report->document;
    document_begin(document);
    if (report->has_events)
        write_events(document, journal);
    document_member(document, "function", document_text(document, journal->function ? journal->function->name : NULL));
    document_member(document, "arch", json_string(arch_name(target->chip.arch)));
    document_member(document, "mesh", json_pack("[ii]", target->mesh.rows, target->mesh.columns));
    document_member(document, "runtime", json_string(date_phrase(target->date).text));
    document_member(document, "dry_run", json_boolean(journal->is_dry_run));
    document_member(document, "unchecked_ops", doubts_json(journal, DOUBT_RULES));
    document_member(document, "unknown_scratch", doubts_json(journal, DOUBT_SCRATCH));
    document_member(document, "time", timing_json(journal));
    document_list(document, "messages");
    for (size_t i = 0; i < journal->messages.count; i++)
        document_item(document, message_json(document, &journal->messages.items[i]));
    document_list(document, "memories");
    for (enum memory memory = 0; memory < MEMORY_COUNT; memory++)
        if (is_reported(journal, memory))
            document_item(document, memory_json(memory, &journal->memories[memory]));
    document_list(document, "steps");
    for (size_t i = 0; i < journal->steps.count; i++)
        document_item(document,
                      with_estimate(step_json(document, journal, &journal->steps.items[i]), &journal->steps.items[i]));
    document_list(document, "buffers");
    const char **weights = weights_by_step(journal, document->arena);
    for (size_t i = 0; i < journal->buffers.count; i++) {
        const struct journal_buffer *buffer = &journal->buffers.items[i];
        const char *label = buffer->made ? weights[buffer->made] : argument_label(journal->function, buffer->value);
        document_item(document, buffer_json(document, buffer, label));
    }
    document_end(document);
    return true;
}

bool report_run(const struct journal *journal, const char *path, struct arena *arena)
{
    struct phrase summary = summary_of(journal);
    struct run_report report = {
        journal,
        .document = { .arena = arena, .tool = "tt-run", summary.text, journal->status, tolerated_faults(journal) > 0 },
        asks_for_events(path)
    };
    if (!document_form_of(path, &report.document.form, arena->diag) || !(report.output = output_open(path, arena)))
        return false;
    report.document.is_large = report.document.form == DOCUMENT_HTML && journal->steps.count > MOST_PLAIN_STEPS;
    report.document.file = report.output->file;
    if (diag_guard(arena->diag, write_report, &report))
        return output_commit(report.output);
    output_discard(report.output);
    return false;
}
