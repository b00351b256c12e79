/* The weights of a gated expert, as the library packs them for a ring of cores.
 *
 * Packed weights are cores x layers x experts x groups x rows x 128. Each core has a run of a matrix's columns, in
 * tiles, and a group is four tiles wide. The gate and up matrices share a tensor, in which their tiles alternate. The
 * rows of the down matrix come in the order in which the ring brings them to the core. A bias is one more row. */
#pragma once

#include "tensor/tensor.h"

enum projection { PROJECTION_GATE, PROJECTION_UP, PROJECTION_DOWN, PROJECTION_COUNT };
enum { PACKED_RANK = 6, PACKED_WIDTH = 128, MAX_RING_CORES = 64 };

struct expert_weights {
    struct tensor matrix, bias; /* a bias with no data is none */
};

struct expert_ring {
    int64_t cores;
    int64_t hidden, intermediate; /* whole tiles */
    bool has_bias;
    bool deals_in_pairs; /* neighbouring cores have equal runs; all three counts are then even */
};

/* The library's, for the tensor that holds this projection. */
struct shape expert_packed_shape(const struct expert_ring *ring, enum projection projection, int64_t layers,
                                 int64_t experts);

/* Whether a tensor of this shape has room for the projection. The ring's count of cores may be any number. */
bool expert_fits_packed(const struct expert_ring *ring, enum projection projection, const struct shape *shape);

/* `packed` is one expert's part: cores x groups x rows x 128. */
void expert_pack(const struct expert_ring *ring, enum projection projection, struct expert_weights weights,
                 struct tensor packed);
struct expert_weights expert_unpack(struct heap *heap, const struct expert_ring *ring, enum projection projection,
                                    struct tensor packed);
