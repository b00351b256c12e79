/* Random TTIR programs with their inputs. In one build, a seed always gives the same one.
 *
 * A program is a run of recipes, each of which adds a few ops to values that earlier ones made. Every value carries a
 * limit on its size and on how far rounding may take two correct implementations apart. Steps that would magnify such a
 * difference without limit, as a comparison does, take only values that have none. */
#pragma once

#include "ops/compose.h"

enum { GRAPH_MAX_ARGUMENTS = 160, GRAPH_MAX_STEPS = 14 };

struct node {
    struct value *value; /* NULL where a recipe gives up */
    double bound, error;
};

struct graph {
    struct function *function;
    struct tensor arguments[GRAPH_MAX_ARGUMENTS];
    struct node nodes[2 * GRAPH_MAX_STEPS + 2]; /* what recipes have made, and what the function returns */
    int node_count;
    struct builder builder;
    struct heap *heap;
    uint64_t seed, draws;
};

/* The arguments are retained. */
void graph_generate(struct graph *graph, uint64_t seed, struct arena *arena, struct heap *heap);

/* The rest is for recipes. */

typedef struct node recipe(struct graph *graph);
extern recipe *const movement_recipes[], *const arithmetic_recipes[], *const layer_recipes[]; /* ended by NULL */

int64_t draw(struct graph *graph, int64_t lowest, int64_t highest);
bool one_in(struct graph *graph, int odds);
enum op_code draw_op(struct graph *graph, const enum op_code *codes);
#define DRAW_OP(graph, ...) draw_op(graph, OPS(__VA_ARGS__))

/* Never 0. */
int64_t draw_dim(struct graph *graph);
enum dtype draw_dtype(struct graph *graph, dtype_set dtypes);

/* A new argument whose elements are multiples of (highest - lowest) / 64, or whole numbers, within that range. */
struct node add_argument(struct graph *graph, struct shape shape, enum dtype dtype, double lowest, double highest);

/* An argument, a constant or a splat, of no great size. */
struct node add_source(struct graph *graph, struct shape shape, enum dtype dtype);

/* Mostly a recent value. It has one of the dtypes, is no larger than `bound`, and if `is_exact` has no error. */
struct node pick(struct graph *graph, dtype_set dtypes, double bound, bool is_exact);

/* A value of x's dtype that broadcasts to x's shape, or has been broadcast to it. */
struct node pick_partner(struct graph *graph, struct node x, double bound, bool is_exact);

/* A value of this shape: an earlier one, reshaped, if there is one of its size. */
struct node pick_shaped(struct graph *graph, struct shape shape, enum dtype dtype);

/* The node for a result that is rounded, perhaps several times, and inherits this error. */
struct node rounded(struct value *value, double bound, double inherited, int roundings);

static inline struct node moved(struct node from, struct value *value)
{
    return (struct node){ value, from.bound, from.error };
}

#define PLAIN_FLOATS (ONLY(BF16) | ONLY(F32) | ONLY(F16) | ONLY(F64))
#define ANY_DTYPE (PLAIN_FLOATS | (INTEGERS & ~ONLY(U64)))
#define NO_NODE ((struct node){ 0 })
