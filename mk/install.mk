# Installing, and what only an installation needs: the C++ header's list of functions and the pkg-config file.
LIBDIR ?= $(PREFIX)/lib
INSTALL ?= install
OBJCOPY ?= objcopy
PUBLIC_LIBRARY := $(BUILD)/lib/libttpipe.a
HEADERS := $(wildcard share/include/*) $(BUILD)/include/ttpipe-ops.inc
PAGES := $(wildcard share/man/*) $(BUILD)/share/man/ttpipe-ops.7
EXAMPLES := $(wildcard share/examples/*)
RELEASE := ttpipe-$(VERSION)

.PHONY: install uninstall dist installables

$(BUILD)/tools/cpp-ops: $(BUILD)/tools/cpp-ops.o $(LIBRARY)
	$(LINK)

$(BUILD)/include/ttpipe-ops.inc: $(BUILD)/tools/cpp-ops
	@mkdir -p $(@D)
	$< >$@

# What the C++ header calls, as one object in which every other name is local, so that none can clash with a user's.
$(PUBLIC_LIBRARY): $(filter $(BUILD)/lib/session/%,$(OBJECTS)) $(LIBRARY)
	$(LD) -r -o $(@:.a=.o) $^
	$(OBJCOPY) --wildcard --keep-global-symbol='ttpipe_*' $(@:.a=.o)
	rm -f $@
	$(AR) qcs $@ $(@:.a=.o)

installables: $(TOOLS) $(PUBLIC_LIBRARY) $(HEADERS) $(PAGES)

# One list for install and uninstall, which each define $(call place,MODE,FILES,FOLDER[,NEW NAME]).
define PLACE_ALL
$(call place,755,$(TOOLS),$(PREFIX)/bin)
$(call place,644,$(PUBLIC_LIBRARY),$(LIBDIR))
$(call place,644,$(BUILD)/ttpipe.pc,$(LIBDIR)/pkgconfig)
$(call place,644,$(HEADERS),$(PREFIX)/include/ttpipe)
$(foreach section,1 3 5 7,$(call place,644,$(filter %.$(section),$(PAGES)),$(PREFIX)/share/man/man$(section)))
$(call place,644,$(filter %.mlir %.log,$(EXAMPLES)),$(PREFIX)/share/ttpipe/examples)
$(call place,755,$(filter-out %.mlir %.log,$(EXAMPLES)),$(PREFIX)/share/ttpipe/examples)
$(foreach tool,$(notdir $(TOOLS)),$(call place,644,share/completions/ttpipe.bash,$(PREFIX)/share/bash-completion/completions,$(tool)))
$(call place,644,share/completions/_ttpipe,$(ZSH_COMPLETIONS))
endef
ZSH_COMPLETIONS ?= $(PREFIX)/share/zsh/site-functions

define newline


endef

install: place = $(INSTALL) -d "$(DESTDIR)$(3)" && $(INSTALL) -m $(1) $(2) "$(DESTDIR)$(3)/$(4)"$(newline)
install: installables
	sed -e 's|@PREFIX@|$(PREFIX)|; s|@LIBDIR@|$(LIBDIR)|; s|@VERSION@|$(VERSION)|; s|@PACKAGES@|$(PACKAGES)|' \
	    share/ttpipe.pc.in >$(BUILD)/ttpipe.pc
	$(PLACE_ALL)

uninstall: place = rm -f $(foreach name,$(or $(4),$(notdir $(2))),"$(DESTDIR)$(3)/$(name)")$(newline)
uninstall:
	$(PLACE_ALL)
	-rmdir $(foreach folder,include/ttpipe share/ttpipe/examples share/ttpipe,"$(DESTDIR)$(PREFIX)/$(folder)")

dist:
	@mkdir -p $(BUILD)
	git archive --prefix=$(RELEASE)/ -o $(BUILD)/$(RELEASE).tar.gz HEAD
