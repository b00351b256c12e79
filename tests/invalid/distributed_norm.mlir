// error: cluster_axis must be at most 1
func.func @main(%a: tensor<2x3xf32>) {
  %0 = "ttir.distributed_rms_norm"(%a) <{cluster_axis = 2 : ui32, operandSegmentSizes = array<i32: 1, 0, 0>}>
      : (tensor<2x3xf32>) -> tensor<2x3xf32>
  return
}
// -----
// error: epsilon must be positive
func.func @main(%a: tensor<2x3xf32>) {
  %0 = "ttir.distributed_rms_norm"(%a) <{cluster_axis = 0 : ui32, epsilon = 0.0 : f32, operandSegmentSizes = array<i32: 1, 0, 0>}>
      : (tensor<2x3xf32>) -> tensor<2x3xf32>
  return
}
// -----
// error: residual must have shape 2x3, but has 1x3
func.func @main(%a: tensor<2x3xf32>, %b: tensor<1x3xf32>) {
  %0 = "ttnn.rms_norm_pre_all_gather"(%a, %b)
      : (tensor<2x3xf32>, tensor<1x3xf32>) -> tensor<2x32xf32>
  return
}
// -----
// error: gives shape 2x64
func.func @main(%a: tensor<2x3xf32>) {
  %0 = "ttnn.layer_norm_pre_all_gather"(%a) <{operandSegmentSizes = array<i32: 1, 0, 0>}>
      : (tensor<2x3xf32>) -> tensor<2x32xf32>
  return
}
// -----
// error: stats must have shape 2x64, but has 2x32
func.func @main(%a: tensor<2x3xf32>, %b: tensor<2x32xf32>) {
  %0 = "ttnn.layer_norm_post_all_gather"(%a, %b) <{operandSegmentSizes = array<i32: 1, 1, 0, 0>}>
      : (tensor<2x3xf32>, tensor<2x32xf32>) -> tensor<2x3xf32>
  return
}
