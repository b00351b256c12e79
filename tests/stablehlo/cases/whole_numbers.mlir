module @jit_whole_numbers attributes {mhlo.num_partitions = 1 : i32, mhlo.num_replicas = 1 : i32} {
  func.func public @main(%arg0: tensor<6xi32>, %arg1: tensor<6xi32>, %arg2: tensor<6xi8>) -> (tensor<6xi32> {jax.result_info = "result[0][0]"}, tensor<6xi32> {jax.result_info = "result[0][1]"}, tensor<6xi32> {jax.result_info = "result[0][2]"}, tensor<6xi32> {jax.result_info = "result[0][3]"}, tensor<6xi32> {jax.result_info = "result[0][4]"}, tensor<6xi32> {jax.result_info = "result[0][5]"}, tensor<6xi8> {jax.result_info = "result[1][0]"}, tensor<6xi8> {jax.result_info = "result[1][1]"}, tensor<6xi8> {jax.result_info = "result[1][2]"}, tensor<6xi8> {jax.result_info = "result[1][3]"}, tensor<6xui8> {jax.result_info = "result[2][0]"}, tensor<6xi32> {jax.result_info = "result[2][1]"}, tensor<6xi32> {jax.result_info = "result[2][2]"}, tensor<6xi8> {jax.result_info = "result[2][3]"}, tensor<6x4xui8> {jax.result_info = "result[3][0]"}, tensor<3xui16> {jax.result_info = "result[3][1]"}) {
    %0 = stablehlo.convert %arg2 : (tensor<6xi8>) -> tensor<6xui8>
    %1 = stablehlo.remainder %arg0, %arg1 : tensor<6xi32>
    %2 = call @remainder(%arg0, %arg1) : (tensor<6xi32>, tensor<6xi32>) -> tensor<6xi32>
    %3 = call @floor_divide(%arg0, %arg1) : (tensor<6xi32>, tensor<6xi32>) -> tensor<6xi32>
    %4 = stablehlo.divide %arg0, %arg1 : tensor<6xi32>
    %c = stablehlo.constant dense<-4> : tensor<i32>
    %5 = stablehlo.broadcast_in_dim %c, dims = [] : (tensor<i32>) -> tensor<6xi32>
    %6 = stablehlo.clamp %5, %arg0, %arg1 : tensor<6xi32>
    %7 = stablehlo.sign %arg0 : tensor<6xi32>
    %8 = stablehlo.add %arg2, %arg2 : tensor<6xi8>
    %9 = stablehlo.multiply %arg2, %arg2 : tensor<6xi8>
    %c_0 = stablehlo.constant dense<1> : tensor<i8>
    %10 = stablehlo.broadcast_in_dim %c_0, dims = [] : (tensor<i8>) -> tensor<6xi8>
    %11 = stablehlo.shift_right_logical %arg2, %10 : tensor<6xi8>
    %c_1 = stablehlo.constant dense<2> : tensor<i8>
    %12 = stablehlo.broadcast_in_dim %c_1, dims = [] : (tensor<i8>) -> tensor<6xi8>
    %13 = stablehlo.shift_right_arithmetic %arg2, %12 : tensor<6xi8>
    %c_2 = stablehlo.constant dense<1> : tensor<ui8>
    %14 = stablehlo.broadcast_in_dim %c_2, dims = [] : (tensor<ui8>) -> tensor<6xui8>
    %15 = stablehlo.shift_right_arithmetic %0, %14 : tensor<6xui8>
    %16 = stablehlo.popcnt %arg0 : tensor<6xi32>
    %17 = stablehlo.count_leading_zeros %arg0 : tensor<6xi32>
    %18 = stablehlo.count_leading_zeros %arg2 : tensor<6xi8>
    %19 = stablehlo.bitcast_convert %arg0 : (tensor<6xi32>) -> tensor<6x4xui8>
    %20 = stablehlo.reshape %0 : (tensor<6xui8>) -> tensor<3x2xui8>
    %21 = stablehlo.bitcast_convert %20 : (tensor<3x2xui8>) -> tensor<3xui16>
    return %1, %2, %3, %4, %6, %7, %8, %9, %11, %13, %15, %16, %17, %18, %19, %21 : tensor<6xi32>, tensor<6xi32>, tensor<6xi32>, tensor<6xi32>, tensor<6xi32>, tensor<6xi32>, tensor<6xi8>, tensor<6xi8>, tensor<6xi8>, tensor<6xi8>, tensor<6xui8>, tensor<6xi32>, tensor<6xi32>, tensor<6xi8>, tensor<6x4xui8>, tensor<3xui16>
  }
  func.func private @remainder(%arg0: tensor<6xi32>, %arg1: tensor<6xi32>) -> tensor<6xi32> {
    %c = stablehlo.constant dense<0> : tensor<i32>
    %0 = stablehlo.broadcast_in_dim %c, dims = [] : (tensor<i32>) -> tensor<6xi32>
    %1 = stablehlo.compare EQ, %arg1, %0, SIGNED : (tensor<6xi32>, tensor<6xi32>) -> tensor<6xi1>
    %c_0 = stablehlo.constant dense<1> : tensor<i32>
    %2 = stablehlo.broadcast_in_dim %c_0, dims = [] : (tensor<i32>) -> tensor<6xi32>
    %3 = call @_where(%1, %2, %arg1) : (tensor<6xi1>, tensor<6xi32>, tensor<6xi32>) -> tensor<6xi32>
    %4 = stablehlo.remainder %arg0, %3 : tensor<6xi32>
    %c_1 = stablehlo.constant dense<0> : tensor<i32>
    %5 = stablehlo.broadcast_in_dim %c_1, dims = [] : (tensor<i32>) -> tensor<6xi32>
    %6 = stablehlo.compare NE, %4, %5, SIGNED : (tensor<6xi32>, tensor<6xi32>) -> tensor<6xi1>
    %c_2 = stablehlo.constant dense<0> : tensor<i32>
    %7 = stablehlo.broadcast_in_dim %c_2, dims = [] : (tensor<i32>) -> tensor<6xi32>
    %8 = stablehlo.compare LT, %4, %7, SIGNED : (tensor<6xi32>, tensor<6xi32>) -> tensor<6xi1>
    %c_3 = stablehlo.constant dense<0> : tensor<i32>
    %9 = stablehlo.broadcast_in_dim %c_3, dims = [] : (tensor<i32>) -> tensor<6xi32>
    %10 = stablehlo.compare LT, %3, %9, SIGNED : (tensor<6xi32>, tensor<6xi32>) -> tensor<6xi1>
    %11 = stablehlo.compare NE, %8, %10, UNSIGNED : (tensor<6xi1>, tensor<6xi1>) -> tensor<6xi1>
    %12 = stablehlo.and %11, %6 : tensor<6xi1>
    %13 = stablehlo.add %4, %3 : tensor<6xi32>
    %14 = stablehlo.select %12, %13, %4 : tensor<6xi1>, tensor<6xi32>
    return %14 : tensor<6xi32>
  }
  func.func private @_where(%arg0: tensor<6xi1>, %arg1: tensor<6xi32>, %arg2: tensor<6xi32>) -> tensor<6xi32> {
    %0 = stablehlo.select %arg0, %arg1, %arg2 : tensor<6xi1>, tensor<6xi32>
    return %0 : tensor<6xi32>
  }
  func.func private @floor_divide(%arg0: tensor<6xi32>, %arg1: tensor<6xi32>) -> tensor<6xi32> {
    %0 = stablehlo.divide %arg0, %arg1 : tensor<6xi32>
    %1 = stablehlo.sign %arg0 : tensor<6xi32>
    %2 = stablehlo.sign %arg1 : tensor<6xi32>
    %3 = stablehlo.compare NE, %1, %2, SIGNED : (tensor<6xi32>, tensor<6xi32>) -> tensor<6xi1>
    %4 = stablehlo.remainder %arg0, %arg1 : tensor<6xi32>
    %c = stablehlo.constant dense<0> : tensor<i32>
    %5 = stablehlo.broadcast_in_dim %c, dims = [] : (tensor<i32>) -> tensor<6xi32>
    %6 = stablehlo.compare NE, %4, %5, SIGNED : (tensor<6xi32>, tensor<6xi32>) -> tensor<6xi1>
    %7 = stablehlo.and %3, %6 : tensor<6xi1>
    %c_0 = stablehlo.constant dense<1> : tensor<i32>
    %8 = stablehlo.broadcast_in_dim %c_0, dims = [] : (tensor<i32>) -> tensor<6xi32>
    %9 = stablehlo.subtract %0, %8 : tensor<6xi32>
    %10 = call @_where(%7, %9, %0) : (tensor<6xi1>, tensor<6xi32>, tensor<6xi32>) -> tensor<6xi32>
    return %10 : tensor<6xi32>
  }
}
