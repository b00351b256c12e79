/* What the fuzzers of programs share: all that the tools do with a program that has been read. */
#pragma once

#include <stdlib.h>

#include "analysis/target.h"
#include "emit/emit.h"
#include "lower/lower.h"
#include "run/bind.h"
#include "run/run.h"

enum { TINY_ELEMENTS = 1 << 12, TINY_CHIPS = 8, TINY_HEAP_LIMIT = 16 << 20 };

/* A dim of 0 counts for nothing here, since no kernel may spend time on the other dims of an empty tensor. */
static inline bool are_tiny(const struct value *values, int count)
{
    for (int i = 0; i < count; i++)
        if (values[i].type->kind == TYPE_TENSOR && shape_count(&values[i].type->shape) > TINY_ELEMENTS)
            return false;
    return true;
}

static inline bool is_tiny(const struct module *module)
{
    EACH_FUNCTION (function, module) {
        if (!are_tiny(function->arguments, function->argument_count))
            return false;
        EACH_OP (op, function)
            if (!are_tiny(op->results, op->result_count))
                return false;
    }
    return true;
}

struct rehearsal {
    struct function *function;
    struct run_options options;
    struct heap heap;
};

static inline bool rehearse(struct arena *arena, void *context)
{
    struct rehearsal *rehearsal = context;
    struct function *function = rehearsal->function;
    if (rehearsal->options.is_dry)
        return run_function(function, &rehearsal->options, NULL, NULL, &rehearsal->heap);
    struct tensor *arguments = ARENA_NEW(arena, struct tensor, function->argument_count);
    struct tensor *results = ARENA_NEW(arena, struct tensor, function->result_count);
    struct bundle no_inputs = { arena, &rehearsal->heap };
    struct binding binding = { function, &no_inputs, mesh_size(rehearsal->options.target.mesh), true };
    return bind_arguments(&binding, arguments) &&
           run_function(function, &rehearsal->options, arguments, results, &rehearsal->heap);
}

static inline void run_entry_points(struct module *module, struct run_options options)
{
    struct diag diag = { 0 };
    if (!module_target(module, NULL, &options.target, &diag) ||
        !(options.is_dry || (mesh_size(options.target.mesh) <= TINY_CHIPS && is_tiny(module))))
        return;
    EACH_FUNCTION (function, module) {
        struct rehearsal rehearsal = { function, options, { .diag = &diag, .limit = TINY_HEAP_LIMIT } };
        if (function_is_entry_point(function))
            arena_scope(&diag, rehearse, &rehearsal);
        heap_free(&rehearsal.heap);
    }
}

/* The real run is lenient, so that kernels also meet what the device's rules forbid. */
static inline void run_program(struct module *module)
{
    run_entry_points(module, (struct run_options){ .is_dry = true });
    run_entry_points(module, (struct run_options){ .is_lenient = true });
}

static inline void refuse_own_bugs(void *listener, const struct message *message)
{
    const struct diag *diag = listener;
    if (!strstr(message->text, "this is a bug"))
        return;
    fprintf(stderr, "%s\n%s\n", diag->first_error, message->line);
    abort();
}

/* Leaves the module lowered, unless it returns false. */
static inline bool exercise_program(struct module *module, int level)
{
    struct diag diag = { .listen = refuse_own_bugs, .listener = &diag, .escape = module->arena->diag->escape };
    struct lower_options options = LOWER_DEFAULTS;
    options.level = level;
    run_program(module);
    if (!lower_module(module, &options, &diag))
        return false;
    run_program(module);
    FILE *nowhere = fopen("/dev/null", "we");
    assert(nowhere);
    emit_cpp(module, nowhere, &diag);
    fclose(nowhere);
    return true;
}
