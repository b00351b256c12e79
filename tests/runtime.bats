#!/usr/bin/env bats
# TTNN's traces, and load_tensor and dump_tensor.
load helpers

TYPES='#dram = #ttnn.buffer_type<dram>
!t = tensor<2xf32, #ttnn.ttnn_layout<(d0) -> (0, d0), <1x1>, memref<1x1x!ttcore.tile<32x32, f32>, #dram>, <interleaved>>>
!h = tensor<2xf32, #ttnn.ttnn_layout<(d0) -> (0, d0), <1x1>, memref<1x1x!ttcore.tile<32x32, f32>, #ttnn.buffer_type<system_memory>>>>
!id = tensor<ui32, #ttnn.trace_id>'

# Writes m.mlir from standard input, and x.tts with the values 1 and 3.
program() {
    { echo "$TYPES" && cat; } >m.mlir
    tt-run -o x.tts <<<'func.func @main() -> tensor<2xf32> {
        %0 = "ttir.constant"() <{value = dense<[1.0, 3.0]> : tensor<2xf32>}> : () -> tensor<2xf32>
        return %0 : tensor<2xf32> }'
}

run_on_x() {
    tt-run m.mlir --inputs x.tts --rename result=arg --emit=text "$@"
}

# A program that doubles its argument in a trace, as tt-mlir of 2026-08 writes one.
traced() {
    program <<'END'
func.func private @body(%in: !t, %out: !t) {
  %0 = "ttnn.add"(%in, %in) : (!t, !t) -> !t
  "ttnn.copy"(%0, %out) : (!t, !t) -> ()
  "ttnn.deallocate"(%0) : (!t) -> ()
  return
}
func.func private @slots() -> (!t, !t) {
  %device = "ttnn.get_device"() : () -> !ttnn.device
  %0 = "ttnn.empty"(%device) <{shape = #ttnn.shape<2>}> : (!ttnn.device) -> !t
  %1 = "ttnn.empty"(%device) <{shape = #ttnn.shape<2>}> : (!ttnn.device) -> !t
  return %0, %1 : !t, !t
}
func.func private @capture(%host: !h, %in: !t, %out: !t) -> !id {
  %device = "ttnn.get_device"() : () -> !ttnn.device
  "ttnn.write_tensor"(%host, %in) : (!h, !t) -> ()
  %id = "ttnn.begin_trace_capture"(%device) : (!ttnn.device) -> !id
  call @body(%in, %out) : (!t, !t) -> ()
  "ttnn.end_trace_capture"(%device, %id) : (!ttnn.device, !id) -> ()
  "ttnn.execute_trace"(%device, %id) : (!ttnn.device, !id) -> ()
  return %id : !id
}
func.func private @execute(%id: !id) {
  %device = "ttnn.get_device"() : () -> !ttnn.device
  "ttnn.execute_trace"(%device, %id) : (!ttnn.device, !id) -> ()
  return
}
func.func @main(%x: !h) -> !t {
  %device = "ttnn.get_device"() : () -> !ttnn.device
  %0 = "ttnn.capture_or_execute_trace"(%device, %x) <{allocate_slots_callee = @slots, capture_callee = @capture,
      execute_callee = @execute}> : (!ttnn.device, !h) -> !t
  return %0 : !t
}
END
}

# The trace is captured and executed in one function, with $1 between.
captured_with() {
    program <<END
func.func @main(%x: !t) -> !t {
  %device = "ttnn.get_device"() : () -> !ttnn.device
  %id = "ttnn.begin_trace_capture"(%device) : (!ttnn.device) -> !id
  %sum = "ttnn.add"(%x, %x) : (!t, !t) -> !t
  "ttnn.end_trace_capture"(%device, %id) : (!ttnn.device, !id) -> ()
  $1
  return %sum : !t
}
END
}

EXECUTE='"ttnn.execute_trace"(%device, %id) : (!ttnn.device, !id) -> ()'

@test "a later run of a traced program takes the time of the trace alone" {
    traced
    sed -i '/write_tensor/a call @body(%in, %out) : (!t, !t) -> ()' m.mlir # to warm the program cache
    tt-run m.mlir --dry-run --report r.json | grep 'Copies to and from the host are left out'
    jq -e '.time.traced and .time.first_ns > .time.later_ns and
        [.steps[] | select(.kernels and (.first_run_only | not)).op] == ["ttnn.add", "ttnn.copy"]' r.json
}

@test "a trace is captured once, and replayed on each step's input" {
    traced
    [[ $(run_on_x) == *'[2, 6]'* ]]
    [[ $(run_on_x --steps 4 --feed result0=arg0) == *'[16, 48]'* ]]
    run -0 tt-run --dry-run m.mlir
    [[ $output == *'trace: peak'* ]]
}

@test "a capture computes nothing, and a replay reads what its inputs hold by then" {
    captured_with ''
    run -1 run_on_x
    [[ $output == *'[uninitialized]'* ]]
    captured_with "%neg = \"ttnn.neg\"(%x) : (!t) -> !t \"ttnn.copy\"(%neg, %x) : (!t, !t) -> () $EXECUTE"
    [[ $(run_on_x) == *'[-2, -6]'* ]]
}

@test "a tensor that has been freed since the capture is a fault" {
    captured_with "\"ttnn.deallocate\"(%x) : (!t) -> () $EXECUTE"
    run -1 tt-run --dry-run m.mlir
    [[ $output == *'replays a trace that uses %x'*'[use-after-free]'* ]]
}

dumps_to() {
    program <<END
func.func @main(%x: !t) -> !t {
  "ttnn.dump_tensor"(%x) <{file_path = "$1"}> : (!t) -> ()
  return %x : !t
}
END
}

loads() {
    program <<END
func.func @main() -> !h {
  %0 = "ttnn.load_tensor"() <{file_path = "$1"}> : () -> !h
  return %0 : !h
}
END
}

@test "a dump is skipped with a note, unless a folder is named" {
    dumps_to w.tensorbin
    run -0 run_on_x
    [[ $output == *'"w.tensorbin" is not written'* && ! -e w.tensorbin ]]
    mkdir files
    run_on_x --files files --steps 2
    [[ $(tt-parse --emit=text files/w.tensorbin) == *'[1, 3]'* ]]

    loads w.tensorbin
    [[ $(tt-run m.mlir --files files --emit=text) == *'[1, 3]'* ]]
    [[ $(tt-run m.mlir --inputs files/w.tensorbin --emit=text) == *'[1, 3]'* ]]
    tt-run m.mlir --random -o /dev/null
    run -2 tt-run m.mlir -o /dev/null
    [[ $output == *--files*--inputs*--random* ]]
}

@test "a path that leads out of the folder is refused" {
    mkdir files files-too outside
    ln -s ../outside files/link
    ln -s ../outside/w.tensorbin files/dangling.tensorbin
    local path
    for path in ../w.tensorbin ../files-too/w.tensorbin "$PWD/w.tensorbin" link/w.tensorbin dangling.tensorbin; do
        dumps_to "$path"
        run -2 run_on_x --files files
        [[ $output == *'does not lie in the folder files'* ]]
        loads "$path"
        run -2 tt-run m.mlir --files files -o /dev/null
        [[ $output == *'does not lie in the folder files'* ]]
    done
    [ -z "$(find . -name w.tensorbin)" ]
}
