/* Run-time choice of instruction set.
 *
 * Each file in kernels/isa/ is compiled once per set, with ISA and LANES defined, and exports a table of functions:
 *
 *     const struct copy_kernels ISA_NAME(copy_kernels) = { ... };      in kernels/isa/copy.c
 *     ISA_DECLARE(copy_kernels);                                       in a header
 *     ISA_SELECT(copy_kernels)->transpose(...);                        in portable code
 *
 * Every set gives the same bits. */
#pragma once

enum isa { ISA_GENERIC, ISA_AVX2, ISA_AVX512, ISA_AVX512BF16 };

/* The best set that the processor has and TT_ISA allows. */
enum isa isa_current(void);
const char *isa_name(enum isa isa);

/* TT_ISA's value if it names no set, else NULL. */
const char *isa_bad_setting(void);

#define ISA_PASTE(table, isa) table##_##isa
#define ISA_EXPAND(table, isa) ISA_PASTE(table, isa)
#define ISA_NAME(table) ISA_EXPAND(table, ISA)

#ifdef __x86_64__
#define ISA_DECLARE(table) extern const struct table table##_generic, table##_avx2, table##_avx512, table##_avx512bf16
#define ISA_SELECT(table)                                                                                              \
    ((const struct table *[]){ &table##_generic, &table##_avx2, &table##_avx512, &table##_avx512bf16 }[isa_current()])
#else
#define ISA_DECLARE(table) extern const struct table table##_generic
#define ISA_SELECT(table) (&table##_generic)
#endif
