/* The part of a traced program that lies around one value, set out in columns to be drawn. */
#pragma once

#include "tensor_files/tensor_set.h"

enum { SURROUNDINGS_REACH = 3, SURROUNDINGS_HEIGHT = 5 };

struct flow_value {
    const char *name, *op; /* op is NULL for an argument */
    enum dtype dtype;
    const struct shape *shape;
    const struct finding *finding; /* NULL if it was not compared */
    size_t number;
    ARRAY(struct flow_value *) sources, users;
    bool is_seen, is_shown;
    int column; /* from -SURROUNDINGS_REACH on, if it is shown */
    int place;  /* among those that are */
};

/* Start one as { .by_name.arena = arena }. */
struct dataflow {
    struct map by_name;
    size_t count;
};

struct surroundings {
    ARRAY(struct flow_value *) values; /* in the order of the trace */
};

/* For each traced value, in order. One that was not compared and only rearranges another stands for that, and gives
 * NULL. */
struct flow_value *dataflow_add(struct dataflow *flow, const struct named_tensor *traced,
                                const struct finding *finding);

/* The centre is in column 0, what it is made from before it, and what it goes into after it. For one use of a flow. */
struct surroundings surroundings_of(struct flow_value *centre, struct arena *arena);
