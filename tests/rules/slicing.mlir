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
// expect 2026-08: ok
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
// expect 2026-08: shard
func.func @main(%a: tensor<2048x32xbf16, #height>) {
  %0 = "ttnn.slice_static"(%a) <{begins = [0, 0], ends = [32, 16], step = [1, 2]}>
      : (tensor<2048x32xbf16, #height>) -> tensor<32x8xbf16, #tile>
  return
}

// -----
// expect 2025-06: ok
// expect 2025-07: out-of-memory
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
// expect 2025-12: ok
// expect 2026-01: layout
func.func @main(%a: tensor<64x64xf32, #tile>) {
  %0 = "ttnn.slice_static"(%a) <{begins = [32, 0], ends = [64, 8], step = [1, 1]}>
      : (tensor<64x64xf32, #tile>) -> tensor<32x8xf32, #rows>
  return
}

// -----
// expect 2026-08: ok
func.func @main(%a: tensor<64xf32, #tile>, %b: tensor<1xui32, #rows>, %c: tensor<1xui32, #rows>) {
  %0 = "ttnn.slice_dynamic"(%a, %b, %c)
      : (tensor<64xf32, #tile>, tensor<1xui32, #rows>, tensor<1xui32, #rows>) -> tensor<8xf32, #tile>
  return
}

// -----
// expect 2025-12: ok
// expect 2026-01: layout
func.func @main(%a: tensor<64xf32, #tile>, %b: tensor<1xui32, #rows>, %c: tensor<1xui32, #rows>) {
  %0 = "ttnn.slice_dynamic"(%a, %b, %c)
      : (tensor<64xf32, #tile>, tensor<1xui32, #rows>, tensor<1xui32, #rows>) -> tensor<8xf32, #rows>
  return
}

// -----
// expect 2026-08: layout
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
// expect 2025-12: ok
// expect 2026-01: layout
func.func @main(%a: tensor<2x32xf32, #tile>, %b: tensor<2x32xf32, #tile>) {
  %0 = "ttnn.concat"(%a, %b) <{dim = 0}>
      : (tensor<2x32xf32, #tile>, tensor<2x32xf32, #tile>) -> tensor<4x32xf32, #rows>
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
// expect 2026-08: shard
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
// expect 2026-08: shard
func.func @main(%a: tensor<256x256xf32, #block>, %b: tensor<256x256xf32, #block>, %c: tensor<256x256xf32, #block>) {
  %0 = "ttnn.concat"(%a, %b, %c) <{dim = 0}>
      : (tensor<256x256xf32, #block>, tensor<256x256xf32, #block>, tensor<256x256xf32, #block>) -> tensor<768x256xf32, #tile>
  return
}

// -----
// expect 2026-08: ok
func.func @main(%a: tensor<2xf32, #tile>) {
  %0 = "ttnn.pad"(%a) <{padding = array<i32: 1, 2>, value = 0.0 : f32}>
      : (tensor<2xf32, #tile>) -> tensor<5xf32, #tile>
  return
}

// -----
// expect 2025-12: ok
// expect 2026-01: layout
func.func @main(%a: tensor<2xf32, #tile>) {
  %0 = "ttnn.pad"(%a) <{padding = array<i32: 1, 2>, value = 0.0 : f32}>
      : (tensor<2xf32, #tile>) -> tensor<5xf32, #rows>
  return
}
