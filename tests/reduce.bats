#!/usr/bin/env bats
# tt-reduce. That every candidate is valid is tested on random programs by tests/unit/reduction.c.
load helpers
load parse

EXAMPLES=$ROOT/share/examples

# The ops of a program, without their dialect.
ops_of() {
    tt-parse --emit=mlir "$@" | grep -Eo '"(ttir|ttnn|func|ttcore)\.[a-z_0-9]*"\(' | tr -d '"(' | cut -d. -f2 |
        grep -vx device | paste -s -d ' '
}

# Lowers an example into p.mlir, with the first operand of the op that makes $2 freed just before it.
plant_free() {
    tt-lower --emit=mlir "${@:3}" "$EXAMPLES/$1" | sed -E "/^ *$2 = /{
        h
        s/^.*\"\\((%[a-z0-9]+)[,)].* : \\((tensor<[^#]*#layout[0-9]+>).*/\"ttnn.deallocate\"(\\1) : (\\2) -> ()/
        G
    }" >p.mlir
}

# A test that fails while the program has this text.
having() {
    echo "! tt-parse --emit=mlir | grep -q '$1'"
}

@test "a use after free comes down to the free and the use, with their names and places" {
    plant_free mlp.mlir %logits
    line=$(grep -n '%logits = ' p.mlir | cut -d: -f1)
    tt-parse p.mlir | tt-reduce -o small.tts
    [ "$(ops_of small.tts)" = "deallocate matmul" ]
    run -1 tt-run --dry-run small.tts
    has "p.mlir:$line:15: error: 'ttnn.matmul' op uses a (%act2) after it was freed [use-after-free]"
}

@test "of two faults the first stays, not just any" {
    plant_free mlp.mlir %logits
    sed -i '0,/"ttnn.deallocate"(%x).*/s//&\n&/' p.mlir
    tt-reduce p.mlir -o small.tts
    run -1 tt-run --dry-run small.tts
    has "frees input (%x) a second time"
    [ "$(ops_of small.tts)" = "deallocate deallocate" ]
    tt-reduce p.mlir --test 'tt-run --dry-run' -o small.tts
    run -1 tt-run --dry-run small.tts
    has "frees input (%x) a second time"
    tt-reduce p.mlir --test "! tt-run --dry-run --lenient 2>&1 | grep -q 'after it was freed'" -o small.tts
    [ "$(ops_of small.tts)" = "deallocate matmul" ]
}

@test "a fault in a const-eval function is brought out of it" {
    tt-lower --emit=mlir --weight-dtype bfp_bf8 "$EXAMPLES/mlp.mlir" |
        sed -E '/const_eval_1\(/,/^  }/s/^ *%t[0-9]+ = "ttnn.to_device"\((%[a-z0-9]+).* : \((tensor<[^#]*#layout[0-9]+>).*/"ttnn.deallocate"(\1) : (\2) -> ()\n&/' >p.mlir
    run -0 --separate-stderr tt-reduce --emit=mlir p.mlir
    [ "$(grep -c func.func <<<"$output")" -eq 1 ]
    [ "$(ops_of <<<"$output")" = "get_device deallocate to_device" ]
}

@test "memory that nothing wrote is followed through the ops that only move it" {
    body <<'END'
%0 = "ttir.empty"() : () -> !t
%1 = "ttir.reshape"(%0) <{shape = [3 : i32, 2 : i32]}> : (!t) -> tensor<3x2xf32>
%2 = "ttir.exp"(%a) : (!t) -> !t
%3 = "ttir.matmul"(%2, %1) : (!t, tensor<3x2xf32>) -> tensor<2x2xf32>
END
    tt-reduce p.mlir -o small.tts
    [ "$(ops_of small.tts)" = "empty matmul" ]
    run -1 tt-run --dry-run small.tts
    has "[uninitialized]"
}

# Each !t is 3.5 GiB, so a Wormhole holds three.
crowded() {
    tt-lower --emit=mlir -o p.mlir <<'END'
!t = tensor<32768x28672xf32>
func.func @main(%x: !t, %idle: !t, %small: tensor<32x32xf32>) -> (!t, tensor<32x32xf32>) {
  %0 = "ttir.exp"(%x) : (!t) -> !t
  %1 = "ttir.tanh"(%0) : (!t) -> !t
  %2 = "ttir.cos"(%1) : (!t) -> !t
  %3 = "ttir.sin"(%small) : (tensor<32x32xf32>) -> tensor<32x32xf32>
  %4 = "ttir.add"(%1, %2) : (!t, !t) -> !t
  %5 = "ttir.add"(%4, %idle) : (!t, !t) -> !t
  return %5, %3 : !t, tensor<32x32xf32>
}
END
}

@test "a lack of memory keeps the tensors that cause it, whole, and one that the op does not read" {
    crowded
    run -0 --separate-stderr tt-reduce --emit=mlir p.mlir
    [ "$(ops_of <<<"$output")" = add ]
    [ "$(grep -o '%[a-z0-9]*: tensor<[0-9x]*' <<<"$output" | sort | paste -s -d ' ')" = \
        "%1: tensor<32768x28672x %2: tensor<32768x28672x %idle: tensor<32768x28672x" ]
    run -1 tt-run --dry-run <<<"$output"
    has "'ttnn.add' op has not enough space"
}

@test "the options of the machine decide whether there is a fault" {
    crowded
    run -2 tt-reduce --arch blackhole --emit=mlir p.mlir
    has "the program does not fail"
}

@test "TTIR stays TTIR, and its fault is that of its lowering" {
    tt-parse "$EXAMPLES/too-big.mlir" | tt-reduce -o small.tts
    run -0 tt-parse --emit=mlir small.tts
    has '%squares = "ttir.multiply"(%offsets, %offsets)'
    [ "$(ops_of small.tts)" = multiply ]
}

@test "Python keeps the fault, which lowering would repair" {
    run -0 --separate-stderr tt-reduce --emit=python "$EXAMPLES/host-cast.mlir"
    run -0 sed -n '/^def run_main(device/,/return/p' <<<"$output"
    has "ttnn.typecast("
    lacks "to_device"
}

# Of the 64 numbers, only the last has a square that is too large for 32 bits.
wide() {
    cat >p.mlir <<'END'
!t = tensor<64xi64>
func.func @main(%x: !t) -> (!t, !t) {
  %0 = "ttir.abs"(%x) : (!t) -> !t
  %1 = "ttir.multiply"(%0, %0) : (!t, !t) -> !t
  %2 = "ttir.minimum"(%1, %0) : (!t, !t) -> !t
  return %2, %0 : !t, !t
}
END
    tt-run -o x.npy <<END
func.func @main() -> tensor<64xi64> {
  %0 = "ttir.constant"() <{value = dense<[$(seq -s, 63), -50000]> : tensor<64xi64>}> : () -> tensor<64xi64>
  return %0 : tensor<64xi64>
}
END
}

@test "a mismatch comes down to one op and the one element that shows it, which is saved" {
    wide
    tt-reduce p.mlir --inputs x.npy --emit=mlir --save-inputs in.npz -o small.mlir
    [ "$(ops_of small.mlir | wc -w)" -eq 1 ]
    run -0 tt-parse --emit=text in.npz
    [[ $output == *'1xsi64'*'50000'* ]]
    tt-run small.mlir --inputs in.npz -o golden.tar
    tt-lower small.mlir | tt-run --inputs in.npz -o actual.tar
    run -1 tt-diff golden.tar actual.tar
}

@test "inputs may come in the stream, go out in it, and reach a test" {
    wide
    tt-parse p.mlir x.npy | tt-reduce -o small.tts \
        --test 'cat >c.tts; tt-run c.tts -o golden.tar && tt-lower c.tts | tt-run | tt-diff golden.tar'
    [ "$(ops_of small.tts | wc -w)" -eq 1 ]
    tt-run small.tts -o golden.tar
    tt-lower small.tts | tt-run -o actual.tar
    run -1 tt-diff golden.tar actual.tar
}

@test "the tolerance decides whether there is a mismatch, in TTNN too" {
    tt-lower "$EXAMPLES/mlp.mlir" --math-fidelity lofi -o p.tts
    run -2 tt-reduce p.tts --random --pcc 0.9 --emit=mlir
    has "hold the tolerance (PCC 0.9)"
    tt-reduce p.tts --random --exact -o small.tts
    [ "$(ops_of small.tts | wc -w)" -eq 1 ]
    tt-run small.tts --numerics=ideal -o golden.tar
    tt-run small.tts -o actual.tar
    run -1 tt-diff --exact golden.tar actual.tar
}

@test "a fault that only data shows is kept with its data" {
    cat >p.mlir <<'END'
!rows = tensor<1x32xi32>
func.func @main(%x: !rows, %table: tensor<16x32xbf16>) -> tensor<1x32x32xbf16> {
  %0 = "ttir.full"() <{shape = array<i32: 1, 32>, fill_value = 99 : i32}> : () -> !rows
  %1 = "ttir.maximum"(%x, %0) : (!rows, !rows) -> !rows
  %2 = "ttir.embedding"(%1, %table) : (!rows, tensor<16x32xbf16>) -> tensor<1x32x32xbf16>
  return %2 : tensor<1x32x32xbf16>
}
END
    tt-reduce p.mlir --random -o small.tts
    [ "$(ops_of small.tts)" = embedding ]
    run -1 tt-run small.tts -o out.tar
    has "[index-range]"
}

@test "dims shrink with the attributes that follow them, and no further than the test allows" {
    tt-lower "$EXAMPLES/convnet.mlir" -o p.tts
    run -0 --separate-stderr tt-reduce p.tts --emit=mlir --test "$(having 'conv2d.*in_channels = 3 ')"
    has 'in_channels = 3 : i32, out_channels = 1 : i32, batch_size = 1 : i32, input_height = 1 : i32, input_width = 1 '
    has 'tensor<1x3x3x3xbf16'
}

@test "the body of a loop takes the place of StableHLO's function" {
    tt-reduce "$EXAMPLES/recurrent.mlir" -o small.tts --test "$(having ttir.tanh)"
    [ "$(ops_of small.tts)" = tanh ]
}

@test "two ops that are both needed stay, however far apart" {
    tt-reduce "$EXAMPLES/mlp.mlir" -o small.tts --test \
        'tt-parse --emit=mlir >c.mlir; grep -q "%fc1 = .ttir.lin" c.mlir && grep -q matmul c.mlir && exit 7'
    [ "$(ops_of small.tts)" = "linear matmul" ]
}

@test "only the original's own status counts" {
    tt-reduce "$EXAMPLES/mlp.mlir" -o small.tts --test "$(having gelu) && exit 4; exit 3"
    [ "$(ops_of small.tts)" = gelu ]
}

@test "a test never sees a fault that the original lacks" {
    tt-lower -O2 "$EXAMPLES/attention.mlir" -o p.tts
    # shellcheck disable=SC2016 # the test's own shell expands these
    tt-reduce p.tts -o small.tts --test 'tt-run --dry-run; echo $? >>statuses; [ "$(wc -l <statuses)" -gt 1 ]'
    [ "$(sort -u statuses)" = 0 ]
    [ "$(wc -l <statuses)" -gt 20 ]
}

@test "a test that hangs is killed with all that it started" {
    mkfifo held
    timeout 60 cat held 3>&- &
    run -0 tt-reduce "$EXAMPLES/mlp.mlir" -o small.tts --timeout 2 \
        --test "echo >>runs; [ \$(wc -l <runs) -eq 2 ] && { sleep 100 >held & sleep 100; }; $(having gelu)"
    wait $! # cat ends once no process has the pipe open
    has "the test ran out of its 2 s on"
    [ "$(ops_of small.tts)" = gelu ]
}

@test "interrupted, it writes the best so far" {
    for signal in INT TERM; do
        rm -f runs
        run -0 tt-reduce "$EXAMPLES/mlp.mlir" -o small.tts \
            --test "echo >>runs; [ \$(wc -l <runs) -eq 3 ] && kill -$signal \$PPID && sleep 100; exit 1"
        has "warning: interrupted"
        [ "$(ops_of small.tts)" = "gelu matmul" ]
    done
}

@test "a program that does not fail is refused, the output is left alone, and the next tool is told" {
    echo old >out
    run -2 tt-reduce "$EXAMPLES/mlp.mlir" -o out
    has "the program does not fail: a dry run of @main finds no fault"
    run -2 tt-reduce "$EXAMPLES/mlp.mlir" -o out --test true
    has "the test exits with 0"
    [ "$(cat out)" = old ]
    tt-reduce "$EXAMPLES/mlp.mlir" >failed.tts || true
    run -2 tt-parse --emit=mlir failed.tts
    has "does not fail"
}

refuses() {
    run -2 tt-reduce --emit=mlir "${@:2}"
    has "$1"
}

@test "bad input gets a clear error" {
    cp "$EXAMPLES/too-big.mlir" p.mlir
    refuses "cannot run a command" p.mlir --test ./absent
    refuses "takes more than 1 s on the original" p.mlir --test 'sleep 100' --timeout 1
    refuses "--test needs a command" p.mlir --test ' '
    refuses "--timeout limits the command" p.mlir --timeout 5
    refuses "--save-inputs needs --inputs or --random" p.mlir --save-inputs in.npz
    refuses "a tolerance needs --inputs or --random" p.mlir --exact
    refuses "a tolerance belongs in it" p.mlir --exact --test false
    refuses "one program at a time" p.mlir p.mlir
    refuses "defines no function 'mian'" p.mlir --function mian
    refuses "cannot write absent/out" p.mlir --test 'touch ran; false' -o absent/out
    refuses "p.mlir" p.mlir -o p.mlir
    [ ! -e ran ]
    sed s/ttir.sqrt/ttir.novel/ p.mlir >novel.mlir
    refuses "that is no device fault" novel.mlir
    sed 's/8192 : i32, 1/8191 : i32, 1/' p.mlir >invalid.mlir
    run -1 tt-reduce --emit=mlir invalid.mlir
    has "invalid.mlir:10:11: error: 'ttir.reshape' op"
}

@test "on a mesh each chip keeps values of its own, and shares shrink with the whole" {
    cat >p.mlir <<'END'
module attributes {ttcore.meshes = #ttcore.meshes<[<"mesh" = 1x2>]>} {
  func.func @main(%x: tensor<64x128xf32>) -> tensor<64x128xf32> {
    %0 = "ttir.mesh_shard"(%x) <{shard_dims = array<i64: -1, 1>, shard_shape = array<i64: 1, 2>,
        shard_direction = #ttcore.shard_direction<full_to_shard>, shard_type = #ttcore.shard_type<devices>}>
        : (tensor<64x128xf32>) -> tensor<64x64xf32>
    %1 = "ttir.exp"(%0) : (tensor<64x64xf32>) -> tensor<64x64xf32>
    %2 = "ttir.all_gather"(%1) <{all_gather_dim = 1 : si32, cluster_axis = 1 : ui32}>
        : (tensor<64x64xf32>) -> tensor<64x128xf32>
    return %2 : tensor<64x128xf32>
  }
}
END
    tt-reduce p.mlir --random --test "$(having all_gather)" -o small.tts
    run -0 tt-parse --emit=text small.tts
    has "(tensor<1x1xf32>) -> tensor<1x2xf32>"
    has "arg0 (%1): 2x1x1xf32"
    tt-lower small.tts | tt-run -o out.tar
}
