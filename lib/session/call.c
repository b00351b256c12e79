/* Turns a C++ call back into the op that it was written from, and executes that. */
#include "session/session.h"

enum { MEMORY_WORDS = 2, SHARD_WORDS = 5, RANGE_WORDS = 4 };

struct overload {
    const struct op_def *def;
    struct signature signature;
    struct overload *next;
};

static void index_overloads(struct ttpipe_session *session)
{
    for (const struct op_family *family = op_families; family->name; family++) {
        for (const struct op_def *def = family->ops; def->code; def++) {
            if (!def->call || !(def->dialects & TTNN))
                continue;
            struct overload *overload = ARENA_NEW(&session->arena, struct overload, 1);
            *overload = (struct overload){ def, signature_of(def, &session->arena) };
            void **first =
                map_slot(&session->overloads, overload->signature.function, strlen(overload->signature.function));
            overload->next = *first;
            *first = overload;
        }
    }
}

static bool fits(const struct op_def *def, const struct parameter *parameter, const struct ttpipe_argument *argument)
{
    enum ttpipe_kind kind = argument ? argument->kind : TTPIPE_NOTHING;
    const struct attr_def *attr = parameter->kind == PARAMETER_ATTR ? op_def_attr(def, TTNN, parameter->text) : NULL;
    unsigned flags = parameter->kind == PARAMETER_OPERAND ? def->operands[parameter->operand].flags
                     : attr                               ? attr->flags
                                                          : OPTIONAL;
    if (kind == TTPIPE_NOTHING)
        return flags & OPTIONAL;
    switch (parameter->kind) {
    case PARAMETER_OPERAND:
        return kind == (flags & DEVICE ? TTPIPE_DEVICE : flags & VARIADIC ? TTPIPE_TENSORS : TTPIPE_TENSOR);
    case PARAMETER_ATTR:
        return kind > TTPIPE_DEVICE;
    case PARAMETER_DTYPE:
        return kind == TTPIPE_DTYPE;
    case PARAMETER_LAYOUT:
        return kind == TTPIPE_LAYOUT;
    case PARAMETER_MEMORY:
        return kind == TTPIPE_MEMORY;
    default: /* a literal true or false may be all that tells two rows apart */
        return kind > TTPIPE_DEVICE &&
               (kind != TTPIPE_BOOL || same_text(parameter->text, argument->integer ? "true" : "false"));
    }
}

/* Trailing arguments may be left out, so of the rows that fit, the first of those that take the fewest is meant. */
static const struct overload *resolve(struct ttpipe_session *session, const struct ttpipe_call *call)
{
    if (!session->overloads.count)
        index_overloads(session);
    const struct overload *best = NULL,
                          *overload = map_get(&session->overloads, call->function, strlen(call->function));
    for (; overload; overload = overload->next) {
        bool matches = call->count <= (size_t)overload->signature.count;
        for (int i = 0; matches && i < overload->signature.count; i++)
            matches = fits(overload->def, &overload->signature.parameters[i],
                           (size_t)i < call->count ? &call->arguments[i] : NULL);
        if (matches && (!best || overload->signature.count <= best->signature.count))
            best = overload;
    }
    return best;
}

static const struct shape *shape_of(struct ttpipe_session *session, const struct ttpipe_argument *argument)
{
    struct shape shape = { 0 };
    for (size_t i = 0; i < argument->count && shape.rank < MAX_RANK; i++)
        shape_append(&shape, argument->integers[i]);
    if (shape_is_valid(&shape))
        return arena_copy(&session->arena, &shape, sizeof shape);
    diag_error(&session->diag, NOWHERE, FAULT_INVALID, "%s is not a possible shape", shape_phrase(&shape).text);
    return NULL;
}

static const struct placement *memory_of(struct arena *arena, const struct ttpipe_argument *argument)
{
    const int64_t *words = argument->integers;
    struct placement *placement = ARENA_NEW(arena, struct placement, 1);
    *placement = (struct placement){ .memory = (enum memory)words[0], .sharding = (enum sharding)words[1] };
    if (argument->count == MEMORY_WORDS || !placement->sharding)
        return placement;
    placement->column_major = words[2];
    placement->shard_height = words[3];
    placement->shard_width = words[4];
    placement->range_count = (argument->count - SHARD_WORDS) / RANGE_WORDS;
    struct core_range *ranges = ARENA_NEW(arena, struct core_range, placement->range_count);
    for (size_t i = 0; i < placement->range_count; i++) {
        const int64_t *corners = words + SHARD_WORDS + RANGE_WORDS * i;
        ranges[i] =
            (struct core_range){ (int32_t)corners[0], (int32_t)corners[1], (int32_t)corners[2], (int32_t)corners[3] };
    }
    placement->ranges = ranges;
    return placement;
}

static void state(struct ttpipe_session *session, struct stated_result *stated, const struct ttpipe_argument *argument)
{
    static const enum layout layouts[] = { LAYOUT_ROW_MAJOR, LAYOUT_TILE };
    if (argument->kind == TTPIPE_DTYPE) {
        enum dtype *dtype = ARENA_NEW(&session->arena, enum dtype, 1);
        dtype_from_name(argument->text, dtype);
        stated->dtype = dtype;
    } else if (argument->kind == TTPIPE_LAYOUT) {
        stated->layout = &layouts[argument->integer];
    } else if (argument->kind == TTPIPE_MEMORY) {
        stated->memory = memory_of(&session->arena, argument);
    }
}

static const struct attr *dense_of(struct ttpipe_session *session, const struct ttpipe_argument *argument)
{
    const struct shape *shape = shape_of(session, argument);
    enum dtype dtype = DTYPE_F32;
    dtype_from_name(argument->text, &dtype);
    if (!shape || (argument->integer != 1 && argument->integer != shape_count(shape)))
        return NULL;
    return attr_dense(session->module, type_tensor(session->module, *shape, dtype), argument->data,
                      argument->integer == 1);
}

static const struct attr *attr_of(struct ttpipe_session *session, const struct ttpipe_argument *argument)
{
    struct module *module = session->module;
    switch (argument->kind) {
    case TTPIPE_BOOL:
        return attr_bool(module, argument->integer);
    case TTPIPE_INTEGER:
        return attr_int(module, argument->integer);
    case TTPIPE_REAL:
        return attr_float(module, argument->real);
    case TTPIPE_INTEGERS:
        return attr_ints(module, (struct ints){ (int)argument->count, argument->integers });
    case TTPIPE_STRING:
        return attr_text(module, ATTR_STRING, argument->text);
    case TTPIPE_OPAQUE:
        return attr_text(module, ATTR_OPAQUE, argument->text);
    case TTPIPE_DTYPE:
        return attr_text(module, ATTR_OPAQUE, phrase_printf("#ttcore.supportedDataTypes<%s>", argument->text).text);
    case TTPIPE_LAYOUT:
        return attr_text(module, ATTR_OPAQUE, argument->integer ? "#ttnn.layout<tile>" : "#ttnn.layout<row_major>");
    case TTPIPE_ELEMENTS:
        return dense_of(session, argument);
    default:
        return NULL;
    }
}

struct execution_request {
    struct ttpipe_session *session;
    const struct ttpipe_call *call;
    struct ttpipe_tensor **results;

    struct op *op;
    struct handle **operands;
    struct stated_result stated;
};

static int operand_count(const struct overload *overload, const struct ttpipe_call *call)
{
    int count = op_def_operand_count(overload->def);
    for (size_t i = 0; i < call->count; i++)
        if (call->arguments[i].kind == TTPIPE_TENSORS)
            count += (int)call->arguments[i].count - 1;
    return count;
}

static bool take_argument(struct execution_request *request, const struct parameter *parameter,
                          const struct ttpipe_argument *argument)
{
    struct ttpipe_session *session = request->session;
    struct op *op = request->op;
    if (parameter->kind == PARAMETER_ATTR) {
        const struct attr *attr = attr_of(session, argument);
        if (attr)
            dict_set(session->module, &op->attrs, parameter->text, attr);
    } else if (parameter->kind == PARAMETER_OPERAND) {
        for (size_t i = 0; i < argument->count; i++) {
            if (!session_has_value(session, argument->tensors[i], op->location))
                return false;
            op_set_operand(op, parameter->operand + (int)i, &argument->tensors[i]->value);
            request->operands[parameter->operand + (int)i] = &argument->tensors[i]->handle;
        }
        if (argument->kind == TTPIPE_DEVICE)
            op_set_operand(
                op, parameter->operand,
                arena_copy(&session->arena, &(struct value){ type_device(session->module) }, sizeof(struct value)));
    } else if (parameter->kind != PARAMETER_LITERAL) {
        state(session, &request->stated, argument);
    }
    return true;
}

static bool rebuild_op(struct execution_request *request, int declared_count)
{
    struct ttpipe_session *session = request->session;
    const struct ttpipe_call *call = request->call;
    struct location location = { call->file, (uint32_t)call->line, 1 };
    const struct overload *overload = resolve(session, call);
    if (!overload)
        return diag_error(&session->diag, location, FAULT_UNSUPPORTED,
                          "ttnn::%s is not simulated with these arguments; see ttpipe-ops(7)", call->function);
    const struct op_def *def = overload->def;
    int result_count = def->results == NO_RESULTS ? 0 : (int)larger(def->results, larger(declared_count, 1));
    struct op *op = request->op = op_create(session->module, operand_count(overload, call), result_count);
    op->def = def;
    op->dialect = TTNN;
    op->spelling = arena_printf(&session->arena, "ttnn.%s", op_def_name(def, TTNN));
    op->location = location;
    request->operands = ARENA_NEW(&session->arena, struct handle *, op->operand_count);
    for (size_t i = 0; i < call->count; i++)
        if (!take_argument(request, &overload->signature.parameters[i], &call->arguments[i]))
            return false;
    if (!declared_count || declared_count != result_count)
        return derive_result_types(session->module, op, request->stated, &session->diag);
    for (int i = 0; i < result_count; i++)
        op->results[i].type = session->declared[i];
    return true;
}

static bool execute(void *context)
{
    struct execution_request *request = context;
    struct ttpipe_session *session = request->session;
    int declared_count = session->declared_count;
    session->declared_count = 0;
    if (!rebuild_op(request, declared_count) || !machine_can_execute(request->op, &session->diag))
        return false;
    struct op *op = request->op;
    struct handle results[MAX_CALL_RESULTS] = { 0 };
    if (!machine_execute(&session->machine, &(struct instruction){ op, request->operands, results })) {
        for (int i = 0; i < op->result_count; i++)
            machine_drop(&session->machine, &results[i]);
        return false;
    }
    if (op->operand_count && request->operands[0] && request->operands[0]->freed_by)
        handle_stop_reading(request->operands[0]);
    for (int i = 0; i < op->result_count; i++)
        request->results[i] = arena_copy(&session->arena, &(struct ttpipe_tensor){ op->results[i], results[i] },
                                         sizeof(struct ttpipe_tensor));
    return true;
}

int ttpipe_execute(struct ttpipe_session *session, const struct ttpipe_call *call, struct ttpipe_tensor **results)
{
    _Static_assert((int)TTPIPE_MAX_RESULTS == (int)MAX_CALL_RESULTS, "the header leaves room for every result");
    struct execution_request request = { session, call, results };
    return session_do(session, execute, &request) ? request.op->result_count : -1;
}

struct declaration {
    struct ttpipe_session *session;
    const struct ttpipe_argument *four;
};

static bool declare_result(void *context)
{
    struct declaration *declaration = context;
    struct ttpipe_session *session = declaration->session;
    struct stated_result stated = { 0 };
    const struct shape *shape = shape_of(session, declaration->four);
    if (!shape)
        return false;
    for (int i = 1; i < 4; i++)
        state(session, &stated, &declaration->four[i]);
    if (!stated.dtype || session->declared_count == MAX_CALL_RESULTS)
        return diag_trouble(&session->diag, "TTPIPE_NEXT_RESULT takes a shape and a dtype, once for each result");
    const struct type *type = type_tensor(session->module, *shape, *stated.dtype);
    session->declared[session->declared_count++] = stated_type(session->module, type, stated);
    return true;
}

bool ttpipe_declare_result(struct ttpipe_session *session, const struct ttpipe_argument *four)
{
    return session_do(session, declare_result, &(struct declaration){ session, four });
}
