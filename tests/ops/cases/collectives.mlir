// Written by collectives.py.
module attributes {ttcore.meshes = #ttcore.meshes<[<"mesh" = 2x3>]>} {
func.func @ttir_all_gather_down(%arg0: tensor<2x3x6x8xf32>) -> (tensor<2x3x6x16xf32>) attributes {test.tolerance = 0.000e+00} {
  %0 = "ttir.mesh_shard"(%arg0) <{shard_direction = #ttcore.shard_direction<full_to_shard>, shard_type = #ttcore.shard_type<devices>, shard_dims = array<i64: 0, 1>, shard_shape = array<i64: 2, 3, 1, 1>}> : (tensor<2x3x6x8xf32>) -> tensor<1x1x6x8xf32>
  %1 = "ttir.all_gather"(%0) <{all_gather_dim = -1 : si32, cluster_axis = 0 : ui32}> : (tensor<1x1x6x8xf32>) -> tensor<1x1x6x16xf32>
  %result = "ttir.mesh_shard"(%1) <{shard_direction = #ttcore.shard_direction<shard_to_full>, shard_type = #ttcore.shard_type<devices>, shard_dims = array<i64: 0, 1>, shard_shape = array<i64: 2, 3, 1, 1>}> : (tensor<1x1x6x16xf32>) -> tensor<2x3x6x16xf32>
  return %result : tensor<2x3x6x16xf32>
}
}
// -----
module attributes {ttcore.meshes = #ttcore.meshes<[<"mesh" = 2x3>]>} {
func.func @ttnn_all_gather_down(%arg0: tensor<2x3x6x8xf32>) -> (tensor<2x3x6x16xf32>) attributes {test.tolerance = 0.000e+00} {
  %device = "ttnn.get_device"() : () -> !ttnn.device
  %0 = "ttnn.mesh_shard"(%arg0) <{shard_direction = #ttcore.shard_direction<full_to_shard>, shard_type = #ttcore.shard_type<devices>, shard_dims = array<i64: 0, 1>, shard_shape = array<i64: 2, 3, 1, 1>}> : (tensor<2x3x6x8xf32>) -> tensor<1x1x6x8xf32>
  %1 = "ttnn.all_gather"(%0) <{all_gather_dim = -1 : si32, cluster_axis = 0 : ui32}> : (tensor<1x1x6x8xf32>) -> tensor<1x1x6x16xf32>
  %result = "ttnn.mesh_shard"(%1) <{shard_direction = #ttcore.shard_direction<shard_to_full>, shard_type = #ttcore.shard_type<devices>, shard_dims = array<i64: 0, 1>, shard_shape = array<i64: 2, 3, 1, 1>}> : (tensor<1x1x6x16xf32>) -> tensor<2x3x6x16xf32>
  return %result : tensor<2x3x6x16xf32>
}
}
// -----
module attributes {ttcore.meshes = #ttcore.meshes<[<"mesh" = 2x3>]>} {
func.func @ttir_all_gather_across(%arg0: tensor<2x3x6x8xf32>) -> (tensor<2x3x18x8xf32>) attributes {test.tolerance = 0.000e+00} {
  %0 = "ttir.mesh_shard"(%arg0) <{shard_direction = #ttcore.shard_direction<full_to_shard>, shard_type = #ttcore.shard_type<devices>, shard_dims = array<i64: 0, 1>, shard_shape = array<i64: 2, 3, 1, 1>}> : (tensor<2x3x6x8xf32>) -> tensor<1x1x6x8xf32>
  %1 = "ttir.all_gather"(%0) <{all_gather_dim = 2 : si32, cluster_axis = 1 : ui32}> : (tensor<1x1x6x8xf32>) -> tensor<1x1x18x8xf32>
  %result = "ttir.mesh_shard"(%1) <{shard_direction = #ttcore.shard_direction<shard_to_full>, shard_type = #ttcore.shard_type<devices>, shard_dims = array<i64: 0, 1>, shard_shape = array<i64: 2, 3, 1, 1>}> : (tensor<1x1x18x8xf32>) -> tensor<2x3x18x8xf32>
  return %result : tensor<2x3x18x8xf32>
}
}
// -----
module attributes {ttcore.meshes = #ttcore.meshes<[<"mesh" = 2x3>]>} {
func.func @ttnn_all_gather_across(%arg0: tensor<2x3x6x8xf32>) -> (tensor<2x3x18x8xf32>) attributes {test.tolerance = 0.000e+00} {
  %device = "ttnn.get_device"() : () -> !ttnn.device
  %0 = "ttnn.mesh_shard"(%arg0) <{shard_direction = #ttcore.shard_direction<full_to_shard>, shard_type = #ttcore.shard_type<devices>, shard_dims = array<i64: 0, 1>, shard_shape = array<i64: 2, 3, 1, 1>}> : (tensor<2x3x6x8xf32>) -> tensor<1x1x6x8xf32>
  %1 = "ttnn.all_gather"(%0) <{all_gather_dim = 2 : si32, cluster_axis = 1 : ui32}> : (tensor<1x1x6x8xf32>) -> tensor<1x1x18x8xf32>
  %result = "ttnn.mesh_shard"(%1) <{shard_direction = #ttcore.shard_direction<shard_to_full>, shard_type = #ttcore.shard_type<devices>, shard_dims = array<i64: 0, 1>, shard_shape = array<i64: 2, 3, 1, 1>}> : (tensor<1x1x18x8xf32>) -> tensor<2x3x18x8xf32>
  return %result : tensor<2x3x18x8xf32>
}
}
// -----
module attributes {ttcore.meshes = #ttcore.meshes<[<"mesh" = 2x3>]>} {
func.func @ttnn_all_gather_2025_01(%arg0: tensor<2x3x6x8xf32>) -> (tensor<2x3x18x8xf32>) attributes {test.tolerance = 0.000e+00} {
  %device = "ttnn.get_device"() : () -> !ttnn.device
  %0 = "ttnn.mesh_shard"(%arg0) <{shard_direction = #ttcore.shard_direction<full_to_shard>, shard_type = #ttcore.shard_type<devices>, shard_dims = array<i64: 0, 1>, shard_shape = array<i64: 2, 3, 1, 1>}> : (tensor<2x3x6x8xf32>) -> tensor<1x1x6x8xf32>
  %1 = "ttnn.all_gather"(%0, %device) <{dim = 2 : si32}> : (tensor<1x1x6x8xf32>, !ttnn.device) -> tensor<1x1x18x8xf32>
  %result = "ttnn.mesh_shard"(%1) <{shard_direction = #ttcore.shard_direction<shard_to_full>, shard_type = #ttcore.shard_type<devices>, shard_dims = array<i64: 0, 1>, shard_shape = array<i64: 2, 3, 1, 1>}> : (tensor<1x1x18x8xf32>) -> tensor<2x3x18x8xf32>
  return %result : tensor<2x3x18x8xf32>
}
}
// -----
module attributes {ttcore.meshes = #ttcore.meshes<[<"mesh" = 2x3>]>} {
func.func @ttir_all_reduce(%arg0: tensor<2x3x6x8xf32>) -> (tensor<2x3x6x8xf32>) attributes {test.tolerance = 2.000e-05} {
  %0 = "ttir.mesh_shard"(%arg0) <{shard_direction = #ttcore.shard_direction<full_to_shard>, shard_type = #ttcore.shard_type<devices>, shard_dims = array<i64: 0, 1>, shard_shape = array<i64: 2, 3, 1, 1>}> : (tensor<2x3x6x8xf32>) -> tensor<1x1x6x8xf32>
  %1 = "ttir.all_reduce"(%0) <{reduce_type = #ttcore.reduce_type<sum>, cluster_axis = 1 : ui32}> : (tensor<1x1x6x8xf32>) -> tensor<1x1x6x8xf32>
  %result = "ttir.mesh_shard"(%1) <{shard_direction = #ttcore.shard_direction<shard_to_full>, shard_type = #ttcore.shard_type<devices>, shard_dims = array<i64: 0, 1>, shard_shape = array<i64: 2, 3, 1, 1>}> : (tensor<1x1x6x8xf32>) -> tensor<2x3x6x8xf32>
  return %result : tensor<2x3x6x8xf32>
}
}
// -----
module attributes {ttcore.meshes = #ttcore.meshes<[<"mesh" = 2x3>]>} {
func.func @ttnn_all_reduce(%arg0: tensor<2x3x6x8xf32>) -> (tensor<2x3x6x8xf32>) attributes {test.tolerance = 2.000e-05} {
  %device = "ttnn.get_device"() : () -> !ttnn.device
  %0 = "ttnn.mesh_shard"(%arg0) <{shard_direction = #ttcore.shard_direction<full_to_shard>, shard_type = #ttcore.shard_type<devices>, shard_dims = array<i64: 0, 1>, shard_shape = array<i64: 2, 3, 1, 1>}> : (tensor<2x3x6x8xf32>) -> tensor<1x1x6x8xf32>
  %1 = "ttnn.all_reduce"(%0) <{reduce_type = #ttcore.reduce_type<sum>, cluster_axis = 1 : ui32}> : (tensor<1x1x6x8xf32>) -> tensor<1x1x6x8xf32>
  %result = "ttnn.mesh_shard"(%1) <{shard_direction = #ttcore.shard_direction<shard_to_full>, shard_type = #ttcore.shard_type<devices>, shard_dims = array<i64: 0, 1>, shard_shape = array<i64: 2, 3, 1, 1>}> : (tensor<1x1x6x8xf32>) -> tensor<2x3x6x8xf32>
  return %result : tensor<2x3x6x8xf32>
}
}
// -----
module attributes {ttcore.meshes = #ttcore.meshes<[<"mesh" = 2x3>]>} {
func.func @ttir_all_reduce_async(%arg0: tensor<2x3x6x8xf32>) -> (tensor<2x3x6x8xf32>) attributes {test.tolerance = 2.000e-05} {
  %0 = "ttir.mesh_shard"(%arg0) <{shard_direction = #ttcore.shard_direction<full_to_shard>, shard_type = #ttcore.shard_type<devices>, shard_dims = array<i64: 0, 1>, shard_shape = array<i64: 2, 3, 1, 1>}> : (tensor<2x3x6x8xf32>) -> tensor<1x1x6x8xf32>
  %1 = "ttir.all_reduce_async"(%0) <{reduce_type = #ttcore.reduce_type<sum>, cluster_axis = 0 : ui32}> : (tensor<1x1x6x8xf32>) -> tensor<1x1x6x8xf32>
  %result = "ttir.mesh_shard"(%1) <{shard_direction = #ttcore.shard_direction<shard_to_full>, shard_type = #ttcore.shard_type<devices>, shard_dims = array<i64: 0, 1>, shard_shape = array<i64: 2, 3, 1, 1>}> : (tensor<1x1x6x8xf32>) -> tensor<2x3x6x8xf32>
  return %result : tensor<2x3x6x8xf32>
}
}
// -----
module attributes {ttcore.meshes = #ttcore.meshes<[<"mesh" = 2x3>]>} {
func.func @ttnn_all_reduce_async(%arg0: tensor<2x3x6x8xf32>) -> (tensor<2x3x6x8xf32>) attributes {test.tolerance = 2.000e-05} {
  %device = "ttnn.get_device"() : () -> !ttnn.device
  %0 = "ttnn.mesh_shard"(%arg0) <{shard_direction = #ttcore.shard_direction<full_to_shard>, shard_type = #ttcore.shard_type<devices>, shard_dims = array<i64: 0, 1>, shard_shape = array<i64: 2, 3, 1, 1>}> : (tensor<2x3x6x8xf32>) -> tensor<1x1x6x8xf32>
  %1 = "ttnn.all_reduce_async"(%0) <{reduce_type = #ttcore.reduce_type<sum>, cluster_axis = 0 : ui32}> : (tensor<1x1x6x8xf32>) -> tensor<1x1x6x8xf32>
  %result = "ttnn.mesh_shard"(%1) <{shard_direction = #ttcore.shard_direction<shard_to_full>, shard_type = #ttcore.shard_type<devices>, shard_dims = array<i64: 0, 1>, shard_shape = array<i64: 2, 3, 1, 1>}> : (tensor<1x1x6x8xf32>) -> tensor<2x3x6x8xf32>
  return %result : tensor<2x3x6x8xf32>
}
}
// -----
module attributes {ttcore.meshes = #ttcore.meshes<[<"mesh" = 2x3>]>} {
func.func @ttir_all_reduce_max(%arg0: tensor<2x3x2x8xi32>) -> (tensor<2x3x2x8xi32>) attributes {test.tolerance = 0.000e+00} {
  %0 = "ttir.mesh_shard"(%arg0) <{shard_direction = #ttcore.shard_direction<full_to_shard>, shard_type = #ttcore.shard_type<devices>, shard_dims = array<i64: 0, 1>, shard_shape = array<i64: 2, 3, 1, 1>}> : (tensor<2x3x2x8xi32>) -> tensor<1x1x2x8xi32>
  %1 = "ttir.all_reduce"(%0) <{reduce_type = #ttcore.reduce_type<max>, cluster_axis = 1 : ui32}> : (tensor<1x1x2x8xi32>) -> tensor<1x1x2x8xi32>
  %result = "ttir.mesh_shard"(%1) <{shard_direction = #ttcore.shard_direction<shard_to_full>, shard_type = #ttcore.shard_type<devices>, shard_dims = array<i64: 0, 1>, shard_shape = array<i64: 2, 3, 1, 1>}> : (tensor<1x1x2x8xi32>) -> tensor<2x3x2x8xi32>
  return %result : tensor<2x3x2x8xi32>
}
}
// -----
module attributes {ttcore.meshes = #ttcore.meshes<[<"mesh" = 2x3>]>} {
func.func @ttnn_all_reduce_max(%arg0: tensor<2x3x2x8xi32>) -> (tensor<2x3x2x8xi32>) attributes {test.tolerance = 0.000e+00} {
  %device = "ttnn.get_device"() : () -> !ttnn.device
  %0 = "ttnn.mesh_shard"(%arg0) <{shard_direction = #ttcore.shard_direction<full_to_shard>, shard_type = #ttcore.shard_type<devices>, shard_dims = array<i64: 0, 1>, shard_shape = array<i64: 2, 3, 1, 1>}> : (tensor<2x3x2x8xi32>) -> tensor<1x1x2x8xi32>
  %1 = "ttnn.all_reduce"(%0) <{reduce_type = #ttcore.reduce_type<max>, cluster_axis = 1 : ui32}> : (tensor<1x1x2x8xi32>) -> tensor<1x1x2x8xi32>
  %result = "ttnn.mesh_shard"(%1) <{shard_direction = #ttcore.shard_direction<shard_to_full>, shard_type = #ttcore.shard_type<devices>, shard_dims = array<i64: 0, 1>, shard_shape = array<i64: 2, 3, 1, 1>}> : (tensor<1x1x2x8xi32>) -> tensor<2x3x2x8xi32>
  return %result : tensor<2x3x2x8xi32>
}
}
// -----
module attributes {ttcore.meshes = #ttcore.meshes<[<"mesh" = 2x3>]>} {
func.func @ttir_all_reduce_integers(%arg0: tensor<2x3x2x8xi32>) -> (tensor<2x3x2x8xi32>) attributes {test.tolerance = 0.000e+00} {
  %0 = "ttir.mesh_shard"(%arg0) <{shard_direction = #ttcore.shard_direction<full_to_shard>, shard_type = #ttcore.shard_type<devices>, shard_dims = array<i64: 0, 1>, shard_shape = array<i64: 2, 3, 1, 1>}> : (tensor<2x3x2x8xi32>) -> tensor<1x1x2x8xi32>
  %1 = "ttir.all_reduce"(%0) <{reduce_type = #ttcore.reduce_type<sum>, cluster_axis = 1 : ui32}> : (tensor<1x1x2x8xi32>) -> tensor<1x1x2x8xi32>
  %result = "ttir.mesh_shard"(%1) <{shard_direction = #ttcore.shard_direction<shard_to_full>, shard_type = #ttcore.shard_type<devices>, shard_dims = array<i64: 0, 1>, shard_shape = array<i64: 2, 3, 1, 1>}> : (tensor<1x1x2x8xi32>) -> tensor<2x3x2x8xi32>
  return %result : tensor<2x3x2x8xi32>
}
}
// -----
module attributes {ttcore.meshes = #ttcore.meshes<[<"mesh" = 2x3>]>} {
func.func @ttnn_all_reduce_integers(%arg0: tensor<2x3x2x8xi32>) -> (tensor<2x3x2x8xi32>) attributes {test.tolerance = 0.000e+00} {
  %device = "ttnn.get_device"() : () -> !ttnn.device
  %0 = "ttnn.mesh_shard"(%arg0) <{shard_direction = #ttcore.shard_direction<full_to_shard>, shard_type = #ttcore.shard_type<devices>, shard_dims = array<i64: 0, 1>, shard_shape = array<i64: 2, 3, 1, 1>}> : (tensor<2x3x2x8xi32>) -> tensor<1x1x2x8xi32>
  %1 = "ttnn.all_reduce"(%0) <{reduce_type = #ttcore.reduce_type<sum>, cluster_axis = 1 : ui32}> : (tensor<1x1x2x8xi32>) -> tensor<1x1x2x8xi32>
  %result = "ttnn.mesh_shard"(%1) <{shard_direction = #ttcore.shard_direction<shard_to_full>, shard_type = #ttcore.shard_type<devices>, shard_dims = array<i64: 0, 1>, shard_shape = array<i64: 2, 3, 1, 1>}> : (tensor<1x1x2x8xi32>) -> tensor<2x3x2x8xi32>
  return %result : tensor<2x3x2x8xi32>
}
}
// -----
module attributes {ttcore.meshes = #ttcore.meshes<[<"mesh" = 2x3>]>} {
func.func @ttnn_all_reduce_2025_01(%arg0: tensor<2x3x6x8xf32>) -> (tensor<2x3x6x8xf32>) attributes {test.tolerance = 2.000e-05} {
  %device = "ttnn.get_device"() : () -> !ttnn.device
  %0 = "ttnn.mesh_shard"(%arg0) <{shard_direction = #ttcore.shard_direction<full_to_shard>, shard_type = #ttcore.shard_type<devices>, shard_dims = array<i64: 0, 1>, shard_shape = array<i64: 2, 3, 1, 1>}> : (tensor<2x3x6x8xf32>) -> tensor<1x1x6x8xf32>
  %1 = "ttnn.all_reduce"(%0, %device) <{math_op = #tt.reduce_type<sum>, scatter_dim = 2 : si32, scatter_num = 3 : si32}> : (tensor<1x1x6x8xf32>, !ttnn.device) -> tensor<1x1x6x8xf32>
  %result = "ttnn.mesh_shard"(%1) <{shard_direction = #ttcore.shard_direction<shard_to_full>, shard_type = #ttcore.shard_type<devices>, shard_dims = array<i64: 0, 1>, shard_shape = array<i64: 2, 3, 1, 1>}> : (tensor<1x1x6x8xf32>) -> tensor<2x3x6x8xf32>
  return %result : tensor<2x3x6x8xf32>
}
}
// -----
module attributes {ttcore.meshes = #ttcore.meshes<[<"mesh" = 2x3>]>} {
func.func @ttir_all_reduce_2025_01(%arg0: tensor<2x3x6x8xf32>) -> (tensor<2x3x6x8xf32>) attributes {test.tolerance = 2.000e-05} {
  %0 = "ttir.mesh_shard"(%arg0) <{shard_direction = #ttcore.shard_direction<full_to_shard>, shard_type = #ttcore.shard_type<devices>, shard_dims = array<i64: 0, 1>, shard_shape = array<i64: 2, 3, 1, 1>}> : (tensor<2x3x6x8xf32>) -> tensor<1x1x6x8xf32>
  %1 = "ttir.all_reduce"(%0) <{reduce_type = #tt.reduce_type<sum>, dim = 0 : si32, replica_groups = dense<[[1, 4], [3, 0], [2, 5]]> : tensor<3x2xi64>}> : (tensor<1x1x6x8xf32>) -> tensor<1x1x6x8xf32>
  %result = "ttir.mesh_shard"(%1) <{shard_direction = #ttcore.shard_direction<shard_to_full>, shard_type = #ttcore.shard_type<devices>, shard_dims = array<i64: 0, 1>, shard_shape = array<i64: 2, 3, 1, 1>}> : (tensor<1x1x6x8xf32>) -> tensor<2x3x6x8xf32>
  return %result : tensor<2x3x6x8xf32>
}
}
// -----
module attributes {ttcore.meshes = #ttcore.meshes<[<"mesh" = 2x3>]>} {
func.func @ttir_collective_broadcast(%arg0: tensor<2x3x6x8xf32>) -> (tensor<2x3x6x8xf32>) attributes {test.tolerance = 0.000e+00} {
  %0 = "ttir.mesh_shard"(%arg0) <{shard_direction = #ttcore.shard_direction<full_to_shard>, shard_type = #ttcore.shard_type<devices>, shard_dims = array<i64: 0, 1>, shard_shape = array<i64: 2, 3, 1, 1>}> : (tensor<2x3x6x8xf32>) -> tensor<1x1x6x8xf32>
  %1 = "ttir.collective_broadcast"(%0) <{replica_groups = dense<[[4, 0], [1, 2], [5, 3]]> : tensor<3x2xi64>}> : (tensor<1x1x6x8xf32>) -> tensor<1x1x6x8xf32>
  %result = "ttir.mesh_shard"(%1) <{shard_direction = #ttcore.shard_direction<shard_to_full>, shard_type = #ttcore.shard_type<devices>, shard_dims = array<i64: 0, 1>, shard_shape = array<i64: 2, 3, 1, 1>}> : (tensor<1x1x6x8xf32>) -> tensor<2x3x6x8xf32>
  return %result : tensor<2x3x6x8xf32>
}
}
// -----
module attributes {ttcore.meshes = #ttcore.meshes<[<"mesh" = 2x3>]>} {
func.func @ttir_all_to_all(%arg0: tensor<2x3x6x8xf32>) -> (tensor<2x3x3x16xf32>) attributes {test.tolerance = 0.000e+00} {
  %0 = "ttir.mesh_shard"(%arg0) <{shard_direction = #ttcore.shard_direction<full_to_shard>, shard_type = #ttcore.shard_type<devices>, shard_dims = array<i64: 0, 1>, shard_shape = array<i64: 2, 3, 1, 1>}> : (tensor<2x3x6x8xf32>) -> tensor<1x1x6x8xf32>
  %1 = "ttir.all_to_all"(%0) <{split_dim = 2 : si32, concat_dim = 3 : si32, split_count = 2 : si32, replica_groups = dense<[[4, 0], [1, 2], [5, 3]]> : tensor<3x2xi64>}> : (tensor<1x1x6x8xf32>) -> tensor<1x1x3x16xf32>
  %result = "ttir.mesh_shard"(%1) <{shard_direction = #ttcore.shard_direction<shard_to_full>, shard_type = #ttcore.shard_type<devices>, shard_dims = array<i64: 0, 1>, shard_shape = array<i64: 2, 3, 1, 1>}> : (tensor<1x1x3x16xf32>) -> tensor<2x3x3x16xf32>
  return %result : tensor<2x3x3x16xf32>
}
}
// -----
module attributes {ttcore.meshes = #ttcore.meshes<[<"mesh" = 2x3>]>} {
func.func @ttir_reduce_scatter(%arg0: tensor<2x3x6x8xf32>) -> (tensor<2x3x2x8xf32>) attributes {test.tolerance = 2.000e-05} {
  %0 = "ttir.mesh_shard"(%arg0) <{shard_direction = #ttcore.shard_direction<full_to_shard>, shard_type = #ttcore.shard_type<devices>, shard_dims = array<i64: 0, 1>, shard_shape = array<i64: 2, 3, 1, 1>}> : (tensor<2x3x6x8xf32>) -> tensor<1x1x6x8xf32>
  %1 = "ttir.reduce_scatter"(%0) <{reduce_type = #ttcore.reduce_type<sum>, scatter_dim = -2 : si32, cluster_axis = 1 : ui32}> : (tensor<1x1x6x8xf32>) -> tensor<1x1x2x8xf32>
  %result = "ttir.mesh_shard"(%1) <{shard_direction = #ttcore.shard_direction<shard_to_full>, shard_type = #ttcore.shard_type<devices>, shard_dims = array<i64: 0, 1>, shard_shape = array<i64: 2, 3, 1, 1>}> : (tensor<1x1x2x8xf32>) -> tensor<2x3x2x8xf32>
  return %result : tensor<2x3x2x8xf32>
}
}
// -----
module attributes {ttcore.meshes = #ttcore.meshes<[<"mesh" = 2x3>]>} {
func.func @ttnn_reduce_scatter(%arg0: tensor<2x3x6x8xf32>) -> (tensor<2x3x2x8xf32>) attributes {test.tolerance = 2.000e-05} {
  %device = "ttnn.get_device"() : () -> !ttnn.device
  %0 = "ttnn.mesh_shard"(%arg0) <{shard_direction = #ttcore.shard_direction<full_to_shard>, shard_type = #ttcore.shard_type<devices>, shard_dims = array<i64: 0, 1>, shard_shape = array<i64: 2, 3, 1, 1>}> : (tensor<2x3x6x8xf32>) -> tensor<1x1x6x8xf32>
  %1 = "ttnn.reduce_scatter"(%0) <{reduce_type = #ttcore.reduce_type<sum>, scatter_dim = -2 : si32, cluster_axis = 1 : ui32}> : (tensor<1x1x6x8xf32>) -> tensor<1x1x2x8xf32>
  %result = "ttnn.mesh_shard"(%1) <{shard_direction = #ttcore.shard_direction<shard_to_full>, shard_type = #ttcore.shard_type<devices>, shard_dims = array<i64: 0, 1>, shard_shape = array<i64: 2, 3, 1, 1>}> : (tensor<1x1x2x8xf32>) -> tensor<2x3x2x8xf32>
  return %result : tensor<2x3x2x8xf32>
}
}
// -----
module attributes {ttcore.meshes = #ttcore.meshes<[<"mesh" = 2x3>]>} {
func.func @ttir_reduce_scatter_min(%arg0: tensor<2x3x6x8xf32>) -> (tensor<2x3x2x8xf32>) attributes {test.tolerance = 0.000e+00} {
  %0 = "ttir.mesh_shard"(%arg0) <{shard_direction = #ttcore.shard_direction<full_to_shard>, shard_type = #ttcore.shard_type<devices>, shard_dims = array<i64: 0, 1>, shard_shape = array<i64: 2, 3, 1, 1>}> : (tensor<2x3x6x8xf32>) -> tensor<1x1x6x8xf32>
  %1 = "ttir.reduce_scatter"(%0) <{reduce_type = #ttcore.reduce_type<min>, scatter_dim = -2 : si32, cluster_axis = 1 : ui32}> : (tensor<1x1x6x8xf32>) -> tensor<1x1x2x8xf32>
  %result = "ttir.mesh_shard"(%1) <{shard_direction = #ttcore.shard_direction<shard_to_full>, shard_type = #ttcore.shard_type<devices>, shard_dims = array<i64: 0, 1>, shard_shape = array<i64: 2, 3, 1, 1>}> : (tensor<1x1x2x8xf32>) -> tensor<2x3x2x8xf32>
  return %result : tensor<2x3x2x8xf32>
}
}
// -----
module attributes {ttcore.meshes = #ttcore.meshes<[<"mesh" = 2x3>]>} {
func.func @ttnn_reduce_scatter_min(%arg0: tensor<2x3x6x8xf32>) -> (tensor<2x3x2x8xf32>) attributes {test.tolerance = 0.000e+00} {
  %device = "ttnn.get_device"() : () -> !ttnn.device
  %0 = "ttnn.mesh_shard"(%arg0) <{shard_direction = #ttcore.shard_direction<full_to_shard>, shard_type = #ttcore.shard_type<devices>, shard_dims = array<i64: 0, 1>, shard_shape = array<i64: 2, 3, 1, 1>}> : (tensor<2x3x6x8xf32>) -> tensor<1x1x6x8xf32>
  %1 = "ttnn.reduce_scatter"(%0) <{reduce_type = #ttcore.reduce_type<min>, scatter_dim = -2 : si32, cluster_axis = 1 : ui32}> : (tensor<1x1x6x8xf32>) -> tensor<1x1x2x8xf32>
  %result = "ttnn.mesh_shard"(%1) <{shard_direction = #ttcore.shard_direction<shard_to_full>, shard_type = #ttcore.shard_type<devices>, shard_dims = array<i64: 0, 1>, shard_shape = array<i64: 2, 3, 1, 1>}> : (tensor<1x1x2x8xf32>) -> tensor<2x3x2x8xf32>
  return %result : tensor<2x3x2x8xf32>
}
}
// -----
module attributes {ttcore.meshes = #ttcore.meshes<[<"mesh" = 2x3>]>} {
func.func @ttnn_reduce_scatter_2025_01(%arg0: tensor<2x3x6x8xf32>) -> (tensor<2x3x2x8xf32>) attributes {test.tolerance = 2.000e-05} {
  %device = "ttnn.get_device"() : () -> !ttnn.device
  %0 = "ttnn.mesh_shard"(%arg0) <{shard_direction = #ttcore.shard_direction<full_to_shard>, shard_type = #ttcore.shard_type<devices>, shard_dims = array<i64: 0, 1>, shard_shape = array<i64: 2, 3, 1, 1>}> : (tensor<2x3x6x8xf32>) -> tensor<1x1x6x8xf32>
  %1 = "ttnn.reduce_scatter"(%0, %device) <{math_op = #tt.reduce_type<sum>, scatter_split_dim = 2 : si32}> : (tensor<1x1x6x8xf32>, !ttnn.device) -> tensor<1x1x2x8xf32>
  %result = "ttnn.mesh_shard"(%1) <{shard_direction = #ttcore.shard_direction<shard_to_full>, shard_type = #ttcore.shard_type<devices>, shard_dims = array<i64: 0, 1>, shard_shape = array<i64: 2, 3, 1, 1>}> : (tensor<1x1x2x8xf32>) -> tensor<2x3x2x8xf32>
  return %result : tensor<2x3x2x8xf32>
}
}
// -----
module attributes {ttcore.meshes = #ttcore.meshes<[<"mesh" = 2x3>]>} {
func.func @ttir_mesh_partition(%arg0: tensor<2x3x6x8xf32>) -> (tensor<2x3x6x4xf32>) attributes {test.tolerance = 0.000e+00} {
  %0 = "ttir.mesh_shard"(%arg0) <{shard_direction = #ttcore.shard_direction<full_to_shard>, shard_type = #ttcore.shard_type<devices>, shard_dims = array<i64: 0, 1>, shard_shape = array<i64: 2, 3, 1, 1>}> : (tensor<2x3x6x8xf32>) -> tensor<1x1x6x8xf32>
  %1 = "ttir.mesh_partition"(%0) <{dim = 3 : si32, cluster_axis = 0 : ui32}> : (tensor<1x1x6x8xf32>) -> tensor<1x1x6x4xf32>
  %result = "ttir.mesh_shard"(%1) <{shard_direction = #ttcore.shard_direction<shard_to_full>, shard_type = #ttcore.shard_type<devices>, shard_dims = array<i64: 0, 1>, shard_shape = array<i64: 2, 3, 1, 1>}> : (tensor<1x1x6x4xf32>) -> tensor<2x3x6x4xf32>
  return %result : tensor<2x3x6x4xf32>
}
}
// -----
module attributes {ttcore.meshes = #ttcore.meshes<[<"mesh" = 2x3>]>} {
func.func @ttnn_mesh_partition(%arg0: tensor<2x3x6x8xf32>) -> (tensor<2x3x6x4xf32>) attributes {test.tolerance = 0.000e+00} {
  %device = "ttnn.get_device"() : () -> !ttnn.device
  %0 = "ttnn.mesh_shard"(%arg0) <{shard_direction = #ttcore.shard_direction<full_to_shard>, shard_type = #ttcore.shard_type<devices>, shard_dims = array<i64: 0, 1>, shard_shape = array<i64: 2, 3, 1, 1>}> : (tensor<2x3x6x8xf32>) -> tensor<1x1x6x8xf32>
  %1 = "ttnn.mesh_partition"(%0) <{dim = 3 : si32, cluster_axis = 0 : ui32}> : (tensor<1x1x6x8xf32>) -> tensor<1x1x6x4xf32>
  %result = "ttnn.mesh_shard"(%1) <{shard_direction = #ttcore.shard_direction<shard_to_full>, shard_type = #ttcore.shard_type<devices>, shard_dims = array<i64: 0, 1>, shard_shape = array<i64: 2, 3, 1, 1>}> : (tensor<1x1x6x4xf32>) -> tensor<2x3x6x4xf32>
  return %result : tensor<2x3x6x4xf32>
}
}
// -----
module attributes {ttcore.meshes = #ttcore.meshes<[<"mesh" = 2x3>]>} {
func.func @ttir_mesh_partition_all(%arg0: tensor<2x3x6x8xf32>) -> (tensor<2x3x1x8xf32>) attributes {test.tolerance = 0.000e+00} {
  %0 = "ttir.mesh_shard"(%arg0) <{shard_direction = #ttcore.shard_direction<full_to_shard>, shard_type = #ttcore.shard_type<devices>, shard_dims = array<i64: 0, 1>, shard_shape = array<i64: 2, 3, 1, 1>}> : (tensor<2x3x6x8xf32>) -> tensor<1x1x6x8xf32>
  %1 = "ttir.mesh_partition"(%0) <{dim = 2 : si32}> : (tensor<1x1x6x8xf32>) -> tensor<1x1x1x8xf32>
  %result = "ttir.mesh_shard"(%1) <{shard_direction = #ttcore.shard_direction<shard_to_full>, shard_type = #ttcore.shard_type<devices>, shard_dims = array<i64: 0, 1>, shard_shape = array<i64: 2, 3, 1, 1>}> : (tensor<1x1x1x8xf32>) -> tensor<2x3x1x8xf32>
  return %result : tensor<2x3x1x8xf32>
}
}
// -----
module attributes {ttcore.meshes = #ttcore.meshes<[<"mesh" = 2x3>]>} {
func.func @ttnn_mesh_partition_all(%arg0: tensor<2x3x6x8xf32>) -> (tensor<2x3x1x8xf32>) attributes {test.tolerance = 0.000e+00} {
  %device = "ttnn.get_device"() : () -> !ttnn.device
  %0 = "ttnn.mesh_shard"(%arg0) <{shard_direction = #ttcore.shard_direction<full_to_shard>, shard_type = #ttcore.shard_type<devices>, shard_dims = array<i64: 0, 1>, shard_shape = array<i64: 2, 3, 1, 1>}> : (tensor<2x3x6x8xf32>) -> tensor<1x1x6x8xf32>
  %1 = "ttnn.mesh_partition"(%0) <{dim = 2 : si32}> : (tensor<1x1x6x8xf32>) -> tensor<1x1x1x8xf32>
  %result = "ttnn.mesh_shard"(%1) <{shard_direction = #ttcore.shard_direction<shard_to_full>, shard_type = #ttcore.shard_type<devices>, shard_dims = array<i64: 0, 1>, shard_shape = array<i64: 2, 3, 1, 1>}> : (tensor<1x1x1x8xf32>) -> tensor<2x3x1x8xf32>
  return %result : tensor<2x3x1x8xf32>
}
}
// -----
module attributes {ttcore.meshes = #ttcore.meshes<[<"mesh" = 2x3>]>} {
func.func @ttir_collective_permute(%arg0: tensor<2x3x6x8xf32>) -> (tensor<2x3x6x8xf32>) attributes {test.tolerance = 0.000e+00} {
  %0 = "ttir.mesh_shard"(%arg0) <{shard_direction = #ttcore.shard_direction<full_to_shard>, shard_type = #ttcore.shard_type<devices>, shard_dims = array<i64: 0, 1>, shard_shape = array<i64: 2, 3, 1, 1>}> : (tensor<2x3x6x8xf32>) -> tensor<1x1x6x8xf32>
  %1 = "ttir.collective_permute"(%0) <{source_target_pairs = dense<[[0, 5], [1, 0], [2, 2]]> : tensor<3x2xi64>}> : (tensor<1x1x6x8xf32>) -> tensor<1x1x6x8xf32>
  %result = "ttir.mesh_shard"(%1) <{shard_direction = #ttcore.shard_direction<shard_to_full>, shard_type = #ttcore.shard_type<devices>, shard_dims = array<i64: 0, 1>, shard_shape = array<i64: 2, 3, 1, 1>}> : (tensor<1x1x6x8xf32>) -> tensor<2x3x6x8xf32>
  return %result : tensor<2x3x6x8xf32>
}
}
// -----
module attributes {ttcore.meshes = #ttcore.meshes<[<"mesh" = 2x3>]>} {
func.func @ttnn_collective_permute(%arg0: tensor<2x3x6x8xf32>) -> (tensor<2x3x6x8xf32>) attributes {test.tolerance = 0.000e+00} {
  %device = "ttnn.get_device"() : () -> !ttnn.device
  %0 = "ttnn.mesh_shard"(%arg0) <{shard_direction = #ttcore.shard_direction<full_to_shard>, shard_type = #ttcore.shard_type<devices>, shard_dims = array<i64: 0, 1>, shard_shape = array<i64: 2, 3, 1, 1>}> : (tensor<2x3x6x8xf32>) -> tensor<1x1x6x8xf32>
  %1 = "ttnn.collective_permute"(%0) <{source_target_pairs = dense<[[0, 5], [1, 0], [2, 2]]> : tensor<3x2xi64>}> : (tensor<1x1x6x8xf32>) -> tensor<1x1x6x8xf32>
  %result = "ttnn.mesh_shard"(%1) <{shard_direction = #ttcore.shard_direction<shard_to_full>, shard_type = #ttcore.shard_type<devices>, shard_dims = array<i64: 0, 1>, shard_shape = array<i64: 2, 3, 1, 1>}> : (tensor<1x1x6x8xf32>) -> tensor<2x3x6x8xf32>
  return %result : tensor<2x3x6x8xf32>
}
}
// -----
module attributes {ttcore.meshes = #ttcore.meshes<[<"mesh" = 2x3>]>} {
func.func @ttnn_point_to_point(%arg0: tensor<2x3x6x8xf32>) -> (tensor<2x3x6x8xf32>) attributes {test.tolerance = 0.000e+00} {
  %device = "ttnn.get_device"() : () -> !ttnn.device
  %0 = "ttnn.mesh_shard"(%arg0) <{shard_direction = #ttcore.shard_direction<full_to_shard>, shard_type = #ttcore.shard_type<devices>, shard_dims = array<i64: 0, 1>, shard_shape = array<i64: 2, 3, 1, 1>}> : (tensor<2x3x6x8xf32>) -> tensor<1x1x6x8xf32>
  %twin = "ttnn.mesh_shard"(%arg0) <{shard_direction = #ttcore.shard_direction<full_to_shard>, shard_type = #ttcore.shard_type<devices>, shard_dims = array<i64: 0, 1>, shard_shape = array<i64: 2, 3, 1, 1>}> : (tensor<2x3x6x8xf32>) -> tensor<1x1x6x8xf32>
  %1 = "ttnn.point_to_point"(%0, %twin) <{sender_coord = array<i64: 0, 2>, receiver_coord = array<i64: 1, 0>}> : (tensor<1x1x6x8xf32>, tensor<1x1x6x8xf32>) -> tensor<1x1x6x8xf32>
  %result = "ttnn.mesh_shard"(%1) <{shard_direction = #ttcore.shard_direction<shard_to_full>, shard_type = #ttcore.shard_type<devices>, shard_dims = array<i64: 0, 1>, shard_shape = array<i64: 2, 3, 1, 1>}> : (tensor<1x1x6x8xf32>) -> tensor<2x3x6x8xf32>
  return %result : tensor<2x3x6x8xf32>
}
}
// -----
module attributes {ttcore.meshes = #ttcore.meshes<[<"mesh" = 2x3>]>} {
func.func @ttir_mesh_shard(%arg0: tensor<6x12xf32>) -> (tensor<4x18xf32>) attributes {test.tolerance = 0.000e+00} {
  %0 = "ttir.mesh_shard"(%arg0) <{shard_direction = #ttcore.shard_direction<full_to_shard>, shard_type = #ttcore.shard_type<devices>, shard_dims = array<i64: 1, 0>, shard_shape = array<i64: 3, 2>}> : (tensor<6x12xf32>) -> tensor<2x6xf32>
  %result = "ttir.mesh_shard"(%0) <{shard_direction = #ttcore.shard_direction<shard_to_full>, shard_type = #ttcore.shard_type<devices>, shard_dims = array<i64: 0, 1>, shard_shape = array<i64: 2, 3>}> : (tensor<2x6xf32>) -> tensor<4x18xf32>
  return %result : tensor<4x18xf32>
}
}
// -----
module attributes {ttcore.meshes = #ttcore.meshes<[<"mesh" = 2x3>]>} {
func.func @ttir_mesh_shard_replicated(%arg0: tensor<6x12xf32>) -> (tensor<12x36xf32>) attributes {test.tolerance = 0.000e+00} {
  %0 = "ttir.mesh_shard"(%arg0) <{shard_direction = #ttcore.shard_direction<full_to_shard>, shard_type = #ttcore.shard_type<replicate>, shard_dims = array<i64: -1>, shard_shape = array<i64: 1>}> : (tensor<6x12xf32>) -> tensor<6x12xf32>
  %result = "ttir.mesh_shard"(%0) <{shard_direction = #ttcore.shard_direction<shard_to_full>, shard_type = #ttcore.shard_type<devices>, shard_dims = array<i64: 0, 1>, shard_shape = array<i64: 2, 3>}> : (tensor<6x12xf32>) -> tensor<12x36xf32>
  return %result : tensor<12x36xf32>
}
}
// -----
module attributes {ttcore.meshes = #ttcore.meshes<[<"mesh" = 2x3>]>} {
func.func @ttir_mesh_shard_partly(%arg0: tensor<6x12xf32>) -> (tensor<4x6xf32>) attributes {test.tolerance = 0.000e+00} {
  %0 = "ttir.mesh_shard"(%arg0) <{shard_direction = #ttcore.shard_direction<full_to_shard>, shard_type = #ttcore.shard_type<devices>, shard_dims = array<i64: 1, 0>, shard_shape = array<i64: 3, 2>}> : (tensor<6x12xf32>) -> tensor<2x6xf32>
  %result = "ttir.mesh_shard"(%0) <{shard_direction = #ttcore.shard_direction<shard_to_full>, shard_type = #ttcore.shard_type<devices>, shard_dims = array<i64: 0, -1>, shard_shape = array<i64: 2, 1>}> : (tensor<2x6xf32>) -> tensor<4x6xf32>
  return %result : tensor<4x6xf32>
}
}
// -----
module attributes {ttcore.meshes = #ttcore.meshes<[<"mesh" = 2x3>]>} {
func.func @ttir_mesh_shard_2025_01(%arg0: tensor<6x12xf32>) -> (tensor<4x36xf32>) attributes {test.tolerance = 0.000e+00} {
  %0 = "ttir.mesh_shard"(%arg0) <{shard_direction = #tt.shard_direction<full_to_shard>, shard_type = #tt.shard_type<devices>, shard_shape = #tt.grid<3x1>}> : (tensor<6x12xf32>) -> tensor<2x12xf32>
  %result = "ttir.mesh_shard"(%0) <{shard_direction = #tt.shard_direction<shard_to_full>, shard_type = #tt.shard_type<devices>, shard_shape = #tt.grid<2x3>}> : (tensor<2x12xf32>) -> tensor<4x36xf32>
  return %result : tensor<4x36xf32>
}
}
// -----
module attributes {ttcore.meshes = #ttcore.meshes<[<"mesh" = 2x3>]>} {
func.func @ttnn_mesh_shard(%arg0: tensor<6x12xf32>) -> (tensor<4x18xf32>) attributes {test.tolerance = 0.000e+00} {
  %device = "ttnn.get_device"() : () -> !ttnn.device
  %0 = "ttnn.mesh_shard"(%arg0) <{shard_direction = #ttcore.shard_direction<full_to_shard>, shard_type = #ttcore.shard_type<devices>, shard_dims = array<i64: 1, 0>, shard_shape = array<i64: 3, 2>}> : (tensor<6x12xf32>) -> tensor<2x6xf32>
  %result = "ttnn.mesh_shard"(%0) <{shard_direction = #ttcore.shard_direction<shard_to_full>, shard_type = #ttcore.shard_type<devices>, shard_dims = array<i64: 0, 1>, shard_shape = array<i64: 2, 3>}> : (tensor<2x6xf32>) -> tensor<4x18xf32>
  return %result : tensor<4x18xf32>
}
}
// -----
module attributes {ttcore.meshes = #ttcore.meshes<[<"mesh" = 2x3>]>} {
func.func @ttnn_mesh_shard_replicated(%arg0: tensor<6x12xf32>) -> (tensor<12x36xf32>) attributes {test.tolerance = 0.000e+00} {
  %device = "ttnn.get_device"() : () -> !ttnn.device
  %0 = "ttnn.mesh_shard"(%arg0) <{shard_direction = #ttcore.shard_direction<full_to_shard>, shard_type = #ttcore.shard_type<replicate>, shard_dims = array<i64: -1>, shard_shape = array<i64: 1>}> : (tensor<6x12xf32>) -> tensor<6x12xf32>
  %result = "ttnn.mesh_shard"(%0) <{shard_direction = #ttcore.shard_direction<shard_to_full>, shard_type = #ttcore.shard_type<devices>, shard_dims = array<i64: 0, 1>, shard_shape = array<i64: 2, 3>}> : (tensor<6x12xf32>) -> tensor<12x36xf32>
  return %result : tensor<12x36xf32>
}
}
// -----
module attributes {ttcore.meshes = #ttcore.meshes<[<"mesh" = 2x3>]>} {
func.func @ttnn_mesh_shard_partly(%arg0: tensor<6x12xf32>) -> (tensor<4x6xf32>) attributes {test.tolerance = 0.000e+00} {
  %device = "ttnn.get_device"() : () -> !ttnn.device
  %0 = "ttnn.mesh_shard"(%arg0) <{shard_direction = #ttcore.shard_direction<full_to_shard>, shard_type = #ttcore.shard_type<devices>, shard_dims = array<i64: 1, 0>, shard_shape = array<i64: 3, 2>}> : (tensor<6x12xf32>) -> tensor<2x6xf32>
  %result = "ttnn.mesh_shard"(%0) <{shard_direction = #ttcore.shard_direction<shard_to_full>, shard_type = #ttcore.shard_type<devices>, shard_dims = array<i64: 0, -1>, shard_shape = array<i64: 2, 1>}> : (tensor<2x6xf32>) -> tensor<4x6xf32>
  return %result : tensor<4x6xf32>
}
}
// -----
module attributes {ttcore.meshes = #ttcore.meshes<[<"mesh" = 2x3>]>} {
func.func @ttnn_mesh_shard_2025_01(%arg0: tensor<6x12xf32>) -> (tensor<4x36xf32>) attributes {test.tolerance = 0.000e+00} {
  %device = "ttnn.get_device"() : () -> !ttnn.device
  %0 = "ttnn.mesh_shard"(%arg0, %device) <{shard_direction = #tt.shard_direction<full_to_shard>, shard_type = #tt.shard_type<devices>, shard_shape = #tt.grid<3x1>}> : (tensor<6x12xf32>, !ttnn.device) -> tensor<2x12xf32>
  %result = "ttnn.mesh_shard"(%0, %device) <{shard_direction = #tt.shard_direction<shard_to_full>, shard_type = #tt.shard_type<devices>, shard_shape = #tt.grid<2x3>}> : (tensor<2x12xf32>, !ttnn.device) -> tensor<4x36xf32>
  return %result : tensor<4x36xf32>
}
}
// -----
module attributes {ttcore.meshes = #ttcore.meshes<[<"mesh" = 2x3>]>} {
func.func @ttnn_distribute_and_aggregate(%arg0: tensor<6x12xf32>) -> (tensor<4x18xf32>) attributes {test.tolerance = 0.000e+00} {
  %device = "ttnn.get_device"() : () -> !ttnn.device
  %0 = "ttnn.distribute_tensor"(%arg0, %device) <{mapper_config = #ttnn.mesh_mapper_config<placements = [<shard, 1 : i64>, <shard, 0 : i64>]>}> : (tensor<6x12xf32>, !ttnn.device) -> tensor<2x6xf32>
  %result = "ttnn.aggregate_tensor"(%0, %device) <{composer_config = #ttnn.mesh_composer_config<dims = [0 : i32, 1 : i32]>}> : (tensor<2x6xf32>, !ttnn.device) -> tensor<4x18xf32>
  return %result : tensor<4x18xf32>
}
}
// -----
module attributes {ttcore.meshes = #ttcore.meshes<[<"mesh" = 2x3>]>} {
func.func @ttnn_aggregate_part_of_the_mesh(%arg0: tensor<6x12xf32>) -> (tensor<2x36xf32>) attributes {test.tolerance = 0.000e+00} {
  %device = "ttnn.get_device"() : () -> !ttnn.device
  %0 = "ttnn.distribute_tensor"(%arg0, %device) <{mapper_config = #ttnn.mesh_mapper_config<placements = [<replicate, -1 : i32>, <shard, 0 : i32>], mesh_shape_override = [2 : ui32, 3 : ui32]>}> : (tensor<6x12xf32>, !ttnn.device) -> tensor<2x12xf32>
  %result = "ttnn.aggregate_tensor"(%0, %device) <{composer_config = #ttnn.mesh_composer_config<dims = [0 : i32, 1 : i32], mesh_shape_override = [1 : ui32, 3 : ui32]>}> : (tensor<2x12xf32>, !ttnn.device) -> tensor<2x36xf32>
  return %result : tensor<2x36xf32>
}
}
// -----
module attributes {ttcore.meshes = #ttcore.meshes<[<"mesh" = 2x3>]>} {
func.func @ttnn_distribute_in_a_line(%arg0: tensor<6x12xf32>) -> (tensor<36x2xf32>) attributes {test.tolerance = 0.000e+00} {
  %device = "ttnn.get_device"() : () -> !ttnn.device
  %0 = "ttnn.distribute_tensor"(%arg0, %device) <{mapper_config = #ttnn.mesh_mapper_config<placements = [<shard, 1>]>}> : (tensor<6x12xf32>, !ttnn.device) -> tensor<6x2xf32>
  %result = "ttnn.aggregate_tensor"(%0, %device) <{composer_config = #ttnn.mesh_composer_config<dims = [0]>}> : (tensor<6x2xf32>, !ttnn.device) -> tensor<36x2xf32>
  return %result : tensor<36x2xf32>
}
}
