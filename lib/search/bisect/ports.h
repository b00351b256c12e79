/* A compiler changes how a function takes and gives its tensors: a scalar gains a dim, and on a mesh a whole tensor
 * becomes a share for each chip. This carries a tensor across such a change. */
#pragma once

#include "device/chip.h"
#include "ir/ir.h"

/* An argument or a result. */
struct port {
    const struct shape *shape; /* as it is declared */
    struct mesh mesh;
    bool is_share; /* that shape may be one chip's */
};

struct port argument_port(const struct function *function, int index, struct mesh mesh);
struct port result_port(const struct function *function, int index, struct mesh mesh);

/* Whether the port can stand for one that was declared with the earlier shape. */
bool port_follows(const struct shape *earlier, struct port port);

/* Takes a tensor of the earlier shape, or one of those for each chip, to a port that follows it. The result has a
 * leading dim of chips if `for_each_chip`, which it must be if the port is a share of the earlier one. */
struct tensor port_carry(struct heap *heap, struct tensor tensor, const struct shape *earlier, struct port port,
                         bool for_each_chip);

/* Whether the two differ only in dims of size 1. */
bool is_same_but_for_units(const struct shape *a, const struct shape *b);
