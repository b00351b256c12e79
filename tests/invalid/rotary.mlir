// error: does not cover input 1x1x5x4 in dim 2
func.func @main(%a: tensor<1x1x5x4xf32>, %b: tensor<1x1x3x4xf32>, %c: tensor<1x1x3x4xf32>) {
  %0 = "ttnn.rotary_embedding"(%a, %b, %c)
      : (tensor<1x1x5x4xf32>, tensor<1x1x3x4xf32>, tensor<1x1x3x4xf32>) -> tensor<1x1x5x4xf32>
  return
}

// -----
// error: token_index must be at most 2
func.func @main(%a: tensor<1x1x5x4xf32>, %b: tensor<1x1x3x4xf32>, %c: tensor<1x1x3x4xf32>) {
  %0 = "ttnn.rotary_embedding"(%a, %b, %c) <{token_index = 3}>
      : (tensor<1x1x5x4xf32>, tensor<1x1x3x4xf32>, tensor<1x1x3x4xf32>) -> tensor<1x1x5x4xf32>
  return
}

// -----
// error: a multiple of 2, but has 3
func.func @main(%a: tensor<1x1x1x3xf32>, %b: tensor<1x1x1x3xf32>, %c: tensor<1x1x1x3xf32>) {
  %0 = "ttnn.rotary_embedding"(%a, %b, %c)
      : (tensor<1x1x1x3xf32>, tensor<1x1x1x3xf32>, tensor<1x1x1x3xf32>) -> tensor<1x1x1x3xf32>
  return
}

// -----
// error: trans_mat must have shape 1x1x32x32
func.func @main(%a: tensor<1x1x1x32xbf16>, %b: tensor<1x1x1x32xbf16>, %c: tensor<1x1x1x32xbf16>, %d: tensor<1x1x1x32xbf16>) {
  %0 = "ttnn.rotary_embedding_llama"(%a, %b, %c, %d)
      : (tensor<1x1x1x32xbf16>, tensor<1x1x1x32xbf16>, tensor<1x1x1x32xbf16>, tensor<1x1x1x32xbf16>) -> tensor<1x1x1x32xbf16>
  return
}
