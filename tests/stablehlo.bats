#!/usr/bin/env bats
load helpers

CASES=$ROOT/tests/stablehlo/cases

# Usage: matches_xla NAME TOLERANCE COMMAND... The command stands between reading and running.
matches_xla() {
    local name=$1 tolerance=$2
    shift 2
    echo "$name: $*"
    tt-parse "$CASES/$name.mlir" 2>/dev/null | "$@" | tt-run --inputs "$CASES/$name.in.npz" |
        tt-diff --atol="$tolerance" --rtol="$tolerance" "$CASES/$name.out.npz"
}

# Usage: body TYPE [ARGUMENTS]. Writes m.mlir: a function of the ops on standard input, which returns %r.
body() {
    printf 'func.func @main(%s) -> %s {\n%s\n  return %%r : %s\n}\n' "${2-%x: tensor<4xf32>}" "$1" "$(cat)" "$1" >m.mlir
}

# Usage: refused STATUS MESSAGE. With one line, which names a place in m.mlir.
refused() {
    run "-$1" tt-parse --emit=mlir m.mlir
    [ "${#lines[@]}" -eq 1 ]
    [[ $output == m.mlir:[0-9]*:*"$2"* ]]
}

ttnn_ops() {
    tt-lower --emit=mlir "$@" 2>/dev/null | grep -o '"ttnn\.[a-z_0-9]*' | cut -d. -f2 | grep -vx 'deallocate\|get_device' | xargs
}

# Usage: counted_to LIMIT. A loop that counts up to the value of that name.
counted_to() {
    body 'tensor<i32>' '%n: tensor<i32>' <<END
  %one = stablehlo.constant dense<1> : tensor<i32>
  %many = stablehlo.constant dense<2000000000> : tensor<i32>
  %r = stablehlo.while(%i = %one) : tensor<i32> cond {
    %0 = stablehlo.compare LT, %i, $1 : (tensor<i32>, tensor<i32>) -> tensor<i1>
    stablehlo.return %0 : tensor<i1>
  } do {
    %0 = stablehlo.add %i, %one : tensor<i32>
    stablehlo.return %0 : tensor<i32>
  }
END
}

@test "the reference gives XLA's results" {
    local inputs
    for inputs in "$CASES"/*.in.npz; do
        matches_xla "$(basename "$inputs" .in.npz)" 2e-5 cat
    done
}

@test "so does its TTIR, printed and read again" {
    local name
    for name in control indexing mesh products windows; do
        matches_xla "$name" 2e-5 tt-parse --emit=mlir
    done
}

@test "lowered programs give XLA's results at each level" {
    local inputs level
    for inputs in "$CASES"/*.in.npz; do
        for level in -O0 -O1 -O2; do
            [[ $inputs == */unbounded.in.npz ]] || matches_xla "$(basename "$inputs" .in.npz)" 5e-2 tt-lower "$level"
        done
    done
}

@test "any body, old forms, composites and tuples" {
    body 'tensor<i1>' '' <<<'%r = stablehlo.constant dense<true> : tensor<i1>'
    sed -i 's/-> tensor<i1> {/-> (T, T, T, T, T) {/; s/return .*/return %r, %r, %r, %r, %r : T, T, T, T, T/; s/T/tensor<i1>/g' m.mlir
    tt-run m.mlir -o true.tar
    tt-run "$CASES/written.mlir" | tt-diff --exact true.tar
    tt-lower "$CASES/written.mlir" | tt-run | tt-diff --exact true.tar
}

@test "a training composite gives its kind of mask as a number" {
    sed 's/T/tensor<1x2x32x32xbf16>/g' >m.mlir <<'END'
func.func @main(%q: T, %k: T, %v: T) -> T {
  %0 = stablehlo.composite "tenstorrent.sdpa_fw" %q, %k, %v
      {composite_attributes = {mask_type = 0 : i32}, decomposition = @stub} : (T, T, T) -> T
  return %0 : T
}
func.func private @stub(%q: T, %k: T, %v: T) -> T {
  return %q : T
}
END
    tt-parse --emit=mlir m.mlir | grep '"ttir.sdpa_fw".*mask_type = #ttcore.attention_mask_type<none>'
}

@test "JAX's expansions of GELU, SiLU and softmax become those ops" {
    [ "$(ttnn_ops "$CASES/activations.mlir")" = "gelu silu softmax" ]
}

@test "so do Flax's norms" {
    [ "$(ttnn_ops "$CASES/flax_norms.mlir")" = "layer_norm rms_norm" ]
}

@test "attention is recognized as einsum writes it" {
    sed 's/H/tensor<1x32x2x32xbf16>/g; s/W/tensor<1x2x32x32xbf16>/g; s/R/tensor<1x2x32xbf16>/g; s/S/tensor<bf16>/g' >m.mlir <<'END'
func.func @main(%q: H, %k: H, %v: H) -> H {
  %zero = stablehlo.constant dense<0.0> : S
  %0 = stablehlo.dot_general %q, %k, batching_dims = [0, 2] x [0, 2], contracting_dims = [3] x [3] : (H, H) -> W
  %1 = stablehlo.exponential %0 : W
  %2 = stablehlo.reduce(%1 init: %zero) applies stablehlo.add across dimensions = [3] : (W, S) -> R
  %3 = stablehlo.broadcast_in_dim %2, dims = [0, 1, 2] : (R) -> W
  %4 = stablehlo.divide %1, %3 : W
  %5 = stablehlo.dot_general %v, %4, batching_dims = [0, 2] x [0, 1], contracting_dims = [1] x [3] : (H, W) -> W
  %6 = stablehlo.transpose %5, dims = [0, 3, 1, 2] : (W) -> H
  return %6 : H
}
END
    [ "$(ttnn_ops m.mlir)" = "permute permute permute scaled_dot_product_attention permute" ]
    tt-run --random m.mlir -o golden.tar
    tt-lower m.mlir | tt-run --random | tt-diff golden.tar
}

@test "a polynomial that is not quite erfc stays as it is" {
    sed -E 's/dense<1\.0+e\+00>/dense<1.01>/' "$CASES/activations.mlir" >m.mlir
    [[ $(ttnn_ops m.mlir) == *" exp "* ]]
    [[ $(ttnn_ops m.mlir) != *@(gelu|erfc)* ]]
}

@test "attention is recognized with batch and heads joined" {
    sed 's/H/tensor<1x2x32x32xbf16>/g; s/J/tensor<2x32x32xbf16>/g; s/R/tensor<1x2x32xbf16>/g; s/S/tensor<bf16>/g' >m.mlir <<'END'
func.func @main(%q: H, %k: H, %v: H) -> H {
  %zero = stablehlo.constant dense<0.0> : S
  %0 = stablehlo.reshape %q : (H) -> J
  %1 = stablehlo.transpose %k, dims = [0, 1, 3, 2] : (H) -> H
  %2 = stablehlo.reshape %1 : (H) -> J
  %3 = stablehlo.dot_general %0, %2, batching_dims = [0] x [0], contracting_dims = [2] x [1] : (J, J) -> J
  %4 = stablehlo.reshape %3 : (J) -> H
  %5 = stablehlo.exponential %4 : H
  %6 = stablehlo.reduce(%5 init: %zero) applies stablehlo.add across dimensions = [3] : (H, S) -> R
  %7 = stablehlo.broadcast_in_dim %6, dims = [0, 1, 2] : (R) -> H
  %8 = stablehlo.divide %5, %7 : H
  %9 = stablehlo.reshape %8 : (H) -> J
  %10 = stablehlo.reshape %v : (H) -> J
  %11 = stablehlo.dot_general %9, %10, batching_dims = [0] x [0], contracting_dims = [2] x [1] : (J, J) -> J
  %12 = stablehlo.reshape %11 : (J) -> H
  return %12 : H
}
END
    [ "$(ttnn_ops m.mlir)" = scaled_dot_product_attention ]
    tt-run --random m.mlir -o golden.tar
    tt-lower m.mlir | tt-run --random | tt-diff golden.tar
}

@test "tt-xla's marks name arguments, and its calls become ops" {
    run -0 tt-parse --emit=mlir "$CASES/marked.mlir"
    [[ $output == *'%arg0: tensor<4xf32> {ttcore.argument_type = #ttcore.argument_type<parameter>, ttir.name = "ln.bias"}'* ]]
    [[ $output == *'"mesh" = 1x2'*mesh_shard*all_reduce*mesh_shard*'"ttir.update_cache"(%arg1, '* ]]
}

@test "a cache that is read again is not updated in place" {
    sed 's/return %6, %7/return %6, %arg1/' "$CASES/marked.mlir" >m.mlir
    sed '/update_cache/,+1d' m.mlir >untouched.mlir
    tt-run --random untouched.mlir -o golden.tar
    tt-run --random m.mlir | tt-diff --exact golden.tar
}

@test "locations name arguments, with their first word only where two would be equal" {
    local paths=("params['l']['w']" "weights['a.b']" "first['x']" "second['x']" "args[0]" y p0.1) arguments=() i
    for i in "${!paths[@]}"; do
        arguments+=("%arg$i: tensor<f32> loc(\"${paths[i]}\"),")
    done
    body 'tensor<f32>' "${arguments[*]}" <<<'%r = stablehlo.abs %arg0 : tensor<f32>'
    run -0 tt-parse --emit=mlir m.mlir
    [ "$(grep -o 'ttir.name = "[^"]*' <<<"$output" | cut -d'"' -f2 | xargs)" = "l.w a.b first.x second.x args.0 y" ]
    [ "$(grep -o '<parameter>' <<<"$output" | wc -l)" -eq 2 ]
}

@test "a trace names each round of a loop alike in the reference and lowered" {
    tt-run --random --trace "$ROOT/share/examples/recurrent.mlir" -o golden.tts
    tt-lower "$ROOT/share/examples/recurrent.mlir" | tt-run --random --trace -o actual.tts
    run -1 tt-diff --exact golden.tts actual.tts
    [[ $output == *':15:16: %0#0.'[01]'/%mixed = stablehlo.dot_general'* ]]
}

@test "a loop lowers only if constants settle its count, within the limit" {
    counted_to %n
    run -2 tt-lower m.mlir -o out.tts
    [[ $output == *"m.mlir:4:8: error: 'stablehlo.while' op cannot be lowered: its count depends on data"* ]]
    counted_to %many
    run -2 tt-lower m.mlir -o out.tts
    [[ $output == *"unrolls to more than 1000000 ops and values"* ]]
    tt-run --dry-run m.mlir
}

@test "what tt-mlir has no pattern for is warned of once" {
    body 'tensor<4xf32>' <<'END'
  %0 = stablehlo.round_nearest_even %x : tensor<4xf32>
  %r = stablehlo.round_nearest_even %0 : tensor<4xf32>
END
    run -0 tt-parse m.mlir -o out.tts
    [[ ${#lines[@]} -eq 1 && $output == "m.mlir:2:8: warning: 'stablehlo.round_nearest_even' op has no pattern in tt-mlir"* ]]
}

@test "what is out of scope gets one located message" {
    body 'tensor<4xf32>' <<<'%r = stablehlo.cholesky %x, lower = true : tensor<4xf32>'
    refused 2 "'stablehlo.cholesky' op is out of scope"
    body 'tensor<4xf32>' '%x: tensor<4x!quant.uniform<i8:f32, 0.5>>' \
        <<<'%r = stablehlo.convert %x : (tensor<4x!quant.uniform<i8:f32, 0.5>>) -> tensor<4xf32>'
    refused 2 "out of scope"
    body 'tensor<?xf32>' <<<'%r = stablehlo.abs %x : tensor<?xf32>'
    refused 1 "out of scope"
}

@test "an invalid op gets one located message" {
    local op message
    while IFS='|' read -r op message; do
        body 'tensor<2xf32>' <<<"%r = stablehlo.$op : (tensor<4xf32>) -> tensor<2xf32>"
        refused 1 "$message"
    done <<'END'
slice %x [3:5]|cannot take 3:5 from a dim of 4
slice %x [0:3]|gives shape 3, but its result is declared 2
reshape %x|cannot turn shape 4 into 2
transpose %x, dims = [1]|permutation holds 1
broadcast_in_dim %x, dims = [0]|cannot broadcast a dim of 4 to 2
abs %x|each operand must have shape 2, but has 4
add %x|takes 2 operands, but has 1
END
}

@test "a region's values end with it, and regions nest only so deep" {
    counted_to %n
    sed -i 's/return %r/return %0/' m.mlir
    refused 1 "%0 is not defined"
    body 'tensor<i1>' '%x: tensor<i1>' < <(printf '"stablehlo.if"(%%x) ({%.0s' {1..40} && printf '})%.0s' {1..40})
    refused 1 "regions are nested more than 32 deep"
}
