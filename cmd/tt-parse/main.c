/* tt-parse: reads programs and tensors in any format that we know, and writes them as a stream or as text. */
#include "analysis/extract.h"
#include "run/bind.h"
#include "tool/options.h"

static const char help[] = "usage: tt-parse [OPTION...] [FILE...]\n"
                           "Reads and verifies MLIR text, logs, .ttnn binaries, tensor files and streams,\n"
                           "and writes them as one stream.\n";

struct settings {
    int emit; /* 0 for a stream, more for text, or -1 for what the output's name says */
    bool lists, splits_text;
    int64_t module_number;
    const char *value, *function;
    ARRAY(const char *) starts;
};

static void declare(struct tool *tool, void *context)
{
    struct settings *settings = context;
    option_choice(tool, "--emit=FORM", &settings->emit, (const char *[]){ "stream", "mlir", "text", NULL },
                  "stream, or mlir or text to print programs and summarize tensors");
    option_flag(tool, "--list", &settings->lists,
                "list the modules in a log: number, dialect, line, and stage or pass");
    option_integer(tool, "--module N", &settings->module_number, 1, INT32_MAX,
                   "read that module, not the last that can be run");
    option_flag(tool, "--split-input-file", &settings->splits_text,
                "read each part between lines of // ----- as a program of its own");
    option_text(tool, "--extract VALUE", &settings->value,
                "keep only the op that makes VALUE, such as %12, %3/%12 or layers.3.mlp");
    option_list(tool, "--from VALUE", &settings->starts,
                "also keep all that lies after this value, which becomes an argument; may be repeated");
    option_text(tool, "--function NAME", &settings->function,
                "look for VALUE in this function, not in the one that tt-run would run");
}

static bool writes_stream(const void *context)
{
    const struct settings *settings = context;
    return settings->emit <= 0 && !settings->lists;
}

/* Goes on after a file at fault, so that one run reports them all. */
static bool read_files(struct tool *tool, struct bundle *bundle)
{
    bool valid = tool->argument_count || bundle_read(bundle, "-");
    for (int i = 0; i < tool->argument_count; i++)
        valid &= bundle_read(bundle, tool->arguments[i]);
    if (valid && (bundle->listing || bundle->module_number) && !bundle->has_text)
        return tool_usage(tool, "%s is for MLIR text, logs and .ttnn binaries, not for streams or tensors",
                          bundle->listing ? "--list" : "--module");
    return valid;
}

static bool list_modules(struct tool *tool, struct bundle *bundle)
{
    struct text listing = { .arena = &tool->arena };
    bundle->listing = &listing;
    FILE *out = read_files(tool, bundle) ? tool_text_output(tool) : NULL;
    bundle->listing = NULL;
    if (out)
        fputs(text_string(&listing), out);
    return out;
}

static bool check_usage(struct tool *tool, const struct settings *settings)
{
    if (settings->function && !settings->value)
        return tool_usage(tool, "--function says where --extract looks, so it needs that option");
    if (settings->starts.count && !settings->value)
        return tool_usage(tool, "--from says where --extract starts, so it needs that option");
    if (settings->lists && (settings->module_number || settings->value))
        return tool_usage(tool, "--list reads no module, so it goes with neither --module nor --extract");
    if ((settings->lists || settings->module_number) && (settings->splits_text || tool->argument_count > 1))
        return tool_usage(tool, "--list and --module number the modules of one whole file");
    return true;
}

static bool keep_extract(struct bundle *bundle, const struct settings *settings, struct diag *diag)
{
    struct function *function = choose_function(bundle, settings->function);
    if (!function || !extract_ops(function, settings->value, settings->starts.items, settings->starts.count, diag))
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
    struct bundle bundle = { .arena = &tool->arena,
                             .heap = &tool->heap,
                             .splits_text = settings->splits_text,
                             .module_number = (size_t)settings->module_number };
    if (!check_usage(tool, settings))
        return false;
    enum format format = settings->emit < 0 ? FORMAT_BY_NAME : settings->emit ? FORMAT_TEXT : FORMAT_STREAM;
    tool->claims.converts = !settings->value && !settings->lists && !settings->module_number && format != FORMAT_TEXT;
    if (settings->lists)
        return list_modules(tool, &bundle);
    return read_files(tool, &bundle) && (!settings->value || keep_extract(&bundle, settings, &tool->diag)) &&
           write_bundle(tool_writer(tool, format), &bundle);
}

int main(int argc, char **argv)
{
    static const struct command command = { "tt-parse", help, declare, run, writes_stream };
    return tool_main(&command, &(struct settings){ .emit = -1 }, argc, argv);
}
