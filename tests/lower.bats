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

@test "a 64-bit constant is not saturated where that would change a result that fits" {
    gives_stated_values "$ROOT/tests/lower/wide_constants.mlir"
    tt-lower -o lowered.tts reference.tts 2>messages
    [ ! -s messages ]
}

@test "an op that has to compute on a saturated constant is warned of" {
    lowered 2>messages >lowered.mlir <<'END'
func.func @main(%n: tensor<2xi64>) -> tensor<2xi64> {
  %wide = "ttir.constant"() <{value = dense<1099511627776> : tensor<2xi64>}> : () -> tensor<2xi64>
  %0 = "ttir.right_shift"(%wide, %n) : (tensor<2xi64>, tensor<2xi64>) -> tensor<2xi64>
  return %0 : tensor<2xi64>
}
END
    grep "^<stdin>:3:8: warning: 'ttir.right_shift' op reads a constant that 32 bits do not hold" messages
}

@test "softmax is stable only where the program says so" {
    for case in ":0" ", numericStable = false:0" ", numericStable = true:1"; do
        lowered >lowered.mlir <<END
func.func @main(%x: tensor<1x32xf32>) -> tensor<1x32xf32> {
  %0 = "ttir.softmax"(%x) <{dimension = 1 : si32${case%:*}}> : (tensor<1x32xf32>) -> tensor<1x32xf32>
  return %0 : tensor<1x32xf32>
}
END
        [ "$(ops <lowered.mlir)" = softmax ]
        [ "$(grep -c 'numericStable = true' lowered.mlir)" = "${case##*:}" ]
    done
}

@test "elided constants stay marked and apart, and are not taken for zero" {
    tt-parse >program.tts <<'END'
func.func @main(%x: tensor<4xf64>) -> tensor<4xf64> {
  %a = "ttir.constant"() <{value = dense_resource<__elided__> : tensor<4xf64>}> : () -> tensor<4xf64>
  %b = "ttir.constant"() <{value = dense_resource<__elided__> : tensor<4xf64>}> : () -> tensor<4xf64>
  %0 = "ttir.add"(%x, %a) : (tensor<4xf64>, tensor<4xf64>) -> tensor<4xf64>
  %1 = "ttir.subtract"(%0, %b) : (tensor<4xf64>, tensor<4xf64>) -> tensor<4xf64>
  return %1 : tensor<4xf64>
}
END
    for level in 0 1 2; do
        tt-lower -O$level --emit=mlir program.tts >lowered.mlir
        [ "$(grep -c __elided__ lowered.mlir)" = 2 ]
        [[ $(ops <lowered.mlir) == *"add subtract"* ]]
    done
}

@test "every function says what it is for, and quantized ops what they store" {
    tt-parse >program.tts <<'END'
!real = tensor<2x3xf32>
!bytes = tensor<2x3x!quant.uniform<i8:f32, 0.5:3>>
!words = tensor<2x3x!quant.uniform<i32:f32:1, {0.25, 0.5, 2.0}>>
func.func @main(%x: !real) -> (!bytes, !real) {
  %0 = "ttir.quantize"(%x) : (!real) -> !bytes
  %1 = "ttir.quantize"(%x) : (!real) -> !words
  %2 = "ttir.dequantize"(%1) : (!words) -> !real
  return %0, %2 : !bytes, !real
}
END
    tt-lower --emit=mlir program.tts >lowered.mlir
    grep 'func.func @main.*tt.function_type = "forward_device"' lowered.mlir
    [ "$(grep -c 'func.func private' lowered.mlir)" = "$(grep -c 'tt.function_type = "const_eval"' lowered.mlir)" ]
    grep -E '"ttnn.quantize".*-> tensor<2x3x!quant.uniform<i32:f32, (0.5|5.0+e-01):3>' lowered.mlir
    grep -F '"ttnn.dequantize"(%1, ' lowered.mlir | grep -F '(tensor<2x3x!quant.uniform<i32:f32:1, {'
    tt-run --random -o golden.tar program.tts
    tt-parse lowered.mlir | tt-run --random | tt-diff --exact golden.tar
}

@test "a scale or zero point is hoisted alone, where upstream's translator looks for it" {
    tt-parse >program.tts <<'END'
!real = tensor<2x3xf32>
!stored = tensor<2x3x!quant.uniform<i32:f32, 0.5>>
func.func @main(%x: !real, %w: !real {ttcore.argument_type = #ttcore.argument_type<parameter>}) -> (!stored, !stored) {
  %0 = "ttir.quantize"(%x) : (!real) -> !stored
  %1 = "ttir.quantize"(%w) : (!real) -> !stored
  return %0, %1 : !stored, !stored
}
END
    tt-lower --emit=mlir program.tts >lowered.mlir
    [ "$(grep -c '%[a-z0-9]* = "ttcore.load_cached"()' lowered.mlir)" = 2 ]
}

@test "every op and argument keeps its place in the model" {
    tt-parse >program.tts <<'END'
func.func @main(%x: tensor<32x64xbf16> loc("x"),
    %w: tensor<32x64xf16> {ttcore.argument_type = #ttcore.argument_type<parameter>} loc("w")) -> tensor<32x32xi1> {
  %0 = "ttir.exp"(%w) : (tensor<32x64xf16>) -> tensor<32x64xf16> loc("scale")
  %1 = "ttir.dot_general"(%x, %0) <{batch_dims_lhs = array<i64>, contract_dims_lhs = array<i64: 1>,
      batch_dims_rhs = array<i64>, contract_dims_rhs = array<i64: 1>}>
      : (tensor<32x64xbf16>, tensor<32x64xf16>) -> tensor<32x32xbf16> loc("project")
  %2 = "ttir.typecast"(%1) : (tensor<32x32xbf16>) -> tensor<32x32xi1> loc("test")
  return %2 : tensor<32x32xi1> loc("end")
}
END
    for level in 0 1 2; do
        tt-lower -O$level --emit=mlir program.tts >lowered.mlir
        grep -E '"ttnn\.[a-z_]*"\(|load_cached|func.func.*\(%' lowered.mlir >placed.mlir
        run -1 grep -v ' loc(' placed.mlir
        for pair in exp:scale matmul:project ne:test; do
            place=$(sed -n "s/.*\"ttnn.${pair%:*}\".* loc(\(.*\))$/\1/p" placed.mlir)
            [ "$place" = "\"${pair#*:}\"" ] || grep -Fx "$place = loc(\"${pair#*:}\")" lowered.mlir
        done
    done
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
func.func @main(%ids: tensor<4x32xi32>, %table: tensor<200x64xbf16>) -> tensor<4x32x64xbf16> {
  %0 = "ttir.embedding"(%ids, %table) : (tensor<4x32xi32>, tensor<200x64xbf16>) -> tensor<4x32x64xbf16>
  return %0 : tensor<4x32x64xbf16>
}
END
    tt-lower -O0 --emit=mlir program.tts >lowered.mlir
    [ "$(ops <lowered.mlir)" = "typecast embedding" ]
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
    [[ $(tt-lower -O0 --emit=mlir program.tts | ops) != *to_layout* ]]
}

@test "attention is one op where the device takes it, and is decomposed where it does not" {
    for case in "32xbf16 1" "32xf32 0" "24xbf16 1" "24xf32 0"; do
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

@test "no op is given a tensor with no elements" {
    tt-parse >program.tts <<'END'
!none = tensor<2x0xf32>
!some = tensor<2x3xf32>
func.func @main(%none: !none, %x: !some) -> (tensor<2x6xf32>, !some, !some, tensor<2xf32>) {
  %0 = "ttir.concat"(%x, %none, %x) <{dim = 1 : si32}> : (!some, !none, !some) -> tensor<2x6xf32>
  %1 = "ttir.concat"(%none, %x) <{dim = 1 : si32}> : (!none, !some) -> !some
  %2 = "ttir.pad"(%none) <{padding = array<i32: 0, 0, 1, 2>, value = 7.0 : f32}> : (!none) -> !some
  %3 = "ttir.prod"(%none) <{dim_arg = [1 : i32], keep_dim = false}> : (!none) -> tensor<2xf32>
  return %0, %1, %2, %3 : tensor<2x6xf32>, !some, !some, tensor<2xf32>
}
END
    [ "$(tt-lower -O0 --emit=mlir program.tts | ops)" = "get_device concat full full" ]
    tt-run --random -o golden.tar program.tts
    tt-lower -O0 program.tts | tt-run --random | tt-diff --exact golden.tar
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
    tt-lower --mesh 1x2 program.tts -o lowered.tts
    tt-run --random lowered.tts | tt-diff --exact golden.tar
    run -0 tt-lower --mesh 2x1 lowered.tts -o again.tts
    [[ $output == *"warning: --mesh has no effect: the program names its own mesh, of 1x2"* ]]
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
