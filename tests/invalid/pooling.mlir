// error: larger than the padded input
func.func @main(%a: tensor<1x4x4x3xf32>) {
  %0 = "ttir.max_pool2d"(%a) <{kernel = array<i32: 5, 2>, stride = array<i32: 2, 2>, padding = array<i32: 0, 0>,
      dilation = array<i32: 1, 1>, ceil_mode = false}>
      : (tensor<1x4x4x3xf32>) -> tensor<1x2x2x3xf32>
  return
}
// -----
// error: stride must be at least 1
func.func @main(%a: tensor<1x4x4x3xf32>) {
  %0 = "ttir.avg_pool2d"(%a) <{kernel = array<i32: 2, 2>, stride = array<i32: 0, 1>, padding = array<i32: 0, 0>,
      dilation = array<i32: 1, 1>, ceil_mode = false}>
      : (tensor<1x4x4x3xf32>) -> tensor<1x2x2x3xf32>
  return
}
// -----
// error: padding must have 2 or 4 items
func.func @main(%a: tensor<1x4x4x3xf32>) {
  %0 = "ttir.max_pool2d"(%a) <{kernel = array<i32: 2, 2>, stride = array<i32: 2, 2>, padding = array<i32: 0, 0, 0>,
      dilation = array<i32: 1, 1>, ceil_mode = false}>
      : (tensor<1x4x4x3xf32>) -> tensor<1x2x2x3xf32>
  return
}
// -----
// error: gives shape 1x2x2x3
func.func @main(%a: tensor<1x4x4x3xf32>) {
  %0 = "ttir.max_pool2d"(%a) <{kernel = array<i32: 2, 2>, stride = array<i32: 2, 2>, padding = array<i32: 0, 0>,
      dilation = array<i32: 1, 1>, ceil_mode = false}>
      : (tensor<1x4x4x3xf32>) -> tensor<1x4x4x3xf32>
  return
}
// -----
// error: gives integer indices
func.func @main(%a: tensor<1x4x4x3xf32>) {
  %0:2 = "ttir.max_pool2d_with_indices"(%a) <{kernel = array<i32: 2, 2>, stride = array<i32: 2, 2>, padding = array<i32: 0, 0>,
      dilation = array<i32: 1, 1>, ceil_mode = false}>
      : (tensor<1x4x4x3xf32>) -> (tensor<1x2x2x3xf32>, tensor<1x2x2x3xf32>)
  return
}
// -----
// error: states 4 channels, but its input has 3
func.func @main(%a: tensor<1x1x16x3xf32>) {
  %0 = "ttnn.max_pool2d"(%a) <{batch_size = 1 : si32, input_height = 4 : si32, input_width = 4 : si32, channels = 4 : si32, ceil_mode = false,
      kernel_size = array<i32: 2, 2>, stride = array<i32: 2, 2>, padding = array<i32: 0, 0>, dilation = array<i32: 1, 1>}>
      : (tensor<1x1x16x3xf32>) -> tensor<1x1x4x3xf32>
  return
}
// -----
// error: input must have rank 4 or more
func.func @main(%a: tensor<2x3xf32>) {
  %0 = "ttir.global_avg_pool2d"(%a)
      : (tensor<2x3xf32>) -> tensor<2x3xf32>
  return
}
// -----
// error: pooling_method must be Max, Average or Sum
func.func @main(%a: tensor<4xf32>) {
  %0 = "ttir.pooling"(%a) <{pooling_method = #ttir<pooling_method Min>, padding = array<i64: 0, 0>,
      window_dimensions = array<i64: 1>, window_strides = array<i64: 1>,
      base_dilations = array<i64: 1>, window_dilations = array<i64: 1>}>
      : (tensor<4xf32>) -> tensor<4xf32>
  return
}
// -----
// error: padding must have 2 items
func.func @main(%a: tensor<4xf32>) {
  %0 = "ttir.pooling"(%a) <{pooling_method = #ttir<pooling_method Max>, padding = array<i64: 0, 0, 0>,
      window_dimensions = array<i64: 1>, window_strides = array<i64: 1>,
      base_dilations = array<i64: 1>, window_dilations = array<i64: 1>}>
      : (tensor<4xf32>) -> tensor<4xf32>
  return
}
// -----
// error: mode must be "nearest" or "bilinear"
func.func @main(%a: tensor<1x4x4x3xf32>) {
  %0 = "ttir.upsample2d"(%a) <{scale_factor = 1 : si32, mode = "cubic"}>
      : (tensor<1x4x4x3xf32>) -> tensor<1x4x4x3xf32>
  return
}
// -----
// error: scale_factor must be at least 1
func.func @main(%a: tensor<1x4x4x3xf32>) {
  %0 = "ttir.upsample2d"(%a) <{scale_factor = 0 : si32}>
      : (tensor<1x4x4x3xf32>) -> tensor<1x4x4x3xf32>
  return
}
