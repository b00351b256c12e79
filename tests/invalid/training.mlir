// error: param and exp_avg must have the same shape
func.func @main(%a: tensor<4xf32>, %b: tensor<4xf32>, %c: tensor<5xf32>, %d: tensor<4xf32>) {
  %0, %1, %2 = "ttir.adamw"(%a, %b, %c, %d) <{lr = 0.1, beta1 = 0.9, beta2 = 0.9, beta1_pow = 0.9, beta2_pow = 0.9, epsilon = 0.1, weight_decay = 0.0}>
      : (tensor<4xf32>, tensor<4xf32>, tensor<5xf32>, tensor<4xf32>) -> (tensor<4xf32>, tensor<4xf32>, tensor<4xf32>)
  return
}

// -----
// error: gives 4 results here
func.func @main(%a: tensor<4xf32>, %b: tensor<4xf32>, %c: tensor<4xf32>, %d: tensor<4xf32>, %e: tensor<4xf32>) {
  %0, %1, %2 = "ttir.adamw"(%a, %b, %c, %d, %e) <{lr = 0.1, beta1 = 0.9, beta2 = 0.9, beta1_pow = 0.9, beta2_pow = 0.9, epsilon = 0.1, weight_decay = 0.0}>
      : (tensor<4xf32>, tensor<4xf32>, tensor<4xf32>, tensor<4xf32>, tensor<4xf32>) -> (tensor<4xf32>, tensor<4xf32>, tensor<4xf32>)
  return
}

// -----
// error: key must be 1x2x8x4
func.func @main(%a: tensor<1x2x8x4xf32>, %b: tensor<1x2x9x4xf32>, %c: tensor<1x2x8x4xf32>) {
  %0 = "ttir.sdpa_fw"(%a, %b, %c)
      : (tensor<1x2x8x4xf32>, tensor<1x2x9x4xf32>, tensor<1x2x8x4xf32>) -> tensor<1x2x8x4xf32>
  return
}

// -----
// error: exactly when mask_type is arbitrary
func.func @main(%a: tensor<1x2x8x4xf32>, %b: tensor<1x2x8x4xf32>, %c: tensor<1x2x8x4xf32>, %d: tensor<1x2x8x4xf32>, %e: tensor<1x2x8x4xf32>, %f: tensor<1x2x8x4xf32>) {
  %0, %1, %2 = "ttir.sdpa_bw"(%a, %b, %c, %d, %e, %f)
      : (tensor<1x2x8x4xf32>, tensor<1x2x8x4xf32>, tensor<1x2x8x4xf32>, tensor<1x2x8x4xf32>, tensor<1x2x8x4xf32>, tensor<1x2x8x4xf32>) -> (tensor<1x2x8x4xf32>, tensor<1x2x8x4xf32>, tensor<1x2x8x4xf32>)
  return
}
