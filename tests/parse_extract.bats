#!/usr/bin/env bats
# tt-parse --extract.
load helpers
load parse

setup() {
    cd "$BATS_TEST_TMPDIR" || return
    set -o pipefail
    cat >p.mlir <<'END'
!t = tensor<32x32xbf16>
func.func private @project(%x: !t, %w: !t) -> !t {
  %0 = "ttir.tanh"(%x) : (!t) -> !t
  %1 = "ttir.permute"(%w) <{permutation = array<i64: 1, 0>}> : (!t) -> !t
  %2 = "ttir.matmul"(%0, %1) : (!t, !t) -> !t
  return %2 : !t
}
func.func @forward(%x: !t {ttir.name = "x"}, %w: tensor<1024xbf16> {ttir.name = "w", ttcore.weight_dtype = "bfp_bf4"}) -> !t {
  %0 = "ttir.exp"(%x) : (!t) -> !t
  %1 = "ttir.reshape"(%w) <{shape = [32 : i32, 32 : i32]}> : (tensor<1024xbf16>) -> !t
  %2 = call @project(%0, %1) : (!t, !t) -> !t
  return %2 : !t
}
func.func @other(%x: !t) -> !t {
  %0 = "ttir.cos"(%x) : (!t) -> !t
  return %0 : !t
}
END
}

@test "an op inside a call comes with the views of its weight, and nothing else" {
    run -0 tt-parse --emit=mlir --extract %2/%2 p.mlir
    has '<input>, ttir.name = "%2/%0"}'
    has '{ttir.name = "%w", ttcore.weight_dtype = "bfp_bf4"}'
    [ "$(grep -o '"ttir\.[a-z]*"' <<<"$output" | paste -s -d ' ')" = '"ttir.reshape" "ttir.permute" "ttir.matmul"' ]
    [ "$(grep -c func.func <<<"$output")" -eq 1 ]
    [ "$(tt-parse --emit=mlir --extract 2/2 p.mlir)" = "$output" ]
}

@test "on a trace's inputs it gives what it gave in the program, and the weight's error by itself" {
    tt-parse p.mlir | tt-run --random --save-inputs in.tar -o golden.tar
    tt-parse p.mlir | tt-run --inputs in.tar --trace -o golden.tts
    tt-parse --extract %2/%2 p.mlir -o op.tts
    tt-run op.tts --inputs golden.tts | tt-diff --exact golden.tar
    tt-lower op.tts | tt-run --inputs golden.tts -o narrow.tar
    run -1 tt-diff --l2=0.03 golden.tar narrow.tar
    sed 's/, ttcore.weight_dtype = "bfp_bf4"//' p.mlir | tt-parse --extract %2/%2 | tt-lower |
        tt-run --inputs golden.tts | tt-diff --l2=0.03 golden.tar
}

@test "a call comes with its callee, and --function chooses where to look" {
    run -0 tt-parse --emit=mlir --extract %2 p.mlir
    has 'func.func private @project'
    lacks '@other'
    run -0 tt-parse --emit=mlir --function other --extract %0 p.mlir
    has '"ttir.cos"'
}

@test "the op keeps its place in the source" {
    sed -i 's/"ttir.tanh"/"ttir.novel"/' p.mlir
    tt-parse --extract %2/%0 p.mlir -o op.tts
    run -2 tt-run --random op.tts -o out.tar
    has "p.mlir:3:8: error: 'ttir.novel' op"
}

@test "TTNN keeps its device" {
    run -0 tt-parse --emit=mlir --extract %3 "$ROOT/tests/fuzz/seeds/mlir/ttnn-2025-01.mlir"
    has '@main()'
    has '"ttnn.get_device"'
}

@test "a value that is not there is an error that says so" {
    run -2 tt-parse --emit=mlir --extract %9 p.mlir
    has "no op of @forward makes a value called %9"
    run -2 tt-parse --emit=mlir --extract %0/%1 p.mlir
    has "'ttir.exp' op is no call"
    run -2 tt-parse --emit=mlir --function other p.mlir
    has "--extract"
}

# Two layers with a residual, a constant and a cache.
layers() {
    cat >layers.mlir <<'END'
!t = tensor<1x1x32x32xbf16>
func.func @main(%x: !t {ttir.name = "tokens"}, %w: !t, %cache: !t) -> !t {
  %0 = "ttir.tanh"(%x) : (!t) -> !t loc("0|L[net.layers[0].act]|src/net.py:5|forward|6|aten__tanh")
  %1 = "ttir.cos"(%w) : (!t) -> !t loc("1|R[net.rope]|src/net.py:1|forward|2|aten__cos")
  %2 = "ttir.ones"() <{shape = array<i32: 1, 1, 32, 32>}> : () -> !t
  %3 = "ttir.multiply"(%0, %1) : (!t, !t) -> !t loc("2|L[net.layers[1].scale]|src/net.py:5|forward|7|aten__mul")
  "ttir.fill_cache"(%cache, %3) <{batch_offset = 0 : i32}> : (!t, !t) -> ()
  %4 = "ttir.add"(%cache, %2) : (!t, !t) -> !t loc("3|L[net.layers[1].shift]|src/net.py:5|forward|8|aten__add")
  %5 = "ttir.subtract"(%4, %0) : (!t, !t) -> !t loc("4|L[net.layers[1]]|src/net.py:5|forward|9|aten__sub")
  %6 = "ttir.neg"(%5) : (!t) -> !t loc("5|L[net.layers[10]]|src/net.py:5|forward|10|aten__neg")
  return %5 : !t
}
END
}

ops_of() {
    tt-parse --emit=mlir "$@" | grep -o '"ttir\.[a-z_]*"(' | tr -d '"(' | cut -d. -f2 | paste -s -d ' '
}

@test "--from keeps what lies between, with its constants and updates, and gives the program's values" {
    layers
    [ "$(ops_of --extract %5 --from %0 layers.mlir)" = "ones multiply fill_cache add subtract" ]
    [ "$(ops_of --extract 5 --from 4 --from 0 layers.mlir)" = subtract ]
    tt-run --random layers.mlir -o golden.tar
    tt-run --random --trace layers.mlir -o golden.tts
    tt-parse --extract %5 --from %0 layers.mlir | tt-run --inputs golden.tts | tt-diff --exact golden.tar
    run -0 tt-parse --emit=mlir --extract %5 --from %4 --from %0 layers.mlir
    [[ $output == *'@main(%4: '*', %0: '* ]]
    [ "$(ops_of --extract %2/%2 --from %2/%x p.mlir)" = "tanh reshape permute matmul" ]
}

@test "a value may be named as the model's source names it" {
    layers
    [ "$(ops_of --extract layers.1 layers.mlir)" = subtract ]
    [ "$(ops_of --extract net.py:8 layers.mlir)" = add ]
    [ "$(ops_of --extract layers.1 --from 'layers[0]' layers.mlir)" = "ones multiply fill_cache add subtract" ]
    [ "$(ops_of --extract layers.1 --from layers.1 layers.mlir)" = "ones multiply fill_cache add subtract" ]
    [ "$(ops_of --extract scale --from tokens layers.mlir)" = "tanh multiply" ]
}

@test "a start that does not lead to the value is refused" {
    layers
    for start in %6 %5 absent layers.10; do
        run -2 tt-parse --extract %5 --from "$start" layers.mlir -o out
        has "computed from no value of @main called $start"
    done
    run -2 tt-parse --from %0 layers.mlir -o out
}
