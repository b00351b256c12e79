// The source of v1-located.tts and v1-located-trace.tts, which have the fields that follow those of the first release.
func.func @main(%x: tensor<2xf32> loc("pixels")) -> tensor<2xf32> {
  %0 = "ttir.constant"() <{value = dense_resource<__elided__> : tensor<2xf32>}> : () -> tensor<2xf32>
  %1 = "ttir.add"(%x, %0) : (tensor<2xf32>, tensor<2xf32>) -> tensor<2xf32> loc("stem.add"("model.py":12:4))
  %2 = "ttir.neg"(%1) : (tensor<2xf32>) -> tensor<2xf32> loc("stem.add"("model.py":12:4))
  return %2 : tensor<2xf32>
}
