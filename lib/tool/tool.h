/* What the four commands share: common options, memory, the main output, and how they fail. */
#pragma once

#include <getopt.h>

#include "bundle/writer.h"
#include "device/chip.h"
#include "io/claims.h"

struct tool {
    struct diag diag;
    struct arena arena;
    struct heap heap;
    struct claims claims;
    int argument_count;
    char **arguments;        /* what is left after the options */
    const char *output_path; /* "-" unless -o is given */
    bool writes_stream;    /* so a failure is passed on as a record; `option` clears it for --emit=mlir and the like */
    struct output *output; /* the main output and its writer, once they are opened */
    struct writer *writer;
};

struct command {
    const char *name;
    const char *help; /* all of --help, but for the lines about the common options, which follow it */
    const char *short_options;
    const struct option *long_options; /* besides -h, --help, --version, -o and --output */
    bool writes_stream;
    /* Both return false after an error. */
    bool (*option)(struct tool *tool, void *settings, int key, const char *value);
    bool (*run)(struct tool *tool, void *settings);
};

/* All of main. Returns the exit status: the diag's, or STATUS_AT_FAULT if `run` fails without an error. */
int tool_main(const struct command *command, void *settings, int argc, char **argv);

/* Reports bad usage, with a pointer to --help, and returns false. */
bool tool_usage(struct tool *tool, const char *format, ...) PRINTF_LIKE(2);

/* The index of `value` among the choices of an option, ended by NULL; -1 after a usage error. */
int tool_choice(struct tool *tool, const char *option, const char *value, const char *const *choices);

/* Reads the value of --mesh; false after a usage error. */
bool tool_mesh(struct tool *tool, const char *text, struct mesh *mesh);
bool tool_integer(struct tool *tool, const char *option, const char *value, int64_t lowest, int64_t highest,
                  int64_t *number);

/* The main output, as a writer or as a plain file; NULL after an error. tool_main finishes it unless an error has been
 * reported, and otherwise abandons it. Binary that would go to a terminal becomes FORMAT_TEXT. */
struct writer *tool_writer(struct tool *tool, enum format format);
FILE *tool_text_output(struct tool *tool);
