#!/usr/bin/env bats
load helpers

@test "elementwise, reduction and block-float kernels pass their tests on the lesser instruction sets" {
    local isa program
    for isa in generic avx2; do
        for program in formula reduce block_float; do
            TT_ISA=$isa "$BUILD/tests/unit/$program"
        done
    done
}
