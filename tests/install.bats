#!/usr/bin/env bats
# make install and uninstall, and the completions. The packages are tried by tests/packages.sh.
load helpers

commands() {
    ls "$ROOT/cmd"
}

@test "an installation under DESTDIR runs the pipe, and uninstalling leaves no file" {
    local tool options=(-s -C "$ROOT" BUILD="$BUILD" DESTDIR="$PWD/with space" PREFIX=/opt/tt) prefix="$PWD/with space/opt/tt"
    make "${options[@]}" install
    (
        PATH=$prefix/bin
        tt-parse "$prefix/share/ttpipe/examples/mlp.mlir" | tt-run --random -o golden.tar
        tt-parse "$prefix/share/ttpipe/examples/mlp.mlir" | tt-lower | tt-run --random | tt-diff golden.tar
    )
    for tool in $(commands); do
        "$prefix/bin/$tool" --version
        [ -f "$prefix/share/man/man1/$tool.1" ]
        [ -f "$prefix/share/bash-completion/completions/$tool" ]
        grep -q "^\\.It Xr $tool 1" "$prefix/share/man/man7/ttpipe.7"
    done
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
    [ "$(offered tt-diff --l)" = --l2 ]
    [ "$(offered tt-run --arch b)" = blackhole ]
    [ "$(offered tt-lower --emit = c)" = cpp ]
    [ "$(offered tt-lower --print-after inl)" = inline ]
    [ -z "$(offered tt-run --inputs '')" ]
}

# Prints the specifications that zsh gets for a tool.
specified() {
    # shellcheck disable=SC2016 # for zsh to expand
    zsh -c '_arguments() { print -rl -- $@ }; words=($2) service=$2; f() { source $1 }; f $1' zsh \
        "$ROOT/share/completions/_ttpipe" "$1"
}

@test "zsh completes options and their values" {
    run -0 specified tt-run
    [[ $output == *$'\n--dry-run[check rules'* ]]
    [[ $output == *'--emit=['*']:value:(stream text)'* ]]
    [[ $output == *'--inputs=['*']:value:_files'* ]]
    [[ $output == *'--random=-['* ]]
}

@test "both shells know every command, and offer just the long options of its help" {
    local tool option
    for tool in $(commands); do
        grep -q "^complete .* $tool\b" "$ROOT/share/completions/ttpipe.bash"
        grep -q "^#compdef.* $tool\b" "$ROOT/share/completions/_ttpipe"
        "$tool" --help | awk '/^  -/ { sub(/[[=].*/, "", $1); print $1 ~ /,$/ ? $2 : $1 }' | grep -e '^--' | sort >wanted
        offered "$tool" -- | tr ' ' '\n' | diff wanted -
        specified "$tool" | grep -Eo '^[*]?--[a-z0-9-]+' | tr -d '*' | sort | diff wanted -
    done
}

@test "both shells offer the choices that an option lists when it is given another" {
    local tool option listed count=0
    for tool in $(commands); do
        for option in $(offered "$tool" --) -O; do
            listed=$("$tool" "$option" '?' --help 2>&1 >/dev/null |
                sed -En "s/.*error: $option takes ([a-z0-9_, ]* or [a-z0-9_, ]*), not.*/\1/p" |
                sed -E 's/,|\b(or|the card)\b//g' | xargs) || true
            [ -n "$listed" ] || continue
            echo "$tool $option: $listed"
            [ "$(offered "$tool" "$option" '')" = "$listed" ]
            specified "$tool" | grep -q -e "^[*]\?${option}[=+].*:value:($listed)\$"
            count=$((count + 1))
        done
    done
    [ "$count" -ge 12 ]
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
