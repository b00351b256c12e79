// As tt-xla writes a decode step on two chips: marks, GSPMD's calls, and a cache that is updated.
func.func @main(%arg0: tensor<4xf32>, %arg1: tensor<1x2x32x32xbf16>, %arg2: tensor<1x2x1x32xbf16>, %arg3: tensor<1xi32>)
    -> (tensor<2xf32>, tensor<1x2x32x32xbf16>) {
  %0 = stablehlo.reshape %arg0 : (tensor<4xf32>) -> tensor<1x1x4xf32>
  %1 = stablehlo.custom_call @tt.mark_argument(%0) {mhlo.frontend_attributes = {ttcore.argument_type = "parameter", ttir.name = "ln.bias"}}
      : (tensor<1x1x4xf32>) -> tensor<1x1x4xf32>
  %2 = stablehlo.reshape %1 : (tensor<1x1x4xf32>) -> tensor<4xf32>
  %3 = stablehlo.custom_call @Sharding(%2) {mhlo.sharding = "{devices=[2]<=[2]}"} : (tensor<4xf32>) -> tensor<4xf32>
  %4 = stablehlo.custom_call @SPMDFullToShardShape(%3) {mhlo.sharding = "{manual}"} : (tensor<4xf32>) -> tensor<2xf32>
  %5 = "stablehlo.all_reduce"(%4) <{replica_groups = dense<[[0, 1]]> : tensor<1x2xi64>}> ({
  ^bb0(%a: tensor<f32>, %b: tensor<f32>):
    %sum = stablehlo.add %a, %b : tensor<f32>
    stablehlo.return %sum : tensor<f32>
  }) : (tensor<2xf32>) -> tensor<2xf32>
  %6 = stablehlo.custom_call @SPMDShardToFullShape(%5) {mhlo.sharding = "{replicated}"} : (tensor<2xf32>) -> tensor<2xf32>
  %7 = stablehlo.custom_call @tt.update_cache(%arg1, %arg2, %arg3) {mhlo.frontend_attributes = {batch_offset = "0"}}
      : (tensor<1x2x32x32xbf16>, tensor<1x2x1x32xbf16>, tensor<1xi32>) -> tensor<1x2x32x32xbf16>
  return %6, %7 : tensor<2xf32>, tensor<1x2x32x32xbf16>
}
