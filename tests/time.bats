#!/usr/bin/env bats
# Estimates of time. What they are held to follows from the chips' data sheets, not from the fitted constants.
# shellcheck disable=SC2016 # the dollars are jq's
load helpers
load compare

EXAMPLES=$ROOT/share/examples

# Usage: one OP ATTRIBUTES RESULT OPERAND... Prints a TTIR function of that op.
one() {
    local op=$1 attributes=$2 result="tensor<$3>" arguments=() names=() types=() shape IFS=,
    shift 3
    for shape; do
        arguments+=("%a${#names[@]}: tensor<$shape>") types+=("tensor<$shape>")
        names+=("%a${#names[@]}")
    done
    echo "func.func @main(${arguments[*]}) -> $result {
        %y = \"ttir.$op\"(${names[*]}) <{$attributes}> : (${types[*]}) -> $result
        return %y : $result }"
}

# Usage: estimate FILTER [TT-LOWER-OPTION]... <PROGRAM. The filter gets the dearest step, and the report as $report.
estimate() {
    tt-lower -O0 "${@:2}" | tt-run --dry-run --report r.json >verdict
    jq -e ". as \$report | .steps | max_by(.estimated_ns) | $1" r.json
}

@test "a large addition is bound by DRAM, and stays below its peak rate" {
    # Three tensors of 32 MiB take 349,525 ns at 288 GB/s, and 196,608 at 512.
    one add '' 4096x4096xbf16 4096x4096xbf16 4096x4096xbf16 >m.mlir
    estimate '.bound == "dram" and .roofline_ns == 349525 and .estimated_ns / 349525 > 1 and .estimated_ns / 349525 < 2.5' <m.mlir
    estimate '(.roofline_ns - 196608 | fabs) < 100 and .estimated_ns / 196608 > 1 and .estimated_ns / 196608 < 2.5' --arch p150 <m.mlir
}

@test "a large matmul is bound by its phases" {
    # Each of 64 cores has 128^3 / 64 products of tiles, at 16 cycles a phase and 1 GHz.
    one matmul '' 4096x4096xbf16 4096x4096xbf16 4096x4096xbf16 >m.mlir
    estimate '.bound == "compute" and .cores == 64 and .roofline_ns == 2097152 and (.is_guess | not)' <m.mlir
    slow=$(estimate .estimated_ns <m.mlir)
    fast=$(estimate .estimated_ns --math-fidelity lofi <m.mlir)
    ((slow > 2097152 && slow < 2 * 2097152 && fast > 2097152 / 4 && 3 * fast < 2 * slow))
}

@test "one tile takes about two microseconds, and a view none" {
    one relu '' 32x32xbf16 32x32xbf16 | estimate '.bound == "launch" and .estimated_ns > 1000 and .estimated_ns < 3000'
    one reshape 'shape = [2 : i32, 32 : i32, 64 : i32]' 2x32x64xbf16 64x64xbf16 |
        estimate '.estimated_ns == 0 and .bound == null and $report.time == null'
    run -1 grep time verdict
}

@test "a collective is bound by its link, and is a guess" {
    # Three quarters of 32 MiB cross a link that carries at most 12.5 GB/s.
    one all_gather 'all_gather_dim = 0 : si32, cluster_axis = 1 : ui32' 4096x4096xbf16 1024x4096xbf16 |
        estimate '.bound == "fabric" and .is_guess and .estimated_ns > 2013265 and .estimated_ns < 4000000' --mesh 1x4
    grep '^time: .*; 100% of it is a guess$' verdict
    grep '? .* fabric  *ttnn.all_gather at' verdict
}

@test "each waste is named, with a gain" {
    wastes() { estimate ".waste == \"$1\" and .waste_ns > .estimated_ns * $2 and \$report.time.advice[0].waste == \"$1\"" "${@:3}"; }
    one matmul '' 32x1x2048xbf16 32x1x2048xbf16 2048x2048xbf16 | wastes batch 0.9
    grep -A1 '^advice: a matmul reads b again' verdict | grep "would save up to .* in 1 op: ttnn.matmul at 'ttir.matmul'"
    one reshape 'shape = [512 : i32, 16 : i32, 64 : i32]' 512x16x64xbf16 512x1024xbf16 | wastes reshape 0.99
    one relu '' 256x1x2048xbf16 256x1x2048xbf16 | wastes padding 0.9
    one softmax 'dimension = 1 : si32' 32x8192xbf16 32x8192xbf16 | wastes cores 0.5
    one matmul '' 4096x4096xbf16 4096x4096xbf16 4096x4096xbf16 | wastes fidelity 0.1 --weight-dtype bfp_bf4
    one add '' 4096x4096xbf16 4096x4096xbf16 4096x4096xbf16 | estimate '$report.time.advice == []'
}

@test "-O1 drops the phases that 4-bit weights have no bits for, and keeps every bit" {
    one matmul '' 64x64xbf16 64x256xbf16 256x64xbf16 >m.mlir
    tt-lower -O0 --weight-dtype bfp_bf4 m.mlir | tt-run --random -o golden.tts
    tt-lower --weight-dtype bfp_bf4 m.mlir | tt-run --random | tt-diff --exact golden.tts
    tt-lower --weight-dtype bfp_bf4 --emit=mlir m.mlir | grep hifi3
    tt-lower --weight-dtype bfp_bf8 --emit=mlir m.mlir | grep hifi4
}

@test "later runs skip const-eval, and totals are the sums of the steps with their gaps" {
    tt-lower <<'END' | tt-run --dry-run --report r.json >verdict
!t = tensor<64x64xbf16>
func.func @main(%x: !t, %w: !t {ttcore.argument_type = #ttcore.argument_type<parameter>}) -> !t {
  %0 = "ttir.exp"(%w) : (!t) -> !t
  %1 = "ttir.add"(%x, %0) : (!t, !t) -> !t
  return %1 : !t
}
END
    jq -e 'def total: map(.estimated_ns + 720 * .kernels) | add; [.steps[] | select(.kernels)] as $all | .time |
        .first_ns == ($all | total) and .later_ns == ($all | map(select(.function == "main")) | total) and
        .low_ns < .later_ns and .later_ns < .first_ns and .later_ns < .high_ns' r.json
    grep '^time: about .* for each later run, and .* for the first' verdict
    run -1 grep '^  .*exp' verdict
    grep 'is not traced' verdict
}

@test "a verdict lists the five dearest ops, the dearest first" {
    tt-lower -O0 "$EXAMPLES/convnet.mlir" | tt-run --dry-run --report r.json | grep -A5 '^time:' | grep -o 'ttnn\.[a-z_0-9]*' >listed
    jq -r '[.steps[] | select(.kernels)] | sort_by(-.estimated_ns)[:5][].op' r.json | diff - listed
}

@test "no level is slower than the one below" {
    for name in mlp attention convnet; do
        for level in 0 1 2; do
            tt-lower "-O$level" "$EXAMPLES/$name.mlir" | tt-run --dry-run --report "$level.json" >/dev/null
        done
        jq -es 'map(.time.later_ns) | .[0] >= .[1] and .[1] >= .[2]' 0.json 1.json 2.json
    done
}

@test "a group norm's planes are cut so that tiles pad them less, and traces still line up" {
    cat >m.mlir <<'END'
!image = tensor<1x8x32x32xf32>
!groups = tensor<1x4x2x1024xf32>
func.func @main(%x: !image) -> !image {
  %g = "ttir.reshape"(%x) <{shape = [1 : i32, 4 : i32, 2 : i32, 1024 : i32]}> : (!image) -> !groups
  %m = "ttir.mean"(%g) <{dim_arg = [2 : i32, 3 : i32], keep_dim = true}> : (!groups) -> tensor<1x4x1x1xf32>
  %c = "ttir.subtract"(%g, %m) : (!groups, tensor<1x4x1x1xf32>) -> !groups
  %y = "ttir.reshape"(%c) <{shape = [1 : i32, 8 : i32, 32 : i32, 32 : i32]}> : (!groups) -> !image
  return %y : !image
}
END
    tt-lower --emit=mlir m.mlir | grep '"ttnn.subtract".*-> tensor<1x4x64x32x'
    tt-run m.mlir --random --trace -o golden.tts
    tt-lower m.mlir | tt-run --random --trace | tt-diff golden.tts
    # A mean over the pixels alone tells the two dims apart.
    sed -e 's/2 : i32, 3 : i32\]/3 : i32]/' -e 's/1x4x1x1x/1x4x2x1x/g' m.mlir | tt-lower --emit=mlir |
        grep '"ttnn.subtract".*-> tensor<1x4x2x1024x'
}

@test "-O2 spreads a norm of one row of tiles over the cores, and leaves one of many rows" {
    one rms_norm 'normalized_shape = array<i64: 2048>, operandSegmentSizes = array<i32: 1, 0, 0>' \
        32x2048xbf16 32x2048xbf16 >m.mlir
    estimate '.op == "ttnn.rms_norm" and .cores == 1' -O1 <m.mlir
    estimate '.op == "ttnn.rms_norm" and .cores == 64 and $report.time.kernels == 3' -O2 <m.mlir
    tt-run m.mlir --random --trace -o golden.tts
    tt-lower -O2 m.mlir | tt-run --random --trace | tt-diff golden.tts
    sed s/32x2048/4096x2048/g m.mlir | estimate '$report.time.kernels == 1' -O2
}

@test "a .trace.json has an event for each timed step, one after the other" {
    tt-lower "$EXAMPLES/convnet.mlir" | tt-run --dry-run --report r.Trace.json --arch blackhole >/dev/null
    jq -e '[.traceEvents[] | select(.ph == "X")] as $all | ($all | map(select(.tid == 1))) as $each |
        ($all | map(.args.step)) == [.steps | to_entries[] | select(.value.kernels).key] and
        all(range(1; $each | length); $each[.].ts > $each[. - 1].ts + $each[. - 1].dur) and
        (($each[-1] | .ts + .dur) * 1000 | round) == .time.later_ns' r.Trace.json
    tt-lower "$EXAMPLES/convnet.mlir" | tt-run --dry-run --report r.json >/dev/null
    jq -e 'has("traceEvents") | not' r.json
}

@test "the page shows time by kind and by layer, and the roofline" {
    need_browser
    tt-lower "$EXAMPLES/mlp.mlir" | tt-run --dry-run --report r.html >/dev/null
    run -0 in_browser r.html <<'END'
say(column("by-kind", "Op kind"), column("by-kind", "Ops"));
say(column("by-layer", "Layer").sort(), column("dearest", "Op").length);
say(all("#roofline .dots").map((path) => path.getAttribute("d")).join("").split("M").length - 1);
say(["model.layers[3].mlp", "h.11.attn/out", "lm_head.weight", "dot.499.clone", "x"].map(layerOf));
END
    [ "$output" = "ttnn.linear,ttnn.matmul 2,1
fc1,fc2,head 3
3
model.layers[3],h.11,lm_head,," ]
}
