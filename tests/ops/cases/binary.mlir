// Written by binary.py.
func.func @ttir_add(%arg0: tensor<2x3x5xf32>, %arg1: tensor<3x1xf32>) -> (tensor<2x3x5xf32>) attributes {test.tolerance = 2.000e-05} {
  %r0 = "ttir.add"(%arg0, %arg1) : (tensor<2x3x5xf32>, tensor<3x1xf32>) -> (tensor<2x3x5xf32>)
  return %r0 : tensor<2x3x5xf32>
}
// -----
func.func @ttnn_add(%arg0: tensor<2x3x5xf32>, %arg1: tensor<3x1xf32>) -> (tensor<2x3x5xf32>) attributes {test.tolerance = 2.000e-05} {
  %r0 = "ttnn.add"(%arg0, %arg1) : (tensor<2x3x5xf32>, tensor<3x1xf32>) -> (tensor<2x3x5xf32>)
  return %r0 : tensor<2x3x5xf32>
}
// -----
func.func @ttnn_add_2025_01(%arg0: tensor<2x3x5xf32>, %arg1: tensor<3x1xf32>) -> (tensor<2x3x5xf32>) attributes {test.tolerance = 2.000e-05} {
  %out = "ttnn.empty"() <{shape = #ttnn.shape<2x3x5>}> : () -> tensor<2x3x5xf32>
  %r0 = "ttnn.add"(%arg0, %arg1, %out) <{operandSegmentSizes = array<i32: 2, 1>}> : (tensor<2x3x5xf32>, tensor<3x1xf32>, tensor<2x3x5xf32>) -> (tensor<2x3x5xf32>)
  return %r0 : tensor<2x3x5xf32>
}
// -----
func.func @ttir_subtract(%arg0: tensor<3x1xf32>, %arg1: tensor<2x3x5xf32>) -> (tensor<2x3x5xf32>) attributes {test.tolerance = 2.000e-05} {
  %r0 = "ttir.subtract"(%arg0, %arg1) : (tensor<3x1xf32>, tensor<2x3x5xf32>) -> (tensor<2x3x5xf32>)
  return %r0 : tensor<2x3x5xf32>
}
// -----
func.func @ttnn_subtract(%arg0: tensor<3x1xf32>, %arg1: tensor<2x3x5xf32>) -> (tensor<2x3x5xf32>) attributes {test.tolerance = 2.000e-05} {
  %r0 = "ttnn.subtract"(%arg0, %arg1) : (tensor<3x1xf32>, tensor<2x3x5xf32>) -> (tensor<2x3x5xf32>)
  return %r0 : tensor<2x3x5xf32>
}
// -----
func.func @ttnn_subtract_2025_01(%arg0: tensor<3x1xf32>, %arg1: tensor<2x3x5xf32>) -> (tensor<2x3x5xf32>) attributes {test.tolerance = 2.000e-05} {
  %out = "ttnn.empty"() <{shape = #ttnn.shape<2x3x5>}> : () -> tensor<2x3x5xf32>
  %r0 = "ttnn.subtract"(%arg0, %arg1, %out) <{operandSegmentSizes = array<i32: 2, 1>}> : (tensor<3x1xf32>, tensor<2x3x5xf32>, tensor<2x3x5xf32>) -> (tensor<2x3x5xf32>)
  return %r0 : tensor<2x3x5xf32>
}
// -----
func.func @ttir_multiply(%arg0: tensor<2x3x5xf32>, %arg1: tensor<3x1xf32>) -> (tensor<2x3x5xf32>) attributes {test.tolerance = 2.000e-05} {
  %r0 = "ttir.multiply"(%arg0, %arg1) : (tensor<2x3x5xf32>, tensor<3x1xf32>) -> (tensor<2x3x5xf32>)
  return %r0 : tensor<2x3x5xf32>
}
// -----
func.func @ttnn_multiply(%arg0: tensor<2x3x5xf32>, %arg1: tensor<3x1xf32>) -> (tensor<2x3x5xf32>) attributes {test.tolerance = 2.000e-05} {
  %r0 = "ttnn.multiply"(%arg0, %arg1) : (tensor<2x3x5xf32>, tensor<3x1xf32>) -> (tensor<2x3x5xf32>)
  return %r0 : tensor<2x3x5xf32>
}
// -----
func.func @ttnn_multiply_2025_01(%arg0: tensor<2x3x5xf32>, %arg1: tensor<3x1xf32>) -> (tensor<2x3x5xf32>) attributes {test.tolerance = 2.000e-05} {
  %out = "ttnn.empty"() <{shape = #ttnn.shape<2x3x5>}> : () -> tensor<2x3x5xf32>
  %r0 = "ttnn.multiply"(%arg0, %arg1, %out) <{operandSegmentSizes = array<i32: 2, 1>}> : (tensor<2x3x5xf32>, tensor<3x1xf32>, tensor<2x3x5xf32>) -> (tensor<2x3x5xf32>)
  return %r0 : tensor<2x3x5xf32>
}
// -----
func.func @ttir_div(%arg0: tensor<2x3x5xf32>, %arg1: tensor<3x1xf32>) -> (tensor<2x3x5xf32>) attributes {test.tolerance = 2.000e-05} {
  %r0 = "ttir.div"(%arg0, %arg1) : (tensor<2x3x5xf32>, tensor<3x1xf32>) -> (tensor<2x3x5xf32>)
  return %r0 : tensor<2x3x5xf32>
}
// -----
func.func @ttnn_div(%arg0: tensor<2x3x5xf32>, %arg1: tensor<3x1xf32>) -> (tensor<2x3x5xf32>) attributes {test.tolerance = 2.000e-05} {
  %r0 = "ttnn.divide"(%arg0, %arg1) : (tensor<2x3x5xf32>, tensor<3x1xf32>) -> (tensor<2x3x5xf32>)
  return %r0 : tensor<2x3x5xf32>
}
// -----
func.func @ttnn_div_2025_01(%arg0: tensor<2x3x5xf32>, %arg1: tensor<3x1xf32>) -> (tensor<2x3x5xf32>) attributes {test.tolerance = 2.000e-05} {
  %out = "ttnn.empty"() <{shape = #ttnn.shape<2x3x5>}> : () -> tensor<2x3x5xf32>
  %r0 = "ttnn.div"(%arg0, %arg1, %out) <{operandSegmentSizes = array<i32: 2, 1>}> : (tensor<2x3x5xf32>, tensor<3x1xf32>, tensor<2x3x5xf32>) -> (tensor<2x3x5xf32>)
  return %r0 : tensor<2x3x5xf32>
}
// -----
func.func @ttir_remainder(%arg0: tensor<2x3x5xf32>, %arg1: tensor<3x1xf32>) -> (tensor<2x3x5xf32>) attributes {test.tolerance = 2.000e-05} {
  %r0 = "ttir.remainder"(%arg0, %arg1) : (tensor<2x3x5xf32>, tensor<3x1xf32>) -> (tensor<2x3x5xf32>)
  return %r0 : tensor<2x3x5xf32>
}
// -----
func.func @ttnn_remainder(%arg0: tensor<2x3x5xf32>, %arg1: tensor<3x1xf32>) -> (tensor<2x3x5xf32>) attributes {test.tolerance = 2.000e-05} {
  %r0 = "ttnn.remainder"(%arg0, %arg1) : (tensor<2x3x5xf32>, tensor<3x1xf32>) -> (tensor<2x3x5xf32>)
  return %r0 : tensor<2x3x5xf32>
}
// -----
func.func @ttnn_remainder_2025_01(%arg0: tensor<2x3x5xf32>, %arg1: tensor<3x1xf32>) -> (tensor<2x3x5xf32>) attributes {test.tolerance = 2.000e-05} {
  %out = "ttnn.empty"() <{shape = #ttnn.shape<2x3x5>}> : () -> tensor<2x3x5xf32>
  %r0 = "ttnn.remainder"(%arg0, %arg1, %out) <{operandSegmentSizes = array<i32: 2, 1>}> : (tensor<2x3x5xf32>, tensor<3x1xf32>, tensor<2x3x5xf32>) -> (tensor<2x3x5xf32>)
  return %r0 : tensor<2x3x5xf32>
}
// -----
func.func @ttir_pow(%arg0: tensor<2x3x5xf32>, %arg1: tensor<3x1xf32>) -> (tensor<2x3x5xf32>) attributes {test.tolerance = 2.000e-05} {
  %r0 = "ttir.pow"(%arg0, %arg1) : (tensor<2x3x5xf32>, tensor<3x1xf32>) -> (tensor<2x3x5xf32>)
  return %r0 : tensor<2x3x5xf32>
}
// -----
func.func @ttnn_pow(%arg0: tensor<2x3x5xf32>, %arg1: tensor<3x1xf32>) -> (tensor<2x3x5xf32>) attributes {test.tolerance = 2.000e-05} {
  %r0 = "ttnn.pow_tensor"(%arg0, %arg1) : (tensor<2x3x5xf32>, tensor<3x1xf32>) -> (tensor<2x3x5xf32>)
  return %r0 : tensor<2x3x5xf32>
}
// -----
func.func @ttnn_pow_2025_01(%arg0: tensor<2x3x5xf32>, %arg1: tensor<3x1xf32>) -> (tensor<2x3x5xf32>) attributes {test.tolerance = 2.000e-05} {
  %out = "ttnn.empty"() <{shape = #ttnn.shape<2x3x5>}> : () -> tensor<2x3x5xf32>
  %r0 = "ttnn.pow"(%arg0, %arg1, %out) <{operandSegmentSizes = array<i32: 2, 1>}> : (tensor<2x3x5xf32>, tensor<3x1xf32>, tensor<2x3x5xf32>) -> (tensor<2x3x5xf32>)
  return %r0 : tensor<2x3x5xf32>
}
// -----
func.func @ttir_atan2(%arg0: tensor<2x3x5xf32>, %arg1: tensor<3x1xf32>) -> (tensor<2x3x5xf32>) attributes {test.tolerance = 2.000e-05} {
  %r0 = "ttir.atan2"(%arg0, %arg1) : (tensor<2x3x5xf32>, tensor<3x1xf32>) -> (tensor<2x3x5xf32>)
  return %r0 : tensor<2x3x5xf32>
}
// -----
func.func @ttnn_atan2(%arg0: tensor<2x3x5xf32>, %arg1: tensor<3x1xf32>) -> (tensor<2x3x5xf32>) attributes {test.tolerance = 2.000e-05} {
  %r0 = "ttnn.atan2"(%arg0, %arg1) : (tensor<2x3x5xf32>, tensor<3x1xf32>) -> (tensor<2x3x5xf32>)
  return %r0 : tensor<2x3x5xf32>
}
// -----
func.func @ttir_maximum(%arg0: tensor<2x3x5xf32>, %arg1: tensor<3x1xf32>) -> (tensor<2x3x5xf32>) attributes {test.tolerance = 2.000e-05} {
  %r0 = "ttir.maximum"(%arg0, %arg1) : (tensor<2x3x5xf32>, tensor<3x1xf32>) -> (tensor<2x3x5xf32>)
  return %r0 : tensor<2x3x5xf32>
}
// -----
func.func @ttnn_maximum(%arg0: tensor<2x3x5xf32>, %arg1: tensor<3x1xf32>) -> (tensor<2x3x5xf32>) attributes {test.tolerance = 2.000e-05} {
  %r0 = "ttnn.maximum"(%arg0, %arg1) : (tensor<2x3x5xf32>, tensor<3x1xf32>) -> (tensor<2x3x5xf32>)
  return %r0 : tensor<2x3x5xf32>
}
// -----
func.func @ttnn_maximum_2025_01(%arg0: tensor<2x3x5xf32>, %arg1: tensor<3x1xf32>) -> (tensor<2x3x5xf32>) attributes {test.tolerance = 2.000e-05} {
  %out = "ttnn.empty"() <{shape = #ttnn.shape<2x3x5>}> : () -> tensor<2x3x5xf32>
  %r0 = "ttnn.maximum"(%arg0, %arg1, %out) <{operandSegmentSizes = array<i32: 2, 1>}> : (tensor<2x3x5xf32>, tensor<3x1xf32>, tensor<2x3x5xf32>) -> (tensor<2x3x5xf32>)
  return %r0 : tensor<2x3x5xf32>
}
// -----
func.func @ttir_minimum(%arg0: tensor<2x3x5xf32>, %arg1: tensor<3x1xf32>) -> (tensor<2x3x5xf32>) attributes {test.tolerance = 2.000e-05} {
  %r0 = "ttir.minimum"(%arg0, %arg1) : (tensor<2x3x5xf32>, tensor<3x1xf32>) -> (tensor<2x3x5xf32>)
  return %r0 : tensor<2x3x5xf32>
}
// -----
func.func @ttnn_minimum(%arg0: tensor<2x3x5xf32>, %arg1: tensor<3x1xf32>) -> (tensor<2x3x5xf32>) attributes {test.tolerance = 2.000e-05} {
  %r0 = "ttnn.minimum"(%arg0, %arg1) : (tensor<2x3x5xf32>, tensor<3x1xf32>) -> (tensor<2x3x5xf32>)
  return %r0 : tensor<2x3x5xf32>
}
// -----
func.func @ttnn_minimum_2025_01(%arg0: tensor<2x3x5xf32>, %arg1: tensor<3x1xf32>) -> (tensor<2x3x5xf32>) attributes {test.tolerance = 2.000e-05} {
  %out = "ttnn.empty"() <{shape = #ttnn.shape<2x3x5>}> : () -> tensor<2x3x5xf32>
  %r0 = "ttnn.minimum"(%arg0, %arg1, %out) <{operandSegmentSizes = array<i32: 2, 1>}> : (tensor<2x3x5xf32>, tensor<3x1xf32>, tensor<2x3x5xf32>) -> (tensor<2x3x5xf32>)
  return %r0 : tensor<2x3x5xf32>
}
// -----
func.func @ttir_eq(%arg0: tensor<2x3x5xf32>, %arg1: tensor<3x5xf32>) -> (tensor<2x3x5xf32>) attributes {test.tolerance = 2.000e-05} {
  %r0 = "ttir.eq"(%arg0, %arg1) : (tensor<2x3x5xf32>, tensor<3x5xf32>) -> (tensor<2x3x5xf32>)
  return %r0 : tensor<2x3x5xf32>
}
// -----
func.func @ttnn_eq(%arg0: tensor<2x3x5xf32>, %arg1: tensor<3x5xf32>) -> (tensor<2x3x5xf32>) attributes {test.tolerance = 2.000e-05} {
  %r0 = "ttnn.eq"(%arg0, %arg1) : (tensor<2x3x5xf32>, tensor<3x5xf32>) -> (tensor<2x3x5xf32>)
  return %r0 : tensor<2x3x5xf32>
}
// -----
func.func @ttnn_eq_2025_01(%arg0: tensor<2x3x5xf32>, %arg1: tensor<3x5xf32>) -> (tensor<2x3x5xf32>) attributes {test.tolerance = 2.000e-05} {
  %out = "ttnn.empty"() <{shape = #ttnn.shape<2x3x5>}> : () -> tensor<2x3x5xf32>
  %r0 = "ttnn.eq"(%arg0, %arg1, %out) <{operandSegmentSizes = array<i32: 2, 1>}> : (tensor<2x3x5xf32>, tensor<3x5xf32>, tensor<2x3x5xf32>) -> (tensor<2x3x5xf32>)
  return %r0 : tensor<2x3x5xf32>
}
// -----
func.func @ttir_ne(%arg0: tensor<2x3x5xf32>, %arg1: tensor<3x5xf32>) -> (tensor<2x3x5xf32>) attributes {test.tolerance = 2.000e-05} {
  %r0 = "ttir.ne"(%arg0, %arg1) : (tensor<2x3x5xf32>, tensor<3x5xf32>) -> (tensor<2x3x5xf32>)
  return %r0 : tensor<2x3x5xf32>
}
// -----
func.func @ttnn_ne(%arg0: tensor<2x3x5xf32>, %arg1: tensor<3x5xf32>) -> (tensor<2x3x5xf32>) attributes {test.tolerance = 2.000e-05} {
  %r0 = "ttnn.ne"(%arg0, %arg1) : (tensor<2x3x5xf32>, tensor<3x5xf32>) -> (tensor<2x3x5xf32>)
  return %r0 : tensor<2x3x5xf32>
}
// -----
func.func @ttnn_ne_2025_01(%arg0: tensor<2x3x5xf32>, %arg1: tensor<3x5xf32>) -> (tensor<2x3x5xf32>) attributes {test.tolerance = 2.000e-05} {
  %out = "ttnn.empty"() <{shape = #ttnn.shape<2x3x5>}> : () -> tensor<2x3x5xf32>
  %r0 = "ttnn.ne"(%arg0, %arg1, %out) <{operandSegmentSizes = array<i32: 2, 1>}> : (tensor<2x3x5xf32>, tensor<3x5xf32>, tensor<2x3x5xf32>) -> (tensor<2x3x5xf32>)
  return %r0 : tensor<2x3x5xf32>
}
// -----
func.func @ttir_lt(%arg0: tensor<2x3x5xf32>, %arg1: tensor<3x5xf32>) -> (tensor<2x3x5xf32>) attributes {test.tolerance = 2.000e-05} {
  %r0 = "ttir.lt"(%arg0, %arg1) : (tensor<2x3x5xf32>, tensor<3x5xf32>) -> (tensor<2x3x5xf32>)
  return %r0 : tensor<2x3x5xf32>
}
// -----
func.func @ttnn_lt(%arg0: tensor<2x3x5xf32>, %arg1: tensor<3x5xf32>) -> (tensor<2x3x5xf32>) attributes {test.tolerance = 2.000e-05} {
  %r0 = "ttnn.lt"(%arg0, %arg1) : (tensor<2x3x5xf32>, tensor<3x5xf32>) -> (tensor<2x3x5xf32>)
  return %r0 : tensor<2x3x5xf32>
}
// -----
func.func @ttnn_lt_2025_01(%arg0: tensor<2x3x5xf32>, %arg1: tensor<3x5xf32>) -> (tensor<2x3x5xf32>) attributes {test.tolerance = 2.000e-05} {
  %out = "ttnn.empty"() <{shape = #ttnn.shape<2x3x5>}> : () -> tensor<2x3x5xf32>
  %r0 = "ttnn.lt"(%arg0, %arg1, %out) <{operandSegmentSizes = array<i32: 2, 1>}> : (tensor<2x3x5xf32>, tensor<3x5xf32>, tensor<2x3x5xf32>) -> (tensor<2x3x5xf32>)
  return %r0 : tensor<2x3x5xf32>
}
// -----
func.func @ttir_le(%arg0: tensor<2x3x5xf32>, %arg1: tensor<3x5xf32>) -> (tensor<2x3x5xf32>) attributes {test.tolerance = 2.000e-05} {
  %r0 = "ttir.le"(%arg0, %arg1) : (tensor<2x3x5xf32>, tensor<3x5xf32>) -> (tensor<2x3x5xf32>)
  return %r0 : tensor<2x3x5xf32>
}
// -----
func.func @ttnn_le(%arg0: tensor<2x3x5xf32>, %arg1: tensor<3x5xf32>) -> (tensor<2x3x5xf32>) attributes {test.tolerance = 2.000e-05} {
  %r0 = "ttnn.le"(%arg0, %arg1) : (tensor<2x3x5xf32>, tensor<3x5xf32>) -> (tensor<2x3x5xf32>)
  return %r0 : tensor<2x3x5xf32>
}
// -----
func.func @ttnn_le_2025_01(%arg0: tensor<2x3x5xf32>, %arg1: tensor<3x5xf32>) -> (tensor<2x3x5xf32>) attributes {test.tolerance = 2.000e-05} {
  %out = "ttnn.empty"() <{shape = #ttnn.shape<2x3x5>}> : () -> tensor<2x3x5xf32>
  %r0 = "ttnn.le"(%arg0, %arg1, %out) <{operandSegmentSizes = array<i32: 2, 1>}> : (tensor<2x3x5xf32>, tensor<3x5xf32>, tensor<2x3x5xf32>) -> (tensor<2x3x5xf32>)
  return %r0 : tensor<2x3x5xf32>
}
// -----
func.func @ttir_gt(%arg0: tensor<2x3x5xf32>, %arg1: tensor<3x5xf32>) -> (tensor<2x3x5xf32>) attributes {test.tolerance = 2.000e-05} {
  %r0 = "ttir.gt"(%arg0, %arg1) : (tensor<2x3x5xf32>, tensor<3x5xf32>) -> (tensor<2x3x5xf32>)
  return %r0 : tensor<2x3x5xf32>
}
// -----
func.func @ttnn_gt(%arg0: tensor<2x3x5xf32>, %arg1: tensor<3x5xf32>) -> (tensor<2x3x5xf32>) attributes {test.tolerance = 2.000e-05} {
  %r0 = "ttnn.gt"(%arg0, %arg1) : (tensor<2x3x5xf32>, tensor<3x5xf32>) -> (tensor<2x3x5xf32>)
  return %r0 : tensor<2x3x5xf32>
}
// -----
func.func @ttnn_gt_2025_01(%arg0: tensor<2x3x5xf32>, %arg1: tensor<3x5xf32>) -> (tensor<2x3x5xf32>) attributes {test.tolerance = 2.000e-05} {
  %out = "ttnn.empty"() <{shape = #ttnn.shape<2x3x5>}> : () -> tensor<2x3x5xf32>
  %r0 = "ttnn.gt"(%arg0, %arg1, %out) <{operandSegmentSizes = array<i32: 2, 1>}> : (tensor<2x3x5xf32>, tensor<3x5xf32>, tensor<2x3x5xf32>) -> (tensor<2x3x5xf32>)
  return %r0 : tensor<2x3x5xf32>
}
// -----
func.func @ttir_ge(%arg0: tensor<2x3x5xf32>, %arg1: tensor<3x5xf32>) -> (tensor<2x3x5xf32>) attributes {test.tolerance = 2.000e-05} {
  %r0 = "ttir.ge"(%arg0, %arg1) : (tensor<2x3x5xf32>, tensor<3x5xf32>) -> (tensor<2x3x5xf32>)
  return %r0 : tensor<2x3x5xf32>
}
// -----
func.func @ttnn_ge(%arg0: tensor<2x3x5xf32>, %arg1: tensor<3x5xf32>) -> (tensor<2x3x5xf32>) attributes {test.tolerance = 2.000e-05} {
  %r0 = "ttnn.ge"(%arg0, %arg1) : (tensor<2x3x5xf32>, tensor<3x5xf32>) -> (tensor<2x3x5xf32>)
  return %r0 : tensor<2x3x5xf32>
}
// -----
func.func @ttnn_ge_2025_01(%arg0: tensor<2x3x5xf32>, %arg1: tensor<3x5xf32>) -> (tensor<2x3x5xf32>) attributes {test.tolerance = 2.000e-05} {
  %out = "ttnn.empty"() <{shape = #ttnn.shape<2x3x5>}> : () -> tensor<2x3x5xf32>
  %r0 = "ttnn.ge"(%arg0, %arg1, %out) <{operandSegmentSizes = array<i32: 2, 1>}> : (tensor<2x3x5xf32>, tensor<3x5xf32>, tensor<2x3x5xf32>) -> (tensor<2x3x5xf32>)
  return %r0 : tensor<2x3x5xf32>
}
// -----
func.func @ttir_logical_and(%arg0: tensor<2x3x5xf32>, %arg1: tensor<3x5xf32>) -> (tensor<2x3x5xf32>) attributes {test.tolerance = 2.000e-05} {
  %r0 = "ttir.logical_and"(%arg0, %arg1) : (tensor<2x3x5xf32>, tensor<3x5xf32>) -> (tensor<2x3x5xf32>)
  return %r0 : tensor<2x3x5xf32>
}
// -----
func.func @ttnn_logical_and(%arg0: tensor<2x3x5xf32>, %arg1: tensor<3x5xf32>) -> (tensor<2x3x5xf32>) attributes {test.tolerance = 2.000e-05} {
  %r0 = "ttnn.logical_and"(%arg0, %arg1) : (tensor<2x3x5xf32>, tensor<3x5xf32>) -> (tensor<2x3x5xf32>)
  return %r0 : tensor<2x3x5xf32>
}
// -----
func.func @ttnn_logical_and_2025_01(%arg0: tensor<2x3x5xf32>, %arg1: tensor<3x5xf32>) -> (tensor<2x3x5xf32>) attributes {test.tolerance = 2.000e-05} {
  %out = "ttnn.empty"() <{shape = #ttnn.shape<2x3x5>}> : () -> tensor<2x3x5xf32>
  %r0 = "ttnn.logical_and"(%arg0, %arg1, %out) <{operandSegmentSizes = array<i32: 2, 1>}> : (tensor<2x3x5xf32>, tensor<3x5xf32>, tensor<2x3x5xf32>) -> (tensor<2x3x5xf32>)
  return %r0 : tensor<2x3x5xf32>
}
// -----
func.func @ttir_logical_or(%arg0: tensor<2x3x5xf32>, %arg1: tensor<3x5xf32>) -> (tensor<2x3x5xf32>) attributes {test.tolerance = 2.000e-05} {
  %r0 = "ttir.logical_or"(%arg0, %arg1) : (tensor<2x3x5xf32>, tensor<3x5xf32>) -> (tensor<2x3x5xf32>)
  return %r0 : tensor<2x3x5xf32>
}
// -----
func.func @ttnn_logical_or(%arg0: tensor<2x3x5xf32>, %arg1: tensor<3x5xf32>) -> (tensor<2x3x5xf32>) attributes {test.tolerance = 2.000e-05} {
  %r0 = "ttnn.logical_or"(%arg0, %arg1) : (tensor<2x3x5xf32>, tensor<3x5xf32>) -> (tensor<2x3x5xf32>)
  return %r0 : tensor<2x3x5xf32>
}
// -----
func.func @ttnn_logical_or_2025_01(%arg0: tensor<2x3x5xf32>, %arg1: tensor<3x5xf32>) -> (tensor<2x3x5xf32>) attributes {test.tolerance = 2.000e-05} {
  %out = "ttnn.empty"() <{shape = #ttnn.shape<2x3x5>}> : () -> tensor<2x3x5xf32>
  %r0 = "ttnn.logical_or"(%arg0, %arg1, %out) <{operandSegmentSizes = array<i32: 2, 1>}> : (tensor<2x3x5xf32>, tensor<3x5xf32>, tensor<2x3x5xf32>) -> (tensor<2x3x5xf32>)
  return %r0 : tensor<2x3x5xf32>
}
// -----
func.func @ttir_logical_xor(%arg0: tensor<2x3x5xf32>, %arg1: tensor<3x5xf32>) -> (tensor<2x3x5xf32>) attributes {test.tolerance = 2.000e-05} {
  %r0 = "ttir.logical_xor"(%arg0, %arg1) : (tensor<2x3x5xf32>, tensor<3x5xf32>) -> (tensor<2x3x5xf32>)
  return %r0 : tensor<2x3x5xf32>
}
// -----
func.func @ttnn_logical_xor(%arg0: tensor<2x3x5xf32>, %arg1: tensor<3x5xf32>) -> (tensor<2x3x5xf32>) attributes {test.tolerance = 2.000e-05} {
  %r0 = "ttnn.logical_xor"(%arg0, %arg1) : (tensor<2x3x5xf32>, tensor<3x5xf32>) -> (tensor<2x3x5xf32>)
  return %r0 : tensor<2x3x5xf32>
}
// -----
func.func @ttnn_logical_xor_2025_01(%arg0: tensor<2x3x5xf32>, %arg1: tensor<3x5xf32>) -> (tensor<2x3x5xf32>) attributes {test.tolerance = 2.000e-05} {
  %out = "ttnn.empty"() <{shape = #ttnn.shape<2x3x5>}> : () -> tensor<2x3x5xf32>
  %r0 = "ttnn.logical_xor"(%arg0, %arg1, %out) <{operandSegmentSizes = array<i32: 2, 1>}> : (tensor<2x3x5xf32>, tensor<3x5xf32>, tensor<2x3x5xf32>) -> (tensor<2x3x5xf32>)
  return %r0 : tensor<2x3x5xf32>
}
// -----
func.func @ttir_bitwise_and(%arg0: tensor<3x5xi32>, %arg1: tensor<3x5xi32>) -> (tensor<3x5xi32>) attributes {test.tolerance = 0.000e+00} {
  %r0 = "ttir.bitwise_and"(%arg0, %arg1) : (tensor<3x5xi32>, tensor<3x5xi32>) -> (tensor<3x5xi32>)
  return %r0 : tensor<3x5xi32>
}
// -----
func.func @ttnn_bitwise_and(%arg0: tensor<3x5xi32>, %arg1: tensor<3x5xi32>) -> (tensor<3x5xi32>) attributes {test.tolerance = 0.000e+00} {
  %r0 = "ttnn.bitwise_and"(%arg0, %arg1) : (tensor<3x5xi32>, tensor<3x5xi32>) -> (tensor<3x5xi32>)
  return %r0 : tensor<3x5xi32>
}
// -----
func.func @ttnn_bitwise_and_2025_01(%arg0: tensor<3x5xi32>, %arg1: tensor<3x5xi32>) -> (tensor<3x5xi32>) attributes {test.tolerance = 0.000e+00} {
  %out = "ttnn.empty"() <{shape = #ttnn.shape<3x5>}> : () -> tensor<3x5xi32>
  %r0 = "ttnn.bitwise_and"(%arg0, %arg1, %out) <{operandSegmentSizes = array<i32: 2, 1>}> : (tensor<3x5xi32>, tensor<3x5xi32>, tensor<3x5xi32>) -> (tensor<3x5xi32>)
  return %r0 : tensor<3x5xi32>
}
// -----
func.func @ttir_bitwise_or(%arg0: tensor<3x5xi32>, %arg1: tensor<3x5xi32>) -> (tensor<3x5xi32>) attributes {test.tolerance = 0.000e+00} {
  %r0 = "ttir.bitwise_or"(%arg0, %arg1) : (tensor<3x5xi32>, tensor<3x5xi32>) -> (tensor<3x5xi32>)
  return %r0 : tensor<3x5xi32>
}
// -----
func.func @ttnn_bitwise_or(%arg0: tensor<3x5xi32>, %arg1: tensor<3x5xi32>) -> (tensor<3x5xi32>) attributes {test.tolerance = 0.000e+00} {
  %r0 = "ttnn.bitwise_or"(%arg0, %arg1) : (tensor<3x5xi32>, tensor<3x5xi32>) -> (tensor<3x5xi32>)
  return %r0 : tensor<3x5xi32>
}
// -----
func.func @ttnn_bitwise_or_2025_01(%arg0: tensor<3x5xi32>, %arg1: tensor<3x5xi32>) -> (tensor<3x5xi32>) attributes {test.tolerance = 0.000e+00} {
  %out = "ttnn.empty"() <{shape = #ttnn.shape<3x5>}> : () -> tensor<3x5xi32>
  %r0 = "ttnn.bitwise_or"(%arg0, %arg1, %out) <{operandSegmentSizes = array<i32: 2, 1>}> : (tensor<3x5xi32>, tensor<3x5xi32>, tensor<3x5xi32>) -> (tensor<3x5xi32>)
  return %r0 : tensor<3x5xi32>
}
// -----
func.func @ttir_bitwise_xor(%arg0: tensor<3x5xi32>, %arg1: tensor<3x5xi32>) -> (tensor<3x5xi32>) attributes {test.tolerance = 0.000e+00} {
  %r0 = "ttir.bitwise_xor"(%arg0, %arg1) : (tensor<3x5xi32>, tensor<3x5xi32>) -> (tensor<3x5xi32>)
  return %r0 : tensor<3x5xi32>
}
// -----
func.func @ttnn_bitwise_xor(%arg0: tensor<3x5xi32>, %arg1: tensor<3x5xi32>) -> (tensor<3x5xi32>) attributes {test.tolerance = 0.000e+00} {
  %r0 = "ttnn.bitwise_xor"(%arg0, %arg1) : (tensor<3x5xi32>, tensor<3x5xi32>) -> (tensor<3x5xi32>)
  return %r0 : tensor<3x5xi32>
}
// -----
func.func @ttnn_bitwise_xor_2025_01(%arg0: tensor<3x5xi32>, %arg1: tensor<3x5xi32>) -> (tensor<3x5xi32>) attributes {test.tolerance = 0.000e+00} {
  %out = "ttnn.empty"() <{shape = #ttnn.shape<3x5>}> : () -> tensor<3x5xi32>
  %r0 = "ttnn.bitwise_xor"(%arg0, %arg1, %out) <{operandSegmentSizes = array<i32: 2, 1>}> : (tensor<3x5xi32>, tensor<3x5xi32>, tensor<3x5xi32>) -> (tensor<3x5xi32>)
  return %r0 : tensor<3x5xi32>
}
// -----
func.func @ttir_logical_left_shift(%arg0: tensor<3x5xi32>, %arg1: tensor<3x5xi32>) -> (tensor<3x5xi32>) attributes {test.tolerance = 0.000e+00} {
  %r0 = "ttir.logical_left_shift"(%arg0, %arg1) : (tensor<3x5xi32>, tensor<3x5xi32>) -> (tensor<3x5xi32>)
  return %r0 : tensor<3x5xi32>
}
// -----
func.func @ttnn_logical_left_shift(%arg0: tensor<3x5xi32>, %arg1: tensor<3x5xi32>) -> (tensor<3x5xi32>) attributes {test.tolerance = 0.000e+00} {
  %r0 = "ttnn.logical_left_shift"(%arg0, %arg1) : (tensor<3x5xi32>, tensor<3x5xi32>) -> (tensor<3x5xi32>)
  return %r0 : tensor<3x5xi32>
}
// -----
func.func @ttir_logical_right_shift(%arg0: tensor<3x5xi32>, %arg1: tensor<3x5xi32>) -> (tensor<3x5xi32>) attributes {test.tolerance = 0.000e+00} {
  %r0 = "ttir.logical_right_shift"(%arg0, %arg1) : (tensor<3x5xi32>, tensor<3x5xi32>) -> (tensor<3x5xi32>)
  return %r0 : tensor<3x5xi32>
}
// -----
func.func @ttnn_logical_right_shift(%arg0: tensor<3x5xi32>, %arg1: tensor<3x5xi32>) -> (tensor<3x5xi32>) attributes {test.tolerance = 0.000e+00} {
  %r0 = "ttnn.logical_right_shift"(%arg0, %arg1) : (tensor<3x5xi32>, tensor<3x5xi32>) -> (tensor<3x5xi32>)
  return %r0 : tensor<3x5xi32>
}
// -----
func.func @ttir_add_integers(%arg0: tensor<3x5xi32>, %arg1: tensor<5xi32>) -> (tensor<3x5xi32>) attributes {test.tolerance = 0.000e+00} {
  %r0 = "ttir.add"(%arg0, %arg1) : (tensor<3x5xi32>, tensor<5xi32>) -> (tensor<3x5xi32>)
  return %r0 : tensor<3x5xi32>
}
// -----
func.func @ttir_subtract_integers(%arg0: tensor<3x5xi32>, %arg1: tensor<5xi32>) -> (tensor<3x5xi32>) attributes {test.tolerance = 0.000e+00} {
  %r0 = "ttir.subtract"(%arg0, %arg1) : (tensor<3x5xi32>, tensor<5xi32>) -> (tensor<3x5xi32>)
  return %r0 : tensor<3x5xi32>
}
// -----
func.func @ttir_multiply_integers(%arg0: tensor<3x5xi32>, %arg1: tensor<5xi32>) -> (tensor<3x5xi32>) attributes {test.tolerance = 0.000e+00} {
  %r0 = "ttir.multiply"(%arg0, %arg1) : (tensor<3x5xi32>, tensor<5xi32>) -> (tensor<3x5xi32>)
  return %r0 : tensor<3x5xi32>
}
// -----
func.func @ttir_remainder_integers(%arg0: tensor<3x5xi32>, %arg1: tensor<5xi32>) -> (tensor<3x5xi32>) attributes {test.tolerance = 0.000e+00} {
  %r0 = "ttir.remainder"(%arg0, %arg1) : (tensor<3x5xi32>, tensor<5xi32>) -> (tensor<3x5xi32>)
  return %r0 : tensor<3x5xi32>
}
// -----
func.func @ttir_maximum_integers(%arg0: tensor<3x5xi32>, %arg1: tensor<5xi32>) -> (tensor<3x5xi32>) attributes {test.tolerance = 0.000e+00} {
  %r0 = "ttir.maximum"(%arg0, %arg1) : (tensor<3x5xi32>, tensor<5xi32>) -> (tensor<3x5xi32>)
  return %r0 : tensor<3x5xi32>
}
// -----
func.func @ttir_div_integers(%arg0: tensor<3x5xi32>, %arg1: tensor<5xi32>) -> (tensor<3x5xi32>) attributes {test.tolerance = 0.000e+00} {
  %r0 = "ttir.div"(%arg0, %arg1) : (tensor<3x5xi32>, tensor<5xi32>) -> (tensor<3x5xi32>)
  return %r0 : tensor<3x5xi32>
}
// -----
func.func @ttir_div_integers_to_floats(%arg0: tensor<3x5xi32>, %arg1: tensor<5xi32>) -> (tensor<3x5xf32>) attributes {test.tolerance = 2.000e-05} {
  %r0 = "ttir.div"(%arg0, %arg1) : (tensor<3x5xi32>, tensor<5xi32>) -> (tensor<3x5xf32>)
  return %r0 : tensor<3x5xf32>
}
// -----
func.func @ttir_pow_integers(%arg0: tensor<5xi32>, %arg1: tensor<3x5xi32>) -> (tensor<3x5xi32>) attributes {test.tolerance = 0.000e+00} {
  %r0 = "ttir.pow"(%arg0, %arg1) : (tensor<5xi32>, tensor<3x5xi32>) -> (tensor<3x5xi32>)
  return %r0 : tensor<3x5xi32>
}
// -----
func.func @ttir_div_extremes(%arg0: tensor<11x1xi32>, %arg1: tensor<11xi32>) -> (tensor<11x11xi32>) attributes {test.tolerance = 0.000e+00} {
  %r0 = "ttir.div"(%arg0, %arg1) : (tensor<11x1xi32>, tensor<11xi32>) -> (tensor<11x11xi32>)
  return %r0 : tensor<11x11xi32>
}
// -----
func.func @ttir_div_unsigned(%arg0: tensor<11x1xui32>, %arg1: tensor<11xui32>) -> (tensor<11x11xui32>) attributes {test.tolerance = 0.000e+00} {
  %r0 = "ttir.div"(%arg0, %arg1) : (tensor<11x1xui32>, tensor<11xui32>) -> (tensor<11x11xui32>)
  return %r0 : tensor<11x11xui32>
}
// -----
func.func @ttir_pow_wrapping(%arg0: tensor<6x1xi32>, %arg1: tensor<6xi32>) -> (tensor<6x6xi32>) attributes {test.tolerance = 0.000e+00} {
  %r0 = "ttir.pow"(%arg0, %arg1) : (tensor<6x1xi32>, tensor<6xi32>) -> (tensor<6x6xi32>)
  return %r0 : tensor<6x6xi32>
}
// -----
func.func @ttir_maximum_mixed(%arg0: tensor<2x3x5xbf16>, %arg1: tensor<3x1xf32>) -> (tensor<2x3x5xf32>) attributes {test.tolerance = 0.000e+00} {
  %r0 = "ttir.maximum"(%arg0, %arg1) : (tensor<2x3x5xbf16>, tensor<3x1xf32>) -> (tensor<2x3x5xf32>)
  return %r0 : tensor<2x3x5xf32>
}
// -----
func.func @ttir_remainder_far(%arg0: tensor<4xf32>, %arg1: tensor<4xf32>) -> (tensor<4xf32>) attributes {test.tolerance = 0.000e+00} {
  %r0 = "ttir.remainder"(%arg0, %arg1) : (tensor<4xf32>, tensor<4xf32>) -> (tensor<4xf32>)
  return %r0 : tensor<4xf32>
}
// -----
func.func @ttir_lt_neighbours(%arg0: tensor<3x5xi32>, %arg1: tensor<3x5xi32>) -> (tensor<3x5xbf16>) attributes {test.tolerance = 0.000e+00} {
  %r0 = "ttir.lt"(%arg0, %arg1) : (tensor<3x5xi32>, tensor<3x5xi32>) -> (tensor<3x5xbf16>)
  return %r0 : tensor<3x5xbf16>
}
// -----
func.func @ttir_right_shift(%arg0: tensor<3x5xi32>, %arg1: tensor<3x5xi32>) -> (tensor<3x5xi32>) attributes {test.tolerance = 0.000e+00} {
  %r0 = "ttir.right_shift"(%arg0, %arg1) : (tensor<3x5xi32>, tensor<3x5xi32>) -> (tensor<3x5xi32>)
  return %r0 : tensor<3x5xi32>
}
// -----
func.func @ttir_add_bf16(%arg0: tensor<2x3x5xbf16>, %arg1: tensor<3x1xbf16>) -> (tensor<2x3x5xbf16>) attributes {test.tolerance = 1.200e-02} {
  %r0 = "ttir.add"(%arg0, %arg1) : (tensor<2x3x5xbf16>, tensor<3x1xbf16>) -> (tensor<2x3x5xbf16>)
  return %r0 : tensor<2x3x5xbf16>
}
// -----
func.func @ttir_remainder_f64(%arg0: tensor<2x3x5xf64>, %arg1: tensor<3x1xf64>) -> (tensor<2x3x5xf64>) attributes {test.tolerance = 1.000e-11} {
  %r0 = "ttir.remainder"(%arg0, %arg1) : (tensor<2x3x5xf64>, tensor<3x1xf64>) -> (tensor<2x3x5xf64>)
  return %r0 : tensor<2x3x5xf64>
}
// -----
func.func @ttir_gelu_bw_none(%arg0: tensor<2x3x5xf32>, %arg1: tensor<2x3x5xf32>) -> (tensor<2x3x5xf32>) attributes {test.tolerance = 2.000e-05} {
  %r0 = "ttir.gelu_bw"(%arg0, %arg1) <{approximate = "none"}> : (tensor<2x3x5xf32>, tensor<2x3x5xf32>) -> (tensor<2x3x5xf32>)
  return %r0 : tensor<2x3x5xf32>
}
// -----
func.func @ttnn_gelu_bw_none(%arg0: tensor<2x3x5xf32>, %arg1: tensor<2x3x5xf32>) -> (tensor<2x3x5xf32>) attributes {test.tolerance = 2.000e-05} {
  %r0 = "ttnn.gelu_bw"(%arg0, %arg1) <{approximate = "none"}> : (tensor<2x3x5xf32>, tensor<2x3x5xf32>) -> (tensor<2x3x5xf32>)
  return %r0 : tensor<2x3x5xf32>
}
// -----
func.func @ttir_gelu_bw_tanh(%arg0: tensor<2x3x5xf32>, %arg1: tensor<2x3x5xf32>) -> (tensor<2x3x5xf32>) attributes {test.tolerance = 2.000e-05} {
  %r0 = "ttir.gelu_bw"(%arg0, %arg1) <{approximate = "tanh"}> : (tensor<2x3x5xf32>, tensor<2x3x5xf32>) -> (tensor<2x3x5xf32>)
  return %r0 : tensor<2x3x5xf32>
}
// -----
func.func @ttnn_gelu_bw_tanh(%arg0: tensor<2x3x5xf32>, %arg1: tensor<2x3x5xf32>) -> (tensor<2x3x5xf32>) attributes {test.tolerance = 2.000e-05} {
  %r0 = "ttnn.gelu_bw"(%arg0, %arg1) <{approximate = "tanh"}> : (tensor<2x3x5xf32>, tensor<2x3x5xf32>) -> (tensor<2x3x5xf32>)
  return %r0 : tensor<2x3x5xf32>
}
// -----
func.func @ttir_where(%arg0: tensor<2x3x5xf32>, %arg1: tensor<2x3x5xf32>, %arg2: tensor<3x1xf32>) -> (tensor<2x3x5xf32>) attributes {test.tolerance = 0.000e+00} {
  %r0 = "ttir.where"(%arg0, %arg1, %arg2) : (tensor<2x3x5xf32>, tensor<2x3x5xf32>, tensor<3x1xf32>) -> (tensor<2x3x5xf32>)
  return %r0 : tensor<2x3x5xf32>
}
// -----
func.func @ttnn_where(%arg0: tensor<2x3x5xf32>, %arg1: tensor<2x3x5xf32>, %arg2: tensor<3x1xf32>) -> (tensor<2x3x5xf32>) attributes {test.tolerance = 0.000e+00} {
  %r0 = "ttnn.where"(%arg0, %arg1, %arg2) : (tensor<2x3x5xf32>, tensor<2x3x5xf32>, tensor<3x1xf32>) -> (tensor<2x3x5xf32>)
  return %r0 : tensor<2x3x5xf32>
}
// -----
func.func @ttnn_where_2025_01(%arg0: tensor<2x3x5xf32>, %arg1: tensor<2x3x5xf32>, %arg2: tensor<3x1xf32>) -> (tensor<2x3x5xf32>) attributes {test.tolerance = 0.000e+00} {
  %out = "ttnn.empty"() <{shape = #ttnn.shape<2x3x5>}> : () -> tensor<2x3x5xf32>
  %r0 = "ttnn.where"(%arg0, %arg1, %arg2, %out) <{operandSegmentSizes = array<i32: 3, 1>}> : (tensor<2x3x5xf32>, tensor<2x3x5xf32>, tensor<3x1xf32>, tensor<2x3x5xf32>) -> (tensor<2x3x5xf32>)
  return %r0 : tensor<2x3x5xf32>
}
// -----
func.func @ttir_where_integers(%arg0: tensor<3x5xf32>, %arg1: tensor<3x5xi32>, %arg2: tensor<5xi32>) -> (tensor<3x5xi32>) attributes {test.tolerance = 0.000e+00} {
  %r0 = "ttir.where"(%arg0, %arg1, %arg2) : (tensor<3x5xf32>, tensor<3x5xi32>, tensor<5xi32>) -> (tensor<3x5xi32>)
  return %r0 : tensor<3x5xi32>
}
// -----
func.func @ttir_clamp_tensor(%arg0: tensor<2x3x5xf32>, %arg1: tensor<3x1xf32>, %arg2: tensor<3x5xf32>) -> (tensor<2x3x5xf32>) attributes {test.tolerance = 0.000e+00} {
  %r0 = "ttir.clamp_tensor"(%arg0, %arg1, %arg2) : (tensor<2x3x5xf32>, tensor<3x1xf32>, tensor<3x5xf32>) -> (tensor<2x3x5xf32>)
  return %r0 : tensor<2x3x5xf32>
}
// -----
func.func @ttnn_clamp_tensor(%arg0: tensor<2x3x5xf32>, %arg1: tensor<3x1xf32>, %arg2: tensor<3x5xf32>) -> (tensor<2x3x5xf32>) attributes {test.tolerance = 0.000e+00} {
  %r0 = "ttnn.clamp_tensor"(%arg0, %arg1, %arg2) : (tensor<2x3x5xf32>, tensor<3x1xf32>, tensor<3x5xf32>) -> (tensor<2x3x5xf32>)
  return %r0 : tensor<2x3x5xf32>
}
