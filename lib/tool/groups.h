/* The options that several commands take. A command's `declare` lists the groups that it wants. */
#pragma once

#include "lower/lower.h"
#include "report/document.h"
#include "tool/options.h"

struct request;
struct tolerance;

struct input_files {
    ARRAY(const char *) paths;
};

/* --inputs, --rename, --random and --function. */
void options_for_inputs(struct tool *tool, struct request *request, struct input_files *files);

/* Adds the files of --inputs to the bundle, and refuses one that holds a program. */
bool tool_read_inputs(const struct input_files *files, struct bundle *bundle);

/* --arch, --system-desc and --mesh, for a program that is run as it is. */
void options_for_machine(struct tool *tool, struct request *request);

/* --runtime, --numerics and --no-program-cache. */
void options_for_simulator(struct tool *tool, struct request *request);

/* -O, --arch, --system-desc, --mesh and --math-fidelity, for a program that is lowered. */
void options_for_compiler(struct tool *tool, struct lower_options *lower);

/* --weight-dtype and --weight-overrides. */
void options_for_weights(struct tool *tool, struct lower_options *lower);

/* --pcc, --l2, --atol, --rtol and --exact. */
void options_for_tolerance(struct tool *tool, struct tolerance *tolerance);

void option_for_threads(struct tool *tool);

struct report_file {
    const char *path; /* NULL if none is asked for */
    enum document_form form;
};

void option_for_report(struct tool *tool, struct report_file *report);

enum emit { EMIT_STREAM, EMIT_MLIR, EMIT_CPP, EMIT_PYTHON };

/* --emit, for a command that writes programs. */
void option_for_emit(struct tool *tool, enum emit *emit);

/* Writes the bundle's programs, of which there is one at least, to the main output; in a stream, its tensors too. */
bool tool_emit(struct tool *tool, const struct bundle *bundle, enum emit emit);
