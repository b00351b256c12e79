/* Predicts the errors after any set of moves from those after each alone, and picks the set that saves most.
 *
 * To first order the moves' effects on a result add up as vectors. Its squared error is then the base's, plus a term
 * for each move, plus one for each two: twice the inner product of their effects. */
#pragma once

#include "search/tune/tune.h"

/* One weight made one step narrower or wider. */
struct move {
    int weight;
    enum width width;
    int64_t saving; /* below 0 for a wider one */
    double size;    /* roughly, the norm of its effect over that which a limit allows; above 0 */
};

/* Of one gauge. */
struct outlook {
    double base, limit;
    double *alone;  /* by move, the error that it adds */
    double *own;    /* by move, the error of its effect, whatever the base has; without pairs, the same as `alone` */
    float *paired;  /* by two moves, what they add beyond that; NULL where it is taken as 0 */
    double noise;   /* the part of any run's error that is drawn afresh by every change */
    double caution; /* the share of the limit that two moves have been found to add unforeseen, over their sizes */
};

/* The two moves of a weight are neighbours. */
struct forecast {
    int move_count, outlook_count;
    struct move *moves;
    struct outlook *outlooks;
};

/* `effects` has a row for each move: its sketch less that of the base. The noise can be found only from a base whose
 * error is small beside the effects. */
void forecast_pair_moves(struct outlook *outlook, struct tensor effects, bool finds_noise, struct arena *arena,
                         struct heap *heap);

/* Sets `taken`, by move, to a set that is predicted to pass, and returns what it saves; INT64_MIN if none is. */
int64_t forecast_plan(const struct forecast *forecast, bool *taken, struct arena *arena);

/* Corrects the cautions, given the error of each outlook that came of those moves. */
void forecast_learn(struct forecast *forecast, const bool *taken, const double *errors, struct arena *arena);

/* For a plan that is known to fail, whatever its errors say. */
void forecast_rule_out(struct forecast *forecast, const bool *taken);
