module @jit_moves attributes {mhlo.num_partitions = 1 : i32, mhlo.num_replicas = 1 : i32} {
  func.func public @main(%arg0: tensor<3x4xf32>, %arg1: tensor<f32>) -> (tensor<3x11xf32> {jax.result_info = "result[0]"}, tensor<6x6xf32> {jax.result_info = "result[1]"}, tensor<2x3xf32> {jax.result_info = "result[2]"}, tensor<5x4xf32> {jax.result_info = "result[3]"}, tensor<3x2x4xf32> {jax.result_info = "result[4]"}) {
    %0 = stablehlo.pad %arg0, %arg1, low = [1, -1], high = [-1, 2], interior = [0, 2] : (tensor<3x4xf32>, tensor<f32>) -> tensor<3x11xf32>
    %cst = stablehlo.constant dense<5.000000e-01> : tensor<f32>
    %1 = stablehlo.pad %arg0, %cst, low = [0, 2], high = [1, 0], interior = [1, 0] : (tensor<3x4xf32>, tensor<f32>) -> tensor<6x6xf32>
    %2 = stablehlo.slice %arg0 [0:3, 1:4:2] : (tensor<3x4xf32>) -> tensor<3x2xf32>
    %3 = stablehlo.reverse %2, dims = [0] : tensor<3x2xf32>
    %4 = stablehlo.transpose %3, dims = [1, 0] : (tensor<3x2xf32>) -> tensor<2x3xf32>
    %5 = stablehlo.slice %arg0 [0:0, 0:4] : (tensor<3x4xf32>) -> tensor<0x4xf32>
    %6 = stablehlo.iota dim = 0 : tensor<2x4xi32>
    %7 = stablehlo.iota dim = 1 : tensor<2x4xi32>
    %c = stablehlo.constant dense<0> : tensor<i32>
    %8 = stablehlo.broadcast_in_dim %c, dims = [] : (tensor<i32>) -> tensor<2x4xi32>
    %9 = stablehlo.add %6, %8 : tensor<2x4xi32>
    %10 = stablehlo.compare EQ, %9, %7, SIGNED : (tensor<2x4xi32>, tensor<2x4xi32>) -> tensor<2x4xi1>
    %11 = stablehlo.convert %10 : (tensor<2x4xi1>) -> tensor<2x4xf32>
    %12 = stablehlo.concatenate %arg0, %5, %11, dim = 0 : (tensor<3x4xf32>, tensor<0x4xf32>, tensor<2x4xf32>) -> tensor<5x4xf32>
    %13 = stablehlo.broadcast_in_dim %arg0, dims = [0, 2] : (tensor<3x4xf32>) -> tensor<3x2x4xf32>
    return %0, %1, %4, %12, %13 : tensor<3x11xf32>, tensor<6x6xf32>, tensor<2x3xf32>, tensor<5x4xf32>, tensor<3x2x4xf32>
  }
}
