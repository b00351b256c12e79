// Ops that only pick elements, so that lowering may change no value. The test puts each dtype in turn in place of T.
!x = tensor<2x5x6x3xT>
!starts = tensor<3x2xi32>

func.func @main(%x: !x, %starts: !starts, %rows: tensor<2x2x2xi32>, %table: tensor<7x3xT>, %update: tensor<3x2x2x3xT>)
    -> (!x, tensor<2x2x2x3xT>, tensor<2x5x3x3xT>, tensor<2x4x8x3xT>, tensor<3x2x2x3xT>, !x, tensor<2x2x2x3xT>,
        tensor<2x3x2x3xT>, tensor<2x3x2x3xT>, tensor<2x3x2x3xi32>, tensor<5x3xT>, tensor<2x3xi32>) {
  %reversed = "ttir.reverse"(%x) <{dimensions = array<i64: 1, 3>}> : (!x) -> !x
  %backwards = "ttir.slice_static"(%x) <{begins = [0 : i32, 4 : i32, 1 : i32, 0 : i32],
      ends = [2 : i32, 0 : i32, 6 : i32, 3 : i32], step = [1 : i32, -2 : i32, 3 : i32, 1 : i32]}> : (!x) -> tensor<2x2x2x3xT>
  %runs = "ttir.index_select"(%x) <{dim = 2 : si32, begin = 1 : si32, length = 2 : si32, stride = 4 : si32}>
      : (!x) -> tensor<2x5x3x3xT>
  %cropped = "ttir.pad"(%x) <{padding = array<i32: 0, 0, -2, 1, 3, -1, 0, 0>, value = 1.0 : f32}> : (!x) -> tensor<2x4x8x3xT>
  %windows = "ttir.gather"(%x, %starts) <{offset_dims = array<i64: 1, 2, 3>, collapsed_slice_dims = array<i64: 1>,
      start_index_map = array<i64: 2, 1>, index_vector_dim = 1 : si64, slice_sizes = array<i64: 2, 1, 2, 3>}>
      : (!x, !starts) -> tensor<3x2x2x3xT>
  %written = "ttir.scatter"(%x, %starts, %update) <{update_window_dims = array<i32: 1, 2, 3>,
      inserted_window_dims = array<i32: 1>, scatter_dims_to_operand_dims = array<i32: 2, 1>, index_vector_dim = 1 : i32}>
      : (!x, !starts, tensor<3x2x2x3xT>) -> !x
  %looked_up = "ttir.embedding"(%rows, %table) : (tensor<2x2x2xi32>, tensor<7x3xT>) -> tensor<2x2x2x3xT>
  %pooled = "ttir.pooling"(%x) <{pooling_method = #ttir<pooling_method Max>, window_dimensions = array<i64: 1, 2, 3, 1>,
      window_strides = array<i64: 1, 2, 2, 1>, base_dilations = array<i64: 1, 1, 1, 1>,
      window_dilations = array<i64: 1, 1, 1, 1>, padding = array<i64: 0, 0, 1, 0, 0, 0, 0, 0>}> : (!x) -> tensor<2x3x2x3xT>
  %best, %where = "ttir.max_pool2d_with_indices"(%x) <{kernel = array<i32: 2, 3>, stride = 2 : i32,
      padding = array<i32: 1, 0, 0, 0>, dilation = 1 : i32, ceil_mode = false}>
      : (!x) -> (tensor<2x3x2x3xT>, tensor<2x3x2x3xi32>)
  %least = "ttir.min"(%x) <{dim_arg = [0 : i32, 2 : i32], keep_dim = false}> : (!x) -> tensor<5x3xT>
  %first = "ttir.argmax"(%x) <{dim_arg = [1 : i32, 2 : i32], keep_dim = false}> : (!x) -> tensor<2x3xi32>
  return %reversed, %backwards, %runs, %cropped, %windows, %written, %looked_up, %pooled, %best, %where, %least, %first
      : !x, tensor<2x2x2x3xT>, tensor<2x5x3x3xT>, tensor<2x4x8x3xT>, tensor<3x2x2x3xT>, !x, tensor<2x2x2x3xT>,
        tensor<2x3x2x3xT>, tensor<2x3x2x3xT>, tensor<2x3x2x3xi32>, tensor<5x3xT>, tensor<2x3xi32>
}
