// Written by fused_experts.py.
module attributes {ttcore.meshes = #ttcore.meshes<[<"mesh" = 2x1>]>} {
func.func @ttir_compute_silu(%arg0: tensor<8x64xbf16>, %arg1: tensor<8x2xi32>, %arg2: tensor<8x2xbf16>, %arg3: tensor<1x4xi32>, %arg4: tensor<2x1x12288xbf16>, %arg5: tensor<2x1x12288xbf16>, %arg6: tensor<2x1x12288xbf16>) -> (tensor<2x1x512xbf16>) attributes {test.tolerance = 1.200e-02} {
  %v5 = "ttir.mesh_shard"(%arg4) <{shard_direction = #ttcore.shard_direction<full_to_shard>, shard_type = #ttcore.shard_type<devices>, shard_dims = array<i64: 0, 1>, shard_shape = array<i64: 2, 1, 1>}> : (tensor<2x1x12288xbf16>) -> (tensor<1x1x12288xbf16>)
  %v6 = "ttir.reshape"(%v5) <{shape = [1 : i32, 2 : i32, 64 : i32, 96 : i32]}> : (tensor<1x1x12288xbf16>) -> (tensor<1x2x64x96xbf16>)
  %v8 = "ttir.mesh_shard"(%arg5) <{shard_direction = #ttcore.shard_direction<full_to_shard>, shard_type = #ttcore.shard_type<devices>, shard_dims = array<i64: 0, 1>, shard_shape = array<i64: 2, 1, 1>}> : (tensor<2x1x12288xbf16>) -> (tensor<1x1x12288xbf16>)
  %v9 = "ttir.reshape"(%v8) <{shape = [1 : i32, 2 : i32, 64 : i32, 96 : i32]}> : (tensor<1x1x12288xbf16>) -> (tensor<1x2x64x96xbf16>)
  %v11 = "ttir.mesh_shard"(%arg6) <{shard_direction = #ttcore.shard_direction<full_to_shard>, shard_type = #ttcore.shard_type<devices>, shard_dims = array<i64: 0, 1>, shard_shape = array<i64: 2, 1, 1>}> : (tensor<2x1x12288xbf16>) -> (tensor<1x1x12288xbf16>)
  %v12 = "ttir.reshape"(%v11) <{shape = [1 : i32, 2 : i32, 96 : i32, 64 : i32]}> : (tensor<1x1x12288xbf16>) -> (tensor<1x2x96x64xbf16>)
  %v13 = "ttir.moe_compute"(%arg0, %arg1, %arg2, %arg3, %v6, %v9, %v12) <{layer_id = 0 : ui32, output_height_shard_dim = 4 : ui32, intermediate_size = 96 : ui32, cluster_axis = 0 : ui32, activation_function = #ttcore.moe_activation_function<silu>, operandSegmentSizes = array<i32: 1, 1, 1, 1, 1, 1, 1, 0, 0, 0>}> : (tensor<8x64xbf16>, tensor<8x2xi32>, tensor<8x2xbf16>, tensor<1x4xi32>, tensor<1x2x64x96xbf16>, tensor<1x2x64x96xbf16>, tensor<1x2x96x64xbf16>) -> (tensor<2x4x64xbf16>)
  %v14 = "ttir.reshape"(%v13) <{shape = [1 : i32, 1 : i32, 512 : i32]}> : (tensor<2x4x64xbf16>) -> (tensor<1x1x512xbf16>)
  %v15 = "ttir.mesh_shard"(%v14) <{shard_direction = #ttcore.shard_direction<shard_to_full>, shard_type = #ttcore.shard_type<devices>, shard_dims = array<i64: 0, 1>, shard_shape = array<i64: 2, 1, 1>}> : (tensor<1x1x512xbf16>) -> (tensor<2x1x512xbf16>)
  return %v15 : tensor<2x1x512xbf16>
}
}
// -----
module attributes {ttcore.meshes = #ttcore.meshes<[<"mesh" = 2x1>]>} {
func.func @ttir_compute_swiglu(%arg0: tensor<8x64xbf16>, %arg1: tensor<8x2xi32>, %arg2: tensor<8x2xbf16>, %arg3: tensor<1x4xi32>, %arg4: tensor<2x1x12288xbf16>, %arg5: tensor<2x1x12288xbf16>, %arg6: tensor<2x1x12288xbf16>, %arg7: tensor<2x1x192xbf16>, %arg8: tensor<2x1x192xbf16>, %arg9: tensor<2x1x128xbf16>) -> (tensor<2x1x512xbf16>) attributes {test.tolerance = 1.200e-02} {
  %v5 = "ttir.mesh_shard"(%arg4) <{shard_direction = #ttcore.shard_direction<full_to_shard>, shard_type = #ttcore.shard_type<devices>, shard_dims = array<i64: 0, 1>, shard_shape = array<i64: 2, 1, 1>}> : (tensor<2x1x12288xbf16>) -> (tensor<1x1x12288xbf16>)
  %v6 = "ttir.reshape"(%v5) <{shape = [1 : i32, 2 : i32, 64 : i32, 96 : i32]}> : (tensor<1x1x12288xbf16>) -> (tensor<1x2x64x96xbf16>)
  %v8 = "ttir.mesh_shard"(%arg5) <{shard_direction = #ttcore.shard_direction<full_to_shard>, shard_type = #ttcore.shard_type<devices>, shard_dims = array<i64: 0, 1>, shard_shape = array<i64: 2, 1, 1>}> : (tensor<2x1x12288xbf16>) -> (tensor<1x1x12288xbf16>)
  %v9 = "ttir.reshape"(%v8) <{shape = [1 : i32, 2 : i32, 64 : i32, 96 : i32]}> : (tensor<1x1x12288xbf16>) -> (tensor<1x2x64x96xbf16>)
  %v11 = "ttir.mesh_shard"(%arg6) <{shard_direction = #ttcore.shard_direction<full_to_shard>, shard_type = #ttcore.shard_type<devices>, shard_dims = array<i64: 0, 1>, shard_shape = array<i64: 2, 1, 1>}> : (tensor<2x1x12288xbf16>) -> (tensor<1x1x12288xbf16>)
  %v12 = "ttir.reshape"(%v11) <{shape = [1 : i32, 2 : i32, 96 : i32, 64 : i32]}> : (tensor<1x1x12288xbf16>) -> (tensor<1x2x96x64xbf16>)
  %v14 = "ttir.mesh_shard"(%arg7) <{shard_direction = #ttcore.shard_direction<full_to_shard>, shard_type = #ttcore.shard_type<devices>, shard_dims = array<i64: 0, 1>, shard_shape = array<i64: 2, 1, 1>}> : (tensor<2x1x192xbf16>) -> (tensor<1x1x192xbf16>)
  %v15 = "ttir.reshape"(%v14) <{shape = [1 : i32, 2 : i32, 96 : i32]}> : (tensor<1x1x192xbf16>) -> (tensor<1x2x96xbf16>)
  %v17 = "ttir.mesh_shard"(%arg8) <{shard_direction = #ttcore.shard_direction<full_to_shard>, shard_type = #ttcore.shard_type<devices>, shard_dims = array<i64: 0, 1>, shard_shape = array<i64: 2, 1, 1>}> : (tensor<2x1x192xbf16>) -> (tensor<1x1x192xbf16>)
  %v18 = "ttir.reshape"(%v17) <{shape = [1 : i32, 2 : i32, 96 : i32]}> : (tensor<1x1x192xbf16>) -> (tensor<1x2x96xbf16>)
  %v20 = "ttir.mesh_shard"(%arg9) <{shard_direction = #ttcore.shard_direction<full_to_shard>, shard_type = #ttcore.shard_type<devices>, shard_dims = array<i64: 0, 1>, shard_shape = array<i64: 2, 1, 1>}> : (tensor<2x1x128xbf16>) -> (tensor<1x1x128xbf16>)
  %v21 = "ttir.reshape"(%v20) <{shape = [1 : i32, 2 : i32, 64 : i32]}> : (tensor<1x1x128xbf16>) -> (tensor<1x2x64xbf16>)
  %v22 = "ttir.moe_compute"(%arg0, %arg1, %arg2, %arg3, %v6, %v9, %v12, %v15, %v18, %v21) <{layer_id = 0 : ui32, output_height_shard_dim = 4 : ui32, intermediate_size = 96 : ui32, cluster_axis = 0 : ui32, activation_function = #ttcore.moe_activation_function<swiglu>, operandSegmentSizes = array<i32: 1, 1, 1, 1, 1, 1, 1, 1, 1, 1>}> : (tensor<8x64xbf16>, tensor<8x2xi32>, tensor<8x2xbf16>, tensor<1x4xi32>, tensor<1x2x64x96xbf16>, tensor<1x2x64x96xbf16>, tensor<1x2x96x64xbf16>, tensor<1x2x96xbf16>, tensor<1x2x96xbf16>, tensor<1x2x64xbf16>) -> (tensor<2x4x64xbf16>)
  %v23 = "ttir.reshape"(%v22) <{shape = [1 : i32, 1 : i32, 512 : i32]}> : (tensor<2x4x64xbf16>) -> (tensor<1x1x512xbf16>)
  %v24 = "ttir.mesh_shard"(%v23) <{shard_direction = #ttcore.shard_direction<shard_to_full>, shard_type = #ttcore.shard_type<devices>, shard_dims = array<i64: 0, 1>, shard_shape = array<i64: 2, 1, 1>}> : (tensor<1x1x512xbf16>) -> (tensor<2x1x512xbf16>)
  return %v24 : tensor<2x1x512xbf16>
}
}
// -----
module attributes {ttcore.meshes = #ttcore.meshes<[<"mesh" = 2x1>]>} {
func.func @ttnn_compute_gelu(%arg0: tensor<8x64xbf16>, %arg1: tensor<8x2xi32>, %arg2: tensor<8x2xbf16>, %arg3: tensor<1x4xi32>, %arg4: tensor<2x1x12288xbf16>, %arg5: tensor<2x1x12288xbf16>, %arg6: tensor<2x1x12288xbf16>, %arg7: tensor<2x1x192xbf16>, %arg8: tensor<2x1x192xbf16>, %arg9: tensor<2x1x128xbf16>) -> (tensor<2x1x512xbf16>) attributes {test.tolerance = 1.200e-02} {
  %v5 = "ttnn.mesh_shard"(%arg4) <{shard_direction = #ttcore.shard_direction<full_to_shard>, shard_type = #ttcore.shard_type<devices>, shard_dims = array<i64: 0, 1>, shard_shape = array<i64: 2, 1, 1>}> : (tensor<2x1x12288xbf16>) -> (tensor<1x1x12288xbf16>)
  %v6 = "ttnn.reshape"(%v5) <{shape = [1 : i32, 2 : i32, 64 : i32, 96 : i32]}> : (tensor<1x1x12288xbf16>) -> (tensor<1x2x64x96xbf16>)
  %v8 = "ttnn.mesh_shard"(%arg5) <{shard_direction = #ttcore.shard_direction<full_to_shard>, shard_type = #ttcore.shard_type<devices>, shard_dims = array<i64: 0, 1>, shard_shape = array<i64: 2, 1, 1>}> : (tensor<2x1x12288xbf16>) -> (tensor<1x1x12288xbf16>)
  %v9 = "ttnn.reshape"(%v8) <{shape = [1 : i32, 2 : i32, 64 : i32, 96 : i32]}> : (tensor<1x1x12288xbf16>) -> (tensor<1x2x64x96xbf16>)
  %v11 = "ttnn.mesh_shard"(%arg6) <{shard_direction = #ttcore.shard_direction<full_to_shard>, shard_type = #ttcore.shard_type<devices>, shard_dims = array<i64: 0, 1>, shard_shape = array<i64: 2, 1, 1>}> : (tensor<2x1x12288xbf16>) -> (tensor<1x1x12288xbf16>)
  %v12 = "ttnn.reshape"(%v11) <{shape = [1 : i32, 2 : i32, 96 : i32, 64 : i32]}> : (tensor<1x1x12288xbf16>) -> (tensor<1x2x96x64xbf16>)
  %v14 = "ttnn.mesh_shard"(%arg7) <{shard_direction = #ttcore.shard_direction<full_to_shard>, shard_type = #ttcore.shard_type<devices>, shard_dims = array<i64: 0, 1>, shard_shape = array<i64: 2, 1, 1>}> : (tensor<2x1x192xbf16>) -> (tensor<1x1x192xbf16>)
  %v15 = "ttnn.reshape"(%v14) <{shape = [1 : i32, 2 : i32, 96 : i32]}> : (tensor<1x1x192xbf16>) -> (tensor<1x2x96xbf16>)
  %v17 = "ttnn.mesh_shard"(%arg8) <{shard_direction = #ttcore.shard_direction<full_to_shard>, shard_type = #ttcore.shard_type<devices>, shard_dims = array<i64: 0, 1>, shard_shape = array<i64: 2, 1, 1>}> : (tensor<2x1x192xbf16>) -> (tensor<1x1x192xbf16>)
  %v18 = "ttnn.reshape"(%v17) <{shape = [1 : i32, 2 : i32, 96 : i32]}> : (tensor<1x1x192xbf16>) -> (tensor<1x2x96xbf16>)
  %v20 = "ttnn.mesh_shard"(%arg9) <{shard_direction = #ttcore.shard_direction<full_to_shard>, shard_type = #ttcore.shard_type<devices>, shard_dims = array<i64: 0, 1>, shard_shape = array<i64: 2, 1, 1>}> : (tensor<2x1x128xbf16>) -> (tensor<1x1x128xbf16>)
  %v21 = "ttnn.reshape"(%v20) <{shape = [1 : i32, 2 : i32, 64 : i32]}> : (tensor<1x1x128xbf16>) -> (tensor<1x2x64xbf16>)
  %v22 = "ttnn.prepare_moe_compute_w0_w1_weights"(%v6, %v9, %v15, %v18) <{hidden_size = 64 : ui32, intermediate_size = 96 : ui32, operandSegmentSizes = array<i32: 1, 1, 1, 1, 0>}> : (tensor<1x2x64x96xbf16>, tensor<1x2x64x96xbf16>, tensor<1x2x96xbf16>, tensor<1x2x96xbf16>) -> (tensor<12x1x2x2x224x128xbf16>)
  %v23 = "ttnn.prepare_moe_compute_w2_weights"(%v12, %v21) <{hidden_size = 64 : ui32, intermediate_size = 96 : ui32}> : (tensor<1x2x96x64xbf16>, tensor<1x2x64xbf16>) -> (tensor<12x1x2x1x224x128xbf16>)
  %v24 = "ttnn.moe_compute"(%arg0, %arg1, %arg2, %arg3, %v22, %v23) <{layer_id = 0 : ui32, output_height_shard_dim = 4 : ui32, intermediate_size = 96 : ui32, cluster_axis = 0 : ui32, activation_function = #ttcore.moe_activation_function<gelu>, has_bias = true, operandSegmentSizes = array<i32: 1, 1, 1, 1, 1, 1, 0, 0, 0>}> : (tensor<8x64xbf16>, tensor<8x2xi32>, tensor<8x2xbf16>, tensor<1x4xi32>, tensor<12x1x2x2x224x128xbf16>, tensor<12x1x2x1x224x128xbf16>) -> (tensor<2x4x64xbf16>)
  %v25 = "ttnn.reshape"(%v24) <{shape = [1 : i32, 1 : i32, 512 : i32]}> : (tensor<2x4x64xbf16>) -> (tensor<1x1x512xbf16>)
  %v26 = "ttnn.mesh_shard"(%v25) <{shard_direction = #ttcore.shard_direction<shard_to_full>, shard_type = #ttcore.shard_type<devices>, shard_dims = array<i64: 0, 1>, shard_shape = array<i64: 2, 1, 1>}> : (tensor<1x1x512xbf16>) -> (tensor<2x1x512xbf16>)
  return %v26 : tensor<2x1x512xbf16>
}
}
// -----
module attributes {ttcore.meshes = #ttcore.meshes<[<"mesh" = 2x1>]>} {
func.func @ttir_gpt(%arg0: tensor<8x128xbf16>, %arg1: tensor<8x2xi32>, %arg2: tensor<8x2xbf16>, %arg3: tensor<1x4xi32>, %arg4: tensor<2x1x491520xbf16>, %arg5: tensor<2x1x491520xbf16>) -> (tensor<2x1x1024xbf16>, tensor<2x1x4xi32>) attributes {test.tolerance = 1.200e-02} {
  %v5 = "ttir.mesh_shard"(%arg4) <{shard_direction = #ttcore.shard_direction<full_to_shard>, shard_type = #ttcore.shard_type<devices>, shard_dims = array<i64: 0, 1>, shard_shape = array<i64: 2, 1, 1>}> : (tensor<2x1x491520xbf16>) -> (tensor<1x1x491520xbf16>)
  %v6 = "ttir.reshape"(%v5) <{shape = [12 : i32, 1 : i32, 2 : i32, 1 : i32, 160 : i32, 128 : i32]}> : (tensor<1x1x491520xbf16>) -> (tensor<12x1x2x1x160x128xbf16>)
  %v8 = "ttir.mesh_shard"(%arg5) <{shard_direction = #ttcore.shard_direction<full_to_shard>, shard_type = #ttcore.shard_type<devices>, shard_dims = array<i64: 0, 1>, shard_shape = array<i64: 2, 1, 1>}> : (tensor<2x1x491520xbf16>) -> (tensor<1x1x491520xbf16>)
  %v9 = "ttir.reshape"(%v8) <{shape = [12 : i32, 1 : i32, 2 : i32, 1 : i32, 160 : i32, 128 : i32]}> : (tensor<1x1x491520xbf16>) -> (tensor<12x1x2x1x160x128xbf16>)
  %v10, %v11, %v12, %v13, %v14 = "ttir.moe_gpt"(%arg0, %arg1, %arg2, %arg3, %v6, %v9) <{hidden_size = 128 : ui32}> : (tensor<8x128xbf16>, tensor<8x2xi32>, tensor<8x2xbf16>, tensor<1x4xi32>, tensor<12x1x2x1x160x128xbf16>, tensor<12x1x2x1x160x128xbf16>) -> (tensor<1x4xi32>, tensor<1x72xi32>, tensor<2x36xi32>, tensor<1x2x32x128xbf16>, tensor<1x2x32x128xbf16>)
  %v15 = "ttir.selective_reduce_combine"(%v14, %v11, %v12, %v10) <{hidden_size = 128 : ui32, batch_size = 8 : ui32, seq_size = 1 : ui32, select_experts_k = 2 : ui32, experts = 4 : ui32}> : (tensor<1x2x32x128xbf16>, tensor<1x72xi32>, tensor<2x36xi32>, tensor<1x4xi32>) -> (tensor<2x4x128xbf16>)
  %v16 = "ttir.reshape"(%v15) <{shape = [1 : i32, 1 : i32, 1024 : i32]}> : (tensor<2x4x128xbf16>) -> (tensor<1x1x1024xbf16>)
  %v17 = "ttir.mesh_shard"(%v16) <{shard_direction = #ttcore.shard_direction<shard_to_full>, shard_type = #ttcore.shard_type<devices>, shard_dims = array<i64: 0, 1>, shard_shape = array<i64: 2, 1, 1>}> : (tensor<1x1x1024xbf16>) -> (tensor<2x1x1024xbf16>)
  %v18 = "ttir.reshape"(%v10) <{shape = [1 : i32, 1 : i32, 4 : i32]}> : (tensor<1x4xi32>) -> (tensor<1x1x4xi32>)
  %v19 = "ttir.mesh_shard"(%v18) <{shard_direction = #ttcore.shard_direction<shard_to_full>, shard_type = #ttcore.shard_type<devices>, shard_dims = array<i64: 0, 1>, shard_shape = array<i64: 2, 1, 1>}> : (tensor<1x1x4xi32>) -> (tensor<2x1x4xi32>)
  return %v17, %v19 : tensor<2x1x1024xbf16>, tensor<2x1x4xi32>
}
}
// -----
module attributes {ttcore.meshes = #ttcore.meshes<[<"mesh" = 2x1>]>} {
func.func @ttnn_gpt(%arg0: tensor<8x128xbf16>, %arg1: tensor<8x2xi32>, %arg2: tensor<8x2xbf16>, %arg3: tensor<1x4xi32>, %arg4: tensor<2x1x491520xbf16>, %arg5: tensor<2x1x491520xbf16>) -> (tensor<2x1x1024xbf16>, tensor<2x1x4xi32>) attributes {test.tolerance = 1.200e-02} {
  %v5 = "ttnn.mesh_shard"(%arg4) <{shard_direction = #ttcore.shard_direction<full_to_shard>, shard_type = #ttcore.shard_type<devices>, shard_dims = array<i64: 0, 1>, shard_shape = array<i64: 2, 1, 1>}> : (tensor<2x1x491520xbf16>) -> (tensor<1x1x491520xbf16>)
  %v6 = "ttnn.reshape"(%v5) <{shape = [12 : i32, 1 : i32, 2 : i32, 1 : i32, 160 : i32, 128 : i32]}> : (tensor<1x1x491520xbf16>) -> (tensor<12x1x2x1x160x128xbf16>)
  %v8 = "ttnn.mesh_shard"(%arg5) <{shard_direction = #ttcore.shard_direction<full_to_shard>, shard_type = #ttcore.shard_type<devices>, shard_dims = array<i64: 0, 1>, shard_shape = array<i64: 2, 1, 1>}> : (tensor<2x1x491520xbf16>) -> (tensor<1x1x491520xbf16>)
  %v9 = "ttnn.reshape"(%v8) <{shape = [12 : i32, 1 : i32, 2 : i32, 1 : i32, 160 : i32, 128 : i32]}> : (tensor<1x1x491520xbf16>) -> (tensor<12x1x2x1x160x128xbf16>)
  %v10, %v11, %v12, %v13, %v14 = "ttnn.moe_gpt"(%arg0, %arg1, %arg2, %arg3, %v6, %v9) <{hidden_size = 128 : ui32}> : (tensor<8x128xbf16>, tensor<8x2xi32>, tensor<8x2xbf16>, tensor<1x4xi32>, tensor<12x1x2x1x160x128xbf16>, tensor<12x1x2x1x160x128xbf16>) -> (tensor<1x4xi32>, tensor<1x72xi32>, tensor<2x36xi32>, tensor<1x2x32x128xbf16>, tensor<1x2x32x128xbf16>)
  %v15 = "ttnn.selective_reduce_combine"(%v14, %v11, %v12, %v10) <{hidden_size = 128 : ui32, batch_size = 8 : ui32, seq_size = 1 : ui32, select_experts_k = 2 : ui32, experts = 4 : ui32}> : (tensor<1x2x32x128xbf16>, tensor<1x72xi32>, tensor<2x36xi32>, tensor<1x4xi32>) -> (tensor<2x4x128xbf16>)
  %v16 = "ttnn.reshape"(%v15) <{shape = [1 : i32, 1 : i32, 1024 : i32]}> : (tensor<2x4x128xbf16>) -> (tensor<1x1x1024xbf16>)
  %v17 = "ttnn.mesh_shard"(%v16) <{shard_direction = #ttcore.shard_direction<shard_to_full>, shard_type = #ttcore.shard_type<devices>, shard_dims = array<i64: 0, 1>, shard_shape = array<i64: 2, 1, 1>}> : (tensor<1x1x1024xbf16>) -> (tensor<2x1x1024xbf16>)
  %v18 = "ttnn.reshape"(%v10) <{shape = [1 : i32, 1 : i32, 4 : i32]}> : (tensor<1x4xi32>) -> (tensor<1x1x4xi32>)
  %v19 = "ttnn.mesh_shard"(%v18) <{shard_direction = #ttcore.shard_direction<shard_to_full>, shard_type = #ttcore.shard_type<devices>, shard_dims = array<i64: 0, 1>, shard_shape = array<i64: 2, 1, 1>}> : (tensor<1x1x4xi32>) -> (tensor<2x1x4xi32>)
  return %v17, %v19 : tensor<2x1x1024xbf16>, tensor<2x1x4xi32>
}
}
// -----
func.func @ttnn_prepare_gate_up(%arg0: tensor<1x1x96x160xbf16>, %arg1: tensor<1x1x96x160xbf16>) -> (tensor<4x1x1x2x224x128xbf16>) attributes {test.tolerance = 0.000e+00} {
  %r0 = "ttnn.prepare_moe_compute_w0_w1_weights"(%arg0, %arg1) <{hidden_size = 96 : ui32, intermediate_size = 160 : ui32, operandSegmentSizes = array<i32: 1, 1, 0, 0, 0>}> : (tensor<1x1x96x160xbf16>, tensor<1x1x96x160xbf16>) -> (tensor<4x1x1x2x224x128xbf16>)
  return %r0 : tensor<4x1x1x2x224x128xbf16>
}
// -----
func.func @ttnn_prepare_down(%arg0: tensor<1x1x160x96xbf16>, %arg1: tensor<1x1x96xbf16>) -> (tensor<4x1x1x1x224x128xbf16>) attributes {test.tolerance = 0.000e+00} {
  %r0 = "ttnn.prepare_moe_compute_w2_weights"(%arg0, %arg1) <{hidden_size = 96 : ui32, intermediate_size = 160 : ui32}> : (tensor<1x1x160x96xbf16>, tensor<1x1x96xbf16>) -> (tensor<4x1x1x1x224x128xbf16>)
  return %r0 : tensor<4x1x1x1x224x128xbf16>
}
