#include "support/diag.h"

#include "support/bounds.h"
#include "support/escape.h"
#include "support/place.h"

const char *fault_name(enum fault fault)
{
    static const char *const names[] = {
        [FAULT_HOST_TENSOR] = "host-tensor",
        [FAULT_LAYOUT] = "layout",
        [FAULT_DTYPE] = "dtype",
        [FAULT_USE_AFTER_FREE] = "use-after-free",
        [FAULT_UNINITIALIZED] = "uninitialized",
        [FAULT_OUT_OF_MEMORY] = "out-of-memory",
        [FAULT_SHARD] = "shard",
        [FAULT_INDEX_RANGE] = "index-range",
    };
    return names[fault];
}

const char *severity_name(enum severity severity)
{
    static const char *const names[] = { "error", "warning", "note" };
    return names[severity];
}

static void format_line(char line[DIAG_LINE_SIZE], const struct diag *diag, const struct message *message)
{
    char position[32] = "", kind[32] = "", raw[DIAG_LINE_SIZE];
    if (message->location.line)
        snprintf(position, sizeof position, ":%" PRIu32 ":%" PRIu32, message->location.line, message->location.column);
    if (fault_name(message->fault))
        snprintf(kind, sizeof kind, " [%s]", fault_name(message->fault));
    const char *place = message->location.file ? message->location.file : diag->program;
    const struct model_place *model = message->location.model;
    struct phrase in_model = { "" };
    if (model && (message->severity != SEVERITY_NOTE || model != diag->last_model))
        in_model = phrase_printf(" (in %s)", model_place_phrase(model).text);
    snprintf(raw, sizeof raw, "%.360s%s: %s: %.1200s%s%s", place ? place : "ttpipe", position,
             severity_name(message->severity), message->text, in_model.text, kind);
    escape_into(line, DIAG_LINE_SIZE, raw, ESCAPE_TERMINAL);
}

void diag_report(struct diag *diag, enum severity severity, struct location location, enum fault fault,
                 const char *text)
{
    char line[DIAG_LINE_SIZE];
    struct message message = { severity, fault, location, text, line };
    format_line(line, diag, &message);
    if (severity != SEVERITY_NOTE)
        diag->last_model = location.model;
    if (severity == SEVERITY_ERROR && diag->error_count++ == 0) {
        diag->status = fault < FAULT_INVALID ? STATUS_TROUBLE : STATUS_AT_FAULT;
        memcpy(diag->first_error, line, strlen(line) + 1);
    }
    if (diag->error_count > LIMIT_ERRORS)
        return;
    if (diag->stream)
        fprintf(diag->stream, "%s\n", line);
    if (diag->listen)
        diag->listen(diag->listener, &message);
}

bool diag_error(struct diag *diag, struct location location, enum fault fault, const char *format, ...)
{
    FORMAT_TEXT(format);
    diag_report(diag, SEVERITY_ERROR, location, fault, text);
    return false;
}

bool diag_trouble(struct diag *diag, const char *format, ...)
{
    FORMAT_TEXT(format);
    diag_report(diag, SEVERITY_ERROR, NOWHERE, FAULT_TROUBLE, text);
    return false;
}

void diag_warning(struct diag *diag, struct location location, const char *format, ...)
{
    FORMAT_TEXT(format);
    diag_report(diag, SEVERITY_WARNING, location, FAULT_INVALID, text);
}

void diag_note(struct diag *diag, struct location location, const char *format, ...)
{
    FORMAT_TEXT(format);
    diag_report(diag, SEVERITY_NOTE, location, FAULT_INVALID, text);
}

bool diag_guard(struct diag *diag, bool (*work)(void *context), void *context)
{
    jmp_buf here, *outer = diag->escape;
    diag->escape = &here;
    if (setjmp(here)) {
        diag->escape = outer;
        return false;
    }
    bool succeeded = work(context);
    diag->escape = outer;
    return succeeded;
}

void diag_out_of_memory(struct diag *diag, size_t bytes)
{
    diag_trouble(diag, "this machine has no memory for another %zu bytes", bytes);
    assert(diag->escape);
    longjmp(*diag->escape, 1);
}
