// expect 2026-08: ok
func.func @main(%a: tensor<256x1024xf32, #tile>, %b: tensor<1024xf32, #tile>, %c: tensor<1024xsi32, #tile>) {
  %0 = "ttnn.quantize"(%a, %b, %c) <{axis = 1 : i32}>
      : (tensor<256x1024xf32, #tile>, tensor<1024xf32, #tile>, tensor<1024xsi32, #tile>) -> tensor<256x1024xsi32, #tile>
  return
}
// -----
// expect 2026-08: ok
func.func @main(%a: tensor<256x1024xsi32, #tile>, %b: tensor<256xf32, #tile>, %c: tensor<256xsi32, #tile>) {
  %0 = "ttnn.dequantize"(%a, %b, %c) <{axis = 0 : i32}>
      : (tensor<256x1024xsi32, #tile>, tensor<256xf32, #tile>, tensor<256xsi32, #tile>) -> tensor<256x1024xbf16, #tile>
  return
}
