#!/usr/bin/env bats
# Old spellings become today's, and date the program.
# shellcheck disable=SC2154 # bats sets $stderr
load helpers
load parse

dated() {
    reprint
    has "ttpipe.date = \"$1\""
}

# As body, with !d for a tiled tensor in DRAM that %x and %y are, and %device.
ttnn_body() {
    cat >p.mlir <<END
#dram = #ttnn.buffer_type<dram>
!d = tensor<32x32xf32, #ttnn.ttnn_layout<(d0, d1) -> (d0, d1), <1x1>, memref<1x1x!ttcore.tile<32x32, f32>, #dram>, <interleaved>>>
!rows = tensor<32x32xf32, #ttnn.ttnn_layout<(d0, d1) -> (d0, d1), <1x1>, memref<32x32xf32, #dram>, <interleaved>>>
!host = tensor<32x32xf32, #ttnn.ttnn_layout<(d0, d1) -> (d0, d1), <1x1>, memref<32x32xf32, #ttnn.buffer_type<system_memory>>>>
func.func @f(%x: !d, %y: !d) -> !d {
%device = "ttnn.get_device"() : () -> !ttnn.device
$(cat)
}
END
}

@test "renamed ops get today's names, and the last month of their old ones" {
    local old rest new date
    while IFS='|' read -r old rest new date; do
        body <<<"%0 = \"$old\"$rest"
        dated "$date"
        has "\"$new\""
    done <<'END'
ttir.add|(%a, %b) : (!t, !t) -> !t|ttir.add|2026-08
ttir.power|(%a, %b) : (!t, !t) -> !t|ttir.pow|2025-03
ttnn.div|(%a, %b) : (!t, !t) -> !t|ttnn.divide|2025-03
ttnn.pow|(%a, %b) : (!t, !t) -> !t|ttnn.pow_tensor|2025-10
ttir.clamp|(%a) {min = 0.0 : f32, max = 1.0 : f32} : (!t) -> !t|ttir.clamp_scalar|2025-03
ttir.fill|(%a) {value = dense<1.0> : !t} : (!t) -> !t|ttir.constant|2025-04
ttir.select|(%a) {dim = 0, begin = 0, length = 2} : (!t) -> !t|ttir.index_select|2025-06
ttnn.moreh_cumsum|(%a) {dim = 0} : (!t) -> !t|ttnn.cumsum|2026-03
ttnn.to_dtype|(%a) : (!t) -> tensor<2x3xbf16>|ttnn.to_dtype|2026-02
END
}

@test "messages name the op as the file spelled it" {
    body <<<'%0 = "ttir.power"(%a, %b) : (!t, !t) -> tensor<5xf32>'
    refused "'ttir.power' op gives shape 2x3"
}

@test "the tt dialect dates a program, tt.function_type does not, and a stated date wins" {
    echo 'func.func private @f(tensor<f32> {tt.argument_type = #tt.argument_type<input>})' >p.mlir
    dated 2025-06
    has '{ttcore.argument_type = #ttcore.argument_type<input>}'
    echo 'func.func private @f() attributes {tt.function_type = "forward_device"}' >p.mlir
    dated 2026-08
    echo 'module attributes {ttpipe.date = "2026-01", k = #tt.grid<1x1>} {}' >p.mlir
    dated 2026-01
    echo 'module attributes {ttpipe.date = "soon"} {}' >p.mlir
    refused "ttpipe.date must be a month"
}

@test "a TTIR destination goes with its empty, unless that is also an input" {
    body <<'END'
%0 = ttir.empty() : !t
%1 = "ttir.neg"(%a, %0) : (!t, !t) -> !t
%2 = ttir.empty() : !t
%3 = "ttir.add"(%1, %2, %2) : (!t, !t, !t) -> !t
%4 = "ttir.exp"(%3, %b) : (!t, !t) -> !t
END
    dated 2025-11
    lacks '%0 ='
    has '%2 = "ttir.empty"'
    has '"ttir.add"(%1, %2) '
    has '"ttir.exp"(%3) '
}

@test "a bias is told from a destination by its type and its empty" {
    body <<'END'
%w = "ttir.ones"() {shape = array<i32: 3, 3>} : () -> tensor<3x3xf32>
%room = ttir.empty() : !t
%1 = "ttir.linear"(%a, %w, %b) : (!t, tensor<3x3xf32>, !t) -> !t
%2 = "ttir.linear"(%a, %w, %room) : (!t, tensor<3x3xf32>, !t) -> !t
%3 = "ttir.linear"(%a, %w, %room, %b) : (!t, tensor<3x3xf32>, !t, !t) -> !t
END
    reprint
    has '%1 = "ttir.linear"(%a, %w, %b) '
    has '%2 = "ttir.linear"(%a, %w) '
    has '%3 = "ttir.linear"(%a, %w, %room) '
}

@test "concat's last operand is an input if the result needs it" {
    body <<'END'
%none = ttir.empty() : tensor<0x3xf32>
%room = ttir.empty() : tensor<4x3xf32>
%1 = "ttir.concat"(%none, %a) {dim = 0} : (tensor<0x3xf32>, !t) -> !t
%2 = "ttir.concat"(%a, %b, %room) {dim = 0} : (!t, !t, tensor<4x3xf32>) -> tensor<4x3xf32>
END
    reprint
    has '"ttir.concat"(%none, %a) '
    has '"ttir.concat"(%a, %b) '
}

@test "operandSegmentSizes of any generation places optional operands" {
    body <<'END'
%bias = "ttir.ones"() {shape = array<i32: 3>} : () -> tensor<3xf32>
%0 = "ttir.rms_norm"(%a, %bias, %b) {normalized_shape = [3], operandSegmentSizes = array<i32: 1, 0, 1, 1>} : (!t, tensor<3xf32>, !t) -> !t
END
    dated 2025-11
    has '"ttir.rms_norm"(%a, %bias) <{normalized_shape = array<i64: 3>, operandSegmentSizes = array<i32: 1, 0, 1>}>'
    body <<<'%0 = "ttir.add"(%a, %b) {operandSegmentSizes = array<i32: 1, 1>} : (!t, !t) -> !t'
    refused "takes 2 tensor operands, but has 1"
    body <<<'%0 = "ttir.add"(%a, %b) {operandSegmentSizes = array<i32: 2, 1>} : (!t, !t) -> !t'
    dated 2026-08
    body <<<'%0 = "ttir.rms_norm"(%a) {normalized_shape = [3], operandSegmentSizes = array<i32: 1, 1, 0>} : (!t) -> !t'
    refused "operandSegmentSizes must add up"
}

@test "ops that still have a destination get it back in print" {
    body <<<'%0 = ttir.empty() : tensor<2x3xbf16>  %1 = ttir.to_layout %a, %0 : !t into tensor<2x3xbf16> -> tensor<2x3xbf16>'
    dated 2026-08
    has '%t0 = "ttir.empty"() : () -> tensor<2x3xbf16>'
    has '"ttir.to_layout"(%a, %t0)'
}

@test "ttnn.embedding has its destination before or after its weight" {
    local room='%room = "ttnn.empty"() : () -> !t  %at = "ttnn.zeros"() : () -> tensor<2xui32>'
    body <<<"$room"' %0 = "ttnn.embedding"(%at, %room, %a) : (tensor<2xui32>, !t, !t) -> !t'
    dated 2024-12
    has '"ttnn.embedding"(%at, %a) '
    body <<<"$room"' %0 = "ttnn.embedding"(%at, %a, %room) : (tensor<2xui32>, !t, !t) -> !t'
    dated 2025-02
    has '"ttnn.embedding"(%at, %a) '
}

@test "a TTNN destination that is read, written again or returned stands for its latest contents" {
    ttnn_body <<'END'
%room = "ttnn.empty"(%device) : (!ttnn.device) -> !d
%1 = "ttnn.exp"(%x, %room) : (!d, !d) -> !d
%2 = "ttnn.add"(%room, %y, %room) : (!d, !d, !d) -> !d
%3 = "ttnn.neg"(%1, %y) : (!d, !d) -> !d
"ttnn.deallocate"(%room) : (!d) -> ()
return %y : !d
END
    dated 2025-02
    lacks ttnn.empty
    has '"ttnn.add"(%1, %y) '
    has '"ttnn.deallocate"(%1) '
    has '"ttnn.neg"(%2) '
    has '"ttnn.deallocate"(%2) '
    has 'return %3 '
    tt-parse p.mlir | tt-run --dry-run
}

@test "ops that only prepared a destination go with it" {
    ttnn_body <<'END'
%0 = "ttnn.empty"(%device) : (!ttnn.device) -> !rows
%1 = "ttnn.to_layout"(%0) : (!rows) -> !d
"ttnn.deallocate"(%0) : (!rows) -> ()
%2 = "ttnn.exp"(%x, %1) : (!d, !d) -> !d
return %2 : !d
END
    reprint
    [ "$(grep -o '"ttnn\.[a-z_]*"' <<<"$output" | paste -s -d ' ')" = '"ttnn.get_device" "ttnn.exp"' ]
}

@test "writing into a destination that was freed is still a fault" {
    ttnn_body <<'END'
%0 = "ttnn.empty"(%device) : (!ttnn.device) -> !d
"ttnn.deallocate"(%0) {force = true} : (!d) -> ()
%1 = "ttnn.exp"(%x, %0) : (!d, !d) -> !d
return %1 : !d
END
    run -1 tt-run --dry-run <(tt-parse p.mlir)
    has "p.mlir:9:6: error: 'ttnn.exp' op"
    has '[use-after-free]'
}

@test "to_layout becomes to_tensor_spec only where it moves the tensor" {
    ttnn_body <<<'%0 = "ttnn.to_layout"(%x) {layout = #ttnn.layout<row_major>} : (!d) -> !rows  return %x : !d'
    dated 2026-06
    has '"ttnn.to_layout"(%x) :'
    ttnn_body <<<'%0 = "ttnn.to_layout"(%x, %device) : (!d, !ttnn.device) -> !host  return %x : !d'
    dated 2025-07
    has '"ttnn.to_tensor_spec"(%x) :'
}

@test "attributes that restate the result must agree with it" {
    local attribute message
    while IFS='|' read -r attribute message; do
        ttnn_body <<<"%0 = \"ttnn.exp\"(%x) {$attribute} : (!d) -> !d  return %0 : !d"
        refused "$message"
    done <<'END'
dtype = #ttcore.supportedDataTypes<bf16>|has dtype = bf16, but its result is 32x32xf32
output_dtype = #ttcore.supportedDataTypes<u32>|has output_dtype = u32
layout = #ttnn.layout<row_major>|has layout = row_major, but its result is tile
memory_config = #ttnn.memory_config<<l1>, <interleaved>>|has a memory_config of l1, interleaved
memory_config = #ttnn.memory_config<#dram>|a memory_config for dram needs a memory layout
END
}

@test "a dtype attribute may agree with the layout and not with the element" {
    body <<<'%0 = "ttnn.ones"() {dtype = #ttcore.supportedDataTypes<bf16>} : () -> tensor<2xf32, #ttnn.ttnn_layout<(d0) -> (0, d0), <1x1>, memref<1x2xbf16, <system_memory>>>>'
    dated 2026-06
}

@test "attributes give a result with no encoding its placement" {
    body <<<'%0 = "ttnn.ones"() {layout = #ttnn.layout<tile>, memory_config = #ttnn.memory_config<<l1>, <<1x1>>, <interleaved>>} : () -> !t'
    dated 2025-05
    has 'memref<1x1x!ttcore.tile<32x32, f32>, #ttnn.buffer_type<l1>>, <interleaved>>'
    has '"ttnn.ones"() <{shape = #ttnn.shape<2x3>}> :'
}

@test "a shard spec's orientation survives printing, and its shape must be the result's" {
    cp "$ROOT/tests/fuzz/seeds/mlir/sharded.mlir" p.mlir
    dated 2026-08
    has '<32x32>, <col_major>'
    sed -i 's/<32x32>, <col_major>/<32x64>, <col_major>/' p.mlir
    refused "has a shard_spec of 32x64, but its result has shards of 32x32"
}

@test "the old broadcast names where its dims land" {
    body <<<'%0 = "ttir.broadcast"(%a) {dimension = [0, 2]} : (!t) -> tensor<2x5x3xf32>'
    dated 2025-01
    has '"ttir.reshape"(%a) <{shape = [2 : i32, 1 : i32, 3 : i32]}>'
    has 'broadcast_dimensions = array<i64: 1, 5, 1>'
    body <<<'%0 = "ttir.broadcast"(%a) {dimension = [0, 3]} : (!t) -> tensor<2x5x3xf32>'
    refused "must rise, and stay below rank 3"
}

@test "a window's scalars become lists, and one scalar stays one" {
    local image='%i = ttir.empty() : tensor<1x9x9x1xf32>'
    body <<END
$image
%0 = "ttir.max_pool2d"(%i) {kernel_height = 3, kernel_width = 2, stride_height = 2, stride_width = 1, dilation_height = 1,
  dilation_width = 1, ceil_mode = false, padding_left = 1, padding_right = 0, padding_top = 0, padding_bottom = 1}
  : (tensor<1x9x9x1xf32>) -> tensor<1x4x9x1xf32>
END
    dated 2025-07
    has 'kernel = array<i32: 3, 2>, stride = array<i32: 2, 1>, dilation = array<i32: 1, 1>, padding = array<i32: 0, 1, 1, 0>'
    body <<<"$image"' %0 = "ttir.max_pool2d"(%i) {kernel = 3, stride = 3, dilation = 1, padding = 0, ceil_mode = false} : (tensor<1x9x9x1xf32>) -> tensor<1x3x3x1xf32>'
    dated 2026-08
    has 'kernel = 3 : i32'
}

@test "old attributes of TTNN ops become today's" {
    local op expected date
    while IFS='|' read -r op expected date; do
        body <<<"%0 = $op"
        dated "$date"
        has "$expected"
    done <<'END'
"ttnn.repeat"(%a) {shape = [2 : i32, 1 : i32]} : (!t) -> tensor<4x3xf32>|<{repeat_dims = #ttnn.shape<2x1>}> :|2025-01
"ttnn.full"() {fillValue = 2.0 : f32} : () -> !t|<{fill_value = 2.000000e+00 : f32, shape = #ttnn.shape<2x3>}> :|2025-05
"ttnn.prod"(%a) {all_dimensions = true, dim_arg = 0, keep_dim = false} : (!t) -> tensor<f32>|<{keep_dim = false}> :|2025-05
"ttnn.argmax"(%a) {dim = 1, use_multicore = false} : (!t) -> tensor<2x1xui32>|keep_dim = true|2026-08
"ttnn.all_gather"(%a) {dim = 1} : (!t) -> tensor<2x6xf32>|all_gather_dim = 1 : si32, cluster_axis = 1 : ui32|2025-02
"ttnn.all_reduce"(%a) {math_op = #tt.reduce_type<sum>, scatter_dim = 1, scatter_num = 2} : (!t) -> !t|<{reduce_type = #ttcore.reduce_type<sum>, cluster_axis = 1 : ui32}> :|2025-02
"ttnn.point_to_point"(%a) {send_coord = [0, 0], receive_coord = [0, 1]} : (!t) -> !t|sender_coord = array<i64: 0, 0>, receiver_coord = array<i64: 0, 1>|2025-11
"ttnn.quantize"(%a) {scale = 0.5 : f32, zero_point = 3 : i32} : (!t) -> tensor<2x3xsi32>|"ttnn.quantize"(%a, %t0, %t1)|2025-05
END
}

@test "a scatter's region becomes its reduction" {
    sed 's/"ttir.yield"(%new)/%sum = "ttir.add"(%old, %new) : (tensor<1xbf16>, tensor<1xbf16>) -> tensor<1xbf16>  "ttir.yield"(%sum)/' \
        "$ROOT/tests/fuzz/seeds/mlir/ttir-2025-01.mlir" >p.mlir
    reprint
    has 'scatter_reduce_type = #ttcore.reduce_type<sum>'
    for pair in multiply:prod maximum:max minimum:min; do
        sed "s/%sum = \"ttir.add\"/%sum = \"ttir.${pair%:*}\"/" p.mlir | tt-parse --emit=mlir | grep "reduce_type<${pair#*:}>"
    done
    sed -i 's/%sum = "ttir.add"/%sum = "ttir.subtract"/' p.mlir
    run -2 tt-parse --emit=mlir p.mlir
    has "'ttir.scatter' op has a region that"
}

@test "a cache that was returned is now updated in place" {
    cat >p.mlir <<'END'
!cache = tensor<1x1x8x4xf32>
func.func @f(%cache: !cache, %new: tensor<1x1x2x4xf32>) -> !cache {
  %0 = "ttir.fill_cache"(%cache, %new) {batch_offset = 0} : (!cache, tensor<1x1x2x4xf32>) -> !cache
  return %0 : !cache
}
END
    dated 2026-07
    has ') -> ()'
    has 'return %cache'
}

@test "batch_norm's training flag chooses the op" {
    local flag
    for flag in false true; do
        body <<END
%c = ttir.empty() : tensor<3xf32>
%0 = "ttir.batch_norm"(%a, %c, %c, %c, %c, %b) {dimension = 1, epsilon = 0.1 : f32, training = $flag}
  : (!t, tensor<3xf32>, tensor<3xf32>, tensor<3xf32>, tensor<3xf32>, !t) -> !t
END
        dated 2025-10
        if $flag; then has '%0, %t0, %t1 = "ttir.batch_norm_training"'; else has '%0 = "ttir.batch_norm_inference"'; fi
    done
}

# Between them, this and the tests above spell every old name, so that a typo in the reader's tables fails one.
@test "each remaining old spelling gives today's" {
    local op expected date
    while IFS='|' read -r op expected date; do
        body <<END
%c = "ttir.ones"() {shape = [3]} : () -> tensor<3xf32>
%i = "ttir.zeros"() {shape = [2, 3]} : () -> tensor<2x3xi32>
%image = "ttir.ones"() {shape = [1, 1, 1, 1]} : () -> tensor<1x1x1x1xf32>
${op//!image/tensor<1x1x1x1xf32>}
END
        dated "$date"
        has "$expected"
        [ -z "$stderr" ]
    done <<'END'
"ttnn.dealloc"(%a) : (!t) -> ()|"ttnn.deallocate"|2024-11
%0 = tensor.empty() : !t|"ttir.empty"|2025-03
%0 = "ttnn.power"(%a, %b) : (!t, !t) -> !t|"ttnn.pow_tensor"|2025-03
%0 = "ttnn.clamp"(%a) {min = 0.0 : f32, max = 1.0 : f32} : (!t) -> !t|"ttnn.clamp_scalar"|2025-03
%0 = "ttnn.construct_tensor"() : () -> !t|"ttnn.zeros"|2025-05
%0 = "ttir.slice"(%a) {begins = [0, 0], ends = [2, 3], step = [1, 1]} : (!t) -> !t|"ttir.slice_static"|2025-08
%0 = "ttnn.slice"(%a) {begins = [0, 0], ends = [2, 3], step = [1, 1]} : (!t) -> !t|"ttnn.slice_static"|2025-08
%0 = "ttnn.batch_norm"(%image, %image, %image) {training = false, operandSegmentSizes = array<i32: 1, 1, 1, 0, 0>} : (!image, !image, !image) -> !image|"ttnn.batch_norm_inference"|2025-10
%0 = "ttnn.scatter"(%a, %b) : (!t, !t) -> !t|"ttnn.scatter"(%a, %b) :|2025-10
%0 = "ttir.scatter_in_dim"(%a, %i, %b) {dim = 0} : (!t, tensor<2x3xi32>, !t) -> !t|"ttir.scatter"|2025-11
%0 = "ttir.scatter"(%a, %i, %b) {dim = 0} : (!t, tensor<2x3xi32>, !t) -> !t|"ttir.scatter"|2026-08
%0 = "ttir.gather_dim"(%a, %i) {dim = 0} : (!t, tensor<2x3xi32>) -> !t|"ttir.gather"|2026-04
%0 = "ttir.gather"(%c, %i) {offset_dims = array<i64>, collapsed_slice_dims = [0], start_index_map = [0], index_vector_dim = 2, slice_sizes = [1]} : (tensor<3xf32>, tensor<2x3xi32>) -> !t|slice_sizes|2026-04
%0 = "ttir.pooling"(%a) {pooling_method = #ttir<pooling_method Max>, window_dimensions = [1, 1], window_strides = [1, 1], base_dilations = [1, 1], window_dilations = [1, 1], padding = [0, 0, 0, 0]} : (!t) -> !t|"ttir.pooling"|2026-02
%0 = "ttir.convolution"(%image, %image) {convolution_layout = #ttir<convolution_layout input_batch = 0, input_feature = 1, input_spatial_dimensions = 2x3, kernel_output_feature = 0, kernel_input_feature = 1, kernel_spatial_dimensions = 2x3, output_batch = 0, output_feature = 1, output_spatial_dimensions = 2x3>, window_strides = [1, 1], padding = [0, 0, 0, 0], input_dilation = [1, 1], weight_dilation = [1, 1], window_reversal = [false, false], feature_group_count = 1, batch_group_count = 1} : (!image, !image) -> !image|"ttir.convolution"|2026-01
%0 = "ttir.conv2d"(%image, %image) {stride_height = 2, stride_width = 3, dilation_height = 4, dilation_width = 5, padding_top = 0, padding_left = 0, padding_bottom = 0, padding_right = 0, groups = 1} : (!image, !image) -> !image|stride = array<i32: 2, 3>, dilation = array<i32: 4, 5>|2025-02
%0 = "ttnn.max_pool2d"(%image) {batch_size = 1, input_height = 1, input_width = 1, channels = 1, kernel_height = 1, kernel_width = 1, stride_height = 2, stride_width = 3, dilation_height = 1, dilation_width = 1, padding_height = 0, padding_width = 0, ceil_mode = false} : (!image) -> !image|kernel_size = array<i32: 1, 1>, stride = array<i32: 2, 3>|2025-03
%d = "ttnn.get_device"() : () -> !ttnn.device %0 = "ttnn.mesh_shard"(%a, %d) {shard_type = #ttcore.shard_type<replicate>, shard_direction = #ttcore.shard_direction<full_to_shard>, shard_shape = [1], shard_dims = [-1]} : (!t, !ttnn.device) -> !t|"ttnn.mesh_shard"|2026-05
%0 = "ttir.mesh_shard"(%a) {shard_type = #ttcore.shard_type<replicate>, shard_direction = #ttcore.shard_direction<full_to_shard>, shard_shape = [1]} : (!t) -> !t|"ttir.mesh_shard"|2025-02
%0 = "ttnn.reduce_scatter"(%a) {math_op = #tt.reduce_type<sum>, scatter_split_dim = 0} : (!t) -> tensor<1x3xf32>|scatter_dim = 0 : si32|2025-02
%0 = "ttir.all_reduce"(%a) {reduce_type = #tt.reduce_type<sum>, dim = 0, channel_handle = 1, use_global_device_ids, replica_groups = dense<[[0, 1]]> : tensor<1x2xi64>} : (!t) -> !t|tensor<1x2xi64>}> :|2025-02
%0 = "ttnn.all_reduce"(%a) {reduce_type = #ttcore.reduce_type<sum>, cluster_axis = 0} : (!t) -> !t|cluster_axis = 0|2026-08
%0 = "ttnn.requantize"(%i) {in_scale = 0.5 : f32, in_zero_point = 0, out_scale = 2.0 : f32, out_zero_point = 1} : (tensor<2x3xi32>) -> tensor<2x3xi32>|"ttnn.requantize"(%i, %t0, %t1, %t2, %t3)|2025-05
%0 = "ttnn.argmax"(%a) {dim = 1, keep_dim = false} : (!t) -> tensor<2xui32>|<{dim = 1 : si32, keep_dim = false}> :|2026-08
%0 = "ttnn.argmax"(%c) {dim = 0, keep_dim = false} : (tensor<3xf32>) -> tensor<1xui32>|keep_dim = false|2026-08
%0 = "ttnn.dequantize"(%i) {scale = 0.5 : f32, zero_point = 3} : (tensor<2x3xi32>) -> !t|5.000000e-01 : f32}> : () -> tensor<1xf32>|2025-05
%0 = "ttir.batch_norm"(%a, %c, %c, %c, %c) {dimension = 1, epsilon = 0.5 : f32, training = true, momentum = 0.25 : f32} : (!t, tensor<3xf32>, tensor<3xf32>, tensor<3xf32>, tensor<3xf32>) -> !t|momentum = 2.5|2025-10
%0 = "ttir.conv_transpose2d"(%image, %image) {stride = 1, padding = 0, output_padding = 0, dilation = 1, groups = 1} : (!image, !image) -> !image|stride = 1 : i32, padding = 0 : i32, output_padding = 0 : i32, dilation = 1 : i32|2026-08
%0 = "ttir.upsample2d"(%image) {scale_factor = 1, mode = "nearest"} : (!image) -> !image|scale_factor = 1 : si32|2026-08
%0 = "ttir.abs"(%a) {operand_constraints = [#tt.operand_constraint<dram>]} : (!t) -> !t|"ttir.abs"(%a) :|2025-06
%0 = "ttnn.scaled_dot_product_attention_decode"(%image, %image, %image) {is_causal = false, operandSegmentSizes = array<i32: 1, 1, 1, 0, 0, 0>} : (!image, !image, !image) -> !image|is_causal = false|2026-08
END
}

@test "a list with one item does not stand for every axis" {
    echo '%0 = "ttnn.max_pool2d"(%x) {batch_size = 1, input_height = 1, input_width = 1, channels = 1, kernel_size = array<i32: 1>} : (tensor<1x1x1x1xf32>) -> tensor<1x1x1x1xf32>' >p.mlir
    refused "kernel_size must have an item for each axis"
}

@test "the keys of the tt dialect become ttcore's" {
    for key in argument_type meshes shard_status system_desc weight_dtype device; do
        echo "func.func private @f() attributes {tt.$key}" >p.mlir
        dated 2025-06
        has "{ttcore.$key}"
    done
}

@test "an nnz of 0 is none, but for a module written by hand" {
    local types='tensor<1x2x32x64xbf16>, tensor<1x4x64x32xbf16>, tensor<1x2x1x4xbf16>'
    echo "%0 = \"ttir.sparse_matmul\"(%a, %b, %c) {is_input_a_sparse = false, is_input_b_sparse = true, nnz = 0} : ($types) -> tensor<1x2x1x4x32x32xbf16>" >p.mlir
    dated 2026-05
    lacks nnz
    [[ $stderr == *"nnz = 0, which is read as not given"* ]]
    tt-parse --emit=mlir p.mlir | sed 's/is_input_b_sparse = true/&, nnz = 0/; 1s/.*/module {/' >hand.mlir
    sed '1s/.*/module attributes {mhlo.is_dynamic = false} {/' hand.mlir >p.mlir
    dated 2026-05
    run -1 tt-parse --emit=mlir hand.mlir
}

@test "a decode mask with the users second dates the program" {
    echo '%0 = "ttir.scaled_dot_product_attention_decode"(%q, %k, %k, %mask) {is_causal = false, operandSegmentSizes = array<i32: 1, 1, 1, 1, 0, 0>} : (tensor<1x2x4x32xbf16>, tensor<2x4x64x32xbf16>, tensor<2x4x64x32xbf16>, tensor<1x2x4x64xbf16>) -> tensor<1x2x4x32xbf16>' >p.mlir
    dated 2026-05
}

@test "ttnn.sort is printed with the 8 bits that its dim has" {
    body <<<'%0:2 = "ttnn.sort"(%a) {dim = -1 : si32} : (!t) -> (!t, tensor<2x3xui16>)'
    reprint
    has 'dim = -1 : si8'
}

@test "the device of a mesh_shard does not date it as that of a collective does" {
    ttnn_body <<<'%0 = "ttnn.mesh_shard"(%x, %device) {shard_type = #ttcore.shard_type<replicate>, shard_direction = #ttcore.shard_direction<full_to_shard>, shard_shape = [1], shard_dims = [-1]} : (!d, !ttnn.device) -> !d  return %0 : !d'
    dated 2026-05
    ttnn_body <<<'%0 = "ttnn.all_reduce"(%x, %device) {reduce_type = #ttcore.reduce_type<sum>, cluster_axis = 0} : (!d, !ttnn.device) -> !d  return %0 : !d'
    dated 2025-11
}
