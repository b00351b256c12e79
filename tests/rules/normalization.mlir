// The input of a layer or RMS norm.
// expect 2025-01: ok
// expect 2025-06: ok
// expect 2025-07: ok
// expect 2026-08: ok
func.func @main(%a: tensor<32x64xbf16, #tile>) {
  %0 = "ttnn.rms_norm"(%a) <{operandSegmentSizes = array<i32: 1, 0, 0>}>
      : (tensor<32x64xbf16, #tile>) -> tensor<32x64xbf16, #tile>
  return
}
// -----
// expect 2025-01: layout
// expect 2026-08: layout
func.func @main(%a: tensor<32x64xbf16, #rows>) {
  %0 = "ttnn.rms_norm"(%a) <{operandSegmentSizes = array<i32: 1, 0, 0>}>
      : (tensor<32x64xbf16, #rows>) -> tensor<32x64xbf16, #rows>
  return
}
// -----
// expect 2025-01: dtype
// expect 2026-08: dtype
func.func @main(%a: tensor<32x64xbf16, #tile_bf4>) {
  %0 = "ttnn.layer_norm"(%a) <{operandSegmentSizes = array<i32: 1, 0, 0>}>
      : (tensor<32x64xbf16, #tile_bf4>) -> tensor<32x64xbf16, #tile_bf4>
  return
}
// -----
// expect 2025-01: ok
// expect 2025-06: ok
// expect 2025-07: ok
// expect 2026-08: ok
func.func @main(%a: tensor<32x2048xbf16, #width>) {
  %0 = "ttnn.layer_norm"(%a) <{operandSegmentSizes = array<i32: 1, 0, 0>}>
      : (tensor<32x2048xbf16, #width>) -> tensor<32x2048xbf16, #width>
  return
}
// -----
// expect 2025-01: shard
// expect 2026-08: shard
func.func @main(%a: tensor<2048x32xbf16, #height>) {
  %0 = "ttnn.layer_norm"(%a) <{operandSegmentSizes = array<i32: 1, 0, 0>}>
      : (tensor<2048x32xbf16, #height>) -> tensor<2048x32xbf16, #height>
  return
}
// -----
// Its weight and bias are one tiled row, or row-major rows of 32.
// expect 2025-01: ok
// expect 2025-06: ok
// expect 2025-07: ok
// expect 2026-08: ok
func.func @main(%a: tensor<32x64xbf16, #tile>, %b: tensor<64xbf16, #tile>, %c: tensor<64xbf16, #tile>) {
  %0 = "ttnn.layer_norm"(%a, %b, %c) <{operandSegmentSizes = array<i32: 1, 1, 1>}>
      : (tensor<32x64xbf16, #tile>, tensor<64xbf16, #tile>, tensor<64xbf16, #tile>) -> tensor<32x64xbf16, #tile>
  return
}
// -----
// expect 2025-01: layout
// expect 2026-08: layout
func.func @main(%a: tensor<32x64xbf16, #tile>, %b: tensor<64xbf16, #rows>, %c: tensor<64xbf16, #rows>) {
  %0 = "ttnn.layer_norm"(%a, %b, %c) <{operandSegmentSizes = array<i32: 1, 1, 1>}>
      : (tensor<32x64xbf16, #tile>, tensor<64xbf16, #rows>, tensor<64xbf16, #rows>) -> tensor<32x64xbf16, #tile>
  return
}
// -----
// expect 2025-01: ok
// expect 2025-06: ok
// expect 2025-07: ok
// expect 2026-08: ok
func.func @main(%a: tensor<32x32xbf16, #tile>, %b: tensor<32xbf16, #rows>, %c: tensor<32xbf16, #rows>) {
  %0 = "ttnn.layer_norm"(%a, %b, %c) <{operandSegmentSizes = array<i32: 1, 1, 1>}>
      : (tensor<32x32xbf16, #tile>, tensor<32xbf16, #rows>, tensor<32xbf16, #rows>) -> tensor<32x32xbf16, #tile>
  return
}
// -----
// expect 2025-01: layout
// expect 2026-08: layout
func.func @main(%a: tensor<32x32xbf16, #tile>, %b: tensor<32xbf16, #tile>, %c: tensor<32xbf16, #rows>) {
  %0 = "ttnn.layer_norm"(%a, %b, %c) <{operandSegmentSizes = array<i32: 1, 1, 1>}>
      : (tensor<32x32xbf16, #tile>, tensor<32xbf16, #tile>, tensor<32xbf16, #rows>) -> tensor<32x32xbf16, #tile>
  return
}
// -----
// Batch norms
// expect 2025-01: ok
// expect 2025-06: ok
// expect 2025-07: ok
// expect 2026-08: ok
func.func @main(%a: tensor<1x3x8x8xbf16, #tile>, %b: tensor<1x3x1x1xbf16, #tile>, %c: tensor<1x3x1x1xbf16, #tile>) {
  %0 = "ttnn.batch_norm_inference"(%a, %b, %c) <{operandSegmentSizes = array<i32: 1, 1, 1, 0, 0>}>
      : (tensor<1x3x8x8xbf16, #tile>, tensor<1x3x1x1xbf16, #tile>, tensor<1x3x1x1xbf16, #tile>) -> tensor<1x3x8x8xbf16, #tile>
  return
}
// -----
// expect 2025-01: layout
// expect 2026-08: layout
func.func @main(%a: tensor<1x3x8x8xbf16, #tile>, %b: tensor<1x3x1x1xbf16, #rows>, %c: tensor<1x3x1x1xbf16, #tile>) {
  %0 = "ttnn.batch_norm_inference"(%a, %b, %c) <{operandSegmentSizes = array<i32: 1, 1, 1, 0, 0>}>
      : (tensor<1x3x8x8xbf16, #tile>, tensor<1x3x1x1xbf16, #rows>, tensor<1x3x1x1xbf16, #tile>) -> tensor<1x3x8x8xbf16, #tile>
  return
}
// -----
// expect 2025-01: dtype
// expect 2025-06: dtype
// expect 2025-07: ok
func.func @main(%a: tensor<1x3x8x8xf32, #tile>, %b: tensor<1x3x1x1xf32, #tile>, %c: tensor<1x3x1x1xf32, #tile>) {
  %0 = "ttnn.batch_norm_inference"(%a, %b, %c) <{operandSegmentSizes = array<i32: 1, 1, 1, 0, 0>}>
      : (tensor<1x3x8x8xf32, #tile>, tensor<1x3x1x1xf32, #tile>, tensor<1x3x1x1xf32, #tile>) -> tensor<1x3x8x8xf32, #tile>
  return
}
// -----
// expect 2025-01: layout
// expect 2026-08: layout
func.func @main(%a: tensor<1x3x8x8xbf16, #tile>, %b: tensor<1x1x1x3xbf16, #tile>, %c: tensor<1x3x1x1xbf16, #tile>) {
  %0 = "ttnn.batch_norm_inference"(%a, %b, %c) <{operandSegmentSizes = array<i32: 1, 1, 1, 0, 0>}>
      : (tensor<1x3x8x8xbf16, #tile>, tensor<1x1x1x3xbf16, #tile>, tensor<1x3x1x1xbf16, #tile>) -> tensor<1x3x8x8xbf16, #tile>
  return
}
// -----
// expect 2026-01: layout
// expect 2026-08: ok
func.func @main(%a: tensor<32x32xbf16, #rows>) {
  %0 = "ttnn.layer_norm"(%a) <{operandSegmentSizes = array<i32: 1, 0, 0>}>
      : (tensor<32x32xbf16, #rows>) -> tensor<32x32xbf16, #rows>
  return
}
// -----
// expect 2026-08: layout
func.func @main(%a: tensor<32x40xbf16, #rows>) {
  %0 = "ttnn.layer_norm"(%a) <{operandSegmentSizes = array<i32: 1, 0, 0>}>
      : (tensor<32x40xbf16, #rows>) -> tensor<32x40xbf16, #rows>
  return
}
// -----
// expect 2026-08: dtype
func.func @main(%a: tensor<32x32xsi32, #tile>) {
  %0 = "ttnn.layer_norm"(%a) <{operandSegmentSizes = array<i32: 1, 0, 0>}>
      : (tensor<32x32xsi32, #tile>) -> tensor<32x32xsi32, #tile>
  return
}
// -----
// expect 2026-08: shard
func.func @main(%a: tensor<32x32xbf16, #height>) {
  %0 = "ttnn.layer_norm"(%a) <{operandSegmentSizes = array<i32: 1, 0, 0>}>
      : (tensor<32x32xbf16, #height>) -> tensor<32x32xbf16, #height>
  return
}
// -----
// expect 2026-08: layout
func.func @main(%a: tensor<32x64xbf16, #tile>, %b: tensor<64xbf16, #rows>) {
  %0 = "ttnn.layer_norm"(%a, %b) <{operandSegmentSizes = array<i32: 1, 1, 0>}>
      : (tensor<32x64xbf16, #tile>, tensor<64xbf16, #rows>) -> tensor<32x64xbf16, #tile>
  return
}
// -----
// expect 2026-08: layout
func.func @main(%a: tensor<32x32xbf16, #tile>, %b: tensor<32xbf16, #rows>, %c: tensor<32xbf16, #tile>) {
  %0 = "ttnn.layer_norm"(%a, %b, %c) <{operandSegmentSizes = array<i32: 1, 1, 1>}>
      : (tensor<32x32xbf16, #tile>, tensor<32xbf16, #rows>, tensor<32xbf16, #tile>) -> tensor<32x32xbf16, #tile>
  return
}
// -----
// expect 2026-08: dtype
func.func @main(%a: tensor<32x32xbf16, #tile>, %b: tensor<32xsi32, #rows>) {
  %0 = "ttnn.layer_norm"(%a, %b) <{operandSegmentSizes = array<i32: 1, 1, 0>}>
      : (tensor<32x32xbf16, #tile>, tensor<32xsi32, #rows>) -> tensor<32x32xbf16, #tile>
  return
}
// -----
// expect 2025-01: ok
// expect 2026-08: ok
func.func @main(%a: tensor<32x1536xbf16, #tile>, %b: tensor<1x1x48x32xbf16, #rows>) {
  %0 = "ttnn.rms_norm"(%a, %b) <{operandSegmentSizes = array<i32: 1, 1, 0>}>
      : (tensor<32x1536xbf16, #tile>, tensor<1x1x48x32xbf16, #rows>) -> tensor<32x1536xbf16, #tile>
  return
}
// -----
// expect 2026-08: shard
func.func @main(%a: tensor<32x32xbf16, #height>) {
  %0 = "ttnn.rms_norm"(%a) <{operandSegmentSizes = array<i32: 1, 0, 0>}>
      : (tensor<32x32xbf16, #height>) -> tensor<32x32xbf16, #height>
  return
}
// -----
// expect 2026-08: layout
func.func @main(%a: tensor<32x64xbf16, #tile>, %b: tensor<64xbf16, #rows>) {
  %0 = "ttnn.rms_norm"(%a, %b) <{operandSegmentSizes = array<i32: 1, 1, 0>}>
      : (tensor<32x64xbf16, #tile>, tensor<64xbf16, #rows>) -> tensor<32x64xbf16, #tile>
  return
}
// -----
// expect 2026-08: layout
func.func @main(%a: tensor<32x32xbf16, #tile>, %b: tensor<32xbf16, #rows>, %c: tensor<32xbf16, #tile>) {
  %0 = "ttnn.rms_norm"(%a, %b, %c) <{operandSegmentSizes = array<i32: 1, 1, 1>}>
      : (tensor<32x32xbf16, #tile>, tensor<32xbf16, #rows>, tensor<32xbf16, #tile>) -> tensor<32x32xbf16, #tile>
  return
}
// -----
// A sharded input gives shards of its own kind and size.
// expect 2026-08: shard
func.func @main(%a: tensor<32x2048xbf16, #width>) {
  %0 = "ttnn.rms_norm"(%a) <{operandSegmentSizes = array<i32: 1, 0, 0>}>
      : (tensor<32x2048xbf16, #width>) -> tensor<32x2048xbf16, #tile>
  return
}
// -----
// expect 2026-08: shard
func.func @main(%a: tensor<32x2048xbf16, #ttnn.ttnn_layout<(d0, d1) -> (d0, d1), <1x8>, memref<1x8x!ttcore.tile<32x32, bf16>, #ttnn.buffer_type<l1>>, <width_sharded>, core_ranges = <[#ttnn.core_range<(0,0), (7,0)>]>>>) {
  %0 = "ttnn.rms_norm"(%a) <{operandSegmentSizes = array<i32: 1, 0, 0>}>
      : (tensor<32x2048xbf16, #ttnn.ttnn_layout<(d0, d1) -> (d0, d1), <1x8>, memref<1x8x!ttcore.tile<32x32, bf16>, #ttnn.buffer_type<l1>>, <width_sharded>, core_ranges = <[#ttnn.core_range<(0,0), (7,0)>]>>>) -> tensor<32x2048xbf16, #width>
  return
}
// -----
// expect 2026-07: dtype
// expect 2026-08: ok
func.func @main(%a: tensor<1x1x32x64xf32, #tile>) {
  %0 = "ttnn.group_norm"(%a) <{num_groups = 2 : i64, operandSegmentSizes = array<i32: 1, 0, 0, 0>}>
      : (tensor<1x1x32x64xf32, #tile>) -> tensor<1x1x32x64xf32, #tile>
  return
}
// -----
// expect 2026-08: dtype
func.func @main(%a: tensor<1x1x32x64xsi32, #tile>) {
  %0 = "ttnn.group_norm"(%a) <{num_groups = 2 : i64, operandSegmentSizes = array<i32: 1, 0, 0, 0>}>
      : (tensor<1x1x32x64xsi32, #tile>) -> tensor<1x1x32x64xsi32, #tile>
  return
}
// -----
// expect 2026-08: layout
func.func @main(%a: tensor<1x1x32x64xbf16, #tile>, %b: tensor<1x1x2x32xbf16, #tile>) {
  %0 = "ttnn.group_norm"(%a, %b) <{num_groups = 2 : i64, operandSegmentSizes = array<i32: 1, 0, 1, 0>}>
      : (tensor<1x1x32x64xbf16, #tile>, tensor<1x1x2x32xbf16, #tile>) -> tensor<1x1x32x64xbf16, #tile>
  return
}
// -----
// expect 2026-08: layout
func.func @main(%a: tensor<1x1x32x64xbf16, #tile>, %b: tensor<64xbf16, #rows>) {
  %0 = "ttnn.group_norm"(%a, %b) <{num_groups = 2 : i64, operandSegmentSizes = array<i32: 1, 0, 1, 0>}>
      : (tensor<1x1x32x64xbf16, #tile>, tensor<64xbf16, #rows>) -> tensor<1x1x32x64xbf16, #tile>
  return
}
// -----
// expect 2026-08: ok
func.func @main(%a: tensor<1x1x30x64xbf16, #tile>) {
  %0 = "ttnn.group_norm"(%a) <{num_groups = 2 : i64, operandSegmentSizes = array<i32: 1, 0, 0, 0>}>
      : (tensor<1x1x30x64xbf16, #tile>) -> tensor<1x1x30x64xbf16, #tile>
  return
}
// -----
// expect 2026-08: dtype
func.func @main(%a: tensor<1x2x32x32xsi32, #tile>, %b: tensor<1x2x1x1xsi32, #tile>, %c: tensor<1x2x1x1xsi32, #tile>) {
  %0 = "ttnn.batch_norm_inference"(%a, %b, %c) <{operandSegmentSizes = array<i32: 1, 1, 1, 0, 0>}>
      : (tensor<1x2x32x32xsi32, #tile>, tensor<1x2x1x1xsi32, #tile>, tensor<1x2x1x1xsi32, #tile>) -> tensor<1x2x32x32xsi32, #tile>
  return
}
// -----
// expect 2026-03: ok
// expect 2026-08: dtype
func.func @main(%a: tensor<1x2x32x32xbf16, #tile>, %b: tensor<1x2x1x1xbf16, #tile>, %c: tensor<1x2x1x1xf32, #tile>) {
  %0 = "ttnn.batch_norm_inference"(%a, %b, %c) <{operandSegmentSizes = array<i32: 1, 1, 1, 0, 0>}>
      : (tensor<1x2x32x32xbf16, #tile>, tensor<1x2x1x1xbf16, #tile>, tensor<1x2x1x1xf32, #tile>) -> tensor<1x2x32x32xbf16, #tile>
  return
}
// -----
// Scratch, with the shapes of real models.
// expect 2026-08: ok
func.func @main(%a: tensor<8x384x1024xbf16, #tile>, %b: tensor<1024xbf16, #tile>, %c: tensor<1024xbf16, #tile>) {
  %0 = "ttnn.layer_norm"(%a, %b, %c) <{operandSegmentSizes = array<i32: 1, 1, 1>}>
      : (tensor<8x384x1024xbf16, #tile>, tensor<1024xbf16, #tile>, tensor<1024xbf16, #tile>) -> tensor<8x384x1024xbf16, #tile>
  return
}
// -----
// expect 2026-08: ok
func.func @main(%a: tensor<1x128x8192xbf16, #tile>, %b: tensor<8192xbf16, #tile>, %c: tensor<8192xbf16, #tile>) {
  %0 = "ttnn.layer_norm"(%a, %b, %c) <{operandSegmentSizes = array<i32: 1, 1, 1>}>
      : (tensor<1x128x8192xbf16, #tile>, tensor<8192xbf16, #tile>, tensor<8192xbf16, #tile>) -> tensor<1x128x8192xbf16, #tile>
  return
}
// -----
// expect 2026-08: ok
func.func @main(%a: tensor<384x1024xbf16, #ttnn.ttnn_layout<(d0, d1) -> (d0, d1), <6x8>, memref<2x4x!ttcore.tile<32x32, bf16>, #ttnn.buffer_type<l1>>, <block_sharded>, core_ranges = <[#ttnn.core_range<(0,0), (7,5)>]>>>, %b: tensor<1024xbf16, #tile>, %c: tensor<1024xbf16, #tile>) {
  %0 = "ttnn.layer_norm"(%a, %b, %c) <{operandSegmentSizes = array<i32: 1, 1, 1>}>
      : (tensor<384x1024xbf16, #ttnn.ttnn_layout<(d0, d1) -> (d0, d1), <6x8>, memref<2x4x!ttcore.tile<32x32, bf16>, #ttnn.buffer_type<l1>>, <block_sharded>, core_ranges = <[#ttnn.core_range<(0,0), (7,5)>]>>>, tensor<1024xbf16, #tile>, tensor<1024xbf16, #tile>) -> tensor<384x1024xbf16, #ttnn.ttnn_layout<(d0, d1) -> (d0, d1), <6x8>, memref<2x4x!ttcore.tile<32x32, bf16>, #ttnn.buffer_type<l1>>, <block_sharded>, core_ranges = <[#ttnn.core_range<(0,0), (7,5)>]>>>
  return
}
// -----
// expect 2026-08: ok
func.func @main(%a: tensor<1x32x2048xbf16, #tile>, %b: tensor<2048xbf16, #tile>) {
  %0 = "ttnn.rms_norm"(%a, %b) <{operandSegmentSizes = array<i32: 1, 1, 0>, compute_config = #ttnn.device_compute_kernel_config<math_fidelity = hifi4, fp32_dest_acc_en = true>}>
      : (tensor<1x32x2048xbf16, #tile>, tensor<2048xbf16, #tile>) -> tensor<1x32x2048xbf16, #tile>
  return
}
// -----
// expect 2026-08: ok
func.func @main(%a: tensor<32x2048xbf16, #width>, %b: tensor<2048xbf16, #tile>) {
  %0 = "ttnn.rms_norm"(%a, %b) <{operandSegmentSizes = array<i32: 1, 1, 0>}>
      : (tensor<32x2048xbf16, #width>, tensor<2048xbf16, #tile>) -> tensor<32x2048xbf16, #width>
  return
}
// -----
// expect 2026-08: ok
func.func @main(%a: tensor<1x1x4096x320xbf16, #tile>, %b: tensor<1x1x10x32xbf16, #rows>, %c: tensor<1x1x10x32xbf16, #rows>) {
  %0 = "ttnn.group_norm"(%a, %b, %c) <{num_groups = 32 : i64, operandSegmentSizes = array<i32: 1, 0, 1, 1>}>
      : (tensor<1x1x4096x320xbf16, #tile>, tensor<1x1x10x32xbf16, #rows>, tensor<1x1x10x32xbf16, #rows>) -> tensor<1x1x4096x320xbf16, #tile>
  return
}
// -----
// expect 2026-08: ok
func.func @main(%a: tensor<1x1x262144x128xbf16, #tile>) {
  %0 = "ttnn.group_norm"(%a) <{num_groups = 32 : i64, operandSegmentSizes = array<i32: 1, 0, 0, 0>}>
      : (tensor<1x1x262144x128xbf16, #tile>) -> tensor<1x1x262144x128xbf16, #tile>
  return
}
// -----
// expect 2026-08: ok
func.func @main(%a: tensor<256x1024xbf16, #tile>, %b: tensor<1024xbf16, #tile>, %c: tensor<256x1024xbf16, #tile>) {
  %0 = "ttnn.dit_rms_norm_unary_fused"(%a, %b, %c) <{operandSegmentSizes = array<i32: 1, 1, 0, 1>}>
      : (tensor<256x1024xbf16, #tile>, tensor<1024xbf16, #tile>, tensor<256x1024xbf16, #tile>) -> tensor<256x1024xbf16, #tile>
  return
}
