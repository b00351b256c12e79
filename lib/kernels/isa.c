#include "kernels/isa.h"

#include <stdatomic.h>
#include <stdlib.h>
#include <strings.h>

#include "support/base.h"

static const char *const names[] = { "generic", "avx2", "avx512", "avx512bf16" };

const char *isa_name(enum isa isa)
{
    return names[isa];
}

static enum isa supported(void)
{
#ifdef __x86_64__
    if (__builtin_cpu_supports("avx512bw") && __builtin_cpu_supports("avx512dq") && __builtin_cpu_supports("avx512vl"))
        return __builtin_cpu_supports("avx512bf16") ? ISA_AVX512BF16 : ISA_AVX512;
    if (__builtin_cpu_supports("avx2") && __builtin_cpu_supports("fma"))
        return ISA_AVX2;
#endif
    return ISA_GENERIC;
}

/* -1 if TT_ISA names no set. */
static int allowed(void)
{
    const char *setting = getenv("TT_ISA");
    if (!setting || !*setting)
        return ISA_AVX512BF16;
    for (int isa = 0; isa < (int)COUNT_OF(names); isa++)
        if (strcasecmp(setting, names[isa]) == 0)
            return isa;
    return -1;
}

const char *isa_bad_setting(void)
{
    return allowed() < 0 ? getenv("TT_ISA") : NULL;
}

enum isa isa_current(void)
{
    static atomic_int chosen = -1;
    if (chosen < 0)
        chosen = (int)smaller(supported(), larger(allowed(), ISA_GENERIC));
    return (enum isa)chosen;
}
