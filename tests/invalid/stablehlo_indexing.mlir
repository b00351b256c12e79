// error: windows of size 4 in dim 1
func.func @main(%a: tensor<8x3xf32>, %b: tensor<4x1xi32>) {
  %0 = "ttir.gather"(%a, %b) <{offset_dims = [1], collapsed_slice_dims = [0], start_index_map = [0], index_vector_dim = 1, slice_sizes = [1, 4]}>
      : (tensor<8x3xf32>, tensor<4x1xi32>) -> tensor<4x4xf32>
  return
}

// -----
// error: windows of size 2 in the collapsed dim 0
func.func @main(%a: tensor<8x3xf32>, %b: tensor<4x1xi32>) {
  %0 = "ttir.gather"(%a, %b) <{offset_dims = [1], collapsed_slice_dims = [0], start_index_map = [0], index_vector_dim = 1, slice_sizes = [2, 3]}>
      : (tensor<8x3xf32>, tensor<4x1xi32>) -> tensor<4x3xf32>
  return
}

// -----
// error: start_index_map must have 2 items
func.func @main(%a: tensor<8x3xf32>, %b: tensor<4x2xi32>) {
  %0 = "ttir.gather"(%a, %b) <{offset_dims = [1], collapsed_slice_dims = [0], start_index_map = [0], index_vector_dim = 1, slice_sizes = [1, 3]}>
      : (tensor<8x3xf32>, tensor<4x2xi32>) -> tensor<4x3xf32>
  return
}

// -----
// error: offset_dims holds 2
func.func @main(%a: tensor<8x3xf32>, %b: tensor<4x1xi32>) {
  %0 = "ttir.gather"(%a, %b) <{offset_dims = [2], collapsed_slice_dims = [0], start_index_map = [0], index_vector_dim = 1, slice_sizes = [1, 3]}>
      : (tensor<8x3xf32>, tensor<4x1xi32>) -> tensor<4x3xf32>
  return
}

// -----
// error: update must have shape 4x3
func.func @main(%a: tensor<8x3xf32>, %b: tensor<4x1xi32>, %c: tensor<5x3xf32>) {
  %0 = "ttir.scatter"(%a, %b, %c) <{update_window_dims = [1], inserted_window_dims = [0], scatter_dims_to_operand_dims = [0], index_vector_dim = 1}>
      : (tensor<8x3xf32>, tensor<4x1xi32>, tensor<5x3xf32>) -> tensor<8x3xf32>
  return
}
