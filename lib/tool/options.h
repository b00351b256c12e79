/* A command declares each option once, with its line of --help and the place of its value. `spelling` is as --help
 * shows it, and says whether there is a value: "--trace", "--steps N", "--emit=FORM", "--random[=SEED]", "-O LEVEL" or
 * "-v, --verbose". `help` may have several lines. The options that commands share are in groups.h. */
#pragma once

#include "tool/tool.h"

struct tool_option {
    const char *spelling, *help;
    bool (*take)(struct tool *tool, const struct tool_option *option, const char *value); /* false after an error */
    void *target;

    const char *name; /* "--steps", or "-O" for one that has only a letter */
    char letter;
    int has_value;              /* as for getopt_long */
    int64_t lowest, highest;    /* of option_integer */
    const char *const *choices; /* of option_choice */
};

/* The result lasts until the next is declared. */
struct tool_option *option_custom(struct tool *tool, const char *spelling,
                                  bool (*take)(struct tool *, const struct tool_option *, const char *value),
                                  void *target, const char *help);

void option_flag(struct tool *tool, const char *spelling, bool *is_given, const char *help);
void option_text(struct tool *tool, const char *spelling, const char **text, const char *help);
void option_integer(struct tool *tool, const char *spelling, int64_t *number, int64_t lowest, int64_t highest,
                    const char *help);

/* `list` is an ARRAY(const char *), which gets the value each time that the option is given. */
void option_list(struct tool *tool, const char *spelling, void *list, const char *help);

/* `*index` becomes that of the value among the choices, which NULL ends. */
void option_choice(struct tool *tool, const char *spelling, int *index, const char *const *choices, const char *help);

/* Text that --help shows as it is, between the options before and after. */
void option_remark(struct tool *tool, const char *text);

/* For `take`: the index of `value` among the choices, which NULL ends; -1 after a usage error. */
int tool_choice(struct tool *tool, const char *option, const char *value, const char *const *choices);
bool tool_integer(struct tool *tool, const char *option, const char *value, int64_t lowest, int64_t highest,
                  int64_t *number);

/* Takes the declared options from the command line, and leaves the rest as the tool's arguments. */
bool options_parse(struct tool *tool, int argc, char **argv);
void options_print_help(const struct tool *tool, FILE *out);
