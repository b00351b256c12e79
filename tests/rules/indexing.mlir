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
// expect 2026-08: ok
func.func @main(%a: tensor<1x32xui32, #tile>, %b: tensor<64x32xbf16, #rows>) {
  %0 = "ttnn.embedding"(%a, %b) : (tensor<1x32xui32, #tile>, tensor<64x32xbf16, #rows>) -> tensor<1x32x32xbf16, #tile>
  return
}

// -----
// expect 2025-06: ok
// expect 2026-08: ok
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
// expect 2026-08: ok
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
// expect 2026-08: layout
func.func @main(%a: tensor<8xf32, #tile>, %b: tensor<4xui32, #tile>) {
  %0 = "ttnn.gather"(%a, %b) <{dim = 0}> : (tensor<8xf32, #tile>, tensor<4xui32, #tile>) -> tensor<4xf32, #tile>
  return
}

// -----
// expect 2026-08: dtype
func.func @main(%a: tensor<8xf32, #tile>, %b: tensor<4xui8, #tile>) {
  %0 = "ttnn.gather"(%a, %b) <{dim = 0}> : (tensor<8xf32, #tile>, tensor<4xui8, #tile>) -> tensor<4xf32, #tile>
  return
}

// -----
// expect 2026-08: layout
func.func @main(%a: tensor<8xf32, #tile>, %b: tensor<4xi32, #tile>, %c: tensor<4xf32, #tile>) {
  %0 = "ttnn.scatter"(%a, %b, %c) <{dim = 0}>
      : (tensor<8xf32, #tile>, tensor<4xi32, #tile>, tensor<4xf32, #tile>) -> tensor<8xf32, #tile>
  return
}

// -----
// Whole tiles of indices give tiles at once.
// expect 2026-08: ok
func.func @main(%a: tensor<1x128xui32, #rows>, %b: tensor<32000x4096xbf16, #rows>) {
  %0 = "ttnn.embedding"(%a, %b)
      : (tensor<1x128xui32, #rows>, tensor<32000x4096xbf16, #rows>) -> tensor<1x128x4096xbf16, #tile>
  return
}

// -----
// Others give rows first, and a tiled table is untilized.
// expect 2026-08: ok
func.func @main(%a: tensor<1x77xui32, #rows>, %b: tensor<49408x768xbf16, #tile>) {
  %0 = "ttnn.embedding"(%a, %b)
      : (tensor<1x77xui32, #rows>, tensor<49408x768xbf16, #tile>) -> tensor<1x77x768xbf16, #tile>
  return
}

// -----
// Rows go only into height shards.
// expect 2026-08: shard
func.func @main(%a: tensor<1x32xui32, #rows>, %b: tensor<64x32xbf16, #rows>) {
  %0 = "ttnn.embedding"(%a, %b)
      : (tensor<1x32xui32, #rows>, tensor<64x32xbf16, #rows>) -> tensor<1x32x32xbf16, #width_rows>
  return
}

// -----
// Rows could not be gathered at first.
// expect 2026-06: layout
// expect 2026-08: ok
func.func @main(%a: tensor<4x8xf32, #rows>, %b: tensor<4x2xui32, #rows>) {
  %0 = "ttnn.gather"(%a, %b) <{dim = 1}> : (tensor<4x8xf32, #rows>, tensor<4x2xui32, #rows>) -> tensor<4x2xf32, #rows>
  return
}

// -----
// The index has the layout of the input.
// expect 2026-08: layout
func.func @main(%a: tensor<4x8xf32, #tile>, %b: tensor<4x2xui32, #rows>) {
  %0 = "ttnn.gather"(%a, %b) <{dim = 1}> : (tensor<4x8xf32, #tile>, tensor<4x2xui32, #rows>) -> tensor<4x2xf32, #tile>
  return
}

// -----
// It is unsigned.
// expect 2026-08: dtype
func.func @main(%a: tensor<4x8xf32, #tile>, %b: tensor<4x2xsi32, #tile>) {
  %0 = "ttnn.gather"(%a, %b) <{dim = 1}> : (tensor<4x8xf32, #tile>, tensor<4x2xsi32, #tile>) -> tensor<4x2xf32, #tile>
  return
}

// -----
// Along a merged dim it runs, but is wrong.
// expect 2026-08: ok
func.func @main(%a: tensor<2x2x2x32x32xf32, #tile>, %b: tensor<2x2x2x32x32xui32, #tile>) {
  %0 = "ttnn.gather"(%a, %b) <{dim = 0}>
      : (tensor<2x2x2x32x32xf32, #tile>, tensor<2x2x2x32x32xui32, #tile>) -> tensor<2x2x2x32x32xf32, #tile>
  return
}

// -----
// A row of the input is held whole.
// expect 2026-08: ok
func.func @main(%a: tensor<8x128x1024xbf16, #tile>, %b: tensor<8x128x8xui32, #tile>) {
  %0 = "ttnn.gather"(%a, %b) <{dim = 2}>
      : (tensor<8x128x1024xbf16, #tile>, tensor<8x128x8xui32, #tile>) -> tensor<8x128x8xbf16, #tile>
  return
}

// -----
// A scatter goes by way of rows.
// expect 2026-08: ok
func.func @main(%a: tensor<128x4096xbf16, #tile>, %b: tensor<128x8xui32, #tile>, %c: tensor<128x8xbf16, #tile>) {
  %0 = "ttnn.scatter"(%a, %b, %c) <{dim = 1, scatter_reduce_type = #ttcore.reduce_type<sum>}>
      : (tensor<128x4096xbf16, #tile>, tensor<128x8xui32, #tile>, tensor<128x8xbf16, #tile>) -> tensor<128x4096xbf16, #tile>
  return
}

// -----
// It takes no shards.
// expect 2026-08: shard
func.func @main(%a: tensor<32x32xbf16, #height>, %b: tensor<32x8xui32, #tile>, %c: tensor<32x8xbf16, #tile>) {
  %0 = "ttnn.scatter"(%a, %b, %c) <{dim = 1, scatter_reduce_type = #ttcore.reduce_type<invalid>}>
      : (tensor<32x32xbf16, #height>, tensor<32x8xui32, #tile>, tensor<32x8xbf16, #tile>) -> tensor<32x32xbf16, #tile>
  return
}

// -----
// Its index holds integers.
// expect 2026-08: dtype
func.func @main(%a: tensor<4x8xbf16, #tile>, %b: tensor<4x2xbf16, #tile>, %c: tensor<4x2xbf16, #tile>) {
  %0 = "ttnn.scatter"(%a, %b, %c) <{dim = 1, scatter_reduce_type = #ttcore.reduce_type<invalid>}>
      : (tensor<4x8xbf16, #tile>, tensor<4x2xbf16, #tile>, tensor<4x2xbf16, #tile>) -> tensor<4x8xbf16, #tile>
  return
}

// -----
// Its source is like its input.
// expect 2026-08: dtype
func.func @main(%a: tensor<4x8xbf16, #rows>, %b: tensor<4x2xui32, #rows>, %c: tensor<4x2xf32, #rows>) {
  %0 = "ttnn.scatter"(%a, %b, %c) <{dim = 1, scatter_reduce_type = #ttcore.reduce_type<invalid>}>
      : (tensor<4x8xbf16, #rows>, tensor<4x2xui32, #rows>, tensor<4x2xf32, #rows>) -> tensor<4x8xbf16, #rows>
  return
}

// -----
// A long index is in rows.
// expect 2026-08: layout
func.func @main(%a: tensor<4x300xbf16, #tile>, %b: tensor<4x257xui32, #tile>, %c: tensor<4x257xbf16, #tile>) {
  %0 = "ttnn.scatter"(%a, %b, %c) <{dim = 1, scatter_reduce_type = #ttcore.reduce_type<invalid>}>
      : (tensor<4x300xbf16, #tile>, tensor<4x257xui32, #tile>, tensor<4x257xbf16, #tile>) -> tensor<4x300xbf16, #tile>
  return
}

// -----
// So is a source in f32.
// expect 2026-08: layout
func.func @main(%a: tensor<4x8xf32, #rows>, %b: tensor<4x2xui32, #rows>, %c: tensor<4x2xf32, #tile>) {
  %0 = "ttnn.scatter"(%a, %b, %c) <{dim = 1, scatter_reduce_type = #ttcore.reduce_type<invalid>}>
      : (tensor<4x8xf32, #rows>, tensor<4x2xui32, #rows>, tensor<4x2xf32, #tile>) -> tensor<4x8xf32, #rows>
  return
}

// -----
// It has no max.
// expect 2026-08: layout
func.func @main(%a: tensor<4x8xf32, #rows>, %b: tensor<4x2xui32, #rows>, %c: tensor<4x2xf32, #rows>) {
  %0 = "ttnn.scatter"(%a, %b, %c) <{dim = 1, scatter_reduce_type = #ttcore.reduce_type<max>}>
      : (tensor<4x8xf32, #rows>, tensor<4x2xui32, #rows>, tensor<4x2xf32, #rows>) -> tensor<4x8xf32, #rows>
  return
}

// -----
// The gradient has four dims.
// expect 2026-08: layout
func.func @main(%a: tensor<1x32xui32, #rows>, %b: tensor<64x32xbf16, #rows>, %c: tensor<32x32xbf16, #tile>) {
  %0 = "ttnn.embedding_bw"(%a, %b, %c)
      : (tensor<1x32xui32, #rows>, tensor<64x32xbf16, #rows>, tensor<32x32xbf16, #tile>) -> tensor<1x1x64x32xbf16, #tile>
  return
}
