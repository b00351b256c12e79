// Written by ordering.py.
func.func @ttir_sort(%arg0: tensor<3x37x2xf32>) -> (tensor<3x37x2xf32>, tensor<3x37x2xi32>) attributes {test.tolerance = 0.000e+00} {
  %r0, %r1 = "ttir.sort"(%arg0) <{dim = -2 : si32}> : (tensor<3x37x2xf32>) -> (tensor<3x37x2xf32>, tensor<3x37x2xi32>)
  return %r0, %r1 : tensor<3x37x2xf32>, tensor<3x37x2xi32>
}
// -----
func.func @ttnn_sort(%arg0: tensor<3x37x2xf32>) -> (tensor<3x37x2xf32>, tensor<3x37x2xi32>) attributes {test.tolerance = 0.000e+00} {
  %r0, %r1 = "ttnn.sort"(%arg0) <{dim = -2 : si32}> : (tensor<3x37x2xf32>) -> (tensor<3x37x2xf32>, tensor<3x37x2xi32>)
  return %r0, %r1 : tensor<3x37x2xf32>, tensor<3x37x2xi32>
}
// -----
func.func @ttir_sort_special(%arg0: tensor<1x8xbf16>) -> (tensor<1x8xbf16>, tensor<1x8xi32>) attributes {test.tolerance = 0.000e+00} {
  %r0, %r1 = "ttir.sort"(%arg0) <{descending = true, stable = true}> : (tensor<1x8xbf16>) -> (tensor<1x8xbf16>, tensor<1x8xi32>)
  return %r0, %r1 : tensor<1x8xbf16>, tensor<1x8xi32>
}
// -----
func.func @ttnn_sort_special(%arg0: tensor<1x8xbf16>) -> (tensor<1x8xbf16>, tensor<1x8xi32>) attributes {test.tolerance = 0.000e+00} {
  %r0, %r1 = "ttnn.sort"(%arg0) <{descending = true, stable = true}> : (tensor<1x8xbf16>) -> (tensor<1x8xbf16>, tensor<1x8xi32>)
  return %r0, %r1 : tensor<1x8xbf16>, tensor<1x8xi32>
}
// -----
func.func @ttir_sort_integers(%arg0: tensor<2x50xi32>) -> (tensor<2x50xi32>, tensor<2x50xi32>) attributes {test.tolerance = 0.000e+00} {
  %r0, %r1 = "ttir.sort"(%arg0) <{stable = true}> : (tensor<2x50xi32>) -> (tensor<2x50xi32>, tensor<2x50xi32>)
  return %r0, %r1 : tensor<2x50xi32>, tensor<2x50xi32>
}
// -----
func.func @ttnn_sort_integers(%arg0: tensor<2x50xi32>) -> (tensor<2x50xi32>, tensor<2x50xi32>) attributes {test.tolerance = 0.000e+00} {
  %r0, %r1 = "ttnn.sort"(%arg0) <{stable = true}> : (tensor<2x50xi32>) -> (tensor<2x50xi32>, tensor<2x50xi32>)
  return %r0, %r1 : tensor<2x50xi32>, tensor<2x50xi32>
}
// -----
func.func @ttir_topk(%arg0: tensor<2x700xf32>) -> (tensor<2x5xf32>, tensor<2x5xi32>) attributes {test.tolerance = 0.000e+00} {
  %r0, %r1 = "ttir.topk"(%arg0) <{k = 5 : i32, sorted = true}> : (tensor<2x700xf32>) -> (tensor<2x5xf32>, tensor<2x5xi32>)
  return %r0, %r1 : tensor<2x5xf32>, tensor<2x5xi32>
}
// -----
func.func @ttnn_topk(%arg0: tensor<2x700xf32>) -> (tensor<2x5xf32>, tensor<2x5xi32>) attributes {test.tolerance = 0.000e+00} {
  %r0, %r1 = "ttnn.topk"(%arg0) <{k = 5 : i32, sorted = true}> : (tensor<2x700xf32>) -> (tensor<2x5xf32>, tensor<2x5xi32>)
  return %r0, %r1 : tensor<2x5xf32>, tensor<2x5xi32>
}
// -----
func.func @ttir_topk_rising(%arg0: tensor<300xf32>) -> (tensor<3xf32>, tensor<3xi32>) attributes {test.tolerance = 0.000e+00} {
  %r0, %r1 = "ttir.topk"(%arg0) <{k = 3 : i32, sorted = true}> : (tensor<300xf32>) -> (tensor<3xf32>, tensor<3xi32>)
  return %r0, %r1 : tensor<3xf32>, tensor<3xi32>
}
// -----
func.func @ttnn_topk_rising(%arg0: tensor<300xf32>) -> (tensor<3xf32>, tensor<3xi32>) attributes {test.tolerance = 0.000e+00} {
  %r0, %r1 = "ttnn.topk"(%arg0) <{k = 3 : i32, sorted = true}> : (tensor<300xf32>) -> (tensor<3xf32>, tensor<3xi32>)
  return %r0, %r1 : tensor<3xf32>, tensor<3xi32>
}
// -----
func.func @ttir_topk_smallest(%arg0: tensor<3x37x2xf32>) -> (tensor<2x37x2xf32>, tensor<2x37x2xi32>) attributes {test.tolerance = 0.000e+00} {
  %r0, %r1 = "ttir.topk"(%arg0) <{k = 2 : i32, dim = 0 : i32, largest = false, sorted = true}> : (tensor<3x37x2xf32>) -> (tensor<2x37x2xf32>, tensor<2x37x2xi32>)
  return %r0, %r1 : tensor<2x37x2xf32>, tensor<2x37x2xi32>
}
// -----
func.func @ttnn_topk_smallest(%arg0: tensor<3x37x2xf32>) -> (tensor<2x37x2xf32>, tensor<2x37x2xi32>) attributes {test.tolerance = 0.000e+00} {
  %r0, %r1 = "ttnn.topk"(%arg0) <{k = 2 : i32, dim = 0 : i32, largest = false, sorted = true}> : (tensor<3x37x2xf32>) -> (tensor<2x37x2xf32>, tensor<2x37x2xi32>)
  return %r0, %r1 : tensor<2x37x2xf32>, tensor<2x37x2xi32>
}
// -----
func.func @ttir_sampling(%arg0: tensor<4x32xbf16>, %arg1: tensor<4x32xi32>, %arg2: tensor<4xui32>, %arg3: tensor<4xbf16>, %arg4: tensor<4xbf16>) -> (tensor<4xi32>) attributes {test.tolerance = 0.000e+00} {
  %r0 = "ttir.sampling"(%arg0, %arg1, %arg2, %arg3, %arg4) <{seed = 5 : ui32}> : (tensor<4x32xbf16>, tensor<4x32xi32>, tensor<4xui32>, tensor<4xbf16>, tensor<4xbf16>) -> (tensor<4xi32>)
  return %r0 : tensor<4xi32>
}
// -----
func.func @ttnn_sampling(%arg0: tensor<4x32xbf16>, %arg1: tensor<4x32xi32>, %arg2: tensor<4xui32>, %arg3: tensor<4xbf16>, %arg4: tensor<4xbf16>) -> (tensor<4xi32>) attributes {test.tolerance = 0.000e+00} {
  %r0 = "ttnn.sampling"(%arg0, %arg1, %arg2, %arg3, %arg4) <{seed = 5 : ui32}> : (tensor<4x32xbf16>, tensor<4x32xi32>, tensor<4xui32>, tensor<4xbf16>, tensor<4xbf16>) -> (tensor<4xi32>)
  return %r0 : tensor<4xi32>
}
// -----
func.func @ttnn_sampling_rank_4(%arg0: tensor<1x1x4x32xbf16>, %arg1: tensor<1x1x4x32xi32>, %arg2: tensor<4xui32>, %arg3: tensor<4xbf16>, %arg4: tensor<4xbf16>) -> (tensor<1x1x1x4xi32>) attributes {test.tolerance = 0.000e+00} {
  %r0 = "ttnn.sampling"(%arg0, %arg1, %arg2, %arg3, %arg4) : (tensor<1x1x4x32xbf16>, tensor<1x1x4x32xi32>, tensor<4xui32>, tensor<4xbf16>, tensor<4xbf16>) -> (tensor<1x1x1x4xi32>)
  return %r0 : tensor<1x1x1x4xi32>
}
// -----
func.func @ttir_sampling_padded(%arg0: tensor<4x20xbf16>, %arg1: tensor<4x20xi32>, %arg2: tensor<4xui32>, %arg3: tensor<4xbf16>, %arg4: tensor<4xbf16>) -> (tensor<4xi32>) attributes {test.tolerance = 0.000e+00} {
  %r0 = "ttir.sampling"(%arg0, %arg1, %arg2, %arg3, %arg4) <{seed = 5 : ui32}> : (tensor<4x20xbf16>, tensor<4x20xi32>, tensor<4xui32>, tensor<4xbf16>, tensor<4xbf16>) -> (tensor<4xi32>)
  return %r0 : tensor<4xi32>
}
// -----
func.func @ttir_sort_stable_f32(%arg0: tensor<3x40xf32>) -> (tensor<3x40xf32>, tensor<3x40xi32>) attributes {test.tolerance = 0.000e+00} {
  %r0, %r1 = "ttir.sort"(%arg0) <{stable = true, descending = true}> : (tensor<3x40xf32>) -> (tensor<3x40xf32>, tensor<3x40xi32>)
  return %r0, %r1 : tensor<3x40xf32>, tensor<3x40xi32>
}
// -----
func.func @ttir_sort_stable_bf16(%arg0: tensor<3x40xbf16>) -> (tensor<3x40xbf16>, tensor<3x40xi32>) attributes {test.tolerance = 0.000e+00} {
  %r0, %r1 = "ttir.sort"(%arg0) <{stable = true, descending = true}> : (tensor<3x40xbf16>) -> (tensor<3x40xbf16>, tensor<3x40xi32>)
  return %r0, %r1 : tensor<3x40xbf16>, tensor<3x40xi32>
}
// -----
func.func @ttir_topk_integers(%arg0: tensor<300x2xi32>) -> (tensor<4x2xi32>, tensor<4x2xi32>) attributes {test.tolerance = 0.000e+00} {
  %r0, %r1 = "ttir.topk"(%arg0) <{k = 4 : i32, dim = 0 : i32, sorted = true}> : (tensor<300x2xi32>) -> (tensor<4x2xi32>, tensor<4x2xi32>)
  return %r0, %r1 : tensor<4x2xi32>, tensor<4x2xi32>
}
