// error: dim 1 of cache must equal dim 1 of input
func.func @main(%a: tensor<2x2x8x4xf32>, %b: tensor<1x3x2x4xf32>, %c: tensor<1xi32>) {
  "ttir.update_cache"(%a, %b, %c) <{batch_offset = 0}>
      : (tensor<2x2x8x4xf32>, tensor<1x3x2x4xf32>, tensor<1xi32>) -> ()
  return
}

// -----
// error: one position, or one for each user
func.func @main(%a: tensor<2x2x8x4xf32>, %b: tensor<1x2x2x4xf32>, %c: tensor<3xi32>) {
  "ttir.update_cache"(%a, %b, %c) <{batch_offset = 0}>
      : (tensor<2x2x8x4xf32>, tensor<1x2x2x4xf32>, tensor<3xi32>) -> ()
  return
}

// -----
// error: the same element type
func.func @main(%a: tensor<2x2x8x4xf32>, %b: tensor<1x2x2x4xbf16>) {
  "ttir.fill_cache"(%a, %b) <{batch_offset = 0}> : (tensor<2x2x8x4xf32>, tensor<1x2x2x4xbf16>) -> ()
  return
}

// -----
// error: input has 9 positions, and cache only 8
func.func @main(%a: tensor<2x2x8x4xf32>, %b: tensor<1x2x9x4xf32>) {
  "ttir.fill_cache"(%a, %b) <{batch_offset = 0}> : (tensor<2x2x8x4xf32>, tensor<1x2x9x4xf32>) -> ()
  return
}

// -----
// error: a multiple of 32 positions
func.func @main(%a: tensor<2x2x8x4xf32>, %b: tensor<1x1x2x4xf32>, %c: tensor<1xi32>, %d: tensor<1x2xi32>) {
  "ttir.paged_update_cache"(%a, %b, %c, %d)
      : (tensor<2x2x8x4xf32>, tensor<1x1x2x4xf32>, tensor<1xi32>, tensor<1x2xi32>) -> ()
  return
}

// -----
// error: input must be 1 x users x heads x size
func.func @main(%a: tensor<2x2x8x4xf32>, %b: tensor<2x3x2x4xf32>, %c: tensor<3xi32>) {
  "ttir.paged_update_cache"(%a, %b, %c) : (tensor<2x2x8x4xf32>, tensor<2x3x2x4xf32>, tensor<3xi32>) -> ()
  return
}

// -----
// error: needs batch_idx_tensor
func.func @main(%a: tensor<4x2x32x4xf32>, %b: tensor<2x2x8x4xf32>, %c: tensor<2x2xi32>) {
  "ttir.paged_fill_cache"(%a, %b, %c) : (tensor<4x2x32x4xf32>, tensor<2x2x8x4xf32>, tensor<2x2xi32>) -> ()
  return
}
