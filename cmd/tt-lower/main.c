/* tt-lower: compiles TTIR to TTNN, and makes TTNN legal. */
#include "emit/emit.h"
#include "lower/overrides.h"
#include "lower/pass.h"
#include "tool/system.h"

enum emit { EMIT_STREAM, EMIT_MLIR, EMIT_CPP, EMIT_PYTHON };

struct settings {
    struct lower_options options;
    enum dtype weight_dtype;
    enum emit emit;
    bool lists_passes;
};

enum key {
    ARCH = 256,
    EMIT,
    LIST_PASSES,
    MATH_FIDELITY,
    MESH,
    NO_LEGALIZE,
    PRINT_AFTER,
    SYSTEM_DESC,
    WEIGHT_DTYPE,
    WEIGHT_OVERRIDES
};

static const struct option options[] = {
    { "arch", required_argument, NULL, ARCH },
    { "emit", required_argument, NULL, EMIT },
    { "list-passes", no_argument, NULL, LIST_PASSES },
    { "math-fidelity", required_argument, NULL, MATH_FIDELITY },
    { "mesh", required_argument, NULL, MESH },
    { "no-legalize", no_argument, NULL, NO_LEGALIZE },
    { "print-after", required_argument, NULL, PRINT_AFTER },
    { "system-desc", required_argument, NULL, SYSTEM_DESC },
    { "weight-dtype", required_argument, NULL, WEIGHT_DTYPE },
    { "weight-overrides", required_argument, NULL, WEIGHT_OVERRIDES },
    { 0 },
};

static const char help[] =
    "usage: tt-lower [OPTION...] [FILE]\n"
    "Compiles TTIR to TTNN that keeps the device's rules, or makes TTNN keep them.\n"
    "\n"
    "  -O0                     do only what the rules need\n"
    "  -O1                     also simplify, fuse and hoist constants (the default)\n"
    "  -O2                     also keep activations in L1\n"
    "  --arch CHIP             wormhole_b0, blackhole, n150, n300, p100 or p150, if the program names none\n"
    "  --system-desc FILE      the chip that a .ttsys file describes, in place of the program's\n"
    "  --mesh ROWSxCOLUMNS     the mesh, if the program names none\n"
    "  --weight-dtype DTYPE    store the weights of matmuls as bf16, bfp_bf8 or bfp_bf4\n"
    "  --weight-overrides FILE a dtype for each weight, as JSON from globs to dtypes\n"
    "  --math-fidelity LEVEL   lofi, hifi2, hifi3 or hifi4 (the default)\n"
    "  --no-legalize           leave TTNN as it is written\n"
    "  --emit=FORM             stream (the default), mlir, cpp or python\n"
    "  --list-passes           list the passes, each with the level that it starts at\n"
    "  --print-after PASS      print the program to standard error after that pass, or after all\n";

static bool set_option(struct tool *tool, void *context, int key, const char *value)
{
    struct settings *settings = context;
    struct lower_options *lower = &settings->options;
    int choice;
    switch (key) {
    case 'O':
        lower->level = tool_choice(tool, "-O", value, (const char *[]){ "0", "1", "2", NULL });
        return lower->level >= 0;
    case ARCH:
        return tool_arch(tool, value, &lower->system);
    case SYSTEM_DESC:
        return tool_system_desc(tool, value, &lower->system);
    case EMIT:
        choice = tool_choice(tool, "--emit", value, (const char *[]){ "stream", "mlir", "cpp", "python", NULL });
        settings->emit = (enum emit)larger(choice, 0);
        tool->writes_stream = settings->emit == EMIT_STREAM;
        return choice >= 0;
    case MATH_FIDELITY:
        return fidelity_from_name(value, &lower->fidelity) ||
               tool_usage(tool, "--math-fidelity takes lofi, hifi2, hifi3 or hifi4, not '%s'", value);
    case MESH:
        return tool_mesh(tool, value, &lower->mesh);
    case WEIGHT_DTYPE:
        lower->weight_dtype = &settings->weight_dtype;
        return (dtype_from_name(value, &settings->weight_dtype) && dtype_in(settings->weight_dtype, WEIGHT_DTYPES)) ||
               tool_usage(tool, "--weight-dtype takes %s, not '%s'", dtype_set_phrase(WEIGHT_DTYPES).text, value);
    case WEIGHT_OVERRIDES:
        return overrides_read(value, &lower->overrides, &tool->arena, &tool->heap);
    case PRINT_AFTER:
        lower->print_after = value;
        return true;
    case NO_LEGALIZE:
        lower->leaves_ttnn_alone = true;
        return true;
    default:
        settings->lists_passes = true;
        tool->writes_stream = false;
        return true;
    }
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

static bool write_bundle(struct tool *tool, const struct bundle *bundle, enum format format)
{
    struct writer *writer = tool_writer(tool, format);
    bool is_written = writer != NULL;
    for (size_t i = 0; is_written && i < bundle->programs.count; i++)
        is_written = writer_add_program(writer, bundle->programs.items[i]);
    for (size_t i = 0; is_written && format == FORMAT_STREAM && i < bundle->sets.count; i++)
        is_written = writer_add_set(writer, &bundle->sets.items[i]);
    return is_written;
}

static bool write_calls(struct tool *tool, const struct bundle *bundle, enum emit emit)
{
    if (bundle->programs.count > 1)
        return diag_trouble(&tool->diag, "--emit=%s takes one program, and the input holds %zu",
                            emit == EMIT_CPP ? "cpp" : "python", bundle->programs.count);
    FILE *out = tool_text_output(tool);
    return out && (emit == EMIT_CPP ? emit_cpp : emit_python)(bundle->programs.items[0], out, &tool->diag);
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
    if (settings->emit >= EMIT_CPP)
        return write_calls(tool, &bundle, settings->emit);
    return write_bundle(tool, &bundle, settings->emit == EMIT_MLIR ? FORMAT_TEXT : FORMAT_STREAM);
}

int main(int argc, char **argv)
{
    static const struct command command = { "tt-lower", help, "O:", options, true, set_option, run };
    struct settings settings = { LOWER_DEFAULTS };
    settings.options.print_to = stderr;
    return tool_main(&command, &settings, argc, argv);
}
