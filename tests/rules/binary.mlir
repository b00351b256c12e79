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
// expect 2026-08: ok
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
// expect 2026-08: ok
func.func @main(%a: tensor<32x32xbf16, #height>, %b: tensor<32x32xbf16, #width>) {
  %0 = "ttnn.add"(%a, %b)
      : (tensor<32x32xbf16, #height>, tensor<32x32xbf16, #width>) -> tensor<32x32xbf16, #height>
  return
}
// -----
// expect 2026-06: ok
// expect 2026-07: dtype
// expect 2026-08: dtype
func.func @main(%a: tensor<32x32xui8, #tile>, %b: tensor<32x32xui8, #tile>) {
  %0 = "ttnn.add"(%a, %b)
      : (tensor<32x32xui8, #tile>, tensor<32x32xui8, #tile>) -> tensor<32x32xui8, #tile>
  return
}
// -----
// expect 2026-06: ok
// expect 2026-08: dtype
func.func @main(%a: tensor<32x32xsi32, #tile>, %b: tensor<32x32xbf16, #tile>) {
  %0 = "ttnn.subtract"(%a, %b)
      : (tensor<32x32xsi32, #tile>, tensor<32x32xbf16, #tile>) -> tensor<32x32xsi32, #tile>
  return
}
// -----
// expect 2026-08: ok
func.func @main(%a: tensor<32x32xbf16, #tile>, %b: tensor<32x32xf32, #tile>) {
  %0 = "ttnn.add"(%a, %b)
      : (tensor<32x32xbf16, #tile>, tensor<32x32xf32, #tile>) -> tensor<32x32xbf16, #tile>
  return
}
// -----
// expect 2025-06: layout
// expect 2026-06: ok
// expect 2026-08: dtype
func.func @main(%a: tensor<32x32xui8, #rows>, %b: tensor<32x32xui8, #rows>) {
  %0 = "ttnn.multiply"(%a, %b)
      : (tensor<32x32xui8, #rows>, tensor<32x32xui8, #rows>) -> tensor<32x32xui8, #rows>
  return
}
// -----
// expect 2026-06: ok
// expect 2026-08: dtype
func.func @main(%a: tensor<32x32xsi32, #tile>, %b: tensor<32x32xui32, #tile>) {
  %0 = "ttnn.multiply"(%a, %b)
      : (tensor<32x32xsi32, #tile>, tensor<32x32xui32, #tile>) -> tensor<32x32xsi32, #tile>
  return
}
// -----
// expect 2026-08: ok
func.func @main(%a: tensor<32x32xsi32, #tile>, %b: tensor<32x32xbf16, #tile>) {
  %0 = "ttnn.multiply"(%a, %b)
      : (tensor<32x32xsi32, #tile>, tensor<32x32xbf16, #tile>) -> tensor<32x32xbf16, #tile>
  return
}
// -----
// expect 2025-06: layout
// expect 2026-01: ok
// expect 2026-08: dtype
func.func @main(%a: tensor<32x32xui16, #rows>, %b: tensor<32x32xui16, #rows>) {
  %0 = "ttnn.divide"(%a, %b)
      : (tensor<32x32xui16, #rows>, tensor<32x32xui16, #rows>) -> tensor<32x32xui16, #rows>
  return
}
// -----
// expect 2026-01: ok
// expect 2026-02: dtype
// expect 2026-08: dtype
func.func @main(%a: tensor<32x32xsi32, #tile>, %b: tensor<32x32xsi32, #tile>) {
  %0 = "ttnn.divide"(%a, %b)
      : (tensor<32x32xsi32, #tile>, tensor<32x32xsi32, #tile>) -> tensor<32x32xsi32, #tile>
  return
}
// -----
// expect 2026-08: ok
func.func @main(%a: tensor<32x32xsi32, #tile>, %b: tensor<32x32xsi32, #tile>) {
  %0 = "ttnn.divide"(%a, %b)
      : (tensor<32x32xsi32, #tile>, tensor<32x32xsi32, #tile>) -> tensor<32x32xf32, #tile>
  return
}
// -----
// expect 2025-06: layout
// expect 2026-06: ok
// expect 2026-08: dtype
func.func @main(%a: tensor<32x32xbf16, #rows>, %b: tensor<32x32xf32, #rows>) {
  %0 = "ttnn.maximum"(%a, %b)
      : (tensor<32x32xbf16, #rows>, tensor<32x32xf32, #rows>) -> tensor<32x32xbf16, #rows>
  return
}
// -----
// expect 2025-06: layout
// expect 2026-06: ok
// expect 2026-08: dtype
func.func @main(%a: tensor<32x32xsi32, #rows>, %b: tensor<32x32xsi32, #rows>) {
  %0 = "ttnn.pow_tensor"(%a, %b)
      : (tensor<32x32xsi32, #rows>, tensor<32x32xsi32, #rows>) -> tensor<32x32xsi32, #rows>
  return
}
// -----
// expect 2025-06: layout
// expect 2026-06: ok
// expect 2026-08: dtype
func.func @main(%a: tensor<32x32xbf16, #rows>, %b: tensor<32x32xbf16, #rows>) {
  %0 = "ttnn.bitwise_and"(%a, %b)
      : (tensor<32x32xbf16, #rows>, tensor<32x32xbf16, #rows>) -> tensor<32x32xbf16, #rows>
  return
}
// -----
// expect 2025-06: layout
// expect 2026-06: ok
// expect 2026-08: dtype
func.func @main(%a: tensor<32x32xui16, #rows>, %b: tensor<32x32xui16, #rows>) {
  %0 = "ttnn.logical_right_shift"(%a, %b)
      : (tensor<32x32xui16, #rows>, tensor<32x32xui16, #rows>) -> tensor<32x32xui16, #rows>
  return
}
// -----
// expect 2025-06: layout
// expect 2026-06: ok
// expect 2026-08: ok
func.func @main(%a: tensor<32x32xui8, #rows>, %b: tensor<32x32xui8, #rows>) {
  %0 = "ttnn.eq"(%a, %b)
      : (tensor<32x32xui8, #rows>, tensor<32x32xui8, #rows>) -> tensor<32x32xui8, #rows>
  return
}
// -----
// expect 2026-06: ok
// expect 2026-08: dtype
func.func @main(%a: tensor<32x32xsi32, #tile>, %b: tensor<32x32xf32, #tile>) {
  %0 = "ttnn.lt"(%a, %b)
      : (tensor<32x32xsi32, #tile>, tensor<32x32xf32, #tile>) -> tensor<32x32xsi32, #tile>
  return
}
// -----
// At first only add, subtract and multiply could broadcast within a tile.
// expect 2024-12: layout
// expect 2025-07: ok
// expect 2026-08: ok
func.func @main(%a: tensor<32x32xbf16, #tile>, %b: tensor<1x1xbf16, #tile>) {
  %0 = "ttnn.gt"(%a, %b)
      : (tensor<32x32xbf16, #tile>, tensor<1x1xbf16, #tile>) -> tensor<32x32xbf16, #tile>
  return
}
// -----
// expect 2024-12: ok
// expect 2026-08: ok
func.func @main(%a: tensor<32x32xbf16, #tile>, %b: tensor<1x1xbf16, #tile>) {
  %0 = "ttnn.multiply"(%a, %b)
      : (tensor<32x32xbf16, #tile>, tensor<1x1xbf16, #tile>) -> tensor<32x32xbf16, #tile>
  return
}
// -----
// expect 2026-03: layout
// expect 2026-08: ok
func.func @main(%a: tensor<2x1x1x1x32x32xbf16, #tile>, %b: tensor<32x32xbf16, #tile>) {
  %0 = "ttnn.add"(%a, %b)
      : (tensor<2x1x1x1x32x32xbf16, #tile>, tensor<32x32xbf16, #tile>) -> tensor<2x1x1x1x32x32xbf16, #tile>
  return
}
// -----
// expect 2026-08: layout
func.func @main(%a: tensor<2x1x1x1x1x32x32xbf16, #tile>, %b: tensor<32x32xbf16, #tile>) {
  %0 = "ttnn.add"(%a, %b)
      : (tensor<2x1x1x1x1x32x32xbf16, #tile>, tensor<32x32xbf16, #tile>) -> tensor<2x1x1x1x1x32x32xbf16, #tile>
  return
}
// -----
// expect 2026-08: layout
func.func @main(%a: tensor<32x32xbf16, #rows>, %b: tensor<32x32xbf16, #rows>) {
  %0 = "ttnn.gelu_bw"(%a, %b)
      : (tensor<32x32xbf16, #rows>, tensor<32x32xbf16, #rows>) -> tensor<32x32xbf16, #rows>
  return
}
// -----
// expect 2026-08: layout
func.func @main(%a: tensor<32x32xbf16, #tile>, %b: tensor<1x32xbf16, #tile>) {
  %0 = "ttnn.gelu_bw"(%a, %b)
      : (tensor<32x32xbf16, #tile>, tensor<1x32xbf16, #tile>) -> tensor<32x32xbf16, #tile>
  return
}
// -----
// expect 2026-08: layout
func.func @main(%a: tensor<32x32xbf16, #rows>, %b: tensor<32x32xbf16, #tile>, %c: tensor<32x32xbf16, #tile>) {
  %0 = "ttnn.where"(%a, %b, %c)
      : (tensor<32x32xbf16, #rows>, tensor<32x32xbf16, #tile>, tensor<32x32xbf16, #tile>) -> tensor<32x32xbf16, #tile>
  return
}
// -----
// expect 2026-08: ok
func.func @main(%a: tensor<32x32xbf16, #tile>, %b: tensor<32x32xbf16, #tile>, %c: tensor<32x32xbf16, #rows>) {
  %0 = "ttnn.where"(%a, %b, %c)
      : (tensor<32x32xbf16, #tile>, tensor<32x32xbf16, #tile>, tensor<32x32xbf16, #rows>) -> tensor<32x32xbf16, #tile>
  return
}
// -----
// expect 2026-08: ok
func.func @main(%a: tensor<32x32xbf16, #tile>, %b: tensor<32x32xf32, #tile>, %c: tensor<32x32xf32, #tile>) {
  %0 = "ttnn.where"(%a, %b, %c)
      : (tensor<32x32xbf16, #tile>, tensor<32x32xf32, #tile>, tensor<32x32xf32, #tile>) -> tensor<32x32xf32, #tile>
  return
}
// -----
// expect 2026-08: layout
func.func @main(%a: tensor<32x32xbf16, #tile>, %b: tensor<32x32xbf16, #rows>, %c: tensor<32x32xbf16, #tile>) {
  %0 = "ttnn.clamp_tensor"(%a, %b, %c)
      : (tensor<32x32xbf16, #tile>, tensor<32x32xbf16, #rows>, tensor<32x32xbf16, #tile>) -> tensor<32x32xbf16, #tile>
  return
}
// -----
// expect 2026-06: ok
// expect 2026-08: dtype
func.func @main(%a: tensor<32x32xbf16, #tile>, %b: tensor<32x32xf32, #tile>, %c: tensor<32x32xf32, #tile>) {
  %0 = "ttnn.clamp_tensor"(%a, %b, %c)
      : (tensor<32x32xbf16, #tile>, tensor<32x32xf32, #tile>, tensor<32x32xf32, #tile>) -> tensor<32x32xbf16, #tile>
  return
}
// -----
// expect 2026-08: ok
func.func @main(%a: tensor<1x384x1024xbf16, #tile>, %b: tensor<1024xbf16, #tile>) {
  %0 = "ttnn.add"(%a, %b)
      : (tensor<1x384x1024xbf16, #tile>, tensor<1024xbf16, #tile>) -> tensor<1x384x1024xbf16, #tile>
  return
}
// -----
// expect 2026-08: ok
func.func @main(%a: tensor<1x1x384x384xf32, #tile>, %b: tensor<1x1x1x384xf32, #tile>) {
  %0 = "ttnn.logical_and"(%a, %b)
      : (tensor<1x1x384x384xf32, #tile>, tensor<1x1x1x384xf32, #tile>) -> tensor<1x1x384x384xf32, #tile>
  return
}
// -----
// expect 2026-08: ok
func.func @main(%a: tensor<1x1x1x384xbf16, #tile>, %b: tensor<1x16x384x384xbf16, #tile>, %c: tensor<1x16x384x384xbf16, #tile>) {
  %0 = "ttnn.where"(%a, %b, %c)
      : (tensor<1x1x1x384xbf16, #tile>, tensor<1x16x384x384xbf16, #tile>, tensor<1x16x384x384xbf16, #tile>) -> tensor<1x16x384x384xbf16, #tile>
  return
}
