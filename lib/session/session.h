/* The simulator as a library, for generated C++. Its installed interface is ttpipe-session.h. */
#pragma once

#include "emit/signature.h"
#include "run/machine.h"
#include "ttpipe-session.h"

struct ttpipe_tensor {
    struct value value;
    struct handle handle;
};

struct ttpipe_session {
    struct diag diag;
    struct arena arena;
    struct heap heap;
    struct module *module;
    struct run_options options;
    struct machine machine;
    bool is_open;
    char message[8 * DIAG_LINE_SIZE];

    struct map overloads; /* the rows that go by each C++ name */
    int declared_count;
    const struct type *declared[MAX_CALL_RESULTS];
};

/* Every entry point does its work through this, which collects messages and catches a lack of memory. */
bool session_do(struct ttpipe_session *session, bool (*work)(void *context), void *context);

/* False, after an error, for a ttnn::Tensor that was never given a value. */
bool session_has_value(struct ttpipe_session *session, const struct ttpipe_tensor *tensor, struct location location);
