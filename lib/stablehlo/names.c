/* What an argument is called, and whether it is a weight. Inputs are bound by those names. */
#include "stablehlo/converter.h"

#define KEY_NAME "ttir.name"
#define KEY_KIND "ttcore.argument_type"
#define KEY_WEIGHT_DTYPE "ttcore.weight_dtype"

static void set_kind(struct module *module, struct dict *attrs, const char *kind)
{
    if (kind && lists_word("input parameter constant", kind))
        dict_set(module, attrs, KEY_KIND,
                 attr_text(module, ATTR_OPAQUE, phrase_printf("#" KEY_KIND "<%s>", kind).text));
}

/* torch-xla reshapes a tensor of low rank on its way to the mark. */
void mark_argument(struct converter *converter, struct value *value, struct dict marks)
{
    struct function *function = converter->builder->function;
    for (int step = 0; step < 4 && op_is(value->producer, OP_RESHAPE); step++)
        value = op_operand(value->producer, 0);
    if (value->producer)
        return;
    struct dict *attrs = &function->argument_attrs[value - function->arguments];
    set_kind(converter->module, attrs, dict_string(marks, KEY_KIND));
    if (dict_string(marks, KEY_NAME))
        dict_set(converter->module, attrs, KEY_NAME, dict_get(marks, KEY_NAME));
    if (dict_string(marks, KEY_WEIGHT_DTYPE))
        dict_set(converter->module, attrs, KEY_WEIGHT_DTYPE, dict_get(marks, KEY_WEIGHT_DTYPE));
}

/* JAX's path to a leaf, params['l'][0].w, as params.l.0.w. */
static const char *dotted(struct arena *arena, const char *path)
{
    struct text name = { .arena = arena };
    for (const char *at = path; *at; at++)
        if (!strchr("]'\"", *at))
            text_append(&name, *at == '[' ? "." : at, 1);
    return text_string(&name);
}

/* The same without the Python parameter, if that is a dictionary: a checkpoint does not have it. */
static const char *without_root(const char *path, const char *name)
{
    size_t root = strcspn(path, "[]'\"");
    return path[root] == '[' && (path[root + 1] == '\'' || path[root + 1] == '"') ? name + root + 1 : name;
}

/* JAX marks nothing, but its users call the tree of weights by one of a few names. */
static bool holds_weights(const char *path)
{
    struct phrase root = phrase_printf("%.*s", (int)smaller((int64_t)strcspn(path, "[."), 100), path);
    return path[strlen(root.text)] && lists_word("params parameters weights variables buffers state_dict", root.text);
}

/* The types here are those of whole tensors, so what says that an argument is a share goes too. */
static struct dict attrs_for_ttir(struct module *module, struct dict attrs)
{
    static const char *const keys[] = { KEY_NAME, KEY_KIND, KEY_WEIGHT_DTYPE };
    struct dict kept = NO_ATTRS;
    for (size_t i = 0; i < COUNT_OF(keys); i++)
        if (dict_get(attrs, keys[i]))
            dict_set(module, &kept, keys[i], dict_get(attrs, keys[i]));
    if (dict_get(attrs, "jax.const"))
        set_kind(module, &kept, "constant");
    return kept;
}

/* torch-xla's "p0.1" and "xla__device_data" say nothing, and "arg1" would be taken for a position. */
static const char *path_of(const struct value *argument)
{
    const char *path = argument->model ? argument->model->name : NULL;
    if (!path || !*path || strlen(path) > LIMIT_NAME || strstr(path, "xla__"))
        return NULL;
    size_t letters = *path == 'p' ? 1 : strncmp(path, "arg", 3) ? 0 : 3;
    return letters && path[letters] && !path[letters + strspn(path + letters, "0123456789.")] ? NULL : path;
}

static int *tally_of(struct map *tallies, const char *name)
{
    void **slot = map_slot(tallies, name, strlen(name));
    return *slot ? *slot : (*slot = ARENA_NEW(tallies->arena, int, 1));
}

void name_arguments(struct converter *converter, struct function *function)
{
    struct module *module = converter->module;
    struct map tallies = { .arena = converter->scratch };
    const char **names = ARENA_NEW(converter->scratch, const char *, function->argument_count);
    for (int i = 0; i < function->result_count; i++)
        function->result_attrs[i] = attrs_for_ttir(module, function->result_attrs[i]);
    for (int i = 0; i < function->argument_count; i++) {
        const char *path = function->visibility == VISIBILITY_PUBLIC ? path_of(&function->arguments[i]) : NULL;
        struct dict *attrs = &function->argument_attrs[i];
        *attrs = attrs_for_ttir(module, *attrs);
        if (!path || dict_get(*attrs, KEY_NAME))
            continue;
        if (holds_weights(path) && !dict_get(*attrs, KEY_KIND))
            set_kind(module, attrs, "parameter");
        names[i] = dotted(converter->scratch, path);
        ++*tally_of(&tallies, names[i]);
        *tally_of(&tallies, without_root(path, names[i])) += without_root(path, names[i]) != names[i];
    }
    for (int i = 0; i < function->argument_count; i++) {
        const char *name = names[i] ? without_root(path_of(&function->arguments[i]), names[i]) : NULL;
        name = name && *tally_of(&tallies, name) > 1 ? names[i] : name;
        if (name && *name && *tally_of(&tallies, name) == 1)
            dict_set(module, &function->argument_attrs[i], KEY_NAME, attr_text(module, ATTR_STRING, name));
    }
}
