// Pools
// expect 2025-01: ok
// expect 2025-06: ok
// expect 2025-07: ok
// expect 2026-08: ok
func.func @main(%a: tensor<1x1x16x16xbf16, #rows>) {
  %0 = "ttnn.max_pool2d"(%a) <{batch_size = 1 : si32, input_height = 4 : si32, input_width = 4 : si32, channels = 16 : si32, ceil_mode = true,
      kernel_size = array<i32: 2, 2>, stride = array<i32: 2, 2>, padding = array<i32: 0, 0>, dilation = array<i32: 1, 1>}>
      : (tensor<1x1x16x16xbf16, #rows>) -> tensor<1x1x4x16xbf16, #rows>
  return
}
// -----
// expect 2025-01: dtype
// expect 2026-08: dtype
func.func @main(%a: tensor<1x1x16x32xf32, #rows>) {
  %0 = "ttnn.max_pool2d"(%a) <{batch_size = 1 : si32, input_height = 4 : si32, input_width = 4 : si32, channels = 32 : si32, ceil_mode = false,
      kernel_size = array<i32: 2, 2>, stride = array<i32: 2, 2>, padding = array<i32: 0, 0>, dilation = array<i32: 1, 1>}>
      : (tensor<1x1x16x32xf32, #rows>) -> tensor<1x1x4x32xf32, #rows>
  return
}
// -----
// expect 2025-06: ok
// expect 2025-07: layout
// expect 2026-08: layout
func.func @main(%a: tensor<1x1x16x24xbf16, #tile>) {
  %0 = "ttnn.max_pool2d"(%a) <{batch_size = 1 : si32, input_height = 4 : si32, input_width = 4 : si32, channels = 24 : si32, ceil_mode = false,
      kernel_size = array<i32: 2, 2>, stride = array<i32: 2, 2>, padding = array<i32: 0, 0>, dilation = array<i32: 1, 1>}>
      : (tensor<1x1x16x24xbf16, #tile>) -> tensor<1x1x4x24xbf16, #tile>
  return
}
// -----
// expect 2025-01: layout
// expect 2025-06: layout
// expect 2025-07: ok
func.func @main(%a: tensor<1x1x16x24xbf16, #rows>) {
  %0 = "ttnn.max_pool2d"(%a) <{batch_size = 1 : si32, input_height = 4 : si32, input_width = 4 : si32, channels = 24 : si32, ceil_mode = false,
      kernel_size = array<i32: 2, 2>, stride = array<i32: 2, 2>, padding = array<i32: 0, 0>, dilation = array<i32: 1, 1>}>
      : (tensor<1x1x16x24xbf16, #rows>) -> tensor<1x1x4x24xbf16, #rows>
  return
}
// -----
// expect 2025-01: ok
// expect 2025-06: ok
// expect 2025-07: ok
// expect 2026-08: ok
func.func @main(%a: tensor<1x1x16x32xbf16, #rows>) {
  %0 = "ttnn.avg_pool2d"(%a) <{batch_size = 1 : si32, input_height = 4 : si32, input_width = 4 : si32, channels = 32 : si32, ceil_mode = false,
      kernel_size = array<i32: 2, 2>, stride = array<i32: 2, 2>, padding = array<i32: 0, 0>, dilation = array<i32: 1, 1>}>
      : (tensor<1x1x16x32xbf16, #rows>) -> tensor<1x1x4x32xbf16, #rows>
  return
}
// -----
// expect 2025-01: ok
// expect 2025-02: layout
// expect 2025-06: layout
// expect 2025-07: ok
func.func @main(%a: tensor<1x1x16x32xbf16, #rows>) {
  %0 = "ttnn.avg_pool2d"(%a) <{batch_size = 1 : si32, input_height = 4 : si32, input_width = 4 : si32, channels = 32 : si32, ceil_mode = true,
      kernel_size = array<i32: 2, 2>, stride = array<i32: 2, 2>, padding = array<i32: 0, 0>, dilation = array<i32: 1, 1>}>
      : (tensor<1x1x16x32xbf16, #rows>) -> tensor<1x1x4x32xbf16, #rows>
  return
}
// -----
// upsample
// expect 2025-01: ok
// expect 2025-06: ok
// expect 2025-07: ok
// expect 2026-08: ok
func.func @main(%a: tensor<1x1x4x8xbf16, #rows>) {
  %0 = "ttnn.upsample"(%a) <{scale_factor = 2 : si32, mode = "nearest"}>
      : (tensor<1x1x4x8xbf16, #rows>) -> tensor<1x2x8x8xbf16, #rows>
  return
}
// -----
// expect 2025-01: dtype
// expect 2025-06: dtype
// expect 2025-07: ok
func.func @main(%a: tensor<1x1x4x8xf32, #rows>) {
  %0 = "ttnn.upsample"(%a) <{scale_factor = 2 : si32, mode = "nearest"}>
      : (tensor<1x1x4x8xf32, #rows>) -> tensor<1x2x8x8xf32, #rows>
  return
}
// -----
// expect 2025-01: layout
// expect 2025-06: layout
// expect 2025-07: ok
func.func @main(%a: tensor<1x1x32x32xbf16, #tile>) {
  %0 = "ttnn.upsample"(%a) <{scale_factor = 2 : si32, mode = "nearest"}>
      : (tensor<1x1x32x32xbf16, #tile>) -> tensor<1x2x64x32xbf16, #tile>
  return
}
// -----
// expect 2025-01: layout
// expect 2026-08: layout
func.func @main(%a: tensor<1x1x4x32xbf16, #tile>) {
  %0 = "ttnn.upsample"(%a) <{scale_factor = 2 : si32, mode = "nearest"}>
      : (tensor<1x1x4x32xbf16, #tile>) -> tensor<1x2x8x32xbf16, #tile>
  return
}
// -----
// expect 2025-01: shard
// expect 2025-06: shard
// expect 2025-07: ok
func.func @main(%a: tensor<1x1x4x32xbf16, #rows>) {
  %0 = "ttnn.upsample"(%a) <{scale_factor = 2 : si32, mode = "bilinear"}>
      : (tensor<1x1x4x32xbf16, #rows>) -> tensor<1x2x8x32xbf16, #rows>
  return
}
// -----
// expect 2025-07: layout
func.func @main(%a: tensor<1x1x4x8xbf16, #rows>) {
  %0 = "ttnn.upsample"(%a) <{scale_factor = 2 : si32, mode = "bilinear"}>
      : (tensor<1x1x4x8xbf16, #rows>) -> tensor<1x2x8x8xbf16, #rows>
  return
}
// -----
// expect 2025-07: dtype
func.func @main(%a: tensor<1x1x4x32xf32, #rows>) {
  %0 = "ttnn.upsample"(%a) <{scale_factor = 2 : si32, mode = "bilinear"}>
      : (tensor<1x1x4x32xf32, #rows>) -> tensor<1x2x8x32xf32, #rows>
  return
}
// -----
// expect 2025-01: ok
#shards = #ttnn.ttnn_layout<(d0, d1) -> (d0, d1), <1x1>, memref<16x32xbf16, #ttnn.buffer_type<l1>>, <height_sharded>>
func.func @main(%a: tensor<1x1x4x32xbf16, #shards>) {
  %0 = "ttnn.upsample"(%a) <{scale_factor = 2 : si32, mode = "bilinear"}>
      : (tensor<1x1x4x32xbf16, #shards>) -> tensor<1x2x8x32xbf16, #shards>
  return
}
