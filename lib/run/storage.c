#include "run/storage.h"

#include "kernels/block_float.h"
#include "kernels/copy.h"

void storage_set(struct storage *storage, struct datum *datum)
{
    datum_retain(datum);
    datum_release(storage->datum);
    storage->datum = datum;
    storage->copy_count = datum ? datum->copy_count : 0;
    storage->is_unrounded = false;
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
    storage_set(storage, datum_of_tensors(heap, copies, alike == count ? 1 : count));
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
        storage_set(handle->storage, NULL);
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
    const struct type *type = handle->value->type;
    datum_compute(storage->datum, heap);
    if (storage->is_unrounded) {
        struct tensor rounded = block_float_round(heap, *storage->datum->copies, type->dtype, PACKER_HOST);
        storage_keep(storage, heap, &rounded, 1);
    }
    struct tensor *copy = &storage->datum->copies[storage->copy_count > 1 ? chip : 0];
    if (shape_equal(&copy->shape, &type->shape))
        return *copy;
    struct tensor view = tensor_reshape(heap, *copy, type->shape);
    if (view.buffer != copy->buffer && !datum_is_shared(storage->datum)) { /* the copy then serves all aliases */
        buffer_retain(view.buffer);
        buffer_release(copy->buffer);
        *copy = view;
    }
    return view;
}

struct datum *handle_datum(const struct handle *handle, struct heap *heap)
{
    struct datum *datum = handle->storage->datum;
    const struct shape *shape = &handle->value->type->shape;
    if (!handle->storage->is_unrounded && shape_equal(&datum->copies->shape, shape))
        return datum;
    struct datum *view = datum->rows.count ? slabs_view(datum, shape, heap) : NULL;
    if (view)
        return view;
    struct tensor tensor = handle_read(handle, heap, 0);
    return datum_of_tensors(heap, &tensor, 1);
}

const struct tensor *handle_unrounded(const struct handle *handle)
{
    const struct tensor *copy = handle->storage->is_unrounded ? handle->storage->datum->copies : NULL;
    return copy && shape_equal(&copy->shape, &handle->value->type->shape) ? copy : NULL;
}

void handle_convert_late(const struct handle *handle, struct heap *heap, struct tensor stored)
{
    struct formula formula = { .shape = stored.shape };
    formula_unary(&formula, STEP_CONVERT, handle->value->type->dtype, formula_input(&formula, stored));
    storage_set(handle->storage, datum_of_formula(heap, &formula));
}

bool handle_is_unconverted(const struct handle *handle, struct tensor *stored)
{
    const struct datum *datum = handle->storage->datum;
    const struct type *type = handle->value->type;
    if (!datum_is_conversion(datum))
        return false;
    *stored = tensor_broadcast(datum->formula->inputs[0], datum->formula->shape);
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
    int count = source->copy_count;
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
