#include "stream/wire.h"

#include <limits.h>

enum { LONGEST_NUMBER = 10, PLACES_AT_ONCE = 64 };

void put_long_number(struct encoder *encoder, uint64_t number)
{
    struct text *out = &encoder->bytes;
    if (out->capacity - out->length <= LONGEST_NUMBER)
        out->bytes = arena_grow(out->arena, out->bytes, &out->capacity, out->length + LONGEST_NUMBER + 1, 1);
    for (; number >= 0x80; number >>= 7)
        out->bytes[out->length++] = (char)(number | 0x80);
    out->bytes[out->length++] = (char)number;
}

size_t put_unknown_count(struct encoder *encoder)
{
    size_t place = encoder->bytes.length;
    text_append(&encoder->bytes, "\x80\x80\x80\x80", sizeof "\x80\x80\x80\x80"); /* zero, in five bytes */
    return place;
}

void settle_count(struct encoder *encoder, size_t place, uint32_t count)
{
    for (unsigned char *byte = (unsigned char *)encoder->bytes.bytes + place; count; count >>= 7)
        *byte++ |= count & 0x7F;
}

void put_integer(struct encoder *encoder, int64_t integer)
{
    put_number(encoder, integer < 0 ? ~((uint64_t)integer << 1) : (uint64_t)integer << 1);
}

void put_real(struct encoder *encoder, double real)
{
    text_append(&encoder->bytes, &real, sizeof real);
}

void put_shape(struct encoder *encoder, const struct shape *shape)
{
    put_number(encoder, (uint64_t)shape->rank);
    for (int axis = 0; axis < shape->rank; axis++)
        put_number(encoder, (uint64_t)shape->dims[axis]);
}

void put_location(struct encoder *encoder, struct location location)
{
    put_string(encoder, location.file);
    put_number(encoder, location.line);
    put_number(encoder, location.column);
    put_place_later(encoder, location.model);
}

void put_place_later(struct encoder *encoder, const struct model_place *place)
{
    ARRAY_PUSH(encoder->bytes.arena, &encoder->places, place);
}

/* The places that are written so far, by their text. A struct map would copy the texts and outgrow the cache. */
struct place_index {
    struct place_entry {
        uint32_t hash, reference;
    } * entries;
    size_t mask;
    const struct model_place **defined;
    uint32_t count;
};

static struct place_entry *find_place(const struct place_index *index, const struct model_place *place, uint32_t hash)
{
    for (size_t i = hash;; i++) {
        struct place_entry *entry = &index->entries[i & index->mask];
        if (!entry->reference ||
            (entry->hash == hash && same_text(index->defined[entry->reference - REFERENCE_FIRST]->text, place->text)))
            return entry;
    }
}

static void put_place(struct encoder *encoder, struct place_index *index, const struct model_place *place,
                      uint32_t hash)
{
    if (!place) {
        put_number(encoder, REFERENCE_NONE);
        return;
    }
    struct place_entry *entry = find_place(index, place, hash);
    put_number(encoder, entry->reference ? entry->reference : REFERENCE_NEW);
    if (entry->reference)
        return;
    *entry = (struct place_entry){ hash, REFERENCE_FIRST + index->count };
    index->defined[index->count++] = place;
    put_name(encoder, place->text);
    put_name(encoder, place->name);
    put_string(encoder, place->file);
    put_number(encoder, place->line);
}

/* Places and entries lie all over memory, so those of a batch are fetched together. */
static void put_place_batch(struct encoder *encoder, struct place_index *index, const struct model_place **places,
                            size_t count)
{
    uint32_t hashes[PLACES_AT_ONCE];
    for (size_t i = 0; i < count; i++) {
        __builtin_prefetch(places[i]);
        __builtin_prefetch(places[i] ? places[i]->text : NULL);
    }
    for (size_t i = 0; i < count; i++) {
        hashes[i] = places[i] ? (uint32_t)hash_bytes(places[i]->text, strlen(places[i]->text)) : 0;
        __builtin_prefetch(&index->entries[hashes[i] & index->mask]);
    }
    for (size_t i = 0; i < count; i++)
        put_place(encoder, index, places[i], hashes[i]);
}

void put_places(struct encoder *encoder)
{
    const struct model_place **places = encoder->places.items;
    size_t count = encoder->places.count, size = 1;
    while (count && !places[count - 1])
        count--;
    while (size <= count + count / 4)
        size *= 2;
    struct arena *arena = encoder->bytes.arena;
    struct place_index index = { ARENA_NEW(arena, struct place_entry, size), size - 1,
                                 ARENA_NEW(arena, const struct model_place *, count) };
    put_number(encoder, count);
    for (size_t done = 0; done < count; done += PLACES_AT_ONCE)
        put_place_batch(encoder, &index, places + done, (size_t)smaller((int64_t)(count - done), PLACES_AT_ONCE));
}

void put_name(struct encoder *encoder, const char *text)
{
    size_t length = text ? strlen(text) : 0;
    put_number(encoder, text ? length + 1 : 0);
    text_append(&encoder->bytes, text, length);
}

uint64_t *reference_slot(struct map *map, const void *key, size_t length)
{
    void **slot = map_slot(map, key, length);
    if (!*slot)
        *slot = ARENA_NEW(map->arena, uint64_t, 1);
    return *slot;
}

__attribute__((noinline)) static void put_other_string(struct encoder *encoder, const char *text,
                                                       struct recent_string *recent)
{
    uint64_t *reference = reference_slot(&encoder->strings, text, strlen(text));
    put_number(encoder, *reference ? *reference : REFERENCE_NEW);
    if (!*reference) {
        put_name(encoder, text);
        *reference = REFERENCE_FIRST + encoder->string_count++;
    }
    *recent = (struct recent_string){ text, *reference };
}

void put_string(struct encoder *encoder, const char *text)
{
    struct recent_string *recent = &encoder->recent[hash_mix((uintptr_t)text) % RECENT_STRINGS];
    if (!text || recent->text == text)
        put_number(encoder, text ? recent->reference : REFERENCE_NONE);
    else
        put_other_string(encoder, text, recent);
}

struct decoder decoder_start(struct span payload, struct arena *arena, struct arena *scratch)
{
    return (struct decoder){ payload.data, payload.data + payload.size, .arena = arena, .known.arena = scratch };
}

bool decoder_check(struct decoder *decoder, bool holds, const char *problem)
{
    if (!holds && !decoder->problem) {
        decoder->problem = problem;
        decoder->next = decoder->end;
    }
    return !decoder->problem;
}

uint64_t get_number(struct decoder *decoder, uint64_t highest)
{
    uint64_t number = 0;
    for (int shift = 0; shift < 64 && decoder->next < decoder->end; shift += 7) {
        uint64_t byte = (unsigned char)*decoder->next++;
        number |= (byte & 0x7F) << shift;
        if (byte < 0x80)
            return decoder_check(decoder, number <= highest && byte << shift >> shift == byte,
                                 "a number is out of range")
                       ? number
                       : 0;
    }
    decoder_check(decoder, false, "a number does not end");
    return 0;
}

int64_t get_integer(struct decoder *decoder)
{
    uint64_t number = get_number(decoder, UINT64_MAX);
    return (int64_t)(number & 1 ? ~(number >> 1) : number >> 1);
}

const char *get_bytes(struct decoder *decoder, size_t size)
{
    if (!decoder_check(decoder, size <= (size_t)(decoder->end - decoder->next), "a field runs past its record"))
        return NULL;
    decoder->next += size;
    return decoder->next - size;
}

double get_real(struct decoder *decoder)
{
    double real = 0;
    const char *bytes = get_bytes(decoder, sizeof real);
    if (bytes)
        memcpy(&real, bytes, sizeof real);
    return real;
}

bool get_flag(struct decoder *decoder)
{
    return get_number(decoder, 1);
}

int get_count(struct decoder *decoder)
{
    return (int)get_number(decoder, (uint64_t)smaller(decoder->end - decoder->next, INT_MAX));
}

struct shape get_shape(struct decoder *decoder)
{
    struct shape shape = { .rank = (int)get_number(decoder, LIMIT_RANK) };
    for (int axis = 0; axis < shape.rank; axis++)
        shape.dims[axis] = (int64_t)get_number(decoder, LIMIT_ELEMENTS);
    return decoder_check(decoder, shape_is_valid(&shape), "a shape is too large") ? shape : (struct shape){ 0 };
}

struct location get_position(struct decoder *decoder)
{
    struct location location = { get_optional_string(decoder) };
    location.line = (uint32_t)get_number(decoder, UINT32_MAX);
    location.column = (uint32_t)get_number(decoder, UINT32_MAX);
    return location;
}

void get_location(struct decoder *decoder, struct location *location)
{
    *location = get_position(decoder);
    get_place_later(decoder, &location->model);
}

void get_place_later(struct decoder *decoder, const struct model_place **place)
{
    ARRAY_PUSH(decoder->known.arena, &decoder->places, place);
}

static const struct model_place *get_new_place(struct decoder *decoder)
{
    struct model_place *place = ARENA_NEW(decoder->arena, struct model_place, 1);
    place->text = get_name(decoder);
    place->name = get_name(decoder);
    place->file = get_optional_string(decoder);
    place->line = (uint32_t)get_number(decoder, UINT32_MAX);
    return decoder_check(decoder, place->text && (place->name || place->file), "a place says nothing") ? place : NULL;
}

void get_places(struct decoder *decoder)
{
    ARRAY(const struct model_place *) defined = { 0 };
    size_t count = (size_t)get_added_count(decoder);
    decoder_check(decoder, count <= decoder->places.count, "there are more places than locations");
    for (size_t i = 0; i < count && !decoder->problem; i++) {
        uint64_t reference = get_number(decoder, REFERENCE_FIRST + defined.count - 1);
        if (reference == REFERENCE_NEW) {
            reference = REFERENCE_FIRST + defined.count;
            ARRAY_PUSH(decoder->known.arena, &defined, get_new_place(decoder));
        }
        if (reference - REFERENCE_FIRST < defined.count)
            *decoder->places.items[i] = defined.items[reference - REFERENCE_FIRST];
    }
}

int get_added_count(struct decoder *decoder)
{
    return decoder->next < decoder->end ? get_count(decoder) : 0;
}

enum dtype get_dtype(struct decoder *decoder)
{
    enum dtype dtype = DTYPE_U8;
    decoder_check(decoder, dtype_from_name(get_string(decoder), &dtype), "an element type is unknown");
    return dtype;
}

const char *get_name(struct decoder *decoder)
{
    size_t size = get_number(decoder, SIZE_MAX);
    const char *bytes = size ? get_bytes(decoder, size - 1) : NULL;
    if (!bytes || !decoder_check(decoder, !memchr(bytes, 0, size - 1), "a string holds a zero byte"))
        return NULL;
    return arena_substring(decoder->arena, bytes, size - 1);
}

struct wire_string *get_string_entry(struct decoder *decoder)
{
    uint64_t reference = get_number(decoder, REFERENCE_FIRST + decoder->strings.count - 1);
    if (reference != REFERENCE_NEW)
        return reference ? decoder->strings.items[reference - REFERENCE_FIRST] : NULL;
    const char *text = get_name(decoder);
    if (!decoder_check(decoder, text, "a string is missing") || !text)
        return NULL;
    void **slot = map_slot(&decoder->known, text, strlen(text));
    if (!*slot)
        *slot = arena_copy(decoder->known.arena, &(struct wire_string){ text }, sizeof(struct wire_string));
    ARRAY_PUSH(decoder->known.arena, &decoder->strings, *slot);
    return *slot;
}

const char *get_optional_string(struct decoder *decoder)
{
    const struct wire_string *entry = get_string_entry(decoder);
    return entry ? entry->text : NULL;
}

const char *get_string(struct decoder *decoder)
{
    const char *text = get_optional_string(decoder);
    decoder_check(decoder, text, "a string is missing");
    return text ? text : "";
}
