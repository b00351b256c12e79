// Written by unary.py.
func.func @ttir_abs(%arg0: tensor<3x7xf32>) -> (tensor<3x7xf32>) attributes {test.tolerance = 2.000e-05} {
  %r0 = "ttir.abs"(%arg0) : (tensor<3x7xf32>) -> (tensor<3x7xf32>)
  return %r0 : tensor<3x7xf32>
}
// -----
func.func @ttnn_abs(%arg0: tensor<3x7xf32>) -> (tensor<3x7xf32>) attributes {test.tolerance = 2.000e-05} {
  %r0 = "ttnn.abs"(%arg0) : (tensor<3x7xf32>) -> (tensor<3x7xf32>)
  return %r0 : tensor<3x7xf32>
}
// -----
func.func @ttnn_abs_2025_01(%arg0: tensor<3x7xf32>) -> (tensor<3x7xf32>) attributes {test.tolerance = 2.000e-05} {
  %out = "ttnn.empty"() <{shape = #ttnn.shape<3x7>}> : () -> tensor<3x7xf32>
  %r0 = "ttnn.abs"(%arg0, %out) <{operandSegmentSizes = array<i32: 1, 1>}> : (tensor<3x7xf32>, tensor<3x7xf32>) -> (tensor<3x7xf32>)
  return %r0 : tensor<3x7xf32>
}
// -----
func.func @ttir_acos(%arg0: tensor<3x7xf32>) -> (tensor<3x7xf32>) attributes {test.tolerance = 2.000e-05} {
  %r0 = "ttir.acos"(%arg0) : (tensor<3x7xf32>) -> (tensor<3x7xf32>)
  return %r0 : tensor<3x7xf32>
}
// -----
func.func @ttnn_acos(%arg0: tensor<3x7xf32>) -> (tensor<3x7xf32>) attributes {test.tolerance = 2.000e-05} {
  %r0 = "ttnn.acos"(%arg0) : (tensor<3x7xf32>) -> (tensor<3x7xf32>)
  return %r0 : tensor<3x7xf32>
}
// -----
func.func @ttir_asin(%arg0: tensor<3x7xf32>) -> (tensor<3x7xf32>) attributes {test.tolerance = 2.000e-05} {
  %r0 = "ttir.asin"(%arg0) : (tensor<3x7xf32>) -> (tensor<3x7xf32>)
  return %r0 : tensor<3x7xf32>
}
// -----
func.func @ttnn_asin(%arg0: tensor<3x7xf32>) -> (tensor<3x7xf32>) attributes {test.tolerance = 2.000e-05} {
  %r0 = "ttnn.asin"(%arg0) : (tensor<3x7xf32>) -> (tensor<3x7xf32>)
  return %r0 : tensor<3x7xf32>
}
// -----
func.func @ttir_asinh(%arg0: tensor<3x7xf32>) -> (tensor<3x7xf32>) attributes {test.tolerance = 2.000e-05} {
  %r0 = "ttir.asinh"(%arg0) : (tensor<3x7xf32>) -> (tensor<3x7xf32>)
  return %r0 : tensor<3x7xf32>
}
// -----
func.func @ttnn_asinh(%arg0: tensor<3x7xf32>) -> (tensor<3x7xf32>) attributes {test.tolerance = 2.000e-05} {
  %r0 = "ttnn.asinh"(%arg0) : (tensor<3x7xf32>) -> (tensor<3x7xf32>)
  return %r0 : tensor<3x7xf32>
}
// -----
func.func @ttir_atan(%arg0: tensor<3x7xf32>) -> (tensor<3x7xf32>) attributes {test.tolerance = 2.000e-05} {
  %r0 = "ttir.atan"(%arg0) : (tensor<3x7xf32>) -> (tensor<3x7xf32>)
  return %r0 : tensor<3x7xf32>
}
// -----
func.func @ttnn_atan(%arg0: tensor<3x7xf32>) -> (tensor<3x7xf32>) attributes {test.tolerance = 2.000e-05} {
  %r0 = "ttnn.atan"(%arg0) : (tensor<3x7xf32>) -> (tensor<3x7xf32>)
  return %r0 : tensor<3x7xf32>
}
// -----
func.func @ttir_cbrt(%arg0: tensor<3x7xf32>) -> (tensor<3x7xf32>) attributes {test.tolerance = 2.000e-05} {
  %r0 = "ttir.cbrt"(%arg0) : (tensor<3x7xf32>) -> (tensor<3x7xf32>)
  return %r0 : tensor<3x7xf32>
}
// -----
func.func @ttnn_cbrt(%arg0: tensor<3x7xf32>) -> (tensor<3x7xf32>) attributes {test.tolerance = 2.000e-05} {
  %r0 = "ttnn.cbrt"(%arg0) : (tensor<3x7xf32>) -> (tensor<3x7xf32>)
  return %r0 : tensor<3x7xf32>
}
// -----
func.func @ttnn_cbrt_2025_01(%arg0: tensor<3x7xf32>) -> (tensor<3x7xf32>) attributes {test.tolerance = 2.000e-05} {
  %out = "ttnn.empty"() <{shape = #ttnn.shape<3x7>}> : () -> tensor<3x7xf32>
  %r0 = "ttnn.cbrt"(%arg0, %out) <{operandSegmentSizes = array<i32: 1, 1>}> : (tensor<3x7xf32>, tensor<3x7xf32>) -> (tensor<3x7xf32>)
  return %r0 : tensor<3x7xf32>
}
// -----
func.func @ttir_ceil(%arg0: tensor<3x7xf32>) -> (tensor<3x7xf32>) attributes {test.tolerance = 2.000e-05} {
  %r0 = "ttir.ceil"(%arg0) : (tensor<3x7xf32>) -> (tensor<3x7xf32>)
  return %r0 : tensor<3x7xf32>
}
// -----
func.func @ttnn_ceil(%arg0: tensor<3x7xf32>) -> (tensor<3x7xf32>) attributes {test.tolerance = 2.000e-05} {
  %r0 = "ttnn.ceil"(%arg0) : (tensor<3x7xf32>) -> (tensor<3x7xf32>)
  return %r0 : tensor<3x7xf32>
}
// -----
func.func @ttnn_ceil_2025_01(%arg0: tensor<3x7xf32>) -> (tensor<3x7xf32>) attributes {test.tolerance = 2.000e-05} {
  %out = "ttnn.empty"() <{shape = #ttnn.shape<3x7>}> : () -> tensor<3x7xf32>
  %r0 = "ttnn.ceil"(%arg0, %out) <{operandSegmentSizes = array<i32: 1, 1>}> : (tensor<3x7xf32>, tensor<3x7xf32>) -> (tensor<3x7xf32>)
  return %r0 : tensor<3x7xf32>
}
// -----
func.func @ttir_cos(%arg0: tensor<3x7xf32>) -> (tensor<3x7xf32>) attributes {test.tolerance = 2.000e-05} {
  %r0 = "ttir.cos"(%arg0) : (tensor<3x7xf32>) -> (tensor<3x7xf32>)
  return %r0 : tensor<3x7xf32>
}
// -----
func.func @ttnn_cos(%arg0: tensor<3x7xf32>) -> (tensor<3x7xf32>) attributes {test.tolerance = 2.000e-05} {
  %r0 = "ttnn.cos"(%arg0) : (tensor<3x7xf32>) -> (tensor<3x7xf32>)
  return %r0 : tensor<3x7xf32>
}
// -----
func.func @ttnn_cos_2025_01(%arg0: tensor<3x7xf32>) -> (tensor<3x7xf32>) attributes {test.tolerance = 2.000e-05} {
  %out = "ttnn.empty"() <{shape = #ttnn.shape<3x7>}> : () -> tensor<3x7xf32>
  %r0 = "ttnn.cos"(%arg0, %out) <{operandSegmentSizes = array<i32: 1, 1>}> : (tensor<3x7xf32>, tensor<3x7xf32>) -> (tensor<3x7xf32>)
  return %r0 : tensor<3x7xf32>
}
// -----
func.func @ttir_erf(%arg0: tensor<3x7xf32>) -> (tensor<3x7xf32>) attributes {test.tolerance = 2.000e-05} {
  %r0 = "ttir.erf"(%arg0) : (tensor<3x7xf32>) -> (tensor<3x7xf32>)
  return %r0 : tensor<3x7xf32>
}
// -----
func.func @ttnn_erf(%arg0: tensor<3x7xf32>) -> (tensor<3x7xf32>) attributes {test.tolerance = 2.000e-05} {
  %r0 = "ttnn.erf"(%arg0) : (tensor<3x7xf32>) -> (tensor<3x7xf32>)
  return %r0 : tensor<3x7xf32>
}
// -----
func.func @ttir_erfc(%arg0: tensor<3x7xf32>) -> (tensor<3x7xf32>) attributes {test.tolerance = 2.000e-05} {
  %r0 = "ttir.erfc"(%arg0) : (tensor<3x7xf32>) -> (tensor<3x7xf32>)
  return %r0 : tensor<3x7xf32>
}
// -----
func.func @ttnn_erfc(%arg0: tensor<3x7xf32>) -> (tensor<3x7xf32>) attributes {test.tolerance = 2.000e-05} {
  %r0 = "ttnn.erfc"(%arg0) : (tensor<3x7xf32>) -> (tensor<3x7xf32>)
  return %r0 : tensor<3x7xf32>
}
// -----
func.func @ttir_exp(%arg0: tensor<3x7xf32>) -> (tensor<3x7xf32>) attributes {test.tolerance = 2.000e-05} {
  %r0 = "ttir.exp"(%arg0) : (tensor<3x7xf32>) -> (tensor<3x7xf32>)
  return %r0 : tensor<3x7xf32>
}
// -----
func.func @ttnn_exp(%arg0: tensor<3x7xf32>) -> (tensor<3x7xf32>) attributes {test.tolerance = 2.000e-05} {
  %r0 = "ttnn.exp"(%arg0) : (tensor<3x7xf32>) -> (tensor<3x7xf32>)
  return %r0 : tensor<3x7xf32>
}
// -----
func.func @ttnn_exp_2025_01(%arg0: tensor<3x7xf32>) -> (tensor<3x7xf32>) attributes {test.tolerance = 2.000e-05} {
  %out = "ttnn.empty"() <{shape = #ttnn.shape<3x7>}> : () -> tensor<3x7xf32>
  %r0 = "ttnn.exp"(%arg0, %out) <{operandSegmentSizes = array<i32: 1, 1>}> : (tensor<3x7xf32>, tensor<3x7xf32>) -> (tensor<3x7xf32>)
  return %r0 : tensor<3x7xf32>
}
// -----
func.func @ttir_exp2(%arg0: tensor<3x7xf32>) -> (tensor<3x7xf32>) attributes {test.tolerance = 2.000e-05} {
  %r0 = "ttir.exp2"(%arg0) : (tensor<3x7xf32>) -> (tensor<3x7xf32>)
  return %r0 : tensor<3x7xf32>
}
// -----
func.func @ttir_expm1(%arg0: tensor<3x7xf32>) -> (tensor<3x7xf32>) attributes {test.tolerance = 2.000e-05} {
  %r0 = "ttir.expm1"(%arg0) : (tensor<3x7xf32>) -> (tensor<3x7xf32>)
  return %r0 : tensor<3x7xf32>
}
// -----
func.func @ttnn_expm1(%arg0: tensor<3x7xf32>) -> (tensor<3x7xf32>) attributes {test.tolerance = 2.000e-05} {
  %r0 = "ttnn.expm1"(%arg0) : (tensor<3x7xf32>) -> (tensor<3x7xf32>)
  return %r0 : tensor<3x7xf32>
}
// -----
func.func @ttnn_expm1_2025_01(%arg0: tensor<3x7xf32>) -> (tensor<3x7xf32>) attributes {test.tolerance = 2.000e-05} {
  %out = "ttnn.empty"() <{shape = #ttnn.shape<3x7>}> : () -> tensor<3x7xf32>
  %r0 = "ttnn.expm1"(%arg0, %out) <{operandSegmentSizes = array<i32: 1, 1>}> : (tensor<3x7xf32>, tensor<3x7xf32>) -> (tensor<3x7xf32>)
  return %r0 : tensor<3x7xf32>
}
// -----
func.func @ttir_floor(%arg0: tensor<3x7xf32>) -> (tensor<3x7xf32>) attributes {test.tolerance = 2.000e-05} {
  %r0 = "ttir.floor"(%arg0) : (tensor<3x7xf32>) -> (tensor<3x7xf32>)
  return %r0 : tensor<3x7xf32>
}
// -----
func.func @ttnn_floor(%arg0: tensor<3x7xf32>) -> (tensor<3x7xf32>) attributes {test.tolerance = 2.000e-05} {
  %r0 = "ttnn.floor"(%arg0) : (tensor<3x7xf32>) -> (tensor<3x7xf32>)
  return %r0 : tensor<3x7xf32>
}
// -----
func.func @ttnn_floor_2025_01(%arg0: tensor<3x7xf32>) -> (tensor<3x7xf32>) attributes {test.tolerance = 2.000e-05} {
  %out = "ttnn.empty"() <{shape = #ttnn.shape<3x7>}> : () -> tensor<3x7xf32>
  %r0 = "ttnn.floor"(%arg0, %out) <{operandSegmentSizes = array<i32: 1, 1>}> : (tensor<3x7xf32>, tensor<3x7xf32>) -> (tensor<3x7xf32>)
  return %r0 : tensor<3x7xf32>
}
// -----
func.func @ttir_frac(%arg0: tensor<3x7xf32>) -> (tensor<3x7xf32>) attributes {test.tolerance = 2.000e-05} {
  %r0 = "ttir.frac"(%arg0) : (tensor<3x7xf32>) -> (tensor<3x7xf32>)
  return %r0 : tensor<3x7xf32>
}
// -----
func.func @ttir_gelu(%arg0: tensor<3x7xf32>) -> (tensor<3x7xf32>) attributes {test.tolerance = 2.000e-05} {
  %r0 = "ttir.gelu"(%arg0) : (tensor<3x7xf32>) -> (tensor<3x7xf32>)
  return %r0 : tensor<3x7xf32>
}
// -----
func.func @ttnn_gelu(%arg0: tensor<3x7xf32>) -> (tensor<3x7xf32>) attributes {test.tolerance = 2.000e-05} {
  %r0 = "ttnn.gelu"(%arg0) : (tensor<3x7xf32>) -> (tensor<3x7xf32>)
  return %r0 : tensor<3x7xf32>
}
// -----
func.func @ttnn_gelu_2025_01(%arg0: tensor<3x7xf32>) -> (tensor<3x7xf32>) attributes {test.tolerance = 2.000e-05} {
  %out = "ttnn.empty"() <{shape = #ttnn.shape<3x7>}> : () -> tensor<3x7xf32>
  %r0 = "ttnn.gelu"(%arg0, %out) <{operandSegmentSizes = array<i32: 1, 1>}> : (tensor<3x7xf32>, tensor<3x7xf32>) -> (tensor<3x7xf32>)
  return %r0 : tensor<3x7xf32>
}
// -----
func.func @ttir_hardsigmoid(%arg0: tensor<3x7xf32>) -> (tensor<3x7xf32>) attributes {test.tolerance = 2.000e-05} {
  %r0 = "ttir.hardsigmoid"(%arg0) : (tensor<3x7xf32>) -> (tensor<3x7xf32>)
  return %r0 : tensor<3x7xf32>
}
// -----
func.func @ttnn_hardsigmoid(%arg0: tensor<3x7xf32>) -> (tensor<3x7xf32>) attributes {test.tolerance = 2.000e-05} {
  %r0 = "ttnn.hardsigmoid"(%arg0) : (tensor<3x7xf32>) -> (tensor<3x7xf32>)
  return %r0 : tensor<3x7xf32>
}
// -----
func.func @ttir_isfinite(%arg0: tensor<6xf32>) -> (tensor<6xf32>) attributes {test.tolerance = 2.000e-05} {
  %r0 = "ttir.isfinite"(%arg0) : (tensor<6xf32>) -> (tensor<6xf32>)
  return %r0 : tensor<6xf32>
}
// -----
func.func @ttnn_isfinite(%arg0: tensor<6xf32>) -> (tensor<6xf32>) attributes {test.tolerance = 2.000e-05} {
  %r0 = "ttnn.isfinite"(%arg0) : (tensor<6xf32>) -> (tensor<6xf32>)
  return %r0 : tensor<6xf32>
}
// -----
func.func @ttnn_isfinite_2025_01(%arg0: tensor<6xf32>) -> (tensor<6xf32>) attributes {test.tolerance = 2.000e-05} {
  %out = "ttnn.empty"() <{shape = #ttnn.shape<6>}> : () -> tensor<6xf32>
  %r0 = "ttnn.isfinite"(%arg0, %out) <{operandSegmentSizes = array<i32: 1, 1>}> : (tensor<6xf32>, tensor<6xf32>) -> (tensor<6xf32>)
  return %r0 : tensor<6xf32>
}
// -----
func.func @ttir_log(%arg0: tensor<3x7xf32>) -> (tensor<3x7xf32>) attributes {test.tolerance = 2.000e-05} {
  %r0 = "ttir.log"(%arg0) : (tensor<3x7xf32>) -> (tensor<3x7xf32>)
  return %r0 : tensor<3x7xf32>
}
// -----
func.func @ttnn_log(%arg0: tensor<3x7xf32>) -> (tensor<3x7xf32>) attributes {test.tolerance = 2.000e-05} {
  %r0 = "ttnn.log"(%arg0) : (tensor<3x7xf32>) -> (tensor<3x7xf32>)
  return %r0 : tensor<3x7xf32>
}
// -----
func.func @ttnn_log_2025_01(%arg0: tensor<3x7xf32>) -> (tensor<3x7xf32>) attributes {test.tolerance = 2.000e-05} {
  %out = "ttnn.empty"() <{shape = #ttnn.shape<3x7>}> : () -> tensor<3x7xf32>
  %r0 = "ttnn.log"(%arg0, %out) <{operandSegmentSizes = array<i32: 1, 1>}> : (tensor<3x7xf32>, tensor<3x7xf32>) -> (tensor<3x7xf32>)
  return %r0 : tensor<3x7xf32>
}
// -----
func.func @ttir_log1p(%arg0: tensor<3x7xf32>) -> (tensor<3x7xf32>) attributes {test.tolerance = 2.000e-05} {
  %r0 = "ttir.log1p"(%arg0) : (tensor<3x7xf32>) -> (tensor<3x7xf32>)
  return %r0 : tensor<3x7xf32>
}
// -----
func.func @ttnn_log1p(%arg0: tensor<3x7xf32>) -> (tensor<3x7xf32>) attributes {test.tolerance = 2.000e-05} {
  %r0 = "ttnn.log1p"(%arg0) : (tensor<3x7xf32>) -> (tensor<3x7xf32>)
  return %r0 : tensor<3x7xf32>
}
// -----
func.func @ttnn_log1p_2025_01(%arg0: tensor<3x7xf32>) -> (tensor<3x7xf32>) attributes {test.tolerance = 2.000e-05} {
  %out = "ttnn.empty"() <{shape = #ttnn.shape<3x7>}> : () -> tensor<3x7xf32>
  %r0 = "ttnn.log1p"(%arg0, %out) <{operandSegmentSizes = array<i32: 1, 1>}> : (tensor<3x7xf32>, tensor<3x7xf32>) -> (tensor<3x7xf32>)
  return %r0 : tensor<3x7xf32>
}
// -----
func.func @ttir_logical_not(%arg0: tensor<6xf32>) -> (tensor<6xf32>) attributes {test.tolerance = 2.000e-05} {
  %r0 = "ttir.logical_not"(%arg0) : (tensor<6xf32>) -> (tensor<6xf32>)
  return %r0 : tensor<6xf32>
}
// -----
func.func @ttnn_logical_not(%arg0: tensor<6xf32>) -> (tensor<6xf32>) attributes {test.tolerance = 2.000e-05} {
  %r0 = "ttnn.logical_not"(%arg0) : (tensor<6xf32>) -> (tensor<6xf32>)
  return %r0 : tensor<6xf32>
}
// -----
func.func @ttnn_logical_not_2025_01(%arg0: tensor<6xf32>) -> (tensor<6xf32>) attributes {test.tolerance = 2.000e-05} {
  %out = "ttnn.empty"() <{shape = #ttnn.shape<6>}> : () -> tensor<6xf32>
  %r0 = "ttnn.logical_not"(%arg0, %out) <{operandSegmentSizes = array<i32: 1, 1>}> : (tensor<6xf32>, tensor<6xf32>) -> (tensor<6xf32>)
  return %r0 : tensor<6xf32>
}
// -----
func.func @ttir_mish(%arg0: tensor<3x7xf32>) -> (tensor<3x7xf32>) attributes {test.tolerance = 2.000e-05} {
  %r0 = "ttir.mish"(%arg0) : (tensor<3x7xf32>) -> (tensor<3x7xf32>)
  return %r0 : tensor<3x7xf32>
}
// -----
func.func @ttnn_mish(%arg0: tensor<3x7xf32>) -> (tensor<3x7xf32>) attributes {test.tolerance = 2.000e-05} {
  %r0 = "ttnn.mish"(%arg0) : (tensor<3x7xf32>) -> (tensor<3x7xf32>)
  return %r0 : tensor<3x7xf32>
}
// -----
func.func @ttir_neg(%arg0: tensor<3x7xf32>) -> (tensor<3x7xf32>) attributes {test.tolerance = 2.000e-05} {
  %r0 = "ttir.neg"(%arg0) : (tensor<3x7xf32>) -> (tensor<3x7xf32>)
  return %r0 : tensor<3x7xf32>
}
// -----
func.func @ttnn_neg(%arg0: tensor<3x7xf32>) -> (tensor<3x7xf32>) attributes {test.tolerance = 2.000e-05} {
  %r0 = "ttnn.neg"(%arg0) : (tensor<3x7xf32>) -> (tensor<3x7xf32>)
  return %r0 : tensor<3x7xf32>
}
// -----
func.func @ttnn_neg_2025_01(%arg0: tensor<3x7xf32>) -> (tensor<3x7xf32>) attributes {test.tolerance = 2.000e-05} {
  %out = "ttnn.empty"() <{shape = #ttnn.shape<3x7>}> : () -> tensor<3x7xf32>
  %r0 = "ttnn.neg"(%arg0, %out) <{operandSegmentSizes = array<i32: 1, 1>}> : (tensor<3x7xf32>, tensor<3x7xf32>) -> (tensor<3x7xf32>)
  return %r0 : tensor<3x7xf32>
}
// -----
func.func @ttir_reciprocal(%arg0: tensor<3x7xf32>) -> (tensor<3x7xf32>) attributes {test.tolerance = 2.000e-05} {
  %r0 = "ttir.reciprocal"(%arg0) : (tensor<3x7xf32>) -> (tensor<3x7xf32>)
  return %r0 : tensor<3x7xf32>
}
// -----
func.func @ttnn_reciprocal(%arg0: tensor<3x7xf32>) -> (tensor<3x7xf32>) attributes {test.tolerance = 2.000e-05} {
  %r0 = "ttnn.reciprocal"(%arg0) : (tensor<3x7xf32>) -> (tensor<3x7xf32>)
  return %r0 : tensor<3x7xf32>
}
// -----
func.func @ttnn_reciprocal_2025_01(%arg0: tensor<3x7xf32>) -> (tensor<3x7xf32>) attributes {test.tolerance = 2.000e-05} {
  %out = "ttnn.empty"() <{shape = #ttnn.shape<3x7>}> : () -> tensor<3x7xf32>
  %r0 = "ttnn.reciprocal"(%arg0, %out) <{operandSegmentSizes = array<i32: 1, 1>}> : (tensor<3x7xf32>, tensor<3x7xf32>) -> (tensor<3x7xf32>)
  return %r0 : tensor<3x7xf32>
}
// -----
func.func @ttir_relu(%arg0: tensor<3x7xf32>) -> (tensor<3x7xf32>) attributes {test.tolerance = 2.000e-05} {
  %r0 = "ttir.relu"(%arg0) : (tensor<3x7xf32>) -> (tensor<3x7xf32>)
  return %r0 : tensor<3x7xf32>
}
// -----
func.func @ttnn_relu(%arg0: tensor<3x7xf32>) -> (tensor<3x7xf32>) attributes {test.tolerance = 2.000e-05} {
  %r0 = "ttnn.relu"(%arg0) : (tensor<3x7xf32>) -> (tensor<3x7xf32>)
  return %r0 : tensor<3x7xf32>
}
// -----
func.func @ttnn_relu_2025_01(%arg0: tensor<3x7xf32>) -> (tensor<3x7xf32>) attributes {test.tolerance = 2.000e-05} {
  %out = "ttnn.empty"() <{shape = #ttnn.shape<3x7>}> : () -> tensor<3x7xf32>
  %r0 = "ttnn.relu"(%arg0, %out) <{operandSegmentSizes = array<i32: 1, 1>}> : (tensor<3x7xf32>, tensor<3x7xf32>) -> (tensor<3x7xf32>)
  return %r0 : tensor<3x7xf32>
}
// -----
func.func @ttir_relu6(%arg0: tensor<3x7xf32>) -> (tensor<3x7xf32>) attributes {test.tolerance = 2.000e-05} {
  %r0 = "ttir.relu6"(%arg0) : (tensor<3x7xf32>) -> (tensor<3x7xf32>)
  return %r0 : tensor<3x7xf32>
}
// -----
func.func @ttnn_relu6(%arg0: tensor<3x7xf32>) -> (tensor<3x7xf32>) attributes {test.tolerance = 2.000e-05} {
  %r0 = "ttnn.relu6"(%arg0) : (tensor<3x7xf32>) -> (tensor<3x7xf32>)
  return %r0 : tensor<3x7xf32>
}
// -----
func.func @ttir_rsqrt(%arg0: tensor<3x7xf32>) -> (tensor<3x7xf32>) attributes {test.tolerance = 2.000e-05} {
  %r0 = "ttir.rsqrt"(%arg0) : (tensor<3x7xf32>) -> (tensor<3x7xf32>)
  return %r0 : tensor<3x7xf32>
}
// -----
func.func @ttnn_rsqrt(%arg0: tensor<3x7xf32>) -> (tensor<3x7xf32>) attributes {test.tolerance = 2.000e-05} {
  %r0 = "ttnn.rsqrt"(%arg0) : (tensor<3x7xf32>) -> (tensor<3x7xf32>)
  return %r0 : tensor<3x7xf32>
}
// -----
func.func @ttnn_rsqrt_2025_01(%arg0: tensor<3x7xf32>) -> (tensor<3x7xf32>) attributes {test.tolerance = 2.000e-05} {
  %out = "ttnn.empty"() <{shape = #ttnn.shape<3x7>}> : () -> tensor<3x7xf32>
  %r0 = "ttnn.rsqrt"(%arg0, %out) <{operandSegmentSizes = array<i32: 1, 1>}> : (tensor<3x7xf32>, tensor<3x7xf32>) -> (tensor<3x7xf32>)
  return %r0 : tensor<3x7xf32>
}
// -----
func.func @ttir_sigmoid(%arg0: tensor<3x7xf32>) -> (tensor<3x7xf32>) attributes {test.tolerance = 2.000e-05} {
  %r0 = "ttir.sigmoid"(%arg0) : (tensor<3x7xf32>) -> (tensor<3x7xf32>)
  return %r0 : tensor<3x7xf32>
}
// -----
func.func @ttnn_sigmoid(%arg0: tensor<3x7xf32>) -> (tensor<3x7xf32>) attributes {test.tolerance = 2.000e-05} {
  %r0 = "ttnn.sigmoid"(%arg0) : (tensor<3x7xf32>) -> (tensor<3x7xf32>)
  return %r0 : tensor<3x7xf32>
}
// -----
func.func @ttnn_sigmoid_2025_01(%arg0: tensor<3x7xf32>) -> (tensor<3x7xf32>) attributes {test.tolerance = 2.000e-05} {
  %out = "ttnn.empty"() <{shape = #ttnn.shape<3x7>}> : () -> tensor<3x7xf32>
  %r0 = "ttnn.sigmoid"(%arg0, %out) <{operandSegmentSizes = array<i32: 1, 1>}> : (tensor<3x7xf32>, tensor<3x7xf32>) -> (tensor<3x7xf32>)
  return %r0 : tensor<3x7xf32>
}
// -----
func.func @ttir_sign(%arg0: tensor<6xf32>) -> (tensor<6xf32>) attributes {test.tolerance = 2.000e-05} {
  %r0 = "ttir.sign"(%arg0) : (tensor<6xf32>) -> (tensor<6xf32>)
  return %r0 : tensor<6xf32>
}
// -----
func.func @ttnn_sign(%arg0: tensor<6xf32>) -> (tensor<6xf32>) attributes {test.tolerance = 2.000e-05} {
  %r0 = "ttnn.sign"(%arg0) : (tensor<6xf32>) -> (tensor<6xf32>)
  return %r0 : tensor<6xf32>
}
// -----
func.func @ttnn_sign_2025_01(%arg0: tensor<6xf32>) -> (tensor<6xf32>) attributes {test.tolerance = 2.000e-05} {
  %out = "ttnn.empty"() <{shape = #ttnn.shape<6>}> : () -> tensor<6xf32>
  %r0 = "ttnn.sign"(%arg0, %out) <{operandSegmentSizes = array<i32: 1, 1>}> : (tensor<6xf32>, tensor<6xf32>) -> (tensor<6xf32>)
  return %r0 : tensor<6xf32>
}
// -----
func.func @ttir_signbit(%arg0: tensor<6xf32>) -> (tensor<6xf32>) attributes {test.tolerance = 2.000e-05} {
  %r0 = "ttir.signbit"(%arg0) : (tensor<6xf32>) -> (tensor<6xf32>)
  return %r0 : tensor<6xf32>
}
// -----
func.func @ttir_silu(%arg0: tensor<3x7xf32>) -> (tensor<3x7xf32>) attributes {test.tolerance = 2.000e-05} {
  %r0 = "ttir.silu"(%arg0) : (tensor<3x7xf32>) -> (tensor<3x7xf32>)
  return %r0 : tensor<3x7xf32>
}
// -----
func.func @ttnn_silu(%arg0: tensor<3x7xf32>) -> (tensor<3x7xf32>) attributes {test.tolerance = 2.000e-05} {
  %r0 = "ttnn.silu"(%arg0) : (tensor<3x7xf32>) -> (tensor<3x7xf32>)
  return %r0 : tensor<3x7xf32>
}
// -----
func.func @ttir_sin(%arg0: tensor<3x7xf32>) -> (tensor<3x7xf32>) attributes {test.tolerance = 2.000e-05} {
  %r0 = "ttir.sin"(%arg0) : (tensor<3x7xf32>) -> (tensor<3x7xf32>)
  return %r0 : tensor<3x7xf32>
}
// -----
func.func @ttnn_sin(%arg0: tensor<3x7xf32>) -> (tensor<3x7xf32>) attributes {test.tolerance = 2.000e-05} {
  %r0 = "ttnn.sin"(%arg0) : (tensor<3x7xf32>) -> (tensor<3x7xf32>)
  return %r0 : tensor<3x7xf32>
}
// -----
func.func @ttnn_sin_2025_01(%arg0: tensor<3x7xf32>) -> (tensor<3x7xf32>) attributes {test.tolerance = 2.000e-05} {
  %out = "ttnn.empty"() <{shape = #ttnn.shape<3x7>}> : () -> tensor<3x7xf32>
  %r0 = "ttnn.sin"(%arg0, %out) <{operandSegmentSizes = array<i32: 1, 1>}> : (tensor<3x7xf32>, tensor<3x7xf32>) -> (tensor<3x7xf32>)
  return %r0 : tensor<3x7xf32>
}
// -----
func.func @ttir_softsign(%arg0: tensor<3x7xf32>) -> (tensor<3x7xf32>) attributes {test.tolerance = 2.000e-05} {
  %r0 = "ttir.softsign"(%arg0) : (tensor<3x7xf32>) -> (tensor<3x7xf32>)
  return %r0 : tensor<3x7xf32>
}
// -----
func.func @ttir_sqrt(%arg0: tensor<3x7xf32>) -> (tensor<3x7xf32>) attributes {test.tolerance = 2.000e-05} {
  %r0 = "ttir.sqrt"(%arg0) : (tensor<3x7xf32>) -> (tensor<3x7xf32>)
  return %r0 : tensor<3x7xf32>
}
// -----
func.func @ttnn_sqrt(%arg0: tensor<3x7xf32>) -> (tensor<3x7xf32>) attributes {test.tolerance = 2.000e-05} {
  %r0 = "ttnn.sqrt"(%arg0) : (tensor<3x7xf32>) -> (tensor<3x7xf32>)
  return %r0 : tensor<3x7xf32>
}
// -----
func.func @ttnn_sqrt_2025_01(%arg0: tensor<3x7xf32>) -> (tensor<3x7xf32>) attributes {test.tolerance = 2.000e-05} {
  %out = "ttnn.empty"() <{shape = #ttnn.shape<3x7>}> : () -> tensor<3x7xf32>
  %r0 = "ttnn.sqrt"(%arg0, %out) <{operandSegmentSizes = array<i32: 1, 1>}> : (tensor<3x7xf32>, tensor<3x7xf32>) -> (tensor<3x7xf32>)
  return %r0 : tensor<3x7xf32>
}
// -----
func.func @ttir_square(%arg0: tensor<3x7xf32>) -> (tensor<3x7xf32>) attributes {test.tolerance = 2.000e-05} {
  %r0 = "ttir.square"(%arg0) : (tensor<3x7xf32>) -> (tensor<3x7xf32>)
  return %r0 : tensor<3x7xf32>
}
// -----
func.func @ttir_tan(%arg0: tensor<3x7xf32>) -> (tensor<3x7xf32>) attributes {test.tolerance = 2.000e-05} {
  %r0 = "ttir.tan"(%arg0) : (tensor<3x7xf32>) -> (tensor<3x7xf32>)
  return %r0 : tensor<3x7xf32>
}
// -----
func.func @ttnn_tan(%arg0: tensor<3x7xf32>) -> (tensor<3x7xf32>) attributes {test.tolerance = 2.000e-05} {
  %r0 = "ttnn.tan"(%arg0) : (tensor<3x7xf32>) -> (tensor<3x7xf32>)
  return %r0 : tensor<3x7xf32>
}
// -----
func.func @ttnn_tan_2025_01(%arg0: tensor<3x7xf32>) -> (tensor<3x7xf32>) attributes {test.tolerance = 2.000e-05} {
  %out = "ttnn.empty"() <{shape = #ttnn.shape<3x7>}> : () -> tensor<3x7xf32>
  %r0 = "ttnn.tan"(%arg0, %out) <{operandSegmentSizes = array<i32: 1, 1>}> : (tensor<3x7xf32>, tensor<3x7xf32>) -> (tensor<3x7xf32>)
  return %r0 : tensor<3x7xf32>
}
// -----
func.func @ttir_tanh(%arg0: tensor<3x7xf32>) -> (tensor<3x7xf32>) attributes {test.tolerance = 2.000e-05} {
  %r0 = "ttir.tanh"(%arg0) : (tensor<3x7xf32>) -> (tensor<3x7xf32>)
  return %r0 : tensor<3x7xf32>
}
// -----
func.func @ttnn_tanh(%arg0: tensor<3x7xf32>) -> (tensor<3x7xf32>) attributes {test.tolerance = 2.000e-05} {
  %r0 = "ttnn.tanh"(%arg0) : (tensor<3x7xf32>) -> (tensor<3x7xf32>)
  return %r0 : tensor<3x7xf32>
}
// -----
func.func @ttnn_tanh_2025_01(%arg0: tensor<3x7xf32>) -> (tensor<3x7xf32>) attributes {test.tolerance = 2.000e-05} {
  %out = "ttnn.empty"() <{shape = #ttnn.shape<3x7>}> : () -> tensor<3x7xf32>
  %r0 = "ttnn.tanh"(%arg0, %out) <{operandSegmentSizes = array<i32: 1, 1>}> : (tensor<3x7xf32>, tensor<3x7xf32>) -> (tensor<3x7xf32>)
  return %r0 : tensor<3x7xf32>
}
// -----
func.func @ttir_trunc(%arg0: tensor<3x7xf32>) -> (tensor<3x7xf32>) attributes {test.tolerance = 2.000e-05} {
  %r0 = "ttir.trunc"(%arg0) : (tensor<3x7xf32>) -> (tensor<3x7xf32>)
  return %r0 : tensor<3x7xf32>
}
// -----
func.func @ttir_abs_integers(%arg0: tensor<3x7xi32>) -> (tensor<3x7xi32>) attributes {test.tolerance = 0.000e+00} {
  %r0 = "ttir.abs"(%arg0) : (tensor<3x7xi32>) -> (tensor<3x7xi32>)
  return %r0 : tensor<3x7xi32>
}
// -----
func.func @ttir_neg_integers(%arg0: tensor<3x7xi32>) -> (tensor<3x7xi32>) attributes {test.tolerance = 0.000e+00} {
  %r0 = "ttir.neg"(%arg0) : (tensor<3x7xi32>) -> (tensor<3x7xi32>)
  return %r0 : tensor<3x7xi32>
}
// -----
func.func @ttir_relu_integers(%arg0: tensor<3x7xi32>) -> (tensor<3x7xi32>) attributes {test.tolerance = 0.000e+00} {
  %r0 = "ttir.relu"(%arg0) : (tensor<3x7xi32>) -> (tensor<3x7xi32>)
  return %r0 : tensor<3x7xi32>
}
// -----
func.func @ttir_sign_integers(%arg0: tensor<3x7xi32>) -> (tensor<3x7xi32>) attributes {test.tolerance = 0.000e+00} {
  %r0 = "ttir.sign"(%arg0) : (tensor<3x7xi32>) -> (tensor<3x7xi32>)
  return %r0 : tensor<3x7xi32>
}
// -----
func.func @ttir_gelu_bf16(%arg0: tensor<3x7xbf16>) -> (tensor<3x7xbf16>) attributes {test.tolerance = 1.200e-02} {
  %r0 = "ttir.gelu"(%arg0) : (tensor<3x7xbf16>) -> (tensor<3x7xbf16>)
  return %r0 : tensor<3x7xbf16>
}
// -----
func.func @ttir_gelu_f16(%arg0: tensor<3x7xf16>) -> (tensor<3x7xf16>) attributes {test.tolerance = 2.000e-03} {
  %r0 = "ttir.gelu"(%arg0) : (tensor<3x7xf16>) -> (tensor<3x7xf16>)
  return %r0 : tensor<3x7xf16>
}
// -----
func.func @ttir_gelu_f64(%arg0: tensor<3x7xf64>) -> (tensor<3x7xf64>) attributes {test.tolerance = 1.000e-11} {
  %r0 = "ttir.gelu"(%arg0) : (tensor<3x7xf64>) -> (tensor<3x7xf64>)
  return %r0 : tensor<3x7xf64>
}
// -----
func.func @ttir_gelu_tanh(%arg0: tensor<3x7xf32>) -> (tensor<3x7xf32>) attributes {test.tolerance = 2.000e-05} {
  %r0 = "ttir.gelu"(%arg0) <{approximate = "tanh"}> : (tensor<3x7xf32>) -> (tensor<3x7xf32>)
  return %r0 : tensor<3x7xf32>
}
// -----
func.func @ttir_exp_scalar(%arg0: tensor<f32>) -> (tensor<f32>) attributes {test.tolerance = 2.000e-05} {
  %r0 = "ttir.exp"(%arg0) : (tensor<f32>) -> (tensor<f32>)
  return %r0 : tensor<f32>
}
// -----
func.func @ttir_exp_empty(%arg0: tensor<0x7xf32>) -> (tensor<0x7xf32>) attributes {test.tolerance = 2.000e-05} {
  %r0 = "ttir.exp"(%arg0) : (tensor<0x7xf32>) -> (tensor<0x7xf32>)
  return %r0 : tensor<0x7xf32>
}
// -----
func.func @ttir_bitwise_not(%arg0: tensor<3x7xi32>) -> (tensor<3x7xi32>) attributes {test.tolerance = 0.000e+00} {
  %r0 = "ttir.bitwise_not"(%arg0) : (tensor<3x7xi32>) -> (tensor<3x7xi32>)
  return %r0 : tensor<3x7xi32>
}
// -----
func.func @ttnn_bitwise_not(%arg0: tensor<3x7xi32>) -> (tensor<3x7xi32>) attributes {test.tolerance = 0.000e+00} {
  %r0 = "ttnn.bitwise_not"(%arg0) : (tensor<3x7xi32>) -> (tensor<3x7xi32>)
  return %r0 : tensor<3x7xi32>
}
// -----
func.func @ttir_bitwise_not_bools(%arg0: tensor<3x7xi1>) -> (tensor<3x7xi1>) attributes {test.tolerance = 0.000e+00} {
  %r0 = "ttir.bitwise_not"(%arg0) : (tensor<3x7xi1>) -> (tensor<3x7xi1>)
  return %r0 : tensor<3x7xi1>
}
// -----
func.func @ttnn_bitwise_not_2025_01(%arg0: tensor<3x7xi32>) -> (tensor<3x7xi32>) attributes {test.tolerance = 0.000e+00} {
  %out = "ttnn.empty"() <{shape = #ttnn.shape<3x7>}> : () -> tensor<3x7xi32>
  %r0 = "ttnn.bitwise_not"(%arg0, %out) <{operandSegmentSizes = array<i32: 1, 1>}> : (tensor<3x7xi32>, tensor<3x7xi32>) -> (tensor<3x7xi32>)
  return %r0 : tensor<3x7xi32>
}
// -----
func.func @ttir_leaky_relu(%arg0: tensor<3x7xf32>) -> (tensor<3x7xf32>) attributes {test.tolerance = 2.000e-05} {
  %r0 = "ttir.leaky_relu"(%arg0) <{parameter = 0.25 : f32}> : (tensor<3x7xf32>) -> (tensor<3x7xf32>)
  return %r0 : tensor<3x7xf32>
}
// -----
func.func @ttnn_leaky_relu(%arg0: tensor<3x7xf32>) -> (tensor<3x7xf32>) attributes {test.tolerance = 2.000e-05} {
  %r0 = "ttnn.leaky_relu"(%arg0) <{parameter = 0.25 : f32}> : (tensor<3x7xf32>) -> (tensor<3x7xf32>)
  return %r0 : tensor<3x7xf32>
}
// -----
func.func @ttnn_leaky_relu_2025_01(%arg0: tensor<3x7xf32>) -> (tensor<3x7xf32>) attributes {test.tolerance = 2.000e-05} {
  %out = "ttnn.empty"() <{shape = #ttnn.shape<3x7>}> : () -> tensor<3x7xf32>
  %r0 = "ttnn.leaky_relu"(%arg0, %out) <{operandSegmentSizes = array<i32: 1, 1>, parameter = 0.25 : f32}> : (tensor<3x7xf32>, tensor<3x7xf32>) -> (tensor<3x7xf32>)
  return %r0 : tensor<3x7xf32>
}
// -----
func.func @ttir_selu(%arg0: tensor<3x7xf32>) -> (tensor<3x7xf32>) attributes {test.tolerance = 2.000e-05} {
  %r0 = "ttir.selu"(%arg0) : (tensor<3x7xf32>) -> (tensor<3x7xf32>)
  return %r0 : tensor<3x7xf32>
}
// -----
func.func @ttir_selu_stated(%arg0: tensor<3x7xf32>) -> (tensor<3x7xf32>) attributes {test.tolerance = 2.000e-05} {
  %r0 = "ttir.selu"(%arg0) <{scale = 2.0 : f32, alpha = 0.5 : f32}> : (tensor<3x7xf32>) -> (tensor<3x7xf32>)
  return %r0 : tensor<3x7xf32>
}
// -----
func.func @ttir_clamp_scalar(%arg0: tensor<3x7xf32>) -> (tensor<3x7xf32>) attributes {test.tolerance = 0.000e+00} {
  %r0 = "ttir.clamp_scalar"(%arg0) <{min = -1.0 : f32, max = 0.5 : f32}> : (tensor<3x7xf32>) -> (tensor<3x7xf32>)
  return %r0 : tensor<3x7xf32>
}
// -----
func.func @ttnn_clamp_scalar(%arg0: tensor<3x7xf32>) -> (tensor<3x7xf32>) attributes {test.tolerance = 0.000e+00} {
  %r0 = "ttnn.clamp_scalar"(%arg0) <{min = -1.0 : f32, max = 0.5 : f32}> : (tensor<3x7xf32>) -> (tensor<3x7xf32>)
  return %r0 : tensor<3x7xf32>
}
// -----
func.func @ttnn_clamp_2025_01(%arg0: tensor<3x7xf32>) -> (tensor<3x7xf32>) attributes {test.tolerance = 0.000e+00} {
  %r0 = "ttnn.clamp"(%arg0) <{min = -1.0 : f32, max = 0.5 : f32}> : (tensor<3x7xf32>) -> (tensor<3x7xf32>)
  return %r0 : tensor<3x7xf32>
}
// -----
func.func @ttir_clamp_scalar_integers(%arg0: tensor<3x7xi32>) -> (tensor<3x7xi32>) attributes {test.tolerance = 0.000e+00} {
  %r0 = "ttir.clamp_scalar"(%arg0) <{min = -16777217 : i32, max = 0x7F800000 : f32}> : (tensor<3x7xi32>) -> (tensor<3x7xi32>)
  return %r0 : tensor<3x7xi32>
}
// -----
func.func @ttnn_pow_scalar(%arg0: tensor<3x7xf32>) -> (tensor<3x7xf32>) attributes {test.tolerance = 2.000e-05} {
  %r0 = "ttnn.pow_scalar"(%arg0) <{rhs = 3 : i32}> : (tensor<3x7xf32>) -> (tensor<3x7xf32>)
  return %r0 : tensor<3x7xf32>
}
// -----
func.func @ttnn_pow_scalar_root(%arg0: tensor<3x7xf32>) -> (tensor<3x7xf32>) attributes {test.tolerance = 2.000e-05} {
  %r0 = "ttnn.pow_scalar"(%arg0) <{rhs = 0.5 : f32}> : (tensor<3x7xf32>) -> (tensor<3x7xf32>)
  return %r0 : tensor<3x7xf32>
}
// -----
func.func @ttir_bitcast_convert(%arg0: tensor<3x7xf32>) -> (tensor<3x7xi32>) attributes {test.tolerance = 0.000e+00} {
  %r0 = "ttir.bitcast_convert"(%arg0) : (tensor<3x7xf32>) -> (tensor<3x7xi32>)
  return %r0 : tensor<3x7xi32>
}
// -----
func.func @ttnn_bitcast_convert(%arg0: tensor<3x7xf32>) -> (tensor<3x7xi32>) attributes {test.tolerance = 0.000e+00} {
  %r0 = "ttnn.bitcast_convert"(%arg0) : (tensor<3x7xf32>) -> (tensor<3x7xi32>)
  return %r0 : tensor<3x7xi32>
}
