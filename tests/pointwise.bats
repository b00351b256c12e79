#!/usr/bin/env bats
load helpers

@test "elementwise, reduction and block-float kernels pass their tests on the lesser instruction sets" {
    local isa program
    for isa in generic avx2; do
        for program in formula reduce block_float; do
            TT_ISA=$isa "$BUILD/tests/unit/$program"
        done
    done
}

# values OP ATTRIBUTES ELEMENTS [OPTION...]: what tt-run prints for an op on four bf16 elements, less spacing.
values() {
    local type='tensor<1x4xbf16>'
    tt-parse <<EOF | tt-run --emit=text --lenient "${@:4}" 2>/dev/null | tail -n 1 | tr -d ' []'
func.func @main() -> $type {
  %0 = "${1%.*}.constant"() <{value = dense<[[$3]]> : $type}> : () -> $type
  %1 = "$1"(%0) <{$2}> : ($type) -> $type
  return %1 : $type
}
EOF
}

@test "arithmetic on the device passes through the packer, and selection does not" {
    # 1.0625 squared lies halfway between 1.125 and 1.1328125.
    [[ $(values ttnn.pow_scalar 'rhs = 2 : i32' '1.0625, 1.0, 1.0, 1.0') == 1.13*,1,1,1 ]]
    [ "$(values ttnn.pow_scalar 'rhs = 2 : i32' '1.0625, 1.0, 1.0, 1.0' --numerics=ideal)" = 1.125,1,1,1 ]
    [ "$(values ttnn.sqrt '' '4.0, -1.0, -0.0, 0.0')" = 2,inf,0,0 ]
    [ "$(values ttnn.sqrt '' '4.0, -1.0, -0.0, 0.0' --numerics=ideal)" = 2,nan,-0,0 ]
    [ "$(values ttnn.neg '' '0.0, 0x7FC0, 0x7F80, 1.0')" = -0,nan,-inf,-1 ]
}

@test "softmax on the device overflows unless it is asked to be stable" {
    local large='200.0, 200.0, 0.0, 0.0'
    [ "$(values ttnn.softmax 'dimension = 1 : si32' "$large")" = inf,inf,0,0 ]
    [ "$(values ttnn.softmax 'dimension = 1 : si32, numericStable = true' "$large")" = 0.5,0.5,0,0 ]
    [ "$(values ttir.softmax 'dimension = 1 : si32' "$large")" = 0.5,0.5,0,0 ]
}

@test "arithmetic on a quantized tensor is refused" {
    local type='tensor<2x!quant.uniform<i8:f32, 0.5:3>>'
    tt-parse -o m.tts <<EOF
func.func @main(%x: $type) -> $type {
  %0 = "ttir.neg"(%x) : ($type) -> $type
  return %0 : $type
}
EOF
    run -2 tt-run --random -o out.tts m.tts
    [[ $output == *"'ttir.neg' op computes on a quantized input"* ]]
    run -2 tt-lower -o out.tts m.tts
    [[ $output == *"'ttir.neg' op computes on a quantized input"* ]]
}
