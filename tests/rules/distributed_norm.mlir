// expect 2026-08: layout
func.func @main(%a: tensor<1x1x32x64xbf16, #rows>) {
  %0 = "ttnn.rms_norm_pre_all_gather"(%a)
      : (tensor<1x1x32x64xbf16, #rows>) -> tensor<1x1x32x32xbf16, #tile>
  return
}
// -----
// expect 2026-08: layout
func.func @main(%a: tensor<32x64xbf16, #tile>) {
  %0 = "ttnn.rms_norm_pre_all_gather"(%a)
      : (tensor<32x64xbf16, #tile>) -> tensor<32x32xbf16, #tile>
  return
}
// -----
// expect 2026-05: ok
// expect 2026-08: dtype
func.func @main(%a: tensor<1x1x32x64xf32, #tile>) {
  %0 = "ttnn.layer_norm_pre_all_gather"(%a) <{operandSegmentSizes = array<i32: 1, 0, 0>}>
      : (tensor<1x1x32x64xf32, #tile>) -> tensor<1x1x32x64xf32, #tile>
  return
}
