module @jit_rounding attributes {mhlo.num_partitions = 1 : i32, mhlo.num_replicas = 1 : i32} {
  func.func public @main(%arg0: tensor<10xf32>) -> (tensor<10xf32> {jax.result_info = "result[0]"}, tensor<10xf32> {jax.result_info = "result[1]"}, tensor<10xf32> {jax.result_info = "result[2]"}, tensor<10xf32> {jax.result_info = "result[3]"}, tensor<10xf32> {jax.result_info = "result[4]"}) {
    %cst = stablehlo.constant dense<0.000000e+00> : tensor<f32>
    %0 = stablehlo.broadcast_in_dim %cst, dims = [] : (tensor<f32>) -> tensor<10xf32>
    %1 = chlo.next_after %arg0, %0 : tensor<10xf32>, tensor<10xf32> -> tensor<10xf32>
    %2 = stablehlo.round_nearest_afz %arg0 : tensor<10xf32>
    %3 = call @round(%arg0) : (tensor<10xf32>) -> tensor<10xf32>
    %cst_0 = stablehlo.constant dense<2.000000e+00> : tensor<f32>
    %4 = stablehlo.broadcast_in_dim %cst_0, dims = [] : (tensor<f32>) -> tensor<10xf32>
    %5 = stablehlo.remainder %arg0, %4 : tensor<10xf32>
    %6 = stablehlo.reduce_precision %arg0, format = e4m3 : tensor<10xf32>
    %7 = stablehlo.subtract %arg0, %1 : tensor<10xf32>
    %8 = stablehlo.divide %7, %arg0 : tensor<10xf32>
    %cst_1 = stablehlo.constant dense<0x4B000000> : tensor<f32>
    %9 = stablehlo.broadcast_in_dim %cst_1, dims = [] : (tensor<f32>) -> tensor<10xf32>
    %10 = stablehlo.multiply %8, %9 : tensor<10xf32>
    return %2, %3, %5, %6, %10 : tensor<10xf32>, tensor<10xf32>, tensor<10xf32>, tensor<10xf32>, tensor<10xf32>
  }
  func.func private @round(%arg0: tensor<10xf32>) -> tensor<10xf32> {
    %0 = stablehlo.round_nearest_even %arg0 : tensor<10xf32>
    return %0 : tensor<10xf32>
  }
}
