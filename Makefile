# make all demo check check-quick lint bench fuzz install dist deps clean. Everything is built under $(BUILD), and V=1
# shows the commands.
VERSION := 0.1.0
BUILD ?= build
PREFIX ?= /usr/local
PKG_CONFIG ?= pkg-config
CFLAGS ?= -O2

# Use every core unless told otherwise, but never race against cleaning.
ifeq ($(MAKELEVEL)$(filter clean,$(MAKECMDGOALS)),0)
MAKEFLAGS += -j$(shell nproc)
endif

PACKAGES := libarchive zlib sleef jansson
WARNINGS := -Wall -Wextra -Wshadow -Wstrict-prototypes -Wmissing-prototypes -Wvla -Wformat=2 -Wno-format-nonliteral \
    -Wno-unused-parameter -Wno-missing-field-initializers $(if $(WERROR),-Werror)
# Contraction would make results depend on the instruction set.
REQUIRED_CFLAGS = -std=c11 -D_GNU_SOURCE -DTTPIPE_VERSION='"$(VERSION)"' -Ilib -Ishare/include -I$(BUILD)/generated -pthread \
    -ffp-contract=off -fno-math-errno -fno-strict-aliasing $(WARNINGS) $(PACKAGE_CFLAGS)
PACKAGE_CFLAGS = $(eval PACKAGE_CFLAGS := $(shell $(PKG_CONFIG) --cflags $(PACKAGES)))$(PACKAGE_CFLAGS)
LIBRARIES = -Wl,--as-needed $(shell $(PKG_CONFIG) --libs $(PACKAGES)) -ldl -lm -pthread
COMPILE = $(CC) $(REQUIRED_CFLAGS) $(CPPFLAGS) $(CFLAGS) -MMD -MP
LINK = $(CC) $(CFLAGS) $(LDFLAGS) -o $@ $(filter %.o,$^) $(filter-out %.o,$^) $(LIBRARIES)

# Under `make deps all` the compiler may be yet to come.
MACHINE := $(shell $(CC) -dumpmachine 2>/dev/null || uname -m)
ISAS := generic $(if $(findstring x86_64,$(MACHINE)),avx2 avx512 avx512bf16)
FLAGS_generic := -DLANES=4
FLAGS_avx2 := -DLANES=8 -mavx2 -mfma
FLAGS_avx512 := -DLANES=16 -mavx2 -mfma -mavx512f -mavx512bw -mavx512dq -mavx512vl
FLAGS_avx512bf16 := $(FLAGS_avx512) -mavx512bf16

ISA_SOURCES := $(wildcard lib/kernels/isa/*.c)
SOURCES := $(filter-out $(ISA_SOURCES),$(wildcard lib/*/*.c lib/*/*/*.c))
OBJECTS := $(SOURCES:%.c=$(BUILD)/%.o) $(foreach isa,$(ISAS),$(ISA_SOURCES:%.c=$(BUILD)/%.$(isa).o))
LIBRARY := $(BUILD)/lib/libinternal.a
TOOLS := $(patsubst cmd/%/main.c,$(BUILD)/bin/%,$(wildcard cmd/*/main.c))
FAMILIES := $(sort $(wildcard lib/families/*.c))
OP_LIST := $(BUILD)/generated/op_list.inc

.PHONY: all clean FORCE
$(if $(V),,.SILENT:)
.DELETE_ON_ERROR:
.SECONDARY:

all: $(TOOLS)

$(BUILD)/%.o: %.c | $(OP_LIST)
	@mkdir -p $(@D)
	$(COMPILE) -c -o $@ $<

define ISA_RULE
$(BUILD)/%.$(1).o: %.c
	@mkdir -p $$(@D)
	$$(COMPILE) -DISA=$(1) $(FLAGS_$(1)) -c -o $$@ $$<
endef
$(foreach isa,$(ISAS),$(eval $(call ISA_RULE,$(isa))))

# Rewritten only when an op comes or goes.
$(OP_LIST): FORCE
	@mkdir -p $(@D)
	@awk -f tools/list-ops.awk $(FAMILIES) >$@.new && { cmp -s $@.new $@ || cp $@.new $@; }

$(LIBRARY): $(OBJECTS)
	@rm -f $@
	@$(AR) qcs $@ $^

$(BUILD)/bin/%: $(BUILD)/cmd/%/main.o $(LIBRARY)
	@mkdir -p $(@D)
	$(LINK)
	$(if $(findstring s,$(firstword -$(MAKEFLAGS))),,@echo built $@)

clean:
	rm -rf $(BUILD)

include $(sort $(wildcard mk/*.mk))
-include $(wildcard $(foreach top,cmd lib tests tools,$(addprefix $(BUILD)/$(top)/,*.d */*.d */*/*.d)))
