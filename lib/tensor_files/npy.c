#include "tensor_files/npy.h"

#include <ctype.h>

#include "tensor_files/elements.h"

#define NPY_MAGIC "\x93NUMPY"

enum { VERSION_OFFSET = 6, LENGTH_OFFSET = 8, NPY_ALIGNMENT = 64 };

/* V2, two bytes of no meaning, is what np.save makes of ml_dtypes.bfloat16. */
static const char *const codes[DTYPE_COUNT] = {
    [DTYPE_BOOL] = "b1", [DTYPE_I8] = "i1",  [DTYPE_U8] = "u1",   [DTYPE_I16] = "i2", [DTYPE_U16] = "u2",
    [DTYPE_I32] = "i4",  [DTYPE_U32] = "u4", [DTYPE_I64] = "i8",  [DTYPE_U64] = "u8", [DTYPE_F16] = "f2",
    [DTYPE_F32] = "f4",  [DTYPE_F64] = "f8", [DTYPE_BF16] = "V2",
};

struct scanner {
    const char *next, *end;
};

struct description {
    struct phrase descr;
    bool is_fortran, has_order, has_shape;
    struct shape shape;
};

bool npy_recognize(struct span start)
{
    return span_starts_with(start, NPY_MAGIC);
}

static bool accept(struct scanner *in, const char *token)
{
    while (in->next < in->end && isspace((unsigned char)*in->next))
        in->next++;
    if (!span_starts_with((struct span){ in->next, (size_t)(in->end - in->next) }, token))
        return false;
    in->next += strlen(token);
    return true;
}

static bool scan_string(struct scanner *in, struct phrase *string)
{
    if (!accept(in, "'") && !accept(in, "\""))
        return false;
    const char *close = memchr(in->next, in->next[-1], (size_t)(in->end - in->next));
    if (!close)
        return false;
    *string = phrase_printf("%.*s", (int)smaller(close - in->next, sizeof string->text), in->next);
    in->next = close + 1;
    return true;
}

/* shape = '(' { digits ['L'] [','] } ')'. One that is too large is cut down to one that is still too large. */
static bool scan_shape(struct scanner *in, struct shape *shape)
{
    *shape = (struct shape){ 0 };
    if (!accept(in, "("))
        return false;
    while (!accept(in, ")")) {
        const char *start = in->next;
        int64_t dim = 0;
        while (in->next < in->end && isdigit((unsigned char)*in->next))
            dim = smaller(dim * 10 + (*in->next++ - '0'), INT64_MAX / 100);
        if (in->next == start)
            return false;
        if (shape->rank < MAX_RANK)
            shape_append(shape, dim);
        accept(in, "L");
        if (!accept(in, ","))
            return accept(in, ")");
    }
    return true;
}

/* entry = string ':' (string | 'True' | 'False' | shape) */
static bool scan_entry(struct scanner *in, struct description *description)
{
    struct phrase key;
    if (!scan_string(in, &key) || !accept(in, ":"))
        return false;
    if (same_text(key.text, "descr"))
        return scan_string(in, &description->descr);
    if (same_text(key.text, "shape"))
        return description->has_shape = scan_shape(in, &description->shape);
    description->is_fortran = accept(in, "True");
    description->has_order = description->is_fortran || accept(in, "False");
    return description->has_order && same_text(key.text, "fortran_order");
}

/* header = '{' { entry [','] } '}' */
static bool scan_header(struct scanner *in, struct description *description)
{
    if (!accept(in, "{"))
        return false;
    while (!accept(in, "}")) {
        if (!scan_entry(in, description))
            return false;
        accept(in, ",");
    }
    return *description->descr.text && description->has_order && description->has_shape;
}

bool npy_holds_no_numbers(struct span start)
{
    struct description description = { 0 };
    size_t offset = LENGTH_OFFSET + (start.size > VERSION_OFFSET && start.data[VERSION_OFFSET] == 1 ? 2 : 4);
    return start.size > offset &&
           scan_header(&(struct scanner){ start.data + offset, start.data + start.size }, &description) &&
           strpbrk(description.descr.text, "USOMm");
}

static bool read_header(struct source *source, struct description *description)
{
    char start[LENGTH_OFFSET], length[4] = { 0 };
    struct span text;
    if (!source_copy(source, start, sizeof start))
        return false;
    int version = (unsigned char)start[VERSION_OFFSET];
    if (version < 1 || version > 3)
        return source_error(source, "is in version %d of NumPy's format; versions 1 to 3 are known", version);
    if (!source_copy(source, length, version == 1 ? 2 : 4) || !source_take(source, load_unsigned(length, 4), &text))
        return false;
    struct scanner in = { text.data, text.data + text.size };
    if (scan_header(&in, description))
        return true;
    return source_error(source, "%s", accept(&in, "[") ? "holds records, not numbers" : "has a damaged NumPy header");
}

static struct tensor reverse_axes(struct tensor tensor)
{
    for (int axis = 0; axis < tensor.shape.rank / 2; axis++)
        tensor = tensor_transpose(tensor, axis, tensor.shape.rank - 1 - axis);
    return tensor;
}

bool npy_read(struct source *source, struct tensor *tensor)
{
    struct description description = { 0 };
    if (!read_header(source, &description))
        return false;
    const char *descr = description.descr.text;
    enum dtype dtype = 0;
    while (dtype < DTYPE_COUNT && !same_text(codes[dtype], descr + !!strchr("<>|=", *descr)))
        dtype++;
    if (dtype == DTYPE_COUNT)
        return source_error(source, "has the NumPy type '%s', which is no bool, integer or float of 64 bits or fewer",
                            descr);
    struct shape shape = description.shape;
    if (!elements_fit(source, dtype, &shape, source->at_hand.size))
        return false;
    for (int axis = 0; description.is_fortran && axis < shape.rank; axis++)
        shape.dims[axis] = description.shape.dims[shape.rank - 1 - axis];
    *tensor = elements_adopt(source->heap, dtype, shape, source->at_hand, *descr == '>');
    if (description.is_fortran)
        *tensor = reverse_axes(*tensor);
    return true;
}

struct npy_header npy_header(const struct tensor *tensor)
{
    enum { TEXT_OFFSET = LENGTH_OFFSET + 2 };
    enum dtype dtype = npy_dtype(tensor->dtype);
    struct phrase text = phrase_printf("{'descr': '%c%s', 'fortran_order': False, 'shape': (",
                                       dtype_size(dtype) == 1 ? '|' : '<', codes[dtype]);
    for (int axis = 0; axis < tensor->shape.rank; axis++)
        phrase_add(&text, "%s%" PRId64, axis ? ", " : "", tensor->shape.dims[axis]);
    phrase_add(&text, "%s), }", tensor->shape.rank == 1 ? "," : "");

    size_t length = strlen(text.text);
    struct npy_header header = { (size_t)round_up(TEXT_OFFSET + (int64_t)length + 1, NPY_ALIGNMENT), NPY_MAGIC "\1" };
    memcpy(header.bytes + LENGTH_OFFSET, &(uint16_t){ (uint16_t)(header.size - TEXT_OFFSET) }, 2);
    memset(header.bytes + TEXT_OFFSET, ' ', header.size - TEXT_OFFSET);
    memcpy(header.bytes + TEXT_OFFSET, text.text, length);
    header.bytes[header.size - 1] = '\n';
    return header;
}
