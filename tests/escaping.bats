#!/usr/bin/env bats
# Names and places come out as text in every format.
load helpers
load compare

NAME=$'"\'</script><img src=x>*/ ]]> &amp; # TODO\nok 9\e[31m\\$(touch made)'
# shellcheck disable=SC2016 # the point is that nothing expands it
SPELLED='\22\27</script><img src=x>*/ ]]> &amp; # TODO\0Aok 9\1B[31m\5C$(touch made)' # in MLIR
SHOWN=${NAME//$'\n'/\\x0a}
SHOWN=${SHOWN//$'\e'/\\x1b}
FILE=${NAME//\//}.mlir

# A program with the name in its file's, its function's and its result's, and two traces of it that differ.
make_traces() {
    cat >"$FILE" <<END
func.func @"$SPELLED"(%x: tensor<32x32xbf16> {ttir.name = "../../$SPELLED"}) -> (tensor<32x32xbf16> {ttir.name = "$SPELLED"}) {
  %y = "ttir.matmul"(%x, %x) : (tensor<32x32xbf16>, tensor<32x32xbf16>) -> tensor<32x32xbf16> loc("$SPELLED")
  return %y : tensor<32x32xbf16>
}
END
    tt-parse "$FILE" >program
    tt-run --random --trace program -o golden.tts
    tt-lower --math-fidelity lofi program | tt-run --random --trace -o actual.tts
}

has_no_controls() {
    [ "$(LC_ALL=C tr -d '\n -~' | wc -c)" -eq 0 ]
}

@test "on a terminal" {
    make_traces
    run -1 tt-diff --exact -v golden.tts actual.tts
    [[ $output == *"result0 ($SHOWN): "* ]]
    has_no_controls <<<"$output"
    tt-parse --emit=text golden.tts | has_no_controls
    tt-parse --emit=mlir program | has_no_controls
    echo nonsense >"$FILE"
    run -1 tt-parse "$FILE" -o unused
    has_no_controls <<<"$output"
    [[ ${lines[0]} == "${SHOWN//\//}.mlir:1:1: error: "* ]]
}

@test "in the commands that blame prints" {
    make_traces
    run -1 tt-diff --exact golden.tts actual.tts
    bash -o pipefail -c "$(grep -e '-o op-golden.tts' <<<"$output")"
    [ -s op-golden.tts ]
    [ ! -e made ]
}

@test "in JSON" {
    make_traces
    run -1 tt-diff --exact --format json golden.tts actual.tts
    has_no_controls <<<"$output"
    [ "$(jq -r '.tensors[-1].label' <<<"$output")" = "$NAME" ]
    tt-run --random program --report run.json >/dev/null
    [ "$(jq -r '.function, .steps[1].location.file' run.json)" = "$NAME"$'\n'"$FILE" ]
}

@test "in XML and TAP" {
    make_traces
    cp golden.tts "$FILE"
    run -1 tt-diff --exact --format junit "$FILE" actual.tts
    [ "$(xmllint --xpath 'string(//testcase[last()]/@name)' - <<<"$output")" = "result0 ($SHOWN)" ]
    run -1 tt-diff --exact --format tap golden.tts actual.tts
    has_no_controls <<<"$output"
    [ "$(grep -Ec '^(not )?ok' <<<"$output")" -eq 3 ]
    [[ $output == *' \# TODO'* && $output != *' # TODO'* ]]
}

@test "bytes that are not UTF-8 leave JSON and XML valid" {
    tensor $'golden/caf\xe9.npy' f32 1.0
    [ "$(tt-diff --format json golden golden | jq -r '.tensors[0].name')" = 'caf\xe9' ]
    [ "$(tt-diff --format junit golden golden | xmllint --xpath 'string(//testcase/@name)' -)" = 'caf\xe9' ]
}

@test "in HTML" {
    need_browser
    make_traces
    run -1 tt-diff --exact --report diff.html golden.tts actual.tts
    run -0 in_browser diff.html <<<'say(all("img").length, column("tensors", "Tensor").at(-1));'
    [ "$output" = "0 result0 ($SHOWN)" ]
    tt-lower program | tt-run --dry-run --report run.html >/dev/null
    run -0 in_browser run.html <<<'say(all("img").length, texts("dd")[0]);'
    [ "$output" = "0 @$SHOWN" ]
}

@test "in C++" {
    make_traces
    tt-lower --emit=cpp program >program.cpp
    has_no_controls <program.cpp
    run -1 grep -E '^ok 9|x>\*/' program.cpp
}

@test "in the names of archive members" {
    make_traces
    tt-run --random --trace --save-inputs inputs.tar program -o trace.tar
    local archive
    for archive in inputs.tar trace.tar; do
        tar -t --quoting-style=literal -f "$archive" >members
        has_no_controls <members
        run -1 grep -E '^/|(^|/)\.\./|^ok 9' members
    done
}
