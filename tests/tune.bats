#!/usr/bin/env bats
# Most weights here have one value throughout, so their errors follow from the formats. Between 1 and 2, bfp_bf4 holds
# the multiples of 1/4, bfp_bf8 those of 1/64, and bf16 those of 1/128. A tile takes 576, 1088 and 2048 bytes in them.
load helpers
load compare

EXAMPLES=$ROOT/share/examples
SQUARE='tensor<32x32xf32>'
PARAMETER='ttcore.argument_type = #ttcore.argument_type<parameter>'
INPUT='ttcore.argument_type = #ttcore.argument_type<input>'

# Usage: columns NAME:WIDTH:VALUE... Writes m.mlir, which puts the products of x with such weights side by side, and
# the folder `in`, where x is all ones. A weight whose name is "-" has none.
columns() {
    local name width value type arguments='' body='' products=() types=() total=0 index=0
    tensor in/arg0.npy 32x32xf32 1.0
    for weight; do
        IFS=: read -r name width value <<<"$weight"
        type="tensor<32x${width}xf32>" index=$((index + 1)) total=$((total + width))
        tensor "in/arg$index.npy" "32x${width}xf32" "$value"
        [ "$name" = - ] && name='' || name=", ttir.name = \"$name\""
        arguments+=", %w$index: $type {$PARAMETER$name}"
        body+="  %p$index = \"ttir.matmul\"(%x, %w$index) : ($SQUARE, $type) -> $type"$'\n'
        products+=("%p$index") types+=("$type")
    done
    local IFS=, result="tensor<32x${total}xf32>"
    cat >m.mlir <<END
func.func @main(%x: $SQUARE {$INPUT}$arguments) -> $result {
$body  %r = "ttir.concat"(${products[*]}) <{dim = 1 : si32}> : (${types[*]}) -> $result
  return %r : $result
}
END
}

# Usage: sum_of_three A B C. Writes m.mlir, which gives x a + y b + x c, and the folder `weights`.
sum_of_three() {
    tensor weights/a.npy 32x32xf32 "$1"
    tensor weights/b.npy 32x32xf32 "$2"
    tensor weights/c.npy 32x32xf32 "$3"
    cat >m.mlir <<END
!t = $SQUARE
func.func @main(%x: !t {$INPUT, ttir.name = "x"}, %y: !t {$INPUT, ttir.name = "y"},
    %a: !t {$PARAMETER, ttir.name = "a"}, %b: !t {$PARAMETER, ttir.name = "b"}, %c: !t {$PARAMETER, ttir.name = "c"}) -> !t {
  %0 = "ttir.matmul"(%x, %a) : (!t, !t) -> !t
  %1 = "ttir.matmul"(%y, %b) : (!t, !t) -> !t
  %2 = "ttir.matmul"(%x, %c) : (!t, !t) -> !t
  %3 = "ttir.add"(%0, %1) : (!t, !t) -> !t
  %4 = "ttir.add"(%3, %2) : (!t, !t) -> !t
  return %4 : !t
}
END
}

# Usage: sample FOLDER X Y
sample() {
    tensor "$1/x.npy" 32x32xf32 "$2"
    tensor "$1/y.npy" 32x32xf32 "$3"
}

# Usage: chooses JSON TT-TUNE-OPTION...
chooses() {
    tt-tune m.mlir --quiet "${@:2}" | tee chosen.json
    jq -e ". == $1" chosen.json
}

# Usage: holds TOLERANCE TT-RUN-OPTION... Tunes m.mlir, and checks the answer through the pipe.
holds() {
    tt-tune m.mlir "$@" -o chosen.json --report r.json
    tt-run m.mlir "${@:2}" -o golden.tar
    tt-lower m.mlir --weight-overrides chosen.json | tt-run "${@:2}" | tt-diff "$1" golden.tar
}

# Usage: with_dram BYTES. Gives m.mlir a chip with one bank of so much.
with_dram() {
    local chip="arch = <wormhole_b0>, grid = 8x8, num_dram_channels = 1, dram_channel_size = $1, dram_unreserved_base = 0"
    sed -i -e "1i module attributes {ttcore.system_desc = #ttcore.system_desc<[], [{$chip}], [0], [1 : i32], [0x0x0x0]>} {" \
        -e '$a }' m.mlir
}

@test "each weight gets the narrowest dtype that holds its value" {
    columns a:32:1.25 b:32:1.015625 c:32:1.0078125
    chooses '{a: "bfp_bf4", b: "bfp_bf8", c: "bf16"}' --inputs in --exact
}

@test "a weight that bf16 cannot hold is left without a key" {
    columns a:32:1.25 b:32:1.001953125 c:32:1.015625
    chooses '{a: "bfp_bf4", c: "bfp_bf8"}' --inputs in --exact
}

# In 64ths, the squared errors of a row are 96 * 5^2 = 2400 for a, and 64 * 6^2 = 2304 for b and for c, and its squared
# norm is 96 * 69^2 + 128 * 70^2. So b with c has an L2 error of 0.0652, and a with either 0.0659.
@test "two weights are narrowed in place of one that is the better bargain by itself" {
    columns a:96:1.078125 b:64:1.09375 c:64:1.09375
    chooses '{a: "bfp_bf8", b: "bfp_bf4", c: "bfp_bf4"}' --inputs in --l2 0.0655
}

@test "weights whose errors cancel are narrowed together, though each alone fails" {
    sum_of_three 1.078125 1.171875 1.109375
    sample ones 1.0 1.0
    chooses '{a: "bfp_bf4", b: "bfp_bf4", c: "bfp_bf8"}' --inputs weights --inputs ones --l2 0.001
    # Each is 5/64 off, in a sum of 215/64.
    run -0 tt-tune m.mlir --inputs weights --inputs ones --l2 0.001 -o chosen.json
    [[ ${lines[-1]} == "the weights' errors partly cancel on these inputs, and add up to an L2 error of 0.0329 "* ]]
}

@test "the tolerance holds on every sample" {
    sum_of_three 1.09375 1.09375 1.5
    sample first 1.0 0.0
    sample second 0.0 1.0
    chooses '{a: "bfp_bf8", b: "bfp_bf4", c: "bfp_bf4"}' --inputs weights --sample first --l2 0.01
    chooses '{a: "bfp_bf4", b: "bfp_bf8", c: "bfp_bf4"}' --inputs weights --sample second --l2 0.01
    chooses '{a: "bfp_bf8", b: "bfp_bf8", c: "bfp_bf4"}' --inputs weights --sample first --sample second --l2 0.01
}

@test "a sample may bring weights of its own" {
    columns a:32:1.25 b:32:1.09375 c:32:1.5
    mv in first
    columns a:32:1.09375 b:32:1.25 c:32:1.5
    chooses '{a: "bfp_bf8", b: "bfp_bf8", c: "bfp_bf4"}' --sample first --sample in --exact
}

# An element is a sum of 32, so these are 0.5, 1.5 and 3 off.
@test "a bound on each element is held, though the search cannot see how near it is" {
    columns a:32:1.015625 b:32:1.046875 c:32:1.09375
    chooses '{a: "bfp_bf4", b: "bfp_bf4", c: "bfp_bf8"}' --inputs in --atol 2
    chooses '{a: "bfp_bf4", b: "bfp_bf8", c: "bfp_bf8"}' --inputs in --atol 1
}

@test "the table ranks the weights by the error of each alone, with its bytes" {
    columns a:32:1.0 b:64:1.09375 c:32:1.046875
    run -0 --separate-stderr tt-tune m.mlir --inputs in --l2 0.03 -o chosen.json
    [ -z "$stderr" ]
    # The squared norm of a row is 32 * 64^2 + 64 * 70^2 + 32 * 67^2, and the squared errors are 64 * 6^2 and 32 * 3^2.
    [[ ${lines[1]} == ' 6.26e-02 bfp_bf4  bfp_bf8     2.12 KiB    5.88 KiB '*' b' ]]
    [[ ${lines[2]} == ' 2.21e-02 bfp_bf4  bfp_bf4        576 B    3.44 KiB '*' c' ]]
    [[ ${lines[3]} == ' 0.00e+00 bfp_bf4  bfp_bf4        576 B    3.44 KiB '*' a' ]]
    [ "${lines[4]}" = "the tolerance holds with 3.25 KiB of weights in place of 16.00 KiB, at 6.50 bits each" ]
    run -0 --separate-stderr tt-tune m.mlir --inputs in --l2 0.03
    [ "$output" = "$(cat chosen.json)" ]
    [[ $stderr == *'L2 error as '* ]]
}

@test "a key matches its own weight alone, and those without a name share the default" {
    columns 'w[0]:32:1.25' 'w0:32:1.015625' '*:32:1.5' default:32:1.015625 -:32:1.25 -:32:1.75
    chooses '{"w[[]0]": "bfp_bf4", w0: "bfp_bf8", "[*]": "bfp_bf4", "[d]efault": "bfp_bf8", default: "bfp_bf4"}' \
        --inputs in --exact
    holds --exact --inputs in
}

@test "no default is written while a weight must stay in f32" {
    columns a:32:1.001953125 -:32:1.25 c:32:1.25
    chooses '{c: "bfp_bf4"}' --inputs in --exact
}

@test "the answer replaces a dtype that the program asks for" {
    columns a:32:1.09375 b:32:1.25
    sed -i 's/ttir.name = "a"/&, ttcore.weight_dtype = "bfp_bf4"/' m.mlir
    chooses '{a: "bfp_bf8", b: "bfp_bf4"}' --inputs in --exact
}

@test "the answer holds through the pipe, and is the same at any thread count" {
    cp "$EXAMPLES/attention.mlir" m.mlir
    holds --pcc=0.9993 --random=3
    grep -q bfp_bf4 chosen.json
    grep -q bfp_bf8 chosen.json
    for threads in 1 3; do
        tt-tune m.mlir --pcc=0.9993 --random=3 --threads "$threads" --report other.json | cmp - chosen.json
        cmp r.json other.json
    done
}

@test "a weight that every round of a loop reads counts once" {
    cp "$EXAMPLES/recurrent.mlir" m.mlir
    holds --l2=0.5 --random
    jq -e '[.weights[] | .bytes] == [4 * 576]' r.json
}

@test "a cache that is updated in place is as it came for every run" {
    cat >m.mlir <<END
!row = tensor<1x1x1x32xbf16>
!cache = tensor<1x1x32x32xbf16>
!w = tensor<32x32xbf16>
func.func @main(%x: !row {$INPUT}, %cache: !cache {$INPUT}, %at: tensor<1xi32> {$INPUT},
    %a: !w {$PARAMETER, ttir.name = "a"}, %b: !w {$PARAMETER, ttir.name = "b"}) -> (!row, !cache) {
  %old = "ttir.sum"(%cache) <{dim_arg = [2 : i32], keep_dim = true}> : (!cache) -> !row
  %0 = "ttir.matmul"(%x, %a) : (!row, !w) -> !row
  "ttir.update_cache"(%cache, %0, %at) <{batch_offset = 0 : i32}> : (!cache, !row, tensor<1xi32>) -> ()
  %1 = "ttir.matmul"(%cache, %b) : (!cache, !w) -> !cache
  return %old, %1 : !row, !cache
}
END
    tensor in/arg0.npy 1x1x1x32xf32 1.0
    tensor in/arg1.npy 1x1x32x32xf32 0.0
    tensor in/arg2.npy 1xi32 5
    tensor in/arg3.npy 32x32xf32 1.125
    tensor in/arg4.npy 32x32xf32 1.5
    chooses '{a: "bfp_bf8", b: "bfp_bf4"}' --sample in --sample in --exact
}

@test "on a mesh each chip has its share of a weight" {
    local spread='shard_type = #ttcore.shard_type<devices>, shard_dims = array<i64: -1, 1>, shard_shape = array<i64: 1, 2>'
    cat >m.mlir <<END
!t = $SQUARE
!wide = tensor<32x64xf32>
module attributes {ttcore.meshes = #ttcore.meshes<[<"mesh" = 1x2>]>} {
  func.func @main(%x: !t {$INPUT}, %a: !wide {$PARAMETER, ttir.name = "a"}, %b: !t {$PARAMETER, ttir.name = "b"}) -> !wide {
    %share = "ttir.mesh_shard"(%a) <{shard_direction = #ttcore.shard_direction<full_to_shard>, $spread}> : (!wide) -> !t
    %0 = "ttir.matmul"(%x, %share) : (!t, !t) -> !t
    %1 = "ttir.matmul"(%0, %b) : (!t, !t) -> !t
    %2 = "ttir.mesh_shard"(%1) <{shard_direction = #ttcore.shard_direction<shard_to_full>, $spread}> : (!t) -> !wide
    return %2 : !wide
  }
}
END
    tensor in/arg0.npy 32x32xf32 1.0
    # Only the second chip's share needs 8 bits.
    tensor in/arg1.npy 32x64xf32 "$(jq -nc '[range(32) | [range(64) | if . < 32 then 1.5 else 1.125 end]]')"
    tensor in/arg2.npy 32x32xf32 1.5
    chooses '{a: "bfp_bf8", b: "bfp_bf4"}' --inputs in --exact
}

# x, the three products and their join take 4 + 3 * 32 + 96 KiB, and each weight is 8 tiles.
@test "--fit narrows the least sensitive weights, and only until the program fits" {
    columns a:256:1.09375 b:256:1.03125 c:256:1.0625
    cp m.mlir roomy.mlir
    fits_in() {
        cp roomy.mlir m.mlir
        with_dram $((196 * 1024 + 8 * $1))
        chooses "$2" --inputs in --l2 0.06 --fit
    }
    fits_in $((3 * 2048)) '{a: "bf16", b: "bf16", c: "bf16"}'
    fits_in $((3 * 2048 - 1)) '{a: "bf16", b: "bfp_bf8", c: "bf16"}'
    fits_in $((3 * 1088 - 1)) '{a: "bfp_bf8", b: "bfp_bf4", c: "bfp_bf8"}'
    run -1 tt-tune m.mlir --inputs in --l2 0.001 --fit
    [[ $output == *out-of-memory*"the fewest that were found to hold the tolerance" ]]
}

@test "a program that cannot fit is refused before any input is needed" {
    columns a:256:1.0
    with_dram 4096
    run -1 tt-tune m.mlir
    [[ $output == *out-of-memory*"that was with every weight as bfp_bf4" ]]
}

@test "if no choice holds the tolerance, the output is left alone and the report says so" {
    echo old >chosen.json
    run -1 tt-tune "$EXAMPLES/attention.mlir" --random --l2 1e-6 -o chosen.json --report r.json
    [ "${lines[0]}" = "tt-tune: error: no choice of dtypes holds the tolerance (L2 error 1e-06)" ]
    [[ ${lines[1]} == *"result0 differs: L2 error "*" is above 1e-06" ]]
    [ "$(cat chosen.json)" = old ]
    jq -e '.status == 1 and (.answer.passes | not) and [.trials[].uniform] == ["bfp_bf4", "bfp_bf8", "bf16"]' r.json
}

@test "bad input gets a clear error" {
    refused() {
        run -2 tt-tune "${@:2}"
        [[ $output == *"$1"* ]]
    }
    sum_of_three 1.0 1.0 1.0
    sample first 1.0 1.0
    tensor partial/x.npy 32x32xf32 1.0
    tt-lower m.mlir -o lowered.tts
    refused "@main is TTNN" lowered.tts --random
    refused "no matmul of @main has a weight" "$EXAMPLES/too-big.mlir"
    refused "no input gives arg0 ('x')" m.mlir --inputs weights
    refused "that was for the sample partial" m.mlir --inputs weights --sample first --sample partial
    refused "m.mlir holds a program, and --sample takes tensors" m.mlir --sample m.mlir
    refused "give each sample with --sample" m.mlir --inputs weights --inputs first --inputs partial
    refused "--rounds takes a whole number from 1" m.mlir --rounds 0
    refused "--exact does not go with a tolerance" m.mlir --pcc 0.9 --exact
    refused "must end in .html or .json" m.mlir --report r.txt
    refused "one program at a time" m.mlir first
    refused m.mlir m.mlir --random -o m.mlir
    grep -q func.func m.mlir
}

@test "a failure earlier in the pipe keeps its status" {
    columns a:32:1.0
    sed -i 's/dim = 1/dim = 7/' m.mlir
    run -1 bash -c 'tt-parse m.mlir 2>/dev/null | tt-tune --random'
}

@test "the report draws accuracy against size, and lists the weights" {
    columns '<b>a:96:1.078125' b:64:1.09375 c:64:1.09375
    tt-tune m.mlir --inputs in --l2 0.0655 -q --report r.json
    jq -e '.tool == "tt-tune" and .metric == "l2" and .answer.bytes == 3 * 1088 + 4 * 576 and
        (.answer.l2 - (4608 / 1084256 | sqrt) | fabs) < 1e-8 and ([.weights[].saved_bytes] | add) == 7 * 4096 - .answer.bytes and
        [.curve[0, -1].uniform] == ["bf16", "bfp_bf4"] and [.curve[0, -1].passes] == [true, false]' r.json
    need_browser
    tt-tune m.mlir --inputs in --l2 0.0655 -q --report r.html
    run -0 in_browser r.html <<'END'
const height = (selector, name) => Number(all(selector)[0].getAttribute(name));
say(column("weights", "Weight"), column("weights", "Chosen"));
say(height("circle.answer", "cy") < height("line.mark", "y1"), height("circle.trial", "cy") > height("line.mark", "y1"));
END
    [ "$output" = $'<b>a,b,c bfp_bf8,bfp_bf4,bfp_bf4\ntrue true' ]
}
