/* Ops that kept their name and changed their attributes, operands or results. The table at the end lists them. */
#include "mlir/upgrade.h"
#include "ops/builder.h"
#include "ops/infer.h"

struct old_form {
    unsigned dialects;
    enum op_code codes[5];
    const char *sign; /* the attribute that marks the old form; NULL if `convert` must look for itself */
    int last_month;
    const char *renamed; /* today's name of that attribute, if that is all there is to it */
    bool (*convert)(struct upgrade *upgrade);
};

/* The shape of the first operand or of the only result, which are yet to be verified; NULL if there is none. */
static const struct shape *input_shape(const struct op *op)
{
    return op_operand(op, 0) && op_operand_type(op, 0)->kind == TYPE_TENSOR ? op_operand_shape(op, 0) : NULL;
}

static const struct shape *result_shape(const struct op *op)
{
    return sole_tensor_result(op) ? &op->results->type->shape : NULL;
}

static bool take_flag(struct upgrade *upgrade, const char *name)
{
    const struct attr *attr = take_attr(upgrade, name);
    return attr && attr->kind == ATTR_BOOL && attr->integer;
}

/* Makes one list of the scalars STEM_PART, if the op has the first of them. */
static bool join_scalars(struct upgrade *upgrade, const char *name, const char *stem, const char *const *parts)
{
    int64_t items[4];
    int count = 0;
    for (; parts[count]; count++) {
        struct phrase key = phrase_printf("%s_%s", stem, parts[count]);
        const struct attr *attr = take_attr(upgrade, key.text);
        if (!attr && !count)
            return true;
        if (!attr || attr->kind != ATTR_INT)
            return op_error(upgrade->diag, upgrade->op, "needs the integer attribute %s", key.text);
        items[count] = attr->integer;
    }
    set_attr(upgrade, name, attr_ints(upgrade->module, (struct ints){ count, items }));
    return true;
}

static bool join_window(struct upgrade *upgrade)
{
    static const char *const axes[] = { "height", "width", NULL }, *const sides[] = { "top", "left", "bottom", "right",
                                                                                      NULL };
    return join_scalars(upgrade, upgrade->op->dialect == TTIR ? "kernel" : "kernel_size", "kernel", axes) &&
           join_scalars(upgrade, "stride", "stride", axes) && join_scalars(upgrade, "dilation", "dilation", axes) &&
           join_scalars(upgrade, "padding", "padding", axes) && join_scalars(upgrade, "padding", "padding", sides);
}

/* `dimension` gave the result dim that each input dim lands on. */
static bool convert_broadcast(struct upgrade *upgrade)
{
    struct op *op = upgrade->op;
    const struct shape *input = input_shape(op), *result = result_shape(op);
    struct ints places;
    if (!integers_of(upgrade, take_attr(upgrade, "dimension"), &places) || !input || !result ||
        input->rank > result->rank)
        return op_error(upgrade->diag, op, "needs a list of dims and a result of at least its input's rank");
    struct shape aligned = *result, repeats = *result;
    for (int axis = 0; axis < result->rank; axis++)
        aligned.dims[axis] = 1;
    for (int axis = 0, previous = -1; axis < input->rank; axis++) {
        int64_t place = places.count == input->rank ? places.items[axis] : axis + result->rank - input->rank;
        if (place <= previous || place >= result->rank)
            return op_error(upgrade->diag, op, "dimension %s must rise, and stay below rank %d",
                            ints_phrase(places).text, result->rank);
        aligned.dims[previous = (int)place] = input->dims[axis];
    }
    for (int axis = 0; axis < result->rank; axis++)
        repeats.dims[axis] = aligned.dims[axis] == 1 ? result->dims[axis] : 1;
    set_attr(upgrade, "broadcast_dimensions", attr_shape(upgrade->module, &repeats));
    if (aligned.rank != input->rank) {
        struct builder builder = builder_at(upgrade->function, op);
        const struct type *type = type_with_shape(upgrade->module, op_operand_type(op, 0), aligned);
        struct dict attrs = DICT({ "shape", attr_shape(upgrade->module, &aligned) });
        op_set_operand(op, 0, build_as(&builder, type, OP_RESHAPE, VALUES(op_operand(op, 0)), attrs));
    }
    return true;
}

static bool convert_prod(struct upgrade *upgrade)
{
    if (take_flag(upgrade, "all_dimensions"))
        take_attr(upgrade, "dim_arg");
    return true;
}

/* Before there was a keep_dim, the result's rank told. */
static bool convert_argmax(struct upgrade *upgrade)
{
    const struct shape *input = input_shape(upgrade->op), *result = result_shape(upgrade->op);
    if (!dict_get(upgrade->op->attrs, "keep_dim"))
        set_attr(upgrade, "keep_dim", attr_bool(upgrade->module, input && result && input->rank == result->rank));
    return true;
}

static struct value *build_scalar(struct upgrade *upgrade, const struct attr *value, enum dtype dtype)
{
    struct builder builder = builder_at(upgrade->function, upgrade->op);
    const struct type *type = type_tensor(upgrade->module, SHAPE(1), dtype);
    struct dict attrs = DICT({ "shape", attr_shape(upgrade->module, &type->shape) }, { "fill_value", value });
    return build_as(&builder, type, OP_FULL, NO_VALUES, attrs);
}

/* Scales and zero points were attributes with the names that the operands have now. */
static bool convert_quantization(struct upgrade *upgrade)
{
    struct op *op = upgrade->op;
    for (int i = 1; i < op->operand_count; i++) {
        const char *name = op_operand_def(op, i)->name;
        const struct attr *attr = op_operand(op, i) ? NULL : take_attr(upgrade, name);
        if (attr)
            op_set_operand(op, i, build_scalar(upgrade, attr, strstr(name, "scale") ? DTYPE_F32 : DTYPE_I32));
    }
    return true;
}

/* Training in TTIR also gives the batch's mean and variance now. */
static bool convert_batch_norm(struct upgrade *upgrade)
{
    struct op *op = upgrade->op;
    if (!take_flag(upgrade, "training") || op->result_count != 1)
        return true;
    op->def = op_def_of(op->dialect, OP_BATCH_NORM_TRAINING);
    if (op->dialect == TTNN)
        return true;
    if (!dict_get(op->attrs, "momentum"))
        set_attr(upgrade, "momentum", attr_float(upgrade->module, 0.1));
    struct value *results = ARENA_NEW(upgrade->module->arena, struct value, 3);
    results[0] = (struct value){ op->results->type, op, .name = op->results->name };
    for (int i = 1; i < 3; i++)
        results[i] = (struct value){ op_operand(op, 2 + i) ? op_operand_type(op, 2 + i) : op->results->type, op };
    value_replace_uses(op->results, results);
    op->results = results;
    op->result_count = 3;
    return true;
}

/* Updating a cache used to return it. */
static bool convert_cache_update(struct upgrade *upgrade)
{
    enum { LAST_RETURNED_CACHE = 202607 };
    struct op *op = upgrade->op;
    const struct type *returned = sole_tensor_result(op);
    if (!returned || !input_shape(op))
        return true;
    const struct type *cache = op_operand_type(op, 0);
    if (!shape_equal(&cache->shape, &returned->shape) || cache->dtype != returned->dtype)
        return op_error(upgrade->diag, op, "returns its cache, which is %s, but declares %s", type_phrase(cache).text,
                        type_phrase(returned).text);
    parser_date(upgrade->parser, LAST_RETURNED_CACHE);
    value_replace_uses(op->results, op_operand(op, 0));
    op->result_count = 0;
    return true;
}

/* ttnn.to_layout could also move a tensor, which only to_tensor_spec does now. On the device, one kernel changes both
 * layout and memory, so that stays a to_layout. */
static bool convert_to_layout(struct upgrade *upgrade)
{
    enum { LAST_MOVING_TO_LAYOUT = 202607 };
    struct op *op = upgrade->op;
    const struct placement *from = input_shape(op) ? op_operand_type(op, 0)->placement : NULL;
    const struct placement *to = result_shape(op) ? op->results->type->placement : NULL;
    if (from && to && !upgrade->parser->states_date && !placement_same_memory(from, to)) {
        if (from->layout == to->layout || from->memory == MEMORY_HOST || to->memory == MEMORY_HOST)
            op->def = op_def_of(TTNN, OP_TO_TENSOR_SPEC);
        parser_date(upgrade->parser, LAST_MOVING_TO_LAYOUT);
    }
    return true;
}

/* The region of the StableHLO-style scatter either yields its second argument, the update, or combines the two. */
static bool convert_scatter_region(struct upgrade *upgrade)
{
    static const char *const combiners[][2] = { { "\"ttir.add\"", "sum" },
                                                { "\"ttir.multiply\"", "prod" },
                                                { "\"ttir.maximum\"", "max" },
                                                { "\"ttir.minimum\"", "min" } };
    const struct attr *region = take_attr(upgrade, KEY_REGIONS);
    struct excerpt update = { 0 }, last_value = { 0 };
    const char *reduction = "invalid";
    int value_count = 0, op_count = 0;
    for (struct lexer lexer = lexer_start(excerpt_of(region->kind == ATTR_OPAQUE ? region->text : ""));
         lexer.kind != TOKEN_END; lexer_advance(&lexer)) {
        if (lexer.kind == TOKEN_VALUE) {
            last_value = lexer.token;
            update = ++value_count == 2 ? lexer.token : update;
        }
        op_count += lexer.kind == TOKEN_STRING && !excerpt_is(lexer.token, "\"ttir.yield\"");
        for (size_t i = 0; i < COUNT_OF(combiners); i++)
            reduction = excerpt_is(lexer.token, combiners[i][0]) ? combiners[i][1] : reduction;
    }
    bool yields_update = value_count > 2 && update.length == last_value.length &&
                         memcmp(update.start, last_value.start, update.length) == 0;
    if (yields_update)
        return true;
    if (op_count != 1 || same_text(reduction, "invalid"))
        return op_fault(upgrade->diag, upgrade->op, FAULT_UNSUPPORTED,
                        "has a region that neither yields the update nor takes one sum, product, maximum or minimum");
    set_attr(upgrade, "scatter_reduce_type",
             attr_text(upgrade->module, ATTR_OPAQUE, phrase_printf("#ttcore.reduce_type<%s>", reduction).text));
    return true;
}

/* Collectives went along the mesh's rows, unless they listed replica_groups, which the row still understands. */
static bool convert_collective(struct upgrade *upgrade)
{
    enum { LAST_WITHOUT_CLUSTER_AXIS = 202502 };
    static const char *const retired[] = { "dim", "scatter_dim", "scatter_num", "channel_handle",
                                           "use_global_device_ids" };
    const struct op *op = upgrade->op;
    if (dict_get(op->attrs, "cluster_axis"))
        return true;
    parser_date(upgrade->parser, LAST_WITHOUT_CLUSTER_AXIS);
    for (size_t i = 0; op_is(op, OP_ALL_REDUCE) && i < COUNT_OF(retired); i++)
        take_attr(upgrade, retired[i]);
    if (!dict_get(op->attrs, "replica_groups"))
        set_attr(upgrade, "cluster_axis", attr_int(upgrade->module, 1));
    return true;
}

/* What shard_shape alone means depends on the mesh, so the row keeps that form. */
static bool date_mesh_shard(struct upgrade *upgrade)
{
    enum { LAST_WITHOUT_SHARD_DIMS = 202502 };
    if (!dict_get(upgrade->op->attrs, "shard_dims"))
        parser_date(upgrade->parser, LAST_WITHOUT_SHARD_DIMS);
    return true;
}

/* An nnz of 0 meant that none is given, and is now an error. A module with attributes comes from a compiler, whose
 * verifier has passed it, and a function with no module is an excerpt of unknown date. */
static bool convert_nnz(struct upgrade *upgrade)
{
    enum { LAST_WITH_ZERO_NNZ = 202605 };
    const struct attr *nnz = dict_get(upgrade->op->attrs, "nnz");
    bool is_excerpt = !upgrade->parser->scope_count;
    if (!nnz || nnz->kind != ATTR_INT || nnz->integer || !(is_excerpt || upgrade->module->attrs.count))
        return true;
    if (is_excerpt)
        op_report(upgrade->diag, upgrade->op, SEVERITY_WARNING, FAULT_INVALID,
                  "has nnz = 0, which is read as not given; tt-mlir refuses it since 2026-05-22");
    take_attr(upgrade, "nnz");
    parser_date(upgrade->parser, LAST_WITH_ZERO_NNZ);
    return true;
}

/* For two weeks a decode mask had the users in dim 1, as the query has. */
static bool date_decode_mask(struct upgrade *upgrade)
{
    enum { LAST_WITH_USERS_SECOND = 202605 };
    const struct value *mask = op_named_operand(upgrade->op, "attention_mask");
    if (mask && mask->type->shape.rank == 4 && mask->type->shape.dims[1] > 1)
        parser_date(upgrade->parser, LAST_WITH_USERS_SECOND);
    return true;
}

static const struct old_form old_forms[] = {
    { TTIR, { OP_BROADCAST }, "dimension", 202501, .convert = convert_broadcast },
    { TTNN, { OP_REPEAT }, "shape", 202501, "repeat_dims" },
    { TTIR | TTNN, { OP_CONV2D }, "stride_height", 202502, .convert = join_window },
    { TTNN, { OP_MAX_POOL2D }, "stride_height", 202503, .convert = join_window },
    { TTIR, { OP_MAX_POOL2D, OP_AVG_POOL2D }, "stride_height", 202507, .convert = join_window },
    { TTIR | TTNN, { OP_ALL_GATHER }, "dim", 202502, "all_gather_dim" },
    { TTNN, { OP_ALL_REDUCE, OP_REDUCE_SCATTER }, "math_op", 202502, "reduce_type" },
    { TTNN, { OP_REDUCE_SCATTER }, "scatter_split_dim", 202502, "scatter_dim" },
    { TTIR | TTNN, { OP_ALL_GATHER, OP_ALL_REDUCE, OP_REDUCE_SCATTER }, .convert = convert_collective },
    { TTIR | TTNN, { OP_MESH_SHARD }, .convert = date_mesh_shard },
    { TTIR | TTNN, { OP_ARGMAX }, .convert = convert_argmax },
    { TTNN, { OP_FULL }, "fillValue", 202505, "fill_value" },
    { TTNN, { OP_PROD }, "all_dimensions", 202505, .convert = convert_prod },
    { TTNN, { OP_QUANTIZE, OP_DEQUANTIZE }, "scale", 202505, .convert = convert_quantization },
    { TTNN, { OP_REQUANTIZE }, "in_scale", 202505, .convert = convert_quantization },
    { TTIR | TTNN, { OP_BATCH_NORM_INFERENCE }, "training", 202510, .convert = convert_batch_norm },
    { TTNN, { OP_POINT_TO_POINT }, "send_coord", 202511, "sender_coord" },
    { TTNN, { OP_POINT_TO_POINT }, "receive_coord", 202511, "receiver_coord" },
    { TTIR, { OP_SCATTER_SLICES }, KEY_REGIONS, 202511, .convert = convert_scatter_region },
    { TTIR,
      { OP_UPDATE_CACHE, OP_FILL_CACHE, OP_PAGED_UPDATE_CACHE, OP_PAGED_FILL_CACHE },
      .convert = convert_cache_update },
    { TTNN, { OP_TO_LAYOUT }, .convert = convert_to_layout },
    { TTIR | TTNN, { OP_SCALED_DOT_PRODUCT_ATTENTION_DECODE }, .convert = date_decode_mask },
    { TTIR | TTNN, { OP_SPARSE_MATMUL }, .convert = convert_nnz },
};

_Static_assert(COUNT_OF(old_forms) <= 64, "a set of forms is a uint64_t");

uint64_t old_forms_of(const struct op_def *def, enum dialect dialect)
{
    uint64_t forms = 0;
    for (size_t i = 0; i < COUNT_OF(old_forms); i++)
        if ((old_forms[i].dialects & dialect) && op_code_is_among(def->code, old_forms[i].codes))
            forms |= UINT64_C(1) << i;
    return forms;
}

bool upgrade_old_forms(struct upgrade *upgrade, uint64_t forms)
{
    for (; forms; forms &= forms - 1) {
        const struct old_form *form = &old_forms[__builtin_ctzll(forms)];
        if (form->sign && !dict_get(upgrade->op->attrs, form->sign))
            continue;
        if (form->sign)
            parser_date(upgrade->parser, form->last_month);
        if (form->renamed)
            set_attr(upgrade, form->renamed, take_attr(upgrade, form->sign));
        else if (!form->convert(upgrade))
            return false;
    }
    return true;
}
