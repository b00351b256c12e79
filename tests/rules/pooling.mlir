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
// expect 2026-08: ok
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
// -----
// expect 2024-11: layout
// expect 2024-12: ok
func.func @main(%a: tensor<1x1x64x96xbf16, #rows>) {
  %0 = "ttnn.max_pool2d"(%a) <{batch_size = 1 : si32, input_height = 8 : si32, input_width = 8 : si32,
      kernel_size = array<i32: 2, 2>, stride = array<i32: 2, 2>, padding = array<i32: 0, 0>, dilation = array<i32: 1, 1>,
      channels = 96 : si32, ceil_mode = false}>
      : (tensor<1x1x64x96xbf16, #rows>) -> tensor<1x1x16x96xbf16, #rows>
  return
}
// -----
// Integers run, and give nonsense; so does a dilation, which the call drops.
// expect 2026-08: ok
func.func @main(%a: tensor<1x1x64x32xsi32, #rows>) {
  %0 = "ttnn.max_pool2d"(%a) <{batch_size = 1 : si32, input_height = 8 : si32, input_width = 8 : si32,
      kernel_size = array<i32: 2, 2>, stride = array<i32: 2, 2>, padding = array<i32: 0, 0>, dilation = array<i32: 1, 1>,
      channels = 32 : si32, ceil_mode = false}>
      : (tensor<1x1x64x32xsi32, #rows>) -> tensor<1x1x16x32xbf16, #rows>
  return
}
// -----
// expect 2026-08: ok
func.func @main(%a: tensor<1x1x64x32xbf16, #rows>) {
  %0 = "ttnn.avg_pool2d"(%a) <{batch_size = 1 : si32, input_height = 8 : si32, input_width = 8 : si32,
      kernel_size = array<i32: 1, 1>, stride = array<i32: 1, 1>, padding = array<i32: 0, 0>, dilation = array<i32: 2, 2>,
      channels = 32 : si32, ceil_mode = false}>
      : (tensor<1x1x64x32xbf16, #rows>) -> tensor<1x1x64x32xbf16, #rows>
  return
}
// -----
// Whole in L1
// expect 2026-08: ok
func.func @main(%a: tensor<1x1x100352x64xbf16, #rows>) {
  %0 = "ttnn.max_pool2d"(%a) <{batch_size = 8 : si32, input_height = 112 : si32, input_width = 112 : si32,
      kernel_size = array<i32: 3, 3>, stride = array<i32: 2, 2>, padding = array<i32: 1, 1>, dilation = array<i32: 1, 1>,
      channels = 64 : si32, ceil_mode = false}>
      : (tensor<1x1x100352x64xbf16, #rows>) -> tensor<1x1x25088x64xbf16, #rows>
  return
}
// -----
// expect 2026-08: ok
func.func @main(%a: tensor<1x1x12544x960xbf16, #tile>) {
  %0 = "ttnn.avg_pool2d"(%a) <{batch_size = 4 : si32, input_height = 56 : si32, input_width = 56 : si32,
      kernel_size = array<i32: 3, 3>, stride = array<i32: 2, 2>, padding = array<i32: 1, 1>, dilation = array<i32: 1, 1>,
      channels = 960 : si32, ceil_mode = false}>
      : (tensor<1x1x12544x960xbf16, #tile>) -> tensor<1x1x3136x960xbf16, #rows>
  return
}
// -----
// expect 2026-08: ok
func.func @main(%a: tensor<1x1x2178x128xbf16, #rows>) {
  %0 = "ttnn.avg_pool2d"(%a) <{batch_size = 2 : si32, input_height = 33 : si32, input_width = 33 : si32,
      kernel_size = array<i32: 7, 7>, stride = array<i32: 1, 1>, padding = array<i32: 3, 3>, dilation = array<i32: 1, 1>,
      channels = 128 : si32, ceil_mode = false, count_include_pad = false, config_tensors_in_dram = true}>
      : (tensor<1x1x2178x128xbf16, #rows>) -> tensor<1x1x2178x128xbf16, #rows>
  return
}
// -----
// expect 2026-08: ok
func.func @main(%a: tensor<1x1x12544x64xbf16, #rows>) {
  %0:2 = "ttnn.max_pool2d_with_indices"(%a) <{batch_size = 1 : si32, input_height = 112 : si32, input_width = 112 : si32,
      kernel_size = array<i32: 2, 2>, stride = array<i32: 2, 2>, padding = array<i32: 0, 0>, dilation = array<i32: 1, 1>,
      channels = 64 : si32, ceil_mode = false}>
      : (tensor<1x1x12544x64xbf16, #rows>) -> (tensor<1x1x3136x64xbf16, #rows>, tensor<1x1x3136x64xui16, #rows>)
  return
}
// -----
// Sliced through DRAM, which gives images.
// expect 2026-01: out-of-memory
// expect 2026-08: ok
func.func @main(%a: tensor<1x1x401408x128xbf16, #tile>) {
  %0 = "ttnn.avg_pool2d"(%a) <{batch_size = 8 : si32, input_height = 224 : si32, input_width = 224 : si32,
      kernel_size = array<i32: 2, 2>, stride = array<i32: 1, 1>, padding = array<i32: 1, 1>, dilation = array<i32: 1, 1>,
      channels = 128 : si32, ceil_mode = false}>
      : (tensor<1x1x401408x128xbf16, #tile>) -> tensor<8x225x225x128xbf16, #rows>
  return
}
// -----
// expect 2026-08: out-of-memory
func.func @main(%a: tensor<1x1x401408x128xbf16, #rows>) {
  %0:2 = "ttnn.max_pool2d_with_indices"(%a) <{batch_size = 8 : si32, input_height = 224 : si32, input_width = 224 : si32,
      kernel_size = array<i32: 2, 2>, stride = array<i32: 1, 1>, padding = array<i32: 1, 1>, dilation = array<i32: 1, 1>,
      channels = 128 : si32, ceil_mode = false}>
      : (tensor<1x1x401408x128xbf16, #rows>) -> (tensor<1x1x405000x128xbf16, #rows>, tensor<1x1x405000x128xui16, #rows>)
  return
}
// -----
// The mean of whole images is a sum, also in f32.
// expect 2026-05: dtype
// expect 2026-08: ok
func.func @main(%a: tensor<1x1x196x256xf32, #rows>) {
  %0 = "ttnn.avg_pool2d"(%a) <{batch_size = 1 : si32, input_height = 14 : si32, input_width = 14 : si32,
      kernel_size = array<i32: 14, 14>, stride = array<i32: 1, 1>, padding = array<i32: 0, 0>, dilation = array<i32: 1, 1>,
      channels = 256 : si32, ceil_mode = false}>
      : (tensor<1x1x196x256xf32, #rows>) -> tensor<1x1x1x256xf32, #rows>
  return
}
// -----
// expect 2025-11: ok
// expect 2026-08: layout
func.func @main(%a: tensor<1x1x64x32xbf16, #rows>) {
  %0 = "ttnn.max_pool2d"(%a) <{batch_size = 1 : si32, input_height = 8 : si32, input_width = 8 : si32,
      kernel_size = array<i32: 3, 3>, stride = array<i32: 1, 1>, padding = array<i32: 2, 2>, dilation = array<i32: 1, 1>,
      channels = 32 : si32, ceil_mode = false}>
      : (tensor<1x1x64x32xbf16, #rows>) -> tensor<1x1x100x32xbf16, #rows>
  return
}
// -----
// expect 2026-08: shard
func.func @main(%a: tensor<1x1x2048x32xbf16, #height>) {
  %0 = "ttnn.max_pool2d"(%a) <{batch_size = 1 : si32, input_height = 64 : si32, input_width = 32 : si32,
      kernel_size = array<i32: 2, 2>, stride = array<i32: 2, 2>, padding = array<i32: 0, 0>, dilation = array<i32: 1, 1>,
      channels = 32 : si32, ceil_mode = false, applied_shard_scheme = #ttnn.tensor_memory_layout<height_sharded>}>
      : (tensor<1x1x2048x32xbf16, #height>) -> tensor<1x1x512x32xbf16, #rows>
  return
}
// -----
// expect 2026-08: ok
func.func @main(%a: tensor<8x7x7x2048xbf16, #rows>) {
  %0 = "ttnn.global_avg_pool2d"(%a)
      : (tensor<8x7x7x2048xbf16, #rows>) -> tensor<8x1x1x2048xbf16, #rows>
  return
}
// -----
// expect 2026-08: ok
func.func @main(%a: tensor<1x8x8x32xsi32, #rows>) {
  %0 = "ttnn.global_avg_pool2d"(%a)
      : (tensor<1x8x8x32xsi32, #rows>) -> tensor<1x1x1x32xsi32, #rows>
  return
}
// -----
// Upsampling at the sizes of models
// expect 2026-08: ok
func.func @main(%a: tensor<1x32x32x640xf32, #rows>) {
  %0 = "ttnn.upsample"(%a) <{scale_factor = 2 : si32, mode = "nearest"}>
      : (tensor<1x32x32x640xf32, #rows>) -> tensor<1x64x64x640xf32, #rows>
  return
}
// -----
// expect 2026-08: ok
func.func @main(%a: tensor<1x64x64x256xbf16, #tile>) {
  %0 = "ttnn.upsample"(%a) <{scale_factor = 2 : si32, mode = "nearest"}>
      : (tensor<1x64x64x256xbf16, #tile>) -> tensor<1x128x128x256xbf16, #rows>
  return
}
// -----
// expect 2026-08: ok
func.func @main(%a: tensor<4x28x28x384xbf16, #rows>) {
  %0 = "ttnn.upsample"(%a) <{scale_factor = 2 : si32, mode = "bilinear"}>
      : (tensor<4x28x28x384xbf16, #rows>) -> tensor<4x56x56x384xbf16, #rows>
  return
}
// -----
// expect 2026-08: out-of-memory
func.func @main(%a: tensor<1x256x256x256xbf16, #rows>) {
  %0 = "ttnn.upsample"(%a) <{scale_factor = 2 : si32, mode = "bilinear"}>
      : (tensor<1x256x256x256xbf16, #rows>) -> tensor<1x512x512x256xbf16, #rows>
  return
}
// -----
// expect 2026-08: ok
func.func @main(%a: tensor<1x8x8x32xsi32, #rows>) {
  %0 = "ttnn.upsample"(%a) <{scale_factor = 2 : si32, mode = "bilinear"}>
      : (tensor<1x8x8x32xsi32, #rows>) -> tensor<1x16x16x32xbf16, #rows>
  return
}
// -----
// expect 2026-08: layout
func.func @main(%a: tensor<1x8x8x32xbf16, #tile>) {
  %0 = "ttnn.upsample"(%a) <{scale_factor = 2 : si32, mode = "bilinear"}>
      : (tensor<1x8x8x32xbf16, #tile>) -> tensor<1x16x16x32xbf16, #rows>
  return
}
// -----
// expect 2026-08: shard
func.func @main(%a: tensor<1x8x32x256xbf16, #block>) {
  %0 = "ttnn.upsample"(%a) <{scale_factor = 2 : si32, mode = "bilinear"}>
      : (tensor<1x8x32x256xbf16, #block>) -> tensor<1x16x64x256xbf16, #rows>
  return
}
// -----
// expect 2026-08: shard
func.func @main(%a: tensor<1x64x32x32xbf16, #height>) {
  %0 = "ttnn.upsample"(%a) <{scale_factor = 2 : si32, mode = "bilinear"}>
      : (tensor<1x64x32x32xbf16, #height>) -> tensor<1x128x64x32xbf16, #rows>
  return
}
