/* The values of a golden trace, with what each was made from and what uses it. */
#pragma once

#include "ops/op.h"
#include "tensor_files/tensor_set.h"

struct golden_value {
    const struct named_tensor *tensor;
    size_t number;
    const struct op_def *def;  /* NULL for an argument, or a spelling that no row has */
    struct golden_value *root; /* itself, unless it only holds the elements of an earlier value in another way */
    bool is_constant;          /* no argument leads to it */
    ARRAY(struct golden_value *) sources, users;
    struct golden_value *namesake;  /* the next with its name, as in a loop */
    struct golden_value *neighbour; /* the next at its place in the model */
    struct pairing *pairing;        /* for the caller to fill in */
    size_t visit;
};

/* Start one with golden_graph_start. */
struct golden_graph {
    struct arena *arena;
    size_t count, visits;
    ARRAY(struct golden_value *) arguments;
    struct map by_name, by_text, by_model;
};

void golden_graph_start(struct golden_graph *graph, struct arena *arena);

/* In the trace's order. A tensor with no provenance is known only by its name. */
void golden_graph_add(struct golden_graph *graph, const struct named_tensor *tensor);

/* The first value with this name that has no pairing, else the last; NULL if there is none. */
struct golden_value *golden_named(struct golden_graph *graph, const char *name);

/* The first value that this very op makes, by its spelling and its place in the text; NULL if golden has no such op. */
struct golden_value *golden_made_by(const struct golden_graph *graph, const struct provenance *provenance);

/* The first value from this place in the model that was computed and has no pairing, or NULL. */
struct golden_value *golden_from(struct golden_graph *graph, const struct model_place *place);

/* The row that an op of a trace has in TTIR or TTNN, or NULL. */
const struct op_def *traced_op_def(const char *spelling);

/* Whether it gives its operand's elements again: moved, reordered, repeated or in another dtype. */
bool only_rearranges(const struct op_def *def);

/* Whether an op at `actual` may have been made from one at `golden`: a compiler keeps a place, or adds to its name. */
bool place_derives_from(const struct model_place *actual, const struct model_place *golden);
