// One block of self-attention with its norm and residual: 64 tokens, 4 heads of 32.
!tokens = tensor<64x128xbf16>
!weight = tensor<128x128xbf16>
!split = tensor<1x64x4x32xbf16>
!heads = tensor<1x4x64x32xbf16>
!scores = tensor<1x4x64x64xbf16>

func.func @main(
    %x: !tokens {ttir.name = "x", ttcore.argument_type = #ttcore.argument_type<input>},
    %gain: tensor<128xbf16> {ttir.name = "norm.weight", ttcore.argument_type = #ttcore.argument_type<parameter>},
    %wq: !weight {ttir.name = "query.weight", ttcore.argument_type = #ttcore.argument_type<parameter>},
    %wk: !weight {ttir.name = "key.weight", ttcore.argument_type = #ttcore.argument_type<parameter>},
    %wv: !weight {ttir.name = "value.weight", ttcore.argument_type = #ttcore.argument_type<parameter>},
    %wo: !weight {ttir.name = "output.weight", ttcore.argument_type = #ttcore.argument_type<parameter>})
    -> (!tokens {ttir.name = "y"}) {
  %norm = "ttir.rms_norm"(%x, %gain) <{epsilon = 1.0e-05 : f32, normalized_shape = array<i64: 128>, operandSegmentSizes = array<i32: 1, 1, 0>}> : (!tokens, tensor<128xbf16>) -> !tokens

  %query = "ttir.matmul"(%norm, %wq) : (!tokens, !weight) -> !tokens
  %key = "ttir.matmul"(%norm, %wk) : (!tokens, !weight) -> !tokens
  %value = "ttir.matmul"(%norm, %wv) : (!tokens, !weight) -> !tokens

  %query_split = "ttir.reshape"(%query) <{shape = [1 : i32, 64 : i32, 4 : i32, 32 : i32]}> : (!tokens) -> !split
  %key_split = "ttir.reshape"(%key) <{shape = [1 : i32, 64 : i32, 4 : i32, 32 : i32]}> : (!tokens) -> !split
  %value_split = "ttir.reshape"(%value) <{shape = [1 : i32, 64 : i32, 4 : i32, 32 : i32]}> : (!tokens) -> !split
  %query_heads = "ttir.permute"(%query_split) <{permutation = array<i64: 0, 2, 1, 3>}> : (!split) -> !heads
  %key_heads = "ttir.permute"(%key_split) <{permutation = array<i64: 0, 2, 3, 1>}> : (!split) -> tensor<1x4x32x64xbf16>
  %value_heads = "ttir.permute"(%value_split) <{permutation = array<i64: 0, 2, 1, 3>}> : (!split) -> !heads

  %scores = "ttir.matmul"(%query_heads, %key_heads) : (!heads, tensor<1x4x32x64xbf16>) -> !scores
  %scale = "ttir.full"() <{fill_value = 0.176776695 : f32, shape = array<i32: 1, 1, 1, 1>}> : () -> tensor<1x1x1x1xbf16>
  %scaled = "ttir.multiply"(%scores, %scale) : (!scores, tensor<1x1x1x1xbf16>) -> !scores
  %shares = "ttir.softmax"(%scaled) <{dimension = -1 : si32, numericStable = true}> : (!scores) -> !scores
  %mixed = "ttir.matmul"(%shares, %value_heads) : (!scores, !heads) -> !heads

  %mixed_split = "ttir.permute"(%mixed) <{permutation = array<i64: 0, 2, 1, 3>}> : (!heads) -> !split
  %joined = "ttir.reshape"(%mixed_split) <{shape = [64 : i32, 128 : i32]}> : (!split) -> !tokens
  %output = "ttir.matmul"(%joined, %wo) : (!tokens, !weight) -> !tokens
  %y = "ttir.add"(%x, %output) : (!tokens, !tokens) -> !tokens
  return %y : !tokens
}
