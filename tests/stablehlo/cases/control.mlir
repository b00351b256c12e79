module @jit_control attributes {mhlo.num_partitions = 1 : i32, mhlo.num_replicas = 1 : i32} {
  func.func public @main(%arg0: tensor<4x3xf32>, %arg1: tensor<3x3xf32>, %arg2: tensor<i32>) -> (tensor<3xf32> {jax.result_info = "result[0][0]"}, tensor<4xf32> {jax.result_info = "result[0][1]"}, tensor<4x3xf32> {jax.result_info = "result[1]"}, tensor<4x3xf32> {jax.result_info = "result[2]"}) {
    %cst = stablehlo.constant dense<0.000000e+00> : tensor<f32>
    %0 = stablehlo.broadcast_in_dim %cst, dims = [] : (tensor<f32>) -> tensor<3xf32>
    %cst_0 = stablehlo.constant dense<0.000000e+00> : tensor<f32>
    %1 = stablehlo.broadcast_in_dim %cst_0, dims = [] : (tensor<f32>) -> tensor<4xf32>
    %c = stablehlo.constant dense<0> : tensor<i32>
    %2:5 = stablehlo.while(%iterArg = %arg0, %iterArg_6 = %arg1, %iterArg_7 = %c, %iterArg_8 = %0, %iterArg_9 = %1) : tensor<4x3xf32>, tensor<3x3xf32>, tensor<i32>, tensor<3xf32>, tensor<4xf32>
    cond {
      %c_10 = stablehlo.constant dense<4> : tensor<i32>
      %8 = stablehlo.compare LT, %iterArg_7, %c_10, SIGNED : (tensor<i32>, tensor<i32>) -> tensor<i1>
      stablehlo.return %8 : tensor<i1>
    } do {
      %8 = func.call @dynamic_index_in_dim(%iterArg, %iterArg_7) : (tensor<4x3xf32>, tensor<i32>) -> tensor<3xf32>
      %c_10 = stablehlo.constant dense<0> : tensor<i32>
      %c_11 = stablehlo.constant dense<0> : tensor<i32>
      %9:5 = stablehlo.while(%iterArg_14 = %iterArg_6, %iterArg_15 = %8, %iterArg_16 = %c_11, %iterArg_17 = %c_10, %iterArg_18 = %iterArg_8) : tensor<3x3xf32>, tensor<3xf32>, tensor<i32>, tensor<i32>, tensor<3xf32>
      cond {
        %c_19 = stablehlo.constant dense<2> : tensor<i32>
        %17 = stablehlo.compare LT, %iterArg_16, %c_19, SIGNED : (tensor<i32>, tensor<i32>) -> tensor<i1>
        stablehlo.return %17 : tensor<i1>
      } do {
        %c_19 = stablehlo.constant dense<1> : tensor<i32>
        %17 = stablehlo.add %iterArg_17, %c_19 : tensor<i32>
        %18 = stablehlo.dot_general %iterArg_18, %iterArg_14, contracting_dims = [0] x [0], precision = [DEFAULT, DEFAULT] : (tensor<3xf32>, tensor<3x3xf32>) -> tensor<3xf32>
        %19 = stablehlo.add %18, %iterArg_15 : tensor<3xf32>
        %20 = stablehlo.tanh %19 : tensor<3xf32>
        %c_20 = stablehlo.constant dense<1> : tensor<i32>
        %21 = stablehlo.add %iterArg_16, %c_20 : tensor<i32>
        stablehlo.return %iterArg_14, %iterArg_15, %21, %17, %20 : tensor<3x3xf32>, tensor<3xf32>, tensor<i32>, tensor<i32>, tensor<3xf32>
      }
      %10 = stablehlo.slice %8 [0:1] : (tensor<3xf32>) -> tensor<1xf32>
      %11 = stablehlo.reshape %10 : (tensor<1xf32>) -> tensor<f32>
      %cst_12 = stablehlo.constant dense<0.000000e+00> : tensor<f32>
      %12 = stablehlo.compare GT, %11, %cst_12, FLOAT : (tensor<f32>, tensor<f32>) -> tensor<i1>
      %13 = stablehlo.convert %12 : (tensor<i1>) -> tensor<i32>
      %14 = "stablehlo.case"(%13) ({
        %cst_14 = stablehlo.constant dense<0xFF800000> : tensor<f32>
        %17 = stablehlo.reduce(%9#4 init: %cst_14) applies stablehlo.maximum across dimensions = [0] : (tensor<3xf32>, tensor<f32>) -> tensor<f32>
        stablehlo.return %17 : tensor<f32>
      }, {
        %cst_14 = stablehlo.constant dense<0.000000e+00> : tensor<f32>
        %17 = stablehlo.reduce(%9#4 init: %cst_14) applies stablehlo.add across dimensions = [0] : (tensor<3xf32>, tensor<f32>) -> tensor<f32>
        stablehlo.return %17 : tensor<f32>
      }) : (tensor<i32>) -> tensor<f32>
      %15 = func.call @dynamic_update_index_in_dim(%iterArg_9, %14, %iterArg_7) : (tensor<4xf32>, tensor<f32>, tensor<i32>) -> tensor<4xf32>
      %c_13 = stablehlo.constant dense<1> : tensor<i32>
      %16 = stablehlo.add %iterArg_7, %c_13 : tensor<i32>
      stablehlo.return %iterArg, %iterArg_6, %16, %9#4, %15 : tensor<4x3xf32>, tensor<3x3xf32>, tensor<i32>, tensor<3xf32>, tensor<4xf32>
    }
    %c_1 = stablehlo.constant dense<0> : tensor<i32>
    %c_2 = stablehlo.constant dense<2> : tensor<i32>
    %3 = stablehlo.clamp %c_1, %arg2, %c_2 : tensor<i32>
    %4 = "stablehlo.case"(%3) ({
      %cst_6 = stablehlo.constant dense<1.000000e+00> : tensor<f32>
      %8 = stablehlo.broadcast_in_dim %cst_6, dims = [] : (tensor<f32>) -> tensor<4x3xf32>
      %9 = stablehlo.add %arg0, %8 : tensor<4x3xf32>
      stablehlo.return %9 : tensor<4x3xf32>
    }, {
      %8 = stablehlo.slice %arg1 [0:1, 0:3] : (tensor<3x3xf32>) -> tensor<1x3xf32>
      %9 = stablehlo.reshape %8 : (tensor<1x3xf32>) -> tensor<3xf32>
      %10 = stablehlo.broadcast_in_dim %9, dims = [1] : (tensor<3xf32>) -> tensor<1x3xf32>
      %11 = stablehlo.broadcast_in_dim %10, dims = [0, 1] : (tensor<1x3xf32>) -> tensor<4x3xf32>
      %12 = stablehlo.multiply %arg0, %11 : tensor<4x3xf32>
      stablehlo.return %12 : tensor<4x3xf32>
    }, {
      %8 = stablehlo.negate %arg0 : tensor<4x3xf32>
      stablehlo.return %8 : tensor<4x3xf32>
    }) : (tensor<i32>) -> tensor<4x3xf32>
    %c_3 = stablehlo.constant dense<5> : tensor<i32>
    %5 = stablehlo.add %arg2, %c_3 : tensor<i32>
    %c_4 = stablehlo.constant dense<0> : tensor<i32>
    %c_5 = stablehlo.constant dense<2> : tensor<i32>
    %6 = stablehlo.clamp %c_4, %5, %c_5 : tensor<i32>
    %7 = "stablehlo.case"(%6) ({
      %cst_6 = stablehlo.constant dense<1.000000e+00> : tensor<f32>
      %8 = stablehlo.broadcast_in_dim %cst_6, dims = [] : (tensor<f32>) -> tensor<4x3xf32>
      %9 = stablehlo.add %arg0, %8 : tensor<4x3xf32>
      stablehlo.return %9 : tensor<4x3xf32>
    }, {
      %8 = stablehlo.slice %arg1 [0:1, 0:3] : (tensor<3x3xf32>) -> tensor<1x3xf32>
      %9 = stablehlo.reshape %8 : (tensor<1x3xf32>) -> tensor<3xf32>
      %10 = stablehlo.broadcast_in_dim %9, dims = [1] : (tensor<3xf32>) -> tensor<1x3xf32>
      %11 = stablehlo.broadcast_in_dim %10, dims = [0, 1] : (tensor<1x3xf32>) -> tensor<4x3xf32>
      %12 = stablehlo.multiply %arg0, %11 : tensor<4x3xf32>
      stablehlo.return %12 : tensor<4x3xf32>
    }, {
      %8 = stablehlo.negate %arg0 : tensor<4x3xf32>
      stablehlo.return %8 : tensor<4x3xf32>
    }) : (tensor<i32>) -> tensor<4x3xf32>
    return %2#3, %2#4, %4, %7 : tensor<3xf32>, tensor<4xf32>, tensor<4x3xf32>, tensor<4x3xf32>
  }
  func.func private @dynamic_index_in_dim(%arg0: tensor<4x3xf32>, %arg1: tensor<i32>) -> tensor<3xf32> {
    %c = stablehlo.constant dense<0> : tensor<i32>
    %0 = stablehlo.dynamic_slice %arg0, %arg1, %c, sizes = [1, 3] : (tensor<4x3xf32>, tensor<i32>, tensor<i32>) -> tensor<1x3xf32>
    %1 = stablehlo.reshape %0 : (tensor<1x3xf32>) -> tensor<3xf32>
    return %1 : tensor<3xf32>
  }
  func.func private @dynamic_update_index_in_dim(%arg0: tensor<4xf32>, %arg1: tensor<f32>, %arg2: tensor<i32>) -> tensor<4xf32> {
    %0 = stablehlo.broadcast_in_dim %arg1, dims = [] : (tensor<f32>) -> tensor<1xf32>
    %1 = stablehlo.dynamic_update_slice %arg0, %0, %arg2 : (tensor<4xf32>, tensor<1xf32>, tensor<i32>) -> tensor<4xf32>
    return %1 : tensor<4xf32>
  }
}
