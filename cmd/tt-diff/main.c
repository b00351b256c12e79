/* tt-diff: compares two sets of tensors. */
#include "report/diff_report.h"
#include "report/verdict.h"
#include "tool/groups.h"

enum verdict_format { VERDICT_TEXT, VERDICT_JSON, VERDICT_TAP, VERDICT_JUNIT, VERDICT_HTML };

struct settings {
    struct comparison comparison;
    int format; /* a verdict_format */
    bool is_verbose;
    struct report_file report;
};

static const char help[] =
    "Usage: tt-diff [OPTION]... GOLDEN [ACTUAL]\n"
    "Compare two sets of tensors; ACTUAL defaults to standard input. Given two traces, find the op to blame.\n"
    "Exit with 0 if they match, 1 if they differ and 2 on trouble.\n";

static void declare(struct tool *tool, void *context)
{
    struct settings *settings = context;
    option_choice(tool, "--format FORMAT", &settings->format, (const char *[]){ "text", "json", "tap", "junit", NULL },
                  "text (the default), json, tap or junit");
    option_flag(tool, "-v, --verbose", &settings->is_verbose, "show the tensors that match too");
    options_for_tolerance(tool, &settings->comparison.tolerance);
    option_for_report(tool, &settings->report);
    option_for_threads(tool);
}

static bool read_arguments(struct tool *tool, struct comparison *comparison)
{
    if (tool->argument_count < 1 || tool->argument_count > 2)
        return tool_usage(tool, "expected GOLDEN and at most one more file, not %d files", tool->argument_count);
    comparison->golden_path = tool->arguments[0];
    comparison->actual_path = tool->argument_count == 2 ? tool->arguments[1] : "-";
    if (same_text(comparison->golden_path, "-") && same_text(comparison->actual_path, "-"))
        return tool_usage(tool, "GOLDEN and ACTUAL cannot both be standard input");
    return true;
}

/* Not tool_text_output, which an error abandons: a fault earlier in the pipe is a verdict too. */
static bool write_verdict(const struct settings *settings, enum verdict_format format, const char *path,
                          struct arena *arena)
{
    const struct comparison *comparison = &settings->comparison;
    if (arena->diag->status == STATUS_TROUBLE && !same_text(path, "-"))
        return false;
    struct output *output = output_open(path, arena);
    if (!output)
        return false;
    if (format == VERDICT_TEXT)
        verdict_text(comparison, settings->is_verbose, output->file, arena);
    else if (format == VERDICT_TAP)
        verdict_tap(comparison, output->file, arena);
    else if (format == VERDICT_JUNIT)
        verdict_junit(comparison, output->file, arena);
    else
        report_diff(comparison, format == VERDICT_HTML ? DOCUMENT_HTML : DOCUMENT_JSON, output->file, arena);
    return output_commit(output);
}

static bool run(struct tool *tool, void *context)
{
    struct settings *settings = context;
    if (!read_arguments(tool, &settings->comparison) || !claim_output(&tool->diag, tool->output_path) ||
        (settings->report.path && !claim_output(&tool->diag, settings->report.path)))
        return false;
    settings->comparison.wants_pictures = settings->report.path != NULL;
    comparison_run(&settings->comparison, &tool->arena, &tool->heap);
    enum verdict_format report_format = settings->report.form == DOCUMENT_HTML ? VERDICT_HTML : VERDICT_JSON;
    return write_verdict(settings, (enum verdict_format)settings->format, tool->output_path, &tool->arena) &&
           (!settings->report.path || write_verdict(settings, report_format, settings->report.path, &tool->arena)) &&
           comparison_passes(&settings->comparison);
}

int main(int argc, char **argv)
{
    static const struct command command = { "tt-diff", help, declare, run };
    struct settings settings = { 0 };
    return tool_main(&command, &settings, argc, argv);
}
