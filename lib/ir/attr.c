#include "ir/attr.h"

#include "ir/config.h"
#include "ir/ir.h"

static const struct attr *keep(struct module *module, struct attr attr)
{
    return arena_copy(module->arena, &attr, sizeof attr);
}

const struct attr *attr_unit(struct module *module)
{
    return keep(module, (struct attr){ .kind = ATTR_UNIT });
}

const struct attr *attr_bool(struct module *module, bool value)
{
    return keep(module, (struct attr){ .kind = ATTR_BOOL, .integer = value });
}

const struct attr *attr_int(struct module *module, int64_t value)
{
    return keep(module, (struct attr){ ATTR_INT, DTYPE_I64, .is_signless = true, .integer = value });
}

const struct attr *attr_float(struct module *module, double value)
{
    return keep(module, (struct attr){ ATTR_FLOAT, DTYPE_F64, .real = value });
}

const struct attr *attr_number(struct module *module, struct number value)
{
    return value.kind == NUMBER_REAL ? attr_float(module, value.real) : attr_int(module, value.integer);
}

const struct attr *attr_text(struct module *module, enum attr_kind kind, const char *text)
{
    const struct config *config = kind == ATTR_OPAQUE ? config_parse(module->arena, text) : NULL;
    return keep(module, (struct attr){ kind, .text = arena_string(module->arena, text), .config = config });
}

const struct attr *attr_ints(struct module *module, struct ints ints)
{
    ints.items = arena_copy(module->arena, ints.items, (size_t)ints.count * sizeof *ints.items);
    return keep(module, (struct attr){ ATTR_INTS, DTYPE_I64, .is_signless = true, .ints = ints });
}

const struct attr *attr_shape(struct module *module, const struct shape *shape)
{
    return attr_ints(module, (struct ints){ shape->rank, shape->dims });
}

static size_t dense_bytes(const struct type *type, bool is_splat)
{
    return (size_t)((is_splat ? 1 : shape_count(&type->shape)) * dtype_size(type->dtype));
}

const struct attr *attr_dense(struct module *module, const struct type *type, const void *data, bool is_splat)
{
    data = arena_copy(module->arena, data, dense_bytes(type, is_splat));
    return keep(module, (struct attr){ ATTR_DENSE, .dense = { type, data, is_splat } });
}

struct number attr_as_number(const struct attr *attr)
{
    if (attr->kind == ATTR_FLOAT)
        return real_number(attr->real);
    return (struct number){ attr->dtype == DTYPE_U64 ? NUMBER_UNSIGNED : NUMBER_SIGNED, .integer = attr->integer };
}

struct tensor attr_as_tensor(const struct attr *attr)
{
    const struct type *type = attr->dense.type;
    struct shape stored = attr->dense.is_splat ? (struct shape){ 0 } : type->shape;
    return tensor_broadcast(tensor_borrow(type->dtype, stored, attr->dense.data), type->shape);
}

static bool same_bytes(const void *a, const void *b, size_t size)
{
    return !size || memcmp(a, b, size) == 0;
}

static bool lists_equal(const struct attr *a, const struct attr *b)
{
    bool equal = a->list.count == b->list.count;
    for (int i = 0; equal && i < a->list.count; i++)
        equal = attr_equal(a->list.items[i], b->list.items[i]);
    return equal;
}

bool attr_equal(const struct attr *a, const struct attr *b)
{
    if (a == b || !a || !b || a->kind != b->kind)
        return a == b;
    switch (a->kind) {
    case ATTR_UNIT:
        return true;
    case ATTR_BOOL:
    case ATTR_INT:
    case ATTR_FLOAT: /* by its bits, so that NaN equals itself and -0 differs from 0 */
        return a->integer == b->integer;
    case ATTR_TYPE:
        return a->type == b->type;
    case ATTR_INTS:
        return a->ints.count == b->ints.count &&
               same_bytes(a->ints.items, b->ints.items, (size_t)a->ints.count * sizeof *a->ints.items);
    case ATTR_LIST:
        return lists_equal(a, b);
    case ATTR_DICT:
        return dict_equal(a->dict, b->dict);
    case ATTR_DENSE:
        return !a->dense.is_elided && !b->dense.is_elided && a->dense.type == b->dense.type &&
               a->dense.is_splat == b->dense.is_splat &&
               same_bytes(a->dense.data, b->dense.data, dense_bytes(a->dense.type, a->dense.is_splat));
    default:
        return same_text(a->text, b->text);
    }
}

static int position_of(struct dict dict, const char *name)
{
    int position = 0;
    while (position < dict.count && !same_text(dict.items[position].name, name))
        position++;
    return position;
}

const struct attr *dict_get(struct dict dict, const char *name)
{
    int position = position_of(dict, name);
    return position < dict.count ? dict.items[position].value : NULL;
}

const char *dict_string(struct dict dict, const char *name)
{
    const struct attr *attr = dict_get(dict, name);
    return attr && (attr->kind == ATTR_STRING || attr->kind == ATTR_SYMBOL) ? attr->text : NULL;
}

void dict_set(struct module *module, struct dict *dict, const char *name, const struct attr *value)
{
    int position = position_of(*dict, name), count = dict->count + (position == dict->count);
    struct named_attr *items = ARENA_NEW(module->arena, struct named_attr, count);
    for (int i = 0; i < count; i++)
        items[i] = i == position ? (struct named_attr){ name, value } : dict->items[i];
    *dict = (struct dict){ count, items };
}

void dict_remove(struct module *module, struct dict *dict, const char *name)
{
    int position = position_of(*dict, name);
    if (position == dict->count)
        return;
    struct named_attr *items = ARENA_NEW(module->arena, struct named_attr, dict->count - 1);
    for (int i = 0; i < dict->count - 1; i++)
        items[i] = dict->items[i + (i >= position)];
    *dict = (struct dict){ dict->count - 1, items };
}

bool dict_equal(struct dict a, struct dict b)
{
    bool equal = a.count == b.count;
    for (int i = 0; equal && i < a.count; i++)
        equal = attr_equal(a.items[i].value, dict_get(b, a.items[i].name));
    return equal;
}
