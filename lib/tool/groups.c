#include "tool/groups.h"

#include <stdlib.h>

#include "bundle/descriptor.h"
#include "emit/emit.h"
#include "lower/overrides.h"
#include "run/request.h"
#include "support/threads.h"

static bool take_random(struct tool *tool, const struct tool_option *option, const char *value)
{
    struct request *request = option->target;
    int64_t seed = 0;
    request->fills_at_random = !value || tool_integer(tool, option->name, value, 0, INT64_MAX, &seed);
    request->seed = (uint64_t)seed;
    return request->fills_at_random;
}

void options_for_inputs(struct tool *tool, struct request *request, struct input_files *files)
{
    option_list(tool, "--inputs FILE", &files->paths, "take arguments from a tensor file or folder; repeatable");
    option_list(tool, "--rename REGEX=TEXT", &request->renames,
                "rename input tensors before they are bound; repeatable");
    option_custom(tool, "--random[=SEED]", take_random, request, "make up the arguments that no input gives");
    option_text(tool, "--function NAME", &request->function, "run this, not main, forward or the first public one");
}

bool tool_read_inputs(const struct input_files *files, struct bundle *bundle)
{
    for (size_t i = 0; i < files->paths.count; i++) {
        size_t programs = bundle->programs.count;
        if (!bundle_read(bundle, files->paths.items[i]))
            return false;
        if (bundle->programs.count > programs)
            return diag_trouble(bundle->arena->diag, "%s holds a program, and --inputs takes tensors",
                                files->paths.items[i]);
    }
    return true;
}

static bool choose_system(struct tool *tool, const struct system *named, const struct system **system)
{
    if (*system && (*system)->overrides != named->overrides)
        return tool_usage(tool, "--arch and --system-desc both name the chip; give one of them");
    *system = arena_copy(&tool->arena, named, sizeof *named);
    return true;
}

static bool take_arch(struct tool *tool, const struct tool_option *option, const char *name)
{
    struct system named;
    if (!system_from_name(name, &named))
        return tool_usage(tool, "--arch takes wormhole_b0 or blackhole, or the card n150, n300, p100 or p150, not '%s'",
                          name);
    return choose_system(tool, &named, option->target);
}

static bool read_descriptor(void *system, struct source *source)
{
    return descriptor_read(source, system);
}

static bool take_system_desc(struct tool *tool, const struct tool_option *option, const char *path)
{
    struct system described;
    return source_open(path, &tool->heap, read_descriptor, &described) &&
           choose_system(tool, &described, option->target);
}

static bool take_mesh(struct tool *tool, const struct tool_option *option, const char *text)
{
    char *end;
    long rows = strtol(text, &end, 10), columns = *end == 'x' ? strtol(end + 1, &end, 10) : 0;
    if (*end || rows < 1 || columns < 1 || rows > LIMIT_CHIPS / columns)
        return tool_usage(tool, "--mesh takes ROWSxCOLUMNS, of at most %d chips, not '%s'", LIMIT_CHIPS, text);
    *(struct mesh *)option->target = (struct mesh){ (int)rows, (int)columns };
    return true;
}

static void options_for_chips(struct tool *tool, const struct system **system, struct mesh *mesh, const char *mesh_help)
{
    option_custom(tool, "--arch CHIP", take_arch, system,
                  "wormhole_b0, blackhole, n150, n300, p100 or p150, if the program names none");
    option_custom(tool, "--system-desc FILE", take_system_desc, system,
                  "the chip that a .ttsys file describes, in place of the program's");
    option_custom(tool, "--mesh ROWSxCOLUMNS", take_mesh, mesh, mesh_help);
}

void options_for_machine(struct tool *tool, struct request *request)
{
    options_for_chips(tool, &request->system, &request->mesh, "the mesh, in place of the program's");
}

static bool take_runtime(struct tool *tool, const struct tool_option *option, const char *value)
{
    int *date = option->target;
    return (date_from_text(value, date) && *date > 100) || tool_usage(tool, "--runtime takes YYYY-MM, not '%s'", value);
}

static bool take_numerics(struct tool *tool, const struct tool_option *option, const char *value)
{
    int choice = tool_choice(tool, option->name, value, (const char *[]){ "device", "ideal", NULL });
    *(bool *)option->target = choice == 1;
    return choice >= 0;
}

void options_for_simulator(struct tool *tool, struct request *request)
{
    option_custom(tool, "--runtime YYYY-MM", take_runtime, &request->date,
                  "use that month's device rules, not the program's");
    option_custom(tool, "--numerics=KIND", take_numerics, &request->options.is_ideal,
                  "device (the default), or ideal: as the reference");
    option_flag(tool, "--no-program-cache", &request->options.lacks_program_cache,
                "free an op's tables with the op, as TTNN does without its cache");
}

static bool take_fidelity(struct tool *tool, const struct tool_option *option, const char *value)
{
    return fidelity_from_name(value, option->target) ||
           tool_usage(tool, "--math-fidelity takes lofi, hifi2, hifi3 or hifi4, not '%s'", value);
}

void options_for_compiler(struct tool *tool, struct lower_options *lower)
{
    option_choice(tool, "-O LEVEL", &lower->level, (const char *[]){ "0", "1", "2", NULL },
                  "0: do only what the rules need\n"
                  "1: also simplify, fuse and hoist constants (the default)\n"
                  "2: also keep activations in L1");
    options_for_chips(tool, &lower->system, &lower->mesh, "the mesh, if the program names none");
    option_custom(tool, "--math-fidelity LEVEL", take_fidelity, &lower->fidelity,
                  "lofi, hifi2, hifi3 or hifi4 (the default)");
}

static bool take_weight_dtype(struct tool *tool, const struct tool_option *option, const char *value)
{
    struct lower_options *lower = option->target;
    enum dtype dtype;
    if (!dtype_from_name(value, &dtype) || !dtype_in(dtype, WEIGHT_DTYPES))
        return tool_usage(tool, "--weight-dtype takes %s, not '%s'", dtype_set_phrase(WEIGHT_DTYPES).text, value);
    lower->weight_dtype = arena_copy(&tool->arena, &dtype, sizeof dtype);
    return true;
}

static bool take_overrides(struct tool *tool, const struct tool_option *option, const char *path)
{
    return overrides_read(path, option->target, &tool->arena, &tool->heap);
}

void options_for_weights(struct tool *tool, struct lower_options *lower)
{
    option_custom(tool, "--weight-dtype DTYPE", take_weight_dtype, lower,
                  "store the weights of matmuls as bf16, bfp_bf8 or bfp_bf4");
    option_custom(tool, "--weight-overrides FILE", take_overrides, &lower->overrides,
                  "a dtype for each weight, as JSON from globs to dtypes");
}

static bool take_threads(struct tool *tool, const struct tool_option *option, const char *value)
{
    int64_t count;
    if (!tool_integer(tool, option->name, value, 1, LIMIT_THREADS, &count))
        return false;
    threads_set_count((int)count);
    return true;
}

void option_for_threads(struct tool *tool)
{
    option_custom(tool, "--threads N", take_threads, NULL, "use N threads");
}

static bool take_report(struct tool *tool, const struct tool_option *option, const char *path)
{
    struct report_file *report = option->target;
    report->path = path;
    return document_form_of(path, &report->form, &tool->diag);
}

void option_for_report(struct tool *tool, struct report_file *report)
{
    option_custom(tool, "--report FILE", take_report, report, "also write a report, FILE.html or FILE.json");
}

static const char *const emit_names[] = { "stream", "mlir", "cpp", "python", NULL };

static bool take_emit(struct tool *tool, const struct tool_option *option, const char *value)
{
    int choice = tool_choice(tool, option->name, value, emit_names);
    *(enum emit *)option->target = (enum emit)larger(choice, 0);
    return choice >= 0;
}

void option_for_emit(struct tool *tool, enum emit *emit)
{
    option_custom(tool, "--emit=FORM", take_emit, emit, "stream (the default), mlir, cpp or python");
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

bool tool_emit(struct tool *tool, const struct bundle *bundle, enum emit emit)
{
    if (emit == EMIT_STREAM || emit == EMIT_MLIR)
        return write_bundle(tool, bundle, emit == EMIT_MLIR ? FORMAT_TEXT : FORMAT_STREAM);
    if (bundle->programs.count > 1)
        return diag_trouble(&tool->diag, "--emit=%s takes one program, and the input holds %zu", emit_names[emit],
                            bundle->programs.count);
    FILE *out = tool_text_output(tool);
    return out && (emit == EMIT_CPP ? emit_cpp : emit_python)(bundle->programs.items[0], out, &tool->diag);
}
