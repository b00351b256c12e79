// A stable softmax, with reshapes that put the axis back.
// ops: softmax
func.func @main(%x: !x) -> !x {
  %a = "ttir.max"(%x) <{dim_arg = [1 : i32], keep_dim = false}> : (!x) -> !rows
  %b = "ttir.reshape"(%a) <{shape = [32 : i32, 1 : i32]}> : (!rows) -> !column
  %c = "ttir.subtract"(%x, %b) : (!x, !column) -> !x
  %e = "ttir.exp"(%c) : (!x) -> !x
  %s = "ttir.sum"(%e) <{dim_arg = [1 : i32], keep_dim = true}> : (!x) -> !column
  %y = "ttir.div"(%e, %s) : (!x, !column) -> !x
  return %y : !x
}
// -----
// Dividing by the sum along the other axis's lines is no softmax.
// ops: exp sum divide
func.func @main(%x: !weight) -> !weight {
  %e = "ttir.exp"(%x) : (!weight) -> !weight
  %s = "ttir.sum"(%e) <{dim_arg = [1 : i32], keep_dim = false}> : (!weight) -> !vector
  %y = "ttir.div"(%e, %s) : (!weight, !vector) -> !weight
  return %y : !weight
}
// -----
// A mean.
// ops: mean
func.func @main(%x: !x) -> !column {
  %share = "ttir.constant"() <{value = dense<0.015625> : !one}> : () -> !one
  %s = "ttir.sum"(%x) <{dim_arg = [1 : i32], keep_dim = true}> : (!x) -> !column
  %y = "ttir.multiply"(%s, %share) : (!column, !one) -> !column
  return %y : !column
}
// -----
// Another factor makes no mean.
// ops: load_cached sum multiply
func.func @main(%x: !x) -> !column {
  %share = "ttir.constant"() <{value = dense<0.016> : !one}> : () -> !one
  %s = "ttir.sum"(%x) <{dim_arg = [1 : i32], keep_dim = true}> : (!x) -> !column
  %y = "ttir.multiply"(%s, %share) : (!column, !one) -> !column
  return %y : !column
}
// -----
// An RMS norm with its weight.
// ops: rms_norm
func.func @main(%x: !x, %w: !vector) -> !x {
  %epsilon = "ttir.constant"() <{value = dense<0.001> : !one}> : () -> !one
  %a = "ttir.multiply"(%x, %x) : (!x, !x) -> !x
  %m = "ttir.mean"(%a) <{dim_arg = [1 : i32], keep_dim = true}> : (!x) -> !column
  %b = "ttir.add"(%m, %epsilon) : (!column, !one) -> !column
  %r = "ttir.rsqrt"(%b) : (!column) -> !column
  %n = "ttir.multiply"(%x, %r) : (!x, !column) -> !x
  %y = "ttir.multiply"(%n, %w) : (!x, !vector) -> !x
  return %y : !x
}
// -----
// A layer norm with its weight and bias.
// ops: layer_norm
func.func @main(%x: !x, %w: !vector, %bias: !vector) -> !x {
  %epsilon = "ttir.constant"() <{value = dense<0.001> : !one}> : () -> !one
  %two = "ttir.constant"() <{value = dense<2.0> : !one}> : () -> !one
  %m = "ttir.mean"(%x) <{dim_arg = [1 : i32], keep_dim = true}> : (!x) -> !column
  %c = "ttir.subtract"(%x, %m) : (!x, !column) -> !x
  %a = "ttir.pow"(%c, %two) : (!x, !one) -> !x
  %v = "ttir.mean"(%a) <{dim_arg = [1 : i32], keep_dim = true}> : (!x) -> !column
  %b = "ttir.add"(%v, %epsilon) : (!column, !one) -> !column
  %r = "ttir.sqrt"(%b) : (!column) -> !column
  %n = "ttir.div"(%c, %r) : (!x, !column) -> !x
  %s = "ttir.multiply"(%n, %w) : (!x, !vector) -> !x
  %y = "ttir.add"(%s, %bias) : (!x, !vector) -> !x
  return %y : !x
}
// -----
// A silu that is computed in f32.
// ops: silu
func.func @main(%x: !x) -> !x {
  %a = "ttir.typecast"(%x) : (!x) -> !wide
  %s = "ttir.sigmoid"(%a) : (!wide) -> !wide
  %b = "ttir.multiply"(%s, %a) : (!wide, !wide) -> !wide
  %y = "ttir.typecast"(%b) : (!wide) -> !x
  return %y : !x
}
// -----
// A gelu.
// ops: gelu
func.func @main(%x: !x) -> !x {
  %root = "ttir.constant"() <{value = dense<0.70710678> : !one}> : () -> !one
  %one = "ttir.constant"() <{value = dense<1.0> : !one}> : () -> !one
  %half = "ttir.constant"() <{value = dense<0.5> : !one}> : () -> !one
  %a = "ttir.multiply"(%x, %root) : (!x, !one) -> !x
  %e = "ttir.erf"(%a) : (!x) -> !x
  %g = "ttir.add"(%e, %one) : (!x, !one) -> !x
  %h = "ttir.multiply"(%g, %half) : (!x, !one) -> !x
  %y = "ttir.multiply"(%x, %h) : (!x, !x) -> !x
  return %y : !x
}
// -----
// A gelu by tanh.
// ops: typecast multiply load_cached multiply load_cached add multiply sigmoid multiply typecast
func.func @main(%x: !x) -> !x {
  %small = "ttir.constant"() <{value = dense<0.044715> : !one}> : () -> !one
  %root = "ttir.constant"() <{value = dense<0.79788456> : !one}> : () -> !one
  %three = "ttir.constant"() <{value = dense<3.0> : !one}> : () -> !one
  %one = "ttir.constant"() <{value = dense<1.0> : !one}> : () -> !one
  %half = "ttir.constant"() <{value = dense<0.5> : !one}> : () -> !one
  %cube = "ttir.pow"(%x, %three) : (!x, !one) -> !x
  %a = "ttir.multiply"(%cube, %small) : (!x, !one) -> !x
  %b = "ttir.add"(%x, %a) : (!x, !x) -> !x
  %c = "ttir.multiply"(%b, %root) : (!x, !one) -> !x
  %t = "ttir.tanh"(%c) : (!x) -> !x
  %g = "ttir.add"(%t, %one) : (!x, !one) -> !x
  %h = "ttir.multiply"(%x, %half) : (!x, !one) -> !x
  %y = "ttir.multiply"(%h, %g) : (!x, !x) -> !x
  return %y : !x
}
// -----
// A mish.
// ops: mish
func.func @main(%x: !x) -> !x {
  %e = "ttir.exp"(%x) : (!x) -> !x
  %l = "ttir.log1p"(%e) : (!x) -> !x
  %t = "ttir.tanh"(%l) : (!x) -> !x
  %y = "ttir.multiply"(%x, %t) : (!x, !x) -> !x
  return %y : !x
}
// -----
// A hardsigmoid, by way of relu and relu6.
// ops: hardsigmoid
func.func @main(%x: !x) -> !x {
  %zero = "ttir.constant"() <{value = dense<0.0> : !one}> : () -> !one
  %three = "ttir.constant"() <{value = dense<3.0> : !one}> : () -> !one
  %six = "ttir.constant"() <{value = dense<6.0> : !one}> : () -> !one
  %a = "ttir.add"(%x, %three) : (!x, !one) -> !x
  %b = "ttir.maximum"(%a, %zero) : (!x, !one) -> !x
  %c = "ttir.minimum"(%b, %six) : (!x, !one) -> !x
  %y = "ttir.div"(%c, %six) : (!x, !one) -> !x
  return %y : !x
}
// -----
// A product takes in its transpose, its bias and its activation.
// ops: linear
func.func @main(%x: !x, %w: !weight, %bias: !vector) -> !x {
  %t = "ttir.permute"(%w) <{permutation = array<i64: 1, 0>}> : (!weight) -> !weight
  %p = "ttir.dot_general"(%x, %t) <{batch_dims_lhs = array<i64>, batch_dims_rhs = array<i64>, contract_dims_lhs = array<i64: 1>, contract_dims_rhs = array<i64: 0>}> : (!x, !weight) -> !x
  %b = "ttir.add"(%p, %bias) : (!x, !vector) -> !x
  %y = "ttir.gelu"(%b) : (!x) -> !x
  return %y : !x
}
// -----
// But not if something else reads it.
// ops: matmul relu add
func.func @main(%x: !x, %w: !weight) -> !x {
  %p = "ttir.matmul"(%x, %w) : (!x, !weight) -> !x
  %r = "ttir.relu"(%p) : (!x) -> !x
  %y = "ttir.add"(%r, %p) : (!x, !x) -> !x
  return %y : !x
}
// -----
// A convolution takes in its padding, a batch norm and an activation.
// ops: get_device to_layout permute reshape load_cached conv2d reshape permute
func.func @main(%x: tensor<2x8x4x4xbf16>, %w: !filter {ttcore.argument_type = #parameter}, %gain: !channels {ttcore.argument_type = #parameter}, %mean: !channels {ttcore.argument_type = #parameter}, %variance: !channels {ttcore.argument_type = #parameter}) -> !image {
  %a = "ttir.pad"(%x) <{padding = array<i32: 0, 0, 0, 0, 1, 1, 2, 0>, value = 0.0 : f32}> : (tensor<2x8x4x4xbf16>) -> !image
  %c = "ttir.conv2d"(%a, %w) <{stride = 1 : i32, padding = 0 : i32, dilation = 1 : i32, groups = 1 : i32, channel_dim = 1, height_dim = 2, width_dim = 3}> : (!image, !filter) -> !image
  %n = "ttir.batch_norm_inference"(%c, %gain, %mean, %mean, %variance) <{dimension = 1 : i32, epsilon = 1.0e-3 : f32}> : (!image, !channels, !channels, !channels, !channels) -> !image
  %y = "ttir.relu"(%n) : (!image) -> !image
  return %y : !image
}
// -----
// Rotary embedding.
// ops: rotary_embedding
func.func @main(%x: !heads, %cos: tensor<1x1x32x64xbf16>, %sin: tensor<1x1x32x64xbf16>) -> !heads {
  %low = "ttir.slice_static"(%x) <{begins = [0, 0, 0, 0], ends = [1, 4, 32, 32], step = [1, 1, 1, 1]}> : (!heads) -> !half
  %high = "ttir.slice_static"(%x) <{begins = [0, 0, 0, 32], ends = [1, 4, 32, 64], step = [1, 1, 1, 1]}> : (!heads) -> !half
  %n = "ttir.neg"(%high) : (!half) -> !half
  %r = "ttir.concat"(%n, %low) <{dim = 3 : si32}> : (!half, !half) -> !heads
  %a = "ttir.multiply"(%x, %cos) : (!heads, tensor<1x1x32x64xbf16>) -> !heads
  %b = "ttir.multiply"(%r, %sin) : (!heads, tensor<1x1x32x64xbf16>) -> !heads
  %y = "ttir.add"(%a, %b) : (!heads, !heads) -> !heads
  return %y : !heads
}
// -----
// Heads that are repeated.
// ops: repeat_interleave
func.func @main(%x: tensor<1x2x32x64xbf16>) -> !heads {
  %a = "ttir.reshape"(%x) <{shape = [1 : i32, 2 : i32, 1 : i32, 32 : i32, 64 : i32]}> : (tensor<1x2x32x64xbf16>) -> tensor<1x2x1x32x64xbf16>
  %b = "ttir.broadcast"(%a) <{broadcast_dimensions = array<i64: 1, 1, 2, 1, 1>}> : (tensor<1x2x1x32x64xbf16>) -> tensor<1x2x2x32x64xbf16>
  %y = "ttir.reshape"(%b) <{shape = [1 : i32, 4 : i32, 32 : i32, 64 : i32]}> : (tensor<1x2x2x32x64xbf16>) -> !heads
  return %y : !heads
}
// -----
// Attention, and the joining of its heads.
// ops: scaled_dot_product_attention concatenate_heads
func.func @main(%q: !heads, %k: !heads, %v: !heads) -> tensor<1x32x256xbf16> {
  %scale = "ttir.constant"() <{value = dense<0.125> : !one}> : () -> !one
  %kt = "ttir.permute"(%k) <{permutation = array<i64: 0, 1, 3, 2>}> : (!heads) -> !keys
  %a = "ttir.matmul"(%q, %kt) : (!heads, !keys) -> !scores
  %b = "ttir.multiply"(%a, %scale) : (!scores, !one) -> !scores
  %p = "ttir.softmax"(%b) <{dimension = -1 : si32}> : (!scores) -> !scores
  %y = "ttir.matmul"(%p, %v) : (!scores, !heads) -> !heads
  %t = "ttir.permute"(%y) <{permutation = array<i64: 0, 2, 1, 3>}> : (!heads) -> tensor<1x32x4x64xbf16>
  %z = "ttir.reshape"(%t) <{shape = [1 : i32, 32 : i32, 256 : i32]}> : (tensor<1x32x4x64xbf16>) -> tensor<1x32x256xbf16>
  return %z : tensor<1x32x256xbf16>
}
// -----
// The device has no attention in f32.
// ops: matmul softmax matmul
func.func @main(%q: tensor<1x1x32x32xf32>) -> tensor<1x1x32x32xf32> {
  %a = "ttir.matmul"(%q, %q) : (tensor<1x1x32x32xf32>, tensor<1x1x32x32xf32>) -> tensor<1x1x32x32xf32>
  %p = "ttir.softmax"(%a) <{dimension = -1 : si32}> : (tensor<1x1x32x32xf32>) -> tensor<1x1x32x32xf32>
  %y = "ttir.matmul"(%p, %q) : (tensor<1x1x32x32xf32>, tensor<1x1x32x32xf32>) -> tensor<1x1x32x32xf32>
  return %y : tensor<1x1x32x32xf32>
}
// -----
// A batch norm scales a convolution's result instead of its weight if that is far less work.
// ops: get_device conv2d load_cached multiply add
!pixel = tensor<1x1x1x640xbf16>
!large = tensor<640x640x1x1xbf16>
!each = tensor<640xbf16>
func.func @main(%x: !pixel, %w: !large, %each: !each {ttcore.argument_type = #parameter}) -> !pixel {
  %c = "ttir.conv2d"(%x, %w) <{stride = 1 : i32, padding = 0 : i32, dilation = 1 : i32, groups = 1 : i32}> : (!pixel, !large) -> !pixel
  %y = "ttir.batch_norm_inference"(%c, %each, %each, %each, %each) <{dimension = 3 : i32, epsilon = 1.0e-3 : f32}> : (!pixel, !each, !each, !each, !each) -> !pixel
  return %y : !pixel
}
// -----
// The rational function that stands for erf in XLA and torch-mlir.
// ops: erf
func.func @main(%x: !wide) -> !wide {
  %c = "ttir.clamp_scalar"(%x) <{min = -4.0 : f32, max = 4.0 : f32}> : (!wide) -> !wide
  %s = "ttir.multiply"(%c, %c) : (!wide, !wide) -> !wide
  %p0 = "ttir.constant"() <{value = dense<-2.72614237E-10> : !wide}> : () -> !wide
  %pk1 = "ttir.constant"() <{value = dense<2.77068146E-8> : !wide}> : () -> !wide
  %pm1 = "ttir.multiply"(%p0, %s) : (!wide, !wide) -> !wide
  %p1 = "ttir.add"(%pm1, %pk1) : (!wide, !wide) -> !wide
  %pk2 = "ttir.constant"() <{value = dense<-2.10102394E-6> : !wide}> : () -> !wide
  %pm2 = "ttir.multiply"(%p1, %s) : (!wide, !wide) -> !wide
  %p2 = "ttir.add"(%pm2, %pk2) : (!wide, !wide) -> !wide
  %pk3 = "ttir.constant"() <{value = dense<-5.69250624E-5> : !wide}> : () -> !wide
  %pm3 = "ttir.multiply"(%p2, %s) : (!wide, !wide) -> !wide
  %p3 = "ttir.add"(%pm3, %pk3) : (!wide, !wide) -> !wide
  %pk4 = "ttir.constant"() <{value = dense<-7.34990637E-4> : !wide}> : () -> !wide
  %pm4 = "ttir.multiply"(%p3, %s) : (!wide, !wide) -> !wide
  %p4 = "ttir.add"(%pm4, %pk4) : (!wide, !wide) -> !wide
  %pk5 = "ttir.constant"() <{value = dense<-2.954600e-03> : !wide}> : () -> !wide
  %pm5 = "ttir.multiply"(%p4, %s) : (!wide, !wide) -> !wide
  %p5 = "ttir.add"(%pm5, %pk5) : (!wide, !wide) -> !wide
  %pk6 = "ttir.constant"() <{value = dense<-0.0160960332> : !wide}> : () -> !wide
  %pm6 = "ttir.multiply"(%p5, %s) : (!wide, !wide) -> !wide
  %p6 = "ttir.add"(%pm6, %pk6) : (!wide, !wide) -> !wide
  %q0 = "ttir.constant"() <{value = dense<-1.45660715E-5> : !wide}> : () -> !wide
  %qk1 = "ttir.constant"() <{value = dense<-2.13374049E-4> : !wide}> : () -> !wide
  %qm1 = "ttir.multiply"(%q0, %s) : (!wide, !wide) -> !wide
  %q1 = "ttir.add"(%qm1, %qk1) : (!wide, !wide) -> !wide
  %qk2 = "ttir.constant"() <{value = dense<-0.00168282702> : !wide}> : () -> !wide
  %qm2 = "ttir.multiply"(%q1, %s) : (!wide, !wide) -> !wide
  %q2 = "ttir.add"(%qm2, %qk2) : (!wide, !wide) -> !wide
  %qk3 = "ttir.constant"() <{value = dense<-0.00737332925> : !wide}> : () -> !wide
  %qm3 = "ttir.multiply"(%q2, %s) : (!wide, !wide) -> !wide
  %q3 = "ttir.add"(%qm3, %qk3) : (!wide, !wide) -> !wide
  %qk4 = "ttir.constant"() <{value = dense<-0.0142647391> : !wide}> : () -> !wide
  %qm4 = "ttir.multiply"(%q3, %s) : (!wide, !wide) -> !wide
  %q4 = "ttir.add"(%qm4, %qk4) : (!wide, !wide) -> !wide
  %n = "ttir.multiply"(%c, %p6) : (!wide, !wide) -> !wide
  %r = "ttir.div"(%n, %q4) : (!wide, !wide) -> !wide
  %y = "ttir.clamp_scalar"(%r) <{min = -1.0 : f32, max = 1.0 : f32}> : (!wide) -> !wide
  return %y : !wide
}
// -----
// A layer norm whose variance is taken in f64.
// ops: layer_norm
func.func @main(%x: !wide) -> !wide {
  %epsilon = "ttir.constant"() <{value = dense<0.001> : tensor<1x1xf32>}> : () -> tensor<1x1xf32>
  %w = "ttir.typecast"(%x) : (!wide) -> tensor<32x64xf64>
  %wm = "ttir.mean"(%w) <{dim_arg = [1 : i32], keep_dim = true}> : (tensor<32x64xf64>) -> tensor<32x1xf64>
  %wc = "ttir.subtract"(%w, %wm) : (tensor<32x64xf64>, tensor<32x1xf64>) -> tensor<32x64xf64>
  %ws = "ttir.multiply"(%wc, %wc) : (tensor<32x64xf64>, tensor<32x64xf64>) -> tensor<32x64xf64>
  %wv = "ttir.mean"(%ws) <{dim_arg = [1 : i32], keep_dim = true}> : (tensor<32x64xf64>) -> tensor<32x1xf64>
  %v = "ttir.typecast"(%wv) : (tensor<32x1xf64>) -> tensor<32x1xf32>
  %e = "ttir.add"(%v, %epsilon) : (tensor<32x1xf32>, tensor<1x1xf32>) -> tensor<32x1xf32>
  %r = "ttir.rsqrt"(%e) : (tensor<32x1xf32>) -> tensor<32x1xf32>
  %m = "ttir.mean"(%x) <{dim_arg = [1 : i32], keep_dim = true}> : (!wide) -> tensor<32x1xf32>
  %c = "ttir.subtract"(%x, %m) : (!wide, tensor<32x1xf32>) -> !wide
  %y = "ttir.multiply"(%c, %r) : (!wide, tensor<32x1xf32>) -> !wide
  return %y : !wide
}
