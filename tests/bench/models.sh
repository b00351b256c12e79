#!/bin/bash
# Whole cold pipes beside warm PyTorch, on the models of models.py.
set -eu

if "$PYTHON" -c 'import torch' 2>/dev/null; then
    "$PYTHON" -B tests/bench/models.py "${THREADS:-$(nproc)}"
else
    echo "$PYTHON has no PyTorch, so the models are skipped."
fi
