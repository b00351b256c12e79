/* The compiler, as one list. driver.c runs it. */
#include "lower/optimize/optimize.h"

const struct pass lower_passes[] = {
    { "inline", "replace calls and composites by their bodies", 0, TTIR, NULL },
    { "ranks", "reshape a single number that is declared with another rank than its op gives", 0, TTIR, restore_ranks },
    { "snapshots", "copy a tensor that may be shared before it is updated in place", 0, TTIR, take_snapshots },
    { "fold", "drop needless ops, compute on splats, and broadcast late", 1, TTIR, fold },
    { "merge", "keep one of each set of equal ops", 1, TTIR, merge_equal_ops },
    { "fuse", "recognize activations, softmax, norms, attention and biases", 1, TTIR, fuse },
    { "wide-constants", "give the readers of 64-bit constants the 32 bits that they need", 0, TTIR, narrow_constants },
    { "decompose", "write the ops that TTNN lacks in terms of those it has", 0, TTIR, decompose },
    { "element-types", "use the dtypes that the device has", 0, TTIR | TTNN, change_element_types },
    { "fuse-products", "cancel reshapes and permutes; fold biases, scales and batch norms", 1, TTIR, fuse_products },
    { "to-ttnn", "convert to TTNN, and decompose what the device would refuse", 0, TTIR | TTNN, convert_to_ttnn },
    { "fuse-ttnn", "cancel reshapes; fold activations into products; recognize rotary embedding", 1, TTIR,
      fuse_device_ops },
    { "compute-config", "set math fidelity and f32 accumulation", 0, TTIR, set_compute_configs },
    { "place", "place arguments and constants where their users want them", 0, TTIR | TTNN, place_inputs },
    { "legalize", "insert the conversions that the device's rules need", 0, TTIR | TTNN, legalize },
    { "weights", "cast weights on the host to the dtype that is asked for", 0, TTIR, narrow_weights },
    { "merge-ttnn", "keep one of each set of equal ops and conversions", 1, TTIR, merge_equal_ops },
    { "quantized-types", "say in the types what quantized ops store", 0, TTIR, state_quantized_types },
    { "const-eval", "hoist what depends only on parameters and constants", 1, TTIR, hoist_constants },
    { "l1", "keep activations in L1", 2, TTIR, keep_in_l1 },
    { "deallocate", "free each tensor after its last use", 0, TTIR | TTNN, insert_deallocations },
    { "check", "check every op against the device's rules", 0, TTIR | TTNN, check_rules },
    { 0 },
};
