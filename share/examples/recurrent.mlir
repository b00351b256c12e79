// StableHLO as JAX writes it: a recurrent layer that runs over 8 rows, and a softmax of its last state.
module @jit_forward {
  func.func public @main(%arg0: tensor<64x64xf32> loc("params['cell']['weight']"),
                         %arg1: tensor<8x64xf32> loc("rows")) -> tensor<1x64xf32> {
    %zero = stablehlo.constant dense<0> : tensor<i32>
    %start = stablehlo.constant dense<0.0> : tensor<1x64xf32>
    %0:2 = stablehlo.while(%i = %zero, %state = %start) : tensor<i32>, tensor<1x64xf32>
    cond {
      %count = stablehlo.constant dense<8> : tensor<i32>
      %more = stablehlo.compare LT, %i, %count, SIGNED : (tensor<i32>, tensor<i32>) -> tensor<i1>
      stablehlo.return %more : tensor<i1>
    } do {
      %row = stablehlo.dynamic_slice %arg1, %i, %zero, sizes = [1, 64]
          : (tensor<8x64xf32>, tensor<i32>, tensor<i32>) -> tensor<1x64xf32>
      %mixed = stablehlo.dot_general %state, %arg0, contracting_dims = [1] x [0]
          : (tensor<1x64xf32>, tensor<64x64xf32>) -> tensor<1x64xf32>
      %decay = stablehlo.constant dense<0.125> : tensor<1x64xf32>
      %kept = stablehlo.multiply %mixed, %decay : tensor<1x64xf32>
      %sum = stablehlo.add %kept, %row : tensor<1x64xf32>
      %next = stablehlo.tanh %sum : tensor<1x64xf32>
      %one = stablehlo.constant dense<1> : tensor<i32>
      %j = stablehlo.add %i, %one : tensor<i32>
      stablehlo.return %j, %next : tensor<i32>, tensor<1x64xf32>
    }
    %nothing = stablehlo.constant dense<0.0> : tensor<f32>
    %1 = stablehlo.exponential %0#1 : tensor<1x64xf32>
    %2 = stablehlo.reduce(%1 init: %nothing) applies stablehlo.add across dimensions = [1]
        : (tensor<1x64xf32>, tensor<f32>) -> tensor<1xf32>
    %3 = stablehlo.broadcast_in_dim %2, dims = [0] : (tensor<1xf32>) -> tensor<1x64xf32>
    %4 = stablehlo.divide %1, %3 : tensor<1x64xf32>
    return %4 : tensor<1x64xf32>
  }
}
