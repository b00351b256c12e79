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
// expect 2026-08: ok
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
// -----
// The library lays out only f32, bf16 and u32.
// expect 2026-08: dtype
func.func @main(%a: tensor<1x1x64x32xbf16, #rows>, %b: tensor<32x32x3x3xsi32, #host>) {
  %device = "ttnn.get_device"() : () -> !ttnn.device
  %0 = "ttnn.conv2d"(%a, %b, %device) <{batch_size = 1 : i32, input_height = 8 : i32, input_width = 8 : i32,
      kernel_size = array<i32: 3, 3>, stride = array<i32: 1, 1>, padding = array<i32: 1, 1>, dilation = array<i32: 1, 1>,
      in_channels = 32 : i32, out_channels = 32 : i32, groups = 1 : i32}>
      : (tensor<1x1x64x32xbf16, #rows>, tensor<32x32x3x3xsi32, #host>, !ttnn.device) -> tensor<1x1x64x32xbf16, #tile>
  return
}
// -----
// Integers run, and give nonsense.
// expect 2026-08: ok
func.func @main(%a: tensor<1x1x64x32xsi32, #rows>, %b: tensor<32x32x3x3xbf16, #host>) {
  %device = "ttnn.get_device"() : () -> !ttnn.device
  %0 = "ttnn.conv2d"(%a, %b, %device) <{batch_size = 1 : i32, input_height = 8 : i32, input_width = 8 : i32,
      kernel_size = array<i32: 3, 3>, stride = array<i32: 1, 1>, padding = array<i32: 1, 1>, dilation = array<i32: 1, 1>,
      in_channels = 32 : i32, out_channels = 32 : i32, groups = 1 : i32}>
      : (tensor<1x1x64x32xsi32, #rows>, tensor<32x32x3x3xbf16, #host>, !ttnn.device) -> tensor<1x1x64x32xbf16, #tile>
  return
}
// -----
// expect 2026-08: dtype
func.func @main(%a: tensor<1x1x16384x32xbf16, #rows>, %b: tensor<32x32x3x3xbf16, #host>) {
  %device = "ttnn.get_device"() : () -> !ttnn.device
  %0 = "ttnn.conv2d"(%a, %b, %device) <{batch_size = 1 : i32, input_height = 128 : i32, input_width = 128 : i32,
      kernel_size = array<i32: 3, 3>, stride = array<i32: 1, 1>, padding = array<i32: 1, 1>, dilation = array<i32: 1, 1>,
      in_channels = 32 : i32, out_channels = 32 : i32, groups = 1 : i32}>
      : (tensor<1x1x16384x32xbf16, #rows>, tensor<32x32x3x3xbf16, #host>, !ttnn.device) -> tensor<1x1x16384x32xui32, #tile>
  return
}
// -----
// expect 2026-08: host-tensor
func.func @main(%a: tensor<1x1x64x32xbf16, #rows>, %b: tensor<32x32x3x3xbf16, #rows>) {
  %device = "ttnn.get_device"() : () -> !ttnn.device
  %0 = "ttnn.conv_transpose2d"(%a, %b, %device) <{batch_size = 1 : i32, input_height = 8 : i32, input_width = 8 : i32,
      kernel_size = array<i32: 3, 3>, stride = array<i32: 1, 1>, padding = array<i32: 1, 1>, dilation = array<i32: 1, 1>,
      in_channels = 32 : i32, out_channels = 32 : i32, groups = 1 : i32, output_padding = array<i32: 0, 0>}>
      : (tensor<1x1x64x32xbf16, #rows>, tensor<32x32x3x3xbf16, #rows>, !ttnn.device) -> tensor<1x1x64x32xbf16, #tile>
  return
}
// -----
// unlike the mock chip: it is the runtime that takes no other padding
// expect 2026-08: layout
func.func @main(%a: tensor<1x1x64x32xbf16, #rows>, %b: tensor<32x32x3x3xbf16, #host>) {
  %device = "ttnn.get_device"() : () -> !ttnn.device
  %0 = "ttnn.conv_transpose2d"(%a, %b, %device) <{batch_size = 1 : i32, input_height = 8 : i32, input_width = 8 : i32,
      kernel_size = array<i32: 3, 3>, stride = array<i32: 1, 1>, padding = array<i32: 1, 0, 1, 0>, dilation = array<i32: 1, 1>,
      in_channels = 32 : i32, out_channels = 32 : i32, groups = 1 : i32, output_padding = array<i32: 0, 0>}>
      : (tensor<1x1x64x32xbf16, #rows>, tensor<32x32x3x3xbf16, #host>, !ttnn.device) -> tensor<1x1x81x32xbf16, #tile>
  return
}
// -----
// Whole in L1: by height, in blocks and by width, as the library chooses.
// expect 2026-08: ok
func.func @main(%a: tensor<1x1x401408x3xbf16, #rows>, %b: tensor<64x3x7x7xbf16, #host>, %c: tensor<1x1x1x64xbf16, #host>) {
  %device = "ttnn.get_device"() : () -> !ttnn.device
  %0 = "ttnn.conv2d"(%a, %b, %c, %device) <{batch_size = 8 : i32, input_height = 224 : i32, input_width = 224 : i32,
      kernel_size = array<i32: 7, 7>, stride = array<i32: 2, 2>, padding = array<i32: 3, 3>, dilation = array<i32: 1, 1>,
      in_channels = 3 : i32, out_channels = 64 : i32, groups = 1 : i32}>
      : (tensor<1x1x401408x3xbf16, #rows>, tensor<64x3x7x7xbf16, #host>, tensor<1x1x1x64xbf16, #host>, !ttnn.device) -> tensor<1x1x100352x64xbf16, #tile>
  return
}
// -----
// expect 2026-08: ok
func.func @main(%a: tensor<1x1x1568x256xbf16, #tile>, %b: tensor<256x256x3x3xbf16, #host>, %c: tensor<1x1x1x256xbf16, #host>) {
  %device = "ttnn.get_device"() : () -> !ttnn.device
  %0 = "ttnn.conv2d"(%a, %b, %c, %device) <{batch_size = 8 : i32, input_height = 14 : i32, input_width = 14 : i32,
      kernel_size = array<i32: 3, 3>, stride = array<i32: 1, 1>, padding = array<i32: 1, 1>, dilation = array<i32: 1, 1>,
      in_channels = 256 : i32, out_channels = 256 : i32, groups = 1 : i32}>
      : (tensor<1x1x1568x256xbf16, #tile>, tensor<256x256x3x3xbf16, #host>, tensor<1x1x1x256xbf16, #host>, !ttnn.device) -> tensor<1x1x1568x256xbf16, #tile>
  return
}
// -----
// expect 2026-08: ok
func.func @main(%a: tensor<1x1x49x2048xbf16, #l1>, %b: tensor<64x2048x3x3xbf16, #host>) {
  %device = "ttnn.get_device"() : () -> !ttnn.device
  %0 = "ttnn.conv2d"(%a, %b, %device) <{batch_size = 1 : i32, input_height = 7 : i32, input_width = 7 : i32,
      kernel_size = array<i32: 3, 3>, stride = array<i32: 1, 1>, padding = array<i32: 1, 1>, dilation = array<i32: 1, 1>,
      in_channels = 2048 : i32, out_channels = 64 : i32, groups = 1 : i32}>
      : (tensor<1x1x49x2048xbf16, #l1>, tensor<64x2048x3x3xbf16, #host>, !ttnn.device) -> tensor<1x1x49x64xbf16, #l1>
  return
}
// -----
// expect 2026-08: ok
func.func @main(%a: tensor<1x1x12544x128xf32, #rows>, %b: tensor<128x1x3x3xf32, #host>) {
  %device = "ttnn.get_device"() : () -> !ttnn.device
  %0 = "ttnn.conv2d"(%a, %b, %device) <{batch_size = 4 : i32, input_height = 56 : i32, input_width = 56 : i32,
      kernel_size = array<i32: 3, 3>, stride = array<i32: 1, 1>, padding = array<i32: 1, 1>, dilation = array<i32: 1, 1>,
      in_channels = 128 : i32, out_channels = 128 : i32, groups = 128 : i32,
      conv2d_config = #ttnn.conv2d_config<act_block_h_override = 32, enable_act_double_buffer = true, config_tensors_in_dram = true>}>
      : (tensor<1x1x12544x128xf32, #rows>, tensor<128x1x3x3xf32, #host>, !ttnn.device) -> tensor<1x1x12544x128xf32, #tile>
  return
}
// -----
// Partial sums have a buffer of their own.
// expect 2026-08: ok
func.func @main(%a: tensor<1x1x3136x64xbf16, #rows>, %b: tensor<128x64x3x3xbf16, #host>) {
  %device = "ttnn.get_device"() : () -> !ttnn.device
  %0 = "ttnn.conv2d"(%a, %b, %device) <{batch_size = 1 : i32, input_height = 56 : i32, input_width = 56 : i32,
      kernel_size = array<i32: 3, 3>, stride = array<i32: 1, 1>, padding = array<i32: 1, 1>, dilation = array<i32: 1, 1>,
      in_channels = 64 : i32, out_channels = 128 : i32, groups = 1 : i32,
      conv2d_config = #ttnn.conv2d_config<output_layout = row_major>,
      conv2d_slice_config = #ttnn.conv2d_slice_config<l1_full, 0>}>
      : (tensor<1x1x3136x64xbf16, #rows>, tensor<128x64x3x3xbf16, #host>, !ttnn.device) -> tensor<1x1x3136x128xbf16, #rows>
  return
}
// -----
// As a matmul, interleaved and sharded.
// expect 2026-08: ok
func.func @main(%a: tensor<1x1x25088x64xbf16, #tile>, %b: tensor<256x64x1x1xbf16, #host>, %c: tensor<1x1x1x256xbf16, #host>) {
  %device = "ttnn.get_device"() : () -> !ttnn.device
  %0 = "ttnn.conv2d"(%a, %b, %c, %device) <{batch_size = 8 : i32, input_height = 56 : i32, input_width = 56 : i32,
      kernel_size = array<i32: 1, 1>, stride = array<i32: 1, 1>, padding = array<i32: 0, 0>, dilation = array<i32: 1, 1>,
      in_channels = 64 : i32, out_channels = 256 : i32, groups = 1 : i32}>
      : (tensor<1x1x25088x64xbf16, #tile>, tensor<256x64x1x1xbf16, #host>, tensor<1x1x1x256xbf16, #host>, !ttnn.device) -> tensor<1x1x25088x256xbf16, #tile>
  return
}
// -----
// expect 2026-08: ok
func.func @main(%a: tensor<1x1x2048x32xbf16, #height>, %b: tensor<64x32x1x1xbf16, #host>) {
  %device = "ttnn.get_device"() : () -> !ttnn.device
  %0 = "ttnn.conv2d"(%a, %b, %device) <{batch_size = 1 : i32, input_height = 64 : i32, input_width = 32 : i32,
      kernel_size = array<i32: 1, 1>, stride = array<i32: 1, 1>, padding = array<i32: 0, 0>, dilation = array<i32: 1, 1>,
      in_channels = 32 : i32, out_channels = 64 : i32, groups = 1 : i32}>
      : (tensor<1x1x2048x32xbf16, #height>, tensor<64x32x1x1xbf16, #host>, !ttnn.device) -> tensor<1x1x2048x64xbf16, #tile>
  return
}
// -----
// Patches are folded, and then multiplied.
// expect 2026-08: ok
func.func @main(%a: tensor<1x1x50176x3xbf16, #rows>, %b: tensor<768x3x16x16xbf16, #host>, %c: tensor<1x1x1x768xbf16, #host>) {
  %device = "ttnn.get_device"() : () -> !ttnn.device
  %0 = "ttnn.conv2d"(%a, %b, %c, %device) <{batch_size = 1 : i32, input_height = 224 : i32, input_width = 224 : i32,
      kernel_size = array<i32: 16, 16>, stride = array<i32: 16, 16>, padding = array<i32: 0, 0>, dilation = array<i32: 1, 1>,
      in_channels = 3 : i32, out_channels = 768 : i32, groups = 1 : i32}>
      : (tensor<1x1x50176x3xbf16, #rows>, tensor<768x3x16x16xbf16, #host>, tensor<1x1x1x768xbf16, #host>, !ttnn.device) -> tensor<1x1x196x768xbf16, #tile>
  return
}
// -----
// A depthwise line has a kernel of its own.
// expect 2026-08: ok
func.func @main(%a: tensor<1x1x3000x128xbf16, #rows>, %b: tensor<128x1x1x4xbf16, #host>) {
  %device = "ttnn.get_device"() : () -> !ttnn.device
  %0 = "ttnn.conv2d"(%a, %b, %device) <{batch_size = 1 : i32, input_height = 1 : i32, input_width = 3000 : i32,
      kernel_size = array<i32: 1, 4>, stride = array<i32: 1, 1>, padding = array<i32: 0, 2>, dilation = array<i32: 1, 1>,
      in_channels = 128 : i32, out_channels = 128 : i32, groups = 128 : i32}>
      : (tensor<1x1x3000x128xbf16, #rows>, tensor<128x1x1x4xbf16, #host>, !ttnn.device) -> tensor<1x1x3001x128xbf16, #tile>
  return
}
// -----
// Sliced through DRAM, once the library does that.
// expect 2025-08: out-of-memory
// expect 2025-09: ok
// expect 2026-08: ok
func.func @main(%a: tensor<1x1x230400x256xbf16, #tile>, %b: tensor<256x256x3x3xbf16, #host>) {
  %device = "ttnn.get_device"() : () -> !ttnn.device
  %0 = "ttnn.conv2d"(%a, %b, %device) <{batch_size = 1 : i32, input_height = 640 : i32, input_width = 360 : i32,
      kernel_size = array<i32: 3, 3>, stride = array<i32: 1, 1>, padding = array<i32: 1, 1>, dilation = array<i32: 1, 1>,
      in_channels = 256 : i32, out_channels = 256 : i32, groups = 1 : i32}>
      : (tensor<1x1x230400x256xbf16, #tile>, tensor<256x256x3x3xbf16, #host>, !ttnn.device) -> tensor<1x1x230400x256xbf16, #tile>
  return
}
// -----
// expect 2026-08: ok
func.func @main(%a: tensor<1x1x51200x64xf32, #rows>, %b: tensor<32x64x3x3xf32, #host>) {
  %device = "ttnn.get_device"() : () -> !ttnn.device
  %0 = "ttnn.conv2d"(%a, %b, %device) <{batch_size = 2 : i32, input_height = 160 : i32, input_width = 160 : i32,
      kernel_size = array<i32: 3, 3>, stride = array<i32: 1, 1>, padding = array<i32: 1, 1>, dilation = array<i32: 1, 1>,
      in_channels = 64 : i32, out_channels = 32 : i32, groups = 1 : i32,
      conv2d_slice_config = #ttnn.conv2d_slice_config<dram_height, 4>}>
      : (tensor<1x1x51200x64xf32, #rows>, tensor<32x64x3x3xf32, #host>, !ttnn.device) -> tensor<1x1x51200x32xf32, #tile>
  return
}
// -----
// expect 2026-08: ok
func.func @main(%a: tensor<1x1x32768x256xbf16, #rows>, %b: tensor<256x128x4x4xbf16, #host>, %c: tensor<1x1x1x128xbf16, #host>) {
  %device = "ttnn.get_device"() : () -> !ttnn.device
  %0 = "ttnn.conv_transpose2d"(%a, %b, %c, %device) <{batch_size = 2 : i32, input_height = 128 : i32, input_width = 128 : i32,
      kernel_size = array<i32: 4, 4>, stride = array<i32: 2, 2>, padding = array<i32: 1, 1>, dilation = array<i32: 1, 1>,
      in_channels = 256 : i32, out_channels = 128 : i32, groups = 1 : i32, output_padding = array<i32: 0, 0>}>
      : (tensor<1x1x32768x256xbf16, #rows>, tensor<256x128x4x4xbf16, #host>, tensor<1x1x1x128xbf16, #host>, !ttnn.device) -> tensor<1x1x131072x128xbf16, #tile>
  return
}
// -----
// expect 2026-08: ok
func.func @main(%a: tensor<1x1x784x256xbf16, #tile>, %b: tensor<256x128x2x2xbf16, #host>) {
  %device = "ttnn.get_device"() : () -> !ttnn.device
  %0 = "ttnn.conv_transpose2d"(%a, %b, %device) <{batch_size = 1 : i32, input_height = 28 : i32, input_width = 28 : i32,
      kernel_size = array<i32: 2, 2>, stride = array<i32: 2, 2>, padding = array<i32: 0, 0>, dilation = array<i32: 1, 1>,
      in_channels = 256 : i32, out_channels = 128 : i32, groups = 1 : i32, output_padding = array<i32: 0, 0>}>
      : (tensor<1x1x784x256xbf16, #tile>, tensor<256x128x2x2xbf16, #host>, !ttnn.device) -> tensor<1x1x3136x128xbf16, #tile>
  return
}
// -----
// The input, the circular buffers, and every slicing are too large.
// expect 2026-08: out-of-memory
func.func @main(%a: tensor<1x1x230400x256xbf16, #rows>, %b: tensor<256x256x3x3xbf16, #host>) {
  %device = "ttnn.get_device"() : () -> !ttnn.device
  %0 = "ttnn.conv2d"(%a, %b, %device) <{batch_size = 1 : i32, input_height = 640 : i32, input_width = 360 : i32,
      kernel_size = array<i32: 3, 3>, stride = array<i32: 1, 1>, padding = array<i32: 1, 1>, dilation = array<i32: 1, 1>,
      in_channels = 256 : i32, out_channels = 256 : i32, groups = 1 : i32,
      conv2d_slice_config = #ttnn.conv2d_slice_config<l1_full, 0>}>
      : (tensor<1x1x230400x256xbf16, #rows>, tensor<256x256x3x3xbf16, #host>, !ttnn.device) -> tensor<1x1x230400x256xbf16, #tile>
  return
}
// -----
// expect 2026-08: out-of-memory
func.func @main(%a: tensor<1x1x423200x16xbf16, #rows>, %b: tensor<64x16x4x4xbf16, #host>) {
  %device = "ttnn.get_device"() : () -> !ttnn.device
  %0 = "ttnn.conv2d"(%a, %b, %device) <{batch_size = 32 : i32, input_height = 115 : i32, input_width = 115 : i32,
      kernel_size = array<i32: 4, 4>, stride = array<i32: 1, 1>, padding = array<i32: 0, 0>, dilation = array<i32: 1, 1>,
      in_channels = 16 : i32, out_channels = 64 : i32, groups = 1 : i32,
      conv2d_config = #ttnn.conv2d_config<shard_layout = height_sharded, enable_act_double_buffer = true>,
      conv2d_slice_config = #ttnn.conv2d_slice_config<l1_full, 0>}>
      : (tensor<1x1x423200x16xbf16, #rows>, tensor<64x16x4x4xbf16, #host>, !ttnn.device) -> tensor<1x1x401408x64xbf16, #tile>
  return
}
// -----
// expect 2026-08: out-of-memory
func.func @main(%a: tensor<1x1x32768x640xbf16, #tile>, %b: tensor<48x640x5x5xbf16, #host>) {
  %device = "ttnn.get_device"() : () -> !ttnn.device
  %0 = "ttnn.conv2d"(%a, %b, %device) <{batch_size = 8 : i32, input_height = 64 : i32, input_width = 64 : i32,
      kernel_size = array<i32: 5, 5>, stride = array<i32: 1, 1>, padding = array<i32: 2, 2>, dilation = array<i32: 1, 1>,
      in_channels = 640 : i32, out_channels = 48 : i32, groups = 1 : i32,
      conv2d_slice_config = #ttnn.conv2d_slice_config<dram_width, 0>}>
      : (tensor<1x1x32768x640xbf16, #tile>, tensor<48x640x5x5xbf16, #host>, !ttnn.device) -> tensor<1x1x32768x48xbf16, #tile>
  return
}
// -----
// expect 2026-08: layout
func.func @main(%a: tensor<1x1x256x32xbf16, #rows>, %b: tensor<32x32x3x3xbf16, #host>) {
  %device = "ttnn.get_device"() : () -> !ttnn.device
  %0 = "ttnn.conv2d"(%a, %b, %device) <{batch_size = 1 : i32, input_height = 16 : i32, input_width = 16 : i32,
      kernel_size = array<i32: 3, 3>, stride = array<i32: 1, 1>, padding = array<i32: 1, 1>, dilation = array<i32: 1, 1>,
      in_channels = 32 : i32, out_channels = 32 : i32, groups = 1 : i32,
      conv2d_slice_config = #ttnn.conv2d_slice_config<dram_width, 2>}>
      : (tensor<1x1x256x32xbf16, #rows>, tensor<32x32x3x3xbf16, #host>, !ttnn.device) -> tensor<1x1x256x32xbf16, #tile>
  return
}
// -----
// expect 2026-08: layout
func.func @main(%a: tensor<1x1x256x32xbf16, #l1>, %b: tensor<32x32x3x3xbf16, #host>) {
  %device = "ttnn.get_device"() : () -> !ttnn.device
  %0 = "ttnn.conv2d"(%a, %b, %device) <{batch_size = 1 : i32, input_height = 16 : i32, input_width = 16 : i32,
      kernel_size = array<i32: 3, 3>, stride = array<i32: 1, 1>, padding = array<i32: 1, 1>, dilation = array<i32: 1, 1>,
      in_channels = 32 : i32, out_channels = 32 : i32, groups = 1 : i32,
      conv2d_slice_config = #ttnn.conv2d_slice_config<dram_height, 2>}>
      : (tensor<1x1x256x32xbf16, #l1>, tensor<32x32x3x3xbf16, #host>, !ttnn.device) -> tensor<1x1x256x32xbf16, #tile>
  return
}
// -----
// expect 2026-08: dtype
func.func @main(%a: tensor<1x1x256x32xbf16, #rows>, %b: tensor<32x32x3x3xbf16, #host>) {
  %device = "ttnn.get_device"() : () -> !ttnn.device
  %0 = "ttnn.conv_transpose2d"(%a, %b, %device) <{batch_size = 1 : i32, input_height = 16 : i32, input_width = 16 : i32,
      kernel_size = array<i32: 3, 3>, stride = array<i32: 1, 1>, padding = array<i32: 1, 1>, dilation = array<i32: 1, 1>,
      in_channels = 32 : i32, out_channels = 32 : i32, groups = 1 : i32, output_padding = array<i32: 0, 0>,
      conv2d_slice_config = #ttnn.conv2d_slice_config<dram_height, 0>}>
      : (tensor<1x1x256x32xbf16, #rows>, tensor<32x32x3x3xbf16, #host>, !ttnn.device) -> tensor<1x1x256x32xbf16, #tile>
  return
}
// -----
// expect 2025-12: ok
// expect 2026-08: shard
func.func @main(%a: tensor<1x1x2048x32xbf16, #height>, %b: tensor<32x32x3x3xbf16, #host>) {
  %device = "ttnn.get_device"() : () -> !ttnn.device
  %0 = "ttnn.conv2d"(%a, %b, %device) <{batch_size = 1 : i32, input_height = 64 : i32, input_width = 32 : i32,
      kernel_size = array<i32: 3, 3>, stride = array<i32: 1, 1>, padding = array<i32: 1, 1>, dilation = array<i32: 1, 1>,
      in_channels = 32 : i32, out_channels = 32 : i32, groups = 1 : i32,
      conv2d_config = #ttnn.conv2d_config<reshard_if_not_optimal = true>}>
      : (tensor<1x1x2048x32xbf16, #height>, tensor<32x32x3x3xbf16, #host>, !ttnn.device) -> tensor<1x1x2048x32xbf16, #tile>
  return
}
// -----
// expect 2026-08: shard
func.func @main(%a: tensor<1x1x256x32xbf16, #rows>, %b: tensor<32x32x3x3xbf16, #host>) {
  %device = "ttnn.get_device"() : () -> !ttnn.device
  %0 = "ttnn.conv2d"(%a, %b, %device) <{batch_size = 1 : i32, input_height = 16 : i32, input_width = 16 : i32,
      kernel_size = array<i32: 3, 3>, stride = array<i32: 1, 1>, padding = array<i32: 1, 1>, dilation = array<i32: 1, 1>,
      in_channels = 32 : i32, out_channels = 32 : i32, groups = 1 : i32,
      conv2d_config = #ttnn.conv2d_config<override_sharding_config = true>,
      conv2d_slice_config = #ttnn.conv2d_slice_config<l1_full, 0>}>
      : (tensor<1x1x256x32xbf16, #rows>, tensor<32x32x3x3xbf16, #host>, !ttnn.device) -> tensor<1x1x256x32xbf16, #tile>
  return
}
// -----
// expect 2026-08: layout
func.func @main(%a: tensor<1x1x225x32xbf16, #rows>, %b: tensor<32x32x2x2xbf16, #host>) {
  %device = "ttnn.get_device"() : () -> !ttnn.device
  %0 = "ttnn.conv2d"(%a, %b, %device) <{batch_size = 1 : i32, input_height = 15 : i32, input_width = 15 : i32,
      kernel_size = array<i32: 2, 2>, stride = array<i32: 2, 2>, padding = array<i32: 0, 0>, dilation = array<i32: 1, 1>,
      in_channels = 32 : i32, out_channels = 32 : i32, groups = 1 : i32,
      conv2d_config = #ttnn.conv2d_config<enable_kernel_stride_folding = true>}>
      : (tensor<1x1x225x32xbf16, #rows>, tensor<32x32x2x2xbf16, #host>, !ttnn.device) -> tensor<1x1x49x32xbf16, #tile>
  return
}
// -----
// One window to a row makes a longer table than the kernel has room for.
// expect 2026-05: ok
// expect 2026-08: layout
func.func @main(%a: tensor<1x1x128x64xbf16, #rows>, %b: tensor<64x64x1x4xbf16, #host>) {
  %device = "ttnn.get_device"() : () -> !ttnn.device
  %0 = "ttnn.conv2d"(%a, %b, %device) <{batch_size = 32 : i32, input_height = 1 : i32, input_width = 4 : i32,
      kernel_size = array<i32: 1, 4>, stride = array<i32: 1, 1>, padding = array<i32: 0, 0>, dilation = array<i32: 1, 1>,
      in_channels = 64 : i32, out_channels = 64 : i32, groups = 1 : i32}>
      : (tensor<1x1x128x64xbf16, #rows>, tensor<64x64x1x4xbf16, #host>, !ttnn.device) -> tensor<1x1x32x64xbf16, #tile>
  return
}
// -----
// expect 2026-08: layout
func.func @main(%a: tensor<1x1x84x64xbf16, #rows>, %b: tensor<16x64x3x3xbf16, #host>) {
  %device = "ttnn.get_device"() : () -> !ttnn.device
  %0 = "ttnn.conv2d"(%a, %b, %device) <{batch_size = 1 : i32, input_height = 12 : i32, input_width = 7 : i32,
      kernel_size = array<i32: 3, 3>, stride = array<i32: 1, 1>, padding = array<i32: 1, 1>, dilation = array<i32: 1, 1>,
      in_channels = 64 : i32, out_channels = 16 : i32, groups = 1 : i32,
      conv2d_config = #ttnn.conv2d_config<shard_layout = width_sharded, act_block_h_override = 128>}>
      : (tensor<1x1x84x64xbf16, #rows>, tensor<16x64x3x3xbf16, #host>, !ttnn.device) -> tensor<1x1x84x16xbf16, #tile>
  return
}
// -----
// expect 2026-08: layout
func.func @main(%a: tensor<1x1x268x128xbf16, #rows>, %b: tensor<128x1x1x1xbf16, #host>) {
  %device = "ttnn.get_device"() : () -> !ttnn.device
  %0 = "ttnn.conv2d"(%a, %b, %device) <{batch_size = 4 : i32, input_height = 1 : i32, input_width = 67 : i32,
      kernel_size = array<i32: 1, 1>, stride = array<i32: 1, 1>, padding = array<i32: 0, 0>, dilation = array<i32: 1, 1>,
      in_channels = 128 : i32, out_channels = 128 : i32, groups = 128 : i32}>
      : (tensor<1x1x268x128xbf16, #rows>, tensor<128x1x1x1xbf16, #host>, !ttnn.device) -> tensor<1x1x268x128xbf16, #tile>
  return
}
// -----
// Preparations
// unlike the mock chip: the padding of a prepared weight depends on the chip, and the declared shape is believed
// expect 2026-08: ok
func.func @main(%a: tensor<32x32x3x3xbf16, #host>) {
  %device = "ttnn.get_device"() : () -> !ttnn.device
  %0 = "ttnn.prepare_conv2d_weights"(%a, %device) <{batch_size = 1 : i32, input_height = 8 : i32, input_width = 8 : i32,
      kernel_size = array<i32: 3, 3>, stride = array<i32: 1, 1>, padding = array<i32: 1, 1>, dilation = array<i32: 1, 1>,
      in_channels = 32 : i32, out_channels = 32 : i32, groups = 1 : i32, input_dtype = #ttcore.supportedDataTypes<bf16>,
      input_memory_config = #ttnn.memory_config<#ttnn.buffer_type<dram>, <interleaved>>, input_tensor_layout = #ttnn.layout<tile>,
      weights_format = "OIHW", has_bias = false}>
      : (tensor<32x32x3x3xbf16, #host>, !ttnn.device) -> tensor<1x1x288x32xbf16, #tile>
  return
}
// -----
// expect 2026-08: host-tensor
func.func @main(%a: tensor<32x32x3x3xbf16, #rows>) {
  %device = "ttnn.get_device"() : () -> !ttnn.device
  %0 = "ttnn.prepare_conv2d_weights"(%a, %device) <{batch_size = 1 : i32, input_height = 8 : i32, input_width = 8 : i32,
      kernel_size = array<i32: 3, 3>, stride = array<i32: 1, 1>, padding = array<i32: 1, 1>, dilation = array<i32: 1, 1>,
      in_channels = 32 : i32, out_channels = 32 : i32, groups = 1 : i32, input_dtype = #ttcore.supportedDataTypes<bf16>,
      input_memory_config = #ttnn.memory_config<#ttnn.buffer_type<dram>, <interleaved>>, input_tensor_layout = #ttnn.layout<tile>,
      weights_format = "OIHW", has_bias = false}>
      : (tensor<32x32x3x3xbf16, #rows>, !ttnn.device) -> tensor<1x1x288x32xbf16, #tile>
  return
}
// -----
// expect 2026-08: dtype
func.func @main(%a: tensor<1x1x1x32xbf16, #host>) {
  %device = "ttnn.get_device"() : () -> !ttnn.device
  %0 = "ttnn.prepare_conv2d_bias"(%a, %device) <{batch_size = 1 : i32, input_height = 8 : i32, input_width = 8 : i32,
      kernel_size = array<i32: 3, 3>, stride = array<i32: 1, 1>, padding = array<i32: 1, 1>, dilation = array<i32: 1, 1>,
      in_channels = 32 : i32, out_channels = 32 : i32, groups = 1 : i32, input_dtype = #ttcore.supportedDataTypes<bf16>,
      input_memory_config = #ttnn.memory_config<#ttnn.buffer_type<dram>, <interleaved>>, input_tensor_layout = #ttnn.layout<tile>}>
      : (tensor<1x1x1x32xbf16, #host>, !ttnn.device) -> tensor<1x1x1x32xbf16, #tile>
  return
}
// -----
// conv3d
// expect 2026-08: ok
func.func @main(%a: tensor<1x4x16x16x128xbf16, #rows>, %b: tensor<64x128x3x3x3xbf16, #host>, %c: tensor<1x64xbf16, #tile>) {
  %device = "ttnn.get_device"() : () -> !ttnn.device
  %0 = "ttnn.conv3d"(%a, %b, %c, %device) <{batch_size = 1 : i32, input_depth = 4 : i32, input_height = 16 : i32, input_width = 16 : i32,
      kernel_size = array<i32: 3, 3, 3>, stride = array<i32: 1, 1, 1>, padding = array<i32: 1, 1, 1>,
      in_channels = 128 : i32, out_channels = 64 : i32, groups = 1 : i32}>
      : (tensor<1x4x16x16x128xbf16, #rows>, tensor<64x128x3x3x3xbf16, #host>, tensor<1x64xbf16, #tile>, !ttnn.device) -> tensor<1x4x16x16x64xbf16, #rows>
  return
}
// -----
// expect 2026-08: ok
func.func @main(%a: tensor<1x4x16x16x128xbf16, #rows>, %b: tensor<3456x64xbf16, #tile>) {
  %device = "ttnn.get_device"() : () -> !ttnn.device
  %0 = "ttnn.conv3d"(%a, %b, %device) <{batch_size = 1 : i32, input_depth = 4 : i32, input_height = 16 : i32, input_width = 16 : i32,
      kernel_size = array<i32: 3, 3, 3>, stride = array<i32: 1, 1, 1>, padding = array<i32: 1, 1, 1>,
      in_channels = 128 : i32, out_channels = 64 : i32, groups = 1 : i32,
      conv3d_config = #ttnn.conv3d_config<t_out_block = 2, w_out_block = 4, h_out_block = 5, c_out_block = 64, c_in_block = 128>}>
      : (tensor<1x4x16x16x128xbf16, #rows>, tensor<3456x64xbf16, #tile>, !ttnn.device) -> tensor<1x4x16x16x64xbf16, #rows>
  return
}
// -----
// expect 2026-08: out-of-memory
func.func @main(%a: tensor<1x4x16x16x512xbf16, #rows>, %b: tensor<64x512x3x3x3xbf16, #host>) {
  %device = "ttnn.get_device"() : () -> !ttnn.device
  %0 = "ttnn.conv3d"(%a, %b, %device) <{batch_size = 1 : i32, input_depth = 4 : i32, input_height = 16 : i32, input_width = 16 : i32,
      kernel_size = array<i32: 3, 3, 3>, stride = array<i32: 1, 1, 1>, padding = array<i32: 1, 1, 1>,
      in_channels = 512 : i32, out_channels = 64 : i32, groups = 1 : i32,
      conv3d_config = #ttnn.conv3d_config<c_out_block = 64, c_in_block = 512>}>
      : (tensor<1x4x16x16x512xbf16, #rows>, tensor<64x512x3x3x3xbf16, #host>, !ttnn.device) -> tensor<1x4x16x16x64xbf16, #rows>
  return
}
// -----
// expect 2026-08: layout
func.func @main(%a: tensor<1x4x16x16x48xbf16, #rows>, %b: tensor<64x48x3x3x3xbf16, #host>) {
  %device = "ttnn.get_device"() : () -> !ttnn.device
  %0 = "ttnn.conv3d"(%a, %b, %device) <{batch_size = 1 : i32, input_depth = 4 : i32, input_height = 16 : i32, input_width = 16 : i32,
      kernel_size = array<i32: 3, 3, 3>, stride = array<i32: 1, 1, 1>, padding = array<i32: 1, 1, 1>,
      in_channels = 48 : i32, out_channels = 64 : i32, groups = 1 : i32}>
      : (tensor<1x4x16x16x48xbf16, #rows>, tensor<64x48x3x3x3xbf16, #host>, !ttnn.device) -> tensor<1x4x16x16x64xbf16, #rows>
  return
}
// -----
// expect 2026-08: layout
func.func @main(%a: tensor<1x4x16x16x48xbf16, #rows>, %b: tensor<1296x64xbf16, #tile>) {
  %device = "ttnn.get_device"() : () -> !ttnn.device
  %0 = "ttnn.conv3d"(%a, %b, %device) <{batch_size = 1 : i32, input_depth = 4 : i32, input_height = 16 : i32, input_width = 16 : i32,
      kernel_size = array<i32: 3, 3, 3>, stride = array<i32: 1, 1, 1>, padding = array<i32: 1, 1, 1>,
      in_channels = 48 : i32, out_channels = 64 : i32, groups = 1 : i32}>
      : (tensor<1x4x16x16x48xbf16, #rows>, tensor<1296x64xbf16, #tile>, !ttnn.device) -> tensor<1x4x16x16x64xbf16, #rows>
  return
}
// -----
// expect 2026-08: layout
func.func @main(%a: tensor<1x4x16x16x32xbf16, #tile>, %b: tensor<64x32x3x3x3xbf16, #host>) {
  %device = "ttnn.get_device"() : () -> !ttnn.device
  %0 = "ttnn.conv3d"(%a, %b, %device) <{batch_size = 1 : i32, input_depth = 4 : i32, input_height = 16 : i32, input_width = 16 : i32,
      kernel_size = array<i32: 3, 3, 3>, stride = array<i32: 1, 1, 1>, padding = array<i32: 1, 1, 1>,
      in_channels = 32 : i32, out_channels = 64 : i32, groups = 1 : i32}>
      : (tensor<1x4x16x16x32xbf16, #tile>, tensor<64x32x3x3x3xbf16, #host>, !ttnn.device) -> tensor<1x4x16x16x64xbf16, #rows>
  return
}
// -----
// No call of the library can spell this.
// expect 2026-07: layout
func.func @main(%a: tensor<1x4x16x16x32xbf16, #rows>, %b: tensor<64x32x3x3x3xbf16, #host>) {
  %device = "ttnn.get_device"() : () -> !ttnn.device
  %0 = "ttnn.conv3d"(%a, %b, %device) <{batch_size = 1 : i32, input_depth = 4 : i32, input_height = 16 : i32, input_width = 16 : i32,
      kernel_size = array<i32: 3, 3, 3>, stride = array<i32: 1, 1, 1>, padding = array<i32: 2, 0, 1, 1, 1, 1>,
      in_channels = 32 : i32, out_channels = 64 : i32, groups = 1 : i32}>
      : (tensor<1x4x16x16x32xbf16, #rows>, tensor<64x32x3x3x3xbf16, #host>, !ttnn.device) -> tensor<1x4x16x16x64xbf16, #rows>
  return
}
// -----
// expect 2026-08: dtype
func.func @main(%a: tensor<1x4x16x16x32xbf16, #rows>, %b: tensor<64x32x3x3x3xf32, #host>) {
  %device = "ttnn.get_device"() : () -> !ttnn.device
  %0 = "ttnn.conv3d"(%a, %b, %device) <{batch_size = 1 : i32, input_depth = 4 : i32, input_height = 16 : i32, input_width = 16 : i32,
      kernel_size = array<i32: 3, 3, 3>, stride = array<i32: 1, 1, 1>, padding = array<i32: 1, 1, 1>,
      in_channels = 32 : i32, out_channels = 64 : i32, groups = 1 : i32}>
      : (tensor<1x4x16x16x32xbf16, #rows>, tensor<64x32x3x3x3xf32, #host>, !ttnn.device) -> tensor<1x4x16x16x64xbf16, #rows>
  return
}
// -----
// expect 2026-08: layout
func.func @main(%a: tensor<1x4x16x16x32xbf16, #rows>, %b: tensor<64x32x3x3x3xbf16, #host>, %c: tensor<1x64xbf16, #rows>) {
  %device = "ttnn.get_device"() : () -> !ttnn.device
  %0 = "ttnn.conv3d"(%a, %b, %c, %device) <{batch_size = 1 : i32, input_depth = 4 : i32, input_height = 16 : i32, input_width = 16 : i32,
      kernel_size = array<i32: 3, 3, 3>, stride = array<i32: 1, 1, 1>, padding = array<i32: 1, 1, 1>,
      in_channels = 32 : i32, out_channels = 64 : i32, groups = 1 : i32}>
      : (tensor<1x4x16x16x32xbf16, #rows>, tensor<64x32x3x3x3xbf16, #host>, tensor<1x64xbf16, #rows>, !ttnn.device) -> tensor<1x4x16x16x64xbf16, #rows>
  return
}
// -----
// expect 2026-03: ok
// expect 2026-08: host-tensor
func.func @main(%a: tensor<1x4x16x16x32xbf16, #rows>, %b: tensor<64x32x3x3x3xbf16, #rows>) {
  %device = "ttnn.get_device"() : () -> !ttnn.device
  %0 = "ttnn.conv3d"(%a, %b, %device) <{batch_size = 1 : i32, input_depth = 4 : i32, input_height = 16 : i32, input_width = 16 : i32,
      kernel_size = array<i32: 3, 3, 3>, stride = array<i32: 1, 1, 1>, padding = array<i32: 1, 1, 1>,
      in_channels = 32 : i32, out_channels = 64 : i32, groups = 1 : i32}>
      : (tensor<1x4x16x16x32xbf16, #rows>, tensor<64x32x3x3x3xbf16, #rows>, !ttnn.device) -> tensor<1x4x16x16x64xbf16, #rows>
  return
}
// -----
// expect 2026-08: host-tensor
func.func @main(%a: tensor<1x4x16x16x32xbf16, #rows>, %b: tensor<864x64xbf16, #host>) {
  %device = "ttnn.get_device"() : () -> !ttnn.device
  %0 = "ttnn.conv3d"(%a, %b, %device) <{batch_size = 1 : i32, input_depth = 4 : i32, input_height = 16 : i32, input_width = 16 : i32,
      kernel_size = array<i32: 3, 3, 3>, stride = array<i32: 1, 1, 1>, padding = array<i32: 1, 1, 1>,
      in_channels = 32 : i32, out_channels = 64 : i32, groups = 1 : i32}>
      : (tensor<1x4x16x16x32xbf16, #rows>, tensor<864x64xbf16, #host>, !ttnn.device) -> tensor<1x4x16x16x64xbf16, #rows>
  return
}
// -----
// Blocks pad the weight's 29 tiles of channels to a multiple of the cores across, and a bias in tiles is not padded.
// expect 2026-08: layout
func.func @main(%a: tensor<1x1x1024x64xbf16, #tile>, %b: tensor<928x64x3x3xbf16, #host>, %c: tensor<1x1x1x928xbf16, #tile>) {
  %device = "ttnn.get_device"() : () -> !ttnn.device
  %0 = "ttnn.conv2d"(%a, %b, %c, %device) <{batch_size = 1 : i32, input_height = 32 : i32, input_width = 32 : i32,
      kernel_size = array<i32: 3, 3>, stride = array<i32: 1, 1>, padding = array<i32: 1, 1>, dilation = array<i32: 1, 1>,
      in_channels = 64 : i32, out_channels = 928 : i32, groups = 1 : i32,
      conv2d_config = #ttnn.conv2d_config<shard_layout = block_sharded>}>
      : (tensor<1x1x1024x64xbf16, #tile>, tensor<928x64x3x3xbf16, #host>, tensor<1x1x1x928xbf16, #tile>, !ttnn.device) -> tensor<1x1x1024x928xbf16, #tile>
  return
}
// -----
// expect 2026-08: dtype
func.func @main(%a: tensor<1x1x64x32xsi32, #tile>, %b: tensor<32x32x1x1xbf16, #host>) {
  %device = "ttnn.get_device"() : () -> !ttnn.device
  %0 = "ttnn.conv2d"(%a, %b, %device) <{batch_size = 1 : i32, input_height = 8 : i32, input_width = 8 : i32,
      kernel_size = array<i32: 1, 1>, stride = array<i32: 1, 1>, padding = array<i32: 0, 0>, dilation = array<i32: 1, 1>,
      in_channels = 32 : i32, out_channels = 32 : i32, groups = 1 : i32}>
      : (tensor<1x1x64x32xsi32, #tile>, tensor<32x32x1x1xbf16, #host>, !ttnn.device) -> tensor<1x1x64x32xbf16, #tile>
  return
}
