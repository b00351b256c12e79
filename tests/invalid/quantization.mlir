// error: input must be a float
func.func @main(%a: tensor<2x3xi32>) {
  %0 = "ttir.quantize"(%a)
      : (tensor<2x3xi32>) -> tensor<2x3x!quant.uniform<i8:f32,0.5>>
  return
}
// -----
// error: the result must be quantized
func.func @main(%a: tensor<2x3xf32>) {
  %0 = "ttir.quantize"(%a)
      : (tensor<2x3xf32>) -> tensor<2x3xi8>
  return
}
// -----
// error: input must be quantized
func.func @main(%a: tensor<2x3xi8>) {
  %0 = "ttir.dequantize"(%a)
      : (tensor<2x3xi8>) -> tensor<2x3xf32>
  return
}
// -----
// error: axis must be at most 1
func.func @main(%a: tensor<2x3xf32>, %b: tensor<1xf32>, %c: tensor<1xi32>) {
  %0 = "ttir.quantize_unrolled"(%a, %b, %c) <{axis = 2 : i32}>
      : (tensor<2x3xf32>, tensor<1xf32>, tensor<1xi32>) -> tensor<2x3x!quant.uniform<i8:f32,0.5>>
  return
}
// -----
// error: scale must have 1 or 2 elements
func.func @main(%a: tensor<2x3xf32>, %b: tensor<3xf32>, %c: tensor<1xi32>) {
  %0 = "ttnn.quantize"(%a, %b, %c) <{axis = 0 : i32}>
      : (tensor<2x3xf32>, tensor<3xf32>, tensor<1xi32>) -> tensor<2x3x!quant.uniform<i8:f32,0.5>>
  return
}
// -----
// error: zero point 200, which si8 does not hold
func.func @main(%a: tensor<2x3xf32>, %b: tensor<1xf32>, %c: tensor<1xi32>) {
  %0 = "ttir.quantize_unrolled"(%a, %b, %c)
      : (tensor<2x3xf32>, tensor<1xf32>, tensor<1xi32>) -> tensor<2x3x!quant.uniform<i8:f32,0.5:200>>
  return
}
// -----
// error: scales along dim 1
func.func @main(%a: tensor<2x3xf32>) {
  %0 = "ttir.quantize"(%a)
      : (tensor<2x3xf32>) -> tensor<2x3x!quant.uniform<i8:f32:1,{0.5,2.0}>>
  return
}
