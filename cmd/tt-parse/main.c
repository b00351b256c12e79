/* tt-parse: reads programs and tensors in any format that we know, and writes them as a stream or as text. */
#include "tool/tool.h"

enum { OPTION_EMIT = 256, OPTION_SPLIT };

struct settings {
    enum format format;
    bool splits_text;
};

static bool take_option(struct tool *tool, void *context, int key, const char *value)
{
    struct settings *settings = context;
    if (key == OPTION_SPLIT)
        return settings->splits_text = true;
    int choice = tool_choice(tool, "--emit", value, (const char *const[]){ "stream", "mlir", "text", NULL });
    tool->writes_stream = choice <= 0;
    settings->format = choice <= 0 ? FORMAT_STREAM : FORMAT_TEXT;
    return choice >= 0;
}

static bool run(struct tool *tool, void *context)
{
    struct settings *settings = context;
    struct bundle bundle = { .arena = &tool->arena, .heap = &tool->heap, .splits_text = settings->splits_text };
    bool valid = tool->argument_count || bundle_read(&bundle, "-");
    for (int i = 0; i < tool->argument_count; i++)
        valid &= bundle_read(&bundle, tool->arguments[i]);
    struct writer *writer = valid ? tool_writer(tool, settings->format) : NULL;
    valid = writer;
    for (size_t i = 0; valid && i < bundle.programs.count; i++)
        valid = writer_add_program(writer, bundle.programs.items[i]);
    for (size_t i = 0; valid && i < bundle.sets.count; i++)
        valid = writer_add_set(writer, &bundle.sets.items[i]);
    return valid;
}

int main(int argc, char **argv)
{
    static const struct option options[] = {
        { "emit", required_argument, NULL, OPTION_EMIT },
        { "split-input-file", no_argument, NULL, OPTION_SPLIT },
        { 0 },
    };
    static const struct command command = {
        "tt-parse", "usage: tt-parse [OPTION...] [FILE...]\n", "", options, true, take_option, run
    };
    return tool_main(&command, &(struct settings){ FORMAT_BY_NAME }, argc, argv);
}
