/* Block floats against values worked out from the formats' definitions, and against a model in real arithmetic. */
#include "kernels/block_float.h"

#include "samples.h"

static void worked_blocks(struct unit *unit)
{
    static const struct {
        enum dtype format;
        enum packer packer;
        float block[4], expected[4];
    } cases[] = {
        /* The exponent never grows on the host, but does on the device. */
        { DTYPE_BFP_BF8, PACKER_HOST, { 1.999f, 0.01f, -0.001f }, { 1.984375f, 0.015625f } },
        { DTYPE_BFP_BF4, PACKER_HOST, { 1.999f, 0.6f, -0.1f }, { 1.75f, 0.5f } },
        { DTYPE_BFP_BF2, PACKER_HOST, { 1.999f, -0.6f, 0.4f }, { 1, -1 } },
        { DTYPE_BFP_BF8, PACKER_DEVICE, { 1.999f, 0.01f }, { 2 } },
        /* Ties go to even on the host, where bits lost in aligning do not break them, and away on the device. */
        { DTYPE_BFP_BF4, PACKER_HOST, { 4, 0.5f, 1.5f, 0x1.000002p-1f }, { 4, 0, 2, 0 } },
        { DTYPE_BFP_BF8, PACKER_DEVICE, { 64, 0.5f, -2.5f }, { 64, 1, -3 } },
        { DTYPE_BFP_BF4, PACKER_DEVICE, { 4, 1.9f, -0.9f }, { 4, 1 } },
        /* Normal mode rounds twice. */
        { DTYPE_BFP_BF8, PACKER_DEVICE, { 64, 2.49f }, { 64, 3 } },
        { DTYPE_BFP_BF8, PACKER_DEVICE_PRECISE, { 64, 2.49f }, { 64, 2 } },
        { DTYPE_BFP_BF8, PACKER_HOST, { -INFINITY, 3, NAN }, { -INFINITY, 0, NAN } },
        { DTYPE_BFP_BF2, PACKER_HOST, { NAN, 3 }, { INFINITY } },
        { DTYPE_BFP_BF8, PACKER_DEVICE, { NAN, 3 }, { INFINITY } },
        { DTYPE_BFP_BF8, PACKER_HOST, { 1e-40f, -0.0f }, { 0 } },
        /* Five exponent bits reach from 2^-15 to 2^16. */
        { DTYPE_BFP_F8, PACKER_HOST, { 1e9f, -INFINITY, 3000 }, { 130048, -130048, 3072 } },
        { DTYPE_BFP_F4, PACKER_HOST, { 1e-9f, 1e-40f, -0x1.8p-15f }, { 0x1p-15f, 0, -0x1.8p-15f } },
        { DTYPE_BFP_F2, PACKER_HOST, { 3, -1.1f, 0.9f }, { 2, -2 } },
    };
    for (size_t i = 0; i < COUNT_OF(cases); i++) {
        struct tensor rounded = block_float_round(&unit->heap, tensor_borrow(DTYPE_F32, SHAPE(4), cases[i].block),
                                                  cases[i].format, cases[i].packer);
        for (int j = 0; j < 4; j++)
            EXPECT(same_number(tensor_number(&rounded, j), real_number(cases[i].expected[j])));
    }
}

/* The element at `position` as the packer first sees it. */
static double alone(const struct tensor *tensor, int64_t position, enum packer packer)
{
    double value = tensor_number(tensor, position).real;
    if (packer == PACKER_HOST || value == 0)
        return value;
    double unit = ldexp(1, ilogb(value) - (packer == PACKER_DEVICE ? 6 : 7));
    return (packer == PACKER_DEVICE ? round : trunc)(value / unit) * unit;
}

static double modelled(const struct tensor *tensor, int64_t position, int bits, enum packer packer)
{
    int64_t width = shape_dim(&tensor->shape, -1), column = position % width;
    double largest = 0x1p-126, value = alone(tensor, position, packer);
    for (int64_t other = column - column % 16; other < smaller(column - column % 16 + 16, width); other++)
        largest = fmax(largest, fabs(alone(tensor, position - column + other, packer)));
    double share = ldexp(fabs(value), -ilogb(largest) - 1);
    double steps = packer == PACKER_HOST ? fmin(rint(ldexp(floor(ldexp(share, 24)), bits - 24)), (1 << bits) - 1)
                                         : floor(ldexp(fmin(round(share * 128), 127), bits - 7));
    return steps ? copysign(ldexp(steps, ilogb(largest) + 1 - bits), value) : 0;
}

static void any_layout_matches_the_model(struct unit *unit)
{
    for (int round = 0; round < 150; round++, heap_sweep(&unit->heap)) {
        struct tensor tensor = sample_tensor(unit, round % 2 ? DTYPE_BF16 : DTYPE_F32,
                                             sample_shape(unit, round % 10 ? 1200 : 9000), false);
        int narrowing = (int)unit_random(unit, 0, 2);
        enum packer packer = (enum packer)unit_random(unit, PACKER_HOST, PACKER_DEVICE_PRECISE);
        struct tensor rounded = block_float_round(&unit->heap, tensor, (enum dtype)(DTYPE_BFP_BF8 + narrowing), packer);
        for (int64_t i = 0; i < tensor_count(&tensor); i++)
            if (!EXPECT(
                    same_number(tensor_number(&rounded, i), real_number(modelled(&tensor, i, 7 >> narrowing, packer)))))
                return;
    }
}

static void a_transposed_weight_stays_transposed(struct unit *unit)
{
    struct tensor weight = tensor_create(&unit->heap, DTYPE_BF16, SHAPE(40, 70));
    memset(weight.data, 0, tensor_bytes(&weight));
    struct tensor rounded = block_float_round(&unit->heap, tensor_transpose(weight, 0, 1), DTYPE_BFP_BF8, PACKER_HOST);
    EXPECT(rounded.strides[0] == 1 && rounded.strides[1] == 70);
}

int main(void)
{
    return UNIT_RUN(worked_blocks, any_layout_matches_the_model, a_transposed_weight_stays_transposed);
}
