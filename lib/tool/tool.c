#include "tool/tool.h"

#include <errno.h>
#include <signal.h>
#include <stdlib.h>
#include <unistd.h>

#include "kernels/isa.h"
#include "stream/stream.h"
#include "support/threads.h"

/* Far above the keys that commands choose. */
enum { OPTION_VERSION = 1 << 20 };

static const struct option common_options[] = {
    { "output", required_argument, NULL, 'o' },
    { "help", no_argument, NULL, 'h' },
    { "version", no_argument, NULL, OPTION_VERSION },
    { 0 },
};

static const char common_help[] =
    "  -o, --output FILE       write FILE, whole or not at all, instead of standard output\n"
    "  -h, --help              show this help\n"
    "      --version           show the version\n";

struct invocation {
    struct tool tool;
    const struct command *command;
    void *settings;
    int argc;
    char **argv;
    int request; /* 'h' or OPTION_VERSION, which take the place of the run */
};

bool tool_usage(struct tool *tool, const char *format, ...)
{
    FORMAT_TEXT(format);
    return diag_trouble(&tool->diag, "%s (see %s --help)", text, tool->diag.program);
}

int tool_choice(struct tool *tool, const char *option, const char *value, const char *const *choices)
{
    struct phrase known = { "" };
    for (int i = 0; choices[i]; i++) {
        if (same_text(choices[i], value))
            return i;
        phrase_add(&known, "%s%s", !i ? "" : choices[i + 1] ? ", " : " or ", choices[i]);
    }
    tool_usage(tool, "%s takes %s, not '%s'", option, known.text, value);
    return -1;
}

bool tool_integer(struct tool *tool, const char *option, const char *value, int64_t lowest, int64_t highest,
                  int64_t *number)
{
    char *end;
    errno = 0;
    *number = strtoll(value, &end, 10);
    return (!errno && end != value && !*end && *number >= lowest && *number <= highest) ||
           tool_usage(tool, "%s takes a whole number from %" PRId64 " to %" PRId64 ", not '%s'", option, lowest,
                      highest, value);
}

FILE *tool_text_output(struct tool *tool)
{
    if (!tool->output)
        tool->output = output_open(tool->output_path, &tool->arena);
    return tool->output ? tool->output->file : NULL;
}

struct writer *tool_writer(struct tool *tool, enum format format)
{
    FILE *file = tool->writer ? NULL : tool_text_output(tool);
    if (file)
        tool->writer =
            writer_open(tool->output, isatty(fileno(file)) ? FORMAT_TEXT : format, &tool->arena, &tool->heap);
    return tool->writer;
}

static const struct option *all_options(const struct option *own, struct arena *arena)
{
    ARRAY(struct option) all = { 0 };
    for (; own && own->name; own++)
        ARRAY_PUSH(arena, &all, *own);
    for (size_t i = 0; i < COUNT_OF(common_options); i++)
        ARRAY_PUSH(arena, &all, common_options[i]);
    return all.items;
}

static bool take_option(struct invocation *invocation, int key, bool is_short)
{
    struct tool *tool = &invocation->tool;
    const char *word = invocation->argv[optind - 1];
    switch (key) {
    case ':':
        return tool_usage(tool, "%s needs a value", word);
    case '?':
        if (is_short)
            return tool_usage(tool, "there is no option -%c", optopt);
        return tool_usage(tool, optopt ? "%s takes no value" : "%s is no option, or is short for several", word);
    case 'o':
        tool->output_path = optarg;
        return true;
    case 'h':
    case OPTION_VERSION:
        invocation->request = key;
        return true;
    default:
        return invocation->command->option(tool, invocation->settings, key, optarg);
    }
}

/* Options after a bad one are still taken, in silence, since they decide whether a failure record is written. */
static bool take_options(struct invocation *invocation)
{
    const struct command *command = invocation->command;
    struct tool *tool = &invocation->tool;
    const char *letters = arena_printf(&tool->arena, ":ho:%s", command->short_options ? command->short_options : "");
    const struct option *options = all_options(command->long_options, &tool->arena);
    for (int key, before = optind; (key = getopt_long(invocation->argc, invocation->argv, letters, options, NULL)) >= 0;
         before = optind)
        if (!take_option(invocation, key, optind == before || strncmp(invocation->argv[optind - 1], "--", 2) != 0))
            tool->diag.stream = NULL;
    tool->argument_count = invocation->argc - optind;
    tool->arguments = invocation->argv + optind;
    return tool->diag.stream;
}

static bool answer_request(struct invocation *invocation)
{
    struct tool *tool = &invocation->tool;
    tool->output_path = "-";
    tool->writes_stream = false;
    FILE *out = tool_text_output(tool);
    if (invocation->request == 'h')
        fprintf(out, "%s%s", invocation->command->help, common_help);
    else
        fprintf(out, "%s (ttpipe) %s\n", invocation->command->name, TTPIPE_VERSION);
    return true;
}

static bool invoke(void *context)
{
    struct invocation *invocation = context;
    struct tool *tool = &invocation->tool;
    if (!take_options(invocation))
        return false;
    if (invocation->request)
        return answer_request(invocation);
    if (isa_bad_setting())
        return diag_trouble(&tool->diag, "TT_ISA must be generic, avx2, avx512 or avx512bf16, not '%s'",
                            isa_bad_setting());
    return invocation->command->run(tool, invocation->settings);
}

static void pass_failure_on(struct tool *tool)
{
    if (!tool->writes_stream || !same_text(tool->output_path, "-") || isatty(STDOUT_FILENO))
        return;
    struct output output = { stdout, "-", &tool->diag };
    stream_fail(&(struct stream_writer){ &output }, tool->diag.status, tool->diag.first_error);
    output_discard(&output);
}

static void end_output(struct tool *tool)
{
    bool has_failed = tool->diag.status != STATUS_OK;
    if (tool->writer && has_failed)
        writer_abandon(tool->writer);
    else if (tool->writer)
        writer_finish(tool->writer);
    else if (tool->output && has_failed)
        output_discard(tool->output);
    else if (tool->output)
        output_commit(tool->output);
    else if (has_failed)
        pass_failure_on(tool);
}

/* Drafts of output files have no name, so there is nothing to clean up. */
static void on_bus_error(int number)
{
    static const char message[] = ": error: an input file shrank, or could not be read, while it was in use\n";
    if (write(STDERR_FILENO, program_invocation_short_name, strlen(program_invocation_short_name)) > 0)
        (void)!write(STDERR_FILENO, message, sizeof message - 1);
    _exit(STATUS_TROUBLE);
}

/* A closed pipe ends a tool quietly, whatever its parent arranged. A file size limit is a write error like others. */
static void prepare_process(void)
{
    heap_tune_process();
    signal(SIGPIPE, SIG_DFL);
    signal(SIGXFSZ, SIG_IGN);
    signal(SIGBUS, on_bus_error);
}

int tool_main(const struct command *command, void *settings, int argc, char **argv)
{
    struct invocation invocation = { .command = command, .settings = settings, .argc = argc, .argv = argv };
    struct tool *tool = &invocation.tool;
    *tool = (struct tool){
        .diag = { .program = command->name, .stream = stderr, .claims = &tool->claims },
        .arena.diag = &tool->diag,
        .heap.diag = &tool->diag,
        .claims.arena = &tool->arena,
        .output_path = "-",
        .writes_stream = command->writes_stream,
    };
    prepare_process();
    bool succeeded = diag_guard(&tool->diag, invoke, &invocation);
    tool->diag.listen = NULL; /* the listener may have lived in the run's frame */
    end_output(tool);
    threads_set_count(0);
    heap_free(&tool->heap);
    arena_free(&tool->arena);
    return (int)(tool->diag.status || succeeded ? tool->diag.status : STATUS_AT_FAULT);
}

bool tool_mesh(struct tool *tool, const char *text, struct mesh *mesh)
{
    char *end;
    long rows = strtol(text, &end, 10), columns = *end == 'x' ? strtol(end + 1, &end, 10) : 0;
    if (*end || rows < 1 || columns < 1 || rows > LIMIT_CHIPS / columns)
        return tool_usage(tool, "--mesh takes ROWSxCOLUMNS, of at most %d chips, not '%s'", LIMIT_CHIPS, text);
    *mesh = (struct mesh){ (int)rows, (int)columns };
    return true;
}
