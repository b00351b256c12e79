// Written by distributed_norm.py.
func.func @ttir_distributed_rms_norm(%arg0: tensor<1x1x3x32xf32>, %arg1: tensor<32xf32>, %arg2: tensor<1x1x3x32xf32>) -> (tensor<1x1x3x32xf32>) attributes {test.tolerance = 2.000e-05} {
  %r0 = "ttir.distributed_rms_norm"(%arg0, %arg1, %arg2) <{cluster_axis = 1 : ui32, epsilon = 0.25 : f32, operandSegmentSizes = array<i32: 1, 1, 1>}> : (tensor<1x1x3x32xf32>, tensor<32xf32>, tensor<1x1x3x32xf32>) -> (tensor<1x1x3x32xf32>)
  return %r0 : tensor<1x1x3x32xf32>
}
// -----
func.func @ttnn_distributed_rms_norm(%arg0: tensor<1x1x3x32xf32>, %arg1: tensor<32xf32>, %arg2: tensor<1x1x3x32xf32>) -> (tensor<1x1x3x32xf32>) attributes {test.tolerance = 2.000e-05} {
  %device = "ttnn.get_device"() : () -> !ttnn.device
  %r0 = "ttnn.distributed_rms_norm"(%arg0, %arg1, %arg2, %device) <{cluster_axis = 1 : ui32, epsilon = 0.25 : f32, operandSegmentSizes = array<i32: 1, 1, 1, 0, 0, 1>}> : (tensor<1x1x3x32xf32>, tensor<32xf32>, tensor<1x1x3x32xf32>, !ttnn.device) -> (tensor<1x1x3x32xf32>)
  return %r0 : tensor<1x1x3x32xf32>
}
// -----
func.func @ttir_distributed_layer_norm(%arg0: tensor<1x1x3x32xf32>, %arg1: tensor<32xf32>, %arg2: tensor<32xf32>, %arg3: tensor<1x1x3x32xf32>) -> (tensor<1x1x3x32xf32>) attributes {test.tolerance = 2.000e-05} {
  %r0 = "ttir.distributed_layer_norm"(%arg0, %arg1, %arg2, %arg3) <{cluster_axis = 1 : ui32, epsilon = 0.25 : f32, operandSegmentSizes = array<i32: 1, 1, 1, 1>}> : (tensor<1x1x3x32xf32>, tensor<32xf32>, tensor<32xf32>, tensor<1x1x3x32xf32>) -> (tensor<1x1x3x32xf32>)
  return %r0 : tensor<1x1x3x32xf32>
}
// -----
func.func @ttnn_distributed_layer_norm(%arg0: tensor<1x1x3x32xf32>, %arg1: tensor<32xf32>, %arg2: tensor<32xf32>, %arg3: tensor<1x1x3x32xf32>) -> (tensor<1x1x3x32xf32>) attributes {test.tolerance = 2.000e-05} {
  %device = "ttnn.get_device"() : () -> !ttnn.device
  %r0 = "ttnn.distributed_layer_norm"(%arg0, %arg1, %arg2, %arg3, %device) <{cluster_axis = 1 : ui32, epsilon = 0.25 : f32, operandSegmentSizes = array<i32: 1, 1, 1, 1, 1>}> : (tensor<1x1x3x32xf32>, tensor<32xf32>, tensor<32xf32>, tensor<1x1x3x32xf32>, !ttnn.device) -> (tensor<1x1x3x32xf32>)
  return %r0 : tensor<1x1x3x32xf32>
}
// -----
module attributes {ttcore.meshes = #ttcore.meshes<[<"mesh" = 2x2>]>} {
func.func @ttir_distributed_rms_norm_along_0(%arg0: tensor<1x1x4x64xf32>) -> (tensor<1x1x4x64xf32>) attributes {test.tolerance = 2.000e-05} {
  %0 = "ttir.mesh_shard"(%arg0) <{shard_direction = #ttcore.shard_direction<full_to_shard>, shard_shape = array<i64: 1, 1, 2, 2>, shard_dims = array<i64: 3, 2>, shard_type = #ttcore.shard_type<devices>}> : (tensor<1x1x4x64xf32>) -> tensor<1x1x2x32xf32>
  %1 = "ttir.distributed_rms_norm"(%0) <{cluster_axis = 0 : ui32, operandSegmentSizes = array<i32: 1, 0, 0>}> : (tensor<1x1x2x32xf32>) -> tensor<1x1x2x32xf32>
  %2 = "ttir.mesh_shard"(%1) <{shard_direction = #ttcore.shard_direction<shard_to_full>, shard_shape = array<i64: 1, 1, 2, 2>, shard_dims = array<i64: 3, 2>, shard_type = #ttcore.shard_type<devices>}> : (tensor<1x1x2x32xf32>) -> tensor<1x1x4x64xf32>
  return %2 : tensor<1x1x4x64xf32>
}
}
// -----
module attributes {ttcore.meshes = #ttcore.meshes<[<"mesh" = 2x2>]>} {
func.func @ttir_distributed_layer_norm_along_0(%arg0: tensor<1x1x4x64xf32>) -> (tensor<1x1x4x64xf32>) attributes {test.tolerance = 2.000e-05} {
  %0 = "ttir.mesh_shard"(%arg0) <{shard_direction = #ttcore.shard_direction<full_to_shard>, shard_shape = array<i64: 1, 1, 2, 2>, shard_dims = array<i64: 3, 2>, shard_type = #ttcore.shard_type<devices>}> : (tensor<1x1x4x64xf32>) -> tensor<1x1x2x32xf32>
  %1 = "ttir.distributed_layer_norm"(%0) <{cluster_axis = 0 : ui32, operandSegmentSizes = array<i32: 1, 0, 0, 0>}> : (tensor<1x1x2x32xf32>) -> tensor<1x1x2x32xf32>
  %2 = "ttir.mesh_shard"(%1) <{shard_direction = #ttcore.shard_direction<shard_to_full>, shard_shape = array<i64: 1, 1, 2, 2>, shard_dims = array<i64: 3, 2>, shard_type = #ttcore.shard_type<devices>}> : (tensor<1x1x2x32xf32>) -> tensor<1x1x4x64xf32>
  return %2 : tensor<1x1x4x64xf32>
}
}
// -----
module attributes {ttcore.meshes = #ttcore.meshes<[<"mesh" = 2x2>]>} {
func.func @ttir_distributed_rms_norm_along_1(%arg0: tensor<1x1x4x64xf32>) -> (tensor<1x1x4x64xf32>) attributes {test.tolerance = 2.000e-05} {
  %0 = "ttir.mesh_shard"(%arg0) <{shard_direction = #ttcore.shard_direction<full_to_shard>, shard_shape = array<i64: 1, 1, 2, 2>, shard_dims = array<i64: 2, 3>, shard_type = #ttcore.shard_type<devices>}> : (tensor<1x1x4x64xf32>) -> tensor<1x1x2x32xf32>
  %1 = "ttir.distributed_rms_norm"(%0) <{cluster_axis = 1 : ui32, operandSegmentSizes = array<i32: 1, 0, 0>}> : (tensor<1x1x2x32xf32>) -> tensor<1x1x2x32xf32>
  %2 = "ttir.mesh_shard"(%1) <{shard_direction = #ttcore.shard_direction<shard_to_full>, shard_shape = array<i64: 1, 1, 2, 2>, shard_dims = array<i64: 2, 3>, shard_type = #ttcore.shard_type<devices>}> : (tensor<1x1x2x32xf32>) -> tensor<1x1x4x64xf32>
  return %2 : tensor<1x1x4x64xf32>
}
}
// -----
module attributes {ttcore.meshes = #ttcore.meshes<[<"mesh" = 2x2>]>} {
func.func @ttir_distributed_layer_norm_along_1(%arg0: tensor<1x1x4x64xf32>) -> (tensor<1x1x4x64xf32>) attributes {test.tolerance = 2.000e-05} {
  %0 = "ttir.mesh_shard"(%arg0) <{shard_direction = #ttcore.shard_direction<full_to_shard>, shard_shape = array<i64: 1, 1, 2, 2>, shard_dims = array<i64: 2, 3>, shard_type = #ttcore.shard_type<devices>}> : (tensor<1x1x4x64xf32>) -> tensor<1x1x2x32xf32>
  %1 = "ttir.distributed_layer_norm"(%0) <{cluster_axis = 1 : ui32, operandSegmentSizes = array<i32: 1, 0, 0, 0>}> : (tensor<1x1x2x32xf32>) -> tensor<1x1x2x32xf32>
  %2 = "ttir.mesh_shard"(%1) <{shard_direction = #ttcore.shard_direction<shard_to_full>, shard_shape = array<i64: 1, 1, 2, 2>, shard_dims = array<i64: 2, 3>, shard_type = #ttcore.shard_type<devices>}> : (tensor<1x1x2x32xf32>) -> tensor<1x1x4x64xf32>
  return %2 : tensor<1x1x4x64xf32>
}
}
// -----
func.func @ttnn_rms_norm_pre_all_gather(%arg0: tensor<1x1x3x32xf32>, %arg1: tensor<1x1x3x32xf32>) -> (tensor<1x1x3x32xf32>) attributes {test.tolerance = 2.000e-05} {
  %r0 = "ttnn.rms_norm_pre_all_gather"(%arg0, %arg1) : (tensor<1x1x3x32xf32>, tensor<1x1x3x32xf32>) -> (tensor<1x1x3x32xf32>)
  return %r0 : tensor<1x1x3x32xf32>
}
// -----
func.func @ttnn_layer_norm_pre_all_gather(%arg0: tensor<1x1x3x32xf32>) -> (tensor<1x1x3x64xf32>) attributes {test.tolerance = 2.000e-05} {
  %r0 = "ttnn.layer_norm_pre_all_gather"(%arg0) <{operandSegmentSizes = array<i32: 1, 0, 0>}> : (tensor<1x1x3x32xf32>) -> (tensor<1x1x3x64xf32>)
  return %r0 : tensor<1x1x3x64xf32>
}
// -----
func.func @ttnn_layer_norm_post_all_gather(%arg0: tensor<1x1x3x32xf32>, %arg1: tensor<1x1x3x128xf32>, %arg2: tensor<32xf32>, %arg3: tensor<32xf32>) -> (tensor<1x1x3x32xf32>) attributes {test.tolerance = 2.000e-05} {
  %r0 = "ttnn.layer_norm_post_all_gather"(%arg0, %arg1, %arg2, %arg3) <{operandSegmentSizes = array<i32: 1, 1, 1, 1>}> : (tensor<1x1x3x32xf32>, tensor<1x1x3x128xf32>, tensor<32xf32>, tensor<32xf32>) -> (tensor<1x1x3x32xf32>)
  return %r0 : tensor<1x1x3x32xf32>
}
