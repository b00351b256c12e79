/* Tuning attributes, such as #ttnn.conv2d_config<...>. An attribute keeps its text, and is parsed once, as it is made,
 * into one of the structs of device/configs.h. The tables that drive the parser serve the back ends too. */
#pragma once

#include "device/configs.h"
#include "ir/attr.h"

enum config_kind {
    CONFIG_COMPUTE,
    CONFIG_CONV2D,
    CONFIG_SLICE,
    CONFIG_CONV3D,
    CONFIG_MATMUL,
    CONFIG_ATTENTION,
    CONFIG_NORM,
};

enum field_kind {
    FIELD_BOOL,
    FIELD_INT,        /* int64_t, from 0 to INT32_MAX */
    FIELD_WORD,       /* an enum */
    FIELD_DTYPE,      /* enum dtype */
    FIELD_GRID,       /* struct grid_size */
    FIELD_CORES,      /* struct core_set */
    FIELD_ACTIVATION, /* struct activation */
    FIELD_RETIRED,    /* older releases had it; it is not stored */
};

struct config_field {
    const char *name; /* as the dialect spells it today */
    enum field_kind kind;
    size_t offset; /* in struct config */
    bool is_required;
    const char *const *words; /* of FIELD_WORD, by value; ended by NULL */
    size_t presence;          /* the offset of a bool that says whether it was given; 0 if there is none */
};

struct config_def {
    const char *mnemonic;     /* "sdpa_program_config" */
    const char *library_name; /* "SDPAProgramConfig" */
    enum config_kind kind;
    const struct config_field *fields; /* ended by { 0 } */
    enum matmul_kind matmul_kind;
    bool is_positional;
};

/* A field that is not given has the library's default. */
struct config {
    const struct config_def *def;
    uint32_t given;      /* a bit for each of the def's fields */
    bool is_complete;    /* it has all that are required */
    const char *error;   /* for the verifier, or NULL; both continue "attribute compute_config " */
    const char *warning; /* of a field that is unknown or missing, or NULL */
    union {
        struct compute_config compute;
        struct conv2d_config conv2d;
        struct slice_config slice;
        struct conv3d_config conv3d;
        struct matmul_config matmul;
        struct attention_config attention;
        struct norm_config norm;
    };
};

/* Ended by { 0 }. */
extern const struct config_def config_defs[];

/* The values of `op_type`; ended by NULL. */
extern const char *const activation_words[];

/* NULL if the text is not that of a config. */
const struct config *config_parse(struct arena *arena, const char *text);

/* NULL unless the attribute, which may be NULL, is a config of this kind. */
static inline const struct config *attr_config(const struct attr *attr, enum config_kind kind)
{
    return attr && attr->kind == ATTR_OPAQUE && attr->config && attr->config->def->kind == kind ? attr->config : NULL;
}

/* Where the field's value is, of the type that its kind says; NULL if it was not given or is retired. */
static inline const void *config_value(const struct config *config, const struct config_field *field)
{
    bool is_given = config->given >> (field - config->def->fields) & 1;
    return is_given && field->kind != FIELD_RETIRED ? (const char *)config + field->offset : NULL;
}
