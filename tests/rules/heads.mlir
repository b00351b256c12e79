// expect 2025-08: ok
// expect 2026-08: ok
func.func @f(%a: tensor<1x32x1024x128xbf16, #tile>) -> tensor<1x1024x4096xbf16, #tile> {
  %0 = "ttnn.concatenate_heads"(%a)
      : (tensor<1x32x1024x128xbf16, #tile>) -> tensor<1x1024x4096xbf16, #tile>
  return %0 : tensor<1x1024x4096xbf16, #tile>
}
// -----
// expect 2026-08: ok
#height1 = #ttnn.ttnn_layout<(d0, d1, d2, d3) -> (d0 * 256 + d1 * 64 + d2, d3), <8x1>, memref<2x3x!ttcore.tile<32x32, bf16>, #ttnn.buffer_type<l1>>, <height_sharded>, core_ranges = <[#ttnn.core_range<(0,0), (7,0)>]>>
func.func @f(%a: tensor<2x4x64x96xbf16, #height1>) -> tensor<2x64x384xbf16, #tile> {
  %0 = "ttnn.concatenate_heads"(%a)
      : (tensor<2x4x64x96xbf16, #height1>) -> tensor<2x64x384xbf16, #tile>
  return %0 : tensor<2x64x384xbf16, #tile>
}
// -----
// expect 2026-08: ok
#height1 = #ttnn.ttnn_layout<(d0, d1, d2, d3) -> (d0 * 256 + d1 * 64 + d2, d3), <4x1>, memref<2x3x!ttcore.tile<32x32, bf16>, #ttnn.buffer_type<l1>>, <height_sharded>, core_ranges = <[#ttnn.core_range<(0,0), (3,0)>]>>
#width2 = #ttnn.ttnn_layout<(d0, d1, d2) -> (d0 * 64 + d1, d2), <1x4>, memref<2x3x!ttcore.tile<32x32, bf16>, #ttnn.buffer_type<l1>>, <width_sharded>, core_ranges = <[#ttnn.core_range<(0,0), (3,0)>]>>
func.func @f(%a: tensor<1x4x64x96xbf16, #height1>) -> tensor<1x64x384xbf16, #width2> {
  %0 = "ttnn.concatenate_heads"(%a)
      : (tensor<1x4x64x96xbf16, #height1>) -> tensor<1x64x384xbf16, #width2>
  return %0 : tensor<1x64x384xbf16, #width2>
}
// -----
// expect 2026-08: out-of-memory
func.func @f(%a: tensor<1x64x32x256xf32, #tile>) -> tensor<1x32x16384xf32, #tile> {
  %0 = "ttnn.concatenate_heads"(%a)
      : (tensor<1x64x32x256xf32, #tile>) -> tensor<1x32x16384xf32, #tile>
  return %0 : tensor<1x32x16384xf32, #tile>
}
// -----
// expect 2026-08: layout
func.func @f(%a: tensor<2x4x64x96xbf16, #rows>) -> tensor<2x64x384xbf16, #rows> {
  %0 = "ttnn.concatenate_heads"(%a)
      : (tensor<2x4x64x96xbf16, #rows>) -> tensor<2x64x384xbf16, #rows>
  return %0 : tensor<2x64x384xbf16, #rows>
}
// -----
// expect 2026-08: dtype
func.func @f(%a: tensor<2x4x64x96xsi32, #tile>) -> tensor<2x64x384xsi32, #tile> {
  %0 = "ttnn.concatenate_heads"(%a)
      : (tensor<2x4x64x96xsi32, #tile>) -> tensor<2x64x384xsi32, #tile>
  return %0 : tensor<2x64x384xsi32, #tile>
}
// -----
// expect 2026-08: layout
func.func @f(%a: tensor<2x4x64x40xbf16, #tile>) -> tensor<2x64x160xbf16, #tile> {
  %0 = "ttnn.concatenate_heads"(%a)
      : (tensor<2x4x64x40xbf16, #tile>) -> tensor<2x64x160xbf16, #tile>
  return %0 : tensor<2x64x160xbf16, #tile>
}
// -----
// expect 2026-08: shard
#height1 = #ttnn.ttnn_layout<(d0, d1, d2) -> (d0 * 64 + d1, d2), <4x1>, memref<1x12x!ttcore.tile<32x32, bf16>, #ttnn.buffer_type<l1>>, <height_sharded>, core_ranges = <[#ttnn.core_range<(0,0), (3,0)>]>>
func.func @f(%a: tensor<2x4x64x96xbf16, #tile>) -> tensor<2x64x384xbf16, #height1> {
  %0 = "ttnn.concatenate_heads"(%a)
      : (tensor<2x4x64x96xbf16, #tile>) -> tensor<2x64x384xbf16, #height1>
  return %0 : tensor<2x64x384xbf16, #height1>
}
// -----
// expect 2026-08: shard
#height1 = #ttnn.ttnn_layout<(d0, d1, d2, d3) -> (d0 * 256 + d1 * 64 + d2, d3), <8x1>, memref<2x3x!ttcore.tile<32x32, bf16>, #ttnn.buffer_type<l1>>, <height_sharded>, core_ranges = <[#ttnn.core_range<(0,0), (7,0)>]>>
#width2 = #ttnn.ttnn_layout<(d0, d1, d2) -> (d0 * 64 + d1, d2), <1x4>, memref<4x3x!ttcore.tile<32x32, bf16>, #ttnn.buffer_type<l1>>, <width_sharded>, core_ranges = <[#ttnn.core_range<(0,0), (3,0)>]>>
func.func @f(%a: tensor<2x4x64x96xbf16, #height1>) -> tensor<2x64x384xbf16, #width2> {
  %0 = "ttnn.concatenate_heads"(%a)
      : (tensor<2x4x64x96xbf16, #height1>) -> tensor<2x64x384xbf16, #width2>
  return %0 : tensor<2x64x384xbf16, #width2>
}
// -----
// expect 2026-08: layout
func.func @f(%a: tensor<2x4x64x96xbf16, #rows>) -> tensor<2x1x64x384xbf16, #rows> {
  %0 = "ttnn.nlp_concat_heads"(%a)
      : (tensor<2x4x64x96xbf16, #rows>) -> tensor<2x1x64x384xbf16, #rows>
  return %0 : tensor<2x1x64x384xbf16, #rows>
}
// -----
// The kernel runs, with wrong numbers.
// expect 2026-08: ok
func.func @f(%a: tensor<2x4x64x40xbf16, #tile>) -> tensor<2x1x64x160xbf16, #tile> {
  %0 = "ttnn.nlp_concat_heads"(%a)
      : (tensor<2x4x64x40xbf16, #tile>) -> tensor<2x1x64x160xbf16, #tile>
  return %0 : tensor<2x1x64x160xbf16, #tile>
}
// -----
// expect 2026-08: ok
#height1 = #ttnn.ttnn_layout<(d0, d1, d2, d3) -> (d0 * 1024 + d1 * 32 + d2, d3), <32x1>, memref<1x4x!ttcore.tile<32x32, bf16>, #ttnn.buffer_type<l1>>, <height_sharded>, core_ranges = <[#ttnn.core_range<(0,0), (7,3)>]>>
#width2 = #ttnn.ttnn_layout<(d0, d1, d2, d3) -> (d0 * 32 + d1 * 32 + d2, d3), <1x8>, memref<1x4x!ttcore.tile<32x32, bf16>, #ttnn.buffer_type<l1>>, <width_sharded>, core_ranges = <[#ttnn.core_range<(0,0), (7,0)>]>>
func.func @f(%a: tensor<1x32x8x128xbf16, #height1>) -> tensor<1x1x32x1024xbf16, #width2> {
  %0 = "ttnn.nlp_concat_heads_decode"(%a) <{num_heads = 8 : ui32}>
      : (tensor<1x32x8x128xbf16, #height1>) -> tensor<1x1x32x1024xbf16, #width2>
  return %0 : tensor<1x1x32x1024xbf16, #width2>
}
// -----
// expect 2026-08: dtype
#height1 = #ttnn.ttnn_layout<(d0, d1, d2, d3) -> (d0 * 1024 + d1 * 32 + d2, d3), <32x1>, memref<1x4x!ttcore.tile<32x32, bfp_bf8>, #ttnn.buffer_type<l1>>, <height_sharded>, core_ranges = <[#ttnn.core_range<(0,0), (7,3)>]>>
#width2 = #ttnn.ttnn_layout<(d0, d1, d2, d3) -> (d0 * 32 + d1 * 32 + d2, d3), <1x8>, memref<1x4x!ttcore.tile<32x32, bf16>, #ttnn.buffer_type<l1>>, <width_sharded>, core_ranges = <[#ttnn.core_range<(0,0), (7,0)>]>>
func.func @f(%a: tensor<1x32x8x128x!ttcore.tile<32x32, bfp_bf8>, #height1>) -> tensor<1x1x32x1024xbf16, #width2> {
  %0 = "ttnn.nlp_concat_heads_decode"(%a) <{num_heads = 8 : ui32}>
      : (tensor<1x32x8x128x!ttcore.tile<32x32, bfp_bf8>, #height1>) -> tensor<1x1x32x1024xbf16, #width2>
  return %0 : tensor<1x1x32x1024xbf16, #width2>
}
// -----
// expect 2026-08: shard
#width1 = #ttnn.ttnn_layout<(d0, d1, d2, d3) -> (d0 * 32 + d1 * 32 + d2, d3), <1x8>, memref<1x4x!ttcore.tile<32x32, bf16>, #ttnn.buffer_type<l1>>, <width_sharded>, core_ranges = <[#ttnn.core_range<(0,0), (7,0)>]>>
func.func @f(%a: tensor<1x32x8x128xbf16, #tile>) -> tensor<1x1x32x1024xbf16, #width1> {
  %0 = "ttnn.nlp_concat_heads_decode"(%a) <{num_heads = 8 : ui32}>
      : (tensor<1x32x8x128xbf16, #tile>) -> tensor<1x1x32x1024xbf16, #width1>
  return %0 : tensor<1x1x32x1024xbf16, #width1>
}
// -----
// expect 2026-08: layout
#height1 = #ttnn.ttnn_layout<(d0, d1, d2, d3) -> (d0 * 2048 + d1 * 32 + d2, d3), <64x1>, memref<1x4x!ttcore.tile<32x32, bf16>, #ttnn.buffer_type<l1>>, <height_sharded>, core_ranges = <[#ttnn.core_range<(0,0), (7,7)>]>>
#width2 = #ttnn.ttnn_layout<(d0, d1, d2, d3) -> (d0 * 64 + d1 * 64 + d2, d3), <1x8>, memref<2x4x!ttcore.tile<32x32, bf16>, #ttnn.buffer_type<l1>>, <width_sharded>, core_ranges = <[#ttnn.core_range<(0,0), (7,0)>]>>
func.func @f(%a: tensor<1x64x8x128xbf16, #height1>) -> tensor<1x1x64x1024xbf16, #width2> {
  %0 = "ttnn.nlp_concat_heads_decode"(%a) <{num_heads = 8 : ui32}>
      : (tensor<1x64x8x128xbf16, #height1>) -> tensor<1x1x64x1024xbf16, #width2>
  return %0 : tensor<1x1x64x1024xbf16, #width2>
}
// -----
// expect 2026-08: ok
func.func @f(%a: tensor<1x1024x6144xbf16, #tile>) -> (tensor<1x32x1024x128xbf16, #tile>, tensor<1x8x1024x128xbf16, #tile>, tensor<1x8x1024x128xbf16, #tile>) {
  %0, %1, %2 = "ttnn.split_query_key_value_and_split_heads"(%a) <{num_heads = 32 : ui32, num_kv_heads = 8 : ui32, transpose_key = false}>
      : (tensor<1x1024x6144xbf16, #tile>) -> (tensor<1x32x1024x128xbf16, #tile>, tensor<1x8x1024x128xbf16, #tile>, tensor<1x8x1024x128xbf16, #tile>)
  return %0, %1, %2 : tensor<1x32x1024x128xbf16, #tile>, tensor<1x8x1024x128xbf16, #tile>, tensor<1x8x1024x128xbf16, #tile>
}
// -----
// expect 2026-08: ok
func.func @f(%a: tensor<8x384x3072xbf16, #tile>) -> (tensor<8x16x384x64xbf16, #tile>, tensor<8x16x64x384xbf16, #tile>, tensor<8x16x384x64xbf16, #tile>) {
  %0, %1, %2 = "ttnn.split_query_key_value_and_split_heads"(%a) <{num_heads = 16 : ui32, transpose_key = true}>
      : (tensor<8x384x3072xbf16, #tile>) -> (tensor<8x16x384x64xbf16, #tile>, tensor<8x16x64x384xbf16, #tile>, tensor<8x16x384x64xbf16, #tile>)
  return %0, %1, %2 : tensor<8x16x384x64xbf16, #tile>, tensor<8x16x64x384xbf16, #tile>, tensor<8x16x384x64xbf16, #tile>
}
// -----
// expect 2026-08: ok
#block1 = #ttnn.ttnn_layout<(d0, d1, d2) -> (d0 * 64 + d1, d2), <2x4>, memref<2x6x!ttcore.tile<32x32, bf16>, #ttnn.buffer_type<l1>>, <block_sharded>, core_ranges = <[#ttnn.core_range<(0,0), (3,1)>]>>
#height2 = #ttnn.ttnn_layout<(d0, d1, d2, d3) -> (d0 * 256 + d1 * 64 + d2, d3), <8x1>, memref<2x2x!ttcore.tile<32x32, bf16>, #ttnn.buffer_type<l1>>, <height_sharded>, core_ranges = <[#ttnn.core_range<(0,0), (7,0)>]>>
func.func @f(%a: tensor<2x64x768xbf16, #block1>) -> (tensor<2x4x64x64xbf16, #height2>, tensor<2x4x64x64xbf16, #height2>, tensor<2x4x64x64xbf16, #height2>) {
  %0, %1, %2 = "ttnn.split_query_key_value_and_split_heads"(%a) <{num_heads = 4 : ui32, transpose_key = true}>
      : (tensor<2x64x768xbf16, #block1>) -> (tensor<2x4x64x64xbf16, #height2>, tensor<2x4x64x64xbf16, #height2>, tensor<2x4x64x64xbf16, #height2>)
  return %0, %1, %2 : tensor<2x4x64x64xbf16, #height2>, tensor<2x4x64x64xbf16, #height2>, tensor<2x4x64x64xbf16, #height2>
}
// -----
// expect 2026-08: layout
func.func @f(%a: tensor<2x64x768xbf16, #rows>) -> (tensor<2x4x64x64xbf16, #tile>, tensor<2x4x64x64xbf16, #tile>, tensor<2x4x64x64xbf16, #tile>) {
  %0, %1, %2 = "ttnn.split_query_key_value_and_split_heads"(%a) <{num_heads = 4 : ui32, transpose_key = false}>
      : (tensor<2x64x768xbf16, #rows>) -> (tensor<2x4x64x64xbf16, #tile>, tensor<2x4x64x64xbf16, #tile>, tensor<2x4x64x64xbf16, #tile>)
  return %0, %1, %2 : tensor<2x4x64x64xbf16, #tile>, tensor<2x4x64x64xbf16, #tile>, tensor<2x4x64x64xbf16, #tile>
}
// -----
// expect 2026-08: layout
func.func @f(%a: tensor<2x64x480xbf16, #tile>) -> (tensor<2x4x64x40xbf16, #tile>, tensor<2x4x64x40xbf16, #tile>, tensor<2x4x64x40xbf16, #tile>) {
  %0, %1, %2 = "ttnn.split_query_key_value_and_split_heads"(%a) <{num_heads = 4 : ui32, transpose_key = false}>
      : (tensor<2x64x480xbf16, #tile>) -> (tensor<2x4x64x40xbf16, #tile>, tensor<2x4x64x40xbf16, #tile>, tensor<2x4x64x40xbf16, #tile>)
  return %0, %1, %2 : tensor<2x4x64x40xbf16, #tile>, tensor<2x4x64x40xbf16, #tile>, tensor<2x4x64x40xbf16, #tile>
}
// -----
// expect 2026-08: layout
func.func @f(%a: tensor<2x64x256xbf16, #tile>, %b: tensor<2x32x512xbf16, #tile>) -> (tensor<2x4x64x64xbf16, #tile>, tensor<2x4x32x64xbf16, #tile>, tensor<2x4x32x64xbf16, #tile>) {
  %0, %1, %2 = "ttnn.split_query_key_value_and_split_heads"(%a, %b) <{num_heads = 4 : ui32, num_kv_heads = 4 : ui32, transpose_key = false}>
      : (tensor<2x64x256xbf16, #tile>, tensor<2x32x512xbf16, #tile>) -> (tensor<2x4x64x64xbf16, #tile>, tensor<2x4x32x64xbf16, #tile>, tensor<2x4x32x64xbf16, #tile>)
  return %0, %1, %2 : tensor<2x4x64x64xbf16, #tile>, tensor<2x4x32x64xbf16, #tile>, tensor<2x4x32x64xbf16, #tile>
}
// -----
// expect 2026-08: shard
#block1 = #ttnn.ttnn_layout<(d0, d1, d2) -> (d0 * 64 + d1, d2), <2x4>, memref<2x6x!ttcore.tile<32x32, bf16>, #ttnn.buffer_type<l1>>, <block_sharded>, core_ranges = <[#ttnn.core_range<(0,0), (3,1)>]>>
func.func @f(%a: tensor<2x64x768xbf16, #block1>) -> (tensor<2x4x64x64xbf16, #tile>, tensor<2x4x64x64xbf16, #tile>, tensor<2x4x64x64xbf16, #tile>) {
  %0, %1, %2 = "ttnn.split_query_key_value_and_split_heads"(%a) <{num_heads = 4 : ui32, transpose_key = false}>
      : (tensor<2x64x768xbf16, #block1>) -> (tensor<2x4x64x64xbf16, #tile>, tensor<2x4x64x64xbf16, #tile>, tensor<2x4x64x64xbf16, #tile>)
  return %0, %1, %2 : tensor<2x4x64x64xbf16, #tile>, tensor<2x4x64x64xbf16, #tile>, tensor<2x4x64x64xbf16, #tile>
}
// -----
// expect 2026-08: ok
#height1 = #ttnn.ttnn_layout<(d0, d1, d2, d3) -> (d0 * 1024 + d1 * 32 + d2, d3), <32x1>, memref<1x4x!ttcore.tile<32x32, bf16>, #ttnn.buffer_type<l1>>, <height_sharded>, core_ranges = <[#ttnn.core_range<(0,0), (7,3)>]>>
func.func @f(%a: tensor<1x1x32x1536xbf16, #l1>) -> (tensor<1x32x8x128xbf16, #height1>, tensor<1x32x2x128xbf16, #height1>, tensor<1x32x2x128xbf16, #height1>) {
  %0, %1, %2 = "ttnn.nlp_create_qkv_heads_decode"(%a) <{num_heads = 8 : ui32, num_kv_heads = 2 : ui32}>
      : (tensor<1x1x32x1536xbf16, #l1>) -> (tensor<1x32x8x128xbf16, #height1>, tensor<1x32x2x128xbf16, #height1>, tensor<1x32x2x128xbf16, #height1>)
  return %0, %1, %2 : tensor<1x32x8x128xbf16, #height1>, tensor<1x32x2x128xbf16, #height1>, tensor<1x32x2x128xbf16, #height1>
}
// -----
// expect 2026-08: layout
#height1 = #ttnn.ttnn_layout<(d0, d1, d2, d3) -> (d0 * 2048 + d1 * 32 + d2, d3), <64x1>, memref<1x4x!ttcore.tile<32x32, bf16>, #ttnn.buffer_type<l1>>, <height_sharded>, core_ranges = <[#ttnn.core_range<(0,0), (7,7)>]>>
func.func @f(%a: tensor<1x1x64x1536xbf16, #tile>) -> (tensor<1x64x8x128xbf16, #height1>, tensor<1x64x2x128xbf16, #height1>, tensor<1x64x2x128xbf16, #height1>) {
  %0, %1, %2 = "ttnn.nlp_create_qkv_heads_decode"(%a) <{num_heads = 8 : ui32, num_kv_heads = 2 : ui32}>
      : (tensor<1x1x64x1536xbf16, #tile>) -> (tensor<1x64x8x128xbf16, #height1>, tensor<1x64x2x128xbf16, #height1>, tensor<1x64x2x128xbf16, #height1>)
  return %0, %1, %2 : tensor<1x64x8x128xbf16, #height1>, tensor<1x64x2x128xbf16, #height1>, tensor<1x64x2x128xbf16, #height1>
}
// -----
// expect 2026-08: shard
#height1 = #ttnn.ttnn_layout<(d0, d1, d2, d3) -> (d0 * 32 + d1 * 32 + d2, d3), <1x1>, memref<1x48x!ttcore.tile<32x32, bf16>, #ttnn.buffer_type<l1>>, <height_sharded>, core_ranges = <[#ttnn.core_range<(0,0), (0,0)>]>>
#height2 = #ttnn.ttnn_layout<(d0, d1, d2, d3) -> (d0 * 1024 + d1 * 32 + d2, d3), <32x1>, memref<1x4x!ttcore.tile<32x32, bf16>, #ttnn.buffer_type<l1>>, <height_sharded>, core_ranges = <[#ttnn.core_range<(0,0), (7,3)>]>>
func.func @f(%a: tensor<1x1x32x1536xbf16, #height1>) -> (tensor<1x32x8x128xbf16, #height2>, tensor<1x32x2x128xbf16, #height2>, tensor<1x32x2x128xbf16, #height2>) {
  %0, %1, %2 = "ttnn.nlp_create_qkv_heads_decode"(%a) <{num_heads = 8 : ui32, num_kv_heads = 2 : ui32}>
      : (tensor<1x1x32x1536xbf16, #height1>) -> (tensor<1x32x8x128xbf16, #height2>, tensor<1x32x2x128xbf16, #height2>, tensor<1x32x2x128xbf16, #height2>)
  return %0, %1, %2 : tensor<1x32x8x128xbf16, #height2>, tensor<1x32x2x128xbf16, #height2>, tensor<1x32x2x128xbf16, #height2>
}
// -----
// expect 2026-08: shard
#height1 = #ttnn.ttnn_layout<(d0, d1, d2, d3) -> (d0 * 1024 + d1 * 32 + d2, d3), <8x1>, memref<4x4x!ttcore.tile<32x32, bf16>, #ttnn.buffer_type<l1>>, <height_sharded>, core_ranges = <[#ttnn.core_range<(0,0), (7,0)>]>>
func.func @f(%a: tensor<1x1x32x1536xbf16, #tile>) -> (tensor<1x32x8x128xbf16, #height1>, tensor<1x32x2x128xbf16, #height1>, tensor<1x32x2x128xbf16, #height1>) {
  %0, %1, %2 = "ttnn.nlp_create_qkv_heads_decode"(%a) <{num_heads = 8 : ui32, num_kv_heads = 2 : ui32}>
      : (tensor<1x1x32x1536xbf16, #tile>) -> (tensor<1x32x8x128xbf16, #height1>, tensor<1x32x2x128xbf16, #height1>, tensor<1x32x2x128xbf16, #height1>)
  return %0, %1, %2 : tensor<1x32x8x128xbf16, #height1>, tensor<1x32x2x128xbf16, #height1>, tensor<1x32x2x128xbf16, #height1>
}
