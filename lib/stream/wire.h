/* The fields of a stream's records, as tt-stream(5) defines them. Strings are numbered afresh in each record. */
#pragma once

#include "io/source.h"
#include "support/map.h"
#include "tensor/dtype.h"
#include "tensor/shape.h"

/* How a field refers to a string, a type or an attribute: those of each sort are numbered as their definitions end. */
enum { REFERENCE_NONE, REFERENCE_NEW, REFERENCE_FIRST };

enum { RECENT_STRINGS = 256 };

/* Start one as { .bytes.arena = arena, .strings.arena = arena }. */
struct encoder {
    struct text bytes;
    struct map strings;
    uint64_t string_count;
    /* Most strings come again at the same address, and are then not hashed. */
    struct recent_string {
        const char *text;
        uint64_t reference;
    } recent[RECENT_STRINGS];
    ARRAY(const struct model_place *) places; /* that are still to be written */
};

void put_long_number(struct encoder *encoder, uint64_t number);

static inline void put_number(struct encoder *encoder, uint64_t number)
{
    struct text *out = &encoder->bytes;
    if (number < 0x80 && out->length + 1 < out->capacity)
        out->bytes[out->length++] = (char)number;
    else
        put_long_number(encoder, number);
}

void put_integer(struct encoder *encoder, int64_t integer);
void put_real(struct encoder *encoder, double real);
void put_shape(struct encoder *encoder, const struct shape *shape);
void put_location(struct encoder *encoder, struct location location);

/* Places in the model came after the first release, so they follow all the fields that it knows. Each location and each
 * argument has one, or NULL. */
void put_place_later(struct encoder *encoder, const struct model_place *place);
void put_places(struct encoder *encoder);

/* Leaves room for a count that is known only after its items, and returns the place. */
size_t put_unknown_count(struct encoder *encoder);
void settle_count(struct encoder *encoder, size_t place, uint32_t count);

/* These accept NULL. A string is written once and then referred to; a name is written out each time. */
void put_string(struct encoder *encoder, const char *text);
void put_name(struct encoder *encoder, const char *text);

/* Where the reference to the thing with this key is kept. It is REFERENCE_NONE at first. */
uint64_t *reference_slot(struct map *map, const void *key, size_t length);

struct wire_string {
    const char *text;
    void *meaning; /* for the reader of the record to keep what it has made of the string */
};

/* After the first problem every field reads as zero or as empty, so a reader need only check before it relies on one.
 */
struct decoder {
    const char *next, *end;
    const char *problem;
    struct arena *arena; /* for what is decoded */
    struct map known;    /* in an arena for the decoder's own needs */
    ARRAY(struct wire_string *) strings;
    ARRAY(const struct model_place **) places; /* that are still to be read */
};

struct decoder decoder_start(struct span payload, struct arena *arena, struct arena *scratch);

/* Notes `problem` unless `holds`. Returns whether all is well so far. */
bool decoder_check(struct decoder *decoder, bool holds, const char *problem);

uint64_t get_number(struct decoder *decoder, uint64_t highest);
int64_t get_integer(struct decoder *decoder);
double get_real(struct decoder *decoder);
bool get_flag(struct decoder *decoder);

/* Of items that follow and take at least a byte each, which bounds the memory that a record can claim. */
int get_count(struct decoder *decoder);

/* NULL after a problem. */
const char *get_bytes(struct decoder *decoder, size_t size);

struct shape get_shape(struct decoder *decoder);
enum dtype get_dtype(struct decoder *decoder);
const char *get_string(struct decoder *decoder);

/* A location is a position and a place. What the last two are given must stay where it is until get_places. */
struct location get_position(struct decoder *decoder);
void get_location(struct decoder *decoder, struct location *location);
void get_place_later(struct decoder *decoder, const struct model_place **place);

void get_places(struct decoder *decoder);

/* Of a list that a record of an earlier release ends before. */
int get_added_count(struct decoder *decoder);

/* These three give NULL for none. Equal strings have the same entry. */
struct wire_string *get_string_entry(struct decoder *decoder);
const char *get_optional_string(struct decoder *decoder);
const char *get_name(struct decoder *decoder);
