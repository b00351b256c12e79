/* Types. A module interns them, so within one module equal types are equal pointers. */
#pragma once

#include "device/placement.h"
#include "tensor/dtype.h"
#include "tensor/shape.h"

struct module;

/* real = (stored - zero point) * scale, with one pair for the tensor or one for each position along an axis. */
struct quantization {
    enum dtype real;
    int axis; /* -1 for one pair */
    size_t count;
    const double *scales;
    const int64_t *zero_points;
    bool has_range; /* the stored values are limited to [lowest, highest], not only by their dtype */
    int64_t lowest, highest;
};

enum type_kind { TYPE_TENSOR, TYPE_DEVICE, TYPE_OTHER };

struct type {
    enum type_kind kind;
    struct shape shape;
    enum dtype dtype; /* as stored: a block float if the layout says so, and the integers of a quantized type */
    bool is_signless; /* spelled i32 and not si32; they mean the same */
    const struct quantization *quantization;
    const struct placement *placement; /* NULL in TTIR, and in TTNN that leaves it open */
    const char *text;                  /* TYPE_OTHER as spelled, or a tensor's encoding that is no layout; else NULL */
};

/* The module's own copy of the type, and of all that it points to. */
const struct type *type_intern(struct module *module, const struct type *type);

const struct type *type_tensor(struct module *module, struct shape shape, enum dtype dtype);
const struct type *type_device(struct module *module);

/* The same type but for one thing. A new dtype drops the quantization. */
const struct type *type_with_shape(struct module *module, const struct type *type, struct shape shape);
const struct type *type_with_dtype(struct module *module, const struct type *type, enum dtype dtype);
const struct type *type_with_placement(struct module *module, const struct type *type,
                                       const struct placement *placement);

/* "2x3xbf16", followed by the placement if there is one: " (tile, dram)". */
struct phrase type_phrase(const struct type *type);
