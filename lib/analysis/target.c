#include "analysis/target.h"

#include <stdlib.h>

#include "ir/fields.h"

enum { PLACEHOLDER_L1_BASE = 1024 };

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

static bool is_other_chip(const struct system *system, const struct chip *chip)
{
    const struct chip *named = &system->chip;
    bool is_cut_otherwise = named->grid_rows != chip->grid_rows || named->grid_columns != chip->grid_columns ||
                            named->dram_banks != chip->dram_banks;
    return named->arch != chip->arch || (system->chip_count && is_cut_otherwise);
}

bool module_keeps_own_chip(const struct module *module, const struct system *system)
{
    return field_find(dict_get(module->attrs, KEY_SYSTEM), "arch") &&
           !(system && (system->overrides || dict_get(module->attrs, KEY_ASSUMED)));
}

bool module_target(const struct module *module, const struct system *system, struct target *target, struct diag *diag)
{
    int64_t rows, columns;
    find_mesh(module, &rows, &columns);
    if (!is_within(rows, 1, LIMIT_CHIPS) || !is_within(columns, 1, LIMIT_CHIPS) || rows * columns > LIMIT_CHIPS)
        return diag_error(diag, module->location, FAULT_INVALID, "a mesh has 1 to %d chips, not %" PRId64 "x%" PRId64,
                          LIMIT_CHIPS, rows, columns);
    *target = (struct target){ system ? system->chip : chip_default(ARCH_WORMHOLE),
                               { (int)rows, (int)columns },
                               module->date };
    if (system && system->overrides && rows * columns > system->chip_count)
        diag_warning(diag, module->location,
                     "the program's mesh has %" PRId64 " chips, and the system descriptor only %d", rows * columns,
                     system->chip_count);
    if (!module_keeps_own_chip(module, system))
        return true;
    if (!read_chip(module, dict_get(module->attrs, KEY_SYSTEM), &target->chip, diag))
        return false;
    if (system && is_other_chip(system, &target->chip))
        diag_warning(diag, module->location, "the program describes its own %s, which is used and not %s",
                     arch_name(target->chip.arch),
                     system->chip_count ? "the card that --arch names" : arch_name(system->chip.arch));
    return true;
}

bool is_presharded(struct dict attrs)
{
    return same_text(attr_word(dict_get(attrs, "ttcore.shard_status")).text, "presharded") ||
           same_text(field_word(dict_get(attrs, "ttcore.runtime_tensor_sharding"), "shard_status").text, "presharded");
}

void mark_presharded(struct module *module, struct dict *attrs)
{
    dict_set(module, attrs, "ttcore.shard_status", attr_text(module, ATTR_OPAQUE, "#ttcore.shard_status<presharded>"));
}

bool is_parameter(struct dict attrs)
{
    return lists_word("parameter constant", attr_word(dict_get(attrs, "ttcore.argument_type")).text);
}
