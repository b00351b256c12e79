/* tt-reduce: cuts a failing program down to a small one that fails in the same way. */
#include <unistd.h>

#include "search/reduce/reduce.h"
#include "tool/groups.h"

struct settings {
    struct reduction reduction;
    struct input_files inputs;
    int64_t timeout;
    enum emit emit;
};

static const char help[] =
    "usage: tt-reduce [OPTION...] [FILE]\n"
    "Cuts a program down to a small one that fails in the same way: with the fault of a dry run,\n"
    "with wrong numbers on the given inputs, or with the same exit status of a test.\n";

static volatile sig_atomic_t is_interrupted;

static void declare(struct tool *tool, void *context)
{
    struct settings *settings = context;
    struct reduction *reduction = &settings->reduction;
    option_text(tool, "--test COMMAND", &reduction->test,
                "keep the exit status of a shell command that reads a stream");
    option_integer(tool, "--timeout SECONDS", &settings->timeout, 1, INT32_MAX, "stop each run of the test after this");
    option_for_emit(tool, &settings->emit);
    options_for_inputs(tool, &reduction->request, &settings->inputs);
    option_text(tool, "--save-inputs FILE", &reduction->request.saved_inputs,
                "write the inputs on which the reduced program fails");
    options_for_tolerance(tool, &reduction->tolerance);
    options_for_compiler(tool, &reduction->lower);
    options_for_weights(tool, &reduction->lower);
    options_for_simulator(tool, &reduction->request);
    option_for_threads(tool);
}

static bool writes_stream(const void *settings)
{
    return ((const struct settings *)settings)->emit == EMIT_STREAM;
}

static bool check_usage(struct tool *tool, const struct settings *settings)
{
    const struct reduction *reduction = &settings->reduction;
    const char *test = reduction->test;
    if (tool->argument_count > 1)
        return tool_usage(tool, "one program at a time; give tensor files with --inputs, and quote the test");
    if (test && !test[strspn(test, " \t\n")])
        return tool_usage(tool, "--test needs a command");
    if (settings->timeout && !test)
        return tool_usage(tool, "--timeout limits the command of --test, so it needs that option");
    if (test && !tolerance_is_default(&reduction->tolerance))
        return tool_usage(tool, "with --test the command alone judges, so a tolerance belongs in it");
    return true;
}

static bool check_inputs(struct tool *tool, const struct reduction *reduction)
{
    const char *idle = reduction->request.saved_inputs                ? "--save-inputs"
                       : !tolerance_is_default(&reduction->tolerance) ? "a tolerance"
                                                                      : NULL;
    return !idle || reduction_has_inputs(reduction) || tool_usage(tool, "%s needs --inputs or --random", idle);
}

static void on_signal(int number)
{
    is_interrupted = 1;
}

/* Under nohup, a hangup stays ignored. */
static void catch_signals(void)
{
    struct sigaction action = { .sa_handler = on_signal, .sa_flags = SA_RESTART }, hangup;
    sigaction(SIGINT, &action, NULL);
    sigaction(SIGTERM, &action, NULL);
    if (sigaction(SIGHUP, NULL, &hangup) == 0 && hangup.sa_handler != SIG_IGN)
        sigaction(SIGHUP, &action, NULL);
    signal(SIGCHLD, SIG_DFL);
}

/* TTNN is written as it is, since to make it legal would repair the fault. */
static bool write_program(struct tool *tool, struct settings *settings, const struct bundle *bundle)
{
    struct lower_options lower = settings->reduction.lower;
    lower.leaves_ttnn_alone = true;
    bool is_calls = settings->emit == EMIT_CPP || settings->emit == EMIT_PYTHON;
    return (!is_calls || lower_module(bundle->programs.items[0], &lower, &tool->diag)) &&
           tool_emit(tool, bundle, settings->emit);
}

static bool save_inputs(struct tool *tool, struct output *output, const struct bundle *bundle)
{
    if (!bundle->sets.count) {
        diag_warning(&tool->diag, NOWHERE, "the fault shows on any inputs, so %s is not written", output->path);
        return true;
    }
    struct writer *writer = writer_open(output, FORMAT_BY_NAME, &tool->arena, &tool->heap);
    if (writer && writer_add_set(writer, bundle->sets.items))
        return writer_finish(writer);
    if (writer)
        writer_abandon(writer);
    return false;
}

/* The outputs are opened first, so that no search is lost to a path that cannot be written. */
static bool run(struct tool *tool, void *context)
{
    struct settings *settings = context;
    struct reduction *reduction = &settings->reduction;
    struct bundle bundle = { &tool->arena, &tool->heap };
    struct output *saved = NULL;
    reduction->request.bundle = &bundle;
    reduction->request.options.shows_progress = isatty(STDERR_FILENO);
    reduction->time_limit = (double)settings->timeout;
    if (!check_usage(tool, settings) || !bundle_read(&bundle, tool->argument_count ? tool->arguments[0] : "-") ||
        !tool_read_inputs(&settings->inputs, &bundle) || !check_inputs(tool, reduction) ||
        !(writes_stream(settings) ? tool_writer(tool, FORMAT_STREAM) != NULL : tool_text_output(tool) != NULL) ||
        (reduction->request.saved_inputs && !(saved = output_open(reduction->request.saved_inputs, &tool->arena))))
        return false;
    catch_signals();
    bool succeeded = reduce_program(reduction) && write_program(tool, settings, &bundle) &&
                     (!saved || save_inputs(tool, saved, &bundle));
    if (saved)
        output_discard(saved);
    return succeeded;
}

int main(int argc, char **argv)
{
    static const struct command command = { "tt-reduce", help, declare, run, writes_stream };
    struct settings settings = { { .lower = LOWER_DEFAULTS, .is_interrupted = &is_interrupted } };
    return tool_main(&command, &settings, argc, argv);
}
