/* The C functions under ttnn-precompiled.hpp. Programs use that header, and not this one. */
#pragma once

#include <stdbool.h>
#include <stddef.h>
#include <stdint.h>

#ifdef __cplusplus
extern "C" {
#endif

struct ttpipe_session;
struct ttpipe_tensor;

enum ttpipe_kind {
    TTPIPE_NOTHING,
    TTPIPE_TENSOR,
    TTPIPE_TENSORS,
    TTPIPE_DEVICE,
    TTPIPE_BOOL,
    TTPIPE_INTEGER,
    TTPIPE_REAL,
    TTPIPE_INTEGERS,
    TTPIPE_STRING,
    TTPIPE_OPAQUE,   /* `text` is an MLIR attribute */
    TTPIPE_DTYPE,    /* `text` is its name in MLIR */
    TTPIPE_LAYOUT,   /* `integer` is 1 for tiles */
    TTPIPE_MEMORY,   /* `integers`: buffer type, memory layout; for shards also orientation, shape and core ranges */
    TTPIPE_ELEMENTS, /* `integers` is the shape; `data` holds `integer` elements of the dtype `text` */
};

struct ttpipe_argument {
    enum ttpipe_kind kind;
    int64_t integer;
    double real;
    const char *text;
    size_t count; /* of `integers` or `tensors` */
    const int64_t *integers;
    struct ttpipe_tensor *const *tensors;
    const void *data;
};

struct ttpipe_call {
    const char *function; /* less "ttnn::" */
    const char *file;
    int line;
    size_t count;
    const struct ttpipe_argument *arguments;
};

/* An argument or result of a function. */
struct ttpipe_port {
    const char *name;
    bool is_presharded;
};

struct ttpipe_ports {
    size_t count;
    const struct ttpipe_port *ports;
    struct ttpipe_tensor *const *tensors;
};

enum { TTPIPE_MAX_RESULTS = 8 };

/* NULL if there is no memory. Other failures show in the first call. */
struct ttpipe_session *ttpipe_open(const char *runtime, const char *system, int mesh_rows, int mesh_columns);
void ttpipe_close(struct ttpipe_session *session);

/* After a function has failed: the messages and the exit status that tt-run would have given. */
const char *ttpipe_message(const struct ttpipe_session *session);
int ttpipe_status(const struct ttpipe_session *session);

/* Returns the number of results, or -1. */
int ttpipe_execute(struct ttpipe_session *session, const struct ttpipe_call *call, struct ttpipe_tensor **results);

/* Declares the type of one more result of the next call, by shape, dtype, layout and memory config. */
bool ttpipe_declare_result(struct ttpipe_session *session, const struct ttpipe_argument *four);

/* Another value with the same buffer, as a function's argument is. NULL if that fails. */
struct ttpipe_tensor *ttpipe_share(struct ttpipe_session *session, struct ttpipe_tensor *tensor);
void ttpipe_release(struct ttpipe_session *session, struct ttpipe_tensor *tensor);

/* Gives tensors the values in a file, as tt-run --inputs does, and writes them as tt-run -o does. */
bool ttpipe_load(struct ttpipe_session *session, const char *path, const char *function, struct ttpipe_ports inputs);
bool ttpipe_save(struct ttpipe_session *session, const char *path, struct ttpipe_ports results);

#ifdef __cplusplus
}
#endif
