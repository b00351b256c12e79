# ttpipe-ops(7) is written by a program that reads the op rows.
OPS_MANUAL := $(BUILD)/share/man/ttpipe-ops.7

.PHONY: manual

manual: $(OPS_MANUAL)

$(BUILD)/tools/ops-manual: $(BUILD)/tools/ops-manual.o $(LIBRARY)
	$(LINK)

$(OPS_MANUAL): $(BUILD)/tools/ops-manual
	@mkdir -p $(@D)
	$< >$@

test-programs: manual
