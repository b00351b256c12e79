/* What the two halves of the printer share. Reading what it prints and printing that gives the same text. */
#pragma once

#include "ops/op.h"

struct printer {
    struct module *module;
    struct arena *scratch;
    struct text *out;
    struct text aliases;   /* their definitions, which go first */
    struct text locations; /* and those of locations, which go last */
    struct map type_texts, alias_names, location_names;
    struct map taken_names;
    const char **names; /* of the current function's values, by number */
    int fresh_names;
};

void print_type(struct printer *printer, const struct type *type);
void print_string(struct printer *printer, const char *text);

/* MLIR text that was kept as it came. A control character, which only a string in it can hold, is escaped. */
void print_kept(struct printer *printer, const char *text);

void print_symbol(struct printer *printer, const char *name);
void print_attribute(struct printer *printer, const struct attr *attr);

/* In the form that a row gives it. */
void print_attribute_as(struct printer *printer, const struct attr *attr, enum attr_form form);

/* "key = ", or just the key of a unit attribute, in which case it returns false. */
bool print_key(struct printer *printer, struct named_attr item);
void print_dictionary(struct printer *printer, struct dict dict);

/* A literal that reads back as the same value of the dtype. */
void print_number(struct printer *printer, struct number number, enum dtype dtype);

/* "i32", "ui8", "bf16". A block float goes by the dtype that holds it on the host. */
struct phrase scalar_type_phrase(enum dtype dtype, bool is_signless);

/* The memory config that says what a layout cannot: that shards run down columns. */
void print_column_major_config(struct printer *printer, const struct placement *placement);

/* origins.c: the attribute that says which values of the user's program an op's results stand for. */
bool has_origins_to_print(const struct op *op);
void print_origins(struct printer *printer, const struct op *op);

static inline void print(struct printer *printer, const char *text)
{
    text_add(printer->out, text);
}

static inline void print_comma(struct printer *printer, int64_t index)
{
    if (index)
        print(printer, ", ");
}
