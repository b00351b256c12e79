/* tt-diff: compares two sets of tensors. */
#include <math.h>
#include <stdlib.h>

#include "report/diff_report.h"
#include "report/verdict.h"
#include "support/threads.h"
#include "tool/tool.h"

enum verdict_format { VERDICT_TEXT, VERDICT_JSON, VERDICT_TAP, VERDICT_JUNIT, VERDICT_HTML };
enum { KEY_PCC = 256, KEY_L2, KEY_ATOL, KEY_RTOL, KEY_EXACT, KEY_FORMAT, KEY_REPORT, KEY_THREADS };

struct settings {
    struct comparison comparison;
    enum verdict_format format;
    bool is_verbose;
    const char *report_path;
    enum document_form report_form;
};

static const char help[] =
    "Usage: tt-diff [OPTION]... GOLDEN [ACTUAL]\n"
    "Compare two sets of tensors; ACTUAL defaults to standard input. Given two traces, find the op to blame.\n"
    "Exit with 0 if they match, 1 if they differ and 2 on trouble.\n"
    "\n"
    "By default integers must be equal, and floats as close as a bf16 run on the device is to its reference.\n"
    "Any of the next five options replaces the defaults:\n"
    "      --pcc P             Pearson's correlation at least P; by itself this passes any scale and offset\n"
    "      --l2 E              the norm of the error at most E times that of golden\n"
    "      --atol A            each element within A + R * |golden|, as in numpy.allclose\n"
    "      --rtol R\n"
    "      --exact             every element equal\n"
    "\n"
    "      --format FORMAT     text (the default), json, tap or junit\n"
    "      --report FILE       also write a report, FILE.html or FILE.json\n"
    "  -v, --verbose           show the tensors that match too\n"
    "      --threads N         use N threads\n";

static const struct option options[] = {
    { "pcc", required_argument, NULL, KEY_PCC },         { "l2", required_argument, NULL, KEY_L2 },
    { "atol", required_argument, NULL, KEY_ATOL },       { "rtol", required_argument, NULL, KEY_RTOL },
    { "exact", no_argument, NULL, KEY_EXACT },           { "format", required_argument, NULL, KEY_FORMAT },
    { "report", required_argument, NULL, KEY_REPORT },   { "verbose", no_argument, NULL, 'v' },
    { "threads", required_argument, NULL, KEY_THREADS }, { 0 },
};

static bool read_limit(struct tool *tool, const char *option, const char *value, double most, double *limit,
                       bool *is_given)
{
    char *end;
    *limit = strtod(value, &end);
    *is_given = true;
    if (end != value && !*end && isfinite(*limit) && *limit >= 0 && *limit <= most)
        return true;
    return tool_usage(tool, "%s needs a number %s, not '%s'", option, most == 1 ? "from 0 to 1" : "that is 0 or more",
                      value);
}

static bool read_option(struct tool *tool, void *context, int key, const char *value)
{
    struct settings *settings = context;
    struct tolerance *tolerance = &settings->comparison.tolerance;
    int64_t number;
    switch (key) {
    case KEY_PCC:
        return read_limit(tool, "--pcc", value, 1, &tolerance->pcc, &tolerance->has_pcc);
    case KEY_L2:
        return read_limit(tool, "--l2", value, INFINITY, &tolerance->l2, &tolerance->has_l2);
    case KEY_ATOL:
        return read_limit(tool, "--atol", value, INFINITY, &tolerance->atol, &tolerance->has_atol);
    case KEY_RTOL:
        return read_limit(tool, "--rtol", value, INFINITY, &tolerance->rtol, &tolerance->has_rtol);
    case KEY_EXACT:
        tolerance->is_exact = true;
        return true;
    case KEY_FORMAT:
        number = tool_choice(tool, "--format", value, (const char *const[]){ "text", "json", "tap", "junit", NULL });
        settings->format = (enum verdict_format)number;
        return number >= 0;
    case KEY_REPORT:
        settings->report_path = value;
        settings->comparison.wants_pictures = true;
        return document_form_of(value, &settings->report_form, &tool->diag);
    case KEY_THREADS:
        if (!tool_integer(tool, "--threads", value, 1, LIMIT_THREADS, &number))
            return false;
        threads_set_count((int)number);
        return true;
    default:
        settings->is_verbose = true;
        return true;
    }
}

static bool read_arguments(struct tool *tool, struct comparison *comparison)
{
    const struct tolerance *tolerance = &comparison->tolerance;
    if (tolerance->is_exact && (tolerance->has_pcc || tolerance->has_l2 || tolerance->has_atol || tolerance->has_rtol))
        return tool_usage(tool, "--exact does not go with a tolerance");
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
        (settings->report_path && !claim_output(&tool->diag, settings->report_path)))
        return false;
    comparison_run(&settings->comparison, &tool->arena, &tool->heap);
    enum verdict_format report_format = settings->report_form == DOCUMENT_HTML ? VERDICT_HTML : VERDICT_JSON;
    return write_verdict(settings, settings->format, tool->output_path, &tool->arena) &&
           (!settings->report_path || write_verdict(settings, report_format, settings->report_path, &tool->arena)) &&
           comparison_passes(&settings->comparison);
}

int main(int argc, char **argv)
{
    static const struct command command = { "tt-diff", help, "v", options, .option = read_option, .run = run };
    struct settings settings = { 0 };
    return tool_main(&command, &settings, argc, argv);
}
