# The differential tester and that of the reducer are linked with the generator of random programs.
$(BUILD)/tests/unit/random_graphs $(BUILD)/tests/unit/reduction: $(patsubst %.c,$(BUILD)/%.o,$(wildcard tests/graphs/*.c))
