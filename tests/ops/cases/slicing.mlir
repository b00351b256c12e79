// Written by slicing.py.
func.func @ttir_slice(%arg0: tensor<4x7x5xf32>) -> (tensor<2x3x2xf32>) attributes {test.tolerance = 0.000e+00} {
  %r0 = "ttir.slice_static"(%arg0) <{begins = [1 : i32, -6 : i32, 0 : i32], ends = [3 : i32, -1 : i32, 5 : i32], step = [1 : i32, 2 : i32, 3 : i32]}> : (tensor<4x7x5xf32>) -> (tensor<2x3x2xf32>)
  return %r0 : tensor<2x3x2xf32>
}
// -----
func.func @ttnn_slice(%arg0: tensor<4x7x5xf32>) -> (tensor<2x3x2xf32>) attributes {test.tolerance = 0.000e+00} {
  %r0 = "ttnn.slice_static"(%arg0) <{begins = [1 : i32, -6 : i32, 0 : i32], ends = [3 : i32, -1 : i32, 5 : i32], step = [1 : i32, 2 : i32, 3 : i32]}> : (tensor<4x7x5xf32>) -> (tensor<2x3x2xf32>)
  return %r0 : tensor<2x3x2xf32>
}
// -----
func.func @ttir_slice_integers(%arg0: tensor<3x9xi32>) -> (tensor<2x3xi32>) attributes {test.tolerance = 0.000e+00} {
  %r0 = "ttir.slice_static"(%arg0) <{begins = [1 : i32, 2 : i32], ends = [3 : i32, 9 : i32], step = [1 : i32, 3 : i32]}> : (tensor<3x9xi32>) -> (tensor<2x3xi32>)
  return %r0 : tensor<2x3xi32>
}
// -----
func.func @ttnn_slice_integers(%arg0: tensor<3x9xi32>) -> (tensor<2x3xi32>) attributes {test.tolerance = 0.000e+00} {
  %r0 = "ttnn.slice_static"(%arg0) <{begins = [1 : i32, 2 : i32], ends = [3 : i32, 9 : i32], step = [1 : i32, 3 : i32]}> : (tensor<3x9xi32>) -> (tensor<2x3xi32>)
  return %r0 : tensor<2x3xi32>
}
// -----
func.func @ttir_slice_backwards(%arg0: tensor<3x6xbf16>) -> (tensor<3x3xbf16>) attributes {test.tolerance = 0.000e+00} {
  %r0 = "ttir.slice_static"(%arg0) <{begins = [0 : i32, 5 : i32], ends = [3 : i32, 0 : i32], step = [1 : i32, -2 : i32]}> : (tensor<3x6xbf16>) -> (tensor<3x3xbf16>)
  return %r0 : tensor<3x3xbf16>
}
// -----
func.func @ttir_slice_empty(%arg0: tensor<3x6xbf16>) -> (tensor<3x0xbf16>) attributes {test.tolerance = 0.000e+00} {
  %r0 = "ttir.slice_static"(%arg0) <{begins = [0 : i32, 6 : i32], ends = [3 : i32, 6 : i32], step = [1 : i32, 1 : i32]}> : (tensor<3x6xbf16>) -> (tensor<3x0xbf16>)
  return %r0 : tensor<3x0xbf16>
}
// -----
func.func @ttnn_slice_empty(%arg0: tensor<3x6xbf16>) -> (tensor<3x0xbf16>) attributes {test.tolerance = 0.000e+00} {
  %r0 = "ttnn.slice_static"(%arg0) <{begins = [0 : i32, 6 : i32], ends = [3 : i32, 6 : i32], step = [1 : i32, 1 : i32]}> : (tensor<3x6xbf16>) -> (tensor<3x0xbf16>)
  return %r0 : tensor<3x0xbf16>
}
// -----
func.func @ttnn_slice_2025_01(%arg0: tensor<3x6xbf16>) -> (tensor<2x3xbf16>) attributes {test.tolerance = 0.000e+00} {
  %out = "ttnn.empty"() <{shape = #ttnn.shape<2x3>}> : () -> tensor<2x3xbf16>
  %r0 = "ttnn.slice"(%arg0, %out) <{begins = [0 : i32, 1 : i32], ends = [2 : i32, 6 : i32], step = [1 : i32, 2 : i32]}> : (tensor<3x6xbf16>, tensor<2x3xbf16>) -> (tensor<2x3xbf16>)
  return %r0 : tensor<2x3xbf16>
}
// -----
func.func @ttir_slice_dynamic(%arg0: tensor<3x6xbf16>, %arg1: tensor<2xi32>, %arg2: tensor<2xi32>) -> (tensor<2x3xbf16>) attributes {test.tolerance = 0.000e+00} {
  %r0 = "ttir.slice_dynamic"(%arg0, %arg1, %arg2) <{step = [1 : i32, 2 : i32]}> : (tensor<3x6xbf16>, tensor<2xi32>, tensor<2xi32>) -> (tensor<2x3xbf16>)
  return %r0 : tensor<2x3xbf16>
}
// -----
func.func @ttnn_slice_dynamic(%arg0: tensor<3x6xbf16>, %arg1: tensor<2xi32>, %arg2: tensor<2xi32>) -> (tensor<2x3xbf16>) attributes {test.tolerance = 0.000e+00} {
  %r0 = "ttnn.slice_dynamic"(%arg0, %arg1, %arg2) <{step = [1 : i32, 2 : i32]}> : (tensor<3x6xbf16>, tensor<2xi32>, tensor<2xi32>) -> (tensor<2x3xbf16>)
  return %r0 : tensor<2x3xbf16>
}
// -----
func.func @ttir_index(%arg0: tensor<4x7x5xf32>) -> (tensor<4x3x5xf32>) attributes {test.tolerance = 0.000e+00} {
  %r0 = "ttir.index"(%arg0) <{dim = 1 : i32, begin = 1 : i32, end = -1 : i32, step = 2 : i32}> : (tensor<4x7x5xf32>) -> (tensor<4x3x5xf32>)
  return %r0 : tensor<4x3x5xf32>
}
// -----
func.func @ttir_index_select(%arg0: tensor<3x9xi32>) -> (tensor<3x5xi32>) attributes {test.tolerance = 0.000e+00} {
  %r0 = "ttir.index_select"(%arg0) <{dim = -1 : si32, begin = 2 : si32, length = 2 : si32, stride = 3 : si32}> : (tensor<3x9xi32>) -> (tensor<3x5xi32>)
  return %r0 : tensor<3x5xi32>
}
// -----
func.func @ttir_index_select_once(%arg0: tensor<4x7x5xf32>) -> (tensor<4x7x2xf32>) attributes {test.tolerance = 0.000e+00} {
  %r0 = "ttir.index_select"(%arg0) <{dim = -1 : si32, begin = 2 : si32, length = 2 : si32}> : (tensor<4x7x5xf32>) -> (tensor<4x7x2xf32>)
  return %r0 : tensor<4x7x2xf32>
}
// -----
func.func @ttir_concat(%arg0: tensor<4x7x5xf32>, %arg1: tensor<4x0x5xf32>, %arg2: tensor<4x2x5xf32>) -> (tensor<4x9x5xf32>) attributes {test.tolerance = 0.000e+00} {
  %r0 = "ttir.concat"(%arg0, %arg1, %arg2) <{dim = -2 : si32}> : (tensor<4x7x5xf32>, tensor<4x0x5xf32>, tensor<4x2x5xf32>) -> (tensor<4x9x5xf32>)
  return %r0 : tensor<4x9x5xf32>
}
// -----
func.func @ttnn_concat(%arg0: tensor<4x7x5xf32>, %arg1: tensor<4x0x5xf32>, %arg2: tensor<4x2x5xf32>) -> (tensor<4x9x5xf32>) attributes {test.tolerance = 0.000e+00} {
  %r0 = "ttnn.concat"(%arg0, %arg1, %arg2) <{dim = -2 : si32}> : (tensor<4x7x5xf32>, tensor<4x0x5xf32>, tensor<4x2x5xf32>) -> (tensor<4x9x5xf32>)
  return %r0 : tensor<4x9x5xf32>
}
// -----
func.func @ttir_concat_integers(%arg0: tensor<3x9xi32>, %arg1: tensor<3x9xi32>) -> (tensor<6x9xi32>) attributes {test.tolerance = 0.000e+00} {
  %r0 = "ttir.concat"(%arg0, %arg1) <{dim = 0 : si32}> : (tensor<3x9xi32>, tensor<3x9xi32>) -> (tensor<6x9xi32>)
  return %r0 : tensor<6x9xi32>
}
// -----
func.func @ttnn_concat_integers(%arg0: tensor<3x9xi32>, %arg1: tensor<3x9xi32>) -> (tensor<6x9xi32>) attributes {test.tolerance = 0.000e+00} {
  %r0 = "ttnn.concat"(%arg0, %arg1) <{dim = 0 : si32}> : (tensor<3x9xi32>, tensor<3x9xi32>) -> (tensor<6x9xi32>)
  return %r0 : tensor<6x9xi32>
}
// -----
func.func @ttnn_concat_2025_01(%arg0: tensor<3x6xbf16>, %arg1: tensor<3x6xbf16>) -> (tensor<3x12xbf16>) attributes {test.tolerance = 0.000e+00} {
  %out = "ttnn.empty"() <{shape = #ttnn.shape<3x12>}> : () -> tensor<3x12xbf16>
  %r0 = "ttnn.concat"(%arg0, %arg1, %out) <{dim = 1 : si32}> : (tensor<3x6xbf16>, tensor<3x6xbf16>, tensor<3x12xbf16>) -> (tensor<3x12xbf16>)
  return %r0 : tensor<3x12xbf16>
}
// -----
func.func @ttir_pad(%arg0: tensor<4x7x5xf32>) -> (tensor<5x9x9xf32>) attributes {test.tolerance = 0.000e+00} {
  %r0 = "ttir.pad"(%arg0) <{padding = array<i32: 0, 1, 2, 0, 1, 3>, value = -2.5 : f32}> : (tensor<4x7x5xf32>) -> (tensor<5x9x9xf32>)
  return %r0 : tensor<5x9x9xf32>
}
// -----
func.func @ttnn_pad(%arg0: tensor<4x7x5xf32>) -> (tensor<5x9x9xf32>) attributes {test.tolerance = 0.000e+00} {
  %r0 = "ttnn.pad"(%arg0) <{padding = array<i32: 0, 1, 2, 0, 1, 3>, value = -2.5 : f32, use_multicore = true}> : (tensor<4x7x5xf32>) -> (tensor<5x9x9xf32>)
  return %r0 : tensor<5x9x9xf32>
}
// -----
func.func @ttir_pad_and_crop(%arg0: tensor<3x9xi32>) -> (tensor<4x7xi32>) attributes {test.tolerance = 0.000e+00} {
  %r0 = "ttir.pad"(%arg0) <{padding = array<i32: -1, 2, 1, -3>, value = 7.0 : f32}> : (tensor<3x9xi32>) -> (tensor<4x7xi32>)
  return %r0 : tensor<4x7xi32>
}
// -----
func.func @ttir_pad_empty(%arg0: tensor<0x6xbf16>) -> (tensor<2x6xbf16>) attributes {test.tolerance = 0.000e+00} {
  %r0 = "ttir.pad"(%arg0) <{padding = array<i32: 1, 1, 0, 0>, value = 1.0 : f32}> : (tensor<0x6xbf16>) -> (tensor<2x6xbf16>)
  return %r0 : tensor<2x6xbf16>
}
// -----
func.func @ttir_concat_and_pad_of_views(%arg0: tensor<4x7x5xf32>) -> (tensor<7x10x8xf32>) attributes {test.tolerance = 0.000e+00} {
  %0 = "ttir.permute"(%arg0) <{permutation = array<i64: 2, 0, 1>}> : (tensor<4x7x5xf32>) -> tensor<5x4x7xf32>
  %1 = "ttir.concat"(%0, %0) <{dim = 1 : si32}> : (tensor<5x4x7xf32>, tensor<5x4x7xf32>)
      -> tensor<5x8x7xf32>
  %2 = "ttir.pad"(%1) <{padding = array<i32: 1, 1, 0, 2, 1, 0>, value = 0.0 : f32}>
      : (tensor<5x8x7xf32>) -> tensor<7x10x8xf32>
  return %2 : tensor<7x10x8xf32>
}
// -----
func.func @ttir_pad_of_rank_5(%arg0: tensor<2x3x2x3x4xf32>) -> (tensor<5x4x3x3x7xf32>) attributes {test.tolerance = 0.000e+00} {
  %r0 = "ttir.pad"(%arg0) <{padding = array<i32: 1, 2, 0, 1, 1, 0, 0, 0, 0, 3>, value = 0.5 : f32}> : (tensor<2x3x2x3x4xf32>) -> (tensor<5x4x3x3x7xf32>)
  return %r0 : tensor<5x4x3x3x7xf32>
}
// -----
func.func @ttir_pad_bytes(%arg0: tensor<3x9xui8>) -> (tensor<4x11xui8>) attributes {test.tolerance = 0.000e+00} {
  %r0 = "ttir.pad"(%arg0) <{padding = array<i32: 0, 1, 2, 0>, value = 200.0 : f32}> : (tensor<3x9xui8>) -> (tensor<4x11xui8>)
  return %r0 : tensor<4x11xui8>
}
// -----
func.func @ttir_concat_bytes(%arg0: tensor<3x9xui8>, %arg1: tensor<3x9xui8>) -> (tensor<3x18xui8>) attributes {test.tolerance = 0.000e+00} {
  %r0 = "ttir.concat"(%arg0, %arg1) <{dim = 1 : si32}> : (tensor<3x9xui8>, tensor<3x9xui8>) -> (tensor<3x18xui8>)
  return %r0 : tensor<3x18xui8>
}
// -----
func.func @ttir_slice_bytes(%arg0: tensor<3x9xui8>) -> (tensor<2x5xui8>) attributes {test.tolerance = 0.000e+00} {
  %r0 = "ttir.slice_static"(%arg0) <{begins = [1 : i32, 0 : i32], ends = [3 : i32, 9 : i32], step = [1 : i32, 2 : i32]}> : (tensor<3x9xui8>) -> (tensor<2x5xui8>)
  return %r0 : tensor<2x5xui8>
}
