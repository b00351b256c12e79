// Written by experts.py.
func.func @ttir_router(%arg0: tensor<32x32xbf16>, %arg1: tensor<32x128xbf16>, %arg2: tensor<32x128xbf16>) -> (tensor<32x8xi32>, tensor<32x8xbf16>) attributes {test.tolerance = 1.200e-02} {
  %r0, %r1 = "ttir.topk_router_gpt"(%arg0, %arg1, %arg2) <{k = 8 : i32, num_experts = 128 : i32}> : (tensor<32x32xbf16>, tensor<32x128xbf16>, tensor<32x128xbf16>) -> (tensor<32x8xi32>, tensor<32x8xbf16>)
  return %r0, %r1 : tensor<32x8xi32>, tensor<32x8xbf16>
}
// -----
func.func @ttnn_router(%arg0: tensor<32x32xbf16>, %arg1: tensor<32x128xbf16>, %arg2: tensor<32x128xbf16>) -> (tensor<32x8xi32>, tensor<32x8xbf16>) attributes {test.tolerance = 1.200e-02} {
  %r0, %r1 = "ttnn.topk_router_gpt"(%arg0, %arg1, %arg2) <{k = 8 : i32, num_experts = 128 : i32}> : (tensor<32x32xbf16>, tensor<32x128xbf16>, tensor<32x128xbf16>) -> (tensor<32x8xi32>, tensor<32x8xbf16>)
  return %r0, %r1 : tensor<32x8xi32>, tensor<32x8xbf16>
}
// -----
func.func @ttir_router_small(%arg0: tensor<3x32xbf16>, %arg1: tensor<32x10xbf16>, %arg2: tensor<3x10xbf16>) -> (tensor<3x2xi32>, tensor<3x2xbf16>) attributes {test.tolerance = 1.200e-02} {
  %r0, %r1 = "ttir.topk_router_gpt"(%arg0, %arg1, %arg2) <{k = 2 : i32, num_experts = 10 : i32}> : (tensor<3x32xbf16>, tensor<32x10xbf16>, tensor<3x10xbf16>) -> (tensor<3x2xi32>, tensor<3x2xbf16>)
  return %r0, %r1 : tensor<3x2xi32>, tensor<3x2xbf16>
}
// -----
func.func @ttnn_router_small(%arg0: tensor<3x32xbf16>, %arg1: tensor<32x10xbf16>, %arg2: tensor<3x10xbf16>) -> (tensor<3x2xi32>, tensor<3x2xbf16>) attributes {test.tolerance = 1.200e-02} {
  %r0, %r1 = "ttnn.topk_router_gpt"(%arg0, %arg1, %arg2) <{k = 2 : i32, num_experts = 10 : i32}> : (tensor<3x32xbf16>, tensor<32x10xbf16>, tensor<3x10xbf16>) -> (tensor<3x2xi32>, tensor<3x2xbf16>)
  return %r0, %r1 : tensor<3x2xi32>, tensor<3x2xbf16>
}
// -----
func.func @ttnn_router_padded(%arg0: tensor<32x32xbf16>, %arg1: tensor<32x128xbf16>, %arg2: tensor<32x128xbf16>) -> (tensor<32x8xi32>, tensor<32x8xbf16>) attributes {test.tolerance = 1.200e-02} {
  %r0, %r1 = "ttnn.topk_router_gpt"(%arg0, %arg1, %arg2) <{k = 4 : i32, num_experts = 128 : i32}> : (tensor<32x32xbf16>, tensor<32x128xbf16>, tensor<32x128xbf16>) -> (tensor<32x8xi32>, tensor<32x8xbf16>)
  return %r0, %r1 : tensor<32x8xi32>, tensor<32x8xbf16>
}
// -----
module attributes {ttcore.meshes = #ttcore.meshes<[<"mesh" = 1x8>]>} {
func.func @ttir_layer_1x8_axis1(%arg0: tensor<1x1x16x8xi32>, %arg1: tensor<1x8x256xbf16>, %arg2: tensor<1x8x24xi32>, %arg3: tensor<1x8x8x16xbf16>, %arg4: tensor<1x8x2048xbf16>) -> (tensor<1x8x256xbf16>, tensor<1x8x64xbf16>) attributes {test.tolerance = 1.200e-02} {
  %v2 = "ttir.mesh_shard"(%arg1) <{shard_direction = #ttcore.shard_direction<full_to_shard>, shard_type = #ttcore.shard_type<devices>, shard_dims = array<i64: 0, 1>, shard_shape = array<i64: 1, 8, 1>}> : (tensor<1x8x256xbf16>) -> (tensor<1x1x256xbf16>)
  %v3 = "ttir.reshape"(%v2) <{shape = [1 : i32, 1 : i32, 8 : i32, 32 : i32]}> : (tensor<1x1x256xbf16>) -> (tensor<1x1x8x32xbf16>)
  %v5 = "ttir.mesh_shard"(%arg2) <{shard_direction = #ttcore.shard_direction<full_to_shard>, shard_type = #ttcore.shard_type<devices>, shard_dims = array<i64: 0, 1>, shard_shape = array<i64: 1, 8, 1>}> : (tensor<1x8x24xi32>) -> (tensor<1x1x24xi32>)
  %v6 = "ttir.reshape"(%v5) <{shape = [1 : i32, 1 : i32, 8 : i32, 3 : i32]}> : (tensor<1x1x24xi32>) -> (tensor<1x1x8x3xi32>)
  %v7, %v8 = "ttir.all_to_all_dispatch"(%v3, %v6, %arg0) <{cluster_axis = 1 : i64, num_devices = 8 : i64}> : (tensor<1x1x8x32xbf16>, tensor<1x1x8x3xi32>, tensor<1x1x16x8xi32>) -> (tensor<1x8x8x32xbf16>, tensor<1x8x8x3xi32>)
  %v10, %v11 = "ttir.moe_expert_token_remap"(%arg3, %arg0, %v8) <{reduction_size = 2 : i64}> : (tensor<1x8x8x16xbf16>, tensor<1x1x16x8xi32>, tensor<1x8x8x3xi32>) -> (tensor<1x8x8x2xbf16>, tensor<1x1x32x2xbf16>)
  %v13 = "ttir.mesh_shard"(%arg4) <{shard_direction = #ttcore.shard_direction<full_to_shard>, shard_type = #ttcore.shard_type<devices>, shard_dims = array<i64: 0, 1>, shard_shape = array<i64: 1, 8, 1>}> : (tensor<1x8x2048xbf16>) -> (tensor<1x1x2048xbf16>)
  %v14 = "ttir.reshape"(%v13) <{shape = [2 : i32, 32 : i32, 32 : i32]}> : (tensor<1x1x2048xbf16>) -> (tensor<2x32x32xbf16>)
  %v15 = "ttir.reshape"(%v7) <{shape = [1 : i32, 64 : i32, 32 : i32]}> : (tensor<1x8x8x32xbf16>) -> (tensor<1x64x32xbf16>)
  %v16 = "ttir.matmul"(%v15, %v14) : (tensor<1x64x32xbf16>, tensor<2x32x32xbf16>) -> (tensor<2x64x32xbf16>)
  %v17 = "ttir.reshape"(%v10) <{shape = [1 : i32, 64 : i32, 2 : i32]}> : (tensor<1x8x8x2xbf16>) -> (tensor<1x64x2xbf16>)
  %v18 = "ttir.permute"(%v17) <{permutation = array<i64: 2, 1, 0>}> : (tensor<1x64x2xbf16>) -> (tensor<2x64x1xbf16>)
  %v19 = "ttir.multiply"(%v16, %v18) : (tensor<2x64x32xbf16>, tensor<2x64x1xbf16>) -> (tensor<2x64x32xbf16>)
  %v20 = "ttir.reshape"(%v19) <{shape = [2 : i32, 8 : i32, 8 : i32, 32 : i32]}> : (tensor<2x64x32xbf16>) -> (tensor<2x8x8x32xbf16>)
  %v21 = "ttir.all_to_all_combine"(%v20, %v8, %arg0) <{cluster_axis = 1 : i64, num_devices = 8 : i64, num_experts_per_tok = 3 : i64, output_shard_dim = 1 : i64}> : (tensor<2x8x8x32xbf16>, tensor<1x8x8x3xi32>, tensor<1x1x16x8xi32>) -> (tensor<3x1x8x32xbf16>)
  %v22 = "ttir.sum"(%v21) <{dim_arg = [0 : i32], keep_dim = true}> : (tensor<3x1x8x32xbf16>) -> (tensor<1x1x8x32xbf16>)
  %v23 = "ttir.reshape"(%v22) <{shape = [1 : i32, 1 : i32, 256 : i32]}> : (tensor<1x1x8x32xbf16>) -> (tensor<1x1x256xbf16>)
  %v24 = "ttir.mesh_shard"(%v23) <{shard_direction = #ttcore.shard_direction<shard_to_full>, shard_type = #ttcore.shard_type<devices>, shard_dims = array<i64: 0, 1>, shard_shape = array<i64: 1, 8, 1>}> : (tensor<1x1x256xbf16>) -> (tensor<1x8x256xbf16>)
  %v25 = "ttir.reshape"(%v11) <{shape = [1 : i32, 1 : i32, 64 : i32]}> : (tensor<1x1x32x2xbf16>) -> (tensor<1x1x64xbf16>)
  %v26 = "ttir.mesh_shard"(%v25) <{shard_direction = #ttcore.shard_direction<shard_to_full>, shard_type = #ttcore.shard_type<devices>, shard_dims = array<i64: 0, 1>, shard_shape = array<i64: 1, 8, 1>}> : (tensor<1x1x64xbf16>) -> (tensor<1x8x64xbf16>)
  return %v24, %v26 : tensor<1x8x256xbf16>, tensor<1x8x64xbf16>
}
}
// -----
module attributes {ttcore.meshes = #ttcore.meshes<[<"mesh" = 2x4>]>} {
func.func @ttir_layer_2x4_axis0(%arg0: tensor<1x1x16x8xi32>, %arg1: tensor<2x4x1024xbf16>, %arg2: tensor<2x4x96xi32>, %arg3: tensor<1x2x32x16xbf16>, %arg4: tensor<2x4x2048xbf16>) -> (tensor<2x4x1024xbf16>, tensor<2x4x64xbf16>) attributes {test.tolerance = 1.200e-02} {
  %v2 = "ttir.mesh_shard"(%arg1) <{shard_direction = #ttcore.shard_direction<full_to_shard>, shard_type = #ttcore.shard_type<devices>, shard_dims = array<i64: 0, 1>, shard_shape = array<i64: 2, 4, 1>}> : (tensor<2x4x1024xbf16>) -> (tensor<1x1x1024xbf16>)
  %v3 = "ttir.reshape"(%v2) <{shape = [1 : i32, 32 : i32, 1 : i32, 32 : i32]}> : (tensor<1x1x1024xbf16>) -> (tensor<1x32x1x32xbf16>)
  %v5 = "ttir.mesh_shard"(%arg2) <{shard_direction = #ttcore.shard_direction<full_to_shard>, shard_type = #ttcore.shard_type<devices>, shard_dims = array<i64: 0, 1>, shard_shape = array<i64: 2, 4, 1>}> : (tensor<2x4x96xi32>) -> (tensor<1x1x96xi32>)
  %v6 = "ttir.reshape"(%v5) <{shape = [1 : i32, 32 : i32, 1 : i32, 3 : i32]}> : (tensor<1x1x96xi32>) -> (tensor<1x32x1x3xi32>)
  %v7, %v8 = "ttir.all_to_all_dispatch"(%v3, %v6, %arg0) <{cluster_axis = 0 : i64, num_devices = 2 : i64}> : (tensor<1x32x1x32xbf16>, tensor<1x32x1x3xi32>, tensor<1x1x16x8xi32>) -> (tensor<1x2x32x32xbf16>, tensor<1x2x32x3xi32>)
  %v10, %v11 = "ttir.moe_expert_token_remap"(%arg3, %arg0, %v8) <{reduction_size = 2 : i64}> : (tensor<1x2x32x16xbf16>, tensor<1x1x16x8xi32>, tensor<1x2x32x3xi32>) -> (tensor<1x2x32x2xbf16>, tensor<1x1x32x2xbf16>)
  %v13 = "ttir.mesh_shard"(%arg4) <{shard_direction = #ttcore.shard_direction<full_to_shard>, shard_type = #ttcore.shard_type<devices>, shard_dims = array<i64: 0, 1>, shard_shape = array<i64: 2, 4, 1>}> : (tensor<2x4x2048xbf16>) -> (tensor<1x1x2048xbf16>)
  %v14 = "ttir.reshape"(%v13) <{shape = [2 : i32, 32 : i32, 32 : i32]}> : (tensor<1x1x2048xbf16>) -> (tensor<2x32x32xbf16>)
  %v15 = "ttir.reshape"(%v7) <{shape = [1 : i32, 64 : i32, 32 : i32]}> : (tensor<1x2x32x32xbf16>) -> (tensor<1x64x32xbf16>)
  %v16 = "ttir.matmul"(%v15, %v14) : (tensor<1x64x32xbf16>, tensor<2x32x32xbf16>) -> (tensor<2x64x32xbf16>)
  %v17 = "ttir.reshape"(%v10) <{shape = [1 : i32, 64 : i32, 2 : i32]}> : (tensor<1x2x32x2xbf16>) -> (tensor<1x64x2xbf16>)
  %v18 = "ttir.permute"(%v17) <{permutation = array<i64: 2, 1, 0>}> : (tensor<1x64x2xbf16>) -> (tensor<2x64x1xbf16>)
  %v19 = "ttir.multiply"(%v16, %v18) : (tensor<2x64x32xbf16>, tensor<2x64x1xbf16>) -> (tensor<2x64x32xbf16>)
  %v20 = "ttir.reshape"(%v19) <{shape = [2 : i32, 2 : i32, 32 : i32, 32 : i32]}> : (tensor<2x64x32xbf16>) -> (tensor<2x2x32x32xbf16>)
  %v21 = "ttir.all_to_all_combine"(%v20, %v8, %arg0) <{cluster_axis = 0 : i64, num_devices = 2 : i64, num_experts_per_tok = 3 : i64, output_shard_dim = 2 : i64}> : (tensor<2x2x32x32xbf16>, tensor<1x2x32x3xi32>, tensor<1x1x16x8xi32>) -> (tensor<3x1x32x32xbf16>)
  %v22 = "ttir.sum"(%v21) <{dim_arg = [0 : i32], keep_dim = true}> : (tensor<3x1x32x32xbf16>) -> (tensor<1x1x32x32xbf16>)
  %v23 = "ttir.all_reduce"(%v22) <{reduce_type = #ttcore.reduce_type<sum>, cluster_axis = 1 : ui32}> : (tensor<1x1x32x32xbf16>) -> (tensor<1x1x32x32xbf16>)
  %v24 = "ttir.reshape"(%v23) <{shape = [1 : i32, 1 : i32, 1024 : i32]}> : (tensor<1x1x32x32xbf16>) -> (tensor<1x1x1024xbf16>)
  %v25 = "ttir.mesh_shard"(%v24) <{shard_direction = #ttcore.shard_direction<shard_to_full>, shard_type = #ttcore.shard_type<devices>, shard_dims = array<i64: 0, 1>, shard_shape = array<i64: 2, 4, 1>}> : (tensor<1x1x1024xbf16>) -> (tensor<2x4x1024xbf16>)
  %v26 = "ttir.reshape"(%v11) <{shape = [1 : i32, 1 : i32, 64 : i32]}> : (tensor<1x1x32x2xbf16>) -> (tensor<1x1x64xbf16>)
  %v27 = "ttir.mesh_shard"(%v26) <{shard_direction = #ttcore.shard_direction<shard_to_full>, shard_type = #ttcore.shard_type<devices>, shard_dims = array<i64: 0, 1>, shard_shape = array<i64: 2, 4, 1>}> : (tensor<1x1x64xbf16>) -> (tensor<2x4x64xbf16>)
  return %v25, %v27 : tensor<2x4x1024xbf16>, tensor<2x4x64xbf16>
}
}
// -----
module attributes {ttcore.meshes = #ttcore.meshes<[<"mesh" = 2x4>]>} {
func.func @ttnn_layer_2x4_axis1(%arg0: tensor<1x1x16x8xi32>, %arg1: tensor<2x4x512xbf16>, %arg2: tensor<2x4x48xi32>, %arg3: tensor<1x4x16x16xbf16>, %arg4: tensor<2x4x2048xbf16>) -> (tensor<2x4x512xbf16>, tensor<2x4x64xbf16>) attributes {test.tolerance = 1.200e-02} {
  %v2 = "ttnn.mesh_shard"(%arg1) <{shard_direction = #ttcore.shard_direction<full_to_shard>, shard_type = #ttcore.shard_type<devices>, shard_dims = array<i64: 0, 1>, shard_shape = array<i64: 2, 4, 1>}> : (tensor<2x4x512xbf16>) -> (tensor<1x1x512xbf16>)
  %v3 = "ttnn.reshape"(%v2) <{shape = [1 : i32, 1 : i32, 16 : i32, 32 : i32]}> : (tensor<1x1x512xbf16>) -> (tensor<1x1x16x32xbf16>)
  %v5 = "ttnn.mesh_shard"(%arg2) <{shard_direction = #ttcore.shard_direction<full_to_shard>, shard_type = #ttcore.shard_type<devices>, shard_dims = array<i64: 0, 1>, shard_shape = array<i64: 2, 4, 1>}> : (tensor<2x4x48xi32>) -> (tensor<1x1x48xi32>)
  %v6 = "ttnn.reshape"(%v5) <{shape = [1 : i32, 1 : i32, 16 : i32, 3 : i32]}> : (tensor<1x1x48xi32>) -> (tensor<1x1x16x3xi32>)
  %v7, %v8 = "ttnn.all_to_all_dispatch"(%v3, %v6, %arg0) <{cluster_axis = 1 : i64, num_devices = 4 : i64}> : (tensor<1x1x16x32xbf16>, tensor<1x1x16x3xi32>, tensor<1x1x16x8xi32>) -> (tensor<1x4x16x32xbf16>, tensor<1x4x16x3xi32>)
  %v10, %v11 = "ttnn.moe_expert_token_remap"(%arg3, %arg0, %v8) <{reduction_size = 2 : i64}> : (tensor<1x4x16x16xbf16>, tensor<1x1x16x8xi32>, tensor<1x4x16x3xi32>) -> (tensor<1x4x16x2xbf16>, tensor<1x1x32x2xbf16>)
  %v13 = "ttnn.mesh_shard"(%arg4) <{shard_direction = #ttcore.shard_direction<full_to_shard>, shard_type = #ttcore.shard_type<devices>, shard_dims = array<i64: 0, 1>, shard_shape = array<i64: 2, 4, 1>}> : (tensor<2x4x2048xbf16>) -> (tensor<1x1x2048xbf16>)
  %v14 = "ttnn.reshape"(%v13) <{shape = [2 : i32, 32 : i32, 32 : i32]}> : (tensor<1x1x2048xbf16>) -> (tensor<2x32x32xbf16>)
  %v15 = "ttnn.reshape"(%v7) <{shape = [1 : i32, 64 : i32, 32 : i32]}> : (tensor<1x4x16x32xbf16>) -> (tensor<1x64x32xbf16>)
  %v16 = "ttnn.matmul"(%v15, %v14) : (tensor<1x64x32xbf16>, tensor<2x32x32xbf16>) -> (tensor<2x64x32xbf16>)
  %v17 = "ttnn.reshape"(%v10) <{shape = [1 : i32, 64 : i32, 2 : i32]}> : (tensor<1x4x16x2xbf16>) -> (tensor<1x64x2xbf16>)
  %v18 = "ttnn.permute"(%v17) <{permutation = array<i64: 2, 1, 0>}> : (tensor<1x64x2xbf16>) -> (tensor<2x64x1xbf16>)
  %v19 = "ttnn.multiply"(%v16, %v18) : (tensor<2x64x32xbf16>, tensor<2x64x1xbf16>) -> (tensor<2x64x32xbf16>)
  %v20 = "ttnn.reshape"(%v19) <{shape = [2 : i32, 4 : i32, 16 : i32, 32 : i32]}> : (tensor<2x64x32xbf16>) -> (tensor<2x4x16x32xbf16>)
  %v21 = "ttnn.all_to_all_combine"(%v20, %v8, %arg0) <{cluster_axis = 1 : i64, num_devices = 4 : i64, num_experts_per_tok = 3 : i64, output_shard_dim = 1 : i64}> : (tensor<2x4x16x32xbf16>, tensor<1x4x16x3xi32>, tensor<1x1x16x8xi32>) -> (tensor<3x1x16x32xbf16>)
  %v22 = "ttnn.sum"(%v21) <{dim_arg = [0 : i32], keep_dim = true}> : (tensor<3x1x16x32xbf16>) -> (tensor<1x1x16x32xbf16>)
  %v23 = "ttnn.all_reduce"(%v22) <{reduce_type = #ttcore.reduce_type<sum>, cluster_axis = 0 : ui32}> : (tensor<1x1x16x32xbf16>) -> (tensor<1x1x16x32xbf16>)
  %v24 = "ttnn.reshape"(%v23) <{shape = [1 : i32, 1 : i32, 512 : i32]}> : (tensor<1x1x16x32xbf16>) -> (tensor<1x1x512xbf16>)
  %v25 = "ttnn.mesh_shard"(%v24) <{shard_direction = #ttcore.shard_direction<shard_to_full>, shard_type = #ttcore.shard_type<devices>, shard_dims = array<i64: 0, 1>, shard_shape = array<i64: 2, 4, 1>}> : (tensor<1x1x512xbf16>) -> (tensor<2x4x512xbf16>)
  %v26 = "ttnn.reshape"(%v11) <{shape = [1 : i32, 1 : i32, 64 : i32]}> : (tensor<1x1x32x2xbf16>) -> (tensor<1x1x64xbf16>)
  %v27 = "ttnn.mesh_shard"(%v26) <{shard_direction = #ttcore.shard_direction<shard_to_full>, shard_type = #ttcore.shard_type<devices>, shard_dims = array<i64: 0, 1>, shard_shape = array<i64: 2, 4, 1>}> : (tensor<1x1x64xbf16>) -> (tensor<2x4x64xbf16>)
  return %v25, %v27 : tensor<2x4x512xbf16>, tensor<2x4x64xbf16>
}
}
// -----
module attributes {ttcore.meshes = #ttcore.meshes<[<"mesh" = 2x2>]>} {
func.func @ttir_dispatch_metadata(%arg0: tensor<2x2x32xbf16>, %arg1: tensor<2x2x8xi32>, %arg2: tensor<2x2x8xbf16>, %arg3: tensor<1x1x4x8xi32>) -> (tensor<2x2x64xbf16>, tensor<2x2x16xi32>, tensor<2x2x16xbf16>) attributes {test.tolerance = 0.000e+00} {
  %v1 = "ttir.mesh_shard"(%arg0) <{shard_direction = #ttcore.shard_direction<full_to_shard>, shard_type = #ttcore.shard_type<devices>, shard_dims = array<i64: 0, 1>, shard_shape = array<i64: 2, 2, 1>}> : (tensor<2x2x32xbf16>) -> (tensor<1x1x32xbf16>)
  %v2 = "ttir.reshape"(%v1) <{shape = [1 : i32, 1 : i32, 4 : i32, 8 : i32]}> : (tensor<1x1x32xbf16>) -> (tensor<1x1x4x8xbf16>)
  %v4 = "ttir.mesh_shard"(%arg1) <{shard_direction = #ttcore.shard_direction<full_to_shard>, shard_type = #ttcore.shard_type<devices>, shard_dims = array<i64: 0, 1>, shard_shape = array<i64: 2, 2, 1>}> : (tensor<2x2x8xi32>) -> (tensor<1x1x8xi32>)
  %v5 = "ttir.reshape"(%v4) <{shape = [1 : i32, 1 : i32, 4 : i32, 2 : i32]}> : (tensor<1x1x8xi32>) -> (tensor<1x1x4x2xi32>)
  %v7 = "ttir.mesh_shard"(%arg2) <{shard_direction = #ttcore.shard_direction<full_to_shard>, shard_type = #ttcore.shard_type<devices>, shard_dims = array<i64: 0, 1>, shard_shape = array<i64: 2, 2, 1>}> : (tensor<2x2x8xbf16>) -> (tensor<1x1x8xbf16>)
  %v8 = "ttir.reshape"(%v7) <{shape = [1 : i32, 1 : i32, 4 : i32, 2 : i32]}> : (tensor<1x1x8xbf16>) -> (tensor<1x1x4x2xbf16>)
  %v10, %v11, %v12 = "ttir.all_to_all_dispatch_metadata"(%v2, %v5, %v8, %arg3) <{cluster_axis = 0 : i64, num_devices = 2 : i64}> : (tensor<1x1x4x8xbf16>, tensor<1x1x4x2xi32>, tensor<1x1x4x2xbf16>, tensor<1x1x4x8xi32>) -> (tensor<1x8x8xbf16>, tensor<1x8x2xi32>, tensor<1x8x2xbf16>)
  %v13 = "ttir.reshape"(%v10) <{shape = [1 : i32, 1 : i32, 64 : i32]}> : (tensor<1x8x8xbf16>) -> (tensor<1x1x64xbf16>)
  %v14 = "ttir.mesh_shard"(%v13) <{shard_direction = #ttcore.shard_direction<shard_to_full>, shard_type = #ttcore.shard_type<devices>, shard_dims = array<i64: 0, 1>, shard_shape = array<i64: 2, 2, 1>}> : (tensor<1x1x64xbf16>) -> (tensor<2x2x64xbf16>)
  %v15 = "ttir.reshape"(%v11) <{shape = [1 : i32, 1 : i32, 16 : i32]}> : (tensor<1x8x2xi32>) -> (tensor<1x1x16xi32>)
  %v16 = "ttir.mesh_shard"(%v15) <{shard_direction = #ttcore.shard_direction<shard_to_full>, shard_type = #ttcore.shard_type<devices>, shard_dims = array<i64: 0, 1>, shard_shape = array<i64: 2, 2, 1>}> : (tensor<1x1x16xi32>) -> (tensor<2x2x16xi32>)
  %v17 = "ttir.reshape"(%v12) <{shape = [1 : i32, 1 : i32, 16 : i32]}> : (tensor<1x8x2xbf16>) -> (tensor<1x1x16xbf16>)
  %v18 = "ttir.mesh_shard"(%v17) <{shard_direction = #ttcore.shard_direction<shard_to_full>, shard_type = #ttcore.shard_type<devices>, shard_dims = array<i64: 0, 1>, shard_shape = array<i64: 2, 2, 1>}> : (tensor<1x1x16xbf16>) -> (tensor<2x2x16xbf16>)
  return %v14, %v16, %v18 : tensor<2x2x64xbf16>, tensor<2x2x16xi32>, tensor<2x2x16xbf16>
}
}
// -----
module attributes {ttcore.meshes = #ttcore.meshes<[<"mesh" = 2x2>]>} {
func.func @ttnn_dispatch_metadata(%arg0: tensor<2x2x32xbf16>, %arg1: tensor<2x2x8xi32>, %arg2: tensor<2x2x8xbf16>, %arg3: tensor<4x8xi32>) -> (tensor<2x2x64xbf16>, tensor<2x2x16xi32>, tensor<2x2x16xbf16>) attributes {test.tolerance = 0.000e+00} {
  %v1 = "ttnn.mesh_shard"(%arg0) <{shard_direction = #ttcore.shard_direction<full_to_shard>, shard_type = #ttcore.shard_type<devices>, shard_dims = array<i64: 0, 1>, shard_shape = array<i64: 2, 2, 1>}> : (tensor<2x2x32xbf16>) -> (tensor<1x1x32xbf16>)
  %v2 = "ttnn.reshape"(%v1) <{shape = [1 : i32, 1 : i32, 4 : i32, 8 : i32]}> : (tensor<1x1x32xbf16>) -> (tensor<1x1x4x8xbf16>)
  %v4 = "ttnn.mesh_shard"(%arg1) <{shard_direction = #ttcore.shard_direction<full_to_shard>, shard_type = #ttcore.shard_type<devices>, shard_dims = array<i64: 0, 1>, shard_shape = array<i64: 2, 2, 1>}> : (tensor<2x2x8xi32>) -> (tensor<1x1x8xi32>)
  %v5 = "ttnn.reshape"(%v4) <{shape = [1 : i32, 1 : i32, 4 : i32, 2 : i32]}> : (tensor<1x1x8xi32>) -> (tensor<1x1x4x2xi32>)
  %v7 = "ttnn.mesh_shard"(%arg2) <{shard_direction = #ttcore.shard_direction<full_to_shard>, shard_type = #ttcore.shard_type<devices>, shard_dims = array<i64: 0, 1>, shard_shape = array<i64: 2, 2, 1>}> : (tensor<2x2x8xbf16>) -> (tensor<1x1x8xbf16>)
  %v8 = "ttnn.reshape"(%v7) <{shape = [1 : i32, 1 : i32, 4 : i32, 2 : i32]}> : (tensor<1x1x8xbf16>) -> (tensor<1x1x4x2xbf16>)
  %v10, %v11, %v12 = "ttnn.all_to_all_dispatch_metadata"(%v2, %v5, %v8, %arg3) <{cluster_axis = 0 : i64, num_devices = 2 : i64, operandSegmentSizes = array<i32: 1, 1, 1, 1, 0, 0, 0, 0>}> : (tensor<1x1x4x8xbf16>, tensor<1x1x4x2xi32>, tensor<1x1x4x2xbf16>, tensor<4x8xi32>) -> (tensor<1x8x8xbf16>, tensor<1x8x2xi32>, tensor<1x8x2xbf16>)
  %v13 = "ttnn.reshape"(%v10) <{shape = [1 : i32, 1 : i32, 64 : i32]}> : (tensor<1x8x8xbf16>) -> (tensor<1x1x64xbf16>)
  %v14 = "ttnn.mesh_shard"(%v13) <{shard_direction = #ttcore.shard_direction<shard_to_full>, shard_type = #ttcore.shard_type<devices>, shard_dims = array<i64: 0, 1>, shard_shape = array<i64: 2, 2, 1>}> : (tensor<1x1x64xbf16>) -> (tensor<2x2x64xbf16>)
  %v15 = "ttnn.reshape"(%v11) <{shape = [1 : i32, 1 : i32, 16 : i32]}> : (tensor<1x8x2xi32>) -> (tensor<1x1x16xi32>)
  %v16 = "ttnn.mesh_shard"(%v15) <{shard_direction = #ttcore.shard_direction<shard_to_full>, shard_type = #ttcore.shard_type<devices>, shard_dims = array<i64: 0, 1>, shard_shape = array<i64: 2, 2, 1>}> : (tensor<1x1x16xi32>) -> (tensor<2x2x16xi32>)
  %v17 = "ttnn.reshape"(%v12) <{shape = [1 : i32, 1 : i32, 16 : i32]}> : (tensor<1x8x2xbf16>) -> (tensor<1x1x16xbf16>)
  %v18 = "ttnn.mesh_shard"(%v17) <{shard_direction = #ttcore.shard_direction<shard_to_full>, shard_type = #ttcore.shard_type<devices>, shard_dims = array<i64: 0, 1>, shard_shape = array<i64: 2, 2, 1>}> : (tensor<1x1x16xbf16>) -> (tensor<2x2x16xbf16>)
  return %v14, %v16, %v18 : tensor<2x2x64xbf16>, tensor<2x2x16xi32>, tensor<2x2x16xbf16>
}
}
