// expect 2026-08: ok
func.func @main(%a: tensor<2x32xf32, #tile>) {
  %0 = "ttnn.reshape"(%a) <{shape = [64]}> : (tensor<2x32xf32, #tile>) -> tensor<64xf32, #tile>
  return
}

// -----
// expect 2025-12: ok
// expect 2026-01: layout
func.func @main(%a: tensor<2x32xf32, #tile>) {
  %0 = "ttnn.reshape"(%a) <{shape = [64]}> : (tensor<2x32xf32, #tile>) -> tensor<64xf32, #rows>
  return
}

// -----
// expect 2025-12: ok
// expect 2026-01: dtype
func.func @main(%a: tensor<2x32xf32, #tile>) {
  %0 = "ttnn.reshape"(%a) <{shape = [64]}> : (tensor<2x32xf32, #tile>) -> tensor<64xbf16, #tile>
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
// expect 2025-12: ok
// expect 2026-01: layout
func.func @main(%a: tensor<2x32xf32, #tile>) {
  %0 = "ttnn.transpose"(%a) <{dim0 = 0, dim1 = 1}> : (tensor<2x32xf32, #tile>) -> tensor<32x2xf32, #rows>
  return
}

// -----
// expect 2026-08: ok
func.func @main(%a: tensor<2x32xf32, #tile>) {
  %0 = "ttnn.permute"(%a) <{permutation = array<i64: 1, 0>}> : (tensor<2x32xf32, #tile>) -> tensor<32x2xf32, #tile>
  return
}

// -----
// expect 2025-12: ok
// expect 2026-01: layout
func.func @main(%a: tensor<2x32xf32, #tile>) {
  %0 = "ttnn.permute"(%a) <{permutation = array<i64: 1, 0>}> : (tensor<2x32xf32, #tile>) -> tensor<32x2xf32, #rows>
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
// expect 2025-12: ok
// expect 2026-01: layout
func.func @main(%a: tensor<2x32xf32, #tile>) {
  %0 = "ttnn.repeat"(%a) <{repeat_dims = #ttnn.shape<2x1>}> : (tensor<2x32xf32, #tile>) -> tensor<4x32xf32, #rows>
  return
}

// -----
// expect 2026-08: ok
func.func @main(%a: tensor<2x32xf32, #tile>) {
  %0 = "ttnn.repeat_interleave"(%a) <{repeats = 2, dim = 0}> : (tensor<2x32xf32, #tile>) -> tensor<4x32xf32, #tile>
  return
}

// -----
// expect 2025-12: ok
// expect 2026-01: layout
func.func @main(%a: tensor<2x32xf32, #tile>) {
  %0 = "ttnn.repeat_interleave"(%a) <{repeats = 2, dim = 0}> : (tensor<2x32xf32, #tile>) -> tensor<4x32xf32, #rows>
  return
}
