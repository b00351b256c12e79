#!/usr/bin/env bats
# The stream, as tt-stream(5) describes it. tests/unit/stream.c cuts it at each byte and flips each bit.
# shellcheck disable=SC2154
load helpers

FILES=$BATS_TEST_DIRNAME/formats
SAMPLES=$BATS_TEST_DIRNAME/streams
MLP=$ROOT/share/examples/mlp.mlir

# Runs a command with a terminal as its standard input and output.
on_terminal() {
    script -qec "$1" /dev/null </dev/null | tr -d '\r'
}

@test "a program means the same after the stream, and gives the same stream again" {
    for file in "$ROOT"/share/examples/*.mlir "$SAMPLES/every-part.mlir"; do
        tt-parse "$file" -o first.tts
        tt-parse --emit=mlir first.tts | diff <(tt-parse --emit=mlir "$file") -
        tt-parse first.tts | cmp - first.tts
    done
}

@test "the samples of version 1 are still read" {
    tt-parse --emit=mlir "$SAMPLES/v1-every-part.tts" | diff <(tt-parse --emit=mlir "$SAMPLES/every-part.mlir") -
    tt-parse --emit=text "$SAMPLES/v1-inputs.tts" "$SAMPLES/v1-trace.tts" | diff "$SAMPLES/v1-tensors.txt" -
    for program in ttir ttnn; do
        tt-run --inputs "$SAMPLES/v1-inputs.tts" --trace "$SAMPLES/v1-$program.tts" |
            tt-diff --exact "$SAMPLES/v1-trace.tts"
    done
}

@test "so are those with locations and elided constants" {
    tt-parse --emit=mlir "$SAMPLES/v1-located.tts" | diff <(tt-parse --emit=mlir "$SAMPLES/located.mlir") -
    run -0 tt-parse --emit=text "$SAMPLES/v1-located-trace.tts"
    [[ $output == *'in pixels'*'located.mlir:5:8, in stem.add, model.py:12'* ]]
}

@test "a stream that is written from the manual alone is read, and verified as text is" {
    run -0 tt-parse --emit=mlir "$FILES/by-hand.tts"
    [[ $output == *"test.note = [-7 : i32, -7 : i32]"* && $output == *"2025-01"* && $output == *"-> tensor<1xf32>"* ]]
    run -1 tt-parse --emit=mlir "$FILES/invalid.tts"
    [[ $output == "by-hand.mlir:2:3: error: 'return' op returns 1 values, but @main has 2 results" ]]
}

@test "concatenated and compressed streams read as one" {
    tt-parse "$MLP" -o a.tts
    tt-parse "$FILES/good/plain.tar" -o b.tts
    cat a.tts b.tts b.tts | gzip | tt-parse --emit=text >joined.txt
    tt-parse --emit=text a.tts b.tts b.tts | diff - joined.txt
    [ "$(grep -c '^layer.weight' joined.txt)" -eq 2 ]
}

@test "tensor data starts at a multiple of 64 bytes" {
    tt-parse "$FILES/good/types.pt" -o types.tts
    cat types.tts types.tts | grep -abo DATA >heads
    [ "$(wc -l <heads)" -eq 30 ]
    [ "$(awk -F: '{ print ($1 + 8) % 64 }' heads | sort -u)" = 0 ]
}

@test "an empty or cut stream is trouble for each tool" {
    tt-parse "$MLP" -o whole.tts
    head -c -1 whole.tts >cut.tts
    for tool in tt-parse tt-lower "tt-run --random" "tt-diff $FILES/good/plain.tar"; do
        run -2 bash -c "$tool -o out </dev/null"
        [ "$output" = "<stdin>: error: is empty" ]
        run -2 bash -c "$tool -o out <cut.tts"
        [ "$output" = "<stdin>: error: is cut short" ]
        [ ! -e out ]
    done
}

@test "a pipe prints one message and ends with its status, without pipefail" {
    echo 'func.func @main( {' >broken.mlir
    for case in broken.mlir:1 absent.mlir:2 --bogus:2; do
        run --separate-stderr bash -c "tt-parse ${case%:*} | tt-lower | tt-run --random | tt-diff $FILES/good/plain.tar"
        [ "$status" -eq "${case#*:}" ]
        [ -z "$output" ]
        [ "$(grep -c error: <<<"$stderr")" -eq 1 ]
    done
}

@test "a failure that was saved is told to whoever reads the file" {
    run -2 bash -c "tt-parse absent.mlir | tt-lower >failed.tts"
    message=$output
    run -2 tt-run --emit=text failed.tts
    [ "${lines[0]}" = "$message" ]
    [[ ${lines[1]} == "failed.tts: note: "* ]]
}

@test "text output gets no failure record" {
    for arguments in "--emit=mlir absent.mlir" "--bogus --emit=text" "--bogus -o out.tts"; do
        # shellcheck disable=SC2086
        run -2 --separate-stderr tt-parse $arguments
        [ -z "$output" ]
    done
}

@test "a terminal gets text, and is not waited for" {
    on_terminal "tt-parse '$MLP'" | diff <(tt-parse --emit=mlir "$MLP") -
    on_terminal "tt-parse '$FILES/good/v1.npy'" | grep -x 'v1: 2x3xf32, from -6 to 5'
    run -2 on_terminal tt-run
    [ "$output" = "tt-run: error: no input: name a file, or pipe one in (see --help)" ]
}

@test "each tool has help and a version, and explains bad usage" {
    for tool in tt-parse tt-lower tt-run tt-diff; do
        "$tool" --help | grep -e '--output FILE'
        "$tool" --version | grep -x "$tool (ttpipe) [0-9.]*"
        run -2 "$tool" -o out -Z
        [ "$output" = "$tool: error: there is no option -Z (see $tool --help)" ]
        run -2 "$tool" -o out --output
        [[ $output == *"--output needs a value"* ]]
    done
    TT_ISA=sse run -2 tt-parse --emit=mlir "$MLP"
    [[ $output == *"TT_ISA must be "*", not 'sse'" ]]
}

@test "text that a program keeps as it came reaches the terminal escaped" {
    printf 'func.func @f(%%a: !x.y<"\e[2J">, %%b: tensor<f32, "\e">) attributes {a = #x.y<"\a">} { return }' >in.mlir
    run -0 on_terminal "tt-parse in.mlir | tt-parse"
    [[ $output == *'!x.y<"\1B[2J">'*'tensor<f32, "\1B">'*'#x.y<"\07">'* ]]
}
