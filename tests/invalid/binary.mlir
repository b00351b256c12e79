// error: rhs has shape 2, which does not broadcast with 2x3
func.func @main(%a: tensor<2x3xf32>, %b: tensor<2xf32>) {
  %0 = "ttir.add"(%a, %b)
      : (tensor<2x3xf32>, tensor<2xf32>) -> tensor<2x3xf32>
  return
}
// -----
// error: third has shape 4, which does not broadcast
func.func @main(%a: tensor<2x3xf32>, %b: tensor<2x3xf32>, %c: tensor<4xf32>) {
  %0 = "ttir.where"(%a, %b, %c)
      : (tensor<2x3xf32>, tensor<2x3xf32>, tensor<4xf32>) -> tensor<2x3xf32>
  return
}
// -----
// error: lhs must have rank 2 to 4
func.func @main(%a: tensor<3xf32>, %b: tensor<3xf32>) {
  %0 = "ttir.gelu_bw"(%a, %b)
      : (tensor<3xf32>, tensor<3xf32>) -> tensor<3xf32>
  return
}
// -----
// error: rhs must have rank 2,
func.func @main(%a: tensor<2x3xf32>, %b: tensor<3xf32>) {
  %0 = "ttir.gelu_bw"(%a, %b)
      : (tensor<2x3xf32>, tensor<3xf32>) -> tensor<2x3xf32>
  return
}
