// expect 2025-01: ok
// expect 2026-08: ok
func.func @f(%a: tensor<1x1x25x4xbf16, #tile>, %b: tensor<6x4x3x3xbf16, #host>, %c: tensor<1x1x1x6xbf16, #host>) -> tensor<1x1x9x6xbf16, #tile> {
  %0 = "ttnn.conv2d"(%a, %b, %c) <{stride = array<i32: 1, 1>, padding = array<i32: 0, 0>, dilation = array<i32: 1, 1>, groups = 1 : i32, in_channels = 4 : i32, out_channels = 6 : i32, batch_size = 1 : i32, input_height = 5 : i32, input_width = 5 : i32, kernel_size = array<i32: 3, 3>}>
      : (tensor<1x1x25x4xbf16, #tile>, tensor<6x4x3x3xbf16, #host>, tensor<1x1x1x6xbf16, #host>) -> tensor<1x1x9x6xbf16, #tile>
  return %0 : tensor<1x1x9x6xbf16, #tile>
}
// -----
// expect 2025-01: layout
// expect 2026-08: layout
func.func @f(%a: tensor<1x1x25x4xbf16, #tile>, %b: tensor<6x4x3x3xbf16, #host_tile>) -> tensor<1x1x9x6xbf16, #tile> {
  %0 = "ttnn.conv2d"(%a, %b) <{stride = array<i32: 1, 1>, padding = array<i32: 0, 0>, dilation = array<i32: 1, 1>, groups = 1 : i32, in_channels = 4 : i32, out_channels = 6 : i32, batch_size = 1 : i32, input_height = 5 : i32, input_width = 5 : i32, kernel_size = array<i32: 3, 3>}>
      : (tensor<1x1x25x4xbf16, #tile>, tensor<6x4x3x3xbf16, #host_tile>) -> tensor<1x1x9x6xbf16, #tile>
  return %0 : tensor<1x1x9x6xbf16, #tile>
}
// -----
// expect 2025-01: layout
// expect 2026-08: layout
func.func @f(%a: tensor<1x1x25x4xbf16, #tile>, %b: tensor<6x4x3x3xbf16, #host>, %c: tensor<1x1x1x6xbf16, #host_tile>) -> tensor<1x1x9x6xbf16, #tile> {
  %0 = "ttnn.conv2d"(%a, %b, %c) <{stride = array<i32: 1, 1>, padding = array<i32: 0, 0>, dilation = array<i32: 1, 1>, groups = 1 : i32, in_channels = 4 : i32, out_channels = 6 : i32, batch_size = 1 : i32, input_height = 5 : i32, input_width = 5 : i32, kernel_size = array<i32: 3, 3>}>
      : (tensor<1x1x25x4xbf16, #tile>, tensor<6x4x3x3xbf16, #host>, tensor<1x1x1x6xbf16, #host_tile>) -> tensor<1x1x9x6xbf16, #tile>
  return %0 : tensor<1x1x9x6xbf16, #tile>
}
// -----
// expect 2025-01: host-tensor
// expect 2026-08: host-tensor
func.func @f(%a: tensor<1x1x25x4xbf16, #tile>, %b: tensor<6x4x3x3xbf16, #rows>) -> tensor<1x1x9x6xbf16, #tile> {
  %0 = "ttnn.conv2d"(%a, %b) <{stride = array<i32: 1, 1>, padding = array<i32: 0, 0>, dilation = array<i32: 1, 1>, groups = 1 : i32, in_channels = 4 : i32, out_channels = 6 : i32, batch_size = 1 : i32, input_height = 5 : i32, input_width = 5 : i32, kernel_size = array<i32: 3, 3>}>
      : (tensor<1x1x25x4xbf16, #tile>, tensor<6x4x3x3xbf16, #rows>) -> tensor<1x1x9x6xbf16, #tile>
  return %0 : tensor<1x1x9x6xbf16, #tile>
}
// -----
// expect 2025-01: ok
// expect 2026-08: ok
func.func @f(%a: tensor<1x1x25x4xbf16, #tile>, %b: tensor<1x1x36x6xbf16, #tile>, %c: tensor<1x1x1x6xbf16, #tile>) -> tensor<1x1x9x6xbf16, #tile> {
  %0 = "ttnn.conv2d"(%a, %b, %c) <{stride = array<i32: 1, 1>, padding = array<i32: 0, 0>, dilation = array<i32: 1, 1>, groups = 1 : i32, in_channels = 4 : i32, out_channels = 6 : i32, batch_size = 1 : i32, input_height = 5 : i32, input_width = 5 : i32, kernel_size = array<i32: 3, 3>}>
      : (tensor<1x1x25x4xbf16, #tile>, tensor<1x1x36x6xbf16, #tile>, tensor<1x1x1x6xbf16, #tile>) -> tensor<1x1x9x6xbf16, #tile>
  return %0 : tensor<1x1x9x6xbf16, #tile>
}
