#!/usr/bin/env bats
# Text past a limit is refused, and long text below them is read.
load helpers
load parse

repeat() {
    awk -v text="$1" -v count="$2" 'BEGIN { while (count-- > 0) printf "%s", text }'
}

@test "deep nesting of any kind is refused" {
    local open
    for open in '[' '{k = ' '#x.y<' '#x.y<(' 'tuple<'; do
        { echo -n '#a = ' && repeat "$open" 100000; } >p.mlir
        refused "nested more than 200 deep"
    done
    repeat 'module {' 100000 >p.mlir
    refused "nested more than 200 deep"
    awk 'BEGIN { print "#a0 = 1"; for (i = 1; i < 1000; i++) print "#a" i " = #a" i - 1 }' >p.mlir
    refused "nested more than 200 deep"
}

@test "aliases that double at each step are refused" {
    local form
    for form in '[#a%d, #a%d]' '#x.y<#a%d, #a%d>'; do
        awk -v form="#a%d = $form\n" 'BEGIN { print "#a0 = 1"; for (i = 1; i < 60; i++) printf form, i, i - 1, i - 1 }' >p.mlir
        refused "expand to more than 32 times"
    done
}

@test "a resource cannot claim more memory than the text justifies" {
    body <<<'%0 = "ttir.constant"() <{value = dense_resource<w> : tensor<1000000000000xf32>}> : () -> tensor<1000000000000xf32>'
    echo '{-# dialect_resources: { builtin: { w: "0x0400000000" } } #-}' >>p.mlir
    refused "p.mlir:3:6: error: aliases and constants expand"
}

@test "rank, element count, number size and key count are limited" {
    body <<<"%0 = ttir.empty() : tensor<$(repeat 1x 17)f32>"
    refused "at most 16 dimensions"
    body <<<'%0 = ttir.empty() : tensor<4294967296x4294967296xf32>'
    refused "at most 17592186044416 elements"
    body <<<'%0 = ttir.empty() {k = 18446744073709551616} : !t'
    refused "does not fit in 64 bits"
    body <<<"%0 = ttir.empty() {$(printf 'k%d,' {0..1000})} : !t"
    refused "at most 1000 keys"
    body <<<'%0:4000000000 = ttir.empty() : !t'
    refused "cannot stand for 4000000000 results"
}

@test "many modules with one function's name, and a destination written many times, are read" {
    repeat 'module { func.func @f() { return } }' 20000 >p.mlir
    [ "$(tt-parse --emit=mlir p.mlir | grep -c func.func)" -eq 20000 ]
    awk 'BEGIN { for (i = 0; i < 20000; i++) print "\"ttnn.exp\"(%a, %a) : (!t, !t) -> !t" }' | body
    tt-parse --emit=mlir p.mlir | grep -F '%t19999 = "ttnn.exp"(%t19998)'
}
