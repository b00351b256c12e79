// expect 2025-01: ok
// expect 2026-08: ok
func.func @f(%a: tensor<64x64xbf16, #tile>, %b: tensor<64x64xbf16, #tile>) -> tensor<64x64xbf16, #tile> {
  %0 = "ttnn.matmul"(%a, %b)
      : (tensor<64x64xbf16, #tile>, tensor<64x64xbf16, #tile>) -> tensor<64x64xbf16, #tile>
  return %0 : tensor<64x64xbf16, #tile>
}
// -----
// expect 2025-01: layout
// expect 2026-08: layout
func.func @f(%a: tensor<64x64xbf16, #tile>, %b: tensor<64x64xbf16, #rows>) -> tensor<64x64xbf16, #tile> {
  %0 = "ttnn.matmul"(%a, %b)
      : (tensor<64x64xbf16, #tile>, tensor<64x64xbf16, #rows>) -> tensor<64x64xbf16, #tile>
  return %0 : tensor<64x64xbf16, #tile>
}
// -----
// expect 2025-01: dtype
// expect 2026-08: dtype
func.func @f(%a: tensor<64x64xui32, #tile>, %b: tensor<64x64xbf16, #tile>) -> tensor<64x64xbf16, #tile> {
  %0 = "ttnn.matmul"(%a, %b)
      : (tensor<64x64xui32, #tile>, tensor<64x64xbf16, #tile>) -> tensor<64x64xbf16, #tile>
  return %0 : tensor<64x64xbf16, #tile>
}
// -----
// expect 2026-06: ok
// expect 2026-08: dtype
func.func @f(%a: tensor<64x64xbf16, #tile>, %b: tensor<64x64xui32, #tile>) -> tensor<64x64xbf16, #tile> {
  %0 = "ttnn.matmul"(%a, %b)
      : (tensor<64x64xbf16, #tile>, tensor<64x64xui32, #tile>) -> tensor<64x64xbf16, #tile>
  return %0 : tensor<64x64xbf16, #tile>
}
// -----
// The kernel runs, and takes the bits of the bias for floats.
// expect 2026-08: ok
func.func @f(%a: tensor<64x64xbf16, #tile>, %b: tensor<64x64xbf16, #tile>, %c: tensor<64xsi32, #tile>) -> tensor<64x64xbf16, #tile> {
  %0 = "ttnn.linear"(%a, %b, %c)
      : (tensor<64x64xbf16, #tile>, tensor<64x64xbf16, #tile>, tensor<64xsi32, #tile>) -> tensor<64x64xbf16, #tile>
  return %0 : tensor<64x64xbf16, #tile>
}
// -----
// expect 2026-08: dtype
func.func @f(%a: tensor<64x64xbf16, #l1>, %b: tensor<64x64xbf16, #tile>, %c: tensor<64xsi32, #tile>) -> tensor<64x64xbf16, #tile> {
  %0 = "ttnn.linear"(%a, %b, %c)
      : (tensor<64x64xbf16, #l1>, tensor<64x64xbf16, #tile>, tensor<64xsi32, #tile>) -> tensor<64x64xbf16, #tile>
  return %0 : tensor<64x64xbf16, #tile>
}
// -----
// expect 2025-01: ok
// expect 2026-08: ok
func.func @f(%a: tensor<2x64x64xbf16, #tile>, %b: tensor<2x64x64xbf16, #tile>) -> tensor<2x64x64xbf16, #tile> {
  %0 = "ttnn.matmul"(%a, %b)
      : (tensor<2x64x64xbf16, #tile>, tensor<2x64x64xbf16, #tile>) -> tensor<2x64x64xbf16, #tile>
  return %0 : tensor<2x64x64xbf16, #tile>
}
// -----
// expect 2025-01: layout
// expect 2026-08: layout
func.func @f(%a: tensor<64x64xbf16, #tile>, %b: tensor<2x64x64xbf16, #tile>) -> tensor<2x64x64xbf16, #tile> {
  %0 = "ttnn.matmul"(%a, %b)
      : (tensor<64x64xbf16, #tile>, tensor<2x64x64xbf16, #tile>) -> tensor<2x64x64xbf16, #tile>
  return %0 : tensor<2x64x64xbf16, #tile>
}
// -----
// One matrix a stays in L1 while the batch of b goes by.
// expect 2026-03: layout
// expect 2026-08: ok
func.func @f(%a: tensor<1x128x1024xbf16, #tile>, %b: tensor<8x1024x256xbf16, #tile>) -> tensor<8x128x256xbf16, #tile> {
  %0 = "ttnn.matmul"(%a, %b)
      : (tensor<1x128x1024xbf16, #tile>, tensor<8x1024x256xbf16, #tile>) -> tensor<8x128x256xbf16, #tile>
  return %0 : tensor<8x128x256xbf16, #tile>
}
// -----
// expect 2026-08: layout
func.func @f(%a: tensor<2x1x64x64xbf16, #tile>, %b: tensor<2x3x64x64xbf16, #tile>) -> tensor<2x3x64x64xbf16, #tile> {
  %0 = "ttnn.matmul"(%a, %b)
      : (tensor<2x1x64x64xbf16, #tile>, tensor<2x3x64x64xbf16, #tile>) -> tensor<2x3x64x64xbf16, #tile>
  return %0 : tensor<2x3x64x64xbf16, #tile>
}
// -----
// expect 2025-01: ok
// expect 2026-08: ok
func.func @f(%a: tensor<2x64x64xbf16, #tile>, %b: tensor<64x64xbf16, #tile>, %c: tensor<64x64xbf16, #tile>) -> tensor<2x64x64xbf16, #tile> {
  %0 = "ttnn.linear"(%a, %b, %c)
      : (tensor<2x64x64xbf16, #tile>, tensor<64x64xbf16, #tile>, tensor<64x64xbf16, #tile>) -> tensor<2x64x64xbf16, #tile>
  return %0 : tensor<2x64x64xbf16, #tile>
}
// -----
// expect 2026-04: layout
// expect 2026-08: ok
func.func @f(%a: tensor<2x64x64xbf16, #tile>, %b: tensor<2x64x64xbf16, #tile>, %c: tensor<64xbf16, #tile>) -> tensor<2x64x64xbf16, #tile> {
  %0 = "ttnn.linear"(%a, %b, %c)
      : (tensor<2x64x64xbf16, #tile>, tensor<2x64x64xbf16, #tile>, tensor<64xbf16, #tile>) -> tensor<2x64x64xbf16, #tile>
  return %0 : tensor<2x64x64xbf16, #tile>
}
// -----
// expect 2025-01: layout
// expect 2026-08: ok
func.func @f(%a: tensor<64x64xbf16, #tile>, %b: tensor<64x64xbf16, #tile>, %c: tensor<64xbf16, #rows>) -> tensor<64x64xbf16, #tile> {
  %0 = "ttnn.linear"(%a, %b, %c)
      : (tensor<64x64xbf16, #tile>, tensor<64x64xbf16, #tile>, tensor<64xbf16, #rows>) -> tensor<64x64xbf16, #tile>
  return %0 : tensor<64x64xbf16, #tile>
}
// -----
// The kernel runs, and adds the first row to all.
// expect 2026-08: ok
func.func @f(%a: tensor<32x64xbf16, #tile>, %b: tensor<64x64xbf16, #tile>, %c: tensor<32x64xbf16, #tile>) -> tensor<32x64xbf16, #tile> {
  %0 = "ttnn.linear"(%a, %b, %c)
      : (tensor<32x64xbf16, #tile>, tensor<64x64xbf16, #tile>, tensor<32x64xbf16, #tile>) -> tensor<32x64xbf16, #tile>
  return %0 : tensor<32x64xbf16, #tile>
}
// -----
// A fused bias is not broadcast along its row.
// expect 2025-05: ok
// expect 2026-08: layout
func.func @f(%a: tensor<64x64xbf16, #tile>, %b: tensor<64x96xbf16, #tile>, %c: tensor<1xbf16, #tile>) -> tensor<64x96xbf16, #tile> {
  %0 = "ttnn.linear"(%a, %b, %c)
      : (tensor<64x64xbf16, #tile>, tensor<64x96xbf16, #tile>, tensor<1xbf16, #tile>) -> tensor<64x96xbf16, #tile>
  return %0 : tensor<64x96xbf16, #tile>
}
// -----
// expect 2026-08: layout
func.func @f(%a: tensor<1x64xbf16, #tile>, %b: tensor<64x96xbf16, #tile>, %c: tensor<17x96xbf16, #tile>) -> tensor<17x96xbf16, #tile> {
  %0 = "ttnn.linear"(%a, %b, %c)
      : (tensor<1x64xbf16, #tile>, tensor<64x96xbf16, #tile>, tensor<17x96xbf16, #tile>) -> tensor<17x96xbf16, #tile>
  return %0 : tensor<17x96xbf16, #tile>
}
// -----
// The tile-by-tile kernel cannot transpose.
// expect 2026-04: ok
// expect 2026-08: layout
func.func @f(%a: tensor<64x64xbf16, #l1>, %b: tensor<96x64xbf16, #tile>, %c: tensor<96xbf16, #tile>) -> tensor<64x96xbf16, #tile> {
  %0 = "ttnn.linear"(%a, %b, %c) <{transpose_b = true}>
      : (tensor<64x64xbf16, #l1>, tensor<96x64xbf16, #tile>, tensor<96xbf16, #tile>) -> tensor<64x96xbf16, #tile>
  return %0 : tensor<64x96xbf16, #tile>
}
// -----
// expect 2026-08: ok
func.func @f(%a: tensor<64x64xbf16, #l1>, %b: tensor<96x64xbf16, #tile>) -> tensor<64x96xbf16, #tile> {
  %0 = "ttnn.matmul"(%a, %b) <{transpose_b = true}>
      : (tensor<64x64xbf16, #l1>, tensor<96x64xbf16, #tile>) -> tensor<64x96xbf16, #tile>
  return %0 : tensor<64x96xbf16, #tile>
}
// -----
// expect 2026-08: shard
#height1 = #ttnn.ttnn_layout<(d0, d1) -> (d0, d1), <2x1>, memref<1x2x!ttcore.tile<32x32, bf16>, #ttnn.buffer_type<l1>>, <height_sharded>, core_ranges = <[#ttnn.core_range<(0,0), (1,0)>]>>
func.func @f(%a: tensor<64x64xbf16, #height1>, %b: tensor<64x64xbf16, #tile>) -> tensor<64x64xbf16, #tile> {
  %0 = "ttnn.matmul"(%a, %b) <{activation = "relu"}>
      : (tensor<64x64xbf16, #height1>, tensor<64x64xbf16, #tile>) -> tensor<64x64xbf16, #tile>
  return %0 : tensor<64x64xbf16, #tile>
}
// -----
// expect 2026-08: ok
func.func @f(%a: tensor<40x64xbf16, #tile>, %b: tensor<64xbf16, #tile>) -> tensor<40xbf16, #tile> {
  %0 = "ttnn.matmul"(%a, %b)
      : (tensor<40x64xbf16, #tile>, tensor<64xbf16, #tile>) -> tensor<40xbf16, #tile>
  return %0 : tensor<40xbf16, #tile>
}
// -----
// The library picks: the whole grid, a strip of columns, a strip of rows, squares, and single tiles.
// expect 2026-08: ok
func.func @f(%a: tensor<1x1024x4096xbf16, #tile>, %b: tensor<4096x4096x!ttcore.tile<32x32, bfp_bf8>, #tile_bf8>, %c: tensor<4096xbf16, #tile>) -> tensor<1x1024x4096xbf16, #tile> {
  %0 = "ttnn.linear"(%a, %b, %c)
      : (tensor<1x1024x4096xbf16, #tile>, tensor<4096x4096x!ttcore.tile<32x32, bfp_bf8>, #tile_bf8>, tensor<4096xbf16, #tile>) -> tensor<1x1024x4096xbf16, #tile>
  return %0 : tensor<1x1024x4096xbf16, #tile>
}
// -----
// expect 2026-08: ok
func.func @f(%a: tensor<8x4096x4864xbf16, #tile>, %b: tensor<5120x4864xbf16, #tile>) -> tensor<8x4096x5120xbf16, #tile> {
  %0 = "ttnn.matmul"(%a, %b) <{transpose_b = true, compute_config = #ttnn.device_compute_kernel_config<math_fidelity = hifi2, fp32_dest_acc_en = true>}>
      : (tensor<8x4096x4864xbf16, #tile>, tensor<5120x4864xbf16, #tile>) -> tensor<8x4096x5120xbf16, #tile>
  return %0 : tensor<8x4096x5120xbf16, #tile>
}
// -----
// expect 2026-08: ok
func.func @f(%a: tensor<32x2048xbf16, #tile>, %b: tensor<2048x8192xbf16, #tile>) -> tensor<32x8192xbf16, #tile> {
  %0 = "ttnn.matmul"(%a, %b) <{activation = "gelu"}>
      : (tensor<32x2048xbf16, #tile>, tensor<2048x8192xbf16, #tile>) -> tensor<32x8192xbf16, #tile>
  return %0 : tensor<32x8192xbf16, #tile>
}
// -----
// expect 2026-08: ok
func.func @f(%a: tensor<12544x256xbf16, #tile>, %b: tensor<256x64xbf16, #tile>) -> tensor<12544x64xbf16, #tile> {
  %0 = "ttnn.matmul"(%a, %b)
      : (tensor<12544x256xbf16, #tile>, tensor<256x64xbf16, #tile>) -> tensor<12544x64xbf16, #tile>
  return %0 : tensor<12544x64xbf16, #tile>
}
// -----
// expect 2026-08: ok
func.func @f(%a: tensor<1024x768xbf16, #l1>, %b: tensor<768x3072xbf16, #tile>, %c: tensor<3072xbf16, #tile>) -> tensor<1024x3072xbf16, #l1> {
  %0 = "ttnn.linear"(%a, %b, %c)
      : (tensor<1024x768xbf16, #l1>, tensor<768x3072xbf16, #tile>, tensor<3072xbf16, #tile>) -> tensor<1024x3072xbf16, #l1>
  return %0 : tensor<1024x3072xbf16, #l1>
}
// -----
// expect 2026-08: ok
func.func @f(%a: tensor<12x197x64xbf16, #l1>, %b: tensor<12x64x197xbf16, #tile>) -> tensor<12x197x197xbf16, #tile> {
  %0 = "ttnn.matmul"(%a, %b)
      : (tensor<12x197x64xbf16, #l1>, tensor<12x64x197xbf16, #tile>) -> tensor<12x197x197xbf16, #tile>
  return %0 : tensor<12x197x197xbf16, #tile>
}
// -----
// expect 2026-08: ok
func.func @f(%a: tensor<768x512xbf16, #tile>, %b: tensor<768x1024xbf16, #tile>) -> tensor<512x1024xbf16, #tile> {
  %0 = "ttnn.matmul"(%a, %b) <{transpose_a = true}>
      : (tensor<768x512xbf16, #tile>, tensor<768x1024xbf16, #tile>) -> tensor<512x1024xbf16, #tile>
  return %0 : tensor<512x1024xbf16, #tile>
}
// -----
// The library follows the shards of a.
// expect 2026-08: ok
#height1 = #ttnn.ttnn_layout<(d0, d1) -> (d0, d1), <49x1>, memref<2x8x!ttcore.tile<32x32, bf16>, #ttnn.buffer_type<l1>>, <height_sharded>, core_ranges = <[#ttnn.core_range<(0,0), (7,5)>, #ttnn.core_range<(0,6), (0,6)>]>>
#height2 = #ttnn.ttnn_layout<(d0, d1) -> (d0, d1), <49x1>, memref<2x2x!ttcore.tile<32x32, bf16>, #ttnn.buffer_type<l1>>, <height_sharded>, core_ranges = <[#ttnn.core_range<(0,0), (7,5)>, #ttnn.core_range<(0,6), (0,6)>]>>
func.func @f(%a: tensor<3136x256xbf16, #height1>, %b: tensor<256x64xbf16, #tile>) -> tensor<3136x64xbf16, #height2> {
  %0 = "ttnn.matmul"(%a, %b)
      : (tensor<3136x256xbf16, #height1>, tensor<256x64xbf16, #tile>) -> tensor<3136x64xbf16, #height2>
  return %0 : tensor<3136x64xbf16, #height2>
}
// -----
// expect 2026-08: ok
#width1 = #ttnn.ttnn_layout<(d0, d1) -> (d0, d1), <1x32>, memref<1x2x!ttcore.tile<32x32, bf16>, #ttnn.buffer_type<l1>>, <width_sharded>, core_ranges = <[#ttnn.core_range<(0,0), (7,3)>]>>
func.func @f(%a: tensor<32x2048xbf16, #width1>, %b: tensor<2048x2048xbf16, #tile>) -> tensor<32x2048xbf16, #width1> {
  %0 = "ttnn.matmul"(%a, %b)
      : (tensor<32x2048xbf16, #width1>, tensor<2048x2048xbf16, #tile>) -> tensor<32x2048xbf16, #width1>
  return %0 : tensor<32x2048xbf16, #width1>
}
// -----
// expect 2026-08: ok
#block1 = #ttnn.ttnn_layout<(d0, d1) -> (d0, d1), <8x8>, memref<4x4x!ttcore.tile<32x32, bf16>, #ttnn.buffer_type<l1>>, <block_sharded>, core_ranges = <[#ttnn.core_range<(0,0), (7,7)>]>>
func.func @f(%a: tensor<1024x1024xbf16, #block1>, %b: tensor<1024x1024xbf16, #tile>) -> tensor<1024x1024xbf16, #block1> {
  %0 = "ttnn.matmul"(%a, %b) <{compute_config = #ttnn.device_compute_kernel_config<math_fidelity = hifi2, fp32_dest_acc_en = true>}>
      : (tensor<1024x1024xbf16, #block1>, tensor<1024x1024xbf16, #tile>) -> tensor<1024x1024xbf16, #block1>
  return %0 : tensor<1024x1024xbf16, #block1>
}
// -----
// expect 2026-08: ok
#block1 = #ttnn.ttnn_layout<(d0, d1) -> (d0, d1), <1x4>, memref<1x2x!ttcore.tile<32x32, bf16>, #ttnn.buffer_type<l1>>, <block_sharded>, core_ranges = <[#ttnn.core_range<(0,0), (3,0)>]>>
func.func @f(%a: tensor<32x256xbf16, #block1>, %b: tensor<256x512xbf16, #tile>) -> tensor<32x512xbf16, #tile> {
  %0 = "ttnn.matmul"(%a, %b)
      : (tensor<32x256xbf16, #block1>, tensor<256x512xbf16, #tile>) -> tensor<32x512xbf16, #tile>
  return %0 : tensor<32x512xbf16, #tile>
}
// -----
// expect 2026-08: ok
#height1 = #ttnn.ttnn_layout<(d0, d1, d2) -> (d0 * 128 + d1, d2), <8x1>, memref<4x2x!ttcore.tile<32x32, bf16>, #ttnn.buffer_type<l1>>, <height_sharded>, core_ranges = <[#ttnn.core_range<(0,0), (7,0)>]>>
#height2 = #ttnn.ttnn_layout<(d0, d1, d2) -> (d0 * 128 + d1, d2), <8x1>, memref<4x4x!ttcore.tile<32x32, bf16>, #ttnn.buffer_type<l1>>, <height_sharded>, core_ranges = <[#ttnn.core_range<(0,0), (7,0)>]>>
func.func @f(%a: tensor<8x128x64xbf16, #height1>, %b: tensor<8x64x128xbf16, #tile>) -> tensor<8x128x128xbf16, #height2> {
  %0 = "ttnn.matmul"(%a, %b)
      : (tensor<8x128x64xbf16, #height1>, tensor<8x64x128xbf16, #tile>) -> tensor<8x128x128xbf16, #height2>
  return %0 : tensor<8x128x128xbf16, #height2>
}
// -----
// expect 2025-05: ok
// expect 2026-08: shard
#height1 = #ttnn.ttnn_layout<(d0, d1) -> (d0, d1), <2x1>, memref<1x2x!ttcore.tile<32x32, bf16>, #ttnn.buffer_type<l1>>, <height_sharded>, core_ranges = <[#ttnn.core_range<(0,0), (1,0)>]>>
func.func @f(%a: tensor<64x64xbf16, #height1>, %b: tensor<64x64xbf16, #height1>) -> tensor<64x64xbf16, #tile> {
  %0 = "ttnn.matmul"(%a, %b)
      : (tensor<64x64xbf16, #height1>, tensor<64x64xbf16, #height1>) -> tensor<64x64xbf16, #tile>
  return %0 : tensor<64x64xbf16, #tile>
}
// -----
// expect 2026-08: shard
#height1 = #ttnn.ttnn_layout<(d0, d1) -> (d0, d1), <2x1>, memref<1x2x!ttcore.tile<32x32, bf16>, #ttnn.buffer_type<l1>>, <height_sharded>, core_ranges = <[#ttnn.core_range<(0,0), (1,0)>]>>
func.func @f(%a: tensor<64x64xbf16, #tile>, %b: tensor<64x64xbf16, #height1>) -> tensor<64x64xbf16, #tile> {
  %0 = "ttnn.matmul"(%a, %b)
      : (tensor<64x64xbf16, #tile>, tensor<64x64xbf16, #height1>) -> tensor<64x64xbf16, #tile>
  return %0 : tensor<64x64xbf16, #tile>
}
// -----
// expect 2026-08: shard
#width1 = #ttnn.ttnn_layout<(d0, d1, d2) -> (d0 * 64 + d1, d2), <1x2>, memref<4x1x!ttcore.tile<32x32, bf16>, #ttnn.buffer_type<l1>>, <width_sharded>, core_ranges = <[#ttnn.core_range<(0,0), (1,0)>]>>
func.func @f(%a: tensor<2x64x64xbf16, #width1>, %b: tensor<2x64x64xbf16, #tile>) -> tensor<2x64x64xbf16, #tile> {
  %0 = "ttnn.matmul"(%a, %b)
      : (tensor<2x64x64xbf16, #width1>, tensor<2x64x64xbf16, #tile>) -> tensor<2x64x64xbf16, #tile>
  return %0 : tensor<2x64x64xbf16, #tile>
}
// -----
// expect 2026-08: shard
#height1 = #ttnn.ttnn_layout<(d0, d1) -> (d0, d1), <2x1>, memref<1x2x!ttcore.tile<32x32, bf16>, #ttnn.buffer_type<l1>>, <height_sharded>, core_ranges = <[#ttnn.core_range<(0,0), (1,0)>]>>
#width2 = #ttnn.ttnn_layout<(d0, d1) -> (d0, d1), <1x2>, memref<2x1x!ttcore.tile<32x32, bf16>, #ttnn.buffer_type<l1>>, <width_sharded>, core_ranges = <[#ttnn.core_range<(0,0), (1,0)>]>>
func.func @f(%a: tensor<64x64xbf16, #height1>, %b: tensor<64x64xbf16, #tile>) -> tensor<64x64xbf16, #width2> {
  %0 = "ttnn.matmul"(%a, %b)
      : (tensor<64x64xbf16, #height1>, tensor<64x64xbf16, #tile>) -> tensor<64x64xbf16, #width2>
  return %0 : tensor<64x64xbf16, #width2>
}
// -----
// expect 2026-08: shard
#width1 = #ttnn.ttnn_layout<(d0, d1) -> (d0, d1), <1x1>, memref<1x1x!ttcore.tile<32x32, bf16>, #ttnn.buffer_type<l1>>, <width_sharded>, core_ranges = <[#ttnn.core_range<(0,0), (0,0)>]>>
#width2 = #ttnn.ttnn_layout<(d0, d1) -> (d0, d1), <1x6>, memref<1x1x!ttcore.tile<32x32, bf16>, #ttnn.buffer_type<l1>>, <width_sharded>, core_ranges = <[#ttnn.core_range<(0,0), (5,0)>]>>
func.func @f(%a: tensor<32x32xbf16, #width1>, %b: tensor<32x192xbf16, #tile>) -> tensor<32x192xbf16, #width2> {
  %0 = "ttnn.matmul"(%a, %b)
      : (tensor<32x32xbf16, #width1>, tensor<32x192xbf16, #tile>) -> tensor<32x192xbf16, #width2>
  return %0 : tensor<32x192xbf16, #width2>
}
// -----
// The shards that it picks cover one matrix of the batch.
// expect 2026-08: shard
#height1 = #ttnn.ttnn_layout<(d0, d1, d2) -> (d0 * 64 + d1, d2), <4x1>, memref<1x2x!ttcore.tile<32x32, bf16>, #ttnn.buffer_type<l1>>, <height_sharded>, core_ranges = <[#ttnn.core_range<(0,0), (3,0)>]>>
func.func @f(%a: tensor<2x64x64xbf16, #tile>, %b: tensor<64x64xbf16, #tile>) -> tensor<2x64x64xbf16, #height1> {
  %0 = "ttnn.matmul"(%a, %b)
      : (tensor<2x64x64xbf16, #tile>, tensor<64x64xbf16, #tile>) -> tensor<2x64x64xbf16, #height1>
  return %0 : tensor<2x64x64xbf16, #height1>
}
// -----
// expect 2026-08: shard
#block1 = #ttnn.ttnn_layout<(d0, d1, d2) -> (d0 * 32 + d1, d2), <2x1>, memref<1x2x!ttcore.tile<32x32, bf16>, #ttnn.buffer_type<l1>>, <block_sharded>, core_ranges = <[#ttnn.core_range<(0,0), (0,1)>]>>
func.func @f(%a: tensor<2x32x64xbf16, #tile>, %b: tensor<2x64x64xbf16, #tile>) -> tensor<2x32x64xbf16, #block1> {
  %0 = "ttnn.matmul"(%a, %b)
      : (tensor<2x32x64xbf16, #tile>, tensor<2x64x64xbf16, #tile>) -> tensor<2x32x64xbf16, #block1>
  return %0 : tensor<2x32x64xbf16, #block1>
}
// -----
// expect 2026-08: layout
#height1 = #ttnn.ttnn_layout<(d0, d1, d2) -> (d0 * 256 + d1, d2), <16x1>, memref<1x8x!ttcore.tile<32x32, bf16>, #ttnn.buffer_type<l1>>, <height_sharded>, core_ranges = <[#ttnn.core_range<(0,0), (7,1)>]>>
func.func @f(%a: tensor<2x256x256xbf16, #height1>, %b: tensor<256x64xbf16, #tile>) -> tensor<2x256x64xbf16, #tile> {
  %0 = "ttnn.matmul"(%a, %b) <{transpose_a = true}>
      : (tensor<2x256x256xbf16, #height1>, tensor<256x64xbf16, #tile>) -> tensor<2x256x64xbf16, #tile>
  return %0 : tensor<2x256x64xbf16, #tile>
}
// -----
// Each kind of program config.
// expect 2026-08: ok
func.func @f(%a: tensor<2048x2560xbf16, #tile>, %b: tensor<2560x2048x!ttcore.tile<32x32, bfp_bf8>, #tile_bf8>, %c: tensor<1x2048xbf16, #tile>) -> tensor<2048x2048xbf16, #tile> {
  %0 = "ttnn.linear"(%a, %b, %c) <{matmul_program_config = #ttnn.matmul_multi_core_reuse_multi_cast_program_config<compute_with_storage_grid_size = #ttnn.core_coord<8, 8>, in0_block_w = 8, out_subblock_h = 1, out_subblock_w = 4, out_block_h = 8, out_block_w = 8, per_core_m = 8, per_core_n = 8, transpose_mcast = false, fuse_batch = true>, compute_config = #ttnn.device_compute_kernel_config<math_fidelity = hifi2, fp32_dest_acc_en = true>}>
      : (tensor<2048x2560xbf16, #tile>, tensor<2560x2048x!ttcore.tile<32x32, bfp_bf8>, #tile_bf8>, tensor<1x2048xbf16, #tile>) -> tensor<2048x2048xbf16, #tile>
  return %0 : tensor<2048x2048xbf16, #tile>
}
// -----
// expect 2026-08: ok
func.func @f(%a: tensor<256x4096xbf16, #tile>, %b: tensor<4096x8192xbf16, #tile>) -> tensor<256x8192xbf16, #tile> {
  %0 = "ttnn.matmul"(%a, %b) <{matmul_program_config = #ttnn.matmul_multi_core_reuse_multi_cast_1d_program_config<compute_with_storage_grid_size = #ttnn.core_coord<8, 8>, in0_block_w = 2, out_subblock_h = 1, out_subblock_w = 1, out_block_h = 2, out_block_w = 4, per_core_m = 8, per_core_n = 4, fuse_batch = true, mcast_in0 = true, gather_in0 = false, hop_cores = #ttnn.core_range_set<>, num_global_cb_receivers = 0, untilize_out = false>}>
      : (tensor<256x4096xbf16, #tile>, tensor<4096x8192xbf16, #tile>) -> tensor<256x8192xbf16, #tile>
  return %0 : tensor<256x8192xbf16, #tile>
}
// -----
// expect 2026-08: ok
#height1 = #ttnn.ttnn_layout<(d0, d1) -> (d0, d1), <49x1>, memref<4x20x!ttcore.tile<32x32, bf16>, #ttnn.buffer_type<l1>>, <height_sharded>, core_ranges = <[#ttnn.core_range<(0,0), (7,5)>, #ttnn.core_range<(0,6), (0,6)>]>>
func.func @f(%a: tensor<6272x1536xbf16, #tile>, %b: tensor<1536x640xbf16, #tile>) -> tensor<6272x640xbf16, #height1> {
  %0 = "ttnn.matmul"(%a, %b) <{matmul_program_config = #ttnn.matmul_multi_core_reuse_multi_cast_1d_program_config<compute_with_storage_grid_size = #ttnn.core_coord<8, 8>, in0_block_w = 8, out_subblock_h = 1, out_subblock_w = 4, out_block_h = 1, out_block_w = 20, per_core_m = 4, per_core_n = 20, fuse_batch = true, mcast_in0 = false, gather_in0 = false, hop_cores = #ttnn.core_range_set<>, num_global_cb_receivers = 0, untilize_out = false>}>
      : (tensor<6272x1536xbf16, #tile>, tensor<1536x640xbf16, #tile>) -> tensor<6272x640xbf16, #height1>
  return %0 : tensor<6272x640xbf16, #height1>
}
// -----
// expect 2026-08: ok
func.func @f(%a: tensor<16x384x64xbf16, #tile>, %b: tensor<16x64x384xbf16, #tile>) -> tensor<16x384x384xbf16, #tile> {
  %0 = "ttnn.matmul"(%a, %b) <{matmul_program_config = #ttnn.matmul_multi_core_reuse_program_config<compute_with_storage_grid_size = #ttnn.core_coord<8, 8>, in0_block_w = 2, out_subblock_h = 1, out_subblock_w = 4, per_core_m = 12, per_core_n = 12>}>
      : (tensor<16x384x64xbf16, #tile>, tensor<16x64x384xbf16, #tile>) -> tensor<16x384x384xbf16, #tile>
  return %0 : tensor<16x384x384xbf16, #tile>
}
// -----
// expect 2026-08: ok
#width1 = #ttnn.ttnn_layout<(d0, d1) -> (d0, d1), <1x16>, memref<1x10x!ttcore.tile<32x32, bf16>, #ttnn.buffer_type<l1>>, <width_sharded>, core_ranges = <[#ttnn.core_range<(0,0), (7,1)>]>>
#banks2 = #ttnn.ttnn_layout<(d0, d1) -> (d0, d1), <1x8>, memref<160x20x!ttcore.tile<32x32, bf16>, #ttnn.buffer_type<dram>>, <width_sharded>, core_ranges = <[#ttnn.core_range<(0,0), (7,0)>]>>
#banks3 = #ttnn.ttnn_layout<(d0, d1) -> (d0, d1), <1x8>, memref<1x20x!ttcore.tile<32x32, bf16>, #ttnn.buffer_type<dram>>, <width_sharded>, core_ranges = <[#ttnn.core_range<(0,0), (7,0)>]>>
func.func @f(%a: tensor<32x5120xbf16, #width1>, %b: tensor<5120x5120xbf16, #banks2>, %c: tensor<1x5120xbf16, #banks3>) -> tensor<32x5120xbf16, #width1> {
  %0 = "ttnn.linear"(%a, %b, %c) <{matmul_program_config = #ttnn.matmul_multi_core_reuse_multi_cast_dram_sharded_program_config<in0_block_w = 2, per_core_m = 1, per_core_n = 10>, compute_config = #ttnn.device_compute_kernel_config<math_fidelity = hifi2, fp32_dest_acc_en = true>}>
      : (tensor<32x5120xbf16, #width1>, tensor<5120x5120xbf16, #banks2>, tensor<1x5120xbf16, #banks3>) -> tensor<32x5120xbf16, #width1>
  return %0 : tensor<32x5120xbf16, #width1>
}
// -----
// expect 2026-08: out-of-memory
func.func @f(%a: tensor<4096x3584xbf16, #tile>, %b: tensor<3584x2048xbf16, #tile>) -> tensor<4096x2048xbf16, #tile> {
  %0 = "ttnn.matmul"(%a, %b) <{matmul_program_config = #ttnn.matmul_multi_core_reuse_multi_cast_program_config<compute_with_storage_grid_size = #ttnn.core_coord<8, 8>, in0_block_w = 14, out_subblock_h = 1, out_subblock_w = 2, out_block_h = 16, out_block_w = 8, per_core_m = 16, per_core_n = 8, transpose_mcast = false, fuse_batch = true>}>
      : (tensor<4096x3584xbf16, #tile>, tensor<3584x2048xbf16, #tile>) -> tensor<4096x2048xbf16, #tile>
  return %0 : tensor<4096x2048xbf16, #tile>
}
// -----
// This kind adds a bias itself only if it is a whole matrix.
// expect 2026-08: ok
func.func @f(%a: tensor<4x64x128xbf16, #tile>, %b: tensor<4x128x192xbf16, #tile>, %c: tensor<64x192xbf16, #tile>) -> tensor<4x64x192xbf16, #tile> {
  %0 = "ttnn.linear"(%a, %b, %c) <{matmul_program_config = #ttnn.matmul_multi_core_reuse_program_config<compute_with_storage_grid_size = #ttnn.core_coord<8, 8>, in0_block_w = 2, out_subblock_h = 1, out_subblock_w = 2, per_core_m = 2, per_core_n = 6>}>
      : (tensor<4x64x128xbf16, #tile>, tensor<4x128x192xbf16, #tile>, tensor<64x192xbf16, #tile>) -> tensor<4x64x192xbf16, #tile>
  return %0 : tensor<4x64x192xbf16, #tile>
}
// -----
// expect 2026-08: shard
#banks1 = #ttnn.ttnn_layout<(d0, d1) -> (d0, d1), <1x12>, memref<4x1x!ttcore.tile<32x32, bf16>, #ttnn.buffer_type<dram>>, <width_sharded>, core_ranges = <[#ttnn.core_range<(0,0), (11,0)>]>>
func.func @f(%a: tensor<64x128xbf16, #tile>, %b: tensor<128x384xbf16, #banks1>) -> tensor<64x384xbf16, #tile> {
  %0 = "ttnn.matmul"(%a, %b) <{matmul_program_config = #ttnn.matmul_multi_core_reuse_multi_cast_1d_program_config<compute_with_storage_grid_size = #ttnn.core_coord<8, 8>, in0_block_w = 1, out_subblock_h = 1, out_subblock_w = 1, out_block_h = 2, out_block_w = 1, per_core_m = 2, per_core_n = 1, fuse_batch = true, mcast_in0 = true, gather_in0 = false, hop_cores = #ttnn.core_range_set<>, num_global_cb_receivers = 0, untilize_out = false>}>
      : (tensor<64x128xbf16, #tile>, tensor<128x384xbf16, #banks1>) -> tensor<64x384xbf16, #tile>
  return %0 : tensor<64x384xbf16, #tile>
}
// -----
// expect 2025-01: ok
// expect 2025-05: layout
// expect 2026-08: layout
func.func @f(%a: tensor<64x64xbf16, #tile>, %b: tensor<64x64xbf16, #tile>) -> tensor<64x64xbf16, #tile> {
  %0 = "ttnn.matmul"(%a, %b) <{matmul_program_config = #ttnn.matmul_multi_core_reuse_program_config<compute_with_storage_grid_size = #ttnn.core_coord<8, 8>, in0_block_w = 3, out_subblock_h = 1, out_subblock_w = 1, per_core_m = 1, per_core_n = 2>}>
      : (tensor<64x64xbf16, #tile>, tensor<64x64xbf16, #tile>) -> tensor<64x64xbf16, #tile>
  return %0 : tensor<64x64xbf16, #tile>
}
// -----
// expect 2026-08: layout
func.func @f(%a: tensor<64x64xbf16, #tile>, %b: tensor<64x64xbf16, #tile>) -> tensor<64x64xbf16, #tile> {
  %0 = "ttnn.matmul"(%a, %b) <{matmul_program_config = #ttnn.matmul_multi_core_reuse_program_config<compute_with_storage_grid_size = #ttnn.core_coord<8, 8>, in0_block_w = 1, out_subblock_h = 2, out_subblock_w = 1, per_core_m = 1, per_core_n = 2>}>
      : (tensor<64x64xbf16, #tile>, tensor<64x64xbf16, #tile>) -> tensor<64x64xbf16, #tile>
  return %0 : tensor<64x64xbf16, #tile>
}
// -----
// expect 2026-08: ok
func.func @f(%a: tensor<128x64xbf16, #tile>, %b: tensor<64x64xbf16, #tile>) -> tensor<128x64xbf16, #tile> {
  %0 = "ttnn.matmul"(%a, %b) <{matmul_program_config = #ttnn.matmul_multi_core_reuse_program_config<compute_with_storage_grid_size = #ttnn.core_coord<8, 8>, in0_block_w = 1, out_subblock_h = 4, out_subblock_w = 2, per_core_m = 4, per_core_n = 2>}>
      : (tensor<128x64xbf16, #tile>, tensor<64x64xbf16, #tile>) -> tensor<128x64xbf16, #tile>
  return %0 : tensor<128x64xbf16, #tile>
}
// -----
// expect 2026-08: layout
func.func @f(%a: tensor<128x64xbf16, #tile>, %b: tensor<64x64xbf16, #tile>) -> tensor<128x64xbf16, #tile> {
  %0 = "ttnn.matmul"(%a, %b) <{matmul_program_config = #ttnn.matmul_multi_core_reuse_program_config<compute_with_storage_grid_size = #ttnn.core_coord<8, 8>, in0_block_w = 1, out_subblock_h = 4, out_subblock_w = 2, per_core_m = 4, per_core_n = 2>, compute_config = #ttnn.device_compute_kernel_config<math_fidelity = hifi2, fp32_dest_acc_en = true>}>
      : (tensor<128x64xbf16, #tile>, tensor<64x64xbf16, #tile>) -> tensor<128x64xbf16, #tile>
  return %0 : tensor<128x64xbf16, #tile>
}
// -----
// expect 2026-08: layout
func.func @f(%a: tensor<2x64x64xbf16, #tile>, %b: tensor<64x64xbf16, #tile>) -> tensor<2x64x64xbf16, #tile> {
  %0 = "ttnn.matmul"(%a, %b) <{matmul_program_config = #ttnn.matmul_multi_core_reuse_program_config<compute_with_storage_grid_size = #ttnn.core_coord<8, 8>, in0_block_w = 1, out_subblock_h = 1, out_subblock_w = 1, per_core_m = 2, per_core_n = 2>}>
      : (tensor<2x64x64xbf16, #tile>, tensor<64x64xbf16, #tile>) -> tensor<2x64x64xbf16, #tile>
  return %0 : tensor<2x64x64xbf16, #tile>
}
// -----
// expect 2026-08: layout
#height1 = #ttnn.ttnn_layout<(d0, d1, d2) -> (d0 * 64 + d1, d2), <2x1>, memref<3x2x!ttcore.tile<32x32, bf16>, #ttnn.buffer_type<l1>>, <height_sharded>, core_ranges = <[#ttnn.core_range<(0,0), (1,0)>]>>
func.func @f(%a: tensor<3x64x64xbf16, #height1>, %b: tensor<3x64x64xbf16, #tile>) -> tensor<3x64x64xbf16, #tile> {
  %0 = "ttnn.matmul"(%a, %b) <{matmul_program_config = #ttnn.matmul_multi_core_reuse_program_config<compute_with_storage_grid_size = #ttnn.core_coord<8, 8>, in0_block_w = 2, out_subblock_h = 1, out_subblock_w = 1, per_core_m = 3, per_core_n = 2>}>
      : (tensor<3x64x64xbf16, #height1>, tensor<3x64x64xbf16, #tile>) -> tensor<3x64x64xbf16, #tile>
  return %0 : tensor<3x64x64xbf16, #tile>
}
// -----
// expect 2026-08: shard
#height1 = #ttnn.ttnn_layout<(d0, d1) -> (d0, d1), <2x1>, memref<1x2x!ttcore.tile<32x32, bf16>, #ttnn.buffer_type<l1>>, <height_sharded>, core_ranges = <[#ttnn.core_range<(0,0), (1,0)>]>>
func.func @f(%a: tensor<64x64xbf16, #tile>, %b: tensor<64x64xbf16, #tile>) -> tensor<64x64xbf16, #height1> {
  %0 = "ttnn.matmul"(%a, %b) <{matmul_program_config = #ttnn.matmul_multi_core_reuse_program_config<compute_with_storage_grid_size = #ttnn.core_coord<8, 8>, in0_block_w = 1, out_subblock_h = 1, out_subblock_w = 1, per_core_m = 2, per_core_n = 2>}>
      : (tensor<64x64xbf16, #tile>, tensor<64x64xbf16, #tile>) -> tensor<64x64xbf16, #height1>
  return %0 : tensor<64x64xbf16, #height1>
}
// -----
// expect 2026-05: ok
// expect 2026-08: shard
func.func @f(%a: tensor<64x64xbf16, #tile>, %b: tensor<64x64xbf16, #tile>) -> tensor<64x64xbf16, #tile> {
  %0 = "ttnn.matmul"(%a, %b) <{matmul_program_config = #ttnn.matmul_multi_core_reuse_multi_cast_program_config<compute_with_storage_grid_size = #ttnn.core_coord<9, 8>, in0_block_w = 1, out_subblock_h = 1, out_subblock_w = 1, out_block_h = 1, out_block_w = 1, per_core_m = 1, per_core_n = 1, transpose_mcast = false, fuse_batch = true>}>
      : (tensor<64x64xbf16, #tile>, tensor<64x64xbf16, #tile>) -> tensor<64x64xbf16, #tile>
  return %0 : tensor<64x64xbf16, #tile>
}
// -----
// expect 2026-08: shard
func.func @f(%a: tensor<512x64xbf16, #tile>, %b: tensor<64x64xbf16, #tile>) -> tensor<512x64xbf16, #tile> {
  %0 = "ttnn.matmul"(%a, %b) <{matmul_program_config = #ttnn.matmul_multi_core_reuse_multi_cast_program_config<compute_with_storage_grid_size = #ttnn.core_coord<8, 8>, in0_block_w = 1, out_subblock_h = 1, out_subblock_w = 1, out_block_h = 1, out_block_w = 1, per_core_m = 1, per_core_n = 1, transpose_mcast = false, fuse_batch = true>}>
      : (tensor<512x64xbf16, #tile>, tensor<64x64xbf16, #tile>) -> tensor<512x64xbf16, #tile>
  return %0 : tensor<512x64xbf16, #tile>
}
// -----
// expect 2025-08: layout
// expect 2026-08: layout
func.func @f(%a: tensor<2x64x64xbf16, #tile>, %b: tensor<2x64x64xbf16, #tile>) -> tensor<2x64x64xbf16, #tile> {
  %0 = "ttnn.matmul"(%a, %b) <{matmul_program_config = #ttnn.matmul_multi_core_reuse_multi_cast_1d_program_config<compute_with_storage_grid_size = #ttnn.core_coord<8, 8>, in0_block_w = 1, out_subblock_h = 1, out_subblock_w = 1, out_block_h = 4, out_block_w = 1, per_core_m = 4, per_core_n = 1, fuse_batch = true, mcast_in0 = true, gather_in0 = false, hop_cores = #ttnn.core_range_set<>, num_global_cb_receivers = 0, untilize_out = false>}>
      : (tensor<2x64x64xbf16, #tile>, tensor<2x64x64xbf16, #tile>) -> tensor<2x64x64xbf16, #tile>
  return %0 : tensor<2x64x64xbf16, #tile>
}
// -----
// expect 2026-05: ok
// expect 2026-08: shard
func.func @f(%a: tensor<64x64xbf16, #tile>, %b: tensor<64x64xbf16, #tile>) -> tensor<64x64xbf16, #tile> {
  %0 = "ttnn.matmul"(%a, %b) <{matmul_program_config = #ttnn.matmul_multi_core_reuse_multi_cast_1d_program_config<compute_with_storage_grid_size = #ttnn.core_coord<8, 8>, in0_block_w = 1, out_subblock_h = 1, out_subblock_w = 1, out_block_h = 1, out_block_w = 1, per_core_m = 1, per_core_n = 1, fuse_batch = true, mcast_in0 = true, gather_in0 = false, hop_cores = #ttnn.core_range_set<>, num_global_cb_receivers = 0, untilize_out = false>}>
      : (tensor<64x64xbf16, #tile>, tensor<64x64xbf16, #tile>) -> tensor<64x64xbf16, #tile>
  return %0 : tensor<64x64xbf16, #tile>
}
// -----
// expect 2026-08: dtype
func.func @f(%a: tensor<64x64xbf16, #tile>, %b: tensor<64x64xbf16, #tile>) -> tensor<64x64x!ttcore.tile<32x32, bfp_bf8>, #tile_bf8> {
  %0 = "ttnn.matmul"(%a, %b) <{matmul_program_config = #ttnn.matmul_multi_core_reuse_multi_cast_1d_program_config<compute_with_storage_grid_size = #ttnn.core_coord<8, 8>, in0_block_w = 1, out_subblock_h = 1, out_subblock_w = 1, out_block_h = 2, out_block_w = 1, per_core_m = 2, per_core_n = 1, fuse_batch = true, mcast_in0 = true, gather_in0 = false, hop_cores = #ttnn.core_range_set<>, num_global_cb_receivers = 0, untilize_out = true>}>
      : (tensor<64x64xbf16, #tile>, tensor<64x64xbf16, #tile>) -> tensor<64x64x!ttcore.tile<32x32, bfp_bf8>, #tile_bf8>
  return %0 : tensor<64x64x!ttcore.tile<32x32, bfp_bf8>, #tile_bf8>
}
// -----
// expect 2025-01: ok
// expect 2025-05: shard
// expect 2026-08: shard
#height1 = #ttnn.ttnn_layout<(d0, d1) -> (d0, d1), <64x1>, memref<1x1x!ttcore.tile<32x32, bf16>, #ttnn.buffer_type<l1>>, <height_sharded>, core_ranges = <[#ttnn.core_range<(0,0), (7,7)>]>>
func.func @f(%a: tensor<2048x32xbf16, #height1>, %b: tensor<32x32xbf16, #tile>) -> tensor<2048x32xbf16, #tile> {
  %0 = "ttnn.matmul"(%a, %b) <{matmul_program_config = #ttnn.matmul_multi_core_reuse_multi_cast_1d_program_config<compute_with_storage_grid_size = #ttnn.core_coord<8, 8>, in0_block_w = 1, out_subblock_h = 1, out_subblock_w = 1, out_block_h = 1, out_block_w = 1, per_core_m = 1, per_core_n = 1, fuse_batch = true, mcast_in0 = true, gather_in0 = false, hop_cores = #ttnn.core_range_set<>, num_global_cb_receivers = 0, untilize_out = false>}>
      : (tensor<2048x32xbf16, #height1>, tensor<32x32xbf16, #tile>) -> tensor<2048x32xbf16, #tile>
  return %0 : tensor<2048x32xbf16, #tile>
}
// -----
// expect 2026-08: shard
#height1 = #ttnn.ttnn_layout<(d0, d1) -> (d0, d1), <64x1>, memref<1x1x!ttcore.tile<32x32, bf16>, #ttnn.buffer_type<l1>>, <height_sharded>, core_ranges = <[#ttnn.core_range<(0,0), (7,7)>]>>
func.func @f(%a: tensor<2048x32xbf16, #height1>, %b: tensor<32x32xbf16, #tile>) -> tensor<2048x32xbf16, #tile> {
  %0 = "ttnn.matmul"(%a, %b) <{matmul_program_config = #ttnn.matmul_multi_core_reuse_multi_cast_1d_program_config<compute_with_storage_grid_size = #ttnn.core_coord<8, 8>, in0_block_w = 1, out_subblock_h = 1, out_subblock_w = 1, out_block_h = 2, out_block_w = 1, per_core_m = 2, per_core_n = 1, fuse_batch = true, mcast_in0 = false, gather_in0 = false, hop_cores = #ttnn.core_range_set<>, num_global_cb_receivers = 0, untilize_out = false>}>
      : (tensor<2048x32xbf16, #height1>, tensor<32x32xbf16, #tile>) -> tensor<2048x32xbf16, #tile>
  return %0 : tensor<2048x32xbf16, #tile>
}
// -----
// expect 2026-06: ok
// expect 2026-08: shard
#height1 = #ttnn.ttnn_layout<(d0, d1) -> (d0, d1), <2x1>, memref<1x2x!ttcore.tile<32x32, bf16>, #ttnn.buffer_type<l1>>, <height_sharded>, core_ranges = <[#ttnn.core_range<(0,0), (1,0)>]>>
func.func @f(%a: tensor<64x64xbf16, #height1>, %b: tensor<64x64xbf16, #tile>) -> tensor<64x64xbf16, #tile> {
  %0 = "ttnn.matmul"(%a, %b) <{matmul_program_config = #ttnn.matmul_multi_core_reuse_multi_cast_program_config<compute_with_storage_grid_size = #ttnn.core_coord<8, 8>, in0_block_w = 2, out_subblock_h = 1, out_subblock_w = 1, out_block_h = 1, out_block_w = 1, per_core_m = 1, per_core_n = 1, transpose_mcast = false, fuse_batch = true>}>
      : (tensor<64x64xbf16, #height1>, tensor<64x64xbf16, #tile>) -> tensor<64x64xbf16, #tile>
  return %0 : tensor<64x64xbf16, #tile>
}
// -----
// expect 2026-08: shard
#block1 = #ttnn.ttnn_layout<(d0, d1) -> (d0, d1), <2x2>, memref<2x2x!ttcore.tile<32x32, bf16>, #ttnn.buffer_type<l1>>, <block_sharded>, core_ranges = <[#ttnn.core_range<(0,0), (1,1)>]>>
func.func @f(%a: tensor<128x128xbf16, #tile>, %b: tensor<128x128xbf16, #tile>) -> tensor<128x128xbf16, #block1> {
  %0 = "ttnn.matmul"(%a, %b) <{matmul_program_config = #ttnn.matmul_multi_core_reuse_multi_cast_program_config<compute_with_storage_grid_size = #ttnn.core_coord<8, 8>, in0_block_w = 1, out_subblock_h = 2, out_subblock_w = 1, out_block_h = 2, out_block_w = 2, per_core_m = 2, per_core_n = 2, transpose_mcast = false, fuse_batch = true>}>
      : (tensor<128x128xbf16, #tile>, tensor<128x128xbf16, #tile>) -> tensor<128x128xbf16, #block1>
  return %0 : tensor<128x128xbf16, #block1>
}
// -----
// expect 2026-08: shard
func.func @f(%a: tensor<32x64xbf16, #tile>, %b: tensor<64x64xbf16, #tile>) -> tensor<32x64xbf16, #tile> {
  %0 = "ttnn.matmul"(%a, %b) <{matmul_program_config = #ttnn.matmul_multi_core_reuse_multi_cast_1d_program_config<compute_with_storage_grid_size = #ttnn.core_coord<8, 8>, in0_block_w = 1, out_subblock_h = 1, out_subblock_w = 1, out_block_h = 1, out_block_w = 1, per_core_m = 1, per_core_n = 1, fuse_batch = true, mcast_in0 = false, gather_in0 = true, hop_cores = #ttnn.core_range_set<>, num_global_cb_receivers = 1, untilize_out = false>}>
      : (tensor<32x64xbf16, #tile>, tensor<64x64xbf16, #tile>) -> tensor<32x64xbf16, #tile>
  return %0 : tensor<32x64xbf16, #tile>
}
// -----
// expect 2026-08: shard
#width1 = #ttnn.ttnn_layout<(d0, d1) -> (d0, d1), <1x2>, memref<2x1x!ttcore.tile<32x32, bf16>, #ttnn.buffer_type<l1>>, <width_sharded>, core_ranges = <[#ttnn.core_range<(0,0), (1,0)>]>>
#banks2 = #ttnn.ttnn_layout<(d0, d1) -> (d0, d1), <1x12>, memref<2x1x!ttcore.tile<32x32, bf16>, #ttnn.buffer_type<dram>>, <width_sharded>, core_ranges = <[#ttnn.core_range<(0,0), (11,0)>]>>
#width3 = #ttnn.ttnn_layout<(d0, d1) -> (d0, d1), <1x2>, memref<2x6x!ttcore.tile<32x32, bf16>, #ttnn.buffer_type<l1>>, <width_sharded>, core_ranges = <[#ttnn.core_range<(0,0), (1,0)>]>>
func.func @f(%a: tensor<64x64xbf16, #width1>, %b: tensor<64x384xbf16, #banks2>) -> tensor<64x384xbf16, #width3> {
  %0 = "ttnn.matmul"(%a, %b) <{matmul_program_config = #ttnn.matmul_multi_core_reuse_multi_cast_dram_sharded_program_config<in0_block_w = 1, per_core_m = 2, per_core_n = 6>}>
      : (tensor<64x64xbf16, #width1>, tensor<64x384xbf16, #banks2>) -> tensor<64x384xbf16, #width3>
  return %0 : tensor<64x384xbf16, #width3>
}
// -----
// expect 2026-08: ok
func.func @f(%a: tensor<2x4x32x256xbf16, #tile>, %b: tensor<1x4x256x512xbf16, #tile>, %c: tensor<2x4x1x4xbf16, #rows>) -> tensor<2x4x1x4x32x512xbf16, #tile> {
  %0 = "ttnn.sparse_matmul"(%a, %b, %c) <{program_config = #ttnn.matmul_multi_core_reuse_multi_cast_1d_program_config<compute_with_storage_grid_size = #ttnn.core_coord<8, 1>, in0_block_w = 4, out_subblock_h = 1, out_subblock_w = 1, out_block_h = 1, out_block_w = 1, per_core_m = 1, per_core_n = 2, fuse_batch = false, mcast_in0 = true, gather_in0 = false, hop_cores = #ttnn.core_range_set<>, num_global_cb_receivers = 0, untilize_out = false>}>
      : (tensor<2x4x32x256xbf16, #tile>, tensor<1x4x256x512xbf16, #tile>, tensor<2x4x1x4xbf16, #rows>) -> tensor<2x4x1x4x32x512xbf16, #tile>
  return %0 : tensor<2x4x1x4x32x512xbf16, #tile>
}
// -----
// expect 2026-08: dtype
func.func @f(%a: tensor<2x4x32x256xsi32, #tile>, %b: tensor<1x4x256x512xbf16, #tile>, %c: tensor<2x4x1x4xbf16, #rows>) -> tensor<2x4x1x4x32x512xbf16, #tile> {
  %0 = "ttnn.sparse_matmul"(%a, %b, %c) <{program_config = #ttnn.matmul_multi_core_reuse_multi_cast_1d_program_config<compute_with_storage_grid_size = #ttnn.core_coord<8, 1>, in0_block_w = 4, out_subblock_h = 1, out_subblock_w = 1, out_block_h = 1, out_block_w = 1, per_core_m = 1, per_core_n = 2, fuse_batch = false, mcast_in0 = true, gather_in0 = false, hop_cores = #ttnn.core_range_set<>, num_global_cb_receivers = 0, untilize_out = false>}>
      : (tensor<2x4x32x256xsi32, #tile>, tensor<1x4x256x512xbf16, #tile>, tensor<2x4x1x4xbf16, #rows>) -> tensor<2x4x1x4x32x512xbf16, #tile>
  return %0 : tensor<2x4x1x4x32x512xbf16, #tile>
}
// -----
// expect 2026-06: ok
// expect 2026-08: layout
func.func @f(%a: tensor<2x4x32x256xbf16, #tile>, %b: tensor<1x4x256x512xbf16, #tile>, %c: tensor<2x4x1x4xbf16, #tile>) -> tensor<2x4x1x4x32x512xbf16, #tile> {
  %0 = "ttnn.sparse_matmul"(%a, %b, %c) <{program_config = #ttnn.matmul_multi_core_reuse_multi_cast_1d_program_config<compute_with_storage_grid_size = #ttnn.core_coord<8, 1>, in0_block_w = 4, out_subblock_h = 1, out_subblock_w = 1, out_block_h = 1, out_block_w = 1, per_core_m = 1, per_core_n = 2, fuse_batch = false, mcast_in0 = true, gather_in0 = false, hop_cores = #ttnn.core_range_set<>, num_global_cb_receivers = 0, untilize_out = false>}>
      : (tensor<2x4x32x256xbf16, #tile>, tensor<1x4x256x512xbf16, #tile>, tensor<2x4x1x4xbf16, #tile>) -> tensor<2x4x1x4x32x512xbf16, #tile>
  return %0 : tensor<2x4x1x4x32x512xbf16, #tile>
}
// -----
// expect 2026-08: ok
func.func @f(%a: tensor<2x4x32x256xbf16, #tile>, %b: tensor<1x4x256x512xbf16, #tile>, %c: tensor<2x4x1x4xf32, #rows>) -> tensor<2x4x1x4x32x512xbf16, #tile> {
  %0 = "ttnn.sparse_matmul"(%a, %b, %c) <{program_config = #ttnn.matmul_multi_core_reuse_multi_cast_1d_program_config<compute_with_storage_grid_size = #ttnn.core_coord<8, 1>, in0_block_w = 4, out_subblock_h = 1, out_subblock_w = 1, out_block_h = 1, out_block_w = 1, per_core_m = 1, per_core_n = 2, fuse_batch = false, mcast_in0 = true, gather_in0 = false, hop_cores = #ttnn.core_range_set<>, num_global_cb_receivers = 0, untilize_out = false>}>
      : (tensor<2x4x32x256xbf16, #tile>, tensor<1x4x256x512xbf16, #tile>, tensor<2x4x1x4xf32, #rows>) -> tensor<2x4x1x4x32x512xbf16, #tile>
  return %0 : tensor<2x4x1x4x32x512xbf16, #tile>
}
// -----
// expect 2026-08: index-range
func.func @f(%a: tensor<2x4x32x256xbf16, #tile>, %b: tensor<1x4x256x512xbf16, #tile>, %c: tensor<2x4x1x4xbf16, #rows>) -> tensor<2x4x1x4x32x512xbf16, #tile> {
  %0 = "ttnn.sparse_matmul"(%a, %b, %c) <{program_config = #ttnn.matmul_multi_core_reuse_multi_cast_1d_program_config<compute_with_storage_grid_size = #ttnn.core_coord<8, 1>, in0_block_w = 4, out_subblock_h = 1, out_subblock_w = 1, out_block_h = 1, out_block_w = 1, per_core_m = 1, per_core_n = 2, fuse_batch = false, mcast_in0 = true, gather_in0 = false, hop_cores = #ttnn.core_range_set<>, num_global_cb_receivers = 0, untilize_out = false>, nnz = 40 : i64}>
      : (tensor<2x4x32x256xbf16, #tile>, tensor<1x4x256x512xbf16, #tile>, tensor<2x4x1x4xbf16, #rows>) -> tensor<2x4x1x4x32x512xbf16, #tile>
  return %0 : tensor<2x4x1x4x32x512xbf16, #tile>
}
// -----
// expect 2026-08: layout
func.func @f(%a: tensor<2x4x32x256xbf16, #tile>, %b: tensor<1x4x256x512xbf16, #tile>, %c: tensor<2x4x1x4xbf16, #rows>) -> tensor<2x4x1x4x32x512xbf16, #tile> {
  %0 = "ttnn.sparse_matmul"(%a, %b, %c) <{program_config = #ttnn.matmul_multi_core_reuse_multi_cast_1d_program_config<compute_with_storage_grid_size = #ttnn.core_coord<8, 8>, in0_block_w = 1, out_subblock_h = 1, out_subblock_w = 1, out_block_h = 1, out_block_w = 1, per_core_m = 1, per_core_n = 16, fuse_batch = false, mcast_in0 = false, gather_in0 = false, hop_cores = #ttnn.core_range_set<>, num_global_cb_receivers = 0, untilize_out = false>}>
      : (tensor<2x4x32x256xbf16, #tile>, tensor<1x4x256x512xbf16, #tile>, tensor<2x4x1x4xbf16, #rows>) -> tensor<2x4x1x4x32x512xbf16, #tile>
  return %0 : tensor<2x4x1x4x32x512xbf16, #tile>
}
// -----
// expect 2026-08: shard
func.func @f(%a: tensor<2x4x32x256xbf16, #tile>, %b: tensor<1x4x256x512xbf16, #tile>, %c: tensor<2x4x1x4xbf16, #rows>) -> tensor<2x4x1x4x32x512xbf16, #tile> {
  %0 = "ttnn.sparse_matmul"(%a, %b, %c) <{program_config = #ttnn.matmul_multi_core_reuse_multi_cast_1d_program_config<compute_with_storage_grid_size = #ttnn.core_coord<6, 8>, in0_block_w = 1, out_subblock_h = 1, out_subblock_w = 1, out_block_h = 1, out_block_w = 1, per_core_m = 1, per_core_n = 1, fuse_batch = false, mcast_in0 = true, gather_in0 = false, hop_cores = #ttnn.core_range_set<>, num_global_cb_receivers = 0, untilize_out = false>}>
      : (tensor<2x4x32x256xbf16, #tile>, tensor<1x4x256x512xbf16, #tile>, tensor<2x4x1x4xbf16, #rows>) -> tensor<2x4x1x4x32x512xbf16, #tile>
  return %0 : tensor<2x4x1x4x32x512xbf16, #tile>
}
