/* What a value and its aliases share. The host's copy of the data goes after the last read; the device's buffer
 * stays until the program frees it, as on a card. */
#pragma once

#include "device/memory.h"
#include "ir/ir.h"
#include "run/datum.h"

struct storage {
    struct datum *datum; /* NULL before it has data, and after the last read */
    int copy_count;      /* of that, or 0 */
    bool is_unrounded;   /* the one copy is bf16 that the host is yet to pack into the values' block float */
    int readers;

    const struct op *unwritten_by; /* made the memory, if some of it has never been written */
    struct tensor shadow;          /* true at those elements */

    struct buffer *home; /* of this struct, retained by each handle */
    uint64_t serial;     /* tells it from all others of its machine, past and present */
};

/* A value while a program runs. */
struct handle {
    const struct value *value;
    struct storage *storage; /* NULL for the device */
    bool is_reader;
    struct allocation *allocation; /* held until the value is deallocated */
    const struct type *real_type;  /* that the library gave it, if that is not the declared one */
    const struct op *freed_by;
    const struct sources *sources; /* see run/trace.h */
};

struct storage *storage_create(struct heap *heap, uint64_t serial);

/* Makes `handle` one more reader of the storage. */
void handle_open(struct handle *handle, const struct value *value, struct storage *storage);
void handle_stop_reading(struct handle *handle);
void handle_close(struct handle *handle);

/* Opens a handle on all that another has. */
void handle_pass(struct handle *to, const struct value *value, const struct handle *from);

/* The handle's data on one chip, in its value's shape. */
struct tensor handle_read(const struct handle *handle, struct heap *heap, int chip);

/* The handle's data if it is unrounded and has its value's shape, else NULL. handle_read would round it. */
const struct tensor *handle_unrounded(const struct handle *handle);

/* Gives the handle a tensor of its value's shape, which is converted to the value's dtype only where it is read. */
void handle_convert_late(const struct handle *handle, struct heap *heap, struct tensor stored);

/* Whether all that is pending is such a conversion between LATE_FLOATS. If so, `stored` is what it would convert. */
bool handle_is_unconverted(const struct handle *handle, struct tensor *stored);

/* The data of all chips, under a new leading dim. */
struct tensor handle_read_all(const struct handle *handle, struct heap *heap, int chips);

/* Gives one handle's storage the data of another, whose value has the same shape, and what is unwritten in it. */
void handle_copy(const struct handle *to, const struct handle *from, struct heap *heap);

/* The handle's datum, in its value's shape and rounded, which may be pending. Not for one that differs by chip. */
struct datum *handle_datum(const struct handle *handle, struct heap *heap);

/* Both replace what was there. */
void storage_keep(struct storage *storage, struct heap *heap, const struct tensor *copies, int count);
void storage_set(struct storage *storage, struct datum *datum);
