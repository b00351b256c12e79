#include "tool/system.h"

#include "bundle/descriptor.h"

static bool choose(struct tool *tool, const struct system *named, const struct system **system)
{
    if (*system && (*system)->overrides != named->overrides)
        return tool_usage(tool, "--arch and --system-desc both name the chip; give one of them");
    *system = arena_copy(&tool->arena, named, sizeof *named);
    return true;
}

bool tool_arch(struct tool *tool, const char *name, const struct system **system)
{
    struct system named;
    if (!system_from_name(name, &named))
        return tool_usage(tool, "--arch takes wormhole_b0 or blackhole, or the card n150, n300, p100 or p150, not '%s'",
                          name);
    return choose(tool, &named, system);
}

static bool read_descriptor(void *system, struct source *source)
{
    return descriptor_read(source, system);
}

bool tool_system_desc(struct tool *tool, const char *path, const struct system **system)
{
    struct system described;
    return source_open(path, &tool->heap, read_descriptor, &described) && choose(tool, &described, system);
}
