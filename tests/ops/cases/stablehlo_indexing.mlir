// Written by stablehlo_indexing.py.
func.func @ttir_gather_rows(%arg0: tensor<9x3xbf16>, %arg1: tensor<2x4x1xi32>) -> (tensor<2x4x3xbf16>) attributes {test.tolerance = 0.000e+00} {
  %out = tensor.empty() : tensor<2x4x3xbf16>
  %r0 = "ttir.gather"(%arg0, %arg1, %out) <{offset_dims = array<i64: 2>, collapsed_slice_dims = array<i64: 0>, start_index_map = array<i64: 0>, slice_sizes = array<i64: 1, 3>, operand_batching_dims = array<i64>, start_indices_batching_dims = array<i64>, index_vector_dim = 2 : si64}> : (tensor<9x3xbf16>, tensor<2x4x1xi32>, tensor<2x4x3xbf16>) -> (tensor<2x4x3xbf16>)
  return %r0 : tensor<2x4x3xbf16>
}
// -----
func.func @ttir_gather_rows_2025_01(%arg0: tensor<9x3xbf16>, %arg1: tensor<2x4xi32>) -> (tensor<2x4x3xbf16>) attributes {test.tolerance = 0.000e+00} {
  %out = tensor.empty() : tensor<2x4x3xbf16>
  %r0 = "ttir.gather"(%arg0, %arg1, %out) <{offset_dims = array<i64: 2>, collapsed_slice_dims = array<i64: 0>, start_index_map = array<i64: 0>, slice_sizes = array<i64: 1, 3>, operand_batching_dims = array<i64: 0>, start_indices_batching_dims = array<i64: 0>, index_vector_dim = 1 : si64}> : (tensor<9x3xbf16>, tensor<2x4xi32>, tensor<2x4x3xbf16>) -> (tensor<2x4x3xbf16>)
  return %r0 : tensor<2x4x3xbf16>
}
// -----
func.func @ttir_gather_points(%arg0: tensor<5x6x4xf32>, %arg1: tensor<2x7xi32>) -> (tensor<6x7xf32>) attributes {test.tolerance = 0.000e+00} {
  %out = tensor.empty() : tensor<6x7xf32>
  %r0 = "ttir.gather"(%arg0, %arg1, %out) <{offset_dims = array<i64: 0>, collapsed_slice_dims = array<i64: 0, 2>, start_index_map = array<i64: 2, 0>, slice_sizes = array<i64: 1, 6, 1>, operand_batching_dims = array<i64>, start_indices_batching_dims = array<i64>, index_vector_dim = 0 : si64}> : (tensor<5x6x4xf32>, tensor<2x7xi32>, tensor<6x7xf32>) -> (tensor<6x7xf32>)
  return %r0 : tensor<6x7xf32>
}
// -----
func.func @ttir_gather_clamped_windows(%arg0: tensor<5x6x4xf32>, %arg1: tensor<3x1xi32>) -> (tensor<2x3x3x4xf32>) attributes {test.tolerance = 0.000e+00} {
  %out = tensor.empty() : tensor<2x3x3x4xf32>
  %r0 = "ttir.gather"(%arg0, %arg1, %out) <{offset_dims = array<i64: 0, 2, 3>, collapsed_slice_dims = array<i64>, start_index_map = array<i64: 1>, slice_sizes = array<i64: 2, 3, 4>, operand_batching_dims = array<i64>, start_indices_batching_dims = array<i64>, index_vector_dim = 1 : si64}> : (tensor<5x6x4xf32>, tensor<3x1xi32>, tensor<2x3x3x4xf32>) -> (tensor<2x3x3x4xf32>)
  return %r0 : tensor<2x3x3x4xf32>
}
// -----
func.func @ttir_gather_batched(%arg0: tensor<5x6x4xf32>, %arg1: tensor<5x2x1xi32>) -> (tensor<5x2x4xf32>) attributes {test.tolerance = 0.000e+00} {
  %out = tensor.empty() : tensor<5x2x4xf32>
  %r0 = "ttir.gather"(%arg0, %arg1, %out) <{offset_dims = array<i64: 2>, collapsed_slice_dims = array<i64: 1>, start_index_map = array<i64: 1>, slice_sizes = array<i64: 1, 1, 4>, operand_batching_dims = array<i64: 0>, start_indices_batching_dims = array<i64: 0>, index_vector_dim = 2 : si64}> : (tensor<5x6x4xf32>, tensor<5x2x1xi32>, tensor<5x2x4xf32>) -> (tensor<5x2x4xf32>)
  return %r0 : tensor<5x2x4xf32>
}
// -----
func.func @ttir_scatter_windows(%arg0: tensor<5x6x4xf32>, %arg1: tensor<2x1xi32>, %arg2: tensor<2x3x2xf32>) -> (tensor<5x6x4xf32>) attributes {test.tolerance = 2.000e-05} {
  %out = tensor.empty() : tensor<5x6x4xf32>
  %r0 = "ttir.scatter"(%arg0, %arg1, %arg2, %out) <{update_window_dims = array<i32: 1, 2>, inserted_window_dims = array<i32: 0>, scatter_dims_to_operand_dims = array<i32: 0>, index_vector_dim = 1 : i32}> : (tensor<5x6x4xf32>, tensor<2x1xi32>, tensor<2x3x2xf32>, tensor<5x6x4xf32>) -> (tensor<5x6x4xf32>)
  return %r0 : tensor<5x6x4xf32>
}
// -----
func.func @ttir_scatter_sum_skips_outside(%arg0: tensor<5x6x4xf32>, %arg1: tensor<5xi32>, %arg2: tensor<5x5x4xf32>) -> (tensor<5x6x4xf32>) attributes {test.tolerance = 2.000e-05} {
  %out = tensor.empty() : tensor<5x6x4xf32>
  %r0 = "ttir.scatter"(%arg0, %arg1, %arg2, %out) <{update_window_dims = array<i32: 0, 2>, inserted_window_dims = array<i32: 1>, scatter_dims_to_operand_dims = array<i32: 1>, index_vector_dim = 1 : i32, scatter_reduce_type = #ttcore.reduce_type<sum>}> : (tensor<5x6x4xf32>, tensor<5xi32>, tensor<5x5x4xf32>, tensor<5x6x4xf32>) -> (tensor<5x6x4xf32>)
  return %r0 : tensor<5x6x4xf32>
}
// -----
func.func @ttir_scatter_row(%arg0: tensor<5x6x4xf32>, %arg1: tensor<1x1xi32>, %arg2: tensor<5x1x4xf32>) -> (tensor<5x6x4xf32>) attributes {test.tolerance = 2.000e-05} {
  %out = tensor.empty() : tensor<5x6x4xf32>
  %r0 = "ttir.scatter"(%arg0, %arg1, %arg2, %out) <{update_window_dims = array<i32: 0, 2>, inserted_window_dims = array<i32: 1>, scatter_dims_to_operand_dims = array<i32: 1>, index_vector_dim = 1 : i32}> : (tensor<5x6x4xf32>, tensor<1x1xi32>, tensor<5x1x4xf32>, tensor<5x6x4xf32>) -> (tensor<5x6x4xf32>)
  return %r0 : tensor<5x6x4xf32>
}
// -----
func.func @ttir_scatter_row_outside(%arg0: tensor<5x6x4xf32>, %arg1: tensor<1x1xi32>, %arg2: tensor<5x1x4xf32>) -> (tensor<5x6x4xf32>) attributes {test.tolerance = 2.000e-05} {
  %out = tensor.empty() : tensor<5x6x4xf32>
  %r0 = "ttir.scatter"(%arg0, %arg1, %arg2, %out) <{update_window_dims = array<i32: 0, 2>, inserted_window_dims = array<i32: 1>, scatter_dims_to_operand_dims = array<i32: 1>, index_vector_dim = 1 : i32}> : (tensor<5x6x4xf32>, tensor<1x1xi32>, tensor<5x1x4xf32>, tensor<5x6x4xf32>) -> (tensor<5x6x4xf32>)
  return %r0 : tensor<5x6x4xf32>
}
// -----
func.func @ttir_scatter_row_before(%arg0: tensor<5x6x4xf32>, %arg1: tensor<1x1xi32>, %arg2: tensor<5x1x4xf32>) -> (tensor<5x6x4xf32>) attributes {test.tolerance = 2.000e-05} {
  %out = tensor.empty() : tensor<5x6x4xf32>
  %r0 = "ttir.scatter"(%arg0, %arg1, %arg2, %out) <{update_window_dims = array<i32: 0, 2>, inserted_window_dims = array<i32: 1>, scatter_dims_to_operand_dims = array<i32: 1>, index_vector_dim = 1 : i32}> : (tensor<5x6x4xf32>, tensor<1x1xi32>, tensor<5x1x4xf32>, tensor<5x6x4xf32>) -> (tensor<5x6x4xf32>)
  return %r0 : tensor<5x6x4xf32>
}
// -----
func.func @ttir_scatter_line(%arg0: tensor<5x6x4xf32>, %arg1: tensor<1x2xi32>, %arg2: tensor<1x6xf32>) -> (tensor<5x6x4xf32>) attributes {test.tolerance = 2.000e-05} {
  %out = tensor.empty() : tensor<5x6x4xf32>
  %r0 = "ttir.scatter"(%arg0, %arg1, %arg2, %out) <{update_window_dims = array<i32: 1>, inserted_window_dims = array<i32: 0, 2>, scatter_dims_to_operand_dims = array<i32: 2, 0>, index_vector_dim = 1 : i32}> : (tensor<5x6x4xf32>, tensor<1x2xi32>, tensor<1x6xf32>, tensor<5x6x4xf32>) -> (tensor<5x6x4xf32>)
  return %r0 : tensor<5x6x4xf32>
}
