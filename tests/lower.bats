# Compiling TTIR: what the device computes is what the reference does, with no more ops than the rules need.
load helpers
load lowering

# Every function of the file gives the values that the comments before it state, as the reference and at each level.
gives_stated_values() {
    local name wanted level
    tt-parse "$1" >reference.tts
    for level in 0 1 2; do
        tt-lower -O$level reference.tts >O$level.tts
    done
    awk '/^\/\/ gives / { print substr($0, 10) >"pending" }
         /^func.func/ { close("pending"); sub(/\(.*/, "", $2); system("mv pending " substr($2, 2) ".wanted") }' "$1"
    for wanted in *.wanted; do
        name=${wanted%.wanted}
        for level in reference O0 O1 O2; do
            echo "@$name, $level"
            values --function "$name" $level.tts | diff "$wanted" -
        done
    done
}

lowered() {
    tt-parse | tt-lower -O0 --emit=mlir "$@"
}

@test "ops keep their meaning on dtypes that the device lacks" {
    gives_stated_values "$ROOT/tests/lower/element_types.mlir"
}

@test "integers, and data that is only moved, stay exact" {
    gives_stated_values "$ROOT/tests/lower/exact.mlir"
}

@test "ops that pick elements lower exactly for every dtype" {
    for dtype in i1 i8 ui8 i16 ui16 i32 ui32 i64 ui64 f16 bf16 f32; do
        echo "$dtype"
        sed "s/xT>/x$dtype>/g" "$ROOT/tests/lower/any_dtype.mlir" | tt-parse >program.tts
        tt-run --random=1 --save-inputs in.tar -o golden.tar program.tts
        tt-lower -O0 program.tts | tt-run --inputs in.tar | tt-diff --exact golden.tar
    done
}

@test "an embedding's indices are cast on the device while tiled, which January 2025 can run" {
    tt-parse >program.tts <<'END'
func.func @main(%ids: tensor<4x32xbf16>, %table: tensor<200x64xbf16>) -> tensor<4x32x64xbf16> {
  %0 = "ttir.embedding"(%ids, %table) : (tensor<4x32xbf16>, tensor<200x64xbf16>) -> tensor<4x32x64xbf16>
  return %0 : tensor<4x32x64xbf16>
}
END
    tt-lower -O0 --emit=mlir program.tts >lowered.mlir
    [ "$(ops <lowered.mlir)" = "typecast to_layout embedding" ]
    grep -q 'memref<200x64xbf16, #ttnn.buffer_type<dram>>' lowered.mlir
    tt-run --random --save-inputs in.tar -o golden.tar program.tts
    tt-parse lowered.mlir | tt-run --runtime 2025-01 --inputs in.tar | tt-diff --exact golden.tar
}

@test "a weight that ends in its contracted dim is read transposed, with the fidelity that is asked for" {
    lowered --math-fidelity hifi2 >lowered.mlir <<'END'
func.func @main(%x: tensor<2x8x16xbf16>, %w: tensor<4x16xbf16>) -> tensor<2x8x4xbf16> {
  %0 = "ttir.dot_general"(%x, %w) <{batch_dims_lhs = array<i64>, contract_dims_lhs = array<i64: 2>,
      batch_dims_rhs = array<i64>, contract_dims_rhs = array<i64: 1>}>
      : (tensor<2x8x16xbf16>, tensor<4x16xbf16>) -> tensor<2x8x4xbf16>
  return %0 : tensor<2x8x4xbf16>
}
END
    [ "$(ops <lowered.mlir)" = matmul ]
    grep -q 'transpose_b = true' lowered.mlir
    grep -q 'math_fidelity = hifi2.*fp32_dest_acc_en = true' lowered.mlir
}

@test "a convolution's weight is never tiled, where padding would take more than all of DRAM" {
    tt-parse >program.tts <<'END'
func.func @main(%x: tensor<1x2x2x4096xbf16>, %w: tensor<1x1x4096x4096xbf16>) -> tensor<1x2x2x4096xbf16> {
  %0 = "ttir.permute"(%w) <{permutation = array<i64: 3, 2, 0, 1>}>
      : (tensor<1x1x4096x4096xbf16>) -> tensor<4096x4096x1x1xbf16>
  %1 = "ttir.conv2d"(%x, %0) <{stride = 1 : i32, padding = 0 : i32, dilation = 1 : i32, groups = 1 : i32}>
      : (tensor<1x2x2x4096xbf16>, tensor<4096x4096x1x1xbf16>) -> tensor<1x2x2x4096xbf16>
  return %1 : tensor<1x2x2x4096xbf16>
}
END
    tt-lower -O0 program.tts | tt-run --dry-run
    [ "$(tt-lower -O0 --emit=mlir program.tts | ops)" = "get_device permute reshape from_device conv2d reshape" ]
}

@test "attention is one op where the device takes it, and is decomposed where it does not" {
    for case in "32xbf16 1" "32xf32 0" "24xbf16 0"; do
        read -r tail fused <<<"$case"
        type="tensor<1x2x5x$tail>"
        tt-parse >program.tts <<END
func.func @main(%q: $type, %k: $type, %v: $type) -> $type {
  %0 = "ttir.scaled_dot_product_attention"(%q, %k, %v) <{is_causal = true}> : ($type, $type, $type) -> $type
  return %0 : $type
}
END
        [ "$(tt-lower -O0 --emit=mlir program.tts | grep -c '"ttnn.scaled_dot')" = "$fused" ]
        tt-run --random -o golden.tar program.tts
        tt-lower -O0 program.tts | tt-run --random | tt-diff --l2 0.01 golden.tar
    done
}

@test "each tensor is freed right after its last use, unless it is returned" {
    lowered >lowered.mlir <<'END'
func.func @main(%x: tensor<4xf32>, %unused: tensor<4xf32>) -> (tensor<4xf32>, tensor<4xf32>) {
  %a = "ttir.exp"(%x) : (tensor<4xf32>) -> tensor<4xf32>
  %b = "ttir.neg"(%a) : (tensor<4xf32>) -> tensor<4xf32>
  %c = "ttir.add"(%b, %x) : (tensor<4xf32>, tensor<4xf32>) -> tensor<4xf32>
  return %b, %c : tensor<4xf32>, tensor<4xf32>
}
END
    steps=$(sed -n 's/.*"ttnn\.\([a-z]*\)"(\(%[a-z]*\).*/\1 \2/p' lowered.mlir | paste -s -d ,)
    [ "$steps" = "deallocate %unused,exp %x,neg %a,deallocate %a,add %b,deallocate %x" ]
}

@test "a program that names no mesh is lowered for the one that --mesh gives" {
    tt-parse >program.tts <<'END'
func.func @main(%x: tensor<3xi32>) -> tensor<6xi32> {
  %0 = "ttir.all_gather"(%x) <{all_gather_dim = 0 : si32, cluster_axis = 1 : ui32}> : (tensor<3xi32>) -> tensor<6xi32>
  return %0 : tensor<6xi32>
}
END
    run -2 tt-lower -o lowered.tts program.tts
    [[ $output == *"<stdin>:2:8: error: 'ttir.all_gather' op cannot be lowered"*"1x1 mesh"* ]]
    tt-run --mesh 1x2 --random -o golden.tar program.tts
    tt-lower --mesh 1x2 program.tts | tt-run --random | tt-diff --exact golden.tar
}

@test "an op that nothing can lower is an error, unless another function is left to compile" {
    cat >one.mlir <<'END'
func.func @bits(%x: tensor<2xf64>) -> tensor<2xi64> {
  %0 = "ttir.bitcast_convert"(%x) : (tensor<2xf64>) -> tensor<2xi64>
  return %0 : tensor<2xi64>
}
END
    cat one.mlir - >two.mlir <<'END'
func.func @main(%x: tensor<2xf32>) -> tensor<2xf32> {
  %0 = "ttir.neg"(%x) : (tensor<2xf32>) -> tensor<2xf32>
  return %0 : tensor<2xf32>
}
END
    tt-parse -o one.tts one.mlir
    run -2 tt-lower -o lowered.tts one.tts
    [ "$output" = "one.mlir:2:8: error: 'ttir.bitcast_convert' op cannot be lowered: the device has no f64" ]
    tt-parse two.mlir | tt-lower --emit=mlir >lowered.mlir 2>messages
    grep -q "^two.mlir:2:8: warning: 'ttir.bitcast_convert' op cannot be lowered" messages
    grep -q '"ttir.bitcast_convert"' lowered.mlir
    [ "$(ops <lowered.mlir)" = neg ]
}
