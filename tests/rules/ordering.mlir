// expect 2026-08: dtype
func.func @main(%a: tensor<32x32xsi32, #tile>) {
  %0, %1 = "ttnn.sort"(%a)
      : (tensor<32x32xsi32, #tile>) -> (tensor<32x32xsi32, #tile>, tensor<32x32xui16, #tile>)
  return
}
// -----
// expect 2026-05: ok
// expect 2026-06: layout
// expect 2026-08: layout
func.func @main(%a: tensor<32x32xbf16, #tile>) {
  %0, %1 = "ttnn.sort"(%a) <{stable = true}>
      : (tensor<32x32xbf16, #tile>) -> (tensor<32x32xbf16, #tile>, tensor<32x32xui16, #tile>)
  return
}
// -----
// expect 2026-03: dtype
// expect 2026-08: ok
func.func @main(%a: tensor<32x32xf32, #tile>) {
  %0, %1 = "ttnn.sort"(%a)
      : (tensor<32x32xf32, #tile>) -> (tensor<32x32xf32, #tile>, tensor<32x32xui32, #tile>)
  return
}
// -----
// expect 2026-08: layout
func.func @main(%a: tensor<32x16xbf16, #rows>) {
  %0, %1 = "ttnn.sort"(%a)
      : (tensor<32x16xbf16, #rows>) -> (tensor<32x16xbf16, #rows>, tensor<32x16xui16, #rows>)
  return
}
// -----
// expect 2026-08: layout
func.func @main(%a: tensor<32x32xbf16, #rows>) {
  %0, %1 = "ttnn.topk"(%a) <{k = 32 : i32}>
      : (tensor<32x32xbf16, #rows>) -> (tensor<32x32xbf16, #tile>, tensor<32x32xui16, #tile>)
  return
}
// -----
// expect 2026-04: dtype
// expect 2026-08: ok
func.func @main(%a: tensor<32x32xf32, #tile>) {
  %0, %1 = "ttnn.topk"(%a) <{k = 32 : i32}>
      : (tensor<32x32xf32, #tile>) -> (tensor<32x32xf32, #tile>, tensor<32x32xui32, #tile>)
  return
}
// -----
// expect 2026-08: shard
func.func @main(%a: tensor<32x32xbf16, #tile>) {
  %0, %1 = "ttnn.topk"(%a) <{k = 32 : i32}>
      : (tensor<32x32xbf16, #tile>) -> (tensor<32x32xbf16, #height>, tensor<32x32xui16, #height>)
  return
}
// -----
// expect 2026-06: ok
// expect 2026-08: layout
func.func @main(%a: tensor<32x64xbf16, #tile>, %b: tensor<32x64xsi32, #rows>, %c: tensor<32xui32, #rows>, %d: tensor<32xbf16, #rows>, %e: tensor<32xbf16, #rows>) {
  %0 = "ttnn.sampling"(%a, %b, %c, %d, %e)
      : (tensor<32x64xbf16, #tile>, tensor<32x64xsi32, #rows>, tensor<32xui32, #rows>, tensor<32xbf16, #rows>, tensor<32xbf16, #rows>) -> tensor<32xui32, #rows>
  return
}
// -----
// expect 2026-08: layout
func.func @main(%a: tensor<1x1x32x64xbf16, #rows>, %b: tensor<1x1x32x64xsi32, #rows>, %c: tensor<32xui32, #rows>, %d: tensor<32xbf16, #rows>, %e: tensor<32xbf16, #rows>) {
  %0 = "ttnn.sampling"(%a, %b, %c, %d, %e)
      : (tensor<1x1x32x64xbf16, #rows>, tensor<1x1x32x64xsi32, #rows>, tensor<32xui32, #rows>, tensor<32xbf16, #rows>, tensor<32xbf16, #rows>) -> tensor<1x1x1x32xui32, #rows>
  return
}
// -----
// expect 2026-08: layout
func.func @main(%a: tensor<1x1x32x64xbf16, #tile>, %b: tensor<1x1x32x64xsi32, #tile>, %c: tensor<32xui32, #rows>, %d: tensor<32xbf16, #rows>, %e: tensor<32xbf16, #rows>) {
  %0 = "ttnn.sampling"(%a, %b, %c, %d, %e)
      : (tensor<1x1x32x64xbf16, #tile>, tensor<1x1x32x64xsi32, #tile>, tensor<32xui32, #rows>, tensor<32xbf16, #rows>, tensor<32xbf16, #rows>) -> tensor<1x1x1x32xui32, #rows>
  return
}
// -----
// expect 2026-08: dtype
func.func @main(%a: tensor<1x1x32x64xbf16, #tile>, %b: tensor<1x1x32x64xsi32, #rows>, %c: tensor<32xsi32, #rows>, %d: tensor<32xf32, #rows>, %e: tensor<32xbf16, #rows>) {
  %0 = "ttnn.sampling"(%a, %b, %c, %d, %e)
      : (tensor<1x1x32x64xbf16, #tile>, tensor<1x1x32x64xsi32, #rows>, tensor<32xsi32, #rows>, tensor<32xf32, #rows>, tensor<32xbf16, #rows>) -> tensor<1x1x1x32xui32, #rows>
  return
}
// -----
// expect 2026-08: layout
func.func @main(%a: tensor<1x1x32x96xbf16, #tile>, %b: tensor<1x1x32x96xsi32, #rows>, %c: tensor<32xui32, #rows>, %d: tensor<32xbf16, #rows>, %e: tensor<32xbf16, #rows>) {
  %0 = "ttnn.sampling"(%a, %b, %c, %d, %e)
      : (tensor<1x1x32x96xbf16, #tile>, tensor<1x1x32x96xsi32, #rows>, tensor<32xui32, #rows>, tensor<32xbf16, #rows>, tensor<32xbf16, #rows>) -> tensor<1x1x1x32xui32, #rows>
  return
}
// -----
// Scratch and temporaries, with the shapes of real models.
// expect 2026-08: ok
func.func @main(%a: tensor<1x128x1000xbf16, #tile>) {
  %0, %1 = "ttnn.sort"(%a)
      : (tensor<1x128x1000xbf16, #tile>) -> (tensor<1x128x1000xbf16, #tile>, tensor<1x128x1000xui16, #tile>)
  return
}
// -----
// expect 2026-08: ok
func.func @main(%a: tensor<1x32x32000xbf16, #tile>) {
  %0, %1 = "ttnn.sort"(%a)
      : (tensor<1x32x32000xbf16, #tile>) -> (tensor<1x32x32000xbf16, #tile>, tensor<1x32x32000xui16, #tile>)
  return
}
// -----
// expect 2026-08: ok
func.func @main(%a: tensor<1x32x128256xbf16, #tile>) {
  %0, %1 = "ttnn.topk"(%a) <{k = 50 : i32}>
      : (tensor<1x32x128256xbf16, #tile>) -> (tensor<1x32x50xbf16, #tile>, tensor<1x32x50xui32, #tile>)
  return
}
// -----
// expect 2026-08: ok
func.func @main(%a: tensor<1x32x32768xbf16, #tile>) {
  %0, %1 = "ttnn.topk"(%a) <{k = 32 : i32}>
      : (tensor<1x32x32768xbf16, #tile>) -> (tensor<1x32x32xbf16, #tile>, tensor<1x32x32xui16, #tile>)
  return
}
