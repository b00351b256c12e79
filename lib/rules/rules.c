/* Checks an op against its device rules, and works out from the same rules what the compiler must give it. */
#include "rules/rules.h"

#include "device/plan.h"

/* Until this month every wide integer type of the IR meant u32, i1 meant bf16, and there was no u8. */
enum { EXACT_DTYPES_SINCE = 202503 };

/* An op's tensors are numbered: operands first, then results. */
static const struct value *tensor_at(const struct op *op, int position)
{
    const struct value *value =
        position < op->operand_count ? op_operand(op, position) : &op->results[position - op->operand_count];
    return value && value->type && value->type->kind == TYPE_TENSOR ? value : NULL;
}

static const char *name_at(const struct op *op, int position)
{
    return position < op->operand_count ? op_operand_def(op, position)->name : "result";
}

static bool rule_names(const struct device_rule *rule, const struct op *op, int position)
{
    if (!rule->tensors || !tensor_at(op, position))
        return false;
    return lists_word(rule->tensors, name_at(op, position)) ||
           (position < op->operand_count && lists_word(rule->tensors, "*"));
}

static const struct type *first_named(const struct device_rule *rule, const struct op *op)
{
    int position = 0;
    while (!rule_names(rule, op, position))
        position++;
    return tensor_at(op, position)->type;
}

/* The first rule from this one on that holds for the op at the date; NULL after the last. */
static const struct device_rule *in_force(const struct device_rule *rule, const struct op *op, int date)
{
    for (; rule && !rule_is_end(rule); rule++)
        if (date >= rule->since && (!rule->until || date < rule->until) && (!rule->applies || rule->applies(op)))
            return rule;
    return NULL;
}

static bool operand_needs_device(const struct op *op, int position)
{
    return position < op->operand_count && !(op_operand_def(op, position)->flags & (ANY_SIDE | UNREAD));
}

/* What holds for every op. */
static struct device_rule common_rule(const struct op *op, int position, int date)
{
    struct device_rule rule = { .dtypes = DEVICE_DTYPES & ~(date < EXACT_DTYPES_SINCE ? ONLY(U8) : 0) };
    bool is_made_on_device = position >= op->operand_count && date >= RESULTS_CHECKED_SINCE && tensor_at(op, 0) &&
                             operand_needs_device(op, 0) && !op_has_trait(op, TRAIT_COLLECTIVE);
    if (operand_needs_device(op, position) || is_made_on_device)
        rule.needs |= NEEDS_DEVICE;
    if (dtype_in(tensor_at(op, position)->type->dtype, BLOCK_FLOATS))
        rule.needs |= NEEDS_TILE;
    return rule;
}

static enum dtype runtime_dtype(enum dtype dtype, int date)
{
    if (date >= EXACT_DTYPES_SINCE)
        return dtype;
    return dtype == DTYPE_BOOL ? DTYPE_BF16 : dtype_in(dtype, ONLY(I32) | ONLY(I64) | ONLY(U64)) ? DTYPE_U32 : dtype;
}

/* The nearest placement that meets the needs. */
static struct placement meeting(struct placement placement, unsigned needs, const struct placement *model)
{
    bool leaves_host = (needs & (NEEDS_DEVICE | NEEDS_DRAM)) && placement.memory == MEMORY_HOST;
    bool leaves_shards = (needs & NEEDS_INTERLEAVED) && placement.sharding;
    if (model && (needs & NEEDS_SAME_SHARDING) && placement.sharding != model->sharding)
        leaves_shards = true;
    if (leaves_host || leaves_shards || ((needs & NEEDS_DRAM) && placement.memory != MEMORY_DRAM))
        placement = (struct placement){ placement.layout, MEMORY_DRAM };
    if (needs & NEEDS_HOST)
        placement = (struct placement){ placement.layout, MEMORY_HOST };
    if (model && (needs & NEEDS_SAME_LAYOUT))
        placement.layout = model->layout;
    if ((needs & NEEDS_TILE) || ((needs & NEEDS_TILE_OR_SHARDS) && !placement.sharding))
        placement.layout = LAYOUT_TILE;
    if (needs & NEEDS_ROW_MAJOR)
        placement.layout = LAYOUT_ROW_MAJOR;
    return placement;
}

static void note_origin(struct rule_check *check, const struct value *culprit)
{
    if (!culprit || culprit->producer == check->op)
        return;
    if (culprit->producer)
        diag_note(check->diag, culprit->producer->location, "'%s' made it %s", culprit->producer->spelling,
                  type_phrase(culprit->type).text);
    else
        diag_note(check->diag, check->op->location, "%s is an argument, declared %s",
                  culprit->name ? culprit->name : "it", type_phrase(culprit->type).text);
}

bool rule_broken(struct rule_check *check, const struct value *culprit, enum fault fault, const char *fix,
                 const char *format, ...)
{
    if (!check->diag)
        return false;
    FORMAT_TEXT(format);
    const struct op *op = check->op;
    if (check->warned && check->rule && check->rule->miscomputes) {
        void **warned = map_slot(check->warned, &check->rule, sizeof(void *));
        if (*warned)
            return false;
        *warned = check->warned;
        op_report(check->diag, op, SEVERITY_WARNING, FAULT_INVALID,
                  phrase_printf("runs, but for right numbers it %s", text).text);
    } else {
        op_report(check->diag, op, check->is_lenient ? SEVERITY_WARNING : SEVERITY_ERROR, fault, text);
    }
    note_origin(check, culprit);
    if (fix)
        diag_note(check->diag, op->location, "%s", fix);
    if (check->rule && check->rule->until)
        diag_note(check->diag, op->location, "this is TTNN of %s; the rule is gone from %s on (see --runtime)",
                  date_phrase(check->target->date).text, date_phrase(check->rule->until).text);
    return false;
}

bool rule_thrown(struct rule_check *check, const struct plan *plan)
{
    check->rule = NULL;
    return rule_broken(check, NULL, plan->fault, plan->fix, "%s", plan->problem);
}

static bool mismatch(struct rule_check *check, int position, enum fault fault, const char *wanted,
                     const char *converter)
{
    const struct op *op = check->op;
    const struct value *value = tensor_at(op, position);
    struct phrase fix = position < op->operand_count
                            ? phrase_printf("pass it through ttnn.%s first, or let tt-lower do that", converter)
                            : phrase_printf("declare the result so, and convert it afterwards with ttnn.%s", converter);
    return rule_broken(check, value, fault, fix.text, "needs %s %s, but it is %s", name_at(op, position), wanted,
                       type_phrase(value->type).text);
}

static bool check_placement(struct rule_check *check, const struct device_rule *rule, int position,
                            const struct type *model)
{
    const struct placement *has = tensor_at(check->op, position)->type->placement;
    if (!has)
        return true;
    struct placement wanted = meeting(*has, rule->needs, model->placement);
    if ((has->memory == MEMORY_HOST) != (wanted.memory == MEMORY_HOST))
        return has->memory == MEMORY_HOST ? mismatch(check, position, FAULT_HOST_TENSOR, "on the device", "to_device")
                                          : mismatch(check, position, FAULT_HOST_TENSOR, "on the host", "from_device");
    if ((rule->needs & NEEDS_SAME_SHARDING) && model->placement && has->sharding != model->placement->sharding)
        return mismatch(check, position, FAULT_SHARD, sharding_name(model->placement->sharding), "to_memory_config");
    if (has->sharding != wanted.sharding)
        return mismatch(check, position, FAULT_SHARD, rule->needs & NEEDS_DRAM ? "in DRAM" : "interleaved",
                        "to_memory_config");
    if (has->memory != wanted.memory)
        return mismatch(check, position, FAULT_LAYOUT, "in DRAM", "to_memory_config");
    if (has->layout != wanted.layout)
        return mismatch(check, position, FAULT_LAYOUT, wanted.layout == LAYOUT_TILE ? "tiled" : "row-major",
                        "to_layout");
    return true;
}

static bool check_tensor(struct rule_check *check, const struct device_rule *rule, int position,
                         const struct type *model)
{
    if (!check_placement(check, rule, position, model))
        return false;
    int date = check->target->date;
    enum dtype declared = tensor_at(check->op, position)->type->dtype, dtype = runtime_dtype(declared, date);
    dtype_set wanted = rule->needs & NEEDS_SAME_DTYPE ? 1u << runtime_dtype(model->dtype, date) : ALL_DTYPES;
    if (rule->dtypes && (dtype_in(dtype, wanted) || (wanted & rule->dtypes)))
        wanted &= rule->dtypes;
    if (dtype_in(dtype, wanted) || dtype_in(declared, wanted))
        return true;
    struct phrase phrase = phrase_printf("in %s", dtype_set_phrase(wanted ? wanted : rule->dtypes).text);
    return mismatch(check, position, FAULT_DTYPE, phrase.text, "typecast");
}

static bool check_shards(struct rule_check *check, int position)
{
    const struct value *value = tensor_at(check->op, position);
    struct phrase problem;
    bool is_new = !value->producer || value->producer == check->op;
    if (!is_new || !value->type->placement ||
        shards_are_valid(&check->target->chip, &value->type->shape, value->type->placement, &problem))
        return true;
    return rule_broken(check, value, FAULT_SHARD, "choose shards that cover the tensor on cores that the chip has",
                       "cannot shard %s: %s", name_at(check->op, position), problem.text);
}

static bool keeps_common_rules(struct rule_check *check, int begin, int end)
{
    check->rule = NULL;
    for (int position = begin; position < end; position++) {
        const struct value *value = tensor_at(check->op, position);
        if (!value)
            continue;
        struct device_rule rule = common_rule(check->op, position, check->target->date);
        if (!check_tensor(check, &rule, position, value->type) || !check_shards(check, position))
            return false;
    }
    return true;
}

static bool keeps_rule(struct rule_check *check, const struct device_rule *rule)
{
    const struct op *op = check->op;
    check->rule = rule;
    for (int position = 0; position < op->operand_count + op->result_count; position++)
        if (rule_names(rule, op, position) && !check_tensor(check, rule, position, first_named(rule, op)))
            return false;
    return !rule->holds || rule->holds(check);
}

/* Operands come first, since a fault in one is usually why the result looks wrong too. */
bool op_check_rules(struct rule_check *check)
{
    const struct op *op = check->op;
    if (op->dialect != TTNN || !op->def)
        return true;
    if (!keeps_common_rules(check, 0, op->operand_count))
        return false;
    int date = check->target->date;
    for (const struct device_rule *rule = op->def->rules; (rule = in_force(rule, op, date)); rule++)
        if (!keeps_rule(check, rule) && !(check->warned && rule->miscomputes))
            return false;
    return keeps_common_rules(check, op->operand_count, op->operand_count + op->result_count);
}

/* Best is a dtype of the same class that holds every value, and of those the narrowest; failing that, the widest. */
static enum dtype closest_dtype(enum dtype dtype, dtype_set allowed)
{
    static const enum dtype narrow_to_wide[] = { DTYPE_BFP_BF4, DTYPE_BFP_BF8, DTYPE_U8,  DTYPE_U16,
                                                 DTYPE_BF16,    DTYPE_U32,     DTYPE_I32, DTYPE_F32 };
    enum dtype best = dtype;
    int best_score = 0;
    for (size_t i = 0; i < COUNT_OF(narrow_to_wide) && !dtype_in(dtype, allowed); i++) {
        enum dtype candidate = narrow_to_wide[i];
        bool holds = dtype_holds(candidate, dtype);
        int score = 1 + 2 * holds + (dtype_is_float(candidate) == dtype_is_float(dtype));
        if (dtype_in(candidate, allowed) && (score > best_score || (score == best_score && !holds))) {
            best = candidate;
            best_score = score;
        }
    }
    return best;
}

const struct type *op_demanded_type(struct module *module, const struct op *op, int index, bool is_result, int date)
{
    int position = is_result ? op->operand_count + index : index;
    if (!tensor_at(op, position))
        return is_result ? op->results[index].type : op_operand_type(op, index);
    const struct type *type = tensor_at(op, position)->type;
    struct device_rule common = common_rule(op, position, date);
    struct placement placement = meeting(type->placement ? *type->placement : DRAM_TILES, common.needs, NULL);
    dtype_set allowed = common.dtypes;
    for (const struct device_rule *rule = op->def->rules; (rule = in_force(rule, op, date)); rule++) {
        if (!rule_names(rule, op, position))
            continue;
        const struct type *model = first_named(rule, op);
        placement = meeting(placement, rule->needs, model == type ? NULL : model->placement);
        allowed &= rule->dtypes ? rule->dtypes : ALL_DTYPES;
        if ((rule->needs & NEEDS_SAME_DTYPE) && model != type && dtype_in(model->dtype, allowed))
            allowed = 1u << model->dtype;
    }
    if (placement.layout == LAYOUT_ROW_MAJOR)
        allowed &= ~BLOCK_FLOATS;
    enum dtype dtype = closest_dtype(type->dtype, allowed);
    type = dtype == type->dtype ? type : type_with_dtype(module, type, dtype);
    return type->placement ? type_with_placement(module, type, &placement) : type;
}

bool rule_rows_are_whole_words(struct rule_check *check)
{
    const struct type *type = check->op->results[0].type;
    int64_t bytes = shape_dim(&type->shape, -1) * dtype_size(type->dtype);
    return !type->placement || type->placement->layout == LAYOUT_TILE || bytes % 4 == 0 ||
           rule_broken(check, tensor_at(check->op, 0), FAULT_LAYOUT, "tilize it on the host first",
                       "needs rows that are a multiple of 4 bytes, but these are %" PRId64, bytes);
}
