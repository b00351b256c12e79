// error: num_experts is 7, but weight has 8 columns
func.func @main(%a: tensor<2x4xf32>, %b: tensor<4x8xf32>, %c: tensor<2x8xf32>) {
  %0, %1 = "ttir.topk_router_gpt"(%a, %b, %c) <{k = 2, num_experts = 7}>
      : (tensor<2x4xf32>, tensor<4x8xf32>, tensor<2x8xf32>) -> (tensor<2x2xi32>, tensor<2x2xf32>)
  return
}

// -----
// error: expert_indices must have rank 4
func.func @main(%a: tensor<1x2x8x4xf32>, %b: tensor<8x2xi32>, %c: tensor<1x2x8x4xf32>) {
  %0, %1 = "ttir.all_to_all_dispatch"(%a, %b, %c) <{num_devices = 2, cluster_axis = 0}>
      : (tensor<1x2x8x4xf32>, tensor<8x2xi32>, tensor<1x2x8x4xf32>) -> (tensor<1x2x8x4xf32>, tensor<1x2x8x4xf32>)
  return
}

// -----
// error: num_devices must be at least 1
func.func @main(%a: tensor<1x2x8x4xf32>, %b: tensor<1x2x8x4xf32>, %c: tensor<1x2x8x4xf32>) {
  %0 = "ttir.all_to_all_combine"(%a, %b, %c) <{num_devices = 0, cluster_axis = 0, num_experts_per_tok = 2}>
      : (tensor<1x2x8x4xf32>, tensor<1x2x8x4xf32>, tensor<1x2x8x4xf32>) -> tensor<1x2x8x4xf32>
  return
}
