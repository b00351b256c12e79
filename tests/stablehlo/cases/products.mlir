module @jit_products attributes {mhlo.num_partitions = 1 : i32, mhlo.num_replicas = 1 : i32} {
  func.func public @main(%arg0: tensor<2x3x4xf32>, %arg1: tensor<4x2x5xf32>, %arg2: tensor<2x4x6x6xf32>, %arg3: tensor<6x2x3x3xf32>, %arg4: tensor<3x3xi8>) -> (tensor<2x3x5xf32> {jax.result_info = "result[0][0]"}, tensor<3x3xi32> {jax.result_info = "result[0][1]"}, tensor<2x6x2x9xf32> {jax.result_info = "result[1][0]"}, tensor<2x4x6x6xf32> {jax.result_info = "result[1][1][0]"}, tensor<6x2x3x3xf32> {jax.result_info = "result[1][1][1]"}) {
    %0 = stablehlo.dot_general %arg0, %arg1, batching_dims = [0] x [1], contracting_dims = [2] x [0], precision = [DEFAULT, DEFAULT] : (tensor<2x3x4xf32>, tensor<4x2x5xf32>) -> tensor<2x3x5xf32>
    %1 = stablehlo.dot_general %arg4, %arg4, contracting_dims = [1] x [0], precision = [DEFAULT, DEFAULT] : (tensor<3x3xi8>, tensor<3x3xi8>) -> tensor<3x3xi32>
    %2 = stablehlo.convolution(%arg2, %arg3) dim_numbers = [b, f, 0, 1]x[o, i, 0, 1]->[b, f, 0, 1], window = {stride = [2, 1], pad = [[1, -1], [2, 0]], lhs_dilate = [1, 2], rhs_dilate = [1, 2], reverse = [false, false]} {batch_group_count = 1 : i64, feature_group_count = 2 : i64, precision_config = [#stablehlo<precision DEFAULT>, #stablehlo<precision DEFAULT>]} : (tensor<2x4x6x6xf32>, tensor<6x2x3x3xf32>) -> tensor<2x6x2x9xf32>
    %3 = stablehlo.convolution(%arg2, %arg3) dim_numbers = [b, f, 0, 1]x[o, i, 0, 1]->[b, f, 0, 1], window = {stride = [2, 1], pad = [[1, -1], [2, 0]], lhs_dilate = [1, 2], rhs_dilate = [1, 2], reverse = [false, false]} {batch_group_count = 1 : i64, feature_group_count = 2 : i64, precision_config = [#stablehlo<precision DEFAULT>, #stablehlo<precision DEFAULT>]} : (tensor<2x4x6x6xf32>, tensor<6x2x3x3xf32>) -> tensor<2x6x2x9xf32>
    %4 = stablehlo.multiply %3, %3 : tensor<2x6x2x9xf32>
    %cst = stablehlo.constant dense<2.000000e+00> : tensor<f32>
    %5 = stablehlo.broadcast_in_dim %cst, dims = [] : (tensor<f32>) -> tensor<2x6x2x9xf32>
    %6 = stablehlo.multiply %5, %3 : tensor<2x6x2x9xf32>
    %cst_0 = stablehlo.constant dense<0.000000e+00> : tensor<f32>
    %7 = stablehlo.reduce(%4 init: %cst_0) applies stablehlo.add across dimensions = [0, 1, 2, 3] : (tensor<2x6x2x9xf32>, tensor<f32>) -> tensor<f32>
    %cst_1 = stablehlo.constant dense<1.000000e+00> : tensor<f32>
    %8 = stablehlo.broadcast_in_dim %cst_1, dims = [] : (tensor<f32>) -> tensor<2x6x2x9xf32>
    %9 = stablehlo.multiply %8, %6 : tensor<2x6x2x9xf32>
    %10 = stablehlo.convolution(%arg2, %9) dim_numbers = [f, b, 0, 1]x[i, o, 0, 1]->[f, b, 0, 1], window = {stride = [1, 2], pad = [[1, -2], [2, 0]], lhs_dilate = [1, 2], rhs_dilate = [2, 1], reverse = [false, false]} {batch_group_count = 2 : i64, feature_group_count = 1 : i64, precision_config = [#stablehlo<precision DEFAULT>, #stablehlo<precision DEFAULT>]} : (tensor<2x4x6x6xf32>, tensor<2x6x2x9xf32>) -> tensor<6x2x3x3xf32>
    %11 = stablehlo.reshape %arg3 : (tensor<6x2x3x3xf32>) -> tensor<2x3x2x3x3xf32>
    %12 = stablehlo.transpose %11, dims = [1, 0, 2, 3, 4] : (tensor<2x3x2x3x3xf32>) -> tensor<3x2x2x3x3xf32>
    %13 = stablehlo.reshape %12 : (tensor<3x2x2x3x3xf32>) -> tensor<3x4x3x3xf32>
    %14 = stablehlo.reverse %13, dims = [2, 3] : tensor<3x4x3x3xf32>
    %15 = stablehlo.convolution(%9, %14) dim_numbers = [b, f, 0, 1]x[i, o, 0, 1]->[b, f, 0, 1], window = {stride = [1, 2], pad = [[1, 4], [2, 4]], lhs_dilate = [2, 1], rhs_dilate = [1, 2], reverse = [false, false]} {batch_group_count = 1 : i64, feature_group_count = 2 : i64, precision_config = [#stablehlo<precision DEFAULT>, #stablehlo<precision DEFAULT>]} : (tensor<2x6x2x9xf32>, tensor<3x4x3x3xf32>) -> tensor<2x4x6x6xf32>
    return %0, %1, %2, %15, %10 : tensor<2x3x5xf32>, tensor<3x3xi32>, tensor<2x6x2x9xf32>, tensor<2x4x6x6xf32>, tensor<6x2x3x3xf32>
  }
}
