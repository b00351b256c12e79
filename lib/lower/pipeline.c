/* The compiler, as one list. driver.c runs it. */
#include "lower/pass.h"

const struct pass lower_passes[] = {
    { "inline", "replace calls and composites by their bodies", 0, TTIR, NULL },
    { "snapshots", "copy a tensor that may be shared before it is updated in place", 0, TTIR, take_snapshots },
    { "decompose", "write the ops that TTNN lacks in terms of those it has", 0, TTIR, decompose },
    { "element-types", "use the dtypes that the device has", 0, TTIR | TTNN, change_element_types },
    { "to-ttnn", "convert to TTNN, and decompose what the device would refuse", 0, TTIR | TTNN, convert_to_ttnn },
    { "compute-config", "set math fidelity and f32 accumulation", 0, TTIR, set_compute_configs },
    { "place", "place arguments and constants where their users want them", 0, TTIR | TTNN, place_inputs },
    { "legalize", "insert the conversions that the device's rules need", 0, TTIR | TTNN, legalize },
    { "deallocate", "free each tensor after its last use", 0, TTIR | TTNN, insert_deallocations },
    { "check", "check every op against the device's rules", 0, TTIR | TTNN, check_rules },
    { 0 },
};
