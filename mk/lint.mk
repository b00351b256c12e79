# Everything that reads the code without running it. ruff and mypy come from PyPI; see .ci/run.
C_FILES = $(shell find cmd lib share tests tools -name '*.[ch]' -o -name '*.hpp')
SHELL_FILES = $(shell grep -rlE '^.!/(usr/)?bin/(env )?(sh|bash|bats)' .ci share tests tools) \
    $(wildcard share/completions/*.bash tests/*.bash)
PYTHON_FILES = $(wildcard lib/*/*.py) $(shell grep -rl '^.!/usr/bin/env python' share)
TIDIED = $(patsubst %,$(BUILD)/tidy/%.ok,$(filter %.c,$(C_FILES)))

# At its default depth the analyzer takes ten times as long as the build.
TIDY_FLAGS = -DISA=generic $(FLAGS_generic) -Xclang -analyzer-config -Xclang mode=shallow

.PHONY: lint lint-format lint-tidy lint-scripts lint-manual lint-layers format

lint: lint-format lint-scripts lint-manual lint-layers lint-tidy

format:
	clang-format -i $(C_FILES)

lint-format:
	@clang-format --dry-run -Werror $(C_FILES)

lint-scripts:
	shellcheck -x -P tests -s bash $(filter %.bash,$(SHELL_FILES))
	@shellcheck -x -P tests $(filter-out %.bash,$(SHELL_FILES))
	ruff check .
	ruff format --check .
	mypy --strict --ignore-missing-imports --cache-dir=$(BUILD)/mypy $(PYTHON_FILES)

lint-manual: $(BUILD)/share/man/ttpipe-ops.7
	mandoc -Tlint -Wwarning share/man/* $<

lint-layers:
	tools/check-layers

lint-tidy: $(TIDIED)

$(BUILD)/tidy/%.ok: % .clang-tidy $(wildcard lib/*/*.h) | $(LIBRARY)
	@mkdir -p $(@D)
	@clang-tidy --quiet $< -- $(REQUIRED_CFLAGS) $(TIDY_FLAGS) 2>&1 | { ! grep -v 'warnings\? generated'; }
	@touch $@
