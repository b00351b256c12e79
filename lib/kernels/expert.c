#include "kernels/expert.h"

#include "kernels/copy.h"

enum { TILE = 32, GROUP_TILES = PACKED_WIDTH / TILE, ROW_UNIT = 7 * TILE };

/* The cores that get one more tile than the others are spread evenly around the ring. */
static int64_t dealt_tiles(const struct expert_ring *ring, int64_t size, int64_t core)
{
    int64_t unit = ring->deals_in_pairs ? 2 : 1, hands = ring->cores / unit, tiles = size / TILE / unit;
    return tiles / hands + (core / unit * (tiles % hands) % hands < tiles % hands);
}

/* Where it comes out even, the cores with fewer intermediate tiles take the spare hidden ones. */
static int64_t column_tiles(const struct expert_ring *ring, enum projection projection, int64_t core)
{
    int64_t hidden = ring->hidden / TILE, intermediate = ring->intermediate / TILE, cores = ring->cores;
    int64_t own = dealt_tiles(ring, ring->intermediate, core);
    if (projection != PROJECTION_DOWN)
        return own;
    if (!ring->deals_in_pairs && hidden % cores + intermediate % cores == cores)
        return hidden / cores + (own == intermediate / cores);
    return dealt_tiles(ring, ring->hidden, core);
}

static struct shape matrix_shape(const struct expert_ring *ring, enum projection projection)
{
    return projection == PROJECTION_DOWN ? SHAPE(ring->intermediate, ring->hidden)
                                         : SHAPE(ring->hidden, ring->intermediate);
}

static int64_t groups_needed(const struct expert_ring *ring, enum projection projection)
{
    int64_t tiles = divide_up(matrix_shape(ring, projection).dims[1] / TILE, ring->cores);
    return divide_up(projection == PROJECTION_DOWN ? tiles : 2 * tiles, GROUP_TILES);
}

struct shape expert_packed_shape(const struct expert_ring *ring, enum projection projection, int64_t layers,
                                 int64_t experts)
{
    int64_t groups = larger(groups_needed(ring, projection), projection == PROJECTION_DOWN ? 1 : 2);
    int64_t rows = divide_up(matrix_shape(ring, projection).dims[0] + ring->has_bias, ROW_UNIT) * ROW_UNIT;
    return SHAPE(ring->cores, layers, experts, groups, rows, PACKED_WIDTH);
}

bool expert_fits_packed(const struct expert_ring *ring, enum projection projection, const struct shape *shape)
{
    int64_t unit = ring->deals_in_pairs ? 2 : 1;
    return is_within(ring->cores, 1, MAX_RING_CORES) && ring->cores % unit == 0 && ring->hidden % (unit * TILE) == 0 &&
           ring->intermediate % (unit * TILE) == 0 && shape->rank == PACKED_RANK && shape->dims[0] == ring->cores &&
           shape->dims[3] >= groups_needed(ring, projection) &&
           shape->dims[4] >= matrix_shape(ring, projection).dims[0] + ring->has_bias && shape->dims[5] == PACKED_WIDTH;
}

static void exchange(struct tensor plain, struct tensor packed, bool packs)
{
    if (tensor_count(&plain))
        tensor_assign(packs ? packed : plain, packs ? plain : packed);
}

/* A core has its own intermediate tiles first, then those of the core before it, and so on. */
static void exchange_rotated(const struct expert_ring *ring, int64_t core, struct tensor plain, struct tensor packed,
                             bool packs)
{
    int64_t end = 0;
    for (int64_t other = 0; other <= core; other++)
        end += TILE * dealt_tiles(ring, ring->intermediate, other);
    for (int64_t step = 0, row = 0; step < ring->cores; step++) {
        int64_t rows = TILE * dealt_tiles(ring, ring->intermediate, (core - step + ring->cores) % ring->cores);
        end = (end ? end : ring->intermediate) - rows;
        exchange(tensor_slice(plain, 0, end, rows, 1), tensor_slice(packed, 0, row, rows, 1), packs);
        row += rows;
    }
}

static void exchange_all(const struct expert_ring *ring, enum projection projection, struct expert_weights weights,
                         struct tensor packed, bool packs)
{
    int64_t rows = weights.matrix.shape.dims[0], column = 0;
    for (int64_t core = 0; core < ring->cores; core++)
        for (int64_t tile = 0; tile < column_tiles(ring, projection, core); tile++, column += TILE) {
            int64_t place = projection == PROJECTION_DOWN ? tile : 2 * tile + (projection == PROJECTION_UP);
            struct tensor group = tensor_select(tensor_select(packed, 0, core), 0, place / GROUP_TILES);
            struct tensor strip = tensor_slice(group, 1, place % GROUP_TILES * TILE, TILE, 1);
            struct tensor plain = tensor_slice(weights.matrix, 1, column, TILE, 1);
            if (projection == PROJECTION_DOWN)
                exchange_rotated(ring, core, plain, strip, packs);
            else
                exchange(plain, tensor_slice(strip, 0, 0, rows, 1), packs);
            if (ring->has_bias)
                exchange(tensor_slice(weights.bias, 0, column, TILE, 1), tensor_select(strip, 0, rows), packs);
        }
}

void expert_pack(const struct expert_ring *ring, enum projection projection, struct expert_weights weights,
                 struct tensor packed)
{
    exchange_all(ring, projection, weights, packed, true);
}

struct expert_weights expert_unpack(struct heap *heap, const struct expert_ring *ring, enum projection projection,
                                    struct tensor packed)
{
    struct expert_weights weights = { tensor_create(heap, packed.dtype, matrix_shape(ring, projection)) };
    if (ring->has_bias)
        weights.bias = tensor_create(heap, packed.dtype, SHAPE(weights.matrix.shape.dims[1]));
    exchange_all(ring, projection, weights, packed, false);
    return weights;
}
