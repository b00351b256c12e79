#!/usr/bin/env bats
# shellcheck disable=SC2154 # `run --separate-stderr` sets stderr
load helpers
load compare

# Usage: pair TYPE GOLDEN ACTUAL [ACTUAL-TYPE]
pair() {
    tensor g.npy "$1" "$2"
    tensor a.npy "${4:-$1}" "$3"
}

@test "a match is silent unless verbose" {
    pair 3xf32 '[1.0, 2.0, 4.0]' '[1.0, 2.0, 4.0]'
    run -0 tt-diff g.npy a.npy
    [ -z "$output" ]
    run -0 tt-diff -v g.npy - <a.npy
    [[ ${lines[0]} == *": ok: 3xf32, equal" ]]
}

@test "the figures are those worked out from their definitions" {
    # The means are 2.5 and 3, so PCC is 8 / sqrt(5 * 14); the L2 error is 2 / sqrt(30).
    pair 2x2xf32 '[[1.0, 2.0], [3.0, 4.0]]' '[[1.0, 2.0], [3.0, 6.0]]'
    run -1 tt-diff g.npy a.npy
    [ "${lines[1]}" = "  2x2xf32, PCC 0.956183, L2 error 0.365, max absolute 2, max relative 0.5" ]
    [ "${lines[2]}" = "  the error is in one element" ]
    [ "${lines[3]}" = "  at [1, 1]: golden 4, actual 6" ]
}

@test "the defaults catch a scale and an offset that --pcc passes" {
    pair 4xf32 '[1.0, -2.0, 3.0, -4.0]' '[1.03, -2.06, 3.09, -4.12]'
    run -1 tt-diff g.npy a.npy
    [[ $output == *"actual is about 1.03 times golden"* ]]
    tt-diff --pcc 0.9999 g.npy a.npy
    tensor a.npy 4xf32 '[1.1, -1.9, 3.1, -3.9]'
    run -1 tt-diff g.npy a.npy
    [[ $output == *"actual is about golden +0.1"* ]]
    tt-diff --pcc 0.9999 g.npy a.npy
}

@test "the defaults pass each example on the device" {
    local name
    for name in mlp attention convnet; do
        tt-parse "$ROOT/share/examples/$name.mlir" >program
        tt-run --random program -o golden.tar
        tt-lower program | tt-run --random | tt-diff golden.tar
    done
}

@test "--atol and --rtol add up, relative to golden, as in numpy.allclose" {
    pair 2xf32 '[8.0, 0.0]' '[10.5, 0.25]'
    tt-diff --atol 0.5 --rtol 0.25 g.npy a.npy
    run -1 tt-diff --atol 0.49 --rtol 0.25 g.npy a.npy
    [[ ${lines[0]} == *": 1 of 2 elements is outside atol 0.49, rtol 0.25" ]]
    run -1 tt-diff --rtol 100 g.npy a.npy
    tt-diff --atol 2.49995 g.npy a.npy
}

@test "every check that is given must hold" {
    pair 2x2xf32 '[[1.0, 2.0], [3.0, 4.0]]' '[[1.0, 2.0], [3.0, 6.0]]'
    tt-diff --pcc 0.95 --l2 0.37 --atol 2 g.npy a.npy
    run -1 tt-diff --pcc 0.96 --l2 0.37 --atol 2 g.npy a.npy
    run -1 tt-diff --pcc 0.95 --l2 0.36 --atol 2 g.npy a.npy
    run -1 tt-diff --pcc 0.95 --l2 0.37 --atol 1.9 g.npy a.npy
}

@test "--exact sees the last bit, but not the sign of zero" {
    pair 2xf32 '[1.0, 0.0]' '[1.0, -0.0]'
    tt-diff --exact g.npy a.npy
    tensor a.npy 2xf32 '[0x3F800001, 0.0]'
    tt-diff g.npy a.npy
    run -1 tt-diff --exact g.npy a.npy
    [[ $output == *"at [0]: golden 1, actual 1.00000012"* ]]
}

@test "constants and single elements are judged by distance, also under --pcc" {
    local type
    for type in 5xf32 1xf32 f32; do
        pair "$type" 3.0 3.01
        tt-diff g.npy a.npy
        tt-diff --pcc 0.99 g.npy a.npy
        tensor a.npy "$type" 6.0
        run -1 tt-diff g.npy a.npy
        run -1 tt-diff --pcc 0.99 g.npy a.npy
    done
    pair 2xf32 0.0 '[0.0, 0.001]'
    run -1 tt-diff g.npy a.npy
    tt-diff --atol 0.01 g.npy a.npy
}

@test "a large mean hides a shuffle only where bf16 could not show it" {
    pair 3xf32 '[1001.0, 1000.0, 999.0]' '[999.0, 1000.0, 1001.0]'
    run -1 tt-diff g.npy a.npy
    [[ ${lines[0]} == *"PCC -1.000000 is below 0.99" ]]
    tensor a.npy 3xbf16 1000.0
    tt-diff g.npy a.npy
}

@test "a finite mask hides no error beside it" {
    pair 4xf32 '[-1.0e9, 1.0, 2.0, 3.0]' '[-1.0e9, 1.01, 2.0, 2.98]'
    tt-diff g.npy a.npy
    tensor a.npy 4xbf16 '[-1.0e9, 3.0, 2.0, 1.0]'
    run -1 tt-diff g.npy a.npy
    [[ ${lines[0]} == *': beside the mask, PCC -1.000000 is below 0.99'* && ${lines[1]} == *'a mask of 1 element' ]]
    run -1 tt-diff --pcc 0.99 g.npy a.npy
}

@test "an error has a shape only if the rest would pass" {
    pair 8xf32 '[1.0, -1.0, 1.0, -1.0, 1.0, -1.0, 1.0, -1.0]' '[1.0, -1.0, 1.0, -1.0, 1.0, -1.0, 1.0, -3.0]'
    run -1 tt-diff g.npy a.npy
    [[ $output == *'the error is in one element'* ]]
    tensor a.npy 8xf32 '[1.1, -0.9, 0.9, -1.1, 1.1, -0.9, 0.9, -3.0]'
    run -1 tt-diff g.npy a.npy
    [[ $output != *'the error is in'* ]]
    tensor a.npy 8xf32 '[2.2, -1.8, 1.8, -2.2, 2.2, -1.8, 1.8, -2.2]'
    run -1 tt-diff g.npy a.npy
    [[ $output != *'a constant'* ]]
}

@test "integers are exact to 64 bits, and booleans equal their floats" {
    pair 2xi64 '[9007199254740993, 1]' '[9007199254740992, 1]'
    run -1 tt-diff g.npy a.npy
    [[ $output == *"at [0]: golden 9007199254740993, actual 9007199254740992"* ]]
    run -1 tt-diff --atol 0 g.npy a.npy
    tt-diff --atol 1 g.npy a.npy
    pair 2xi1 '[true, false]' '[1.0, 0.0]' 2xbf16
    tt-diff --exact g.npy a.npy
    tensor a.npy 2xbf16 '[0.99, 0.0]'
    run -1 tt-diff g.npy a.npy
}

@test "an argmax may pick another index only where the golden logits nearly tie" {
    tensor golden/result0.npy 2x3xf32 '[[1.0, 5.0, 4.99], [3.0, 1.0, 2.0]]'
    tensor actual/result0.npy 2x3xf32 '[[1.0, 4.99, 5.0], [3.0, 1.0, 2.0]]'
    tensor golden/result1.npy 2xi32 '[1, 0]'
    tensor actual/result1.npy 2xi32 '[2, 0]'
    run -0 tt-diff -v golden actual
    [ "${lines[1]}" = "result1: ok: 2xsi32, equal but for 1 where the maximum of result0 is a near tie" ]
    run -1 tt-diff --atol 0.1 golden actual
    local indices
    for indices in '[2, 2]' '[3, 0]' '[-1, 0]'; do
        tensor actual/result1.npy 2xi32 "$indices"
        run -1 tt-diff golden actual
    done
    tensor actual/result1.npy 2xi32 '[2, 0]'
    tensor actual/result0.npy 2x3xf32 '[[1.0, 5.01, 4.98], [3.0, 1.0, 2.0]]' # of which that is not the argmax
    run -1 tt-diff golden actual
    tensor golden/result1.npy 2xi32 '[1, 1]' # no argmax at all
    tensor actual/result1.npy 2xi32 '[2, 1]'
    run -1 tt-diff golden actual
}

@test "nothing but NaN on both sides gets a warning" {
    pair 2xf32 0x7FC00000 0x7FC00000
    run -0 tt-diff g.npy a.npy
    [ "$output" = "tt-diff: warning: a matches, but has no finite element on either side" ]
}

@test "a NaN or an infinity matches only its like, under any tolerance" {
    local nan=0x7FC00000 inf=0x7F800000 actual
    pair 4xf32 "[$nan, $inf, 1.0, 2.0]" "[0xFFC00001, $inf, 1.0, 2.0]"
    tt-diff --exact g.npy a.npy
    for actual in "[0.0, $inf, 1.0, 2.0]" "[$nan, 0xFF800000, 1.0, 2.0]" "[$nan, $inf, $nan, 2.0]" "[$inf, $inf, 1.0, 2.0]"; do
        tensor a.npy 4xf32 "$actual"
        run -1 tt-diff --pcc 0 --atol 1e30 --rtol 1e30 g.npy a.npy
        [[ ${lines[0]} == *": NaN or infinity does not match in 1 of 4 elements" ]]
    done
    tensor a.npy 4xf32 "[$nan, $inf, 1.0, 3.0]"
    run -1 tt-diff g.npy a.npy
}

@test "shapes must be equal, also those of empty tensors" {
    pair 0x3xf32 1.0 1.0
    tt-diff g.npy a.npy
    tensor a.npy 3x0xf32 1.0
    run -1 tt-diff g.npy a.npy
    pair 1x2xf32 1.0 1.0 2xf32
    run -1 tt-diff --pcc 0 g.npy a.npy
    [[ ${lines[0]} == *": its shape is 2, but golden's is 1x2" ]]
}

@test "tensors match by name and by position, not by their order in the file" {
    local i
    for i in 0 1 2 10; do
        tensor "golden/arr_$i.npy" 1xi32 "$i"
        tensor "actual/result$i.npy" 1xi32 "$i"
    done
    tensor golden/loss.npy f32 0.5
    cp golden/loss.npy actual
    tar -cf actual.tar -C actual result10.npy result1.npy loss.npy result2.npy result0.npy
    tt-diff --exact golden actual.tar
}

@test "a result matches by its ttir.name" {
    tt-parse "$ROOT/share/examples/mlp.mlir" | tt-run --random >actual
    mkdir golden
    tt-parse actual -o golden/logits.npy
    tt-diff --exact golden actual
}

@test "a missing tensor, an extra one and a renamed one fail" {
    tensor golden/logits.npy f32 1.0
    tensor golden/loss.npy f32 1.0
    tensor actual/logits.npy f32 1.0
    run -1 tt-diff golden actual
    [ "$output" = $'loss: only golden has this tensor\n1 of 2 tensors differs' ]
    run -1 tt-diff actual golden
    [[ ${lines[0]} == "loss: golden has no such tensor"* ]]
    tensor actual/result1.npy f32 1.0
    run -1 tt-diff golden actual
    [ "${lines[0]}" = "result1: golden has no such tensor; its nearest name is 'loss'" ]
}

@test "nothing to compare fails" {
    echo 'func.func @main() { return }' | tt-parse | tt-run >nothing
    run -1 tt-diff nothing nothing
    [[ $output == "nothing to compare"* ]]
    run -1 tt-diff --format junit nothing nothing
    [[ $output == *'tests="1" failures="1"'* ]]
}

@test "JSON, TAP and JUnit give the same verdict, also into a file" {
    tensor golden/a.npy 2xf32 '[1.0, 2.0]'
    tensor golden/b.npy 2xf32 '[1.0, 2.0]'
    tensor actual/a.npy 2xf32 '[1.0, 2.0]'
    tensor actual/b.npy 2xf32 '[1.0, 0x7F800000]'
    run -1 tt-diff --format json -o verdict golden actual
    [ "$(jq -c '[.status, (.tensors[] | .name, .outcome, .figures.l2), .tensors[1].worst]' verdict)" = \
        '[1,"a","pass",0,"b","different",null,[{"index":[1],"golden":"2","actual":"inf"}]]' ]
    run -1 tt-diff --format tap golden actual
    [ "$(grep -v '^#' <<<"$output")" = $'TAP version 13\n1..2\nok 1 - a\nnot ok 2 - b' ]
    run -1 tt-diff --format junit -o verdict golden actual
    [ "$(xmllint --xpath 'concat(//@tests, //@failures, count(//testcase), //testcase[failure]/@name)' verdict)" = 212b ]
}

@test "a fault earlier in the pipe is shown once, and is in the verdict" {
    tensor g.npy f32 1.0
    faulty() { tt-parse "$ROOT/share/examples/host-cast.mlir" | tt-run --random | tt-diff "$@" g.npy; }
    run -1 --separate-stderr faulty
    [ -z "$output" ]
    [ "$(grep -c 'error:' <<<"$stderr")" -eq 1 ]
    run -1 faulty --format junit -o verdict
    [[ $(xmllint --xpath 'string(//error/@message)' verdict) == *"[host-tensor]" ]]
}

@test "trouble is status 2 and leaves old files alone" {
    tensor g.tts 2xf32 1.0
    head -c -1 g.tts >cut.tts
    tt-parse "$ROOT/share/examples/mlp.mlir" >program
    echo old | tee verdict >report.html
    local actual
    for actual in cut.tts absent /dev/null program; do
        run -2 tt-diff --format tap -o verdict --report report.html g.tts "$actual"
        [ "$(cat verdict report.html)" = $'old\nold' ]
    done
    [[ $output == *"program holds a program, not tensors"* ]]
    run -2 --separate-stderr tt-diff --format tap g.tts cut.tts
    [[ ${lines[2]} == "not ok 1 - "*cut.tts* ]]
}

@test "bad usage is status 2" {
    tensor g.npy f32 1.0
    local option
    for option in --pcc=99 --pcc=nan --pcc= --atol=-1 --rtol=0,1 --l2=inf --format=xml --report=r.txt --threads=0; do
        run -2 tt-diff "$option" g.npy g.npy
        [[ $output == *"${option#*=}"* ]]
    done
    run -2 tt-diff --exact --atol 1 g.npy g.npy
    run -2 tt-diff
    run -2 tt-diff - <g.npy
    run -2 tt-diff g.npy g.npy g.npy
}
