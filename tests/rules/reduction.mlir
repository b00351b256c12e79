// A reduction took no shards, but for a width-sharded tensor over its rows.
// expect 2025-01: ok
// expect 2025-06: ok
// expect 2025-07: ok
// expect 2026-08: ok
func.func @main(%a: tensor<32x32xbf16, #rows>) {
  %0 = "ttnn.sum"(%a) <{dim_arg = [1 : i32], keep_dim = true}>
      : (tensor<32x32xbf16, #rows>) -> tensor<32x1xbf16, #tile>
  return
}
// -----
// expect 2025-01: ok
// expect 2025-06: ok
// expect 2025-07: ok
// expect 2026-08: ok
func.func @main(%a: tensor<32x2048xbf16, #width>) {
  %0 = "ttnn.sum"(%a) <{dim_arg = [0 : i32], keep_dim = true}>
      : (tensor<32x2048xbf16, #width>) -> tensor<1x2048xbf16, #tile>
  return
}
// -----
// expect 2025-01: shard
// expect 2025-06: shard
// expect 2025-07: ok
func.func @main(%a: tensor<32x2048xbf16, #width>) {
  %0 = "ttnn.sum"(%a) <{dim_arg = [1 : i32], keep_dim = true}>
      : (tensor<32x2048xbf16, #width>) -> tensor<32x1xbf16, #tile>
  return
}
// -----
// It now refuses narrow integers.
// expect 2025-06: ok
// expect 2025-07: dtype
// expect 2026-08: dtype
func.func @main(%a: tensor<32x32xui16, #tile>) {
  %0 = "ttnn.max"(%a) <{dim_arg = [1 : i32], keep_dim = true}>
      : (tensor<32x32xui16, #tile>) -> tensor<32x1xui16, #tile>
  return
}
// -----
// expect 2026-08: dtype
func.func @main(%a: tensor<32x32xui32, #tile>) {
  %0 = "ttnn.prod"(%a) <{dim_arg = 1 : si64, keep_dim = true}>
      : (tensor<32x32xui32, #tile>) -> tensor<32x1xui32, #tile>
  return
}
// -----
// argmax
// expect 2025-01: ok
// expect 2025-06: ok
// expect 2025-07: ok
// expect 2026-08: ok
func.func @main(%a: tensor<32x32xbf16, #rows>) {
  %0 = "ttnn.argmax"(%a) <{dim = -1 : si32}>
      : (tensor<32x32xbf16, #rows>) -> tensor<32xui32, #rows>
  return
}
// -----
// expect 2025-01: layout
// expect 2025-06: layout
// expect 2025-07: ok
func.func @main(%a: tensor<32x32xbf16, #tile>) {
  %0 = "ttnn.argmax"(%a) <{dim = -1 : si32}>
      : (tensor<32x32xbf16, #tile>) -> tensor<32xui32, #rows>
  return
}
// -----
// expect 2025-01: dtype
// expect 2025-06: dtype
// expect 2025-07: ok
func.func @main(%a: tensor<32x32xf32, #rows>) {
  %0 = "ttnn.argmax"(%a) <{dim = -1 : si32}>
      : (tensor<32x32xf32, #rows>) -> tensor<32xui32, #rows>
  return
}
// -----
// expect 2025-07: dtype
func.func @main(%a: tensor<32x32xui8, #rows>) {
  %0 = "ttnn.argmax"(%a) <{dim = -1 : si32}>
      : (tensor<32x32xui8, #rows>) -> tensor<32xui32, #rows>
  return
}
// -----
// expect 2025-07: ok
func.func @main(%a: tensor<32x32xsi32, #rows>) {
  %0 = "ttnn.argmax"(%a) <{dim = -1 : si32}>
      : (tensor<32x32xsi32, #rows>) -> tensor<32xui32, #rows>
  return
}
// -----
// expect 2025-07: layout
func.func @main(%a: tensor<32x32xsi32, #tile>) {
  %0 = "ttnn.argmax"(%a) <{dim = -1 : si32}>
      : (tensor<32x32xsi32, #tile>) -> tensor<32xui32, #rows>
  return
}
// -----
// expect 2025-01: layout
// expect 2026-08: layout
func.func @main(%a: tensor<32x32xbf16, #tile>) {
  %0 = "ttnn.argmax"(%a)
      : (tensor<32x32xbf16, #tile>) -> tensor<ui32, #rows>
  return
}
// -----
// expect 2026-08: shard
func.func @main(%a: tensor<32x32xbf16, #height>) {
  %0 = "ttnn.argmax"(%a) <{dim = -1 : si32}>
      : (tensor<32x32xbf16, #height>) -> tensor<32xui32, #rows>
  return
}
// -----
// expect 2025-01: layout
// expect 2025-06: layout
// expect 2025-07: ok
func.func @main(%a: tensor<32x32xbf16, #rows>) {
  %0 = "ttnn.argmax"(%a) <{dim = 0 : si32}>
      : (tensor<32x32xbf16, #rows>) -> tensor<32xui32, #rows>
  return
}
// -----
// expect 2025-01: layout
// expect 2025-02: ok
func.func @main(%a: tensor<2x32x32xbf16, #rows>) {
  %0 = "ttnn.argmax"(%a) <{dim = -1 : si32}>
      : (tensor<2x32x32xbf16, #rows>) -> tensor<2x32xui32, #rows>
  return
}
// -----
// Scans
// expect 2025-01: ok
// expect 2025-06: ok
// expect 2025-07: ok
// expect 2026-08: ok
func.func @main(%a: tensor<2x2x32x32xbf16, #tile>) {
  %0 = "ttnn.cumsum"(%a) <{dim = 1 : si32}>
      : (tensor<2x2x32x32xbf16, #tile>) -> tensor<2x2x32x32xbf16, #tile>
  return
}
// -----
// expect 2025-01: layout
// expect 2025-06: layout
// expect 2025-07: ok
func.func @main(%a: tensor<2x2x32x32xbf16, #tile>) {
  %0 = "ttnn.cumsum"(%a) <{dim = 2 : si32}>
      : (tensor<2x2x32x32xbf16, #tile>) -> tensor<2x2x32x32xbf16, #tile>
  return
}
// -----
// expect 2025-06: ok
// expect 2025-07: layout
// expect 2026-08: layout
func.func @main(%a: tensor<2x2x32x32xbf16, #rows>) {
  %0 = "ttnn.cumsum"(%a) <{dim = 1 : si32}>
      : (tensor<2x2x32x32xbf16, #rows>) -> tensor<2x2x32x32xbf16, #rows>
  return
}
// -----
// softmax
// expect 2025-01: ok
// expect 2025-06: ok
// expect 2025-07: ok
// expect 2026-08: ok
func.func @main(%a: tensor<32x32xbf16, #tile_bf8>) {
  %0 = "ttnn.softmax"(%a) <{dimension = 1 : si32}>
      : (tensor<32x32xbf16, #tile_bf8>) -> tensor<32x32xbf16, #tile_bf8>
  return
}
// -----
// expect 2025-01: dtype
// expect 2026-08: dtype
func.func @main(%a: tensor<32x32xbf16, #tile_bf4>) {
  %0 = "ttnn.softmax"(%a) <{dimension = 1 : si32}>
      : (tensor<32x32xbf16, #tile_bf4>) -> tensor<32x32xbf16, #tile_bf4>
  return
}
// -----
// expect 2026-08: dtype
func.func @main(%a: tensor<32x32xbf16, #tile_bf4>) {
  %0 = "ttnn.softmax"(%a) <{dimension = 0 : si32}>
      : (tensor<32x32xbf16, #tile_bf4>) -> tensor<32x32xbf16, #tile_bf4>
  return
}
// -----
// expect 2026-08: ok
func.func @main(%a: tensor<32x32xsi32, #tile>) {
  %0 = "ttnn.sum"(%a) <{dim_arg = [1 : i32], keep_dim = true}>
      : (tensor<32x32xsi32, #tile>) -> tensor<32x1xsi32, #tile>
  return
}
// -----
// expect 2025-06: shard
// expect 2026-08: ok
func.func @main(%a: tensor<32x32xbf16, #height>) {
  %0 = "ttnn.mean"(%a) <{dim_arg = [1 : i32], keep_dim = true}>
      : (tensor<32x32xbf16, #height>) -> tensor<32x1xbf16, #tile>
  return
}
// -----
// expect 2026-08: dtype
func.func @main(%a: tensor<32x32xui16, #tile>) {
  %0 = "ttnn.mean"(%a) <{dim_arg = [1 : i32], keep_dim = true}>
      : (tensor<32x32xui16, #tile>) -> tensor<32x1xui16, #tile>
  return
}
// -----
// expect 2026-06: ok
// expect 2026-07: dtype
// expect 2026-08: dtype
func.func @main(%a: tensor<32x32xsi32, #tile>) {
  %0 = "ttnn.mean"(%a) <{dim_arg = [1 : i32], keep_dim = true}>
      : (tensor<32x32xsi32, #tile>) -> tensor<32x1xsi32, #tile>
  return
}
// -----
// expect 2026-08: layout
func.func @main(%a: tensor<32x32xsi32, #rows>) {
  %0 = "ttnn.argmax"(%a) <{dim = 0 : si32}>
      : (tensor<32x32xsi32, #rows>) -> tensor<32xui32, #rows>
  return
}
// -----
// expect 2026-05: layout
// expect 2026-08: ok
func.func @main(%a: tensor<4x32x32xbf16, #tile>) {
  %0 = "ttnn.argmax"(%a) <{dim = 0 : si32}>
      : (tensor<4x32x32xbf16, #tile>) -> tensor<32x32xui32, #rows>
  return
}
// -----
// expect 2025-06: ok
// expect 2026-08: layout
func.func @main(%a: tensor<32x32xbf16, #rows>) {
  %0 = "ttnn.softmax"(%a) <{dimension = 1 : si32}>
      : (tensor<32x32xbf16, #rows>) -> tensor<32x32xbf16, #tile>
  return
}
// -----
// expect 2026-08: ok
func.func @main(%a: tensor<1x1x32x32xbf16, #rows>) {
  %0 = "ttnn.softmax"(%a) <{dimension = 3 : si32}>
      : (tensor<1x1x32x32xbf16, #rows>) -> tensor<1x1x32x32xbf16, #tile>
  return
}
// -----
// expect 2026-08: shard
func.func @main(%a: tensor<64x125xbf16, #ttnn.ttnn_layout<(d0, d1) -> (d0, d1), <1x4>, memref<2x1x!ttcore.tile<32x32, bf16>, #ttnn.buffer_type<l1>>, <width_sharded>, core_ranges = <[#ttnn.core_range<(0,0), (3,0)>]>>>) {
  %0 = "ttnn.softmax"(%a) <{dimension = 1 : si32}>
      : (tensor<64x125xbf16, #ttnn.ttnn_layout<(d0, d1) -> (d0, d1), <1x4>, memref<2x1x!ttcore.tile<32x32, bf16>, #ttnn.buffer_type<l1>>, <width_sharded>, core_ranges = <[#ttnn.core_range<(0,0), (3,0)>]>>>) -> tensor<64x125xbf16, #ttnn.ttnn_layout<(d0, d1) -> (d0, d1), <1x4>, memref<2x1x!ttcore.tile<32x32, bf16>, #ttnn.buffer_type<l1>>, <width_sharded>, core_ranges = <[#ttnn.core_range<(0,0), (3,0)>]>>>
  return
}
// -----
// expect 2026-08: layout
func.func @main(%a: tensor<bf16, #tile>) {
  %0 = "ttnn.softmax"(%a) <{dimension = 0 : si32}>
      : (tensor<bf16, #tile>) -> tensor<bf16, #tile>
  return
}
// -----
// The shards that are asked for the result do not suit the transposed input.
// expect 2026-08: shard
func.func @main(%a: tensor<3x64x64xf32, #tile>) {
  %0 = "ttnn.max"(%a) <{dim_arg = [0 : i32], keep_dim = true}>
      : (tensor<3x64x64xf32, #tile>) -> tensor<1x64x64xf32, #ttnn.ttnn_layout<(d0, d1, d2) -> (d0 * 64 + d1, d2), <2x1>, memref<1x2x!ttcore.tile<32x32, f32>, #ttnn.buffer_type<l1>>, <height_sharded>, core_ranges = <[#ttnn.core_range<(0,0), (1,0)>]>>>
  return
}
// -----
// Scratch and temporaries, with the shapes of real models.
// expect 2026-08: ok
func.func @main(%a: tensor<8x384x1024xbf16, #tile>) {
  %0 = "ttnn.mean"(%a) <{dim_arg = [2 : i32], keep_dim = false, compute_config = #ttnn.device_compute_kernel_config<math_fidelity = hifi4, fp32_dest_acc_en = true>}>
      : (tensor<8x384x1024xbf16, #tile>) -> tensor<8x384xbf16, #tile>
  return
}
// -----
// expect 2026-08: ok
func.func @main(%a: tensor<8x7x7x2048xbf16, #tile>) {
  %0 = "ttnn.mean"(%a) <{dim_arg = [1 : i32, 2 : i32], keep_dim = true}>
      : (tensor<8x7x7x2048xbf16, #tile>) -> tensor<8x1x1x2048xbf16, #tile>
  return
}
// -----
// expect 2026-08: ok
func.func @main(%a: tensor<2x12x197x64xbf16, #tile>) {
  %0 = "ttnn.sum"(%a) <{dim_arg = [1 : i32, 3 : i32], keep_dim = true}>
      : (tensor<2x12x197x64xbf16, #tile>) -> tensor<2x1x197x1xbf16, #tile>
  return
}
// -----
// expect 2026-08: ok
func.func @main(%a: tensor<1x8x128x4096xf32, #rows>) {
  %0 = "ttnn.sum"(%a) <{dim_arg = [3 : i32], keep_dim = true}>
      : (tensor<1x8x128x4096xf32, #rows>) -> tensor<1x8x128x1xf32, #rows>
  return
}
// -----
// expect 2026-08: ok
func.func @main(%a: tensor<1x1024x4096xbf16, #tile>) {
  %0 = "ttnn.min"(%a) <{dim_arg = [1 : i32], keep_dim = true}>
      : (tensor<1x1024x4096xbf16, #tile>) -> tensor<1x1x4096xbf16, #tile>
  return
}
// -----
// expect 2026-08: ok
func.func @main(%a: tensor<8x4096x4096xbf16, #tile>) {
  %0 = "ttnn.min"(%a) <{dim_arg = [1 : i32], keep_dim = true}>
      : (tensor<8x4096x4096xbf16, #tile>) -> tensor<8x1x4096xbf16, #tile>
  return
}
// -----
// expect 2026-08: ok
func.func @main(%a: tensor<4x256x64xbf16, #tile>) {
  %0 = "ttnn.prod"(%a) <{dim_arg = 2 : si64, keep_dim = true}>
      : (tensor<4x256x64xbf16, #tile>) -> tensor<4x256x1xbf16, #tile>
  return
}
// -----
// expect 2026-08: ok
func.func @main(%a: tensor<8x2048xf32, #tile>) {
  %0 = "ttnn.cumsum"(%a) <{dim = 1 : si32}>
      : (tensor<8x2048xf32, #tile>) -> tensor<8x2048xf32, #tile>
  return
}
// -----
// expect 2026-08: ok
func.func @main(%a: tensor<1x32x128256xbf16, #rows>) {
  %0 = "ttnn.argmax"(%a) <{dim = 2 : si32, keep_dim = false}>
      : (tensor<1x32x128256xbf16, #rows>) -> tensor<1x32xui32, #rows>
  return
}
// -----
// expect 2026-08: ok
func.func @main(%a: tensor<1x12x197x197xbf16, #tile>) {
  %0 = "ttnn.softmax"(%a) <{dimension = 3 : si32, numericStable = true, compute_config = #ttnn.device_compute_kernel_config<math_fidelity = hifi4, fp32_dest_acc_en = true>}>
      : (tensor<1x12x197x197xbf16, #tile>) -> tensor<1x12x197x197xbf16, #tile>
  return
}
// -----
// expect 2026-08: ok
func.func @main(%a: tensor<1x32x128256xbf16, #tile>) {
  %0 = "ttnn.softmax"(%a) <{dimension = 2 : si32, numericStable = true}>
      : (tensor<1x32x128256xbf16, #tile>) -> tensor<1x32x128256xbf16, #tile>
  return
}
// -----
// expect 2026-08: ok
func.func @main(%a: tensor<1x16x384x384xbf16, #tile>) {
  %0 = "ttnn.softmax"(%a) <{dimension = 2 : si32}>
      : (tensor<1x16x384x384xbf16, #tile>) -> tensor<1x16x384x384xbf16, #tile>
  return
}
