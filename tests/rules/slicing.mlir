// expect 2025-01: ok
// expect 2026-08: ok
func.func @main(%a: tensor<64x64xf32, #tile>) {
  %0 = "ttnn.slice_static"(%a) <{begins = [32, 0], ends = [64, 8], step = [1, 1]}>
      : (tensor<64x64xf32, #tile>) -> tensor<32x8xf32, #tile>
  return
}

// -----
// expect 2025-01: layout
// expect 2025-02: ok
func.func @main(%a: tensor<64x64xf32, #tile>) {
  %0 = "ttnn.slice_static"(%a) <{begins = [31, 0], ends = [63, 8], step = [1, 1]}>
      : (tensor<64x64xf32, #tile>) -> tensor<32x8xf32, #tile>
  return
}

// -----
// expect 2025-01: ok
// expect 2026-08: ok
func.func @main(%a: tensor<64x64xf32, #rows>) {
  %0 = "ttnn.slice_static"(%a) <{begins = [31, 0], ends = [63, 8], step = [1, 1]}>
      : (tensor<64x64xf32, #rows>) -> tensor<32x8xf32, #rows>
  return
}

// -----
// expect 2025-01: ok
// expect 2026-08: host-tensor
func.func @main(%a: tensor<64x64xf32, #host>) {
  %0 = "ttnn.slice_static"(%a) <{begins = [31, 0], ends = [63, 8], step = [1, 1]}>
      : (tensor<64x64xf32, #host>) -> tensor<32x8xf32, #host>
  return
}

// -----
// expect 2025-01: layout
// expect 2026-08: layout
func.func @main(%a: tensor<64x64xbf16, #rows>) {
  %0 = "ttnn.slice_static"(%a) <{begins = [63, 0], ends = [31, 8], step = [-1, 1]}>
      : (tensor<64x64xbf16, #rows>) -> tensor<32x8xbf16, #rows>
  return
}

// -----
// expect 2025-01: ok
// expect 2026-08: ok
func.func @main(%a: tensor<64x64xbf16, #rows>) {
  %0 = "ttnn.slice_static"(%a) <{begins = [0, 0], ends = [32, 16], step = [1, 2]}>
      : (tensor<64x64xbf16, #rows>) -> tensor<32x8xbf16, #rows>
  return
}

// -----
// expect 2025-06: dtype
// expect 2025-07: ok
func.func @main(%a: tensor<64x64xf32, #rows>) {
  %0 = "ttnn.slice_static"(%a) <{begins = [0, 0], ends = [32, 16], step = [1, 2]}>
      : (tensor<64x64xf32, #rows>) -> tensor<32x8xf32, #rows>
  return
}

// -----
// expect 2025-01: host-tensor
// expect 2026-08: host-tensor
func.func @main(%a: tensor<64x64xbf16, #host>) {
  %0 = "ttnn.slice_static"(%a) <{begins = [0, 0], ends = [32, 16], step = [1, 2]}>
      : (tensor<64x64xbf16, #host>) -> tensor<32x8xbf16, #host>
  return
}

// -----
// expect 2025-01: shard
// expect 2026-05: shard
func.func @main(%a: tensor<2048x32xbf16, #height>) {
  %0 = "ttnn.slice_static"(%a) <{begins = [0, 0], ends = [32, 16], step = [1, 2]}>
      : (tensor<2048x32xbf16, #height>) -> tensor<32x8xbf16, #tile>
  return
}

// -----
// expect 2026-06: out-of-memory
// expect 2026-08: ok
func.func @main(%a: tensor<2x200000xf32, #rows>) {
  %0 = "ttnn.slice_static"(%a) <{begins = [0, 0], ends = [1, 200000], step = [1, 1]}>
      : (tensor<2x200000xf32, #rows>) -> tensor<1x200000xf32, #rows>
  return
}

// -----
// expect 2026-08: ok
func.func @main(%a: tensor<2x200000xbf16, #rows>) {
  %0 = "ttnn.slice_static"(%a) <{begins = [0, 0], ends = [1, 200000], step = [1, 1]}>
      : (tensor<2x200000xbf16, #rows>) -> tensor<1x200000xbf16, #rows>
  return
}

// -----
// expect 2026-08: ok
func.func @main(%a: tensor<64x64xf32, #tile>) {
  %0 = "ttnn.slice_static"(%a) <{begins = [32, 0], ends = [64, 8], step = [1, 1]}>
      : (tensor<64x64xf32, #tile>) -> tensor<32x8xf32, #tile>
  return
}

// -----
// expect 2025-11: ok
// expect 2026-08: layout
func.func @main(%a: tensor<64xf32, #tile>, %b: tensor<1xui32, #rows>, %c: tensor<1xui32, #rows>) {
  %0 = "ttnn.slice_dynamic"(%a, %b, %c)
      : (tensor<64xf32, #tile>, tensor<1xui32, #rows>, tensor<1xui32, #rows>) -> tensor<8xf32, #tile>
  return
}

// -----
// expect 2026-07: layout
func.func @main(%a: tensor<64xf32, #rows>, %b: tensor<1xui32, #rows>, %c: tensor<1xui32, #rows>) {
  %0 = "ttnn.slice_dynamic"(%a, %b, %c) <{step = [-1]}>
      : (tensor<64xf32, #rows>, tensor<1xui32, #rows>, tensor<1xui32, #rows>) -> tensor<8xf32, #rows>
  return
}

// -----
// expect 2026-08: ok
func.func @main(%a: tensor<2x32xf32, #tile>, %b: tensor<2x32xf32, #tile>) {
  %0 = "ttnn.concat"(%a, %b) <{dim = 0}>
      : (tensor<2x32xf32, #tile>, tensor<2x32xf32, #tile>) -> tensor<4x32xf32, #tile>
  return
}

// -----
// expect 2025-01: layout
// expect 2026-08: layout
func.func @main(%a: tensor<2x32xf32, #tile>, %b: tensor<2x32xf32, #rows>) {
  %0 = "ttnn.concat"(%a, %b) <{dim = 0}>
      : (tensor<2x32xf32, #tile>, tensor<2x32xf32, #rows>) -> tensor<4x32xf32, #tile>
  return
}

// -----
// expect 2025-01: dtype
// expect 2026-08: dtype
func.func @main(%a: tensor<2x32xf32, #tile>, %b: tensor<2x32xbf16, #tile>) {
  %0 = "ttnn.concat"(%a, %b) <{dim = 0}>
      : (tensor<2x32xf32, #tile>, tensor<2x32xbf16, #tile>) -> tensor<4x32xf32, #tile>
  return
}

// -----
// expect 2025-01: shard
// expect 2026-08: shard
func.func @main(%a: tensor<2048x32xf32, #height>, %b: tensor<2048x32xf32, #tile>) {
  %0 = "ttnn.concat"(%a, %b) <{dim = 1}>
      : (tensor<2048x32xf32, #height>, tensor<2048x32xf32, #tile>) -> tensor<2048x64xf32, #tile>
  return
}

// -----
// expect 2025-01: ok
// expect 2026-08: ok
func.func @main(%a: tensor<2048x32xf32, #height>, %b: tensor<2048x32xf32, #height>, %c: tensor<2048x32xf32, #height>) {
  %0 = "ttnn.concat"(%a, %b, %c) <{dim = 1}>
      : (tensor<2048x32xf32, #height>, tensor<2048x32xf32, #height>, tensor<2048x32xf32, #height>) -> tensor<2048x96xf32, #tile>
  return
}

// -----
// expect 2025-01: layout
// expect 2025-02: ok
func.func @main(%a: tensor<2048x32xf32, #height>, %b: tensor<2048x32xf32, #height>) {
  %0 = "ttnn.concat"(%a, %b) <{dim = 1}>
      : (tensor<2048x32xf32, #height>, tensor<2048x32xf32, #height>) -> tensor<2048x64xf32, #tile>
  return
}

// -----
// expect 2025-01: shard
// expect 2026-08: ok
func.func @main(%a: tensor<2048x32xf32, #height>, %b: tensor<2048x32xf32, #height>, %c: tensor<2048x32xf32, #height>) {
  %0 = "ttnn.concat"(%a, %b, %c) <{dim = 0}>
      : (tensor<2048x32xf32, #height>, tensor<2048x32xf32, #height>, tensor<2048x32xf32, #height>) -> tensor<6144x32xf32, #tile>
  return
}

// -----
// expect 2025-01: ok
// expect 2026-08: ok
func.func @main(%a: tensor<32x2048xf32, #width>, %b: tensor<32x2048xf32, #width>, %c: tensor<32x2048xf32, #width>) {
  %0 = "ttnn.concat"(%a, %b, %c) <{dim = 0}>
      : (tensor<32x2048xf32, #width>, tensor<32x2048xf32, #width>, tensor<32x2048xf32, #width>) -> tensor<96x2048xf32, #tile>
  return
}

// -----
// expect 2025-01: shard
// expect 2026-08: ok
func.func @main(%a: tensor<256x256xf32, #block>, %b: tensor<256x256xf32, #block>, %c: tensor<256x256xf32, #block>) {
  %0 = "ttnn.concat"(%a, %b, %c) <{dim = 0}>
      : (tensor<256x256xf32, #block>, tensor<256x256xf32, #block>, tensor<256x256xf32, #block>) -> tensor<768x256xf32, #tile>
  return
}

// -----
// expect 2026-08: layout
func.func @main(%a: tensor<2xf32, #tile>) {
  %0 = "ttnn.pad"(%a) <{padding = array<i32: 1, 2>, value = 0.0 : f32}>
      : (tensor<2xf32, #tile>) -> tensor<5xf32, #tile>
  return
}

// -----
// Block floats take no step.
// expect 2026-08: dtype
func.func @main(%a: tensor<32x32xf32, #tile_bf8>) {
  %0 = "ttnn.slice_static"(%a) <{begins = [0, 0], ends = [32, 32], step = [1, 2]}>
      : (tensor<32x32xf32, #tile_bf8>) -> tensor<32x16xf32, #tile_bf8>
  return
}

// -----
// Short integers take one, but come out wrong.
// expect 2026-08: ok
func.func @main(%a: tensor<32x32xui16, #rows>) {
  %0 = "ttnn.slice_static"(%a) <{begins = [0, 0], ends = [32, 32], step = [1, 2]}>
      : (tensor<32x32xui16, #rows>) -> tensor<32x16xui16, #rows>
  return
}

// -----
// A cut at the edge of tiles.
// expect 2026-08: ok
func.func @main(%a: tensor<1x32x128x128xbf16, #tile>) {
  %0 = "ttnn.slice_static"(%a) <{begins = [0, 0, 0, 64], ends = [1, 32, 128, 128], step = [1, 1, 1, 1]}>
      : (tensor<1x32x128x128xbf16, #tile>) -> tensor<1x32x128x64xbf16, #tile>
  return
}

// -----
// A cut within them goes by way of rows.
// expect 2026-08: ok
func.func @main(%a: tensor<8x197x768xbf16, #tile>) {
  %0 = "ttnn.slice_static"(%a) <{begins = [0, 1, 0], ends = [8, 197, 768], step = [1, 1, 1]}>
      : (tensor<8x197x768xbf16, #tile>) -> tensor<8x196x768xbf16, #tile>
  return
}

// -----
// A step holds whole rows of the input.
// expect 2026-08: ok
func.func @main(%a: tensor<1x128x32000xbf16, #rows>) {
  %0 = "ttnn.slice_static"(%a) <{begins = [0, 0, 0], ends = [1, 128, 32000], step = [1, 1, 2]}>
      : (tensor<1x128x32000xbf16, #rows>) -> tensor<1x128x16000xbf16, #rows>
  return
}

// -----
// The rows of bfp_bf4 do not exist.
// expect 2026-08: dtype
func.func @main(%a: tensor<32x32xf32, #tile_bf4>) {
  %0 = "ttnn.slice_static"(%a) <{begins = [1, 0], ends = [32, 32], step = [1, 1]}>
      : (tensor<32x32xf32, #tile_bf4>) -> tensor<31x32xf32, #tile_bf4>
  return
}

// -----
// Bounds are read as ui32.
// expect 2026-08: dtype
func.func @main(%a: tensor<64xf32, #rows>, %b: tensor<1xsi32, #rows>, %c: tensor<1xsi32, #rows>) {
  %0 = "ttnn.slice_dynamic"(%a, %b, %c)
      : (tensor<64xf32, #rows>, tensor<1xsi32, #rows>, tensor<1xsi32, #rows>) -> tensor<8xf32, #rows>
  return
}

// -----
// Short integers come out wrong here too.
// expect 2026-08: ok
func.func @main(%a: tensor<64xui16, #rows>, %b: tensor<1xui32, #rows>, %c: tensor<1xui32, #rows>) {
  %0 = "ttnn.slice_dynamic"(%a, %b, %c) <{step = [2]}>
      : (tensor<64xui16, #rows>, tensor<1xui32, #rows>, tensor<1xui32, #rows>) -> tensor<8xui16, #rows>
  return
}

// -----
// No bounds give more than there is.
// unlike the mock chip: it has no data for the bounds
// expect 2026-08: index-range
func.func @main(%a: tensor<64xf32, #rows>, %b: tensor<1xui32, #rows>, %c: tensor<1xui32, #rows>) {
  %0 = "ttnn.slice_dynamic"(%a, %b, %c)
      : (tensor<64xf32, #rows>, tensor<1xui32, #rows>, tensor<1xui32, #rows>) -> tensor<65xf32, #rows>
  return
}

// -----
// Many inputs are joined in batches.
// expect 2026-02: layout
// expect 2026-08: ok
func.func @main(%a: tensor<32x32xf32, #tile>) {
  %0 = "ttnn.concat"(%a, %a, %a, %a, %a, %a, %a, %a, %a, %a, %a, %a, %a, %a, %a, %a, %a, %a, %a, %a, %a, %a, %a, %a, %a, %a, %a, %a, %a, %a, %a, %a, %a, %a, %a, %a, %a, %a, %a, %a, %a, %a, %a, %a, %a, %a, %a, %a, %a, %a, %a) <{dim = 0}>
      : (tensor<32x32xf32, #tile>, tensor<32x32xf32, #tile>, tensor<32x32xf32, #tile>, tensor<32x32xf32, #tile>, tensor<32x32xf32, #tile>, tensor<32x32xf32, #tile>, tensor<32x32xf32, #tile>, tensor<32x32xf32, #tile>, tensor<32x32xf32, #tile>, tensor<32x32xf32, #tile>, tensor<32x32xf32, #tile>, tensor<32x32xf32, #tile>, tensor<32x32xf32, #tile>, tensor<32x32xf32, #tile>, tensor<32x32xf32, #tile>, tensor<32x32xf32, #tile>, tensor<32x32xf32, #tile>, tensor<32x32xf32, #tile>, tensor<32x32xf32, #tile>, tensor<32x32xf32, #tile>, tensor<32x32xf32, #tile>, tensor<32x32xf32, #tile>, tensor<32x32xf32, #tile>, tensor<32x32xf32, #tile>, tensor<32x32xf32, #tile>, tensor<32x32xf32, #tile>, tensor<32x32xf32, #tile>, tensor<32x32xf32, #tile>, tensor<32x32xf32, #tile>, tensor<32x32xf32, #tile>, tensor<32x32xf32, #tile>, tensor<32x32xf32, #tile>, tensor<32x32xf32, #tile>, tensor<32x32xf32, #tile>, tensor<32x32xf32, #tile>, tensor<32x32xf32, #tile>, tensor<32x32xf32, #tile>, tensor<32x32xf32, #tile>, tensor<32x32xf32, #tile>, tensor<32x32xf32, #tile>, tensor<32x32xf32, #tile>, tensor<32x32xf32, #tile>, tensor<32x32xf32, #tile>, tensor<32x32xf32, #tile>, tensor<32x32xf32, #tile>, tensor<32x32xf32, #tile>, tensor<32x32xf32, #tile>, tensor<32x32xf32, #tile>, tensor<32x32xf32, #tile>, tensor<32x32xf32, #tile>, tensor<32x32xf32, #tile>) -> tensor<1632x32xf32, #tile>
  return
}

// -----
// Vectors crashed it for a time.
// expect 2025-08: layout
// expect 2026-08: ok
func.func @main(%a: tensor<32xf32, #rows>, %b: tensor<32xf32, #rows>) {
  %0 = "ttnn.concat"(%a, %b) <{dim = 0}> : (tensor<32xf32, #rows>, tensor<32xf32, #rows>) -> tensor<64xf32, #rows>
  return
}

// -----
// A class token goes by way of rows.
// expect 2026-08: ok
func.func @main(%a: tensor<8x1x768xbf16, #tile>, %b: tensor<8x196x768xbf16, #tile>) {
  %0 = "ttnn.concat"(%a, %b) <{dim = 1}>
      : (tensor<8x1x768xbf16, #tile>, tensor<8x196x768xbf16, #tile>) -> tensor<8x197x768xbf16, #tile>
  return
}

// -----
// Rows that are not aligned are transposed too.
// expect 2026-08: ok
func.func @main(%a: tensor<1x512x77xbf16, #tile>, %b: tensor<1x512x50xbf16, #tile>) {
  %0 = "ttnn.concat"(%a, %b) <{dim = 2}>
      : (tensor<1x512x77xbf16, #tile>, tensor<1x512x50xbf16, #tile>) -> tensor<1x512x127xbf16, #tile>
  return
}

// -----
// Shards are joined only into their own kind.
// expect 2026-08: shard
func.func @main(%a: tensor<32x32xf32, #height>, %b: tensor<32x32xf32, #height>) {
  %0 = "ttnn.concat"(%a, %b) <{dim = 1}>
      : (tensor<32x32xf32, #height>, tensor<32x32xf32, #height>) -> tensor<32x64xf32, #width>
  return
}

// -----
// And only across themselves.
// expect 2026-08: shard
func.func @main(%a: tensor<32x32xf32, #height>, %b: tensor<32x32xf32, #height>) {
  %0 = "ttnn.concat"(%a, %b) <{dim = 0}>
      : (tensor<32x32xf32, #height>, tensor<32x32xf32, #height>) -> tensor<64x32xf32, #height>
  return
}

// -----
// Tiles once came out wrong.
// expect 2025-06: ok
// expect 2026-08: ok
func.func @main(%a: tensor<8x197x768xbf16, #tile>) {
  %0 = "ttnn.pad"(%a) <{padding = array<i32: 0, 0, 0, 128, 0, 0>, value = 0.0 : f32, use_multicore = true}>
      : (tensor<8x197x768xbf16, #tile>) -> tensor<8x325x768xbf16, #tile>
  return
}

// -----
// Rows are held sixteen times.
// expect 2026-08: ok
func.func @main(%a: tensor<1x56x56x2048xbf16, #rows>) {
  %0 = "ttnn.pad"(%a) <{padding = array<i32: 0, 0, 1, 1, 1, 1, 0, 0>, value = 0.0 : f32, use_multicore = true}>
      : (tensor<1x56x56x2048xbf16, #rows>) -> tensor<1x58x58x2048xbf16, #rows>
  return
}

// -----
// Which logits are too long for.
// expect 2026-08: out-of-memory
func.func @main(%a: tensor<1x128256xbf16, #rows>) {
  %0 = "ttnn.pad"(%a) <{padding = array<i32: 0, 0, 0, 1>, value = 0.0 : f32, use_multicore = true}>
      : (tensor<1x128256xbf16, #rows>) -> tensor<1x128257xbf16, #rows>
  return
}

// -----
// It has no ui8.
// expect 2026-08: dtype
func.func @main(%a: tensor<2x4xui8, #rows>) {
  %0 = "ttnn.pad"(%a) <{padding = array<i32: 0, 0, 0, 1>, value = 0.0 : f32, use_multicore = true}>
      : (tensor<2x4xui8, #rows>) -> tensor<2x5xui8, #rows>
  return
}

// -----
// A vector gets no new tiles.
// expect 2026-08: layout
func.func @main(%a: tensor<32xf32, #tile>) {
  %0 = "ttnn.pad"(%a) <{padding = array<i32: 0, 1>, value = 0.0 : f32, use_multicore = true}>
      : (tensor<32xf32, #tile>) -> tensor<33xf32, #tile>
  return
}

// -----
// Above rank 4 the leading dims stay.
// expect 2026-08: layout
func.func @main(%a: tensor<2x2x2x2x32xf32, #rows>) {
  %0 = "ttnn.pad"(%a) <{padding = array<i32: 0, 1, 0, 0, 0, 0, 0, 0, 0, 0>, value = 0.0 : f32, use_multicore = true}>
      : (tensor<2x2x2x2x32xf32, #rows>) -> tensor<3x2x2x2x32xf32, #rows>
  return
}

// -----
// The padding of shards is filled only in one matrix.
// expect 2026-08: shard
func.func @main(%a: tensor<2x20x32xf32, #height>) {
  %0 = "ttnn.pad"(%a) <{padding = array<i32: 0, 0, 0, 1, 0, 0>, value = 0.0 : f32, use_multicore = true}>
      : (tensor<2x20x32xf32, #height>) -> tensor<2x21x32xf32, #height>
  return
}

// -----
// Rows narrower than their shards must still divide them.
// expect 2026-08: shard
func.func @main(%a: tensor<32x32xf32, #block>) {
  %0 = "ttnn.slice_static"(%a) <{begins = [0, 1], ends = [32, 12], step = [1, 1]}>
      : (tensor<32x32xf32, #block>) -> tensor<32x11xf32, #block>
  return
}
