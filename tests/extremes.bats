# Valid programs with sizes and dtypes that no model has, of the kinds that fuzzing finds.
load helpers
load lowering

@test "a lowering that needs a tensor past the limits is refused, at the op" {
    local ones=1x1x1x1x1x1x1x1x1x1x1x1x1x1
    tt-parse -o deep.tts <<END
!x = tensor<${ones}x2x2xi32>
func.func @main(%x: !x) -> !x {
  %0 = "ttir.matmul"(%x, %x) : (!x, !x) -> !x
  return %0 : !x
}
END
    run -2 tt-lower -o lowered.tts deep.tts
    [[ $output == *":3:8: error: 'ttir.matmul' op cannot be lowered: it would need a tensor of shape $ones"* ]]
}

@test "an integer matmul in chunks sums them all, and takes few ops for each" {
    tt-parse -o product.tts <<'END'
func.func @main() -> tensor<1x1xi32> {
  %x = "ttir.arange"() <{start = 0, end = 3, step = 1, arange_dimension = 1}> : () -> tensor<2400x3xi32>
  %y = "ttir.arange"() <{start = 5, end = 8, step = 1, arange_dimension = 0}> : () -> tensor<3x2400xi32>
  %0 = "ttir.matmul"(%x, %y) : (tensor<2400x3xi32>, tensor<3x2400xi32>) -> tensor<2400x2400xi32>
  %1 = "ttir.slice_static"(%0) <{begins = [0, 0], ends = [1, 1], step = [1, 1]}>
      : (tensor<2400x2400xi32>) -> tensor<1x1xi32>
  return %1 : tensor<1x1xi32>
}
END
    [ "$(tt-lower product.tts | values)" = 20 ]
    tt-parse <<'END' | tt-lower --emit=mlir >long.mlir
!x = tensor<2x4294967296xi32>
func.func @main(%x: !x) -> tensor<2x2xi32> {
  %0 = "ttir.matmul"(%x, %x) <{transpose_b = true}> : (!x, !x) -> tensor<2x2xi32>
  return %0 : tensor<2x2xi32>
}
END
    [ "$(ops <long.mlir | wc -w)" -lt 4000 ]
}

# Usage: sum_windows INPUT RESULT WINDOW STRIDES SPACING PADDING
sum_windows() {
    tt-parse <<END
func.func @main() -> tensor<$2xi32> {
  %x = "ttir.constant"() <{value = dense<7> : tensor<$1xi32>}> : () -> tensor<$1xi32>
  %0 = "ttir.pooling"(%x) <{window_dimensions = [$3], window_strides = [$4], base_dilations = [$5], padding = [$6],
      window_dilations = [1], pooling_method = #ttir<pooling_method Sum>}> : (tensor<$1xi32>) -> tensor<$2xi32>
  return %0 : tensor<$2xi32>
}
END
}

@test "a pool takes no time over the gaps between dilated elements" {
    [ "$(sum_windows 2 8 2147483641 1 2147483647 0,0 | values)" = "7 0 0 0 0 0 0 7" ]
}

@test "a pool whose steps are too large to count is out of memory" {
    sum_windows 1x1073741824x16384 1073741825x1x1 1 1,2147483647,2147483647 1 0,1073741824,0,0,0,0 >pool.tts
    run -2 tt-run -o results.tts pool.tts
    [[ $output == *"no memory"* ]]
}

@test "an op with no result takes bools for indices" {
    tt-parse <<'END' | tt-lower | tt-run --dry-run
func.func @main(%cache: tensor<5x2x32x2xbf16>, %input: tensor<2x2x40x2xbf16>, %table: tensor<3x2xi1>, %users: tensor<2xi1>) {
  "ttnn.paged_fill_cache"(%cache, %input, %table, %users)
      : (tensor<5x2x32x2xbf16>, tensor<2x2x40x2xbf16>, tensor<3x2xi1>, tensor<2xi1>) -> ()
  return
}
END
}

@test "the source of write_tensor is placed on the host" {
    tt-parse <<'END' | tt-lower --emit=mlir >placed.mlir
func.func @main(%x: tensor<2xf32>, %y: tensor<2xf32>) {
  "ttnn.write_tensor"(%x, %y) : (tensor<2xf32>, tensor<2xf32>) -> ()
  return
}
END
    grep -q system_memory placed.mlir
}

@test "an op that would not take the device's dtypes is refused as unsupported" {
    tt-parse -o mixed.tts <<'END'
!query = tensor<1x1x32x32xi8>
!key = tensor<1x1x32x32xbf16>
func.func @main(%query: !query, %key: !key) -> !query {
  %0 = "ttir.scaled_dot_product_attention"(%query, %key, %key) : (!query, !key, !key) -> !query
  return %0 : !query
}
END
    run -2 tt-lower -o lowered.tts mixed.tts
    [[ $output == *"cannot be lowered: the device lacks one of its dtypes"* ]]
}

@test "a shard's size is limited in elements, not in tiles" {
    sharded() {
        echo "func.func private @f(tensor<32x32xbf16, #ttnn.ttnn_layout<(d0, d1) -> (d0, d1), <1x1>,
            memref<$1x1x!ttcore.tile<32x32, bf16>, #ttnn.buffer_type<l1>>, <height_sharded>>>)"
    }
    sharded $((1 << 34)) | tt-parse | tt-parse --emit=mlir | grep "memref<$((1 << 34))x1x"
    run -1 tt-parse -o out.tts <(sharded $(((1 << 34) + 1)))
    [[ $output == *"a shard may have at most $((1 << 44)) elements"* ]]
}

@test "a single number that is declared with the other rank lowers to the same number" {
    tt-parse -o single.tts <<'END'
func.func @main() -> tensor<1xi32> {
  %x = "ttir.arange"() <{start = 10, end = 19, step = 1, arange_dimension = 0}> : () -> tensor<9xi32>
  %0 = "ttir.index_select"(%x) <{dim = -1, begin = 8, length = 1, stride = 0}> : (tensor<9xi32>) -> tensor<i32>
  %1 = "ttir.sum"(%x) <{keep_dim = false}> : (tensor<9xi32>) -> tensor<1xi32>
  %2 = "ttir.add"(%0, %1) : (tensor<i32>, tensor<1xi32>) -> tensor<1xi32>
  return %2 : tensor<1xi32>
}
END
    tt-run --trace single.tts -o golden.tts
    for level in -O0 -O1; do
        [ "$(tt-lower "$level" single.tts | values)" = $((18 + 126)) ]
        tt-lower "$level" single.tts | tt-run --trace | tt-diff --exact golden.tts
    done
}
