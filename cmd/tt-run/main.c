/* tt-run: runs TTIR as the reference, and TTNN on a simulated device. */
#include <unistd.h>

#include "report/run_report.h"
#include "run/peaks.h"
#include "run/request.h"
#include "tool/groups.h"

struct settings {
    struct request request;
    struct input_files inputs;
    struct report_file report;
    int emits_text;
};

static const char help[] = "usage: tt-run [OPTION...] [FILE]\n"
                           "Runs a program: TTIR as the reference, TTNN on a simulated device.\n";

static void declare(struct tool *tool, void *context)
{
    struct settings *settings = context;
    struct request *request = &settings->request;
    options_for_inputs(tool, request, &settings->inputs);
    option_text(tool, "--save-inputs FILE", &request->saved_inputs, "write the arguments that were used");
    option_integer(tool, "--steps N", &request->steps.count, 1, INT32_MAX, "run N times, and write the last results");
    option_list(tool, "--feed RESULT=ARGUMENT", &request->steps.feeds,
                "give the next step that result as that argument; repeatable");
    option_list(tool, "--keep RESULT", &request->steps.kept, "write that result of every step; repeatable");
    option_text(tool, "--files FOLDER", &request->files.folder,
                "let load_tensor and dump_tensor use this folder, and no other");
    options_for_machine(tool, request);
    options_for_simulator(tool, request);
    option_flag(tool, "--lenient", &request->options.is_lenient, "warn about device faults, and compute on");
    option_flag(tool, "--dry-run", &request->options.is_dry,
                "check rules and memory with no data, and print the peaks");
    option_flag(tool, "--trace", &request->traces, "write every intermediate value too");
    option_text(tool, "--follow GOLDEN", &request->golden, "trace, and feed each op the values of a golden trace");
    option_for_report(tool, &settings->report);
    option_for_threads(tool);
    option_choice(tool, "--emit=FORM", &settings->emits_text, (const char *[]){ "stream", "text", NULL },
                  "stream (the default), or text");
}

static bool writes_stream(const void *context)
{
    const struct settings *settings = context;
    return !settings->emits_text && !settings->request.options.is_dry;
}

static bool read_all(struct tool *tool, struct settings *settings)
{
    struct bundle *bundle = settings->request.bundle;
    return bundle_read(bundle, tool->argument_count ? tool->arguments[0] : "-") &&
           (settings->request.options.is_dry || tool_read_inputs(&settings->inputs, bundle));
}

static bool run_request(struct tool *tool, struct settings *settings)
{
    struct request *request = &settings->request;
    if (!request->options.is_dry) {
        struct writer *writer = tool_writer(tool, settings->emits_text ? FORMAT_TEXT : FORMAT_BY_NAME);
        return writer && request_run(request, writer);
    }
    FILE *out = request_run(request, NULL) ? tool_text_output(tool) : NULL;
    if (out)
        peaks_print(request->options.journal, out);
    return out != NULL;
}

static bool check_options(struct tool *tool, const struct settings *settings)
{
    const struct request *request = &settings->request;
    const struct steps *steps = &request->steps;
    bool is_dry = request->options.is_dry;
    if (tool->argument_count > 1)
        return tool_usage(tool, "one program at a time; give tensor files with --inputs, and a seed as --random=SEED");
    if (is_dry && (request->traces || request->saved_inputs))
        return tool_usage(tool, "--dry-run has no data to trace or save");
    if (is_dry && (steps->count || steps->feeds.count || steps->kept.count))
        return tool_usage(tool, "--dry-run checks one step, and has no data to feed or keep");
    if (request->golden && steps->count > 1)
        return tool_usage(tool, "--follow goes with one step only");
    if (is_dry && (settings->inputs.paths.count || request->renames.count || request->fills_at_random))
        diag_warning(&tool->diag, NOWHERE, "%s has no effect on a dry run, which uses no data",
                     settings->inputs.paths.count ? "--inputs"
                     : request->fills_at_random   ? "--random"
                                                  : "--rename");
    if (steps->feeds.count && steps->count < 2)
        diag_warning(&tool->diag, NOWHERE, "--feed has no effect unless --steps is 2 or more");
    return true;
}

/* Before a long run, and before any of them is written. */
static bool claim_outputs(struct tool *tool, const struct settings *settings)
{
    const char *paths[] = { tool->output_path, settings->request.saved_inputs, settings->report.path };
    for (size_t i = 0; i < COUNT_OF(paths); i++)
        if (paths[i] && !claim_output(&tool->diag, paths[i]))
            return false;
    return true;
}

static bool run(struct tool *tool, void *context)
{
    struct settings *settings = context;
    struct request *request = &settings->request;
    request->traces |= request->golden != NULL;
    if (!check_options(tool, settings) || !claim_outputs(tool, settings))
        return false;
    struct journal journal = { 0 };
    request->bundle = &(struct bundle){ &tool->arena, &tool->heap };
    request->options.journal = settings->report.path || request->options.is_dry ? &journal : NULL;
    request->options.shows_progress = isatty(STDERR_FILENO);
    bool succeeded = read_all(tool, settings) && run_request(tool, settings);
    if (settings->report.path && (journal.steps.count || journal.messages.count))
        succeeded &= report_run(&journal, settings->report.path, &tool->arena);
    return succeeded;
}

int main(int argc, char **argv)
{
    static const struct command command = { "tt-run", help, declare, run, writes_stream };
    return tool_main(&command, &(struct settings){ 0 }, argc, argv);
}
