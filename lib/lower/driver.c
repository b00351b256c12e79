/* Takes each function through the pipeline, pass by pass, and verifies it after each.
 *
 * Whether an op that cannot be lowered is an error or a warning depends on the other functions, so the passes' messages
 * are held until the end. */
#include "analysis/description.h"
#include "analysis/domain.h"
#include "analysis/target.h"
#include "families/common/arithmetic.h"
#include "ir/clone.h"
#include "lower/inline.h"
#include "lower/optimize/optimize.h"
#include "mlir/mlir.h"
#include "ops/verify.h"

struct compilation {
    struct function *function;
    struct function *original; /* NULL if it is the only function, whose failure is the module's */
    enum dialect source;
    enum fault failure;
    bool has_failed;
    ARRAY(struct message) messages;
    struct arena *arena;
};

struct driver {
    struct lowering lowering;
    struct diag *diag;
    struct arena *arena;
    ARRAY(struct compilation) compilations;
    const struct pass *pass;
    struct compilation *compilation;
};

static void hold_message(void *listener, const struct message *message)
{
    struct compilation *compilation = listener;
    if (message->severity == SEVERITY_ERROR &&
        (!compilation->has_failed || compilation->failure == FAULT_UNSUPPORTED)) {
        compilation->has_failed = true;
        compilation->failure = message->fault;
    }
    struct message held = *message;
    held.text = arena_string(compilation->arena, message->text);
    ARRAY_PUSH(compilation->arena, &compilation->messages, held);
}

static bool check_ops_are_known(struct lowering *lowering, struct function *function)
{
    EACH_OP (op, function) {
        if (!op->def)
            return op_fault(lowering->diag, op, FAULT_UNSUPPORTED, "is not known, so it cannot be lowered");
        if (!check_no_quantized_arithmetic(op, lowering->diag))
            return false;
        const struct function *callee = op_callee(lowering->module, op);
        if (callee && !callee->first && lowering->source == TTIR)
            return op_fault(lowering->diag, op, FAULT_UNSUPPORTED, "calls @%s, which has no body", callee->name);
    }
    return true;
}

static bool run_compilation(struct arena *scratch, void *context)
{
    struct driver *driver = context;
    struct compilation *compilation = driver->compilation;
    const struct pass *pass = driver->pass;
    struct diag held = { .listen = hold_message, .listener = compilation, .escape = driver->diag->escape };
    struct lowering lowering = driver->lowering;
    lowering.diag = &held;
    lowering.scratch = scratch;
    lowering.source = compilation->source;
    if (!pass->run)
        check_ops_are_known(&lowering, compilation->function);
    else
        pass->run(&lowering, compilation->function);
    return true;
}

static bool takes_pass(const struct compilation *compilation, const struct pass *pass)
{
    return !compilation->has_failed && (!pass->run || (pass->sources & compilation->source));
}

/* Only once all have had the pass, since it may change the types on both sides of a call. This numbers the
 * values for the next pass. */
static void verify_compilations(struct driver *driver)
{
    for (size_t i = 0; i < driver->compilations.count; i++) {
        struct compilation *compilation = &driver->compilations.items[i];
        struct diag held = { .listen = hold_message, .listener = compilation, .escape = driver->diag->escape };
        if (takes_pass(compilation, driver->pass) && !function_verify(compilation->function, &held))
            diag_note(&held, NOWHERE, "this is a bug in the pass '%s'; --print-after shows what each pass makes",
                      driver->pass->name);
    }
}

static struct compilation *add_compilation(struct driver *driver, struct function *function, enum dialect source)
{
    function_number_values(function);
    ARRAY_PUSH(driver->arena, &driver->compilations,
               (struct compilation){ function, .source = source, .arena = driver->arena });
    return &driver->compilations.items[driver->compilations.count - 1];
}

static void print_if_asked(struct module *module, const struct lower_options *options, const struct pass *pass)
{
    bool prints_all = same_text(options->print_after, EVERY_PASS) && pass->level <= options->level;
    if (prints_all)
        fprintf(options->print_to, "// -----// IR Dump After %s (%s) //----- //\n", pass->name, pass->name);
    if (prints_all || same_text(options->print_after, pass->name))
        mlir_print(module, options->print_to);
}

static bool run_pass(struct driver *driver, const struct pass *pass)
{
    const struct lower_options *options = driver->lowering.options;
    struct module *module = driver->lowering.module;
    const struct function *last = module->last;
    driver->pass = pass;
    for (size_t i = 0; i < driver->compilations.count && pass->level <= options->level; i++) {
        driver->compilation = &driver->compilations.items[i];
        if (takes_pass(driver->compilation, pass) && !arena_scope(driver->diag, run_compilation, driver))
            return false;
    }
    if (pass->run && pass->level <= options->level)
        verify_compilations(driver);
    for (struct function *added = last ? last->next : NULL; added; added = added->next)
        add_compilation(driver, added, TTIR);
    print_if_asked(module, options, pass);
    return true;
}

static void put_back(struct driver *driver, struct compilation *compilation)
{
    compilation->original->next = compilation->function->next;
    *compilation->function = *compilation->original;
    diag_note(driver->diag, compilation->function->location, "@%s is left as it came", compilation->function->name);
}

static bool conclude(struct driver *driver)
{
    bool has_lowered = false, has_broken = false;
    for (size_t i = 0; i < driver->compilations.count; i++) {
        const struct compilation *compilation = &driver->compilations.items[i];
        has_lowered |= !compilation->has_failed && compilation->function->visibility == VISIBILITY_PUBLIC;
        has_broken |= compilation->has_failed && (compilation->failure != FAULT_UNSUPPORTED || !compilation->original);
    }
    bool forgives = has_lowered && !has_broken, has_failed = false;
    for (size_t i = 0; i < driver->compilations.count; i++) {
        struct compilation *compilation = &driver->compilations.items[i];
        for (size_t j = 0; j < compilation->messages.count; j++) {
            const struct message *message = &compilation->messages.items[j];
            bool is_forgiven = forgives && message->severity == SEVERITY_ERROR;
            diag_report(driver->diag, is_forgiven ? SEVERITY_WARNING : message->severity, message->location,
                        message->fault, message->text);
        }
        if (compilation->has_failed && forgives)
            put_back(driver, compilation);
        has_failed |= compilation->has_failed;
    }
    return forgives || !has_failed;
}

/* Upstream's ttmlir-translate takes no function that does not say what it is for. */
static void label_function(struct function *function)
{
    const char *type = function_is_const_eval(function) ? "const_eval"
                       : function->first                ? "forward_device"
                                                        : "forward_cpu_declaration";
    if (!dict_get(function->attrs, KEY_FUNCTION_TYPE))
        dict_set(function->module, &function->attrs, KEY_FUNCTION_TYPE, attr_text(function->module, ATTR_STRING, type));
}

static void choose_mesh(struct lowering *lowering)
{
    struct mesh asked = lowering->options->mesh, *mesh = &lowering->target.mesh;
    if (mesh_size(asked) && mesh_size(*mesh) == 1) {
        *mesh = asked;
        module_describe_mesh(lowering->module, asked);
    } else if (mesh_size(asked) && (asked.rows != mesh->rows || asked.columns != mesh->columns)) {
        diag_warning(lowering->diag, lowering->module->location,
                     "--mesh has no effect: the program names its own mesh, of %dx%d", mesh->rows, mesh->columns);
    }
}

static bool drive(struct arena *arena, void *context)
{
    struct driver *driver = context;
    struct lowering *lowering = &driver->lowering;
    struct module *module = lowering->module;
    driver->arena = lowering->scratch = arena;
    lowering->plan = &(struct plan){ arena_nest(arena) };
    lowering->trials = arena_nest(arena);
    lowering->option_uses =
        &(struct option_uses){ .has_used_override = ARENA_NEW(arena, bool, lowering->options->overrides.list.count) };
    if (!module_target(module, lowering->options->system, &lowering->target, driver->diag))
        return false;
    choose_mesh(lowering);
    EACH_FUNCTION (function, module)
        if (function_dialect(function) == TTIR || !lowering->options->leaves_ttnn_alone)
            function_pin_domains(function, arena);
    if (!inline_calls(lowering))
        return false;
    EACH_FUNCTION (function, module) {
        enum dialect source = function_dialect(function);
        if (function->first && !(source == TTNN && lowering->options->leaves_ttnn_alone))
            add_compilation(driver, function, source)->original =
                module->first == module->last ? NULL : function_clone(function, arena);
    }
    if (driver->compilations.count) {
        EACH_FUNCTION (function, module)
            label_function(function);
        lowering->source_date = module->date;
        module->date = lowering->target.date = DATE_LATEST;
        /* Only L1 placement depends on the chip, so any other program stays open to tt-run --arch. */
        module_describe_target(module, &lowering->target, lowering->options->system, lowering->options->level >= 2);
    }
    for (const struct pass *pass = lower_passes; pass->name; pass++)
        if (!run_pass(driver, pass))
            return false;
    if (!conclude(driver))
        return false;
    report_unused_weight_options(lowering);
    return true;
}

bool lower_module(struct module *module, const struct lower_options *options, struct diag *diag)
{
    struct driver driver = { { .module = module, .options = options, .diag = diag }, diag };
    return arena_scope(diag, drive, &driver);
}
