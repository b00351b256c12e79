#!/bin/bash
# Reads generated programs with tt-parse and with MLIR's own parser, and shows how tt-parse grows with its input.
# Needs GNU time, and for the comparison mlir-opt-19 (Debian: mlir-19-tools).
set -euo pipefail
MLIR_OPT=${MLIR_OPT:-mlir-opt-19}
scratch=$(mktemp -d)
trap 'rm -rf "$scratch"' EXIT

# program OPS: blocks of a transformer's kind, with attributes, and with shapes that change from block to block.
program() {
    awk -v ops="$1" '
        function op(name, operands, attrs, types, result) {
            printf "  %%%d = \"ttir.%s\"(%s) %s: (%s) -> %s\n", n++, name, operands, attrs, types, result
        }
        BEGIN {
            x = "tensor<32x512xbf16>"
            w = "tensor<512x512xbf16>"
            print "func.func @main(%x: " x ", %w: " w ") -> " x " {"
            for (n = 0; n < ops; block++) {
                input = n ? "%" n - 1 : "%x"
                heads = 2 ^ (block % 6)
                apart = "tensor<32x" heads "x" 512 / heads "xbf16>"
                turned = "tensor<32x" 512 / heads "x" heads "xbf16>"
                op("matmul", input ", %w", "<{transpose_a = false, transpose_b = true}> ", x ", " w, x)
                op("reshape", "%" n - 1, "<{shape = [32 : i32, " heads " : i32, " 512 / heads " : i32]}> ", x, apart)
                op("permute", "%" n - 1, "<{permutation = array<i64: 0, 2, 1>}> ", apart, turned)
                op("softmax", "%" n - 1, "<{dimension = -1 : si32, numericStable = true}> ", turned, turned)
                op("reshape", "%" n - 1, "<{shape = [32 : i32, 512 : i32]}> ", turned, x)
                op("gelu", "%" n - 1, "", x, x)
                op("multiply", "%" n - 1 ", %" n - 2, "", x ", " x, x)
                op("add", "%" n - 1 ", " input, "", x ", " x, x)
            }
            print "  return %" n - 1 " : " x "\n}"
        }'
}

# chain OPS FORM: small ops that each have a loc() of their own: a "name", a "file", or an "alias" of both.
chain() {
    awk -v ops="$1" -v form="$2" '
        function name(n) { return "\"layers." n ".add\"" }
        function file(n) { return "\"model.py\":" n + 1 ":8" }
        BEGIN {
            x = "tensor<32x32xbf16>"
            print "func.func @main(%x: " x ") -> " x " {"
            for (n = 0; n < ops; n++)
                printf "  %%%d = \"ttir.%s\"(%s%s) : (%s) -> %s loc(%s)\n", n, n % 2 ? "relu" : "add", n ? "%" n - 1 : "%x",
                    n % 2 ? "" : ", %x", n % 2 ? x : x ", " x, x, form == "name" ? name(n) : form == "file" ? file(n) : "#loc" n
            print "  return %" n - 1 " : " x "\n}"
            for (n = 0; form == "alias" && n < ops; n++)
                print "#loc" n " = loc(" name(n) "(" file(n) "))"
        }'
}

# measure COMMAND...: the least processor time in seconds, and that run's peak memory in KiB. Every command gets
# five seconds of runs, since a shared machine is slow for seconds at a time.
measure() {
    local TIMEFORMAT='%3U %3S' end=$((SECONDS + 5))
    while ((SECONDS < end)); do
        { time command time -f %M "$@" >/dev/null; } 2>&1 | paste -s | awk '{ print $2 + $3, $1 }'
    done | sort -n | sed -n 1p
}

row() {
    awk -v name="$1" '{ printf "%-40s %8.3f s %8.1f MiB\n", name, $1, $2 / 1024 }' <<<"$2"
}

ratio() {
    awk -v name="$1" '{ printf "%-40s %8.1f x %8.1f x\n", name, $1 / $3, $2 / $4 }' <<<"$2 $3"
}

# beside_peer NAME OURS: shows what was measured on small.mlir, and how many times as much the peer takes.
beside_peer() {
    row "tt-parse, $1" "$2"
    if command -v "$MLIR_OPT" >/dev/null; then
        local peer
        peer=$(measure "$MLIR_OPT" --allow-unregistered-dialect --emit-bytecode "$scratch/small.mlir")
        row "  $MLIR_OPT" "$peer"
        ratio "  $MLIR_OPT over tt-parse" "$peer" "$2"
    fi
}

echo "Reading MLIR text: processor time and peak memory"
command -v "$MLIR_OPT" >/dev/null || echo "$MLIR_OPT is not installed, so there is nothing to compare with"
program 200000 >"$scratch/small.mlir"
program 2000000 >"$scratch/large.mlir"
small=$(measure tt-parse "$scratch/small.mlir")
large=$(measure tt-parse "$scratch/large.mlir")
beside_peer "200,000 ops" "$small"
row "tt-parse, 2,000,000 ops" "$large"
ratio "  ten times the ops" "$large" "$small"
for form in name file alias; do
    chain 200000 $form >"$scratch/small.mlir"
    beside_peer "200,000 ops with loc($form)" "$(measure tt-parse "$scratch/small.mlir")"
done
