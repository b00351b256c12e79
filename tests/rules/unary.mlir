// Unary ops took only tiles, and kept the kind of sharding.
// expect 2025-01: ok
// expect 2025-06: ok
// expect 2025-07: ok
// expect 2026-08: ok
func.func @main(%a: tensor<32x32xbf16, #tile>) {
  %0 = "ttnn.exp"(%a)
      : (tensor<32x32xbf16, #tile>) -> tensor<32x32xbf16, #tile>
  return
}
// -----
// expect 2025-01: layout
// expect 2025-06: layout
// expect 2025-07: ok
func.func @main(%a: tensor<32x32xbf16, #rows>) {
  %0 = "ttnn.exp"(%a)
      : (tensor<32x32xbf16, #rows>) -> tensor<32x32xbf16, #rows>
  return
}
// -----
// expect 2025-01: ok
// expect 2025-06: ok
// expect 2025-07: ok
// expect 2026-08: ok
func.func @main(%a: tensor<2048x32xbf16, #height>) {
  %0 = "ttnn.exp"(%a)
      : (tensor<2048x32xbf16, #height>) -> tensor<2048x32xbf16, #height>
  return
}
// -----
// expect 2025-01: shard
// expect 2025-06: shard
// expect 2025-07: ok
func.func @main(%a: tensor<2048x32xbf16, #height>) {
  %0 = "ttnn.exp"(%a)
      : (tensor<2048x32xbf16, #height>) -> tensor<2048x32xbf16, #tile>
  return
}
// -----
// Bitwise ops take si32.
// expect 2025-06: ok
// expect 2026-08: ok
func.func @main(%a: tensor<32x32xsi32, #tile>) {
  %0 = "ttnn.bitwise_not"(%a)
      : (tensor<32x32xsi32, #tile>) -> tensor<32x32xsi32, #tile>
  return
}
// -----
// expect 2025-01: dtype
// expect 2026-08: ok
func.func @main(%a: tensor<32x32xui16, #tile>) {
  %0 = "ttnn.bitwise_not"(%a)
      : (tensor<32x32xui16, #tile>) -> tensor<32x32xui16, #tile>
  return
}
// -----
// expect 2025-01: layout
// expect 2026-08: ok
func.func @main(%a: tensor<32x32xbf16, #rows>) {
  %0 = "ttnn.abs"(%a)
      : (tensor<32x32xbf16, #rows>) -> tensor<32x32xbf16, #rows>
  return
}
// -----
// Wrong numbers are a warning.
// expect 2026-08: ok
func.func @main(%a: tensor<32x32xsi32, #tile>) {
  %0 = "ttnn.erf"(%a)
      : (tensor<32x32xsi32, #tile>) -> tensor<32x32xsi32, #tile>
  return
}
// -----
// expect 2025-06: layout
// expect 2026-02: ok
// expect 2026-03: dtype
// expect 2026-08: dtype
func.func @main(%a: tensor<32x32xui8, #rows>) {
  %0 = "ttnn.logical_not"(%a)
      : (tensor<32x32xui8, #rows>) -> tensor<32x32xui8, #rows>
  return
}
// -----
// expect 2025-01: layout
// expect 2026-08: ok
func.func @main(%a: tensor<32x32xsi32, #rows>) {
  %0 = "ttnn.bitwise_not"(%a)
      : (tensor<32x32xsi32, #rows>) -> tensor<32x32xsi32, #rows>
  return
}
// -----
// Shards of rows need two dims.
// expect 2026-08: shard
func.func @main(%a: tensor<64xbf16, #ttnn.ttnn_layout<(d0) -> (0, d0), <1x2>, memref<1x32xbf16, #ttnn.buffer_type<l1>>, <width_sharded>, core_ranges = <[#ttnn.core_range<(0,0), (1,0)>]>>>) {
  %0 = "ttnn.neg"(%a)
      : (tensor<64xbf16, #ttnn.ttnn_layout<(d0) -> (0, d0), <1x2>, memref<1x32xbf16, #ttnn.buffer_type<l1>>, <width_sharded>, core_ranges = <[#ttnn.core_range<(0,0), (1,0)>]>>>) -> tensor<64xbf16, #ttnn.ttnn_layout<(d0) -> (0, d0), <1x2>, memref<1x32xbf16, #ttnn.buffer_type<l1>>, <width_sharded>, core_ranges = <[#ttnn.core_range<(0,0), (1,0)>]>>>
  return
}
// -----
// A real bound gives f32, which no typecast can shard anew.
// expect 2026-08: shard
func.func @main(%a: tensor<32x32xsi32, #tile>) {
  %0 = "ttnn.clamp_scalar"(%a) <{min = 0.0 : f32, max = 6.0 : f32}>
      : (tensor<32x32xsi32, #tile>) -> tensor<32x32xsi32, #height>
  return
}
// -----
// expect 2026-08: ok
func.func @main(%a: tensor<1x384x4096xbf16, #tile>) {
  %0 = "ttnn.gelu"(%a)
      : (tensor<1x384x4096xbf16, #tile>) -> tensor<1x384x4096xbf16, #tile>
  return
}
// -----
// expect 2026-08: ok
func.func @main(%a: tensor<1x1x3136x256xbf16, #ttnn.ttnn_layout<(d0, d1, d2, d3) -> (d0 * 3136 + d1 * 3136 + d2, d3), <49x1>, memref<2x8x!ttcore.tile<32x32, bf16>, #ttnn.buffer_type<l1>>, <height_sharded>, core_ranges = <[#ttnn.core_range<(0,0), (7,5)>, #ttnn.core_range<(0,6), (0,6)>]>>>) {
  %0 = "ttnn.relu"(%a)
      : (tensor<1x1x3136x256xbf16, #ttnn.ttnn_layout<(d0, d1, d2, d3) -> (d0 * 3136 + d1 * 3136 + d2, d3), <49x1>, memref<2x8x!ttcore.tile<32x32, bf16>, #ttnn.buffer_type<l1>>, <height_sharded>, core_ranges = <[#ttnn.core_range<(0,0), (7,5)>, #ttnn.core_range<(0,6), (0,6)>]>>>) -> tensor<1x1x3136x256xbf16, #ttnn.ttnn_layout<(d0, d1, d2, d3) -> (d0 * 3136 + d1 * 3136 + d2, d3), <49x1>, memref<2x8x!ttcore.tile<32x32, bf16>, #ttnn.buffer_type<l1>>, <height_sharded>, core_ranges = <[#ttnn.core_range<(0,0), (7,5)>, #ttnn.core_range<(0,6), (0,6)>]>>>
  return
}
