#!/usr/bin/env bats
# tt-run: choosing a function, binding inputs, calls, conversions and determinism.
load helpers

# Writes tensors to a file: save FILE NAME=VALUES:TYPE ...; each is a result of that ttir.name.
save() {
    local file=$1 body='' names='' types='' results='' n=0 tensor type
    shift
    for tensor; do
        type="tensor<${tensor##*:}>"
        tensor=${tensor%:*}
        body+="%$n = \"ttir.constant\"() <{value = dense<${tensor#*=}> : $type}> : () -> $type"$'\n'
        names+="${names:+, }%$((n++))"
        types+="${types:+, }$type"
        results+="${results:+, }$type {ttir.name = \"${tensor%%=*}\"}"
    done
    echo "func.func @main() -> ($results) { $body return $names : $types }" | tt-parse | tt-run -o "$file"
}

# Prints the elements of the program's results: values [OPTION...] < PROGRAM.
values() {
    tt-parse | tt-run --emit=text "$@" | sed -n '/^ /p' | tr -d ' \n'
}

subtraction() {
    cat <<EOF
func.func @main(%a: tensor<2x$1> {ttir.name = "left"}, %b: tensor<2x$1> {ttir.name = "right"}) -> tensor<2x$1> {
  %0 = "ttir.subtract"(%a, %b) : (tensor<2x$1>, tensor<2x$1>) -> tensor<2x$1>
  return %0 : tensor<2x$1>
}
EOF
}

constant_function() {
    echo "func.func $1() -> tensor<1xi32> {
      %0 = \"ttir.constant\"() <{value = dense<$2> : tensor<1xi32>}> : () -> tensor<1xi32>
      return %0 : tensor<1xi32> }"
}

@test "the function is the one named, else main, else forward, else the first public one" {
    { constant_function 'private @hidden' 1 && constant_function @first 2; } >m.mlir
    [ "$(values <m.mlir)" = '[2]' ]
    constant_function @forward 3 >>m.mlir
    [ "$(values <m.mlir)" = '[3]' ]
    constant_function @main 4 >>m.mlir
    [ "$(values <m.mlir)" = '[4]' ]
    [ "$(values --function hidden <m.mlir)" = '[1]' ]
    run -2 values --function forwrd <m.mlir
    [[ $output == *"no function 'forwrd'"*"nearest name is 'forward'"* ]]
}

@test "inputs bind by name in any order and letter case, and spare tensors are no error" {
    save in.tts 'spare=0:1xi32' 'RIGHT=[1, 2]:2xi32' 'left=[10, 30]:2xi32'
    [ "$(subtraction i32 | values --inputs in.tts)" = '[9,28]' ]
}

@test "several files bind together, and bare tensors fill the open arguments in order" {
    save five.npy 'x=5:2xi32'
    save two.npy 'x=2:2xi32'
    cp two.npy left.npy
    [ "$(subtraction i32 | values --inputs five.npy --inputs two.npy)" = '[3,3]' ]
    [ "$(subtraction i32 | values --inputs left.npy --inputs five.npy)" = '[-3,-3]' ]
}

@test "a missing input is explained: what is wanted, what is held, the nearest name" {
    save in.tts 'left=1:2xi32' 'rigth=2:2xi32'
    run -2 values --inputs in.tts < <(subtraction i32)
    [[ ${lines[0]} == *"error: no input gives arg1 ('right') of @main" ]]
    [[ $output == *"@main wants arg0 ('left'): 2xsi32, arg1 ('right'): 2xsi32"* ]]
    [[ $output == *"in.tts holds 'result0' ('left'): 2xsi32"* ]]
    [[ $output == *"nearest name to 'right' is 'rigth'"* ]]
}

@test "--rename rewrites names in order, with groups, and says if it matches nothing" {
    save in.tts 'net.LEFT_0=[10, 30]:2xi32' 'net.gauche_0=[1, 2]:2xi32'
    [ "$(subtraction i32 | values --inputs in.tts --rename '^net\.(.*)_[0-9]$=\1' --rename gauche=right)" = '[9,28]' ]
    run -2 values --inputs in.tts --rename 'droite=right' < <(subtraction i32)
    [[ ${lines[0]} == *"warning: --rename 'droite=right' has no effect"* ]]
    local rule
    for rule in left '(a=b' 'a=\1' =b; do
        run -2 values --inputs in.tts --rename "$rule" < <(subtraction i32)
        [[ ${lines[0]} == *"--rename cannot take '$rule'"* ]]
    done
}

@test "the --rename that near misses suggest gives each argument its own tensor" {
    local names=(attention.attention.{query,key,value}:attention.{q,k,v}_proj) arguments='' tensors=() layer n=0 pair
    names=("${names[0]}" "${names[4]}" "${names[8]}" attention.output.dense:attention.o_proj output.dense:mlp.fc2)
    for layer in 0 1 10; do
        for pair in "${names[@]/%/.bias}" norm.gamma:norm.weight norm.beta:norm.bias; do
            [[ $pair == norm* ]] || pair=${pair/:/.bias:}
            arguments+="${arguments:+, }%a$n: tensor<1xi32> {ttir.name = \"net.layers.$layer.${pair#*:}\"}"
            tensors=("net.encoder.layer.$layer.${pair%:*}=$((n++)):1xi32" "${tensors[@]}")
        done
    done
    echo "func.func @main($arguments) { return }" >m.mlir
    save in.tts "${tensors[@]}"
    run -2 tt-run m.mlir --inputs in.tts --emit=text
    [[ $output == *'this binds 21 more: --rename '* ]]
    eval "tt-run m.mlir --inputs in.tts --save-inputs bound.tts -o out.tts $(sed -n 's/.* binds 21 more://p' <<<"$output")"
    [ "$(tt-parse --emit=text bound.tts | sed -n 's/^  \[\(.*\)\]$/\1/p' | xargs)" = "$(seq 0 20 | xargs)" ]
}

@test "a file that binds nothing is a warning, and --random says what it made up" {
    save in.tts 'model.left=1:2xi32' 'model.right=2:2xi32'
    run -0 values --inputs in.tts --random < <(subtraction i32)
    [ "${lines[0]}" = 'in.tts: warning: nothing in it binds to an argument of @main' ]
    [[ $output == *"nearest name to 'left' is 'model.left'"* && $output == *"--rename '^model\.='"* ]]
    [[ $output == *"--random made up 2 of 2 arguments: arg0 ('left'), arg1 ('right')"* ]]
    run -0 values --inputs in.tts --random --rename model.left=left < <(subtraction i32)
    [[ ${lines[0]} == *"--random made up 1 of 2 arguments: arg1 ('right')" ]]
}

@test "an option that has no effect says so" {
    local case
    tt-parse "$ROOT/share/examples/mlp.mlir" -o ttir.tts
    tt-lower ttir.tts -o ttnn.tts
    for case in 'ttnn.tts --runtime 2023-01:before the first' 'ttnn.tts --runtime 2031-01:after the last' \
        'ttir.tts --runtime 2025-06:no effect on TTIR' 'ttnn.tts --inputs absent:no effect on a dry run'; do
        # shellcheck disable=SC2086
        run tt-run --dry-run ${case%:*}
        [[ ${lines[0]} == *warning:*"${case#*:}"* ]]
    done
    run -0 tt-run --dry-run ttnn.tts --runtime 2026-08
    [[ $output != *--runtime* ]]
}

@test "--steps feeds results back, and --keep has those of every step" {
    cat >m.mlir <<'EOF'
!t = tensor<1xi32>
func.func @main(%a: !t {ttir.name = "a"}, %b: !t {ttir.name = "b"}) -> (!t, !t {ttir.name = "sum"}) {
  %0 = "ttir.add"(%a, %b) : (!t, !t) -> !t
  return %b, %0 : !t, !t
}
EOF
    save in.tts a=0:1xi32 b=1:1xi32
    local fibonacci=(--inputs in.tts --steps 6 --feed result0=arg0 --feed sum=b)
    [ "$(values "${fibonacci[@]}" <m.mlir)" = '[8][13]' ]
    [ "$(tt-lower m.mlir | values "${fibonacci[@]}" --keep sum)" = '[8][[1],[2],[3],[5],[8],[13]]' ]
    [ "$(values "${fibonacci[@]}" --trace <m.mlir | grep -o '\[[0-9]*\]' | xargs)" = '[5] [8] [13] [8] [13]' ]
    local case
    for case in 'result2=a:no result called' 'sum=c:no argument called' 'sum:takes RESULT=ARGUMENT' 'sum=a:already'; do
        run -2 values "${fibonacci[@]}" --feed "${case%:*}" <m.mlir
        [[ $output == *"${case#*:}"* ]]
    done
}

@test "a cache that is updated in place lasts from step to step" {
    cat >m.mlir <<'EOF'
!cache = tensor<1x1x4x1xbf16>
!row = tensor<1x1x1x1xbf16>
!at = tensor<1xi32>
func.func @main(%cache: !cache {ttir.name = "cache"}, %row: !row {ttir.name = "row"}, %at: !at {ttir.name = "at"})
    -> (!cache, !row, !at) {
  %0 = "ttir.update_cache"(%cache, %row, %at) <{batch_offset = 0 : i32}> : (!cache, !row, !at) -> !cache
  %1 = "ttir.add"(%row, %row) : (!row, !row) -> !row
  %one = "ttir.constant"() <{value = dense<1> : !at}> : () -> !at
  %2 = "ttir.add"(%at, %one) : (!at, !at) -> !at
  return %0, %1, %2 : !cache, !row, !at
}
EOF
    save in.tts cache=0.0:1x1x4x1xbf16 row=1.0:1x1x1x1xbf16 at=0:1xi32
    local decode=(--inputs in.tts --feed result0=cache --feed result1=row --feed result2=at)
    [ "$(values "${decode[@]}" --steps 3 --keep result0 <m.mlir | tr -d '[]')" = '1,0,0,0,1,2,0,0,1,2,4,083' ]
    run -1 values "${decode[@]}" --steps 5 <m.mlir
    [[ $output == *'[index-range]'*'that was in step 5 of 5'* ]]
}

@test "a misshapen input, or one given twice, is refused" {
    save in.tts 'left=1:2xi32' 'right=2:1x2xi32'
    run -2 values --inputs in.tts < <(subtraction i32)
    [[ ${lines[0]} == *"arg1 ('right') of @main has shape 2, but 'result1' in in.tts has 1x2" ]]
    run -2 values --inputs in.tts --inputs in.tts < <(subtraction i32)
    [[ $output == *"arg0 ('left') is given twice"* ]]
}

@test "a conversion that keeps every integer is made, and one that does not is refused" {
    save whole.tts 'left=[7.0, 16777216.0]:2xf32' 'right=[1, -1]:2xi64'
    [ "$(subtraction i32 | values --inputs whole.tts)" = '[6,16777217]' ]
    local given
    for given in '[1.0, 2.5]:2xf32 i32' '[0, 4294967296]:2xi64 i32' '[0, -1]:2xi32 ui32' '[0, 257]:2xi32 bf16'; do
        save lossy.tts "left=${given% *}" 'right=0:2xi32'
        run -2 values --inputs lossy.tts < <(subtraction "${given##* }")
        [[ $output == *'cannot hold element 1'* ]]
    done
}

@test "a seed gives the same inputs before and after lowering, and another seed others" {
    local example
    for example in mlp convnet; do
        tt-parse "$ROOT/share/examples/$example.mlir" >m.tts
        tt-run m.tts --random=5 --save-inputs before.tar -o golden.tar
        tt-lower m.tts | tt-run --random=5 --save-inputs after.tar | tt-diff golden.tar
        cmp before.tar after.tar
        tt-run m.tts --inputs before.tar | tt-diff --exact golden.tar
        tt-run m.tts --random=6 --save-inputs other.tar >/dev/null
        run -1 cmp -s before.tar other.tar
    done
}

@test "random indices stay in range through views and casts" {
    cat >m.mlir <<'EOF'
func.func @main(%ids: tensor<500xbf16>, %table: tensor<3x2xf32>) -> tensor<1x500x2xf32> {
  %0 = "ttir.reshape"(%ids) <{shape = [1 : i32, 500 : i32]}> : (tensor<500xbf16>) -> tensor<1x500xbf16>
  %1 = "ttir.typecast"(%0) : (tensor<1x500xbf16>) -> tensor<1x500xi32>
  %2 = "ttir.embedding"(%1, %table) : (tensor<1x500xi32>, tensor<3x2xf32>) -> tensor<1x500x2xf32>
  return %2 : tensor<1x500x2xf32>
}
EOF
    tt-parse m.mlir | tt-run --random --save-inputs in.tts >/dev/null
    tt-parse --emit=text in.tts | grep -q '500xbf16, from 0 to 2$'
}

@test "random values that reach a square root through sums and products are positive" {
    cat >m.mlir <<'EOF'
!t = tensor<200xf32>
func.func @main(%x: !t, %scale: !t, %epsilon: !t) -> (!t, !t) {
  %0 = "ttir.multiply"(%x, %x) : (!t, !t) -> !t
  %1 = "ttir.multiply"(%0, %scale) : (!t, !t) -> !t
  %2 = "ttir.add"(%1, %epsilon) : (!t, !t) -> !t
  %3 = "ttir.sqrt"(%2) : (!t) -> !t
  return %3, %x : !t, !t
}
EOF
    run -0 tt-run m.mlir --random --emit=text
    [[ $output != *NaN* && $output == *'result1: 200xf32, from -1.'* ]]
}

@test "the bits do not depend on the instruction set or the number of threads" {
    local example isa threads
    for example in mlp attention convnet; do
        tt-parse "$ROOT/share/examples/$example.mlir" | tt-lower >m.tts
        tt-run m.tts --random=1 -o first.tts
        for isa in generic avx2 avx512 avx512bf16; do
            for threads in 1 3; do
                TT_ISA=$isa tt-run m.tts --random=1 --threads "$threads" | cmp - first.tts
            done
        done
    done
}

@test "calls, composites and load_cached run their callee" {
    cat >m.mlir <<'EOF'
!t = tensor<2xi32>
func.func private @double(%x: !t) -> !t {
  %0 = "ttir.add"(%x, %x) : (!t, !t) -> !t
  return %0 : !t
}
func.func @main() -> (!t, !t) {
  %0 = "ttir.constant"() <{value = dense<[1, 2]> : !t}> : () -> !t
  %1 = call @double(%0) : (!t) -> !t
  %2 = "ttcore.composite"(%1) <{composite_name = "any", decomposition = @double}> : (!t) -> !t
  %3 = ttcore.load_cached(@double, [%2]) : (!t) -> !t
  %4 = ttcore.load_cached(@double, [%0]) : (!t) -> !t
  return %3, %4 : !t, !t
}
EOF
    [ "$(values <m.mlir)" = '[8,16][2,4]' ]
}

@test "recursion, and calls that multiply past the op limit, are refused before anything runs" {
    run -1 values <<<'func.func @main() { call @main() : () -> ()  return }'
    [[ $output == *'or calls itself'* ]]
    echo 'func.func @f0() { return }' >m.mlir
    for n in $(seq 60); do
        echo "func.func @f$n() { call @f$((n - 1))() : () -> ()  call @f$((n - 1))() : () -> ()  return }"
    done >>m.mlir
    run -1 values --function f60 <m.mlir
    [[ $output == *'past the limit of 10000000 ops'* ]]
}

@test "an unknown op stops only the function that holds it, with status 2" {
    constant_function @main 1 >m.mlir
    echo 'func.func @other() { "ttir.sofmax"() : () -> ()  return }' >>m.mlir
    [ "$(values <m.mlir)" = '[1]' ]
    run -2 values --function other <m.mlir
    [[ $output == *"error: 'ttir.sofmax' op is not known, so it cannot be run"* ]]
}

# cast MEMORY VALUES FROM TO [OPTION...]
cast() {
    local layout="#ttnn.ttnn_layout<(d0) -> (0, d0), <1x1>, memref<1x1x!ttcore.tile<32x32, f32>, #ttnn.buffer_type<$1>>"
    [ "$1" = system_memory ] && layout+='>' || layout+=', <interleaved>>'
    values --lenient "${@:5}" 2>/dev/null <<EOF
func.func @main() -> tensor<2x$4, $layout> {
  %0 = "ttnn.constant"() <{value = dense<$2> : tensor<2x$3>}> : () -> tensor<2x$3, $layout>
  %1 = "ttnn.typecast"(%0) : (tensor<2x$3, $layout>) -> tensor<2x$4, $layout>
  return %1 : tensor<2x$4, $layout>
}
EOF
}

@test "a cast rounds as its side did in its month" {
    # 257 and 259 lie halfway between the bf16 values 256, 258 and 260.
    [ "$(cast system_memory '[257.0, 259.0]' f32 bf16 --runtime 2025-06)" = '[256,258]' ]
    [ "$(cast system_memory '[257.0, 259.0]' f32 bf16)" = '[256,260]' ]
    [ "$(cast dram '[257.0, 259.0]' f32 bf16 --runtime 2025-06)" = '[258,260]' ]
    [ "$(cast dram '[257.0, 259.0]' f32 bf16)" = '[256,260]' ]
    [ "$(cast dram '[257.0, 259.0]' f32 bf16 --runtime 2025-06 --numerics=ideal)" = '[256,260]' ]
    [ "$(cast dram '[-2.7, 3.0e9]' f32 si32 --runtime 2025-06)" = '[-2,2147483647]' ]
    [ "$(cast dram '[-2.7, 3.0e9]' f32 si32)" = '[-2,-2147483648]' ]
    [ "$(cast dram '[-2.7, 5.0e9]' f32 ui32)" = '[0,4294967295]' ]
    [ "$(cast dram '[2.5, 70000.0]' f32 ui16)" = '[3,65535]' ]
    [ "$(cast system_memory '[2.5, 7.9]' f32 ui16)" = '[2,7]' ]
}

@test "the host rounds a block float and the device truncates it" {
    # Beside 4, three magnitude bits count in ones.
    [ "$(cast system_memory '[4.0, 1.75]' f32 '!ttcore.tile<32x32, bfp_bf4>')" = '[4,2]' ]
    [ "$(cast dram '[4.0, 1.75]' f32 '!ttcore.tile<32x32, bfp_bf4>')" = '[4,1]' ]
}

@test "on a mesh a presharded input is given to every chip, or one share to each" {
    cat >m.mlir <<'EOF'
#own = #ttcore.shard_status<presharded>
module attributes {ttcore.meshes = #ttcore.meshes<[<"mesh" = 1x2>]>} {
  func.func @main(%x: tensor<1xi32> {ttir.name = "x", ttcore.shard_status = #own})
      -> (tensor<1xi32> {ttcore.shard_status = #own}) {
    %0 = "ttir.neg"(%x) : (tensor<1xi32>) -> tensor<1xi32>
    return %0 : tensor<1xi32>
  }
}
EOF
    save same.tts 'x=7:1xi32'
    save each.tts 'x=[[1], [2]]:2x1xi32'
    [ "$(values --inputs same.tts <m.mlir)" = '[[-7],[-7]]' ]
    [ "$(values --inputs each.tts <m.mlir)" = '[[-1],[-2]]' ]
    sed -i s/1xi32/3xf32/g m.mlir
    local first second
    IFS=' ' read -r first second < <(values --random <m.mlir | sed 's/],/] /' && echo)
    [[ $first == "[$(values --random --mesh 1x1 <m.mlir)" && "$first]" != "[$second" ]]
    tt-run m.mlir --random -o golden.tts
    tt-lower m.mlir | tt-run --random | tt-diff golden.tts
}

@test "an argmax whose result cannot hold every index is a fault" {
    argmax() {
        values --random <<<"func.func @main(%x: tensor<$1xf32>) -> tensor<1xui8> {
          %0 = \"ttir.argmax\"(%x) <{dim_arg = [0], keep_dim = true}> : (tensor<$1xf32>) -> tensor<1xui8>
          return %0 : tensor<1xui8> }"
    }
    argmax 256
    run -1 argmax 257
    [[ $output == *'has indices up to 256, which u8 cannot hold [dtype]'* ]]
}

@test "a tensor too large for the host is an error" {
    run -2 values --random <<<'func.func @main(%x: tensor<4000000x4000000xf32>) { return }'
    [[ $output == *'this machine has no memory for another 64000000000000 bytes'* ]]
}

@test "bad options are usage errors" {
    local option
    for option in --arch=grayskull --runtime=2025-13 --numerics=fast --threads=0 --random=x --mesh=2 --report=r.txt; do
        run -2 tt-run --emit=text "$option" /dev/null
        [[ $output == *"${option#*=}"* ]]
    done
}
