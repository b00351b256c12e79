# Writes each part of an MLIR file to a file PREFIX-N, without comments, and after the aliases of PREAMBLE that it uses.
function finish(    path, name) {
    path = prefix "-" ++parts
    for (name in aliases)
        if (part ~ name "[^a-z_0-9]")
            print aliases[name] >path
    printf "%s", part >path
    close(path)
    part = ""
}

BEGIN {
    while ((getline <preamble) > 0)
        if ($2 == "=")
            aliases[$1] = $0
}
/^\/\/ -----/ { finish() }
!/^\/\// { part = part $0 "\n" }
END { finish() }
