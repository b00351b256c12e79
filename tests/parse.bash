# For the suites of tt-parse. Programs are written to p.mlir, where !t is tensor<2x3xf32>.
# shellcheck disable=SC2154 # bats sets $output

# Wraps standard input as the body of @f(%a: !t, %b: !t), which starts on line 3.
body() {
    { printf '!t = tensor<2x3xf32>\nfunc.func @f(%%a: !t, %%b: !t) {\n' && cat && printf 'return\n}\n'; } >p.mlir
}

# Prints p.mlir into $output, and checks that printing that again changes nothing.
reprint() {
    run -0 --separate-stderr tt-parse --emit=mlir p.mlir
    [ "$(tt-parse --emit=mlir <<<"$output" 2>/dev/null)" = "$output" ]
}

has() {
    [[ $output == *"$1"* ]] || { printf 'no %s in:\n%s\n' "$1" "$output" && false; }
}

lacks() {
    [[ $output != *"$1"* ]] || { printf '%s in:\n%s\n' "$1" "$output" && false; }
}

# p.mlir is refused with a message that has this text.
refused() {
    run -1 tt-parse --emit=mlir p.mlir
    has "$1"
}
