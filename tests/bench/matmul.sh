#!/bin/bash
# Matmul in GFLOP/s, beside PyTorch, OpenBLAS and the limit of the instruction that it is built on.
set -eu
unset OPENBLAS_CORETYPE OPENBLAS_L2_SIZE # Either could hold OpenBLAS back.

threads=${THREADS:-$(nproc)}
large=(2048 2048 2048)
skinny=(32 2048 8192)

rate() {
    "$BUILD/tests/bench/time_matmul" "$@"
}

ratio() {
    awk -v a="$1" -v b="${2:-0}" -v c="${3:-0}" 'BEGIN { if (c > b) b = c; if (b > 0) printf "%.2f", a / b; else printf "-" }'
}

row() {
    printf '%-30s%9s%9s%10s%11s%9s%10s\n' "$@"
}

# DTYPE M K N ORDER. PyTorch takes part unless TT_ISA holds us back.
compare() {
    local ours torch='' openblas limit
    ours=$(rate ours "$threads" "$@")
    if $has_torch && [ -z "${TT_ISA:-}" ]; then
        torch=$("$PYTHON" -B tests/bench/torch_matmul.py "$threads" "$@")
    fi
    openblas=$(rate openblas "$threads" "$@")
    limit=$(rate limit "$threads" "$@")
    row "$1 $2x$3x$4 $5 ${TT_ISA:-}" "$ours" "${torch:--}" "${openblas:--}" "$(ratio "$ours" "$torch" "$openblas")" \
        "${limit:--}" "$(ratio "$ours" "$limit")"
}

has_torch=true
"$PYTHON" -c 'import torch' 2>/dev/null || { has_torch=false && echo "$PYTHON has no PyTorch, which is skipped."; }
[ -n "$(rate openblas 1 f32 1 1 1 kn)" ] || echo 'libopenblas.so.0 is not installed, and is skipped.'

echo "Matmul with THREADS=$threads, in GFLOP/s. kn and nk are the order of the right operand in memory."
row '' ours PyTorch OpenBLAS 'of faster' limit 'of limit'
for dtype in bf16 f32; do
    compare "$dtype" "${large[@]}" kn
    compare "$dtype" "${skinny[@]}" kn
    compare "$dtype" "${skinny[@]}" nk
done
if grep -qw avx2 /proc/cpuinfo; then
    TT_ISA=avx2 OPENBLAS_CORETYPE=Haswell compare f32 "${large[@]}" kn
fi

echo
for dtype in bf16 f32; do
    echo "Two threads against one, $dtype: $(ratio "$(rate ours 2 "$dtype" "${large[@]}" kn)" "$(rate ours 1 "$dtype" "${large[@]}" kn)")"
done

echo
echo "Time with the device's arithmetic, as a multiple of plain bf16. -bfp: block-float weights. -bf16: sums in bf16."
plain=$(rate ours "$threads" bf16 "${large[@]}" kn)
for engine in lofi hifi2 hifi3 hifi4 lofi-bfp4 hifi2-bfp8 lofi-bf16 hifi2-bf16 hifi4-bf16; do
    printf '%-12s%6s\n' "$engine" "$(ratio "$plain" "$(rate "$engine" "$threads" bf16 "${large[@]}" kn)")"
done
