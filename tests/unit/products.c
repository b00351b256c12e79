/* Products against their definitions. Prints a digest of results, which no instruction set may change. */
#include <math.h>

#include "kernels/attention.h"
#include "kernels/block_float.h"
#include "kernels/convolution.h"
#include "kernels/copy.h"
#include "support/threads.h"
#include "unit.h"

/* Close enough to normal: a sum of 12 uniform numbers. */
static float random_normal(struct unit *unit)
{
    float sum = -6;
    for (int i = 0; i < 12; i++)
        sum += random_unit(2, unit->draws++);
    return sum;
}

static struct tensor normal_tensor(struct unit *unit, enum dtype dtype, struct shape shape)
{
    struct tensor tensor = tensor_create(&unit->heap, dtype, shape);
    for (int64_t i = 0; i < tensor_count(&tensor); i++)
        number_store(dtype, tensor.data + i * dtype_size(dtype), real_number(random_normal(unit)));
    return tensor;
}

/* The same values with axes in another order, and some of them backwards or with gaps. */
static struct tensor scrambled(struct unit *unit, struct tensor tensor)
{
    int last = tensor.shape.rank - 1, first = (int)unit_random(unit, 0, last), gapped = (int)unit_random(unit, 0, last);
    int64_t step = unit_random(unit, 0, 3) ? 1 : unit_random(unit, 0, 1) ? -1 : 2, size = tensor.shape.dims[gapped];
    struct tensor model = tensor;
    model.shape.dims[gapped] = 2 * size + 1;
    struct tensor room = tensor_create(&unit->heap, tensor.dtype, tensor_transpose(model, first, last).shape);
    room = tensor_slice(tensor_transpose(room, first, last), gapped, step < 0 ? size : 1, size, step);
    tensor_assign(room, tensor);
    return room;
}

static float at(const struct tensor *tensor, const int64_t *index)
{
    return (float)number_real(number_load(tensor->dtype, tensor_element(tensor, index)));
}

#define AT(tensor, ...) at(&(tensor), (int64_t[]){ __VA_ARGS__ })

static float flushed(float x)
{
    return fabsf(x) < 0x1p-126f ? 0 : x;
}

static float masked(float x, uint32_t bits)
{
    return float_from_bits(float_bits(x) & bits);
}

/* kernels/product.h in scalars, with the masks of each fidelity. */
static float defined_sum(const struct product *product, int64_t batch, int64_t row, int64_t column)
{
    static const uint32_t left_bits[] = { UINT32_MAX, 0xFFFE0000, 0xFFFE0000, 0xFFFE0000, 0xFFFFE000 };
    static const uint32_t right_bits[] = { UINT32_MAX, 0xFFF80000, 0xFFFFC000, 0xFFFFC000, 0xFFFFC000 };
    int64_t depth = product->right.shape.dims[1];
    int phases = product->arithmetic.phases;
    bool has_pairs = product->left.dtype == DTYPE_BF16 && product->right.dtype == DTYPE_BF16;
    float sum = 0;
    for (int pass = 0; pass < (phases == 3 ? 2 : 1); pass++)
        for (int64_t i = 0; i <= depth; i++) {
            int64_t k = i ^ has_pairs;
            if (k >= depth)
                continue;
            float x = AT(product->left, batch, row, k), w = AT(product->right, batch, k, column);
            x = pass ? flushed(masked(x, left_bits[4])) - flushed(masked(x, left_bits[1]))
                     : masked(x, left_bits[phases]);
            w = masked(w, right_bits[pass ? 1 : phases]);
            sum = has_pairs || phases ? flushed(fmaf(flushed(x), flushed(w), sum)) : fmaf(x, w, sum);
        }
    sum += product->bias ? AT(*product->bias, row, column) : 0;
    return isnan(sum) ? NAN : product->has_relu && sum < 0 ? 0 : sum;
}

static void check_product(struct unit *unit, const struct product *product)
{
    product_compute(&unit->heap, product);
    const struct shape *shape = &product->result.shape;
    int64_t count = shape_count(shape), stride = count > 400 ? count / 200 | 1 : 1;
    for (int64_t i = count - 1; i >= 0; i -= stride) {
        int64_t column = i % shape->dims[2], row = i / shape->dims[2] % shape->dims[1],
                batch = i / shape_product(shape, 1, 3);
        float wanted = defined_sum(product, batch, row, column);
        if (product->result.dtype == DTYPE_BF16)
            wanted = bf16_to_float(bf16_from_float(wanted, arithmetic_rounding(product->arithmetic)));
        if (!EXPECT(float_bits(AT(product->result, batch, row, column)) == float_bits(wanted)))
            return;
    }
}

static enum dtype random_dtype(struct unit *unit)
{
    return unit_random(unit, 0, 2) ? DTYPE_BF16 : DTYPE_F32;
}

/* Makes a whole tensor tiny, or a few elements special. */
static struct tensor spiced(struct unit *unit, struct tensor tensor)
{
    static const float specials[] = { INFINITY, -INFINITY, -NAN, -0.0f, 0x1p-130f, 0x1p127f };
    int64_t kind = unit_random(unit, 0, 3);
    for (int64_t i = 0; kind < 2 && i < tensor_count(&tensor); i++) {
        char *element = tensor.data + i * dtype_size(tensor.dtype);
        if (kind == 0)
            number_store(tensor.dtype, element, real_number(number_load(tensor.dtype, element).real * 0x1p-63));
        else if (unit_random(unit, 0, 200) == 0)
            number_store(tensor.dtype, element, real_number(specials[unit_random(unit, 0, COUNT_OF(specials) - 1)]));
    }
    return tensor;
}

static void check_random_product(struct unit *unit, int64_t batch, int64_t rows, int64_t depth, int64_t columns)
{
    struct tensor left = normal_tensor(unit, random_dtype(unit), SHAPE(batch, rows, depth));
    struct tensor right =
        normal_tensor(unit, random_dtype(unit), SHAPE(unit_random(unit, 0, 1) ? batch : 1, depth, columns));
    struct tensor bias = scrambled(unit, normal_tensor(unit, random_dtype(unit), SHAPE(rows, columns)));
    if (depth < 100) {
        left = spiced(unit, left);
        right = spiced(unit, right);
    }
    for (int threads = 1; threads <= 3; threads += 2) {
        threads_set_count(threads);
        struct product product = { scrambled(unit, left),
                                   tensor_broadcast(scrambled(unit, right), SHAPE(batch, depth, columns)) };
        product.result = tensor_create(&unit->heap, random_dtype(unit), SHAPE(batch, rows, columns));
        product.bias = unit_random(unit, 0, 2) ? NULL : &bias;
        product.has_relu = unit_random(unit, 0, 3) == 0;
        product.arithmetic.phases = (int)larger(unit_random(unit, -3, 4), 0);
        check_product(unit, &product);
    }
    heap_sweep(&unit->heap);
}

static void test_sums_have_the_defined_bits(struct unit *unit)
{
    for (int64_t trial = 0; trial < 150; trial++)
        check_random_product(unit, 1 + trial % 3, 1 + trial % 14, trial % 71, 1 + trial * 7 % 139);
}

static void test_blocks_change_no_bit(struct unit *unit)
{
    for (int trial = 0; trial < 2; trial++) {
        check_random_product(unit, 1, 7, 2101, 70);
        check_random_product(unit, 1, 1700, 9, 33);
        check_random_product(unit, 2, 200, 130, 67);
        check_random_product(unit, 1, 3, 300, 1100);
    }
}

/* As a linear layer has it: few rows, a weight in either order, and one bias for all rows. */
static void test_few_rows_have_the_defined_bits(struct unit *unit)
{
    static const int64_t row_counts[] = { 1, 2, 3, 8, 13, 32, 47 }, depths[] = { 64, 128, 131, 1120, 4160 };
    for (int64_t trial = 0; trial < 70; trial++) {
        int64_t rows = row_counts[trial % 7], depth = depths[trial % 5], columns = 96 + trial % 3 * 11;
        bool is_transposed = trial % 4;
        struct tensor weight = normal_tensor(unit, random_dtype(unit),
                                             is_transposed ? SHAPE(1, columns, depth) : SHAPE(1, depth, columns));
        struct tensor bias = tensor_broadcast(normal_tensor(unit, DTYPE_F32, SHAPE(columns)), SHAPE(rows, columns));
        struct product product = { scrambled(unit, normal_tensor(unit, random_dtype(unit), SHAPE(1, rows, depth))),
                                   tensor_transpose(depth < 200 ? spiced(unit, weight) : weight, 1,
                                                    1 + is_transposed) };
        product.result = tensor_create(&unit->heap, random_dtype(unit), SHAPE(1, rows, columns));
        product.bias = trial % 2 ? &bias : NULL;
        product.has_relu = trial % 6 == 0;
        product.arithmetic.phases = (int)larger(unit_random(unit, -2, 4), 0);
        check_product(unit, &product);
        heap_sweep(&unit->heap);
    }
}

/* Several weights lie in one buffer, as in a file, and each is read in several ways in each step. */
static void test_kept_panels_are_those_of_their_weight(struct unit *unit)
{
    struct tensor weights = normal_tensor(unit, DTYPE_F32, SHAPE(3, 80, 80));
    buffer_retain(weights.buffer);
    for (int step = 0; step < 3; step++, unit->heap.era++) {
        for (int use = 0; use < 12; use++) {
            struct product product = { normal_tensor(unit, DTYPE_F32, SHAPE(1, 70, 80)),
                                       tensor_transpose(tensor_slice(weights, 0, use % 3, 1, 1), 1, 1 + use % 2),
                                       tensor_create(&unit->heap, DTYPE_F32, SHAPE(1, 70, 80)) };
            product.arithmetic.phases = use / 6;
            check_product(unit, &product);
            heap_sweep(&unit->heap);
        }
        EXPECT((unit->heap.in_use > 5 * tensor_bytes(&weights)) == (step > 0));
        EXPECT((tensor_writable(&unit->heap, weights).buffer == weights.buffer) == !step);
    }
    buffer_release(weights.buffer);
    heap_sweep(&unit->heap);
    EXPECT(unit->heap.in_use == 0);
}

static void test_integers_are_exact(struct unit *unit)
{
    const int64_t left[] = { INT64_C(1) << 53, 1, -3 }, right[] = { 3, 1, 1, INT64_C(1) << 40, 0, 5 };
    struct product product = { tensor_borrow(DTYPE_I64, SHAPE(3), left), tensor_borrow(DTYPE_I64, SHAPE(3, 2), right),
                               tensor_create(&unit->heap, DTYPE_I64, SHAPE(2)) };
    product_compute(&unit->heap, &product);
    EXPECT(tensor_number(&product.result, 0).integer == 3 * (INT64_C(1) << 53) + 1);
    EXPECT(tensor_number(&product.result, 1).integer == (INT64_C(1) << 53) + (INT64_C(1) << 40) - 15);
}

static void print_digest(struct unit *unit, const char *name, struct tensor tensor)
{
    tensor = tensor_contiguous(&unit->heap, tensor);
    uint64_t digest = 0;
    for (size_t i = 0; i < tensor_bytes(&tensor); i++)
        digest = hash_mix(digest + (uint8_t)tensor.data[i] + 1);
    printf("%s %016" PRIx64 "\n", name, digest);
}

static double relative_error(const struct tensor *actual, const struct tensor *exact)
{
    double error = 0, size = 0;
    for (int64_t i = 0; i < tensor_count(exact); i++) {
        double wanted = tensor_number(exact, i).real, difference = tensor_number(actual, i).real - wanted;
        error += difference * difference;
        size += wanted * wanted;
    }
    return sqrt(error / size);
}

/* Relative RMS errors of ttsim's multiply and add routines on 4096 sums of N(0, 1) bf16 operands. With sums in f32 the
 * error at HiFi4 comes from rounding each term, which is not modelled. */
static void test_device_errors_are_those_of_ttsim(struct unit *unit)
{
    static const struct {
        int64_t depth;
        bool sums_in_bf16;
        int64_t block_depth;
        double errors[3]; /* at LoFi, HiFi2 and HiFi4 */
    } rows[] = {
        { 1024, false, 0, { 2.7e-2, 4.1e-3 } },         { 64, true, 0, { 2.6e-2, 5.1e-3, 4.9e-3 } },
        { 1024, true, 64, { 2.7e-2, 7.3e-3, 7.2e-3 } }, { 4096, true, 64, { 2.8e-2, 1.1e-2, 1.1e-2 } },
        { 4096, true, 0, { 4.4e-2, 7.0e-2, 7.1e-2 } },
    };
    for (size_t row = 0; row < COUNT_OF(rows); row++) {
        struct product product = { normal_tensor(unit, DTYPE_BF16, SHAPE(64, rows[row].depth)),
                                   normal_tensor(unit, DTYPE_BF16, SHAPE(rows[row].depth, 64)),
                                   tensor_create(&unit->heap, DTYPE_F64, SHAPE(64, 64)) };
        product_compute(&unit->heap, &product);
        struct tensor exact = product.result;
        product.result = tensor_create(&unit->heap, DTYPE_F32, exact.shape);
        for (int i = 0; i < 3 && rows[row].errors[i] > 0; i++) {
            product.arithmetic = (struct arithmetic){ 1 << i, rows[row].sums_in_bf16, rows[row].block_depth };
            product_compute(&unit->heap, &product);
            double error = relative_error(&product.result, &exact);
            EXPECT(fabs(error / rows[row].errors[i] - 1) < 0.15);
            print_digest(unit, phrase_printf("error %.2e, ttsim %.2e", error, rows[row].errors[i]).text,
                         product.result);
        }
    }
}

/* One phase's sum of the 8 terms from `begin`. Each operand is its high bits, or what they leave. */
static float eight_terms(const struct product *product, int64_t row, int64_t column, int64_t begin, int phase)
{
    bool has_pairs = product->left.dtype == DTYPE_BF16 && product->right.dtype == DTYPE_BF16;
    float sum = 0;
    for (int64_t i = begin; i < begin + 8; i++) {
        int64_t k = i ^ has_pairs;
        if (k >= product->right.shape.dims[0])
            continue;
        float x = masked(AT(product->left, row, k), 0xFFFF0000), high_x = masked(x, 0xFFFE0000);
        float w = masked(AT(product->right, k, column), 0xFFFF0000), high_w = masked(w, 0xFFF80000);
        sum = fmaf(phase / 2 ? x - high_x : high_x, phase % 2 ? w - high_w : high_w, sum);
    }
    return sum;
}

/* Each is rounded to the 11 bits of the largest, and their sum to bf16 with ties away. */
static float aligned_sum(float a, float b, float c)
{
    float largest = fmaxf(fabsf(a), fmaxf(fabsf(b), fabsf(c))),
          last_bit = largest ? ldexpf(1, ilogbf(largest) - 10) : 1;
    float sum = (rintf(a / last_bit) + rintf(b / last_bit) + rintf(c / last_bit)) * last_bit;
    return masked(float_from_bits(float_bits(sum) + 0x8000), 0xFFFF0000);
}

static float defined_sum_in_bf16(const struct product *product, int64_t row, int64_t column)
{
    int64_t depth = product->right.shape.dims[0], block = product->arithmetic.block_depth;
    float total = 0, running = 0;
    for (int64_t k = 0; k < depth; k += 32) {
        for (int phase = 0; phase < product->arithmetic.phases; phase++)
            for (int64_t begin = k; begin < k + 32; begin += 16)
                running = aligned_sum(running, eight_terms(product, row, column, begin, phase),
                                      eight_terms(product, row, column, begin + 8, phase));
        if (block && ((k + 32) % block == 0 || k + 32 >= depth)) {
            total = bf16_to_float(bf16_from_float(total + running, ROUND_NEAREST_EVEN));
            running = 0;
        }
    }
    return total + running;
}

static void test_sums_in_bf16_have_the_defined_bits(struct unit *unit)
{
    for (int64_t trial = 0; trial < 24; trial++) {
        int64_t depth = 1 + trial * 53, columns = trial % 5 ? 37 : 300;
        struct product product = { scrambled(unit, normal_tensor(unit, random_dtype(unit), SHAPE(7, depth))),
                                   scrambled(unit, normal_tensor(unit, random_dtype(unit), SHAPE(depth, columns))),
                                   tensor_create(&unit->heap, DTYPE_F32, SHAPE(7, columns)),
                                   .arithmetic = { 1 + trial % 4, true, trial % 3 * 96 } };
        product_compute(&unit->heap, &product);
        for (int64_t column = columns - 1; column >= 0; column -= 3)
            EXPECT(AT(product.result, column % 7, column) == defined_sum_in_bf16(&product, column % 7, column));
    }
}

/* A left operand that picks single rows shows every rounded element, however large or small its neighbours. */
static void test_late_rounding_is_the_hosts(struct unit *unit)
{
    for (int64_t trial = 0; trial < 16; trial++) {
        int64_t depth = 33 + trial * 15, columns = trial == 4 ? 1100 : 2 + trial * 9, rows = trial % 3 ? 32 : depth;
        bool is_transposed = trial % 2, is_short = trial / 2 % 2;
        struct tensor weight =
            normal_tensor(unit, DTYPE_BF16, is_transposed ? SHAPE(columns, depth) : SHAPE(depth, columns));
        for (int64_t i = 0, exponent = 0; trial >= 8 && i < tensor_count(&weight); i++) {
            exponent = i % 40 ? exponent : (int64_t[]){ 0, 3, 120, 246 + trial / 12 }[unit_random(unit, 0, 3)];
            ((uint16_t *)weight.data)[i] =
                (uint16_t)(unit_random(unit, 0, 1) << 15 | (exponent * 128 + unit_random(unit, 0, 9 * 128 - 1)));
        }
        struct tensor rounded =
            block_float_round(&unit->heap, weight, is_short ? DTYPE_BFP_BF4 : DTYPE_BFP_BF8, PACKER_HOST);
        struct tensor identity = tensor_create(&unit->heap, DTYPE_BF16, SHAPE(depth, depth));
        for (int64_t i = 0; i < depth * depth; i++)
            ((uint16_t *)identity.data)[i] = bf16_from_float(i % (depth + 1) == 0, ROUND_TRUNCATE);
        identity = tensor_slice(identity, 0, depth - rows, rows, 1);
        struct product late = { identity, tensor_transpose(weight, 0, is_transposed),
                                tensor_create(&unit->heap, DTYPE_F32, SHAPE(rows, columns)),
                                .right_bits = is_short ? 3 : 7 };
        struct product early = { identity, tensor_transpose(rounded, 0, is_transposed),
                                 tensor_create(&unit->heap, DTYPE_F32, late.result.shape) };
        product_compute(&unit->heap, &late);
        product_compute(&unit->heap, &early);
        EXPECT(memcmp(late.result.data, early.result.data, tensor_bytes(&late.result)) == 0);
    }
}

/* The position that a tap reads, or -1 for padding or a gap. */
static int64_t tapped(const struct convolution *convolution, int i, int64_t place, int64_t tap)
{
    const struct convolution_axis *axis = &convolution->axes[i];
    int64_t position = place * axis->stride + tap * axis->dilation - axis->before;
    bool is_inside = position >= 0 && position / axis->spread < convolution->input.shape.dims[i + 1];
    return is_inside && position % axis->spread == 0 ? position / axis->spread : -1;
}

static double defined_convolution(const struct convolution *convolution, const int64_t *index)
{
    const int64_t *dims = convolution->weight.shape.dims;
    int64_t group = index[3] / dims[4], tap[3] = { 0 };
    double sum = AT(*convolution->bias, index[3]);
    do {
        int64_t y = tapped(convolution, 0, index[1], tap[0]), x = tapped(convolution, 1, index[2], tap[1]);
        if (y >= 0 && x >= 0)
            sum += (double)AT(convolution->input, index[0], y, x, group * dims[3] + tap[2]) *
                   AT(convolution->weight, group, tap[0], tap[1], tap[2], index[3] % dims[4]);
    } while (shape_next(&SHAPE(dims[1], dims[2], dims[3]), tap));
    return sum;
}

static struct convolution_axis random_axis(struct unit *unit)
{
    struct convolution_axis axis = { .taps = unit_random(unit, 1, 3) };
    axis.places = unit_random(unit, 1, 5);
    axis.stride = unit_random(unit, 1, 3);
    axis.dilation = unit_random(unit, 1, 2);
    axis.spread = larger(unit_random(unit, -2, 4), 1);
    axis.before = unit_random(unit, -2, 4);
    return axis;
}

static void test_convolutions_of_any_geometry(struct unit *unit)
{
    for (int64_t trial = 0; trial < 120; trial++) {
        bool is_depthwise = trial % 4 == 0;
        int64_t groups = is_depthwise ? 2 + trial : 1 + trial % 3, inputs = is_depthwise ? 1 : 1 + trial % 5;
        int64_t outputs = is_depthwise ? 1 : 1 + trial % 7, index[4] = { 0 };
        struct tensor bias = normal_tensor(unit, DTYPE_F32, SHAPE(groups * outputs));
        struct convolution convolution = { .bias = &bias };
        for (int i = 0; i < 2; i++)
            convolution.axes[i] = random_axis(unit);
        enum dtype dtype = random_dtype(unit);
        convolution.input = scrambled(unit, normal_tensor(unit, dtype, SHAPE(2, 1 + trial % 6, 5, groups * inputs)));
        convolution.weight = scrambled(
            unit, normal_tensor(unit, dtype,
                                SHAPE(groups, convolution.axes[0].taps, convolution.axes[1].taps, inputs, outputs)));
        struct tensor result = convolution_compute(&unit->heap, &convolution, DTYPE_F32);
        while (EXPECT(fabs(at(&result, index) - defined_convolution(&convolution, index)) < 1e-4) &&
               shape_next(&result.shape, index))
            continue;
        if (trial % 10 == 0)
            print_digest(unit, "convolution", result);
    }
}

static void test_raw_weights_change_no_bit(struct unit *unit)
{
    for (int64_t trial = 0; trial < 20; trial++) {
        struct convolution convolution = { .axes = { random_axis(unit), random_axis(unit) } };
        int64_t inputs = 1 + trial * trial, outputs = 1 + trial * 5;
        struct shape raw = SHAPE(1, outputs, inputs, convolution.axes[0].taps, convolution.axes[1].taps);
        convolution.input = normal_tensor(unit, random_dtype(unit), SHAPE(1, 6, 5, inputs));
        convolution.weight = tensor_permute(normal_tensor(unit, DTYPE_F32, raw), (int64_t[]){ 0, 3, 4, 2, 1 });
        convolution.arithmetic.phases = (int)trial % 5;
        struct tensor from_raw = convolution_compute(&unit->heap, &convolution, DTYPE_F32);
        convolution.weight = tensor_copy(&unit->heap, convolution.weight);
        struct tensor from_rows = convolution_compute(&unit->heap, &convolution, DTYPE_F32);
        EXPECT(memcmp(from_raw.data, from_rows.data, tensor_bytes(&from_rows)) == 0);
    }
}

static double defined_attention(const struct attention *attention, int64_t head, int64_t query, int64_t feature)
{
    double total = exp((double)attention->sinks[head]), sum = 0;
    for (int64_t key = 0; key < attention->key.shape.dims[2]; key++) {
        int64_t age = attention->starts[0] + query - key;
        double score = 0;
        for (int64_t i = 0; i < attention->key.shape.dims[3]; i++)
            score += (double)AT(attention->query, 0, head, query, i) * AT(attention->key, 0, head / 2, key, i);
        double weight = age > attention->behind || -age > attention->ahead
                            ? 0
                            : exp(score * attention->scale + AT(*attention->mask, query, key));
        total += weight;
        sum += weight * AT(attention->value, 0, head / 2, key, feature);
    }
    return sum / total;
}

static void test_attention_over_several_blocks(struct unit *unit)
{
    for (int64_t trial = 0; trial < 4; trial++) {
        enum dtype dtype = trial % 2 ? DTYPE_BF16 : DTYPE_F32;
        struct tensor mask = scrambled(unit, normal_tensor(unit, dtype, SHAPE(101, 131)));
        struct attention attention = { .mask = &mask,
                                       .sinks = (float[]){ 0, 1, -INFINITY, 3 },
                                       .scale = 0.3f,
                                       .starts = (int64_t[]){ 30 },
                                       .behind = trial < 2 ? 1000 : 21,
                                       .ahead = trial * 5 };
        attention.query = scrambled(unit, normal_tensor(unit, dtype, SHAPE(1, 4, 101, 9)));
        attention.key = scrambled(unit, normal_tensor(unit, dtype, SHAPE(1, 2, 131, 9)));
        attention.value = scrambled(unit, normal_tensor(unit, dtype, SHAPE(1, 2, 131, 5)));
        struct tensor result = attention_compute(&unit->heap, &attention, DTYPE_F32);
        for (int64_t query = 0; query < 101; query++)
            EXPECT(fabs(AT(result, 0, query % 4, query, query % 5) -
                        defined_attention(&attention, query % 4, query, query % 5)) <
                   (dtype == DTYPE_F32 ? 1e-5 : 1e-2));
        print_digest(unit, "attention", result);
    }
}

int main(void)
{
    int status = UNIT_RUN(test_sums_have_the_defined_bits, test_blocks_change_no_bit, test_integers_are_exact,
                          test_device_errors_are_those_of_ttsim, test_sums_in_bf16_have_the_defined_bits,
                          test_few_rows_have_the_defined_bits, test_raw_weights_change_no_bit,
                          test_late_rounding_is_the_hosts, test_kept_panels_are_those_of_their_weight,
                          test_convolutions_of_any_geometry, test_attention_over_several_blocks);
    threads_set_count(1);
    return status;
}
