/* Until mid 2026, TTNN ops repeated their result's dtype, layout and memory config in attributes. */
#include "ir/fields.h"
#include "mlir/upgrade.h"

enum { LAST_MEMORY_CONFIG = 202605, LAST_DTYPE_AND_LAYOUT = 202606 };

/* NULL also where the row gives the name a meaning of its own. */
static const struct attr *take_restated(struct upgrade *upgrade, const char *name, int last_month)
{
    const struct op *op = upgrade->op;
    if (!dict_get(op->attrs, name) || op_def_attr(op->def, op->dialect, name))
        return NULL;
    if (op->dialect == TTNN)
        parser_date(upgrade->parser, last_month);
    return take_attr(upgrade, name);
}

/* The device has few dtypes, and upstream has stored the others in those, by rules that changed. */
static bool may_store(const struct upgrade *upgrade, enum dtype stored, const struct type *type)
{
    if (stored == type->dtype || type->dtype == DTYPE_BOOL || is_stored_as(upgrade->parser, type, stored))
        return true;
    return !dtype_in(type->dtype, ONLY(BF16) | ONLY(F32) | BLOCK_FLOATS) &&
           dtype_is_float(stored) == dtype_is_float(type->dtype);
}

static bool check_dtype(struct upgrade *upgrade, const char *name, const struct type *type)
{
    const struct attr *attr = take_restated(upgrade, name, LAST_DTYPE_AND_LAYOUT);
    enum dtype dtype;
    if (!type || !dtype_from_name(attr_word(attr).text, &dtype) || may_store(upgrade, dtype, type))
        return true;
    return op_error(upgrade->diag, upgrade->op, "has %s = %s, but its result is %s", name, dtype_name(dtype),
                    type_phrase(type).text);
}

/* What the attributes say of the result. */
struct claims {
    bool has_layout, has_config;
    enum layout layout;
    struct memory_config config;
};

static struct claims take_claims(struct upgrade *upgrade)
{
    struct claims claims = { 0 };
    const struct attr *layout = take_restated(upgrade, "layout", LAST_DTYPE_AND_LAYOUT);
    for (enum layout each = LAYOUT_ROW_MAJOR; layout && each <= LAYOUT_TILE; each++) {
        if (same_text(attr_word(layout).text, layout_name(each))) {
            claims.has_layout = true;
            claims.layout = each;
        }
    }
    /* No layout says that shards are laid out by columns, so that config is still needed today. */
    const struct attr *config = take_restated(upgrade, "memory_config", DATE_LATEST);
    claims.has_config = read_memory_config(upgrade->parser, config, &claims.config);
    if (claims.has_config && !claims.config.has_shard_spec)
        parser_date(upgrade->parser, LAST_MEMORY_CONFIG);
    return claims;
}

static void place_result(struct upgrade *upgrade, struct placement placement)
{
    struct value *result = upgrade->op->results;
    result->type = type_with_placement(upgrade->module, result->type, &placement);
}

/* A result with no encoding gets one only where the attributes leave nothing to guess. */
static void supply_placement(struct upgrade *upgrade, struct claims claims)
{
    struct placement placement = claims.config.placement;
    placement.layout = claims.layout;
    if (claims.has_layout && claims.has_config && !placement.sharding && !upgrade->op->results->type->text)
        place_result(upgrade, placement);
}

/* Only a shard spec gives the orientation, and in older text the cores. */
static bool take_shard_spec(struct upgrade *upgrade, const struct placement *config, struct placement placement)
{
    if (op_is(upgrade->op, OP_TO_MEMORY_CONFIG) &&
        (config->shard_height != placement.shard_height || config->shard_width != placement.shard_width))
        return op_error(upgrade->diag, upgrade->op, "has a shard_spec of %s, but its result has shards of %s",
                        shape_phrase(&SHAPE(config->shard_height, config->shard_width)).text,
                        shape_phrase(&SHAPE(placement.shard_height, placement.shard_width)).text);
    placement.column_major = config->column_major;
    if (!placement.range_count) {
        placement.range_count = config->range_count;
        placement.ranges = config->ranges;
    }
    place_result(upgrade, placement);
    return true;
}

static bool check_placement(struct upgrade *upgrade, struct claims claims, struct placement placement)
{
    const struct placement *config = &claims.config.placement;
    /* The first encodings did not follow a tensor into tiles; only the attribute did. */
    if (claims.has_layout && claims.layout != placement.layout && upgrade->module->date == DATE_EARLIEST) {
        placement.layout = claims.layout;
        place_result(upgrade, placement);
    }
    if (claims.has_layout && claims.layout != placement.layout)
        return op_error(upgrade->diag, upgrade->op, "has layout = %s, but its result is %s", layout_name(claims.layout),
                        layout_name(placement.layout));
    if (claims.has_config && (config->memory != placement.memory || config->sharding != placement.sharding))
        return op_error(upgrade->diag, upgrade->op, "has a memory_config of %s, %s, but its result is in %s, %s",
                        memory_name(config->memory), sharding_name(config->sharding), memory_name(placement.memory),
                        sharding_name(placement.sharding));
    return !claims.config.has_shard_spec || take_shard_spec(upgrade, config, placement);
}

bool drop_restated_attrs(struct upgrade *upgrade)
{
    const struct op *op = upgrade->op;
    if (!op->attrs.count || (op->dialect != TTNN && !op_is(op, OP_RAND)))
        return true;
    const struct type *type = sole_tensor_result(op);
    if (!check_dtype(upgrade, "dtype", type) || !check_dtype(upgrade, "output_dtype", type))
        return false;
    struct claims claims = take_claims(upgrade);
    if (type && type->placement)
        return check_placement(upgrade, claims, *type->placement);
    if (type)
        supply_placement(upgrade, claims);
    return true;
}
