// Programs that the device's own op would get wrong or refuse. Each "gives" line is one result, worked out from the
// op's definition. 16777217 is 2^24 + 1, the first integer that f32 lacks.
!matrix = tensor<2x3xi32>
!column = tensor<2xi32>

// gives 16777220 2147483644
// gives 16777217 2147483647
// gives 5592406 715827881
// gives 1431655764 -1
func.func @integer_reductions() -> (!column, !column, !column, !column) {
  %x = "ttir.constant"() <{value = dense<[[16777217, 1, 2], [-2, 2147483647, -1]]> : !matrix}> : () -> !matrix
  %y = "ttir.constant"() <{value = dense<[[2147483647, 2147483647, -1], [-6, 1, 0]]> : !matrix}> : () -> !matrix
  %sum = "ttir.sum"(%x) <{dim_arg = [1 : i32], keep_dim = false}> : (!matrix) -> !column
  %max = "ttir.max"(%x) <{dim_arg = [1 : i32], keep_dim = false}> : (!matrix) -> !column
  %mean = "ttir.mean"(%x) <{dim_arg = [1 : i32], keep_dim = false}> : (!matrix) -> !column
  %wide = "ttir.mean"(%y) <{dim_arg = [1 : i32], keep_dim = false}> : (!matrix) -> !column
  return %sum, %max, %mean, %wide : !column, !column, !column, !column
}

// gives 16785424 -4088
func.func @integer_matmul() -> !column {
  %x = "ttir.constant"() <{value = dense<[[4097, 5, 0], [-1, 3, 0]]> : !matrix}> : () -> !matrix
  %y = "ttir.constant"() <{value = dense<[4097, 3, 9]> : tensor<3xi32>}> : () -> tensor<3xi32>
  %z = "ttir.matmul"(%x, %y) : (!matrix, tensor<3xi32>) -> !column
  return %z : !column
}

// gives 16777219 -3
func.func @integer_convolution() -> tensor<1x2x1xi32> {
  %x = "ttir.constant"() <{value = dense<[[[16777217], [1], [-2]]]> : tensor<1x3x1xi32>}> : () -> tensor<1x3x1xi32>
  %w = "ttir.constant"() <{value = dense<[[[1, 2]]]> : tensor<1x1x2xi32>}> : () -> tensor<1x1x2xi32>
  %y = "ttir.conv1d"(%x, %w) <{stride = 1 : i32, padding = 0 : i32, dilation = 1 : i32, groups = 1 : i32}>
      : (tensor<1x3x1xi32>, tensor<1x1x2xi32>) -> tensor<1x2x1xi32>
  return %y : tensor<1x2x1xi32>
}

// gives 1027 1025 1027
func.func @table_of_f32() -> tensor<3x1xf32> {
  %rows = "ttir.constant"() <{value = dense<[1, 0, 1]> : tensor<3xi32>}> : () -> tensor<3xi32>
  %table = "ttir.constant"() <{value = dense<[[1025.0], [1027.0]]> : tensor<2x1xf32>}> : () -> tensor<2x1xf32>
  %y = "ttir.embedding"(%rows, %table) : (tensor<3xi32>, tensor<2x1xf32>) -> tensor<3x1xf32>
  return %y : tensor<3x1xf32>
}

// The second window overhangs the image, and the first one's padding counts only in the first mean.
// gives 1027 1029
// gives 342 686
// gives 1026 1029
!image = tensor<1x1x3x1xf32>
!pooled = tensor<1x1x2x1xf32>
func.func @pools_of_f32() -> (!pooled, !pooled, !pooled) {
  %x = "ttir.constant"() <{value = dense<[[[[1025.0], [1027.0], [1029.0]]]]> : !image}> : () -> !image
  %y = "ttir.constant"() <{value = dense<[[[[1026.0], [1029.0], [1029.0]]]]> : !image}> : () -> !image
  %max = "ttir.max_pool2d"(%x) <{kernel = array<i32: 1, 2>, stride = 2 : i32, padding = 0 : i32, dilation = 1 : i32,
      ceil_mode = true}> : (!image) -> !pooled
  %with = "ttir.avg_pool2d"(%y) <{kernel = array<i32: 1, 3>, stride = 3 : i32, padding = array<i32: 0, 2, 0, 1>,
      dilation = 1 : i32, ceil_mode = false, count_include_pad = true}> : (!image) -> !pooled
  %without = "ttir.avg_pool2d"(%y) <{kernel = array<i32: 1, 3>, stride = 3 : i32, padding = array<i32: 0, 2, 0, 1>,
      dilation = 1 : i32, ceil_mode = false, count_include_pad = false}> : (!image) -> !pooled
  return %max, %with, %without : !pooled, !pooled, !pooled
}

// gives 16777217 2 16777217
func.func @fractional_condition() -> tensor<3xi32> {
  %pick = "ttir.constant"() <{value = dense<[0.25, 0.0, -0.5]> : tensor<3xf32>}> : () -> tensor<3xf32>
  %a = "ttir.constant"() <{value = dense<16777217> : tensor<3xi32>}> : () -> tensor<3xi32>
  %b = "ttir.constant"() <{value = dense<[1, 2, 3]> : tensor<3xi32>}> : () -> tensor<3xi32>
  %y = "ttir.where"(%pick, %a, %b) : (tensor<3xf32>, tensor<3xi32>, tensor<3xi32>) -> tensor<3xi32>
  return %y : tensor<3xi32>
}

// exp(200) is beyond f32.
// gives 0.5 0.5
func.func @softmax_of_large_logits() -> tensor<2xf32> {
  %x = "ttir.constant"() <{value = dense<[200.0, 200.0]> : tensor<2xf32>}> : () -> tensor<2xf32>
  %y = "ttir.softmax"(%x) <{dimension = 0 : si32, numericStable = true}> : (tensor<2xf32>) -> tensor<2xf32>
  return %y : tensor<2xf32>
}

// On the device these reshapes share the cache's buffer.
// gives 1 2
// gives 9 2
// gives 9 8
!cache = tensor<1x1x2x1xbf16>
!entry = tensor<1x1x1x1xbf16>
!view = tensor<2x1xbf16>
func.func @views_are_snapshots() -> (!view, !view, !cache) {
  %start = "ttir.constant"() <{value = dense<[[1.0], [2.0]]> : !view}> : () -> !view
  %nine = "ttir.constant"() <{value = dense<9.0> : !entry}> : () -> !entry
  %eight = "ttir.constant"() <{value = dense<8.0> : !entry}> : () -> !entry
  %last = "ttir.constant"() <{value = dense<1> : tensor<1xi32>}> : () -> tensor<1xi32>
  %cache = "ttir.reshape"(%start) <{shape = [1 : i32, 1 : i32, 2 : i32, 1 : i32]}> : (!view) -> !cache
  "ttir.fill_cache"(%cache, %nine) <{batch_offset = 0 : i32}> : (!cache, !entry) -> ()
  %between = "ttir.reshape"(%cache) <{shape = [2 : i32, 1 : i32]}> : (!cache) -> !view
  "ttir.update_cache"(%cache, %eight, %last) <{batch_offset = 0 : i32}> : (!cache, !entry, tensor<1xi32>) -> ()
  return %start, %between, %cache : !view, !view, !cache
}

// gives 5 16777217 7 6
func.func @cache_of_integers() -> tensor<2x1x2x1xi32> {
  %cache = "ttir.constant"() <{value = dense<[[[[1], [2]]], [[[3], [4]]]]> : tensor<2x1x2x1xi32>}> : () -> tensor<2x1x2x1xi32>
  %first = "ttir.constant"() <{value = dense<[[[[5]]], [[[7]]]]> : tensor<2x1x1x1xi32>}> : () -> tensor<2x1x1x1xi32>
  %next = "ttir.constant"() <{value = dense<[[[[16777217], [6]]]]> : tensor<1x1x2x1xi32>}> : () -> tensor<1x1x2x1xi32>
  %last = "ttir.constant"() <{value = dense<1> : tensor<1xi32>}> : () -> tensor<1xi32>
  "ttir.fill_cache"(%cache, %first) <{batch_offset = 0 : i32}> : (tensor<2x1x2x1xi32>, tensor<2x1x1x1xi32>) -> ()
  "ttir.update_cache"(%cache, %next, %last) <{batch_offset = 0 : i32}>
      : (tensor<2x1x2x1xi32>, tensor<1x1x2x1xi32>, tensor<1xi32>) -> ()
  return %cache : tensor<2x1x2x1xi32>
}
