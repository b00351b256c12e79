# For the suites of tt-lower.

# The names of the TTNN ops in the MLIR on standard input, on one line, without the deallocations.
ops() {
    sed -n '/"ttnn\.deallocate"/d; s/.*"ttnn\.\([a-z0-9_]*\)"(.*/\1/p' | paste -s -d ' '
}

# Runs the stream on standard input, and prints each result's elements on a line, with bools as 0 and 1.
values() {
    tt-run --emit=text "$@" |
        awk '/^result/ { if (NR > 1) print line; line = "" } /^ / { line = line $0 } END { print line }' |
        sed 's/[][,]/ /g; s/true/1/g; s/false/0/g; s/  */ /g; s/^ //; s/ $//'
}
