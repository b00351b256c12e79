# make fuzz: runs each libFuzzer target in tests/fuzz under ASan and UBSan. The corpus grows, and an input that finds a
# fault is kept, in $(BUILD)/fuzz.
FUZZ_TARGETS ?= $(basename $(notdir $(wildcard tests/fuzz/*.c)))
FUZZ_SECONDS ?= 60
FUZZ_CC ?= clang
FUZZ_CFLAGS := -O1 -gline-tables-only -fsanitize=address,undefined,fuzzer-no-link -fno-sanitize-recover=all

# A run uses one instruction set, and to instrument the kernels of the others would take a minute.
FUZZ_ISA := $(firstword $(filter avx2,$(ISAS)) generic)
$(foreach isa,$(filter-out $(FUZZ_ISA),$(ISAS)),$(eval $(BUILD)/%.$(isa).o: override CFLAGS += $(IDLE_ISA_CFLAGS)))

.PHONY: fuzz fuzzers fuzz-cases

$(BUILD)/fuzzers/%: $(BUILD)/tests/fuzz/%.o $(LIBRARY)
	@mkdir -p $(@D)
	$(LINK) -fsanitize=fuzzer

fuzzers:
	$(MAKE) BUILD=$(BUILD)/fuzz CC='$(FUZZ_CC)' CFLAGS='$(FUZZ_CFLAGS)' IDLE_ISA_CFLAGS=-fno-sanitize=all \
	    $(FUZZ_TARGETS:%=$(BUILD)/fuzz/fuzzers/%)

fuzz: $(FUZZ_TARGETS:%=fuzz-%)

# Each case of the other tests is a seed too, as text and, if it is valid, as a stream.
CASE_SEEDS := $(BUILD)/fuzz/cases
cut_cases = for file in $(1); do \
        awk -v prefix=$(CASE_SEEDS)/mlir/$$(echo $$file | tr / -) -v preamble=$(2) -f tests/fuzz/cut.awk $$file; \
    done

fuzz-cases: $(TOOLS)
	@rm -rf $(CASE_SEEDS) && mkdir -p $(addprefix $(CASE_SEEDS)/,$(FUZZ_TARGETS) mlir stream)
	@$(call cut_cases,tests/ops/cases/*.mlir tests/invalid/*.mlir tests/lower/*.mlir,/dev/null)
	@$(call cut_cases,tests/rules/*.mlir,tests/rules/layouts.mlir)
	@$(call cut_cases,tests/optimize/*.mlir,tests/optimize/types.mlir)
	@$(if $(filter stablehlo,$(FUZZ_TARGETS)),cp tests/stablehlo/cases/*.mlir $(CASE_SEEDS)/stablehlo)
	@for file in $(CASE_SEEDS)/mlir/*; do \
	    $(BUILD)/bin/tt-parse $$file -o $(CASE_SEEDS)/stream/$${file##*/}.tts 2>/dev/null || true; \
	done

fuzz-%: fuzzers fuzz-cases
	@mkdir -p $(BUILD)/fuzz/corpus/$*
	TT_ISA=$(FUZZ_ISA) $(BUILD)/fuzz/fuzzers/$* -max_total_time=$(FUZZ_SECONDS) -timeout=20 -print_final_stats=1 \
	    -artifact_prefix=$(BUILD)/fuzz/$*- $(addprefix -dict=,$(wildcard tests/fuzz/$*.dict)) \
	    $(BUILD)/fuzz/corpus/$* $(wildcard tests/fuzz/seeds/$*) $(CASE_SEEDS)/$*
