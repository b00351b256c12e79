/* The fields of each config, as tt-mlir's TTNNOpsAttrs.td has them or once had them. */
#include "ir/config.h"

static const char *const fidelities[] = { "lofi", "hifi2", "hifi3", "hifi4", NULL };
static const char *const layouts[] = { "row_major", "tile", NULL };
static const char *const slice_types[] = { "dram_height", "dram_width", "l1_full", NULL };
static const char *const shardings[] = { "interleaved",   "height_sharded", "width_sharded",
                                         "block_sharded", "nd_sharded",     NULL };

/* clang-format off */
const char *const activation_words[] = {
    "abs", "abs_int32", "acos", "add_unary_sfpu", "asin", "atan", "bitwise_and", "bitwise_not", "bitwise_or",
    "bitwise_xor", "ceil", "ceil_float32", "cos", "div_unary_sfpu", "dropout", "elu", "eqz", "erf", "erfc", "erfinv",
    "exp", "exp2", "expm1", "fill", "floor", "floor_float32", "fmod", "gelu", "gez", "gtz", "hardsigmoid",
    "heaviside", "i0", "i1", "identity", "identity_uint32", "is_finite", "is_inf", "is_nan", "is_neg_inf",
    "is_pos_inf", "leaky_relu", "left_shift", "log", "log10", "log2", "logical_not_unary", "ltz", "mul_unary_sfpu",
    "neg", "nez", "power", "prelu_sfpu", "rdiv", "recip", "relu", "relu6", "relu_max", "relu_min", "remainder",
    "right_shift", "round", "rsqrt", "rsub", "sigmoid", "sign", "signbit", "silu", "sin", "soft_plus", "sqrt",
    "square", "sub_unary_sfpu", "tan", "tanh", "tiled_prod", "typecast", "unary_gt", "unary_lt", "unary_ne",
    "zero_point",
    NULL,
};
/* clang-format on */

#define AT(member) offsetof(struct config, member)
#define MAY_HAVE(group, name, kind) #name, FIELD_##kind, AT(group.name)
#define NEEDS(group, name, kind) MAY_HAVE(group, name, kind), true
#define GRID(group) "compute_with_storage_grid_size", FIELD_GRID, AT(group.grid)

static const struct config_field compute_fields[] = {
    { "math_fidelity", FIELD_WORD, AT(compute.fidelity), .words = fidelities },
    { "math_approx_mode", FIELD_BOOL, AT(compute.approximates) },
    { "fp32_dest_acc_en", FIELD_BOOL, AT(compute.sums_in_f32) },
    { "packer_l1_acc", FIELD_BOOL, AT(compute.adds_in_l1) },
    { "dst_full_sync_en", FIELD_BOOL, AT(compute.syncs_in_full) },
    { 0 },
};

static const struct config_field conv2d_fields[] = {
    { MAY_HAVE(conv2d, weights_dtype, DTYPE), .presence = AT(conv2d.has_weights_dtype) },
    { MAY_HAVE(conv2d, activation, ACTIVATION) },
    { MAY_HAVE(conv2d, deallocate_activation, BOOL) },
    { MAY_HAVE(conv2d, reallocate_halo_output, BOOL) },
    { MAY_HAVE(conv2d, config_tensors_in_dram, BOOL) },
    { MAY_HAVE(conv2d, act_block_h_override, INT) },
    { MAY_HAVE(conv2d, act_block_w_div, INT) },
    { MAY_HAVE(conv2d, reshard_if_not_optimal, BOOL) },
    { MAY_HAVE(conv2d, override_sharding_config, BOOL) },
    { MAY_HAVE(conv2d, shard_layout, WORD), .words = shardings, .presence = AT(conv2d.has_shard_layout) },
    { MAY_HAVE(conv2d, core_grid, CORES) },
    { MAY_HAVE(conv2d, transpose_shards, BOOL) },
    { MAY_HAVE(conv2d, output_layout, WORD), .words = layouts },
    { MAY_HAVE(conv2d, enable_act_double_buffer, BOOL) },
    { MAY_HAVE(conv2d, enable_weights_double_buffer, BOOL) },
    { MAY_HAVE(conv2d, enable_kernel_stride_folding, BOOL), .presence = AT(conv2d.has_kernel_stride_folding) },
    { "dtype", FIELD_RETIRED },
    { "input_channels_alignment", FIELD_RETIRED },
    { "preprocess_weights_on_device", FIELD_RETIRED },
    { "always_preprocess_weights", FIELD_RETIRED },
    { "enable_split_reader", FIELD_RETIRED },
    { "enable_subblock_padding", FIELD_RETIRED },
    { "in_place", FIELD_RETIRED },
    { 0 },
};

static const struct config_field slice_fields[] = {
    { NEEDS(slice, slice_type, WORD), slice_types },
    { NEEDS(slice, num_slices, INT) },
    { 0 },
};

static const struct config_field conv3d_fields[] = {
    { MAY_HAVE(conv3d, weights_dtype, DTYPE), .presence = AT(conv3d.has_weights_dtype) },
    { MAY_HAVE(conv3d, t_out_block, INT) },
    { MAY_HAVE(conv3d, w_out_block, INT) },
    { MAY_HAVE(conv3d, h_out_block, INT) },
    { MAY_HAVE(conv3d, c_out_block, INT) },
    { MAY_HAVE(conv3d, c_in_block, INT) },
    { GRID(conv3d) },
    { 0 },
};

static const struct config_field reuse_fields[] = {
    { GRID(matmul), true },
    { NEEDS(matmul, in0_block_w, INT) },
    { NEEDS(matmul, out_subblock_h, INT) },
    { NEEDS(matmul, out_subblock_w, INT) },
    { NEEDS(matmul, per_core_m, INT) },
    { NEEDS(matmul, per_core_n, INT) },
    { 0 },
};

static const struct config_field multicast_2d_fields[] = {
    { GRID(matmul), true },
    { NEEDS(matmul, in0_block_w, INT) },
    { NEEDS(matmul, out_subblock_h, INT) },
    { NEEDS(matmul, out_subblock_w, INT) },
    { NEEDS(matmul, out_block_h, INT) },
    { NEEDS(matmul, out_block_w, INT) },
    { NEEDS(matmul, per_core_m, INT) },
    { NEEDS(matmul, per_core_n, INT) },
    { NEEDS(matmul, transpose_mcast, BOOL) },
    { MAY_HAVE(matmul, fused_activation, ACTIVATION) },
    { NEEDS(matmul, fuse_batch, BOOL) },
    { 0 },
};

static const struct config_field multicast_1d_fields[] = {
    { GRID(matmul), true },
    { NEEDS(matmul, in0_block_w, INT) },
    { NEEDS(matmul, out_subblock_h, INT) },
    { NEEDS(matmul, out_subblock_w, INT) },
    { NEEDS(matmul, out_block_h, INT) },
    { NEEDS(matmul, out_block_w, INT) },
    { NEEDS(matmul, per_core_m, INT) },
    { NEEDS(matmul, per_core_n, INT) },
    { NEEDS(matmul, fuse_batch, BOOL) },
    { MAY_HAVE(matmul, fused_activation, ACTIVATION) },
    { NEEDS(matmul, mcast_in0, BOOL) },
    { MAY_HAVE(matmul, gather_in0, BOOL) },
    { MAY_HAVE(matmul, hop_cores, CORES) },
    { MAY_HAVE(matmul, num_global_cb_receivers, INT) },
    { MAY_HAVE(matmul, untilize_out, BOOL) },
    { 0 },
};

static const struct config_field dram_sharded_fields[] = {
    { NEEDS(matmul, in0_block_w, INT) },
    { NEEDS(matmul, per_core_m, INT) },
    { NEEDS(matmul, per_core_n, INT) },
    { MAY_HAVE(matmul, fused_activation, ACTIVATION) },
    { 0 },
};

static const struct config_field attention_fields[] = {
    { GRID(attention), true },
    { MAY_HAVE(attention, sub_core_grids, CORES) },
    { NEEDS(attention, q_chunk_size, INT) },
    { NEEDS(attention, k_chunk_size, INT) },
    { MAY_HAVE(attention, exp_approx_mode, BOOL) },
    { MAY_HAVE(attention, max_cores_per_head_batch, INT) },
    { 0 },
};

static const struct config_field norm_fields[] = {
    { GRID(norm), true },          { NEEDS(norm, subblock_w, INT) }, { NEEDS(norm, block_h, INT) },
    { NEEDS(norm, block_w, INT) }, { NEEDS(norm, inplace, BOOL) },   { 0 },
};

const struct config_def config_defs[] = {
    { "device_compute_kernel_config", "WormholeComputeKernelConfig", CONFIG_COMPUTE, compute_fields },
    { "conv2d_config", "Conv2dConfig", CONFIG_CONV2D, conv2d_fields },
    { "conv2d_slice_config", "Conv2dSliceConfig", CONFIG_SLICE, slice_fields, .is_positional = true },
    { "conv3d_config", "Conv3dConfig", CONFIG_CONV3D, conv3d_fields },
    { "matmul_multi_core_reuse_program_config", "MatmulMultiCoreReuseProgramConfig", CONFIG_MATMUL, reuse_fields,
      MATMUL_REUSE },
    { "matmul_multi_core_reuse_multi_cast_program_config", "MatmulMultiCoreReuseMultiCastProgramConfig", CONFIG_MATMUL,
      multicast_2d_fields, MATMUL_2D },
    { "matmul_multi_core_reuse_multi_cast_1d_program_config", "MatmulMultiCoreReuseMultiCast1DProgramConfig",
      CONFIG_MATMUL, multicast_1d_fields, MATMUL_1D },
    { "matmul_multi_core_reuse_multi_cast_dram_sharded_program_config",
      "MatmulMultiCoreReuseMultiCastDRAMShardedProgramConfig", CONFIG_MATMUL, dram_sharded_fields,
      MATMUL_DRAM_SHARDED },
    { "sdpa_program_config", "SDPAProgramConfig", CONFIG_ATTENTION, attention_fields },
    { "layernorm_sharded_multicore_program_config", "LayerNormShardedMultiCoreProgramConfig", CONFIG_NORM,
      norm_fields },
    { 0 },
};
