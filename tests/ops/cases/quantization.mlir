// Written by quantization.py.
func.func @ttir_quantize(%arg0: tensor<2x3x5xf32>) -> (tensor<2x3x5x!quant.uniform<i32:f32, 0.5:3>>) attributes {test.tolerance = 0.000e+00} {
  %r0 = "ttir.quantize"(%arg0) : (tensor<2x3x5xf32>) -> (tensor<2x3x5x!quant.uniform<i32:f32, 0.5:3>>)
  return %r0 : tensor<2x3x5x!quant.uniform<i32:f32, 0.5:3>>
}
// -----
func.func @ttir_quantize_by_axis(%arg0: tensor<2x3x5xf32>) -> (tensor<2x3x5x!quant.uniform<i32:f32:1, {0.5:3, 2.0:0, 0.25:-7}>>) attributes {test.tolerance = 0.000e+00} {
  %r0 = "ttir.quantize"(%arg0) : (tensor<2x3x5xf32>) -> (tensor<2x3x5x!quant.uniform<i32:f32:1, {0.5:3, 2.0:0, 0.25:-7}>>)
  return %r0 : tensor<2x3x5x!quant.uniform<i32:f32:1, {0.5:3, 2.0:0, 0.25:-7}>>
}
// -----
func.func @ttir_quantize_saturates(%arg0: tensor<2x3x5xf32>) -> (tensor<2x3x5x!quant.uniform<i8:f32, 0.5:3>>) attributes {test.tolerance = 0.000e+00} {
  %r0 = "ttir.quantize"(%arg0) : (tensor<2x3x5xf32>) -> (tensor<2x3x5x!quant.uniform<i8:f32, 0.5:3>>)
  return %r0 : tensor<2x3x5x!quant.uniform<i8:f32, 0.5:3>>
}
// -----
func.func @ttir_dequantize(%arg0: tensor<2x3x5x!quant.uniform<i32:f32:1, {0.5:3, 2.0:0, 0.25:-7}>>) -> (tensor<2x3x5xf32>) attributes {test.tolerance = 2.000e-05} {
  %r0 = "ttir.dequantize"(%arg0) : (tensor<2x3x5x!quant.uniform<i32:f32:1, {0.5:3, 2.0:0, 0.25:-7}>>) -> (tensor<2x3x5xf32>)
  return %r0 : tensor<2x3x5xf32>
}
// -----
func.func @ttir_requantize(%arg0: tensor<2x3x5x!quant.uniform<i32:f32, 0.5:3>>) -> (tensor<2x3x5x!quant.uniform<i32:f32, 4.0>>) attributes {test.tolerance = 0.000e+00} {
  %r0 = "ttir.requantize"(%arg0) : (tensor<2x3x5x!quant.uniform<i32:f32, 0.5:3>>) -> (tensor<2x3x5x!quant.uniform<i32:f32, 4.0>>)
  return %r0 : tensor<2x3x5x!quant.uniform<i32:f32, 4.0>>
}
// -----
func.func @ttir_quantize_unrolled(%arg0: tensor<2x3x5xf32>, %arg1: tensor<3xf32>, %arg2: tensor<3xi32>) -> (tensor<2x3x5x!quant.uniform<i32:f32:1, {0.5:3, 2.0:0, 0.25:-7}>>) attributes {test.tolerance = 0.000e+00} {
  %r0 = "ttir.quantize_unrolled"(%arg0, %arg1, %arg2) <{axis = 1 : i32}> : (tensor<2x3x5xf32>, tensor<3xf32>, tensor<3xi32>) -> (tensor<2x3x5x!quant.uniform<i32:f32:1, {0.5:3, 2.0:0, 0.25:-7}>>)
  return %r0 : tensor<2x3x5x!quant.uniform<i32:f32:1, {0.5:3, 2.0:0, 0.25:-7}>>
}
// -----
func.func @ttnn_quantize_unrolled(%arg0: tensor<2x3x5xf32>, %arg1: tensor<3xf32>, %arg2: tensor<3xi32>) -> (tensor<2x3x5x!quant.uniform<i32:f32:1, {0.5:3, 2.0:0, 0.25:-7}>>) attributes {test.tolerance = 0.000e+00} {
  %r0 = "ttnn.quantize"(%arg0, %arg1, %arg2) <{axis = 1 : i32}> : (tensor<2x3x5xf32>, tensor<3xf32>, tensor<3xi32>) -> (tensor<2x3x5x!quant.uniform<i32:f32:1, {0.5:3, 2.0:0, 0.25:-7}>>)
  return %r0 : tensor<2x3x5x!quant.uniform<i32:f32:1, {0.5:3, 2.0:0, 0.25:-7}>>
}
// -----
func.func @ttir_dequantize_unrolled(%arg0: tensor<2x3x5x!quant.uniform<i32:f32, 0.5:3>>, %arg1: tensor<1xf32>, %arg2: tensor<1xi32>) -> (tensor<2x3x5xf32>) attributes {test.tolerance = 2.000e-05} {
  %r0 = "ttir.dequantize_unrolled"(%arg0, %arg1, %arg2) : (tensor<2x3x5x!quant.uniform<i32:f32, 0.5:3>>, tensor<1xf32>, tensor<1xi32>) -> (tensor<2x3x5xf32>)
  return %r0 : tensor<2x3x5xf32>
}
// -----
func.func @ttnn_dequantize_unrolled(%arg0: tensor<2x3x5x!quant.uniform<i32:f32, 0.5:3>>, %arg1: tensor<1xf32>, %arg2: tensor<1xi32>) -> (tensor<2x3x5xf32>) attributes {test.tolerance = 2.000e-05} {
  %r0 = "ttnn.dequantize"(%arg0, %arg1, %arg2) : (tensor<2x3x5x!quant.uniform<i32:f32, 0.5:3>>, tensor<1xf32>, tensor<1xi32>) -> (tensor<2x3x5xf32>)
  return %r0 : tensor<2x3x5xf32>
}
// -----
func.func @ttir_requantize_unrolled(%arg0: tensor<2x3x5x!quant.uniform<i32:f32, 0.5:3>>, %arg1: tensor<1xf32>, %arg2: tensor<1xi32>, %arg3: tensor<1xf32>, %arg4: tensor<1xi32>) -> (tensor<2x3x5x!quant.uniform<i32:f32, 4.0>>) attributes {test.tolerance = 0.000e+00} {
  %r0 = "ttir.requantize_unrolled"(%arg0, %arg1, %arg2, %arg3, %arg4) : (tensor<2x3x5x!quant.uniform<i32:f32, 0.5:3>>, tensor<1xf32>, tensor<1xi32>, tensor<1xf32>, tensor<1xi32>) -> (tensor<2x3x5x!quant.uniform<i32:f32, 4.0>>)
  return %r0 : tensor<2x3x5x!quant.uniform<i32:f32, 4.0>>
}
// -----
func.func @ttnn_requantize_unrolled(%arg0: tensor<2x3x5x!quant.uniform<i32:f32, 0.5:3>>, %arg1: tensor<1xf32>, %arg2: tensor<1xi32>, %arg3: tensor<1xf32>, %arg4: tensor<1xi32>) -> (tensor<2x3x5x!quant.uniform<i32:f32, 4.0>>) attributes {test.tolerance = 0.000e+00} {
  %r0 = "ttnn.requantize"(%arg0, %arg1, %arg2, %arg3, %arg4) : (tensor<2x3x5x!quant.uniform<i32:f32, 0.5:3>>, tensor<1xf32>, tensor<1xi32>, tensor<1xf32>, tensor<1xi32>) -> (tensor<2x3x5x!quant.uniform<i32:f32, 4.0>>)
  return %r0 : tensor<2x3x5x!quant.uniform<i32:f32, 4.0>>
}
