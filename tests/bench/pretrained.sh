#!/bin/bash
# Pretrained models from the hub, beside warm PyTorch and ONNX Runtime.
set -eu

if "$PYTHON" -c 'import torchax, transformers, onnx, onnxruntime' 2>/dev/null; then
    "$PYTHON" -B -W ignore tests/bench/pretrained.py "${THREADS:-$(nproc)}"
else
    echo "$PYTHON lacks one of onnx, onnxruntime, torchax and transformers, so the pretrained models are skipped."
fi
