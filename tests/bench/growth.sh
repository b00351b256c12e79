#!/bin/bash
# Shows that each tool's time and memory grow with its input and no faster: each job is run at one size and at ten
# times that. Needs GNU time.
set -euo pipefail
scratch=$(mktemp -d)
trap 'rm -rf "$scratch"' EXIT
cd "$scratch"

# blocks FUNCTIONS BLOCKS: each block is ten ops that give every part of the optimizer work, and all share a weight.
blocks() {
    awk -v functions="$1" -v blocks="$2" '
        function op(name, operands, attrs, types, result) {
            printf "%%%d = \"ttir.%s\"(%s) %s : (%s) -> %s\n", n++, name, operands, attrs, types, result
        }
        function back(steps) { return "%" n - steps }
        BEGIN {
            x = "tensor<4x4xbf16>"
            swap = "<{permutation = array<i64: 1, 0>}>"
            for (f = 0; f < functions; f++) {
                print "func.func @f" f "(%x: " x ", %w: " x " {ttcore.argument_type = #ttcore.argument_type<parameter>}) -> " x " {"
                n = 0
                for (block = 0; block < blocks; block++) {
                    input = block ? back(1) : "%x"
                    op("constant", "", "<{value = dense<" block % 251 ".0> : " x "}>", "", x)
                    op("add", "%w, " back(1), "", x ", " x, x)
                    op("permute", back(1), swap, x, x)
                    op("matmul", input ", " back(1), "", x ", " x, x)
                    op("permute", back(1), swap, x, x)
                    op("sigmoid", back(1), "", x, x)
                    op("multiply", back(1) ", " back(2), "", x ", " x, x)
                    op("permute", back(1), swap, x, x)
                    op("add", back(1) ", " input, "", x ", " x, x)
                    op("tanh", back(1), "", x, x)
                }
                print "return " back(1) " : " x "\n}"
            }
        }'
}

ops() {
    blocks 1 $(($1 / 10))
}

functions() {
    blocks "$1" 1
}

# A function that returns each of its arguments, so that its inputs and results are archives of that many members.
members() {
    awk -v count="$1" '
        function list(before, after,    i) { for (i = 0; i < count; i++) printf "%s%s%s", i ? ", " : "", before ? before i : "", after }
        BEGIN {
            x = "tensor<4xf32>"
            printf "func.func @main("; list("%arg", ": " x); printf ") -> ("; list("", x)
            printf ") {\nreturn "; list("%arg", ""); printf " : "; list("", x); print "\n}"
        }'
}

elements() {
    awk -v count="$1" 'BEGIN {
        x = "tensor<" count / 1000 "x1000xi32>"
        printf "func.func @main() -> %s {\n%%0 = \"ttir.constant\"() <{value = dense<\"0x", x
        for (i = 0; i < count; i++) printf "%08x", i
        print "\"> : " x "}> : () -> " x "\n%1 = \"ttir.neg\"(%0) : (" x ") -> " x "\nreturn %1 : " x "\n}"
    }'
}

# measure LABEL COMMAND...: the least processor time in seconds of three runs, and that run's peak memory in KiB.
measure() {
    local TIMEFORMAT='%3U %3S'
    for _ in 1 2 3; do
        { time command time -f %M -o memory "${@:2}" >/dev/null; } 2>seconds
        awk -v label="$1" -v memory="$(<memory)" '{ print $1 + $2, memory, label }' seconds
    done | sort -n | sed -n 1p
}

# pipe KIND SIZE
pipe() {
    "$1" "$2" >program.mlir
    measure tt-parse tt-parse program.mlir -o program.tts
    measure tt-lower tt-lower -O2 program.tts -o lowered.tts
    tt-run --random program.tts --save-inputs in.tar -o golden.tar
    measure tt-run tt-run lowered.tts --inputs in.tar -o actual.tar
    measure tt-diff tt-diff actual.tar actual.tar
}

echo "Growth: processor time and peak memory at one size and at ten times that"
for job in "ops 20000" "functions 1000" "members 5000" "elements 1000000"; do
    read -r kind size <<<"$job"
    pipe "$kind" "$size" >small
    pipe "$kind" $((10 * size)) >large
    paste small large | awk -v job="$size $kind" '{
        printf "%-17s %-9s %7.3f s %7.3f s %5.1f x %8.1f MiB %8.1f MiB %5.1f x\n",
            job, $3, $1, $4, $4 / ($1 ? $1 : 0.001), $2 / 1024, $5 / 1024, $5 / $2
    }'
done
