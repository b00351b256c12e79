#!/usr/bin/env bats
# What the tools do when the world around them fails. The old output stays, and nothing is left beside it.
load helpers

# A tool that never opens its FIFO must fail the test, not hang it.
export BATS_TEST_TIMEOUT=60

SMALL=$BATS_TEST_DIRNAME/formats/good/plain.tar

# A program whose result is its argument: 4 MB, more than a pipe holds.
write_identity() {
    printf 'func.func @main(%%x: %s) -> %s {\n  return %%x : %s\n}\n' "$1" "$1" "$1" | tt-parse -o identity.tts
}

write_large() {
    write_identity 'tensor<1000x1000xf32>'
    tt-run --random identity.tts -o "$1"
}

keep_old() {
    mkdir -p out
    echo old >"out/$1"
}

old_is_kept() {
    [ "$(ls -A out)" = "$1" ] && [ "$(cat "out/$1")" = old ] && rm "out/$1"
}

@test "a full disk is trouble" {
    write_large large.tts
    for name in x.tts x.tar x.tar.gz x.npz x.npy x.safetensors; do
        keep_old "$name"
        run -2 bash -c "ulimit -f 100 && tt-parse large.tts -o out/$name"
        [ "$output" = "tt-parse: error: cannot write out/$name: File too large" ]
        old_is_kept "$name"
    done
    for arguments in large.tts "$SMALL" "--emit=text $SMALL" --help; do
        run -2 bash -c "tt-parse $arguments >/dev/full"
        [ "$output" = "tt-parse: error: cannot write standard output: No space left on device" ]
    done
}

@test "a failed allocation is trouble" {
    write_identity 'tensor<1000000x1000000xf32>'
    keep_old x.tar
    run -2 tt-run --random identity.tts -o out/x.tar
    [[ $output == *"has no memory for"* ]]
    old_is_kept x.tar
}

@test "a signal in the middle of a run leaves nothing behind" {
    write_identity 'tensor<1000x1000xf32>'
    mkfifo saved
    for signal in INT TERM KILL; do
        keep_old x.tts
        env --default-signal tt-run --random identity.tts --trace -o out/x.tts --save-inputs saved 3>&- &
        exec {reader}<saved
        head -c 1 <&"$reader" >/dev/null
        kill -s "$signal" $!
        wait $! || status=$?
        exec {reader}<&-
        [ "$(kill -l "$status")" = "$signal" ]
        old_is_kept x.tts
    done
}

@test "a closed pipe ends a tool quietly, even if the signal is ignored" {
    write_large large.tts
    run bash -c "trap '' PIPE; tt-parse large.tts | head -c 1 >/dev/null"
    [ -z "$output" ]
}

@test "-o works on /dev/null, a FIFO and /dev/stdout" {
    tt-parse "$SMALL" >expected.tts
    tt-parse "$SMALL" -o /dev/null
    [ -c /dev/null ]
    mkfifo fifo
    tt-parse "$SMALL" -o fifo 3>&- &
    cmp fifo expected.tts
    [ -p fifo ]
    cp expected.tts twice.tts
    tt-parse "$SMALL" -o /dev/stdout >>twice.tts
    cat expected.tts expected.tts | cmp - twice.tts
}

@test "-o follows symbolic links, and keeps the file's permissions" {
    tt-parse "$SMALL" >expected.tts
    keep_old x.tts
    chmod 600 out/x.tts
    ln -s x.tts out/near
    ln -s out/near link
    ln -s out/new dangling
    tt-parse "$SMALL" -o link
    (umask 027 && tt-parse "$SMALL" -o dangling)
    [[ -L link && -L out/near && -L dangling ]]
    cmp out/x.tts expected.tts
    cmp out/new expected.tts
    [ "$(stat -c %a out/x.tts out/new | xargs)" = "600 640" ]
}

@test "-o may name the input" {
    write_large large.tar
    cp large.tar same.tar
    tt-parse same.tar -o same.tar
    cmp same.tar large.tar
}

@test "no output replaces an input or another output, however it is spelled" {
    cp "$ROOT/share/examples/mlp.mlir" m.mlir
    tt-parse m.mlir -o m.tts
    mkdir in
    tt-run m.tts --random --save-inputs in/all.tar --trace -o golden.tts
    cp "$ROOT/tests/formats/good/checkpoint.pt" .
    cp golden.tts golden.json
    ln -s m.mlir soft
    ln m.tts hard
    ln -s new.tar dangling.tar
    local before command
    before=$(find . -type f -exec cksum {} + | sort)
    while read -r command; do
        run -2 bash -c "$command"
        [[ $output == *'will not write'* ]]
    done <<'END'
tt-parse m.mlir -o soft
tt-parse -o in/../m.mlir <m.mlir
tt-parse checkpoint.pt -o checkpoint.pt
tt-parse m.tts --extract %fc2 -o m.tts
tt-parse golden.tts --emit=text -o golden.tts
tt-lower m.tts -o hard
tt-run m.tts --inputs in -o in/all.tar
tt-run m.tts --random --follow golden.tts --save-inputs ./golden.tts >/dev/null
tt-run m.tts --random --save-inputs new.tar -o dangling.tar
tt-diff golden.json golden.tts --report golden.json
tt-diff golden.tts golden.tts -o new.json --report ./new.json
tt-diff golden.tts golden.tts --report golden.json >>golden.json
END
    [ "$(find . -type f -exec cksum {} + | sort)" = "$before" ]
    tt-diff in in -o in/verdict.txt
    tt-diff in in -o in/verdict.txt
}

@test "an output that cannot be made is trouble" {
    ln -s loop loop
    for case in "absent/x:No such file or directory" ".:Is a directory" "loop:Too many levels of symbolic links"; do
        run -2 tt-parse "$SMALL" -o "${case%:*}"
        [ "$output" = "tt-parse: error: cannot write ${case%:*}: ${case#*:}" ]
    done
}

@test "a mapped input that shrinks gives a message" {
    write_large large.npy
    mkfifo later
    keep_old x.tar
    tt-parse large.npy later -o out/x.tar 2>message 3>&- &
    exec {writer}>later # which waits until the first input is mapped
    truncate -s 0 large.npy
    cat "$SMALL" >&"$writer"
    exec {writer}>&-
    wait $! || status=$?
    [ "$status" -eq 2 ]
    grep 'tt-parse: error: an input file shrank' message
    old_is_kept x.tar
}
