// Written by indexing.py.
func.func @ttir_embedding(%arg0: tensor<2x5xui32>, %arg1: tensor<11x6xbf16>) -> (tensor<2x5x6xbf16>) attributes {test.tolerance = 0.000e+00} {
  %r0 = "ttir.embedding"(%arg0, %arg1) : (tensor<2x5xui32>, tensor<11x6xbf16>) -> (tensor<2x5x6xbf16>)
  return %r0 : tensor<2x5x6xbf16>
}
// -----
func.func @ttnn_embedding(%arg0: tensor<2x5xui32>, %arg1: tensor<11x6xbf16>) -> (tensor<2x5x6xbf16>) attributes {test.tolerance = 0.000e+00} {
  %r0 = "ttnn.embedding"(%arg0, %arg1) : (tensor<2x5xui32>, tensor<11x6xbf16>) -> (tensor<2x5x6xbf16>)
  return %r0 : tensor<2x5x6xbf16>
}
// -----
func.func @ttir_embedding_by_floats(%arg0: tensor<2x5xbf16>, %arg1: tensor<1x1x11x6xbf16>) -> (tensor<2x5x6xbf16>) attributes {test.tolerance = 0.000e+00} {
  %r0 = "ttir.embedding"(%arg0, %arg1) : (tensor<2x5xbf16>, tensor<1x1x11x6xbf16>) -> (tensor<2x5x6xbf16>)
  return %r0 : tensor<2x5x6xbf16>
}
// -----
func.func @ttir_embedding_of_integers(%arg0: tensor<5xi64>, %arg1: tensor<11x3xi32>) -> (tensor<5x3xi32>) attributes {test.tolerance = 0.000e+00} {
  %r0 = "ttir.embedding"(%arg0, %arg1) : (tensor<5xi64>, tensor<11x3xi32>) -> (tensor<5x3xi32>)
  return %r0 : tensor<5x3xi32>
}
// -----
func.func @ttnn_embedding_2025_01(%arg0: tensor<2x5xi32>, %arg1: tensor<11x6xbf16>) -> (tensor<2x5x6xbf16>) attributes {test.tolerance = 0.000e+00} {
  %out = "ttnn.empty"() <{shape = #ttnn.shape<2x5x6>}> : () -> tensor<2x5x6xbf16>
  %r0 = "ttnn.embedding"(%arg0, %arg1, %out) : (tensor<2x5xi32>, tensor<11x6xbf16>, tensor<2x5x6xbf16>) -> (tensor<2x5x6xbf16>)
  return %r0 : tensor<2x5x6xbf16>
}
// -----
func.func @ttnn_embedding_2024_11(%arg0: tensor<2x5xi32>, %arg1: tensor<11x6xbf16>) -> (tensor<2x5x6xbf16>) attributes {test.tolerance = 0.000e+00} {
  %out = "ttnn.empty"() <{shape = #ttnn.shape<2x5x6>}> : () -> tensor<2x5x6xbf16>
  %r0 = "ttnn.embedding"(%arg0, %out, %arg1) : (tensor<2x5xi32>, tensor<2x5x6xbf16>, tensor<11x6xbf16>) -> (tensor<2x5x6xbf16>)
  return %r0 : tensor<2x5x6xbf16>
}
// -----
func.func @ttir_embedding_of_a_view(%arg0: tensor<2x5xi64>, %arg1: tensor<6x11xbf16>) -> (tensor<2x5x6xbf16>) attributes {test.tolerance = 0.000e+00} {
  %0 = "ttir.permute"(%arg1) <{permutation = array<i64: 1, 0>}> : (tensor<6x11xbf16>) -> tensor<11x6xbf16>
  %1 = "ttir.embedding"(%arg0, %0) : (tensor<2x5xi64>, tensor<11x6xbf16>) -> tensor<2x5x6xbf16>
  return %1 : tensor<2x5x6xbf16>
}
// -----
func.func @ttir_embedding_backward(%arg0: tensor<2x5xi64>, %arg1: tensor<11x6xbf16>, %arg2: tensor<2x5x6xbf16>) -> (tensor<11x6xbf16>) attributes {test.tolerance = 1.200e-02} {
  %r0 = "ttir.embedding_backward"(%arg0, %arg1, %arg2) : (tensor<2x5xi64>, tensor<11x6xbf16>, tensor<2x5x6xbf16>) -> (tensor<11x6xbf16>)
  return %r0 : tensor<11x6xbf16>
}
// -----
func.func @ttnn_embedding_bw(%arg0: tensor<1x1x1x32xui32>, %arg1: tensor<11x6xbf16>, %arg2: tensor<1x1x32x6xbf16>) -> (tensor<1x1x11x6xbf16>) attributes {test.tolerance = 1.200e-02} {
  %r0 = "ttnn.embedding_bw"(%arg0, %arg1, %arg2) : (tensor<1x1x1x32xui32>, tensor<11x6xbf16>, tensor<1x1x32x6xbf16>) -> (tensor<1x1x11x6xbf16>)
  return %r0 : tensor<1x1x11x6xbf16>
}
// -----
func.func @ttnn_embedding_bw_2025_01(%arg0: tensor<1x32xi32>, %arg1: tensor<11x6xbf16>, %arg2: tensor<1x1x32x6xbf16>) -> (tensor<11x6xbf16>) attributes {test.tolerance = 1.200e-02} {
  %out = "ttnn.empty"() <{shape = #ttnn.shape<11x6>}> : () -> tensor<11x6xbf16>
  %r0 = "ttnn.embedding_bw"(%arg0, %arg1, %arg2, %out) : (tensor<1x32xi32>, tensor<11x6xbf16>, tensor<1x1x32x6xbf16>, tensor<11x6xbf16>) -> (tensor<11x6xbf16>)
  return %r0 : tensor<11x6xbf16>
}
// -----
func.func @ttir_gather(%arg0: tensor<3x7x4xf32>, %arg1: tensor<2x9x3xi32>) -> (tensor<2x9x3xf32>) attributes {test.tolerance = 0.000e+00} {
  %r0 = "ttir.gather"(%arg0, %arg1) <{dim = -2 : si32}> : (tensor<3x7x4xf32>, tensor<2x9x3xi32>) -> (tensor<2x9x3xf32>)
  return %r0 : tensor<2x9x3xf32>
}
// -----
func.func @ttnn_gather(%arg0: tensor<3x7x4xf32>, %arg1: tensor<2x9x3xi32>) -> (tensor<2x9x3xf32>) attributes {test.tolerance = 0.000e+00} {
  %r0 = "ttnn.gather"(%arg0, %arg1) <{dim = -2 : si32}> : (tensor<3x7x4xf32>, tensor<2x9x3xi32>) -> (tensor<2x9x3xf32>)
  return %r0 : tensor<2x9x3xf32>
}
// -----
func.func @ttir_gather_integers(%arg0: tensor<11x3xi32>, %arg1: tensor<11x5xi32>) -> (tensor<11x5xi32>) attributes {test.tolerance = 0.000e+00} {
  %r0 = "ttir.gather"(%arg0, %arg1) <{dim = 1 : si32}> : (tensor<11x3xi32>, tensor<11x5xi32>) -> (tensor<11x5xi32>)
  return %r0 : tensor<11x5xi32>
}
// -----
func.func @ttnn_gather_integers(%arg0: tensor<11x3xi32>, %arg1: tensor<11x5xi32>) -> (tensor<11x5xi32>) attributes {test.tolerance = 0.000e+00} {
  %r0 = "ttnn.gather"(%arg0, %arg1) <{dim = 1 : si32}> : (tensor<11x3xi32>, tensor<11x5xi32>) -> (tensor<11x5xi32>)
  return %r0 : tensor<11x5xi32>
}
// -----
func.func @ttir_scatter(%arg0: tensor<3x7x4xf32>, %arg1: tensor<2x3x4xi32>, %arg2: tensor<2x3x4xf32>) -> (tensor<3x7x4xf32>) attributes {test.tolerance = 0.000e+00} {
  %r0 = "ttir.scatter"(%arg0, %arg1, %arg2) <{dim = 1 : si32, scatter_reduce_type = #ttcore.reduce_type<invalid>}> : (tensor<3x7x4xf32>, tensor<2x3x4xi32>, tensor<2x3x4xf32>) -> (tensor<3x7x4xf32>)
  return %r0 : tensor<3x7x4xf32>
}
// -----
func.func @ttnn_scatter(%arg0: tensor<3x7x4xf32>, %arg1: tensor<2x3x4xi32>, %arg2: tensor<2x3x4xf32>) -> (tensor<3x7x4xf32>) attributes {test.tolerance = 0.000e+00} {
  %r0 = "ttnn.scatter"(%arg0, %arg1, %arg2) <{dim = 1 : si32, scatter_reduce_type = #ttcore.reduce_type<invalid>}> : (tensor<3x7x4xf32>, tensor<2x3x4xi32>, tensor<2x3x4xf32>) -> (tensor<3x7x4xf32>)
  return %r0 : tensor<3x7x4xf32>
}
// -----
func.func @ttir_scatter_sum(%arg0: tensor<3x7x4xf32>, %arg1: tensor<2x9x3xi32>, %arg2: tensor<2x9x3xf32>) -> (tensor<3x7x4xf32>) attributes {test.tolerance = 2.000e-05} {
  %r0 = "ttir.scatter"(%arg0, %arg1, %arg2) <{dim = -2 : si32, scatter_reduce_type = #ttcore.reduce_type<sum>}> : (tensor<3x7x4xf32>, tensor<2x9x3xi32>, tensor<2x9x3xf32>) -> (tensor<3x7x4xf32>)
  return %r0 : tensor<3x7x4xf32>
}
// -----
func.func @ttnn_scatter_sum(%arg0: tensor<3x7x4xf32>, %arg1: tensor<2x9x3xi32>, %arg2: tensor<2x9x3xf32>) -> (tensor<3x7x4xf32>) attributes {test.tolerance = 2.000e-05} {
  %r0 = "ttnn.scatter"(%arg0, %arg1, %arg2) <{dim = -2 : si32, scatter_reduce_type = #ttcore.reduce_type<sum>}> : (tensor<3x7x4xf32>, tensor<2x9x3xi32>, tensor<2x9x3xf32>) -> (tensor<3x7x4xf32>)
  return %r0 : tensor<3x7x4xf32>
}
// -----
func.func @ttir_scatter_prod(%arg0: tensor<3x7x4xf32>, %arg1: tensor<2x9x3xi32>, %arg2: tensor<2x9x3xf32>) -> (tensor<3x7x4xf32>) attributes {test.tolerance = 2.000e-05} {
  %r0 = "ttir.scatter"(%arg0, %arg1, %arg2) <{dim = -2 : si32, scatter_reduce_type = #ttcore.reduce_type<prod>}> : (tensor<3x7x4xf32>, tensor<2x9x3xi32>, tensor<2x9x3xf32>) -> (tensor<3x7x4xf32>)
  return %r0 : tensor<3x7x4xf32>
}
// -----
func.func @ttnn_scatter_prod(%arg0: tensor<3x7x4xf32>, %arg1: tensor<2x9x3xi32>, %arg2: tensor<2x9x3xf32>) -> (tensor<3x7x4xf32>) attributes {test.tolerance = 2.000e-05} {
  %r0 = "ttnn.scatter"(%arg0, %arg1, %arg2) <{dim = -2 : si32, scatter_reduce_type = #ttcore.reduce_type<prod>}> : (tensor<3x7x4xf32>, tensor<2x9x3xi32>, tensor<2x9x3xf32>) -> (tensor<3x7x4xf32>)
  return %r0 : tensor<3x7x4xf32>
}
// -----
func.func @ttir_scatter_max(%arg0: tensor<3x7x4xf32>, %arg1: tensor<2x9x3xi32>, %arg2: tensor<2x9x3xf32>) -> (tensor<3x7x4xf32>) attributes {test.tolerance = 2.000e-05} {
  %r0 = "ttir.scatter"(%arg0, %arg1, %arg2) <{dim = -2 : si32, scatter_reduce_type = #ttcore.reduce_type<max>}> : (tensor<3x7x4xf32>, tensor<2x9x3xi32>, tensor<2x9x3xf32>) -> (tensor<3x7x4xf32>)
  return %r0 : tensor<3x7x4xf32>
}
// -----
func.func @ttnn_scatter_max(%arg0: tensor<3x7x4xf32>, %arg1: tensor<2x9x3xi32>, %arg2: tensor<2x9x3xf32>) -> (tensor<3x7x4xf32>) attributes {test.tolerance = 2.000e-05} {
  %r0 = "ttnn.scatter"(%arg0, %arg1, %arg2) <{dim = -2 : si32, scatter_reduce_type = #ttcore.reduce_type<max>}> : (tensor<3x7x4xf32>, tensor<2x9x3xi32>, tensor<2x9x3xf32>) -> (tensor<3x7x4xf32>)
  return %r0 : tensor<3x7x4xf32>
}
// -----
func.func @ttir_scatter_min(%arg0: tensor<3x7x4xf32>, %arg1: tensor<2x9x3xi32>, %arg2: tensor<2x9x3xf32>) -> (tensor<3x7x4xf32>) attributes {test.tolerance = 2.000e-05} {
  %r0 = "ttir.scatter"(%arg0, %arg1, %arg2) <{dim = -2 : si32, scatter_reduce_type = #ttcore.reduce_type<min>}> : (tensor<3x7x4xf32>, tensor<2x9x3xi32>, tensor<2x9x3xf32>) -> (tensor<3x7x4xf32>)
  return %r0 : tensor<3x7x4xf32>
}
// -----
func.func @ttnn_scatter_min(%arg0: tensor<3x7x4xf32>, %arg1: tensor<2x9x3xi32>, %arg2: tensor<2x9x3xf32>) -> (tensor<3x7x4xf32>) attributes {test.tolerance = 2.000e-05} {
  %r0 = "ttnn.scatter"(%arg0, %arg1, %arg2) <{dim = -2 : si32, scatter_reduce_type = #ttcore.reduce_type<min>}> : (tensor<3x7x4xf32>, tensor<2x9x3xi32>, tensor<2x9x3xf32>) -> (tensor<3x7x4xf32>)
  return %r0 : tensor<3x7x4xf32>
}
// -----
func.func @ttir_scatter_integers(%arg0: tensor<11x3xi32>, %arg1: tensor<11x5xi32>, %arg2: tensor<11x5xi32>) -> (tensor<11x3xi32>) attributes {test.tolerance = 0.000e+00} {
  %r0 = "ttir.scatter"(%arg0, %arg1, %arg2) <{dim = 1 : si32, scatter_reduce_type = #ttcore.reduce_type<sum>}> : (tensor<11x3xi32>, tensor<11x5xi32>, tensor<11x5xi32>) -> (tensor<11x3xi32>)
  return %r0 : tensor<11x3xi32>
}
// -----
func.func @ttnn_scatter_integers(%arg0: tensor<11x3xi32>, %arg1: tensor<11x5xi32>, %arg2: tensor<11x5xi32>) -> (tensor<11x3xi32>) attributes {test.tolerance = 0.000e+00} {
  %r0 = "ttnn.scatter"(%arg0, %arg1, %arg2) <{dim = 1 : si32, scatter_reduce_type = #ttcore.reduce_type<sum>}> : (tensor<11x3xi32>, tensor<11x5xi32>, tensor<11x5xi32>) -> (tensor<11x3xi32>)
  return %r0 : tensor<11x3xi32>
}
// -----
func.func @ttnn_scatter_2025_01(%arg0: tensor<2x3x4xf32>, %arg1: tensor<3x7x4xf32>) -> (tensor<3x7x4xf32>) attributes {test.tolerance = 0.000e+00} {
  %out = "ttnn.empty"() <{shape = #ttnn.shape<3x7x4>}> : () -> tensor<3x7x4xf32>
  %r0 = "ttnn.scatter"(%arg0, %arg1, %out) <{operandSegmentSizes = array<i32: 2, 1>}> : (tensor<2x3x4xf32>, tensor<3x7x4xf32>, tensor<3x7x4xf32>) -> (tensor<3x7x4xf32>)
  return %r0 : tensor<3x7x4xf32>
}
// -----
func.func @ttir_gather_of_rank_5(%arg0: tensor<3x4x2x3x5xf32>, %arg1: tensor<4x2x2x3x4xi32>) -> (tensor<4x2x2x3x4xf32>) attributes {test.tolerance = 0.000e+00} {
  %r0 = "ttir.gather"(%arg0, %arg1) <{dim = 0 : i32}> : (tensor<3x4x2x3x5xf32>, tensor<4x2x2x3x4xi32>) -> (tensor<4x2x2x3x4xf32>)
  return %r0 : tensor<4x2x2x3x4xf32>
}
// -----
func.func @ttir_gather_of_rank_1(%arg0: tensor<9xf32>, %arg1: tensor<40xi32>) -> (tensor<40xf32>) attributes {test.tolerance = 0.000e+00} {
  %r0 = "ttir.gather"(%arg0, %arg1) <{dim = 0 : i32}> : (tensor<9xf32>, tensor<40xi32>) -> (tensor<40xf32>)
  return %r0 : tensor<40xf32>
}
// -----
func.func @ttir_gather_bytes(%arg0: tensor<11x7xui8>, %arg1: tensor<11x5xi32>) -> (tensor<11x5xui8>) attributes {test.tolerance = 0.000e+00} {
  %r0 = "ttir.gather"(%arg0, %arg1) <{dim = 1 : i32}> : (tensor<11x7xui8>, tensor<11x5xi32>) -> (tensor<11x5xui8>)
  return %r0 : tensor<11x5xui8>
}
// -----
func.func @ttir_scatter_max_integers(%arg0: tensor<11x3xi32>, %arg1: tensor<11x5xi32>, %arg2: tensor<11x5xi32>) -> (tensor<11x3xi32>) attributes {test.tolerance = 0.000e+00} {
  %r0 = "ttir.scatter"(%arg0, %arg1, %arg2) <{dim = 1 : i32, scatter_reduce_type = #ttcore.reduce_type<max>}> : (tensor<11x3xi32>, tensor<11x5xi32>, tensor<11x5xi32>) -> (tensor<11x3xi32>)
  return %r0 : tensor<11x3xi32>
}
// -----
func.func @ttir_embedding_backward_of_tiles(%arg0: tensor<2x32xi32>, %arg1: tensor<11x6xbf16>, %arg2: tensor<2x32x6xbf16>) -> (tensor<11x6xbf16>) attributes {test.tolerance = 1.200e-02} {
  %r0 = "ttir.embedding_backward"(%arg0, %arg1, %arg2) : (tensor<2x32xi32>, tensor<11x6xbf16>, tensor<2x32x6xbf16>) -> (tensor<11x6xbf16>)
  return %r0 : tensor<11x6xbf16>
}
