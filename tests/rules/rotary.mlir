// expect 2026-08: ok
func.func @f(%a: tensor<1x32x1024x128xbf16, #tile>, %b: tensor<1x1x1024x128xbf16, #tile>, %c: tensor<1x1x1024x128xbf16, #tile>) -> tensor<1x32x1024x128xbf16, #tile> {
  %0 = "ttnn.rotary_embedding"(%a, %b, %c)
      : (tensor<1x32x1024x128xbf16, #tile>, tensor<1x1x1024x128xbf16, #tile>, tensor<1x1x1024x128xbf16, #tile>) -> tensor<1x32x1024x128xbf16, #tile>
  return %0 : tensor<1x32x1024x128xbf16, #tile>
}
// -----
// The positions are padded to a tile.
// expect 2026-08: ok
func.func @f(%a: tensor<1x32x17x64xbf16, #tile>, %b: tensor<1x1x17x64xbf16, #tile>, %c: tensor<1x1x17x64xbf16, #tile>) -> tensor<1x32x32x64xbf16, #tile> {
  %0 = "ttnn.rotary_embedding"(%a, %b, %c)
      : (tensor<1x32x17x64xbf16, #tile>, tensor<1x1x17x64xbf16, #tile>, tensor<1x1x17x64xbf16, #tile>) -> tensor<1x32x32x64xbf16, #tile>
  return %0 : tensor<1x32x32x64xbf16, #tile>
}
// -----
// expect 2026-08: ok
func.func @f(%a: tensor<1x8x32x128xbf16, #tile>, %b: tensor<1x1x64x128xbf16, #tile>, %c: tensor<1x1x64x128xbf16, #tile>) -> tensor<1x8x32x128xbf16, #tile> {
  %0 = "ttnn.rotary_embedding"(%a, %b, %c) <{token_index = 3 : ui32}>
      : (tensor<1x8x32x128xbf16, #tile>, tensor<1x1x64x128xbf16, #tile>, tensor<1x1x64x128xbf16, #tile>) -> tensor<1x8x32x128xbf16, #tile>
  return %0 : tensor<1x8x32x128xbf16, #tile>
}
// -----
// expect 2026-08: ok
func.func @f(%a: tensor<2x4x64x128xbf16, #rows>, %b: tensor<1x1x64x128xbf16, #tile>, %c: tensor<1x1x64x128xbf16, #tile>) -> tensor<2x4x64x128xbf16, #tile> {
  %0 = "ttnn.rotary_embedding"(%a, %b, %c)
      : (tensor<2x4x64x128xbf16, #rows>, tensor<1x1x64x128xbf16, #tile>, tensor<1x1x64x128xbf16, #tile>) -> tensor<2x4x64x128xbf16, #tile>
  return %0 : tensor<2x4x64x128xbf16, #tile>
}
// -----
// expect 2026-08: ok
#height1 = #ttnn.ttnn_layout<(d0, d1, d2, d3) -> (d0 * 256 + d1 * 64 + d2, d3), <16x1>, memref<1x4x!ttcore.tile<32x32, bf16>, #ttnn.buffer_type<l1>>, <height_sharded>, core_ranges = <[#ttnn.core_range<(0,0), (7,1)>]>>
func.func @f(%a: tensor<2x4x64x128xbf16, #tile>, %b: tensor<1x1x64x128xbf16, #tile>, %c: tensor<1x1x64x128xbf16, #tile>) -> tensor<2x4x64x128xbf16, #height1> {
  %0 = "ttnn.rotary_embedding"(%a, %b, %c)
      : (tensor<2x4x64x128xbf16, #tile>, tensor<1x1x64x128xbf16, #tile>, tensor<1x1x64x128xbf16, #tile>) -> tensor<2x4x64x128xbf16, #height1>
  return %0 : tensor<2x4x64x128xbf16, #height1>
}
// -----
// expect 2026-04: layout
// expect 2026-08: ok
func.func @f(%a: tensor<2x4x64x32xbf16, #tile>, %b: tensor<1x1x64x32xbf16, #tile>, %c: tensor<1x1x64x32xbf16, #tile>) -> tensor<2x4x64x32xbf16, #tile> {
  %0 = "ttnn.rotary_embedding"(%a, %b, %c)
      : (tensor<2x4x64x32xbf16, #tile>, tensor<1x1x64x32xbf16, #tile>, tensor<1x1x64x32xbf16, #tile>) -> tensor<2x4x64x32xbf16, #tile>
  return %0 : tensor<2x4x64x32xbf16, #tile>
}
// -----
// expect 2026-08: layout
func.func @f(%a: tensor<2x4x64x96xbf16, #tile>, %b: tensor<1x1x64x96xbf16, #tile>, %c: tensor<1x1x64x96xbf16, #tile>) -> tensor<2x4x64x96xbf16, #tile> {
  %0 = "ttnn.rotary_embedding"(%a, %b, %c)
      : (tensor<2x4x64x96xbf16, #tile>, tensor<1x1x64x96xbf16, #tile>, tensor<1x1x64x96xbf16, #tile>) -> tensor<2x4x64x96xbf16, #tile>
  return %0 : tensor<2x4x64x96xbf16, #tile>
}
// -----
// expect 2026-08: layout
func.func @f(%a: tensor<2x4x64x128xbf16, #tile>, %b: tensor<2x1x64x128xbf16, #tile>, %c: tensor<2x1x64x128xbf16, #tile>) -> tensor<2x4x64x128xbf16, #tile> {
  %0 = "ttnn.rotary_embedding"(%a, %b, %c)
      : (tensor<2x4x64x128xbf16, #tile>, tensor<2x1x64x128xbf16, #tile>, tensor<2x1x64x128xbf16, #tile>) -> tensor<2x4x64x128xbf16, #tile>
  return %0 : tensor<2x4x64x128xbf16, #tile>
}
// -----
// expect 2026-08: layout
func.func @f(%a: tensor<2x4x64x128xbf16, #tile>, %b: tensor<1x1x64x128xbf16, #tile>, %c: tensor<1x1x64x128xbf16, #tile>) -> tensor<2x4x64x128xbf16, #tile> {
  %0 = "ttnn.rotary_embedding"(%a, %b, %c) <{token_index = 3 : ui32}>
      : (tensor<2x4x64x128xbf16, #tile>, tensor<1x1x64x128xbf16, #tile>, tensor<1x1x64x128xbf16, #tile>) -> tensor<2x4x64x128xbf16, #tile>
  return %0 : tensor<2x4x64x128xbf16, #tile>
}
// -----
// expect 2026-05: ok
// expect 2026-08: layout
func.func @f(%a: tensor<2x4x64x128xbf16, #tile>, %b: tensor<1x1x1x128xbf16, #tile>, %c: tensor<1x1x1x128xbf16, #tile>) -> tensor<2x4x64x128xbf16, #tile> {
  %0 = "ttnn.rotary_embedding"(%a, %b, %c)
      : (tensor<2x4x64x128xbf16, #tile>, tensor<1x1x1x128xbf16, #tile>, tensor<1x1x1x128xbf16, #tile>) -> tensor<2x4x64x128xbf16, #tile>
  return %0 : tensor<2x4x64x128xbf16, #tile>
}
// -----
// expect 2026-08: shard
#width1 = #ttnn.ttnn_layout<(d0, d1, d2, d3) -> (d0 * 256 + d1 * 64 + d2, d3), <1x4>, memref<16x1x!ttcore.tile<32x32, bf16>, #ttnn.buffer_type<l1>>, <width_sharded>, core_ranges = <[#ttnn.core_range<(0,0), (3,0)>]>>
func.func @f(%a: tensor<2x4x64x128xbf16, #width1>, %b: tensor<1x1x64x128xbf16, #tile>, %c: tensor<1x1x64x128xbf16, #tile>) -> tensor<2x4x64x128xbf16, #tile> {
  %0 = "ttnn.rotary_embedding"(%a, %b, %c)
      : (tensor<2x4x64x128xbf16, #width1>, tensor<1x1x64x128xbf16, #tile>, tensor<1x1x64x128xbf16, #tile>) -> tensor<2x4x64x128xbf16, #tile>
  return %0 : tensor<2x4x64x128xbf16, #tile>
}
// -----
// expect 2026-08: shard
#width1 = #ttnn.ttnn_layout<(d0, d1, d2, d3) -> (d0 * 256 + d1 * 64 + d2, d3), <1x4>, memref<16x1x!ttcore.tile<32x32, bf16>, #ttnn.buffer_type<l1>>, <width_sharded>, core_ranges = <[#ttnn.core_range<(0,0), (3,0)>]>>
func.func @f(%a: tensor<2x4x64x128xbf16, #tile>, %b: tensor<1x1x64x128xbf16, #tile>, %c: tensor<1x1x64x128xbf16, #tile>) -> tensor<2x4x64x128xbf16, #width1> {
  %0 = "ttnn.rotary_embedding"(%a, %b, %c)
      : (tensor<2x4x64x128xbf16, #tile>, tensor<1x1x64x128xbf16, #tile>, tensor<1x1x64x128xbf16, #tile>) -> tensor<2x4x64x128xbf16, #width1>
  return %0 : tensor<2x4x64x128xbf16, #width1>
}
// -----
// expect 2026-08: ok
func.func @f(%a: tensor<2x4x64x128xbf16, #tile>, %b: tensor<1x1x64x128xbf16, #tile>, %c: tensor<1x1x64x128xbf16, #tile>, %d: tensor<1x1x32x32xbf16, #tile>) -> tensor<2x4x64x128xbf16, #tile> {
  %0 = "ttnn.rotary_embedding_llama"(%a, %b, %c, %d)
      : (tensor<2x4x64x128xbf16, #tile>, tensor<1x1x64x128xbf16, #tile>, tensor<1x1x64x128xbf16, #tile>, tensor<1x1x32x32xbf16, #tile>) -> tensor<2x4x64x128xbf16, #tile>
  return %0 : tensor<2x4x64x128xbf16, #tile>
}
// -----
// expect 2026-08: dtype
func.func @f(%a: tensor<2x4x64x128xf32, #tile>, %b: tensor<1x1x64x128xbf16, #tile>, %c: tensor<1x1x64x128xbf16, #tile>, %d: tensor<1x1x32x32xbf16, #tile>) -> tensor<2x4x64x128xf32, #tile> {
  %0 = "ttnn.rotary_embedding_llama"(%a, %b, %c, %d)
      : (tensor<2x4x64x128xf32, #tile>, tensor<1x1x64x128xbf16, #tile>, tensor<1x1x64x128xbf16, #tile>, tensor<1x1x32x32xbf16, #tile>) -> tensor<2x4x64x128xf32, #tile>
  return %0 : tensor<2x4x64x128xf32, #tile>
}
// -----
// expect 2026-08: shard
func.func @f(%a: tensor<1x4x8x128xbf16, #tile>, %b: tensor<1x4x1x128xbf16, #tile>, %c: tensor<1x4x1x128xbf16, #tile>, %d: tensor<1x1x32x32xbf16, #tile>) -> tensor<1x4x8x128xbf16, #tile> {
  %0 = "ttnn.rotary_embedding_llama"(%a, %b, %c, %d) <{is_decode_mode = true}>
      : (tensor<1x4x8x128xbf16, #tile>, tensor<1x4x1x128xbf16, #tile>, tensor<1x4x1x128xbf16, #tile>, tensor<1x1x32x32xbf16, #tile>) -> tensor<1x4x8x128xbf16, #tile>
  return %0 : tensor<1x4x8x128xbf16, #tile>
}
// -----
// expect 2026-08: ok
#height1 = #ttnn.ttnn_layout<(d0, d1, d2, d3) -> (d0 * 128 + d1 * 32 + d2, d3), <4x1>, memref<1x4x!ttcore.tile<32x32, bf16>, #ttnn.buffer_type<l1>>, <height_sharded>, core_ranges = <[#ttnn.core_range<(0,0), (3,0)>]>>
#height2 = #ttnn.ttnn_layout<(d0, d1, d2, d3) -> (d0 * 32 + d1 * 32 + d2, d3), <1x1>, memref<1x1x!ttcore.tile<32x32, bf16>, #ttnn.buffer_type<l1>>, <height_sharded>, core_ranges = <[#ttnn.core_range<(0,0), (0,0)>]>>
func.func @f(%a: tensor<1x4x8x128xbf16, #height1>, %b: tensor<1x4x1x128xbf16, #height1>, %c: tensor<1x4x1x128xbf16, #height1>, %d: tensor<1x1x32x32xbf16, #height2>) -> tensor<1x4x8x128xbf16, #height1> {
  %0 = "ttnn.rotary_embedding_llama"(%a, %b, %c, %d) <{is_decode_mode = true}>
      : (tensor<1x4x8x128xbf16, #height1>, tensor<1x4x1x128xbf16, #height1>, tensor<1x4x1x128xbf16, #height1>, tensor<1x1x32x32xbf16, #height2>) -> tensor<1x4x8x128xbf16, #height1>
  return %0 : tensor<1x4x8x128xbf16, #height1>
}
// -----
// expect 2026-08: layout
func.func @f(%a: tensor<2x4x64x128xbf16, #tile>, %b: tensor<2x1x64x128xbf16, #tile>, %c: tensor<2x1x64x128xbf16, #tile>, %d: tensor<1x1x32x32xbf16, #tile>) -> tensor<2x4x64x128xbf16, #tile> {
  %0 = "ttnn.rotary_embedding_llama"(%a, %b, %c, %d)
      : (tensor<2x4x64x128xbf16, #tile>, tensor<2x1x64x128xbf16, #tile>, tensor<2x1x64x128xbf16, #tile>, tensor<1x1x32x32xbf16, #tile>) -> tensor<2x4x64x128xbf16, #tile>
  return %0 : tensor<2x4x64x128xbf16, #tile>
}
// -----
// expect 2026-08: layout
func.func @f(%a: tensor<1x4x64x256xbf16, #tile>, %b: tensor<1x1x64x256xbf16, #tile>, %c: tensor<1x1x64x256xbf16, #tile>, %d: tensor<1x1x32x32xbf16, #tile>) -> tensor<1x4x64x256xbf16, #tile> {
  %0 = "ttnn.rotary_embedding_llama"(%a, %b, %c, %d) <{compute_config = #ttnn.device_compute_kernel_config<math_fidelity = hifi2, fp32_dest_acc_en = true>}>
      : (tensor<1x4x64x256xbf16, #tile>, tensor<1x1x64x256xbf16, #tile>, tensor<1x1x64x256xbf16, #tile>, tensor<1x1x32x32xbf16, #tile>) -> tensor<1x4x64x256xbf16, #tile>
  return %0 : tensor<1x4x64x256xbf16, #tile>
}
