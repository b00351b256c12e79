// Written by creation.py.
func.func @ttir_constant() -> (tensor<2x3xbf16>) attributes {test.tolerance = 0.000e+00} {
  %r0 = "ttir.constant"() <{value = dense<[[1.5, -2.0, 0x7F80], [0.25, 8.0, 3.0]]> : tensor<2x3xbf16>}> : () -> (tensor<2x3xbf16>)
  return %r0 : tensor<2x3xbf16>
}
// -----
func.func @ttnn_constant() -> (tensor<2x3xbf16>) attributes {test.tolerance = 0.000e+00} {
  %device = "ttnn.get_device"() : () -> !ttnn.device
  %r0 = "ttnn.constant"(%device) <{value = dense<[[1.5, -2.0, 0x7F80], [0.25, 8.0, 3.0]]> : tensor<2x3xbf16>}> : (!ttnn.device) -> (tensor<2x3xbf16>)
  return %r0 : tensor<2x3xbf16>
}
// -----
func.func @ttir_constant_splat() -> (tensor<2x2xi32>) attributes {test.tolerance = 0.000e+00} {
  %r0 = "ttir.constant"() <{value = dense<1073741825> : tensor<2x2xi32>}> : () -> (tensor<2x2xi32>)
  return %r0 : tensor<2x2xi32>
}
// -----
func.func @ttir_zeros() -> (tensor<2x3xbf16>) attributes {test.tolerance = 0.000e+00} {
  %r0 = "ttir.zeros"() <{shape = array<i32: 2, 3>}> : () -> (tensor<2x3xbf16>)
  return %r0 : tensor<2x3xbf16>
}
// -----
func.func @ttnn_zeros() -> (tensor<2x3xbf16>) attributes {test.tolerance = 0.000e+00} {
  %device = "ttnn.get_device"() : () -> !ttnn.device
  %r0 = "ttnn.zeros"(%device) <{shape = #ttnn.shape<2x3>}> : (!ttnn.device) -> (tensor<2x3xbf16>)
  return %r0 : tensor<2x3xbf16>
}
// -----
func.func @ttir_ones() -> (tensor<2x3xi32>) attributes {test.tolerance = 0.000e+00} {
  %r0 = "ttir.ones"() <{shape = array<i32: 2, 3>}> : () -> (tensor<2x3xi32>)
  return %r0 : tensor<2x3xi32>
}
// -----
func.func @ttnn_ones() -> (tensor<2x3xi32>) attributes {test.tolerance = 0.000e+00} {
  %device = "ttnn.get_device"() : () -> !ttnn.device
  %r0 = "ttnn.ones"(%device) <{shape = #ttnn.shape<2x3>}> : (!ttnn.device) -> (tensor<2x3xi32>)
  return %r0 : tensor<2x3xi32>
}
// -----
func.func @ttnn_ones_2025_01() -> (tensor<2x3xf32>) attributes {test.tolerance = 0.000e+00} {
  %device = "ttnn.get_device"() : () -> !ttnn.device
  %r0 = "ttnn.ones"(%device) <{shape = #ttnn.shape<2x3>, dtype = #tt.supportedDataTypes<f32>}> : (!ttnn.device) -> (tensor<2x3xf32>)
  return %r0 : tensor<2x3xf32>
}
// -----
func.func @ttir_full() -> (tensor<3xi32>) attributes {test.tolerance = 0.000e+00} {
  %r0 = "ttir.full"() <{shape = array<i32: 3>, fill_value = 16777217 : i32}> : () -> (tensor<3xi32>)
  return %r0 : tensor<3xi32>
}
// -----
func.func @ttnn_full() -> (tensor<3xi32>) attributes {test.tolerance = 0.000e+00} {
  %device = "ttnn.get_device"() : () -> !ttnn.device
  %r0 = "ttnn.full"(%device) <{shape = #ttnn.shape<3>, fill_value = 16777217 : i32}> : (!ttnn.device) -> (tensor<3xi32>)
  return %r0 : tensor<3xi32>
}
// -----
func.func @ttir_full_scalar() -> (tensor<bf16>) attributes {test.tolerance = 0.000e+00} {
  %r0 = "ttir.full"() <{shape = array<i32>, fill_value = 0.1 : f32}> : () -> (tensor<bf16>)
  return %r0 : tensor<bf16>
}
// -----
func.func @ttnn_full_2025_01() -> (tensor<2x2xf32>) attributes {test.tolerance = 0.000e+00} {
  %device = "ttnn.get_device"() : () -> !ttnn.device
  %r0 = "ttnn.full"(%device) <{fillValue = -3.5 : f32}> : (!ttnn.device) -> (tensor<2x2xf32>)
  return %r0 : tensor<2x2xf32>
}
// -----
func.func @ttir_arange() -> (tensor<2x3x4xf32>) attributes {test.tolerance = 0.000e+00} {
  %r0 = "ttir.arange"() <{start = 9 : si64, end = -3 : si64, step = -4 : si64, arange_dimension = 1}> : () -> (tensor<2x3x4xf32>)
  return %r0 : tensor<2x3x4xf32>
}
// -----
func.func @ttnn_arange() -> (tensor<3xi32>) attributes {test.tolerance = 0.000e+00} {
  %device = "ttnn.get_device"() : () -> !ttnn.device
  %r0 = "ttnn.arange"(%device) <{start = 9 : si64, end = -3 : si64, step = -4 : si64}> : (!ttnn.device) -> (tensor<3xi32>)
  return %r0 : tensor<3xi32>
}
// -----
func.func @ttir_arange_uneven() -> (tensor<3xi32>) attributes {test.tolerance = 0.000e+00} {
  %r0 = "ttir.arange"() <{start = 16777217 : si64, end = 16777224 : si64, step = 3 : si64, arange_dimension = 0}> : () -> (tensor<3xi32>)
  return %r0 : tensor<3xi32>
}
// -----
func.func @ttnn_arange_2025_01() -> (tensor<1x1x1x4xf32>) attributes {test.tolerance = 0.000e+00} {
  %device = "ttnn.get_device"() : () -> !ttnn.device
  %r0 = "ttnn.arange"(%device) <{start = 0, end = 4, step = 1}> : (!ttnn.device) -> (tensor<1x1x1x4xf32>)
  return %r0 : tensor<1x1x1x4xf32>
}
// -----
func.func @ttir_empty(%arg0: tensor<2x3xf32>) -> (tensor<2x3xf32>) attributes {test.tolerance = 0.000e+00} {
  %0 = ttir.empty() : tensor<4x3xf32>
  %1 = "ttir.concat"(%0, %arg0) <{dim = 0 : si32}> : (tensor<4x3xf32>, tensor<2x3xf32>) -> tensor<6x3xf32>
  %2 = "ttir.slice_static"(%1) <{begins = [4, 0], ends = [6, 3], step = [1, 1]}>
      : (tensor<6x3xf32>) -> tensor<2x3xf32>
  return %2 : tensor<2x3xf32>
}
// -----
func.func @ttnn_empty(%arg0: tensor<2x3xf32>) -> (tensor<2x3xf32>) attributes {test.tolerance = 0.000e+00} {
  %device = "ttnn.get_device"() : () -> !ttnn.device
  %0 = "ttnn.empty"(%device) <{shape = #ttnn.shape<4x3>}> : (!ttnn.device) -> tensor<4x3xf32>
  %1 = "ttnn.concat"(%0, %arg0) <{dim = 0 : si32}> : (tensor<4x3xf32>, tensor<2x3xf32>) -> tensor<6x3xf32>
  %2 = "ttnn.slice_static"(%1) <{begins = [4, 0], ends = [6, 3], step = [1, 1]}>
      : (tensor<6x3xf32>) -> tensor<2x3xf32>
  return %2 : tensor<2x3xf32>
}
// -----
func.func @ttnn_empty_2025_01(%arg0: tensor<2x3xf32>) -> (tensor<2x3xf32>) attributes {test.tolerance = 0.000e+00} {
  %device = "ttnn.get_device"() : () -> !ttnn.device
  %0 = "ttnn.empty"(%device) <{shape = #ttnn.shape<4x3>, dtype = #tt.supportedDataTypes<f32>}>
      : (!ttnn.device) -> tensor<4x3xf32>
  %1 = "ttnn.concat"(%0, %arg0) <{dim = 0 : si32}> : (tensor<4x3xf32>, tensor<2x3xf32>) -> tensor<6x3xf32>
  %2 = "ttnn.slice_static"(%1) <{begins = [4, 0], ends = [6, 3], step = [1, 1]}>
      : (tensor<6x3xf32>) -> tensor<2x3xf32>
  return %2 : tensor<2x3xf32>
}
// -----
func.func @ttir_rand() -> (tensor<1x1xf32>, tensor<1x1xf32>, tensor<1x1xf32>) attributes {test.tolerance = 5.000e-03} {
  %0 = "ttir.rand"() <{size = [256 : i32, 256 : i32], low = 2.0 : f32, high = 6.0 : f32, seed = 7 : ui32}> : () -> tensor<256x256xf32>
  %min = "ttir.min"(%0) <{dim_arg = [0 : i32, 1 : i32], keep_dim = true}> : (tensor<256x256xf32>) -> tensor<1x1xf32>
  %mean = "ttir.mean"(%0) <{dim_arg = [0 : i32, 1 : i32], keep_dim = true}> : (tensor<256x256xf32>) -> tensor<1x1xf32>
  %max = "ttir.max"(%0) <{dim_arg = [0 : i32, 1 : i32], keep_dim = true}> : (tensor<256x256xf32>) -> tensor<1x1xf32>
  return %min, %mean, %max : tensor<1x1xf32>, tensor<1x1xf32>, tensor<1x1xf32>
}
// -----
func.func @ttnn_rand() -> (tensor<1x1xf32>, tensor<1x1xf32>, tensor<1x1xf32>) attributes {test.tolerance = 5.000e-03} {
  %device = "ttnn.get_device"() : () -> !ttnn.device
  %0 = "ttnn.rand"(%device) <{size = #ttnn.shape<256x256>, low = 2.0 : f32, high = 6.0 : f32, seed = 7 : ui32}> : (!ttnn.device) -> tensor<256x256xf32>
  %min = "ttnn.min"(%0) <{dim_arg = [0 : i32, 1 : i32], keep_dim = true}> : (tensor<256x256xf32>) -> tensor<1x1xf32>
  %mean = "ttnn.mean"(%0) <{dim_arg = [0 : i32, 1 : i32], keep_dim = true}> : (tensor<256x256xf32>) -> tensor<1x1xf32>
  %max = "ttnn.max"(%0) <{dim_arg = [0 : i32, 1 : i32], keep_dim = true}> : (tensor<256x256xf32>) -> tensor<1x1xf32>
  return %min, %mean, %max : tensor<1x1xf32>, tensor<1x1xf32>, tensor<1x1xf32>
}
// -----
func.func @ttir_dropout(%arg0: tensor<256x256xf32>) -> (tensor<1x1xf32>, tensor<1x1xf32>, tensor<1x1xf32>) attributes {test.tolerance = 5.000e-03} {
  %0 = "ttir.dropout"(%arg0) <{prob = 0.25 : f32, scale = 2.0 : f32, seed = 3 : ui32}>
      : (tensor<256x256xf32>) -> tensor<256x256xf32>
  %min = "ttir.min"(%0) <{dim_arg = [0 : i32, 1 : i32], keep_dim = true}> : (tensor<256x256xf32>) -> tensor<1x1xf32>
  %mean = "ttir.mean"(%0) <{dim_arg = [0 : i32, 1 : i32], keep_dim = true}> : (tensor<256x256xf32>) -> tensor<1x1xf32>
  %max = "ttir.max"(%0) <{dim_arg = [0 : i32, 1 : i32], keep_dim = true}> : (tensor<256x256xf32>) -> tensor<1x1xf32>
  return %min, %mean, %max : tensor<1x1xf32>, tensor<1x1xf32>, tensor<1x1xf32>
}
// -----
func.func @ttnn_dropout(%arg0: tensor<256x256xf32>) -> (tensor<1x1xf32>, tensor<1x1xf32>, tensor<1x1xf32>) attributes {test.tolerance = 5.000e-03} {
  %0 = "ttnn.dropout"(%arg0) <{prob = 0.25 : f32, scale = 2.0 : f32, seed = 3 : ui32}>
      : (tensor<256x256xf32>) -> tensor<256x256xf32>
  %min = "ttnn.min"(%0) <{dim_arg = [0 : i32, 1 : i32], keep_dim = true}> : (tensor<256x256xf32>) -> tensor<1x1xf32>
  %mean = "ttnn.mean"(%0) <{dim_arg = [0 : i32, 1 : i32], keep_dim = true}> : (tensor<256x256xf32>) -> tensor<1x1xf32>
  %max = "ttnn.max"(%0) <{dim_arg = [0 : i32, 1 : i32], keep_dim = true}> : (tensor<256x256xf32>) -> tensor<1x1xf32>
  return %min, %mean, %max : tensor<1x1xf32>, tensor<1x1xf32>, tensor<1x1xf32>
}
// -----
func.func @ttir_dropout_of_nothing(%arg0: tensor<2x3xf32>) -> (tensor<2x3xf32>) attributes {test.tolerance = 0.000e+00} {
  %r0 = "ttir.dropout"(%arg0) : (tensor<2x3xf32>) -> (tensor<2x3xf32>)
  return %r0 : tensor<2x3xf32>
}
// -----
func.func @ttnn_dropout_of_nothing(%arg0: tensor<2x3xf32>) -> (tensor<2x3xf32>) attributes {test.tolerance = 0.000e+00} {
  %r0 = "ttnn.dropout"(%arg0) : (tensor<2x3xf32>) -> (tensor<2x3xf32>)
  return %r0 : tensor<2x3xf32>
}
