#!/usr/bin/env bash
# Cross-builds for aarch64 and checks, under qemu-user, that it gives this machine's bits. Needs `make cross-deps`.
set -euo pipefail

cd "$(dirname "$0")/.."
build=${BUILD:-build}
cross=$build/aarch64
PKG_CONFIG_LIBDIR=/usr/lib/aarch64-linux-gnu/pkgconfig:/usr/share/pkgconfig \
    make -s -j"$(nproc)" BUILD="$cross" CC=aarch64-linux-gnu-gcc AR=aarch64-linux-gnu-ar WERROR=1 all "$cross/tests/unit/op_cases"
make -s BUILD="$build" all "$build/tests/unit/op_cases"

work=$(mktemp -d)
trap 'rm -rf "$work"' EXIT
mkdir "$work/here" "$work/there"

"$build/tests/unit/op_cases" '*' "$work/here"
qemu-aarch64 "$cross/tests/unit/op_cases" '*' "$work/there"
for example in mlp attention convnet; do
    for flags in -O1 '-O2 --weight-dtype=bfp_bf8 --math-fidelity=lofi'; do
        # shellcheck disable=SC2086 # a list of flags
        "$build/bin/tt-parse" "share/examples/$example.mlir" | "$build/bin/tt-lower" $flags |
            "$build/bin/tt-run" --random=1 --trace -o "$work/here/$example $flags.tts"
        # shellcheck disable=SC2086
        qemu-aarch64 "$cross/bin/tt-parse" "share/examples/$example.mlir" | qemu-aarch64 "$cross/bin/tt-lower" $flags |
            qemu-aarch64 "$cross/bin/tt-run" --random=1 --trace -o "$work/there/$example $flags.tts"
    done
done
diff -r "$work/here" "$work/there"
echo "aarch64 gives the same bits in $(find "$work/there" -type f | wc -l) files"
