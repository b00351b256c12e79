/* Says which value of a golden trace each value of another trace stands for, as they come.
 *
 * Two runs of one text share their names. Two texts, such as a compiler's input and its output, do not. There a value
 * goes with one that it equals, in any order of dims, among those that follow from what it was made from. If it equals
 * none, it goes with the one that was made from the same values at the same place in the model. */
#pragma once

#include "compare/arrangement.h"
#include "compare/golden_graph.h"

enum basis {
    BY_NAME,
    BY_VALUE,  /* it passes the default tolerance */
    BY_ORIGIN, /* it does not, and its operands, its place and its layout leave no doubt */
    BY_GUESS,  /* the same, with some doubt: it counts only if a result or a certain pair fails too */
};

/* The nearest values with a pairing that a value was made from, by their golden number. Constants do not count. */
enum { MAX_ANCHORS = 32 };

struct anchors {
    int count; /* past the maximum if there are more */
    struct golden_value **values;
    bool is_direct; /* nothing was computed in between */
};

struct pairing {
    struct golden_value *golden;
    enum basis basis;
    struct arrangement *arrangement; /* NULL if the order of elements is the same */
    struct shape *shape;             /* actual's, unless it is by name */
    const struct model_place *place; /* actual's, unless it is by name */
    struct anchors inputs;
    bool is_same_op;   /* of golden's kind, on its inputs and in a known order, so that golden may take its place */
    bool has_layout;   /* the order of its elements is known */
    bool is_followed;  /* the run went on with the golden value */
    bool is_withdrawn; /* later values showed that it is no pair */
    struct finding *finding; /* for the caller to fill in */
};

struct pairer {
    struct golden_graph graph;
    struct arena *arena;
    struct heap *heap;
    struct map lineages; /* the anchors that each actual value passes on, by name */
    size_t argument_count;
    bool had_sound_inputs; /* the last value had none that was wrong and went on being used */
};

/* Then add golden's values to the graph. */
void pairer_start(struct pairer *pairer, struct arena *arena, struct heap *heap);

/* To be called once for each traced value, in order. NULL if it has no counterpart, or only repeats a value. */
struct pairing *pairer_next(struct pairer *pairer, const struct named_tensor *actual);

/* Whether the value is from the text that golden is from, and so goes by its name. */
bool pairer_knows_op(const struct pairer *pairer, const struct provenance *provenance);

/* The golden tensor, with its elements in actual's order and shape unless it goes by name. */
struct tensor pairing_golden(const struct pairing *pairing, struct heap *heap);
