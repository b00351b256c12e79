// Written by cache.py.
func.func @ttir_update_cache(%arg0: tensor<3x2x8x4xbf16>, %arg1: tensor<1x2x3x4xbf16>, %arg2: tensor<1xui32>) -> (tensor<3x2x8x4xbf16>) attributes {test.tolerance = 0.000e+00} {
  "ttir.update_cache"(%arg0, %arg1, %arg2) <{batch_offset = 0 : i32}> : (tensor<3x2x8x4xbf16>, tensor<1x2x3x4xbf16>, tensor<1xui32>) -> ()
  return %arg0 : tensor<3x2x8x4xbf16>
}
// -----
func.func @ttnn_update_cache(%arg0: tensor<3x2x8x4xbf16>, %arg1: tensor<1x2x3x4xbf16>, %arg2: tensor<1xui32>) -> (tensor<3x2x8x4xbf16>) attributes {test.tolerance = 0.000e+00} {
  "ttnn.update_cache"(%arg0, %arg1, %arg2) <{batch_offset = 0 : i32}> : (tensor<3x2x8x4xbf16>, tensor<1x2x3x4xbf16>, tensor<1xui32>) -> ()
  return %arg0 : tensor<3x2x8x4xbf16>
}
// -----
func.func @ttnn_update_cache_2025_01(%arg0: tensor<1x2x8x4xbf16>, %arg1: tensor<1x2x1x4xbf16>, %arg2: tensor<1xi32>) -> (tensor<1x2x8x4xbf16>) attributes {test.tolerance = 0.000e+00} {
  "ttnn.update_cache"(%arg0, %arg1, %arg2) <{batch_offset = 0 : i32}> : (tensor<1x2x8x4xbf16>, tensor<1x2x1x4xbf16>, tensor<1xi32>) -> ()
  return %arg0 : tensor<1x2x8x4xbf16>
}
// -----
func.func @ttir_update_cache_with_result(%arg0: tensor<1x2x8x4xbf16>, %arg1: tensor<1x2x1x4xbf16>, %arg2: tensor<1xi32>) -> (tensor<1x2x8x4xbf16>) attributes {test.tolerance = 0.000e+00} {
  %r0 = "ttir.update_cache"(%arg0, %arg1, %arg2) <{batch_offset = 0 : i32}> : (tensor<1x2x8x4xbf16>, tensor<1x2x1x4xbf16>, tensor<1xi32>) -> (tensor<1x2x8x4xbf16>)
  return %r0 : tensor<1x2x8x4xbf16>
}
// -----
func.func @ttir_update_cache_offset(%arg0: tensor<3x2x8x4xbf16>, %arg1: tensor<1x2x5x4xbf16>, %arg2: tensor<1xui32>) -> (tensor<3x2x8x4xbf16>) attributes {test.tolerance = 0.000e+00} {
  "ttir.update_cache"(%arg0, %arg1, %arg2) <{batch_offset = 2 : i32}> : (tensor<3x2x8x4xbf16>, tensor<1x2x5x4xbf16>, tensor<1xui32>) -> ()
  return %arg0 : tensor<3x2x8x4xbf16>
}
// -----
func.func @ttnn_update_cache_offset(%arg0: tensor<3x2x8x4xbf16>, %arg1: tensor<1x2x5x4xbf16>, %arg2: tensor<1xui32>) -> (tensor<3x2x8x4xbf16>) attributes {test.tolerance = 0.000e+00} {
  "ttnn.update_cache"(%arg0, %arg1, %arg2) <{batch_offset = 2 : i32}> : (tensor<3x2x8x4xbf16>, tensor<1x2x5x4xbf16>, tensor<1xui32>) -> ()
  return %arg0 : tensor<3x2x8x4xbf16>
}
// -----
func.func @ttir_fill_cache(%arg0: tensor<3x2x8x4xbf16>, %arg1: tensor<1x2x5x4xbf16>) -> (tensor<3x2x8x4xbf16>) attributes {test.tolerance = 0.000e+00} {
  "ttir.fill_cache"(%arg0, %arg1) <{batch_offset = 1 : i32}> : (tensor<3x2x8x4xbf16>, tensor<1x2x5x4xbf16>) -> ()
  return %arg0 : tensor<3x2x8x4xbf16>
}
// -----
func.func @ttnn_fill_cache(%arg0: tensor<3x2x8x4xbf16>, %arg1: tensor<1x2x5x4xbf16>) -> (tensor<3x2x8x4xbf16>) attributes {test.tolerance = 0.000e+00} {
  "ttnn.fill_cache"(%arg0, %arg1) <{batch_offset = 1 : i32}> : (tensor<3x2x8x4xbf16>, tensor<1x2x5x4xbf16>) -> ()
  return %arg0 : tensor<3x2x8x4xbf16>
}
// -----
func.func @ttnn_fill_cache_2025_01(%arg0: tensor<2x2x8x4xbf16>, %arg1: tensor<1x2x5x4xbf16>) -> (tensor<2x2x8x4xbf16>) attributes {test.tolerance = 0.000e+00} {
  "ttnn.fill_cache"(%arg0, %arg1) <{batch_offset = 0 : i32}> : (tensor<2x2x8x4xbf16>, tensor<1x2x5x4xbf16>) -> ()
  return %arg0 : tensor<2x2x8x4xbf16>
}
// -----
func.func @ttir_paged_update_cache(%arg0: tensor<5x2x32x2xbf16>, %arg1: tensor<1x3x4x2xbf16>, %arg2: tensor<3xi32>, %arg3: tensor<3x2xi32>) -> (tensor<5x2x32x2xbf16>) attributes {test.tolerance = 0.000e+00} {
  "ttir.paged_update_cache"(%arg0, %arg1, %arg2, %arg3) : (tensor<5x2x32x2xbf16>, tensor<1x3x4x2xbf16>, tensor<3xi32>, tensor<3x2xi32>) -> ()
  return %arg0 : tensor<5x2x32x2xbf16>
}
// -----
func.func @ttnn_paged_update_cache(%arg0: tensor<5x2x32x2xbf16>, %arg1: tensor<1x3x4x2xbf16>, %arg2: tensor<3xi32>, %arg3: tensor<3x2xi32>) -> (tensor<5x2x32x2xbf16>) attributes {test.tolerance = 0.000e+00} {
  "ttnn.paged_update_cache"(%arg0, %arg1, %arg2, %arg3) : (tensor<5x2x32x2xbf16>, tensor<1x3x4x2xbf16>, tensor<3xi32>, tensor<3x2xi32>) -> ()
  return %arg0 : tensor<5x2x32x2xbf16>
}
// -----
func.func @ttir_paged_update_cache_unpaged(%arg0: tensor<5x2x32x2xbf16>, %arg1: tensor<1x3x4x2xbf16>, %arg2: tensor<3xi32>) -> (tensor<5x2x32x2xbf16>) attributes {test.tolerance = 0.000e+00} {
  "ttir.paged_update_cache"(%arg0, %arg1, %arg2) : (tensor<5x2x32x2xbf16>, tensor<1x3x4x2xbf16>, tensor<3xi32>) -> ()
  return %arg0 : tensor<5x2x32x2xbf16>
}
// -----
func.func @ttnn_paged_update_cache_unpaged(%arg0: tensor<5x2x32x2xbf16>, %arg1: tensor<1x3x4x2xbf16>, %arg2: tensor<3xi32>) -> (tensor<5x2x32x2xbf16>) attributes {test.tolerance = 0.000e+00} {
  "ttnn.paged_update_cache"(%arg0, %arg1, %arg2) : (tensor<5x2x32x2xbf16>, tensor<1x3x4x2xbf16>, tensor<3xi32>) -> ()
  return %arg0 : tensor<5x2x32x2xbf16>
}
// -----
func.func @ttir_paged_update_cache_shared(%arg0: tensor<1x2x32x2xbf16>, %arg1: tensor<1x3x4x2xbf16>, %arg2: tensor<3xi32>) -> (tensor<1x2x32x2xbf16>) attributes {test.tolerance = 0.000e+00} {
  "ttir.paged_update_cache"(%arg0, %arg1, %arg2) <{share_cache = true}> : (tensor<1x2x32x2xbf16>, tensor<1x3x4x2xbf16>, tensor<3xi32>) -> ()
  return %arg0 : tensor<1x2x32x2xbf16>
}
// -----
func.func @ttnn_paged_update_cache_shared(%arg0: tensor<1x2x32x2xbf16>, %arg1: tensor<1x3x4x2xbf16>, %arg2: tensor<3xi32>) -> (tensor<1x2x32x2xbf16>) attributes {test.tolerance = 0.000e+00} {
  "ttnn.paged_update_cache"(%arg0, %arg1, %arg2) <{share_cache = true}> : (tensor<1x2x32x2xbf16>, tensor<1x3x4x2xbf16>, tensor<3xi32>) -> ()
  return %arg0 : tensor<1x2x32x2xbf16>
}
// -----
func.func @ttir_paged_fill_cache(%arg0: tensor<5x2x32x2xbf16>, %arg1: tensor<1x2x40x2xbf16>, %arg2: tensor<3x2xi32>) -> (tensor<5x2x32x2xbf16>) attributes {test.tolerance = 0.000e+00} {
  "ttir.paged_fill_cache"(%arg0, %arg1, %arg2) : (tensor<5x2x32x2xbf16>, tensor<1x2x40x2xbf16>, tensor<3x2xi32>) -> ()
  return %arg0 : tensor<5x2x32x2xbf16>
}
// -----
func.func @ttnn_paged_fill_cache(%arg0: tensor<5x2x32x2xbf16>, %arg1: tensor<1x2x40x2xbf16>, %arg2: tensor<3x2xi32>) -> (tensor<5x2x32x2xbf16>) attributes {test.tolerance = 0.000e+00} {
  "ttnn.paged_fill_cache"(%arg0, %arg1, %arg2) : (tensor<5x2x32x2xbf16>, tensor<1x2x40x2xbf16>, tensor<3x2xi32>) -> ()
  return %arg0 : tensor<5x2x32x2xbf16>
}
// -----
func.func @ttir_paged_fill_cache_batch(%arg0: tensor<5x2x32x2xbf16>, %arg1: tensor<2x2x40x2xbf16>, %arg2: tensor<3x2xi32>, %arg3: tensor<2xi32>) -> (tensor<5x2x32x2xbf16>) attributes {test.tolerance = 0.000e+00} {
  "ttir.paged_fill_cache"(%arg0, %arg1, %arg2, %arg3) : (tensor<5x2x32x2xbf16>, tensor<2x2x40x2xbf16>, tensor<3x2xi32>, tensor<2xi32>) -> ()
  return %arg0 : tensor<5x2x32x2xbf16>
}
// -----
func.func @ttnn_paged_fill_cache_batch(%arg0: tensor<5x2x32x2xbf16>, %arg1: tensor<2x2x40x2xbf16>, %arg2: tensor<3x2xi32>, %arg3: tensor<2xi32>) -> (tensor<5x2x32x2xbf16>) attributes {test.tolerance = 0.000e+00} {
  "ttnn.paged_fill_cache"(%arg0, %arg1, %arg2, %arg3) : (tensor<5x2x32x2xbf16>, tensor<2x2x40x2xbf16>, tensor<3x2xi32>, tensor<2xi32>) -> ()
  return %arg0 : tensor<5x2x32x2xbf16>
}
// -----
func.func @ttir_fill_cache_clears_tile(%arg0: tensor<1x1x40x2xbf16>, %arg1: tensor<1x1x5x2xbf16>) -> (tensor<1x1x40x2xbf16>) attributes {test.tolerance = 0.000e+00} {
  "ttir.fill_cache"(%arg0, %arg1) <{batch_offset = 0 : i32}> : (tensor<1x1x40x2xbf16>, tensor<1x1x5x2xbf16>) -> ()
  return %arg0 : tensor<1x1x40x2xbf16>
}
// -----
func.func @ttnn_fill_cache_clears_tile(%arg0: tensor<1x1x40x2xbf16>, %arg1: tensor<1x1x5x2xbf16>) -> (tensor<1x1x40x2xbf16>) attributes {test.tolerance = 0.000e+00} {
  "ttnn.fill_cache"(%arg0, %arg1) <{batch_offset = 0 : i32}> : (tensor<1x1x40x2xbf16>, tensor<1x1x5x2xbf16>) -> ()
  return %arg0 : tensor<1x1x40x2xbf16>
}
// -----
func.func @ttir_fill_cache_clears_tile_i32(%arg0: tensor<1x1x40x2xi32>, %arg1: tensor<1x1x5x2xi32>) -> (tensor<1x1x40x2xi32>) attributes {test.tolerance = 0.000e+00} {
  "ttir.fill_cache"(%arg0, %arg1) <{batch_offset = 0 : i32}> : (tensor<1x1x40x2xi32>, tensor<1x1x5x2xi32>) -> ()
  return %arg0 : tensor<1x1x40x2xi32>
}
// -----
func.func @ttir_paged_update_cache_many_users_few_heads(%arg0: tensor<70x2x32x1xbf16>, %arg1: tensor<1x70x1x1xbf16>, %arg2: tensor<70xi32>) -> (tensor<70x2x32x1xbf16>) attributes {test.tolerance = 0.000e+00} {
  "ttir.paged_update_cache"(%arg0, %arg1, %arg2) : (tensor<70x2x32x1xbf16>, tensor<1x70x1x1xbf16>, tensor<70xi32>) -> ()
  return %arg0 : tensor<70x2x32x1xbf16>
}
// -----
func.func @ttnn_paged_update_cache_many_users_few_heads(%arg0: tensor<70x2x32x1xbf16>, %arg1: tensor<1x70x1x1xbf16>, %arg2: tensor<70xi32>) -> (tensor<70x2x32x1xbf16>) attributes {test.tolerance = 0.000e+00} {
  "ttnn.paged_update_cache"(%arg0, %arg1, %arg2) : (tensor<70x2x32x1xbf16>, tensor<1x70x1x1xbf16>, tensor<70xi32>) -> ()
  return %arg0 : tensor<70x2x32x1xbf16>
}
