/* The options that name a machine. */
#pragma once

#include "tool/tool.h"

/* Each reads its option's value, and points `*system` at the result. Only one of the two options may be given. */
bool tool_arch(struct tool *tool, const char *name, const struct system **system);
bool tool_system_desc(struct tool *tool, const char *path, const struct system **system);
