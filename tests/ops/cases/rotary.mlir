// Written by rotary.py.
func.func @ttir_rotary_embedding(%arg0: tensor<2x2x3x64xbf16>, %arg1: tensor<1x1x5x64xbf16>, %arg2: tensor<1x1x5x64xbf16>) -> (tensor<2x2x3x64xbf16>) attributes {test.tolerance = 0.000e+00} {
  %r0 = "ttir.rotary_embedding"(%arg0, %arg1, %arg2) : (tensor<2x2x3x64xbf16>, tensor<1x1x5x64xbf16>, tensor<1x1x5x64xbf16>) -> (tensor<2x2x3x64xbf16>)
  return %r0 : tensor<2x2x3x64xbf16>
}
// -----
func.func @ttnn_rotary_embedding(%arg0: tensor<2x2x3x64xbf16>, %arg1: tensor<1x1x5x64xbf16>, %arg2: tensor<1x1x5x64xbf16>) -> (tensor<2x2x3x64xbf16>) attributes {test.tolerance = 0.000e+00} {
  %r0 = "ttnn.rotary_embedding"(%arg0, %arg1, %arg2) : (tensor<2x2x3x64xbf16>, tensor<1x1x5x64xbf16>, tensor<1x1x5x64xbf16>) -> (tensor<2x2x3x64xbf16>)
  return %r0 : tensor<2x2x3x64xbf16>
}
// -----
func.func @ttnn_rotary_embedding_padded(%arg0: tensor<2x2x3x64xbf16>, %arg1: tensor<1x1x5x64xbf16>, %arg2: tensor<1x1x5x64xbf16>) -> (tensor<2x2x32x64xbf16>) attributes {test.tolerance = 0.000e+00} {
  %r0 = "ttnn.rotary_embedding"(%arg0, %arg1, %arg2) : (tensor<2x2x3x64xbf16>, tensor<1x1x5x64xbf16>, tensor<1x1x5x64xbf16>) -> (tensor<2x2x32x64xbf16>)
  return %r0 : tensor<2x2x32x64xbf16>
}
// -----
func.func @ttnn_rotary_embedding_token(%arg0: tensor<2x2x3x64xbf16>, %arg1: tensor<1x1x5x64xbf16>, %arg2: tensor<1x1x5x64xbf16>) -> (tensor<2x2x3x64xbf16>) attributes {test.tolerance = 0.000e+00} {
  %r0 = "ttnn.rotary_embedding"(%arg0, %arg1, %arg2) <{token_index = 4 : ui32}> : (tensor<2x2x3x64xbf16>, tensor<1x1x5x64xbf16>, tensor<1x1x5x64xbf16>) -> (tensor<2x2x3x64xbf16>)
  return %r0 : tensor<2x2x3x64xbf16>
}
// -----
func.func @ttnn_rotary_embedding_llama(%arg0: tensor<2x2x3x64xbf16>, %arg1: tensor<1x1x5x64xbf16>, %arg2: tensor<1x1x5x64xbf16>, %arg3: tensor<1x1x32x32xbf16>) -> (tensor<2x2x3x64xbf16>) attributes {test.tolerance = 0.000e+00} {
  %r0 = "ttnn.rotary_embedding_llama"(%arg0, %arg1, %arg2, %arg3) : (tensor<2x2x3x64xbf16>, tensor<1x1x5x64xbf16>, tensor<1x1x5x64xbf16>, tensor<1x1x32x32xbf16>) -> (tensor<2x2x3x64xbf16>)
  return %r0 : tensor<2x2x3x64xbf16>
}
// -----
func.func @ttnn_rotary_llama_decode(%arg0: tensor<2x2x3x64xbf16>, %arg1: tensor<1x1x1x64xbf16>, %arg2: tensor<1x1x1x64xbf16>, %arg3: tensor<1x1x32x32xbf16>) -> (tensor<2x2x3x64xbf16>) attributes {test.tolerance = 1.200e-02} {
  %r0 = "ttnn.rotary_embedding_llama"(%arg0, %arg1, %arg2, %arg3) <{is_decode_mode = true}> : (tensor<2x2x3x64xbf16>, tensor<1x1x1x64xbf16>, tensor<1x1x1x64xbf16>, tensor<1x1x32x32xbf16>) -> (tensor<2x2x3x64xbf16>)
  return %r0 : tensor<2x2x3x64xbf16>
}
