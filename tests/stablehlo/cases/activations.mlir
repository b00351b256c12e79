module @jit_activations attributes {jax.uses_shape_polymorphism = false, mhlo.num_partitions = 1 : i32, mhlo.num_replicas = 1 : i32} {
  func.func public @main(%arg0: tensor<2x32xf32>) -> (tensor<2x32xf32> {jax.result_info = "result"}) {
    %cst = stablehlo.constant dense<0xFF800000> : tensor<f32>
    %cst_0 = stablehlo.constant dense<0.000000e+00> : tensor<f32>
    %cst_1 = stablehlo.constant dense<-29.7377338> : tensor<f32>
    %cst_2 = stablehlo.constant dense<71.7574615> : tensor<f32>
    %cst_3 = stablehlo.constant dense<-61.3700523> : tensor<f32>
    %cst_4 = stablehlo.constant dense<17.3069077> : tensor<f32>
    %cst_5 = stablehlo.constant dense<-0.709048152> : tensor<f32>
    %cst_6 = stablehlo.constant dense<3.21784306> : tensor<f32>
    %cst_7 = stablehlo.constant dense<1.94741154> : tensor<f32>
    %cst_8 = stablehlo.constant dense<1.12936091> : tensor<f32>
    %cst_9 = stablehlo.constant dense<0.564175904> : tensor<f32>
    %cst_10 = stablehlo.constant dense<2.000000e+00> : tensor<f32>
    %cst_11 = stablehlo.constant dense<0.166673735> : tensor<f32>
    %cst_12 = stablehlo.constant dense<0.50005281> : tensor<f32>
    %cst_13 = stablehlo.constant dense<1.000000e+00> : tensor<f32>
    %cst_14 = stablehlo.constant dense<4.915200e+04> : tensor<f32>
    %cst_15 = stablehlo.constant dense<1.050000e+01> : tensor<f32>
    %cst_16 = stablehlo.constant dense<0.707106769> : tensor<f32>
    %cst_17 = stablehlo.constant dense<5.000000e-01> : tensor<f32>
    %0 = stablehlo.broadcast_in_dim %cst_17, dims = [] : (tensor<f32>) -> tensor<2x32xf32>
    %1 = stablehlo.multiply %0, %arg0 : tensor<2x32xf32>
    %2 = stablehlo.negate %arg0 : tensor<2x32xf32>
    %3 = stablehlo.broadcast_in_dim %cst_16, dims = [] : (tensor<f32>) -> tensor<2x32xf32>
    %4 = stablehlo.multiply %2, %3 : tensor<2x32xf32>
    %5 = stablehlo.abs %4 : tensor<2x32xf32>
    %6 = stablehlo.broadcast_in_dim %cst_15, dims = [] : (tensor<f32>) -> tensor<2x32xf32>
    %7 = stablehlo.minimum %5, %6 : tensor<2x32xf32>
    %8 = stablehlo.broadcast_in_dim %cst_14, dims = [] : (tensor<f32>) -> tensor<2x32xf32>
    %9 = stablehlo.add %7, %8 : tensor<2x32xf32>
    %10 = stablehlo.broadcast_in_dim %cst_14, dims = [] : (tensor<f32>) -> tensor<2x32xf32>
    %11 = stablehlo.subtract %9, %10 : tensor<2x32xf32>
    %12 = stablehlo.subtract %7, %11 : tensor<2x32xf32>
    %13 = stablehlo.multiply %11, %11 : tensor<2x32xf32>
    %14 = stablehlo.add %7, %11 : tensor<2x32xf32>
    %15 = stablehlo.multiply %12, %14 : tensor<2x32xf32>
    %16 = stablehlo.negate %13 : tensor<2x32xf32>
    %17 = stablehlo.exponential %16 : tensor<2x32xf32>
    %18 = stablehlo.negate %15 : tensor<2x32xf32>
    %19 = stablehlo.broadcast_in_dim %cst_11, dims = [] : (tensor<f32>) -> tensor<2x32xf32>
    %20 = stablehlo.broadcast_in_dim %cst_12, dims = [] : (tensor<f32>) -> tensor<2x32xf32>
    %21 = stablehlo.multiply %19, %18 : tensor<2x32xf32>
    %22 = stablehlo.add %21, %20 : tensor<2x32xf32>
    %23 = stablehlo.broadcast_in_dim %cst_13, dims = [] : (tensor<f32>) -> tensor<2x32xf32>
    %24 = stablehlo.multiply %22, %18 : tensor<2x32xf32>
    %25 = stablehlo.add %24, %23 : tensor<2x32xf32>
    %26 = stablehlo.multiply %18, %25 : tensor<2x32xf32>
    %27 = stablehlo.broadcast_in_dim %cst_10, dims = [] : (tensor<f32>) -> tensor<2x32xf32>
    %28 = stablehlo.add %7, %27 : tensor<2x32xf32>
    %29 = stablehlo.broadcast_in_dim %cst_13, dims = [] : (tensor<f32>) -> tensor<2x32xf32>
    %30 = stablehlo.divide %29, %28 : tensor<2x32xf32>
    %31 = stablehlo.broadcast_in_dim %cst_1, dims = [] : (tensor<f32>) -> tensor<2x32xf32>
    %32 = stablehlo.broadcast_in_dim %cst_2, dims = [] : (tensor<f32>) -> tensor<2x32xf32>
    %33 = stablehlo.multiply %31, %30 : tensor<2x32xf32>
    %34 = stablehlo.add %33, %32 : tensor<2x32xf32>
    %35 = stablehlo.broadcast_in_dim %cst_3, dims = [] : (tensor<f32>) -> tensor<2x32xf32>
    %36 = stablehlo.multiply %34, %30 : tensor<2x32xf32>
    %37 = stablehlo.add %36, %35 : tensor<2x32xf32>
    %38 = stablehlo.broadcast_in_dim %cst_4, dims = [] : (tensor<f32>) -> tensor<2x32xf32>
    %39 = stablehlo.multiply %37, %30 : tensor<2x32xf32>
    %40 = stablehlo.add %39, %38 : tensor<2x32xf32>
    %41 = stablehlo.broadcast_in_dim %cst_5, dims = [] : (tensor<f32>) -> tensor<2x32xf32>
    %42 = stablehlo.multiply %40, %30 : tensor<2x32xf32>
    %43 = stablehlo.add %42, %41 : tensor<2x32xf32>
    %44 = stablehlo.broadcast_in_dim %cst_6, dims = [] : (tensor<f32>) -> tensor<2x32xf32>
    %45 = stablehlo.multiply %43, %30 : tensor<2x32xf32>
    %46 = stablehlo.add %45, %44 : tensor<2x32xf32>
    %47 = stablehlo.broadcast_in_dim %cst_7, dims = [] : (tensor<f32>) -> tensor<2x32xf32>
    %48 = stablehlo.multiply %46, %30 : tensor<2x32xf32>
    %49 = stablehlo.add %48, %47 : tensor<2x32xf32>
    %50 = stablehlo.broadcast_in_dim %cst_8, dims = [] : (tensor<f32>) -> tensor<2x32xf32>
    %51 = stablehlo.multiply %49, %30 : tensor<2x32xf32>
    %52 = stablehlo.add %51, %50 : tensor<2x32xf32>
    %53 = stablehlo.broadcast_in_dim %cst_9, dims = [] : (tensor<f32>) -> tensor<2x32xf32>
    %54 = stablehlo.multiply %52, %30 : tensor<2x32xf32>
    %55 = stablehlo.add %54, %53 : tensor<2x32xf32>
    %56 = stablehlo.multiply %30, %55 : tensor<2x32xf32>
    %57 = stablehlo.multiply %56, %26 : tensor<2x32xf32>
    %58 = stablehlo.add %56, %57 : tensor<2x32xf32>
    %59 = stablehlo.multiply %17, %58 : tensor<2x32xf32>
    %60 = stablehlo.broadcast_in_dim %cst_0, dims = [] : (tensor<f32>) -> tensor<2x32xf32>
    %61 = stablehlo.compare LT, %4, %60, FLOAT : (tensor<2x32xf32>, tensor<2x32xf32>) -> tensor<2x32xi1>
    %62 = stablehlo.broadcast_in_dim %cst_10, dims = [] : (tensor<f32>) -> tensor<2x32xf32>
    %63 = stablehlo.subtract %62, %59 : tensor<2x32xf32>
    %64 = stablehlo.select %61, %63, %59 : tensor<2x32xi1>, tensor<2x32xf32>
    %65 = stablehlo.multiply %1, %64 : tensor<2x32xf32>
    %66 = call @silu(%65) : (tensor<2x32xf32>) -> tensor<2x32xf32>
    %67 = stablehlo.reduce(%66 init: %cst) applies stablehlo.maximum across dimensions = [1] : (tensor<2x32xf32>, tensor<f32>) -> tensor<2xf32>
    %68 = stablehlo.broadcast_in_dim %cst, dims = [] : (tensor<f32>) -> tensor<2xf32>
    %69 = stablehlo.maximum %68, %67 : tensor<2xf32>
    %70 = stablehlo.broadcast_in_dim %69, dims = [0] : (tensor<2xf32>) -> tensor<2x1xf32>
    %71 = stablehlo.broadcast_in_dim %70, dims = [0, 1] : (tensor<2x1xf32>) -> tensor<2x32xf32>
    %72 = stablehlo.subtract %66, %71 : tensor<2x32xf32>
    %73 = stablehlo.exponential %72 : tensor<2x32xf32>
    %74 = stablehlo.reduce(%73 init: %cst_0) applies stablehlo.add across dimensions = [1] : (tensor<2x32xf32>, tensor<f32>) -> tensor<2xf32>
    %75 = stablehlo.broadcast_in_dim %74, dims = [0] : (tensor<2xf32>) -> tensor<2x1xf32>
    %76 = stablehlo.broadcast_in_dim %75, dims = [0, 1] : (tensor<2x1xf32>) -> tensor<2x32xf32>
    %77 = stablehlo.divide %73, %76 : tensor<2x32xf32>
    return %77 : tensor<2x32xf32>
  }
  func.func private @silu(%arg0: tensor<2x32xf32>) -> tensor<2x32xf32> {
    %cst = stablehlo.constant dense<1.000000e+00> : tensor<f32>
    %0 = stablehlo.broadcast_in_dim %cst, dims = [] : (tensor<f32>) -> tensor<2x32xf32>
    %1 = stablehlo.negate %arg0 : tensor<2x32xf32>
    %2 = stablehlo.exponential %1 : tensor<2x32xf32>
    %3 = stablehlo.add %0, %2 : tensor<2x32xf32>
    %4 = stablehlo.divide %0, %3 : tensor<2x32xf32>
    %5 = stablehlo.multiply %arg0, %4 : tensor<2x32xf32>
    return %5 : tensor<2x32xf32>
  }
}
