// error: weight must be a matrix
func.func @main(%a: tensor<4xi32>, %b: tensor<2x8x3xf32>) {
  %0 = "ttir.embedding"(%a, %b) : (tensor<4xi32>, tensor<2x8x3xf32>) -> tensor<4x3xf32>
  return
}

// -----
// error: a row for each of 4 indices
func.func @main(%a: tensor<4xi32>, %b: tensor<8x3xf32>, %c: tensor<5x3xf32>) {
  %0 = "ttir.embedding_backward"(%a, %b, %c) : (tensor<4xi32>, tensor<8x3xf32>, tensor<5x3xf32>) -> tensor<8x3xf32>
  return
}

// -----
// error: index must have
func.func @main(%a: tensor<8xf32>, %b: tensor<4xf32>) {
  %0 = "ttir.gather"(%a, %b) <{dim = 0}> : (tensor<8xf32>, tensor<4xf32>) -> tensor<4xf32>
  return
}

// -----
// error: the same rank
func.func @main(%a: tensor<8x2xf32>, %b: tensor<4xi32>) {
  %0 = "ttir.gather"(%a, %b) <{dim = 0}> : (tensor<8x2xf32>, tensor<4xi32>) -> tensor<4xf32>
  return
}

// -----
// error: index 4x3 is larger than input 8x2 in dim 1
func.func @main(%a: tensor<8x2xf32>, %b: tensor<4x3xi32>) {
  %0 = "ttir.gather"(%a, %b) <{dim = 0}> : (tensor<8x2xf32>, tensor<4x3xi32>) -> tensor<4x3xf32>
  return
}

// -----
// error: index and source must have the same shape
func.func @main(%a: tensor<8xf32>, %b: tensor<4xi32>, %c: tensor<5xf32>) {
  %0 = "ttir.scatter"(%a, %b, %c) <{dim = 0}> : (tensor<8xf32>, tensor<4xi32>, tensor<5xf32>) -> tensor<8xf32>
  return
}

// -----
// error: scatter_reduce_type is 'mean'
func.func @main(%a: tensor<8xf32>, %b: tensor<4xi32>, %c: tensor<4xf32>) {
  %0 = "ttir.scatter"(%a, %b, %c) <{dim = 0, scatter_reduce_type = #ttcore.reduce_type<mean>}>
      : (tensor<8xf32>, tensor<4xi32>, tensor<4xf32>) -> tensor<8xf32>
  return
}

// -----
// error: update 9 does not fit in input 8
func.func @main(%a: tensor<9xf32>, %b: tensor<8xf32>) {
  %0 = "ttnn.scatter"(%a, %b) : (tensor<9xf32>, tensor<8xf32>) -> tensor<8xf32>
  return
}
