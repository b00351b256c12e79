#any = #tt.operand_constraint<dram|l1|tile>
func.func @main(%image: tensor<1x8x8x4xbf16>, %weight: tensor<4x4x3x3xbf16>, %scale: tensor<4xbf16>, %at: tensor<1x1xi32>) -> tensor<2x4x4x4xbf16> {
  %0 = tensor.empty() : tensor<1x8x8x4xbf16>
  %1 = "ttir.conv2d"(%image, %weight, %0) <{stride_height = 1 : si32, stride_width = 1 : si32, dilation_height = 1 : si32, dilation_width = 1 : si32, groups = 1 : si32, padding_left = 1 : si32, padding_right = 1 : si32, padding_top = 1 : si32, padding_bottom = 1 : si32}> : (tensor<1x8x8x4xbf16>, tensor<4x4x3x3xbf16>, tensor<1x8x8x4xbf16>) -> tensor<1x8x8x4xbf16>
  %2 = tensor.empty() : tensor<1x8x8x4xbf16>
  %3 = "ttir.broadcast"(%scale, %2) <{dimension = [3]}> : (tensor<4xbf16>, tensor<1x8x8x4xbf16>) -> tensor<1x8x8x4xbf16>
  %4 = "ttir.power"(%1, %3, %2) <{operandSegmentSizes = array<i32: 2, 1>, operand_constraints = [#any, #any, #any]}> : (tensor<1x8x8x4xbf16>, tensor<1x8x8x4xbf16>, tensor<1x8x8x4xbf16>) -> tensor<1x8x8x4xbf16>
  %5 = tensor.empty() : tensor<1x4x4x4xbf16>
  %6 = "ttir.slice"(%4, %5) <{begins = [0 : i32, 0 : i32, 0 : i32, 0 : i32], ends = [1 : i32, 8 : i32, 8 : i32, 4 : i32], step = [1 : i32, 2 : i32, 2 : i32, 1 : i32]}> : (tensor<1x8x8x4xbf16>, tensor<1x4x4x4xbf16>) -> tensor<1x4x4x4xbf16>
  %7 = tensor.empty() : tensor<2x4x4x4xbf16>
  %8 = "ttir.concat"(%6, %6, %7) <{dim = 0 : si32}> : (tensor<1x4x4x4xbf16>, tensor<1x4x4x4xbf16>, tensor<2x4x4x4xbf16>) -> tensor<2x4x4x4xbf16>
  %9 = "ttir.scatter"(%8, %at, %6, %7) <{index_vector_dim = 1 : i32, indices_are_sorted = false, input_batching_dims = array<i32>, inserted_window_dims = array<i32: 0>, scatter_dims_to_operand_dims = array<i32: 0>, scatter_indices_batching_dims = array<i32>, unique_indices = false, update_window_dims = array<i32: 1, 2, 3>}> ({
  ^bb0(%old: tensor<1xbf16>, %new: tensor<1xbf16>):
    "ttir.yield"(%new) : (tensor<1xbf16>) -> ()
  }) : (tensor<2x4x4x4xbf16>, tensor<1x1xi32>, tensor<1x4x4x4xbf16>, tensor<2x4x4x4xbf16>) -> tensor<2x4x4x4xbf16>
  return %9 : tensor<2x4x4x4xbf16>
}
