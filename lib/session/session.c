/* A session's life, and its tensors' way in from files and out again. */
#include "session/session.h"

#include <stdlib.h>

#include "analysis/target.h"
#include "ops/builder.h"
#include "run/bind.h"
#include "run/request.h"

static void collect_message(void *listener, const struct message *message)
{
    struct ttpipe_session *session = listener;
    size_t length = strlen(session->message);
    if (session->diag.error_count)
        snprintf(session->message + length, sizeof session->message - length, "%s%s", length ? "\n" : "",
                 message->line);
    else
        fprintf(stderr, "%s\n", message->line);
}

bool session_do(struct ttpipe_session *session, bool (*work)(void *context), void *context)
{
    if (!session->is_open)
        return false;
    session->diag.error_count = 0;
    *session->message = '\0';
    bool succeeded = diag_guard(&session->diag, work, context);
    heap_sweep(&session->heap);
    return succeeded;
}

bool session_has_value(struct ttpipe_session *session, const struct ttpipe_tensor *tensor, struct location location)
{
    return tensor ||
           diag_error(&session->diag, location, FAULT_INVALID, "a ttnn::Tensor is used before it has a value");
}

struct opening {
    struct ttpipe_session *session;
    const char *runtime, *system;
    struct mesh mesh;
};

static bool start(void *context)
{
    struct opening *opening = context;
    struct ttpipe_session *session = opening->session;
    struct module *module = session->module = module_create(&session->arena);
    if (!date_from_text(opening->runtime, &module->date))
        return diag_trouble(&session->diag, "TTPIPE_RUNTIME must be YYYY-MM, not '%s'", opening->runtime);
    dict_set(module, &module->attrs, KEY_SYSTEM, attr_text(module, ATTR_OPAQUE, opening->system));
    struct phrase device = phrase_printf("meshShape = %dx%d", opening->mesh.rows, opening->mesh.columns);
    dict_set(module, &module->attrs, KEY_DEVICE, attr_text(module, ATTR_OPAQUE, device.text));
    if (!module_target(module, NULL, &session->options.target, &session->diag))
        return false;
    machine_start(&session->machine, &session->options, module, &session->arena, &session->heap);
    return true;
}

struct ttpipe_session *ttpipe_open(const char *runtime, const char *system, int mesh_rows, int mesh_columns)
{
    struct ttpipe_session *session = calloc(1, sizeof *session);
    if (!session)
        return NULL;
    session->diag = (struct diag){ "ttpipe", .listen = collect_message, .listener = session };
    session->arena.diag = session->heap.diag = &session->diag;
    session->overloads.arena = &session->arena;
    session->is_open =
        diag_guard(&session->diag, start, &(struct opening){ session, runtime, system, { mesh_rows, mesh_columns } });
    return session;
}

void ttpipe_close(struct ttpipe_session *session)
{
    if (!session)
        return;
    heap_free(&session->heap);
    arena_free(&session->arena);
    free(session);
}

const char *ttpipe_message(const struct ttpipe_session *session)
{
    return session->message;
}

int ttpipe_status(const struct ttpipe_session *session)
{
    return session->diag.status;
}

struct sharing {
    struct ttpipe_session *session;
    struct ttpipe_tensor *tensor, *shared;
};

static bool share(void *context)
{
    struct sharing *sharing = context;
    if (!session_has_value(sharing->session, sharing->tensor, NOWHERE))
        return false;
    const struct handle *handle = &sharing->tensor->handle;
    struct ttpipe_tensor *shared = sharing->shared = ARENA_NEW(&sharing->session->arena, struct ttpipe_tensor, 1);
    shared->value = (struct value){ handle->value->type, handle->value->producer };
    handle_pass(&shared->handle, &shared->value, handle);
    shared->handle.freed_by = handle->freed_by;
    return true;
}

struct ttpipe_tensor *ttpipe_share(struct ttpipe_session *session, struct ttpipe_tensor *tensor)
{
    struct sharing sharing = { session, tensor };
    return session_do(session, share, &sharing) ? sharing.shared : NULL;
}

static bool drop(void *context)
{
    struct sharing *sharing = context;
    machine_drop(&sharing->session->machine, &sharing->tensor->handle);
    return true;
}

/* Not by session_do: this runs while an exception unwinds, and must leave its message alone. */
void ttpipe_release(struct ttpipe_session *session, struct ttpipe_tensor *tensor)
{
    diag_guard(&session->diag, drop, &(struct sharing){ session, tensor });
}

struct transfer {
    struct ttpipe_session *session;
    const char *path, *name;
    struct ttpipe_ports ports;
};

/* A function that takes these tensors and returns them, so that tt-run's own code can bind and write them. */
static struct function *function_of_ports(const struct transfer *transfer)
{
    struct module *module = module_create(&transfer->session->arena);
    int count = (int)transfer->ports.count;
    struct function *function = module_add_function(module, transfer->name, count, count);
    for (int i = 0; i < count; i++) {
        const struct ttpipe_port *port = &transfer->ports.ports[i];
        struct dict *attrs = &function->argument_attrs[i];
        function->arguments[i].type = function->result_types[i] = transfer->ports.tensors[i]->value.type;
        if (*port->name)
            dict_set(module, attrs, "ttir.name", attr_text(module, ATTR_STRING, port->name));
        if (port->is_presharded)
            dict_set(module, attrs, "ttcore.shard_status", attr_text(module, ATTR_STRING, "presharded"));
        function->result_attrs[i] = *attrs;
    }
    struct builder builder = { module, function, .dialect = FUNC, .spelling = "func.return" };
    struct value **returned = ARENA_NEW(module->arena, struct value *, count);
    for (int i = 0; i < count; i++)
        returned[i] = &function->arguments[i];
    build_op(&builder, OP_RETURN, (struct values){ count, returned }, NO_ATTRS, 0);
    return function;
}

static bool load(void *context)
{
    struct transfer *transfer = context;
    struct ttpipe_session *session = transfer->session;
    struct bundle inputs = { &session->arena, &session->heap };
    struct binding binding = { function_of_ports(transfer), &inputs, mesh_size(session->options.target.mesh) };
    struct tensor *arguments = ARENA_NEW(&session->arena, struct tensor, transfer->ports.count);
    if (!bundle_read(&inputs, transfer->path) || !bind_arguments(&binding, arguments))
        return false;
    for (size_t i = 0; i < transfer->ports.count; i++) {
        machine_fill(&session->machine, &transfer->ports.tensors[i]->handle, &arguments[i]);
        buffer_release(arguments[i].buffer);
    }
    return true;
}

bool ttpipe_load(struct ttpipe_session *session, const char *path, const char *function, struct ttpipe_ports inputs)
{
    return session_do(session, load, &(struct transfer){ session, path, function, inputs });
}

static bool save(void *context)
{
    struct transfer *transfer = context;
    struct ttpipe_session *session = transfer->session;
    struct function *function = function_of_ports(transfer);
    struct handle **returned = ARENA_NEW(&session->arena, struct handle *, function->result_count);
    struct tensor *results = ARENA_NEW(&session->arena, struct tensor, function->result_count);
    for (int i = 0; i < function->result_count; i++)
        returned[i] = &transfer->ports.tensors[i]->handle;
    struct instruction returning = { function->last, returned };
    if (!machine_check_alive(&session->machine, &returning) ||
        !machine_return(&session->machine, function, &returning, results))
        return false;
    struct tensor_list list = { "result", function->result_count, results, function->result_attrs };
    return tensor_list_save(&list, transfer->path, &session->arena, &session->heap);
}

bool ttpipe_save(struct ttpipe_session *session, const char *path, struct ttpipe_ports results)
{
    return session_do(session, save, &(struct transfer){ session, path, "main", results });
}
