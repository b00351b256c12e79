// expect 2026-08: ok
func.func @main(%a: tensor<1x1x32x32xf32, #tile>, %b: tensor<1x1x32x32xbf16, #tile>, %c: tensor<1x1x32x32xf32, #tile>, %d: tensor<1x1x32x32xf32, #tile>) {
  "ttnn.adamw"(%a, %b, %c, %d) <{lr = 0.1, beta1 = 0.9, beta2 = 0.9, beta1_pow = 0.9, beta2_pow = 0.9, epsilon = 0.1, weight_decay = 0.0, stochastic_rounding = false}>
      : (tensor<1x1x32x32xf32, #tile>, tensor<1x1x32x32xbf16, #tile>, tensor<1x1x32x32xf32, #tile>, tensor<1x1x32x32xf32, #tile>) -> ()
  return
}

// -----
// expect 2026-08: layout
func.func @main(%a: tensor<1x1x32x32xf32, #tile>, %b: tensor<1x1x32x32xbf16, #tile>, %c: tensor<1x1x32x32xf32, #rows>, %d: tensor<1x1x32x32xf32, #tile>) {
  "ttnn.adamw"(%a, %b, %c, %d) <{lr = 0.1, beta1 = 0.9, beta2 = 0.9, beta1_pow = 0.9, beta2_pow = 0.9, epsilon = 0.1, weight_decay = 0.0, stochastic_rounding = false}>
      : (tensor<1x1x32x32xf32, #tile>, tensor<1x1x32x32xbf16, #tile>, tensor<1x1x32x32xf32, #rows>, tensor<1x1x32x32xf32, #tile>) -> ()
  return
}

// -----
// expect 2026-08: dtype
func.func @main(%a: tensor<1x1x32x32xf32, #tile>, %b: tensor<1x1x32x32xbf16, #tile>, %c: tensor<1x1x32x32xf32, #tile>, %d: tensor<1x1x32x32xbf16, #tile>) {
  "ttnn.adamw"(%a, %b, %c, %d) <{lr = 0.1, beta1 = 0.9, beta2 = 0.9, beta1_pow = 0.9, beta2_pow = 0.9, epsilon = 0.1, weight_decay = 0.0, stochastic_rounding = false}>
      : (tensor<1x1x32x32xf32, #tile>, tensor<1x1x32x32xbf16, #tile>, tensor<1x1x32x32xf32, #tile>, tensor<1x1x32x32xbf16, #tile>) -> ()
  return
}

// -----
// expect 2026-08: dtype
func.func @main(%a: tensor<1x1x32x32xf32, #tile>, %b: tensor<1x1x32x32xf32, #tile>, %c: tensor<1x1x32x32xf32, #tile>, %d: tensor<1x1x32x32xf32, #tile>) {
  "ttnn.adamw"(%a, %b, %c, %d) <{lr = 0.1, beta1 = 0.9, beta2 = 0.9, beta1_pow = 0.9, beta2_pow = 0.9, epsilon = 0.1, weight_decay = 0.0, stochastic_rounding = false}>
      : (tensor<1x1x32x32xf32, #tile>, tensor<1x1x32x32xf32, #tile>, tensor<1x1x32x32xf32, #tile>, tensor<1x1x32x32xf32, #tile>) -> ()
  return
}

// -----
// expect 2026-08: dtype
func.func @main(%a: tensor<1x1x32x32xf32, #tile>, %b: tensor<1x1x32x32xbf16, #tile>, %c: tensor<1x1x32x32xf32, #tile>, %d: tensor<1x1x32x32xf32, #tile>) {
  "ttnn.adamw"(%a, %b, %c, %d) <{lr = 0.1, beta1 = 0.9, beta2 = 0.9, beta1_pow = 0.9, beta2_pow = 0.9, epsilon = 0.1, weight_decay = 0.0, stochastic_rounding = true}>
      : (tensor<1x1x32x32xf32, #tile>, tensor<1x1x32x32xbf16, #tile>, tensor<1x1x32x32xf32, #tile>, tensor<1x1x32x32xf32, #tile>) -> ()
  return
}

// -----
// expect 2026-08: ok
func.func @main(%a: tensor<1x2x64x32xbf16, #tile>, %b: tensor<1x2x64x32xbf16, #tile>, %c: tensor<1x2x64x32xbf16, #tile>) {
  %0 = "ttnn.sdpa_fw"(%a, %b, %c) <{mask_type = #ttcore.attention_mask_type<causal>}>
      : (tensor<1x2x64x32xbf16, #tile>, tensor<1x2x64x32xbf16, #tile>, tensor<1x2x64x32xbf16, #tile>) -> (tensor<1x2x64x32xbf16, #tile>)
  return
}

// -----
// expect 2026-08: dtype
func.func @main(%a: tensor<1x2x64x32xbf16, #tile>, %b: tensor<1x2x64x32xf32, #tile>, %c: tensor<1x2x64x32xbf16, #tile>) {
  %0 = "ttnn.sdpa_fw"(%a, %b, %c) <{mask_type = #ttcore.attention_mask_type<causal>}>
      : (tensor<1x2x64x32xbf16, #tile>, tensor<1x2x64x32xf32, #tile>, tensor<1x2x64x32xbf16, #tile>) -> (tensor<1x2x64x32xbf16, #tile>)
  return
}

// -----
// expect 2026-08: ok
func.func @main(%a: tensor<1x2x40x32xbf16, #tile>, %b: tensor<1x2x40x32xbf16, #tile>, %c: tensor<1x2x40x32xbf16, #tile>) {
  %0 = "ttnn.sdpa_fw"(%a, %b, %c) <{mask_type = #ttcore.attention_mask_type<causal>}>
      : (tensor<1x2x40x32xbf16, #tile>, tensor<1x2x40x32xbf16, #tile>, tensor<1x2x40x32xbf16, #tile>) -> (tensor<1x2x40x32xbf16, #tile>)
  return
}

// -----
// expect 2026-08: ok
func.func @main(%a: tensor<1x2x64x32xbf16, #tile>, %b: tensor<1x2x64x32xbf16, #tile>, %c: tensor<1x2x64x32xbf16, #tile>, %d: tensor<1x1x64x64xbf16, #tile>) {
  %0 = "ttnn.sdpa_fw"(%a, %b, %c, %d) <{mask_type = #ttcore.attention_mask_type<arbitrary>}>
      : (tensor<1x2x64x32xbf16, #tile>, tensor<1x2x64x32xbf16, #tile>, tensor<1x2x64x32xbf16, #tile>, tensor<1x1x64x64xbf16, #tile>) -> (tensor<1x2x64x32xbf16, #tile>)
  return
}

// -----
// expect 2026-08: ok
func.func @main(%a: tensor<1x2x64x32xbf16, #tile>, %b: tensor<1x2x64x32xbf16, #tile>, %c: tensor<1x2x64x32xbf16, #tile>, %d: tensor<1x2x64x32xbf16, #tile>, %e: tensor<1x2x64x32xbf16, #tile>, %f: tensor<1x2x64x32xf32, #tile>) {
  %0, %1, %2 = "ttnn.sdpa_bw"(%a, %b, %c, %d, %e, %f) <{mask_type = #ttcore.attention_mask_type<causal>}>
      : (tensor<1x2x64x32xbf16, #tile>, tensor<1x2x64x32xbf16, #tile>, tensor<1x2x64x32xbf16, #tile>, tensor<1x2x64x32xbf16, #tile>, tensor<1x2x64x32xbf16, #tile>, tensor<1x2x64x32xf32, #tile>) -> (tensor<1x2x64x32xbf16, #tile>, tensor<1x2x64x32xbf16, #tile>, tensor<1x2x64x32xbf16, #tile>)
  return
}

// -----
// expect 2026-08: dtype
func.func @main(%a: tensor<1x2x64x32xf32, #tile>, %b: tensor<1x2x64x32xbf16, #tile>, %c: tensor<1x2x64x32xbf16, #tile>, %d: tensor<1x2x64x32xbf16, #tile>, %e: tensor<1x2x64x32xbf16, #tile>, %f: tensor<1x2x64x32xf32, #tile>) {
  %0, %1, %2 = "ttnn.sdpa_bw"(%a, %b, %c, %d, %e, %f) <{mask_type = #ttcore.attention_mask_type<causal>}>
      : (tensor<1x2x64x32xf32, #tile>, tensor<1x2x64x32xbf16, #tile>, tensor<1x2x64x32xbf16, #tile>, tensor<1x2x64x32xbf16, #tile>, tensor<1x2x64x32xbf16, #tile>, tensor<1x2x64x32xf32, #tile>) -> (tensor<1x2x64x32xbf16, #tile>, tensor<1x2x64x32xbf16, #tile>, tensor<1x2x64x32xbf16, #tile>)
  return
}

// -----
// expect 2026-08: dtype
func.func @main(%a: tensor<1x2x64x32xbf16, #tile>, %b: tensor<1x2x64x32xbf16, #tile>, %c: tensor<1x2x64x32xbf16, #tile>, %d: tensor<1x2x64x32xbf16, #tile>, %e: tensor<1x2x64x32xbf16, #tile>, %f: tensor<1x2x64x32xbf16, #tile>) {
  %0, %1, %2 = "ttnn.sdpa_bw"(%a, %b, %c, %d, %e, %f) <{mask_type = #ttcore.attention_mask_type<causal>}>
      : (tensor<1x2x64x32xbf16, #tile>, tensor<1x2x64x32xbf16, #tile>, tensor<1x2x64x32xbf16, #tile>, tensor<1x2x64x32xbf16, #tile>, tensor<1x2x64x32xbf16, #tile>, tensor<1x2x64x32xbf16, #tile>) -> (tensor<1x2x64x32xbf16, #tile>, tensor<1x2x64x32xbf16, #tile>, tensor<1x2x64x32xbf16, #tile>)
  return
}

// -----
// expect 2026-08: ok
func.func @main(%a: tensor<1x2x40x32xbf16, #tile>, %b: tensor<1x2x40x32xbf16, #tile>, %c: tensor<1x2x40x32xbf16, #tile>, %d: tensor<1x2x40x32xbf16, #tile>, %e: tensor<1x2x40x32xbf16, #tile>, %f: tensor<1x2x40x32xf32, #tile>) {
  %0, %1, %2 = "ttnn.sdpa_bw"(%a, %b, %c, %d, %e, %f) <{mask_type = #ttcore.attention_mask_type<causal>}>
      : (tensor<1x2x40x32xbf16, #tile>, tensor<1x2x40x32xbf16, #tile>, tensor<1x2x40x32xbf16, #tile>, tensor<1x2x40x32xbf16, #tile>, tensor<1x2x40x32xbf16, #tile>, tensor<1x2x40x32xf32, #tile>) -> (tensor<1x2x40x32xbf16, #tile>, tensor<1x2x40x32xbf16, #tile>, tensor<1x2x40x32xbf16, #tile>)
  return
}

// -----
// expect 2026-08: ok
func.func @main(%a: tensor<1x2x64x32xbf16, #tile>, %b: tensor<1x2x64x32xbf16, #tile>, %c: tensor<1x2x64x32xbf16, #tile>, %d: tensor<1x2x64x32xbf16, #tile>, %e: tensor<1x2x64x32xbf16, #tile>, %f: tensor<1x2x64x32xf32, #tile>, %g: tensor<1x1x64x64xbf16, #tile>) {
  %0, %1, %2 = "ttnn.sdpa_bw"(%a, %b, %c, %d, %e, %f, %g) <{mask_type = #ttcore.attention_mask_type<arbitrary>}>
      : (tensor<1x2x64x32xbf16, #tile>, tensor<1x2x64x32xbf16, #tile>, tensor<1x2x64x32xbf16, #tile>, tensor<1x2x64x32xbf16, #tile>, tensor<1x2x64x32xbf16, #tile>, tensor<1x2x64x32xf32, #tile>, tensor<1x1x64x64xbf16, #tile>) -> (tensor<1x2x64x32xbf16, #tile>, tensor<1x2x64x32xbf16, #tile>, tensor<1x2x64x32xbf16, #tile>)
  return
}
