// error: stride must be at least 1
func.func @f(%a: tensor<1x5x5x4xf32>, %b: tensor<6x4x3x3xf32>) -> tensor<1x3x3x6xf32> {
  %0 = "ttir.conv2d"(%a, %b) <{stride = array<i32: 1, 0>, padding = array<i32: 0, 0>, dilation = array<i32: 1, 1>, groups = 1 : i32}>
      : (tensor<1x5x5x4xf32>, tensor<6x4x3x3xf32>) -> tensor<1x3x3x6xf32>
  return %0 : tensor<1x3x3x6xf32>
}
// -----
// error: padding must have 2 or 4 items
func.func @f(%a: tensor<1x5x5x4xf32>, %b: tensor<6x4x3x3xf32>) -> tensor<1x3x3x6xf32> {
  %0 = "ttir.conv2d"(%a, %b) <{stride = array<i32: 1, 1>, padding = array<i32: 0, 0, 0>, dilation = array<i32: 1, 1>, groups = 1 : i32}>
      : (tensor<1x5x5x4xf32>, tensor<6x4x3x3xf32>) -> tensor<1x3x3x6xf32>
  return %0 : tensor<1x3x3x6xf32>
}
// -----
// error: 3 groups must divide the 4 input and the 6 output channels
func.func @f(%a: tensor<1x5x5x4xf32>, %b: tensor<6x4x3x3xf32>) -> tensor<1x3x3x6xf32> {
  %0 = "ttir.conv2d"(%a, %b) <{stride = array<i32: 1, 1>, padding = array<i32: 0, 0>, dilation = array<i32: 1, 1>, groups = 3 : i32}>
      : (tensor<1x5x5x4xf32>, tensor<6x4x3x3xf32>) -> tensor<1x3x3x6xf32>
  return %0 : tensor<1x3x3x6xf32>
}
// -----
// error: need a weight of shape 6x2x3x3, but it has 6x4x3x3
func.func @f(%a: tensor<1x5x5x4xf32>, %b: tensor<6x4x3x3xf32>) -> tensor<1x3x3x6xf32> {
  %0 = "ttir.conv2d"(%a, %b) <{stride = array<i32: 1, 1>, padding = array<i32: 0, 0>, dilation = array<i32: 1, 1>, groups = 2 : i32}>
      : (tensor<1x5x5x4xf32>, tensor<6x4x3x3xf32>) -> tensor<1x3x3x6xf32>
  return %0 : tensor<1x3x3x6xf32>
}
// -----
// error: a window of 3 with dilation 3 is larger than the padded input, 5
func.func @f(%a: tensor<1x5x5x4xf32>, %b: tensor<6x4x3x3xf32>) -> tensor<1x3x3x6xf32> {
  %0 = "ttir.conv2d"(%a, %b) <{stride = array<i32: 1, 1>, padding = array<i32: 0, 0>, dilation = array<i32: 3, 1>, groups = 1 : i32}>
      : (tensor<1x5x5x4xf32>, tensor<6x4x3x3xf32>) -> tensor<1x3x3x6xf32>
  return %0 : tensor<1x3x3x6xf32>
}
// -----
// error: bias must hold one value for each of 6 output channels
func.func @f(%a: tensor<1x5x5x4xf32>, %b: tensor<6x4x3x3xf32>, %c: tensor<1x1x1x4xf32>) -> tensor<1x3x3x6xf32> {
  %0 = "ttir.conv2d"(%a, %b, %c) <{stride = array<i32: 1, 1>, padding = array<i32: 0, 0>, dilation = array<i32: 1, 1>, groups = 1 : i32}>
      : (tensor<1x5x5x4xf32>, tensor<6x4x3x3xf32>, tensor<1x1x1x4xf32>) -> tensor<1x3x3x6xf32>
  return %0 : tensor<1x3x3x6xf32>
}
// -----
// error: channel_dim is 1, and so is another dim
func.func @f(%a: tensor<1x5x5x4xf32>, %b: tensor<6x4x3x3xf32>) -> tensor<1x3x3x6xf32> {
  %0 = "ttir.conv2d"(%a, %b) <{stride = array<i32: 1, 1>, padding = array<i32: 0, 0>, dilation = array<i32: 1, 1>, groups = 1 : i32, channel_dim = 1 : i32}>
      : (tensor<1x5x5x4xf32>, tensor<6x4x3x3xf32>) -> tensor<1x3x3x6xf32>
  return %0 : tensor<1x3x3x6xf32>
}
// -----
// error: padding crops away the whole result
func.func @f(%a: tensor<1x5x5x6xf32>, %b: tensor<6x4x3x3xf32>) -> tensor<1x3x3x6xf32> {
  %0 = "ttir.conv_transpose2d"(%a, %b) <{stride = array<i32: 1, 1>, padding = array<i32: 4, 0>, dilation = array<i32: 1, 1>, groups = 1 : i32, output_padding = array<i32: 0, 0>}>
      : (tensor<1x5x5x6xf32>, tensor<6x4x3x3xf32>) -> tensor<1x3x3x6xf32>
  return %0 : tensor<1x3x3x6xf32>
}
// -----
// error: states the input size 1x5x5x4, or 1x1x25x4 when flattened
func.func @f(%a: tensor<1x1x24x4xf32>, %b: tensor<6x4x3x3xf32>) -> tensor<1x1x9x6xf32> {
  %0 = "ttnn.conv2d"(%a, %b) <{stride = array<i32: 1, 1>, padding = array<i32: 0, 0>, dilation = array<i32: 1, 1>, groups = 1 : i32, in_channels = 4 : i32, out_channels = 6 : i32, batch_size = 1 : i32, input_height = 5 : i32, input_width = 5 : i32, kernel_size = array<i32: 3, 3>}>
      : (tensor<1x1x24x4xf32>, tensor<6x4x3x3xf32>) -> tensor<1x1x9x6xf32>
  return %0 : tensor<1x1x9x6xf32>
}
// -----
// error: in_channels is 8, but the input has 4
func.func @f(%a: tensor<1x1x25x4xf32>, %b: tensor<6x4x3x3xf32>) -> tensor<1x1x9x6xf32> {
  %0 = "ttnn.conv2d"(%a, %b) <{stride = array<i32: 1, 1>, padding = array<i32: 0, 0>, dilation = array<i32: 1, 1>, groups = 1 : i32, in_channels = 8 : i32, out_channels = 6 : i32, batch_size = 1 : i32, input_height = 5 : i32, input_width = 5 : i32, kernel_size = array<i32: 3, 3>}>
      : (tensor<1x1x25x4xf32>, tensor<6x4x3x3xf32>) -> tensor<1x1x9x6xf32>
  return %0 : tensor<1x1x9x6xf32>
}
// -----
// error: weights_format must be "OIHW"
func.func @f(%a: tensor<6x4x3x3xf32>) -> tensor<1x1x36x6xf32> {
  %0 = "ttnn.prepare_conv2d_weights"(%a) <{stride = array<i32: 1, 1>, padding = array<i32: 0, 0>, dilation = array<i32: 1, 1>, groups = 1 : i32, in_channels = 4 : i32, out_channels = 6 : i32, batch_size = 1 : i32, input_height = 5 : i32, input_width = 5 : i32, kernel_size = array<i32: 3, 3>, has_bias = false, weights_format = "HWIO"}>
      : (tensor<6x4x3x3xf32>) -> tensor<1x1x36x6xf32>
  return %0 : tensor<1x1x36x6xf32>
}
// -----
// error: padding_mode must be "zeros" or "replicate"
func.func @f(%a: tensor<1x1x1x1x2xf32>, %b: tensor<2x2x1x1x1xf32>) -> tensor<1x1x1x1x2xf32> {
  %0 = "ttir.conv3d"(%a, %b) <{stride = 1 : i32, padding = 0 : i32, groups = 1 : i32, padding_mode = "wrap"}>
      : (tensor<1x1x1x1x2xf32>, tensor<2x2x1x1x1xf32>) -> tensor<1x1x1x1x2xf32>
  return %0 : tensor<1x1x1x1x2xf32>
}
