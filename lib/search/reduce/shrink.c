/* Shrinks dims, knowing nothing of any op but its row's shape rule.
 *
 * A site is a number that says a size: a dim of an argument or a constant, or one in an attribute. A scaling scales
 * some sites down and infers all shapes anew. Where an op then objects, a few more sites near it are scaled alike, in
 * every combination, until it is content: so a convolution's weight follows its in_channels, and a reshape its input.
 */
#include "analysis/domain.h"
#include "families/common/convolution_form.h"
#include "ops/verify.h"
#include "search/reduce/moves.h"

enum {
    NEARBY_SITES = 16,
    MOST_SITES_IN_REPAIR = 3,
    MOST_INFERENCES = 20000, /* in one scaling */
    FEW_OPS = 16,            /* up to here each site is also tried by itself */
    MOST_RESULTS = 8,
};

static const char size_attrs[] =
    "batch_size begins broadcast_dimensions channels end ends groups in_channels input_depth input_height input_length "
    "input_width k length normalized_shape num_groups num_heads num_kv_heads out_channels repeat_dimensions "
    "repeat_dims repeats shape size slice_sizes value";

struct site {
    int64_t *size;
    int64_t original;
    int position; /* of the first op that it bears on */
};

/* A type that is not interned while it changes. */
struct draft {
    struct type type;
    const struct type **place;
    const struct type *original;
};

struct shrinking {
    struct candidate *candidate;
    ARRAY(struct site) sites;
    ARRAY(struct draft *) drafts;
    int64_t numerator, denominator, inferences;
};

struct scaling {
    struct shrinking *shrinking;
    size_t site;
    int64_t size;
    bool takes_equals; /* all sites of the same size too */
    bool takes_last;
};

static void add_site(struct shrinking *shrinking, int64_t *size, int position)
{
    if (is_within(*size, 2, LIMIT_ELEMENTS))
        ARRAY_PUSH(shrinking->candidate->arena, &shrinking->sites, (struct site){ size, *size, position });
}

static struct shape *add_draft(struct shrinking *shrinking, const struct type **place)
{
    struct arena *arena = shrinking->candidate->arena;
    struct draft *draft = arena_copy(arena, &(struct draft){ **place, place, *place }, sizeof *draft);
    ARRAY_PUSH(arena, &shrinking->drafts, draft);
    *place = &draft->type;
    return &draft->type.shape;
}

static void add_dims(struct shrinking *shrinking, struct shape *shape, int position)
{
    for (int axis = 0; axis < shape->rank; axis++)
        add_site(shrinking, &shape->dims[axis], position);
}

/* A constant that shrinks keeps its first elements. */
static void add_attr(struct shrinking *shrinking, struct op *op, struct named_attr named, int position)
{
    struct module *module = shrinking->candidate->specimen.entry->module;
    struct attr *attr = arena_copy(module->arena, named.value, sizeof *attr);
    dict_set(module, &op->attrs, named.name, attr);
    if (attr->kind == ATTR_INT && !same_text(named.name, "value")) {
        add_site(shrinking, &attr->integer, position);
    } else if (attr->kind == ATTR_DENSE) {
        add_dims(shrinking, add_draft(shrinking, &attr->dense.type), position);
    } else if (attr->kind == ATTR_INTS) {
        int64_t *items = arena_copy(module->arena, attr->ints.items, (size_t)attr->ints.count * sizeof *items);
        attr->ints.items = items;
        for (int i = 0; i < attr->ints.count; i++)
            add_site(shrinking, &items[i], position);
    }
}

static void find_sites(struct shrinking *shrinking)
{
    struct function *entry = shrinking->candidate->specimen.entry;
    bool *is_seen = ARENA_NEW(shrinking->candidate->arena, bool, entry->argument_count);
    int position = 0;
    EACH_OP (op, entry) {
        bool reads_tensor = false;
        for (int i = 0; i < op->operand_count; i++) {
            struct value *operand = op_operand(op, i);
            reads_tensor |= operand && operand->type->kind == TYPE_TENSOR;
            if (operand && !operand->producer && !is_seen[operand->number]) {
                is_seen[operand->number] = true;
                add_dims(shrinking, add_draft(shrinking, &operand->type), position);
            }
        }
        for (int i = 0; i < op->result_count; i++) {
            struct shape *shape = add_draft(shrinking, &op->results[i].type);
            /* The rules of these may take the declared shape as given. */
            if (op->def && op->def->infer && (!reads_tensor || op_has_trait(op, TRAIT_COLLECTIVE)))
                add_dims(shrinking, shape, position);
        }
        struct dict attrs = op->attrs;
        for (int i = 0; op->def && i < attrs.count; i++)
            if (lists_word(size_attrs, attrs.items[i].name))
                add_attr(shrinking, op, attrs.items[i], position);
        position++;
    }
}

/* Of a value that an op makes or uses, whose type is a draft's. */
static const struct shape *original_shape(const struct value *value)
{
    return &((const struct draft *)(const void *)value->type)->original->shape;
}

static bool has_changed(const struct value *value)
{
    return !shape_equal(&value->type->shape, original_shape(value));
}

/* A collective's rule does not know the mesh, and takes any number of shares. */
static bool keeps_share_count(const struct op *op)
{
    if (!op_has_trait(op, TRAIT_COLLECTIVE) || !op->result_count || !op_operand(op, 0))
        return true;
    const struct shape *input = op_operand_shape(op, 0), *old_input = original_shape(op_operand(op, 0));
    const struct shape *result = &op->results->type->shape, *old_result = original_shape(op->results);
    for (int axis = 0; input->rank == result->rank && axis < input->rank; axis++)
        if (capped_product(input->dims[axis], old_result->dims[axis]) !=
            capped_product(result->dims[axis], old_input->dims[axis]))
            return false;
    return true;
}

/* A convolution's rule takes a weight of almost any shape for one that the library has prepared. */
static bool weight_fits(const struct op *op)
{
    struct convolution_form form;
    if (!op_has_trait(op, TRAIT_CONVOLVES) || !convolution_form_read(op, &form, &(struct diag){ 0 }))
        return true;
    struct tensor outline = tensor_borrow(DTYPE_U8, *op_operand_shape(op, CONVOLUTION_WEIGHT), "");
    return !form.is_prepared || convolution_form_view_prepared(&form, &outline);
}

/* Returns the position of the first op whose rule objects, or INT32_MAX. */
static int infer_all(struct shrinking *shrinking)
{
    int position = 0;
    EACH_OP (op, shrinking->candidate->specimen.entry) {
        struct shape shapes[MOST_RESULTS];
        bool has_rule = op->def && op->def->infer;
        shrinking->inferences++;
        if (has_rule && !(op_infer(op, shapes, &(struct diag){ 0 }) && weight_fits(op)))
            return position;
        for (int i = 0; has_rule && i < op->result_count; i++)
            if (shapes[i].rank == op->results[i].type->shape.rank)
                ((struct type *)op->results[i].type)->shape = shapes[i]; /* a draft */
        if (!keeps_share_count(op))
            return position;
        position++;
    }
    return INT32_MAX;
}

static bool can_scale(const struct shrinking *shrinking, const struct site *site)
{
    return *site->size == site->original && site->original % shrinking->denominator == 0;
}

static void scale(const struct shrinking *shrinking, const struct site *site)
{
    *site->size = site->original / shrinking->denominator * shrinking->numerator;
}

/* Scales `wanted` of the sites so that inference gets past the op at `position`, or leaves all as it was. */
static bool repair_with(struct shrinking *shrinking, const struct site *const *sites, int count, int wanted,
                        int position)
{
    if (!wanted)
        return infer_all(shrinking) > position;
    for (int i = 0; i < count && shrinking->inferences < MOST_INFERENCES; i++) {
        scale(shrinking, sites[i]);
        if (repair_with(shrinking, sites + i + 1, count - i - 1, wanted - 1, position))
            return true;
        *sites[i]->size = sites[i]->original;
    }
    return false;
}

static bool repair(struct shrinking *shrinking, int position)
{
    const struct site *nearby[NEARBY_SITES];
    int count = 0;
    for (size_t i = shrinking->sites.count; i-- > 0 && count < NEARBY_SITES;) {
        const struct site *site = &shrinking->sites.items[i];
        if (site->position <= position && can_scale(shrinking, site))
            nearby[count++] = site;
    }
    for (int wanted = 1; wanted <= MOST_SITES_IN_REPAIR; wanted++)
        if (repair_with(shrinking, nearby, count, wanted, position))
            return true;
    return false;
}

/* Shards and scales along an axis are cut to a shape, and an empty tensor is a case of its own. */
static bool may_change(const struct draft *draft)
{
    const struct type *type = &draft->type;
    int axis = type->quantization ? type->quantization->axis : -1;
    return !(type->placement && type->placement->sharding) && shape_count(&type->shape) &&
           (axis < 0 || type->shape.dims[axis] == draft->original->shape.dims[axis]);
}

/* Nothing says what else an op without a rule would take or give. */
static bool rules_cover_changes(struct function *entry)
{
    EACH_OP (op, entry) {
        bool is_free = op->def && (op->def->infer || op_is_among(op, OPS(OP_RETURN, OP_DEALLOCATE)));
        for (int i = 0; !is_free && i < op->operand_count; i++)
            if (op_operand(op, i) && has_changed(op_operand(op, i)))
                return false;
        for (int i = 0; i < op->result_count; i++)
            if (has_changed(&op->results[i]))
                op->results[i].origin = NULL;
    }
    return true;
}

static void drop_stale_attrs(struct module *module, struct dict *attrs)
{
    static const char *const names[] = { "ttcore.local_shape", "ttcore.runtime_tensor_sharding" };
    for (size_t i = 0; i < COUNT_OF(names); i++)
        dict_remove(module, attrs, names[i]);
}

static bool commit(struct shrinking *shrinking)
{
    struct function *entry = shrinking->candidate->specimen.entry;
    struct module *module = entry->module;
    if (!rules_cover_changes(entry))
        return false;
    for (int i = 0; i < entry->argument_count; i++)
        if (entry->arguments[i].uses && has_changed(&entry->arguments[i]))
            drop_stale_attrs(module, &entry->argument_attrs[i]);
    for (size_t i = 0; i < shrinking->drafts.count; i++) {
        const struct draft *draft = shrinking->drafts.items[i];
        if (!shape_equal(&draft->type.shape, &draft->original->shape) && !may_change(draft))
            return false;
        *draft->place = type_intern(module, &draft->type);
    }
    for (int i = 0; i < entry->result_count; i++) {
        if (entry->result_types[i] != op_operand_type(entry->last, i))
            drop_stale_attrs(module, &entry->result_attrs[i]);
        entry->result_types[i] = op_operand_type(entry->last, i);
    }
    function_unpin_sizes(entry);
    return module_verify(module, &(struct diag){ 0 });
}

static bool try_scaling(struct candidate *candidate, struct items run, const struct move *move)
{
    const struct scaling *scaling = run.items[0];
    struct shrinking *shrinking = scaling->shrinking;
    int64_t from = shrinking->sites.items[scaling->site].original, divisor = common_divisor(from, scaling->size);
    shrinking->numerator = scaling->size / divisor;
    shrinking->denominator = from / divisor;
    candidate->takes_last = scaling->takes_last;
    for (size_t i = 0; i < shrinking->sites.count; i++)
        if (i == scaling->site || (scaling->takes_equals && shrinking->sites.items[i].original == from))
            scale(shrinking, &shrinking->sites.items[i]);
    for (int position; (position = infer_all(shrinking)) != INT32_MAX;)
        if (!repair(shrinking, position))
            return false;
    return commit(shrinking);
}

/* To one element, to one tile, and to half; with inputs, to either half, of which one has the element that fails. */
static void add_scalings(struct items *scalings, struct scaling scaling)
{
    struct candidate *candidate = scaling.shrinking->candidate;
    int64_t from = scaling.shrinking->sites.items[scaling.site].original, half = divide_up(from, 2);
    const int64_t sizes[] = { half > 1 ? 1 : 0, half > TILE_SIZE ? TILE_SIZE : 0, half,
                              candidate->has_inputs ? half : 0 };
    for (size_t i = 0; i < COUNT_OF(sizes); i++) {
        scaling.size = sizes[i];
        scaling.takes_last = i == COUNT_OF(sizes) - 1;
        if (scaling.size)
            ARRAY_PUSH(candidate->arena, scalings, arena_copy(candidate->arena, &scaling, sizeof scaling));
    }
}

static struct items list_scalings(struct candidate *candidate)
{
    struct shrinking *shrinking = arena_copy(candidate->arena, &(struct shrinking){ candidate }, sizeof *shrinking);
    struct map is_listed = { .arena = candidate->arena };
    struct items scalings = { 0 };
    find_sites(shrinking);
    for (size_t i = 0; i < shrinking->sites.count; i++) {
        void **slot = map_slot(&is_listed, &shrinking->sites.items[i].original, sizeof(int64_t));
        if (!*slot)
            add_scalings(&scalings, (struct scaling){ shrinking, i, .takes_equals = true });
        *slot = shrinking;
    }
    bool has_few_ops = specimen_op_count(&candidate->specimen) <= FEW_OPS;
    for (size_t i = 0; has_few_ops && i < shrinking->sites.count; i++)
        add_scalings(&scalings, (struct scaling){ shrinking, i });
    return scalings;
}

const struct move shape_moves[] = {
    { list_scalings, try_scaling, .is_single = true },
    { 0 },
};
