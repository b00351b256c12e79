# The reports' style sheet and scripts, as terminated lists of bytes for lib/report/document.c to include.
REPORT_PARTS := $(patsubst lib/%,$(BUILD)/generated/%.inc,$(wildcard lib/report/*.css lib/report/*.js))

$(REPORT_PARTS): $(BUILD)/generated/%.inc: lib/%
	@mkdir -p $(@D)
	@{ od -An -v -tu1 $< | sed 's/[0-9][0-9]*/&,/g' && echo 0; } >$@

$(BUILD)/lib/report/document.o: $(REPORT_PARTS)
