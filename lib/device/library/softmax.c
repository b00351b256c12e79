/* Each kernel of softmax comes in two forms: one holds a whole line of tiles, and the other reads the line anew for
 * each pass. The library chooses by an estimate that leaves the tensors in L1 out of account. */
#include "device/library/norm.h"

#include "device/library/elementwise.h"
#include "device/library/primitives.h"
#include "device/library/reduce.h"

enum { STREAMED_TILES = 80, GENERAL_KERNEL_LIMIT = 512 << 10 };

/* As many tiles as the registers hold, or a divisor of the line that needs no more rounds, but never 5 or 7. */
static int64_t block_length(int64_t line, struct compute_config config)
{
    int64_t most = config.sums_in_f32 ? 4 : 8, divisor = most;
    while (line % divisor || divisor == 5 || divisor == 7)
        divisor--;
    return line / divisor == divide_up(line, most) ? divisor : most;
}

/* Along the last dim, up to rank 4. Padding is masked, which a stable kernel must do before it seeks the maximum. */
static struct launch attention_kernel(const struct chip *chip, const struct device_tensor *input, bool is_stable,
                                      struct compute_config config)
{
    enum dtype dtype = input->dtype, wide = intermediate_dtype(config);
    int64_t block = block_length(tile_columns(input), config), line = round_up(tile_columns(input), block);
    bool is_masked = is_stable && shape_dim(&input->shape, -1) % TILE_SIZE;
    int64_t read = is_stable && !is_masked ? line : 2 * block, masked = is_masked ? line : 0;
    int64_t estimate = (read + 2 * block) * tile_bytes(dtype) + (line + masked + 5) * tile_bytes(wide);
    bool streams = 10 * estimate > 9 * chip->l1_size;
    if (streams)
        read = line = masked = STREAMED_TILES / block * block;
    return (struct launch){ "softmax",
                            { buffer_of_tiles("input", read, dtype), buffer_of_tiles("output", 2 * block, dtype),
                              buffer_of_tiles("exponentials", line, wide),
                              buffer_of_tiles("masked input", masked, wide),
                              buffer_of_tiles("sums and maxima", 2 + is_stable + 3 * streams, wide),
                              buffer_of_tiles("scaler", 1, dtype == DTYPE_F32 ? DTYPE_F32 : DTYPE_BF16),
                              buffer_of_tiles("mask", 1, DTYPE_BF16) } };
}

/* Along one of the last two dims. */
static struct launch general_kernel(const struct chip *chip, const struct device_tensor *input, int axis,
                                    struct compute_config config)
{
    enum dtype dtype = input->dtype, plain = dtype_on_host(dtype), wide = config.sums_in_f32 ? DTYPE_F32 : plain;
    int64_t line = tiles_in(input->shape.dims[axis]);
    int64_t estimate = (2 * line + 2) * tile_bytes(dtype) + (2 * line + 3) * tile_bytes(wide);
    bool streams = chip->l1_base + estimate > GENERAL_KERNEL_LIMIT;
    return (struct launch){
        "softmax",
        { buffer_of_tiles("input", streams ? 2 : line, dtype), buffer_of_tiles("output", streams ? 2 : line, dtype),
          buffer_of_tiles("mask and scalers", 3, plain), buffer_of_tiles("exponentials", streams ? 3 : 2 * line, wide),
          buffer_of_tiles("sums and maxima", 3, wide) }
    };
}

static struct launch leading_axis_kernel(enum dtype dtype, struct compute_config config)
{
    return (struct launch){ "softmax",
                            { buffer_of_tiles("input", 2, dtype), buffer_of_tiles("output", 2, dtype),
                              buffer_of_tiles("maxima", 1, dtype),
                              buffer_of_tiles("exponentials and sums", 5, config.sums_in_f32 ? DTYPE_F32 : dtype) } };
}

/* Of lines that are this many tiles long. */
static struct work softmax_work(const struct plan *plan, const struct device_tensor *input,
                                const struct device_tensor *output, int64_t length, bool is_stable, bool approximates)
{
    struct work work = line_work(plan, input, output, length);
    work.jobs[approximates ? JOB_SIMPLE : JOB_SHORT] = (double)length;
    work.jobs[JOB_PASS] = (double)length * (is_stable ? 3 : 1);
    work.jobs[JOB_LINE] = (is_stable ? 2 : 1) * (approximates ? 0.5 : 1);
    return work;
}

struct device_tensor library_softmax(struct plan *plan, struct device_tensor input, int axis, bool is_stable,
                                     struct compute_config config, const struct placement *memory)
{
    struct scope scope = scope_begin(plan);
    const struct chip *chip = &plan->target->chip;
    int rank = input.shape.rank;
    if (!rank)
        recent_throw(plan, FAULT_LAYOUT, "give it a dim of 1 with ttnn.reshape", "has no dim to work along at rank %d",
                     rank);
    bool is_usual = rank <= 4 && axis >= rank - 1;
    struct device_tensor x = rank < 4 ? library_as_4d(plan, input) : input;
    if (is_usual)
        x = library_to_layout(plan, x, LAYOUT_TILE, NULL);
    struct device_tensor result = plan_allocate(plan, "result", memory ? with_memory(x, memory) : x);
    int64_t length = !rank ? 1 : axis >= rank - 2 ? tiles_in(input.shape.dims[axis]) : input.shape.dims[axis];
    launched(plan, result,
             is_usual           ? attention_kernel(chip, &x, is_stable, config)
             : axis >= rank - 2 ? general_kernel(chip, &input, axis, config)
                                : leading_axis_kernel(x.dtype, config),
             softmax_work(plan, &x, &result, length, is_stable, config.approximates));
    return scope_end(scope, rank > 4 ? result : library_final_shape(plan, result, input.shape));
}
