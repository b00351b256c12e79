#!/usr/bin/env bats
load helpers

@test "products, convolutions and attention give the same bits on every instruction set" {
    TT_ISA=generic "$BUILD/tests/unit/products" >generic.txt
    [ -s generic.txt ]
    for isa in avx2 avx512 avx512bf16; do
        TT_ISA=$isa "$BUILD/tests/unit/products" | cmp - generic.txt
    done
}

# The sum of 32 products of two bf16 numbers, as ttnn.matmul gives it with some attributes: LEFT RIGHT ATTRIBUTES OPTION...
device_sum() {
    tt-parse <<EOF | tt-run --emit=text "${@:4}"
func.func @main() -> tensor<1x1xbf16> {
  %a = "ttnn.full"() <{shape = #ttnn.shape<1x32>, fill_value = $1 : f32}> : () -> tensor<1x32xbf16>
  %b = "ttnn.full"() <{shape = #ttnn.shape<32x1>, fill_value = $2 : f32}> : () -> tensor<32x1xbf16>
  %0 = "ttnn.matmul"(%a, %b) <{$3}> : (tensor<1x32xbf16>, tensor<32x1xbf16>) -> tensor<1x1xbf16>
  return %0 : tensor<1x1xbf16>
}
EOF
}

# 1 + 2^-7: the first phase takes the last bit of neither operand.
ODD=1.0078125

@test "matmul defaults to HiFi2 and sums in bf16, which drops the last bit of the left operand alone" {
    [[ $(device_sum 1.0 $ODD '') == *32.5* ]] # The second phase adds 1/8 to 32 twice, and each tie goes up to 1/4.
    [ "$(device_sum $ODD 1.0 '')" = "$(device_sum 1.0 1.0 '')" ]
    [[ $(device_sum $ODD 1.0 '' --numerics=ideal) == *32.25* ]]
}

@test "a compute config sets the fidelity, and one that names none means LoFi" {
    local config='compute_config = #ttnn.device_compute_kernel_config'
    [[ $(device_sum $ODD 1.0 "$config<math_fidelity = hifi4, fp32_dest_acc_en = true>") == *32.25* ]]
    [ "$(device_sum 1.0 $ODD "$config<fp32_dest_acc_en = true>")" = "$(device_sum 1.0 1.0 '')" ]
}

@test "a fused activation that cannot be computed is an error, not left out" {
    run -2 device_sum 1.0 1.0 'activation = "add_unary_sfpu"'
    [[ $output == *"fuses the activation 'add_unary_sfpu'"* ]]
}

@test "a block-float weight gives the same bits whether matmul rounds it or something has read it before" {
    tt-parse "$ROOT/share/examples/mlp.mlir" | tt-lower -o plain.tts
    tt-parse "$ROOT/share/examples/mlp.mlir" | tt-lower --weight-dtype bfp_bf4 -o packed.tts
    tt-run --random=1 packed.tts -o late.tar
    tt-run --random=1 --trace packed.tts | tt-diff --exact late.tar
    tt-run --random=1 plain.tts -o plain.tar
    run -1 tt-diff --exact plain.tar late.tar
}
