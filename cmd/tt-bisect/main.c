/* tt-bisect: finds the first module of a log that faults or changes the results. */
#include <unistd.h>

#include "search/bisect/account.h"
#include "search/bisect/trial.h"
#include "tool/groups.h"

enum account_format { ACCOUNT_TEXT, ACCOUNT_JSON, ACCOUNT_TAP, ACCOUNT_JUNIT };

struct settings {
    struct request request;
    struct input_files inputs;
    struct tolerance tolerance;
    struct report_file report;
    int64_t first, last;
    int format; /* an account_format */
    bool is_verbose;
};

static const char help[] =
    "usage: tt-bisect [OPTION...] [FILE...]\n"
    "Runs the modules of a log or a dump of passes on the same inputs, names the first that faults or changes the\n"
    "results, and finds the op to blame. Exits with 0 if there is none, 1 if there is one and 2 on trouble.\n";

static void declare(struct tool *tool, void *context)
{
    struct settings *settings = context;
    struct request *request = &settings->request;
    option_integer(tool, "--first N", &settings->first, 1, INT32_MAX, "start at that module; see tt-parse --list");
    option_integer(tool, "--last N", &settings->last, 1, INT32_MAX, "end at that module");
    options_for_inputs(tool, request, &settings->inputs);
    option_text(tool, "--save-inputs FILE", &request->saved_inputs, "write the arguments that were used");
    option_integer(tool, "--steps N", &request->steps.count, 1, INT32_MAX, "run N times, and compare the last results");
    option_list(tool, "--feed RESULT=ARGUMENT", &request->steps.feeds,
                "give the next step that result as that argument; repeatable");
    option_list(tool, "--keep RESULT", &request->steps.kept, "compare that result of every step; repeatable");
    option_text(tool, "--files FOLDER", &request->files.folder,
                "let load_tensor and dump_tensor use this folder, and no other");
    options_for_machine(tool, request);
    options_for_simulator(tool, request);
    option_flag(tool, "--lenient", &request->options.is_lenient, "overlook device faults, and compare only numbers");
    option_flag(tool, "--dry-run", &request->options.is_dry, "look only for faults, with no data");
    options_for_tolerance(tool, &settings->tolerance);
    option_choice(tool, "--format FORMAT", &settings->format, (const char *[]){ "text", "json", "tap", "junit", NULL },
                  "text (the default), json, tap or junit");
    option_flag(tool, "-v, --verbose", &settings->is_verbose, "list every module with its error");
    option_for_report(tool, &settings->report);
    option_for_threads(tool);
}

static bool check_options(struct tool *tool, const struct settings *settings)
{
    const struct request *request = &settings->request;
    const struct steps *steps = &request->steps;
    if (settings->last && settings->first > settings->last)
        return tool_usage(tool, "--first %" PRId64 " comes after --last %" PRId64, settings->first, settings->last);
    if (request->options.is_dry && request->options.is_lenient)
        return tool_usage(tool, "--dry-run looks only for faults, and --lenient overlooks them");
    if (request->options.is_dry && (request->saved_inputs || steps->count || steps->feeds.count || steps->kept.count))
        return tool_usage(tool, "--dry-run checks one step, and has no data to save, feed or keep");
    const char *paths[] = { tool->output_path, request->saved_inputs, settings->report.path };
    for (size_t i = 0; i < COUNT_OF(paths); i++)
        if (paths[i] && !claim_output(&tool->diag, paths[i]))
            return false;
    return true;
}

static bool read_log(struct tool *tool, const char *path, struct log *log)
{
    struct bundle bundle = { &tool->arena, &tool->heap, .log = log };
    return bundle_read(&bundle, path) &&
           (bundle.has_text ||
            diag_trouble(&tool->diag, "%s holds %s", same_text(path, "-") ? "standard input" : path,
                         bundle.programs.count ? "a stream; give the log itself, not through tt-parse"
                                               : "tensors, not a log; give those with --inputs"));
}

/* Status 1 says that there is a culprit, so a file with no module in it is trouble. */
static bool read_logs(struct tool *tool, struct log *log)
{
    bool is_read = tool->argument_count || read_log(tool, "-", log);
    for (int i = 0; is_read && i < tool->argument_count; i++)
        is_read = read_log(tool, tool->arguments[i], log);
    if (!is_read)
        tool->diag.status = STATUS_TROUBLE;
    return is_read;
}

static bool write_report(const struct bisection *bisection, const struct report_file *report)
{
    struct output *output = output_open(report->path, bisection->arena);
    if (output)
        account_report(bisection, report->form, output->file);
    return output && output_commit(output);
}

static bool write_verdict(struct tool *tool, const struct settings *settings, const struct bisection *bisection)
{
    FILE *out = tool_text_output(tool);
    if (!out)
        return false;
    if (settings->format == ACCOUNT_TEXT)
        account_text(bisection, settings->is_verbose, out);
    else if (settings->format == ACCOUNT_JSON)
        account_report(bisection, DOCUMENT_JSON, out);
    else
        (settings->format == ACCOUNT_TAP ? account_tap : account_junit)(bisection, out);
    fflush(out); /* so that the verdict comes before the warnings */
    transcript_replay(&bisection->warnings, &tool->diag);
    return true;
}

static bool run(struct tool *tool, void *context)
{
    struct settings *settings = context;
    struct request *request = &settings->request;
    struct log log = { 0 };
    struct bisection bisection = { &log,    (size_t)settings->first, (size_t)settings->last,
                                   request, settings->tolerance,     settings->report.path != NULL };
    request->bundle = &(struct bundle){ &tool->arena, &tool->heap };
    request->options.shows_progress = isatty(STDERR_FILENO);
    return check_options(tool, settings) && read_logs(tool, &log) &&
           (request->options.is_dry || tool_read_inputs(&settings->inputs, request->bundle)) &&
           bisection_run(&bisection) && (!settings->report.path || write_report(&bisection, &settings->report)) &&
           write_verdict(tool, settings, &bisection) && !bisection.culprit;
}

int main(int argc, char **argv)
{
    static const struct command command = { "tt-bisect", help, declare, run };
    return tool_main(&command, &(struct settings){ 0 }, argc, argv);
}
