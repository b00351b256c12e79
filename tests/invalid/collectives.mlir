// error: cluster_axis must be at most 1
func.func @main(%a: tensor<4xf32>) {
  %0 = "ttir.all_gather"(%a) <{all_gather_dim = 0, cluster_axis = 2}> : (tensor<4xf32>) -> tensor<8xf32>
  return
}

// -----
// error: gives shape 8x3
func.func @main(%a: tensor<4x3xf32>) {
  %0 = "ttir.all_gather"(%a) <{all_gather_dim = 0, cluster_axis = 1}> : (tensor<4x3xf32>) -> tensor<8x6xf32>
  return
}

// -----
// error: reduce_type is 'mean'
func.func @main(%a: tensor<4xf32>) {
  %0 = "ttir.all_reduce"(%a) <{reduce_type = #ttcore.reduce_type<mean>, cluster_axis = 1}>
      : (tensor<4xf32>) -> tensor<4xf32>
  return
}

// -----
// error: replica_groups holds chip 1 twice
func.func @main(%a: tensor<4xf32>) {
  %0 = "ttir.collective_broadcast"(%a) <{replica_groups = dense<[[1, 1]]> : tensor<1x2xi64>}>
      : (tensor<4xf32>) -> tensor<4xf32>
  return
}

// -----
// error: holds chip 2, outside [0, 2)
func.func @main(%a: tensor<4xf32>) {
  %0 = "ttir.collective_broadcast"(%a) <{replica_groups = dense<[[0, 2]]> : tensor<1x2xi64>}>
      : (tensor<4xf32>) -> tensor<4xf32>
  return
}

// -----
// error: split_count 2 must divide the split dim, 3
func.func @main(%a: tensor<3xf32>) {
  %0 = "ttir.all_to_all"(%a) <{split_dim = 0, concat_dim = 0, split_count = 2, replica_groups = dense<[[0, 1]]> : tensor<1x2xi64>}>
      : (tensor<3xf32>) -> tensor<3xf32>
  return
}

// -----
// error: source_target_pairs holds chip 2 twice
func.func @main(%a: tensor<4xf32>) {
  %0 = "ttir.collective_permute"(%a) <{source_target_pairs = dense<[[0, 2], [1, 2]]> : tensor<2x2xi64>}>
      : (tensor<4xf32>) -> tensor<4xf32>
  return
}

// -----
// error: sender_coord must have 2 items
func.func @main(%a: tensor<4xf32>) {
  %0 = "ttnn.point_to_point"(%a) <{sender_coord = [0], receiver_coord = [0, 1]}> : (tensor<4xf32>) -> tensor<4xf32>
  return
}
