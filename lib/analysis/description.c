/* The fields are those of TTCoreOpsTypes.td. What the simulator does not model has the value of tt-mlir's default
 * descriptions. */
#include "analysis/description.h"

#include "analysis/target.h"
#include "ir/fields.h"

/* The item once for each chip, between commas; it may hold a %d for the chip's number. */
static void add_per_chip(struct text *text, int chips, const char *item)
{
    text_add(text, "[");
    for (int chip = 0; chip < chips; chip++) {
        text_add(text, chip ? ", " : "");
        text_printf(text, item, chip);
    }
    text_add(text, "]");
}

/* The core nearest to each DRAM bank, as row and column. */
static void add_bank_workers(struct text *text, const struct chip *chip)
{
    static const int workers[][12][2] = {
        [ARCH_WORMHOLE] = { { 7, 3 },
                            { 0, 0 },
                            { 3, 0 },
                            { 4, 0 },
                            { 0, 4 },
                            { 7, 7 },
                            { 1, 4 },
                            { 6, 4 },
                            { 5, 4 },
                            { 2, 6 },
                            { 3, 4 },
                            { 4, 4 } },
        [ARCH_BLACKHOLE] = { { 9, 0 }, { 0, 0 }, { 7, 0 }, { 3, 0 }, { 9, 7 }, { 1, 7 }, { 6, 7 }, { 4, 7 } },
    };
    for (int noc = 0; noc < 2; noc++) {
        text_printf(text, ", dram_bank_to_logical_worker_noc%d = [", noc);
        for (int64_t bank = 0; bank < chip->dram_banks; bank++) {
            const int *core = workers[chip->arch][bank % (int64_t)COUNT_OF(*workers)];
            text_printf(text, "%s(%" PRId64 ", %" PRId64 ")", bank ? ", " : "", smaller(core[0], chip->grid_rows - 1),
                        smaller(core[1], chip->grid_columns - 1));
        }
        text_add(text, "]");
    }
}

static void add_chip(struct text *text, const struct chip *chip)
{
    const struct {
        const char *name;
        int64_t value;
    } sizes[] = {
        { "l1_size", chip->l1_size },
        { "num_dram_channels", chip->dram_banks },
        { "dram_channel_size", chip->dram_size },
        { "noc_l1_address_align_bytes", chip->l1_alignment },
        { "pcie_address_align_bytes", chip->dram_alignment },
        { "noc_dram_address_align_bytes", chip->dram_alignment },
        { "l1_unreserved_base", chip->l1_base },
        { "erisc_l1_unreserved_base", chip->arch == ARCH_WORMHOLE ? 1024 : 100032 },
        { "dram_unreserved_base", chip->dram_base },
        { "dram_unreserved_end", chip->dram_size },
    };
    text_printf(text, "{arch = <%s>, grid = %" PRId64 "x%" PRId64 ", coord_translation_offsets = 18x18",
                arch_name(chip->arch), chip->grid_rows, chip->grid_columns);
    for (size_t i = 0; i < COUNT_OF(sizes); i++)
        text_printf(text, ", %s = %" PRId64, sizes[i].name, sizes[i].value);
    text_add(text,
             ", supported_data_types = [<f32>, <f16>, <bf16>, <bfp_f8>, <bfp_bf8>, <bfp_f4>, <bfp_bf4>, <bfp_f2>, "
             "<bfp_bf2>, <u32>, <u16>, <u8>, <si32>], supported_tile_sizes = [4x16, 16x16, 32x16, 4x32, 16x32, 32x32]"
             ", dst_physical_size_tiles = 16, num_cbs = 32, num_compute_threads = 1, num_datamovement_threads = 2");
    text_printf(text, ", dram_grid = 1x%" PRId64, chip->dram_banks);
    add_bank_workers(text, chip);
    text_add(text, "}");
}

static const char *system_text(struct arena *arena, const struct chip *chip, int chips)
{
    struct text text = { .arena = arena };
    text_add(&text, "#ttcore.system_desc<[{role = host, target_triple = \"x86_64-pc-linux-gnu\"}], [");
    add_chip(&text, chip);
    text_add(&text, "], ");
    add_per_chip(&text, chips, "0");
    text_add(&text, ", ");
    add_per_chip(&text, chips, "1 : i32");
    text_add(&text, ", ");
    add_per_chip(&text, chips, "0x0x0x0");
    text_add(&text, ">");
    return text_string(&text);
}

/* The maps take a core's coordinates and an offset to an address: in that core's L1, or in pages that go round the
 * banks of DRAM. */
static const char *device_text(struct arena *arena, const struct target *target)
{
    const struct chip *chip = &target->chip;
    const char *offset = "((d0 * s1) * (s2 * (s3 * s6)) + d1 * (s2 * (s3 * s6)) + d2)";
    struct text text = { .arena = arena };
    text_printf(&text,
                "#ttcore.device<workerGrid = #ttcore.grid<%" PRId64 "x%" PRId64 ", virt_to_physical_map = (d0, d1) -> "
                "(0, d0, d1), physical_to_virt_map = (d0, d1, d2) -> (d1, d2)>, dramGrid = #ttcore.grid<1x%" PRId64
                ">, ",
                chip->grid_rows, chip->grid_columns, chip->dram_banks);
    text_add(
        &text,
        "l1Map = (d0, d1, d2)[s0] -> (0, d0, d1, d2 + s0), dramMap = (d0, d1, d2)[s0, s1, s2, s3, s4, s5, s6] -> ");
    text_printf(&text,
                "(0, 0, (%s floordiv s4) mod %" PRId64 ", ((%s floordiv s4) floordiv %" PRId64
                ") * s4 + %s mod s4 + s5)",
                offset, chip->dram_banks, offset, chip->dram_banks, offset);
    text_printf(&text, ", meshShape = %dx%d, chipIds = ", target->mesh.rows, target->mesh.columns);
    add_per_chip(&text, mesh_size(target->mesh), "%d");
    text_add(&text, ">");
    return text_string(&text);
}

static void set_text(struct module *module, const char *key, const char *text)
{
    dict_set(module, &module->attrs, key, attr_text(module, ATTR_OPAQUE, text));
}

void module_describe_target(struct module *module, const struct target *target, const struct system *system,
                            bool depends_on_chip)
{
    bool is_own = module_keeps_own_chip(module, system) && !dict_get(module->attrs, KEY_ASSUMED);
    int chips = (int)larger(mesh_size(target->mesh), system ? system->chip_count : 1);
    if (!is_own || !field_find(dict_get(module->attrs, KEY_SYSTEM), "dram_bank_to_logical_worker_noc1"))
        set_text(module, KEY_SYSTEM, system_text(module->arena, &target->chip, chips));
    if (!is_own || !field_find(dict_get(module->attrs, KEY_DEVICE), "dramGrid"))
        set_text(module, KEY_DEVICE, device_text(module->arena, target));
    if (is_own || system || depends_on_chip)
        dict_remove(module, &module->attrs, KEY_ASSUMED);
    else
        dict_set(module, &module->attrs, KEY_ASSUMED, attr_unit(module));
}

void module_describe_mesh(struct module *module, struct mesh mesh)
{
    set_text(module, KEY_MESHES, phrase_printf("#ttcore.meshes<[<\"mesh\" = %dx%d>]>", mesh.rows, mesh.columns).text);
}
