// error: dim_arg -3 is outside rank 2
func.func @main(%a: tensor<2x3xf32>) {
  %0 = "ttir.sum"(%a) <{dim_arg = [-3 : i32], keep_dim = true}>
      : (tensor<2x3xf32>) -> tensor<1x3xf32>
  return
}
// -----
// error: dim_arg [1, -1] names a dim twice
func.func @main(%a: tensor<2x3xf32>) {
  %0 = "ttir.max"(%a) <{dim_arg = [1 : i32, -1 : i32], keep_dim = true}>
      : (tensor<2x3xf32>) -> tensor<2x1xf32>
  return
}
// -----
// error: gives shape 2x1, but its result is declared 2
func.func @main(%a: tensor<2x3xf32>) {
  %0 = "ttnn.mean"(%a) <{dim_arg = [1 : i32], keep_dim = true}>
      : (tensor<2x3xf32>) -> tensor<2xf32>
  return
}
// -----
// error: dim 2 is outside rank 2
func.func @main(%a: tensor<2x3xf32>) {
  %0 = "ttnn.argmax"(%a) <{dim = 2 : si32}>
      : (tensor<2x3xf32>) -> tensor<2xui32>
  return
}
// -----
// error: dim 2 is outside rank 2
func.func @main(%a: tensor<2x3xf32>) {
  %0 = "ttir.cumsum"(%a) <{dim = 2 : i64}>
      : (tensor<2x3xf32>) -> tensor<2x3xf32>
  return
}
// -----
// error: dimension -3 is outside rank 2
func.func @main(%a: tensor<2x3xf32>) {
  %0 = "ttir.softmax"(%a) <{dimension = -3 : si32}>
      : (tensor<2x3xf32>) -> tensor<2x3xf32>
  return
}
