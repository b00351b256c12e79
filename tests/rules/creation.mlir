// expect 2024-11: layout
// expect 2024-12: ok
func.func @main() {
  %device = "ttnn.get_device"() : () -> !ttnn.device
  %0 = "ttnn.empty"(%device) <{shape = #ttnn.shape<2x3>}> : (!ttnn.device) -> tensor<2x3xbf16, #rows>
  return
}

// -----
// expect 2024-11: ok
func.func @main() {
  %device = "ttnn.get_device"() : () -> !ttnn.device
  %0 = "ttnn.empty"(%device) <{shape = #ttnn.shape<2x4>}> : (!ttnn.device) -> tensor<2x4xbf16, #rows>
  return
}

// -----
// expect 2026-08: dtype
func.func @main(%a: tensor<2x32xf32, #tile>) {
  %0 = "ttnn.dropout"(%a) : (tensor<2x32xf32, #tile>) -> tensor<2x32xf32, #tile>
  return
}

// -----
// It counts in no ui8.
// expect 2026-08: dtype
func.func @main() {
  %device = "ttnn.get_device"() : () -> !ttnn.device
  %0 = "ttnn.arange"(%device) <{start = 0 : si64, end = 8 : si64, step = 1 : si64}>
      : (!ttnn.device) -> tensor<8xui8, #rows>
  return
}

// -----
// Dropout takes tiles.
// expect 2026-08: layout
func.func @main(%a: tensor<2x32xbf16, #rows>) {
  %0 = "ttnn.dropout"(%a) : (tensor<2x32xbf16, #rows>) -> tensor<2x32xbf16, #rows>
  return
}

// -----
// And does not shard them.
// expect 2026-08: shard
func.func @main(%a: tensor<32x32xbf16, #tile>) {
  %0 = "ttnn.dropout"(%a) : (tensor<32x32xbf16, #tile>) -> tensor<32x32xbf16, #height>
  return
}

// -----
// Dropout of tiles.
// expect 2026-08: ok
func.func @main(%a: tensor<8x197x768xbf16, #tile>) {
  %0 = "ttnn.dropout"(%a) : (tensor<8x197x768xbf16, #tile>) -> tensor<8x197x768xbf16, #tile>
  return
}

// -----
// It draws no ui8.
// expect 2026-08: dtype
func.func @main() {
  %device = "ttnn.get_device"() : () -> !ttnn.device
  %0 = "ttnn.rand"(%device) <{size = #ttnn.shape<8x32>}> : (!ttnn.device) -> tensor<8x32xui8, #tile>
  return
}
