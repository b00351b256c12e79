// Written by attention.py.
func.func @ttir_sdpa_causal(%arg0: tensor<2x4x5x8xbf16>, %arg1: tensor<2x2x5x8xbf16>, %arg2: tensor<2x2x5x8xbf16>) -> (tensor<2x4x5x8xbf16>) attributes {test.tolerance = 1.200e-02} {
  %r0 = "ttir.scaled_dot_product_attention"(%arg0, %arg1, %arg2) <{operandSegmentSizes = array<i32: 1, 1, 1, 0, 0>}> : (tensor<2x4x5x8xbf16>, tensor<2x2x5x8xbf16>, tensor<2x2x5x8xbf16>) -> (tensor<2x4x5x8xbf16>)
  return %r0 : tensor<2x4x5x8xbf16>
}
// -----
func.func @ttnn_sdpa_causal(%arg0: tensor<2x4x5x8xbf16>, %arg1: tensor<2x2x5x8xbf16>, %arg2: tensor<2x2x5x8xbf16>) -> (tensor<2x4x5x8xbf16>) attributes {test.tolerance = 1.200e-02} {
  %r0 = "ttnn.scaled_dot_product_attention"(%arg0, %arg1, %arg2) <{operandSegmentSizes = array<i32: 1, 1, 1, 0, 0>}> : (tensor<2x4x5x8xbf16>, tensor<2x2x5x8xbf16>, tensor<2x2x5x8xbf16>) -> (tensor<2x4x5x8xbf16>)
  return %r0 : tensor<2x4x5x8xbf16>
}
// -----
func.func @ttir_sdpa_window(%arg0: tensor<2x4x5x8xbf16>, %arg1: tensor<2x2x5x8xbf16>, %arg2: tensor<2x2x5x8xbf16>) -> (tensor<2x4x5x8xbf16>) attributes {test.tolerance = 1.200e-02} {
  %r0 = "ttir.scaled_dot_product_attention"(%arg0, %arg1, %arg2) <{operandSegmentSizes = array<i32: 1, 1, 1, 0, 0>, sliding_window_size = 2 : ui32}> : (tensor<2x4x5x8xbf16>, tensor<2x2x5x8xbf16>, tensor<2x2x5x8xbf16>) -> (tensor<2x4x5x8xbf16>)
  return %r0 : tensor<2x4x5x8xbf16>
}
// -----
func.func @ttnn_sdpa_window(%arg0: tensor<2x4x5x8xbf16>, %arg1: tensor<2x2x5x8xbf16>, %arg2: tensor<2x2x5x8xbf16>) -> (tensor<2x4x5x8xbf16>) attributes {test.tolerance = 1.200e-02} {
  %r0 = "ttnn.scaled_dot_product_attention"(%arg0, %arg1, %arg2) <{operandSegmentSizes = array<i32: 1, 1, 1, 0, 0>, sliding_window_size = 2 : ui32}> : (tensor<2x4x5x8xbf16>, tensor<2x2x5x8xbf16>, tensor<2x2x5x8xbf16>) -> (tensor<2x4x5x8xbf16>)
  return %r0 : tensor<2x4x5x8xbf16>
}
// -----
func.func @ttir_sdpa_centered_window(%arg0: tensor<2x4x5x8xbf16>, %arg1: tensor<2x2x5x8xbf16>, %arg2: tensor<2x2x5x8xbf16>) -> (tensor<2x4x5x8xbf16>) attributes {test.tolerance = 1.200e-02} {
  %r0 = "ttir.scaled_dot_product_attention"(%arg0, %arg1, %arg2) <{operandSegmentSizes = array<i32: 1, 1, 1, 0, 0>, is_causal = false, sliding_window_size = 2 : ui32}> : (tensor<2x4x5x8xbf16>, tensor<2x2x5x8xbf16>, tensor<2x2x5x8xbf16>) -> (tensor<2x4x5x8xbf16>)
  return %r0 : tensor<2x4x5x8xbf16>
}
// -----
func.func @ttnn_sdpa_centered_window(%arg0: tensor<2x4x5x8xbf16>, %arg1: tensor<2x2x5x8xbf16>, %arg2: tensor<2x2x5x8xbf16>) -> (tensor<2x4x5x8xbf16>) attributes {test.tolerance = 1.200e-02} {
  %r0 = "ttnn.scaled_dot_product_attention"(%arg0, %arg1, %arg2) <{operandSegmentSizes = array<i32: 1, 1, 1, 0, 0>, is_causal = false, sliding_window_size = 2 : ui32}> : (tensor<2x4x5x8xbf16>, tensor<2x2x5x8xbf16>, tensor<2x2x5x8xbf16>) -> (tensor<2x4x5x8xbf16>)
  return %r0 : tensor<2x4x5x8xbf16>
}
// -----
func.func @ttir_sdpa_sink(%arg0: tensor<2x4x5x8xbf16>, %arg1: tensor<2x2x5x8xbf16>, %arg2: tensor<2x2x5x8xbf16>, %arg3: tensor<2x1x5x5xbf16>, %arg4: tensor<1x4x1x1xbf16>) -> (tensor<2x4x5x8xbf16>) attributes {test.tolerance = 1.200e-02} {
  %r0 = "ttir.scaled_dot_product_attention"(%arg0, %arg1, %arg2, %arg3, %arg4) <{operandSegmentSizes = array<i32: 1, 1, 1, 1, 1>, is_causal = false, scale = 0.25 : f32}> : (tensor<2x4x5x8xbf16>, tensor<2x2x5x8xbf16>, tensor<2x2x5x8xbf16>, tensor<2x1x5x5xbf16>, tensor<1x4x1x1xbf16>) -> (tensor<2x4x5x8xbf16>)
  return %r0 : tensor<2x4x5x8xbf16>
}
// -----
func.func @ttnn_sdpa_sink(%arg0: tensor<2x4x5x8xbf16>, %arg1: tensor<2x2x5x8xbf16>, %arg2: tensor<2x2x5x8xbf16>, %arg3: tensor<2x1x5x5xbf16>, %arg4: tensor<1x4x1x1xbf16>) -> (tensor<2x4x5x8xbf16>) attributes {test.tolerance = 1.200e-02} {
  %r0 = "ttnn.scaled_dot_product_attention"(%arg0, %arg1, %arg2, %arg3, %arg4) <{operandSegmentSizes = array<i32: 1, 1, 1, 1, 1>, is_causal = false, scale = 0.25 : f32}> : (tensor<2x4x5x8xbf16>, tensor<2x2x5x8xbf16>, tensor<2x2x5x8xbf16>, tensor<2x1x5x5xbf16>, tensor<1x4x1x1xbf16>) -> (tensor<2x4x5x8xbf16>)
  return %r0 : tensor<2x4x5x8xbf16>
}
// -----
func.func @ttir_sdpa_query_sees_nothing(%arg0: tensor<2x4x5x8xbf16>, %arg1: tensor<2x2x5x8xbf16>, %arg2: tensor<2x2x5x8xbf16>, %arg3: tensor<2x1x5x5xbf16>) -> (tensor<2x4x5x8xbf16>) attributes {test.tolerance = 1.200e-02} {
  %r0 = "ttir.scaled_dot_product_attention"(%arg0, %arg1, %arg2, %arg3) <{operandSegmentSizes = array<i32: 1, 1, 1, 1, 0>, is_causal = false, scale = 0.25 : f32}> : (tensor<2x4x5x8xbf16>, tensor<2x2x5x8xbf16>, tensor<2x2x5x8xbf16>, tensor<2x1x5x5xbf16>) -> (tensor<2x4x5x8xbf16>)
  return %r0 : tensor<2x4x5x8xbf16>
}
// -----
func.func @ttnn_sdpa_query_sees_nothing(%arg0: tensor<2x4x5x8xbf16>, %arg1: tensor<2x2x5x8xbf16>, %arg2: tensor<2x2x5x8xbf16>, %arg3: tensor<2x1x5x5xbf16>) -> (tensor<2x4x5x8xbf16>) attributes {test.tolerance = 1.200e-02} {
  %r0 = "ttnn.scaled_dot_product_attention"(%arg0, %arg1, %arg2, %arg3) <{operandSegmentSizes = array<i32: 1, 1, 1, 1, 0>, is_causal = false, scale = 0.25 : f32}> : (tensor<2x4x5x8xbf16>, tensor<2x2x5x8xbf16>, tensor<2x2x5x8xbf16>, tensor<2x1x5x5xbf16>) -> (tensor<2x4x5x8xbf16>)
  return %r0 : tensor<2x4x5x8xbf16>
}
// -----
func.func @ttnn_mla_prefill(%arg0: tensor<2x4x5x8xbf16>, %arg1: tensor<2x2x5x8xbf16>) -> (tensor<2x4x5x6xbf16>) attributes {test.tolerance = 1.200e-02} {
  %r0 = "ttnn.flash_mla_prefill"(%arg0, %arg1) <{operandSegmentSizes = array<i32: 1, 1, 0, 0>, head_dim_v = 6 : ui32}> : (tensor<2x4x5x8xbf16>, tensor<2x2x5x8xbf16>) -> (tensor<2x4x5x6xbf16>)
  return %r0 : tensor<2x4x5x6xbf16>
}
// -----
func.func @ttnn_indexer(%arg0: tensor<1x4x5x8xbf16>, %arg1: tensor<1x1x5x8xbf16>, %arg2: tensor<1x4x5x1xbf16>) -> (tensor<1x1x5x5xbf16>) attributes {test.tolerance = 1.200e-02} {
  %r0 = "ttnn.indexer_score_dsa"(%arg0, %arg1, %arg2) <{chunk_start_idx = 1 : ui32}> : (tensor<1x4x5x8xbf16>, tensor<1x1x5x8xbf16>, tensor<1x4x5x1xbf16>) -> (tensor<1x1x5x5xbf16>)
  return %r0 : tensor<1x1x5x5xbf16>
}
// -----
func.func @ttir_decode(%arg0: tensor<1x2x4x8xbf16>, %arg1: tensor<2x2x5x8xbf16>, %arg2: tensor<2x2x5x8xbf16>, %arg3: tensor<2xi32>) -> (tensor<1x2x4x8xbf16>) attributes {test.tolerance = 1.200e-02} {
  %r0 = "ttir.scaled_dot_product_attention_decode"(%arg0, %arg1, %arg2, %arg3) <{operandSegmentSizes = array<i32: 1, 1, 1, 0, 1, 0>}> : (tensor<1x2x4x8xbf16>, tensor<2x2x5x8xbf16>, tensor<2x2x5x8xbf16>, tensor<2xi32>) -> (tensor<1x2x4x8xbf16>)
  return %r0 : tensor<1x2x4x8xbf16>
}
// -----
func.func @ttnn_decode(%arg0: tensor<1x2x4x8xbf16>, %arg1: tensor<2x2x5x8xbf16>, %arg2: tensor<2x2x5x8xbf16>, %arg3: tensor<2xi32>) -> (tensor<1x2x4x8xbf16>) attributes {test.tolerance = 1.200e-02} {
  %r0 = "ttnn.scaled_dot_product_attention_decode"(%arg0, %arg1, %arg2, %arg3) <{operandSegmentSizes = array<i32: 1, 1, 1, 0, 1, 0>}> : (tensor<1x2x4x8xbf16>, tensor<2x2x5x8xbf16>, tensor<2x2x5x8xbf16>, tensor<2xi32>) -> (tensor<1x2x4x8xbf16>)
  return %r0 : tensor<1x2x4x8xbf16>
}
// -----
func.func @ttir_decode_sink(%arg0: tensor<1x2x4x8xbf16>, %arg1: tensor<2x2x5x8xbf16>, %arg2: tensor<2x2x5x8xbf16>, %arg3: tensor<2x1x4x5xbf16>, %arg4: tensor<2xi32>, %arg5: tensor<4x32xbf16>) -> (tensor<1x2x4x8xbf16>) attributes {test.tolerance = 1.200e-02} {
  %r0 = "ttir.scaled_dot_product_attention_decode"(%arg0, %arg1, %arg2, %arg3, %arg4, %arg5) <{operandSegmentSizes = array<i32: 1, 1, 1, 1, 1, 1>, is_causal = false, scale = 0.25 : f32}> : (tensor<1x2x4x8xbf16>, tensor<2x2x5x8xbf16>, tensor<2x2x5x8xbf16>, tensor<2x1x4x5xbf16>, tensor<2xi32>, tensor<4x32xbf16>) -> (tensor<1x2x4x8xbf16>)
  return %r0 : tensor<1x2x4x8xbf16>
}
// -----
func.func @ttnn_decode_sink(%arg0: tensor<1x2x4x8xbf16>, %arg1: tensor<2x2x5x8xbf16>, %arg2: tensor<2x2x5x8xbf16>, %arg3: tensor<2x1x4x5xbf16>, %arg4: tensor<2xi32>, %arg5: tensor<4x32xbf16>) -> (tensor<1x2x4x8xbf16>) attributes {test.tolerance = 1.200e-02} {
  %r0 = "ttnn.scaled_dot_product_attention_decode"(%arg0, %arg1, %arg2, %arg3, %arg4, %arg5) <{operandSegmentSizes = array<i32: 1, 1, 1, 1, 1, 1>, is_causal = false, scale = 0.25 : f32}> : (tensor<1x2x4x8xbf16>, tensor<2x2x5x8xbf16>, tensor<2x2x5x8xbf16>, tensor<2x1x4x5xbf16>, tensor<2xi32>, tensor<4x32xbf16>) -> (tensor<1x2x4x8xbf16>)
  return %r0 : tensor<1x2x4x8xbf16>
}
// -----
func.func @ttnn_paged_decode(%arg0: tensor<1x2x4x8xbf16>, %arg1: tensor<3x1x32x8xbf16>, %arg2: tensor<3x1x32x8xbf16>, %arg3: tensor<2x2xi32>, %arg4: tensor<2xi32>) -> (tensor<1x2x4x8xbf16>) attributes {test.tolerance = 1.200e-02} {
  %r0 = "ttnn.paged_scaled_dot_product_attention_decode"(%arg0, %arg1, %arg2, %arg3, %arg4) <{operandSegmentSizes = array<i32: 1, 1, 1, 1, 0, 1, 0>, sliding_window_size = 20 : ui32}> : (tensor<1x2x4x8xbf16>, tensor<3x1x32x8xbf16>, tensor<3x1x32x8xbf16>, tensor<2x2xi32>, tensor<2xi32>) -> (tensor<1x2x4x8xbf16>)
  return %r0 : tensor<1x2x4x8xbf16>
}
// -----
func.func @ttir_paged_decode(%arg0: tensor<1x2x4x8xbf16>, %arg1: tensor<3x1x32x8xbf16>, %arg2: tensor<3x1x32x8xbf16>, %arg3: tensor<2x2xi32>, %arg4: tensor<2xi32>) -> (tensor<1x2x4x8xbf16>) attributes {test.tolerance = 1.200e-02} {
  %out = tensor.empty() : tensor<1x2x4x8xbf16>
  %r0 = "ttir.paged_scaled_dot_product_attention_decode"(%arg0, %arg1, %arg2, %arg3, %out, %arg4) <{operandSegmentSizes = array<i32: 1, 1, 1, 1, 1, 0, 1, 0>, sliding_window_size = 20 : ui32}> : (tensor<1x2x4x8xbf16>, tensor<3x1x32x8xbf16>, tensor<3x1x32x8xbf16>, tensor<2x2xi32>, tensor<1x2x4x8xbf16>, tensor<2xi32>) -> (tensor<1x2x4x8xbf16>)
  return %r0 : tensor<1x2x4x8xbf16>
}
// -----
func.func @ttir_paged_mla(%arg0: tensor<1x2x4x8xbf16>, %arg1: tensor<3x1x32x8xbf16>, %arg2: tensor<2x2xi32>, %arg3: tensor<2xi32>) -> (tensor<1x2x4x6xbf16>) attributes {test.tolerance = 1.200e-02} {
  %r0 = "ttir.paged_flash_multi_latent_attention_decode"(%arg0, %arg1, %arg2, %arg3) <{operandSegmentSizes = array<i32: 1, 1, 0, 1, 0, 1, 0>, head_dim_v = 6 : ui32}> : (tensor<1x2x4x8xbf16>, tensor<3x1x32x8xbf16>, tensor<2x2xi32>, tensor<2xi32>) -> (tensor<1x2x4x6xbf16>)
  return %r0 : tensor<1x2x4x6xbf16>
}
// -----
func.func @ttnn_paged_mla(%arg0: tensor<1x2x4x8xbf16>, %arg1: tensor<3x1x32x8xbf16>, %arg2: tensor<2x2xi32>, %arg3: tensor<2xi32>) -> (tensor<1x2x4x6xbf16>) attributes {test.tolerance = 1.200e-02} {
  %r0 = "ttnn.paged_flash_multi_latent_attention_decode"(%arg0, %arg1, %arg2, %arg3) <{operandSegmentSizes = array<i32: 1, 1, 0, 1, 0, 1, 0>, head_dim_v = 6 : ui32}> : (tensor<1x2x4x8xbf16>, tensor<3x1x32x8xbf16>, tensor<2x2xi32>, tensor<2xi32>) -> (tensor<1x2x4x6xbf16>)
  return %r0 : tensor<1x2x4x6xbf16>
}
// -----
func.func @ttnn_paged_decode_idle_user(%arg0: tensor<1x2x4x8xbf16>, %arg1: tensor<3x1x32x8xbf16>, %arg2: tensor<3x1x32x8xbf16>, %arg3: tensor<2x2xi32>, %arg4: tensor<2xi32>) -> (tensor<1x2x4x8xbf16>) attributes {test.tolerance = 1.200e-02} {
  %r0 = "ttnn.paged_scaled_dot_product_attention_decode"(%arg0, %arg1, %arg2, %arg3, %arg4) <{operandSegmentSizes = array<i32: 1, 1, 1, 1, 0, 1, 0>, sliding_window_size = 20 : ui32}> : (tensor<1x2x4x8xbf16>, tensor<3x1x32x8xbf16>, tensor<3x1x32x8xbf16>, tensor<2x2xi32>, tensor<2xi32>) -> (tensor<1x2x4x8xbf16>)
  return %r0 : tensor<1x2x4x8xbf16>
}
// -----
func.func @ttnn_chunked(%arg0: tensor<2x2x3x8xbf16>, %arg1: tensor<3x1x32x8xbf16>, %arg2: tensor<3x1x32x8xbf16>, %arg3: tensor<2x2xi32>, %arg4: tensor<1xi32>) -> (tensor<2x2x3x8xbf16>) attributes {test.tolerance = 1.200e-02} {
  %r0 = "ttnn.chunked_scaled_dot_product_attention"(%arg0, %arg1, %arg2, %arg3, %arg4) : (tensor<2x2x3x8xbf16>, tensor<3x1x32x8xbf16>, tensor<3x1x32x8xbf16>, tensor<2x2xi32>, tensor<1xi32>) -> (tensor<2x2x3x8xbf16>)
  return %r0 : tensor<2x2x3x8xbf16>
}
// -----
func.func @ttir_chunked(%arg0: tensor<2x2x3x8xbf16>, %arg1: tensor<3x1x32x8xbf16>, %arg2: tensor<3x1x32x8xbf16>, %arg3: tensor<2x2xi32>, %arg4: tensor<1xi32>) -> (tensor<2x2x3x8xbf16>) attributes {test.tolerance = 1.200e-02} {
  %out = tensor.empty() : tensor<2x2x3x8xbf16>
  %r0 = "ttir.chunked_scaled_dot_product_attention"(%arg0, %arg1, %arg2, %arg3, %arg4, %out) : (tensor<2x2x3x8xbf16>, tensor<3x1x32x8xbf16>, tensor<3x1x32x8xbf16>, tensor<2x2xi32>, tensor<1xi32>, tensor<2x2x3x8xbf16>) -> (tensor<2x2x3x8xbf16>)
  return %r0 : tensor<2x2x3x8xbf16>
}
// -----
func.func @ttir_decode_mask_users_second(%arg0: tensor<1x2x2x32xbf16>, %arg1: tensor<2x1x32x32xbf16>, %arg2: tensor<2x1x32x32xbf16>, %arg3: tensor<1x2x1x32xbf16>, %arg4: tensor<1x2x1x1xbf16>) -> (tensor<1x2x2x32xbf16>) attributes {test.tolerance = 1.200e-02} {
  %r0 = "ttir.scaled_dot_product_attention_decode"(%arg0, %arg1, %arg2, %arg3, %arg4) <{operandSegmentSizes = array<i32: 1, 1, 1, 1, 0, 1>, is_causal = false, scale = 0.25 : f32}> : (tensor<1x2x2x32xbf16>, tensor<2x1x32x32xbf16>, tensor<2x1x32x32xbf16>, tensor<1x2x1x32xbf16>, tensor<1x2x1x1xbf16>) -> (tensor<1x2x2x32xbf16>)
  return %r0 : tensor<1x2x2x32xbf16>
}
// -----
func.func @ttnn_decode_mask_users_second(%arg0: tensor<1x2x2x32xbf16>, %arg1: tensor<2x1x32x32xbf16>, %arg2: tensor<2x1x32x32xbf16>, %arg3: tensor<1x2x1x32xbf16>, %arg4: tensor<1x2x1x1xbf16>) -> (tensor<1x2x2x32xbf16>) attributes {test.tolerance = 1.200e-02} {
  %r0 = "ttnn.scaled_dot_product_attention_decode"(%arg0, %arg1, %arg2, %arg3, %arg4) <{operandSegmentSizes = array<i32: 1, 1, 1, 1, 0, 1>, is_causal = false, scale = 0.25 : f32}> : (tensor<1x2x2x32xbf16>, tensor<2x1x32x32xbf16>, tensor<2x1x32x32xbf16>, tensor<1x2x1x32xbf16>, tensor<1x2x1x1xbf16>) -> (tensor<1x2x2x32xbf16>)
  return %r0 : tensor<1x2x2x32xbf16>
}
