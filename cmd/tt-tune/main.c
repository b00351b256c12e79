/* tt-tune: finds how few bits each weight can have. */
#include <unistd.h>

#include "search/tune/findings.h"
#include "tool/groups.h"

struct settings {
    struct tuning tuning;
    struct input_files inputs;
    struct report_file report;
    bool is_quiet;
};

static const char help[] =
    "usage: tt-tune [OPTION...] [FILE]\n"
    "Finds the fewest bytes of weights that keep a program on the device within a tolerance of its\n"
    "reference, and writes them as overrides for tt-lower and tt-xla. Exits with 1 if none do.\n";

static void declare(struct tool *tool, void *context)
{
    struct settings *settings = context;
    struct tuning *tuning = &settings->tuning;
    options_for_inputs(tool, &tuning->request, &settings->inputs);
    option_list(tool, "--sample FILE", &tuning->samples,
                "the other arguments for one run; repeatable, and the tolerance holds on all");
    options_for_compiler(tool, &tuning->lower);
    options_for_simulator(tool, &tuning->request);
    options_for_tolerance(tool, &tuning->tolerance);
    option_flag(tool, "--fit", &tuning->stops_at_fit, "narrow only as much as makes the program fit on the chip");
    option_integer(tool, "--rounds N", &tuning->rounds, 1, INT32_MAX, "search in at most N rounds, not 3");
    option_flag(tool, "-q, --quiet", &settings->is_quiet, "print no table of the weights");
    option_for_report(tool, &settings->report);
    option_for_threads(tool);
}

static bool write_report(struct tool *tool, const struct settings *settings)
{
    struct output *output = output_open(settings->report.path, &tool->arena);
    if (output)
        tuning_report(&settings->tuning, settings->report.form, output->file, &tool->arena);
    return output && output_commit(output);
}

/* The table takes standard output if the overrides leave it free. */
static bool write_answer(struct tool *tool, const struct settings *settings)
{
    FILE *out = tool_text_output(tool);
    if (!out || !tuning_write_overrides(&settings->tuning, out, &tool->arena))
        return false;
    fflush(out);
    if (!settings->is_quiet)
        tuning_print_table(&settings->tuning, same_text(tool->output_path, "-") ? stderr : stdout, &tool->arena);
    return true;
}

static bool run(struct tool *tool, void *context)
{
    struct settings *settings = context;
    struct tuning *tuning = &settings->tuning;
    struct bundle bundle = { &tool->arena, &tool->heap };
    if (tool->argument_count > 1)
        return tool_usage(tool, "one program at a time; give tensor files with --inputs or --sample, and a seed as "
                                "--random=SEED");
    if (!claim_output(&tool->diag, tool->output_path) ||
        (settings->report.path && !claim_output(&tool->diag, settings->report.path)) ||
        !bundle_read(&bundle, tool->argument_count ? tool->arguments[0] : "-") ||
        !tool_read_inputs(&settings->inputs, &bundle))
        return false;
    tuning->request.bundle = &bundle;
    tuning->request.options.shows_progress = isatty(STDERR_FILENO);
    tuning->wants_curve = settings->report.path != NULL;
    bool succeeded = tuning_run(tuning) && write_answer(tool, settings);
    if (settings->report.path && tuning->answer.choice)
        succeeded &= write_report(tool, settings);
    return succeeded;
}

int main(int argc, char **argv)
{
    static const struct command command = { "tt-tune", help, declare, run };
    return tool_main(&command, &(struct settings){ { .lower = LOWER_DEFAULTS, .rounds = DEFAULT_ROUNDS } }, argc, argv);
}
