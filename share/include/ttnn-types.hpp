// TTNN's enumerations and configs, for ttnn-precompiled.hpp, and each config as the attribute that it stands for.
#pragma once

#include <array>
#include <cstdint>
#include <optional>
#include <string>
#include <type_traits>
#include <vector>

namespace ttsl
{
template <class Item> using SmallVector = std::vector<Item>;
}

namespace tt::tt_metal
{
enum class MathFidelity { LoFi, HiFi2, HiFi3, HiFi4 };
}

namespace reduction_common
{
enum class ReduceType { Sum, Mean, Max, Min, Prod };
}

namespace ttnn
{

// TTNN itself has only the first eight. The others are here so that a program that uses one gets its fault.
enum class DataType {
    BFLOAT16,
    FLOAT32,
    UINT32,
    BFLOAT8_B,
    BFLOAT4_B,
    UINT8,
    UINT16,
    INT32,
    BOOL,
    INT8,
    INT16,
    INT64,
    UINT64,
    FLOAT16,
    FLOAT64,
    BFLOAT2_B,
    BFLOAT8_A,
    BFLOAT4_A,
    BFLOAT2_A
};
enum class Layout { ROW_MAJOR, TILE };
enum class BufferType { SYSTEM_MEMORY, DRAM, L1, L1_SMALL, TRACE };
enum class TensorMemoryLayout { INTERLEAVED, HEIGHT_SHARDED, WIDTH_SHARDED, BLOCK_SHARDED, ND_SHARDED };

namespace types
{
enum class ShardOrientation { ROW_MAJOR, COL_MAJOR };
}

namespace prim
{
enum class EmbeddingsType { GENERIC };
}

namespace operations::unary
{
enum class SigmoidMode { ACCURATE };
enum class UnaryOpType { RELU, RELU6, SILU, SIGMOID, GELU, TANH };

struct UnaryWithParam {
    explicit UnaryWithParam(UnaryOpType type) : op_type(type)
    {
    }
    UnaryOpType op_type;
};
} // namespace operations::unary

struct Shape {
    explicit Shape(std::initializer_list<int64_t> sizes) : dims(sizes)
    {
    }
    std::vector<int64_t> dims;
};

struct CoreCoord {
    int64_t x, y;
};

struct CoreRange {
    CoreCoord start, end;
};

struct CoreRangeSet {
    std::vector<CoreRange> ranges;
};

struct ShardSpec {
    CoreRangeSet grid;
    std::array<uint32_t, 2> shape;
    types::ShardOrientation orientation = types::ShardOrientation::ROW_MAJOR;
};

struct MemoryConfig {
    TensorMemoryLayout memory_layout = TensorMemoryLayout::INTERLEAVED;
    BufferType buffer_type = BufferType::DRAM;
    std::optional<ShardSpec> shard_spec = std::nullopt;
};

struct WormholeComputeKernelConfig {
    tt::tt_metal::MathFidelity math_fidelity = tt::tt_metal::MathFidelity::LoFi;
    bool math_approx_mode = true, fp32_dest_acc_en = false, packer_l1_acc = false, dst_full_sync_en = false;
};

struct Conv2dConfig {
    std::optional<DataType> weights_dtype = std::nullopt;
    std::optional<operations::unary::UnaryWithParam> activation = std::nullopt;
    bool deallocate_activation = false, reallocate_halo_output = true, config_tensors_in_dram = false;
    uint32_t act_block_h_override = 0, act_block_w_div = 1;
    bool reshard_if_not_optimal = false, override_sharding_config = false;
    std::optional<TensorMemoryLayout> shard_layout = std::nullopt;
    std::optional<CoreRangeSet> core_grid = std::nullopt;
    bool transpose_shards = false;
    Layout output_layout = Layout::TILE;
    bool enable_act_double_buffer = false, enable_weights_double_buffer = false;
    std::optional<bool> enable_kernel_stride_folding = std::nullopt;
};

struct Conv2dSliceConfig {
    enum class SliceType { DRAM_HEIGHT, DRAM_WIDTH, L1_FULL };
    SliceType slice_type = SliceType::DRAM_WIDTH;
    uint32_t num_slices = 0;
};

namespace operations::matmul
{
struct MatmulMultiCoreReuseProgramConfig {
    CoreCoord compute_with_storage_grid_size;
    size_t in0_block_w, out_subblock_h, out_subblock_w, per_core_M, per_core_N;
};

struct MatmulMultiCoreReuseMultiCastProgramConfig {
    CoreCoord compute_with_storage_grid_size;
    size_t in0_block_w, out_subblock_h, out_subblock_w, out_block_h, out_block_w, per_core_M, per_core_N;
    bool transpose_mcast;
    std::optional<unary::UnaryWithParam> fused_activation = std::nullopt;
    bool fuse_batch = true;
};

struct MatmulMultiCoreReuseMultiCast1DProgramConfig {
    CoreCoord compute_with_storage_grid_size;
    size_t in0_block_w, out_subblock_h, out_subblock_w, out_block_h, out_block_w, per_core_M, per_core_N;
    bool fuse_batch;
    std::optional<unary::UnaryWithParam> fused_activation = std::nullopt;
    bool mcast_in0, gather_in0 = false;
    CoreRangeSet hop_cores = {};
    size_t num_global_cb_receivers = 0;
    bool untilize_out = false;
};

struct MatmulMultiCoreReuseMultiCastDRAMShardedProgramConfig {
    size_t in0_block_w, per_core_M, per_core_N;
    std::optional<unary::UnaryWithParam> fused_activation = std::nullopt;
};
} // namespace operations::matmul

namespace operations::transformer
{
struct SDPAProgramConfig {
    CoreCoord compute_with_storage_grid_size;
    std::optional<CoreRangeSet> sub_core_grids = std::nullopt;
    size_t q_chunk_size, k_chunk_size;
    std::optional<bool> exp_approx_mode = std::nullopt;
    uint32_t max_cores_per_head_batch = 16;
};
} // namespace operations::transformer

} // namespace ttnn

namespace ttpipe
{

template <class Enumeration> const char *pick(Enumeration value, std::initializer_list<const char *> names)
{
    return names.begin()[static_cast<size_t>(value)];
}

inline const char *name(ttnn::DataType dtype)
{
    return pick(dtype, { "bf16", "f32", "u32", "bfp_bf8", "bfp_bf4", "u8", "u16", "si32", "i1", "si8", "si16", "si64",
                         "u64", "f16", "f64", "bfp_bf2", "bfp_f8", "bfp_f4", "bfp_f2" });
}

inline std::string field_text(const ttnn::CoreCoord &core)
{
    return "<" + std::to_string(core.x) + ", " + std::to_string(core.y) + ">";
}

inline std::string field_text(const ttnn::CoreRangeSet &cores)
{
    std::string ranges;
    for (const auto &[start, end] : cores.ranges)
        ranges += (ranges.empty() ? "#ttnn.core_range<(" : ", #ttnn.core_range<(") + std::to_string(start.x) + ", " +
                  std::to_string(start.y) + "), (" + std::to_string(end.x) + ", " + std::to_string(end.y) + ")>";
    return ranges.empty() ? "" : "#ttnn.core_range_set<[" + ranges + "]>";
}

template <class Value> std::string field_text(const Value &value)
{
    if constexpr (std::is_same_v<Value, bool>)
        return value ? "true" : "false";
    else if constexpr (std::is_integral_v<Value>)
        return std::to_string(value);
    else if constexpr (std::is_same_v<Value, ttnn::DataType>)
        return name(value);
    else if constexpr (std::is_same_v<Value, ttnn::Layout>)
        return pick(value, { "row_major", "tile" });
    else if constexpr (std::is_same_v<Value, ttnn::TensorMemoryLayout>)
        return pick(value, { "interleaved", "height_sharded", "width_sharded", "block_sharded", "nd_sharded" });
    else if constexpr (std::is_same_v<Value, tt::tt_metal::MathFidelity>)
        return pick(value, { "lofi", "hifi2", "hifi3", "hifi4" });
    else
        return std::string("<op_type = ") +
               pick(value.op_type, { "relu", "relu6", "silu", "sigmoid", "gelu", "tanh" }) + ">";
}

template <class Value> std::string field_text(const std::optional<Value> &value)
{
    return value ? field_text(*value) : "";
}

// A field with no text is left out. The dialect has the names in lower case.
inline std::string config_text(const char *mnemonic, std::initializer_list<std::pair<const char *, std::string>> fields)
{
    std::string text;
    for (const auto &[key, value] : fields)
        if (!value.empty())
            text += (text.empty() ? "" : ", ") + (key + (" = " + value));
    for (char &letter : text)
        letter = letter == 'M' ? 'm' : letter == 'N' ? 'n' : letter;
    return std::string("#ttnn.") + mnemonic + "<" + text + ">";
}

#define TTPIPE_FIELD(field) std::pair(#field, field_text(config.field))

inline std::string attribute_text(const ttnn::WormholeComputeKernelConfig &config)
{
    return config_text("device_compute_kernel_config",
                       { TTPIPE_FIELD(math_fidelity), TTPIPE_FIELD(math_approx_mode), TTPIPE_FIELD(fp32_dest_acc_en),
                         TTPIPE_FIELD(packer_l1_acc), TTPIPE_FIELD(dst_full_sync_en) });
}

inline std::string attribute_text(const ttnn::Conv2dConfig &config)
{
    return config_text("conv2d_config",
                       { TTPIPE_FIELD(weights_dtype), TTPIPE_FIELD(activation), TTPIPE_FIELD(deallocate_activation),
                         TTPIPE_FIELD(reallocate_halo_output), TTPIPE_FIELD(config_tensors_in_dram),
                         TTPIPE_FIELD(act_block_h_override), TTPIPE_FIELD(act_block_w_div),
                         TTPIPE_FIELD(reshard_if_not_optimal), TTPIPE_FIELD(override_sharding_config),
                         TTPIPE_FIELD(shard_layout), TTPIPE_FIELD(core_grid), TTPIPE_FIELD(transpose_shards),
                         TTPIPE_FIELD(output_layout), TTPIPE_FIELD(enable_act_double_buffer),
                         TTPIPE_FIELD(enable_weights_double_buffer), TTPIPE_FIELD(enable_kernel_stride_folding) });
}

inline std::string attribute_text(const ttnn::operations::matmul::MatmulMultiCoreReuseProgramConfig &config)
{
    return config_text("matmul_multi_core_reuse_program_config",
                       { TTPIPE_FIELD(compute_with_storage_grid_size), TTPIPE_FIELD(in0_block_w),
                         TTPIPE_FIELD(out_subblock_h), TTPIPE_FIELD(out_subblock_w), TTPIPE_FIELD(per_core_M),
                         TTPIPE_FIELD(per_core_N) });
}

inline std::string attribute_text(const ttnn::operations::matmul::MatmulMultiCoreReuseMultiCastProgramConfig &config)
{
    return config_text("matmul_multi_core_reuse_multi_cast_program_config",
                       { TTPIPE_FIELD(compute_with_storage_grid_size), TTPIPE_FIELD(in0_block_w),
                         TTPIPE_FIELD(out_subblock_h), TTPIPE_FIELD(out_subblock_w), TTPIPE_FIELD(out_block_h),
                         TTPIPE_FIELD(out_block_w), TTPIPE_FIELD(per_core_M), TTPIPE_FIELD(per_core_N),
                         TTPIPE_FIELD(transpose_mcast), TTPIPE_FIELD(fused_activation), TTPIPE_FIELD(fuse_batch) });
}

inline std::string attribute_text(const ttnn::operations::matmul::MatmulMultiCoreReuseMultiCast1DProgramConfig &config)
{
    return config_text("matmul_multi_core_reuse_multi_cast_1d_program_config",
                       { TTPIPE_FIELD(compute_with_storage_grid_size), TTPIPE_FIELD(in0_block_w),
                         TTPIPE_FIELD(out_subblock_h), TTPIPE_FIELD(out_subblock_w), TTPIPE_FIELD(out_block_h),
                         TTPIPE_FIELD(out_block_w), TTPIPE_FIELD(per_core_M), TTPIPE_FIELD(per_core_N),
                         TTPIPE_FIELD(fuse_batch), TTPIPE_FIELD(fused_activation), TTPIPE_FIELD(mcast_in0),
                         TTPIPE_FIELD(gather_in0), TTPIPE_FIELD(hop_cores), TTPIPE_FIELD(num_global_cb_receivers),
                         TTPIPE_FIELD(untilize_out) });
}

inline std::string
attribute_text(const ttnn::operations::matmul::MatmulMultiCoreReuseMultiCastDRAMShardedProgramConfig &config)
{
    return config_text("matmul_multi_core_reuse_multi_cast_dram_sharded_program_config",
                       { TTPIPE_FIELD(in0_block_w), TTPIPE_FIELD(per_core_M), TTPIPE_FIELD(per_core_N),
                         TTPIPE_FIELD(fused_activation) });
}

inline std::string attribute_text(const ttnn::operations::transformer::SDPAProgramConfig &config)
{
    return config_text("sdpa_program_config",
                       { TTPIPE_FIELD(compute_with_storage_grid_size), TTPIPE_FIELD(sub_core_grids),
                         TTPIPE_FIELD(q_chunk_size), TTPIPE_FIELD(k_chunk_size), TTPIPE_FIELD(exp_approx_mode),
                         TTPIPE_FIELD(max_cores_per_head_batch) });
}

#undef TTPIPE_FIELD

inline std::string attribute_text(const ttnn::Conv2dSliceConfig &config)
{
    return std::string("#ttnn.conv2d_slice_config<") +
           pick(config.slice_type, { "dram_height", "dram_width", "l1_full" }) + ", " +
           std::to_string(config.num_slices) + ">";
}

template <class Value, class = void> struct IsConfig : std::false_type {
};
template <class Value>
struct IsConfig<Value, std::void_t<decltype(attribute_text(std::declval<Value>()))>> : std::true_type {
};

} // namespace ttpipe
