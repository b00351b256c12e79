// error: must have rank 6 and a last dim of 128
func.func @main(%a: tensor<1x2x8x4xf32>, %b: tensor<1x2x8x4xf32>, %c: tensor<1x2x8x4xf32>, %d: tensor<1x2x8x4xf32>, %e: tensor<1x2x8x4xf32>, %f: tensor<1x2x8x4xf32>) {
  %0, %1, %2, %3, %4 = "ttir.moe_gpt"(%a, %b, %c, %d, %e, %f)
      : (tensor<1x2x8x4xf32>, tensor<1x2x8x4xf32>, tensor<1x2x8x4xf32>, tensor<1x2x8x4xf32>, tensor<1x2x8x4xf32>, tensor<1x2x8x4xf32>) -> (tensor<1x2x8x4xf32>, tensor<1x2x8x4xf32>, tensor<1x2x8x4xf32>, tensor<1x2x8x4xf32>, tensor<1x2x8x4xf32>)
  return
}

// -----
// error: intermediate_size must be a positive multiple of 32
func.func @main(%a: tensor<1x2x8x4xf32>) {
  %device = "ttnn.get_device"() : () -> !ttnn.device
  %0 = "ttnn.prepare_moe_compute_w2_weights"(%a, %device) <{hidden_size = 32, intermediate_size = 48}>
      : (tensor<1x2x8x4xf32>, !ttnn.device) -> tensor<1x2x8x4xf32>
  return
}
