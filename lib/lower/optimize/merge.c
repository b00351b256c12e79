/* Of ops that are equal in all but their place, only the first is kept. */
#include "lower/names.h"
#include "lower/optimize/facts.h"
#include "lower/optimize/optimize.h"

/* Attributes that attr_equal tells apart may still agree here; the second op is then simply kept. */
static uint64_t hash_attr(const struct attr *attr)
{
    switch (attr->kind) {
    case ATTR_BOOL:
    case ATTR_INT:
    case ATTR_FLOAT:
        return (uint64_t)attr->integer;
    case ATTR_INTS:
        return hash_bytes(attr->ints.items, (size_t)attr->ints.count * sizeof *attr->ints.items);
    case ATTR_DENSE: {
        const struct type *type = attr->dense.type;
        int64_t count = attr->dense.is_splat ? 1 : shape_count(&type->shape);
        return hash_bytes(attr->dense.data, (size_t)(count * dtype_size(type->dtype)));
    }
    case ATTR_STRING:
    case ATTR_SYMBOL:
    case ATTR_OPAQUE:
        return hash_bytes(attr->text, strlen(attr->text));
    default:
        return 0;
    }
}

static void add_word(struct text *key, uint64_t word)
{
    text_append(key, &word, sizeof word);
}

static void describe(struct text *key, const struct op *op)
{
    uint64_t attrs = 0;
    for (int i = 0; i < op->attrs.count; i++) {
        const struct named_attr *attr = &op->attrs.items[i];
        attrs += hash_mix(hash_bytes(attr->name, strlen(attr->name)) ^ hash_attr(attr->value));
    }
    key->length = 0;
    add_word(key, (uintptr_t)op->def);
    add_word(key, op->dialect);
    add_word(key, attrs);
    bool swaps = op_has_trait(op, TRAIT_COMMUTES) && op->operand_count == 2 &&
                 op_operand(op, 0)->number > op_operand(op, 1)->number;
    for (int i = 0; i < op->operand_count; i++)
        add_word(key, (uintptr_t)op_operand(op, swaps ? 1 - i : i));
    for (int i = 0; i < op->result_count; i++)
        add_word(key, (uintptr_t)op->results[i].type);
}

bool merge_equal_ops(struct lowering *lowering, struct function *function)
{
    const struct fact *facts = facts_gather(lowering, function);
    struct map firsts = { .arena = lowering->scratch };
    struct text key = { .arena = lowering->scratch };
    EACH_OP (op, function) {
        if (!op_is_repeatable(op, facts))
            continue;
        describe(&key, op);
        void **slot = map_slot(&firsts, key.bytes, key.length);
        struct op *first = *slot;
        if (!first || !dict_equal(first->attrs, op->attrs)) {
            *slot = op;
            continue;
        }
        for (int i = 0; i < op->result_count; i++) {
            name_inherit(lowering->module, &first->results[i], &op->results[i]);
            value_replace_uses(&op->results[i], &first->results[i]);
        }
        op_erase(function, op);
    }
    return true;
}
