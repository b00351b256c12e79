# The whole pipe on an example, a verdict on StableHLO, then a fault and its diagnosis.
.PHONY: demo

show = printf '\n$$ %s\n' '$(1)' && $(1)

demo: export PATH := $(abspath $(BUILD))/bin:$(PATH)
demo: all
	@$(call show,tt-parse share/examples/attention.mlir | tt-run --random --save-inputs $(BUILD)/in.tar -o $(BUILD)/golden.tar)
	@$(call show,tt-parse share/examples/attention.mlir | tt-lower | tt-run --dry-run)
	@$(call show,tt-parse share/examples/attention.mlir | tt-lower | tt-run --inputs $(BUILD)/in.tar | tt-diff -v $(BUILD)/golden.tar)
	@$(call show,tt-parse share/examples/recurrent.mlir | tt-lower | tt-run --dry-run)
	@$(call show,tt-parse share/examples/failed-ci.log | tt-run --dry-run); test $$? = 1 # this one is meant to fail
