// error: input must have rank 4
func.func @main(%a: tensor<2x3x4xf32>) {
  %0 = "ttir.concatenate_heads"(%a) : (tensor<2x3x4xf32>) -> tensor<2x12xf32>
  return
}

// -----
// error: num_heads must be at most 3
func.func @main(%a: tensor<1x2x3x4xf32>) {
  %0 = "ttnn.nlp_concat_heads_decode"(%a) <{num_heads = 4}> : (tensor<1x2x3x4xf32>) -> tensor<1x1x2x16xf32>
  return
}

// -----
// error: cannot divide the last dim of input_tensor, 13, among 6 heads
func.func @main(%a: tensor<1x5x13xf32>) {
  %0, %1, %2 = "ttir.split_query_key_value_and_split_heads"(%a) <{num_heads = 2, transpose_key = false}>
      : (tensor<1x5x13xf32>) -> (tensor<1x2x5x2xf32>, tensor<1x2x5x2xf32>, tensor<1x2x5x2xf32>)
  return
}

// -----
// error: slice_size together with a batch_offset
func.func @main(%a: tensor<1x1x4x6xf32>) {
  %0, %1, %2 = "ttnn.nlp_create_qkv_heads_decode"(%a) <{num_heads = 1, slice_size = 2}>
      : (tensor<1x1x4x6xf32>) -> (tensor<1x2x1x2xf32>, tensor<1x2x1x2xf32>, tensor<1x2x1x2xf32>)
  return
}
