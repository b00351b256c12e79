// error: the 4 query heads must be a multiple of the 3 key heads
func.func @f(%a: tensor<1x4x8x32xbf16>, %b: tensor<1x3x8x32xbf16>, %c: tensor<1x3x8x32xbf16>) -> tensor<1x4x8x32xbf16> {
  %0 = "ttir.scaled_dot_product_attention"(%a, %b, %c) <{operandSegmentSizes = array<i32: 1, 1, 1, 0, 0>}>
      : (tensor<1x4x8x32xbf16>, tensor<1x3x8x32xbf16>, tensor<1x3x8x32xbf16>) -> tensor<1x4x8x32xbf16>
  return %0 : tensor<1x4x8x32xbf16>
}
// -----
// error: key must have shape 1x2x8x32
func.func @f(%a: tensor<1x4x8x32xbf16>, %b: tensor<1x2x8x16xbf16>, %c: tensor<1x2x8x32xbf16>) -> tensor<1x4x8x32xbf16> {
  %0 = "ttir.scaled_dot_product_attention"(%a, %b, %c) <{operandSegmentSizes = array<i32: 1, 1, 1, 0, 0>}>
      : (tensor<1x4x8x32xbf16>, tensor<1x2x8x16xbf16>, tensor<1x2x8x32xbf16>) -> tensor<1x4x8x32xbf16>
  return %0 : tensor<1x4x8x32xbf16>
}
// -----
// error: key and value must have the same dtype
func.func @f(%a: tensor<1x4x8x32xbf16>, %b: tensor<1x2x8x32xbf16>, %c: tensor<1x2x8x32xf32>) -> tensor<1x4x8x32xbf16> {
  %0 = "ttir.scaled_dot_product_attention"(%a, %b, %c) <{operandSegmentSizes = array<i32: 1, 1, 1, 0, 0>}>
      : (tensor<1x4x8x32xbf16>, tensor<1x2x8x32xbf16>, tensor<1x2x8x32xf32>) -> tensor<1x4x8x32xbf16>
  return %0 : tensor<1x4x8x32xbf16>
}
// -----
// error: takes no attention_mask when is_causal is true
func.func @f(%a: tensor<1x4x8x32xbf16>, %b: tensor<1x2x8x32xbf16>, %c: tensor<1x2x8x32xbf16>, %d: tensor<1x1x8x8xbf16>) -> tensor<1x4x8x32xbf16> {
  %0 = "ttir.scaled_dot_product_attention"(%a, %b, %c, %d) <{operandSegmentSizes = array<i32: 1, 1, 1, 1, 0>}>
      : (tensor<1x4x8x32xbf16>, tensor<1x2x8x32xbf16>, tensor<1x2x8x32xbf16>, tensor<1x1x8x8xbf16>) -> tensor<1x4x8x32xbf16>
  return %0 : tensor<1x4x8x32xbf16>
}
// -----
// error: needs as many queries as keys, but has 8 and 9
func.func @f(%a: tensor<1x4x8x32xbf16>, %b: tensor<1x2x9x32xbf16>, %c: tensor<1x2x9x32xbf16>) -> tensor<1x4x8x32xbf16> {
  %0 = "ttir.scaled_dot_product_attention"(%a, %b, %c) <{operandSegmentSizes = array<i32: 1, 1, 1, 0, 0>}>
      : (tensor<1x4x8x32xbf16>, tensor<1x2x9x32xbf16>, tensor<1x2x9x32xbf16>) -> tensor<1x4x8x32xbf16>
  return %0 : tensor<1x4x8x32xbf16>
}
// -----
// error: attention_mask must have shape 1x4x8x8
func.func @f(%a: tensor<1x4x8x32xbf16>, %b: tensor<1x2x8x32xbf16>, %c: tensor<1x2x8x32xbf16>, %d: tensor<1x2x8x8xbf16>) -> tensor<1x4x8x32xbf16> {
  %0 = "ttir.scaled_dot_product_attention"(%a, %b, %c, %d) <{operandSegmentSizes = array<i32: 1, 1, 1, 1, 0>, is_causal = false}>
      : (tensor<1x4x8x32xbf16>, tensor<1x2x8x32xbf16>, tensor<1x2x8x32xbf16>, tensor<1x2x8x8xbf16>) -> tensor<1x4x8x32xbf16>
  return %0 : tensor<1x4x8x32xbf16>
}
// -----
// error: attention_sink must have a value for each of 4 heads
func.func @f(%a: tensor<1x4x8x32xbf16>, %b: tensor<1x2x8x32xbf16>, %c: tensor<1x2x8x32xbf16>, %d: tensor<1x2x1x1xbf16>) -> tensor<1x4x8x32xbf16> {
  %0 = "ttir.scaled_dot_product_attention"(%a, %b, %c, %d) <{operandSegmentSizes = array<i32: 1, 1, 1, 0, 1>}>
      : (tensor<1x4x8x32xbf16>, tensor<1x2x8x32xbf16>, tensor<1x2x8x32xbf16>, tensor<1x2x1x1xbf16>) -> tensor<1x4x8x32xbf16>
  return %0 : tensor<1x4x8x32xbf16>
}
// -----
// error: cur_pos_tensor must have shape 1
func.func @f(%a: tensor<1x1x4x32xbf16>, %b: tensor<1x2x8x32xbf16>, %c: tensor<1x2x8x32xbf16>, %d: tensor<2xi32>) -> tensor<1x1x4x32xbf16> {
  %0 = "ttnn.scaled_dot_product_attention_decode"(%a, %b, %c, %d) <{operandSegmentSizes = array<i32: 1, 1, 1, 0, 1, 0>}>
      : (tensor<1x1x4x32xbf16>, tensor<1x2x8x32xbf16>, tensor<1x2x8x32xbf16>, tensor<2xi32>) -> tensor<1x1x4x32xbf16>
  return %0 : tensor<1x1x4x32xbf16>
}
// -----
// error: a page must hold a multiple of 32 keys
func.func @f(%a: tensor<1x4x8x32xbf16>, %b: tensor<1x2x8x32xbf16>, %c: tensor<1x2x8x32xbf16>, %d: tensor<1x1xi32>, %e: tensor<1xi32>) -> tensor<1x4x8x32xbf16> {
  %0 = "ttnn.chunked_scaled_dot_product_attention"(%a, %b, %c, %d, %e)
      : (tensor<1x4x8x32xbf16>, tensor<1x2x8x32xbf16>, tensor<1x2x8x32xbf16>, tensor<1x1xi32>, tensor<1xi32>) -> tensor<1x4x8x32xbf16>
  return %0 : tensor<1x4x8x32xbf16>
}
// -----
// error: head_dim_v must be at most 32
func.func @f(%a: tensor<1x4x8x32xbf16>, %b: tensor<1x2x8x32xbf16>) -> tensor<1x4x8x64xbf16> {
  %0 = "ttnn.flash_mla_prefill"(%a, %b) <{operandSegmentSizes = array<i32: 1, 1, 0, 0>, head_dim_v = 64 : ui32}>
      : (tensor<1x4x8x32xbf16>, tensor<1x2x8x32xbf16>) -> tensor<1x4x8x64xbf16>
  return %0 : tensor<1x4x8x64xbf16>
}
// -----
// error: weights must have shape 1x4x8x1
func.func @f(%a: tensor<1x4x8x32xbf16>, %b: tensor<1x1x8x32xbf16>, %c: tensor<1x4x8x2xbf16>) -> tensor<1x1x8x8xbf16> {
  %0 = "ttnn.indexer_score_dsa"(%a, %b, %c)
      : (tensor<1x4x8x32xbf16>, tensor<1x1x8x32xbf16>, tensor<1x4x8x2xbf16>) -> tensor<1x1x8x8xbf16>
  return %0 : tensor<1x1x8x8xbf16>
}
