// error: normalized_shape [2] must be the last dims of the input, 2x3
func.func @main(%a: tensor<2x3xf32>) {
  %0 = "ttir.rms_norm"(%a) <{normalized_shape = array<i64: 2>, operandSegmentSizes = array<i32: 1, 0, 0>}>
      : (tensor<2x3xf32>) -> tensor<2x3xf32>
  return
}
// -----
// error: weight must have shape 3, but has 1x3
func.func @main(%a: tensor<2x3xf32>, %b: tensor<1x3xf32>) {
  %0 = "ttir.layer_norm"(%a, %b) <{normalized_shape = array<i64: 3>, operandSegmentSizes = array<i32: 1, 1, 0>}>
      : (tensor<2x3xf32>, tensor<1x3xf32>) -> tensor<2x3xf32>
  return
}
// -----
// error: bias must have shape 3, but has 2
func.func @main(%a: tensor<2x3xf32>, %b: tensor<2xf32>) {
  %0 = "ttnn.rms_norm"(%a, %b) <{operandSegmentSizes = array<i32: 1, 0, 1>}>
      : (tensor<2x3xf32>, tensor<2xf32>) -> tensor<2x3xf32>
  return
}
// -----
// error: unknown activation "swish"
func.func @main(%a: tensor<2x3xf32>) {
  %0 = "ttnn.dit_rms_norm_unary_fused"(%a) <{activation = "swish", operandSegmentSizes = array<i32: 1, 0, 0, 0>}>
      : (tensor<2x3xf32>) -> tensor<2x3xf32>
  return
}
// -----
// error: cannot divide 6 channels into 4 groups
func.func @main(%a: tensor<1x1x2x6xf32>) {
  %0 = "ttir.group_norm"(%a) <{num_groups = 4 : i64, operandSegmentSizes = array<i32: 1, 0, 0, 0>}>
      : (tensor<1x1x2x6xf32>) -> tensor<1x1x2x6xf32>
  return
}
// -----
// error: num_groups must be at least 1
func.func @main(%a: tensor<1x1x2x6xf32>) {
  %0 = "ttir.group_norm"(%a) <{num_groups = 0 : i64, operandSegmentSizes = array<i32: 1, 0, 0, 0>}>
      : (tensor<1x1x2x6xf32>) -> tensor<1x1x2x6xf32>
  return
}
// -----
// error: channel_dim must be at most 3
func.func @main(%a: tensor<1x1x2x6xf32>) {
  %0 = "ttir.group_norm"(%a) <{channel_dim = 4 : i64, num_groups = 2 : i64, operandSegmentSizes = array<i32: 1, 0, 0, 0>}>
      : (tensor<1x1x2x6xf32>) -> tensor<1x1x2x6xf32>
  return
}
// -----
// error: must be batch x 1 x pixels x channels
func.func @main(%a: tensor<1x2x2x6xf32>) {
  %0 = "ttnn.group_norm"(%a) <{num_groups = 2 : i64, operandSegmentSizes = array<i32: 1, 0, 0, 0>}>
      : (tensor<1x2x2x6xf32>) -> tensor<1x2x2x6xf32>
  return
}
// -----
// error: operand must have rank 2 to 5
func.func @main(%a: tensor<3xf32>, %b: tensor<3xf32>, %c: tensor<3xf32>, %d: tensor<3xf32>, %e: tensor<3xf32>) {
  %0 = "ttir.batch_norm_inference"(%a, %b, %c, %d, %e) <{dimension = 0 : i32, epsilon = 1.0 : f32}>
      : (tensor<3xf32>, tensor<3xf32>, tensor<3xf32>, tensor<3xf32>, tensor<3xf32>) -> tensor<3xf32>
  return
}
// -----
// error: dimension must be at most 1
func.func @main(%a: tensor<2x3xf32>, %b: tensor<3xf32>, %c: tensor<3xf32>, %d: tensor<3xf32>, %e: tensor<3xf32>) {
  %0 = "ttir.batch_norm_inference"(%a, %b, %c, %d, %e) <{dimension = 2 : i32, epsilon = 1.0 : f32}>
      : (tensor<2x3xf32>, tensor<3xf32>, tensor<3xf32>, tensor<3xf32>, tensor<3xf32>) -> tensor<2x3xf32>
  return
}
// -----
// error: variance must have 3 elements
func.func @main(%a: tensor<2x3xf32>, %b: tensor<3xf32>, %c: tensor<3xf32>, %d: tensor<3xf32>, %e: tensor<2xf32>) {
  %0 = "ttir.batch_norm_inference"(%a, %b, %c, %d, %e) <{dimension = 1 : i32, epsilon = 1.0 : f32}>
      : (tensor<2x3xf32>, tensor<3xf32>, tensor<3xf32>, tensor<3xf32>, tensor<2xf32>) -> tensor<2x3xf32>
  return
}
// -----
// error: running_mean must have rank 4
func.func @main(%a: tensor<1x3x2x2xf32>, %b: tensor<3xf32>, %c: tensor<3xf32>) {
  %0 = "ttnn.batch_norm_inference"(%a, %b, %c) <{operandSegmentSizes = array<i32: 1, 1, 1, 0, 0>}>
      : (tensor<1x3x2x2xf32>, tensor<3xf32>, tensor<3xf32>) -> tensor<1x3x2x2xf32>
  return
}
// -----
// error: weight must have shape 64, but has 2x32
func.func @main(%a: tensor<2x64xf32>, %b: tensor<2x32xf32>) {
  %0 = "ttnn.rms_norm"(%a, %b) <{operandSegmentSizes = array<i32: 1, 1, 0>}>
      : (tensor<2x64xf32>, tensor<2x32xf32>) -> tensor<2x64xf32>
  return
}
