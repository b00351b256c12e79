#include "analysis/target.h"

#include <stdlib.h>

#include "ir/fields.h"

enum { PLACEHOLDER_L1_BASE = 1024 };

static bool within(int64_t value, int64_t lowest, int64_t highest)
{
    return value >= lowest && value <= highest;
}

static bool chip_is_plausible(const struct chip *chip)
{
    int64_t most_bytes = INT64_C(1) << 44, most_units = 4096;
    return within(chip->grid_rows, 1, most_units) && within(chip->grid_columns, 1, most_units) &&
           within(chip->dram_banks, 1, most_units) && within(chip->l1_alignment, 1, most_units) &&
           within(chip->dram_alignment, 1, most_units) && within(chip->l1_size, 1, INT32_MAX) &&
           within(chip->dram_size, 1, most_bytes) && within(chip->l1_base, 0, chip->l1_size) &&
           within(chip->dram_base, 0, chip->dram_size);
}

static bool read_chip(const struct module *module, const struct attr *system, struct chip *chip, struct diag *diag)
{
    enum arch arch;
    if (!arch_from_name(field_word(system, "arch").text, &arch))
        return diag_error(diag, module->location, FAULT_UNSUPPORTED,
                          "the system description is of a '%s', and only wormhole_b0 and blackhole are simulated",
                          field_word(system, "arch").text);
    *chip = chip_default(arch);
    field_pair(system, "grid", &chip->grid_rows, &chip->grid_columns);
    chip->l1_size = field_int(system, "l1_size", chip->l1_size);
    chip->dram_banks = field_int(system, "num_dram_channels", chip->dram_banks);
    chip->dram_size = field_int(system, "dram_channel_size", chip->dram_size);
    chip->dram_base = field_int(system, "dram_unreserved_base", chip->dram_base);
    chip->l1_alignment = field_int(system, "noc_l1_address_align_bytes", chip->l1_alignment);
    chip->dram_alignment = field_int(system, "noc_dram_address_align_bytes", chip->dram_alignment);
    /* Believing the placeholder would overstate L1 by about 100 KB a core. */
    int64_t l1_base = field_int(system, "l1_unreserved_base", chip->l1_base);
    if (l1_base != PLACEHOLDER_L1_BASE || chip->l1_base >= chip->l1_size)
        chip->l1_base = l1_base;
    return chip_is_plausible(chip) ||
           diag_error(diag, module->location, FAULT_INVALID, "the system description has an impossible size or count");
}

/* Reads "2x4", or "8" for one row, after the first `marker` of an opaque attribute. */
static bool read_mesh(const struct attr *attr, const char *marker, int64_t *rows, int64_t *columns)
{
    const char *text = attr && attr->kind == ATTR_OPAQUE ? strstr(attr->text, marker) : NULL;
    if (!text)
        return false;
    text += strlen(marker);
    text += strspn(text, " =");
    char *end;
    int64_t first = strtoll(text, &end, 10);
    if (end == text)
        return false;
    *rows = *end == 'x' ? first : 1;
    *columns = *end == 'x' ? strtoll(end + 1, NULL, 10) : first;
    return true;
}

static void find_mesh(const struct module *module, int64_t *rows, int64_t *columns)
{
    *rows = *columns = 1;
    if (read_mesh(dict_get(module->attrs, KEY_MESHES), "\" =", rows, columns) ||
        read_mesh(dict_get(module->attrs, KEY_DEVICE), "meshShape", rows, columns))
        return;
    EACH_FUNCTION (function, module)
        EACH_OP (op, function)
            if (op_is(op, OP_GET_DEVICE) && read_mesh(op_attr(op, "mesh_shape"), "mesh_shape", rows, columns))
                return;
}

bool module_target(const struct module *module, const enum arch *arch, struct target *target, struct diag *diag)
{
    int64_t rows, columns;
    find_mesh(module, &rows, &columns);
    if (!within(rows, 1, LIMIT_CHIPS) || !within(columns, 1, LIMIT_CHIPS) || rows * columns > LIMIT_CHIPS)
        return diag_error(diag, module->location, FAULT_INVALID, "a mesh has 1 to %d chips, not %" PRId64 "x%" PRId64,
                          LIMIT_CHIPS, rows, columns);
    *target = (struct target){ chip_default(arch ? *arch : ARCH_WORMHOLE), { (int)rows, (int)columns }, module->date };
    const struct attr *system = dict_get(module->attrs, KEY_SYSTEM);
    if (!field_find(system, "arch"))
        return true;
    if (!read_chip(module, system, &target->chip, diag))
        return false;
    if (arch && *arch != target->chip.arch)
        diag_warning(diag, module->location, "the program describes its own %s, which is used and not %s",
                     arch_name(target->chip.arch), arch_name(*arch));
    return true;
}

bool is_presharded(struct dict attrs)
{
    return same_text(attr_word(dict_get(attrs, "ttcore.shard_status")).text, "presharded") ||
           same_text(field_word(dict_get(attrs, "ttcore.runtime_tensor_sharding"), "shard_status").text, "presharded");
}

/* The item once for each chip, between commas; it may hold a %d for the chip's number. */
static const char *per_chip(struct arena *arena, const struct target *target, const char *item)
{
    struct text list = { .arena = arena };
    for (int chip = 0; chip < mesh_size(target->mesh); chip++) {
        text_separate(&list, ", ");
        text_printf(&list, item, chip);
    }
    return text_string(&list);
}

static const char *system_text(struct arena *arena, const struct target *target)
{
    const struct chip *chip = &target->chip;
    struct text text = { .arena = arena };
    text_add(&text, "#ttcore.system_desc<[{role = host, target_triple = \"x86_64-pc-linux-gnu\"}], ");
    text_printf(&text, "[{arch = <%s>, grid = %" PRId64 "x%" PRId64 ", l1_size = %" PRId64, arch_name(chip->arch),
                chip->grid_rows, chip->grid_columns, chip->l1_size);
    text_printf(&text, ", num_dram_channels = %" PRId64 ", dram_channel_size = %" PRId64, chip->dram_banks,
                chip->dram_size);
    text_printf(&text, ", noc_l1_address_align_bytes = %" PRId64 ", noc_dram_address_align_bytes = %" PRId64,
                chip->l1_alignment, chip->dram_alignment);
    text_printf(&text, ", l1_unreserved_base = %" PRId64 ", dram_unreserved_base = %" PRId64 "}], ", chip->l1_base,
                chip->dram_base);
    text_printf(&text, "[%s], [%s], [%s]>", per_chip(arena, target, "0"), per_chip(arena, target, "1 : i32"),
                per_chip(arena, target, "0x0x0x0"));
    return text_string(&text);
}

void module_describe_target(struct module *module, const struct target *target)
{
    if (!dict_get(module->attrs, KEY_SYSTEM))
        dict_set(module, &module->attrs, KEY_SYSTEM,
                 attr_text(module, ATTR_OPAQUE, system_text(module->arena, target)));
}

void module_describe_mesh(struct module *module, struct mesh mesh)
{
    struct phrase text = phrase_printf("#ttcore.meshes<[<\"mesh\" = %dx%d>]>", mesh.rows, mesh.columns);
    dict_set(module, &module->attrs, KEY_MESHES, attr_text(module, ATTR_OPAQUE, text.text));
}
