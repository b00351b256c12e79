// error: dim 1 is outside rank 1
func.func @main(%a: tensor<4xf32>) {
  %0, %1 = "ttir.sort"(%a) <{dim = 1}> : (tensor<4xf32>) -> (tensor<4xf32>, tensor<4xi32>)
  return
}

// -----
// error: gives integer indices
func.func @main(%a: tensor<4xf32>) {
  %0, %1 = "ttnn.sort"(%a) : (tensor<4xf32>) -> (tensor<4xf32>, tensor<4xf32>)
  return
}

// -----
// error: k must be at most 4
func.func @main(%a: tensor<4xf32>) {
  %0, %1 = "ttir.topk"(%a) <{k = 5}> : (tensor<4xf32>) -> (tensor<5xf32>, tensor<5xi32>)
  return
}

// -----
// error: dim -2 of input_values must equal dim 0 of p
func.func @main(%a: tensor<2x8xf32>, %b: tensor<2x8xi32>, %c: tensor<2xi32>, %d: tensor<3xf32>, %e: tensor<2xf32>) {
  %0 = "ttir.sampling"(%a, %b, %c, %d, %e)
      : (tensor<2x8xf32>, tensor<2x8xi32>, tensor<2xi32>, tensor<3xf32>, tensor<2xf32>) -> tensor<2xi32>
  return
}

// -----
// error: takes a batch of 1 to 32
func.func @main(%a: tensor<33x8xf32>, %b: tensor<33x8xi32>, %c: tensor<33xi32>, %d: tensor<33xf32>, %e: tensor<33xf32>) {
  %0 = "ttnn.sampling"(%a, %b, %c, %d, %e)
      : (tensor<33x8xf32>, tensor<33x8xi32>, tensor<33xi32>, tensor<33xf32>, tensor<33xf32>) -> tensor<33xi32>
  return
}

// -----
// error: gives integer indices
func.func @main(%a: tensor<4xf32>) {
  %0, %1 = "ttnn.sort"(%a) : (tensor<4xf32>) -> (tensor<4xf32>, tensor<4xi1>)
  return
}
