# The test suite: a program for each file in tests/unit, and the bats suites, which also run those programs.
UNIT_TESTS := $(patsubst %.c,$(BUILD)/%,$(wildcard tests/unit/*.c))

.PHONY: check test-programs

$(UNIT_TESTS): %: %.o $(LIBRARY)
	$(LINK)

test-programs: installables $(UNIT_TESTS)

check: test-programs
	BUILD=$(abspath $(BUILD)) bats tests
