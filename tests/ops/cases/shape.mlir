// Written by shape.py.
func.func @ttir_reshape(%arg0: tensor<2x3x4xf32>) -> (tensor<4x6xf32>) attributes {test.tolerance = 0.000e+00} {
  %r0 = "ttir.reshape"(%arg0) <{shape = [4 : i32, -1 : i32]}> : (tensor<2x3x4xf32>) -> (tensor<4x6xf32>)
  return %r0 : tensor<4x6xf32>
}
// -----
func.func @ttnn_reshape(%arg0: tensor<2x3x4xf32>) -> (tensor<4x6xf32>) attributes {test.tolerance = 0.000e+00} {
  %r0 = "ttnn.reshape"(%arg0) <{shape = [4 : i32, -1 : i32]}> : (tensor<2x3x4xf32>) -> (tensor<4x6xf32>)
  return %r0 : tensor<4x6xf32>
}
// -----
func.func @ttir_reshape_integers(%arg0: tensor<3x5xi32>) -> (tensor<15xi32>) attributes {test.tolerance = 0.000e+00} {
  %r0 = "ttir.reshape"(%arg0) <{shape = [15 : i32]}> : (tensor<3x5xi32>) -> (tensor<15xi32>)
  return %r0 : tensor<15xi32>
}
// -----
func.func @ttnn_reshape_integers(%arg0: tensor<3x5xi32>) -> (tensor<15xi32>) attributes {test.tolerance = 0.000e+00} {
  %r0 = "ttnn.reshape"(%arg0) <{shape = [15 : i32]}> : (tensor<3x5xi32>) -> (tensor<15xi32>)
  return %r0 : tensor<15xi32>
}
// -----
func.func @ttir_reshape_to_scalar(%arg0: tensor<1xf32>) -> (tensor<f32>) attributes {test.tolerance = 0.000e+00} {
  %r0 = "ttir.reshape"(%arg0) <{shape = []}> : (tensor<1xf32>) -> (tensor<f32>)
  return %r0 : tensor<f32>
}
// -----
func.func @ttnn_reshape_to_scalar(%arg0: tensor<1xf32>) -> (tensor<f32>) attributes {test.tolerance = 0.000e+00} {
  %r0 = "ttnn.reshape"(%arg0) <{shape = []}> : (tensor<1xf32>) -> (tensor<f32>)
  return %r0 : tensor<f32>
}
// -----
func.func @ttir_reshape_empty(%arg0: tensor<0x3x4xf32>) -> (tensor<0x12xf32>) attributes {test.tolerance = 0.000e+00} {
  %r0 = "ttir.reshape"(%arg0) <{shape = [0 : i32, 12 : i32]}> : (tensor<0x3x4xf32>) -> (tensor<0x12xf32>)
  return %r0 : tensor<0x12xf32>
}
// -----
func.func @ttnn_reshape_empty(%arg0: tensor<0x3x4xf32>) -> (tensor<0x12xf32>) attributes {test.tolerance = 0.000e+00} {
  %r0 = "ttnn.reshape"(%arg0) <{shape = [0 : i32, 12 : i32]}> : (tensor<0x3x4xf32>) -> (tensor<0x12xf32>)
  return %r0 : tensor<0x12xf32>
}
// -----
func.func @ttnn_reshape_2025_01(%arg0: tensor<3x1x5xbf16>) -> (tensor<5x3xbf16>) attributes {test.tolerance = 0.000e+00} {
  %r0 = "ttnn.reshape"(%arg0) <{shape = [5 : i32, 3 : i32]}> : (tensor<3x1x5xbf16>) -> (tensor<5x3xbf16>)
  return %r0 : tensor<5x3xbf16>
}
// -----
func.func @ttir_squeeze(%arg0: tensor<3x1x5xbf16>) -> (tensor<3x5xbf16>) attributes {test.tolerance = 0.000e+00} {
  %r0 = "ttir.squeeze"(%arg0) <{dim = -2 : si32}> : (tensor<3x1x5xbf16>) -> (tensor<3x5xbf16>)
  return %r0 : tensor<3x5xbf16>
}
// -----
func.func @ttir_unsqueeze(%arg0: tensor<2x3x4xf32>) -> (tensor<2x3x4x1xf32>) attributes {test.tolerance = 0.000e+00} {
  %r0 = "ttir.unsqueeze"(%arg0) <{dim = -1 : si32}> : (tensor<2x3x4xf32>) -> (tensor<2x3x4x1xf32>)
  return %r0 : tensor<2x3x4x1xf32>
}
// -----
func.func @ttir_transpose(%arg0: tensor<2x3x4xf32>) -> (tensor<4x3x2xf32>) attributes {test.tolerance = 0.000e+00} {
  %r0 = "ttir.transpose"(%arg0) <{dim0 = -1 : si32, dim1 = 0 : si32}> : (tensor<2x3x4xf32>) -> (tensor<4x3x2xf32>)
  return %r0 : tensor<4x3x2xf32>
}
// -----
func.func @ttnn_transpose(%arg0: tensor<2x3x4xf32>) -> (tensor<4x3x2xf32>) attributes {test.tolerance = 0.000e+00} {
  %r0 = "ttnn.transpose"(%arg0) <{dim0 = -1 : si32, dim1 = 0 : si32}> : (tensor<2x3x4xf32>) -> (tensor<4x3x2xf32>)
  return %r0 : tensor<4x3x2xf32>
}
// -----
func.func @ttnn_transpose_2025_01(%arg0: tensor<3x1x5xbf16>) -> (tensor<3x5x1xbf16>) attributes {test.tolerance = 0.000e+00} {
  %r0 = "ttnn.transpose"(%arg0) <{dim0 = 1 : si32, dim1 = 2 : si32}> : (tensor<3x1x5xbf16>) -> (tensor<3x5x1xbf16>)
  return %r0 : tensor<3x5x1xbf16>
}
// -----
func.func @ttir_permute(%arg0: tensor<2x3x4xf32>) -> (tensor<3x4x2xf32>) attributes {test.tolerance = 0.000e+00} {
  %r0 = "ttir.permute"(%arg0) <{permutation = array<i64: 1, 2, 0>}> : (tensor<2x3x4xf32>) -> (tensor<3x4x2xf32>)
  return %r0 : tensor<3x4x2xf32>
}
// -----
func.func @ttnn_permute(%arg0: tensor<2x3x4xf32>) -> (tensor<3x4x2xf32>) attributes {test.tolerance = 0.000e+00} {
  %r0 = "ttnn.permute"(%arg0) <{permutation = array<i64: 1, 2, 0>}> : (tensor<2x3x4xf32>) -> (tensor<3x4x2xf32>)
  return %r0 : tensor<3x4x2xf32>
}
// -----
func.func @ttir_permute_integers(%arg0: tensor<3x5xi32>) -> (tensor<5x3xi32>) attributes {test.tolerance = 0.000e+00} {
  %r0 = "ttir.permute"(%arg0) <{permutation = array<i64: 1, 0>}> : (tensor<3x5xi32>) -> (tensor<5x3xi32>)
  return %r0 : tensor<5x3xi32>
}
// -----
func.func @ttnn_permute_integers(%arg0: tensor<3x5xi32>) -> (tensor<5x3xi32>) attributes {test.tolerance = 0.000e+00} {
  %r0 = "ttnn.permute"(%arg0) <{permutation = array<i64: 1, 0>}> : (tensor<3x5xi32>) -> (tensor<5x3xi32>)
  return %r0 : tensor<5x3xi32>
}
// -----
func.func @ttnn_permute_2025_01(%arg0: tensor<3x1x5xbf16>) -> (tensor<5x3x1xbf16>) attributes {test.tolerance = 0.000e+00} {
  %r0 = "ttnn.permute"(%arg0) <{permutation = array<i64: 2, 0, 1>, pad_value = 0.0 : f32}> : (tensor<3x1x5xbf16>) -> (tensor<5x3x1xbf16>)
  return %r0 : tensor<5x3x1xbf16>
}
// -----
func.func @ttir_broadcast(%arg0: tensor<3x1x5xbf16>) -> (tensor<3x4x5xbf16>) attributes {test.tolerance = 0.000e+00} {
  %r0 = "ttir.broadcast"(%arg0) <{broadcast_dimensions = array<i64: 1, 4, 1>}> : (tensor<3x1x5xbf16>) -> (tensor<3x4x5xbf16>)
  return %r0 : tensor<3x4x5xbf16>
}
// -----
func.func @ttir_repeat(%arg0: tensor<3x1x5xbf16>) -> (tensor<6x3x10xbf16>) attributes {test.tolerance = 0.000e+00} {
  %r0 = "ttir.repeat"(%arg0) <{repeat_dimensions = array<i64: 2, 3, 2>}> : (tensor<3x1x5xbf16>) -> (tensor<6x3x10xbf16>)
  return %r0 : tensor<6x3x10xbf16>
}
// -----
func.func @ttnn_repeat(%arg0: tensor<3x5xi32>) -> (tensor<3x15xi32>) attributes {test.tolerance = 0.000e+00} {
  %r0 = "ttnn.repeat"(%arg0) <{repeat_dims = #ttnn.shape<1x3>}> : (tensor<3x5xi32>) -> (tensor<3x15xi32>)
  return %r0 : tensor<3x15xi32>
}
// -----
func.func @ttnn_repeat_2025_01(%arg0: tensor<2x3x4xf32>) -> (tensor<4x3x8xf32>) attributes {test.tolerance = 0.000e+00} {
  %r0 = "ttnn.repeat"(%arg0) <{repeat_dims = #ttnn.shape<2x1x2>}> : (tensor<2x3x4xf32>) -> (tensor<4x3x8xf32>)
  return %r0 : tensor<4x3x8xf32>
}
// -----
func.func @ttir_repeat_interleave(%arg0: tensor<2x3x4xf32>) -> (tensor<2x6x4xf32>) attributes {test.tolerance = 0.000e+00} {
  %r0 = "ttir.repeat_interleave"(%arg0) <{repeats = 2 : ui32, dim = -2 : si32}> : (tensor<2x3x4xf32>) -> (tensor<2x6x4xf32>)
  return %r0 : tensor<2x6x4xf32>
}
// -----
func.func @ttnn_repeat_interleave(%arg0: tensor<2x3x4xf32>) -> (tensor<2x6x4xf32>) attributes {test.tolerance = 0.000e+00} {
  %r0 = "ttnn.repeat_interleave"(%arg0) <{repeats = 2 : ui32, dim = -2 : si32}> : (tensor<2x3x4xf32>) -> (tensor<2x6x4xf32>)
  return %r0 : tensor<2x6x4xf32>
}
// -----
func.func @ttnn_repeat_interleave_2025_01(%arg0: tensor<3x1x5xbf16>) -> (tensor<3x2x5xbf16>) attributes {test.tolerance = 0.000e+00} {
  %r0 = "ttnn.repeat_interleave"(%arg0) <{repeats = 2 : ui32, dim = -2 : si32}> : (tensor<3x1x5xbf16>) -> (tensor<3x2x5xbf16>)
  return %r0 : tensor<3x2x5xbf16>
}
// -----
func.func @ttir_reverse(%arg0: tensor<2x3x4xf32>) -> (tensor<2x3x4xf32>) attributes {test.tolerance = 0.000e+00} {
  %r0 = "ttir.reverse"(%arg0) <{dimensions = array<i64: 2, 0>}> : (tensor<2x3x4xf32>) -> (tensor<2x3x4xf32>)
  return %r0 : tensor<2x3x4xf32>
}
// -----
func.func @ttir_reverse_integers(%arg0: tensor<3x5xi32>) -> (tensor<3x5xi32>) attributes {test.tolerance = 0.000e+00} {
  %r0 = "ttir.reverse"(%arg0) <{dimensions = array<i64: 1>}> : (tensor<3x5xi32>) -> (tensor<3x5xi32>)
  return %r0 : tensor<3x5xi32>
}
// -----
func.func @ttir_rearrange(%arg0: tensor<2x3x4xf32>) -> (tensor<6x4xf32>) attributes {test.tolerance = 0.000e+00} {
  %r0 = "ttir.rearrange"(%arg0) <{pattern = "z y x -> (y z) x"}> : (tensor<2x3x4xf32>) -> (tensor<6x4xf32>)
  return %r0 : tensor<6x4xf32>
}
// -----
func.func @ttir_rearrange_split(%arg0: tensor<2x3x4xf32>) -> (tensor<2x2x6xf32>) attributes {test.tolerance = 0.000e+00} {
  %r0 = "ttir.rearrange"(%arg0) <{pattern = "a b (c d)->c a (d b)"}> : (tensor<2x3x4xf32>) -> (tensor<2x2x6xf32>)
  return %r0 : tensor<2x2x6xf32>
}
// -----
func.func @ttir_get_dimension_size(%arg0: tensor<2x3x4xf32>) -> (tensor<1xi32>) attributes {test.tolerance = 0.000e+00} {
  %r0 = "ttir.get_dimension_size"(%arg0) <{dimension = 2 : i32}> : (tensor<2x3x4xf32>) -> (tensor<1xi32>)
  return %r0 : tensor<1xi32>
}
// -----
func.func @ttir_reshape_of_views(%arg0: tensor<2x3x4xf32>) -> (tensor<2x12xf32>) attributes {test.tolerance = 0.000e+00} {
  %0 = "ttir.reverse"(%arg0) <{dimensions = array<i64: 1>}> : (tensor<2x3x4xf32>) -> tensor<2x3x4xf32>
  %1 = "ttir.permute"(%0) <{permutation = array<i64: 2, 1, 0>}> : (tensor<2x3x4xf32>) -> tensor<4x3x2xf32>
  %2 = "ttir.reshape"(%1) <{shape = [2 : i32, 12 : i32]}> : (tensor<4x3x2xf32>) -> tensor<2x12xf32>
  return %2 : tensor<2x12xf32>
}
