/* Prints the GFLOP/s of one product, the best of about a second's runs, or nothing if the engine is not to be had.
 *
 *     time_matmul ENGINE THREADS bf16|f32 M K N kn|nk
 *
 * The last word is the order of the right operand in memory. An engine is one of `engines` below, or openblas, or
 * limit: the instruction that TT_ISA selects, repeated on registers alone, or bandwidth: the rate that the product
 * would have if it did nothing but fetch the right operand. */
#include <dlfcn.h>
#include <stdlib.h>
#include <time.h>

#include "kernels/copy.h"
#include "kernels/isa.h"
#include "kernels/product.h"
#include "support/random.h"
#include "support/threads.h"

static const struct {
    const char *name;
    struct arithmetic arithmetic;
    int right_bits;
} engines[] = {
    { "ours", { 0 } },
    { "lofi", { 1 } },
    { "hifi2", { 2 } },
    { "hifi3", { 3 } },
    { "hifi4", { 4 } },
    { "lofi-bfp4", { 1 }, 3 },
    { "hifi2-bfp8", { 2 }, 7 },
    { "lofi-bf16", { 1, true, 64 } },
    { "hifi2-bf16", { 2, true, 64 } },
    { "hifi4-bf16", { 4, true, 64 } },
};

typedef void sgemm_function(int order, int transpose_a, int transpose_b, int m, int n, int k, float alpha,
                            const void *a, int a_pitch, const void *b, int b_pitch, float beta, void *c, int c_pitch);

struct trial {
    struct heap heap;
    struct product product;
    sgemm_function *sgemm;
};

static double now(void)
{
    struct timespec time;
    clock_gettime(CLOCK_MONOTONIC, &time);
    return (double)time.tv_sec + (double)time.tv_nsec * 1e-9;
}

static int report(void (*run)(struct trial *), struct trial *trial, double multiply_adds)
{
    double best = 1e9, end = now() + 1;
    for (int runs = 0; runs < 3 || now() < end; runs++) {
        double start = now();
        run(trial);
        double seconds = now() - start;
        best = seconds < best ? seconds : best;
    }
    return printf("%.1f\n", 2 * multiply_adds / best * 1e-9) < 0;
}

static void run_ours(struct trial *trial)
{
    product_compute(&trial->heap, &trial->product);
}

static void run_openblas(struct trial *trial)
{
    enum { ROW_MAJOR = 101, AS_IS = 111, TRANSPOSED = 112 };
    const struct product *product = &trial->product;
    int m = (int)product->left.shape.dims[0], k = (int)product->left.shape.dims[1],
        n = (int)product->right.shape.dims[1];
    bool is_transposed = product->right.strides[1] != 1;
    trial->sgemm(ROW_MAJOR, AS_IS, is_transposed ? TRANSPOSED : AS_IS, m, n, k, 1, product->left.data, k,
                 product->right.data, is_transposed ? k : n, 0, product->result.data, n);
}

static bool load_openblas(struct trial *trial, const char *threads)
{
    setenv("OPENBLAS_NUM_THREADS", threads, true);
    void *library = dlopen("libopenblas.so.0", RTLD_NOW);
    trial->sgemm = library ? (sgemm_function *)dlsym(library, "cblas_sgemm") : NULL;
    return trial->sgemm && trial->product.left.dtype == DTYPE_F32;
}

#ifdef __x86_64__
enum { SPINS = 1 << 22, CHAINS = 14 };

/* CHAINS independent sums of zeros. */
#define SPIN(instruction, registers)                                                                                   \
    __asm__ volatile("vzeroall; 1: .irp i,0,1,2,3,4,5,6,7,8,9,10,11,12,13\n" instruction " %%" registers               \
                     "14, %%" registers "15, %%" registers "\\i\n.endr; dec %0; jnz 1b; vzeroupper"                    \
                     : "+r"(spins)                                                                                     \
                     :                                                                                                 \
                     : "cc", "xmm0", "xmm1", "xmm2", "xmm3", "xmm4", "xmm5", "xmm6", "xmm7", "xmm8", "xmm9", "xmm10",  \
                       "xmm11", "xmm12", "xmm13", "xmm14", "xmm15")

static int instruction_width(const struct trial *trial)
{
    bool has_pairs = isa_current() == ISA_AVX512BF16 && trial->product.left.dtype == DTYPE_BF16;
    return has_pairs ? 32 : isa_current() == ISA_AVX2 ? 8 : 16;
}

static void spin(void *trial, int64_t index, int worker)
{
    int64_t spins = SPINS;
    if (instruction_width(trial) == 32)
        SPIN("vdpbf16ps", "zmm");
    else if (instruction_width(trial) == 16)
        SPIN("vfmadd231ps", "zmm");
    else
        SPIN("vfmadd231ps", "ymm");
}

static void run_limit(struct trial *trial)
{
    parallel_for(threads_count(), spin, trial);
}

static int report_limit(struct trial *trial)
{
    return isa_current() == ISA_GENERIC
               ? 0
               : report(run_limit, trial, (double)SPINS * CHAINS * threads_count() * instruction_width(trial));
}
#else
static int report_limit(struct trial *trial)
{
    return 0;
}
#endif

/* One byte of each line, from several places in turn, since memory is fastest so. */
static void fetch_share(void *right, int64_t share, int worker)
{
    enum { STREAMS = 8, LINE = 64 };
    int64_t bytes = (int64_t)tensor_bytes(right) / threads_count() / STREAMS - LINE;
    const volatile char *data = ((struct tensor *)right)->data + share * STREAMS * bytes;
    for (int64_t at = 0; at < bytes; at += LINE)
        for (int64_t stream = 0; stream < STREAMS; stream++)
            (void)data[stream * bytes + at];
}

static void run_bandwidth(struct trial *trial)
{
    parallel_for(threads_count(), fetch_share, &trial->product.right);
}

static struct tensor random_matrix(struct heap *heap, enum dtype dtype, int64_t rows, int64_t columns)
{
    struct tensor matrix = tensor_create(heap, DTYPE_F32, SHAPE(rows, columns));
    for (int64_t i = 0; i < rows * columns; i++)
        ((float *)matrix.data)[i] = random_unit(1, (uint64_t)i) - 0.5f;
    return tensor_contiguous_as(heap, matrix, dtype);
}

int main(int count, char **words)
{
    struct diag diag = { "time_matmul", stderr };
    struct trial trial = { .heap.diag = &diag };
    enum dtype dtype;
    if (count != 8 || !dtype_from_name(words[3], &dtype))
        return !diag_trouble(&diag, "usage: time_matmul ENGINE THREADS bf16|f32 M K N kn|nk");
    heap_tune_process();
    threads_set_count((int)strtol(words[2], NULL, 10));
    int64_t m = strtol(words[4], NULL, 10), k = strtol(words[5], NULL, 10), n = strtol(words[6], NULL, 10);
    trial.product = (struct product){
        random_matrix(&trial.heap, dtype, m, k),
        same_text(words[7], "kn") ? random_matrix(&trial.heap, dtype, k, n)
                                  : tensor_transpose(random_matrix(&trial.heap, dtype, n, k), 0, 1),
        tensor_create(&trial.heap, dtype, SHAPE(m, n)),
    };
    if (same_text(words[1], "limit"))
        return report_limit(&trial);
    if (same_text(words[1], "bandwidth"))
        return report(run_bandwidth, &trial, (double)(m * k * n));
    if (same_text(words[1], "openblas"))
        return load_openblas(&trial, words[2]) && report(run_openblas, &trial, (double)(m * k * n));
    for (size_t i = 0; i < COUNT_OF(engines); i++) {
        trial.product.arithmetic = engines[i].arithmetic;
        trial.product.right_bits = engines[i].right_bits;
        if (same_text(words[1], engines[i].name))
            return report(run_ours, &trial, (double)(m * k * n));
    }
    return !diag_trouble(&diag, "there is no engine %s", words[1]);
}
