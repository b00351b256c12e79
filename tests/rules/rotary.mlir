// expect 2026-08: ok
func.func @main(%a: tensor<1x1x32x32xbf16, #tile>, %b: tensor<1x1x32x32xbf16, #tile>, %c: tensor<1x1x32x32xbf16, #tile>) {
  %0 = "ttnn.rotary_embedding"(%a, %b, %c)
      : (tensor<1x1x32x32xbf16, #tile>, tensor<1x1x32x32xbf16, #tile>, tensor<1x1x32x32xbf16, #tile>) -> tensor<1x1x32x32xbf16, #tile>
  return
}

// -----
// expect 2025-12: ok
// expect 2026-01: layout
func.func @main(%a: tensor<1x1x32x32xbf16, #tile>, %b: tensor<1x1x32x32xbf16, #tile>, %c: tensor<1x1x32x32xbf16, #tile>) {
  %0 = "ttnn.rotary_embedding"(%a, %b, %c)
      : (tensor<1x1x32x32xbf16, #tile>, tensor<1x1x32x32xbf16, #tile>, tensor<1x1x32x32xbf16, #tile>) -> tensor<1x1x32x32xbf16, #rows>
  return
}

// -----
// expect 2026-08: ok
func.func @main(%a: tensor<1x1x32x32xbf16, #tile>, %b: tensor<1x1x32x32xbf16, #tile>, %c: tensor<1x1x32x32xbf16, #tile>, %d: tensor<1x1x32x32xbf16, #tile>) {
  %0 = "ttnn.rotary_embedding_llama"(%a, %b, %c, %d)
      : (tensor<1x1x32x32xbf16, #tile>, tensor<1x1x32x32xbf16, #tile>, tensor<1x1x32x32xbf16, #tile>, tensor<1x1x32x32xbf16, #tile>) -> tensor<1x1x32x32xbf16, #tile>
  return
}

// -----
// expect 2025-12: ok
// expect 2026-01: layout
func.func @main(%a: tensor<1x1x32x32xbf16, #tile>, %b: tensor<1x1x32x32xbf16, #tile>, %c: tensor<1x1x32x32xbf16, #tile>, %d: tensor<1x1x32x32xbf16, #tile>) {
  %0 = "ttnn.rotary_embedding_llama"(%a, %b, %c, %d)
      : (tensor<1x1x32x32xbf16, #tile>, tensor<1x1x32x32xbf16, #tile>, tensor<1x1x32x32xbf16, #tile>, tensor<1x1x32x32xbf16, #tile>) -> tensor<1x1x32x32xbf16, #rows>
  return
}

// -----
// expect 2026-08: dtype
func.func @main(%a: tensor<1x1x32x32xbf16, #tile>, %b: tensor<1x1x32x32xbf16, #tile>, %c: tensor<1x1x32x32xbf16, #tile>, %d: tensor<1x1x32x32xf32, #tile>) {
  %0 = "ttnn.rotary_embedding_llama"(%a, %b, %c, %d)
      : (tensor<1x1x32x32xbf16, #tile>, tensor<1x1x32x32xbf16, #tile>, tensor<1x1x32x32xbf16, #tile>, tensor<1x1x32x32xf32, #tile>) -> tensor<1x1x32x32xbf16, #tile>
  return
}
