# The differential tester is linked with the generator of random programs.
$(BUILD)/tests/unit/random_graphs: $(patsubst %.c,$(BUILD)/%.o,$(wildcard tests/graphs/*.c))
