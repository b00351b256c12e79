#!/usr/bin/env bats
load helpers

EXAMPLES=$ROOT/share/examples

# Usage: program NAME. Writes standard input to NAME, after the aliases that the cases share.
program() {
    cat "$ROOT/tests/optimize/types.mlir" - >"$1"
}

# The ops of @main in the MLIR on standard input, on one line, less deallocations.
ops_of_main() {
    awk -F'"' '/func\.func/ { inside = /@main\(/; next }
        inside && $2 ~ /^tt/ && $2 != "ttnn.deallocate" { sub(/^[a-z]*\./, "", $2); printf "%s%s", gap, $2; gap = " " }'
}

# Usage: agrees FILE [TT-LOWER-OPTION]...
agrees() {
    tt-run --random=1 "$1" -o golden.tts
    tt-lower "$@" | tt-run --random=1 | tt-diff golden.tts
}

# Each part of the file becomes the ops that its `// ops:` line lists, and still agrees with the reference.
check_cases() {
    local part wanted found
    csplit --quiet --suppress-matched --prefix part "$ROOT/tests/optimize/$1" '/^\/\/ -----/' '{*}'
    for part in part*; do
        program case.mlir <"$part"
        wanted=$(sed -n 's|^// ops: ||p' "$part")
        found=$(tt-lower --emit=mlir case.mlir | ops_of_main)
        echo "$(head -1 "$part") $found"
        [ "$found" = "$wanted" ]
        agrees case.mlir
    done
}

@test "-O1 simplifies what it may, and no more" {
    check_cases simplify.mlir
}

@test "-O1 fuses what is spelled out, and not what only resembles it" {
    check_cases fuse.mlir
}

@test "-O1 takes another way where that is faster, and only there" {
    check_cases reroute.mlir
}

@test "-O0 fuses nothing" {
    run -0 ops_of_main < <(tt-lower -O0 --emit=mlir "$EXAMPLES/mlp.mlir")
    [ "$output" = "linear gelu linear gelu matmul" ]
}

@test "random numbers are neither merged nor hoisted" {
    local draw='"ttir.rand"() <{size = [32 : i32, 64 : i32], dtype = bf16}> : () -> !x'
    program m.mlir <<<"func.func @main() -> (!x, !x) { %a = $draw %b = $draw return %a, %b : !x, !x }"
    run -0 ops_of_main < <(tt-lower --emit=mlir m.mlir)
    [ "$output" = "get_device rand rand" ]
}

@test "a fused product is traced under the last op's name and the product's place" {
    tt-run --random=1 --trace "$EXAMPLES/mlp.mlir" -o golden.tts
    tt-lower "$EXAMPLES/mlp.mlir" | tt-run --random=1 --trace | tt-diff --format json golden.tts >verdict.json
    run -0 jq -r '.tensors[] | select(.name == "%act1").trace | "\(.op) \(.location.line)"' verdict.json
    [ "$output" = "ttir.linear $(grep -n '%fc1 =' "$EXAMPLES/mlp.mlir" | cut -d: -f1)" ]
}

# Usage: calls DEPTH WIDTH. Each function calls the next WIDTH times, and the last is a sine.
calls() {
    local level call
    for ((level = 0; level < $1; level++)); do
        [ "$level" -eq 0 ] && echo "func.func @main(%v0: !x) -> !x {" || echo "func.func private @f$level(%v0: !x) -> !x {"
        for ((call = 0; call < $2; call++)); do
            echo "%v$((call + 1)) = call @f$((level + 1))(%v$call) : (!x) -> !x"
        done
        echo "return %v$2 : !x }"
    done
    echo "func.func private @f$1(%x: !x) -> !x { %y = \"ttir.sin\"(%x) : (!x) -> !x return %y : !x }"
}

@test "calls are inlined, and their values are traced under the reference's names" {
    calls 2 2 | program m.mlir
    tt-lower -O0 --emit=mlir m.mlir >lowered.mlir
    [ "$(ops_of_main <lowered.mlir)" = "sin sin sin sin" ]
    [ "$(grep -c func.func lowered.mlir)" -eq 1 ]
    tt-run --random=1 --trace m.mlir -o golden.tts
    tt-lower m.mlir | tt-run --random=1 --trace | tt-diff --format json golden.tts >verdict.json
    jq -e '.tensors[] | select(.name == "%v2/%v1/%y")' verdict.json
}

@test "recursion is an error" {
    calls 2 1 | sed 's/call @f2/call @main/' | program m.mlir
    run -1 tt-lower --emit=mlir m.mlir
    [[ $output == *"error: 'func.call' op calls @main recursively"* ]]
}

@test "calls that nest too deep, or would make too many ops, are refused before any is copied" {
    calls 101 1 | program deep.mlir
    run -2 tt-lower --emit=mlir deep.mlir
    [[ $output == *"nests calls more than 100 deep"* ]]
    calls 60 2 | program wide.mlir
    run -2 tt-lower --emit=mlir wide.mlir
    [[ $output == *"takes the program past 10000000 ops"* ]]
}

@test "a function that cannot be lowered is an error, unless another can be" {
    local odd='func.func @odd(%x: !x) -> !x { %a = "ttir.exp"(%x) : (!x) -> !x
        %y = "ttir.novelty"(%a) : (!x) -> !x return %y : !x }'
    program alone.mlir <<<"$odd"
    run -2 tt-lower --emit=mlir alone.mlir
    [[ $output == *"error: 'ttir.novelty' op is not known, so it cannot be lowered"* ]]
    calls 1 1 | cat alone.mlir - >both.mlir
    run -0 --separate-stderr tt-lower --emit=mlir both.mlir
    # shellcheck disable=SC2154
    [[ $stderr == *"warning: 'ttir.novelty' op is not known, so it cannot be lowered"*"@odd is left as it came"* ]]
    [[ $output == *'"ttir.exp"'*'"ttnn.sin"'* ]]
}

# Usage: weight_dtypes [TT-LOWER-OPTION]... The dtype of each product's right operand in m.mlir.
weight_dtypes() {
    tt-lower --emit=mlir "$@" m.mlir | grep -E '"ttnn\.(matmul|linear)"' |
        sed -E 's/.* : \(tensor<[^#]*#[a-z_0-9]*>, tensor<([^#]*), #.*/\1/; s/>$//; s/.*[x ]//' | paste -s -d ' '
}

@test "a weight's dtype is the op's, else the argument's, else the option's, at every level" {
    sed 's/"fc[12].weight"/&, ttcore.weight_dtype = "bfp_bf4"/; s/(%x, %w1, %b1)/& {ttcore.weight_dtype = "bf16"}/' \
        "$EXAMPLES/mlp.mlir" >m.mlir
    for level in -O0 -O1 -O2; do
        [ "$(weight_dtypes "$level")" = "bf16 bfp_bf4 bf16" ]
        [ "$(weight_dtypes "$level" --weight-dtype bfp_bf8)" = "bf16 bfp_bf4 bfp_bf8" ]
    done
    sed -i 's/"bfp_bf4"/"int3"/' m.mlir
    run -1 tt-lower --emit=mlir m.mlir
    [[ $output == *"ttcore.weight_dtype is 'int3', but it must be bf16, bfp_bf8 or bfp_bf4"* ]]
}

@test "only parameters are weights, or arguments where none is marked" {
    cp "$EXAMPLES/attention.mlir" m.mlir
    [ "$(weight_dtypes -O0 --weight-dtype bfp_bf8)" = "bfp_bf8 bfp_bf8 bfp_bf8 bf16 bf16 bfp_bf8" ]
    sed -i '/query.weight/s/<parameter>/<input>/' m.mlir
    [ "$(weight_dtypes -O0 --weight-dtype bfp_bf8)" = "bf16 bfp_bf8 bfp_bf8 bf16 bf16 bfp_bf8" ]
    sed -i 's/<parameter>/<input>/' m.mlir
    [ "$(weight_dtypes -O0 --weight-dtype bfp_bf8)" = "bf16 bf16 bf16 bf16 bf16 bf16" ]
    sed -i 's/ttcore.argument_type = #ttcore.argument_type<input>/unmarked/' m.mlir
    [ "$(weight_dtypes -O0 --weight-dtype bfp_bf8)" = "bfp_bf8 bfp_bf8 bfp_bf8 bf16 bf16 bfp_bf8" ]
}

@test "where nothing marks parameters, a constant is a weight too" {
    cat >m.mlir <<'END'
func.func @main(%x: tensor<1x2xf32>) -> tensor<1x1xf32> {
  %w = "ttir.constant"() <{value = dense<[[1.0], [0.9]]> : tensor<2x1xf32>}> : () -> tensor<2x1xf32>
  %y = "ttir.matmul"(%x, %w) : (tensor<1x2xf32>, tensor<2x1xf32>) -> tensor<1x1xf32>
  return %y : tensor<1x1xf32>
}
END
    [ "$(weight_dtypes --weight-dtype bfp_bf8)" = bfp_bf8 ]
}

@test "an override wins over attributes and the option, a later one over an earlier, and any over the default" {
    sed 's/"fc1.weight"/&, ttcore.weight_dtype = "bf16"/' "$EXAMPLES/mlp.mlir" >m.mlir
    echo '{"fc?.*": "bfp_bf4", "fc2.weight": "bf16"}' >some.json
    printf '\xef\xbb\xbf{"head.*": "bfp_bf4",\r\n"default": "bfp_bf8"}\r\n' >all.json
    for level in -O0 -O1 -O2; do
        [ "$(weight_dtypes "$level" --weight-overrides some.json --weight-dtype bfp_bf8)" = "bfp_bf4 bf16 bfp_bf8" ]
        [ "$(weight_dtypes "$level" --weight-overrides all.json)" = "bfp_bf8 bfp_bf8 bfp_bf4" ]
    done
}

@test "an override leaves a tied embedding its own dtype" {
    cat >m.mlir <<'END'
func.func @main(%ids: tensor<1x32xui32>, %w: tensor<64x32xbf16> {ttir.name = "tied"}) -> tensor<1x32x64xbf16> {
  %0 = "ttir.embedding"(%ids, %w) : (tensor<1x32xui32>, tensor<64x32xbf16>) -> tensor<1x32x32xbf16>
  %1 = "ttir.matmul"(%0, %w) <{transpose_b = true}> : (tensor<1x32x32xbf16>, tensor<64x32xbf16>) -> tensor<1x32x64xbf16>
  return %1 : tensor<1x32x64xbf16>
}
END
    echo '{"tied": "bfp_bf4"}' >tied.json
    [ "$(weight_dtypes --weight-overrides tied.json)" = bfp_bf4 ]
    tt-lower --emit=mlir --weight-overrides tied.json m.mlir | grep '"ttnn.embedding".*tensor<64x32xbf16'
}

@test "a weight dtype or an override that has no effect says so" {
    echo '{"fc1.wieght": "bfp_bf4", "fc2.weight": "bf16"}' >typo.json
    run -0 tt-lower --weight-overrides typo.json "$EXAMPLES/mlp.mlir" -o out
    [ "${lines[0]}" = "tt-lower: warning: the override 'fc1.wieght' matches no weight of a matmul" ]
    [ "${lines[1]}" = "tt-lower: note: the nearest name of an argument is 'fc1.weight'" ]
    [ "${#lines[@]}" = 2 ]
    sed 's/\.weight"/&, ttcore.weight_dtype = "bfp_bf8"/' "$EXAMPLES/mlp.mlir" >m.mlir
    run -0 tt-lower --weight-dtype bfp_bf4 m.mlir -o out
    [[ $output == *"warning: --weight-dtype has no effect: every weight has a ttcore.weight_dtype of its own"* ]]
    run -0 tt-lower --weight-dtype bfp_bf4 out -o again
    [[ $output == *"warning: --weight-dtype has no effect: no matmul of a TTIR function has a weight"* ]]
    run -0 tt-lower --weight-dtype bfp_bf4 "$EXAMPLES/mlp.mlir" -o out
    [ -z "$output" ]
}

@test "a file of overrides that is not one is trouble" {
    local case
    for case in '|is not valid JSON' '{"a": "bf16",}|is not valid JSON: line 1' '["bf16"]|must be one JSON object' \
        '{"a": "f32"}|one of bf16, bfp_bf8 or bfp_bf4' '{"a": 8}|must give' '{"a": "bf16", "a": "bfp_bf8"}|duplicate'; do
        printf %s "${case%|*}" >bad.json
        run -2 tt-lower --weight-overrides bad.json "$EXAMPLES/mlp.mlir" -o out
        [[ $output == *bad.json*"${case#*|}"* ]]
    done
    [ ! -e out ]
}

# Of a block that holds 1 and 0.9, bfp_bf4 keeps quarters. The host rounds 0.9 up; the device would cut it to 0.75.
@test "block floats are packed as the host packs them" {
    cat >m.mlir <<'END'
func.func @main(%w: tensor<1x2xf32>) -> tensor<1x2xf32> {
  %x = "ttir.constant"() <{value = dense<1.0> : tensor<1x1xf32>}> : () -> tensor<1x1xf32>
  %y = "ttir.matmul"(%x, %w) : (tensor<1x1xf32>, tensor<1x2xf32>) -> tensor<1x2xf32>
  return %y : tensor<1x2xf32>
}
END
    for pair in in:0.9 golden:1.0; do
        echo "func.func @main() -> tensor<1x2xf32> { %y = \"ttir.constant\"() <{value = dense<[[1.0, ${pair#*:}]]> :
            tensor<1x2xf32>}> : () -> tensor<1x2xf32> return %y : tensor<1x2xf32> }" | tt-run -o "${pair%:*}.npy"
    done
    tt-lower --weight-dtype bfp_bf4 m.mlir | tt-run --inputs in.npy | tt-diff --exact golden.npy
}

# Usage: fan COUNT ROWS. So many tensors are alive at once, and are then summed, the last first.
fan() {
    local type="tensor<$2x2048xbf16>" i
    echo "func.func @main(%v0: $type) -> $type {"
    for ((i = 1; i <= $1; i++)); do
        echo "%v$i = \"ttir.sin\"(%v$((i - 1))) : ($type) -> $type"
    done
    echo "%s$1 = \"ttir.abs\"(%v$1) : ($type) -> $type"
    for ((i = $1 - 1; i > 0; i--)); do
        echo "%s$i = \"ttir.add\"(%s$((i + 1)), %v$i) : ($type, $type) -> $type"
    done
    echo "return %s1 : $type }"
}

@test "-O2 shards activations in L1, and gives the bits of -O1" {
    fan 3 2048 | tt-lower -O2 --emit=mlir | grep 'l1>>, <height_sharded>'
    for name in mlp attention convnet; do
        tt-lower -O1 "$EXAMPLES/$name.mlir" | tt-run --random=1 -o golden.tts
        tt-lower -O2 "$EXAMPLES/$name.mlir" | tt-run --random=1 | tt-diff --exact golden.tts
    done
}

@test "-O2 spills what is needed last, and fills L1 as far as the scratch allows" {
    fan 12 2048 >m.mlir
    for arch in wormhole_b0 blackhole; do
        fan 24 2048 | tt-lower -O2 --arch "$arch" | tt-run --dry-run >peaks
        run -0 sed -nE 's/^l1: peak .*\(([0-9]+)\.[0-9]%\).*/\1/p' peaks
        [ "$output" -ge 80 ]
    done
    run -0 grep to_memory_config < <(tt-lower -O2 --emit=mlir m.mlir)
    [[ ${lines[0]} == *'(%v1)'* ]]
    fan 3 32768 | tt-lower -O2 | tt-run --dry-run | grep '^l1: unused'
}

# Usage: waiting WIDTH. A tensor of 1 MiB a core waits while rows of that width are normalized.
waiting() {
    local big="tensor<16384x2048xbf16>" rows="tensor<2048x$1xbf16>"
    cat <<END
func.func @main(%x: $big, %y: $rows) -> ($big, $rows) {
  %waits = "ttir.sin"(%x) : ($big) -> $big
  %norm = "ttir.rms_norm"(%y) <{normalized_shape = array<i64: $1>, operandSegmentSizes = array<i32: 1, 0, 0>}>
      : ($rows) -> $rows
  %last = "ttir.cos"(%waits) : ($big) -> $big
  return %last, %norm : $big, $rows
}
END
}

@test "-O2 leaves an op the scratch that it needs, and no more" {
    waiting 64 | tt-lower -O2 | tt-run --dry-run | grep '^l1: peak .* 1048576 B in each'
    waiting 2048 | tt-lower -O2 --emit=mlir >lowered.mlir
    tt-run --dry-run lowered.mlir | grep '^l1: unused'
    [ "$(ops_of_main <lowered.mlir)" = "sin rms_norm cos" ]
}

@test "-O2 computes constants before anything is in L1, and keeps a view with its tensor" {
    program m.mlir <<'END'
func.func @main(%x: !x, %w: !x {ttcore.argument_type = #ttcore.argument_type<parameter>}) -> tensor<1x32x64xbf16> {
  %0 = "ttir.sin"(%x) : (!x) -> !x
  %1 = "ttir.exp"(%w) : (!x) -> !x
  %2 = "ttir.add"(%0, %1) : (!x, !x) -> !x
  %3 = "ttir.reshape"(%2) <{shape = [1 : i32, 32 : i32, 64 : i32]}> : (!x) -> tensor<1x32x64xbf16>
  %4 = "ttir.softmax"(%3) <{dimension = 2 : si32}> : (tensor<1x32x64xbf16>) -> tensor<1x32x64xbf16>
  return %4 : tensor<1x32x64xbf16>
}
END
    [ "$(tt-lower -O2 --emit=mlir m.mlir | ops_of_main)" = "load_cached sin add reshape softmax" ]
    tt-lower -O2 m.mlir | tt-run --dry-run | grep '^l1: peak'
    agrees m.mlir -O2
}

@test "-O2 gives up its plan where DRAM runs out, and keeps the ops of -O1" {
    ops() {
        tt-lower "$1" --emit=mlir m.mlir | grep '"ttnn\.'
    }
    fan 24 2048 >m.mlir
    [ "$(ops -O2)" != "$(ops -O1)" ]
    sed -i '1s/) ->/, %sixteen_gib: tensor<131072x65536xbf16>) ->/' m.mlir
    [ "$(ops -O2)" = "$(ops -O1)" ]
    ops -O2 | grep -c ttnn.sin | grep -x 24
}

@test "every pass is listed, and what it prints parses again" {
    local name
    tt-lower --list-passes >passes
    grep -E '^const-eval +-O1 ' passes
    while read -r name _; do
        tt-lower -O2 --print-after "$name" "$EXAMPLES/attention.mlir" -o /dev/null 2>after.mlir
        tt-parse --emit=mlir after.mlir | grep @main
    done <passes
}

@test "--print-after all prints each pass of the level, under a header as MLIR writes it" {
    tt-lower -O1 --print-after all "$EXAMPLES/attention.mlir" -o /dev/null 2>dump.mlir
    tt-lower --list-passes | awk '$2 != "-O2" { print "// -----// IR Dump After " $1 " (" $1 ") //----- //" }' >headers
    grep -F 'IR Dump' dump.mlir | diff headers -
    tt-lower -O1 --emit=mlir "$EXAMPLES/attention.mlir" | diff - <(sed '1,/IR Dump After check/d' dump.mlir)
}

@test "bad options are trouble" {
    local options
    for options in -O3 --arch=grayskull --weight-dtype=f32 --math-fidelity=high --emit=c --print-after=none \
        --print-after=l1 second.mlir; do
        run -2 tt-lower "$EXAMPLES/mlp.mlir" "$options" -o out
        [[ $output == "tt-lower: error: "* ]]
    done
    [ ! -e out ]
}

@test "every program of a stream is lowered, and its tensors pass through" {
    tt-run --random=1 "$EXAMPLES/mlp.mlir" --save-inputs in.tar -o golden.tar
    tt-parse "$EXAMPLES/mlp.mlir" in.tar | tt-lower | tt-run | tt-diff golden.tar
    tt-parse "$EXAMPLES/mlp.mlir" "$EXAMPLES/convnet.mlir" | tt-lower --emit=mlir >both.mlir
    [[ $(<both.mlir) == *ttnn.linear*ttnn.conv2d* ]]
    run -2 tt-lower --emit=mlir in.tar
    [[ $output == *"in.tar holds no program"* ]]
}
