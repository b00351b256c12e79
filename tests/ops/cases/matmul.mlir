// Written by matmul.py.
func.func @ttir_matmul_matrices(%arg0: tensor<7x33xf32>, %arg1: tensor<33x18xf32>) -> (tensor<7x18xf32>) attributes {test.tolerance = 2.000e-05} {
  %r0 = "ttir.matmul"(%arg0, %arg1) : (tensor<7x33xf32>, tensor<33x18xf32>) -> (tensor<7x18xf32>)
  return %r0 : tensor<7x18xf32>
}
// -----
func.func @ttnn_matmul_matrices(%arg0: tensor<7x33xf32>, %arg1: tensor<33x18xf32>) -> (tensor<7x18xf32>) attributes {test.tolerance = 2.000e-05} {
  %r0 = "ttnn.matmul"(%arg0, %arg1) : (tensor<7x33xf32>, tensor<33x18xf32>) -> (tensor<7x18xf32>)
  return %r0 : tensor<7x18xf32>
}
// -----
func.func @ttir_matmul_vectors(%arg0: tensor<9xf32>, %arg1: tensor<9xf32>) -> (tensor<1xf32>) attributes {test.tolerance = 2.000e-05} {
  %r0 = "ttir.matmul"(%arg0, %arg1) : (tensor<9xf32>, tensor<9xf32>) -> (tensor<1xf32>)
  return %r0 : tensor<1xf32>
}
// -----
func.func @ttnn_matmul_vectors(%arg0: tensor<9xf32>, %arg1: tensor<9xf32>) -> (tensor<1xf32>) attributes {test.tolerance = 2.000e-05} {
  %r0 = "ttnn.matmul"(%arg0, %arg1) : (tensor<9xf32>, tensor<9xf32>) -> (tensor<1xf32>)
  return %r0 : tensor<1xf32>
}
// -----
func.func @ttir_matmul_vector_by_batch(%arg0: tensor<5xf32>, %arg1: tensor<2x5x3xf32>) -> (tensor<2x3xf32>) attributes {test.tolerance = 2.000e-05} {
  %r0 = "ttir.matmul"(%arg0, %arg1) : (tensor<5xf32>, tensor<2x5x3xf32>) -> (tensor<2x3xf32>)
  return %r0 : tensor<2x3xf32>
}
// -----
func.func @ttnn_matmul_vector_by_batch(%arg0: tensor<5xf32>, %arg1: tensor<2x5x3xf32>) -> (tensor<2x3xf32>) attributes {test.tolerance = 2.000e-05} {
  %r0 = "ttnn.matmul"(%arg0, %arg1) : (tensor<5xf32>, tensor<2x5x3xf32>) -> (tensor<2x3xf32>)
  return %r0 : tensor<2x3xf32>
}
// -----
func.func @ttir_matmul_batch_by_vector(%arg0: tensor<2x3x5xf32>, %arg1: tensor<5xf32>) -> (tensor<2x3xf32>) attributes {test.tolerance = 2.000e-05} {
  %r0 = "ttir.matmul"(%arg0, %arg1) : (tensor<2x3x5xf32>, tensor<5xf32>) -> (tensor<2x3xf32>)
  return %r0 : tensor<2x3xf32>
}
// -----
func.func @ttnn_matmul_batch_by_vector(%arg0: tensor<2x3x5xf32>, %arg1: tensor<5xf32>) -> (tensor<2x3xf32>) attributes {test.tolerance = 2.000e-05} {
  %r0 = "ttnn.matmul"(%arg0, %arg1) : (tensor<2x3x5xf32>, tensor<5xf32>) -> (tensor<2x3xf32>)
  return %r0 : tensor<2x3xf32>
}
// -----
func.func @ttir_matmul_one_right(%arg0: tensor<2x3x4x5xf32>, %arg1: tensor<5x6xf32>) -> (tensor<2x3x4x6xf32>) attributes {test.tolerance = 2.000e-05} {
  %r0 = "ttir.matmul"(%arg0, %arg1) : (tensor<2x3x4x5xf32>, tensor<5x6xf32>) -> (tensor<2x3x4x6xf32>)
  return %r0 : tensor<2x3x4x6xf32>
}
// -----
func.func @ttnn_matmul_one_right(%arg0: tensor<2x3x4x5xf32>, %arg1: tensor<5x6xf32>) -> (tensor<2x3x4x6xf32>) attributes {test.tolerance = 2.000e-05} {
  %r0 = "ttnn.matmul"(%arg0, %arg1) : (tensor<2x3x4x5xf32>, tensor<5x6xf32>) -> (tensor<2x3x4x6xf32>)
  return %r0 : tensor<2x3x4x6xf32>
}
// -----
func.func @ttir_matmul_broadcast_batches(%arg0: tensor<2x1x3x5xf32>, %arg1: tensor<3x5x2xf32>) -> (tensor<2x3x3x2xf32>) attributes {test.tolerance = 2.000e-05} {
  %r0 = "ttir.matmul"(%arg0, %arg1) : (tensor<2x1x3x5xf32>, tensor<3x5x2xf32>) -> (tensor<2x3x3x2xf32>)
  return %r0 : tensor<2x3x3x2xf32>
}
// -----
func.func @ttnn_matmul_broadcast_batches(%arg0: tensor<2x1x3x5xf32>, %arg1: tensor<3x5x2xf32>) -> (tensor<2x3x3x2xf32>) attributes {test.tolerance = 2.000e-05} {
  %r0 = "ttnn.matmul"(%arg0, %arg1) : (tensor<2x1x3x5xf32>, tensor<3x5x2xf32>) -> (tensor<2x3x3x2xf32>)
  return %r0 : tensor<2x3x3x2xf32>
}
// -----
func.func @ttir_matmul_no_depth(%arg0: tensor<3x0xf32>, %arg1: tensor<0x2xf32>) -> (tensor<3x2xf32>) attributes {test.tolerance = 2.000e-05} {
  %r0 = "ttir.matmul"(%arg0, %arg1) : (tensor<3x0xf32>, tensor<0x2xf32>) -> (tensor<3x2xf32>)
  return %r0 : tensor<3x2xf32>
}
// -----
func.func @ttnn_matmul_no_depth(%arg0: tensor<3x0xf32>, %arg1: tensor<0x2xf32>) -> (tensor<3x2xf32>) attributes {test.tolerance = 2.000e-05} {
  %r0 = "ttnn.matmul"(%arg0, %arg1) : (tensor<3x0xf32>, tensor<0x2xf32>) -> (tensor<3x2xf32>)
  return %r0 : tensor<3x2xf32>
}
// -----
func.func @ttir_matmul_transposed(%arg0: tensor<2x9x4xbf16>, %arg1: tensor<2x5x9xbf16>) -> (tensor<2x4x5xbf16>) attributes {test.tolerance = 1.200e-02} {
  %r0 = "ttir.matmul"(%arg0, %arg1) <{transpose_a = true, transpose_b = true}> : (tensor<2x9x4xbf16>, tensor<2x5x9xbf16>) -> (tensor<2x4x5xbf16>)
  return %r0 : tensor<2x4x5xbf16>
}
// -----
func.func @ttnn_matmul_transposed(%arg0: tensor<2x9x4xbf16>, %arg1: tensor<2x5x9xbf16>) -> (tensor<2x4x5xbf16>) attributes {test.tolerance = 1.200e-02} {
  %r0 = "ttnn.matmul"(%arg0, %arg1) <{transpose_a = true, transpose_b = true}> : (tensor<2x9x4xbf16>, tensor<2x5x9xbf16>) -> (tensor<2x4x5xbf16>)
  return %r0 : tensor<2x4x5xbf16>
}
// -----
func.func @ttir_matmul_f64(%arg0: tensor<3x4xf64>, %arg1: tensor<4x2xf64>) -> (tensor<3x2xf64>) attributes {test.tolerance = 1.000e-11} {
  %r0 = "ttir.matmul"(%arg0, %arg1) : (tensor<3x4xf64>, tensor<4x2xf64>) -> (tensor<3x2xf64>)
  return %r0 : tensor<3x2xf64>
}
// -----
func.func @ttir_matmul_integers(%arg0: tensor<3x4xi32>, %arg1: tensor<4x2xi32>) -> (tensor<3x2xi32>) attributes {test.tolerance = 0.000e+00} {
  %r0 = "ttir.matmul"(%arg0, %arg1) : (tensor<3x4xi32>, tensor<4x2xi32>) -> (tensor<3x2xi32>)
  return %r0 : tensor<3x2xi32>
}
// -----
func.func @ttnn_matmul_2025_01(%arg0: tensor<5x8xf32>, %arg1: tensor<8x6xf32>) -> (tensor<5x6xf32>) attributes {test.tolerance = 2.000e-05} {
  %out = "ttnn.empty"() <{shape = #ttnn.shape<5x6>}> : () -> tensor<5x6xf32>
  %r0 = "ttnn.matmul"(%arg0, %arg1, %out) : (tensor<5x8xf32>, tensor<8x6xf32>, tensor<5x6xf32>) -> (tensor<5x6xf32>)
  return %r0 : tensor<5x6xf32>
}
// -----
func.func @ttnn_linear_2025_01(%arg0: tensor<5x8xf32>, %arg1: tensor<8x6xf32>, %arg2: tensor<6xf32>) -> (tensor<5x6xf32>) attributes {test.tolerance = 2.000e-05} {
  %out = "ttnn.empty"() <{shape = #ttnn.shape<5x6>}> : () -> tensor<5x6xf32>
  %r0 = "ttnn.linear"(%arg0, %arg1, %arg2, %out) : (tensor<5x8xf32>, tensor<8x6xf32>, tensor<6xf32>, tensor<5x6xf32>) -> (tensor<5x6xf32>)
  return %r0 : tensor<5x6xf32>
}
// -----
func.func @ttir_linear(%arg0: tensor<5x8xf32>, %arg1: tensor<8x6xf32>, %arg2: tensor<6xf32>) -> (tensor<5x6xf32>) attributes {test.tolerance = 2.000e-05} {
  %r0 = "ttir.linear"(%arg0, %arg1, %arg2) : (tensor<5x8xf32>, tensor<8x6xf32>, tensor<6xf32>) -> (tensor<5x6xf32>)
  return %r0 : tensor<5x6xf32>
}
// -----
func.func @ttnn_linear(%arg0: tensor<5x8xf32>, %arg1: tensor<8x6xf32>, %arg2: tensor<6xf32>) -> (tensor<5x6xf32>) attributes {test.tolerance = 2.000e-05} {
  %r0 = "ttnn.linear"(%arg0, %arg1, %arg2) : (tensor<5x8xf32>, tensor<8x6xf32>, tensor<6xf32>) -> (tensor<5x6xf32>)
  return %r0 : tensor<5x6xf32>
}
// -----
func.func @ttir_linear_without_bias(%arg0: tensor<5x8xf32>, %arg1: tensor<6x8xf32>) -> (tensor<5x6xf32>) attributes {test.tolerance = 2.000e-05} {
  %r0 = "ttir.linear"(%arg0, %arg1) <{transpose_b = true}> : (tensor<5x8xf32>, tensor<6x8xf32>) -> (tensor<5x6xf32>)
  return %r0 : tensor<5x6xf32>
}
// -----
func.func @ttnn_linear_without_bias(%arg0: tensor<5x8xf32>, %arg1: tensor<6x8xf32>) -> (tensor<5x6xf32>) attributes {test.tolerance = 2.000e-05} {
  %r0 = "ttnn.linear"(%arg0, %arg1) <{transpose_b = true}> : (tensor<5x8xf32>, tensor<6x8xf32>) -> (tensor<5x6xf32>)
  return %r0 : tensor<5x6xf32>
}
// -----
func.func @ttnn_linear_relu(%arg0: tensor<5x8xf32>, %arg1: tensor<8x6xf32>, %arg2: tensor<6xf32>) -> (tensor<5x6xf32>) attributes {test.tolerance = 2.000e-05} {
  %r0 = "ttnn.linear"(%arg0, %arg1, %arg2) <{activation = "relu"}> : (tensor<5x8xf32>, tensor<8x6xf32>, tensor<6xf32>) -> (tensor<5x6xf32>)
  return %r0 : tensor<5x6xf32>
}
// -----
func.func @ttnn_linear_gelu(%arg0: tensor<5x8xf32>, %arg1: tensor<8x6xf32>, %arg2: tensor<6xf32>) -> (tensor<5x6xf32>) attributes {test.tolerance = 2.000e-05} {
  %r0 = "ttnn.linear"(%arg0, %arg1, %arg2) <{activation = "gelu"}> : (tensor<5x8xf32>, tensor<8x6xf32>, tensor<6xf32>) -> (tensor<5x6xf32>)
  return %r0 : tensor<5x6xf32>
}
// -----
func.func @ttnn_linear_sigmoid(%arg0: tensor<5x8xf32>, %arg1: tensor<8x6xf32>, %arg2: tensor<6xf32>) -> (tensor<5x6xf32>) attributes {test.tolerance = 2.000e-05} {
  %r0 = "ttnn.linear"(%arg0, %arg1, %arg2) <{activation = "sigmoid"}> : (tensor<5x8xf32>, tensor<8x6xf32>, tensor<6xf32>) -> (tensor<5x6xf32>)
  return %r0 : tensor<5x6xf32>
}
// -----
func.func @ttnn_matmul_configured_silu(%arg0: tensor<5x8xf32>, %arg1: tensor<8x6xf32>) -> (tensor<5x6xf32>) attributes {test.tolerance = 2.000e-05} {
  %r0 = "ttnn.matmul"(%arg0, %arg1) <{matmul_program_config = #ttnn.matmul_multi_core_reuse_multi_cast_program_config<in0_block_w = 1, fused_activation = #ttnn.unary_with_param<op_type = silu, params = [1.0 : f32]>>}> : (tensor<5x8xf32>, tensor<8x6xf32>) -> (tensor<5x6xf32>)
  return %r0 : tensor<5x6xf32>
}
// -----
func.func @ttir_linear_enlarging_bias(%arg0: tensor<1x8xf32>, %arg1: tensor<8x6xf32>, %arg2: tensor<2x3x6xf32>) -> (tensor<2x3x6xf32>) attributes {test.tolerance = 2.000e-05} {
  %r0 = "ttir.linear"(%arg0, %arg1, %arg2) : (tensor<1x8xf32>, tensor<8x6xf32>, tensor<2x3x6xf32>) -> (tensor<2x3x6xf32>)
  return %r0 : tensor<2x3x6xf32>
}
// -----
func.func @ttnn_linear_enlarging_bias(%arg0: tensor<1x8xf32>, %arg1: tensor<8x6xf32>, %arg2: tensor<2x3x6xf32>) -> (tensor<2x3x6xf32>) attributes {test.tolerance = 2.000e-05} {
  %r0 = "ttnn.linear"(%arg0, %arg1, %arg2) : (tensor<1x8xf32>, tensor<8x6xf32>, tensor<2x3x6xf32>) -> (tensor<2x3x6xf32>)
  return %r0 : tensor<2x3x6xf32>
}
// -----
func.func @ttir_linear_bias_of_rows(%arg0: tensor<5x8xf32>, %arg1: tensor<8x6xf32>, %arg2: tensor<5x1xf32>) -> (tensor<5x6xf32>) attributes {test.tolerance = 2.000e-05} {
  %r0 = "ttir.linear"(%arg0, %arg1, %arg2) : (tensor<5x8xf32>, tensor<8x6xf32>, tensor<5x1xf32>) -> (tensor<5x6xf32>)
  return %r0 : tensor<5x6xf32>
}
// -----
func.func @ttnn_linear_bias_of_rows(%arg0: tensor<5x8xf32>, %arg1: tensor<8x6xf32>, %arg2: tensor<5x1xf32>) -> (tensor<5x6xf32>) attributes {test.tolerance = 2.000e-05} {
  %r0 = "ttnn.linear"(%arg0, %arg1, %arg2) : (tensor<5x8xf32>, tensor<8x6xf32>, tensor<5x1xf32>) -> (tensor<5x6xf32>)
  return %r0 : tensor<5x6xf32>
}
// -----
func.func @ttir_linear_vectors(%arg0: tensor<8xf32>, %arg1: tensor<8xf32>, %arg2: tensor<3xf32>) -> (tensor<3xf32>) attributes {test.tolerance = 2.000e-05} {
  %r0 = "ttir.linear"(%arg0, %arg1, %arg2) : (tensor<8xf32>, tensor<8xf32>, tensor<3xf32>) -> (tensor<3xf32>)
  return %r0 : tensor<3xf32>
}
// -----
func.func @ttnn_linear_vectors(%arg0: tensor<8xf32>, %arg1: tensor<8xf32>, %arg2: tensor<3xf32>) -> (tensor<3xf32>) attributes {test.tolerance = 2.000e-05} {
  %r0 = "ttnn.linear"(%arg0, %arg1, %arg2) : (tensor<8xf32>, tensor<8xf32>, tensor<3xf32>) -> (tensor<3xf32>)
  return %r0 : tensor<3xf32>
}
// -----
func.func @ttir_linear_vector_by_batch(%arg0: tensor<8xf32>, %arg1: tensor<2x8x6xf32>, %arg2: tensor<2x6xf32>) -> (tensor<2x6xf32>) attributes {test.tolerance = 2.000e-05} {
  %r0 = "ttir.linear"(%arg0, %arg1, %arg2) : (tensor<8xf32>, tensor<2x8x6xf32>, tensor<2x6xf32>) -> (tensor<2x6xf32>)
  return %r0 : tensor<2x6xf32>
}
// -----
func.func @ttnn_linear_vector_by_batch(%arg0: tensor<8xf32>, %arg1: tensor<2x8x6xf32>, %arg2: tensor<2x6xf32>) -> (tensor<2x6xf32>) attributes {test.tolerance = 2.000e-05} {
  %r0 = "ttnn.linear"(%arg0, %arg1, %arg2) : (tensor<8xf32>, tensor<2x8x6xf32>, tensor<2x6xf32>) -> (tensor<2x6xf32>)
  return %r0 : tensor<2x6xf32>
}
// -----
func.func @ttir_linear_matrix_by_vector(%arg0: tensor<5x8xf32>, %arg1: tensor<8xf32>, %arg2: tensor<2x5xf32>) -> (tensor<2x5xf32>) attributes {test.tolerance = 2.000e-05} {
  %r0 = "ttir.linear"(%arg0, %arg1, %arg2) : (tensor<5x8xf32>, tensor<8xf32>, tensor<2x5xf32>) -> (tensor<2x5xf32>)
  return %r0 : tensor<2x5xf32>
}
// -----
func.func @ttnn_linear_matrix_by_vector(%arg0: tensor<5x8xf32>, %arg1: tensor<8xf32>, %arg2: tensor<2x5xf32>) -> (tensor<2x5xf32>) attributes {test.tolerance = 2.000e-05} {
  %r0 = "ttnn.linear"(%arg0, %arg1, %arg2) : (tensor<5x8xf32>, tensor<8xf32>, tensor<2x5xf32>) -> (tensor<2x5xf32>)
  return %r0 : tensor<2x5xf32>
}
// -----
func.func @ttir_dot_general_scrambled(%arg0: tensor<3x2x4x5xf32>, %arg1: tensor<5x2x3x3x2xf32>) -> (tensor<2x4x2x3xf32>) attributes {test.tolerance = 2.000e-05} {
  %r0 = "ttir.dot_general"(%arg0, %arg1) <{batch_dims_lhs = array<i64: 1>, batch_dims_rhs = array<i64: 4>, contract_dims_lhs = array<i64: 3, 0>, contract_dims_rhs = array<i64: 0, 2>}> : (tensor<3x2x4x5xf32>, tensor<5x2x3x3x2xf32>) -> (tensor<2x4x2x3xf32>)
  return %r0 : tensor<2x4x2x3xf32>
}
// -----
func.func @ttir_dot_general_outer(%arg0: tensor<3xf32>, %arg1: tensor<2x4xf32>) -> (tensor<3x2x4xf32>) attributes {test.tolerance = 2.000e-05} {
  %r0 = "ttir.dot_general"(%arg0, %arg1) <{batch_dims_lhs = array<i64>, batch_dims_rhs = array<i64>, contract_dims_lhs = array<i64>, contract_dims_rhs = array<i64>}> : (tensor<3xf32>, tensor<2x4xf32>) -> (tensor<3x2x4xf32>)
  return %r0 : tensor<3x2x4xf32>
}
// -----
func.func @ttir_dot_general_scalar(%arg0: tensor<7xf32>, %arg1: tensor<7xf32>) -> (tensor<f32>) attributes {test.tolerance = 2.000e-05} {
  %r0 = "ttir.dot_general"(%arg0, %arg1) <{batch_dims_lhs = array<i64>, batch_dims_rhs = array<i64>, contract_dims_lhs = array<i64: 0>, contract_dims_rhs = array<i64: 0>}> : (tensor<7xf32>, tensor<7xf32>) -> (tensor<f32>)
  return %r0 : tensor<f32>
}
// -----
func.func @ttir_sparse_right(%arg0: tensor<2x2x3x5xf32>, %arg1: tensor<1x3x5x4xf32>, %arg2: tensor<2x2x1x3xf32>) -> (tensor<2x2x1x3x3x4xf32>) attributes {test.tolerance = 2.000e-05} {
  %r0 = "ttir.sparse_matmul"(%arg0, %arg1, %arg2) : (tensor<2x2x3x5xf32>, tensor<1x3x5x4xf32>, tensor<2x2x1x3xf32>) -> (tensor<2x2x1x3x3x4xf32>)
  return %r0 : tensor<2x2x1x3x3x4xf32>
}
// -----
func.func @ttnn_sparse_right(%arg0: tensor<2x2x3x5xf32>, %arg1: tensor<1x3x5x4xf32>, %arg2: tensor<2x2x1x3xf32>) -> (tensor<2x2x1x3x3x4xf32>) attributes {test.tolerance = 2.000e-05} {
  %r0 = "ttnn.sparse_matmul"(%arg0, %arg1, %arg2) : (tensor<2x2x3x5xf32>, tensor<1x3x5x4xf32>, tensor<2x2x1x3xf32>) -> (tensor<2x2x1x3x3x4xf32>)
  return %r0 : tensor<2x2x1x3x3x4xf32>
}
// -----
func.func @ttir_sparse_left(%arg0: tensor<2x3x2x5xf32>, %arg1: tensor<1x3x5x4xf32>, %arg2: tensor<1x1x2x3xf32>) -> (tensor<2x3x2x4xf32>) attributes {test.tolerance = 2.000e-05} {
  %r0 = "ttir.sparse_matmul"(%arg0, %arg1, %arg2) <{is_input_a_sparse = true, is_input_b_sparse = false}> : (tensor<2x3x2x5xf32>, tensor<1x3x5x4xf32>, tensor<1x1x2x3xf32>) -> (tensor<2x3x2x4xf32>)
  return %r0 : tensor<2x3x2x4xf32>
}
// -----
func.func @ttnn_sparse_left(%arg0: tensor<2x3x2x5xf32>, %arg1: tensor<1x3x5x4xf32>, %arg2: tensor<1x1x2x3xf32>) -> (tensor<2x3x2x4xf32>) attributes {test.tolerance = 2.000e-05} {
  %r0 = "ttnn.sparse_matmul"(%arg0, %arg1, %arg2) <{is_input_a_sparse = true, is_input_b_sparse = false}> : (tensor<2x3x2x5xf32>, tensor<1x3x5x4xf32>, tensor<1x1x2x3xf32>) -> (tensor<2x3x2x4xf32>)
  return %r0 : tensor<2x3x2x4xf32>
}
