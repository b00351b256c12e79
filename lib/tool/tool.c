#include "tool/tool.h"

#include <errno.h>
#include <signal.h>
#include <stdlib.h>
#include <unistd.h>

#include "kernels/isa.h"
#include "stream/stream.h"
#include "support/threads.h"
#include "tool/options.h"

struct invocation {
    struct tool tool;
    const struct command *command;
    void *settings;
    int argc;
    char **argv;
    bool wants_help, wants_version; /* which take the place of the run */
    bool writes_stream;
};

bool tool_usage(struct tool *tool, const char *format, ...)
{
    FORMAT_TEXT(format);
    return diag_trouble(&tool->diag, "%s (see %s --help)", text, tool->diag.program);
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

static bool take_options(struct invocation *invocation)
{
    const struct command *command = invocation->command;
    struct tool *tool = &invocation->tool;
    command->declare(tool, invocation->settings);
    option_text(tool, "-o, --output FILE", &tool->output_path,
                "write FILE, whole or not at all, instead of standard output");
    option_flag(tool, "-h, --help", &invocation->wants_help, "show this help");
    option_flag(tool, "--version", &invocation->wants_version, "show the version");
    bool are_valid = options_parse(tool, invocation->argc, invocation->argv);
    invocation->writes_stream = command->writes_stream && command->writes_stream(invocation->settings);
    return are_valid;
}

static bool answer_request(struct invocation *invocation)
{
    struct tool *tool = &invocation->tool;
    tool->output_path = "-";
    invocation->writes_stream = false;
    FILE *out = tool_text_output(tool);
    if (invocation->wants_help) {
        fprintf(out, "%s\n", invocation->command->help);
        options_print_help(tool, out);
    } else {
        fprintf(out, "%s (ttpipe) %s\n", invocation->command->name, TTPIPE_VERSION);
    }
    return true;
}

static bool invoke(void *context)
{
    struct invocation *invocation = context;
    struct tool *tool = &invocation->tool;
    if (!take_options(invocation))
        return false;
    if (invocation->wants_help || invocation->wants_version)
        return answer_request(invocation);
    if (isa_bad_setting())
        return diag_trouble(&tool->diag, "TT_ISA must be generic, avx2, avx512 or avx512bf16, not '%s'",
                            isa_bad_setting());
    return invocation->command->run(tool, invocation->settings);
}

static void pass_failure_on(struct tool *tool)
{
    if (!same_text(tool->output_path, "-") || isatty(STDOUT_FILENO))
        return;
    struct output output = { stdout, "-", &tool->diag };
    stream_fail(&(struct stream_writer){ &output }, tool->diag.status, tool->diag.first_error);
    output_discard(&output);
}

static void end_output(struct tool *tool, bool writes_stream)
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
    else if (has_failed && writes_stream)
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
    };
    prepare_process();
    bool succeeded = diag_guard(&tool->diag, invoke, &invocation);
    tool->diag.listen = NULL; /* the listener may have lived in the run's frame */
    end_output(tool, invocation.writes_stream);
    heap_free(&tool->heap);
    threads_set_count(0);
    arena_free(&tool->arena);
    return (int)(tool->diag.status || succeeded ? tool->diag.status : STATUS_AT_FAULT);
}
