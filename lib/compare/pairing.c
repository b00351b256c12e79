#include "compare/pairing.h"

#include "compare/tolerance.h"
#include "support/place.h"

/* How much of the golden graph one value may look at, which keeps the time linear. */
enum { MOST_CANDIDATES = 96, MOST_USERS = 1024, MOST_NEIGHBOURS = 8, MOST_ANCESTORS = 128 };

/* Distances between samples: one that may pass the tolerance, and one that is no chance. */
static const double alike = 0.12, related = 0.3;

struct candidate {
    struct golden_value *value;
    struct arrangement arrangement;
    double distance;
    bool has_same_inputs, is_direct, is_same_place, may_be_same_place, is_same_kind, has_layout;
};

/* The search for one actual value's counterpart. */
struct search {
    struct pairer *pairer;
    const struct named_tensor *actual;
    const struct op_def *def;
    struct anchors inputs;
    struct sample sample;
    struct golden_value *queue[MOST_CANDIDATES];
    int queued;
    struct candidate nearest, repeated, kin; /* by value, among the open and among the matched; and by origin */
};

void pairer_start(struct pairer *pairer, struct arena *arena, struct heap *heap)
{
    *pairer = (struct pairer){ .arena = arena, .heap = heap, .lineages.arena = arena };
    golden_graph_start(&pairer->graph, arena);
}

static bool is_in_doubt(const struct golden_value *value)
{
    return value->pairing && value->pairing->basis >= BY_ORIGIN;
}

static bool is_matched(const struct golden_value *value)
{
    return value->pairing && value->pairing->basis < BY_ORIGIN;
}

/* `values` has room for the maximum, and stays sorted. */
static void add_anchor(struct anchors *anchors, struct golden_value *value)
{
    int at = 0;
    if (value->is_constant || anchors->count > MAX_ANCHORS)
        return;
    while (at < anchors->count && anchors->values[at]->number < value->number)
        at++;
    if ((at < anchors->count && anchors->values[at] == value) || ++anchors->count > MAX_ANCHORS)
        return;
    memmove(&anchors->values[at + 1], &anchors->values[at], (size_t)(anchors->count - 1 - at) * sizeof(void *));
    anchors->values[at] = value;
}

static struct anchors actual_inputs(struct pairer *pairer, const struct provenance *provenance)
{
    struct golden_value *values[MAX_ANCHORS];
    struct anchors inputs = { 0, values, true };
    for (int i = 0; i < provenance->source_count; i++) {
        const struct anchors *source =
            map_get(&pairer->lineages, provenance->sources[i], strlen(provenance->sources[i]));
        for (int j = 0; source && j < smaller(source->count, MAX_ANCHORS); j++)
            add_anchor(&inputs, source->values[j]);
        inputs.is_direct &= !source || source->is_direct || !source->count;
    }
    inputs.values = arena_copy(pairer->arena, values, (size_t)smaller(inputs.count, MAX_ANCHORS) * sizeof(void *));
    return inputs;
}

static void add_golden_inputs(struct anchors *inputs, const struct golden_value *value, int *steps_left)
{
    for (size_t i = 0; i < value->sources.count && inputs->count <= MAX_ANCHORS; i++) {
        struct golden_value *source = value->sources.items[i];
        if (source->pairing || source->is_constant) {
            add_anchor(inputs, source);
        } else if (--*steps_left < 0) {
            inputs->count = MAX_ANCHORS + 1;
        } else {
            inputs->is_direct &= source->root != source;
            add_golden_inputs(inputs, source, steps_left);
        }
    }
}

/* Products have several spellings, and so have convolutions. */
static enum op_code kind_of(const struct op_def *def, const char *spelling)
{
    if ((def && def->traits & TRAIT_CONVOLVES) || strstr(spelling, ".convolution"))
        return OP_CONV2D;
    return !def ? ANY_OP : op_code_is_among(def->code, OPS(OP_DOT_GENERAL, OP_LINEAR)) ? OP_MATMUL : def->code;
}

static struct candidate examine(const struct search *search, struct golden_value *value)
{
    const struct provenance *ours = search->actual->provenance, *theirs = value->root->tensor->provenance;
    struct candidate candidate = { value };
    candidate.distance = arrangement_find(&value->tensor->tensor, &search->sample, &candidate.arrangement);
    if (!theirs->op)
        return candidate;
    struct anchors inputs = { 0, (struct golden_value *[MAX_ANCHORS]){ NULL }, true };
    add_golden_inputs(&inputs, value->root, &(int){ MOST_ANCESTORS });
    candidate.has_same_inputs = inputs.count == search->inputs.count && inputs.count <= MAX_ANCHORS &&
                                !memcmp(inputs.values, search->inputs.values, (size_t)inputs.count * sizeof(void *));
    candidate.is_direct = inputs.is_direct && search->inputs.is_direct;
    candidate.is_same_place = place_derives_from(ours->location.model, theirs->location.model);
    candidate.may_be_same_place = candidate.is_same_place || !ours->location.model || !theirs->location.model;
    enum op_code kind = kind_of(search->def, ours->op);
    candidate.is_same_kind = kind && kind == kind_of(value->root->def, theirs->op);
    return candidate;
}

static int merit(const struct candidate *candidate)
{
    return 16 * candidate->has_same_inputs + 8 * candidate->is_same_place + 4 * candidate->is_direct +
           2 * candidate->is_same_kind + (candidate->value->root == candidate->value);
}

/* Distances tell only if they are far apart, since x and x + epsilon are both as near as noise lets them be. */
static void keep_better(struct candidate *best, const struct candidate *other)
{
    if (best->value && other->distance > 1.5 * best->distance && best->distance < related)
        return;
    if (!best->value || (1.5 * other->distance < best->distance && other->distance < related) ||
        merit(other) > merit(best) || (merit(other) == merit(best) && other->value->number < best->value->number))
        *best = *other;
}

static bool has_doubtful_input(const struct anchors *inputs)
{
    for (int i = 0; i < smaller(inputs->count, MAX_ANCHORS); i++)
        if (is_in_doubt(inputs->values[i]) && !inputs->values[i]->pairing->is_followed)
            return true;
    return false;
}

/* Once the values have gone wrong, they can no longer tell an op from the first step of its decomposition. */
static bool may_be_kin(const struct search *search, const struct candidate *candidate)
{
    const struct golden_value *value = candidate->value;
    if (value->pairing || value->root != value || !candidate->has_same_inputs || only_rearranges(search->def))
        return false;
    if (value->is_constant)
        return candidate->is_same_place && value->sources.count && search->actual->provenance->source_count &&
               shape_equal(&value->tensor->tensor.shape, &search->sample.shape);
    if (has_doubtful_input(&search->inputs) && !(candidate->is_same_kind && candidate->is_direct))
        return candidate->distance < related;
    return candidate->may_be_same_place || candidate->distance < related;
}

static void consider(struct search *search, struct golden_value *value)
{
    if (tensor_count(&value->tensor->tensor) != tensor_count(&search->actual->tensor))
        return;
    struct candidate candidate = examine(search, value);
    if (candidate.distance < alike)
        keep_better(is_matched(value->root) ? &search->repeated : &search->nearest, &candidate);
    if (may_be_kin(search, &candidate))
        keep_better(&search->kin, &candidate);
}

static void enqueue(struct search *search, struct golden_value *value)
{
    size_t visit = search->pairer->graph.visits;
    if (value->visit != visit && search->queued < MOST_CANDIDATES) {
        value->visit = visit;
        search->queue[search->queued++] = value;
    }
}

/* A counterpart follows from each of the inputs, and the latest of them has the fewest followers. The place in the
 * model finds the way back where the two graphs have nothing in common. */
static void look_around(struct search *search)
{
    struct golden_graph *graph = &search->pairer->graph;
    int input_count = (int)smaller(search->inputs.count, MAX_ANCHORS);
    struct golden_value *neighbour = golden_from(graph, search->actual->provenance->location.model);
    graph->visits++;
    sample_take(&search->sample, &search->actual->tensor);
    for (int i = input_count; i-- > 0;)
        enqueue(search, search->inputs.values[i]);
    for (int next = 0; next < search->queued; next++) {
        struct golden_value *value = search->queue[next];
        consider(search, value);
        bool leads_on = !next || (next >= input_count && !is_matched(value));
        for (size_t i = 0; leads_on && i < value->users.count && i < MOST_USERS; i++)
            if (!is_matched(value->users.items[i]) || value->users.count < MOST_NEIGHBOURS)
                enqueue(search, value->users.items[i]);
    }
    for (int i = 0; neighbour && i < MOST_NEIGHBOURS; i++, neighbour = neighbour->neighbour)
        if (neighbour->visit != graph->visits)
            consider(search, neighbour);
}

static bool passes(const struct search *search, const struct candidate *candidate)
{
    if (!candidate->value)
        return false;
    struct heap *heap = search->pairer->heap;
    const struct buffer *mark = heap_mark(heap);
    const struct tensor *golden = &candidate->value->tensor->tensor;
    struct pair pair = pair_create(
        heap, arrangement_apply(&candidate->arrangement, *golden, search->sample.shape, heap), search->actual->tensor);
    bool does_pass = tolerance_passes(&(struct tolerance){ 0 }, &pair, heap);
    heap_rewind(heap, mark);
    return does_pass;
}

/* An elementwise op keeps the order of an operand that has its shape, and that order is known. */
static bool inherit_layout(const struct search *search, struct candidate *kin, const struct golden_value *operand)
{
    const struct pairing *input = operand->root->pairing;
    if (!input || !input->shape || !input->has_layout || !shape_equal(input->shape, &search->sample.shape) ||
        !shape_equal(&operand->tensor->tensor.shape, &kin->value->tensor->tensor.shape))
        return false;
    struct heap *heap = search->pairer->heap;
    const struct buffer *mark = heap_mark(heap);
    struct tensor ours = pairing_golden(input, heap);
    struct sample sample;
    sample_take(&sample, &ours);
    heap_rewind(heap, mark);
    return arrangement_find(&operand->tensor->tensor, &sample, &kin->arrangement) < alike;
}

static bool find_layout(const struct search *search, struct candidate *kin)
{
    const struct golden_value *value = kin->value;
    if (kin->distance < related)
        return true;
    for (size_t i = 0; value->def && value->def->traits & TRAIT_ELEMENTWISE && i < value->sources.count; i++)
        if (inherit_layout(search, kin, value->sources.items[i]))
            return true;
    kin->arrangement = (struct arrangement){ 0 };
    return shape_equal(&value->tensor->tensor.shape, &search->sample.shape);
}

static enum basis weigh(const struct search *search, struct candidate *kin)
{
    bool is_placed = kin->is_same_place || (kin->may_be_same_place && kin->is_same_kind);
    kin->has_layout = find_layout(search, kin);
    return kin->has_layout && is_placed && kin->is_direct && !has_doubtful_input(&search->inputs) ? BY_ORIGIN
                                                                                                  : BY_GUESS;
}

/* A value that is right was not made from wrong ones: those were steps of another way to the same end. Only an error
 * that is certain, and at another place, may have been drowned out. */
static void withdraw_doubts(const struct pairing *match, const struct anchors *inputs, int depth)
{
    for (int i = 0; depth < LIMIT_NESTING && i < smaller(inputs->count, MAX_ANCHORS); i++) {
        struct golden_value *input = inputs->values[i];
        struct pairing *doubt = is_in_doubt(input) ? input->pairing : NULL;
        if (!doubt || doubt->is_followed ||
            (doubt->basis == BY_ORIGIN && !place_derives_from(match->place, doubt->place)))
            continue;
        doubt->is_withdrawn = true;
        input->pairing = NULL;
        withdraw_doubts(match, &doubt->inputs, depth + 1);
    }
}

static struct pairing *pair_up(struct search *search, const struct candidate *candidate, enum basis basis)
{
    struct arena *arena = search->pairer->arena;
    struct golden_value *root = candidate->value->root;
    struct pairing *pairing = ARENA_NEW(arena, struct pairing, 1);
    *pairing = (struct pairing){ candidate->value, basis, .inputs = search->inputs };
    pairing->has_layout = basis == BY_VALUE || candidate->has_layout;
    pairing->is_same_op =
        basis == BY_VALUE ? candidate->has_same_inputs : basis == BY_ORIGIN && candidate->is_same_kind;
    pairing->shape = arena_copy(arena, &search->sample.shape, sizeof(struct shape));
    pairing->place = model_place_copy(arena, search->actual->provenance->location.model);
    if (candidate->arrangement.shape.rank)
        pairing->arrangement = arena_copy(arena, &candidate->arrangement, sizeof(struct arrangement));
    if (root->pairing && !root->pairing->is_followed)
        root->pairing->is_withdrawn = true;
    root->pairing = pairing;
    if (basis == BY_VALUE)
        withdraw_doubts(pairing, &search->inputs, 0);
    return pairing;
}

/* `stands_for` is the golden value that it is or repeats, if any. */
static struct pairing *find_in_other_text(struct search *search, struct golden_value **stands_for)
{
    const struct anchors *inputs = &search->inputs;
    bool repeats = only_rearranges(search->def) && inputs->is_direct && inputs->count <= 1;
    *stands_for = repeats && inputs->count ? inputs->values[0] : NULL;
    if ((repeats && (!*stands_for || !is_in_doubt(*stands_for))) || !tensor_count(&search->actual->tensor))
        return NULL;
    look_around(search);
    struct pairing *pairing = NULL;
    if (passes(search, &search->nearest))
        pairing = pair_up(search, &search->nearest, BY_VALUE);
    else if (search->kin.value && (search->kin.is_same_place || !passes(search, &search->repeated)))
        pairing = pair_up(search, &search->kin, weigh(search, &search->kin));
    else if (passes(search, &search->repeated))
        *stands_for = search->repeated.value->root;
    if (pairing)
        *stands_for = pairing->golden->root;
    return pairing;
}

/* An op of the same text is at the same line and column. So, by chance, may be one of another, but hardly from the same
 * place in the model too. */
bool pairer_knows_op(const struct pairer *pairer, const struct provenance *provenance)
{
    const struct golden_value *made = golden_made_by(&pairer->graph, provenance);
    if (!made)
        return !provenance->op || (!pairer->graph.by_text.count && !pairer->graph.arguments.count);
    const struct model_place *ours = provenance->location.model, *theirs = made->tensor->provenance->location.model;
    return !ours || !theirs || same_text(ours->text, theirs->text);
}

static struct pairing *find_by_name(struct search *search)
{
    struct pairer *pairer = search->pairer;
    struct golden_value *value = golden_named(&pairer->graph, search->actual->name);
    size_t position = search->actual->provenance->op ? SIZE_MAX : pairer->argument_count++;
    if (!value && position < pairer->graph.arguments.count)
        value = pairer->graph.arguments.items[position];
    if (!value)
        return NULL;
    struct pairing pairing = { value, BY_NAME, .inputs = search->inputs, .is_same_op = true, .has_layout = true };
    return value->pairing = arena_copy(pairer->arena, &pairing, sizeof pairing);
}

struct pairing *pairer_next(struct pairer *pairer, const struct named_tensor *actual)
{
    const struct provenance *provenance = actual->provenance;
    struct search search = { pairer, actual, traced_op_def(provenance->op), actual_inputs(pairer, provenance) };
    struct golden_value *stands_for = NULL;
    struct pairing *pairing;
    for (int i = 0; provenance->has_golden_sources && i < smaller(search.inputs.count, MAX_ANCHORS); i++)
        if (search.inputs.values[i]->pairing)
            search.inputs.values[i]->pairing->is_followed = true;
    pairer->had_sound_inputs = !has_doubtful_input(&search.inputs);
    if (pairer_knows_op(pairer, provenance)) {
        pairing = find_by_name(&search);
        stands_for = pairing ? pairing->golden : NULL;
    } else {
        pairing = find_in_other_text(&search, &stands_for);
    }
    struct anchors lineage = { search.inputs.count, search.inputs.values, false };
    if (stands_for)
        lineage = (struct anchors){ 1, arena_copy(pairer->arena, &stands_for, sizeof(void *)), true };
    *map_slot(&pairer->lineages, actual->name, strlen(actual->name)) =
        arena_copy(pairer->arena, &lineage, sizeof lineage);
    return pairing;
}

struct tensor pairing_golden(const struct pairing *pairing, struct heap *heap)
{
    struct tensor golden = pairing->golden->tensor->tensor;
    if (!pairing->shape)
        return golden;
    return arrangement_apply(pairing->arrangement ? pairing->arrangement : &(struct arrangement){ 0 }, golden,
                             *pairing->shape, heap);
}
