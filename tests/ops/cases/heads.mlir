// Written by heads.py.
func.func @ttir_concatenate_heads(%arg0: tensor<2x3x5x4xbf16>) -> (tensor<2x5x12xbf16>) attributes {test.tolerance = 0.000e+00} {
  %r0 = "ttir.concatenate_heads"(%arg0) : (tensor<2x3x5x4xbf16>) -> (tensor<2x5x12xbf16>)
  return %r0 : tensor<2x5x12xbf16>
}
// -----
func.func @ttnn_concatenate_heads(%arg0: tensor<2x3x5x4xbf16>) -> (tensor<2x5x12xbf16>) attributes {test.tolerance = 0.000e+00} {
  %r0 = "ttnn.concatenate_heads"(%arg0) : (tensor<2x3x5x4xbf16>) -> (tensor<2x5x12xbf16>)
  return %r0 : tensor<2x5x12xbf16>
}
// -----
func.func @ttnn_nlp_concat_heads(%arg0: tensor<2x3x5x4xbf16>) -> (tensor<2x1x5x12xbf16>) attributes {test.tolerance = 0.000e+00} {
  %r0 = "ttnn.nlp_concat_heads"(%arg0) : (tensor<2x3x5x4xbf16>) -> (tensor<2x1x5x12xbf16>)
  return %r0 : tensor<2x1x5x12xbf16>
}
// -----
func.func @ttnn_nlp_concat_heads_decode(%arg0: tensor<2x3x5x4xbf16>) -> (tensor<2x1x3x16xbf16>) attributes {test.tolerance = 0.000e+00} {
  %r0 = "ttnn.nlp_concat_heads_decode"(%arg0) <{num_heads = 4 : ui32}> : (tensor<2x3x5x4xbf16>) -> (tensor<2x1x3x16xbf16>)
  return %r0 : tensor<2x1x3x16xbf16>
}
// -----
func.func @ttnn_nlp_concat_heads_padded(%arg0: tensor<2x3x5x4xbf16>) -> (tensor<2x1x32x16xbf16>) attributes {test.tolerance = 0.000e+00} {
  %r0 = "ttnn.nlp_concat_heads_decode"(%arg0) <{num_heads = 4 : ui32}> : (tensor<2x3x5x4xbf16>) -> (tensor<2x1x32x16xbf16>)
  return %r0 : tensor<2x1x32x16xbf16>
}
// -----
func.func @ttir_split_heads(%arg0: tensor<2x5x24xbf16>) -> (tensor<2x4x5x3xbf16>, tensor<2x2x3x5xbf16>, tensor<2x2x5x3xbf16>) attributes {test.tolerance = 0.000e+00} {
  %r0, %r1, %r2 = "ttir.split_query_key_value_and_split_heads"(%arg0) <{num_heads = 4 : ui32, num_kv_heads = 2 : ui32, transpose_key = true}> : (tensor<2x5x24xbf16>) -> (tensor<2x4x5x3xbf16>, tensor<2x2x3x5xbf16>, tensor<2x2x5x3xbf16>)
  return %r0, %r1, %r2 : tensor<2x4x5x3xbf16>, tensor<2x2x3x5xbf16>, tensor<2x2x5x3xbf16>
}
// -----
func.func @ttnn_split_heads(%arg0: tensor<2x5x24xbf16>) -> (tensor<2x4x5x3xbf16>, tensor<2x2x3x5xbf16>, tensor<2x2x5x3xbf16>) attributes {test.tolerance = 0.000e+00} {
  %r0, %r1, %r2 = "ttnn.split_query_key_value_and_split_heads"(%arg0) <{num_heads = 4 : ui32, num_kv_heads = 2 : ui32, transpose_key = true}> : (tensor<2x5x24xbf16>) -> (tensor<2x4x5x3xbf16>, tensor<2x2x3x5xbf16>, tensor<2x2x5x3xbf16>)
  return %r0, %r1, %r2 : tensor<2x4x5x3xbf16>, tensor<2x2x3x5xbf16>, tensor<2x2x5x3xbf16>
}
// -----
func.func @ttir_split_heads_apart(%arg0: tensor<2x5x6xbf16>, %arg1: tensor<2x4x12xbf16>) -> (tensor<2x2x5x3xbf16>, tensor<2x2x4x3xbf16>, tensor<2x2x4x3xbf16>) attributes {test.tolerance = 0.000e+00} {
  %r0, %r1, %r2 = "ttir.split_query_key_value_and_split_heads"(%arg0, %arg1) <{num_heads = 2 : ui32, transpose_key = false}> : (tensor<2x5x6xbf16>, tensor<2x4x12xbf16>) -> (tensor<2x2x5x3xbf16>, tensor<2x2x4x3xbf16>, tensor<2x2x4x3xbf16>)
  return %r0, %r1, %r2 : tensor<2x2x5x3xbf16>, tensor<2x2x4x3xbf16>, tensor<2x2x4x3xbf16>
}
// -----
func.func @ttnn_split_heads_apart(%arg0: tensor<2x5x6xbf16>, %arg1: tensor<2x4x12xbf16>) -> (tensor<2x2x5x3xbf16>, tensor<2x2x4x3xbf16>, tensor<2x2x4x3xbf16>) attributes {test.tolerance = 0.000e+00} {
  %r0, %r1, %r2 = "ttnn.split_query_key_value_and_split_heads"(%arg0, %arg1) <{num_heads = 2 : ui32, transpose_key = false}> : (tensor<2x5x6xbf16>, tensor<2x4x12xbf16>) -> (tensor<2x2x5x3xbf16>, tensor<2x2x4x3xbf16>, tensor<2x2x4x3xbf16>)
  return %r0, %r1, %r2 : tensor<2x2x5x3xbf16>, tensor<2x2x4x3xbf16>, tensor<2x2x4x3xbf16>
}
// -----
func.func @ttnn_nlp_create_qkv_heads_decode(%arg0: tensor<1x1x5x24xbf16>) -> (tensor<1x5x4x3xbf16>, tensor<1x5x2x3xbf16>, tensor<1x5x2x3xbf16>) attributes {test.tolerance = 0.000e+00} {
  %r0, %r1, %r2 = "ttnn.nlp_create_qkv_heads_decode"(%arg0) <{num_heads = 4 : ui32, num_kv_heads = 2 : ui32}> : (tensor<1x1x5x24xbf16>) -> (tensor<1x5x4x3xbf16>, tensor<1x5x2x3xbf16>, tensor<1x5x2x3xbf16>)
  return %r0, %r1, %r2 : tensor<1x5x4x3xbf16>, tensor<1x5x2x3xbf16>, tensor<1x5x2x3xbf16>
}
// -----
func.func @ttnn_nlp_create_qkv_heads_sliced(%arg0: tensor<1x1x5x24xbf16>, %arg1: tensor<1xi32>) -> (tensor<1x2x4x3xbf16>, tensor<1x2x2x3xbf16>, tensor<1x2x2x3xbf16>) attributes {test.tolerance = 0.000e+00} {
  %r0, %r1, %r2 = "ttnn.nlp_create_qkv_heads_decode"(%arg0, %arg1) <{num_heads = 4 : ui32, num_kv_heads = 2 : ui32, slice_size = 2 : ui32}> : (tensor<1x1x5x24xbf16>, tensor<1xi32>) -> (tensor<1x2x4x3xbf16>, tensor<1x2x2x3xbf16>, tensor<1x2x2x3xbf16>)
  return %r0, %r1, %r2 : tensor<1x2x4x3xbf16>, tensor<1x2x2x3xbf16>, tensor<1x2x2x3xbf16>
}
