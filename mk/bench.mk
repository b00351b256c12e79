# Benchmarks: every script in tests/bench, or those that BENCH names. PYTHON is an interpreter that has PyTorch.
PYTHON ?= python3
BENCH ?= $(sort $(basename $(notdir $(wildcard tests/bench/*.sh))))
BENCH_PROGRAMS := $(patsubst %.c,$(BUILD)/%,$(wildcard tests/bench/*.c))

.PHONY: bench

$(BENCH_PROGRAMS): %: %.o $(LIBRARY)
	$(LINK) -ldl

bench: all $(BENCH_PROGRAMS)
	@for name in $(BENCH); do \
	    BUILD=$(abspath $(BUILD)) PATH=$(abspath $(BUILD))/bin:$$PATH PYTHON=$(PYTHON) bash tests/bench/$$name.sh || exit; \
	    echo; \
	done
