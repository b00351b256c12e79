#!/usr/bin/env bats
# Runs the EXAMPLES of every page, in order, in a copy of share/examples.
#
# In a literal block, a command starts with "$ " and goes on while its lines end in \ or |. It must exit with 0, or with
# N if it ends in "# exits N". The lines after it must be among those that it prints, and "..." in them is any text.
load helpers

# Each command, then the lines shown for it, each ended by a NUL.
examples_of() {
    awk '
        function finish() { if (command != "") printf "%s%c%s%c", command, 0, shown, 0; command = shown = "" }
        /^\.Sh / { is_examples = $2 == "EXAMPLES" }
        /^\.Ed/ { finish(); is_literal = 0 }
        is_examples && is_literal {
            gsub(/\\&/, ""); gsub(/\\-/, "-"); gsub(/\\\(aq/, "\047"); gsub(/\\\(dq/, "\""); gsub(/\\e/, "\\")
            if (command ~ /[\\|]$/) command = command "\n" $0
            else if (/^\$ /) { finish(); command = substr($0, 3) }
            else if (command != "") shown = shown $0 "\n"
        }
        /^\.Bd -literal/ { is_literal = 1 }
    ' "$1"
}

has_line() {
    local pattern
    pattern=$(sed -e 's/[][\\*^$.]/\\&/g' -e 's/\\\.\\\.\\\./.*/g' -e 's/^ */ */' <<<"$1")
    grep -qx -e "$pattern" <<<"$output"
}

run_examples() {
    local command shown line expected
    cp -R "$ROOT/share/examples" "$(basename "$1")"
    pushd "$(basename "$1")" >/dev/null || return
    while IFS= read -r -d '' -u 4 command && IFS= read -r -d '' -u 4 shown; do
        expected=0
        [[ $command =~ \#\ exits\ ([0-9])$ ]] && expected=${BASH_REMATCH[1]}
        run bash -o pipefail -c "$command" </dev/null
        printf '%s: $ %s\n%s\n' "$(basename "$1")" "$command" "$output"
        [ "$status" -eq "$expected" ]
        while IFS= read -r line; do
            [ -z "$line" ] || has_line "$line"
        done <<<"$shown"
    done 4< <(examples_of "$1")
    popd >/dev/null || return
}

@test "the examples of every page run, and print what the page shows" {
    local page
    make -s -C "$ROOT" BUILD="$BUILD" PREFIX="$PWD/prefix" install
    export PKG_CONFIG_PATH=$PWD/prefix/lib/pkgconfig PARALLEL_HOME=$PWD
    for page in "$ROOT"/share/man/*.[1-9]; do
        run_examples "$page"
    done
}

@test "every command's page has examples" {
    local page
    for page in "$ROOT"/share/man/*.1; do
        [ "$(examples_of "$page" | tr -cd '\0' | wc -c)" -gt 0 ]
    done
}

@test "every long option in a command's help is in its page" {
    local page option
    for page in "$ROOT"/share/man/*.1; do
        for option in $("$(basename "$page" .1)" --help | grep -Eo '^ +(-., )?--[a-z0-9-]+' | sed 's/.*--//'); do
            echo "$page: --$option"
            grep -Eq -e "Fl \\\\?-$option( |\$)" "$page"
        done
    done
}

@test "the guide lists every limit" {
    diff <(grep -o 'LIMIT_[A-Z_]*' "$ROOT/lib/support/bounds.h" | sort -u) \
        <(grep -o 'LIMIT_[A-Z_]*' "$ROOT/share/man/ttpipe.7" | sort)
}
