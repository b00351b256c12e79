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

# A matmul of 4096x3584 by 3584x2048 with this attribute.
configured_matmul() {
    local tiles='#ttnn.ttnn_layout<(d0, d1) -> (d0, d1), <1x1>, memref<1x1x!ttcore.tile<32x32, bf16>, #ttnn.buffer_type<dram>>, <interleaved>>'
    cat <<EOF
#t = $tiles
func.func @main(%a: tensor<4096x3584xbf16, #t>, %b: tensor<3584x2048xbf16, #t>) -> tensor<4096x2048xbf16, #t> {
  %0 = "ttnn.matmul"(%a, %b) <{$1}> : (tensor<4096x3584xbf16, #t>, tensor<3584x2048xbf16, #t>) -> tensor<4096x2048xbf16, #t>
  return %0 : tensor<4096x2048xbf16, #t>
}
EOF
}

blocks_of_depth() {
    echo "matmul_program_config = #ttnn.matmul_multi_core_reuse_multi_cast_program_config<" \
        "compute_with_storage_grid_size = #ttnn.core_coord<8, 8>, in0_block_w = $1, out_subblock_h = 1," \
        "out_subblock_w = 2, out_block_h = 16, out_block_w = 8, per_core_m = 16, per_core_n = 8," \
        "transpose_mcast = false, fuse_batch = true>"
}

@test "a config with a value that no release had is an error at its op" {
    configured_matmul 'compute_config = #ttnn.device_compute_kernel_config<math_fidelity = hifi5>' >m.mlir
    run -1 tt-parse --emit=mlir m.mlir
    [[ ${lines[0]} == "m.mlir:3:8: error: "*'math_fidelity = hifi5, which must be lofi, hifi2, hifi3 or hifi4' ]]
}

@test "a config's unknown field is kept, with a warning that gives the nearest name" {
    configured_matmul 'compute_config = #ttnn.device_compute_kernel_config<fp32_dest_acc = true>' >m.mlir
    run -0 --separate-stderr tt-parse --emit=mlir m.mlir
    [[ $output == *'<fp32_dest_acc = true>'* ]]
    # shellcheck disable=SC2154
    [[ $stderr == "m.mlir:3:8: warning: "*"the nearest is 'fp32_dest_acc_en'"* ]]
}

@test "a program config that lacks a field is not checked, and a warning says so" {
    configured_matmul "$(blocks_of_depth 14 | sed 's/per_core_m = 16,//')" >m.mlir
    run -0 tt-parse m.mlir -o m.tts
    [[ $output == *'lacks its field per_core_m'* ]]
    tt-run --dry-run m.tts
}

@test "a matmul whose blocks overflow L1 is told the deepest that fit" {
    configured_matmul "$(blocks_of_depth 14)" | tt-parse >m.tts
    run -1 tt-run --dry-run m.tts
    [[ $output == *'it fits with in0_block_w = 8 in its program config'* ]]
    configured_matmul "$(blocks_of_depth 8)" | tt-parse | tt-run --dry-run
}

# Decode attention over 8 users and this many keys of this size, in TTIR.
decode() {
    local query="tensor<1x8x8x$2xbf16>" cache="tensor<8x1x$1x$2xbf16>"
    tt-parse <<EOF
func.func @main(%q: $query, %k: $cache, %v: $cache, %p: tensor<8xi32>) -> $query {
  %0 = "ttir.scaled_dot_product_attention_decode"(%q, %k, %v, %p) <{operandSegmentSizes = array<i32: 1, 1, 1, 0, 1, 0>}>
      : ($query, $cache, $cache, tensor<8xi32>) -> $query
  return %0 : $query
}
EOF
}

@test "decode attention gets a program config where the library's own chunks would throw or overflow" {
    for sizes in '100 64' '1024 512'; do
        read -r keys size <<<"$sizes"
        decode "$keys" "$size" | tt-lower --emit=mlir >lowered.mlir
        grep 'attention_decode.*sdpa_program_config' lowered.mlir
        tt-parse lowered.mlir | tt-run --dry-run
    done
    decode 1024 64 | tt-lower --emit=mlir >lowered.mlir
    run -1 grep sdpa_program_config lowered.mlir
}

@test "decode attention that overflows L1 is told chunks that fit" {
    decode 1024 512 | tt-lower --emit=mlir >lowered.mlir
    sed -E 's/k_chunk_size = [0-9]+/k_chunk_size = 512/' lowered.mlir | tt-parse >long.tts
    run -1 tt-run --dry-run long.tts
    [[ $output =~ fits\ with.*(k_chunk_size\ =\ [0-9]+,\ max_cores_per_head_batch\ =\ [0-9]+) ]]
    sed -E "s/k_chunk_size = [^>]*/${BASH_REMATCH[1]}/" lowered.mlir | tt-parse | tt-run --dry-run
}
