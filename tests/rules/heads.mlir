// expect 2026-08: ok
func.func @main(%a: tensor<1x2x32x32xf32, #tile>) {
  %0 = "ttnn.concatenate_heads"(%a) : (tensor<1x2x32x32xf32, #tile>) -> tensor<1x32x64xf32, #tile>
  return
}

// -----
// expect 2025-12: ok
// expect 2026-01: layout
func.func @main(%a: tensor<1x2x32x32xf32, #tile>) {
  %0 = "ttnn.concatenate_heads"(%a) : (tensor<1x2x32x32xf32, #tile>) -> tensor<1x32x64xf32, #rows>
  return
}

// -----
// expect 2026-08: ok
func.func @main(%a: tensor<1x2x32x32xf32, #tile>) {
  %0 = "ttnn.nlp_concat_heads"(%a) : (tensor<1x2x32x32xf32, #tile>) -> tensor<1x1x32x64xf32, #tile>
  return
}

// -----
// expect 2025-12: ok
// expect 2026-01: layout
func.func @main(%a: tensor<1x2x32x32xf32, #tile>) {
  %0 = "ttnn.nlp_concat_heads"(%a) : (tensor<1x2x32x32xf32, #tile>) -> tensor<1x1x32x64xf32, #rows>
  return
}

// -----
// expect 2026-08: ok
func.func @main(%a: tensor<1x2x32x32xf32, #tile>) {
  %0 = "ttnn.nlp_concat_heads_decode"(%a) <{num_heads = 2}>
      : (tensor<1x2x32x32xf32, #tile>) -> tensor<1x1x2x64xf32, #tile>
  return
}

// -----
// expect 2025-12: ok
// expect 2026-01: layout
func.func @main(%a: tensor<1x2x32x32xf32, #tile>) {
  %0 = "ttnn.nlp_concat_heads_decode"(%a) <{num_heads = 2}>
      : (tensor<1x2x32x32xf32, #tile>) -> tensor<1x1x2x64xf32, #rows>
  return
}

// -----
// expect 2026-08: ok
func.func @main(%a: tensor<1x32x96xf32, #tile>) {
  %0, %1, %2 = "ttnn.split_query_key_value_and_split_heads"(%a) <{num_heads = 1, transpose_key = false}>
      : (tensor<1x32x96xf32, #tile>) -> (tensor<1x1x32x32xf32, #tile>, tensor<1x1x32x32xf32, #tile>, tensor<1x1x32x32xf32, #tile>)
  return
}

// -----
// expect 2025-12: ok
// expect 2026-01: layout
func.func @main(%a: tensor<1x32x96xf32, #tile>) {
  %0, %1, %2 = "ttnn.split_query_key_value_and_split_heads"(%a) <{num_heads = 1, transpose_key = false}>
      : (tensor<1x32x96xf32, #tile>) -> (tensor<1x1x32x32xf32, #rows>, tensor<1x1x32x32xf32, #rows>, tensor<1x1x32x32xf32, #rows>)
  return
}

// -----
// expect 2026-08: ok
func.func @main(%a: tensor<1x1x2x96xf32, #tile>) {
  %0, %1, %2 = "ttnn.nlp_create_qkv_heads_decode"(%a) <{num_heads = 1}>
      : (tensor<1x1x2x96xf32, #tile>) -> (tensor<1x2x1x32xf32, #tile>, tensor<1x2x1x32xf32, #tile>, tensor<1x2x1x32xf32, #tile>)
  return
}

// -----
// expect 2025-12: ok
// expect 2026-01: layout
func.func @main(%a: tensor<1x1x2x96xf32, #tile>) {
  %0, %1, %2 = "ttnn.nlp_create_qkv_heads_decode"(%a) <{num_heads = 1}>
      : (tensor<1x1x2x96xf32, #tile>) -> (tensor<1x2x1x32xf32, #rows>, tensor<1x2x1x32xf32, #rows>, tensor<1x2x1x32xf32, #rows>)
  return
}
