#!/usr/bin/env bats
load helpers

EXAMPLES=$ROOT/share/examples

# Usage: dump EXAMPLE [OPTION...], which writes dump.log.
dump() {
    tt-parse "$EXAMPLES/$1.mlir" | tt-lower --print-after all "${@:2}" -o /dev/null 2>dump.log
}

# Usage: number_of PASS
number_of() {
    tt-parse --list dump.log | awk -F '\t' -v pass="($1)" 'index($4, pass) { print $1 }'
}

# Usage: module LABEL DIALECT OP [TYPE [NAME]], a module that applies one op to its two arguments.
module() {
    local type=tensor\<${4:-32x32xf32}\>
    cat <<END
// -----// IR Dump $1 //----- //
module @${5:-m} {
  func.func @main(%a: $type, %b: $type) -> $type {
    %0 = "$2.$3"(%a, %b) : ($type, $type) -> $type
    return %0 : $type
  }
}
END
}

@test "a clean dump has no culprit, at any level" {
    local example level count
    for example in attention convnet recurrent; do
        for level in 0 2; do
            dump "$example" -O"$level"
            count=$(grep -c 'IR Dump' dump.log)
            run -0 tt-bisect dump.log --random
            [ "${lines[0]}" = "nothing goes wrong: $count of $count modules were run and compared" ]
        done
    done
}

@test "a wrong op from any pass on is laid to that pass and that op" {
    local number label
    dump attention -O2
    while IFS=$'\t' read -r number _ _ label; do
        sed "/IR Dump $label/,\$ s/\\.add\"/.subtract\"/" dump.log >broken.log
        run -1 tt-bisect broken.log --random
        [ "${lines[0]}" = "module $number ($label) changes the results" ]
        [[ $output == *$'The first op to leave the tolerance:\nbroken.log:'*'%y = tt'??'.subtract: '* ]]
    done < <(tt-parse --list dump.log | tail -n +2)
    [ "$(grep -c 'IR Dump' dump.log)" -gt 20 ]
    sed 's/\.add"/.subtract"/' dump.log >broken.log
    run -1 tt-bisect "$EXAMPLES/attention.mlir" broken.log --random
    [ "${lines[0]}" = "module 2 (After inline (inline)) changes the results" ]
}

@test "sums in bf16 count only if no later pass asks for more" {
    dump mlp
    tt-bisect dump.log --random --l2 0.002
    sed 's/math_fidelity = hifi4/math_fidelity = lofi/' dump.log >coarse.log
    run -1 tt-bisect coarse.log --random --l2 0.002
    [[ ${lines[0]} == *"(After compute-config (compute-config)) changes the results" ]]
    run -1 tt-bisect dump.log --random --l2 0.002 --last "$(number_of fuse-ttnn)"
    [[ ${lines[0]} == *"(After to-ttnn (to-ttnn)) changes the results" ]]
}

@test "a wrong op is found though a later pass puts it right" {
    { module 'After one' ttir add && module 'After two' ttir subtract && module 'After three' ttir add; } >dump.log
    run -1 tt-bisect --random <dump.log
    [ "${lines[0]}" = "module 2 (After two @m) changes the results" ]
}

@test "a module that was printed before its pass points at the one before" {
    { module 'Before one' ttir add && module 'Before two' ttir subtract; } >dump.log
    run -1 tt-bisect --random dump.log
    [[ $output == *"the reference is module 1 (Before one @m)"*"an earlier pass is the cause"* ]]
}

@test "the tolerance is tt-diff's, and is that of the first module" {
    dump mlp --weight-dtype bfp_bf8
    run -0 tt-bisect dump.log --random
    [[ $output == *"the L2 error grows most in module $(number_of weights),"* ]]
    run -1 tt-bisect dump.log --random --l2 0.005
    [[ ${lines[0]} == "module $(number_of weights) "* ]]
    tt-bisect dump.log --random --l2 0.005 --first "$(number_of weights)"
    tt-bisect dump.log --random --l2 0.005 --last "$(($(number_of weights) - 1))"
}

# Frees the first argument before the first op that follows the header.
free_early() {
    awk -v from="IR Dump After $1 " -v to="IR Dump After ${2:-} " '
        index($0, from) { is_on = 1 }
        index($0, to) { is_on = 0 }
        { print }
        is_on && /func.func @main/ {
            match($0, /tensor<[^>]*>/)
            print "    \"ttnn.deallocate\"(%x) <{force = false}> : (" substr($0, RSTART, RLENGTH) ") -> ()"
        }' dump.log
}

@test "a fault counts from where it began, but only if it lasts" {
    dump mlp
    free_early tables >broken.log
    run -1 tt-bisect broken.log --random
    [ "${lines[0]}" = "module $(number_of tables) (After tables (tables)) faults" ]
    [[ $output == *"error: 'ttnn.linear' op uses "*"(%x) after it was freed [use-after-free]"*"freed it here"* ]]
    [ "$(tt-bisect broken.log --dry-run)" = "$output" ]
    tt-bisect broken.log --random --lenient

    free_early legalize tables >repaired.log
    tt-bisect repaired.log --random
    cp repaired.log dump.log
    free_early check >again.log
    run -1 tt-bisect again.log --random
    [[ ${lines[0]} == *"(After check (check)) faults" ]]
}

@test "of a fault and a wrong number, the earlier is named" {
    dump mlp
    free_early tables | sed '/After deallocate/,$ s/"gelu"/"relu"/' >fault-first.log
    run -1 tt-bisect fault-first.log --random
    [[ ${lines[0]} == *"(After tables (tables)) faults" ]]
    free_early tables | sed '/After place/,$ s/"gelu"/"relu"/' >number-first.log
    run -1 tt-bisect number-first.log --random
    [[ ${lines[0]} == *"(After place (place)) changes the results" ]]
}

@test "no fault counts if the last module is cut off, and a line says what was left" {
    dump mlp
    free_early tables | head -n -3 >cut.log
    run -0 tt-bisect cut.log --random
    [[ $output == *"has a fault that a later pass may repair: 'ttnn.linear'"*"skipped: cut off at line"* ]]
}

@test "a module that is invalid counts only if the last is too" {
    invalid() { module "$1" ttir add | sed 's/(%a, %b) : ([^,]*, /(%a) : (/'; }
    { module 'After one' ttir add && invalid 'After two' && invalid 'After three'; } >dump.log
    run -1 tt-bisect --random dump.log
    [ "${lines[0]}" = "module 2 (After two @m) is invalid" ]
    [[ $output == *"dump.log:11:10: error: 'ttir.add' op"* ]]
    module 'After four' ttir add >>dump.log
    run -0 tt-bisect --random dump.log
    [[ $output == *"modules 2 to 3 skipped: 'ttir.add' op"* ]]
}

@test "what cannot be run is skipped with its reason, and may be the cause" {
    {
        module 'After import' vhlo add_v1 | sed 's/"vhlo.add_v1"(%a, %b)/vhlo.add_v1 %a, %b/'
        module 'After legalize' stablehlo add
        module 'After clean' stablehlo add | sed 's/"stablehlo.add".*/stablehlo.constant dense<0.0> : tensor<32x32xf32>/'
        module 'After half' stablehlo add | sed 's/ *return.*/    %1 = "ttir.neg"(%0) : (tensor<32x32xf32>) -> tensor<32x32xf32>\n&/'
        module 'After strange' ttir twirl
        module 'After convert' ttir multiply
    } >dump.log
    run -1 tt-bisect --random dump.log
    [ "${lines[0]}" = "module 6 (After convert @m) changes the results" ]
    [[ $output == *"the cause may lie in modules 4 to 5,"*"module 1 skipped: VHLO"*"module 3 skipped: a stub"* ]]
    [[ $output == *"module 4 skipped: half converted, with both stablehlo and ttir ops"*"module 5 skipped: 'ttir.twirl'"* ]]
}

@test "every module gets the same inputs, though their types change" {
    {
        module 'After one' stablehlo divide f32
        module 'After two' ttir div 1xf32
        module 'After three' ttnn divide 1x1xbf16
    } >dump.log
    run -0 tt-bisect --random=5 --save-inputs in.tar dump.log
    [[ ${lines[0]} == *"3 of 3 modules"* ]]
    tt-parse --module 1 dump.log | tt-run --random=5 --save-inputs wanted.tar >/dev/null
    tt-diff --exact wanted.tar in.tar
    sed -i 's/ttir.div/ttir.multiply/' dump.log
    run -1 tt-bisect --inputs in.tar dump.log
    [[ $output == "module 2 "*"%0 = ttir.multiply: "* ]]
}

# Usage: shares MESH SHAPE OP, TTIR whose argument and result are one chip's share.
shares() {
    local type="tensor<$2xf32>" status='{ttcore.shard_status = #ttcore.shard_status<presharded>}'
    cat <<END
module @m attributes {ttcore.meshes = #ttcore.meshes<[<"mesh" = $1>]>} {
  func.func @main(%a: $type $status, %b: $type $status) -> ($type $status) {
    %0 = "ttir.$3"(%a, %b) : ($type, $type) -> $type
    return %0 : $type
  }
}
END
}

@test "a whole tensor goes on as a share for each chip, where the shapes tell how" {
    module 'After one' stablehlo add 8x16xf32 >whole.mlir
    shares 2x4 2x8 add >right.mlir
    shares 2x4 2x8 subtract >wrong.mlir
    shares 2x2 4x8 add >square.mlir
    tt-bisect --random --exact whole.mlir right.mlir
    run -1 tt-bisect --random whole.mlir wrong.mlir
    [[ $output == "module 2 (@m) changes"*"it is ttir, at wrong.mlir:1"*"8x2x8xf32"* ]]
    run -0 tt-bisect --random whole.mlir square.mlir square.mlir
    [[ $output == *"module 2 is not compared with module 1"* ]]
}

@test "each chip's share is the one that a mesh_shard would give it" {
    cat >whole.mlir <<'END'
module @m attributes {ttcore.meshes = #ttcore.meshes<[<"mesh" = 2x4>]>} {
  func.func @main(%a: tensor<8x16xf32>) -> tensor<8x16xf32> {
    %0 = "ttir.neg"(%a) : (tensor<8x16xf32>) -> tensor<8x16xf32>
    return %0 : tensor<8x16xf32>
  }
}
END
    cat >joined.mlir <<'END'
module @m attributes {ttcore.meshes = #ttcore.meshes<[<"mesh" = 2x4>]>} {
  func.func @main(%a: tensor<2x8xf32> {ttcore.shard_status = #ttcore.shard_status<presharded>}) -> tensor<8x16xf32> {
    %0 = "ttir.neg"(%a) : (tensor<2x8xf32>) -> tensor<2x8xf32>
    %1 = "ttir.mesh_shard"(%0) <{shard_dims = array<i64: 1, 0>, shard_direction = #ttcore.shard_direction<shard_to_full>, shard_shape = array<i64: 4, 2>, shard_type = #ttcore.shard_type<devices>}> : (tensor<2x8xf32>) -> tensor<8x16xf32>
    return %1 : tensor<8x16xf32>
  }
}
END
    run -0 tt-bisect --random --exact whole.mlir joined.mlir
    [[ ${lines[0]} == *"2 of 2 modules"* ]]
}

@test "programs are told apart by name, by arguments and by a compiler that starts again" {
    {
        module 'After a' ttir add && module 'After b' ttnn add
        module 'After a' ttir multiply && module 'After b' ttnn multiply
        module 'After a' ttnn subtract 32x32xf32 other
        module 'After a' ttir maximum 8xf32
        module 'After b' ttnn subtract 32x32xf32 other
        module 'After b' ttnn maximum 8xf32
    } >dump.log
    run -0 tt-bisect --random --format json dump.log
    [ "$(jq -c '[.modules[].reference]' <<<"$output")" = '[null,1,null,3,null,null,5,6]' ]
    sed -i 's/ttnn.multiply/ttnn.add/; s/ttnn.maximum/ttnn.minimum/' dump.log
    run -1 tt-bisect --random dump.log
    [[ $output == "module 4 "*"the reference is module 3 "* ]]
    run -1 tt-bisect --random --first 5 dump.log
    [[ ${lines[0]} == "module 8 "* ]]
}

@test "steps and feeds are those of tt-run" {
    { module 'After one' ttir add 4xf32 && module 'After two' ttnn add 4xbf16; } >dump.log
    tt-bisect --random dump.log
    # A sum in bf16 stops growing at 256 times what is added.
    run -1 tt-bisect --random --steps 1000 --feed result0=arg0 dump.log
    [[ ${lines[0]} == "module 2 "* ]]
}

@test "the verdict comes as JSON, TAP and JUnit, and users' text stays text" {
    { module 'After one' ttir add && module $'After <b>#\e[1' ttir subtract && module 'After three' ttir add; } >dump.log
    run -1 tt-bisect --random --format json --report report.json dump.log
    jq -e '.tool == "tt-bisect" and .status == 1 and .culprit == 2 and .last_good == 1 and
        [.modules[].standing] == ["reference", "differs", "untried"] and
        .tensors[.first_failure].trace.op == "ttir.subtract"' <<<"$output"
    jq -e '.pictures | length > 0' report.json
    run -1 tt-bisect --random --format tap dump.log
    [[ $output == *$'1..3\nok 1 - module 1 '*'not ok 2 - module 2 (After <b>\#'*'ok 3 - '*' # SKIP not tried' ]]
    [[ $output != *$'\e'* ]]
    run -1 tt-bisect --random --format junit -o verdict.xml dump.log
    python3 -c 'import sys, xml.etree.ElementTree as tree
cases = tree.parse("verdict.xml").iter("testcase")
sys.exit([case[0].tag for case in cases] != ["system-out", "failure", "skipped"])'
}

@test "bad input is trouble, with a message that says what to do" {
    refused() {
        run -2 --separate-stderr tt-bisect "${@:2}"
        # shellcheck disable=SC2154 # set by run
        [[ -z $output && $stderr == *$1* ]]
    }
    dump mlp
    echo 'no module here' >words.log
    tt-parse "$EXAMPLES/mlp.mlir" -o program.tts
    tt-run --random --save-inputs in.tar program.tts >/dev/null
    { module 'After one' ttir add && module 'After two' ttir twirl; } >lonely.log
    refused 'no MLIR module' --random words.log
    refused 'missing.log' --random missing.log
    refused 'only one module' --random "$EXAMPLES/mlp.mlir"
    refused "no two are stages of one program*module 2: 'ttir.twirl'" --random lonely.log
    refused 'holds a stream' --random program.tts
    refused 'give those with --inputs' --random in.tar
    refused 'make it up with --random*--dry-run needs no inputs' dump.log
    refused "defines no function 'other'" --random --function other dump.log
    refused 'there is no module 99' --random --last 99 dump.log
    refused 'comes after --last' --random --first 3 --last 2 dump.log
    refused 'no data' --dry-run --steps 2 dump.log
    cp dump.log before.log
    refused 'dump.log' --random dump.log -o dump.log
    cmp dump.log before.log
}
