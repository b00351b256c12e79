/* Each file binds by one scheme: by position if it is a list or has names like arg0, and otherwise by name. */
#include "run/bind.h"

#include <stdlib.h>
#include <strings.h>

#include "analysis/target.h"
#include "kernels/copy.h"
#include "ops/execution.h"
#include "run/near_misses.h"
#include "run/random_input.h"
#include "support/nearest.h"
#include "support/random.h"

enum { LISTED = 12, UNWANTED = -1, AMBIGUOUS = -2 };

struct source {
    const struct tensor_set *set;
    const struct named_tensor *tensor;
};

struct binder {
    const struct binding *binding;
    const struct function *function;
    struct arena *arena;
    struct heap *heap;
    struct diag *diag;
    struct map exact, folded; /* the index of the argument with a name, as it is and in lower case */
    struct source *sources;   /* by argument */
};

const char *label_of(struct dict attrs)
{
    return dict_string(attrs, "ttir.name");
}

static struct phrase argument_phrase(const struct function *function, int index)
{
    const char *label = label_of(function->argument_attrs[index]);
    return label ? phrase_printf("arg%d ('%s')", index, label) : phrase_printf("arg%d", index);
}

static struct phrase tensor_phrase(const struct named_tensor *named)
{
    struct phrase phrase =
        named->label ? phrase_printf("'%s' ('%s')", named->name, named->label) : phrase_printf("'%s'", named->name);
    phrase_add(&phrase, ": %s",
               type_phrase(&(struct type){ .shape = named->tensor.shape, .dtype = named->tensor.dtype }).text);
    return phrase;
}

static const char *lower_case(struct arena *arena, const char *name)
{
    char *folded = arena_string(arena, name);
    for (char *c = folded; *c; c++)
        *c = (char)(*c >= 'A' && *c <= 'Z' ? *c + ('a' - 'A') : *c);
    return folded;
}

static void enter_name(struct map *names, const char *name, int index)
{
    int **slot = (int **)map_slot(names, name, strlen(name));
    int entry = *slot && **slot != index ? AMBIGUOUS : index;
    *slot = arena_copy(names->arena, &entry, sizeof entry);
}

/* An argument answers to its ttir.name, or else to its name in the text, which is what a trace calls it. */
static void index_names(struct binder *binder)
{
    const struct function *function = binder->function;
    for (int i = 0; i < function->argument_count; i++) {
        const char *label = label_of(function->argument_attrs[i]);
        if (label) {
            enter_name(&binder->exact, label, i);
            enter_name(&binder->folded, lower_case(binder->arena, label), i);
        }
    }
    for (int i = 0; i < function->argument_count; i++) {
        const char *name = function->arguments[i].name;
        if (name && !map_get(&binder->exact, name, strlen(name)))
            enter_name(&binder->exact, name, i);
    }
}

static int index_of_name(struct binder *binder, const char *name)
{
    const int *index = map_get(&binder->exact, name, strlen(name));
    index = index ? index : map_get(&binder->folded, lower_case(binder->arena, name), strlen(name));
    return index ? *index : UNWANTED;
}

/* A name with folders in it also goes by what follows each of them. */
static int index_by_name(struct binder *binder, const struct named_tensor *tensor)
{
    const char *rest = tensor->long_name ? tensor->long_name : tensor->name;
    int index = index_of_name(binder, rest);
    if (index == UNWANTED && tensor->label)
        index = index_of_name(binder, tensor->label);
    while (index == UNWANTED && !tensor->provenance && (rest = strchr(rest, '/')))
        index = index_of_name(binder, ++rest);
    return index == UNWANTED && tensor->long_name ? index_of_name(binder, tensor->name) : index;
}

static int index_by_position(const struct binder *binder, const char *name)
{
    static const char *const prefixes[] = { "arg", "input_", "arr_" };
    name = strrchr(name, '/') ? strrchr(name, '/') + 1 : name;
    for (size_t i = 0; i < COUNT_OF(prefixes); i++) {
        if (strncasecmp(name, prefixes[i], strlen(prefixes[i])) != 0)
            continue;
        const char *digits = name + strlen(prefixes[i]);
        long index = *digits && !digits[strspn(digits, "0123456789")] ? strtol(digits, NULL, 10) : UNWANTED;
        return index < binder->function->argument_count ? (int)index : UNWANTED;
    }
    return UNWANTED;
}

/* Programs have inputs that are called input_1, so a file in which names fit better than positions goes by name. */
static bool binds_by_position(struct binder *binder, const struct tensor_set *set)
{
    size_t by_position = 0, by_name = 0;
    for (size_t i = 0; i < set->tensors.count; i++) {
        by_position += index_by_position(binder, set->tensors.items[i].name) != UNWANTED;
        by_name += index_by_name(binder, &set->tensors.items[i]) != UNWANTED;
    }
    return by_position && by_position >= by_name;
}

static bool assign(struct binder *binder, int index, struct source source)
{
    if (index == AMBIGUOUS)
        return diag_trouble(binder->diag,
                            "%s: several arguments of @%s are called '%s'; name the tensors arg0, arg1, ...",
                            source.set->path, binder->function->name, source.tensor->name);
    if (index == UNWANTED)
        return true;
    const struct source *earlier = &binder->sources[index];
    if (earlier->tensor)
        return diag_trouble(binder->diag, "%s is given twice: by '%s' in %s and by '%s' in %s",
                            argument_phrase(binder->function, index).text, earlier->tensor->name, earlier->set->path,
                            source.tensor->name, source.set->path);
    binder->sources[index] = source;
    return true;
}

/* A file of one bare tensor goes by its own name if that says anything, and else to the first argument still open. */
static int index_of_lone_tensor(struct binder *binder, const struct named_tensor *tensor)
{
    int index = index_by_position(binder, tensor->name);
    index = index == UNWANTED ? index_by_name(binder, tensor) : index;
    for (int i = 0; index == UNWANTED && i < binder->function->argument_count; i++)
        index = binder->sources[i].tensor ? UNWANTED : i;
    return index;
}

/* A trace starts with all arguments. If none of its names fits, it is of another text, and they go by position. */
static bool is_foreign_trace(struct binder *binder, const struct tensor_set *set)
{
    int argument_count = 0;
    for (size_t i = 0; i < set->tensors.count; i++) {
        const struct named_tensor *tensor = &set->tensors.items[i];
        if (index_by_name(binder, tensor) != UNWANTED)
            return false;
        argument_count += tensor->provenance && !tensor->provenance->op;
    }
    return argument_count && argument_count == binder->function->argument_count;
}

static bool bind_set(struct binder *binder, const struct tensor_set *set)
{
    bool by_position = binds_by_position(binder, set), is_foreign = is_foreign_trace(binder, set);
    for (size_t i = 0; i < set->tensors.count; i++) {
        const struct named_tensor *tensor = &set->tensors.items[i];
        int index = UNWANTED;
        if (is_foreign)
            index = i < (size_t)binder->function->argument_count ? (int)i : UNWANTED;
        else if (!set->is_list)
            index = by_position ? index_by_position(binder, tensor->name) : index_by_name(binder, tensor);
        else if (set->tensors.count == 1)
            index = index_of_lone_tensor(binder, tensor);
        else if (i < (size_t)binder->function->argument_count)
            index = (int)i;
        if (!assign(binder, index, (struct source){ set, tensor }))
            return false;
    }
    return true;
}

static void note_list(struct binder *binder, const char *owner, const char *verb, struct text *list, size_t count)
{
    if (count > LISTED)
        text_printf(list, ", and %zu more", count - LISTED);
    diag_note(binder->diag, NOWHERE, "%s %s %s", owner, verb, count ? text_string(list) : "nothing");
}

static void note_wanted_and_held(struct binder *binder)
{
    const struct function *function = binder->function;
    struct text list = { .arena = binder->arena };
    for (int i = 0; i < function->argument_count && i < LISTED; i++) {
        const struct type *type = type_with_placement(function->module, function->arguments[i].type, NULL);
        text_separate(&list, ", ");
        text_printf(&list, "%s: %s", argument_phrase(function, i).text, type_phrase(type).text);
    }
    note_list(binder, phrase_printf("@%s", function->name).text, "wants", &list, (size_t)function->argument_count);
    for (size_t s = 0; s < binder->binding->inputs->sets.count; s++) {
        const struct tensor_set *set = &binder->binding->inputs->sets.items[s];
        list.length = 0;
        for (size_t i = 0; i < set->tensors.count && i < LISTED; i++) {
            text_separate(&list, ", ");
            text_add(&list, tensor_phrase(&set->tensors.items[i]).text);
        }
        note_list(binder, set->path, "holds", &list, set->tensors.count);
    }
}

static bool is_open(const struct binder *binder, int index)
{
    return binder->function->arguments[index].type->kind == TYPE_TENSOR && !binder->sources[index].tensor;
}

static const char *wanted_name(const struct binder *binder, int index)
{
    const char *label = label_of(binder->function->argument_attrs[index]);
    return label ? label : arena_printf(binder->arena, "arg%d", index);
}

static void note_nearest_name(struct binder *binder, int index, const struct tensor_set *sets, size_t set_count)
{
    bool has_label = label_of(binder->function->argument_attrs[index]);
    struct nearest nearest = { .wanted = wanted_name(binder, index) };
    for (size_t s = 0; s < set_count; s++) {
        for (size_t i = 0; i < sets[s].tensors.count; i++) {
            const struct named_tensor *tensor = &sets[s].tensors.items[i];
            nearest_offer(&nearest, has_label && tensor->label ? tensor->label : tensor->name);
        }
    }
    if (nearest.best)
        diag_note(binder->diag, NOWHERE, "the nearest name to '%s' is '%s'", nearest.wanted, nearest.best);
}

static void suggest_renames(struct binder *binder)
{
    const struct function *function = binder->function;
    const struct bundle *inputs = binder->binding->inputs;
    struct parties parties = { 0 };
    struct map bound = { .arena = binder->arena };
    for (int i = 0; i < function->argument_count; i++) {
        const char *label = label_of(function->argument_attrs[i]);
        *map_slot(&bound, &binder->sources[i].tensor, sizeof(struct named_tensor *)) = binder;
        if (label)
            ARRAY_PUSH(binder->arena, &parties.arguments,
                       (struct party){ label, &function->arguments[i].type->shape, !is_open(binder, i) });
    }
    for (size_t s = 0; s < inputs->sets.count; s++) {
        for (size_t i = 0; i < inputs->sets.items[s].tensors.count; i++) {
            const struct named_tensor *tensor = &inputs->sets.items[s].tensors.items[i];
            if (!tensor->provenance)
                ARRAY_PUSH(binder->arena, &parties.tensors,
                           (struct party){ tensor->label ? tensor->label : tensor->name, &tensor->tensor.shape,
                                           map_get(&bound, &tensor, sizeof(struct named_tensor *)) });
        }
    }
    note_near_misses(&parties, binder->arena);
}

/* Returns how many there are, and lists the first few. */
static size_t list_open_arguments(struct binder *binder, struct text *list)
{
    size_t count = 0;
    for (int i = 0; i < binder->function->argument_count; i++) {
        if (is_open(binder, i) && count++ < LISTED) {
            text_separate(list, ", ");
            text_add(list, argument_phrase(binder->function, i).text);
        }
    }
    return count;
}

static bool report_missing(struct binder *binder, int index)
{
    const struct bundle *inputs = binder->binding->inputs;
    struct text list = { .arena = binder->arena };
    size_t count = list_open_arguments(binder, &list);
    diag_error(binder->diag, binder->function->location, FAULT_TROUBLE, "no input gives %s of @%s",
               argument_phrase(binder->function, index).text, binder->function->name);
    if (count > 1 && count < (size_t)binder->function->argument_count)
        note_list(binder, phrase_printf("%zu arguments", count).text, "are not given:", &list, count);
    note_wanted_and_held(binder);
    note_nearest_name(binder, index, inputs->sets.items, inputs->sets.count);
    suggest_renames(binder);
    diag_note(binder->diag, NOWHERE, "give it with --inputs FILE, or make it up with --random");
    return false;
}

static void warn_if_unused(struct binder *binder, const struct tensor_set *set)
{
    enum { HINTED = 3 };
    const struct function *function = binder->function;
    for (int i = 0; i < function->argument_count; i++)
        if (binder->sources[i].set == set)
            return;
    diag_warning(binder->diag, (struct location){ set->path }, "nothing in it binds to an argument of @%s",
                 function->name);
    int hinted = 0;
    for (int i = 0; i < function->argument_count && hinted < HINTED; i++) {
        if (is_open(binder, i)) {
            note_nearest_name(binder, i, set, 1);
            hinted++;
        }
    }
}

/* A run on made-up weights looks just like one on real ones. */
static void say_what_was_bound(struct binder *binder)
{
    const struct bundle *inputs = binder->binding->inputs;
    for (size_t i = 0; i < inputs->sets.count; i++)
        warn_if_unused(binder, &inputs->sets.items[i]);
    if (!inputs->sets.count || !binder->binding->fills_at_random)
        return;
    struct text list = { .arena = binder->arena };
    size_t count = list_open_arguments(binder, &list);
    struct phrase counted = phrase_printf("%zu of %d arguments:", count, binder->function->argument_count);
    note_list(binder, "--random made up", counted.text, &list, count);
    suggest_renames(binder);
}

/* A presharded argument also takes a share for each chip, and so does any from the trace of a mesh. */
static bool fit_shape(struct binder *binder, int index, struct tensor *tensor)
{
    const struct source *source = &binder->sources[index];
    struct shape wanted = binder->function->arguments[index].type->shape, per_chip = wanted;
    shape_insert(&per_chip, 0, binder->binding->chips);
    bool takes_shares = binder->binding->chips > 1 &&
                        (is_presharded(binder->function->argument_attrs[index]) || source->tensor->provenance);
    if (wanted.rank + tensor->shape.rank == 1 && shape_count(&wanted) == 1 && tensor_count(tensor) == 1)
        tensor_view_as(tensor, wanted);
    if (shape_equal(&tensor->shape, &wanted) || (takes_shares && shape_equal(&tensor->shape, &per_chip)))
        return true;
    diag_error(binder->diag, binder->function->location, FAULT_TROUBLE,
               "%s of @%s has shape %s%s%s, but '%s' in %s has %s", argument_phrase(binder->function, index).text,
               binder->function->name, shape_phrase(&wanted).text, takes_shares ? " or " : "",
               takes_shares ? shape_phrase(&per_chip).text : "", source->tensor->name, source->set->path,
               shape_phrase(&tensor->shape).text);
    note_wanted_and_held(binder);
    return false;
}

static bool same_value(struct number a, struct number b)
{
    if (a.kind == NUMBER_REAL || b.kind == NUMBER_REAL) {
        struct number integer = a.kind == NUMBER_REAL ? b : a, real = a.kind == NUMBER_REAL ? a : b;
        bool is_unsigned = integer.kind == NUMBER_UNSIGNED;
        int64_t back;
        number_store(is_unsigned ? DTYPE_U64 : DTYPE_I64, &back, real);
        return number_real(integer) == real.real && back == integer.integer &&
               real.real < (is_unsigned ? 0x1p64 : 0x1p63);
    }
    return a.integer == b.integer && (a.kind == b.kind || a.integer >= 0);
}

int64_t convert_input(struct heap *heap, struct tensor *tensor, enum dtype wanted)
{
    if (dtype_holds(wanted, tensor->dtype) || (dtype_is_float(wanted) && dtype_is_float(tensor->dtype))) {
        *tensor = tensor_convert(heap, *tensor, wanted);
        return -1;
    }
    struct tensor given = tensor_contiguous(heap, *tensor);
    *tensor = tensor_contiguous_as(heap, given, wanted);
    for (int64_t i = 0, count = tensor_count(tensor); i < count; i++)
        if (!same_value(number_load(given.dtype, given.data + i * dtype_size(given.dtype)),
                        number_load(wanted, tensor->data + i * dtype_size(wanted))))
            return i;
    return -1;
}

static bool fit_dtype(struct binder *binder, int index, struct tensor *tensor)
{
    const struct source *source = &binder->sources[index];
    const struct tensor given = *tensor;
    const struct type *type = binder->function->arguments[index].type;
    if (binder->binding->converts_late && dtype_in(given.dtype, LATE_FLOATS) && dtype_in(type->dtype, LATE_FLOATS) &&
        given.shape.rank == type->shape.rank)
        return true;
    enum dtype wanted = dtype_on_host(type->dtype);
    int64_t lost = convert_input(binder->heap, tensor, wanted);
    if (tensor->buffer != given.buffer && tensor_is_contiguous(&given))
        buffer_evict(given.buffer, given.data, tensor_bytes(&given));
    return lost < 0 ||
           diag_error(binder->diag, binder->function->location, FAULT_TROUBLE,
                      "%s of @%s is %s, which cannot hold element %" PRId64 " of '%s' in %s: %.17g",
                      argument_phrase(binder->function, index).text, binder->function->name, dtype_name(wanted), lost,
                      source->tensor->name, source->set->path, number_real(tensor_number(&given, lost)));
}

static bool fill_argument(struct binder *binder, int index, const struct domain *domains, struct tensor *argument)
{
    const struct type *type = binder->function->arguments[index].type;
    if (type->kind != TYPE_TENSOR) {
        *argument = tensor_create(binder->heap, DTYPE_F32, SHAPE(0));
    } else if (binder->sources[index].tensor) {
        *argument = binder->sources[index].tensor->tensor;
        return fit_shape(binder, index, argument) && fit_dtype(binder, index, argument);
    } else {
        *argument = random_input(binder->heap, type, &domains[index], binder->binding->chips,
                                 random_bits(binder->binding->seed, (uint64_t)index));
    }
    return true;
}

bool bind_arguments(const struct binding *binding, struct tensor *arguments)
{
    struct function *function = binding->function;
    struct arena *arena = binding->inputs->arena;
    struct binder binder = { binding,
                             function,
                             arena,
                             binding->inputs->heap,
                             arena->diag,
                             { .arena = arena },
                             { .arena = arena },
                             ARENA_NEW(arena, struct source, function->argument_count) };
    index_names(&binder);
    for (size_t i = 0; i < binding->inputs->sets.count; i++)
        if (!bind_set(&binder, &binding->inputs->sets.items[i]))
            return false;
    for (int i = 0; i < function->argument_count && !binding->fills_at_random; i++)
        if (is_open(&binder, i))
            return report_missing(&binder, i);
    const struct domain *domains = binding->fills_at_random ? function_domains(function, arena) : NULL;
    for (int i = 0; i < function->argument_count; i++) {
        if (!fill_argument(&binder, i, domains, &arguments[i]))
            return false;
        buffer_retain(arguments[i].buffer);
        heap_sweep(binder.heap);
    }
    say_what_was_bound(&binder);
    return true;
}
