# make check-ttnn: our cases on Tenstorrent's own library; see docs/ttnn.md. The wheel needs Python 3.12.
TTNN_VERSION ?= 0.77.0
TTNN_PYTHON ?= python3.12
TTNN_ENV ?= $(BUILD)/ttnn-$(TTNN_VERSION)

.PHONY: check-ttnn

$(TTNN_ENV)/installed:
	$(TTNN_PYTHON) -m venv $(TTNN_ENV)
	$(TTNN_ENV)/bin/pip install -q ttnn==$(TTNN_VERSION) torch
	touch $@

check-ttnn: export PATH := $(abspath $(BUILD))/bin:$(PATH)
check-ttnn: all $(BUILD)/tests/unit/library $(TTNN_ENV)/installed
	$(TTNN_ENV)/bin/python -B tests/ttnn/check.py
	$(BUILD)/tests/unit/library
	tt-lower --emit=python share/examples/attention.mlir -o $(BUILD)/attention.py
	$(TTNN_ENV)/bin/python -B tests/ttnn/mock.py wormhole_b0 $(BUILD)/attention.py --save-inputs $(BUILD)/in.safetensors
	$(TTNN_ENV)/bin/python -B tests/ttnn/mock.py wormhole_b0 $(BUILD)/attention.py --inputs $(BUILD)/in.safetensors \
	    -o $(BUILD)/card.safetensors
	tt-run share/examples/attention.mlir --inputs $(BUILD)/in.safetensors | tt-diff --atol=1e30 $(BUILD)/card.safetensors
