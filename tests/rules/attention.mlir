// expect 2025-01: ok
// expect 2026-08: ok
func.func @f(%a: tensor<1x4x8x32xbf16, #tile>, %b: tensor<1x2x8x32xbf16, #tile>, %c: tensor<1x2x8x32xbf16, #tile>) -> tensor<1x4x8x32xbf16, #tile> {
  %0 = "ttnn.scaled_dot_product_attention"(%a, %b, %c) <{operandSegmentSizes = array<i32: 1, 1, 1, 0, 0>}>
      : (tensor<1x4x8x32xbf16, #tile>, tensor<1x2x8x32xbf16, #tile>, tensor<1x2x8x32xbf16, #tile>) -> tensor<1x4x8x32xbf16, #tile>
  return %0 : tensor<1x4x8x32xbf16, #tile>
}
// -----
// expect 2025-01: layout
// expect 2026-08: layout
func.func @f(%a: tensor<1x4x8x32xbf16, #rows>, %b: tensor<1x2x8x32xbf16, #tile>, %c: tensor<1x2x8x32xbf16, #tile>) -> tensor<1x4x8x32xbf16, #tile> {
  %0 = "ttnn.scaled_dot_product_attention"(%a, %b, %c) <{operandSegmentSizes = array<i32: 1, 1, 1, 0, 0>}>
      : (tensor<1x4x8x32xbf16, #rows>, tensor<1x2x8x32xbf16, #tile>, tensor<1x2x8x32xbf16, #tile>) -> tensor<1x4x8x32xbf16, #tile>
  return %0 : tensor<1x4x8x32xbf16, #tile>
}
// -----
// expect 2025-01: layout
// expect 2026-08: layout
func.func @f(%a: tensor<1x4x8x32xbf16, #tile>, %b: tensor<1x2x8x32xbf16, #l1>, %c: tensor<1x2x8x32xbf16, #tile>) -> tensor<1x4x8x32xbf16, #tile> {
  %0 = "ttnn.scaled_dot_product_attention"(%a, %b, %c) <{operandSegmentSizes = array<i32: 1, 1, 1, 0, 0>}>
      : (tensor<1x4x8x32xbf16, #tile>, tensor<1x2x8x32xbf16, #l1>, tensor<1x2x8x32xbf16, #tile>) -> tensor<1x4x8x32xbf16, #tile>
  return %0 : tensor<1x4x8x32xbf16, #tile>
}
// -----
// expect 2025-01: dtype
// expect 2026-08: dtype
func.func @f(%a: tensor<1x2x8x32xf32, #tile>, %b: tensor<1x2x8x32xf32, #tile>, %c: tensor<1x2x8x32xf32, #tile>) -> tensor<1x2x8x32xf32, #tile> {
  %0 = "ttnn.scaled_dot_product_attention"(%a, %b, %c) <{operandSegmentSizes = array<i32: 1, 1, 1, 0, 0>}>
      : (tensor<1x2x8x32xf32, #tile>, tensor<1x2x8x32xf32, #tile>, tensor<1x2x8x32xf32, #tile>) -> tensor<1x2x8x32xf32, #tile>
  return %0 : tensor<1x2x8x32xf32, #tile>
}
// -----
// expect 2025-01: dtype
// expect 2025-05: ok
func.func @f(%a: tensor<1x4x8x32xbf16, #tile>, %b: tensor<1x2x8x32xbf16, #tile_bf4>, %c: tensor<1x2x8x32xbf16, #tile_bf4>) -> tensor<1x4x8x32xbf16, #tile> {
  %0 = "ttnn.scaled_dot_product_attention"(%a, %b, %c) <{operandSegmentSizes = array<i32: 1, 1, 1, 0, 0>}>
      : (tensor<1x4x8x32xbf16, #tile>, tensor<1x2x8x32xbf16, #tile_bf4>, tensor<1x2x8x32xbf16, #tile_bf4>) -> tensor<1x4x8x32xbf16, #tile>
  return %0 : tensor<1x4x8x32xbf16, #tile>
}
// -----
// expect 2025-01: layout
// expect 2026-08: layout
func.func @f(%a: tensor<1x2x8x16xbf16, #tile>, %b: tensor<1x2x8x16xbf16, #tile>, %c: tensor<1x2x8x16xbf16, #tile>) -> tensor<1x2x8x16xbf16, #tile> {
  %0 = "ttnn.scaled_dot_product_attention"(%a, %b, %c) <{operandSegmentSizes = array<i32: 1, 1, 1, 0, 0>}>
      : (tensor<1x2x8x16xbf16, #tile>, tensor<1x2x8x16xbf16, #tile>, tensor<1x2x8x16xbf16, #tile>) -> tensor<1x2x8x16xbf16, #tile>
  return %0 : tensor<1x2x8x16xbf16, #tile>
}
// -----
// expect 2025-01: ok
// expect 2026-08: ok
func.func @f(%a: tensor<1x4x8x32xbf16, #tile>, %b: tensor<1x2x8x32xbf16, #tile>, %c: tensor<1x2x8x32xbf16, #tile>, %d: tensor<1x1x8x8xbf16, #tile>) -> tensor<1x4x8x32xbf16, #tile> {
  %0 = "ttnn.scaled_dot_product_attention"(%a, %b, %c, %d) <{operandSegmentSizes = array<i32: 1, 1, 1, 1, 0>, is_causal = false}>
      : (tensor<1x4x8x32xbf16, #tile>, tensor<1x2x8x32xbf16, #tile>, tensor<1x2x8x32xbf16, #tile>, tensor<1x1x8x8xbf16, #tile>) -> tensor<1x4x8x32xbf16, #tile>
  return %0 : tensor<1x4x8x32xbf16, #tile>
}
// -----
// expect 2025-05: layout
// expect 2026-08: ok
func.func @f(%a: tensor<1x4x8x32xbf16, #tile>, %b: tensor<1x2x8x32xbf16, #tile>, %c: tensor<1x2x8x32xbf16, #tile>, %d: tensor<1x4x8x8xbf16, #tile>) -> tensor<1x4x8x32xbf16, #tile> {
  %0 = "ttnn.scaled_dot_product_attention"(%a, %b, %c, %d) <{operandSegmentSizes = array<i32: 1, 1, 1, 1, 0>, is_causal = false}>
      : (tensor<1x4x8x32xbf16, #tile>, tensor<1x2x8x32xbf16, #tile>, tensor<1x2x8x32xbf16, #tile>, tensor<1x4x8x8xbf16, #tile>) -> tensor<1x4x8x32xbf16, #tile>
  return %0 : tensor<1x4x8x32xbf16, #tile>
}
// -----
// expect 2025-01: ok
// expect 2026-08: ok
func.func @f(%a: tensor<1x1x4x32xbf16, #tile>, %b: tensor<1x2x8x32xbf16, #tile>, %c: tensor<1x2x8x32xbf16, #tile>, %d: tensor<1xi32, #rows>) -> tensor<1x1x4x32xbf16, #tile> {
  %0 = "ttnn.scaled_dot_product_attention_decode"(%a, %b, %c, %d) <{operandSegmentSizes = array<i32: 1, 1, 1, 0, 1, 0>}>
      : (tensor<1x1x4x32xbf16, #tile>, tensor<1x2x8x32xbf16, #tile>, tensor<1x2x8x32xbf16, #tile>, tensor<1xi32, #rows>) -> tensor<1x1x4x32xbf16, #tile>
  return %0 : tensor<1x1x4x32xbf16, #tile>
}
// -----
// expect 2025-01: layout
// expect 2025-05: ok
func.func @f(%a: tensor<1x1x4x32xbf16, #rows>, %b: tensor<1x2x8x32xbf16, #tile>, %c: tensor<1x2x8x32xbf16, #tile>, %d: tensor<1xi32, #rows>) -> tensor<1x1x4x32xbf16, #tile> {
  %0 = "ttnn.scaled_dot_product_attention_decode"(%a, %b, %c, %d) <{operandSegmentSizes = array<i32: 1, 1, 1, 0, 1, 0>}>
      : (tensor<1x1x4x32xbf16, #rows>, tensor<1x2x8x32xbf16, #tile>, tensor<1x2x8x32xbf16, #tile>, tensor<1xi32, #rows>) -> tensor<1x1x4x32xbf16, #tile>
  return %0 : tensor<1x1x4x32xbf16, #tile>
}
// -----
// expect 2025-01: layout
// expect 2026-08: layout
func.func @f(%a: tensor<1x1x4x32xbf16, #tile>, %b: tensor<1x2x8x32xbf16, #rows>, %c: tensor<1x2x8x32xbf16, #tile>, %d: tensor<1xi32, #rows>) -> tensor<1x1x4x32xbf16, #tile> {
  %0 = "ttnn.scaled_dot_product_attention_decode"(%a, %b, %c, %d) <{operandSegmentSizes = array<i32: 1, 1, 1, 0, 1, 0>}>
      : (tensor<1x1x4x32xbf16, #tile>, tensor<1x2x8x32xbf16, #rows>, tensor<1x2x8x32xbf16, #tile>, tensor<1xi32, #rows>) -> tensor<1x1x4x32xbf16, #tile>
  return %0 : tensor<1x1x4x32xbf16, #tile>
}
// -----
// expect 2025-01: layout
// expect 2026-08: layout
func.func @f(%a: tensor<1x1x4x32xbf16, #tile>, %b: tensor<1x2x8x32xbf16, #tile>, %c: tensor<1x2x8x32xbf16, #l1>, %d: tensor<1xi32, #rows>) -> tensor<1x1x4x32xbf16, #tile> {
  %0 = "ttnn.scaled_dot_product_attention_decode"(%a, %b, %c, %d) <{operandSegmentSizes = array<i32: 1, 1, 1, 0, 1, 0>}>
      : (tensor<1x1x4x32xbf16, #tile>, tensor<1x2x8x32xbf16, #tile>, tensor<1x2x8x32xbf16, #l1>, tensor<1xi32, #rows>) -> tensor<1x1x4x32xbf16, #tile>
  return %0 : tensor<1x1x4x32xbf16, #tile>
}
// -----
// expect 2025-01: layout
// expect 2026-08: layout
func.func @f(%a: tensor<1x1x4x32xbf16, #l1>, %b: tensor<1x2x8x32xbf16, #tile>, %c: tensor<1x2x8x32xbf16, #tile>, %d: tensor<1xi32, #rows>) -> tensor<1x1x4x32xbf16, #tile> {
  %0 = "ttnn.scaled_dot_product_attention_decode"(%a, %b, %c, %d) <{operandSegmentSizes = array<i32: 1, 1, 1, 0, 1, 0>}>
      : (tensor<1x1x4x32xbf16, #l1>, tensor<1x2x8x32xbf16, #tile>, tensor<1x2x8x32xbf16, #tile>, tensor<1xi32, #rows>) -> tensor<1x1x4x32xbf16, #tile>
  return %0 : tensor<1x1x4x32xbf16, #tile>
}
// -----
// expect 2025-01: ok
// expect 2026-08: ok
func.func @f(%a: tensor<1x1x4x32xbf16, #height>, %b: tensor<1x2x8x32xbf16, #tile>, %c: tensor<1x2x8x32xbf16, #tile>, %d: tensor<1xi32, #rows>) -> tensor<1x1x4x32xbf16, #tile> {
  %0 = "ttnn.scaled_dot_product_attention_decode"(%a, %b, %c, %d) <{operandSegmentSizes = array<i32: 1, 1, 1, 0, 1, 0>}>
      : (tensor<1x1x4x32xbf16, #height>, tensor<1x2x8x32xbf16, #tile>, tensor<1x2x8x32xbf16, #tile>, tensor<1xi32, #rows>) -> tensor<1x1x4x32xbf16, #tile>
  return %0 : tensor<1x1x4x32xbf16, #tile>
}
// -----
// expect 2025-01: dtype
// expect 2026-08: dtype
func.func @f(%a: tensor<1x1x4x32xf32, #tile>, %b: tensor<1x2x8x32xbf16, #tile>, %c: tensor<1x2x8x32xbf16, #tile>, %d: tensor<1xi32, #rows>) -> tensor<1x1x4x32xf32, #tile> {
  %0 = "ttnn.scaled_dot_product_attention_decode"(%a, %b, %c, %d) <{operandSegmentSizes = array<i32: 1, 1, 1, 0, 1, 0>}>
      : (tensor<1x1x4x32xf32, #tile>, tensor<1x2x8x32xbf16, #tile>, tensor<1x2x8x32xbf16, #tile>, tensor<1xi32, #rows>) -> tensor<1x1x4x32xf32, #tile>
  return %0 : tensor<1x1x4x32xf32, #tile>
}
// -----
// expect 2026-08: ok
func.func @f(%a: tensor<1x1x4x32xbf16, #tile>, %b: tensor<2x2x32x32xbf16, #tile>, %c: tensor<2x2x32x32xbf16, #tile>, %d: tensor<1x2xsi32, #rows>, %e: tensor<1xsi32, #rows>) -> tensor<1x1x4x32xbf16, #tile> {
  %0 = "ttnn.paged_scaled_dot_product_attention_decode"(%a, %b, %c, %d, %e) <{operandSegmentSizes = array<i32: 1, 1, 1, 1, 0, 1, 0>}>
      : (tensor<1x1x4x32xbf16, #tile>, tensor<2x2x32x32xbf16, #tile>, tensor<2x2x32x32xbf16, #tile>, tensor<1x2xsi32, #rows>, tensor<1xsi32, #rows>) -> tensor<1x1x4x32xbf16, #tile>
  return %0 : tensor<1x1x4x32xbf16, #tile>
}
// -----
// expect 2026-08: layout
func.func @f(%a: tensor<1x1x4x32xbf16, #tile>, %b: tensor<2x2x32x32xbf16, #tile>, %c: tensor<2x2x32x32xbf16, #tile>, %d: tensor<1x2xsi32, #tile>, %e: tensor<1xsi32, #rows>) -> tensor<1x1x4x32xbf16, #tile> {
  %0 = "ttnn.paged_scaled_dot_product_attention_decode"(%a, %b, %c, %d, %e) <{operandSegmentSizes = array<i32: 1, 1, 1, 1, 0, 1, 0>}>
      : (tensor<1x1x4x32xbf16, #tile>, tensor<2x2x32x32xbf16, #tile>, tensor<2x2x32x32xbf16, #tile>, tensor<1x2xsi32, #tile>, tensor<1xsi32, #rows>) -> tensor<1x1x4x32xbf16, #tile>
  return %0 : tensor<1x1x4x32xbf16, #tile>
}
// -----
// expect 2026-08: dtype
func.func @f(%a: tensor<1x1x4x32xbf16, #tile>, %b: tensor<2x2x32x32xbf16, #tile>, %c: tensor<2x2x32x32xbf16, #tile>, %d: tensor<1x2xsi32, #rows>, %e: tensor<1xui32, #rows>) -> tensor<1x1x4x32xbf16, #tile> {
  %0 = "ttnn.paged_scaled_dot_product_attention_decode"(%a, %b, %c, %d, %e) <{operandSegmentSizes = array<i32: 1, 1, 1, 1, 0, 1, 0>}>
      : (tensor<1x1x4x32xbf16, #tile>, tensor<2x2x32x32xbf16, #tile>, tensor<2x2x32x32xbf16, #tile>, tensor<1x2xsi32, #rows>, tensor<1xui32, #rows>) -> tensor<1x1x4x32xbf16, #tile>
  return %0 : tensor<1x1x4x32xbf16, #tile>
}
