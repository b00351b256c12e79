#!/usr/bin/env bats
# tt-parse --extract with --from, on models as exporters write them.
load helpers
load parse

ops_of() {
    tt-parse --emit=mlir "$@" | sed -n 's/.*"ttir\.\([a-z_]*\)"(.*/\1/p' | paste -s -d ' '
}

# Three layers that only their weights name, each with a branch and a cache that is only returned.
unnamed_layers() {
    local i parameter='ttcore.argument_type = #ttcore.argument_type<parameter>'
    {
        echo '!t = tensor<32x32xbf16>'
        printf 'func.func @main(%%x0: !t {ttir.name = "x"}'
        for i in 0 1 2; do
            printf ', %%%s%d: !t {ttir.name = "l__self___net_layers_%d_%s", %s}' \
                u "$i" "$i" up "$parameter" d "$i" "$i" down "$parameter"
        done
        echo ') -> (!t, !t) {'
        for i in 0 1 2; do
            cat <<END
%norm$i = "ttir.tanh"(%x$i) : (!t) -> !t
%scale$i = "ttir.abs"(%u$i) : (!t) -> !t
%up$i = "ttir.matmul"(%norm$i, %scale$i) : (!t, !t) -> !t
%mid$i = "ttir.add"(%x$i, %up$i) : (!t, !t) -> !t
%down$i = "ttir.matmul"(%mid$i, %d$i) : (!t, !t) -> !t
%x$((i + 1)) = "ttir.subtract"(%mid$i, %down$i) : (!t, !t) -> !t
END
        done
        echo '%cache = "ttir.neg"(%up1) : (!t) -> !t'
        echo 'return %x3, %cache : !t, !t }'
    } >layers.mlir
}

@test "where only weights have names, a layer ends where its branches meet, and takes its weights by their names" {
    unnamed_layers
    [ "$(ops_of --extract layers.1 --from layers.0 layers.mlir)" = "tanh abs matmul add matmul subtract" ]
    run -0 tt-parse --emit=mlir --extract layers.1 --from layers.0 layers.mlir
    [ "$(grep -o 'ttir.name = "[^"]*' <<<"$output" | cut -d'"' -f2 | paste -s -d ' ')" = \
        "%x1 l__self___net_layers_1_up l__self___net_layers_1_down" ]
    has "return %x2"
    [ "$(ops_of --extract layers.1.down --from layers.1.up layers.mlir)" = "add matmul" ]
    tt-run --random --trace layers.mlir -o golden.tts
    tt-parse --extract %x2 layers.mlir | tt-run --inputs golden.tts -o golden.tar
    tt-parse --extract layers.1 --from layers.0 layers.mlir | tt-run --inputs golden.tts | tt-diff --exact golden.tar
    run -2 tt-parse --extract layers.7 layers.mlir -o out
    has "nor does any location or weight have 'layers.7' in its name"
}

@test "a start may lie in the caller" {
    cat >p.mlir <<'END'
!t = tensor<32x32xbf16>
func.func private @inner(%x: !t) -> !t {
  %0 = "ttir.tanh"(%x) : (!t) -> !t
  %1 = "ttir.cos"(%0) : (!t) -> !t
  return %1 : !t
}
func.func @main(%tokens: !t) -> !t {
  %first = "ttir.neg"(%tokens) : (!t) -> !t
  %1 = "ttir.exp"(%first) : (!t) -> !t
  %2 = call @inner(%1) : (!t) -> !t
  return %2 : !t
}
END
    [ "$(ops_of --extract %2/%0 --from %first p.mlir)" = "exp tanh" ]
}
