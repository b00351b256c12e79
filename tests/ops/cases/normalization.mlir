// Written by normalization.py.
func.func @ttir_rms_norm(%arg0: tensor<2x3x20xf32>, %arg1: tensor<20xf32>, %arg2: tensor<20xf32>) -> (tensor<2x3x20xf32>) attributes {test.tolerance = 2.000e-05} {
  %r0 = "ttir.rms_norm"(%arg0, %arg1, %arg2) <{normalized_shape = array<i64: 20>, epsilon = 0.25 : f32, operandSegmentSizes = array<i32: 1, 1, 1>}> : (tensor<2x3x20xf32>, tensor<20xf32>, tensor<20xf32>) -> (tensor<2x3x20xf32>)
  return %r0 : tensor<2x3x20xf32>
}
// -----
func.func @ttnn_rms_norm(%arg0: tensor<2x3x20xf32>, %arg1: tensor<20xf32>, %arg2: tensor<20xf32>) -> (tensor<2x3x20xf32>) attributes {test.tolerance = 2.000e-05} {
  %r0 = "ttnn.rms_norm"(%arg0, %arg1, %arg2) <{epsilon = 0.25 : f32, operandSegmentSizes = array<i32: 1, 1, 1>}> : (tensor<2x3x20xf32>, tensor<20xf32>, tensor<20xf32>) -> (tensor<2x3x20xf32>)
  return %r0 : tensor<2x3x20xf32>
}
// -----
func.func @ttir_rms_norm_two_dims(%arg0: tensor<2x3x20xf32>, %arg1: tensor<3x20xf32>) -> (tensor<2x3x20xf32>) attributes {test.tolerance = 2.000e-05} {
  %r0 = "ttir.rms_norm"(%arg0, %arg1) <{normalized_shape = array<i64: 3, 20>, operandSegmentSizes = array<i32: 1, 0, 1>}> : (tensor<2x3x20xf32>, tensor<3x20xf32>) -> (tensor<2x3x20xf32>)
  return %r0 : tensor<2x3x20xf32>
}
// -----
func.func @ttir_rms_norm_f64(%arg0: tensor<2x3x20xf64>, %arg1: tensor<3x20xf64>) -> (tensor<2x3x20xf64>) attributes {test.tolerance = 1.000e-09} {
  %r0 = "ttir.rms_norm"(%arg0, %arg1) <{normalized_shape = array<i64: 3, 20>, operandSegmentSizes = array<i32: 1, 0, 1>}> : (tensor<2x3x20xf64>, tensor<3x20xf64>) -> (tensor<2x3x20xf64>)
  return %r0 : tensor<2x3x20xf64>
}
// -----
func.func @ttir_rms_norm_default_epsilon(%arg0: tensor<2x3x20xf32>) -> (tensor<2x3x20xf32>) attributes {test.tolerance = 2.000e-05} {
  %r0 = "ttir.rms_norm"(%arg0) <{normalized_shape = array<i64: 20>, operandSegmentSizes = array<i32: 1, 0, 0>}> : (tensor<2x3x20xf32>) -> (tensor<2x3x20xf32>)
  return %r0 : tensor<2x3x20xf32>
}
// -----
func.func @ttnn_rms_norm_default_epsilon(%arg0: tensor<2x3x20xf32>) -> (tensor<2x3x20xf32>) attributes {test.tolerance = 2.000e-05} {
  %r0 = "ttnn.rms_norm"(%arg0) <{operandSegmentSizes = array<i32: 1, 0, 0>}> : (tensor<2x3x20xf32>) -> (tensor<2x3x20xf32>)
  return %r0 : tensor<2x3x20xf32>
}
// -----
func.func @ttir_layer_norm(%arg0: tensor<2x3x20xf32>, %arg1: tensor<20xf32>, %arg2: tensor<20xf32>) -> (tensor<2x3x20xf32>) attributes {test.tolerance = 2.000e-05} {
  %r0 = "ttir.layer_norm"(%arg0, %arg1, %arg2) <{normalized_shape = array<i64: 20>, epsilon = 0.25 : f32, operandSegmentSizes = array<i32: 1, 1, 1>}> : (tensor<2x3x20xf32>, tensor<20xf32>, tensor<20xf32>) -> (tensor<2x3x20xf32>)
  return %r0 : tensor<2x3x20xf32>
}
// -----
func.func @ttnn_layer_norm(%arg0: tensor<2x3x20xf32>, %arg1: tensor<20xf32>, %arg2: tensor<20xf32>) -> (tensor<2x3x20xf32>) attributes {test.tolerance = 2.000e-05} {
  %r0 = "ttnn.layer_norm"(%arg0, %arg1, %arg2) <{epsilon = 0.25 : f32, operandSegmentSizes = array<i32: 1, 1, 1>}> : (tensor<2x3x20xf32>, tensor<20xf32>, tensor<20xf32>) -> (tensor<2x3x20xf32>)
  return %r0 : tensor<2x3x20xf32>
}
// -----
func.func @ttir_layer_norm_two_dims(%arg0: tensor<2x3x20xf32>, %arg1: tensor<3x20xf32>) -> (tensor<2x3x20xf32>) attributes {test.tolerance = 2.000e-05} {
  %r0 = "ttir.layer_norm"(%arg0, %arg1) <{normalized_shape = array<i64: 3, 20>, operandSegmentSizes = array<i32: 1, 0, 1>}> : (tensor<2x3x20xf32>, tensor<3x20xf32>) -> (tensor<2x3x20xf32>)
  return %r0 : tensor<2x3x20xf32>
}
// -----
func.func @ttir_layer_norm_f64(%arg0: tensor<2x3x20xf64>, %arg1: tensor<3x20xf64>) -> (tensor<2x3x20xf64>) attributes {test.tolerance = 1.000e-09} {
  %r0 = "ttir.layer_norm"(%arg0, %arg1) <{normalized_shape = array<i64: 3, 20>, operandSegmentSizes = array<i32: 1, 0, 1>}> : (tensor<2x3x20xf64>, tensor<3x20xf64>) -> (tensor<2x3x20xf64>)
  return %r0 : tensor<2x3x20xf64>
}
// -----
func.func @ttir_layer_norm_default_epsilon(%arg0: tensor<2x3x20xf32>) -> (tensor<2x3x20xf32>) attributes {test.tolerance = 2.000e-05} {
  %r0 = "ttir.layer_norm"(%arg0) <{normalized_shape = array<i64: 20>, operandSegmentSizes = array<i32: 1, 0, 0>}> : (tensor<2x3x20xf32>) -> (tensor<2x3x20xf32>)
  return %r0 : tensor<2x3x20xf32>
}
// -----
func.func @ttnn_layer_norm_default_epsilon(%arg0: tensor<2x3x20xf32>) -> (tensor<2x3x20xf32>) attributes {test.tolerance = 2.000e-05} {
  %r0 = "ttnn.layer_norm"(%arg0) <{operandSegmentSizes = array<i32: 1, 0, 0>}> : (tensor<2x3x20xf32>) -> (tensor<2x3x20xf32>)
  return %r0 : tensor<2x3x20xf32>
}
// -----
func.func @ttnn_dit_rms_norm_unary_fused(%arg0: tensor<2x3x20xf32>, %arg1: tensor<20xf32>, %arg2: tensor<2x3x20xf32>) -> (tensor<2x3x20xf32>) attributes {test.tolerance = 2.000e-05} {
  %r0 = "ttnn.dit_rms_norm_unary_fused"(%arg0, %arg1, %arg2) <{activation = "silu", operandSegmentSizes = array<i32: 1, 1, 0, 1>}> : (tensor<2x3x20xf32>, tensor<20xf32>, tensor<2x3x20xf32>) -> (tensor<2x3x20xf32>)
  return %r0 : tensor<2x3x20xf32>
}
// -----
func.func @ttir_group_norm(%arg0: tensor<2x6x3x4xf32>, %arg1: tensor<6xf32>, %arg2: tensor<6xf32>) -> (tensor<2x6x3x4xf32>) attributes {test.tolerance = 2.000e-05} {
  %r0 = "ttir.group_norm"(%arg0, %arg1, %arg2) <{channel_dim = 1 : i64, num_groups = 3 : i64, operandSegmentSizes = array<i32: 1, 0, 1, 1>}> : (tensor<2x6x3x4xf32>, tensor<6xf32>, tensor<6xf32>) -> (tensor<2x6x3x4xf32>)
  return %r0 : tensor<2x6x3x4xf32>
}
// -----
func.func @ttir_group_norm_channels_last(%arg0: tensor<2x1x12x6xf32>, %arg1: tensor<6xf32>, %arg2: tensor<6xf32>) -> (tensor<2x1x12x6xf32>) attributes {test.tolerance = 2.000e-05} {
  %r0 = "ttir.group_norm"(%arg0, %arg1, %arg2) <{num_groups = 3 : i64, operandSegmentSizes = array<i32: 1, 0, 1, 1>}> : (tensor<2x1x12x6xf32>, tensor<6xf32>, tensor<6xf32>) -> (tensor<2x1x12x6xf32>)
  return %r0 : tensor<2x1x12x6xf32>
}
// -----
func.func @ttnn_group_norm_channels_last(%arg0: tensor<2x1x12x6xf32>, %arg1: tensor<6xf32>, %arg2: tensor<6xf32>) -> (tensor<2x1x12x6xf32>) attributes {test.tolerance = 2.000e-05} {
  %r0 = "ttnn.group_norm"(%arg0, %arg1, %arg2) <{num_groups = 3 : i64, operandSegmentSizes = array<i32: 1, 0, 1, 1>}> : (tensor<2x1x12x6xf32>, tensor<6xf32>, tensor<6xf32>) -> (tensor<2x1x12x6xf32>)
  return %r0 : tensor<2x1x12x6xf32>
}
// -----
func.func @ttir_batch_norm_inference(%arg0: tensor<2x6x3x4xf32>, %arg1: tensor<6xf32>, %arg2: tensor<6xf32>, %arg3: tensor<6xf32>, %arg4: tensor<6xf32>) -> (tensor<2x6x3x4xf32>) attributes {test.tolerance = 2.000e-05} {
  %r0 = "ttir.batch_norm_inference"(%arg0, %arg1, %arg2, %arg3, %arg4) <{dimension = 1 : i32, epsilon = 0.125 : f32}> : (tensor<2x6x3x4xf32>, tensor<6xf32>, tensor<6xf32>, tensor<6xf32>, tensor<6xf32>) -> (tensor<2x6x3x4xf32>)
  return %r0 : tensor<2x6x3x4xf32>
}
// -----
func.func @ttir_batch_norm_inference_channels_last(%arg0: tensor<2x3x4x6xf32>, %arg1: tensor<6xf32>, %arg2: tensor<6xf32>, %arg3: tensor<6xf32>, %arg4: tensor<6xf32>) -> (tensor<2x3x4x6xf32>) attributes {test.tolerance = 2.000e-05} {
  %r0 = "ttir.batch_norm_inference"(%arg0, %arg1, %arg2, %arg3, %arg4) <{dimension = 3 : i32, epsilon = 0.125 : f32}> : (tensor<2x3x4x6xf32>, tensor<6xf32>, tensor<6xf32>, tensor<6xf32>, tensor<6xf32>) -> (tensor<2x3x4x6xf32>)
  return %r0 : tensor<2x3x4x6xf32>
}
// -----
func.func @ttnn_batch_norm_inference(%arg0: tensor<2x6x3x4xf32>, %arg1: tensor<1x6x1x1xf32>, %arg2: tensor<1x6x1x1xf32>, %arg3: tensor<1x6x1x1xf32>, %arg4: tensor<1x6x1x1xf32>) -> (tensor<2x6x3x4xf32>) attributes {test.tolerance = 2.000e-05} {
  %r0 = "ttnn.batch_norm_inference"(%arg0, %arg1, %arg2, %arg3, %arg4) <{epsilon = 0.125 : f32, operandSegmentSizes = array<i32: 1, 1, 1, 1, 1>}> : (tensor<2x6x3x4xf32>, tensor<1x6x1x1xf32>, tensor<1x6x1x1xf32>, tensor<1x6x1x1xf32>, tensor<1x6x1x1xf32>) -> (tensor<2x6x3x4xf32>)
  return %r0 : tensor<2x6x3x4xf32>
}
// -----
func.func @ttir_batch_norm_in_a_chain(%arg0: tensor<2x6x3x4xf32>, %arg1: tensor<6xf32>, %arg2: tensor<6xf32>, %arg3: tensor<6xf32>, %arg4: tensor<6xf32>) -> (tensor<2x6x3x4xf32>) attributes {test.tolerance = 2.000e-05} {
  %0 = "ttir.batch_norm_inference"(%arg0, %arg1, %arg2, %arg3, %arg4) <{dimension = 1 : i32, epsilon = 0.125 : f32}> : (tensor<2x6x3x4xf32>, tensor<6xf32>, tensor<6xf32>, tensor<6xf32>, tensor<6xf32>) -> tensor<2x6x3x4xf32>
  %1 = "ttir.add"(%0, %arg0) : (tensor<2x6x3x4xf32>, tensor<2x6x3x4xf32>) -> tensor<2x6x3x4xf32>
  return %1 : tensor<2x6x3x4xf32>
}
// -----
func.func @ttir_batch_norm_training(%arg0: tensor<2x6x3x4xf32>, %arg1: tensor<6xf32>, %arg2: tensor<6xf32>, %arg3: tensor<6xf32>, %arg4: tensor<6xf32>) -> (tensor<2x6x3x4xf32>, tensor<6xf32>, tensor<6xf32>) attributes {test.tolerance = 2.000e-05} {
  %r0, %r1, %r2 = "ttir.batch_norm_training"(%arg0, %arg1, %arg2, %arg3, %arg4) <{dimension = 1 : i32, epsilon = 0.125 : f32, momentum = 0.25 : f32}> : (tensor<2x6x3x4xf32>, tensor<6xf32>, tensor<6xf32>, tensor<6xf32>, tensor<6xf32>) -> (tensor<2x6x3x4xf32>, tensor<6xf32>, tensor<6xf32>)
  return %r0, %r1, %r2 : tensor<2x6x3x4xf32>, tensor<6xf32>, tensor<6xf32>
}
// -----
func.func @ttnn_batch_norm_training(%arg0: tensor<2x6x3x4xf32>, %arg1: tensor<1x6x1x1xf32>, %arg2: tensor<1x6x1x1xf32>, %arg3: tensor<1x6x1x1xf32>, %arg4: tensor<1x6x1x1xf32>) -> (tensor<2x6x3x4xf32>, tensor<1x6x1x1xf32>, tensor<1x6x1x1xf32>) attributes {test.tolerance = 2.000e-05} {
  %0 = "ttnn.batch_norm_training"(%arg0, %arg1, %arg2, %arg3, %arg4) <{epsilon = 0.125 : f32, momentum = 0.25 : f32, operandSegmentSizes = array<i32: 1, 1, 1, 1, 1>}> : (tensor<2x6x3x4xf32>, tensor<1x6x1x1xf32>, tensor<1x6x1x1xf32>, tensor<1x6x1x1xf32>, tensor<1x6x1x1xf32>) -> tensor<2x6x3x4xf32>
  return %0, %arg1, %arg2 : tensor<2x6x3x4xf32>, tensor<1x6x1x1xf32>, tensor<1x6x1x1xf32>
}
// -----
func.func @ttir_group_norm_whole_tiles(%arg0: tensor<2x64x4x8xf32>, %arg1: tensor<64xf32>, %arg2: tensor<64xf32>) -> (tensor<2x64x4x8xf32>) attributes {test.tolerance = 2.000e-05} {
  %r0 = "ttir.group_norm"(%arg0, %arg1, %arg2) <{channel_dim = 1 : i64, num_groups = 4 : i64, operandSegmentSizes = array<i32: 1, 0, 1, 1>}> : (tensor<2x64x4x8xf32>, tensor<64xf32>, tensor<64xf32>) -> (tensor<2x64x4x8xf32>)
  return %r0 : tensor<2x64x4x8xf32>
}
