/* Tuning attributes in each of the spellings that releases had, and with each kind of bad value. */
#include "ir/config.h"
#include "unit.h"

static void conv2d_reads_alike_in_all_spellings(struct unit *unit)
{
    static const char *const texts[] = {
        "#ttnn.conv2d_config<dtype = bf16, weightsDtype = bfp_bf8, activation = \"relu\", actBlockHOverride = 64 : "
        "i32, "
        "shardLayout = #ttnn.tensor_memory_layout<block_sharded>, deallocateActivation = true>",
        "#ttnn.conv2d_config<weights_dtype = bfp_bf8, activation = <op_type = relu>,\r\n deallocate_activation = true, "
        "act_block_h_override = 64, shard_layout = block_sharded>",
    };
    for (size_t i = 0; i < COUNT_OF(texts); i++) {
        const struct config *config = config_parse(&unit->arena, texts[i]);
        const struct conv2d_config *conv2d = &config->conv2d;
        EXPECT(!config->error && !config->warning && config->is_complete);
        EXPECT(conv2d->has_weights_dtype && conv2d->weights_dtype == DTYPE_BFP_BF8);
        EXPECT(conv2d->has_shard_layout && conv2d->shard_layout == SHARDING_BLOCK);
        EXPECT(same_text(conv2d->activation.name, "relu") && conv2d->act_block_h_override == 64);
        EXPECT(conv2d->deallocate_activation && conv2d->reallocate_halo_output && !conv2d->has_kernel_stride_folding);
    }
}

static void grids_cores_and_parameters_are_read(struct unit *unit)
{
    const struct config *config = config_parse(
        &unit->arena, "#ttnn.matmul_multi_core_reuse_multi_cast_1d_program_config<compute_with_storage_grid_size = "
                      "#ttnn.core_coord<7, 3>, hop_cores = #ttnn.core_range_set<[#ttnn.core_range<(0,1), (2,3)>, "
                      "#ttnn.core_range<(4,4), (5,4)>]>, fused_activation = #ttnn.unary_with_param<op_type = elu, "
                      "params = [5.0e-01 : f32]>>");
    const struct matmul_config *matmul = &config->matmul;
    EXPECT(!config->error && !config->is_complete && matmul->kind == MATMUL_1D);
    EXPECT(matmul->grid.columns == 7 && matmul->grid.rows == 3);
    EXPECT(matmul->hop_cores.count == 2 && matmul->hop_cores.ranges[0].y0 == 1 && matmul->hop_cores.ranges[1].x1 == 5);
    EXPECT(matmul->fused_activation.parameter_count == 1 && matmul->fused_activation.parameters[0] == 0.5);

    config = config_parse(&unit->arena, "#ttnn.conv3d_config<compute_with_storage_grid_size = #ttcore.grid<10x13>>");
    EXPECT(config->conv3d.grid.rows == 10 && config->conv3d.grid.columns == 13);
    config = config_parse(&unit->arena, "#ttnn.conv2d_slice_config<dram_width, 4>");
    EXPECT(config->is_complete && config->slice.slice_type == SLICE_DRAM_WIDTH && config->slice.num_slices == 4);
    EXPECT(!config_parse(&unit->arena, "#ttnn.conv2d<>") && !config_parse(&unit->arena, "#ttnn.layout<tile>"));
}

static void bad_values_are_errors(struct unit *unit)
{
    static const char *const fields[] = {
        "act_block_h_override = -32",
        "act_block_h_override = 99999999999999999999",
        "act_block_h_override = 1.5",
        "act_block_h_override =",
        "transpose_shards = 1",
        "weights_dtype = bf17",
        "output_layout = tiled",
        "activation = <op_type = rellu>",
        "core_grid = <[<(3,0), (1,1)>]>",
        "core_grid = <[<(0,0), (1)>]>",
        "transpose_shards = true, transposeShards = true",
    };
    for (size_t i = 0; i < COUNT_OF(fields); i++)
        EXPECT(config_parse(&unit->arena, phrase_printf("#ttnn.conv2d_config<%s>", fields[i]).text)->error);
    EXPECT(config_parse(&unit->arena, "#ttnn.conv2d_slice_config<l1_full, 0, 0>")->error);
}

int main(void)
{
    return UNIT_RUN(conv2d_reads_alike_in_all_spellings, grids_cores_and_parameters_are_read, bad_values_are_errors);
}
