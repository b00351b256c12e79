// error: 'func.return' op returns 0 values, but @main has 1 results
func.func @main() -> tensor<2xf32> {
  func.return
}
// -----
// error: operand 0 is 2xf32, but @main has 3xf32 there
func.func @main(%x: tensor<2xf32>) -> tensor<3xf32> {
  return %x : tensor<2xf32>
}
// -----
// error: calls @missing, which does not exist
func.func @main() {
  call @missing() : () -> ()
  return
}
// -----
// error: has 1 operands and 0 results, but @inner has 0 and 0
func.func private @inner()
func.func @main(%x: tensor<2xf32>) {
  call @inner(%x) : (tensor<2xf32>) -> ()
  return
}
// -----
// error: 'ttnn.copy' op cannot write 2xf32 over 2xbf16
func.func @main(%x: tensor<2xf32>, %y: tensor<2xbf16>) {
  "ttnn.copy"(%x, %y) : (tensor<2xf32>, tensor<2xbf16>) -> ()
  return
}
// -----
// error: 'ttir.typecast' op gives shape 2, but its result is declared 3
func.func @main(%x: tensor<2xf32>) {
  %0 = "ttir.typecast"(%x) : (tensor<2xf32>) -> tensor<3xbf16>
  return
}

// -----
// error: gives a device, but declares 3xsi32
func.func @main() -> tensor<3xsi32> {
  %0 = "ttnn.get_device"() : () -> tensor<3xsi32>
  return %0 : tensor<3xsi32>
}
