/* What the commands share: the course of main, memory, the main output, and how they fail. */
#pragma once

#include "bundle/writer.h"
#include "io/claims.h"

struct tool {
    struct diag diag;
    struct arena arena;
    struct heap heap;
    struct claims claims;
    ARRAY(struct tool_option) options;
    int argument_count;
    char **arguments;        /* what is left after the options */
    const char *output_path; /* "-" unless -o is given */
    struct output *output;   /* the main output and its writer, once they are opened */
    struct writer *writer;
};

struct command {
    const char *name;
    const char *help;                                   /* what --help shows before the options */
    void (*declare)(struct tool *tool, void *settings); /* the options besides -o, -h and --version; see options.h */
    bool (*run)(struct tool *tool, void *settings);     /* false after an error */
    bool (*writes_stream)(const void *settings);        /* if so, a failure is passed on as a record; NULL for never */
};

/* All of main. Returns the exit status: the diag's, or STATUS_AT_FAULT if `run` fails without an error. */
int tool_main(const struct command *command, void *settings, int argc, char **argv);

/* Reports bad usage, with a pointer to --help, and returns false. */
bool tool_usage(struct tool *tool, const char *format, ...) PRINTF_LIKE(2);

/* The main output, as a writer or as a plain file; NULL after an error. tool_main finishes it unless an error has been
 * reported, and otherwise abandons it. Binary that would go to a terminal becomes FORMAT_TEXT. */
struct writer *tool_writer(struct tool *tool, enum format format);
FILE *tool_text_output(struct tool *tool);
