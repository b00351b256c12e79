#!/usr/bin/env bash
# Installs the last commit from its tarball, from a clone and from the Debian package, and uses each installation.
set -euo pipefail

root=$(cd "$(dirname "$0")/.." && pwd)
work=$(mktemp -d)
trap 'rm -rf "$work"' EXIT

use() {
    (
        cd "$(mktemp -d -p "$work")"
        export PATH=$1/bin:/usr/bin:/bin MANPATH=$1/share/man
        tt-parse "$1/share/ttpipe/examples/mlp.mlir" | tt-run --random --save-inputs in.tar -o golden.tar
        tt-parse "$1/share/ttpipe/examples/mlp.mlir" | tt-lower | tt-run --inputs in.tar | tt-diff golden.tar
        for tool in "$root"/cmd/*; do
            tool=${tool##*/}
            "$1/bin/$tool" --version >/dev/null
            man "$tool" | grep -e --output >/dev/null
            [ -e "$1/share/bash-completion/completions/$tool" ]
        done
    )
    echo "works: $2"
}

make -s -C "$root" BUILD="$work" dist
tar -xf "$work"/ttpipe-*.tar.gz -C "$work"
make -s -j"$(nproc)" -C "$work"/ttpipe-*/ CFLAGS=-O0 PREFIX="$work/from-tarball" install
use "$work/from-tarball" 'the tarball'

git clone -q "file://$root" "$work/clone"
make -s -j"$(nproc)" -C "$work/clone" CFLAGS=-O0 PREFIX="$work/from-clone" install
use "$work/from-clone" 'a clone'

(cd "$work/clone" && dpkg-buildpackage -b -us -uc >"$work/package.log" 2>&1) || { cat "$work/package.log" && false; }
lintian --allow-root --fail-on error "$work"/ttpipe_*.changes
dpkg-deb -x "$work"/ttpipe_*.deb "$work/from-package"
use "$work/from-package/usr" 'the Debian package'
