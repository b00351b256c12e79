#!/usr/bin/env bats
# Tensor files, as tt-tensors(5) describes them. tests/formats/write_fixtures.py wrote the files and what they hold.
load helpers

FILES=$BATS_TEST_DIRNAME/formats
GOOD=$FILES/good

# The listing that NumPy's values call for.
expected() {
    awk -v title="== $1" '/^== / { wanted = $0 == title; next } wanted' "$FILES/listings.txt"
}

# A .npy of zeros that takes no room on the disk.
sparse_npy() {
    printf '\x93NUMPY\1\0\x76\0%-117s\n' "{'descr': '<f4', 'fortran_order': False, 'shape': ($2, $3), }" >"$1"
    truncate -s $((128 + 4 * $2 * $3)) "$1"
}

@test "files as people save them hold what was saved" {
    sed -n 's/^== //p' "$FILES/listings.txt" | while read -r name; do
        echo "== $name"
        tt-parse --emit=text "$GOOD/$name"
    done >actual.txt
    diff "$FILES/listings.txt" actual.txt
}

@test "each format can come through a pipe" {
    for name in plain.tar packed.tar.xz misnamed.dat types.npz types.safetensors views.pt views-legacy.pt; do
        tt-parse --emit=text <(cat "$GOOD/$name") | diff <(expected "$name") -
    done
}

@test "tensorbin files are untiled, unpadded and decoded" {
    for file in "$FILES"/tiled/*.tensorbin; do
        tt-parse "$file" -o out.npy
        cmp out.npy "${file%.tensorbin}.npy"
    done
}

@test "a cut, lying or oversized file is trouble, and the message names it" {
    while IFS=$'\t' read -r name message; do
        run --separate-stderr tt-parse --emit=text "$FILES/bad/$name"
        # shellcheck disable=SC2154
        echo "$name: $status: $stderr"
        [[ $status == 2 && $stderr == "$FILES/bad/$name"* && $stderr == *"$message"* && $stderr != *$'\n'* ]]
    done <"$FILES/errors.tsv"
    [ ! -e trapped ]
}

@test "a folder is read with its subfolders and links, in natural order, past strays" {
    mkdir -p in/deep in/.cache
    cp "$GOOD/v1.npy" in/deep/arg10.NPY
    cp "$GOOD/bare.pt" in/deep/arg9.pt
    cp "$FILES/bad/cut.npy" in/.cache/
    ln -s "$GOOD/squeezed.npy.gz" in/arg0.npy.gz
    ln -s .. in/deep/loop
    echo 'not MLIR' >in/notes.mlir
    mkfifo in/pipe
    run -0 tt-parse --emit=text in/
    [ "$(grep -o '^arg[0-9]*' <<<"$output" | xargs)" = "arg0 arg9 arg10" ]
    ln -s nowhere in/arg1.npy
    run -2 tt-parse --emit=text in
    [[ $output == *"(arg1.npy): error: is empty, or a link that leads nowhere" ]]
}

@test "a model's folder and its index give its weights" {
    tar xzf "$GOOD/sharded-model.tar.gz"
    tt-parse --emit=text model | diff <(expected sharded-model.tar.gz) -
    tt-parse --emit=text model/model.safetensors.index.json | diff <(expected torch-model.tar.gz) -
    rm model/model-00001-*
    run -2 tt-parse --emit=text model/model.safetensors.index.json
    [[ $output == model/model-00001-of-00002.safetensors:* ]]
}

@test "tensors bind by a name with slashes, and a tuple by position past its flags" {
    cat >m.mlir <<'END'
func.func @main(%x: tensor<2x3xf32> {ttir.name = "a/b"}, %w: tensor<2x2xi32> {ttir.name = "d/e"})
    -> (tensor<2x3xf32>, tensor<2x2xi32>) { return %x, %w : tensor<2x3xf32>, tensor<2x2xi32> }
END
    mkdir -p in/a in/d
    tt-parse "$GOOD/v1.npy" -o in/a/b.npy
    tar xzf "$GOOD/trained.tar.gz" -O prompt.npy >in/d/e.npy
    tt-parse "$GOOD/flagged.pt" -o flagged.npz
    for input in "$GOOD/keys.npz" in "$GOOD/flagged.pt" flagged.npz; do
        tt-run m.mlir --inputs "$input" | tt-diff --exact "$GOOD/list.pth"
    done
}

@test "a safetensors file may not have more tensors than any input" {
    seq -f '"%.0f":0' 1000001 | paste -sd, | sed 's/.*/{&}/' >header
    local size
    size=$(stat -c %s header)
    printf '%b' "$(printf '\\x%02x' $((size & 255)) $((size >> 8 & 255)) $((size >> 16)) 0 0 0 0 0)" | cat - header >many
    run -2 tt-parse --emit=text many
    [[ $output == *'more than the limit of 1000000 tensors' ]]
}

@test "what is written reads back, and is the same bytes in any time zone and locale" {
    for extension in tar TAR.GZ tgz tar.xz tar.zst tar.bz2 npz SafeTensors tts other; do
        tt-parse "$GOOD/views.pt" "$GOOD/unicode.npz" "$GOOD/big-endian.npz" -o "a.$extension"
        TZ=XXX-9 LC_ALL=C.UTF-8 tt-parse "$GOOD/views.pt" "$GOOD/unicode.npz" "$GOOD/big-endian.npz" -o "b.$extension"
        cmp "a.$extension" "b.$extension"
        tt-parse --emit=text "a.$extension" | diff <(expected views.pt; expected unicode.npz; expected big-endian.npz) -
    done
    [ "$(tar tzf a.TAR.GZ | head -n 2 | xargs)" = "all.npy turned.npy" ]
    [ "$(od -An -tx1 -j3 -N5 a.tgz | xargs)" = "00 00 00 00 00" ] # gzip's flags and time
}

@test "a .npy is the bytes that NumPy writes" {
    tt-parse "$GOOD/bare.pt" -o out.npy
    cmp out.npy "$GOOD/v1.npy"
}

@test "bf16 is widened for NumPy, and kept in safetensors and the stream" {
    for case in tar:f32 npz:f32 safetensors:bf16 tts:bf16; do
        tt-parse "$GOOD/types.pt" -o "out.${case%:*}"
        tt-parse --emit=text "out.${case%:*}" | grep -x "bfloat16: 4x${case#*:}, from -1.5 to 96, 1 NaN, 1 infinite"
    done
}

@test "a list stays positional in formats that have only names" {
    tt-parse "$GOOD/list.pth" -o out.npz
    tt-parse --emit=text out.npz | diff <(expected positional.npz) -
}

@test "results keep their ttir.name where there is room" {
    tt-parse "$ROOT/share/examples/mlp.mlir" -o mlp.tts
    for extension in tar safetensors tts; do
        tt-run --random mlp.tts -o "out.$extension"
        tt-parse --emit=text "out.$extension" | grep '^result0 (logits): 32x10x'
    done
    run -0 tar tf out.tar
    [ "$output" = result0.npy ]
}

@test "a format refuses what it cannot hold" {
    run -2 tt-parse "$GOOD/plain.tar" -o out.npy
    [[ $output == *"can hold only one tensor"* ]]
    run -2 tt-parse "$GOOD/plain.tar" "$GOOD/plain.tar" -o out.safetensors
    [[ $output == *"cannot hold two tensors named 'x'" ]]
    run -2 tt-parse "$ROOT/share/examples/mlp.mlir" -o out.tar
    [[ $output == *"cannot hold a program" ]]
    [ -z "$(find . -name 'out.*')" ]
}

@test "names stay text in archives and on a terminal, and come back as they were" {
    header='{"../a\u001b[2J\n\\{41}":{"dtype":"U8","shape":[],"data_offsets":[0,1]}}'
    printf '\x60\0\0\0\0\0\0\0%-96s\7' "$header" >in.safetensors
    tt-parse in.safetensors -o out.tar
    [ "$(tar tf out.tar)" = '{2E}.{2F}a{1B}[2J{0A}{5C}{7B}41}.npy' ]
    run -0 tt-parse --emit=text out.tar
    [ "${lines[0]}" = '../a\x1b[2J\x0a\{41}: scalar u8, from 7 to 7' ]
}

@test "a large tensor shows its first values" {
    run -0 tt-parse --emit=text "$FILES/tiled/padded.npy"
    [ "$output" = $'padded: 2x33x35xu16, from 0 to 2309\n  [[[0, 1, 2, 3, 4, 5, 6, 7, ...]]]' ]
}

@test "a large tensor survives every container, mapped or copied" {
    sparse_npy big.npy 300 1001
    seq 999999 >digits
    dd if=digits of=big.npy bs=1201200 count=1 seek=128 oflag=seek_bytes conv=notrunc status=none
    for extension in tar tar.zst npz safetensors tts; do
        tt-parse big.npy -o "out.$extension"
        tt-parse "out.$extension" -o back.npy
        cmp big.npy back.npy
        tt-parse <(cat "out.$extension") -o back.npy
        cmp big.npy back.npy
    done
}

@test "an input larger than memory is mapped, and only the rows in use are read" {
    sparse_npy arg1.npy 16777216 4096
    cat >lookup.mlir <<'END'
func.func @main(%rows: tensor<4xi32>, %table: tensor<16777216x4096xf32>) -> tensor<4x4096xf32> {
  %0 = "ttir.embedding"(%rows, %table) : (tensor<4xi32>, tensor<16777216x4096xf32>) -> tensor<4x4096xf32>
  return %0 : tensor<4x4096xf32>
}
END
    tt-parse lookup.mlir | tt-run --inputs arg1.npy --random --emit=text | grep -x 'result0: 4x4096xf32, from 0 to 0'
}

@test "a function with no results gives an archive with no members" {
    echo 'func.func @main() { return }' | tt-parse | tt-run -o out.tar
    [ -z "$(tar tf out.tar)" ]
    run -0 tt-parse --emit=text out.tar
    [ -z "$output" ]
}
