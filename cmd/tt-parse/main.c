/* tt-parse: reads programs and tensors in any format that we know, and writes them as a stream or as text. */
#include "analysis/extract.h"
#include "run/bind.h"
#include "tool/tool.h"

static const char help[] =
    "usage: tt-parse [OPTION...] [FILE...]\n"
    "Reads and verifies MLIR text, tensor files and streams, and writes them as one stream.\n"
    "\n"
    "      --emit FORM         stream, or mlir or text to print programs and summarize tensors\n"
    "      --split-input-file  read each part between lines of // ----- as a program of its own\n"
    "      --extract VALUE     keep only the op that makes VALUE, such as %12 or %3/%12\n"
    "      --function NAME     look for VALUE in this function, not in the one that tt-run would run\n";

enum { OPTION_EMIT = 256, OPTION_SPLIT, OPTION_EXTRACT, OPTION_FUNCTION };

static const struct option options[] = {
    { "emit", required_argument, NULL, OPTION_EMIT },
    { "split-input-file", no_argument, NULL, OPTION_SPLIT },
    { "extract", required_argument, NULL, OPTION_EXTRACT },
    { "function", required_argument, NULL, OPTION_FUNCTION },
    { 0 },
};

struct settings {
    enum format format;
    bool splits_text;
    const char *value, *function;
};

static bool take_emit(struct tool *tool, struct settings *settings, const char *value)
{
    int choice = tool_choice(tool, "--emit", value, (const char *const[]){ "stream", "mlir", "text", NULL });
    tool->writes_stream = choice <= 0;
    settings->format = tool->writes_stream ? FORMAT_STREAM : FORMAT_TEXT;
    return choice >= 0;
}

static bool take_option(struct tool *tool, void *context, int key, const char *value)
{
    struct settings *settings = context;
    if (key == OPTION_EMIT)
        return take_emit(tool, settings, value);
    if (key == OPTION_SPLIT)
        settings->splits_text = true;
    else if (key == OPTION_EXTRACT)
        settings->value = value;
    else
        settings->function = value;
    return true;
}

/* Goes on after a file at fault, so that one run reports them all. */
static bool read_files(struct tool *tool, struct bundle *bundle)
{
    bool valid = tool->argument_count || bundle_read(bundle, "-");
    for (int i = 0; i < tool->argument_count; i++)
        valid &= bundle_read(bundle, tool->arguments[i]);
    return valid;
}

static bool keep_only_op(struct bundle *bundle, const struct settings *settings, struct diag *diag)
{
    struct function *function = choose_function(bundle, settings->function);
    if (!function || !extract_op(function, settings->value, diag))
        return false;
    bundle->programs.count = 0;
    ARRAY_PUSH(bundle->arena, &bundle->programs, function->module);
    return true;
}

static bool write_bundle(struct writer *writer, const struct bundle *bundle)
{
    bool written = writer;
    for (size_t i = 0; written && i < bundle->programs.count; i++)
        written = writer_add_program(writer, bundle->programs.items[i]);
    for (size_t i = 0; written && i < bundle->sets.count; i++)
        written = writer_add_set(writer, &bundle->sets.items[i]);
    return written;
}

static bool run(struct tool *tool, void *context)
{
    const struct settings *settings = context;
    struct bundle bundle = { .arena = &tool->arena, .heap = &tool->heap, .splits_text = settings->splits_text };
    if (settings->function && !settings->value)
        return tool_usage(tool, "--function says where --extract looks, so it needs that option");
    return read_files(tool, &bundle) && (!settings->value || keep_only_op(&bundle, settings, &tool->diag)) &&
           write_bundle(tool_writer(tool, settings->format), &bundle);
}

int main(int argc, char **argv)
{
    static const struct command command = { "tt-parse", help, "", options, true, take_option, run };
    return tool_main(&command, &(struct settings){ FORMAT_BY_NAME }, argc, argv);
}
