#!/usr/bin/env bats
load helpers

@test "products, convolutions and attention give the same bits on every instruction set" {
    TT_ISA=generic "$BUILD/tests/unit/products" >generic.txt
    [ -s generic.txt ]
    for isa in avx2 avx512 avx512bf16; do
        TT_ISA=$isa "$BUILD/tests/unit/products" | cmp - generic.txt
    done
}
