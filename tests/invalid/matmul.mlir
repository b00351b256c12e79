// error: a must have rank 1 or more
func.func @f(%a: tensor<f32>, %b: tensor<4xf32>) -> tensor<4xf32> {
  %0 = "ttir.matmul"(%a, %b)
      : (tensor<f32>, tensor<4xf32>) -> tensor<4xf32>
  return %0 : tensor<4xf32>
}
// -----
// error: inner dims must be equal, but 2x3 gives 3 and 3x4 gives 4
func.func @f(%a: tensor<2x3xf32>, %b: tensor<3x4xf32>) -> tensor<2x3xf32> {
  %0 = "ttir.matmul"(%a, %b) <{transpose_b = true}>
      : (tensor<2x3xf32>, tensor<3x4xf32>) -> tensor<2x3xf32>
  return %0 : tensor<2x3xf32>
}
// -----
// error: batch dims 2 and 3 do not broadcast
func.func @f(%a: tensor<2x2x3xf32>, %b: tensor<3x3x4xf32>) -> tensor<2x2x4xf32> {
  %0 = "ttnn.matmul"(%a, %b)
      : (tensor<2x2x3xf32>, tensor<3x3x4xf32>) -> tensor<2x2x4xf32>
  return %0 : tensor<2x2x4xf32>
}
// -----
// error: gives shape 1, but its result is declared scalar
func.func @f(%a: tensor<4xf32>, %b: tensor<4xf32>) -> tensor<f32> {
  %0 = "ttir.matmul"(%a, %b)
      : (tensor<4xf32>, tensor<4xf32>) -> tensor<f32>
  return %0 : tensor<f32>
}
// -----
// error: bias has shape 3, which does not broadcast
func.func @f(%a: tensor<2x3xf32>, %b: tensor<3x4xf32>, %c: tensor<3xf32>) -> tensor<2x4xf32> {
  %0 = "ttir.linear"(%a, %b, %c)
      : (tensor<2x3xf32>, tensor<3x4xf32>, tensor<3xf32>) -> tensor<2x4xf32>
  return %0 : tensor<2x4xf32>
}
// -----
// error: name an axis twice
func.func @f(%a: tensor<2x2xf32>, %b: tensor<2x2xf32>) -> tensor<2xf32> {
  %0 = "ttir.dot_general"(%a, %b) <{batch_dims_lhs = array<i64: 0>, contract_dims_lhs = array<i64: 0>, batch_dims_rhs = array<i64: 0>, contract_dims_rhs = array<i64: 1>}>
      : (tensor<2x2xf32>, tensor<2x2xf32>) -> tensor<2xf32>
  return %0 : tensor<2xf32>
}
// -----
// error: contracted dims [1] of 2x3 and [0] of 2x2 must have equal sizes
func.func @f(%a: tensor<2x3xf32>, %b: tensor<2x2xf32>) -> tensor<2x2xf32> {
  %0 = "ttir.dot_general"(%a, %b) <{batch_dims_lhs = array<i64>, contract_dims_lhs = array<i64: 1>, batch_dims_rhs = array<i64>, contract_dims_rhs = array<i64: 0>}>
      : (tensor<2x3xf32>, tensor<2x2xf32>) -> tensor<2x2xf32>
  return %0 : tensor<2x2xf32>
}
// -----
// error: contract_dims_lhs must be at most 1
func.func @f(%a: tensor<2x2xf32>, %b: tensor<2x2xf32>) -> tensor<2x2xf32> {
  %0 = "ttir.dot_general"(%a, %b) <{batch_dims_lhs = array<i64>, contract_dims_lhs = array<i64: 2>, batch_dims_rhs = array<i64>, contract_dims_rhs = array<i64: 0>}>
      : (tensor<2x2xf32>, tensor<2x2xf32>) -> tensor<2x2xf32>
  return %0 : tensor<2x2xf32>
}
// -----
// error: needs is_input_a_sparse or is_input_b_sparse
func.func @f(%a: tensor<1x2x3x4xf32>, %b: tensor<1x2x4x5xf32>, %c: tensor<1x1x1x2xf32>) -> tensor<1x2x3x5xf32> {
  %0 = "ttir.sparse_matmul"(%a, %b, %c) <{is_input_b_sparse = false}>
      : (tensor<1x2x3x4xf32>, tensor<1x2x4x5xf32>, tensor<1x1x1x2xf32>) -> tensor<1x2x3x5xf32>
  return %0 : tensor<1x2x3x5xf32>
}
// -----
// error: sparsity must have an element for each of 1x2x1x2 blocks
func.func @f(%a: tensor<1x2x3x4xf32>, %b: tensor<1x2x4x5xf32>, %c: tensor<1x1x1x2xf32>) -> tensor<1x2x1x2x3x5xf32> {
  %0 = "ttir.sparse_matmul"(%a, %b, %c)
      : (tensor<1x2x3x4xf32>, tensor<1x2x4x5xf32>, tensor<1x1x1x2xf32>) -> tensor<1x2x1x2x3x5xf32>
  return %0 : tensor<1x2x1x2x3x5xf32>
}
