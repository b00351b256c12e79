/* Compiles TTIR to TTNN, and makes TTNN legal. What comes out breaks no device rule. */
#pragma once

#include "device/fidelity.h"
#include "ops/op.h"

#define EVERY_PASS "all"
#define KEY_WEIGHT_DTYPE "ttcore.weight_dtype"
#define KEY_WEIGHT_NAME "ttpipe.weight" /* what overrides know a weight by; empty if only "default" reaches it */
#define WEIGHT_DTYPES (ONLY(BF16) | ONLY(BFP_BF8) | ONLY(BFP_BF4))

struct weight_override {
    const char *glob; /* over ttir.name; NULL for the weights that no glob matches */
    enum dtype dtype;
};

/* A later one wins, and all win over the program's attributes. */
struct weight_overrides {
    ARRAY(struct weight_override) list;
};

struct lower_options {
    int level;
    const struct system *system;    /* NULL: the module's own, else Wormhole */
    const enum dtype *weight_dtype; /* NULL: only where ttcore.weight_dtype asks */
    struct mesh mesh;               /* for a module that names none; zero for one chip */
    struct weight_overrides overrides;
    enum fidelity fidelity;
    bool labels_weights; /* narrow none, but give each product that has one KEY_WEIGHT_NAME and any KEY_WEIGHT_DTYPE */
    bool leaves_ttnn_alone;  /* --no-legalize */
    const char *print_after; /* a pass's name, EVERY_PASS or NULL */
    FILE *print_to;
};

#define LOWER_DEFAULTS ((struct lower_options){ .level = 1, .fidelity = FIDELITY_HIFI4 })

/* Changes the module in place. */
bool lower_module(struct module *module, const struct lower_options *options, struct diag *diag);
