/* A module continues the latest program that has its name, its function and its arguments, unless it is of an earlier
 * stage than that has reached: then the compiler has started again. */
#include "search/bisect/programs.h"

#include "analysis/target.h"
#include "search/bisect/ports.h"
#include "search/bisect/trial.h"

/* Programs that a log may interleave, as the threads of a compiler do. */
enum { MOST_OPEN = 64 };

/* A module that has been read, and what tells its program. */
struct applicant {
    struct entry *entry;
    const struct function *function;
    struct target target;
    enum stage stage, earliest_stage; /* of its ops */
    bool has_elided_constants;
};

static bool is_whole(const struct entry *entry)
{
    return entry->found->kind == FOUND_MODULE;
}

static bool is_dumped(const struct entry *entry)
{
    return entry_precedes_pass(entry) || entry_follows_pass(entry);
}

static void skip(struct entry *entry, const char *reason)
{
    entry->standing = STANDING_SKIPPED;
    entry->reason = reason;
}

static void join(struct program *program, struct entry *entry)
{
    *(program->last ? &program->last->next : &program->first) = entry;
    program->last = entry;
    program->goes_on = false;
    entry->program = program;
}

/* A compiler puts ops that place a tensor, or that TTIR lacks, among those of TTIR before it converts any. */
static enum stage stage_of(const struct op *op)
{
    enum stage stage = stage_of_op(excerpt_of(op->spelling));
    bool is_helper = op->def && (op_has_trait(op, TRAIT_TRANSFERS) || !(op->def->dialects & TTIR));
    return is_helper && stage != STAGE_STABLEHLO ? STAGE_OTHER : stage;
}

static void examine(struct applicant *applicant)
{
    applicant->earliest_stage = STAGE_TTNN;
    EACH_OP (op, applicant->function) {
        enum stage stage = stage_of(op);
        applicant->stage = (enum stage)larger(applicant->stage, stage);
        if (stage)
            applicant->earliest_stage = (enum stage)smaller(applicant->earliest_stage, stage);
    }
    if (!applicant->stage)
        applicant->stage = applicant->earliest_stage = applicant->entry->found->stage;
    EACH_FUNCTION (function, applicant->function->module)
        EACH_OP (op, function)
            applicant->has_elided_constants |= op_is(op, OP_CONSTANT) && op_attr(op, "value")->dense.is_elided;
}

/* tt-xla logs a copy of a sharded program with zeros for a body, from which its frontend learns the shardings. */
static bool is_stub(const struct applicant *applicant)
{
    for (int i = 0; i < applicant->function->argument_count; i++)
        if (applicant->function->arguments[i].uses)
            return false;
    return applicant->function->argument_count && applicant->stage == STAGE_STABLEHLO;
}

static bool is_namesake(const struct program *program, const struct function *function)
{
    const char *name = function->module->name;
    return same_text(program->function, function->name) && (!name || !program->name || same_text(program->name, name));
}

/* Functions that are dumped alone take each pass one after another, and one with no op has no stage. */
static bool starts_again(const struct program *program, const struct applicant *applicant)
{
    if (!is_whole(applicant->entry))
        return false;
    if (!applicant->stage)
        return program->stage == STAGE_TTNN && !is_dumped(applicant->entry);
    return applicant->stage < program->stage;
}

static bool takes_same_arguments(const struct program *program, const struct applicant *applicant)
{
    const struct function *function = applicant->function;
    bool is_same = function->argument_count == program->argument_count;
    for (int i = 0; is_same && i < function->argument_count; i++)
        is_same = port_follows(&program->arguments[i], argument_port(function, i, applicant->target.mesh));
    return is_same;
}

/* Other results are the compiler's fault if it is clearly the same program, and they are no share of the old ones. */
static bool may_give_these_results(const struct program *program, const struct applicant *applicant)
{
    const struct function *function = applicant->function;
    bool is_same = function->result_count == program->result_count;
    for (int i = 0; i < smaller(function->result_count, program->result_count); i++) {
        struct port port = result_port(function, i, applicant->target.mesh);
        if (port_follows(&program->results[i], port))
            continue;
        if (port.is_share)
            return false;
        is_same = false;
    }
    return is_same || is_dumped(applicant->entry) || applicant->stage > program->stage;
}

static struct program *find_program(const struct bisection *bisection, const struct applicant *applicant)
{
    for (size_t age = 1; age <= bisection->programs.count && age <= MOST_OPEN; age++) {
        struct program *program = bisection->programs.items[bisection->programs.count - age];
        if (is_namesake(program, applicant->function) && takes_same_arguments(program, applicant) &&
            program->has_elided_constants == applicant->has_elided_constants)
            return program->is_closed || starts_again(program, applicant) || !may_give_these_results(program, applicant)
                       ? NULL
                       : program;
    }
    return NULL;
}

static struct program *latest_open_program(const struct bisection *bisection)
{
    size_t count = bisection->programs.count;
    return count && !bisection->programs.items[count - 1]->is_closed ? bisection->programs.items[count - 1] : NULL;
}

static struct program *start_program(struct bisection *bisection, const struct applicant *applicant)
{
    const struct function *function = applicant->function;
    struct arena *arena = bisection->arena;
    struct program *program = ARENA_NEW(arena, struct program, 1), *before = latest_open_program(bisection);
    *program = (struct program){
        .name = function->module->name ? arena_string(arena, function->module->name) : NULL,
        .function = arena_string(arena, function->name),
        .argument_count = function->argument_count,
        .result_count = function->result_count,
        .arguments = ARENA_NEW(arena, struct shape, function->argument_count),
        .results = ARENA_NEW(arena, struct shape, function->result_count),
        .has_elided_constants = applicant->has_elided_constants,
        .target = applicant->target,
    };
    for (int i = 0; i < function->argument_count; i++)
        program->arguments[i] = function->arguments[i].type->shape;
    for (int i = 0; i < function->result_count; i++)
        program->results[i] = function->result_types[i]->shape;
    if (before && is_namesake(before, function) && !starts_again(before, applicant) &&
        (is_dumped(applicant->entry) || applicant->stage > before->stage)) {
        before->goes_on = true;
        program->predecessor = before->last;
    }
    ARRAY_PUSH(arena, &bisection->programs, program);
    return program;
}

static void admit(struct bisection *bisection, const struct applicant *applicant)
{
    struct program *program = find_program(bisection, applicant);
    program = program ? program : start_program(bisection, applicant);
    join(program, applicant->entry);
    config_history_add(&program->configs, applicant->function->module, applicant->entry->number);
    if (!is_whole(applicant->entry))
        return;
    program->stage = (enum stage)larger(program->stage, applicant->stage);
    program->target = applicant->target;
}

/* Only its stage tells whose it is. That matters if it is the last, or if it is invalid. */
static void set_aside(struct bisection *bisection, struct entry *entry, const char *reason)
{
    struct program *program = latest_open_program(bisection);
    skip(entry, reason);
    if (!program || !is_whole(entry) || !entry->found->stage)
        return;
    if (entry->found->stage >= program->stage)
        join(program, entry);
    else if (!is_dumped(entry))
        program->is_closed = true;
}

static void set_aside_unread(struct bisection *bisection, struct entry *entry, const struct trial *trial)
{
    const struct message *error = trial_error(trial);
    if (!entry->found->stage) {
        skip(entry, "not StableHLO, TTIR or TTNN");
        return;
    }
    set_aside(bisection, entry, arena_string(bisection->arena, error->text));
    if (error->fault == FAULT_INVALID && !trial->is_read)
        transcribe(&entry->invalidity, trial, error, bisection->arena);
}

static void read_entry(struct bisection *bisection, struct entry *entry, struct arena *scratch)
{
    struct trial trial = { bisection, entry, scratch };
    bool can_run = trial_read(&trial);
    if (!trial.function) {
        if (trial.is_read && !is_whole(entry) && is_dumped(entry))
            skip(entry, "another function, which a pass has dumped alone");
        else if (trial.is_read)
            skip(entry, arena_string(bisection->arena, trial_error(&trial)->text));
        else
            set_aside_unread(bisection, entry, &trial);
        return;
    }
    struct applicant applicant = { entry, trial.function, trial.options.target };
    examine(&applicant);
    if (is_stub(&applicant))
        skip(entry, "a stub, which uses none of its arguments");
    else if (applicant.earliest_stage != applicant.stage)
        set_aside(bisection, entry,
                  arena_printf(bisection->arena, "half converted, with both %s and %s ops",
                               stage_name(applicant.earliest_stage), stage_name(applicant.stage)));
    else if (!can_run)
        set_aside_unread(bisection, entry, &trial);
    else
        admit(bisection, &applicant);
}

/* Most passes change nothing. */
static bool has_same_text(const struct found *found, const struct found *other)
{
    size_t length = (size_t)(found->end - found->start.at);
    return !found->has_previous_aliases && length == (size_t)(other->end - other->start.at) &&
           memcmp(found->start.at, other->start.at, length) == 0;
}

void find_programs(struct bisection *bisection)
{
    struct arena *scratch = arena_nest(bisection->arena);
    for (struct entry *entry = bisection->entries; entry < bisection->entries + bisection->entry_count; entry++) {
        const struct found *found = entry->found;
        if (found->cut_at) {
            set_aside(bisection, entry, arena_printf(bisection->arena, "cut off at line %" PRIu32, found->cut_at));
        } else if (found->stage == STAGE_VHLO) {
            set_aside(bisection, entry, "VHLO, which is out of scope");
        } else if (entry > bisection->entries && !entry[-1].reason && has_same_text(found, entry[-1].found)) {
            entry->repeats = true;
            join(entry[-1].program, entry);
        } else {
            read_entry(bisection, entry, scratch);
            arena_reset(scratch);
        }
    }
}
