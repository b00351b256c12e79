# The test suite: a program for each file in tests/unit, and the bats suites, which also run those programs.
UNIT_TESTS := $(patsubst %.c,$(BUILD)/%,$(wildcard tests/unit/*.c))

.PHONY: check check-cases check-quick check-threads test-programs

$(UNIT_TESTS): %: %.o $(LIBRARY)
	$(LINK)

test-programs: installables $(UNIT_TESTS)

check: test-programs
	BUILD=$(abspath $(BUILD)) bats tests

# Leaves out what compiles C++, drives a browser or tries the installation. The other suites can run side by side.
check-quick: test-programs
	BUILD=$(abspath $(BUILD)) bats --jobs $$(($$(nproc) + 1)) --no-parallelize-within-files \
	    $(filter-out $(patsubst %,tests/%.bats,cpp escaping install report),$(wildcard tests/*.bats))

# Whether the committed op cases are what their scripts write. PYTHON needs PyTorch.
check-cases: all
	PATH=$(abspath $(BUILD))/bin:$$PATH PYTHON=$(PYTHON) tests/ops/check-cases.sh

# For a build with ThreadSanitizer: the pool alone, then under the kernels.
check-threads: all $(BUILD)/tests/unit/threads
	$(BUILD)/tests/unit/threads
	for example in mlp attention convnet; do \
	    $(BUILD)/bin/tt-lower share/examples/$$example.mlir -o $(BUILD)/threads.tts && \
	    $(BUILD)/bin/tt-run $(BUILD)/threads.tts --random --threads 4 -o /dev/null || exit; \
	done
