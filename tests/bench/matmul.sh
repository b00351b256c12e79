#!/bin/bash
# Matmul in GFLOP/s, beside PyTorch, OpenBLAS and the limit of the instruction that it is built on.
set -eu
unset OPENBLAS_CORETYPE OPENBLAS_L2_SIZE # Either could hold OpenBLAS back.

threads=${THREADS:-$(nproc)}
large=(2048 2048 2048)
skinny=(32 2048 8192)
one_row=(1 2048 49152) # larger than any cache

# ENGINE THREADS DTYPE M K N ORDER. PyTorch takes part unless TT_ISA holds us back.
rate() {
    if [ "$1" != torch ]; then
        "$BUILD/tests/bench/time_matmul" "$@"
    elif $has_torch && [ -z "${TT_ISA:-}" ]; then
        "$PYTHON" -B tests/bench/torch_matmul.py "${@:2}"
    fi
}

# 'DTYPE M K N ORDER' 'ENGINE THREADS'...: the best rate of each, or -. They take turns, since a shared machine is slow
# for seconds at a time.
race() {
    local entrant
    for _ in 1 2 3 4 5; do
        for entrant in "${@:2}"; do
            # shellcheck disable=SC2086 # lists of words
            printf '%s ' "$(rate $entrant $1 | grep . || echo 0)"
        done
        echo
    done | awk '{ for (i = 1; i <= NF; i++) if ($i > best[i] + 0) best[i] = $i }
        END { for (i = 1; i <= NF; i++) printf "%s%s", best[i] ? best[i] : "-", i < NF ? " " : "\n" }'
}

ratio() {
    awk -v a="$1" -v b="$2" -v c="${3:-0}" 'BEGIN { if (c + 0 > b + 0) b = c; if (b + 0) printf "%.2f", a / b; else printf "-" }'
}

row() {
    printf '%-30s%9s%9s%10s%11s%9s%10s\n' "$@"
}

# DTYPE M K N ORDER
compare() {
    local ours torch openblas limit
    read -r ours torch openblas limit < <(race "$*" {ours,torch,openblas,limit}" $threads")
    row "$1 $2x$3x$4 $5 ${TT_ISA:-}" "$ours" "$torch" "$openblas" "$(ratio "$ours" "$torch" "$openblas")" "$limit" \
        "$(ratio "$ours" "$limit")"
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
for product in {bf16,f32}" ${one_row[*]} "{kn,nk}; do
    read -r ours bandwidth < <(race "$product" {ours,bandwidth}" $threads")
    size=$([[ $product == f32* ]] && echo 4 || echo 2)
    echo "$product: $(ratio "$ours" "$bandwidth") of the bandwidth, $(ratio "$bandwidth" "$(ratio 2 "$size")") GB/s"
done

echo
for dtype in bf16 f32; do
    read -r two one < <(race "$dtype ${large[*]} kn" 'ours 2' 'ours 1')
    echo "Two threads against one, $dtype: $(ratio "$two" "$one")"
done

echo
echo "Time with the device's arithmetic, as a multiple of plain bf16. -bfp: block-float weights. -bf16: sums in bf16."
engines=(lofi hifi2 hifi3 hifi4 lofi-bfp4 hifi2-bfp8 lofi-bf16 hifi2-bf16 hifi4-bf16)
read -ra rates < <(race "bf16 ${large[*]} kn" "ours $threads" "${engines[@]/%/ $threads}")
for i in "${!engines[@]}"; do
    printf '%-12s%6s\n' "${engines[i]}" "$(ratio "${rates[0]}" "${rates[i + 1]}")"
done
