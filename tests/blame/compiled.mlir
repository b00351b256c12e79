// source.mlir as another compiler might write it: other numbers, flattened NHWC, hoisted weights and decomposed ops.
!flat = tensor<1x1x24x8xbf16>
!rows = tensor<8x24xbf16>
func.func private @hoisted(%v: tensor<16x24xbf16>) -> tensor<24x16xbf16> attributes {const_eval} {
  %0 = "ttnn.permute"(%v) <{permutation = array<i64: 1, 0>}> : (tensor<16x24xbf16>) -> tensor<24x16xbf16> loc(#head)
  return %0 : tensor<24x16xbf16>
}
func.func @main(%arg0: tensor<1x3x4x6xbf16>, %arg1: tensor<8x3x1x1xbf16>, %arg2: tensor<1x8x1x1xbf16>, %arg3: tensor<16x24xbf16>) -> tensor<8x16xbf16> {
  %0 = ttcore.load_cached(@hoisted, [%arg3]) : (tensor<16x24xbf16>) -> tensor<24x16xbf16>
  %1 = "ttnn.get_device"() : () -> !ttnn.device
  %2 = "ttnn.permute"(%arg0) <{permutation = array<i64: 0, 2, 3, 1>}> : (tensor<1x3x4x6xbf16>) -> tensor<1x4x6x3xbf16> loc(#conv)
  %3 = "ttnn.reshape"(%2) <{shape = [1 : i32, 1 : i32, 24 : i32, 3 : i32]}> : (tensor<1x4x6x3xbf16>) -> tensor<1x1x24x3xbf16> loc(#conv)
  %4 = "ttnn.conv2d"(%3, %arg1, %1) <{batch_size = 1 : i32, dilation = array<i32: 1, 1>, groups = 1 : i32, in_channels = 3 : i32, input_height = 4 : i32, input_width = 6 : i32, kernel_size = array<i32: 1, 1>, out_channels = 8 : i32, padding = array<i32: 0, 0>, stride = array<i32: 1, 1>}> : (tensor<1x1x24x3xbf16>, tensor<8x3x1x1xbf16>, !ttnn.device) -> !flat loc(#conv)
  %5 = "ttnn.reshape"(%arg2) <{shape = [1 : i32, 1 : i32, 1 : i32, 8 : i32]}> : (tensor<1x8x1x1xbf16>) -> tensor<1x1x1x8xbf16> loc(#conv)
  %6 = "ttnn.add"(%4, %5) : (!flat, tensor<1x1x1x8xbf16>) -> !flat loc(#conv)
  %7 = "ttnn.sigmoid"(%6) : (!flat) -> !flat loc(#act)
  %8 = "ttnn.multiply"(%6, %7) : (!flat, !flat) -> !flat loc(#act)
  %9 = "ttnn.permute"(%8) <{permutation = array<i64: 0, 1, 3, 2>}> : (!flat) -> tensor<1x1x8x24xbf16> loc(#norm)
  %10 = "ttnn.reshape"(%9) <{shape = [8 : i32, 24 : i32]}> : (tensor<1x1x8x24xbf16>) -> !rows loc(#norm)
  %11 = "ttnn.max"(%10) <{dim_arg = [1 : i32], keep_dim = true}> : (!rows) -> tensor<8x1xbf16> loc(#norm)
  %12 = "ttnn.neg"(%11) : (tensor<8x1xbf16>) -> tensor<8x1xbf16> loc("norm_neg"("model.py":12:0))
  %13 = "ttnn.add"(%10, %12) : (!rows, tensor<8x1xbf16>) -> !rows loc(#norm)
  %14 = "ttnn.exp"(%13) : (!rows) -> !rows loc(#norm)
  %15 = "ttnn.matmul"(%14, %0) : (!rows, tensor<24x16xbf16>) -> tensor<8x16xbf16> loc(#head)
  return %15 : tensor<8x16xbf16>
}
#conv = loc("stem.conv"("model.py":10:0))
#act = loc("stem.act"("model.py":11:0))
#norm = loc("norm"("model.py":12:0))
#head = loc("head"("model.py":13:0))
