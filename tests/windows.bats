#!/usr/bin/env bats
load helpers

# One TTNN convolution of bf16 with a 3x3 window, whose input is then used again: SIDE CHANNELS LAYOUT ATTRIBUTES
convolution() {
    local image="tensor<1x1x$(($1 * $1))x$2xbf16, #$3>" weight="tensor<$2x$2x3x3xbf16, #host>"
    local result="tensor<1x1x$(($1 * $1))x$2xbf16, #tile>"
    cat "$BATS_TEST_DIRNAME/rules/layouts.mlir" - <<END | tt-parse
func.func @main(%x: $image, %w: $weight) -> ($result, $image) {
  %0 = "ttnn.conv2d"(%x, %w) <{batch_size = 1 : i32, input_height = $1 : i32, input_width = $1 : i32, groups = 1 : i32,
      in_channels = $2 : i32, out_channels = $2 : i32, kernel_size = array<i32: 3, 3>, stride = array<i32: 1, 1>,
      padding = array<i32: 1, 1>, dilation = array<i32: 1, 1>, $4}> : ($image, $weight) -> $result
  return %0, %x : $result, $image
}
END
}

@test "deallocate_activation frees an input in L1, and one in DRAM only before November 2025" {
    local config='conv2d_config = #ttnn.conv2d_config<deallocate_activation = true>'
    convolution 16 32 tile "$config" >dram.tts
    convolution 16 32 l1 "$config" >l1.tts
    tt-run --dry-run --runtime 2025-11 dram.tts
    run -1 tt-run --dry-run --runtime 2025-10 dram.tts
    [[ $output == *"[use-after-free]"* ]]
    run -1 tt-run --dry-run --runtime 2026-08 l1.tts
    [[ $output == *"[use-after-free]"* ]]
}

@test "a convolution that lacks room is told of a block height with which it has room" {
    local whole='conv2d_slice_config = #ttnn.conv2d_slice_config<l1_full, 0>'
    convolution 256 128 tile "$whole" >large.tts
    run -1 tt-run --dry-run --runtime 2026-08 large.tts
    [[ $output =~ set\ (act_block_h_override\ =\ [0-9]+) ]]
    convolution 256 128 tile "$whole, conv2d_config = #ttnn.conv2d_config<${BASH_REMATCH[1]}>" |
        tt-run --dry-run --runtime 2026-08
}

@test "a convolution that no block height helps is told to let the library slice it its own way" {
    convolution 4096 128 tile 'conv2d_slice_config = #ttnn.conv2d_slice_config<dram_width, 0>' >large.tts
    run -1 tt-run --dry-run --runtime 2026-08 large.tts
    [[ $output == *"leave conv2d_slice_config out"* ]]
    convolution 4096 128 tile 'conv2d_config = #ttnn.conv2d_config<>' | tt-run --dry-run --runtime 2026-08
}

# Lowers one TTIR op into lowered.mlir, which must run as it is declared: OP ATTRIBUTES RESULT OPERAND...
lower_one() {
    local arguments=() names=() types=() IFS=,
    for shape in "${@:4}"; do
        types+=("tensor<${shape}xbf16>")
        arguments+=("%x${#names[@]}: ${types[-1]}")
        names+=("%x${#names[@]}")
    done
    tt-parse <<END | tt-lower --emit=mlir -o lowered.mlir
func.func @main(${arguments[*]}) -> tensor<$3xbf16> {
  %0 = "ttir.$1"(${names[*]}) <{$2}> : (${types[*]}) -> tensor<$3xbf16>
  return %0 : tensor<$3xbf16>
}
END
    tt-parse lowered.mlir | tt-run --dry-run 2>messages.txt
    run -1 grep warning messages.txt
}

@test "tt-lower gives the smallest blocks to a convolution that no slicing fits" {
    lower_one conv2d 'stride = 1 : i32, padding = 1 : i32, dilation = 1 : i32, groups = 1 : i32' \
        32x4x512x64 32x4x512x2048 64x2048x3x3
    grep -q 'act_block_h_override = 32' lowered.mlir
}

@test "tt-lower declares the result of a sliced pool as the images that the library gives" {
    lower_one max_pool2d 'kernel = 2 : i32, stride = 1 : i32, padding = 0 : i32, dilation = 1 : i32, ceil_mode = false' \
        8x223x223x128 8x224x224x128
    grep -q 'ttnn.max_pool2d.*-> tensor<8x223x223x128x' lowered.mlir
}

@test "tt-lower pads the channels of a pool whose rows the library would pad" {
    lower_one max_pool2d 'kernel = 2 : i32, stride = 2 : i32, padding = 0 : i32, dilation = 1 : i32, ceil_mode = false' \
        2x4x4x24 2x8x8x24
    grep -q 'ttnn.max_pool2d.*channels = 32 ' lowered.mlir
}

@test "tt-lower moves tables to DRAM before many convolutions exhaust L1_SMALL" {
    local weight='tensor<32x32x2x2xbf16>' inputs='' outputs='' returned='' body=''
    local window='stride = 2 : i32, padding = 0 : i32, output_padding = 0 : i32, dilation = 1 : i32, groups = 1 : i32'
    for side in $(seq 100 160); do
        local image="tensor<1x${side}x${side}x32xbf16>" result="tensor<1x$((2 * side))x$((2 * side))x32xbf16>"
        inputs+=", %x$side: $image" outputs+=", $result" returned+=", %y$side"
        body+="%y$side = \"ttir.conv_transpose2d\"(%x$side, %w) <{$window}> : ($image, $weight) -> $result "
    done
    echo "func.func @main(%w: $weight$inputs) -> (${outputs#,}) { $body return ${returned#,} : ${outputs#,} }" |
        tt-parse | tt-lower --emit=mlir -o lowered.mlir
    tt-parse lowered.mlir | tt-run --dry-run
    sed 's/config_tensors_in_dram = true//' lowered.mlir | tt-parse >small.tts
    run -1 tt-run --dry-run small.tts
    [[ $output == *L1_SMALL* ]]
}
