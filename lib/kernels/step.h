/* The elementwise steps that formulas are made of. steps.inc defines each one. */
#pragma once

#include "support/base.h"

enum step {
    STEP_INPUT,
    STEP_CONSTANT,
#define STEP(name, arity, kind) name,
#include "kernels/steps.inc"
};

enum step_kind {
    KIND_PICK,       /* on floats or integers, and the value needs no rounding */
    KIND_ARITHMETIC, /* on floats or integers */
    KIND_TEST,       /* gives 0 or 1; the arguments alone decide what it computes in */
    KIND_REAL,       /* integers become floats */
    KIND_BITS,       /* floats become integers */
};

struct step_def {
    const char *name;
    int arity;
    enum step_kind kind;
};

extern const struct step_def step_defs[];

/* 0 for an input or a constant. */
static inline int step_arity(enum step step)
{
    return step_defs[step].arity;
}

static inline enum step_kind step_kind(enum step step)
{
    return step_defs[step].kind;
}

/* The step of one argument that is called "relu" or "GELU", say. */
bool step_from_name(const char *name, enum step *step);
