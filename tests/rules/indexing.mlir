// expect 2024-11: ok
// expect 2025-01: ok
// expect 2026-08: ok
func.func @main(%a: tensor<1x32xui32, #rows>, %b: tensor<64x32xbf16, #rows>) {
  %0 = "ttnn.embedding"(%a, %b) : (tensor<1x32xui32, #rows>, tensor<64x32xbf16, #rows>) -> tensor<1x32x32xbf16, #tile>
  return
}

// -----
// expect 2024-11: layout
// expect 2024-12: ok
// expect 2025-06: ok
// expect 2025-07: layout
func.func @main(%a: tensor<1x32xui32, #tile>, %b: tensor<64x32xbf16, #rows>) {
  %0 = "ttnn.embedding"(%a, %b) : (tensor<1x32xui32, #tile>, tensor<64x32xbf16, #rows>) -> tensor<1x32x32xbf16, #tile>
  return
}

// -----
// expect 2025-06: ok
// expect 2025-07: dtype
func.func @main(%a: tensor<1x32xbf16, #rows>, %b: tensor<64x32xbf16, #rows>) {
  %0 = "ttnn.embedding"(%a, %b) : (tensor<1x32xbf16, #rows>, tensor<64x32xbf16, #rows>) -> tensor<1x32x32xbf16, #tile>
  return
}

// -----
// expect 2025-02: ok
// expect 2025-03: dtype
func.func @main(%a: tensor<1x32xi32, #rows>, %b: tensor<64x32xbf16, #rows>) {
  %0 = "ttnn.embedding"(%a, %b) : (tensor<1x32xi32, #rows>, tensor<64x32xbf16, #rows>) -> tensor<1x32x32xbf16, #tile>
  return
}

// -----
// expect 2025-01: dtype
// expect 2026-08: dtype
func.func @main(%a: tensor<1x32xf32, #rows>, %b: tensor<64x32xbf16, #rows>) {
  %0 = "ttnn.embedding"(%a, %b) : (tensor<1x32xf32, #rows>, tensor<64x32xbf16, #rows>) -> tensor<1x32x32xbf16, #tile>
  return
}

// -----
// expect 2025-01: dtype
// expect 2026-08: dtype
func.func @main(%a: tensor<1x32xui32, #rows>, %b: tensor<64x32xf32, #rows>) {
  %0 = "ttnn.embedding"(%a, %b) : (tensor<1x32xui32, #rows>, tensor<64x32xf32, #rows>) -> tensor<1x32x32xbf16, #tile>
  return
}

// -----
// expect 2025-01: shard
// expect 2026-08: shard
func.func @main(%a: tensor<1x32xui32, #rows>, %b: tensor<2048x32xbf16, #height>) {
  %0 = "ttnn.embedding"(%a, %b)
      : (tensor<1x32xui32, #rows>, tensor<2048x32xbf16, #height>) -> tensor<1x32x32xbf16, #tile>
  return
}

// -----
// expect 2025-01: ok
// expect 2026-08: ok
func.func @main(%a: tensor<2x1x32xui32, #rows>, %b: tensor<1x1x64x32xbf16, #tile>) {
  %0 = "ttnn.embedding"(%a, %b)
      : (tensor<2x1x32xui32, #rows>, tensor<1x1x64x32xbf16, #tile>) -> tensor<2x1x32x32xbf16, #tile>
  return
}

// -----
// expect 2025-01: layout
// expect 2026-08: layout
func.func @main(%a: tensor<1x32xui32, #rows>, %b: tensor<1x1x1x64x32xbf16, #rows>) {
  %0 = "ttnn.embedding"(%a, %b)
      : (tensor<1x32xui32, #rows>, tensor<1x1x1x64x32xbf16, #rows>) -> tensor<1x32x32xbf16, #tile>
  return
}

// -----
// expect 2025-01: layout
// expect 2026-08: layout
func.func @main(%a: tensor<1x2x32xui32, #rows>, %b: tensor<64x32xbf16, #rows>) {
  %0 = "ttnn.embedding"(%a, %b)
      : (tensor<1x2x32xui32, #rows>, tensor<64x32xbf16, #rows>) -> tensor<1x2x32x32xbf16, #tile>
  return
}

// -----
// expect 2025-01: ok
// expect 2026-08: ok
func.func @main(%a: tensor<1x1x1x32xui32, #rows>, %b: tensor<64x32xbf16, #rows>, %c: tensor<1x1x32x32xbf16, #tile>) {
  %0 = "ttnn.embedding_bw"(%a, %b, %c)
      : (tensor<1x1x1x32xui32, #rows>, tensor<64x32xbf16, #rows>, tensor<1x1x32x32xbf16, #tile>) -> tensor<1x1x64x32xbf16, #tile>
  return
}

// -----
// expect 2025-01: layout
// expect 2026-08: layout
func.func @main(%a: tensor<1x1x1x32xui32, #tile>, %b: tensor<64x32xbf16, #rows>, %c: tensor<1x1x32x32xbf16, #tile>) {
  %0 = "ttnn.embedding_bw"(%a, %b, %c)
      : (tensor<1x1x1x32xui32, #tile>, tensor<64x32xbf16, #rows>, tensor<1x1x32x32xbf16, #tile>) -> tensor<1x1x64x32xbf16, #tile>
  return
}

// -----
// expect 2025-01: dtype
// expect 2026-08: dtype
func.func @main(%a: tensor<1x1x1x32xf32, #rows>, %b: tensor<64x32xbf16, #rows>, %c: tensor<1x1x32x32xbf16, #tile>) {
  %0 = "ttnn.embedding_bw"(%a, %b, %c)
      : (tensor<1x1x1x32xf32, #rows>, tensor<64x32xbf16, #rows>, tensor<1x1x32x32xbf16, #tile>) -> tensor<1x1x64x32xbf16, #tile>
  return
}

// -----
// expect 2025-01: layout
// expect 2026-08: layout
func.func @main(%a: tensor<1x1x1x32xui32, #rows>, %b: tensor<64x32xbf16, #rows>, %c: tensor<1x1x32x32xbf16, #rows>) {
  %0 = "ttnn.embedding_bw"(%a, %b, %c)
      : (tensor<1x1x1x32xui32, #rows>, tensor<64x32xbf16, #rows>, tensor<1x1x32x32xbf16, #rows>) -> tensor<1x1x64x32xbf16, #tile>
  return
}

// -----
// expect 2025-01: dtype
// expect 2026-08: dtype
func.func @main(%a: tensor<1x1x1x32xui32, #rows>, %b: tensor<64x32xbf16, #rows>, %c: tensor<1x1x32x32xf32, #tile>) {
  %0 = "ttnn.embedding_bw"(%a, %b, %c)
      : (tensor<1x1x1x32xui32, #rows>, tensor<64x32xbf16, #rows>, tensor<1x1x32x32xf32, #tile>) -> tensor<1x1x64x32xf32, #tile>
  return
}

// -----
// expect 2025-01: dtype
// expect 2026-08: dtype
func.func @main(%a: tensor<1x1x1x32xui32, #rows>, %b: tensor<64x32xbf16, #rows>, %c: tensor<1x1x32x32xbf16, #tile>) {
  %0 = "ttnn.embedding_bw"(%a, %b, %c)
      : (tensor<1x1x1x32xui32, #rows>, tensor<64x32xbf16, #rows>, tensor<1x1x32x32xbf16, #tile>) -> tensor<1x1x64x32xf32, #tile>
  return
}

// -----
// expect 2025-01: layout
// expect 2026-08: layout
func.func @main(%a: tensor<2x1x1x16xui32, #rows>, %b: tensor<64x32xbf16, #rows>, %c: tensor<1x1x32x32xbf16, #tile>) {
  %0 = "ttnn.embedding_bw"(%a, %b, %c)
      : (tensor<2x1x1x16xui32, #rows>, tensor<64x32xbf16, #rows>, tensor<1x1x32x32xbf16, #tile>) -> tensor<1x1x64x32xbf16, #tile>
  return
}

// -----
// expect 2025-01: layout
// expect 2025-02: ok
module attributes {ttcore.system_desc = #ttcore.system_desc<[{arch = <blackhole>}]>} {
func.func @main(%a: tensor<1x1x1x32xui32, #rows>, %b: tensor<64x32xbf16, #rows>, %c: tensor<1x1x32x32xbf16, #tile>) {
  %0 = "ttnn.embedding_bw"(%a, %b, %c)
      : (tensor<1x1x1x32xui32, #rows>, tensor<64x32xbf16, #rows>, tensor<1x1x32x32xbf16, #tile>) -> tensor<1x1x64x32xbf16, #tile>
  return
}
}

// -----
// expect 2026-08: ok
func.func @main(%a: tensor<8xf32, #tile>, %b: tensor<4xui32, #tile>) {
  %0 = "ttnn.gather"(%a, %b) <{dim = 0}> : (tensor<8xf32, #tile>, tensor<4xui32, #tile>) -> tensor<4xf32, #tile>
  return
}

// -----
// expect 2025-12: ok
// expect 2026-01: layout
func.func @main(%a: tensor<8xf32, #tile>, %b: tensor<4xui32, #tile>) {
  %0 = "ttnn.gather"(%a, %b) <{dim = 0}> : (tensor<8xf32, #tile>, tensor<4xui32, #tile>) -> tensor<4xf32, #rows>
  return
}

// -----
// expect 2026-08: dtype
func.func @main(%a: tensor<8xf32, #tile>, %b: tensor<4xui8, #tile>) {
  %0 = "ttnn.gather"(%a, %b) <{dim = 0}> : (tensor<8xf32, #tile>, tensor<4xui8, #tile>) -> tensor<4xf32, #tile>
  return
}

// -----
// expect 2026-08: ok
func.func @main(%a: tensor<8xf32, #tile>, %b: tensor<4xi32, #tile>, %c: tensor<4xf32, #tile>) {
  %0 = "ttnn.scatter"(%a, %b, %c) <{dim = 0}>
      : (tensor<8xf32, #tile>, tensor<4xi32, #tile>, tensor<4xf32, #tile>) -> tensor<8xf32, #tile>
  return
}

// -----
// expect 2025-12: ok
// expect 2026-01: layout
func.func @main(%a: tensor<8xf32, #tile>, %b: tensor<4xi32, #tile>, %c: tensor<4xf32, #tile>) {
  %0 = "ttnn.scatter"(%a, %b, %c) <{dim = 0}>
      : (tensor<8xf32, #tile>, tensor<4xi32, #tile>, tensor<4xf32, #tile>) -> tensor<8xf32, #rows>
  return
}
