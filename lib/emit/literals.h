/* Types and attributes as expressions. TTNN's Python mirrors its C++, so the two differ only in spelling. */
#pragma once

#include "ops/op.h"

#define CPP_NOTHING "::std::nullopt"

enum language { CPP, PYTHON };

struct speller {
    struct text *out;
    enum language language;
    const struct chip *chip;
};

void spell_string(const struct speller *speller, const char *string);
void spell_number(const struct speller *speller, struct number number);
void spell_bool(const struct speller *speller, bool value);
void spell_nothing(const struct speller *speller);

/* {1, 2} or [1, 2]. */
void spell_items(const struct speller *speller, struct ints ints);

/* A name in ::ttnn such as "types::ShardOrientation", and after it a member, which is put in upper case unless it has
 * some already. Python has them all at the top. `member` may be NULL. */
void spell_name(const struct speller *speller, const char *name, const char *member);

/* Around the arguments of a struct or class. */
void spell_open(const struct speller *speller, const char *name);
void spell_close(const struct speller *speller);

void spell_shape(const struct speller *speller, struct ints dims);
void spell_dtype(const struct speller *speller, enum dtype dtype);
void spell_cores(const struct speller *speller, const struct core_range *ranges, size_t count);

/* Both accept NULL. */
void spell_layout(const struct speller *speller, const struct placement *placement);
void spell_memory_config(const struct speller *speller, const struct placement *placement);

/* All of a dense attribute's elements, or the one of a splat, between commas. */
void spell_elements(const struct speller *speller, const struct attr *dense);

/* For a comment: the place and spelling of the user's op, and its name in the model. */
void spell_origin(const struct speller *speller, const struct op *op);

/* A free identifier near `name`, which is then entered in `taken`. */
const char *identifier_near(struct map *taken, enum language language, const char *name);

static inline struct ints shape_ints(const struct shape *shape)
{
    return (struct ints){ shape->rank, shape->dims };
}
