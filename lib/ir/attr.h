/* Attributes: immutable, and owned by the module's arena. */
#pragma once

#include "ir/type.h"
#include "tensor/tensor.h"

enum attr_kind {
    ATTR_UNIT,
    ATTR_BOOL,
    ATTR_INT,
    ATTR_FLOAT,
    ATTR_STRING,
    ATTR_SYMBOL,
    ATTR_TYPE,
    ATTR_INTS,
    ATTR_LIST,
    ATTR_DICT,
    ATTR_DENSE,
    ATTR_OPAQUE, /* MLIR text with no alias left in it, such as a dialect's attribute; see ir/fields.h */
};

struct ints {
    int count;
    const int64_t *items;
};

#define INTS(...) ((struct ints){ COUNT_OF(((int64_t[]){ __VA_ARGS__ })), (int64_t[]){ __VA_ARGS__ } })

struct named_attr {
    const char *name;
    const struct attr *value;
};

/* Dictionaries may share their items, so dict_set and dict_remove copy. */
struct dict {
    int count;
    const struct named_attr *items;
};

/* For building ops: DICT({ "dim", attr_int(module, 1) }). */
#define DICT(...)                                                                                                      \
    ((struct dict){ sizeof((struct named_attr[]){ __VA_ARGS__ }) / sizeof(struct named_attr),                          \
                    (struct named_attr[]){ __VA_ARGS__ } })
#define NO_ATTRS ((struct dict){ 0 })

struct attr {
    enum attr_kind kind;
    /* The element type as spelled, of ATTR_INT, ATTR_FLOAT and ATTR_INTS. An op's row overrides it. */
    enum dtype dtype;
    bool is_signless;
    union {
        int64_t integer; /* ATTR_BOOL too */
        double real;
        struct {
            const char *text;            /* ATTR_STRING, ATTR_SYMBOL and ATTR_OPAQUE */
            const struct config *config; /* of an ATTR_OPAQUE that is one; see ir/config.h */
        };
        const struct type *type;
        struct ints ints;
        struct dict dict;
        struct {
            int count;
            const struct attr *const *items;
        } list;
        struct {
            const struct type *type;
            const void *data; /* row-major, in the host's form of the dtype; one element if a splat */
            bool is_splat;
            bool is_elided; /* it was printed without its elements, and a splat of zero stands in for them */
        } dense;
    };
};

/* These copy what they are given. */
const struct attr *attr_unit(struct module *module);
const struct attr *attr_bool(struct module *module, bool value);
const struct attr *attr_int(struct module *module, int64_t value);
const struct attr *attr_float(struct module *module, double value);
const struct attr *attr_number(struct module *module, struct number value);
const struct attr *attr_text(struct module *module, enum attr_kind kind, const char *text);
const struct attr *attr_ints(struct module *module, struct ints ints);
const struct attr *attr_shape(struct module *module, const struct shape *shape);
const struct attr *attr_dense(struct module *module, const struct type *type, const void *data, bool is_splat);

/* The value of a bool, an integer or a float. */
struct number attr_as_number(const struct attr *attr);

/* A view of a dense attribute's elements. */
struct tensor attr_as_tensor(const struct attr *attr);

/* By meaning: the spelled element type of a number does not count. An elided constant equals only itself. Both
 * may be NULL. */
bool attr_equal(const struct attr *a, const struct attr *b);

/* NULL if absent. */
const struct attr *dict_get(struct dict dict, const char *name);

/* The text of a string or a symbol; NULL if absent or of another kind. */
const char *dict_string(struct dict dict, const char *name);

/* `name` must last as long as the module. */
void dict_set(struct module *module, struct dict *dict, const char *name, const struct attr *value);
void dict_remove(struct module *module, struct dict *dict, const char *name);

/* In any order. */
bool dict_equal(struct dict a, struct dict b);
