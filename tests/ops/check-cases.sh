#!/usr/bin/env bash
# Runs each script of op cases in a copy of this folder, and compares what it writes with what is committed. PyTorch's
# last bits depend on the processor, so tensors need only be close.
set -euo pipefail

here=$(cd "$(dirname "$0")" && pwd)
work=$(mktemp -d)
trap 'rm -rf "$work"' EXIT
mkdir "$work/cases"
cp "$here"/*.py "$work"

stale=()
for committed in "$here"/cases/*.mlir; do
    name=$(basename "$committed" .mlir)
    "${PYTHON:-python3}" "$work/$name.py"
    cmp "$committed" "$work/cases/$name.mlir" && tt-diff --rtol=1e-2 --atol=1e-5 "$here/cases/$name.npz" "$work/cases/$name.npz" ||
        stale+=("$name.py")
done
[ "${#stale[@]}" -eq 0 ] || { echo "run again, and commit what they write: ${stale[*]}" >&2 && exit 1; }
echo "every case is what its script writes"
