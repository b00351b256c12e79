/* The structs with which a caller tunes the library's ops. Fields have TTNN's names, and blocks count tiles unless a
 * comment says otherwise. ir/config.h reads them from attributes. */
#pragma once

#include "device/fidelity.h"
#include "device/placement.h"
#include "tensor/dtype.h"

struct grid_size {
    int64_t columns, rows;
};

struct core_set {
    size_t count;
    const struct core_range *ranges;
};

enum { MAX_ACTIVATION_PARAMETERS = 4 };

struct activation {
    const char *name; /* "relu"; NULL for none */
    int parameter_count;
    double parameters[MAX_ACTIVATION_PARAMETERS];
};

struct compute_config {
    enum fidelity fidelity;
    bool sums_in_f32;   /* fp32_dest_acc_en */
    bool adds_in_l1;    /* packer_l1_acc */
    bool approximates;  /* math_approx_mode */
    bool syncs_in_full; /* dst_full_sync_en */
};

/* The tiles that the destination registers hold at once. */
static inline int64_t destination_tiles(struct compute_config config)
{
    return (config.syncs_in_full ? 16 : 8) / (config.sums_in_f32 ? 2 : 1);
}

struct conv2d_config {
    bool has_weights_dtype;
    enum dtype weights_dtype;
    struct activation activation;
    bool deallocate_activation, reallocate_halo_output;
    int64_t act_block_h_override; /* in rows; 0 for none */
    int64_t act_block_w_div;
    bool reshard_if_not_optimal, override_sharding_config;
    bool has_shard_layout;
    enum sharding shard_layout;
    struct core_set core_grid;
    bool transpose_shards;
    enum layout output_layout;
    bool enable_act_double_buffer, enable_weights_double_buffer;
    bool has_kernel_stride_folding, enable_kernel_stride_folding;
    bool config_tensors_in_dram;
};

#define CONV2D_DEFAULTS .reallocate_halo_output = true, .act_block_w_div = 1, .output_layout = LAYOUT_TILE

enum slice_type { SLICE_DRAM_HEIGHT, SLICE_DRAM_WIDTH, SLICE_L1_FULL };

struct slice_config {
    enum slice_type slice_type;
    int64_t num_slices; /* 0 leaves it to the library */
};

/* Its blocks count elements, and are 0 where none is given. */
struct conv3d_config {
    bool has_weights_dtype;
    enum dtype weights_dtype;
    int64_t t_out_block, w_out_block, h_out_block, c_out_block, c_in_block;
    struct grid_size grid;
};

enum matmul_kind {
    MATMUL_MULTI_CORE, /* a tile at a time; only the library itself picks it */
    MATMUL_REUSE,
    MATMUL_2D,
    MATMUL_1D,
    MATMUL_DRAM_SHARDED,
};

struct matmul_config {
    enum matmul_kind kind;
    struct grid_size grid;
    int64_t in0_block_w, out_subblock_h, out_subblock_w, out_block_h, out_block_w, per_core_m, per_core_n;
    bool transpose_mcast, fuse_batch, mcast_in0, gather_in0, untilize_out;
    struct activation fused_activation;
    struct core_set hop_cores;
    int64_t num_global_cb_receivers;
};

enum { USUAL_CORES_PER_HEAD = 16 };

struct attention_config {
    struct grid_size grid;
    struct core_set sub_core_grids;
    int64_t q_chunk_size, k_chunk_size; /* in rows */
    bool exp_approx_mode;
    int64_t max_cores_per_head_batch;
};

/* Of a sharded layer norm or RMS norm. */
struct norm_config {
    struct grid_size grid;
    int64_t subblock_w, block_h, block_w;
    bool inplace;
};
