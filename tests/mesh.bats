#!/usr/bin/env bats
# Whole programs on meshes. Each collective by itself has its cases in tests/ops/collectives.py.
load helpers

LEFT='tensor<256x128xf32>' RIGHT='tensor<128x128xf32>' PRODUCT='tensor<256x128xf32>'

single_chip() {
    cat <<EOF
func.func @main(%a: $LEFT, %b: $RIGHT) -> $PRODUCT {
  %0 = "ttir.matmul"(%a, %b) : ($LEFT, $RIGHT) -> $PRODUCT
  return %0 : $PRODUCT
}
EOF
}

# shard DIRECTION DIMS SHAPE
shard() {
    echo "shard_direction = #ttcore.shard_direction<$1>, shard_type = #ttcore.shard_type<devices>," \
        "shard_dims = array<i64: $2>, shard_shape = array<i64: $3>"
}

# sharded ROWS COLUMNS all_reduce|reduce_scatter: the mesh's rows divide the left operand's rows, and its columns the
# depth, so every chip has a partial sum.
sharded() {
    local rows=$((256 / $1)) depth=$((128 / $2)) sum='reduce_type = #ttcore.reduce_type<sum>, cluster_axis = 1 : ui32'
    local left="tensor<${rows}x${depth}xf32>" right="tensor<${depth}x128xf32>" partial="tensor<${rows}x128xf32>" join
    if [ "$3" = all_reduce ]; then
        join="%sum = \"ttir.all_reduce\"(%partial) <{$sum}> : ($partial) -> $partial"
    else
        join="%part = \"ttir.reduce_scatter\"(%partial) <{$sum, scatter_dim = 1 : si32}> : ($partial) -> $left
    %sum = \"ttir.all_gather\"(%part) <{all_gather_dim = 1 : si32, cluster_axis = 1 : ui32}> : ($left) -> $partial"
    fi
    cat <<EOF
module attributes {ttcore.meshes = #ttcore.meshes<[<"mesh" = $1x$2>]>} {
  func.func @main(%a: $LEFT, %b: $RIGHT) -> $PRODUCT {
    %left = "ttir.mesh_shard"(%a) <{$(shard full_to_shard '0, 1' "$1, $2")}> : ($LEFT) -> $left
    %right = "ttir.mesh_shard"(%b) <{$(shard full_to_shard '-1, 0' "$2, 1")}> : ($RIGHT) -> $right
    %partial = "ttir.matmul"(%left, %right) : ($left, $right) -> $partial
    $join
    %whole = "ttir.mesh_shard"(%sum) <{$(shard shard_to_full '0, -1' "$1, 1")}> : ($partial) -> $PRODUCT
    return %whole : $PRODUCT
  }
}
EOF
}

# As TTIR, lowered with ideal numbers, and lowered with the device's.
equals_single_chip() {
    local join
    single_chip | tt-parse | tt-run --random=1 --save-inputs in.tar -o golden.tar
    for join in all_reduce reduce_scatter; do
        sharded "$1" "$2" "$join" >m.mlir
        tt-parse m.mlir | tt-run --inputs in.tar | tt-diff --l2 1e-6 golden.tar
        tt-parse m.mlir | tt-lower -o lowered.tts
        tt-run --inputs in.tar --numerics=ideal lowered.tts | tt-diff --l2 1e-6 golden.tar
        tt-run --inputs in.tar lowered.tts | tt-diff --l2 5e-3 golden.tar
    done
}

@test "a matmul sharded over 1x2 equals the single chip's" {
    equals_single_chip 1 2
}

@test "a matmul sharded over 2x4 equals the single chip's" {
    equals_single_chip 2 4
}

@test "a matmul sharded over 8x4 equals the single chip's" {
    equals_single_chip 8 4
}

@test "a sum over more chips than one pass takes in misses none" {
    equals_single_chip 1 16
}

@test "with a max in place of the sum the result differs" {
    single_chip | tt-parse | tt-run --random=1 --save-inputs in.tar -o golden.tar
    sharded 2 4 all_reduce | sed 's/reduce_type<sum>/reduce_type<max>/' | tt-parse | tt-run --inputs in.tar -o out.tar
    run -1 tt-diff golden.tar out.tar
}

@test "the TTNN of January 2025 runs on a mesh" {
    local device='!tt.device<#device>' left='tensor<128x32xf32>' right='tensor<32x128xf32>' partial='tensor<128x128xf32>'
    local cut='shard_direction = #tt.shard_direction<full_to_shard>, shard_type = #tt.shard_type<devices>'
    single_chip | tt-parse | tt-run --random=1 --save-inputs in.tar -o golden.tar
    cat >m.mlir <<EOF
#device = #tt.device<workerGrid = #tt.grid<8x8>, meshShape = 2x4, chipIds = [0, 1, 2, 3, 4, 5, 6, 7]>
module attributes {tt.device = #device} {
  func.func @main(%a: $LEFT, %b: $RIGHT) -> $PRODUCT {
    %d = "ttnn.get_device"() <{mesh_shape = #ttnn<mesh_shape 2x4>}> : () -> $device
    %0 = "ttnn.mesh_shard"(%a, %d) <{$cut, shard_shape = #tt.grid<2x4>}> : ($LEFT, $device) -> $left
    %1 = "ttnn.mesh_shard"(%b, %d) <{$cut, shard_shape = #tt.grid<4x1>}> : ($RIGHT, $device) -> $right
    %2 = "ttnn.matmul"(%0, %1) : ($left, $right) -> $partial
    %3 = "ttnn.reduce_scatter"(%2, %d) <{math_op = #tt.reduce_type<sum>, scatter_split_dim = 1 : si32}>
        : ($partial, $device) -> $left
    %4 = "ttnn.all_gather"(%3, %d) <{dim = 1 : si32, num_links = 1 : si32}> : ($left, $device) -> $partial
    %5 = "ttnn.mesh_shard"(%4, %d) <{${cut/full_to_shard/shard_to_full}, shard_shape = #tt.grid<2x1>}>
        : ($partial, $device) -> $PRODUCT
    return %5 : $PRODUCT
  }
}
EOF
    tt-parse m.mlir | tt-run --inputs in.tar --numerics=ideal | tt-diff --l2 1e-6 golden.tar
}

@test "a program for another mesh is refused at the op that does not suit it" {
    sharded 2 4 all_reduce | sed 's/"mesh" = 2x4/"mesh" = 4x2/' >m.mlir
    tt-parse m.mlir -o m.tts
    run -1 tt-run --random -o out.tar m.tts
    [[ $output == "m.mlir:3:"*"'ttir.mesh_shard' op does not suit the 4x2 mesh: shares of 128x32 add up to 512x64"* ]]
    run ! tt-lower -o lowered.tts m.tts
    [[ $output == "m.mlir:3:"*"4x2 mesh"* ]]
}

@test "replica groups that are no lines of the mesh run as TTIR, and are not lowered to other ones" {
    sharded 2 4 all_reduce >m.mlir
    tt-parse m.mlir | tt-run --random=1 -o rows.tar
    sed 's/cluster_axis = 1 : ui32/replica_groups = dense<[[0, 1, 2, 7], [4, 5, 6, 3]]> : tensor<2x4xi64>/' m.mlir |
        tt-parse -o m.tts
    tt-run --random=1 -o crossed.tar m.tts
    run -1 tt-diff rows.tar crossed.tar
    run -2 tt-lower -o lowered.tts m.tts
    [[ $output == *"replica_groups are neither its rows nor its columns"* ]]
}
