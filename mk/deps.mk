# What to install, under Debian's names: to build, to test, and for the rest of CI.
BUILD_DEPS := gcc libc6-dev pkg-config libarchive-dev zlib1g-dev libsleef-dev libjansson-dev
CHECK_DEPS := bats g++ jq libxml2-utils locales parallel python3 zsh
CI_DEPS := chromium clang clang-format clang-tidy debhelper git libclang-rt-dev lintian man-db mandoc \
    mlir-19-tools python3-venv qemu-user shellcheck
DEPS = $(BUILD_DEPS) $(CHECK_DEPS)

.PHONY: deps ci-deps cross-deps

cross-deps: | ci-deps
	@tools/install-packages gcc-aarch64-linux-gnu libc6-dev-arm64-cross $(addsuffix :arm64,$(filter lib%-dev zlib%,$(BUILD_DEPS)))

ci-deps: DEPS += $(CI_DEPS)
deps ci-deps:
	@tools/install-packages $(DEPS)

# So that `make -j deps check` installs before it compiles.
ifneq ($(filter deps,$(MAKECMDGOALS)),)
$(OBJECTS) $(patsubst %.c,$(BUILD)/%.o,$(wildcard cmd/*/*.c tools/*.c tests/*/*.c)): | deps
endif
