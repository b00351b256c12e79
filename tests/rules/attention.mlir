// expect 2025-01: ok
// expect 2026-08: ok
func.func @f(%a: tensor<1x32x1024x128xbf16, #tile>, %b: tensor<1x8x1024x128xbf16, #tile>, %c: tensor<1x8x1024x128xbf16, #tile>) -> tensor<1x32x1024x128xbf16, #tile> {
  %0 = "ttnn.scaled_dot_product_attention"(%a, %b, %c) <{operandSegmentSizes = array<i32: 1, 1, 1, 0, 0>}>
      : (tensor<1x32x1024x128xbf16, #tile>, tensor<1x8x1024x128xbf16, #tile>, tensor<1x8x1024x128xbf16, #tile>) -> tensor<1x32x1024x128xbf16, #tile>
  return %0 : tensor<1x32x1024x128xbf16, #tile>
}
// -----
// The mask is divided by the scale first.
// expect 2025-01: ok
// expect 2026-08: ok
func.func @f(%a: tensor<2x12x197x64xbf16, #tile>, %b: tensor<2x12x197x64xbf16, #tile>, %c: tensor<2x12x197x64xbf16, #tile>, %d: tensor<2x1x197x197xbf16, #tile>) -> tensor<2x12x197x64xbf16, #tile> {
  %0 = "ttnn.scaled_dot_product_attention"(%a, %b, %c, %d) <{operandSegmentSizes = array<i32: 1, 1, 1, 1, 0>, is_causal = false}>
      : (tensor<2x12x197x64xbf16, #tile>, tensor<2x12x197x64xbf16, #tile>, tensor<2x12x197x64xbf16, #tile>, tensor<2x1x197x197xbf16, #tile>) -> tensor<2x12x197x64xbf16, #tile>
  return %0 : tensor<2x12x197x64xbf16, #tile>
}
// -----
// expect 2026-08: ok
func.func @f(%a: tensor<1x16x512x256xbf16, #tile>, %b: tensor<1x8x512x256xbf16, #tile>, %c: tensor<1x8x512x256xbf16, #tile>, %d: tensor<1x16x1x1xbf16, #tile>) -> tensor<1x16x512x256xbf16, #tile> {
  %0 = "ttnn.scaled_dot_product_attention"(%a, %b, %c, %d) <{operandSegmentSizes = array<i32: 1, 1, 1, 0, 1>, sliding_window_size = 128 : ui32}>
      : (tensor<1x16x512x256xbf16, #tile>, tensor<1x8x512x256xbf16, #tile>, tensor<1x8x512x256xbf16, #tile>, tensor<1x16x1x1xbf16, #tile>) -> tensor<1x16x512x256xbf16, #tile>
  return %0 : tensor<1x16x512x256xbf16, #tile>
}
// -----
// expect 2026-08: out-of-memory
func.func @f(%a: tensor<1x1x64x4096xbf16, #tile>, %b: tensor<1x1x64x4096xbf16, #tile>, %c: tensor<1x1x64x4096xbf16, #tile>) -> tensor<1x1x64x4096xbf16, #tile> {
  %0 = "ttnn.scaled_dot_product_attention"(%a, %b, %c) <{operandSegmentSizes = array<i32: 1, 1, 1, 0, 0>}>
      : (tensor<1x1x64x4096xbf16, #tile>, tensor<1x1x64x4096xbf16, #tile>, tensor<1x1x64x4096xbf16, #tile>) -> tensor<1x1x64x4096xbf16, #tile>
  return %0 : tensor<1x1x64x4096xbf16, #tile>
}
// -----
// expect 2025-01: layout
// expect 2026-08: layout
func.func @f(%a: tensor<1x2x64x64xbf16, #rows>, %b: tensor<1x2x64x64xbf16, #tile>, %c: tensor<1x2x64x64xbf16, #tile>) -> tensor<1x2x64x64xbf16, #tile> {
  %0 = "ttnn.scaled_dot_product_attention"(%a, %b, %c) <{operandSegmentSizes = array<i32: 1, 1, 1, 0, 0>}>
      : (tensor<1x2x64x64xbf16, #rows>, tensor<1x2x64x64xbf16, #tile>, tensor<1x2x64x64xbf16, #tile>) -> tensor<1x2x64x64xbf16, #tile>
  return %0 : tensor<1x2x64x64xbf16, #tile>
}
// -----
// expect 2025-01: dtype
// expect 2026-08: dtype
func.func @f(%a: tensor<1x2x64x64xf32, #tile>, %b: tensor<1x2x64x64xf32, #tile>, %c: tensor<1x2x64x64xf32, #tile>) -> tensor<1x2x64x64xf32, #tile> {
  %0 = "ttnn.scaled_dot_product_attention"(%a, %b, %c) <{operandSegmentSizes = array<i32: 1, 1, 1, 0, 0>}>
      : (tensor<1x2x64x64xf32, #tile>, tensor<1x2x64x64xf32, #tile>, tensor<1x2x64x64xf32, #tile>) -> tensor<1x2x64x64xf32, #tile>
  return %0 : tensor<1x2x64x64xf32, #tile>
}
// -----
// expect 2026-08: shard
#height1 = #ttnn.ttnn_layout<(d0, d1, d2, d3) -> (d0 * 128 + d1 * 64 + d2, d3), <4x1>, memref<1x2x!ttcore.tile<32x32, bf16>, #ttnn.buffer_type<l1>>, <height_sharded>, core_ranges = <[#ttnn.core_range<(0,0), (3,0)>]>>
func.func @f(%a: tensor<1x2x64x64xbf16, #height1>, %b: tensor<1x2x64x64xbf16, #tile>, %c: tensor<1x2x64x64xbf16, #tile>) -> tensor<1x2x64x64xbf16, #tile> {
  %0 = "ttnn.scaled_dot_product_attention"(%a, %b, %c) <{operandSegmentSizes = array<i32: 1, 1, 1, 0, 0>}>
      : (tensor<1x2x64x64xbf16, #height1>, tensor<1x2x64x64xbf16, #tile>, tensor<1x2x64x64xbf16, #tile>) -> tensor<1x2x64x64xbf16, #tile>
  return %0 : tensor<1x2x64x64xbf16, #tile>
}
// -----
// expect 2025-05: layout
// expect 2026-08: ok
func.func @f(%a: tensor<1x2x64x64xbf16, #l1>, %b: tensor<1x2x64x64xbf16, #tile>, %c: tensor<1x2x64x64xbf16, #tile>) -> tensor<1x2x64x64xbf16, #tile> {
  %0 = "ttnn.scaled_dot_product_attention"(%a, %b, %c) <{operandSegmentSizes = array<i32: 1, 1, 1, 0, 0>}>
      : (tensor<1x2x64x64xbf16, #l1>, tensor<1x2x64x64xbf16, #tile>, tensor<1x2x64x64xbf16, #tile>) -> tensor<1x2x64x64xbf16, #tile>
  return %0 : tensor<1x2x64x64xbf16, #tile>
}
// -----
// expect 2026-08: layout
func.func @f(%a: tensor<1x2x64x64xbf16, #tile>, %b: tensor<1x2x64x64xbf16, #tile>, %c: tensor<1x2x64x64xbf16, #tile>, %d: tensor<1x1x64x64xbf16, #l1>) -> tensor<1x2x64x64xbf16, #tile> {
  %0 = "ttnn.scaled_dot_product_attention"(%a, %b, %c, %d) <{operandSegmentSizes = array<i32: 1, 1, 1, 1, 0>, is_causal = false}>
      : (tensor<1x2x64x64xbf16, #tile>, tensor<1x2x64x64xbf16, #tile>, tensor<1x2x64x64xbf16, #tile>, tensor<1x1x64x64xbf16, #l1>) -> tensor<1x2x64x64xbf16, #tile>
  return %0 : tensor<1x2x64x64xbf16, #tile>
}
// -----
// expect 2025-01: dtype
// expect 2026-08: ok
func.func @f(%a: tensor<1x2x64x64xbf16, #tile>, %b: tensor<1x2x64x64x!ttcore.tile<32x32, bfp_bf4>, #tile_bf4>, %c: tensor<1x2x64x64x!ttcore.tile<32x32, bfp_bf4>, #tile_bf4>) -> tensor<1x2x64x64xbf16, #tile> {
  %0 = "ttnn.scaled_dot_product_attention"(%a, %b, %c) <{operandSegmentSizes = array<i32: 1, 1, 1, 0, 0>}>
      : (tensor<1x2x64x64xbf16, #tile>, tensor<1x2x64x64x!ttcore.tile<32x32, bfp_bf4>, #tile_bf4>, tensor<1x2x64x64x!ttcore.tile<32x32, bfp_bf4>, #tile_bf4>) -> tensor<1x2x64x64xbf16, #tile>
  return %0 : tensor<1x2x64x64xbf16, #tile>
}
// -----
// expect 2025-01: layout
// expect 2026-08: layout
func.func @f(%a: tensor<1x2x64x40xbf16, #tile>, %b: tensor<1x2x64x40xbf16, #tile>, %c: tensor<1x2x64x40xbf16, #tile>) -> tensor<1x2x64x40xbf16, #tile> {
  %0 = "ttnn.scaled_dot_product_attention"(%a, %b, %c) <{operandSegmentSizes = array<i32: 1, 1, 1, 0, 0>}>
      : (tensor<1x2x64x40xbf16, #tile>, tensor<1x2x64x40xbf16, #tile>, tensor<1x2x64x40xbf16, #tile>) -> tensor<1x2x64x40xbf16, #tile>
  return %0 : tensor<1x2x64x40xbf16, #tile>
}
// -----
// expect 2025-05: layout
// expect 2026-08: ok
func.func @f(%a: tensor<1x2x64x64xbf16, #tile>, %b: tensor<1x2x64x64xbf16, #tile>, %c: tensor<1x2x64x64xbf16, #tile>, %d: tensor<1x2x64x64xbf16, #tile>) -> tensor<1x2x64x64xbf16, #tile> {
  %0 = "ttnn.scaled_dot_product_attention"(%a, %b, %c, %d) <{operandSegmentSizes = array<i32: 1, 1, 1, 1, 0>, is_causal = false}>
      : (tensor<1x2x64x64xbf16, #tile>, tensor<1x2x64x64xbf16, #tile>, tensor<1x2x64x64xbf16, #tile>, tensor<1x2x64x64xbf16, #tile>) -> tensor<1x2x64x64xbf16, #tile>
  return %0 : tensor<1x2x64x64xbf16, #tile>
}
// -----
// expect 2026-08: layout
func.func @f(%a: tensor<1x2x64x64xbf16, #tile>, %b: tensor<1x2x64x64xbf16, #tile>, %c: tensor<1x2x64x64xbf16, #tile>, %d: tensor<1x1x1x64xbf16, #tile>) -> tensor<1x2x64x64xbf16, #tile> {
  %0 = "ttnn.scaled_dot_product_attention"(%a, %b, %c, %d) <{operandSegmentSizes = array<i32: 1, 1, 1, 1, 0>, is_causal = false}>
      : (tensor<1x2x64x64xbf16, #tile>, tensor<1x2x64x64xbf16, #tile>, tensor<1x2x64x64xbf16, #tile>, tensor<1x1x1x64xbf16, #tile>) -> tensor<1x2x64x64xbf16, #tile>
  return %0 : tensor<1x2x64x64xbf16, #tile>
}
// -----
// expect 2026-05: ok
// expect 2026-08: layout
func.func @f(%a: tensor<1x2x64x64xbf16, #tile>, %b: tensor<1x2x64x64xbf16, #tile>, %c: tensor<1x2x64x64xbf16, #tile>, %d: tensor<1x1x64x64xbf16, #tile>) -> tensor<1x2x64x64xbf16, #tile> {
  %0 = "ttnn.scaled_dot_product_attention"(%a, %b, %c, %d) <{operandSegmentSizes = array<i32: 1, 1, 1, 1, 0>, is_causal = false, sliding_window_size = 16 : ui32}>
      : (tensor<1x2x64x64xbf16, #tile>, tensor<1x2x64x64xbf16, #tile>, tensor<1x2x64x64xbf16, #tile>, tensor<1x1x64x64xbf16, #tile>) -> tensor<1x2x64x64xbf16, #tile>
  return %0 : tensor<1x2x64x64xbf16, #tile>
}
// -----
// expect 2026-08: layout
func.func @f(%a: tensor<1x2x64x64xbf16, #tile>, %b: tensor<1x2x64x64xbf16, #tile>, %c: tensor<1x2x64x64xbf16, #tile>, %d: tensor<2x32xbf16, #tile>) -> tensor<1x2x64x64xbf16, #tile> {
  %0 = "ttnn.scaled_dot_product_attention"(%a, %b, %c, %d) <{operandSegmentSizes = array<i32: 1, 1, 1, 0, 1>}>
      : (tensor<1x2x64x64xbf16, #tile>, tensor<1x2x64x64xbf16, #tile>, tensor<1x2x64x64xbf16, #tile>, tensor<2x32xbf16, #tile>) -> tensor<1x2x64x64xbf16, #tile>
  return %0 : tensor<1x2x64x64xbf16, #tile>
}
// -----
// expect 2026-08: ok
func.func @f(%a: tensor<2x8x256x128xbf16, #tile>, %b: tensor<16x2x64x128xbf16, #tile>, %c: tensor<16x2x64x128xbf16, #tile>, %d: tensor<2x8xsi32, #rows>, %e: tensor<1xsi32, #rows>) -> tensor<2x8x256x128xbf16, #tile> {
  %0 = "ttnn.chunked_scaled_dot_product_attention"(%a, %b, %c, %d, %e)
      : (tensor<2x8x256x128xbf16, #tile>, tensor<16x2x64x128xbf16, #tile>, tensor<16x2x64x128xbf16, #tile>, tensor<2x8xsi32, #rows>, tensor<1xsi32, #rows>) -> tensor<2x8x256x128xbf16, #tile>
  return %0 : tensor<2x8x256x128xbf16, #tile>
}
// -----
// expect 2026-08: ok
func.func @f(%a: tensor<2x8x256x128xbf16, #tile>, %b: tensor<16x2x64x128xbf16, #tile>, %c: tensor<16x2x64x128xbf16, #tile>, %d: tensor<2x8xsi32, #rows>, %e: tensor<1xsi32, #rows>) -> tensor<2x8x256x128xbf16, #tile> {
  %0 = "ttnn.chunked_scaled_dot_product_attention"(%a, %b, %c, %d, %e) <{program_config = #ttnn.sdpa_program_config<compute_with_storage_grid_size = <8, 8>, q_chunk_size = 128, k_chunk_size = 256>}>
      : (tensor<2x8x256x128xbf16, #tile>, tensor<16x2x64x128xbf16, #tile>, tensor<16x2x64x128xbf16, #tile>, tensor<2x8xsi32, #rows>, tensor<1xsi32, #rows>) -> tensor<2x8x256x128xbf16, #tile>
  return %0 : tensor<2x8x256x128xbf16, #tile>
}
// -----
// expect 2026-08: out-of-memory
func.func @f(%a: tensor<2x8x256x128xbf16, #tile>, %b: tensor<16x2x64x128xbf16, #tile>, %c: tensor<16x2x64x128xbf16, #tile>, %d: tensor<2x8xsi32, #rows>, %e: tensor<1xsi32, #rows>) -> tensor<2x8x256x128xbf16, #tile> {
  %0 = "ttnn.chunked_scaled_dot_product_attention"(%a, %b, %c, %d, %e) <{program_config = #ttnn.sdpa_program_config<compute_with_storage_grid_size = <8, 8>, q_chunk_size = 512, k_chunk_size = 1024>}>
      : (tensor<2x8x256x128xbf16, #tile>, tensor<16x2x64x128xbf16, #tile>, tensor<16x2x64x128xbf16, #tile>, tensor<2x8xsi32, #rows>, tensor<1xsi32, #rows>) -> tensor<2x8x256x128xbf16, #tile>
  return %0 : tensor<2x8x256x128xbf16, #tile>
}
// -----
// expect 2026-08: layout
func.func @f(%a: tensor<2x8x256x128xbf16, #tile>, %b: tensor<16x2x64x128xbf16, #tile>, %c: tensor<16x2x64x128xbf16, #tile>, %d: tensor<2x8xsi32, #tile>, %e: tensor<1xsi32, #rows>) -> tensor<2x8x256x128xbf16, #tile> {
  %0 = "ttnn.chunked_scaled_dot_product_attention"(%a, %b, %c, %d, %e)
      : (tensor<2x8x256x128xbf16, #tile>, tensor<16x2x64x128xbf16, #tile>, tensor<16x2x64x128xbf16, #tile>, tensor<2x8xsi32, #tile>, tensor<1xsi32, #rows>) -> tensor<2x8x256x128xbf16, #tile>
  return %0 : tensor<2x8x256x128xbf16, #tile>
}
// -----
// expect 2026-08: dtype
func.func @f(%a: tensor<2x8x256x128xbf16, #tile>, %b: tensor<16x2x64x128xbf16, #tile>, %c: tensor<16x2x64x128xbf16, #tile>, %d: tensor<2x8xsi32, #rows>, %e: tensor<1xui32, #rows>) -> tensor<2x8x256x128xbf16, #tile> {
  %0 = "ttnn.chunked_scaled_dot_product_attention"(%a, %b, %c, %d, %e)
      : (tensor<2x8x256x128xbf16, #tile>, tensor<16x2x64x128xbf16, #tile>, tensor<16x2x64x128xbf16, #tile>, tensor<2x8xsi32, #rows>, tensor<1xui32, #rows>) -> tensor<2x8x256x128xbf16, #tile>
  return %0 : tensor<2x8x256x128xbf16, #tile>
}
// -----
// expect 2026-08: layout
func.func @f(%a: tensor<2x8x256x128xbf16, #tile>, %b: tensor<16x2x64x128xbf16, #tile>, %c: tensor<16x2x64x128xbf16, #tile>, %d: tensor<2x8xsi32, #rows>, %e: tensor<1xsi32, #rows>) -> tensor<2x8x256x128xbf16, #tile> {
  %0 = "ttnn.chunked_scaled_dot_product_attention"(%a, %b, %c, %d, %e) <{program_config = #ttnn.sdpa_program_config<compute_with_storage_grid_size = <8, 8>, q_chunk_size = 48, k_chunk_size = 32>}>
      : (tensor<2x8x256x128xbf16, #tile>, tensor<16x2x64x128xbf16, #tile>, tensor<16x2x64x128xbf16, #tile>, tensor<2x8xsi32, #rows>, tensor<1xsi32, #rows>) -> tensor<2x8x256x128xbf16, #tile>
  return %0 : tensor<2x8x256x128xbf16, #tile>
}
// -----
// expect 2026-08: shard
func.func @f(%a: tensor<2x8x256x128xbf16, #tile>, %b: tensor<16x2x64x128xbf16, #tile>, %c: tensor<16x2x64x128xbf16, #tile>, %d: tensor<2x8xsi32, #rows>, %e: tensor<1xsi32, #rows>) -> tensor<2x8x256x128xbf16, #tile> {
  %0 = "ttnn.chunked_scaled_dot_product_attention"(%a, %b, %c, %d, %e) <{program_config = #ttnn.sdpa_program_config<compute_with_storage_grid_size = <9, 8>, q_chunk_size = 32, k_chunk_size = 32>}>
      : (tensor<2x8x256x128xbf16, #tile>, tensor<16x2x64x128xbf16, #tile>, tensor<16x2x64x128xbf16, #tile>, tensor<2x8xsi32, #rows>, tensor<1xsi32, #rows>) -> tensor<2x8x256x128xbf16, #tile>
  return %0 : tensor<2x8x256x128xbf16, #tile>
}
// -----
// expect 2026-08: layout
func.func @f(%a: tensor<2x8x256x128xbf16, #tile>, %b: tensor<16x2x64x128xbf16, #tile>, %c: tensor<16x2x64x128xbf16, #tile>, %d: tensor<2x2xsi32, #rows>, %e: tensor<1xsi32, #rows>) -> tensor<2x8x256x128xbf16, #tile> {
  %0 = "ttnn.chunked_scaled_dot_product_attention"(%a, %b, %c, %d, %e)
      : (tensor<2x8x256x128xbf16, #tile>, tensor<16x2x64x128xbf16, #tile>, tensor<16x2x64x128xbf16, #tile>, tensor<2x2xsi32, #rows>, tensor<1xsi32, #rows>) -> tensor<2x8x256x128xbf16, #tile>
  return %0 : tensor<2x8x256x128xbf16, #tile>
}
// -----
// expect 2026-08: layout
func.func @f(%a: tensor<2x8x256x128xbf16, #tile>, %b: tensor<16x2x64x128xbf16, #tile>, %c: tensor<16x2x64x128xbf16, #tile>, %d: tensor<2x12xsi32, #rows>, %e: tensor<1xsi32, #rows>) -> tensor<2x8x256x128xbf16, #tile> {
  %0 = "ttnn.chunked_scaled_dot_product_attention"(%a, %b, %c, %d, %e)
      : (tensor<2x8x256x128xbf16, #tile>, tensor<16x2x64x128xbf16, #tile>, tensor<16x2x64x128xbf16, #tile>, tensor<2x12xsi32, #rows>, tensor<1xsi32, #rows>) -> tensor<2x8x256x128xbf16, #tile>
  return %0 : tensor<2x8x256x128xbf16, #tile>
}
// -----
// expect 2026-08: ok
func.func @f(%a: tensor<1x16x256x576xbf16, #tile>, %b: tensor<1x1x256x576xbf16, #tile>) -> tensor<1x16x256x512xbf16, #tile> {
  %0 = "ttnn.flash_mla_prefill"(%a, %b) <{head_dim_v = 512 : ui32, operandSegmentSizes = array<i32: 1, 1, 0, 0>}>
      : (tensor<1x16x256x576xbf16, #tile>, tensor<1x1x256x576xbf16, #tile>) -> tensor<1x16x256x512xbf16, #tile>
  return %0 : tensor<1x16x256x512xbf16, #tile>
}
// -----
// expect 2025-01: ok
// expect 2026-08: ok
func.func @f(%a: tensor<1x32x32x128xbf16, #tile>, %b: tensor<32x8x1024x128x!ttcore.tile<32x32, bfp_bf8>, #tile_bf8>, %c: tensor<32x8x1024x128x!ttcore.tile<32x32, bfp_bf8>, #tile_bf8>, %d: tensor<32xsi32, #rows>) -> tensor<1x32x32x128xbf16, #tile> {
  %0 = "ttnn.scaled_dot_product_attention_decode"(%a, %b, %c, %d) <{operandSegmentSizes = array<i32: 1, 1, 1, 0, 1, 0>}>
      : (tensor<1x32x32x128xbf16, #tile>, tensor<32x8x1024x128x!ttcore.tile<32x32, bfp_bf8>, #tile_bf8>, tensor<32x8x1024x128x!ttcore.tile<32x32, bfp_bf8>, #tile_bf8>, tensor<32xsi32, #rows>) -> tensor<1x32x32x128xbf16, #tile>
  return %0 : tensor<1x32x32x128xbf16, #tile>
}
// -----
// Up to 16 heads take half-high tiles.
// expect 2026-08: ok
func.func @f(%a: tensor<1x1x8x128xbf16, #tile>, %b: tensor<1x2x2048x128xbf16, #tile>, %c: tensor<1x2x2048x128xbf16, #tile>, %d: tensor<1xsi32, #rows>) -> tensor<1x1x8x128xbf16, #tile> {
  %0 = "ttnn.scaled_dot_product_attention_decode"(%a, %b, %c, %d) <{operandSegmentSizes = array<i32: 1, 1, 1, 0, 1, 0>, program_config = #ttnn.sdpa_program_config<compute_with_storage_grid_size = <8, 8>, q_chunk_size = 32, k_chunk_size = 128>}>
      : (tensor<1x1x8x128xbf16, #tile>, tensor<1x2x2048x128xbf16, #tile>, tensor<1x2x2048x128xbf16, #tile>, tensor<1xsi32, #rows>) -> tensor<1x1x8x128xbf16, #tile>
  return %0 : tensor<1x1x8x128xbf16, #tile>
}
// -----
// expect 2026-08: ok
func.func @f(%a: tensor<1x8x32x64xbf16, #tile>, %b: tensor<8x8x128x64xbf16, #tile>, %c: tensor<8x8x128x64xbf16, #tile>, %d: tensor<8x1x32x128xbf16, #tile>, %e: tensor<32x32xbf16, #tile>) -> tensor<1x8x32x64xbf16, #tile> {
  %0 = "ttnn.scaled_dot_product_attention_decode"(%a, %b, %c, %d, %e) <{operandSegmentSizes = array<i32: 1, 1, 1, 1, 0, 1>, is_causal = false}>
      : (tensor<1x8x32x64xbf16, #tile>, tensor<8x8x128x64xbf16, #tile>, tensor<8x8x128x64xbf16, #tile>, tensor<8x1x32x128xbf16, #tile>, tensor<32x32xbf16, #tile>) -> tensor<1x8x32x64xbf16, #tile>
  return %0 : tensor<1x8x32x64xbf16, #tile>
}
// -----
// expect 2026-08: out-of-memory
func.func @f(%a: tensor<1x8x8x512xbf16, #tile>, %b: tensor<8x1x1024x512xbf16, #tile>, %c: tensor<8x1x1024x512xbf16, #tile>, %d: tensor<8xsi32, #rows>) -> tensor<1x8x8x512xbf16, #tile> {
  %0 = "ttnn.scaled_dot_product_attention_decode"(%a, %b, %c, %d) <{operandSegmentSizes = array<i32: 1, 1, 1, 0, 1, 0>}>
      : (tensor<1x8x8x512xbf16, #tile>, tensor<8x1x1024x512xbf16, #tile>, tensor<8x1x1024x512xbf16, #tile>, tensor<8xsi32, #rows>) -> tensor<1x8x8x512xbf16, #tile>
  return %0 : tensor<1x8x8x512xbf16, #tile>
}
// -----
// expect 2026-08: layout
func.func @f(%a: tensor<1x2x8x64xbf16, #tile>, %b: tensor<2x2x256x64xbf16, #rows>, %c: tensor<2x2x256x64xbf16, #tile>, %d: tensor<2xsi32, #rows>) -> tensor<1x2x8x64xbf16, #tile> {
  %0 = "ttnn.scaled_dot_product_attention_decode"(%a, %b, %c, %d) <{operandSegmentSizes = array<i32: 1, 1, 1, 0, 1, 0>}>
      : (tensor<1x2x8x64xbf16, #tile>, tensor<2x2x256x64xbf16, #rows>, tensor<2x2x256x64xbf16, #tile>, tensor<2xsi32, #rows>) -> tensor<1x2x8x64xbf16, #tile>
  return %0 : tensor<1x2x8x64xbf16, #tile>
}
// -----
// expect 2025-01: layout
// expect 2026-08: ok
func.func @f(%a: tensor<1x2x8x64xbf16, #rows>, %b: tensor<2x2x256x64xbf16, #tile>, %c: tensor<2x2x256x64xbf16, #tile>, %d: tensor<2xsi32, #rows>) -> tensor<1x2x8x64xbf16, #rows> {
  %0 = "ttnn.scaled_dot_product_attention_decode"(%a, %b, %c, %d) <{operandSegmentSizes = array<i32: 1, 1, 1, 0, 1, 0>}>
      : (tensor<1x2x8x64xbf16, #rows>, tensor<2x2x256x64xbf16, #tile>, tensor<2x2x256x64xbf16, #tile>, tensor<2xsi32, #rows>) -> tensor<1x2x8x64xbf16, #rows>
  return %0 : tensor<1x2x8x64xbf16, #rows>
}
// -----
// expect 2026-08: dtype
func.func @f(%a: tensor<1x2x8x64xf32, #tile>, %b: tensor<2x2x256x64xbf16, #tile>, %c: tensor<2x2x256x64xbf16, #tile>, %d: tensor<2xsi32, #rows>) -> tensor<1x2x8x64xf32, #tile> {
  %0 = "ttnn.scaled_dot_product_attention_decode"(%a, %b, %c, %d) <{operandSegmentSizes = array<i32: 1, 1, 1, 0, 1, 0>}>
      : (tensor<1x2x8x64xf32, #tile>, tensor<2x2x256x64xbf16, #tile>, tensor<2x2x256x64xbf16, #tile>, tensor<2xsi32, #rows>) -> tensor<1x2x8x64xf32, #tile>
  return %0 : tensor<1x2x8x64xf32, #tile>
}
// -----
// expect 2026-08: dtype
func.func @f(%a: tensor<1x2x8x64x!ttcore.tile<32x32, bfp_bf8>, #tile_bf8>, %b: tensor<2x2x256x64xbf16, #tile>, %c: tensor<2x2x256x64xbf16, #tile>, %d: tensor<2xsi32, #rows>) -> tensor<1x2x8x64x!ttcore.tile<32x32, bfp_bf8>, #tile_bf8> {
  %0 = "ttnn.scaled_dot_product_attention_decode"(%a, %b, %c, %d) <{operandSegmentSizes = array<i32: 1, 1, 1, 0, 1, 0>}>
      : (tensor<1x2x8x64x!ttcore.tile<32x32, bfp_bf8>, #tile_bf8>, tensor<2x2x256x64xbf16, #tile>, tensor<2x2x256x64xbf16, #tile>, tensor<2xsi32, #rows>) -> tensor<1x2x8x64x!ttcore.tile<32x32, bfp_bf8>, #tile_bf8>
  return %0 : tensor<1x2x8x64x!ttcore.tile<32x32, bfp_bf8>, #tile_bf8>
}
// -----
// expect 2026-08: dtype
func.func @f(%a: tensor<1x2x8x64xbf16, #tile>, %b: tensor<2x2x256x64xbf16, #tile>, %c: tensor<2x2x256x64xbf16, #tile>, %d: tensor<2xsi32, #rows>, %e: tensor<8x32xf32, #tile>) -> tensor<1x2x8x64xbf16, #tile> {
  %0 = "ttnn.scaled_dot_product_attention_decode"(%a, %b, %c, %d, %e) <{operandSegmentSizes = array<i32: 1, 1, 1, 0, 1, 1>}>
      : (tensor<1x2x8x64xbf16, #tile>, tensor<2x2x256x64xbf16, #tile>, tensor<2x2x256x64xbf16, #tile>, tensor<2xsi32, #rows>, tensor<8x32xf32, #tile>) -> tensor<1x2x8x64xbf16, #tile>
  return %0 : tensor<1x2x8x64xbf16, #tile>
}
// -----
// expect 2026-08: layout
func.func @f(%a: tensor<1x2x8x64xbf16, #tile>, %b: tensor<2x2x256x64xbf16, #l1>, %c: tensor<2x2x256x64xbf16, #tile>, %d: tensor<2xsi32, #rows>) -> tensor<1x2x8x64xbf16, #tile> {
  %0 = "ttnn.scaled_dot_product_attention_decode"(%a, %b, %c, %d) <{operandSegmentSizes = array<i32: 1, 1, 1, 0, 1, 0>}>
      : (tensor<1x2x8x64xbf16, #tile>, tensor<2x2x256x64xbf16, #l1>, tensor<2x2x256x64xbf16, #tile>, tensor<2xsi32, #rows>) -> tensor<1x2x8x64xbf16, #tile>
  return %0 : tensor<1x2x8x64xbf16, #tile>
}
// -----
// expect 2026-08: layout
func.func @f(%a: tensor<1x2x8x64xbf16, #l1>, %b: tensor<2x2x256x64xbf16, #tile>, %c: tensor<2x2x256x64xbf16, #tile>, %d: tensor<2xsi32, #rows>) -> tensor<1x2x8x64xbf16, #tile> {
  %0 = "ttnn.scaled_dot_product_attention_decode"(%a, %b, %c, %d) <{operandSegmentSizes = array<i32: 1, 1, 1, 0, 1, 0>}>
      : (tensor<1x2x8x64xbf16, #l1>, tensor<2x2x256x64xbf16, #tile>, tensor<2x2x256x64xbf16, #tile>, tensor<2xsi32, #rows>) -> tensor<1x2x8x64xbf16, #tile>
  return %0 : tensor<1x2x8x64xbf16, #tile>
}
// -----
// expect 2026-08: ok
#height1 = #ttnn.ttnn_layout<(d0, d1, d2, d3) -> (d0 * 64 + d1 * 32 + d2, d3), <2x1>, memref<1x2x!ttcore.tile<32x32, bf16>, #ttnn.buffer_type<l1>>, <height_sharded>, core_ranges = <[#ttnn.core_range<(0,0), (1,0)>]>>
func.func @f(%a: tensor<1x2x8x64xbf16, #height1>, %b: tensor<2x2x256x64xbf16, #tile>, %c: tensor<2x2x256x64xbf16, #tile>, %d: tensor<2xsi32, #rows>) -> tensor<1x2x8x64xbf16, #tile> {
  %0 = "ttnn.scaled_dot_product_attention_decode"(%a, %b, %c, %d) <{operandSegmentSizes = array<i32: 1, 1, 1, 0, 1, 0>}>
      : (tensor<1x2x8x64xbf16, #height1>, tensor<2x2x256x64xbf16, #tile>, tensor<2x2x256x64xbf16, #tile>, tensor<2xsi32, #rows>) -> tensor<1x2x8x64xbf16, #tile>
  return %0 : tensor<1x2x8x64xbf16, #tile>
}
// -----
// expect 2026-08: layout
func.func @f(%a: tensor<1x2x8x64xbf16, #tile>, %b: tensor<2x2x256x64xbf16, #tile>, %c: tensor<2x2x256x64xbf16, #tile>, %d: tensor<2x1x1x256xbf16, #tile>) -> tensor<1x2x8x64xbf16, #tile> {
  %0 = "ttnn.scaled_dot_product_attention_decode"(%a, %b, %c, %d) <{operandSegmentSizes = array<i32: 1, 1, 1, 1, 0, 0>, is_causal = false}>
      : (tensor<1x2x8x64xbf16, #tile>, tensor<2x2x256x64xbf16, #tile>, tensor<2x2x256x64xbf16, #tile>, tensor<2x1x1x256xbf16, #tile>) -> tensor<1x2x8x64xbf16, #tile>
  return %0 : tensor<1x2x8x64xbf16, #tile>
}
// -----
// expect 2026-08: layout
func.func @f(%a: tensor<1x2x8x64xbf16, #tile>, %b: tensor<2x2x256x64xbf16, #tile>, %c: tensor<2x2x256x64xbf16, #tile>, %d: tensor<2xsi32, #rows>, %e: tensor<1x8x1x1xbf16, #tile>) -> tensor<1x2x8x64xbf16, #tile> {
  %0 = "ttnn.scaled_dot_product_attention_decode"(%a, %b, %c, %d, %e) <{operandSegmentSizes = array<i32: 1, 1, 1, 0, 1, 1>}>
      : (tensor<1x2x8x64xbf16, #tile>, tensor<2x2x256x64xbf16, #tile>, tensor<2x2x256x64xbf16, #tile>, tensor<2xsi32, #rows>, tensor<1x8x1x1xbf16, #tile>) -> tensor<1x2x8x64xbf16, #tile>
  return %0 : tensor<1x2x8x64xbf16, #tile>
}
// -----
// The kernel runs, with wrong numbers.
// expect 2026-05: ok
// expect 2026-08: ok
func.func @f(%a: tensor<1x2x8x64xbf16, #tile>, %b: tensor<2x2x256x64xbf16, #tile>, %c: tensor<2x2x256x64xbf16, #tile>, %d: tensor<1x2x8x256xbf16, #tile>) -> tensor<1x2x8x64xbf16, #tile> {
  %0 = "ttnn.scaled_dot_product_attention_decode"(%a, %b, %c, %d) <{operandSegmentSizes = array<i32: 1, 1, 1, 1, 0, 0>, is_causal = false}>
      : (tensor<1x2x8x64xbf16, #tile>, tensor<2x2x256x64xbf16, #tile>, tensor<2x2x256x64xbf16, #tile>, tensor<1x2x8x256xbf16, #tile>) -> tensor<1x2x8x64xbf16, #tile>
  return %0 : tensor<1x2x8x64xbf16, #tile>
}
// -----
// The kernel runs, with wrong numbers.
// expect 2026-08: ok
func.func @f(%a: tensor<1x2x8x64xbf16, #tile>, %b: tensor<2x2x100x64xbf16, #tile>, %c: tensor<2x2x100x64xbf16, #tile>, %d: tensor<2x1x8x100xbf16, #tile>) -> tensor<1x2x8x64xbf16, #tile> {
  %0 = "ttnn.scaled_dot_product_attention_decode"(%a, %b, %c, %d) <{operandSegmentSizes = array<i32: 1, 1, 1, 1, 0, 0>, is_causal = false, program_config = #ttnn.sdpa_program_config<compute_with_storage_grid_size = <8, 8>, q_chunk_size = 32, k_chunk_size = 32>}>
      : (tensor<1x2x8x64xbf16, #tile>, tensor<2x2x100x64xbf16, #tile>, tensor<2x2x100x64xbf16, #tile>, tensor<2x1x8x100xbf16, #tile>) -> tensor<1x2x8x64xbf16, #tile>
  return %0 : tensor<1x2x8x64xbf16, #tile>
}
// -----
// The kernel runs, with wrong numbers.
// expect 2026-08: ok
func.func @f(%a: tensor<1x2x8x40xbf16, #tile>, %b: tensor<2x2x256x40xbf16, #tile>, %c: tensor<2x2x256x40xbf16, #tile>, %d: tensor<2xsi32, #rows>) -> tensor<1x2x8x40xbf16, #tile> {
  %0 = "ttnn.scaled_dot_product_attention_decode"(%a, %b, %c, %d) <{operandSegmentSizes = array<i32: 1, 1, 1, 0, 1, 0>}>
      : (tensor<1x2x8x40xbf16, #tile>, tensor<2x2x256x40xbf16, #tile>, tensor<2x2x256x40xbf16, #tile>, tensor<2xsi32, #rows>) -> tensor<1x2x8x40xbf16, #tile>
  return %0 : tensor<1x2x8x40xbf16, #tile>
}
// -----
// expect 2026-08: layout
func.func @f(%a: tensor<1x2x8x64xbf16, #tile>, %b: tensor<2x2x256x64xbf16, #tile>, %c: tensor<2x2x256x64xbf16, #tile>) -> tensor<1x2x8x64xbf16, #tile> {
  %0 = "ttnn.scaled_dot_product_attention_decode"(%a, %b, %c) <{operandSegmentSizes = array<i32: 1, 1, 1, 0, 0, 0>}>
      : (tensor<1x2x8x64xbf16, #tile>, tensor<2x2x256x64xbf16, #tile>, tensor<2x2x256x64xbf16, #tile>) -> tensor<1x2x8x64xbf16, #tile>
  return %0 : tensor<1x2x8x64xbf16, #tile>
}
// -----
// expect 2026-08: layout
func.func @f(%a: tensor<1x2x8x64xbf16, #tile>, %b: tensor<2x2x100x64xbf16, #tile>, %c: tensor<2x2x100x64xbf16, #tile>, %d: tensor<2xsi32, #rows>) -> tensor<1x2x8x64xbf16, #tile> {
  %0 = "ttnn.scaled_dot_product_attention_decode"(%a, %b, %c, %d) <{operandSegmentSizes = array<i32: 1, 1, 1, 0, 1, 0>}>
      : (tensor<1x2x8x64xbf16, #tile>, tensor<2x2x100x64xbf16, #tile>, tensor<2x2x100x64xbf16, #tile>, tensor<2xsi32, #rows>) -> tensor<1x2x8x64xbf16, #tile>
  return %0 : tensor<1x2x8x64xbf16, #tile>
}
// -----
// expect 2026-08: layout
func.func @f(%a: tensor<1x2x8x64xbf16, #tile>, %b: tensor<2x2x256x64xbf16, #tile>, %c: tensor<2x2x256x64xbf16, #tile>, %d: tensor<2xsi32, #rows>) -> tensor<1x2x8x64xbf16, #tile> {
  %0 = "ttnn.scaled_dot_product_attention_decode"(%a, %b, %c, %d) <{operandSegmentSizes = array<i32: 1, 1, 1, 0, 1, 0>, program_config = #ttnn.sdpa_program_config<compute_with_storage_grid_size = <8, 8>, q_chunk_size = 32, k_chunk_size = 96>}>
      : (tensor<1x2x8x64xbf16, #tile>, tensor<2x2x256x64xbf16, #tile>, tensor<2x2x256x64xbf16, #tile>, tensor<2xsi32, #rows>) -> tensor<1x2x8x64xbf16, #tile>
  return %0 : tensor<1x2x8x64xbf16, #tile>
}
// -----
// expect 2026-08: layout
func.func @f(%a: tensor<1x2x8x64xbf16, #tile>, %b: tensor<2x2x256x64xbf16, #tile>, %c: tensor<2x2x256x64xbf16, #tile>, %d: tensor<2xsi32, #rows>) -> tensor<1x2x8x64xbf16, #tile> {
  %0 = "ttnn.scaled_dot_product_attention_decode"(%a, %b, %c, %d) <{operandSegmentSizes = array<i32: 1, 1, 1, 0, 1, 0>, program_config = #ttnn.sdpa_program_config<compute_with_storage_grid_size = <8, 8>, q_chunk_size = 32, k_chunk_size = 512>}>
      : (tensor<1x2x8x64xbf16, #tile>, tensor<2x2x256x64xbf16, #tile>, tensor<2x2x256x64xbf16, #tile>, tensor<2xsi32, #rows>) -> tensor<1x2x8x64xbf16, #tile>
  return %0 : tensor<1x2x8x64xbf16, #tile>
}
// -----
// expect 2026-08: shard
func.func @f(%a: tensor<1x2x8x64xbf16, #tile>, %b: tensor<2x2x256x64xbf16, #tile>, %c: tensor<2x2x256x64xbf16, #tile>, %d: tensor<2xsi32, #rows>) -> tensor<1x2x8x64xbf16, #tile> {
  %0 = "ttnn.scaled_dot_product_attention_decode"(%a, %b, %c, %d) <{operandSegmentSizes = array<i32: 1, 1, 1, 0, 1, 0>, program_config = #ttnn.sdpa_program_config<compute_with_storage_grid_size = <1, 1>, q_chunk_size = 32, k_chunk_size = 32>}>
      : (tensor<1x2x8x64xbf16, #tile>, tensor<2x2x256x64xbf16, #tile>, tensor<2x2x256x64xbf16, #tile>, tensor<2xsi32, #rows>) -> tensor<1x2x8x64xbf16, #tile>
  return %0 : tensor<1x2x8x64xbf16, #tile>
}
// -----
// expect 2026-08: shard
#height1 = #ttnn.ttnn_layout<(d0, d1, d2, d3) -> (d0 * 64 + d1 * 32 + d2, d3), <2x1>, memref<1x2x!ttcore.tile<32x32, bf16>, #ttnn.buffer_type<l1>>, <height_sharded>, core_ranges = <[#ttnn.core_range<(0,0), (1,0)>]>>
func.func @f(%a: tensor<1x2x8x64xbf16, #tile>, %b: tensor<2x2x256x64xbf16, #tile>, %c: tensor<2x2x256x64xbf16, #tile>, %d: tensor<2xsi32, #rows>) -> tensor<1x2x8x64xbf16, #height1> {
  %0 = "ttnn.scaled_dot_product_attention_decode"(%a, %b, %c, %d) <{operandSegmentSizes = array<i32: 1, 1, 1, 0, 1, 0>}>
      : (tensor<1x2x8x64xbf16, #tile>, tensor<2x2x256x64xbf16, #tile>, tensor<2x2x256x64xbf16, #tile>, tensor<2xsi32, #rows>) -> tensor<1x2x8x64xbf16, #height1>
  return %0 : tensor<1x2x8x64xbf16, #height1>
}
// -----
// expect 2026-08: shard
func.func @f(%a: tensor<1x2x8x64xbf16, #tile>, %b: tensor<2x2x256x64xbf16, #tile>, %c: tensor<2x2x256x64xbf16, #tile>, %d: tensor<2xsi32, #rows>) -> tensor<1x2x8x64xbf16, #tile> {
  %0 = "ttnn.scaled_dot_product_attention_decode"(%a, %b, %c, %d) <{operandSegmentSizes = array<i32: 1, 1, 1, 0, 1, 0>, program_config = #ttnn.sdpa_program_config<compute_with_storage_grid_size = <2, 2>, q_chunk_size = 32, k_chunk_size = 32, sub_core_grids = <[#ttnn.core_range<(0,0), (1,1)>]>>}>
      : (tensor<1x2x8x64xbf16, #tile>, tensor<2x2x256x64xbf16, #tile>, tensor<2x2x256x64xbf16, #tile>, tensor<2xsi32, #rows>) -> tensor<1x2x8x64xbf16, #tile>
  return %0 : tensor<1x2x8x64xbf16, #tile>
}
// -----
// expect 2026-08: ok
func.func @f(%a: tensor<1x32x32x128xbf16, #tile>, %b: tensor<512x8x64x128xbf16, #tile>, %c: tensor<512x8x64x128xbf16, #tile>, %d: tensor<32x16xsi32, #rows>, %e: tensor<32xsi32, #rows>) -> tensor<1x32x32x128xbf16, #tile> {
  %0 = "ttnn.paged_scaled_dot_product_attention_decode"(%a, %b, %c, %d, %e) <{operandSegmentSizes = array<i32: 1, 1, 1, 1, 0, 1, 0>}>
      : (tensor<1x32x32x128xbf16, #tile>, tensor<512x8x64x128xbf16, #tile>, tensor<512x8x64x128xbf16, #tile>, tensor<32x16xsi32, #rows>, tensor<32xsi32, #rows>) -> tensor<1x32x32x128xbf16, #tile>
  return %0 : tensor<1x32x32x128xbf16, #tile>
}
// -----
// expect 2026-08: ok
func.func @f(%a: tensor<1x32x32x128xbf16, #tile>, %b: tensor<512x8x64x128xbf16, #tile>, %c: tensor<512x8x64x128xbf16, #tile>, %d: tensor<32x16xsi32, #rows>, %e: tensor<32xsi32, #rows>) -> tensor<1x32x32x128xbf16, #tile> {
  %0 = "ttnn.paged_scaled_dot_product_attention_decode"(%a, %b, %c, %d, %e) <{operandSegmentSizes = array<i32: 1, 1, 1, 1, 0, 1, 0>, program_config = #ttnn.sdpa_program_config<compute_with_storage_grid_size = <8, 8>, q_chunk_size = 0, k_chunk_size = 0>}>
      : (tensor<1x32x32x128xbf16, #tile>, tensor<512x8x64x128xbf16, #tile>, tensor<512x8x64x128xbf16, #tile>, tensor<32x16xsi32, #rows>, tensor<32xsi32, #rows>) -> tensor<1x32x32x128xbf16, #tile>
  return %0 : tensor<1x32x32x128xbf16, #tile>
}
// -----
// expect 2026-08: dtype
func.func @f(%a: tensor<1x32x32x128xbf16, #tile>, %b: tensor<512x8x64x128xbf16, #tile>, %c: tensor<512x8x64x128xbf16, #tile>, %d: tensor<32x16xui32, #rows>, %e: tensor<32xsi32, #rows>) -> tensor<1x32x32x128xbf16, #tile> {
  %0 = "ttnn.paged_scaled_dot_product_attention_decode"(%a, %b, %c, %d, %e) <{operandSegmentSizes = array<i32: 1, 1, 1, 1, 0, 1, 0>}>
      : (tensor<1x32x32x128xbf16, #tile>, tensor<512x8x64x128xbf16, #tile>, tensor<512x8x64x128xbf16, #tile>, tensor<32x16xui32, #rows>, tensor<32xsi32, #rows>) -> tensor<1x32x32x128xbf16, #tile>
  return %0 : tensor<1x32x32x128xbf16, #tile>
}
// -----
// unlike the mock chip: the runtime passes a program config that the op does not state.
// expect 2026-08: ok
func.func @f(%a: tensor<1x2x32x576xbf16, #tile>, %b: tensor<16x1x64x576xbf16, #tile>, %c: tensor<2x8xsi32, #rows>, %d: tensor<2xsi32, #rows>) -> tensor<1x2x32x512xbf16, #tile> {
  %0 = "ttnn.paged_flash_multi_latent_attention_decode"(%a, %b, %c, %d) <{head_dim_v = 512 : ui32, operandSegmentSizes = array<i32: 1, 1, 0, 1, 0, 1, 0>}>
      : (tensor<1x2x32x576xbf16, #tile>, tensor<16x1x64x576xbf16, #tile>, tensor<2x8xsi32, #rows>, tensor<2xsi32, #rows>) -> tensor<1x2x32x512xbf16, #tile>
  return %0 : tensor<1x2x32x512xbf16, #tile>
}
// -----
// Only Blackhole has it.
// expect 2026-08: layout
func.func @f(%a: tensor<1x4x32x64xbf16, #tile>, %b: tensor<1x1x64x64xbf16, #tile>, %c: tensor<1x4x32x1xbf16, #tile>) -> tensor<1x1x32x64xbf16, #rows> {
  %0 = "ttnn.indexer_score_dsa"(%a, %b, %c)
      : (tensor<1x4x32x64xbf16, #tile>, tensor<1x1x64x64xbf16, #tile>, tensor<1x4x32x1xbf16, #tile>) -> tensor<1x1x32x64xbf16, #rows>
  return %0 : tensor<1x1x32x64xbf16, #rows>
}
// -----
// expect 2026-08: dtype
func.func @f(%a: tensor<1x4x32x64xf32, #tile>, %b: tensor<1x1x64x64xf32, #tile>, %c: tensor<1x4x32x1xbf16, #tile>) -> tensor<1x1x32x64xbf16, #rows> {
  %0 = "ttnn.indexer_score_dsa"(%a, %b, %c)
      : (tensor<1x4x32x64xf32, #tile>, tensor<1x1x64x64xf32, #tile>, tensor<1x4x32x1xbf16, #tile>) -> tensor<1x1x32x64xbf16, #rows>
  return %0 : tensor<1x1x32x64xbf16, #rows>
}
// -----
// expect 2026-08: dtype
func.func @f(%a: tensor<1x4x32x64xbf16, #tile>, %b: tensor<1x1x64x64xbf16, #tile>, %c: tensor<1x4x32x1xf32, #tile>) -> tensor<1x1x32x64xbf16, #rows> {
  %0 = "ttnn.indexer_score_dsa"(%a, %b, %c)
      : (tensor<1x4x32x64xbf16, #tile>, tensor<1x1x64x64xbf16, #tile>, tensor<1x4x32x1xf32, #tile>) -> tensor<1x1x32x64xbf16, #rows>
  return %0 : tensor<1x1x32x64xbf16, #rows>
}
