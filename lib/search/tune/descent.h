/* The search. A round takes a choice as its base, runs single moves from it, and then tries the sets of
 * moves that the forecast picks, which each try corrects. What it finds is among the tuning's trials. */
#pragma once

#include "search/tune/rig.h"

struct descent {
    struct rig *rig;
    const enum width *start; /* the first base */
    enum width start_width;
    double *added;  /* by weight and gauge, the error of its step down from there */
    double *noises; /* by gauge; see struct outlook */
    int64_t round;
    bool has_stalled; /* the last round saved nothing, so the next takes no chance on its base */
};

/* Finds the narrowest uniform choice that passes, and does the first round from it, which measures each weight's
 * sensitivity. If none passes there is no `start`. */
bool descent_start(struct descent *descent, struct rig *rig);

/* Another round, from the most promising trial, with the moves that are nearest to being worth making. There is none if
 * no trial promises more than the smallest that passes. */
bool descent_improve(struct descent *descent, bool *has_run);

/* The error of a choice beyond that of the start, as a sensitivity, if the weights' errors were independent. */
double descent_uncancelled(const struct descent *descent, const enum width *choice);

/* Steps that lead from one choice down to another, those that add least error for a byte first. */
struct path {
    const enum width *from;
    int length;
    struct move *steps;
};

struct path descent_path(const struct descent *descent, const enum width *from, const enum width *to);

/* The choice after so many steps. */
enum width *path_choice(const struct tuning *tuning, const struct path *path, int steps);
