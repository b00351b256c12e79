// A convolution with a bias, a SiLU, a centring and a product, in NCHW. compiled.mlir is the same in TTNN.
!image = tensor<1x8x4x6xbf16>
func.func @main(%x: tensor<1x3x4x6xbf16>, %w: tensor<8x3x1x1xbf16>, %b: tensor<1x8x1x1xbf16>, %v: tensor<16x24xbf16>) -> tensor<8x16xbf16> {
  %0 = "ttir.permute"(%x) <{permutation = array<i64: 0, 2, 3, 1>}> : (tensor<1x3x4x6xbf16>) -> tensor<1x4x6x3xbf16> loc(#conv)
  %1 = "ttir.conv2d"(%0, %w) <{stride = 1 : i32, padding = 0 : i32, dilation = 1 : i32, groups = 1 : i32}> : (tensor<1x4x6x3xbf16>, tensor<8x3x1x1xbf16>) -> tensor<1x4x6x8xbf16> loc(#conv)
  %2 = "ttir.permute"(%1) <{permutation = array<i64: 0, 3, 1, 2>}> : (tensor<1x4x6x8xbf16>) -> !image loc(#conv)
  %3 = "ttir.add"(%2, %b) : (!image, tensor<1x8x1x1xbf16>) -> !image loc(#conv)
  %4 = "ttir.silu"(%3) : (!image) -> !image loc(#act)
  %5 = "ttir.reshape"(%4) <{shape = [8 : i32, 24 : i32]}> : (!image) -> tensor<8x24xbf16> loc(#norm)
  %6 = "ttir.max"(%5) <{dim_arg = [1 : i32], keep_dim = true}> : (tensor<8x24xbf16>) -> tensor<8x1xbf16> loc(#norm)
  %7 = "ttir.subtract"(%5, %6) : (tensor<8x24xbf16>, tensor<8x1xbf16>) -> tensor<8x24xbf16> loc(#norm)
  %8 = "ttir.exp"(%7) : (tensor<8x24xbf16>) -> tensor<8x24xbf16> loc(#norm)
  %9 = "ttir.permute"(%v) <{permutation = array<i64: 1, 0>}> : (tensor<16x24xbf16>) -> tensor<24x16xbf16> loc(#head)
  %10 = "ttir.matmul"(%8, %9) : (tensor<8x24xbf16>, tensor<24x16xbf16>) -> tensor<8x16xbf16> loc(#head)
  return %10 : tensor<8x16xbf16>
}
#conv = loc("stem.conv"("model.py":10:0))
#act = loc("stem.act"("model.py":11:0))
#norm = loc("norm"("model.py":12:0))
#head = loc("head"("model.py":13:0))
