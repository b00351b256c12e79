// expect 2026-08: ok
module attributes {ttcore.meshes = #ttcore.meshes<[<"mesh" = 1x2>]>} {
func.func @main(%a: tensor<64x32xf32, #host>) {
  %device = "ttnn.get_device"() : () -> !ttnn.device
  %0 = "ttnn.distribute_tensor"(%a, %device) <{mapper_config = #ttnn.mesh_mapper_config<placements = [<replicate>, <shard, 0>]>}>
      : (tensor<64x32xf32, #host>, !ttnn.device) -> tensor<32x32xf32, #host>
  return
}
}

// -----
// expect 2026-08: shard
module attributes {ttcore.meshes = #ttcore.meshes<[<"mesh" = 1x4>]>} {
func.func @main(%a: tensor<64x32xf32, #host>) {
  %device = "ttnn.get_device"() : () -> !ttnn.device
  %0 = "ttnn.distribute_tensor"(%a, %device) <{mapper_config = #ttnn.mesh_mapper_config<placements = [<replicate>, <shard, 0>]>}>
      : (tensor<64x32xf32, #host>, !ttnn.device) -> tensor<32x32xf32, #host>
  return
}
}

// -----
// expect 2025-12: ok
// expect 2026-01: layout
module attributes {ttcore.meshes = #ttcore.meshes<[<"mesh" = 1x2>]>} {
func.func @main(%a: tensor<64x32xf32, #host>) {
  %device = "ttnn.get_device"() : () -> !ttnn.device
  %0 = "ttnn.distribute_tensor"(%a, %device) <{mapper_config = #ttnn.mesh_mapper_config<placements = [<replicate>, <shard, 0>]>}>
      : (tensor<64x32xf32, #host>, !ttnn.device) -> tensor<32x32xf32, #host_tile>
  return
}
}

// -----
// expect 2026-08: ok
module attributes {ttcore.meshes = #ttcore.meshes<[<"mesh" = 2x2>]>} {
func.func @main(%a: tensor<32x32xf32, #host>) {
  %device = "ttnn.get_device"() : () -> !ttnn.device
  %0 = "ttnn.aggregate_tensor"(%a, %device) <{composer_config = #ttnn.mesh_composer_config<dims = [0, 1], mesh_shape_override = [2, 1]>}>
      : (tensor<32x32xf32, #host>, !ttnn.device) -> tensor<64x32xf32, #host>
  return
}
}

// -----
// expect 2026-08: shard
func.func @main(%a: tensor<32x32xf32, #host>) {
  %device = "ttnn.get_device"() : () -> !ttnn.device
  %0 = "ttnn.aggregate_tensor"(%a, %device) <{composer_config = #ttnn.mesh_composer_config<dims = [0, 1], mesh_shape_override = [2, 1]>}>
      : (tensor<32x32xf32, #host>, !ttnn.device) -> tensor<64x32xf32, #host>
  return
}

// -----
// expect 2025-01: ok
module attributes {ttcore.meshes = #ttcore.meshes<[<"mesh" = 1x2>]>} {
func.func @main(%a: tensor<64x32xf32, #host>) {
  %device = "ttnn.get_device"() : () -> !ttnn.device
  %0 = "ttnn.mesh_shard"(%a, %device) <{shard_direction = #tt.shard_direction<full_to_shard>, shard_type = #tt.shard_type<devices>, shard_shape = #tt.grid<2x1>}>
      : (tensor<64x32xf32, #host>, !ttnn.device) -> tensor<32x32xf32, #host>
  return
}
}

// -----
// expect 2025-01: shard
module attributes {ttcore.meshes = #ttcore.meshes<[<"mesh" = 1x4>]>} {
func.func @main(%a: tensor<64x32xf32, #host>) {
  %device = "ttnn.get_device"() : () -> !ttnn.device
  %0 = "ttnn.mesh_shard"(%a, %device) <{shard_direction = #tt.shard_direction<full_to_shard>, shard_type = #tt.shard_type<devices>, shard_shape = #tt.grid<2x1>}>
      : (tensor<64x32xf32, #host>, !ttnn.device) -> tensor<32x32xf32, #host>
  return
}
}
