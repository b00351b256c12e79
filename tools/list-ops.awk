# Lists the families and their ops for lib/ops/op.h. A row opens with `{ .code = OP_NAME` or `{ SOME_MACRO(OP_NAME`.
FNR == 1 {
    family = FILENAME
    gsub(/.*\/|\.c$/, "", family)
    print "FAMILY(" family ")"
}

/^    \{ (\.code = |[A-Z_]+\()OP_/ {
    match($0, /OP_[A-Z0-9_]+[,)]/)
    code = substr($0, RSTART, RLENGTH - 1)
    if (!listed[family, code]++)
        print "OP(" code ", \"" tolower(substr(code, 4)) "\", " family ")"
}
