#!/usr/bin/env bats
# loc(), and what else must last through printing and streams.
# shellcheck disable=SC2154 # bats sets $stderr
load helpers
load parse

# An op at fault, with this location, and standard input after the function.
fault_at() {
    body <<<"%0 = \"ttir.add\"(%a, %b) : (!t, !t) -> tensor<5xf32> loc($1)"
    cat >>p.mlir
    run -1 tt-parse --emit=mlir p.mlir
    [[ $output == "p.mlir:3:6: error: 'ttir.add' op "* ]]
}

@test "a fault names the layer and the user's own line, whatever the frontend" {
    local location shown
    while IFS=';' read -r location shown; do
        fault_at "$location" </dev/null
        [[ $output == *" (in $shown)" ]]
    done <<'END'
"fc1";fc1
"model.py":212:4;model.py:212
"model.py":212:4 to 215:9;model.py:212
"fc1"("model.py":7:0 to :9);fc1, model.py:7
fused<"why">[unknown, "model.py":3:0, "relu"];relu, model.py:3
"jit(f)/dot"(callsite("call"("/env/site-packages/nn.py":9:1) at "f"("model.py":5:1)));jit(f)/dot, model.py:5
"2|Net[net]|Linear[net.layers[3].fc]|model.py:20|forward|27|aten__mm";net.layers[3].fc, model.py:27
"-1|unknown|unknown|-1|aten__mul";aten__mul
"add_5"("nn.Linear::fc"("nets.Block::encoder"("nets.Net::")));encoder.fc
"dot.7_tm0_tm1"("dot.7_tm0"("dot.7"));dot.7
"a\1Bb";a\x1bb
END
}

@test "aliases may come after their use, and what is missing or circular is unknown" {
    fault_at '#outer' <<<$'#inner = loc("model.py":3:1)\n#outer = loc("fc1"(#inner))'
    has "(in fc1, model.py:3)"
    for location in unknown '#absent' '#circle' '12 x'; do
        fault_at "$location" <<<'#circle = loc(fused[#circle])'
        lacks "(in "
    done
}

@test "locations last through streams, lowering, printing and traces" {
    cat >p.mlir <<'END'
#file = loc("model.py":3:1)
func.func @f(%x: tensor<32x32xf32> loc("pixels")) -> tensor<32x32xf32> {
  %y = "ttir.exp"(%x) : (tensor<32x32xf32>) -> tensor<32x32xf32> loc(fused["head.exp", #file])
  return %y : tensor<32x32xf32>
}
END
    reprint
    tt-parse p.mlir | tt-lower | tt-parse --emit=mlir >lowered.mlir
    grep '%x: .* loc(#loc1))' lowered.mlir
    grep 'ttnn.exp.* loc(#loc2)$' lowered.mlir
    [ "$(tail -2 lowered.mlir)" = $'#loc1 = loc("pixels")\n#loc2 = loc(fused["head.exp", "model.py":3:1])' ]
    tt-run --random --trace p.mlir | tt-parse | grep -ac head.exp
}

@test "a location that doubles with each alias is cut down" {
    {
        echo '#l0 = loc("fc1"("model.py":3:1))'
        for i in {1..300}; do echo "#l$i = loc(fused[#l$((i - 1)), #l$((i - 1))])"; done
        echo 'func.func @f() {'
        for i in {1..300}; do echo "\"x.y\"() : () -> () loc(#l$i)"; done
        echo 'return }'
    } >p.mlir
    reprint
    has 'loc("fc1"("model.py":3:0))'
    [ "${#output}" -lt 100000 ]
}

@test "elided constants stay marked, and apart" {
    body <<'END'
%0 = "ttir.constant"() <{value = dense_resource<__elided__> : !t}> : () -> !t
%1 = "ttir.constant"() <{value = dense_resource<__elided__> : !t}> : () -> !t
%2 = "ttir.constant"() <{value = dense<0.0> : !t}> : () -> !t
END
    reprint
    [[ $stderr == *"zeros stand in for it, and for 1 more" ]]
    [ "$(tt-parse p.mlir | tt-parse --emit=mlir | grep -c __elided__)" -eq 2 ]
}

@test "a value that stands for the user's in another shape says so in text" {
    local origin='ttpipe.origin = [{name = "%3/%1", shape = array<i64: 2, 3>, order = array<i64: 1, 0>, final_shape = array<i64: 3, 1, 2>}]'
    body <<<"%0 = \"ttir.abs\"(%a) {$origin} : (!t) -> !t"
    reprint
    has "$origin"
    tt-run --random --trace --emit=text p.mlir | grep '^%3/%1: 3x1x2xf32'
    sed -i 's/1, 0>/1, 1>/' p.mlir
    refused "has a ttpipe.origin that does not fit its results"
}

@test "an unknown attribute is kept, with one warning that gives the nearest name" {
    body <<'END'
%0 = "ttir.softmax"(%a) <{dimension = 1, numericStabel = true}> {my.note, should_hoist} : (!t) -> !t
%1 = "ttir.softmax"(%b) <{dimension = 0, numericStabel = true}> : (!t) -> !t
END
    reprint
    has 'numericStabel = true'
    [[ $stderr == "p.mlir:3:6: warning: 'ttir.softmax' op has the unknown attribute 'numericStabel'"*"'numericStable'" ]]
    [ "${#stderr_lines[@]}" -eq 1 ]
}

@test "a malformed location ends where its brackets close, inline or as an alias" {
    local location
    for location in 'callsite "a" at "b"' 'callsite("a"("b" at "c"))' '"a"("b" junk)' 'fused "a"' 'fused["a" ("b")"c"]' '"a)" ")"'; do
        printf '%s\n' "func.func @f(%x: tensor<2xf32> loc($location)) -> tensor<2xf32> {" \
            "  %y = \"ttir.exp\"(%x) : (tensor<2xf32>) -> tensor<2xf32> loc(#odd)" \
            '  return %y : tensor<2xf32> loc(#last) }' "#odd = loc($location)" '#last = loc("end")' >p.mlir
        reprint
        has 'loc("end")'
    done
}

@test "a string ends at its own quote, wherever that and its escapes fall" {
    local padding
    for padding in '' x{,x,xx,xxx}{,xxxx,xxxxxxxx,xxxxxxxxxxxx}; do
        fault_at "\"$padding\\\\\\\")}\\\\\"" </dev/null
        [[ $output == *" (in $padding\\\")}\\)" ]]
    done
}
