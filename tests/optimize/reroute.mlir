// A batch of single rows that meet one weight becomes one matrix.
// ops: reshape linear reshape
func.func @main(%x: tensor<16x1x256xbf16>, %w: tensor<256x256xbf16>, %b: tensor<256xbf16>) -> tensor<16x1x256xbf16> {
  %y = "ttir.linear"(%x, %w, %b) : (tensor<16x1x256xbf16>, tensor<256x256xbf16>, tensor<256xbf16>) -> tensor<16x1x256xbf16>
  return %y : tensor<16x1x256xbf16>
}
// -----
// But not if the reshapes cost more than that saves.
// ops: matmul
func.func @main(%x: tensor<2x30x64xbf16>, %w: !weight) -> tensor<2x30x64xbf16> {
  %y = "ttir.matmul"(%x, %w) : (tensor<2x30x64xbf16>, !weight) -> tensor<2x30x64xbf16>
  return %y : tensor<2x30x64xbf16>
}
// -----
// Heads are split by transposes.
// ops: reshape permute reshape permute
func.func @main(%x: tensor<128x256xbf16>) -> tensor<2x4x64x64xbf16> {
  %r = "ttir.reshape"(%x) <{shape = [2 : i32, 64 : i32, 4 : i32, 64 : i32]}> : (tensor<128x256xbf16>) -> tensor<2x64x4x64xbf16>
  %y = "ttir.permute"(%r) <{permutation = array<i64: 0, 2, 1, 3>}> : (tensor<2x64x4x64xbf16>) -> tensor<2x4x64x64xbf16>
  return %y : tensor<2x4x64x64xbf16>
}
// -----
// They are joined by the library's op, also where the batch is joined too.
// ops: concatenate_heads reshape
func.func @main(%x: tensor<2x4x64x64xbf16>) -> tensor<128x256xbf16> {
  %p = "ttir.permute"(%x) <{permutation = array<i64: 0, 2, 1, 3>}> : (tensor<2x4x64x64xbf16>) -> tensor<2x64x4x64xbf16>
  %y = "ttir.reshape"(%p) <{shape = [128 : i32, 256 : i32]}> : (tensor<2x64x4x64xbf16>) -> tensor<128x256xbf16>
  return %y : tensor<128x256xbf16>
}
// -----
// One query for each user takes the decode form. The mask is finite, so its scale shows.
// ops: load_cached multiply repeat reshape scaled_dot_product_attention_decode reshape
func.func @main(%x: tensor<16x1024xbf16>, %k: tensor<16x4x256x64xbf16>, %v: tensor<16x4x256x64xbf16>, %m: tensor<16x1x1x256xbf16>) -> tensor<16x1024xbf16> {
  %q = "ttir.reshape"(%x) <{shape = [16 : i32, 16 : i32, 1 : i32, 64 : i32]}> : (tensor<16x1024xbf16>) -> tensor<16x16x1x64xbf16>
  %a = "ttir.scaled_dot_product_attention"(%q, %k, %v, %m) <{is_causal = false, operandSegmentSizes = array<i32: 1, 1, 1, 1, 0>}> : (tensor<16x16x1x64xbf16>, tensor<16x4x256x64xbf16>, tensor<16x4x256x64xbf16>, tensor<16x1x1x256xbf16>) -> tensor<16x16x1x64xbf16>
  %y = "ttir.reshape"(%a) <{shape = [16 : i32, 1024 : i32]}> : (tensor<16x16x1x64xbf16>) -> tensor<16x1024xbf16>
  return %y : tensor<16x1024xbf16>
}
// -----
// With a few queries, the heads that share keys become rows of one.
// ops: repeat reshape scaled_dot_product_attention reshape
func.func @main(%q: tensor<16x16x3x64xbf16>, %k: tensor<16x2x256x64xbf16>, %v: tensor<16x2x256x64xbf16>, %m: tensor<16x1x3x256xbf16>) -> tensor<16x16x3x64xbf16> {
  %y = "ttir.scaled_dot_product_attention"(%q, %k, %v, %m) <{is_causal = false, operandSegmentSizes = array<i32: 1, 1, 1, 1, 0>}> : (tensor<16x16x3x64xbf16>, tensor<16x2x256x64xbf16>, tensor<16x2x256x64xbf16>, tensor<16x1x3x256xbf16>) -> tensor<16x16x3x64xbf16>
  return %y : tensor<16x16x3x64xbf16>
}
// -----
// At one position, rotary embedding has the heads as rows.
// ops: reshape rotary_embedding slice_static reshape
func.func @main(%x: tensor<2x4x1x64xbf16>, %cos: tensor<1x1x1x64xbf16>, %sin: tensor<1x1x1x64xbf16>) -> tensor<2x4x1x64xbf16> {
  %low = "ttir.slice_static"(%x) <{begins = [0, 0, 0, 0], ends = [2, 4, 1, 32], step = [1, 1, 1, 1]}> : (tensor<2x4x1x64xbf16>) -> tensor<2x4x1x32xbf16>
  %high = "ttir.slice_static"(%x) <{begins = [0, 0, 0, 32], ends = [2, 4, 1, 64], step = [1, 1, 1, 1]}> : (tensor<2x4x1x64xbf16>) -> tensor<2x4x1x32xbf16>
  %n = "ttir.neg"(%high) : (tensor<2x4x1x32xbf16>) -> tensor<2x4x1x32xbf16>
  %r = "ttir.concat"(%n, %low) <{dim = 3 : si32}> : (tensor<2x4x1x32xbf16>, tensor<2x4x1x32xbf16>) -> tensor<2x4x1x64xbf16>
  %a = "ttir.multiply"(%x, %cos) : (tensor<2x4x1x64xbf16>, tensor<1x1x1x64xbf16>) -> tensor<2x4x1x64xbf16>
  %b = "ttir.multiply"(%r, %sin) : (tensor<2x4x1x64xbf16>, tensor<1x1x1x64xbf16>) -> tensor<2x4x1x64xbf16>
  %y = "ttir.add"(%a, %b) : (tensor<2x4x1x64xbf16>, tensor<2x4x1x64xbf16>) -> tensor<2x4x1x64xbf16>
  return %y : tensor<2x4x1x64xbf16>
}
// -----
// Reshapes cancel across a norm.
// ops: rms_norm
func.func @main(%x: !x, %w: !vector) -> !x {
  %r = "ttir.reshape"(%x) <{shape = [32 : i32, 1 : i32, 64 : i32]}> : (!x) -> tensor<32x1x64xbf16>
  %n = "ttir.rms_norm"(%r, %w) <{normalized_shape = array<i64: 64>, operandSegmentSizes = array<i32: 1, 1, 0>}> : (tensor<32x1x64xbf16>, !vector) -> tensor<32x1x64xbf16>
  %y = "ttir.reshape"(%n) <{shape = [32 : i32, 64 : i32]}> : (tensor<32x1x64xbf16>) -> !x
  return %y : !x
}
// -----
// argmax gets rows, which all cores search.
// ops: to_layout argmax typecast to_layout
func.func @main(%x: tensor<2x4096xbf16>) -> tensor<2xi32> {
  %y = "ttir.argmax"(%x) <{dim_arg = [1 : i32], keep_dim = false}> : (tensor<2x4096xbf16>) -> tensor<2xi32>
  return %y : tensor<2xi32>
}
