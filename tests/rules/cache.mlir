// expect 2025-01: ok
// expect 2026-08: ok
func.func @main(%a: tensor<2x2x64x32xbf16, #tile>, %b: tensor<1x2x2x32xbf16, #tile>, %c: tensor<1xui32, #rows>) {
  "ttnn.update_cache"(%a, %b, %c) <{batch_offset = 0}>
      : (tensor<2x2x64x32xbf16, #tile>, tensor<1x2x2x32xbf16, #tile>, tensor<1xui32, #rows>) -> ()
  return
}

// -----
// expect 2025-01: layout
// expect 2026-08: layout
func.func @main(%a: tensor<2x2x64x32xbf16, #rows>, %b: tensor<1x2x2x32xbf16, #tile>, %c: tensor<1xui32, #rows>) {
  "ttnn.update_cache"(%a, %b, %c) <{batch_offset = 0}>
      : (tensor<2x2x64x32xbf16, #rows>, tensor<1x2x2x32xbf16, #tile>, tensor<1xui32, #rows>) -> ()
  return
}

// -----
// expect 2025-01: layout
// expect 2026-08: layout
func.func @main(%a: tensor<2x2x64x32xbf16, #tile>, %b: tensor<1x2x2x32xbf16, #rows>, %c: tensor<1xui32, #rows>) {
  "ttnn.update_cache"(%a, %b, %c) <{batch_offset = 0}>
      : (tensor<2x2x64x32xbf16, #tile>, tensor<1x2x2x32xbf16, #rows>, tensor<1xui32, #rows>) -> ()
  return
}

// -----
// expect 2025-01: dtype
// expect 2026-08: dtype
func.func @main(%a: tensor<2x2x64x32xbf16, #tile_bf4>, %b: tensor<1x2x2x32xbf16, #tile>, %c: tensor<1xui32, #rows>) {
  "ttnn.update_cache"(%a, %b, %c) <{batch_offset = 0}>
      : (tensor<2x2x64x32xbf16, #tile_bf4>, tensor<1x2x2x32xbf16, #tile>, tensor<1xui32, #rows>) -> ()
  return
}

// -----
// expect 2025-01: ok
// expect 2026-08: ok
func.func @main(%a: tensor<2x2x64x32xbf16, #tile_bf8>, %b: tensor<1x2x2x32xbf16, #tile>, %c: tensor<1xui32, #rows>) {
  "ttnn.update_cache"(%a, %b, %c) <{batch_offset = 0}>
      : (tensor<2x2x64x32xbf16, #tile_bf8>, tensor<1x2x2x32xbf16, #tile>, tensor<1xui32, #rows>) -> ()
  return
}

// -----
// expect 2025-01: shard
// expect 2026-08: shard
func.func @main(%a: tensor<16x2x64x32xbf16, #height>, %b: tensor<1x2x2x32xbf16, #tile>, %c: tensor<1xui32, #rows>) {
  "ttnn.update_cache"(%a, %b, %c) <{batch_offset = 0}>
      : (tensor<16x2x64x32xbf16, #height>, tensor<1x2x2x32xbf16, #tile>, tensor<1xui32, #rows>) -> ()
  return
}

// -----
// expect 2025-01: layout
// expect 2026-08: layout
func.func @main(%a: tensor<2x2x64x32xbf16, #tile>, %b: tensor<2x2x1x32xbf16, #tile>, %c: tensor<1xui32, #rows>) {
  "ttnn.update_cache"(%a, %b, %c) <{batch_offset = 0}>
      : (tensor<2x2x64x32xbf16, #tile>, tensor<2x2x1x32xbf16, #tile>, tensor<1xui32, #rows>) -> ()
  return
}

// -----
// expect 2025-01: ok
// expect 2026-08: ok
func.func @main(%a: tensor<32x2x64x32xbf16, #tile>, %b: tensor<1x2x2x32xbf16, #tile>, %c: tensor<1xui32, #rows>) {
  "ttnn.update_cache"(%a, %b, %c) <{batch_offset = 0}>
      : (tensor<32x2x64x32xbf16, #tile>, tensor<1x2x2x32xbf16, #tile>, tensor<1xui32, #rows>) -> ()
  return
}

// -----
// expect 2025-01: layout
// expect 2026-08: layout
func.func @main(%a: tensor<33x2x64x32xbf16, #tile>, %b: tensor<1x2x2x32xbf16, #tile>, %c: tensor<1xui32, #rows>) {
  "ttnn.update_cache"(%a, %b, %c) <{batch_offset = 0}>
      : (tensor<33x2x64x32xbf16, #tile>, tensor<1x2x2x32xbf16, #tile>, tensor<1xui32, #rows>) -> ()
  return
}

// -----
// expect 2025-06: ok
// expect 2025-07: dtype
func.func @main(%a: tensor<2x2x64x32xbf16, #tile>, %b: tensor<1x2x2x32xbf16, #tile>, %c: tensor<1xi32, #rows>) {
  "ttnn.update_cache"(%a, %b, %c) <{batch_offset = 0}>
      : (tensor<2x2x64x32xbf16, #tile>, tensor<1x2x2x32xbf16, #tile>, tensor<1xi32, #rows>) -> ()
  return
}

// -----
// expect 2025-01: ok
// expect 2026-08: ok
func.func @main(%a: tensor<2x2x2048x32xbf16, #tile>, %b: tensor<1x2x1024x32xbf16, #tile>) {
  "ttnn.fill_cache"(%a, %b) <{batch_offset = 1}>
      : (tensor<2x2x2048x32xbf16, #tile>, tensor<1x2x1024x32xbf16, #tile>) -> ()
  return
}

// -----
// expect 2025-01: layout
// expect 2026-08: layout
func.func @main(%a: tensor<2x2x2048x32xbf16, #rows>, %b: tensor<1x2x1024x32xbf16, #tile>) {
  "ttnn.fill_cache"(%a, %b) <{batch_offset = 1}>
      : (tensor<2x2x2048x32xbf16, #rows>, tensor<1x2x1024x32xbf16, #tile>) -> ()
  return
}

// -----
// expect 2025-01: shard
// expect 2026-08: shard
func.func @main(%a: tensor<2x2x512x32xbf16, #height>, %b: tensor<1x2x32x32xbf16, #tile>) {
  "ttnn.fill_cache"(%a, %b) <{batch_offset = 1}>
      : (tensor<2x2x512x32xbf16, #height>, tensor<1x2x32x32xbf16, #tile>) -> ()
  return
}

// -----
// expect 2025-01: index-range
// expect 2026-08: index-range
func.func @main(%a: tensor<2x2x2048x32xbf16, #tile>, %b: tensor<1x2x1024x32xbf16, #tile>) {
  "ttnn.fill_cache"(%a, %b) <{batch_offset = 2}>
      : (tensor<2x2x2048x32xbf16, #tile>, tensor<1x2x1024x32xbf16, #tile>) -> ()
  return
}

// -----
// expect 2025-01: dtype
// expect 2026-08: dtype
func.func @main(%a: tensor<2x2x2048x32xbf16, #tile>, %b: tensor<1x2x1024x32xf32, #tile>) {
  "ttnn.fill_cache"(%a, %b) <{batch_offset = 1}>
      : (tensor<2x2x2048x32xbf16, #tile>, tensor<1x2x1024x32xf32, #tile>) -> ()
  return
}

// -----
// expect 2025-01: layout
// expect 2026-08: layout
func.func @main(%a: tensor<2x2x2048x32xbf16, #tile>, %b: tensor<2x2x32x32xbf16, #tile>) {
  "ttnn.fill_cache"(%a, %b) <{batch_offset = 0}>
      : (tensor<2x2x2048x32xbf16, #tile>, tensor<2x2x32x32xbf16, #tile>) -> ()
  return
}

// -----
// expect 2025-06: layout
// expect 2025-07: ok
func.func @main(%a: tensor<2x2x2048x32xbf16, #tile>, %b: tensor<1x2x1025x32xbf16, #tile>) {
  "ttnn.fill_cache"(%a, %b) <{batch_offset = 1}>
      : (tensor<2x2x2048x32xbf16, #tile>, tensor<1x2x1025x32xbf16, #tile>) -> ()
  return
}
