// Binary ops take tiles.
// expect 2025-01: ok
// expect 2025-06: ok
// expect 2025-07: ok
// expect 2026-08: ok
func.func @main(%a: tensor<32x32xbf16, #tile>, %b: tensor<1x32xbf16, #tile>) {
  %0 = "ttnn.add"(%a, %b)
      : (tensor<32x32xbf16, #tile>, tensor<1x32xbf16, #tile>) -> tensor<32x32xbf16, #tile>
  return
}
// -----
// expect 2025-01: layout
// expect 2026-08: layout
func.func @main(%a: tensor<32x32xbf16, #tile>, %b: tensor<32x32xbf16, #rows>) {
  %0 = "ttnn.add"(%a, %b)
      : (tensor<32x32xbf16, #tile>, tensor<32x32xbf16, #rows>) -> tensor<32x32xbf16, #tile>
  return
}
// -----
// Two sharded operands are sharded alike.
// expect 2025-01: ok
// expect 2025-06: ok
// expect 2025-07: ok
// expect 2026-08: ok
func.func @main(%a: tensor<32x32xbf16, #height>, %b: tensor<32x32xbf16, #height>) {
  %0 = "ttnn.add"(%a, %b)
      : (tensor<32x32xbf16, #height>, tensor<32x32xbf16, #height>) -> tensor<32x32xbf16, #height>
  return
}
// -----
// expect 2025-01: ok
// expect 2025-06: ok
// expect 2025-07: ok
// expect 2026-08: ok
func.func @main(%a: tensor<32x32xbf16, #height>, %b: tensor<32x32xbf16, #tile>) {
  %0 = "ttnn.add"(%a, %b)
      : (tensor<32x32xbf16, #height>, tensor<32x32xbf16, #tile>) -> tensor<32x32xbf16, #height>
  return
}
// -----
// expect 2025-01: shard
// expect 2026-08: shard
func.func @main(%a: tensor<32x32xbf16, #height>, %b: tensor<32x32xbf16, #width>) {
  %0 = "ttnn.add"(%a, %b)
      : (tensor<32x32xbf16, #height>, tensor<32x32xbf16, #width>) -> tensor<32x32xbf16, #height>
  return
}
