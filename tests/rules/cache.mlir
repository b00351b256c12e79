// expect 2025-01: ok
// expect 2026-08: ok
func.func @f(%a: tensor<32x8x1024x128xbf16, #tile>, %b: tensor<1x8x32x128xbf16, #tile>, %c: tensor<1xui32, #rows>) {
  "ttnn.update_cache"(%a, %b, %c) <{batch_offset = 0 : i32}>
      : (tensor<32x8x1024x128xbf16, #tile>, tensor<1x8x32x128xbf16, #tile>, tensor<1xui32, #rows>) -> ()
  return
}
// -----
// expect 2026-08: ok
#height1 = #ttnn.ttnn_layout<(d0, d1, d2, d3) -> (d0 * 256 + d1 * 32 + d2, d3), <8x1>, memref<1x2x!ttcore.tile<32x32, bf16>, #ttnn.buffer_type<l1>>, <height_sharded>, core_ranges = <[#ttnn.core_range<(0,0), (7,0)>]>>
func.func @f(%a: tensor<1x8x1024x64x!ttcore.tile<32x32, bfp_bf8>, #tile_bf8>, %b: tensor<1x8x1x64xbf16, #height1>, %c: tensor<1xui32, #rows>) {
  "ttnn.update_cache"(%a, %b, %c) <{batch_offset = 0 : i32}>
      : (tensor<1x8x1024x64x!ttcore.tile<32x32, bfp_bf8>, #tile_bf8>, tensor<1x8x1x64xbf16, #height1>, tensor<1xui32, #rows>) -> ()
  return
}
// -----
// expect 2026-08: out-of-memory
func.func @f(%a: tensor<32x1x128x512xf32, #tile>, %b: tensor<1x1x32x512xf32, #tile>, %c: tensor<1xui32, #rows>) {
  "ttnn.update_cache"(%a, %b, %c) <{batch_offset = 0 : i32}>
      : (tensor<32x1x128x512xf32, #tile>, tensor<1x1x32x512xf32, #tile>, tensor<1xui32, #rows>) -> ()
  return
}
// -----
// expect 2025-01: layout
// expect 2026-08: layout
func.func @f(%a: tensor<8x4x256x128xbf16, #rows>, %b: tensor<1x4x8x128xbf16, #tile>, %c: tensor<1xui32, #rows>) {
  "ttnn.update_cache"(%a, %b, %c) <{batch_offset = 0 : i32}>
      : (tensor<8x4x256x128xbf16, #rows>, tensor<1x4x8x128xbf16, #tile>, tensor<1xui32, #rows>) -> ()
  return
}
// -----
// expect 2026-08: dtype
func.func @f(%a: tensor<8x4x256x128xsi32, #tile>, %b: tensor<1x4x8x128xsi32, #tile>, %c: tensor<1xui32, #rows>) {
  "ttnn.update_cache"(%a, %b, %c) <{batch_offset = 0 : i32}>
      : (tensor<8x4x256x128xsi32, #tile>, tensor<1x4x8x128xsi32, #tile>, tensor<1xui32, #rows>) -> ()
  return
}
// -----
// expect 2026-08: shard
#height1 = #ttnn.ttnn_layout<(d0, d1, d2, d3) -> (d0 * 1024 + d1 * 256 + d2, d3), <64x1>, memref<4x4x!ttcore.tile<32x32, bf16>, #ttnn.buffer_type<l1>>, <height_sharded>, core_ranges = <[#ttnn.core_range<(0,0), (7,7)>]>>
func.func @f(%a: tensor<8x4x256x128xbf16, #height1>, %b: tensor<1x4x8x128xbf16, #tile>, %c: tensor<1xui32, #rows>) {
  "ttnn.update_cache"(%a, %b, %c) <{batch_offset = 0 : i32}>
      : (tensor<8x4x256x128xbf16, #height1>, tensor<1x4x8x128xbf16, #tile>, tensor<1xui32, #rows>) -> ()
  return
}
// -----
// expect 2025-01: layout
// expect 2026-08: layout
func.func @f(%a: tensor<8x4x256x128xbf16, #tile>, %b: tensor<8x4x1x128xbf16, #tile>, %c: tensor<1xui32, #rows>) {
  "ttnn.update_cache"(%a, %b, %c) <{batch_offset = 0 : i32}>
      : (tensor<8x4x256x128xbf16, #tile>, tensor<8x4x1x128xbf16, #tile>, tensor<1xui32, #rows>) -> ()
  return
}
// -----
// expect 2026-08: layout
func.func @f(%a: tensor<40x4x64x128xbf16, #tile>, %b: tensor<1x4x8x128xbf16, #tile>, %c: tensor<1xui32, #rows>) {
  "ttnn.update_cache"(%a, %b, %c) <{batch_offset = 0 : i32}>
      : (tensor<40x4x64x128xbf16, #tile>, tensor<1x4x8x128xbf16, #tile>, tensor<1xui32, #rows>) -> ()
  return
}
// -----
// unlike the mock chip: the runtime reads the position as u32 before it calls the library.
// expect 2025-05: ok
// expect 2026-08: dtype
func.func @f(%a: tensor<8x4x256x128xbf16, #tile>, %b: tensor<1x4x8x128xbf16, #tile>, %c: tensor<1xsi32, #rows>) {
  "ttnn.update_cache"(%a, %b, %c) <{batch_offset = 0 : i32}>
      : (tensor<8x4x256x128xbf16, #tile>, tensor<1x4x8x128xbf16, #tile>, tensor<1xsi32, #rows>) -> ()
  return
}
// -----
// expect 2026-08: index-range
func.func @f(%a: tensor<8x4x256x128xbf16, #tile>, %b: tensor<1x4x40x128xbf16, #tile>, %c: tensor<1xui32, #rows>) {
  "ttnn.update_cache"(%a, %b, %c) <{batch_offset = 30 : i32}>
      : (tensor<8x4x256x128xbf16, #tile>, tensor<1x4x40x128xbf16, #tile>, tensor<1xui32, #rows>) -> ()
  return
}
// -----
// expect 2026-08: shard
#width1 = #ttnn.ttnn_layout<(d0, d1, d2, d3) -> (d0 * 128 + d1 * 32 + d2, d3), <1x4>, memref<4x1x!ttcore.tile<32x32, bf16>, #ttnn.buffer_type<l1>>, <width_sharded>, core_ranges = <[#ttnn.core_range<(0,0), (3,0)>]>>
func.func @f(%a: tensor<8x4x256x128xbf16, #tile>, %b: tensor<1x4x8x128xbf16, #width1>, %c: tensor<1xui32, #rows>) {
  "ttnn.update_cache"(%a, %b, %c) <{batch_offset = 0 : i32}>
      : (tensor<8x4x256x128xbf16, #tile>, tensor<1x4x8x128xbf16, #width1>, tensor<1xui32, #rows>) -> ()
  return
}
// -----
// expect 2025-01: ok
// expect 2026-08: ok
func.func @f(%a: tensor<32x8x1024x128xbf16, #tile>, %b: tensor<1x8x128x128xbf16, #tile>) {
  "ttnn.fill_cache"(%a, %b) <{batch_offset = 0 : i32}>
      : (tensor<32x8x1024x128xbf16, #tile>, tensor<1x8x128x128xbf16, #tile>) -> ()
  return
}
// -----
// expect 2026-08: layout
func.func @f(%a: tensor<8x4x256x128xbf16, #tile>, %b: tensor<1x4x64x128xbf16, #rows>) {
  "ttnn.fill_cache"(%a, %b) <{batch_offset = 0 : i32}>
      : (tensor<8x4x256x128xbf16, #tile>, tensor<1x4x64x128xbf16, #rows>) -> ()
  return
}
// -----
// expect 2026-08: shard
#height1 = #ttnn.ttnn_layout<(d0, d1, d2, d3) -> (d0 * 1024 + d1 * 256 + d2, d3), <64x1>, memref<4x4x!ttcore.tile<32x32, bf16>, #ttnn.buffer_type<l1>>, <height_sharded>, core_ranges = <[#ttnn.core_range<(0,0), (7,7)>]>>
func.func @f(%a: tensor<8x4x256x128xbf16, #height1>, %b: tensor<1x4x64x128xbf16, #tile>) {
  "ttnn.fill_cache"(%a, %b) <{batch_offset = 0 : i32}>
      : (tensor<8x4x256x128xbf16, #height1>, tensor<1x4x64x128xbf16, #tile>) -> ()
  return
}
// -----
// expect 2026-08: layout
func.func @f(%a: tensor<8x4x256x128xbf16, #tile>, %b: tensor<2x4x64x128xbf16, #tile>) {
  "ttnn.fill_cache"(%a, %b) <{batch_offset = 0 : i32}>
      : (tensor<8x4x256x128xbf16, #tile>, tensor<2x4x64x128xbf16, #tile>) -> ()
  return
}
// -----
// expect 2026-08: dtype
func.func @f(%a: tensor<8x4x256x128xbf16, #tile>, %b: tensor<1x4x64x128xf32, #tile>) {
  "ttnn.fill_cache"(%a, %b) <{batch_offset = 0 : i32}>
      : (tensor<8x4x256x128xbf16, #tile>, tensor<1x4x64x128xf32, #tile>) -> ()
  return
}
// -----
// expect 2026-08: index-range
func.func @f(%a: tensor<8x4x256x128xbf16, #tile>, %b: tensor<1x4x64x128xbf16, #tile>) {
  "ttnn.fill_cache"(%a, %b) <{batch_offset = 8 : i32}>
      : (tensor<8x4x256x128xbf16, #tile>, tensor<1x4x64x128xbf16, #tile>) -> ()
  return
}
// -----
// expect 2025-05: layout
// expect 2026-08: ok
func.func @f(%a: tensor<1x8x512x64xbf16, #tile>, %b: tensor<1x8x512x64xbf16, #tile>) {
  "ttnn.fill_cache"(%a, %b) <{batch_offset = 0 : i32}>
      : (tensor<1x8x512x64xbf16, #tile>, tensor<1x8x512x64xbf16, #tile>) -> ()
  return
}
// -----
// expect 2026-08: ok
#height1 = #ttnn.ttnn_layout<(d0, d1, d2, d3) -> (d0 * 256 + d1 * 64 + d2, d3), <4x1>, memref<2x4x!ttcore.tile<32x32, bf16>, #ttnn.buffer_type<l1>>, <height_sharded>, core_ranges = <[#ttnn.core_range<(0,0), (3,0)>]>>
func.func @f(%a: tensor<8x4x256x128xbf16, #tile>, %b: tensor<1x4x64x128xbf16, #height1>) {
  "ttnn.fill_cache"(%a, %b) <{batch_offset = 0 : i32}>
      : (tensor<8x4x256x128xbf16, #tile>, tensor<1x4x64x128xbf16, #height1>) -> ()
  return
}
// -----
// expect 2026-08: shard
#height1 = #ttnn.ttnn_layout<(d0, d1, d2, d3) -> (d0 * 384 + d1 * 96 + d2, d3), <6x1>, memref<2x4x!ttcore.tile<32x32, bf16>, #ttnn.buffer_type<l1>>, <height_sharded>, core_ranges = <[#ttnn.core_range<(0,0), (5,0)>]>>
func.func @f(%a: tensor<8x4x256x128xbf16, #tile>, %b: tensor<1x4x96x128xbf16, #height1>) {
  "ttnn.fill_cache"(%a, %b) <{batch_offset = 0 : i32}>
      : (tensor<8x4x256x128xbf16, #tile>, tensor<1x4x96x128xbf16, #height1>) -> ()
  return
}
// -----
// expect 2026-08: ok
#height1 = #ttnn.ttnn_layout<(d0, d1, d2, d3) -> (d0 * 1024 + d1 * 32 + d2, d3), <32x1>, memref<1x4x!ttcore.tile<32x32, bf16>, #ttnn.buffer_type<l1>>, <height_sharded>, core_ranges = <[#ttnn.core_range<(0,0), (7,3)>]>>
func.func @f(%a: tensor<512x8x64x128x!ttcore.tile<32x32, bfp_bf8>, #tile_bf8>, %b: tensor<1x32x8x128xbf16, #height1>, %c: tensor<32xsi32, #rows>, %d: tensor<32x16xsi32, #rows>) {
  "ttnn.paged_update_cache"(%a, %b, %c, %d)
      : (tensor<512x8x64x128x!ttcore.tile<32x32, bfp_bf8>, #tile_bf8>, tensor<1x32x8x128xbf16, #height1>, tensor<32xsi32, #rows>, tensor<32x16xsi32, #rows>) -> ()
  return
}
// -----
// expect 2026-08: ok
#height1 = #ttnn.ttnn_layout<(d0, d1, d2, d3) -> (d0 * 128 + d1 * 32 + d2, d3), <4x1>, memref<1x4x!ttcore.tile<32x32, bf16>, #ttnn.buffer_type<l1>>, <height_sharded>, core_ranges = <[#ttnn.core_range<(0,0), (3,0)>]>>
func.func @f(%a: tensor<4x2x64x128xbf16, #tile>, %b: tensor<1x4x2x128xbf16, #height1>, %c: tensor<4xsi32, #rows>) {
  "ttnn.paged_update_cache"(%a, %b, %c)
      : (tensor<4x2x64x128xbf16, #tile>, tensor<1x4x2x128xbf16, #height1>, tensor<4xsi32, #rows>) -> ()
  return
}
// -----
// expect 2026-08: layout
#height1 = #ttnn.ttnn_layout<(d0, d1, d2, d3) -> (d0 * 128 + d1 * 32 + d2, d3), <4x1>, memref<1x4x!ttcore.tile<32x32, bf16>, #ttnn.buffer_type<l1>>, <height_sharded>, core_ranges = <[#ttnn.core_range<(0,0), (3,0)>]>>
func.func @f(%a: tensor<32x2x64x128xbf16, #rows>, %b: tensor<1x4x2x128xbf16, #height1>, %c: tensor<4xsi32, #rows>, %d: tensor<4x8xsi32, #rows>) {
  "ttnn.paged_update_cache"(%a, %b, %c, %d)
      : (tensor<32x2x64x128xbf16, #rows>, tensor<1x4x2x128xbf16, #height1>, tensor<4xsi32, #rows>, tensor<4x8xsi32, #rows>) -> ()
  return
}
// -----
// expect 2026-08: dtype
#height1 = #ttnn.ttnn_layout<(d0, d1, d2, d3) -> (d0 * 128 + d1 * 32 + d2, d3), <4x1>, memref<1x4x!ttcore.tile<32x32, bfp_bf8>, #ttnn.buffer_type<l1>>, <height_sharded>, core_ranges = <[#ttnn.core_range<(0,0), (3,0)>]>>
func.func @f(%a: tensor<32x2x64x128xbf16, #tile>, %b: tensor<1x4x2x128x!ttcore.tile<32x32, bfp_bf8>, #height1>, %c: tensor<4xsi32, #rows>, %d: tensor<4x8xsi32, #rows>) {
  "ttnn.paged_update_cache"(%a, %b, %c, %d)
      : (tensor<32x2x64x128xbf16, #tile>, tensor<1x4x2x128x!ttcore.tile<32x32, bfp_bf8>, #height1>, tensor<4xsi32, #rows>, tensor<4x8xsi32, #rows>) -> ()
  return
}
// -----
// expect 2026-08: dtype
#height1 = #ttnn.ttnn_layout<(d0, d1, d2, d3) -> (d0 * 128 + d1 * 32 + d2, d3), <4x1>, memref<1x4x!ttcore.tile<32x32, bf16>, #ttnn.buffer_type<l1>>, <height_sharded>, core_ranges = <[#ttnn.core_range<(0,0), (3,0)>]>>
func.func @f(%a: tensor<32x2x64x128xbf16, #tile>, %b: tensor<1x4x2x128xbf16, #height1>, %c: tensor<4xui32, #rows>, %d: tensor<4x8xsi32, #rows>) {
  "ttnn.paged_update_cache"(%a, %b, %c, %d)
      : (tensor<32x2x64x128xbf16, #tile>, tensor<1x4x2x128xbf16, #height1>, tensor<4xui32, #rows>, tensor<4x8xsi32, #rows>) -> ()
  return
}
// -----
// expect 2026-08: layout
#height1 = #ttnn.ttnn_layout<(d0, d1, d2, d3) -> (d0 * 128 + d1 * 32 + d2, d3), <4x1>, memref<1x4x!ttcore.tile<32x32, bf16>, #ttnn.buffer_type<l1>>, <height_sharded>, core_ranges = <[#ttnn.core_range<(0,0), (3,0)>]>>
#l12 = #ttnn.ttnn_layout<(d0) -> (0, d0), <8x8>, memref<1x1xsi32, #ttnn.buffer_type<l1>>, <interleaved>>
func.func @f(%a: tensor<32x2x64x128xbf16, #tile>, %b: tensor<1x4x2x128xbf16, #height1>, %c: tensor<4xsi32, #l12>, %d: tensor<4x8xsi32, #rows>) {
  "ttnn.paged_update_cache"(%a, %b, %c, %d)
      : (tensor<32x2x64x128xbf16, #tile>, tensor<1x4x2x128xbf16, #height1>, tensor<4xsi32, #l12>, tensor<4x8xsi32, #rows>) -> ()
  return
}
// -----
// expect 2026-08: shard
func.func @f(%a: tensor<32x2x64x128xbf16, #tile>, %b: tensor<1x4x2x128xbf16, #tile>, %c: tensor<4xsi32, #rows>, %d: tensor<4x8xsi32, #rows>) {
  "ttnn.paged_update_cache"(%a, %b, %c, %d)
      : (tensor<32x2x64x128xbf16, #tile>, tensor<1x4x2x128xbf16, #tile>, tensor<4xsi32, #rows>, tensor<4x8xsi32, #rows>) -> ()
  return
}
// -----
// expect 2026-05: ok
// expect 2026-08: shard
#height1 = #ttnn.ttnn_layout<(d0, d1, d2, d3) -> (d0 * 128 + d1 * 32 + d2, d3), <2x1>, memref<2x4x!ttcore.tile<32x32, bf16>, #ttnn.buffer_type<l1>>, <height_sharded>, core_ranges = <[#ttnn.core_range<(0,0), (1,0)>]>>
func.func @f(%a: tensor<32x2x64x128xbf16, #tile>, %b: tensor<1x4x2x128xbf16, #height1>, %c: tensor<4xsi32, #rows>, %d: tensor<4x8xsi32, #rows>) {
  "ttnn.paged_update_cache"(%a, %b, %c, %d)
      : (tensor<32x2x64x128xbf16, #tile>, tensor<1x4x2x128xbf16, #height1>, tensor<4xsi32, #rows>, tensor<4x8xsi32, #rows>) -> ()
  return
}
// -----
// expect 2026-08: layout
#height1 = #ttnn.ttnn_layout<(d0, d1, d2, d3) -> (d0 * 128 + d1 * 32 + d2, d3), <4x1>, memref<1x4x!ttcore.tile<32x32, bf16>, #ttnn.buffer_type<l1>>, <height_sharded>, core_ranges = <[#ttnn.core_range<(0,0), (3,0)>]>>
func.func @f(%a: tensor<32x2x64x128xbf16, #tile>, %b: tensor<1x4x2x128xbf16, #height1>, %c: tensor<4xsi32, #rows>, %d: tensor<4x8xsi32, #rows>) {
  "ttnn.paged_update_cache"(%a, %b, %c, %d) <{share_cache = true}>
      : (tensor<32x2x64x128xbf16, #tile>, tensor<1x4x2x128xbf16, #height1>, tensor<4xsi32, #rows>, tensor<4x8xsi32, #rows>) -> ()
  return
}
// -----
// expect 2026-08: layout
#height1 = #ttnn.ttnn_layout<(d0, d1, d2, d3) -> (d0 * 128 + d1 * 32 + d2, d3), <4x1>, memref<1x4x!ttcore.tile<32x32, bf16>, #ttnn.buffer_type<l1>>, <height_sharded>, core_ranges = <[#ttnn.core_range<(0,0), (3,0)>]>>
func.func @f(%a: tensor<4x2x64x128xbf16, #tile>, %b: tensor<1x4x2x128xbf16, #height1>, %c: tensor<4xsi32, #rows>, %d: tensor<4x8xsi32, #rows>) {
  "ttnn.paged_update_cache"(%a, %b, %c, %d)
      : (tensor<4x2x64x128xbf16, #tile>, tensor<1x4x2x128xbf16, #height1>, tensor<4xsi32, #rows>, tensor<4x8xsi32, #rows>) -> ()
  return
}
// -----
// expect 2026-08: layout
#height1 = #ttnn.ttnn_layout<(d0, d1, d2, d3) -> (d0 * 128 + d1 * 32 + d2, d3), <4x1>, memref<1x4x!ttcore.tile<32x32, bf16>, #ttnn.buffer_type<l1>>, <height_sharded>, core_ranges = <[#ttnn.core_range<(0,0), (3,0)>]>>
func.func @f(%a: tensor<32x2x64x128xbf16, #tile>, %b: tensor<1x4x2x128xbf16, #height1>, %c: tensor<4xsi32, #rows>) {
  "ttnn.paged_update_cache"(%a, %b, %c)
      : (tensor<32x2x64x128xbf16, #tile>, tensor<1x4x2x128xbf16, #height1>, tensor<4xsi32, #rows>) -> ()
  return
}
// -----
// expect 2026-08: ok
func.func @f(%a: tensor<32x2x64x128xbf16, #tile>, %b: tensor<1x2x128x128xbf16, #tile>, %c: tensor<4x8xsi32, #rows>, %d: tensor<1xsi32, #rows>) {
  "ttnn.paged_fill_cache"(%a, %b, %c, %d)
      : (tensor<32x2x64x128xbf16, #tile>, tensor<1x2x128x128xbf16, #tile>, tensor<4x8xsi32, #rows>, tensor<1xsi32, #rows>) -> ()
  return
}
// -----
// expect 2026-08: shard
#height1 = #ttnn.ttnn_layout<(d0, d1, d2, d3) -> (d0 * 256 + d1 * 128 + d2, d3), <8x1>, memref<1x4x!ttcore.tile<32x32, bf16>, #ttnn.buffer_type<l1>>, <height_sharded>, core_ranges = <[#ttnn.core_range<(0,0), (7,0)>]>>
func.func @f(%a: tensor<32x2x64x128xbf16, #tile>, %b: tensor<1x2x128x128xbf16, #height1>, %c: tensor<4x8xsi32, #rows>) {
  "ttnn.paged_fill_cache"(%a, %b, %c)
      : (tensor<32x2x64x128xbf16, #tile>, tensor<1x2x128x128xbf16, #height1>, tensor<4x8xsi32, #rows>) -> ()
  return
}
// -----
// expect 2026-08: dtype
func.func @f(%a: tensor<32x2x64x128xbf16, #tile>, %b: tensor<1x2x128x128xbf16, #tile>, %c: tensor<4x8xui32, #rows>) {
  "ttnn.paged_fill_cache"(%a, %b, %c)
      : (tensor<32x2x64x128xbf16, #tile>, tensor<1x2x128x128xbf16, #tile>, tensor<4x8xui32, #rows>) -> ()
  return
}
// -----
// expect 2026-08: layout
func.func @f(%a: tensor<32x2x64x128xbf16, #tile>, %b: tensor<1x2x128x128xbf16, #tile>, %c: tensor<4x8xsi32, #rows>, %d: tensor<1xsi32, #tile>) {
  "ttnn.paged_fill_cache"(%a, %b, %c, %d)
      : (tensor<32x2x64x128xbf16, #tile>, tensor<1x2x128x128xbf16, #tile>, tensor<4x8xsi32, #rows>, tensor<1xsi32, #tile>) -> ()
  return
}
// -----
// The kernel runs, with wrong numbers.
// expect 2026-08: ok
func.func @f(%a: tensor<32x2x64x128xbf16, #tile>, %b: tensor<1x2x128x128xf32, #tile>, %c: tensor<4x8xsi32, #rows>) {
  "ttnn.paged_fill_cache"(%a, %b, %c)
      : (tensor<32x2x64x128xbf16, #tile>, tensor<1x2x128x128xf32, #tile>, tensor<4x8xsi32, #rows>) -> ()
  return
}
// -----
// The kernel runs, with wrong numbers.
// expect 2026-08: ok
func.func @f(%a: tensor<32x2x64x128xbf16, #tile>, %b: tensor<1x2x128x128xbf16, #tile>, %c: tensor<4x8xsi32, #tile>) {
  "ttnn.paged_fill_cache"(%a, %b, %c)
      : (tensor<32x2x64x128xbf16, #tile>, tensor<1x2x128x128xbf16, #tile>, tensor<4x8xsi32, #tile>) -> ()
  return
}
// -----
// expect 2026-08: index-range
func.func @f(%a: tensor<32x2x64x128xbf16, #tile>, %b: tensor<1x2x128x128xbf16, #tile>, %c: tensor<4x1xsi32, #rows>) {
  "ttnn.paged_fill_cache"(%a, %b, %c)
      : (tensor<32x2x64x128xbf16, #tile>, tensor<1x2x128x128xbf16, #tile>, tensor<4x1xsi32, #rows>) -> ()
  return
}
