#!/usr/bin/env bats
# A folder of models under GNU parallel, as ttpipe(7) shows it.
load helpers

EXAMPLES=$ROOT/share/examples

check_folder() {
    PARALLEL_HOME=$PWD parallel --jobs 2 --keep-order "$EXAMPLES/check-model" ::: models/*.mlir |
        "$EXAMPLES/merge-junit" >verdicts.xml
}

query() {
    xmllint --xpath "$1" verdicts.xml
}

@test "each model gets a suite in one file, whatever is wrong with it" {
    mkdir models
    cp "$EXAMPLES/mlp.mlir" "models/it's good.mlir"
    sed 's/"head.weight"/&, ttcore.weight_dtype = "bfp_bf4"/' "$EXAMPLES/mlp.mlir" >models/coarse.mlir
    sed 's/ttir.gelu/ttir.from_the_future/' "$EXAMPLES/mlp.mlir" >models/unknown.mlir
    head -n 10 "$EXAMPLES/mlp.mlir" >models/cut.mlir
    run ! check_folder
    [ "$(query 'count(/testsuites/testsuite)')" -eq 4 ]
    [ "$(query 'string(//testsuite[@failures = 0 and @errors = 0]/@name)')" = "it's good" ]
    [ "$(query 'string(//testsuite[.//failure]/@name)')" = coarse ]
    [[ $(query 'string(//testsuite[@name = "cut"]//error/@message)') == models/cut.mlir:* ]]
    [[ $(query 'string(//testsuite[@name = "unknown"]//error/@message)') == *ttir.from_the_future* ]]
}

@test "the merge fails if a verdict does, or if there is none" {
    "$EXAMPLES/check-model" "$EXAMPLES/mlp.mlir" -O0 >good.xml
    run -1 "$EXAMPLES/check-model" "$EXAMPLES/mlp.mlir" --weight-dtype bfp_bf4
    echo "$output" >bad.xml
    "$EXAMPLES/merge-junit" good.xml good.xml
    run -1 "$EXAMPLES/merge-junit" good.xml bad.xml
    run -1 "$EXAMPLES/merge-junit" /dev/null
}
