#!/usr/bin/env bats
# What the ops that move data do with bad positions and unwritten memory, and the page that lists all ops.
load helpers

# fails STATUS TEXT: the body of a function, on standard input, stops with that message at its last op.
fails() {
    { echo 'func.func @main() {' && cat && echo 'return }'; } >m.mlir
    tt-parse m.mlir -o m.tts
    run "-$1" tt-run -o out.tar m.tts
    [[ ${lines[0]} == "m.mlir:$(grep -n '"tt' m.mlir | tail -1 | cut -d: -f1):"*"$2"* ]]
}

# constant NAME VALUE TYPE
constant() {
    echo "%$1 = \"ttir.constant\"() <{value = dense<$2> : tensor<$3>}> : () -> tensor<$3>"
}

@test "an index outside its dim is a fault that names the element" {
    fails 1 "element 1 of input is 4, outside [0, 4) [index-range]" <<EOF
$(constant table 1.0 4x2xf32) $(constant rows '[3, 4]' 2xi32)
%0 = "ttir.embedding"(%rows, %table) : (tensor<2xi32>, tensor<4x2xf32>) -> tensor<2x2xf32>
EOF
    fails 1 "element 0 of input is nan" <<EOF
$(constant table 1.0 4x2xf32) $(constant rows 0x7FC00000 2xf32)
%0 = "ttir.embedding"(%rows, %table) : (tensor<2xf32>, tensor<4x2xf32>) -> tensor<2x2xf32>
EOF
    fails 1 "element 0 of index is -1, outside [0, 4) [index-range]" <<EOF
$(constant x 1.0 4xf32) $(constant index -1 4xi32)
%0 = "ttir.scatter"(%x, %index, %x) <{dim = 0}> : (tensor<4xf32>, tensor<4xi32>, tensor<4xf32>) -> tensor<4xf32>
EOF
}

@test "a page that the cache lacks is a fault" {
    fails 1 "element 1 of page_table is 2, outside [0, 2) [index-range]" <<EOF
$(constant cache 0.0 2x1x32x2xf32) $(constant x 1.0 1x1x1x2xf32) $(constant at 40 1xi32)
$(constant table '[[0, 2]]' 1x2xi32)
"ttir.paged_update_cache"(%cache, %x, %at, %table)
    : (tensor<2x1x32x2xf32>, tensor<1x1x1x2xf32>, tensor<1xi32>, tensor<1x2xi32>) -> ()
EOF
}

@test "dynamic bounds must give the declared shape" {
    fails 1 "cannot take 1:4:1 from dim 0 of input 8: the result is declared 2 [index-range]" <<EOF
$(constant x 1.0 8xf32) $(constant begins 1 1xi32) $(constant ends 4 1xi32)
%0 = "ttir.slice_dynamic"(%x, %begins, %ends) : (tensor<8xf32>, tensor<1xi32>, tensor<1xi32>) -> tensor<2xf32>
EOF
}

@test "indices of a sort do not wrap around" {
    fails 1 "has indices up to 256, which u8 cannot hold" <<EOF
$(constant x 1.0 257xf32)
%0:2 = "ttir.sort"(%x) : (tensor<257xf32>) -> (tensor<257xf32>, tensor<257xui8>)
EOF
}

@test "the part of a cache that nothing filled is still unwritten" {
    fails 1 "nothing has written part of it [uninitialized]" <<EOF
%cache = ttir.empty() : tensor<1x1x4x2xf32> $(constant x 1.0 1x1x3x2xf32)
"ttir.fill_cache"(%cache, %x) <{batch_offset = 0}> : (tensor<1x1x4x2xf32>, tensor<1x1x3x2xf32>) -> ()
%0 = "ttir.slice_static"(%cache) <{begins = [0, 0, 0, 0], ends = [1, 1, 3, 2], step = [1, 1, 1, 1]}>
    : (tensor<1x1x4x2xf32>) -> tensor<1x1x3x2xf32>
%1 = "ttir.neg"(%0) : (tensor<1x1x3x2xf32>) -> tensor<1x1x3x2xf32>
%2 = "ttir.neg"(%cache) : (tensor<1x1x4x2xf32>) -> tensor<1x1x4x2xf32>
EOF
}

@test "rand follows its seed and not the thread count" {
    draw() {
        tt-parse <<EOF | tt-run --threads "$2"
func.func @main() -> tensor<50000xbf16> {
  %0 = "ttir.rand"() <{size = [50000], seed = $1}> : () -> tensor<50000xbf16>
  return %0 : tensor<50000xbf16>
}
EOF
    }
    cmp <(draw 1 1) <(draw 1 3)
    run -1 tt-diff --pcc 0.05 <(draw 1 1) <(draw 2 1)
}

@test "sampling draws the candidates that k and p leave, as often as their weights say" {
    # Weights 4:3:2:1. k drops the last, and p then the third, so token 0 has 4/7 and token 1 has 3/7.
    tt-parse <<EOF | tt-run -o mean.tar
func.func @main() -> tensor<1xf32> {
  $(constant row '[[0.0, 1.0986123, 1.3862944, 0.6931472]]' 1x4xf32) $(constant names '[[900, 1, 0, 900]]' 1x4xi32)
  $(constant k 3 40000xi32) $(constant p 0.75 40000xf32) $(constant temp 1.0 40000xf32)
  %logits = "ttir.broadcast"(%row) <{broadcast_dimensions = [40000, 1]}> : (tensor<1x4xf32>) -> tensor<40000x4xf32>
  %tokens = "ttir.broadcast"(%names) <{broadcast_dimensions = [40000, 1]}> : (tensor<1x4xi32>) -> tensor<40000x4xi32>
  %0 = "ttir.sampling"(%logits, %tokens, %k, %p, %temp)
      : (tensor<40000x4xf32>, tensor<40000x4xi32>, tensor<40000xi32>, tensor<40000xf32>, tensor<40000xf32>)
      -> tensor<40000xf32>
  %1 = "ttir.mean"(%0) <{keep_dim = true}> : (tensor<40000xf32>) -> tensor<1xf32>
  return %1 : tensor<1xf32>
}
EOF
    echo "func.func @main() -> tensor<1xf32> { $(constant x 0.42857 1xf32) return %x : tensor<1xf32> }" |
        tt-parse | tt-run | tt-diff --atol 0.01 mean.tar
}

@test "ttpipe-ops(7) shows an op's defaults, its dated rules and whether it runs" {
    entry() {
        sed -n "/^\.Ss $1\$/,/^\.El/p" "$BUILD/share/man/ttpipe-ops.7" | tr '\n' ' '
    }
    [[ $(entry topk) == *"[largest: bool = true]"*".It Results 2 .It Runs yes"* ]]
    [[ $(entry embedding) == *"input: row-major (before 2024-12)"* ]]
    [[ $(entry embedding_backward) == *"ttir.embedding_backward, ttnn.embedding_bw"* ]]
}
