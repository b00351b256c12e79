#!/usr/bin/env bats
# What a command loads before it does anything.
load helpers

@test "no command is linked with libarchive" {
    for command in "$BUILD"/bin/*; do
        readelf -d "$command" >needed
        grep -q 'NEEDED.*libc\.so' needed
        run ! grep libarchive needed
    done
}

@test "libarchive is loaded for an archive, and not for text, streams or safetensors" {
    export LD_DEBUG=files LD_DEBUG_OUTPUT=loaded
    tt-parse "$ROOT/share/examples/mlp.mlir" | tt-lower | tt-run --random --save-inputs in.safetensors -o out.tts
    tt-run "$ROOT/share/examples/mlp.mlir" --inputs in.safetensors -o /dev/null
    run ! grep -q libarchive loaded.*
    tt-parse out.tts -o out.tar
    grep -q libarchive loaded.*
}

@test "text is told from every compression, however short it is" {
    echo 'module {}' >m.mlir
    tt-parse --emit=mlir m.mlir >expected
    for compressor in gzip bzip2 xz 'xz --format=lzma' zstd lz4 lzip; do
        command -v "${compressor%% *}" || continue
        $compressor <m.mlir | tt-parse --emit=mlir | cmp - expected
    done
}
