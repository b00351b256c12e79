// The source of the other samples of version 1, which are never written again. Its arithmetic is exact in bf16.
func.func @main(%x: tensor<2x3xbf16> {ttir.name = "x"}, %w: tensor<2x3xbf16> {ttir.name = "w"})
    -> (tensor<2x2xbf16> {ttir.name = "y"}) {
  %turned = "ttir.permute"(%w) <{permutation = array<i64: 1, 0>}> : (tensor<2x3xbf16>) -> tensor<3x2xbf16>
  %product = "ttir.matmul"(%x, %turned) : (tensor<2x3xbf16>, tensor<3x2xbf16>) -> tensor<2x2xbf16>
  %y = "ttir.relu"(%product) : (tensor<2x2xbf16>) -> tensor<2x2xbf16>
  return %y : tensor<2x2xbf16>
}
