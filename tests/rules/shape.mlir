// expect 2026-08: ok
func.func @main(%a: tensor<2x32xf32, #tile>) {
  %0 = "ttnn.reshape"(%a) <{shape = [64]}> : (tensor<2x32xf32, #tile>) -> tensor<64xf32, #tile>
  return
}

// -----
// expect 2025-01: ok
// expect 2026-08: ok
func.func @main(%a: tensor<2x32xf32, #host>) {
  %0 = "ttnn.reshape"(%a) <{shape = [64]}> : (tensor<2x32xf32, #host>) -> tensor<64xf32, #host>
  return
}

// -----
// expect 2026-08: ok
func.func @main(%a: tensor<2x32xf32, #tile>) {
  %0 = "ttnn.transpose"(%a) <{dim0 = 0, dim1 = 1}> : (tensor<2x32xf32, #tile>) -> tensor<32x2xf32, #tile>
  return
}

// -----
// expect 2026-08: ok
func.func @main(%a: tensor<2x32xf32, #tile>) {
  %0 = "ttnn.permute"(%a) <{permutation = array<i64: 1, 0>}> : (tensor<2x32xf32, #tile>) -> tensor<32x2xf32, #tile>
  return
}

// -----
// expect 2025-01: host-tensor
// expect 2026-08: host-tensor
func.func @main(%a: tensor<2x32xf32, #host>) {
  %0 = "ttnn.permute"(%a) <{permutation = array<i64: 1, 0>}> : (tensor<2x32xf32, #host>) -> tensor<32x2xf32, #host>
  return
}

// -----
// expect 2026-08: ok
func.func @main(%a: tensor<2x32xf32, #tile>) {
  %0 = "ttnn.repeat"(%a) <{repeat_dims = #ttnn.shape<2x1>}> : (tensor<2x32xf32, #tile>) -> tensor<4x32xf32, #tile>
  return
}

// -----
// expect 2026-08: ok
func.func @main(%a: tensor<2x32xf32, #tile>) {
  %0 = "ttnn.repeat_interleave"(%a) <{repeats = 2, dim = 0}> : (tensor<2x32xf32, #tile>) -> tensor<4x32xf32, #tile>
  return
}

// -----
// A view takes any dtype.
// expect 2026-08: ok
func.func @main(%a: tensor<2x32xui8, #tile>) {
  %0 = "ttnn.reshape"(%a) <{shape = [1, 2, 32]}> : (tensor<2x32xui8, #tile>) -> tensor<1x2x32xui8, #tile>
  return
}

// -----
// A copy does not.
// expect 2026-08: dtype
func.func @main(%a: tensor<2x32xui8, #tile>) {
  %0 = "ttnn.reshape"(%a) <{shape = [64]}> : (tensor<2x32xui8, #tile>) -> tensor<64xui8, #tile>
  return
}

// -----
// It took si32 late.
// expect 2025-07: dtype
// expect 2025-08: ok
func.func @main(%a: tensor<2x32xsi32, #tile>) {
  %0 = "ttnn.reshape"(%a) <{shape = [64]}> : (tensor<2x32xsi32, #tile>) -> tensor<64xsi32, #tile>
  return
}

// -----
// Rows once had to divide each other.
// expect 2024-10: layout
// expect 2024-11: ok
func.func @main(%a: tensor<1x1x6x32xf32, #rows>) {
  %0 = "ttnn.reshape"(%a) <{shape = [1, 1, 4, 48]}> : (tensor<1x1x6x32xf32, #rows>) -> tensor<1x1x4x48xf32, #rows>
  return
}

// -----
// Splitting heads needs a table.
// expect 2026-08: ok
func.func @main(%a: tensor<8x197x768xbf16, #tile>) {
  %0 = "ttnn.reshape"(%a) <{shape = [8, 197, 12, 64]}>
      : (tensor<8x197x768xbf16, #tile>) -> tensor<8x197x12x64xbf16, #tile>
  return
}

// -----
// So does flattening an image.
// expect 2026-08: ok
func.func @main(%a: tensor<1x64x56x56xf32, #tile>) {
  %0 = "ttnn.reshape"(%a) <{shape = [1, 64, 3136]}> : (tensor<1x64x56x56xf32, #tile>) -> tensor<1x64x3136xf32, #tile>
  return
}

// -----
// Block floats go as bf16.
// expect 2026-08: ok
func.func @main(%a: tensor<128x1024xf32, #tile_bf8>) {
  %0 = "ttnn.reshape"(%a) <{shape = [128, 8, 128]}>
      : (tensor<128x1024xf32, #tile_bf8>) -> tensor<128x8x128xf32, #tile_bf8>
  return
}

// -----
// Rows are held whole.
// expect 2026-08: ok
func.func @main(%a: tensor<1x512x4096xbf16, #rows>) {
  %0 = "ttnn.reshape"(%a) <{shape = [1, 512, 32, 128]}>
      : (tensor<1x512x4096xbf16, #rows>) -> tensor<1x512x32x128xbf16, #rows>
  return
}

// -----
// Which a flattened tensor is too long for.
// expect 2026-08: out-of-memory
func.func @main(%a: tensor<1x512x4096xbf16, #rows>) {
  %0 = "ttnn.reshape"(%a) <{shape = [1, 2097152]}> : (tensor<1x512x4096xbf16, #rows>) -> tensor<1x2097152xbf16, #rows>
  return
}

// -----
// Uneven shards pad their rows, and a view would drop that.
// expect 2026-08: shard
func.func @main(%a: tensor<32x40xf32, #width_rows>) {
  %0 = "ttnn.reshape"(%a) <{shape = [1, 32, 40]}>
      : (tensor<32x40xf32, #width_rows>) -> tensor<1x32x40xf32, #width_rows>
  return
}

// -----
// Integers once came out wrong.
// expect 2025-06: ok
// expect 2026-08: ok
func.func @main(%a: tensor<2x32xui32, #tile>) {
  %0 = "ttnn.permute"(%a) <{permutation = array<i64: 1, 0>}> : (tensor<2x32xui32, #tile>) -> tensor<32x2xui32, #tile>
  return
}

// -----
// Heads before positions.
// expect 2026-08: ok
func.func @main(%a: tensor<8x197x12x64xbf16, #tile>) {
  %0 = "ttnn.permute"(%a) <{permutation = array<i64: 0, 2, 1, 3>}>
      : (tensor<8x197x12x64xbf16, #tile>) -> tensor<8x12x197x64xbf16, #tile>
  return
}

// -----
// Channels last.
// expect 2026-08: ok
func.func @main(%a: tensor<1x64x56x56xbf16, #tile>) {
  %0 = "ttnn.permute"(%a) <{permutation = array<i64: 0, 2, 3, 1>}>
      : (tensor<1x64x56x56xbf16, #tile>) -> tensor<1x56x56x64xbf16, #tile>
  return
}

// -----
// Block floats leave their tiles as bf16.
// expect 2026-08: ok
func.func @main(%a: tensor<1x128x8x128xf32, #tile_bf8>) {
  %0 = "ttnn.permute"(%a) <{permutation = array<i64: 0, 2, 1, 3>}>
      : (tensor<1x128x8x128xf32, #tile_bf8>) -> tensor<1x8x128x128xf32, #tile_bf8>
  return
}

// -----
// A swap that moves nothing cannot shard.
// expect 2026-08: shard
func.func @main(%a: tensor<1x1x32x32xf32, #tile>) {
  %0 = "ttnn.transpose"(%a) <{dim0 = 0, dim1 = 1}> : (tensor<1x1x32x32xf32, #tile>) -> tensor<1x1x32x32xf32, #height>
  return
}

// -----
// It took si32 late.
// expect 2025-07: dtype
// expect 2025-08: ok
func.func @main(%a: tensor<2x32xsi32, #rows>) {
  %0 = "ttnn.repeat"(%a) <{repeat_dims = #ttnn.shape<2x1>}> : (tensor<2x32xsi32, #rows>) -> tensor<4x32xsi32, #rows>
  return
}

// -----
// Whole tiles are repeated as they are.
// expect 2026-08: ok
func.func @main(%a: tensor<1x1x128x128xbf16, #tile>) {
  %0 = "ttnn.repeat"(%a) <{repeat_dims = #ttnn.shape<1x32x1x1>}>
      : (tensor<1x1x128x128xbf16, #tile>) -> tensor<1x32x128x128xbf16, #tile>
  return
}

// -----
// Padded ones go by way of rows.
// expect 2026-08: ok
func.func @main(%a: tensor<8x197x1xf32, #tile>) {
  %0 = "ttnn.repeat"(%a) <{repeat_dims = #ttnn.shape<1x1x768>}>
      : (tensor<8x197x1xf32, #tile>) -> tensor<8x197x768xf32, #tile>
  return
}

// -----
// Which ui8 cannot.
// expect 2026-08: dtype
func.func @main(%a: tensor<2x3xui8, #tile>) {
  %0 = "ttnn.repeat"(%a) <{repeat_dims = #ttnn.shape<1x4>}> : (tensor<2x3xui8, #tile>) -> tensor<2x12xui8, #tile>
  return
}

// -----
// Keys for grouped queries.
// expect 2026-08: ok
func.func @main(%a: tensor<1x8x128x64xbf16, #tile>) {
  %0 = "ttnn.repeat_interleave"(%a) <{repeats = 4, dim = 1}>
      : (tensor<1x8x128x64xbf16, #tile>) -> tensor<1x32x128x64xbf16, #tile>
  return
}

// -----
// The last dim is transposed there and back.
// expect 2026-08: ok
func.func @main(%a: tensor<1x128x64xbf16, #tile>) {
  %0 = "ttnn.repeat_interleave"(%a) <{repeats = 2, dim = 2}>
      : (tensor<1x128x64xbf16, #tile>) -> tensor<1x128x128xbf16, #tile>
  return
}
