/* The schema is ttnn/core/tensor/flatbuffer/tensor.fbs and tensor_spec.fbs in tt-metal. The elements form a matrix
 * whose rows are all dims but the last, padded as the layout's alignment says. */
#include "tensor_files/tensorbin.h"

#include "device/placement.h"
#include "io/flatbuffer_builder.h"
#include "kernels/copy.h"
#include "tensor_files/elements.h"

/* The positions of the fields that matter, table by table. A union takes two: its kind, then its value. */
enum { TENSOR_SPEC, TENSOR_MESH, TENSOR_SHARDS, TENSOR_SCHEMA_VERSION = 4 };
enum { SHARD_STORAGE_KIND, SHARD_STORAGE, SHARD_COORDINATE };
enum { SPEC_SHAPE, SPEC_LAYOUT };
enum { LAYOUT_DTYPE, LAYOUT_PAGE_KIND, LAYOUT_PAGE, LAYOUT_MEMORY, LAYOUT_ALIGNMENT };
enum { PAGE_TILE_FIELD };
enum { TILE_HEIGHT, TILE_WIDTH, TILE_IS_TRANSPOSED };

enum { LATEST_SCHEMA_VERSION = 1 };
enum { STORAGE_INLINE = 1, PAGES_ARE_ROWS = 1, PAGES_ARE_TILES = 2 };
enum { LENGTH_SIZE = 8, LARGEST_HEADER = 16 << 20, LARGEST_ROOT = 256 };
enum { FACE_SIZE = 16, TILE_ELEMENTS = TILE_SIZE * TILE_SIZE, TILE_EXPONENTS = TILE_ELEMENTS / FACE_SIZE };

static const enum dtype dtypes[] = { DTYPE_BF16,    DTYPE_F32, DTYPE_U32, DTYPE_BFP_BF8,
                                     DTYPE_BFP_BF4, DTYPE_U8,  DTYPE_U16, DTYPE_I32 };

struct spec {
    enum dtype dtype;
    struct shape shape, alignment;
    int64_t tile_height, tile_width; /* 0 for rows */
    int64_t height, width;           /* of the padded matrix */
    int64_t strides[MAX_RANK];       /* in that matrix, once it is in rows */
};

static struct shape read_dims(struct flatbuffer *in, uint64_t vector)
{
    struct shape shape = { 0 };
    for (uint64_t i = 0; vector && i < flatbuffer_load(in, vector, FLATBUFFER_OFFSET) && i < MAX_RANK; i++)
        shape_append(&shape, (int64_t)flatbuffer_load(in, vector + FLATBUFFER_OFFSET + 4 * i, 4));
    return shape;
}

/* Most files have no magic. But the root table comes first, after no more than its own offsets. */
bool tensorbin_recognize(struct span start)
{
    if (start.size < LENGTH_SIZE + FLATBUFFER_OFFSET)
        return false;
    uint64_t length = load_unsigned(start.data, LENGTH_SIZE),
             root = load_unsigned(start.data + LENGTH_SIZE, FLATBUFFER_OFFSET);
    return length <= LARGEST_HEADER && root && root < length && root < LARGEST_ROOT && root % FLATBUFFER_OFFSET == 0;
}

static bool read_tile(struct source *source, struct flatbuffer *in, uint64_t page, struct spec *spec)
{
    uint64_t tile = flatbuffer_child(in, page, PAGE_TILE_FIELD);
    int64_t height = spec->tile_height = (int64_t)flatbuffer_scalar(in, tile, TILE_HEIGHT, 4);
    int64_t width = spec->tile_width = (int64_t)flatbuffer_scalar(in, tile, TILE_WIDTH, 4);
    bool is_transposed = flatbuffer_scalar(in, tile, TILE_IS_TRANSPOSED, 1);
    bool is_known = dtype_in(spec->dtype, BLOCK_FLOATS)
                        ? height == TILE_SIZE && width == TILE_SIZE
                        : height && TILE_SIZE % height == 0 && (width == TILE_SIZE || width == FACE_SIZE);
    return in->is_damaged || (is_known && !is_transposed) ||
           source_error(source, "has %s%" PRId64 "x%" PRId64 " tiles of %s, which are not supported",
                        is_transposed ? "transposed " : "", height, width, dtype_name(spec->dtype));
}

/* Alignments count from the last dim, and each further one applies to all the rows within it. */
static bool pad(struct spec *spec)
{
    int64_t extent = 1;
    for (int axis = -1; axis >= -larger(larger(spec->shape.rank, spec->alignment.rank), 2); axis--) {
        int64_t tile = axis == -1 ? spec->tile_width : axis == -2 ? spec->tile_height : 0, count;
        if (axis >= -spec->shape.rank)
            spec->strides[spec->shape.rank + axis] = axis == -1 ? 1 : extent * spec->width;
        if (__builtin_mul_overflow(extent, shape_dim(&spec->shape, axis), &extent) || extent > LIMIT_ELEMENTS)
            return false;
        extent = round_up(round_up(extent, larger(shape_dim(&spec->alignment, axis), 1)), larger(tile, 1));
        if (axis == -1) {
            spec->width = extent;
            extent = 1;
        }
        if (__builtin_mul_overflow(extent, spec->width, &count) || count > LIMIT_ELEMENTS)
            return false;
    }
    spec->height = extent;
    return !spec->tile_height || extent % spec->tile_height == 0;
}

static bool read_spec(struct source *source, struct flatbuffer *in, uint64_t table, struct spec *spec)
{
    uint64_t layout = flatbuffer_child(in, table, SPEC_LAYOUT), dtype = flatbuffer_scalar(in, layout, LAYOUT_DTYPE, 1);
    uint64_t pages = flatbuffer_scalar(in, layout, LAYOUT_PAGE_KIND, 1);
    if (!in->is_damaged && dtype >= COUNT_OF(dtypes))
        return source_error(source, "has TTNN's data type %" PRIu64 ", which is not supported", dtype);
    spec->dtype = dtypes[dtype % COUNT_OF(dtypes)];
    spec->shape = read_dims(in, flatbuffer_child(in, table, SPEC_SHAPE));
    spec->alignment = read_dims(in, flatbuffer_child(in, layout, LAYOUT_ALIGNMENT));
    if (pages == PAGES_ARE_TILES && !read_tile(source, in, flatbuffer_child(in, layout, LAYOUT_PAGE), spec))
        return false;
    if (in->is_damaged ||
        (pages != PAGES_ARE_TILES && (pages != PAGES_ARE_ROWS || dtype_in(spec->dtype, BLOCK_FLOATS))))
        return source_error(source, "has a damaged tensorbin header");
    return (shape_is_valid(&spec->shape) && pad(spec)) ||
           source_error(source, "has the impossible shape %s", shape_phrase(&spec->shape).text);
}

static int element_bits(enum dtype dtype)
{
    return dtype == DTYPE_BFP_BF8 ? 8 : dtype == DTYPE_BFP_BF4 ? 4 : 8 * dtype_size(dtype);
}

static size_t stored_size(const struct spec *spec)
{
    int64_t count = spec->height * spec->width;
    return (size_t)(count * element_bits(spec->dtype) / 8 +
                    (dtype_in(spec->dtype, BLOCK_FLOATS) ? count / FACE_SIZE : 0));
}

/* A code is a sign above a magnitude whose top bit has the weight of the shared exponent. */
static uint16_t decode_block_float(unsigned code, int bits, int exponent)
{
    unsigned sign = code >> (bits - 1), magnitude = (code << (8 - bits)) & 0x7F;
    if (!magnitude)
        return 0;
    for (; magnitude < 0x40; magnitude <<= 1)
        exponent--;
    return exponent < 0 ? 0 : (uint16_t)(sign << 15 | (unsigned)exponent << 7 | ((magnitude << 1) & 0x7F));
}

/* A tile is an exponent for each row of each face, and then the codes, lowest bits first. */
static struct tensor decode_tiles(struct heap *heap, const struct spec *spec, struct span stored)
{
    struct tensor values = tensor_create(heap, DTYPE_BF16, SHAPE(spec->height, spec->width));
    uint16_t *value = (uint16_t *)values.data;
    int bits = element_bits(spec->dtype);
    for (size_t start = 0; start < stored.size; start += (size_t)(TILE_EXPONENTS + TILE_ELEMENTS * bits / 8)) {
        const unsigned char *exponents = (const unsigned char *)stored.data + start,
                            *codes = exponents + TILE_EXPONENTS;
        for (int i = 0; i < TILE_ELEMENTS; i++)
            *value++ = decode_block_float((codes[i * bits / 8] >> (i * bits % 8)) & ((1u << bits) - 1), bits,
                                          exponents[i / FACE_SIZE]);
    }
    return values;
}

/* Tiles lie row by row, and so do the faces within a tile and the elements within a face. */
static struct tensor untile(struct heap *heap, const struct spec *spec, struct tensor tiles)
{
    int64_t face_height = smaller(spec->tile_height, FACE_SIZE);
    tensor_view_as(&tiles,
                   SHAPE(spec->height / spec->tile_height, spec->width / spec->tile_width,
                         spec->tile_height / face_height, spec->tile_width / FACE_SIZE, face_height, FACE_SIZE));
    return tensor_copy(heap, tensor_permute(tiles, (const int64_t[]){ 0, 2, 4, 1, 3, 5 }));
}

static struct tensor read_shard(struct heap *heap, const struct spec *spec, struct span stored)
{
    struct tensor matrix = dtype_in(spec->dtype, BLOCK_FLOATS)
                               ? decode_tiles(heap, spec, stored)
                               : elements_adopt(heap, spec->dtype, SHAPE(spec->height, spec->width), stored, false);
    struct tensor tensor = spec->tile_height && stored.size ? untile(heap, spec, matrix) : matrix;
    tensor.shape = spec->shape;
    memcpy(tensor.strides, spec->strides, sizeof tensor.strides);
    return tensor;
}

static bool find_shard(struct source *source, struct flatbuffer *in, uint64_t shard, size_t size, struct span *stored)
{
    uint64_t storage = flatbuffer_child(in, shard, SHARD_STORAGE), offset = flatbuffer_load(in, storage, 8),
             claimed = flatbuffer_load(in, storage + 8, 8);
    if (flatbuffer_scalar(in, shard, SHARD_STORAGE_KIND, 1) != STORAGE_INLINE || !storage || in->is_damaged)
        return source_error(source, "has a damaged tensorbin header");
    if (claimed != size)
        return source_error(source, "has %" PRIu64 " bytes of data, but its shape and layout take %zu", claimed, size);
    if (offset > source->at_hand.size || size > source->at_hand.size - offset)
        return source_error(source, "is cut short");
    *stored = span_part(source->at_hand, offset, size);
    return true;
}

static bool read_shards(struct source *source, struct flatbuffer *in, uint64_t vector, const struct spec *spec,
                        struct tensor *tensor)
{
    struct span shards[LIMIT_CHIPS];
    uint64_t count = vector ? flatbuffer_load(in, vector, FLATBUFFER_OFFSET) : 0;
    bool are_alike = true;
    if (!count || count > LIMIT_CHIPS)
        return source_error(source, "has data for %" PRIu64 " chips; the limits are 1 and %d", count, LIMIT_CHIPS);
    for (uint64_t i = 0; i < count; i++) {
        if (!find_shard(source, in, flatbuffer_item(in, vector, i), stored_size(spec), &shards[i]))
            return false;
        are_alike =
            are_alike && (shards[i].data == shards[0].data || !memcmp(shards[i].data, shards[0].data, shards[i].size));
    }
    if (are_alike) {
        *tensor = read_shard(source->heap, spec, shards[0]);
        return true;
    }
    struct shape shape = spec->shape;
    shape_insert(&shape, 0, (int64_t)count);
    if (!shape_is_valid(&shape))
        return source_error(source, "has the impossible shape %s", shape_phrase(&shape).text);
    *tensor = tensor_create(source->heap, dtype_on_host(spec->dtype), shape);
    for (uint64_t i = 0; i < count; i++)
        tensor_assign(tensor_select(*tensor, 0, (int64_t)i), read_shard(source->heap, spec, shards[i]));
    return true;
}

bool tensorbin_read(struct source *source, struct tensor *tensor)
{
    uint64_t length;
    struct flatbuffer in = { 0 };
    struct spec spec = { 0 };
    if (!source_copy(source, &length, sizeof length) || !source_take(source, length, &in.bytes))
        return false;
    uint64_t root = flatbuffer_follow(&in, 0);
    uint64_t version = flatbuffer_scalar(&in, root, TENSOR_SCHEMA_VERSION, 4);
    if (!in.is_damaged && version > LATEST_SCHEMA_VERSION)
        return source_error(source, "is a .tensorbin of schema_version %" PRIu64 ", and only those up to %d are known",
                            version, LATEST_SCHEMA_VERSION);
    return read_spec(source, &in, flatbuffer_child(&in, root, TENSOR_SPEC), &spec) &&
           read_shards(source, &in, flatbuffer_child(&in, root, TENSOR_SHARDS), &spec, tensor);
}

static void add_dims(struct flatbuffer_builder *out, uint64_t pointer, const struct shape *shape)
{
    uint64_t vector = flatbuffer_add_vector(out, pointer, (uint32_t)shape->rank);
    for (int axis = 0; axis < shape->rank; axis++)
        flatbuffer_store(out, flatbuffer_slot(vector, axis), (uint32_t)shape->dims[axis]);
}

static void add_spec(struct flatbuffer_builder *out, uint64_t pointer, const struct tensor *tensor)
{
    uint32_t dtype = 0;
    while (dtype + 1 < COUNT_OF(dtypes) && dtypes[dtype] != tensor->dtype)
        dtype++;
    uint64_t spec = flatbuffer_add_table(out, pointer, SPEC_LAYOUT + 1);
    add_dims(out, flatbuffer_slot(spec, SPEC_SHAPE), &tensor->shape);
    uint64_t layout = flatbuffer_add_table(out, flatbuffer_slot(spec, SPEC_LAYOUT), LAYOUT_ALIGNMENT + 1);
    flatbuffer_store(out, flatbuffer_slot(layout, LAYOUT_DTYPE), dtype);
    flatbuffer_store(out, flatbuffer_slot(layout, LAYOUT_PAGE_KIND), PAGES_ARE_ROWS);
    flatbuffer_add_table(out, flatbuffer_slot(layout, LAYOUT_PAGE), 0);
    flatbuffer_add_table(out, flatbuffer_slot(layout, LAYOUT_MEMORY), 0);
    add_dims(out, flatbuffer_slot(layout, LAYOUT_ALIGNMENT), &SHAPE(1));
}

static void add_shard(struct flatbuffer_builder *out, uint64_t pointer, int chip, int columns, uint64_t size)
{
    uint64_t shard = flatbuffer_add_table(out, pointer, SHARD_COORDINATE + 1);
    flatbuffer_store(out, flatbuffer_slot(shard, SHARD_STORAGE_KIND), STORAGE_INLINE);
    flatbuffer_add_struct(out, flatbuffer_slot(shard, SHARD_STORAGE), (uint64_t[]){ (uint64_t)chip * size, size }, 16);
    uint64_t coordinate = flatbuffer_add_table(out, flatbuffer_slot(shard, SHARD_COORDINATE), 1);
    add_dims(out, flatbuffer_slot(coordinate, 0), &SHAPE(chip / columns, chip % columns));
}

struct writing {
    struct output *output;
    const struct tensor *shares;
    int rows, columns;
};

static bool write_header(struct arena *scratch, void *context)
{
    const struct writing *writing = context;
    struct flatbuffer_builder out = flatbuffer_start(scratch);
    uint64_t root = flatbuffer_add_table(&out, 0, TENSOR_SHARDS + 1);
    add_spec(&out, flatbuffer_slot(root, TENSOR_SPEC), writing->shares);
    uint64_t mesh = flatbuffer_add_table(&out, flatbuffer_slot(root, TENSOR_MESH), 1);
    add_dims(&out, flatbuffer_slot(mesh, 0), &SHAPE(writing->rows, writing->columns));
    int chips = writing->rows * writing->columns;
    uint64_t shards = flatbuffer_add_vector(&out, flatbuffer_slot(root, TENSOR_SHARDS), (uint32_t)chips);
    for (int chip = 0; chip < chips; chip++)
        add_shard(&out, flatbuffer_slot(shards, chip), chip, writing->columns, tensor_bytes(writing->shares));
    uint64_t length = flatbuffer_pad(&out, LENGTH_SIZE);
    return output_write(writing->output, &length, sizeof length) &&
           output_write(writing->output, out.bytes.bytes, length);
}

bool tensorbin_write(struct output *output, const struct tensor *shares, int rows, int columns, struct heap *heap)
{
    bool is_written = arena_scope(heap->diag, write_header, &(struct writing){ output, shares, rows, columns });
    void *room = heap_scratch(heap, PIECE_SIZE, 1);
    for (int chip = 0; is_written && chip < rows * columns; chip++)
        is_written = elements_emit(shares[chip], shares->dtype, room, output_sink, output);
    return is_written;
}
