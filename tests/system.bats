#!/usr/bin/env bats
# Which machine a program is compiled for and run on: --arch, --system-desc and the program's own description.
load helpers

MLP=$ROOT/share/examples/mlp.mlir
DESCRIPTOR=$ROOT/tests/fuzz/seeds/descriptor/two-blackholes.ttsys

# The banks of DRAM and of L1 in a dry run of the program on standard input.
banks() {
    tt-run --dry-run --report r.json -o /dev/null "$@"
    jq -r '[.arch, (.memories[] | select(.name == "dram" or .name == "l1") | .banks)] | join(" ")' r.json
}

@test "a card's name gives its cores and banks" {
    [ "$(tt-lower "$MLP" | banks --arch n150)" = 'wormhole_b0 12 64' ]
    [ "$(tt-lower "$MLP" | banks --arch P150)" = 'blackhole 8 110' ]
    [ "$(tt-lower --arch p100 "$MLP" | banks)" = 'blackhole 7 110' ]
    run -2 tt-lower --arch p300 "$MLP" -o /dev/null
    [[ $output == *"n150, n300, p100 or p150, not 'p300'"* ]]
}

@test "an n300 has two chips, and the program still sets the mesh" {
    run -0 tt-lower --arch n300 --emit=mlir "$MLP"
    [[ $output == *'[0, 0], [1 : i32, 1 : i32]'*'meshShape = 1x1, chipIds = [0]>'* ]]
}

@test "a description that nobody asked for gives way in silence, also through text" {
    tt-lower --emit=mlir "$MLP" >m.mlir
    grep -q 'num_cbs.*dram_bank_to_logical_worker_noc1' m.mlir
    run -0 banks --arch blackhole <m.mlir
    [ "$output" = 'blackhole 8 130' ]
}

@test "a program's own description wins over a card's name, with a warning, but not over a descriptor" {
    tt-lower --arch blackhole "$MLP" -o m.tts
    run -0 banks --arch p150 <m.tts
    [[ $output == *'describes its own blackhole'*'blackhole 8 130' ]]
    [ "$(banks --system-desc "$DESCRIPTOR" <m.tts)" = 'blackhole 7 108' ]
    [ "$(jq '.memories[0].capacity' r.json)" -eq $((3 * 1024 ** 3 - 4096)) ]
    run -0 tt-lower --system-desc "$DESCRIPTOR" --emit=mlir m.tts
    [[ $output == *'grid = 9x12'*'l1_unreserved_base = 120000'* ]]
}

@test "what is no descriptor, or a damaged one, is named as such" {
    run -2 tt-run --dry-run --system-desc "$MLP" "$MLP"
    [[ $output == *'is not a system descriptor'*ttrt* ]]
    head -c 100 "$DESCRIPTOR" >cut.ttsys
    run -2 tt-run --dry-run --system-desc cut.ttsys "$MLP"
    [[ $output == *cut.ttsys*'cut short'* ]]
    { head -c -24 "$DESCRIPTOR" && head -c 24 /dev/zero; } >zeros.ttsys
    run -2 tt-run --dry-run --system-desc zeros.ttsys "$MLP"
    [[ $output == *'damaged, or older than 2025-04-20'* ]]
    run -2 tt-run --dry-run --system-desc "$DESCRIPTOR" --arch n150 "$MLP"
    [[ $output == *'give one of them'* ]]
}
