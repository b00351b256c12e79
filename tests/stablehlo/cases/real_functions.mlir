module @jit_real_functions attributes {mhlo.num_partitions = 1 : i32, mhlo.num_replicas = 1 : i32} {
  func.func public @main(%arg0: tensor<8xf32>) -> (tensor<8xf32> {jax.result_info = "result[0][0]"}, tensor<8xf32> {jax.result_info = "result[0][1]"}, tensor<8xf32> {jax.result_info = "result[0][2]"}, tensor<8xf32> {jax.result_info = "result[0][3]"}, tensor<8xf32> {jax.result_info = "result[0][4]"}, tensor<8xf32> {jax.result_info = "result[0][5]"}, tensor<8xf32> {jax.result_info = "result[1][0]"}, tensor<8xf32> {jax.result_info = "result[1][1]"}, tensor<8xf32> {jax.result_info = "result[1][2]"}, tensor<8xf32> {jax.result_info = "result[1][3]"}, tensor<8xf32> {jax.result_info = "result[1][4]"}) {
    %cst = stablehlo.constant dense<7.000000e+00> : tensor<f32>
    %0 = stablehlo.broadcast_in_dim %cst, dims = [] : (tensor<f32>) -> tensor<8xf32>
    %1 = stablehlo.multiply %0, %arg0 : tensor<8xf32>
    %2 = chlo.sinh %1 : tensor<8xf32> -> tensor<8xf32>
    %3 = chlo.cosh %1 : tensor<8xf32> -> tensor<8xf32>
    %4 = chlo.atanh %arg0 : tensor<8xf32> -> tensor<8xf32>
    %cst_0 = stablehlo.constant dense<2.000000e+00> : tensor<f32>
    %5 = stablehlo.broadcast_in_dim %cst_0, dims = [] : (tensor<f32>) -> tensor<8xf32>
    %6 = stablehlo.add %5, %arg0 : tensor<8xf32>
    %7 = call @arccosh(%6) : (tensor<8xf32>) -> tensor<8xf32>
    %8 = chlo.asin %arg0 : tensor<8xf32> -> tensor<8xf32>
    %cst_1 = stablehlo.constant dense<2.000000e+00> : tensor<f32>
    %9 = stablehlo.broadcast_in_dim %cst_1, dims = [] : (tensor<f32>) -> tensor<8xf32>
    %10 = stablehlo.add %9, %arg0 : tensor<8xf32>
    %11 = stablehlo.log2 %10 : tensor<8xf32>
    %12 = chlo.erf %arg0 : tensor<8xf32> -> tensor<8xf32>
    %13 = stablehlo.abs %arg0 : tensor<8xf32>
    %cst_2 = stablehlo.constant dense<1.050000e+01> : tensor<f32>
    %14 = stablehlo.broadcast_in_dim %cst_2, dims = [] : (tensor<f32>) -> tensor<8xf32>
    %15 = stablehlo.minimum %13, %14 : tensor<8xf32>
    %cst_3 = stablehlo.constant dense<4.915200e+04> : tensor<f32>
    %16 = stablehlo.broadcast_in_dim %cst_3, dims = [] : (tensor<f32>) -> tensor<8xf32>
    %17 = stablehlo.add %15, %16 : tensor<8xf32>
    %cst_4 = stablehlo.constant dense<4.915200e+04> : tensor<f32>
    %18 = stablehlo.broadcast_in_dim %cst_4, dims = [] : (tensor<f32>) -> tensor<8xf32>
    %19 = stablehlo.subtract %17, %18 : tensor<8xf32>
    %20 = stablehlo.subtract %15, %19 : tensor<8xf32>
    %21 = stablehlo.multiply %19, %19 : tensor<8xf32>
    %22 = stablehlo.add %15, %19 : tensor<8xf32>
    %23 = stablehlo.multiply %20, %22 : tensor<8xf32>
    %24 = stablehlo.negate %21 : tensor<8xf32>
    %25 = stablehlo.exponential %24 : tensor<8xf32>
    %26 = stablehlo.negate %23 : tensor<8xf32>
    %cst_5 = stablehlo.constant dense<1.000000e+00> : tensor<f32>
    %cst_6 = stablehlo.constant dense<0.50005281> : tensor<f32>
    %cst_7 = stablehlo.constant dense<0.166673735> : tensor<f32>
    %27 = stablehlo.broadcast_in_dim %cst_7, dims = [] : (tensor<f32>) -> tensor<8xf32>
    %28 = stablehlo.broadcast_in_dim %cst_6, dims = [] : (tensor<f32>) -> tensor<8xf32>
    %29 = stablehlo.fma %27, %26, %28 : tensor<8xf32>
    %30 = stablehlo.broadcast_in_dim %cst_5, dims = [] : (tensor<f32>) -> tensor<8xf32>
    %31 = stablehlo.fma %29, %26, %30 : tensor<8xf32>
    %32 = stablehlo.multiply %26, %31 : tensor<8xf32>
    %cst_8 = stablehlo.constant dense<2.000000e+00> : tensor<f32>
    %33 = stablehlo.broadcast_in_dim %cst_8, dims = [] : (tensor<f32>) -> tensor<8xf32>
    %34 = stablehlo.add %15, %33 : tensor<8xf32>
    %cst_9 = stablehlo.constant dense<1.000000e+00> : tensor<f32>
    %35 = stablehlo.broadcast_in_dim %cst_9, dims = [] : (tensor<f32>) -> tensor<8xf32>
    %36 = stablehlo.divide %35, %34 : tensor<8xf32>
    %cst_10 = stablehlo.constant dense<0.564175904> : tensor<f32>
    %cst_11 = stablehlo.constant dense<1.12936091> : tensor<f32>
    %cst_12 = stablehlo.constant dense<1.94741154> : tensor<f32>
    %cst_13 = stablehlo.constant dense<3.21784306> : tensor<f32>
    %cst_14 = stablehlo.constant dense<-0.709048152> : tensor<f32>
    %cst_15 = stablehlo.constant dense<17.3069077> : tensor<f32>
    %cst_16 = stablehlo.constant dense<-61.3700523> : tensor<f32>
    %cst_17 = stablehlo.constant dense<71.7574615> : tensor<f32>
    %cst_18 = stablehlo.constant dense<-29.7377338> : tensor<f32>
    %37 = stablehlo.broadcast_in_dim %cst_18, dims = [] : (tensor<f32>) -> tensor<8xf32>
    %38 = stablehlo.broadcast_in_dim %cst_17, dims = [] : (tensor<f32>) -> tensor<8xf32>
    %39 = stablehlo.fma %37, %36, %38 : tensor<8xf32>
    %40 = stablehlo.broadcast_in_dim %cst_16, dims = [] : (tensor<f32>) -> tensor<8xf32>
    %41 = stablehlo.fma %39, %36, %40 : tensor<8xf32>
    %42 = stablehlo.broadcast_in_dim %cst_15, dims = [] : (tensor<f32>) -> tensor<8xf32>
    %43 = stablehlo.fma %41, %36, %42 : tensor<8xf32>
    %44 = stablehlo.broadcast_in_dim %cst_14, dims = [] : (tensor<f32>) -> tensor<8xf32>
    %45 = stablehlo.fma %43, %36, %44 : tensor<8xf32>
    %46 = stablehlo.broadcast_in_dim %cst_13, dims = [] : (tensor<f32>) -> tensor<8xf32>
    %47 = stablehlo.fma %45, %36, %46 : tensor<8xf32>
    %48 = stablehlo.broadcast_in_dim %cst_12, dims = [] : (tensor<f32>) -> tensor<8xf32>
    %49 = stablehlo.fma %47, %36, %48 : tensor<8xf32>
    %50 = stablehlo.broadcast_in_dim %cst_11, dims = [] : (tensor<f32>) -> tensor<8xf32>
    %51 = stablehlo.fma %49, %36, %50 : tensor<8xf32>
    %52 = stablehlo.broadcast_in_dim %cst_10, dims = [] : (tensor<f32>) -> tensor<8xf32>
    %53 = stablehlo.fma %51, %36, %52 : tensor<8xf32>
    %54 = stablehlo.multiply %36, %53 : tensor<8xf32>
    %55 = stablehlo.multiply %54, %32 : tensor<8xf32>
    %56 = stablehlo.add %54, %55 : tensor<8xf32>
    %57 = stablehlo.multiply %25, %56 : tensor<8xf32>
    %cst_19 = stablehlo.constant dense<0.000000e+00> : tensor<f32>
    %58 = stablehlo.broadcast_in_dim %cst_19, dims = [] : (tensor<f32>) -> tensor<8xf32>
    %59 = stablehlo.compare LT, %arg0, %58, FLOAT : (tensor<8xf32>, tensor<8xf32>) -> tensor<8xi1>
    %cst_20 = stablehlo.constant dense<2.000000e+00> : tensor<f32>
    %60 = stablehlo.broadcast_in_dim %cst_20, dims = [] : (tensor<f32>) -> tensor<8xf32>
    %61 = stablehlo.subtract %60, %57 : tensor<8xf32>
    %62 = stablehlo.select %59, %61, %57 : tensor<8xi1>, tensor<8xf32>
    %63 = stablehlo.abs %arg0 : tensor<8xf32>
    %cst_21 = stablehlo.constant dense<1.000000e+00> : tensor<f32>
    %64 = stablehlo.broadcast_in_dim %cst_21, dims = [] : (tensor<f32>) -> tensor<8xf32>
    %65 = stablehlo.compare GT, %63, %64, FLOAT : (tensor<8xf32>, tensor<8xf32>) -> tensor<8xi1>
    %66 = stablehlo.compare NE, %arg0, %arg0, FLOAT : (tensor<8xf32>, tensor<8xf32>) -> tensor<8xi1>
    %67 = stablehlo.or %65, %66 : tensor<8xi1>
    %cst_22 = stablehlo.constant dense<1.000000e+00> : tensor<f32>
    %68 = stablehlo.broadcast_in_dim %cst_22, dims = [] : (tensor<f32>) -> tensor<8xf32>
    %69 = stablehlo.compare EQ, %63, %68, FLOAT : (tensor<8xf32>, tensor<8xf32>) -> tensor<8xi1>
    %70 = stablehlo.or %67, %69 : tensor<8xi1>
    %cst_23 = stablehlo.constant dense<0.000000e+00> : tensor<f32>
    %71 = stablehlo.broadcast_in_dim %cst_23, dims = [] : (tensor<f32>) -> tensor<8xf32>
    %72 = stablehlo.select %70, %71, %arg0 : tensor<8xi1>, tensor<8xf32>
    %73 = stablehlo.abs %72 : tensor<8xf32>
    %cst_24 = stablehlo.constant dense<1.000000e+00> : tensor<f32>
    %74 = stablehlo.broadcast_in_dim %cst_24, dims = [] : (tensor<f32>) -> tensor<8xf32>
    %75 = stablehlo.subtract %74, %73 : tensor<8xf32>
    %76 = stablehlo.abs %72 : tensor<8xf32>
    %cst_25 = stablehlo.constant dense<1.000000e+00> : tensor<f32>
    %77 = stablehlo.broadcast_in_dim %cst_25, dims = [] : (tensor<f32>) -> tensor<8xf32>
    %78 = stablehlo.add %77, %76 : tensor<8xf32>
    %79 = stablehlo.multiply %75, %78 : tensor<8xf32>
    %80 = stablehlo.log %79 : tensor<8xf32>
    %81 = stablehlo.negate %80 : tensor<8xf32>
    %cst_26 = stablehlo.constant dense<3.500000e+00> : tensor<f32>
    %82 = stablehlo.broadcast_in_dim %cst_26, dims = [] : (tensor<f32>) -> tensor<8xf32>
    %83 = stablehlo.compare LT, %81, %82, FLOAT : (tensor<8xf32>, tensor<8xf32>) -> tensor<8xi1>
    %84 = stablehlo.not %83 : tensor<8xi1>
    %cst_27 = stablehlo.constant dense<1.000000e+00> : tensor<f32>
    %85 = stablehlo.broadcast_in_dim %cst_27, dims = [] : (tensor<f32>) -> tensor<8xf32>
    %86 = stablehlo.select %83, %85, %81 : tensor<8xi1>, tensor<8xf32>
    %87 = stablehlo.sqrt %86 : tensor<8xf32>
    %88 = stablehlo.bitcast_convert %87 : (tensor<8xf32>) -> tensor<8xi32>
    %c = stablehlo.constant dense<-4096> : tensor<i32>
    %89 = stablehlo.broadcast_in_dim %c, dims = [] : (tensor<i32>) -> tensor<8xi32>
    %90 = stablehlo.and %88, %89 : tensor<8xi32>
    %91 = stablehlo.bitcast_convert %90 : (tensor<8xi32>) -> tensor<8xf32>
    %92 = stablehlo.subtract %87, %91 : tensor<8xf32>
    %93 = stablehlo.multiply %91, %91 : tensor<8xf32>
    %94 = stablehlo.subtract %86, %93 : tensor<8xf32>
    %95 = stablehlo.add %87, %91 : tensor<8xf32>
    %96 = stablehlo.divide %94, %95 : tensor<8xf32>
    %cst_28 = stablehlo.constant dense<3.000000e+00> : tensor<f32>
    %97 = stablehlo.broadcast_in_dim %cst_28, dims = [] : (tensor<f32>) -> tensor<8xf32>
    %cst_29 = stablehlo.constant dense<1.750000e+00> : tensor<f32>
    %98 = stablehlo.broadcast_in_dim %cst_29, dims = [] : (tensor<f32>) -> tensor<8xf32>
    %99 = stablehlo.subtract %81, %98 : tensor<8xf32>
    %100 = stablehlo.subtract %87, %97 : tensor<8xf32>
    %101 = stablehlo.select %83, %99, %100 : tensor<8xi1>, tensor<8xf32>
    %cst_30 = stablehlo.constant dense<1.31467748> : tensor<f32>
    %102 = stablehlo.broadcast_in_dim %cst_30, dims = [] : (tensor<f32>) -> tensor<8xf32>
    %cst_31 = stablehlo.constant dense<-0.167197958> : tensor<f32>
    %103 = stablehlo.broadcast_in_dim %cst_31, dims = [] : (tensor<f32>) -> tensor<8xf32>
    %104 = stablehlo.select %84, %103, %102 : tensor<8xi1>, tensor<8xf32>
    %cst_32 = stablehlo.constant dense<0.250421584> : tensor<f32>
    %105 = stablehlo.broadcast_in_dim %cst_32, dims = [] : (tensor<f32>) -> tensor<8xf32>
    %cst_33 = stablehlo.constant dense<0.00266256672> : tensor<f32>
    %106 = stablehlo.broadcast_in_dim %cst_33, dims = [] : (tensor<f32>) -> tensor<8xf32>
    %107 = stablehlo.select %84, %106, %105 : tensor<8xi1>, tensor<8xf32>
    %cst_34 = stablehlo.constant dense<-6.19600236E-4> : tensor<f32>
    %108 = stablehlo.broadcast_in_dim %cst_34, dims = [] : (tensor<f32>) -> tensor<8xf32>
    %cst_35 = stablehlo.constant dense<0.00684198458> : tensor<f32>
    %109 = stablehlo.broadcast_in_dim %cst_35, dims = [] : (tensor<f32>) -> tensor<8xf32>
    %110 = stablehlo.select %84, %109, %108 : tensor<8xi1>, tensor<8xf32>
    %cst_36 = stablehlo.constant dense<-0.00190193101> : tensor<f32>
    %111 = stablehlo.broadcast_in_dim %cst_36, dims = [] : (tensor<f32>) -> tensor<8xf32>
    %cst_37 = stablehlo.constant dense<-0.0034470004> : tensor<f32>
    %112 = stablehlo.broadcast_in_dim %cst_37, dims = [] : (tensor<f32>) -> tensor<8xf32>
    %113 = stablehlo.select %84, %112, %111 : tensor<8xi1>, tensor<8xf32>
    %cst_38 = stablehlo.constant dense<2.01806368E-4> : tensor<f32>
    %114 = stablehlo.broadcast_in_dim %cst_38, dims = [] : (tensor<f32>) -> tensor<8xf32>
    %cst_39 = stablehlo.constant dense<0.00115094346> : tensor<f32>
    %115 = stablehlo.broadcast_in_dim %cst_39, dims = [] : (tensor<f32>) -> tensor<8xf32>
    %116 = stablehlo.select %84, %115, %114 : tensor<8xi1>, tensor<8xf32>
    %cst_40 = stablehlo.constant dense<1.5402964E-5> : tensor<f32>
    %117 = stablehlo.broadcast_in_dim %cst_40, dims = [] : (tensor<f32>) -> tensor<8xf32>
    %cst_41 = stablehlo.constant dense<-2.16608154E-4> : tensor<f32>
    %118 = stablehlo.broadcast_in_dim %cst_41, dims = [] : (tensor<f32>) -> tensor<8xf32>
    %119 = stablehlo.select %84, %118, %117 : tensor<8xi1>, tensor<8xf32>
    %cst_42 = stablehlo.constant dense<-5.30976786E-6> : tensor<f32>
    %120 = stablehlo.broadcast_in_dim %cst_42, dims = [] : (tensor<f32>) -> tensor<8xf32>
    %cst_43 = stablehlo.constant dense<-5.21765432E-5> : tensor<f32>
    %121 = stablehlo.broadcast_in_dim %cst_43, dims = [] : (tensor<f32>) -> tensor<8xf32>
    %122 = stablehlo.select %84, %121, %120 : tensor<8xi1>, tensor<8xf32>
    %cst_44 = stablehlo.constant dense<8.1217145E-8> : tensor<f32>
    %123 = stablehlo.broadcast_in_dim %cst_44, dims = [] : (tensor<f32>) -> tensor<8xf32>
    %cst_45 = stablehlo.constant dense<5.37958113E-5> : tensor<f32>
    %124 = stablehlo.broadcast_in_dim %cst_45, dims = [] : (tensor<f32>) -> tensor<8xf32>
    %125 = stablehlo.select %84, %124, %123 : tensor<8xi1>, tensor<8xf32>
    %cst_46 = stablehlo.constant dense<9.39520248E-8> : tensor<f32>
    %126 = stablehlo.broadcast_in_dim %cst_46, dims = [] : (tensor<f32>) -> tensor<8xf32>
    %cst_47 = stablehlo.constant dense<-1.19642737E-5> : tensor<f32>
    %127 = stablehlo.broadcast_in_dim %cst_47, dims = [] : (tensor<f32>) -> tensor<8xf32>
    %128 = stablehlo.select %84, %127, %126 : tensor<8xi1>, tensor<8xf32>
    %129 = stablehlo.fma %128, %101, %125 : tensor<8xf32>
    %130 = stablehlo.fma %129, %101, %122 : tensor<8xf32>
    %131 = stablehlo.fma %130, %101, %119 : tensor<8xf32>
    %132 = stablehlo.fma %131, %101, %116 : tensor<8xf32>
    %133 = stablehlo.fma %132, %101, %113 : tensor<8xf32>
    %134 = stablehlo.fma %133, %101, %110 : tensor<8xf32>
    %135 = stablehlo.fma %134, %101, %107 : tensor<8xf32>
    %136 = stablehlo.fma %135, %101, %104 : tensor<8xf32>
    %cst_48 = stablehlo.constant dense<1.000000e+00> : tensor<f32>
    %137 = stablehlo.broadcast_in_dim %cst_48, dims = [] : (tensor<f32>) -> tensor<8xf32>
    %138 = stablehlo.multiply %137, %96 : tensor<8xf32>
    %139 = stablehlo.add %138, %136 : tensor<8xf32>
    %cst_49 = stablehlo.constant dense<1.000000e+00> : tensor<f32>
    %140 = stablehlo.broadcast_in_dim %cst_49, dims = [] : (tensor<f32>) -> tensor<8xf32>
    %141 = stablehlo.multiply %140, %91 : tensor<8xf32>
    %142 = stablehlo.add %141, %139 : tensor<8xf32>
    %cst_50 = stablehlo.constant dense<0.000000e+00> : tensor<f32>
    %143 = stablehlo.broadcast_in_dim %cst_50, dims = [] : (tensor<f32>) -> tensor<8xf32>
    %144 = stablehlo.compare LT, %72, %143, FLOAT : (tensor<8xf32>, tensor<8xf32>) -> tensor<8xi1>
    %cst_51 = stablehlo.constant dense<-1.000000e+00> : tensor<f32>
    %145 = stablehlo.broadcast_in_dim %cst_51, dims = [] : (tensor<f32>) -> tensor<8xf32>
    %cst_52 = stablehlo.constant dense<1.000000e+00> : tensor<f32>
    %146 = stablehlo.broadcast_in_dim %cst_52, dims = [] : (tensor<f32>) -> tensor<8xf32>
    %147 = stablehlo.select %144, %145, %146 : tensor<8xi1>, tensor<8xf32>
    %148 = stablehlo.multiply %72, %136 : tensor<8xf32>
    %149 = stablehlo.multiply %147, %142 : tensor<8xf32>
    %150 = stablehlo.select %83, %148, %149 : tensor<8xi1>, tensor<8xf32>
    %cst_53 = stablehlo.constant dense<0x7FC00000> : tensor<f32>
    %151 = stablehlo.broadcast_in_dim %cst_53, dims = [] : (tensor<f32>) -> tensor<8xf32>
    %cst_54 = stablehlo.constant dense<0x7F800000> : tensor<f32>
    %152 = stablehlo.broadcast_in_dim %cst_54, dims = [] : (tensor<f32>) -> tensor<8xf32>
    %153 = stablehlo.multiply %arg0, %152 : tensor<8xf32>
    %154 = stablehlo.select %69, %153, %150 : tensor<8xi1>, tensor<8xf32>
    %155 = stablehlo.select %67, %151, %154 : tensor<8xi1>, tensor<8xf32>
    %156 = stablehlo.custom_call @cpu_lgamma_ffi(%1) {backend_config = "", mhlo.backend_config = {}, mhlo.frontend_attributes = {num_batch_dims = "1"}, operand_layouts = [dense<0> : tensor<1xindex>], result_layouts = [dense<0> : tensor<1xindex>], sdy.sharding_rule = #sdy.op_sharding_rule<([i])->([i]) {i=8}, custom>} : (tensor<8xf32>) -> tensor<8xf32>
    %157 = stablehlo.custom_call @cpu_digamma_ffi(%1) {backend_config = "", mhlo.backend_config = {}, mhlo.frontend_attributes = {num_batch_dims = "1"}, operand_layouts = [dense<0> : tensor<1xindex>], result_layouts = [dense<0> : tensor<1xindex>], sdy.sharding_rule = #sdy.op_sharding_rule<([i])->([i]) {i=8}, custom>} : (tensor<8xf32>) -> tensor<8xf32>
    return %2, %3, %4, %7, %8, %11, %12, %62, %155, %156, %157 : tensor<8xf32>, tensor<8xf32>, tensor<8xf32>, tensor<8xf32>, tensor<8xf32>, tensor<8xf32>, tensor<8xf32>, tensor<8xf32>, tensor<8xf32>, tensor<8xf32>, tensor<8xf32>
  }
  func.func private @arccosh(%arg0: tensor<8xf32>) -> tensor<8xf32> {
    %0 = chlo.acosh %arg0 : tensor<8xf32> -> tensor<8xf32>
    return %0 : tensor<8xf32>
  }
}
