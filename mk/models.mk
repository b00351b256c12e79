# make check-models: pretrained models from the hub, as the reference and lowered, against PyTorch. MODELS_PYTHON needs
# what share/examples/export-model does. The exports are kept in $(BUILD)/models.
MODELS_PYTHON ?= python3
MODELS := $(BUILD)/models

model_distilgpt2 := distilbert/distilgpt2 text
model_resnet-50 := microsoft/resnet-50 image
model_smollm2 := HuggingFaceTB/SmolLM2-135M-Instruct generate

.PHONY: check-models check-generation
.PRECIOUS: $(MODELS)/%/model.safetensors

# The link is written last.
$(MODELS)/%/model.safetensors:
	$(MODELS_PYTHON) share/examples/export-model $(model_$*) $(@D)

run_model = $(BUILD)/bin/tt-run --inputs $< --inputs $(<D)/inputs.npz

check-model-%: $(MODELS)/%/model.safetensors $(TOOLS)
	$(BUILD)/bin/tt-parse $(<D)/model.mlir -o $(<D)/model.tts
	$(run_model) <$(<D)/model.tts | $(BUILD)/bin/tt-diff --pcc=0.99999 $(<D)/golden.npz
	$(BUILD)/bin/tt-lower <$(<D)/model.tts | $(run_model) | $(BUILD)/bin/tt-diff --pcc=0.99 $(<D)/golden.npz

check-generation: $(MODELS)/smollm2/model.safetensors $(TOOLS)
	$(BUILD)/bin/tt-parse $(<D)/model.mlir | \
	    $(run_model) --steps 20 --feed result0=tokens --feed result1=position --feed result2=cache | \
	    $(BUILD)/bin/tt-diff --atol=1e-3 --rtol=0 $(<D)/golden.npz

check-models: check-model-distilgpt2 check-model-resnet-50 check-generation
