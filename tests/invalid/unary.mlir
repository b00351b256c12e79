// error: gives shape 2x3, but its result is declared 3x2
func.func @main(%a: tensor<2x3xf32>) {
  %0 = "ttir.exp"(%a)
      : (tensor<2x3xf32>) -> tensor<3x2xf32>
  return
}
// -----
// error: approximate must be "none" or "tanh", but is "fast"
func.func @main(%a: tensor<2x3xf32>) {
  %0 = "ttir.gelu"(%a) <{approximate = "fast"}>
      : (tensor<2x3xf32>) -> tensor<2x3xf32>
  return
}
// -----
// error: must not be negative, but is -2
func.func @main(%a: tensor<2x3xf32>) {
  %0 = "ttnn.pow_scalar"(%a) <{rhs = -2 : i32}>
      : (tensor<2x3xf32>) -> tensor<2x3xf32>
  return
}
// -----
// error: must keep the bit width, but turns f32 into bf16
func.func @main(%a: tensor<2x3xf32>) {
  %0 = "ttir.bitcast_convert"(%a)
      : (tensor<2x3xf32>) -> tensor<2x3xbf16>
  return
}
// -----
// error: must keep the bit width, but turns u8 into i1
func.func @main(%a: tensor<2xui8>) {
  %0 = "ttir.bitcast_convert"(%a)
      : (tensor<2xui8>) -> tensor<2xi1>
  return
}
