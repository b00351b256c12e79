#!/usr/bin/env bats
# make install and uninstall, and the completions. The packages are tried by tests/packages.sh.
load helpers

@test "an installation under DESTDIR runs the pipe, and uninstalling leaves no file" {
    local options=(-s -C "$ROOT" BUILD="$BUILD" DESTDIR="$PWD/with space" PREFIX=/opt/tt) prefix="$PWD/with space/opt/tt"
    make "${options[@]}" install
    (
        PATH=$prefix/bin
        tt-parse "$prefix/share/ttpipe/examples/mlp.mlir" | tt-run --random -o golden.tar
        tt-parse "$prefix/share/ttpipe/examples/mlp.mlir" | tt-lower | tt-run --random | tt-diff golden.tar
    )
    [ -f "$prefix/share/man/man1/tt-run.1" ]
    [ -f "$prefix/share/man/man7/ttpipe-ops.7" ]
    grep -qx 'prefix=/opt/tt' "$prefix/lib/pkgconfig/ttpipe.pc"
    make "${options[@]}" uninstall
    [ -z "$(find 'with space' -type f)" ]
}

@test "make plans the same files before the compiler is installed" {
    planned() {
        env -u MAKEFLAGS make -n -j1 -C "$ROOT" BUILD="$PWD/build" "$@" | grep -oe '-o [^ ]*'
    }
    planned >with
    planned CC=no-such-compiler | cmp - with
}

# Prints what bash offers for the last of these words.
offered() {
    # shellcheck source=/dev/null
    source "$ROOT/share/completions/ttpipe.bash"
    # shellcheck disable=SC2034 # bash's own names, which the completion reads
    COMP_WORDS=("$@") COMP_CWORD=$(($# - 1))
    _ttpipe "$1" "${*: -1}" "${*: -2:1}"
    echo "${COMPREPLY[*]}"
}

@test "bash completes options and their values" {
    [ "$(offered tt-run --r)" = '--random --rename --report --runtime' ]
    [ "$(offered tt-run --arch b)" = blackhole ]
    [ "$(offered tt-lower --emit = c)" = cpp ]
    [ "$(offered tt-lower --print-after inl)" = inline ]
    [ -z "$(offered tt-run --inputs '')" ]
}

@test "zsh completes options and their values" {
    # shellcheck disable=SC2016 # for zsh to expand
    run -0 zsh -c '_arguments() { print -l -- $@ }; words=(tt-run) service=tt-run; f() { source $1 }; f $1' zsh \
        "$ROOT/share/completions/_ttpipe"
    [[ $output == *$'\n--dry-run\n'* ]]
    [[ $output == *'--emit=:value:(stream text)'* ]]
    [[ $output == *'--inputs=:value:_files'* ]]
}

@test "every option in --help is in the tool's manual page" {
    local tool option
    for tool in tt-parse tt-lower tt-run tt-diff; do
        for option in $("$tool" --help | grep -o -e '--[a-z][a-z0-9-]*' | grep -vx -e --help -e --version); do
            grep -q -e "Fl ${option#-}" "$ROOT/share/man/$tool.1" || { echo "$tool.1 lacks $option" && false; }
        done
    done
}

@test "the locale changes nothing" {
    localedef -i de_DE -f UTF-8 "$PWD/de_DE.UTF-8"
    pipe() {
        tt-parse --emit=mlir "$ROOT/share/examples/convnet.mlir" | tt-parse | tt-lower | tt-run --random -o "$1.tar"
        tt-parse --emit=text "$1.tar" | grep -v '\.tar'
    }
    export LOCPATH=$PWD
    [ "$(LC_ALL=de_DE.UTF-8 /usr/bin/printf %.1f 1)" = 1,0 ]
    [ "$(LC_ALL=C pipe plain)" = "$(LC_ALL=de_DE.UTF-8 pipe german)" ]
    cmp plain.tar german.tar
}

@test "the installed library exports only what the C++ header calls" {
    make -s -C "$ROOT" BUILD="$BUILD" PREFIX="$PWD/prefix" install
    nm -g --defined-only prefix/lib/libttpipe.a | awk 'NF == 3 { print $3 }' | sort >exported
    grep -oh 'ttpipe_[a-z_]*(' prefix/include/ttpipe/ttpipe-session.h | tr -d '(' | sort -u | diff - exported
}
