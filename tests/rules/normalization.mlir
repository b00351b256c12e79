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
func.func @main(%a: tensor<32x64xbf16, #tile>, %b: tensor<2x32xbf16, #rows>, %c: tensor<2x32xbf16, #rows>) {
  %0 = "ttnn.layer_norm"(%a, %b, %c) <{operandSegmentSizes = array<i32: 1, 1, 1>}>
      : (tensor<32x64xbf16, #tile>, tensor<2x32xbf16, #rows>, tensor<2x32xbf16, #rows>) -> tensor<32x64xbf16, #tile>
  return
}
// -----
// expect 2025-01: layout
// expect 2026-08: layout
func.func @main(%a: tensor<32x64xbf16, #tile>, %b: tensor<2x32xbf16, #tile>, %c: tensor<2x32xbf16, #tile>) {
  %0 = "ttnn.layer_norm"(%a, %b, %c) <{operandSegmentSizes = array<i32: 1, 1, 1>}>
      : (tensor<32x64xbf16, #tile>, tensor<2x32xbf16, #tile>, tensor<2x32xbf16, #tile>) -> tensor<32x64xbf16, #tile>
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
