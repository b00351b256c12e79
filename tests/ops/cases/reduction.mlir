// Written by reduction.py.
func.func @ttir_sum(%arg0: tensor<2x2x3x19xf32>) -> (tensor<2x3xf32>) attributes {test.tolerance = 2.000e-05} {
  %r0 = "ttir.sum"(%arg0) <{dim_arg = [-1 : i32, 1 : i32], keep_dim = false}> : (tensor<2x2x3x19xf32>) -> (tensor<2x3xf32>)
  return %r0 : tensor<2x3xf32>
}
// -----
func.func @ttnn_sum(%arg0: tensor<2x2x3x19xf32>) -> (tensor<2x3xf32>) attributes {test.tolerance = 2.000e-05} {
  %r0 = "ttnn.sum"(%arg0) <{dim_arg = [-1 : i32, 1 : i32], keep_dim = false}> : (tensor<2x2x3x19xf32>) -> (tensor<2x3xf32>)
  return %r0 : tensor<2x3xf32>
}
// -----
func.func @ttir_sum_of_all(%arg0: tensor<2x2x3x19xf32>) -> (tensor<f32>) attributes {test.tolerance = 2.000e-05} {
  %r0 = "ttir.sum"(%arg0) <{keep_dim = false}> : (tensor<2x2x3x19xf32>) -> (tensor<f32>)
  return %r0 : tensor<f32>
}
// -----
func.func @ttnn_sum_of_all(%arg0: tensor<2x2x3x19xf32>) -> (tensor<f32>) attributes {test.tolerance = 2.000e-05} {
  %r0 = "ttnn.sum"(%arg0) <{keep_dim = false}> : (tensor<2x2x3x19xf32>) -> (tensor<f32>)
  return %r0 : tensor<f32>
}
// -----
func.func @ttnn_sum_2025_01(%arg0: tensor<2x2x3x19xbf16>) -> (tensor<2x2x1x19xbf16>) attributes {test.tolerance = 1.200e-02} {
  %r0 = "ttnn.sum"(%arg0) <{dim_arg = [2 : i32], keep_dim = true}> : (tensor<2x2x3x19xbf16>) -> (tensor<2x2x1x19xbf16>)
  return %r0 : tensor<2x2x1x19xbf16>
}
// -----
func.func @ttir_sum_f64(%arg0: tensor<2x2x3x19xf64>) -> (tensor<2x2x1x19xf64>) attributes {test.tolerance = 1.000e-11} {
  %r0 = "ttir.sum"(%arg0) <{dim_arg = [2 : i32], keep_dim = true}> : (tensor<2x2x3x19xf64>) -> (tensor<2x2x1x19xf64>)
  return %r0 : tensor<2x2x1x19xf64>
}
// -----
func.func @ttir_sum_integers(%arg0: tensor<3x9xi32>) -> (tensor<3xi32>) attributes {test.tolerance = 0.000e+00} {
  %r0 = "ttir.sum"(%arg0) <{dim_arg = [1 : i32], keep_dim = false}> : (tensor<3x9xi32>) -> (tensor<3xi32>)
  return %r0 : tensor<3xi32>
}
// -----
func.func @ttir_mean(%arg0: tensor<2x2x3x19xf32>) -> (tensor<2x3xf32>) attributes {test.tolerance = 2.000e-05} {
  %r0 = "ttir.mean"(%arg0) <{dim_arg = [-1 : i32, 1 : i32], keep_dim = false}> : (tensor<2x2x3x19xf32>) -> (tensor<2x3xf32>)
  return %r0 : tensor<2x3xf32>
}
// -----
func.func @ttnn_mean(%arg0: tensor<2x2x3x19xf32>) -> (tensor<2x3xf32>) attributes {test.tolerance = 2.000e-05} {
  %r0 = "ttnn.mean"(%arg0) <{dim_arg = [-1 : i32, 1 : i32], keep_dim = false}> : (tensor<2x2x3x19xf32>) -> (tensor<2x3xf32>)
  return %r0 : tensor<2x3xf32>
}
// -----
func.func @ttir_mean_of_all(%arg0: tensor<2x2x3x19xf32>) -> (tensor<f32>) attributes {test.tolerance = 2.000e-05} {
  %r0 = "ttir.mean"(%arg0) <{keep_dim = false}> : (tensor<2x2x3x19xf32>) -> (tensor<f32>)
  return %r0 : tensor<f32>
}
// -----
func.func @ttnn_mean_of_all(%arg0: tensor<2x2x3x19xf32>) -> (tensor<f32>) attributes {test.tolerance = 2.000e-05} {
  %r0 = "ttnn.mean"(%arg0) <{keep_dim = false}> : (tensor<2x2x3x19xf32>) -> (tensor<f32>)
  return %r0 : tensor<f32>
}
// -----
func.func @ttnn_mean_2025_01(%arg0: tensor<2x2x3x19xbf16>) -> (tensor<2x2x1x19xbf16>) attributes {test.tolerance = 1.200e-02} {
  %r0 = "ttnn.mean"(%arg0) <{dim_arg = [2 : i32], keep_dim = true}> : (tensor<2x2x3x19xbf16>) -> (tensor<2x2x1x19xbf16>)
  return %r0 : tensor<2x2x1x19xbf16>
}
// -----
func.func @ttir_mean_f64(%arg0: tensor<2x2x3x19xf64>) -> (tensor<2x2x1x19xf64>) attributes {test.tolerance = 1.000e-11} {
  %r0 = "ttir.mean"(%arg0) <{dim_arg = [2 : i32], keep_dim = true}> : (tensor<2x2x3x19xf64>) -> (tensor<2x2x1x19xf64>)
  return %r0 : tensor<2x2x1x19xf64>
}
// -----
func.func @ttir_max(%arg0: tensor<2x2x3x19xf32>) -> (tensor<2x3xf32>) attributes {test.tolerance = 2.000e-05} {
  %r0 = "ttir.max"(%arg0) <{dim_arg = [-1 : i32, 1 : i32], keep_dim = false}> : (tensor<2x2x3x19xf32>) -> (tensor<2x3xf32>)
  return %r0 : tensor<2x3xf32>
}
// -----
func.func @ttnn_max(%arg0: tensor<2x2x3x19xf32>) -> (tensor<2x3xf32>) attributes {test.tolerance = 2.000e-05} {
  %r0 = "ttnn.max"(%arg0) <{dim_arg = [-1 : i32, 1 : i32], keep_dim = false}> : (tensor<2x2x3x19xf32>) -> (tensor<2x3xf32>)
  return %r0 : tensor<2x3xf32>
}
// -----
func.func @ttir_max_of_all(%arg0: tensor<2x2x3x19xf32>) -> (tensor<f32>) attributes {test.tolerance = 2.000e-05} {
  %r0 = "ttir.max"(%arg0) <{keep_dim = false}> : (tensor<2x2x3x19xf32>) -> (tensor<f32>)
  return %r0 : tensor<f32>
}
// -----
func.func @ttnn_max_of_all(%arg0: tensor<2x2x3x19xf32>) -> (tensor<f32>) attributes {test.tolerance = 2.000e-05} {
  %r0 = "ttnn.max"(%arg0) <{keep_dim = false}> : (tensor<2x2x3x19xf32>) -> (tensor<f32>)
  return %r0 : tensor<f32>
}
// -----
func.func @ttnn_max_2025_01(%arg0: tensor<2x2x3x19xbf16>) -> (tensor<2x2x1x19xbf16>) attributes {test.tolerance = 1.200e-02} {
  %r0 = "ttnn.max"(%arg0) <{dim_arg = [2 : i32], keep_dim = true}> : (tensor<2x2x3x19xbf16>) -> (tensor<2x2x1x19xbf16>)
  return %r0 : tensor<2x2x1x19xbf16>
}
// -----
func.func @ttir_max_f64(%arg0: tensor<2x2x3x19xf64>) -> (tensor<2x2x1x19xf64>) attributes {test.tolerance = 1.000e-11} {
  %r0 = "ttir.max"(%arg0) <{dim_arg = [2 : i32], keep_dim = true}> : (tensor<2x2x3x19xf64>) -> (tensor<2x2x1x19xf64>)
  return %r0 : tensor<2x2x1x19xf64>
}
// -----
func.func @ttir_max_integers(%arg0: tensor<3x9xi32>) -> (tensor<3xi32>) attributes {test.tolerance = 0.000e+00} {
  %r0 = "ttir.max"(%arg0) <{dim_arg = [1 : i32], keep_dim = false}> : (tensor<3x9xi32>) -> (tensor<3xi32>)
  return %r0 : tensor<3xi32>
}
// -----
func.func @ttir_min(%arg0: tensor<2x2x3x19xf32>) -> (tensor<2x3xf32>) attributes {test.tolerance = 2.000e-05} {
  %r0 = "ttir.min"(%arg0) <{dim_arg = [-1 : i32, 1 : i32], keep_dim = false}> : (tensor<2x2x3x19xf32>) -> (tensor<2x3xf32>)
  return %r0 : tensor<2x3xf32>
}
// -----
func.func @ttnn_min(%arg0: tensor<2x2x3x19xf32>) -> (tensor<2x3xf32>) attributes {test.tolerance = 2.000e-05} {
  %r0 = "ttnn.min"(%arg0) <{dim_arg = [-1 : i32, 1 : i32], keep_dim = false}> : (tensor<2x2x3x19xf32>) -> (tensor<2x3xf32>)
  return %r0 : tensor<2x3xf32>
}
// -----
func.func @ttir_min_of_all(%arg0: tensor<2x2x3x19xf32>) -> (tensor<f32>) attributes {test.tolerance = 2.000e-05} {
  %r0 = "ttir.min"(%arg0) <{keep_dim = false}> : (tensor<2x2x3x19xf32>) -> (tensor<f32>)
  return %r0 : tensor<f32>
}
// -----
func.func @ttnn_min_of_all(%arg0: tensor<2x2x3x19xf32>) -> (tensor<f32>) attributes {test.tolerance = 2.000e-05} {
  %r0 = "ttnn.min"(%arg0) <{keep_dim = false}> : (tensor<2x2x3x19xf32>) -> (tensor<f32>)
  return %r0 : tensor<f32>
}
// -----
func.func @ttnn_min_2025_01(%arg0: tensor<2x2x3x19xbf16>) -> (tensor<2x2x1x19xbf16>) attributes {test.tolerance = 1.200e-02} {
  %r0 = "ttnn.min"(%arg0) <{dim_arg = [2 : i32], keep_dim = true}> : (tensor<2x2x3x19xbf16>) -> (tensor<2x2x1x19xbf16>)
  return %r0 : tensor<2x2x1x19xbf16>
}
// -----
func.func @ttir_min_f64(%arg0: tensor<2x2x3x19xf64>) -> (tensor<2x2x1x19xf64>) attributes {test.tolerance = 1.000e-11} {
  %r0 = "ttir.min"(%arg0) <{dim_arg = [2 : i32], keep_dim = true}> : (tensor<2x2x3x19xf64>) -> (tensor<2x2x1x19xf64>)
  return %r0 : tensor<2x2x1x19xf64>
}
// -----
func.func @ttir_min_integers(%arg0: tensor<3x9xi32>) -> (tensor<3xi32>) attributes {test.tolerance = 0.000e+00} {
  %r0 = "ttir.min"(%arg0) <{dim_arg = [1 : i32], keep_dim = false}> : (tensor<3x9xi32>) -> (tensor<3xi32>)
  return %r0 : tensor<3xi32>
}
// -----
func.func @ttir_sum_of_nothing(%arg0: tensor<3x0xf32>) -> (tensor<3xf32>) attributes {test.tolerance = 2.000e-05} {
  %r0 = "ttir.sum"(%arg0) <{dim_arg = [1 : i32], keep_dim = false}> : (tensor<3x0xf32>) -> (tensor<3xf32>)
  return %r0 : tensor<3xf32>
}
// -----
func.func @ttir_sum_scalar(%arg0: tensor<f32>) -> (tensor<f32>) attributes {test.tolerance = 2.000e-05} {
  %r0 = "ttir.sum"(%arg0) <{keep_dim = false}> : (tensor<f32>) -> (tensor<f32>)
  return %r0 : tensor<f32>
}
// -----
func.func @ttir_sum_bools(%arg0: tensor<3x9xi1>) -> (tensor<3xi32>) attributes {test.tolerance = 0.000e+00} {
  %r0 = "ttir.sum"(%arg0) <{dim_arg = [1 : i32], keep_dim = false}> : (tensor<3x9xi1>) -> (tensor<3xi32>)
  return %r0 : tensor<3xi32>
}
// -----
func.func @ttir_prod(%arg0: tensor<2x2x3x19xf32>) -> (tensor<2x3xf32>) attributes {test.tolerance = 2.000e-05} {
  %r0 = "ttir.prod"(%arg0) <{dim_arg = [-1 : i32, 1 : i32], keep_dim = false}> : (tensor<2x2x3x19xf32>) -> (tensor<2x3xf32>)
  return %r0 : tensor<2x3xf32>
}
// -----
func.func @ttir_prod_integers(%arg0: tensor<3x9xi32>) -> (tensor<3xi32>) attributes {test.tolerance = 0.000e+00} {
  %r0 = "ttir.prod"(%arg0) <{dim_arg = [1 : i32], keep_dim = false}> : (tensor<3x9xi32>) -> (tensor<3xi32>)
  return %r0 : tensor<3xi32>
}
// -----
func.func @ttnn_prod(%arg0: tensor<2x2x3x19xf32>) -> (tensor<2x2x1x19xf32>) attributes {test.tolerance = 2.000e-05} {
  %r0 = "ttnn.prod"(%arg0) <{dim_arg = -2 : si64, keep_dim = true}> : (tensor<2x2x3x19xf32>) -> (tensor<2x2x1x19xf32>)
  return %r0 : tensor<2x2x1x19xf32>
}
// -----
func.func @ttnn_prod_2025_01(%arg0: tensor<2x2x3x19xf32>) -> (tensor<2x3x19xf32>) attributes {test.tolerance = 2.000e-05} {
  %r0 = "ttnn.prod"(%arg0) <{all_dimensions = false, dim_arg = 1 : i64, keep_dim = false}> : (tensor<2x2x3x19xf32>) -> (tensor<2x3x19xf32>)
  return %r0 : tensor<2x3x19xf32>
}
// -----
func.func @ttnn_prod_of_all_2025_01(%arg0: tensor<2x2x3x19xf32>) -> (tensor<1xf32>) attributes {test.tolerance = 2.000e-05} {
  %r0 = "ttnn.prod"(%arg0) <{all_dimensions = true, dim_arg = 1 : i64, keep_dim = false}> : (tensor<2x2x3x19xf32>) -> (tensor<1xf32>)
  return %r0 : tensor<1xf32>
}
// -----
func.func @ttir_argmax(%arg0: tensor<2x2x3x19xf32>) -> (tensor<2x3xi32>) attributes {test.tolerance = 0.000e+00} {
  %r0 = "ttir.argmax"(%arg0) <{dim_arg = [-1 : i32, 1 : i32], keep_dim = false}> : (tensor<2x2x3x19xf32>) -> (tensor<2x3xi32>)
  return %r0 : tensor<2x3xi32>
}
// -----
func.func @ttir_argmax_integers(%arg0: tensor<3x9xi32>) -> (tensor<3xi32>) attributes {test.tolerance = 0.000e+00} {
  %r0 = "ttir.argmax"(%arg0) <{dim_arg = [1 : i32], keep_dim = false}> : (tensor<3x9xi32>) -> (tensor<3xi32>)
  return %r0 : tensor<3xi32>
}
// -----
func.func @ttnn_argmax(%arg0: tensor<2x2x3x19xf32>) -> (tensor<2x2x3x1xui32>) attributes {test.tolerance = 0.000e+00} {
  %r0 = "ttnn.argmax"(%arg0) <{dim = 3 : si32, keep_dim = true}> : (tensor<2x2x3x19xf32>) -> (tensor<2x2x3x1xui32>)
  return %r0 : tensor<2x2x3x1xui32>
}
// -----
func.func @ttnn_argmax_of_all(%arg0: tensor<2x2x3x19xf32>) -> (tensor<ui32>) attributes {test.tolerance = 0.000e+00} {
  %r0 = "ttnn.argmax"(%arg0) : (tensor<2x2x3x19xf32>) -> (tensor<ui32>)
  return %r0 : tensor<ui32>
}
// -----
func.func @ttir_reduce_and(%arg0: tensor<3x3xf32>) -> (tensor<3xf32>) attributes {test.tolerance = 0.000e+00} {
  %r0 = "ttir.reduce_and"(%arg0) <{dim_arg = [1 : i32], keep_dim = false}> : (tensor<3x3xf32>) -> (tensor<3xf32>)
  return %r0 : tensor<3xf32>
}
// -----
func.func @ttir_reduce_or(%arg0: tensor<3x3xf32>) -> (tensor<3xf32>) attributes {test.tolerance = 0.000e+00} {
  %r0 = "ttir.reduce_or"(%arg0) <{dim_arg = [1 : i32], keep_dim = false}> : (tensor<3x3xf32>) -> (tensor<3xf32>)
  return %r0 : tensor<3xf32>
}
// -----
func.func @ttir_reduce_or_bools(%arg0: tensor<2x2x3x19xi1>) -> (tensor<2x2x1x19xi1>) attributes {test.tolerance = 0.000e+00} {
  %r0 = "ttir.reduce_or"(%arg0) <{dim_arg = [2 : i32], keep_dim = true}> : (tensor<2x2x3x19xi1>) -> (tensor<2x2x1x19xi1>)
  return %r0 : tensor<2x2x1x19xi1>
}
// -----
func.func @ttir_cumsum(%arg0: tensor<2x2x3x19xf32>) -> (tensor<2x2x3x19xf32>) attributes {test.tolerance = 2.000e-05} {
  %r0 = "ttir.cumsum"(%arg0) <{dim = -1 : i64}> : (tensor<2x2x3x19xf32>) -> (tensor<2x2x3x19xf32>)
  return %r0 : tensor<2x2x3x19xf32>
}
// -----
func.func @ttnn_cumsum(%arg0: tensor<2x2x3x19xf32>) -> (tensor<2x2x3x19xf32>) attributes {test.tolerance = 2.000e-05} {
  %r0 = "ttnn.cumsum"(%arg0) <{dim = 1 : si32}> : (tensor<2x2x3x19xf32>) -> (tensor<2x2x3x19xf32>)
  return %r0 : tensor<2x2x3x19xf32>
}
// -----
func.func @ttir_cumprod(%arg0: tensor<2x2x3x19xf32>) -> (tensor<2x2x3x19xf32>) attributes {test.tolerance = 2.000e-05} {
  %r0 = "ttir.cumprod"(%arg0) <{dim = -1 : i64}> : (tensor<2x2x3x19xf32>) -> (tensor<2x2x3x19xf32>)
  return %r0 : tensor<2x2x3x19xf32>
}
// -----
func.func @ttnn_cumprod(%arg0: tensor<2x2x3x19xf32>) -> (tensor<2x2x3x19xf32>) attributes {test.tolerance = 2.000e-05} {
  %r0 = "ttnn.cumprod"(%arg0) <{dim = 1 : si32}> : (tensor<2x2x3x19xf32>) -> (tensor<2x2x3x19xf32>)
  return %r0 : tensor<2x2x3x19xf32>
}
// -----
func.func @ttir_cumsum_integers(%arg0: tensor<3x9xi32>) -> (tensor<3x9xi32>) attributes {test.tolerance = 0.000e+00} {
  %r0 = "ttir.cumsum"(%arg0) <{dim = 1 : i64}> : (tensor<3x9xi32>) -> (tensor<3x9xi32>)
  return %r0 : tensor<3x9xi32>
}
// -----
func.func @ttnn_moreh_cumsum_2025_01(%arg0: tensor<2x2x3x19xf32>) -> (tensor<2x2x3x19xf32>) attributes {test.tolerance = 2.000e-05} {
  %out = "ttnn.empty"() <{shape = #ttnn.shape<2x2x3x19>}> : () -> tensor<2x2x3x19xf32>
  %r0 = "ttnn.moreh_cumsum"(%arg0, %out) <{dim = 0 : i64}> : (tensor<2x2x3x19xf32>, tensor<2x2x3x19xf32>) -> (tensor<2x2x3x19xf32>)
  return %r0 : tensor<2x2x3x19xf32>
}
// -----
func.func @ttir_softmax(%arg0: tensor<2x2x3x19xf32>) -> (tensor<2x2x3x19xf32>) attributes {test.tolerance = 2.000e-05} {
  %r0 = "ttir.softmax"(%arg0) <{dimension = -1 : si32, numericStable = true}> : (tensor<2x2x3x19xf32>) -> (tensor<2x2x3x19xf32>)
  return %r0 : tensor<2x2x3x19xf32>
}
// -----
func.func @ttnn_softmax(%arg0: tensor<2x2x3x19xf32>) -> (tensor<2x2x3x19xf32>) attributes {test.tolerance = 2.000e-05} {
  %r0 = "ttnn.softmax"(%arg0) <{dimension = -1 : si32, numericStable = true}> : (tensor<2x2x3x19xf32>) -> (tensor<2x2x3x19xf32>)
  return %r0 : tensor<2x2x3x19xf32>
}
// -----
func.func @ttir_softmax_across(%arg0: tensor<2x2x3x19xbf16>) -> (tensor<2x2x3x19xbf16>) attributes {test.tolerance = 1.200e-02} {
  %r0 = "ttir.softmax"(%arg0) <{dimension = 1 : si32}> : (tensor<2x2x3x19xbf16>) -> (tensor<2x2x3x19xbf16>)
  return %r0 : tensor<2x2x3x19xbf16>
}
// -----
func.func @ttir_softmax_f64(%arg0: tensor<2x2x3x19xf64>) -> (tensor<2x2x3x19xf64>) attributes {test.tolerance = 1.000e-11} {
  %r0 = "ttir.softmax"(%arg0) <{dimension = 2 : si32}> : (tensor<2x2x3x19xf64>) -> (tensor<2x2x3x19xf64>)
  return %r0 : tensor<2x2x3x19xf64>
}
// -----
func.func @ttnn_softmax_2025_01(%arg0: tensor<2x2x3x19xf32>) -> (tensor<2x2x3x19xf32>) attributes {test.tolerance = 2.000e-05} {
  %r0 = "ttnn.softmax"(%arg0) <{dimension = 3 : si32}> : (tensor<2x2x3x19xf32>) -> (tensor<2x2x3x19xf32>)
  return %r0 : tensor<2x2x3x19xf32>
}
// -----
func.func @ttir_prod_rank_5(%arg0: tensor<2x2x3x2x4xf32>) -> (tensor<2x2x2x4xf32>) attributes {test.tolerance = 2.000e-05} {
  %r0 = "ttir.prod"(%arg0) <{dim_arg = [2 : i32], keep_dim = false}> : (tensor<2x2x3x2x4xf32>) -> (tensor<2x2x2x4xf32>)
  return %r0 : tensor<2x2x2x4xf32>
}
// -----
func.func @ttir_argmax_integer_columns(%arg0: tensor<3x9xi32>) -> (tensor<9xi32>) attributes {test.tolerance = 0.000e+00} {
  %r0 = "ttir.argmax"(%arg0) <{dim_arg = [0 : i32], keep_dim = false}> : (tensor<3x9xi32>) -> (tensor<9xi32>)
  return %r0 : tensor<9xi32>
}
