module @jit_random_bits attributes {mhlo.num_partitions = 1 : i32, mhlo.num_replicas = 1 : i32} {
  func.func public @main(%arg0: tensor<2xui32>) -> (tensor<6xui32> {jax.result_info = "result[0]"}, tensor<2x3xf32> {jax.result_info = "result[1]"}) {
    %0 = stablehlo.slice %arg0 [0:1] : (tensor<2xui32>) -> tensor<1xui32>
    %1 = stablehlo.reshape %0 : (tensor<1xui32>) -> tensor<ui32>
    %2 = stablehlo.slice %arg0 [1:2] : (tensor<2xui32>) -> tensor<1xui32>
    %3 = stablehlo.reshape %2 : (tensor<1xui32>) -> tensor<ui32>
    %4 = stablehlo.iota dim = 0 : tensor<6xui64>
    %c = stablehlo.constant dense<1> : tensor<ui64>
    %5 = stablehlo.broadcast_in_dim %c, dims = [] : (tensor<ui64>) -> tensor<6xui64>
    %6 = stablehlo.multiply %5, %4 : tensor<6xui64>
    %c_0 = stablehlo.constant dense<32> : tensor<ui64>
    %7 = stablehlo.broadcast_in_dim %c_0, dims = [] : (tensor<ui64>) -> tensor<6xui64>
    %8 = stablehlo.shift_right_logical %6, %7 : tensor<6xui64>
    %9 = stablehlo.convert %6 : (tensor<6xui64>) -> tensor<6xui32>
    %10 = stablehlo.convert %8 : (tensor<6xui64>) -> tensor<6xui32>
    %c_1 = stablehlo.constant dense<[13, 15, 26, 6]> : tensor<4xui32>
    %c_2 = stablehlo.constant dense<[17, 29, 16, 24]> : tensor<4xui32>
    %11 = stablehlo.xor %1, %3 : tensor<ui32>
    %c_3 = stablehlo.constant dense<466688986> : tensor<ui32>
    %12 = stablehlo.xor %11, %c_3 : tensor<ui32>
    %13 = stablehlo.broadcast_in_dim %1, dims = [] : (tensor<ui32>) -> tensor<6xui32>
    %14 = stablehlo.add %10, %13 : tensor<6xui32>
    %15 = stablehlo.broadcast_in_dim %3, dims = [] : (tensor<ui32>) -> tensor<6xui32>
    %16 = stablehlo.add %9, %15 : tensor<6xui32>
    %c_4 = stablehlo.constant dense<0> : tensor<i32>
    %c_5 = stablehlo.constant dense<0> : tensor<i32>
    %17:9 = stablehlo.while(%iterArg = %c_5, %iterArg_7 = %c_4, %iterArg_8 = %14, %iterArg_9 = %16, %iterArg_10 = %3, %iterArg_11 = %12, %iterArg_12 = %1, %iterArg_13 = %c_1, %iterArg_14 = %c_2) : tensor<i32>, tensor<i32>, tensor<6xui32>, tensor<6xui32>, tensor<ui32>, tensor<ui32>, tensor<ui32>, tensor<4xui32>, tensor<4xui32>
    cond {
      %c_15 = stablehlo.constant dense<5> : tensor<i32>
      %20 = stablehlo.compare LT, %iterArg, %c_15, SIGNED : (tensor<i32>, tensor<i32>) -> tensor<i1>
      stablehlo.return %20 : tensor<i1>
    } do {
      %c_15 = stablehlo.constant dense<1> : tensor<i32>
      %20 = stablehlo.add %iterArg_7, %c_15 : tensor<i32>
      %21 = stablehlo.slice %iterArg_13 [0:1] : (tensor<4xui32>) -> tensor<1xui32>
      %22 = stablehlo.reshape %21 : (tensor<1xui32>) -> tensor<ui32>
      %23 = stablehlo.slice %iterArg_13 [1:2] : (tensor<4xui32>) -> tensor<1xui32>
      %24 = stablehlo.reshape %23 : (tensor<1xui32>) -> tensor<ui32>
      %25 = stablehlo.slice %iterArg_13 [2:3] : (tensor<4xui32>) -> tensor<1xui32>
      %26 = stablehlo.reshape %25 : (tensor<1xui32>) -> tensor<ui32>
      %27 = stablehlo.slice %iterArg_13 [3:4] : (tensor<4xui32>) -> tensor<1xui32>
      %28 = stablehlo.reshape %27 : (tensor<1xui32>) -> tensor<ui32>
      %29 = stablehlo.add %iterArg_8, %iterArg_9 : tensor<6xui32>
      %30 = stablehlo.broadcast_in_dim %22, dims = [] : (tensor<ui32>) -> tensor<6xui32>
      %31 = stablehlo.shift_left %iterArg_9, %30 : tensor<6xui32>
      %c_16 = stablehlo.constant dense<32> : tensor<ui32>
      %32 = stablehlo.subtract %c_16, %22 : tensor<ui32>
      %33 = stablehlo.broadcast_in_dim %32, dims = [] : (tensor<ui32>) -> tensor<6xui32>
      %34 = stablehlo.shift_right_logical %iterArg_9, %33 : tensor<6xui32>
      %35 = stablehlo.or %31, %34 : tensor<6xui32>
      %36 = stablehlo.xor %29, %35 : tensor<6xui32>
      %37 = stablehlo.add %29, %36 : tensor<6xui32>
      %38 = stablehlo.broadcast_in_dim %24, dims = [] : (tensor<ui32>) -> tensor<6xui32>
      %39 = stablehlo.shift_left %36, %38 : tensor<6xui32>
      %c_17 = stablehlo.constant dense<32> : tensor<ui32>
      %40 = stablehlo.subtract %c_17, %24 : tensor<ui32>
      %41 = stablehlo.broadcast_in_dim %40, dims = [] : (tensor<ui32>) -> tensor<6xui32>
      %42 = stablehlo.shift_right_logical %36, %41 : tensor<6xui32>
      %43 = stablehlo.or %39, %42 : tensor<6xui32>
      %44 = stablehlo.xor %37, %43 : tensor<6xui32>
      %45 = stablehlo.add %37, %44 : tensor<6xui32>
      %46 = stablehlo.broadcast_in_dim %26, dims = [] : (tensor<ui32>) -> tensor<6xui32>
      %47 = stablehlo.shift_left %44, %46 : tensor<6xui32>
      %c_18 = stablehlo.constant dense<32> : tensor<ui32>
      %48 = stablehlo.subtract %c_18, %26 : tensor<ui32>
      %49 = stablehlo.broadcast_in_dim %48, dims = [] : (tensor<ui32>) -> tensor<6xui32>
      %50 = stablehlo.shift_right_logical %44, %49 : tensor<6xui32>
      %51 = stablehlo.or %47, %50 : tensor<6xui32>
      %52 = stablehlo.xor %45, %51 : tensor<6xui32>
      %53 = stablehlo.add %45, %52 : tensor<6xui32>
      %54 = stablehlo.broadcast_in_dim %28, dims = [] : (tensor<ui32>) -> tensor<6xui32>
      %55 = stablehlo.shift_left %52, %54 : tensor<6xui32>
      %c_19 = stablehlo.constant dense<32> : tensor<ui32>
      %56 = stablehlo.subtract %c_19, %28 : tensor<ui32>
      %57 = stablehlo.broadcast_in_dim %56, dims = [] : (tensor<ui32>) -> tensor<6xui32>
      %58 = stablehlo.shift_right_logical %52, %57 : tensor<6xui32>
      %59 = stablehlo.or %55, %58 : tensor<6xui32>
      %60 = stablehlo.xor %53, %59 : tensor<6xui32>
      %61 = stablehlo.broadcast_in_dim %iterArg_10, dims = [] : (tensor<ui32>) -> tensor<6xui32>
      %62 = stablehlo.add %53, %61 : tensor<6xui32>
      %63 = stablehlo.broadcast_in_dim %iterArg_11, dims = [] : (tensor<ui32>) -> tensor<6xui32>
      %64 = stablehlo.add %60, %63 : tensor<6xui32>
      %c_20 = stablehlo.constant dense<1> : tensor<i32>
      %65 = stablehlo.add %iterArg_7, %c_20 : tensor<i32>
      %66 = stablehlo.convert %65 : (tensor<i32>) -> tensor<ui32>
      %67 = stablehlo.broadcast_in_dim %66, dims = [] : (tensor<ui32>) -> tensor<6xui32>
      %68 = stablehlo.add %64, %67 : tensor<6xui32>
      %c_21 = stablehlo.constant dense<1> : tensor<i32>
      %69 = stablehlo.add %iterArg, %c_21 : tensor<i32>
      stablehlo.return %69, %20, %62, %68, %iterArg_11, %iterArg_12, %iterArg_10, %iterArg_14, %iterArg_13 : tensor<i32>, tensor<i32>, tensor<6xui32>, tensor<6xui32>, tensor<ui32>, tensor<ui32>, tensor<ui32>, tensor<4xui32>, tensor<4xui32>
    }
    %18 = stablehlo.xor %17#2, %17#3 : tensor<6xui32>
    %cst = stablehlo.constant dense<0.000000e+00> : tensor<f32>
    %cst_6 = stablehlo.constant dense<1.000000e+00> : tensor<f32>
    %19 = call @_uniform(%arg0, %cst, %cst_6) : (tensor<2xui32>, tensor<f32>, tensor<f32>) -> tensor<2x3xf32>
    return %18, %19 : tensor<6xui32>, tensor<2x3xf32>
  }
  func.func private @_uniform(%arg0: tensor<2xui32>, %arg1: tensor<f32>, %arg2: tensor<f32>) -> tensor<2x3xf32> {
    %0 = stablehlo.convert %arg1 : tensor<f32>
    %1 = stablehlo.convert %arg2 : tensor<f32>
    %2 = stablehlo.broadcast_in_dim %0, dims = [] : (tensor<f32>) -> tensor<1x1xf32>
    %3 = stablehlo.broadcast_in_dim %1, dims = [] : (tensor<f32>) -> tensor<1x1xf32>
    %4 = stablehlo.slice %arg0 [0:1] : (tensor<2xui32>) -> tensor<1xui32>
    %5 = stablehlo.reshape %4 : (tensor<1xui32>) -> tensor<ui32>
    %6 = stablehlo.slice %arg0 [1:2] : (tensor<2xui32>) -> tensor<1xui32>
    %7 = stablehlo.reshape %6 : (tensor<1xui32>) -> tensor<ui32>
    %8 = stablehlo.iota dim = 0 : tensor<2x3xui64>
    %9 = stablehlo.iota dim = 1 : tensor<2x3xui64>
    %c = stablehlo.constant dense<3> : tensor<ui64>
    %10 = stablehlo.broadcast_in_dim %c, dims = [] : (tensor<ui64>) -> tensor<2x3xui64>
    %11 = stablehlo.multiply %10, %8 : tensor<2x3xui64>
    %c_0 = stablehlo.constant dense<1> : tensor<ui64>
    %12 = stablehlo.broadcast_in_dim %c_0, dims = [] : (tensor<ui64>) -> tensor<2x3xui64>
    %13 = stablehlo.multiply %12, %9 : tensor<2x3xui64>
    %14 = stablehlo.add %11, %13 : tensor<2x3xui64>
    %c_1 = stablehlo.constant dense<32> : tensor<ui64>
    %15 = stablehlo.broadcast_in_dim %c_1, dims = [] : (tensor<ui64>) -> tensor<2x3xui64>
    %16 = stablehlo.shift_right_logical %14, %15 : tensor<2x3xui64>
    %17 = stablehlo.convert %14 : (tensor<2x3xui64>) -> tensor<2x3xui32>
    %18 = stablehlo.convert %16 : (tensor<2x3xui64>) -> tensor<2x3xui32>
    %c_2 = stablehlo.constant dense<[13, 15, 26, 6]> : tensor<4xui32>
    %c_3 = stablehlo.constant dense<[17, 29, 16, 24]> : tensor<4xui32>
    %19 = stablehlo.xor %5, %7 : tensor<ui32>
    %c_4 = stablehlo.constant dense<466688986> : tensor<ui32>
    %20 = stablehlo.xor %19, %c_4 : tensor<ui32>
    %21 = stablehlo.broadcast_in_dim %5, dims = [] : (tensor<ui32>) -> tensor<2x3xui32>
    %22 = stablehlo.add %18, %21 : tensor<2x3xui32>
    %23 = stablehlo.broadcast_in_dim %7, dims = [] : (tensor<ui32>) -> tensor<2x3xui32>
    %24 = stablehlo.add %17, %23 : tensor<2x3xui32>
    %c_5 = stablehlo.constant dense<0> : tensor<i32>
    %c_6 = stablehlo.constant dense<0> : tensor<i32>
    %25:9 = stablehlo.while(%iterArg = %c_6, %iterArg_9 = %c_5, %iterArg_10 = %22, %iterArg_11 = %24, %iterArg_12 = %7, %iterArg_13 = %20, %iterArg_14 = %5, %iterArg_15 = %c_2, %iterArg_16 = %c_3) : tensor<i32>, tensor<i32>, tensor<2x3xui32>, tensor<2x3xui32>, tensor<ui32>, tensor<ui32>, tensor<ui32>, tensor<4xui32>, tensor<4xui32>
    cond {
      %c_17 = stablehlo.constant dense<5> : tensor<i32>
      %41 = stablehlo.compare LT, %iterArg, %c_17, SIGNED : (tensor<i32>, tensor<i32>) -> tensor<i1>
      stablehlo.return %41 : tensor<i1>
    } do {
      %c_17 = stablehlo.constant dense<1> : tensor<i32>
      %41 = stablehlo.add %iterArg_9, %c_17 : tensor<i32>
      %42 = stablehlo.slice %iterArg_15 [0:1] : (tensor<4xui32>) -> tensor<1xui32>
      %43 = stablehlo.reshape %42 : (tensor<1xui32>) -> tensor<ui32>
      %44 = stablehlo.slice %iterArg_15 [1:2] : (tensor<4xui32>) -> tensor<1xui32>
      %45 = stablehlo.reshape %44 : (tensor<1xui32>) -> tensor<ui32>
      %46 = stablehlo.slice %iterArg_15 [2:3] : (tensor<4xui32>) -> tensor<1xui32>
      %47 = stablehlo.reshape %46 : (tensor<1xui32>) -> tensor<ui32>
      %48 = stablehlo.slice %iterArg_15 [3:4] : (tensor<4xui32>) -> tensor<1xui32>
      %49 = stablehlo.reshape %48 : (tensor<1xui32>) -> tensor<ui32>
      %50 = stablehlo.add %iterArg_10, %iterArg_11 : tensor<2x3xui32>
      %51 = stablehlo.broadcast_in_dim %43, dims = [] : (tensor<ui32>) -> tensor<2x3xui32>
      %52 = stablehlo.shift_left %iterArg_11, %51 : tensor<2x3xui32>
      %c_18 = stablehlo.constant dense<32> : tensor<ui32>
      %53 = stablehlo.subtract %c_18, %43 : tensor<ui32>
      %54 = stablehlo.broadcast_in_dim %53, dims = [] : (tensor<ui32>) -> tensor<2x3xui32>
      %55 = stablehlo.shift_right_logical %iterArg_11, %54 : tensor<2x3xui32>
      %56 = stablehlo.or %52, %55 : tensor<2x3xui32>
      %57 = stablehlo.xor %50, %56 : tensor<2x3xui32>
      %58 = stablehlo.add %50, %57 : tensor<2x3xui32>
      %59 = stablehlo.broadcast_in_dim %45, dims = [] : (tensor<ui32>) -> tensor<2x3xui32>
      %60 = stablehlo.shift_left %57, %59 : tensor<2x3xui32>
      %c_19 = stablehlo.constant dense<32> : tensor<ui32>
      %61 = stablehlo.subtract %c_19, %45 : tensor<ui32>
      %62 = stablehlo.broadcast_in_dim %61, dims = [] : (tensor<ui32>) -> tensor<2x3xui32>
      %63 = stablehlo.shift_right_logical %57, %62 : tensor<2x3xui32>
      %64 = stablehlo.or %60, %63 : tensor<2x3xui32>
      %65 = stablehlo.xor %58, %64 : tensor<2x3xui32>
      %66 = stablehlo.add %58, %65 : tensor<2x3xui32>
      %67 = stablehlo.broadcast_in_dim %47, dims = [] : (tensor<ui32>) -> tensor<2x3xui32>
      %68 = stablehlo.shift_left %65, %67 : tensor<2x3xui32>
      %c_20 = stablehlo.constant dense<32> : tensor<ui32>
      %69 = stablehlo.subtract %c_20, %47 : tensor<ui32>
      %70 = stablehlo.broadcast_in_dim %69, dims = [] : (tensor<ui32>) -> tensor<2x3xui32>
      %71 = stablehlo.shift_right_logical %65, %70 : tensor<2x3xui32>
      %72 = stablehlo.or %68, %71 : tensor<2x3xui32>
      %73 = stablehlo.xor %66, %72 : tensor<2x3xui32>
      %74 = stablehlo.add %66, %73 : tensor<2x3xui32>
      %75 = stablehlo.broadcast_in_dim %49, dims = [] : (tensor<ui32>) -> tensor<2x3xui32>
      %76 = stablehlo.shift_left %73, %75 : tensor<2x3xui32>
      %c_21 = stablehlo.constant dense<32> : tensor<ui32>
      %77 = stablehlo.subtract %c_21, %49 : tensor<ui32>
      %78 = stablehlo.broadcast_in_dim %77, dims = [] : (tensor<ui32>) -> tensor<2x3xui32>
      %79 = stablehlo.shift_right_logical %73, %78 : tensor<2x3xui32>
      %80 = stablehlo.or %76, %79 : tensor<2x3xui32>
      %81 = stablehlo.xor %74, %80 : tensor<2x3xui32>
      %82 = stablehlo.broadcast_in_dim %iterArg_12, dims = [] : (tensor<ui32>) -> tensor<2x3xui32>
      %83 = stablehlo.add %74, %82 : tensor<2x3xui32>
      %84 = stablehlo.broadcast_in_dim %iterArg_13, dims = [] : (tensor<ui32>) -> tensor<2x3xui32>
      %85 = stablehlo.add %81, %84 : tensor<2x3xui32>
      %c_22 = stablehlo.constant dense<1> : tensor<i32>
      %86 = stablehlo.add %iterArg_9, %c_22 : tensor<i32>
      %87 = stablehlo.convert %86 : (tensor<i32>) -> tensor<ui32>
      %88 = stablehlo.broadcast_in_dim %87, dims = [] : (tensor<ui32>) -> tensor<2x3xui32>
      %89 = stablehlo.add %85, %88 : tensor<2x3xui32>
      %c_23 = stablehlo.constant dense<1> : tensor<i32>
      %90 = stablehlo.add %iterArg, %c_23 : tensor<i32>
      stablehlo.return %90, %41, %83, %89, %iterArg_13, %iterArg_14, %iterArg_12, %iterArg_16, %iterArg_15 : tensor<i32>, tensor<i32>, tensor<2x3xui32>, tensor<2x3xui32>, tensor<ui32>, tensor<ui32>, tensor<ui32>, tensor<4xui32>, tensor<4xui32>
    }
    %26 = stablehlo.xor %25#2, %25#3 : tensor<2x3xui32>
    %c_7 = stablehlo.constant dense<9> : tensor<ui32>
    %27 = stablehlo.broadcast_in_dim %c_7, dims = [] : (tensor<ui32>) -> tensor<2x3xui32>
    %28 = stablehlo.shift_right_logical %26, %27 : tensor<2x3xui32>
    %c_8 = stablehlo.constant dense<1065353216> : tensor<ui32>
    %29 = stablehlo.broadcast_in_dim %c_8, dims = [] : (tensor<ui32>) -> tensor<2x3xui32>
    %30 = stablehlo.or %28, %29 : tensor<2x3xui32>
    %31 = stablehlo.bitcast_convert %30 : (tensor<2x3xui32>) -> tensor<2x3xf32>
    %cst = stablehlo.constant dense<1.000000e+00> : tensor<f32>
    %32 = stablehlo.broadcast_in_dim %cst, dims = [] : (tensor<f32>) -> tensor<2x3xf32>
    %33 = stablehlo.subtract %31, %32 : tensor<2x3xf32>
    %34 = stablehlo.subtract %3, %2 : tensor<1x1xf32>
    %35 = stablehlo.broadcast_in_dim %34, dims = [0, 1] : (tensor<1x1xf32>) -> tensor<2x3xf32>
    %36 = stablehlo.multiply %33, %35 : tensor<2x3xf32>
    %37 = stablehlo.broadcast_in_dim %2, dims = [0, 1] : (tensor<1x1xf32>) -> tensor<2x3xf32>
    %38 = stablehlo.add %36, %37 : tensor<2x3xf32>
    %39 = stablehlo.broadcast_in_dim %2, dims = [0, 1] : (tensor<1x1xf32>) -> tensor<2x3xf32>
    %40 = stablehlo.maximum %39, %38 : tensor<2x3xf32>
    return %40 : tensor<2x3xf32>
  }
}
