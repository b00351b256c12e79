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
// expect 2026-08: ok
func.func @main(%a: tensor<2x32xf32, #tile>) {
  %0 = "ttnn.dropout"(%a) : (tensor<2x32xf32, #tile>) -> tensor<2x32xf32, #tile>
  return
}

// -----
// expect 2025-12: ok
// expect 2026-01: layout
func.func @main(%a: tensor<2x32xf32, #tile>) {
  %0 = "ttnn.dropout"(%a) : (tensor<2x32xf32, #tile>) -> tensor<2x32xf32, #rows>
  return
}
