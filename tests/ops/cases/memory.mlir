// Written by memory.py.
func.func @ttnn_to_device(%arg0: tensor<3x5xf32>) -> (tensor<3x5xf32>) attributes {test.tolerance = 0.000e+00} {
  %device = "ttnn.get_device"() : () -> !ttnn.device
  %r0 = "ttnn.to_device"(%arg0, %device) : (tensor<3x5xf32>, !ttnn.device) -> (tensor<3x5xf32>)
  return %r0 : tensor<3x5xf32>
}
// -----
func.func @ttnn_from_device(%arg0: tensor<3x5xf32>) -> (tensor<3x5xf32>) attributes {test.tolerance = 0.000e+00} {
  %r0 = "ttnn.from_device"(%arg0) : (tensor<3x5xf32>) -> (tensor<3x5xf32>)
  return %r0 : tensor<3x5xf32>
}
// -----
func.func @ttnn_to_memory_config(%arg0: tensor<3x5xf32>) -> (tensor<3x5xf32>) attributes {test.tolerance = 0.000e+00} {
  %r0 = "ttnn.to_memory_config"(%arg0) : (tensor<3x5xf32>) -> (tensor<3x5xf32>)
  return %r0 : tensor<3x5xf32>
}
// -----
func.func @ttnn_assign(%arg0: tensor<3x5xf32>) -> (tensor<3x5xf32>) attributes {test.tolerance = 0.000e+00} {
  %r0 = "ttnn.assign"(%arg0) : (tensor<3x5xf32>) -> (tensor<3x5xf32>)
  return %r0 : tensor<3x5xf32>
}
// -----
func.func @ttir_to_layout(%arg0: tensor<3x5xf32>) -> (tensor<3x5xf32>) attributes {test.tolerance = 0.000e+00} {
  %r0 = "ttir.to_layout"(%arg0) : (tensor<3x5xf32>) -> (tensor<3x5xf32>)
  return %r0 : tensor<3x5xf32>
}
// -----
func.func @ttnn_to_layout(%arg0: tensor<3x5xf32>) -> (tensor<3x5xf32>) attributes {test.tolerance = 0.000e+00} {
  %r0 = "ttnn.to_layout"(%arg0) : (tensor<3x5xf32>) -> (tensor<3x5xf32>)
  return %r0 : tensor<3x5xf32>
}
// -----
func.func @ttnn_to_tensor_spec(%arg0: tensor<3x5xf32>) -> (tensor<3x5xbf16>) attributes {test.tolerance = 0.000e+00} {
  %r0 = "ttnn.to_tensor_spec"(%arg0) : (tensor<3x5xf32>) -> (tensor<3x5xbf16>)
  return %r0 : tensor<3x5xbf16>
}
// -----
func.func @ttnn_to_dtype(%arg0: tensor<3x5xf32>) -> (tensor<3x5xbf16>) attributes {test.tolerance = 0.000e+00} {
  %r0 = "ttnn.to_dtype"(%arg0) : (tensor<3x5xf32>) -> (tensor<3x5xbf16>)
  return %r0 : tensor<3x5xbf16>
}
// -----
func.func @ttnn_copy(%arg0: tensor<3x5xf32>, %arg1: tensor<3x5xf32>) -> (tensor<3x5xf32>) attributes {test.tolerance = 0.000e+00} {
  "ttnn.copy"(%arg0, %arg1) : (tensor<3x5xf32>, tensor<3x5xf32>) -> ()
  return %arg1 : tensor<3x5xf32>
}
// -----
func.func @ttnn_write_tensor(%arg0: tensor<3x5xf32, #ttnn.ttnn_layout<(d0, d1) -> (d0, d1), <1x1>, memref<3x5xf32, #ttnn.buffer_type<system_memory>>>>, %arg1: tensor<3x5xf32>) -> (tensor<3x5xf32>) attributes {test.tolerance = 0.000e+00} {
  "ttnn.write_tensor"(%arg0, %arg1) : (tensor<3x5xf32, #ttnn.ttnn_layout<(d0, d1) -> (d0, d1), <1x1>, memref<3x5xf32, #ttnn.buffer_type<system_memory>>>>, tensor<3x5xf32>) -> ()
  return %arg1 : tensor<3x5xf32>
}
// -----
func.func @ttnn_round_trip_2025_01(%arg0: tensor<3x5xf32>) -> (tensor<3x5xf32>) attributes {test.tolerance = 0.000e+00} {
  %device = "ttnn.get_device"() <{mesh_shape = #ttnn<mesh_shape 1x1>}> : () -> !tt.device<<chipIds = [0]>>
  %0 = "ttnn.to_device"(%arg0, %device) : (tensor<3x5xf32>, !tt.device<<chipIds = [0]>>) -> tensor<3x5xf32>
  %1 = "ttnn.to_layout"(%0) <{layout = #ttnn.layout<tile>}> : (tensor<3x5xf32>) -> tensor<3x5xf32>
  "ttnn.deallocate"(%0) <{force = false}> : (tensor<3x5xf32>) -> ()
  %2 = "ttnn.to_memory_config"(%1) : (tensor<3x5xf32>) -> tensor<3x5xf32>
  %3 = "ttnn.alloc"() <{address = 0, size = 60, buffer_type = #ttnn.buffer_type<dram>}> : () -> tensor<3x5xf32>
  %4 = "ttnn.neg"(%2, %3) <{operandSegmentSizes = array<i32: 1, 1>}> : (tensor<3x5xf32>, tensor<3x5xf32>) -> tensor<3x5xf32>
  %5 = "ttnn.from_device"(%4) : (tensor<3x5xf32>) -> tensor<3x5xf32>
  return %5 : tensor<3x5xf32>
}
// -----
func.func @ttir_typecast_f32_to_bfloat16(%arg0: tensor<8xf32>) -> (tensor<8xbf16>) attributes {test.tolerance = 0.000e+00} {
  %r0 = "ttir.typecast"(%arg0) : (tensor<8xf32>) -> (tensor<8xbf16>)
  return %r0 : tensor<8xbf16>
}
// -----
func.func @ttnn_typecast_f32_to_bfloat16(%arg0: tensor<8xf32>) -> (tensor<8xbf16>) attributes {test.tolerance = 0.000e+00} {
  %r0 = "ttnn.typecast"(%arg0) : (tensor<8xf32>) -> (tensor<8xbf16>)
  return %r0 : tensor<8xbf16>
}
// -----
func.func @ttir_typecast_f32_to_float64(%arg0: tensor<8xf32>) -> (tensor<8xf64>) attributes {test.tolerance = 0.000e+00} {
  %r0 = "ttir.typecast"(%arg0) : (tensor<8xf32>) -> (tensor<8xf64>)
  return %r0 : tensor<8xf64>
}
// -----
func.func @ttnn_typecast_f32_to_float64(%arg0: tensor<8xf32>) -> (tensor<8xf64>) attributes {test.tolerance = 0.000e+00} {
  %r0 = "ttnn.typecast"(%arg0) : (tensor<8xf32>) -> (tensor<8xf64>)
  return %r0 : tensor<8xf64>
}
// -----
func.func @ttir_typecast_f32_to_int32(%arg0: tensor<8xf32>) -> (tensor<8xi32>) attributes {test.tolerance = 0.000e+00} {
  %r0 = "ttir.typecast"(%arg0) : (tensor<8xf32>) -> (tensor<8xi32>)
  return %r0 : tensor<8xi32>
}
// -----
func.func @ttnn_typecast_f32_to_int32(%arg0: tensor<8xf32>) -> (tensor<8xi32>) attributes {test.tolerance = 0.000e+00} {
  %r0 = "ttnn.typecast"(%arg0) : (tensor<8xf32>) -> (tensor<8xi32>)
  return %r0 : tensor<8xi32>
}
// -----
func.func @ttir_typecast_f32_to_int64(%arg0: tensor<8xf32>) -> (tensor<8xi64>) attributes {test.tolerance = 0.000e+00} {
  %r0 = "ttir.typecast"(%arg0) : (tensor<8xf32>) -> (tensor<8xi64>)
  return %r0 : tensor<8xi64>
}
// -----
func.func @ttnn_typecast_f32_to_int64(%arg0: tensor<8xf32>) -> (tensor<8xi64>) attributes {test.tolerance = 0.000e+00} {
  %r0 = "ttnn.typecast"(%arg0) : (tensor<8xf32>) -> (tensor<8xi64>)
  return %r0 : tensor<8xi64>
}
// -----
func.func @ttir_typecast_f32_to_int8(%arg0: tensor<8xf32>) -> (tensor<8xi8>) attributes {test.tolerance = 0.000e+00} {
  %r0 = "ttir.typecast"(%arg0) : (tensor<8xf32>) -> (tensor<8xi8>)
  return %r0 : tensor<8xi8>
}
// -----
func.func @ttnn_typecast_f32_to_int8(%arg0: tensor<8xf32>) -> (tensor<8xi8>) attributes {test.tolerance = 0.000e+00} {
  %r0 = "ttnn.typecast"(%arg0) : (tensor<8xf32>) -> (tensor<8xi8>)
  return %r0 : tensor<8xi8>
}
// -----
func.func @ttir_typecast_f32_to_bool(%arg0: tensor<8xf32>) -> (tensor<8xi1>) attributes {test.tolerance = 0.000e+00} {
  %r0 = "ttir.typecast"(%arg0) : (tensor<8xf32>) -> (tensor<8xi1>)
  return %r0 : tensor<8xi1>
}
// -----
func.func @ttnn_typecast_f32_to_bool(%arg0: tensor<8xf32>) -> (tensor<8xi1>) attributes {test.tolerance = 0.000e+00} {
  %r0 = "ttnn.typecast"(%arg0) : (tensor<8xf32>) -> (tensor<8xi1>)
  return %r0 : tensor<8xi1>
}
// -----
func.func @ttir_typecast_f32_to_f16(%arg0: tensor<8xf32>) -> (tensor<8xf16>) attributes {test.tolerance = 2.000e-03} {
  %r0 = "ttir.typecast"(%arg0) : (tensor<8xf32>) -> (tensor<8xf16>)
  return %r0 : tensor<8xf16>
}
// -----
func.func @ttnn_typecast_f32_to_f16(%arg0: tensor<8xf32>) -> (tensor<8xf16>) attributes {test.tolerance = 2.000e-03} {
  %r0 = "ttnn.typecast"(%arg0) : (tensor<8xf32>) -> (tensor<8xf16>)
  return %r0 : tensor<8xf16>
}
// -----
func.func @ttir_typecast_f32_to_uint16(%arg0: tensor<8xf32>) -> (tensor<8xui16>) attributes {test.tolerance = 0.000e+00} {
  %r0 = "ttir.typecast"(%arg0) : (tensor<8xf32>) -> (tensor<8xui16>)
  return %r0 : tensor<8xui16>
}
// -----
func.func @ttir_typecast_i32_to_float32(%arg0: tensor<7xi32>) -> (tensor<7xf32>) attributes {test.tolerance = 0.000e+00} {
  %r0 = "ttir.typecast"(%arg0) : (tensor<7xi32>) -> (tensor<7xf32>)
  return %r0 : tensor<7xf32>
}
// -----
func.func @ttnn_typecast_i32_to_float32(%arg0: tensor<7xi32>) -> (tensor<7xf32>) attributes {test.tolerance = 0.000e+00} {
  %r0 = "ttnn.typecast"(%arg0) : (tensor<7xi32>) -> (tensor<7xf32>)
  return %r0 : tensor<7xf32>
}
// -----
func.func @ttir_typecast_i32_to_bfloat16(%arg0: tensor<7xi32>) -> (tensor<7xbf16>) attributes {test.tolerance = 0.000e+00} {
  %r0 = "ttir.typecast"(%arg0) : (tensor<7xi32>) -> (tensor<7xbf16>)
  return %r0 : tensor<7xbf16>
}
// -----
func.func @ttnn_typecast_i32_to_bfloat16(%arg0: tensor<7xi32>) -> (tensor<7xbf16>) attributes {test.tolerance = 0.000e+00} {
  %r0 = "ttnn.typecast"(%arg0) : (tensor<7xi32>) -> (tensor<7xbf16>)
  return %r0 : tensor<7xbf16>
}
// -----
func.func @ttir_typecast_i32_to_int64(%arg0: tensor<7xi32>) -> (tensor<7xi64>) attributes {test.tolerance = 0.000e+00} {
  %r0 = "ttir.typecast"(%arg0) : (tensor<7xi32>) -> (tensor<7xi64>)
  return %r0 : tensor<7xi64>
}
// -----
func.func @ttnn_typecast_i32_to_int64(%arg0: tensor<7xi32>) -> (tensor<7xi64>) attributes {test.tolerance = 0.000e+00} {
  %r0 = "ttnn.typecast"(%arg0) : (tensor<7xi32>) -> (tensor<7xi64>)
  return %r0 : tensor<7xi64>
}
// -----
func.func @ttir_typecast_i32_to_int16(%arg0: tensor<7xi32>) -> (tensor<7xi16>) attributes {test.tolerance = 0.000e+00} {
  %r0 = "ttir.typecast"(%arg0) : (tensor<7xi32>) -> (tensor<7xi16>)
  return %r0 : tensor<7xi16>
}
// -----
func.func @ttnn_typecast_i32_to_int16(%arg0: tensor<7xi32>) -> (tensor<7xi16>) attributes {test.tolerance = 0.000e+00} {
  %r0 = "ttnn.typecast"(%arg0) : (tensor<7xi32>) -> (tensor<7xi16>)
  return %r0 : tensor<7xi16>
}
// -----
func.func @ttir_typecast_i32_to_uint8(%arg0: tensor<7xi32>) -> (tensor<7xui8>) attributes {test.tolerance = 0.000e+00} {
  %r0 = "ttir.typecast"(%arg0) : (tensor<7xi32>) -> (tensor<7xui8>)
  return %r0 : tensor<7xui8>
}
// -----
func.func @ttnn_typecast_i32_to_uint8(%arg0: tensor<7xi32>) -> (tensor<7xui8>) attributes {test.tolerance = 0.000e+00} {
  %r0 = "ttnn.typecast"(%arg0) : (tensor<7xi32>) -> (tensor<7xui8>)
  return %r0 : tensor<7xui8>
}
// -----
func.func @ttir_typecast_i32_to_bool(%arg0: tensor<7xi32>) -> (tensor<7xi1>) attributes {test.tolerance = 0.000e+00} {
  %r0 = "ttir.typecast"(%arg0) : (tensor<7xi32>) -> (tensor<7xi1>)
  return %r0 : tensor<7xi1>
}
// -----
func.func @ttnn_typecast_i32_to_bool(%arg0: tensor<7xi32>) -> (tensor<7xi1>) attributes {test.tolerance = 0.000e+00} {
  %r0 = "ttnn.typecast"(%arg0) : (tensor<7xi32>) -> (tensor<7xi1>)
  return %r0 : tensor<7xi1>
}
// -----
func.func @ttir_typecast_i64_to_i32(%arg0: tensor<2xi64>) -> (tensor<2xi32>) attributes {test.tolerance = 0.000e+00} {
  %r0 = "ttir.typecast"(%arg0) : (tensor<2xi64>) -> (tensor<2xi32>)
  return %r0 : tensor<2xi32>
}
// -----
func.func @ttnn_typecast_i64_to_i32(%arg0: tensor<2xi64>) -> (tensor<2xi32>) attributes {test.tolerance = 0.000e+00} {
  %r0 = "ttnn.typecast"(%arg0) : (tensor<2xi64>) -> (tensor<2xi32>)
  return %r0 : tensor<2xi32>
}
// -----
func.func @ttir_typecast_scalar(%arg0: tensor<i1>) -> (tensor<f32>) attributes {test.tolerance = 0.000e+00} {
  %r0 = "ttir.typecast"(%arg0) : (tensor<i1>) -> (tensor<f32>)
  return %r0 : tensor<f32>
}
// -----
func.func @ttnn_typecast_scalar(%arg0: tensor<i1>) -> (tensor<f32>) attributes {test.tolerance = 0.000e+00} {
  %r0 = "ttnn.typecast"(%arg0) : (tensor<i1>) -> (tensor<f32>)
  return %r0 : tensor<f32>
}
// -----
func.func @ttir_typecast_empty(%arg0: tensor<0x3xf32>) -> (tensor<0x3xi32>) attributes {test.tolerance = 0.000e+00} {
  %r0 = "ttir.typecast"(%arg0) : (tensor<0x3xf32>) -> (tensor<0x3xi32>)
  return %r0 : tensor<0x3xi32>
}
// -----
func.func @ttnn_typecast_empty(%arg0: tensor<0x3xf32>) -> (tensor<0x3xi32>) attributes {test.tolerance = 0.000e+00} {
  %r0 = "ttnn.typecast"(%arg0) : (tensor<0x3xf32>) -> (tensor<0x3xi32>)
  return %r0 : tensor<0x3xi32>
}
// -----
func.func @ttnn_typecast_2025_01(%arg0: tensor<3x5xf32>) -> (tensor<3x5xbf16>) attributes {test.tolerance = 0.000e+00} {
  %r0 = "ttnn.typecast"(%arg0) <{dtype = #tt.supportedDataTypes<bf16>}> : (tensor<3x5xf32>) -> (tensor<3x5xbf16>)
  return %r0 : tensor<3x5xbf16>
}
