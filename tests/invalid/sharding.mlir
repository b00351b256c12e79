// error: shard_type is 'maximal'
func.func @main(%a: tensor<4x4xf32>) {
  %0 = "ttir.mesh_shard"(%a) <{shard_direction = #tt.shard_direction<full_to_shard>, shard_type = #tt.shard_type<maximal>, shard_shape = #tt.grid<2x1>}>
      : (tensor<4x4xf32>) -> tensor<2x4xf32>
  return
}

// -----
// error: keeps the rank
func.func @main(%a: tensor<4x4xf32>) {
  %0 = "ttir.mesh_shard"(%a) <{shard_direction = #tt.shard_direction<full_to_shard>, shard_type = #tt.shard_type<devices>, shard_shape = #tt.grid<2x1>}>
      : (tensor<4x4xf32>) -> tensor<8xf32>
  return
}

// -----
// error: must name one or two axes
func.func @main(%a: tensor<4xf32>) {
  %device = "ttnn.get_device"() : () -> !ttnn.device
  %0 = "ttnn.distribute_tensor"(%a, %device) <{mapper_config = #ttnn.mesh_mapper_config<placements = [<replicate>, <shard>]>}>
      : (tensor<4xf32>, !ttnn.device) -> tensor<2xf32>
  return
}
