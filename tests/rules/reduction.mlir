// A reduction took no shards, but for a width-sharded tensor over its rows.
// expect 2025-01: ok
// expect 2025-06: ok
// expect 2025-07: ok
// expect 2026-08: ok
func.func @main(%a: tensor<32x32xbf16, #rows>) {
  %0 = "ttnn.sum"(%a) <{dim_arg = [1 : i32], keep_dim = true}>
      : (tensor<32x32xbf16, #rows>) -> tensor<32x1xbf16, #tile>
  return
}
// -----
// expect 2025-01: ok
// expect 2025-06: ok
// expect 2025-07: ok
// expect 2026-08: ok
func.func @main(%a: tensor<32x2048xbf16, #width>) {
  %0 = "ttnn.sum"(%a) <{dim_arg = [0 : i32], keep_dim = true}>
      : (tensor<32x2048xbf16, #width>) -> tensor<1x2048xbf16, #tile>
  return
}
// -----
// expect 2025-01: shard
// expect 2025-06: shard
// expect 2025-07: ok
func.func @main(%a: tensor<32x2048xbf16, #width>) {
  %0 = "ttnn.sum"(%a) <{dim_arg = [1 : i32], keep_dim = true}>
      : (tensor<32x2048xbf16, #width>) -> tensor<32x1xbf16, #tile>
  return
}
// -----
// It now refuses integers.
// expect 2025-06: ok
// expect 2025-07: dtype
// expect 2026-08: dtype
func.func @main(%a: tensor<32x32xui32, #tile>) {
  %0 = "ttnn.max"(%a) <{dim_arg = [1 : i32], keep_dim = true}>
      : (tensor<32x32xui32, #tile>) -> tensor<32x1xui32, #tile>
  return
}
// -----
// expect 2025-01: ok
// expect 2025-06: ok
// expect 2025-07: ok
// expect 2026-08: ok
func.func @main(%a: tensor<32x32xui32, #tile>) {
  %0 = "ttnn.prod"(%a) <{dim_arg = 1 : si64, keep_dim = true}>
      : (tensor<32x32xui32, #tile>) -> tensor<32x1xui32, #tile>
  return
}
// -----
// argmax
// expect 2025-01: ok
// expect 2025-06: ok
// expect 2025-07: ok
// expect 2026-08: ok
func.func @main(%a: tensor<32x32xbf16, #rows>) {
  %0 = "ttnn.argmax"(%a) <{dim = -1 : si32}>
      : (tensor<32x32xbf16, #rows>) -> tensor<32xui32, #rows>
  return
}
// -----
// expect 2025-01: layout
// expect 2025-06: layout
// expect 2025-07: ok
func.func @main(%a: tensor<32x32xbf16, #tile>) {
  %0 = "ttnn.argmax"(%a) <{dim = -1 : si32}>
      : (tensor<32x32xbf16, #tile>) -> tensor<32xui32, #rows>
  return
}
// -----
// expect 2025-01: dtype
// expect 2025-06: dtype
// expect 2025-07: ok
func.func @main(%a: tensor<32x32xf32, #rows>) {
  %0 = "ttnn.argmax"(%a) <{dim = -1 : si32}>
      : (tensor<32x32xf32, #rows>) -> tensor<32xui32, #rows>
  return
}
// -----
// expect 2025-07: dtype
func.func @main(%a: tensor<32x32xui8, #rows>) {
  %0 = "ttnn.argmax"(%a) <{dim = -1 : si32}>
      : (tensor<32x32xui8, #rows>) -> tensor<32xui32, #rows>
  return
}
// -----
// expect 2025-07: ok
func.func @main(%a: tensor<32x32xsi32, #rows>) {
  %0 = "ttnn.argmax"(%a) <{dim = -1 : si32}>
      : (tensor<32x32xsi32, #rows>) -> tensor<32xui32, #rows>
  return
}
// -----
// expect 2025-07: layout
func.func @main(%a: tensor<32x32xsi32, #tile>) {
  %0 = "ttnn.argmax"(%a) <{dim = -1 : si32}>
      : (tensor<32x32xsi32, #tile>) -> tensor<32xui32, #rows>
  return
}
// -----
// expect 2025-01: layout
// expect 2026-08: layout
func.func @main(%a: tensor<32x32xbf16, #tile>) {
  %0 = "ttnn.argmax"(%a)
      : (tensor<32x32xbf16, #tile>) -> tensor<ui32, #rows>
  return
}
// -----
// expect 2026-08: shard
func.func @main(%a: tensor<32x32xbf16, #height>) {
  %0 = "ttnn.argmax"(%a) <{dim = -1 : si32}>
      : (tensor<32x32xbf16, #height>) -> tensor<32xui32, #rows>
  return
}
// -----
// expect 2025-01: layout
// expect 2025-06: layout
// expect 2025-07: ok
func.func @main(%a: tensor<32x32xbf16, #rows>) {
  %0 = "ttnn.argmax"(%a) <{dim = 0 : si32}>
      : (tensor<32x32xbf16, #rows>) -> tensor<32xui32, #rows>
  return
}
// -----
// expect 2025-01: layout
// expect 2025-02: ok
func.func @main(%a: tensor<2x32x32xbf16, #rows>) {
  %0 = "ttnn.argmax"(%a) <{dim = -1 : si32}>
      : (tensor<2x32x32xbf16, #rows>) -> tensor<2x32xui32, #rows>
  return
}
// -----
// expect 2025-01: dtype
// expect 2026-08: dtype
func.func @main(%a: tensor<32x32xbf16, #rows>) {
  %0 = "ttnn.argmax"(%a) <{dim = -1 : si32}>
      : (tensor<32x32xbf16, #rows>) -> tensor<32xui16, #rows>
  return
}
// -----
// Scans
// expect 2025-01: ok
// expect 2025-06: ok
// expect 2025-07: ok
// expect 2026-08: ok
func.func @main(%a: tensor<2x2x32x32xbf16, #tile>) {
  %0 = "ttnn.cumsum"(%a) <{dim = 1 : si32}>
      : (tensor<2x2x32x32xbf16, #tile>) -> tensor<2x2x32x32xbf16, #tile>
  return
}
// -----
// expect 2025-01: layout
// expect 2025-06: layout
// expect 2025-07: ok
func.func @main(%a: tensor<2x2x32x32xbf16, #tile>) {
  %0 = "ttnn.cumsum"(%a) <{dim = 2 : si32}>
      : (tensor<2x2x32x32xbf16, #tile>) -> tensor<2x2x32x32xbf16, #tile>
  return
}
// -----
// expect 2025-06: ok
// expect 2025-07: layout
// expect 2026-08: layout
func.func @main(%a: tensor<2x2x32x32xbf16, #rows>) {
  %0 = "ttnn.cumsum"(%a) <{dim = 1 : si32}>
      : (tensor<2x2x32x32xbf16, #rows>) -> tensor<2x2x32x32xbf16, #rows>
  return
}
// -----
// softmax
// expect 2025-01: ok
// expect 2025-06: ok
// expect 2025-07: ok
// expect 2026-08: ok
func.func @main(%a: tensor<32x32xbf16, #tile_bf8>) {
  %0 = "ttnn.softmax"(%a) <{dimension = 1 : si32}>
      : (tensor<32x32xbf16, #tile_bf8>) -> tensor<32x32xbf16, #tile_bf8>
  return
}
// -----
// expect 2025-01: dtype
// expect 2026-08: dtype
func.func @main(%a: tensor<32x32xbf16, #tile_bf4>) {
  %0 = "ttnn.softmax"(%a) <{dimension = 1 : si32}>
      : (tensor<32x32xbf16, #tile_bf4>) -> tensor<32x32xbf16, #tile_bf4>
  return
}
// -----
// expect 2025-01: ok
// expect 2025-06: ok
// expect 2025-07: ok
// expect 2026-08: ok
func.func @main(%a: tensor<32x32xbf16, #tile_bf4>) {
  %0 = "ttnn.softmax"(%a) <{dimension = 0 : si32}>
      : (tensor<32x32xbf16, #tile_bf4>) -> tensor<32x32xbf16, #tile_bf4>
  return
}
