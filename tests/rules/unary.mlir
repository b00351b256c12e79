// Unary ops took only tiles, and kept the kind of sharding.
// expect 2025-01: ok
// expect 2025-06: ok
// expect 2025-07: ok
// expect 2026-08: ok
func.func @main(%a: tensor<32x32xbf16, #tile>) {
  %0 = "ttnn.exp"(%a)
      : (tensor<32x32xbf16, #tile>) -> tensor<32x32xbf16, #tile>
  return
}
// -----
// expect 2025-01: layout
// expect 2025-06: layout
// expect 2025-07: ok
func.func @main(%a: tensor<32x32xbf16, #rows>) {
  %0 = "ttnn.exp"(%a)
      : (tensor<32x32xbf16, #rows>) -> tensor<32x32xbf16, #rows>
  return
}
// -----
// expect 2025-01: ok
// expect 2025-06: ok
// expect 2025-07: ok
// expect 2026-08: ok
func.func @main(%a: tensor<2048x32xbf16, #height>) {
  %0 = "ttnn.exp"(%a)
      : (tensor<2048x32xbf16, #height>) -> tensor<2048x32xbf16, #height>
  return
}
// -----
// expect 2025-01: shard
// expect 2025-06: shard
// expect 2025-07: ok
func.func @main(%a: tensor<2048x32xbf16, #height>) {
  %0 = "ttnn.exp"(%a)
      : (tensor<2048x32xbf16, #height>) -> tensor<2048x32xbf16, #tile>
  return
}
// -----
// Bitwise ops take si32.
// expect 2025-06: ok
// expect 2026-08: ok
func.func @main(%a: tensor<32x32xsi32, #tile>) {
  %0 = "ttnn.bitwise_not"(%a)
      : (tensor<32x32xsi32, #tile>) -> tensor<32x32xsi32, #tile>
  return
}
// -----
// expect 2025-01: dtype
// expect 2026-08: dtype
func.func @main(%a: tensor<32x32xui16, #tile>) {
  %0 = "ttnn.bitwise_not"(%a)
      : (tensor<32x32xui16, #tile>) -> tensor<32x32xui16, #tile>
  return
}
