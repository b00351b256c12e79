#!/usr/bin/env bats
load helpers

# Usage: spoil EXAMPLE WEIGHT. Writes it as "my model.mlir" with 4 bits for that weight, and traces the reference.
spoil() {
    sed "s/ttir.name = \"$2\"/&, ttcore.weight_dtype = \"bfp_bf4\"/" "$ROOT/share/examples/$1.mlir" >"my model.mlir"
    tt-parse "my model.mlir" | tt-run --random=1 --trace -o golden.tts
}

# Usage: device LEVEL [TT-RUN-OPTION]...
device() {
    tt-parse "my model.mlir" | tt-lower "$1" | tt-run --inputs golden.tts "${@:2}"
}

line_of() {
    grep -n -e "$1" "my model.mlir" | cut -d: -f1
}

@test "an honest run passes, though its trace has fewer values" {
    spoil attention none
    device -O1 --trace | tt-diff --format json golden.tts >device.json
    tt-diff --format json golden.tts golden.tts >reference.json
    [ "$(jq '[.tensors[].trace.op // empty] | length' device.json)" -ge 5 ]
    [ "$(jq '.tensors | length' device.json)" -lt "$(jq '.tensors | length' reference.json)" ]
}

@test "the matmul of a spoilt weight leaves the tolerance first and ranks first, at every level" {
    local name level
    for name in query key value output; do
        spoil attention "$name.weight"
        for level in -O0 -O1; do
            device "$level" --trace --follow golden.tts >actual.tts
            run -1 tt-diff --format json golden.tts actual.tts
            [ "$(jq -r '.tensors[.first_failure, .ranking[0]].trace | "\(.op) \(.location.line)"' <<<"$output" | uniq)" = \
                "ttir.matmul $(line_of "%$name = ")" ]
        done
    done
}

@test "an op that only passes an error on adds little, and with --follow has little" {
    spoil mlp fc2.weight
    device -O0 --trace >actual.tts
    run -1 tt-diff --format json golden.tts actual.tts
    jq -e '.tensors[.ranking[0]].name == "%fc2"' <<<"$output"
    jq -e '.tensors[] | select(.name == "%logits") | .figures.l2 > 0.02 and .trace.added < 0.01' <<<"$output"
    device -O0 --trace --follow golden.tts >actual.tts
    run -1 tt-diff --format json golden.tts actual.tts
    jq -e '.tensors[] | select(.name == "%logits") | .figures.l2 < 0.01 and .trace.golden_inputs' <<<"$output"
}

@test "the commands that blame prints run as they are, and show the error" {
    spoil mlp fc2.weight
    device -O1 --trace >actual.tts
    run -1 tt-diff golden.tts actual.tts
    [[ ${lines[1]} == "my model.mlir:$(line_of '%fc2 = '):"*": %fc2 = ttir.linear"* ]]
    local commands
    mapfile -t commands < <(grep '^  tt-parse' <<<"$output")
    [ "${#commands[@]}" -eq 3 ]
    run -1 bash -c "${commands[0]}"
    [[ $output == *"on golden inputs"* ]]
    bash -c "${commands[1]}"
    run -1 bash -c "${commands[2]}"
    [[ ${lines[0]} == "result0: L2 error "* ]]
}

@test "with one trace, the results are compared" {
    spoil mlp none
    tt-parse "my model.mlir" | tt-run --inputs golden.tts -o results.tar
    run -0 tt-diff --exact -v golden.tts results.tar
    [ "${lines[1]}" = "the tensor matches" ]
    run -0 tt-diff --exact -v results.tar golden.tts
    [ "${lines[1]}" = "the tensor matches" ]
}

@test "other inputs are not blamed on an op" {
    spoil mlp none
    tt-parse "my model.mlir" | tt-run --random=2 --trace -o actual.tts
    run -1 tt-diff golden.tts actual.tts
    [ "${lines[0]}" = "The two runs had different inputs:" ]
    [[ $output != *--extract* ]]
}
