#!/usr/bin/env bats
load helpers
load compare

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

@test "results under --follow pass only against a trace" {
    spoil mlp none
    tt-parse "my model.mlir" | tt-run --inputs golden.tts -o results.tar
    device -O1 --follow golden.tts >followed.tts
    tt-diff golden.tts followed.tts
    run -2 tt-diff results.tar followed.tts
    [[ $output == *'followed.tts comes from tt-run --follow'* ]]
    run -2 tt-diff followed.tts results.tar
}

# Usage: compiled SED-SCRIPT TT-RUN-OPTION...; gives the verdict on tests/blame/compiled.mlir, so edited, as JSON.
compiled() {
    cp "$ROOT/tests/blame/source.mlir" .
    tt-run source.mlir --random --trace -o golden.tts
    sed "$1" "$ROOT/tests/blame/compiled.mlir" >compiled.mlir
    tt-run compiled.mlir --random "${@:2}" | tt-diff --format json golden.tts
}

@test "two texts pair across numbers and layouts, and steps of a decomposition are left out" {
    local options
    for options in --trace --follow=golden.tts; do
        run -0 compiled '' "$options"
        [ "$(jq -r '.tensors[] | select(.trace.op) | "\(.name):\(.trace.counterpart.name)"' <<<"$output" | xargs)" = \
            '%4:%1 %6:%3 %8:%4 %11:%6 %13:%7 %14:%8 %15:%10' ]
    done
    run -0 compiled 's/ loc(.*)$//; /^#/d' --trace
}

@test "an op that is replaced in the other text is blamed, with its place in the model" {
    local case options
    for case in %6:add:subtract:stem.conv %11:max:min:norm %13:add:multiply:norm %14:exp:neg:norm; do
        IFS=: read -r value old new place <<<"$case"
        for options in --trace --follow=golden.tts; do
            run -1 compiled "/$value = /s/ttnn.$old/ttnn.$new/" "$options"
            [ "$(jq -r '.tensors[.first_failure] | "\(.name) \(.trace.op)"' <<<"$output")" = "$value ttnn.$new" ]
        done
        run -1 bash -c 'tt-run compiled.mlir --random --trace | tt-diff golden.tts'
        [[ ${lines[1]} == compiled.mlir:*"$value = ttnn.$new (in $place, model.py:1"* ]]
        [[ ${lines[2]} == '  golden is %'*' at source.mlir:'* ]]
    done
}

@test "--follow keeps an error in the other text from spreading" {
    run -1 compiled '/%6 = /s/ttnn.add/ttnn.subtract/' --follow golden.tts
    [ "$(jq -r '.tensors[] | select(.reason) | .name' <<<"$output")" = %6 ]
}

@test "the commands for two texts take each side from its own, and lower no TTNN" {
    run -1 compiled '/%14 = /s/ttnn.exp/ttnn.neg/' --trace
    local commands
    mapfile -t commands < <(jq -r '.advice[].commands[]' <<<"$output")
    [[ ${#commands[@]} == 4 && ${commands[*]} != *tt-lower* && ${commands[1]} == *'%8 source.mlir'* ]]
    run -1 bash -c "${commands[0]}"
    bash -ec "${commands[1]}; ${commands[2]}"
    run -1 bash -c "${commands[3]}"
    cp "$ROOT/tests/blame/compiled.mlir" .
    bash -ec "${commands[2]}; ${commands[3]}"
}

@test "a lowered program that was printed and read again pairs with its source" {
    spoil attention none
    tt-parse "my model.mlir" | tt-lower --emit=mlir >lowered.mlir
    tt-run lowered.mlir --inputs golden.tts --trace | tt-diff --format json golden.tts >verdict.json
    [ "$(jq '[.tensors[].trace.op // empty] | length' verdict.json)" -ge 5 ]
}

@test "the page of two texts names each counterpart, and the place in the model" {
    need_browser
    run -1 compiled '/%14 = /s/ttnn.exp/ttnn.neg/' --trace
    run -1 bash -c 'tt-run compiled.mlir --random --trace | tt-diff --report blame.html golden.tts'
    run -0 in_browser blame.html <<'END'
say(column("tensors", "Golden").includes("%8 = ttir.exp"), texts("header pre")[0].includes("ttnn.neg (in norm, model.py:12)"));
END
    [ "$output" = 'true true' ]
}
