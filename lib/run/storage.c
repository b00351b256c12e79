#include "run/storage.h"

#include "kernels/block_float.h"
#include "kernels/copy.h"
#include "ops/execution.h"

static void for_each_buffer(const struct storage *storage, void (*action)(struct buffer *buffer))
{
    for (int i = 0; i < storage->copy_count; i++)
        action(storage->copies[i].buffer);
    for (int i = 0; storage->pending && i < storage->pending->input_count; i++)
        action(storage->pending->inputs[i].buffer);
    action(storage->record);
}

static void forget_data(struct storage *storage)
{
    for_each_buffer(storage, buffer_release);
    storage->record = NULL;
    storage->copy_count = 0;
    storage->pending = NULL;
    storage->is_unrounded = false;
}

static void *record(struct storage *storage, struct heap *heap, const void *contents, size_t size)
{
    forget_data(storage);
    storage->record = heap_buffer(heap, 1, size);
    return memcpy(storage->record->data, contents, size);
}

static bool same_view(const struct tensor *a, const struct tensor *b)
{
    return a->data == b->data && memcmp(a->strides, b->strides, (size_t)a->shape.rank * sizeof *a->strides) == 0;
}

void storage_keep(struct storage *storage, struct heap *heap, const struct tensor *copies, int count)
{
    int alike = 1;
    while (alike < count && same_view(&copies[0], &copies[alike]))
        alike++;
    count = alike == count ? 1 : count;
    storage->copies = record(storage, heap, copies, (size_t)count * sizeof *copies);
    storage->copy_count = count;
    for_each_buffer(storage, buffer_retain);
}

void storage_defer(struct storage *storage, struct heap *heap, const struct formula *formula)
{
    storage->pending = record(storage, heap, formula, sizeof *formula);
    for_each_buffer(storage, buffer_retain);
}

struct storage *storage_create(struct heap *heap, uint64_t serial)
{
    struct buffer *home = heap_buffer(heap, 1, sizeof(struct storage));
    return memcpy(home->data, &(struct storage){ .home = home, .serial = serial }, sizeof(struct storage));
}

void handle_open(struct handle *handle, const struct value *value, struct storage *storage)
{
    *handle = (struct handle){ value, storage, .is_reader = storage != NULL };
    if (storage) {
        storage->readers++;
        buffer_retain(storage->home);
    }
}

void handle_stop_reading(struct handle *handle)
{
    if (handle->is_reader && --handle->storage->readers == 0) {
        forget_data(handle->storage);
        buffer_release(handle->storage->shadow.buffer);
        handle->storage->shadow = (struct tensor){ 0 };
    }
    handle->is_reader = false;
}

void handle_close(struct handle *handle)
{
    handle_stop_reading(handle);
    if (handle->storage)
        buffer_release(handle->storage->home);
    handle->storage = NULL;
}

void handle_pass(struct handle *to, const struct value *value, const struct handle *from)
{
    handle_open(to, value, from->storage);
    to->allocation = allocation_hold(from->allocation);
    to->real_type = from->real_type;
    to->sources = from->sources;
}

struct tensor handle_read(const struct handle *handle, struct heap *heap, int chip)
{
    struct storage *storage = handle->storage;
    if (storage->pending) {
        struct tensor evaluated = formula_evaluate(heap, storage->pending);
        storage_keep(storage, heap, &evaluated, 1);
    }
    if (storage->is_unrounded) {
        struct tensor rounded = block_float_round(heap, *storage->copies, handle->value->type->dtype, PACKER_HOST);
        storage_keep(storage, heap, &rounded, 1);
    }
    struct tensor *copy = &storage->copies[storage->copy_count > 1 ? chip : 0];
    struct tensor view = tensor_reshape(heap, *copy, handle->value->type->shape);
    if (view.buffer != copy->buffer) { /* an alias needed a copy, which then serves all of them */
        buffer_retain(view.buffer);
        buffer_release(copy->buffer);
        *copy = view;
    }
    return view;
}

const struct tensor *handle_unrounded(const struct handle *handle)
{
    const struct storage *storage = handle->storage;
    return storage->is_unrounded && shape_equal(&storage->copies->shape, &handle->value->type->shape) ? storage->copies
                                                                                                      : NULL;
}

void handle_convert_late(const struct handle *handle, struct heap *heap, struct tensor stored)
{
    struct formula formula = { .shape = stored.shape };
    formula_unary(&formula, STEP_CONVERT, handle->value->type->dtype, formula_input(&formula, stored));
    storage_defer(handle->storage, heap, &formula);
}

bool handle_is_unconverted(const struct handle *handle, struct tensor *stored)
{
    const struct formula *pending = handle->storage->pending;
    const struct type *type = handle->value->type;
    if (!pending || pending->term_count != 2 || pending->input_count != 1 || pending->terms[1].step != STEP_CONVERT ||
        pending->terms[1].rounding != ROUND_NEAREST_EVEN)
        return false;
    *stored = tensor_broadcast(pending->inputs[0], pending->shape);
    return dtype_in(stored->dtype, LATE_FLOATS) && dtype_in(type->dtype, LATE_FLOATS) &&
           tensor_view_as(stored, type->shape);
}

struct tensor handle_read_all(const struct handle *handle, struct heap *heap, int chips)
{
    struct tensor all = tensor_insert_axis(handle_read(handle, heap, 0), 0, chips);
    if (handle->storage->copy_count == 1)
        return all;
    all = tensor_create(heap, all.dtype, all.shape);
    for (int chip = 0; chip < chips; chip++)
        tensor_assign(tensor_select(all, 0, chip), handle_read(handle, heap, chip));
    return all;
}

void handle_copy(const struct handle *to, const struct handle *from, struct heap *heap)
{
    const struct storage *source = from->storage;
    if (source == to->storage)
        return;
    int count = source->pending ? 1 : source->copy_count;
    struct tensor *copies = HEAP_SCRATCH(heap, struct tensor, count);
    for (int chip = 0; chip < count; chip++)
        copies[chip] = handle_read(from, heap, chip);
    if (count)
        storage_keep(to->storage, heap, copies, count);
    buffer_retain(source->shadow.buffer);
    buffer_release(to->storage->shadow.buffer);
    to->storage->shadow = source->shadow;
    to->storage->unwritten_by = source->unwritten_by;
}
