/* tt-lower: compiles TTIR to TTNN, and makes TTNN legal. */
#include "lower/pass.h"
#include "tool/groups.h"

struct settings {
    struct lower_options options;
    enum emit emit;
    bool lists_passes;
};

static const char help[] = "usage: tt-lower [OPTION...] [FILE]\n"
                           "Compiles TTIR to TTNN that keeps the device's rules, or makes TTNN keep them.\n";

static void declare(struct tool *tool, void *context)
{
    struct settings *settings = context;
    struct lower_options *lower = &settings->options;
    options_for_compiler(tool, lower);
    options_for_weights(tool, lower);
    option_flag(tool, "--no-legalize", &lower->leaves_ttnn_alone, "leave TTNN as it is written");
    option_for_emit(tool, &settings->emit);
    option_flag(tool, "--list-passes", &settings->lists_passes,
                "list the passes, each with the level that it starts at");
    option_text(tool, "--print-after PASS", &lower->print_after,
                "print the program to standard error after that pass, or after all");
}

static bool writes_stream(const void *context)
{
    const struct settings *settings = context;
    return settings->emit == EMIT_STREAM && !settings->lists_passes;
}

static bool list_passes(struct tool *tool)
{
    FILE *out = tool_text_output(tool);
    for (const struct pass *pass = lower_passes; out && pass->name; pass++)
        fprintf(out, "%-16s -O%d  %s\n", pass->name, pass->level, pass->summary);
    return out != NULL;
}

static bool check_print_after(struct tool *tool, const struct lower_options *lower)
{
    const struct pass *pass = lower_passes;
    if (same_text(lower->print_after, EVERY_PASS))
        return true;
    while (pass->name && !same_text(pass->name, lower->print_after))
        pass++;
    if (!pass->name)
        return diag_trouble(&tool->diag, "there is no pass '%s' (see tt-lower --list-passes)", lower->print_after);
    return pass->level <= lower->level ||
           tool_usage(tool, "the pass '%s' runs only from -O%d up", pass->name, pass->level);
}

static bool run(struct tool *tool, void *context)
{
    struct settings *settings = context;
    struct bundle bundle = { .arena = &tool->arena, .heap = &tool->heap };
    if (settings->lists_passes)
        return list_passes(tool);
    if (tool->argument_count > 1)
        return tool_usage(tool, "takes one file, but was given %d", tool->argument_count);
    const char *path = tool->argument_count ? tool->arguments[0] : "-";
    if ((settings->options.print_after && !check_print_after(tool, &settings->options)) || !bundle_read(&bundle, path))
        return false;
    if (!bundle.programs.count)
        return diag_trouble(&tool->diag, "%s holds no program", tool->argument_count ? path : "standard input");
    for (size_t i = 0; i < bundle.programs.count; i++)
        if (!lower_module(bundle.programs.items[i], &settings->options, &tool->diag))
            return false;
    return tool_emit(tool, &bundle, settings->emit);
}

int main(int argc, char **argv)
{
    static const struct command command = { "tt-lower", help, declare, run, writes_stream };
    struct settings settings = { LOWER_DEFAULTS };
    settings.options.print_to = stderr;
    return tool_main(&command, &settings, argc, argv);
}
