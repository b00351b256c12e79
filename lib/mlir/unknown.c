/* An attribute that an op's row lacks is kept, but has no effect. If it is a misspelt one, the user must hear of it. */
#include "mlir/upgrade.h"
#include "support/nearest.h"

/* What tt-mlir has written at some time, and changes no result that is modelled here. */
static const char harmless[] = "should_hoist";

static bool is_expected(const struct op *op, const char *name)
{
    return op_def_attr(op->def, op->dialect, name) || strchr(name, '.') || lists_word(harmless, name);
}

static const char *nearest_attr(const struct op *op, const char *name)
{
    static const char *const restated[] = { "dtype", "layout", "memory_config" };
    struct nearest nearest = { .wanted = name };
    for (const struct attr_def *def = op->def->attrs; def < op->def->attrs + MAX_ATTRS && def->name; def++)
        if (op_def_attr(op->def, op->dialect, def->name))
            nearest_offer(&nearest, def->name);
    for (size_t i = 0; op->dialect == TTNN && i < COUNT_OF(restated); i++)
        nearest_offer(&nearest, restated[i]);
    return nearest.best;
}

void warn_of_unknown_attrs(struct upgrade *upgrade)
{
    const struct op *op = upgrade->op;
    for (int i = 0; (op->dialect == TTIR || op->dialect == TTNN) && i < op->attrs.count; i++) {
        const char *name = op->attrs.items[i].name;
        if (is_expected(op, name) || upgrade->unknown_attrs.count >= LIMIT_ERRORS)
            continue;
        const void *key[] = { op->def, name }; /* names are interned */
        void **seen = map_slot(&upgrade->unknown_attrs, key, sizeof key);
        if (*seen)
            continue;
        *seen = upgrade;
        const char *nearest = nearest_attr(op, name);
        struct phrase text = phrase_printf("has the unknown attribute '%.100s', which is kept but has no effect", name);
        if (nearest)
            phrase_add(&text, "; the nearest known name is '%s'", nearest);
        op_report(upgrade->diag, op, SEVERITY_WARNING, FAULT_INVALID, text.text);
    }
}
