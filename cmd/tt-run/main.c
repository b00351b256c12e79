/* tt-run: runs TTIR as the reference, and TTNN on a simulated device. */
#include <stdlib.h>
#include <unistd.h>

#include "report/run_report.h"
#include "run/peaks.h"
#include "run/request.h"
#include "support/threads.h"
#include "tool/system.h"

struct settings {
    struct request request;
    ARRAY(const char *) inputs;
    enum format format;
    const char *report;
};

enum key {
    ARCH = 256,
    DRY_RUN,
    EMIT,
    FEED,
    FILES,
    FOLLOW,
    FUNCTION,
    INPUTS,
    KEEP,
    LENIENT,
    MESH,
    NO_PROGRAM_CACHE,
    NUMERICS,
    RANDOM,
    RENAME,
    REPORT,
    RUNTIME,
    SAVE_INPUTS,
    STEPS,
    SYSTEM_DESC,
    THREADS,
    TRACE
};

static const struct option options[] = {
    { "arch", required_argument, NULL, ARCH },
    { "dry-run", no_argument, NULL, DRY_RUN },
    { "emit", required_argument, NULL, EMIT },
    { "feed", required_argument, NULL, FEED },
    { "files", required_argument, NULL, FILES },
    { "follow", required_argument, NULL, FOLLOW },
    { "function", required_argument, NULL, FUNCTION },
    { "inputs", required_argument, NULL, INPUTS },
    { "keep", required_argument, NULL, KEEP },
    { "lenient", no_argument, NULL, LENIENT },
    { "mesh", required_argument, NULL, MESH },
    { "no-program-cache", no_argument, NULL, NO_PROGRAM_CACHE },
    { "numerics", required_argument, NULL, NUMERICS },
    { "random", optional_argument, NULL, RANDOM },
    { "rename", required_argument, NULL, RENAME },
    { "report", required_argument, NULL, REPORT },
    { "runtime", required_argument, NULL, RUNTIME },
    { "save-inputs", required_argument, NULL, SAVE_INPUTS },
    { "steps", required_argument, NULL, STEPS },
    { "system-desc", required_argument, NULL, SYSTEM_DESC },
    { "threads", required_argument, NULL, THREADS },
    { "trace", no_argument, NULL, TRACE },
    { 0 },
};

static const char help[] =
    "usage: tt-run [OPTION...] [FILE]\n"
    "Runs a program: TTIR as the reference, TTNN on a simulated device.\n"
    "\n"
    "  --inputs FILE           take arguments from a tensor file or folder; repeatable\n"
    "  --rename REGEX=TEXT     rename input tensors before they are bound; repeatable\n"
    "  --random[=SEED]         make up the arguments that no input gives\n"
    "  --save-inputs FILE      write the arguments that were used\n"
    "  --steps N               run N times, and write the last results\n"
    "  --feed RESULT=ARGUMENT  give the next step that result as that argument; repeatable\n"
    "  --keep RESULT           write that result of every step; repeatable\n"
    "  --files FOLDER          let load_tensor and dump_tensor use this folder, and no other\n"
    "  --function NAME         run this, not main, forward or the first public one\n"
    "  --arch CHIP             wormhole_b0, blackhole, n150, n300, p100 or p150, if the program names none\n"
    "  --system-desc FILE      the chip that a .ttsys file describes, in place of the program's\n"
    "  --mesh ROWSxCOLUMNS     the mesh, in place of the program's\n"
    "  --runtime YYYY-MM       use that month's device rules, not the program's\n"
    "  --numerics=KIND         device (the default), or ideal: as the reference\n"
    "  --lenient               warn about device faults, and compute on\n"
    "  --no-program-cache      free an op's tables with the op, as TTNN does without its cache\n"
    "  --dry-run               check rules and memory with no data, and print the peaks\n"
    "  --trace                 write every intermediate value too\n"
    "  --follow GOLDEN         trace, and feed each op the values of a golden trace\n"
    "  --report FILE           write a .json or .html record of the run\n"
    "  --threads N             use N threads\n"
    "  --emit=FORM             stream (the default), or text\n";

static bool set_device_option(struct tool *tool, struct settings *settings, enum key key, const char *value)
{
    struct request *request = &settings->request;
    int choice;
    switch (key) {
    case ARCH:
        return tool_arch(tool, value, &request->system);
    case SYSTEM_DESC:
        return tool_system_desc(tool, value, &request->system);
    case MESH:
        return tool_mesh(tool, value, &request->mesh);
    case RUNTIME:
        return (date_from_text(value, &request->date) && request->date > 100) ||
               tool_usage(tool, "--runtime takes YYYY-MM, not '%s'", value);
    case NUMERICS:
        choice = tool_choice(tool, "--numerics", value, (const char *[]){ "device", "ideal", NULL });
        request->options.is_ideal = choice == 1;
        return choice >= 0;
    case NO_PROGRAM_CACHE:
        request->options.lacks_program_cache = true;
        return true;
    default:
        request->options.is_lenient = true;
        return true;
    }
}

static bool set_input_option(struct tool *tool, struct settings *settings, enum key key, const char *value)
{
    struct request *request = &settings->request;
    int64_t seed = 0;
    switch (key) {
    case INPUTS:
        ARRAY_PUSH(&tool->arena, &settings->inputs, value);
        return true;
    case RENAME:
        ARRAY_PUSH(&tool->arena, &request->renames, value);
        return true;
    case RANDOM:
        request->fills_at_random = !value || tool_integer(tool, "--random", value, 0, INT64_MAX, &seed);
        request->seed = (uint64_t)seed;
        return request->fills_at_random;
    case STEPS:
        return tool_integer(tool, "--steps", value, 1, INT32_MAX, &request->steps.count);
    case FEED:
        ARRAY_PUSH(&tool->arena, &request->steps.feeds, value);
        return true;
    case KEEP:
        ARRAY_PUSH(&tool->arena, &request->steps.kept, value);
        return true;
    default:
        return set_device_option(tool, settings, key, value);
    }
}

static bool set_option(struct tool *tool, void *context, int key, const char *value)
{
    struct settings *settings = context;
    struct request *request = &settings->request;
    int64_t number = 0;
    switch (key) {
    case FILES:
        request->files.folder = value;
        return true;
    case SAVE_INPUTS:
        request->saved_inputs = value;
        return true;
    case FUNCTION:
        request->function = value;
        return true;
    case DRY_RUN:
        request->options.is_dry = true;
        tool->writes_stream = false;
        return true;
    case FOLLOW:
    case TRACE:
        request->golden = key == FOLLOW ? value : request->golden;
        request->traces = true;
        return true;
    case REPORT:
        settings->report = value;
        return report_check_path(value, &tool->diag);
    case THREADS:
        if (!tool_integer(tool, "--threads", value, 1, LIMIT_THREADS, &number))
            return false;
        threads_set_count((int)number);
        return true;
    case EMIT:
        number = tool_choice(tool, "--emit", value, (const char *[]){ "stream", "text", NULL });
        settings->format = number == 1 ? FORMAT_TEXT : FORMAT_BY_NAME;
        tool->writes_stream &= number != 1;
        return number >= 0;
    default:
        return set_input_option(tool, settings, (enum key)key, value);
    }
}

static bool read_all(struct tool *tool, struct settings *settings)
{
    struct bundle *bundle = settings->request.bundle;
    if (!bundle_read(bundle, tool->argument_count ? tool->arguments[0] : "-"))
        return false;
    for (size_t i = 0; !settings->request.options.is_dry && i < settings->inputs.count; i++) {
        size_t programs = bundle->programs.count;
        if (!bundle_read(bundle, settings->inputs.items[i]))
            return false;
        if (bundle->programs.count > programs)
            return diag_trouble(&tool->diag, "%s holds a program, and --inputs takes tensors",
                                settings->inputs.items[i]);
    }
    return true;
}

static bool run_request(struct tool *tool, struct settings *settings)
{
    struct request *request = &settings->request;
    if (!request->options.is_dry) {
        struct writer *writer = tool_writer(tool, settings->format);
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
    if (is_dry && (settings->inputs.count || request->renames.count || request->fills_at_random))
        diag_warning(&tool->diag, NOWHERE, "%s has no effect on a dry run, which uses no data",
                     settings->inputs.count     ? "--inputs"
                     : request->fills_at_random ? "--random"
                                                : "--rename");
    if (steps->feeds.count && steps->count < 2)
        diag_warning(&tool->diag, NOWHERE, "--feed has no effect unless --steps is 2 or more");
    return true;
}

/* Before a long run, and before any of them is written. */
static bool claim_outputs(struct tool *tool, const struct settings *settings)
{
    const char *paths[] = { tool->output_path, settings->request.saved_inputs, settings->report };
    for (size_t i = 0; i < COUNT_OF(paths); i++)
        if (paths[i] && !claim_output(&tool->diag, paths[i]))
            return false;
    return true;
}

static bool run(struct tool *tool, void *context)
{
    struct settings *settings = context;
    struct request *request = &settings->request;
    if (!check_options(tool, settings) || !claim_outputs(tool, settings))
        return false;
    struct journal journal = { 0 };
    request->bundle = &(struct bundle){ &tool->arena, &tool->heap };
    request->options.journal = settings->report || request->options.is_dry ? &journal : NULL;
    request->options.shows_progress = isatty(STDERR_FILENO);
    bool succeeded = read_all(tool, settings) && run_request(tool, settings);
    if (settings->report && (journal.steps.count || journal.messages.count))
        succeeded &= report_run(&journal, settings->report, &tool->arena);
    return succeeded;
}

int main(int argc, char **argv)
{
    static const struct command command = { "tt-run", help, "", options, true, set_option, run };
    return tool_main(&command, &(struct settings){ .format = FORMAT_BY_NAME }, argc, argv);
}
