# The reports' style sheet and scripts, and the Python that tt-lower writes, as terminated lists of bytes to include.
EMBEDDED := $(patsubst lib/%,$(BUILD)/generated/%.inc,$(wildcard lib/report/*.css lib/report/*.js lib/emit/*.py))

$(EMBEDDED): $(BUILD)/generated/%.inc: lib/%
	@mkdir -p $(@D)
	@{ od -An -v -tu1 $< | sed 's/[0-9][0-9]*/&,/g' && echo 0; } >$@

$(BUILD)/lib/report/document.o $(BUILD)/lib/emit/python.o: $(EMBEDDED)
