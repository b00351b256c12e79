#!/usr/bin/env bats
# MLIR's syntax, as read and printed.
load helpers
load parse

SEEDS=$ROOT/tests/fuzz/seeds/mlir

constant() {
    body <<<"%0 = \"ttir.constant\"() <{value = $1 : $2}> : () -> $2"
}

@test "printing is a fixed point, and a stream loses nothing that printing shows" {
    local file
    for file in "$SEEDS"/*.mlir "$ROOT"/share/examples/*.mlir; do
        cp "$file" p.mlir
        reprint
        [ "$(tt-parse p.mlir | tt-parse --emit=mlir)" = "$output" ]
    done
}

@test "stock MLIR reads what is printed" {
    command -v mlir-opt-19 >/dev/null || skip "mlir-opt-19 is not installed"
    tt-parse --emit=mlir "$SEEDS"/{syntax,generic,ttir-2025-01}.mlir "$ROOT"/share/examples/{mlp,attention,convnet}.mlir |
        mlir-opt-19 --allow-unregistered-dialect --split-input-file >read.mlir
    [ "$(grep -c '^module' read.mlir)" -eq 6 ]
}

@test "what stock MLIR dumps in the generic form is the same program" {
    command -v mlir-opt-19 >/dev/null || skip "mlir-opt-19 is not installed"
    mlir-opt-19 --allow-unregistered-dialect --mlir-print-op-generic --mlir-print-debuginfo \
        "$ROOT/share/examples/mlp.mlir" >p.mlir
    tt-parse "$ROOT/share/examples/mlp.mlir" | tt-run --random -o golden.tar
    tt-parse p.mlir | tt-run --random | tt-diff --exact golden.tar
    reprint
    has 'ttir.name = "fc2.weight"'
}

@test "CRLF, a byte order mark, no last newline and gzip change nothing" {
    local file
    tt-parse --emit=mlir "$SEEDS/syntax.mlir" >clean
    sed 's/$/\r/' "$SEEDS/syntax.mlir" >crlf.mlir
    { printf '\xEF\xBB\xBF' && cat crlf.mlir; } >mark.mlir
    printf '%s // and no newline' "$(cat "$SEEDS/syntax.mlir")" >cut.mlir
    gzip <mark.mlir >zipped.mlir
    for file in crlf mark cut zipped; do
        tt-parse --emit=mlir "$file.mlir" | cmp clean
    done
}

@test "UTF-16 is named as the cause, with or without its mark" {
    local encoding
    for encoding in UTF-16 UTF-16LE UTF-16BE; do
        iconv -f UTF-8 -t "$encoding" "$SEEDS/syntax.mlir" >p.mlir
        run ! tt-parse --emit=mlir p.mlir
        has UTF-16
    done
}

@test "a syntax error gives its line, its column and what was found" {
    body <<<'%0 = "ttir.neg"(%a) : (!t) !t'
    refused "p.mlir:3:28: error: 'ttir.neg' op: expected '->', but found '!t'"
    sed -i 's/$/\r/; 1s/^/\xEF\xBB\xBF/' p.mlir
    refused "p.mlir:3:28: error:"
    body <<<'%0 = "ttir.neg(%a) : (!t) -> !t'
    refused "p.mlir:3:6: error: this string has no closing quote"
    printf 'module {\n  func.func @f() {\n    return\n' >p.mlir
    refused "p.mlir:3:11: error: expected an op, but the text ends"
}

@test "mistakes in names and types are refused" {
    body <<<'%0 = "ttir.neg"(%c) : (!t) -> !t'
    refused "3:17: error: 'ttir.neg' op: %c is not defined"
    body <<<'%a = "ttir.neg"(%b) : (!t) -> !t'
    refused "%a is defined twice"
    body <<<'%0 = "ttir.neg"(%a) : (tensor<3x2xf32>) -> !t'
    refused "%a is used as 3x2xf32, but was defined as 2x3xf32"
    body <<<'%0 = "ttir.add"(%a, %b) : (!t) -> !t'
    refused "there are 1 types for 2 operands"
    body <<<'%0, %1 = "ttir.neg"(%a) : (!t) -> !t'
    refused "2 results are named, but 1 have types"
    body <<<'%0 = "ttir.neg"(%a) {k = #missing} : (!t) -> !t'
    refused "the alias #missing is not defined"
    body <<<'%0 = "ttir.neg"(%a) {k = 1, k = 2} : (!t) -> !t'
    refused "the attribute k is given twice"
    body <<<'%0 = ttir.empty() : tensor<?x3xf32>'
    refused "every size of a tensor must be known"
    body <<<'%0 = tosa.const 1 : i32'
    refused "'tosa.const' can only be read in MLIR's generic form"
}

@test "an operand's type is read in full, however much of it was seen before" {
    local type='tensor<2x3xf32>'
    local seen="%0 = \"ttir.add\"(%a, %b) : ($type, $type) -> !t"
    body <<<"$seen %1 = \"ttir.neg\"(%a) : (tensor<2x3xf16>) -> !t"
    refused "%a is used as 2x3xf16, but was defined as 2x3xf32"
    body <<<"$seen %1 = \"ttir.neg\"(%a) : (!t2) -> !t"
    sed -i '1i !t2 = tensor<6xf32>' p.mlir
    refused "%a is used as 6xf32, but was defined as 2x3xf32"
}

@test "values are found under numbers in any order, and %007 is not %7" {
    body <<'END'
%900 = "ttir.neg"(%a) : (!t) -> !t
%7 = "ttir.exp"(%900) : (!t) -> !t
%007 = "ttir.abs"(%7#0) : (!t) -> !t
%1 = "ttir.add"(%007, %7) : (!t, !t) -> !t
END
    reprint
    has '"ttir.exp"(%900)'
    has '"ttir.add"(%007, %7)'
}

@test "independent errors are reported together" {
    body <<'END'
%0 = "ttir.neg"(%a, %a, %a) : (!t, !t, !t) -> !t
%1 = "ttir.softmax"(%0) <{dimension = 2 : si32}> : (!t) -> !t
%2 = "ttir.exp"(%1) : (!t) -> tensor<6xf32>
END
    refused "p.mlir:3:6: error: 'ttir.neg' op takes 1 tensor operand, but has 3"
    has "p.mlir:4:6: error: 'ttir.softmax' op"
    has "p.mlir:5:6: error: 'ttir.exp' op"
}

@test "dimensions are not hexadecimal numbers, and may have spaces" {
    body <<<'%0 = ttir.empty() : tensor<0x4xf32>  %1 = ttir.empty() : tensor<2 x 0x0 x bf16>'
    reprint
    has 'tensor<0x4xf32>'
    has 'tensor<2x0x0xbf16>'
}

@test "constants keep their exact values in every notation" {
    local given type printed
    while IFS='|' read -r given type printed; do
        constant "$given" "$type"
        reprint
        has "value = $printed : $type"
    done <<'END'
dense<[[1, -2], [255, 127]]>|tensor<2x2xi8>|dense<[[1, -2], [-1, 127]]>
dense<18446744073709551615>|tensor<3xui64>|dense<18446744073709551615>
dense<-9223372036854775808>|tensor<i64>|dense<-9223372036854775808>
dense<0xFF80>|tensor<2xbf16>|dense<0xFF80>
dense<0x3FC0>|tensor<2xbf16>|dense<1.500000e+00>
dense<[16777215.0, -0.0]>|tensor<2xf32>|dense<[1.67772150e+07, -0.000000e+00]>
dense<"0x0000803F">|tensor<5xf32>|dense<1.000000e+00>
dense<"0x01000201">|tensor<2xui16>|dense<[1, 258]>
dense<"0x06">|tensor<3xi1>|dense<[false, true, true]>
dense<"0x000101">|tensor<3xi1>|dense<[false, true, true]>
dense<>|tensor<0x2xf32>|dense<>
END
    constant "dense<[$(seq -s, 0 127)]>" 'tensor<128xui8>'
    reprint
    has "dense<\"0x$(printf %02X {0..127})\">"
}

@test "a constant that does not fit its type is refused" {
    constant 'dense<[1.0, 2.0, 3.0]>' 'tensor<2xf32>'
    refused "do not have the shape of its type, 2"
    constant 'dense<[1.0]>' 'tensor<1000000000000xf32>'
    refused "do not have the shape of its type"
    constant 'dense<"0x0000803F00">' 'tensor<2xf32>'
    refused "takes 8 bytes, but has 5"
    constant 'dense<256>' 'tensor<2xui8>'
    refused "256 is outside the range of u8"
    constant 'dense<1.5>' 'tensor<2xi32>'
    refused "must be an integer"
}

@test "a short or elided resource gets a warning, and a missing one an error" {
    constant 'dense_resource<w>' 'tensor<2xi16>'
    refused "does not hold the data of the constant dense_resource<w>"
    echo '{-# dialect_resources: { builtin: { w: "0x020000000700" } } #-}' >>p.mlir
    run -0 tt-parse --emit=mlir p.mlir
    has "warning: the resource w has 2 bytes"
    has "dense<[7, 0]>"
    constant 'dense_resource<__elided__>' 'tensor<100000x100000xf32>'
    run -0 tt-parse --emit=mlir p.mlir
    has "warning: a constant was elided"
}

@test "unknown ops and attributes are kept, and only running the op fails" {
    body <<'END'
%0 = "ttir.sofmax"(%a) ({ "x.yield"() : () -> () }) {k = #x.y< 1,2 >} : (!t) -> !t
%1 = "ttir.neg"(%0) <{future = [1 : i8, array<f32: 0.5>], flag}> : (!t) -> !t
END
    run -0 tt-parse p.mlir -o p.tts
    has "p.mlir:3:6: warning: 'ttir.sofmax' is an unknown op"
    has "'ttir.softmax'"
    reprint
    has '"ttir.sofmax"(%a) ({"x.yield"() : () -> ()}) {k = #x.y<1, 2>}'
    has '{future = [1 : i8, array<f32: 0.5>], flag}'
    run -2 tt-run --random p.tts -o out.tar
}

@test "an attribute is read in any form of its kind and printed in today's" {
    body <<'END'
%0 = "ttir.permute"(%a) {permutation = [1 : i32, 0 : i32]} : (!t) -> tensor<3x2xf32>
%1 = "ttir.sum"(%a) <{dim_arg = 1}> {keep_dim} : (!t) -> tensor<2x1xf32>
END
    reprint
    has '<{permutation = array<i64: 1, 0>}>'
    has '<{dim_arg = [1 : i32], keep_dim = true}>'
}

@test "a layout's map and memref are derived, and its shards and block floats kept" {
    local sharded='<4x1>, memref<1x2x!ttcore.tile<32x32, bfp_bf4>, #ttnn.buffer_type<l1>>, <height_sharded>'
    cat >p.mlir <<END
#any = #ttnn.ttnn_layout<(d0) -> (0, d0), <8x8>, memref<9x9x!tt.tile<32x32, f32>, #ttnn.buffer_type<dram>>, interleaved>
#shards = #ttnn.ttnn_layout<(d0, d1) -> (d0, d1), $sharded, core_ranges = #ttnn.core_range_set<[#ttnn.core_range<(0, 0), (3, 0)>]>>
func.func private @f(tensor<2x5x40xf32, #any>, tensor<128x64xbf16, #shards>)
END
    reprint
    has '<(d0, d1, d2) -> (d0 * 32 + d1, d2), <1x1>, memref<2x2x!ttcore.tile<32x32, f32>, #ttnn.buffer_type<dram>>, <interleaved>>'
    has "$sharded, core_ranges = <[#ttnn.core_range<(0,0), (3,0)>]>>"
    has 'tensor<128x64x!ttcore.tile<32x32, bfp_bf4>, #layout2>'
}

@test "calls resolve in their own module, and a declaration in the host's" {
    cat >p.mlir <<'END'
!t = tensor<i32>
module { func.func private @helper() -> !t { %0 = "ttir.constant"() <{value = dense<1> : !t}> : () -> !t  return %0 : !t } }
module {
  ttcore.device_module { module {
    func.func private @hoisted(!t) -> !t
    func.func private @helper() -> !t { %0 = "ttir.constant"() <{value = dense<20> : !t}> : () -> !t  return %0 : !t }
    func.func @main() -> !t { %0 = call @helper() : () -> !t  %1 = call @hoisted(%0) : (!t) -> !t  return %1 : !t }
  } }
  ttcore.cpu_module { module {
    func.func @hoisted(%x: !t) -> !t { %0 = "ttir.neg"(%x) : (!t) -> !t  return %0 : !t }
  } }
}
END
    reprint
    run -0 tt-run --emit=text <(tt-parse p.mlir)
    has '-20'
}

@test "modules for different machines are not merged" {
    printf 'module attributes {ttcore.meshes = #ttcore.meshes<[<"m" = 1x%d>]>} {}\n' 2 4 >p.mlir
    refused "p.mlir:2:19: error: this module and an earlier one differ in ttcore.meshes"
}

@test "tuples become their elements" {
    cat >p.mlir <<'END'
!t = tensor<2xf32>
func.func @swap(%p: tuple<!t, !t>) -> tuple<!t, !t> {
  %0 = tt.get_tuple_element %p[0] : (tuple<!t, !t>) -> !t
  %1 = tt.get_tuple_element %p[1] : (tuple<!t, !t>) -> !t
  %2 = tt.tuple %1, %0 : tuple<!t, !t>
  return %2 : tuple<!t, !t>
}
func.func @main(%a: !t, %b: !t) -> !t {
  %p = ttcore.tuple %a, %b : tuple<!t, !t>
  %q = call @swap(%p) : (tuple<!t, !t>) -> tuple<!t, !t>
  %second = ttcore.get_tuple_element %q[1] : (tuple<!t, !t>) -> !t
  return %second : !t
}
END
    reprint
    has 'return %1, %0 :'
    has '%t0, %second = call @swap(%a, %b)'
    lacks tuple
    sed -i 's/%q\[1\]/%q[2]/' p.mlir
    refused "needs an index below 2"
}

@test "--split-input-file reads each part alone, and counts lines through the file" {
    body </dev/null
    { cat p.mlir && echo '// -----' && cat p.mlir; } >two.mlir
    run -0 tt-parse --split-input-file --emit=mlir two.mlir
    [ "$(grep -c 'func.func @f(' <<<"$output")" -eq 2 ]
    run -0 tt-parse --emit=mlir two.mlir
    has "reading module 2 of 2"
    sed -i '8s/return/retrun/' two.mlir
    run -1 tt-parse --split-input-file --emit=mlir two.mlir
    has "two.mlir:8:1: error:"
}

@test "an invalid program leaves an earlier output as it was" {
    body <<<'nonsense'
    echo earlier >out.tts
    run -1 tt-parse p.mlir -o out.tts
    [ "$(cat out.tts)" = earlier ]
}
