#!/usr/bin/env bats
# The simulated device: lifetimes, unwritten memory, running out of it, and dry runs. Rules are in tests/rules.
load helpers

# Runs a TTNN function of %x, whose body is on standard input and starts on line 1: simulate RESULT [OPTION...].
simulate() {
    {
        tr '\n' ' ' <<'EOF'
#dram = #ttnn.ttnn_layout<(d0, d1) -> (d0, d1), <1x1>, memref<1x1x!ttcore.tile<32x32, bf16>, #ttnn.buffer_type<dram>>, <interleaved>>
#l1 = #ttnn.ttnn_layout<(d0, d1) -> (d0, d1), <8x8>, memref<1x1x!ttcore.tile<32x32, bf16>, #ttnn.buffer_type<l1>>, <interleaved>>
!t = tensor<1x1x32x32xbf16, #dram> !view = tensor<32x32xbf16, #dram> !turned = tensor<1x1x16x64xbf16, #dram>
!cache = tensor<2x1x32x32xbf16, #dram>
EOF
        echo -n "func.func @main(%x: !t) -> ($1) { "
        cat
        echo '}'
    } >m.mlir
    local data=(--random --emit=text)
    [[ " $* " != *" --dry-run "* ]] || data=()
    tt-parse m.mlir | tt-run "${data[@]}" "${@:2}"
}

@test "a use after free names the op, the free and the maker" {
    run -1 simulate '!t' <<'EOF'
%0 = "ttnn.neg"(%x) : (!t) -> !t
"ttnn.deallocate"(%0) : (!t) -> ()
%1 = "ttnn.add"(%x, %0) : (!t, !t) -> !t
return %1 : !t
EOF
    [ "${lines[0]}" = "m.mlir:3:6: error: 'ttnn.add' op uses rhs (%0) after it was freed [use-after-free]" ]
    [ "${lines[1]}" = "m.mlir:2:1: note: 'ttnn.deallocate' freed it here" ]
    [[ ${lines[2]} == "m.mlir:1:"*"note: 'ttnn.neg' made it here" ]]
}

@test "a double free and a freed result are faults, which --lenient overlooks" {
    local twice='"ttnn.deallocate"(%x) : (!t) -> ()  "ttnn.deallocate"(%x) : (!t) -> ()  return'
    run -1 simulate '' <<<"$twice"
    [[ $output == *'frees input (%x) a second time [use-after-free]'* ]]
    run -1 simulate '!t' <<<'"ttnn.deallocate"(%x) : (!t) -> ()  return %x : !t'
    [[ $output == *'[use-after-free]'* ]]
    run -0 simulate '!t' --lenient <<<'"ttnn.deallocate"(%x) : (!t) -> ()  return %x : !t'
    [[ $output == *'warning: '*'[use-after-free]'*'result0: 1x1x32x32xbf16'* ]]
}

# reshape_then_free TYPE SHAPE FORCE
reshape_then_free() {
    simulate "$1" <<EOF
%0 = "ttnn.reshape"(%x) <{shape = $2}> : (!t) -> $1
"ttnn.deallocate"(%x) <{force = $3}> : (!t) -> ()
return %0 : $1
EOF
}

@test "a forced free reaches a view, but not a copy; an unforced one reaches neither" {
    run -1 reshape_then_free '!view' '[32, 32]' true
    [[ $output == *'[use-after-free]'*'m.mlir:2:1: note: '*'by force, through an alias'* ]]
    reshape_then_free '!view' '[32, 32]' false
    reshape_then_free '!turned' '[1, 1, 16, 64]' true
}

@test "a view sees what is written through its base" {
    run -0 simulate '!view' <<'EOF'
%zeros = "ttnn.zeros"() <{shape = #ttnn.shape<1x1x32x32>}> : () -> !t
%0 = "ttnn.reshape"(%x) <{shape = [32, 32]}> : (!t) -> !view
"ttnn.fill_cache"(%x, %zeros) <{batch_offset = 0 : i32}> : (!t, !t) -> ()
return %0 : !view
EOF
    [ "${lines[0]}" = 'result0: 32x32xbf16, from 0 to 0' ]
}

@test "unwritten memory may be moved, but not computed with, also in a dry run" {
    local moved='%0 = "ttnn.empty"() <{shape = #ttnn.shape<1x1x32x32>}> : () -> !t
        %1 = "ttnn.reshape"(%0) <{shape = [1, 1, 16, 64]}> : (!t) -> !turned' option
    for option in --numerics=device --dry-run; do
        simulate '' "$option" <<<"$moved return"
        run -1 simulate '' "$option" <<<"$moved"$'\n''%2 = "ttnn.neg"(%1) : (!turned) -> !turned  return'
        [[ ${lines[0]} == "m.mlir:3:6: error: 'ttnn.neg' op reads input (%1), but nothing has written it [uninitialized]" ]]
        [[ ${lines[1]} == "m.mlir:1:"*"'ttnn.empty' made that memory here"* ]]
    done
}

# Fills user 0 of an empty cache, and returns users [$1, $2).
read_users() {
    local type="tensor<$(($2 - $1))x1x32x32xbf16, #dram>"
    simulate "$type" <<EOF
%0 = "ttnn.empty"() <{shape = #ttnn.shape<2x1x32x32>}> : () -> !cache
"ttnn.fill_cache"(%0, %x) <{batch_offset = 0 : i32}> : (!cache, !t) -> ()
%1 = "ttnn.slice_static"(%0) <{begins = [$1, 0, 0, 0], ends = [$2, 1, 32, 32], step = [1, 1, 1, 1]}> : (!cache) -> $type
return %1 : $type
EOF
}

@test "of a partly written tensor only the written part may be read" {
    read_users 0 1
    run -1 read_users 1 2
    [[ $output == *'[uninitialized]'* ]]
    run -1 read_users 0 2
    [[ $output == *'nothing has written part of it [uninitialized]'* ]]
}

# Attends up to position $1 of a cache of which 32 of 64 positions are written.
attend_to() {
    local cache='tensor<1x1x64x32xbf16, #dram>' query='tensor<1x1x1x32xbf16, #dram>'
    simulate "$query" <<EOF
%0 = "ttnn.empty"() <{shape = #ttnn.shape<1x1x64x32>}> : () -> $cache
"ttnn.fill_cache"(%0, %x) <{batch_offset = 0 : i32}> : ($cache, !t) -> ()
%q = "ttnn.ones"() <{shape = #ttnn.shape<1x1x1x32>}> : () -> $query
%at = "ttnn.constant"() <{value = dense<$1> : tensor<1xsi32>}> : () -> tensor<1xsi32>
%1 = "ttnn.scaled_dot_product_attention_decode"(%q, %0, %0, %at) <{operandSegmentSizes = array<i32: 1, 1, 1, 0, 1, 0>}>
    : ($query, $cache, $cache, tensor<1xsi32>) -> $query
return %1 : $query
EOF
}

@test "attention may use a cache as far as it is written" {
    attend_to 31
    run -1 attend_to 32
    [[ $output == *'[uninitialized]'* ]]
}

@test "an index past the end is a fault even with --lenient" {
    run -1 simulate '' --lenient <<'EOF'
%table = "ttnn.reshape"(%x) <{shape = [32, 32]}> : (!t) -> !view
%ids = "ttnn.constant"() <{value = dense<[[31, 32]]> : tensor<1x2xui32>}> : () -> tensor<1x2xui32>
%0 = "ttnn.embedding"(%ids, %table) : (tensor<1x2xui32>, !view) -> tensor<1x2x32xbf16, #dram>
return
EOF
    [[ $output == *'element 1 of input is 32, outside [0, 32) [index-range]'* ]]
}

# An op that takes $2 tiles of each of Wormhole's 64 L1 banks, which hold 649.
in_l1() {
    echo "%$1 = \"ttnn.zeros\"() <{shape = #ttnn.shape<$((32 * $2))x2048>}> : () -> tensor<$((32 * $2))x2048xbf16, #l1>"
}

free_l1() {
    echo "\"ttnn.deallocate\"(%$1) : (tensor<$((32 * $2))x2048xbf16, #l1>) -> ()"
}

@test "L1 holds its size less the firmware's and L1_SMALL, and more on Blackhole" {
    simulate '' --dry-run <<<"$(in_l1 a 648) return"
    run -1 simulate '' --dry-run <<<"$(in_l1 a 649) return"
    [[ ${lines[0]} == *'allocate 85065728 B L1 buffer across 64 banks, where each bank needs to store 1329152 B [out-of-memory]' ]]
    simulate '' --dry-run --runtime 2025-10 <<<"$(in_l1 a 649) return"
    simulate '' --dry-run --arch blackhole <<<"$(in_l1 a 1300) return"
}

@test "memory that is free but in pieces fails an allocation, and the message says so" {
    local start
    start=$(in_l1 a 250 && in_l1 b 100 && in_l1 c 250 && free_l1 a 250 && free_l1 c 250)
    run -1 simulate '' --dry-run <<<"$start $(in_l1 d 400) return"
    [[ $output == *'204800 B allocated, 1123136 B free, largest free block 611136 B'*'live: %b'*'in pieces'* ]]
    simulate '' --dry-run <<<"$start $(free_l1 b 100) $(in_l1 d 400) return"
}

@test "a dry run needs no data, and gives each peak with its op" {
    run -0 simulate '' --dry-run <<EOF
$(in_l1 a 100)
$(in_l1 b 200)
$(free_l1 a 100)
$(in_l1 c 50)
%big = "ttnn.empty"() <{shape = #ttnn.shape<65536x65536>}> : () -> tensor<65536x65536xbf16, #dram>
return
EOF
    [ "${lines[0]}" = '@main fits and breaks no rule on 1x1 wormhole_b0, by the rules of 2026-08' ]
    [[ ${lines[1]} == "dram: peak 8.00 GiB of 12.00 GiB (66.7%), 715831296 B in each of 12 banks, at 'ttnn.empty', m.mlir:5:8" ]]
    [[ ${lines[2]} == *"614400 B in each of 64 banks, at 'ttnn.zeros', m.mlir:2:6" ]]
    [[ $output == *'per chip'*temporaries* ]]
}

@test "a program's own system description wins over --arch, but not its placeholder L1 base" {
    cat >m.mlir <<'EOF'
module attributes {ttcore.system_desc = #ttcore.system_desc<[], [{arch = <wormhole_b0>, grid = 7x8, l1_size = 1499136,
    num_dram_channels = 6, dram_channel_size = 1048576, l1_unreserved_base = 1024, dram_unreserved_base = 0}], [0], [], []>} {
  func.func @main() { %0 = "ttnn.get_device"() : () -> !ttnn.device  return }
}
EOF
    tt-parse m.mlir >m.tts
    run -0 tt-run m.tts --dry-run --arch blackhole
    [[ $output == *'warning: the program describes its own wormhole_b0'* ]]
    [[ $output == *'dram: unused, of 6.00 MiB'*'l1: unused, of 70.92 MiB'* ]] # 56 * (1499136 - 105664 - 65536)
}
