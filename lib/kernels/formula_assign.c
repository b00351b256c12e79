/* A thread runs a formula's routine on one stretch of elements after another, so nothing but the inputs and the result
 * ever leaves its cache. Elements that lie side by side are read and written where they are. */
#include "kernels/formula.h"

#include "kernels/isa/elementwise.h"
#include "support/threads.h"

enum { CACHE_BYTES = 48 << 10, LARGEST_PATCH = 2048, BLOCKS_IN_A_LONG_ROW = 4 };

/* Tensors are numbered as their slots are, so the first is the target. */
struct assignment {
    const struct elementwise_kernels *kernels;
    struct routine routine;
    int tensor_count;
    struct tensor tensors[1 + FORMULA_MAX_INPUTS];
    struct walk walk;
    int64_t capacity; /* of a patch */
    int64_t block;    /* less than a whole one, if that is all there is */
    size_t scratch_bytes;
};

/* Element i of the stretch at hand is at data + i * size. With size 0, one block stands for all. */
struct stream {
    char *data;
    int size;
};

/* What one thread has. */
struct workspace {
    const struct assignment *assignment;
    void *slots[ROUTINE_MAX_SLOTS];
    char *batches[1 + FORMULA_MAX_INPUTS];
    struct patch loaded[1 + FORMULA_MAX_INPUTS]; /* what each stream was last given */
    struct stream streams[1 + FORMULA_MAX_INPUTS];
};

static struct patch dense_like(char *data, struct patch patch)
{
    return (struct patch){ data, patch.dtype, patch.rows, patch.columns, patch.columns, 1 };
}

static bool is_usable_in_place(const struct assignment *assignment, const struct patch *patch)
{
    return dtype_in(patch->dtype, ONLY(BF16) | ONLY(F32) | ONLY(F64)) && patch_is_dense(patch) &&
           patch->rows * patch->columns >= assignment->kernels->block;
}

static void give_input(struct workspace *workspace, int number, struct patch patch)
{
    const struct assignment *assignment = workspace->assignment;
    const struct patch *loaded = &workspace->loaded[number];
    if (loaded->data == patch.data && loaded->rows == patch.rows && loaded->columns == patch.columns)
        return;
    workspace->loaded[number] = patch;
    struct stream *stream = &workspace->streams[number];
    *stream = (struct stream){ workspace->batches[number], slot_size(patch.dtype) };
    bool repeats = !patch.column_stride && (patch.rows == 1 || !patch.row_stride);
    if (is_usable_in_place(assignment, &patch)) {
        stream->data = patch.data;
    } else if (repeats && dtype_in(patch.dtype, ONLY(BF16) | ONLY(F32))) {
        assignment->kernels->fill_block(stream->data, patch.dtype == DTYPE_F32
                                                          ? *(const uint32_t *)patch.data
                                                          : *(const uint16_t *)patch.data * 0x10001u);
        stream->size = 0;
    } else if (patch.dtype == DTYPE_BF16) {
        patch_copy(dense_like(stream->data, patch), patch);
    } else {
        batch_load(stream->data, patch.columns, patch);
    }
}

static void run_blocks(struct workspace *workspace, int64_t first, int64_t count)
{
    const struct assignment *assignment = workspace->assignment;
    int advances[1 + FORMULA_MAX_INPUTS];
    for (int i = 0; i < assignment->tensor_count; i++) {
        workspace->slots[i] = workspace->streams[i].data + first * workspace->streams[i].size;
        advances[i] = (int)assignment->kernels->block * workspace->streams[i].size;
    }
    assignment->kernels->run(assignment->routine.orders, workspace->slots, advances, assignment->tensor_count, count);
}

/* A last block that is not whole is moved back, so as to read nothing past the end. It is computed first, and apart,
 * since the target may be an input. */
static void run_into(struct workspace *workspace, struct stream target, int64_t count)
{
    int64_t block = workspace->assignment->kernels->block, whole = count < block ? count : count & -block;
    _Alignas(BUFFER_ALIGNMENT) char last[LARGEST_BLOCK * sizeof(exact)];
    workspace->streams[0] = (struct stream){ last };
    if (whole < count)
        run_blocks(workspace, count - block, block);
    workspace->streams[0] = target;
    run_blocks(workspace, 0, whole);
    if (whole < count)
        memcpy(target.data + (count - block) * target.size, last, (size_t)(block * target.size));
}

static void run_stretch(struct workspace *workspace, const struct patch *patches)
{
    const struct assignment *assignment = workspace->assignment;
    for (int i = 1; i < assignment->tensor_count; i++)
        give_input(workspace, i, patches[i]);
    struct patch target = patches[0];
    bool is_in_place = is_usable_in_place(assignment, &target);
    char *batch = is_in_place ? target.data : workspace->batches[0];
    run_into(workspace, (struct stream){ batch, slot_size(target.dtype) }, target.rows * target.columns);
    if (!is_in_place && target.dtype == DTYPE_BF16)
        patch_copy(target, dense_like(batch, target));
    else if (!is_in_place)
        batch_store(target, batch, target.columns);
}

/* Long rows go one by one, so that no input has to be copied just to close the gaps between them, or to repeat. */
static void run_patch(struct workspace *workspace, const struct walk_place *place)
{
    const struct assignment *assignment = workspace->assignment;
    struct patch patches[1 + FORMULA_MAX_INPUTS];
    patches[0] = walk_patch(&assignment->walk, place, 0);
    int64_t rows = patches[0].rows;
    int64_t stretches = patches[0].columns >= BLOCKS_IN_A_LONG_ROW * assignment->kernels->block ? rows : 1;
    patches[0].rows = rows / stretches;
    for (int i = 1; i < assignment->tensor_count; i++) {
        patches[i] = walk_patch(&assignment->walk, place, i);
        patches[i].rows = patches[0].rows;
    }
    run_stretch(workspace, patches);
    while (--stretches) {
        for (int i = 0; i < assignment->tensor_count; i++)
            patches[i] = patch_rows(patches[i], 1, 1);
        run_stretch(workspace, patches);
    }
}

/* Shares out the scratch memory and fills in the constants. With no workspace, only counts the bytes. */
static size_t lay_out(const struct assignment *assignment, struct workspace *workspace, char *scratch)
{
    const struct routine *routine = &assignment->routine;
    size_t used = 0;
    for (int i = 0; i < assignment->tensor_count; i++) {
        if (workspace) {
            workspace->batches[i] = scratch + used;
            workspace->loaded[i].data = NULL;
        }
        used += (size_t)(assignment->capacity * batch_size(assignment->tensors[i].dtype));
    }
    for (int i = routine->first_block; i < routine->slot_count; i++) {
        enum dtype dtype = routine->blocks[i].dtype;
        if (workspace)
            workspace->slots[i] = scratch + used;
        if (workspace && routine->blocks[i].constant)
            batch_load(scratch + used, assignment->block,
                       (struct patch){ (char *)routine->blocks[i].constant, dtype, 1, assignment->block });
        used += (size_t)(assignment->kernels->block * batch_size(dtype));
    }
    return used;
}

static void run_patches(void *context, int64_t begin, int64_t end, int worker)
{
    const struct assignment *assignment = context;
    struct workspace workspace;
    workspace.assignment = assignment;
    lay_out(assignment, &workspace, __builtin_alloca_with_align(assignment->scratch_bytes, 8 * BUFFER_ALIGNMENT));
    EACH_PATCH (place, &assignment->walk, begin, end)
        run_patch(&workspace, &place);
}

void formula_assign(struct tensor target, const struct formula *formula)
{
    int64_t count = tensor_count(&target);
    if (!count)
        return;
    struct assignment assignment;
    assignment.kernels = ISA_SELECT(elementwise_kernels);
    assignment.block = smaller(count, assignment.kernels->block);
    routine_compile(&assignment.routine, formula, count < assignment.kernels->block);
    assignment.tensor_count = 1 + assignment.routine.input_count;
    assignment.tensors[0] = target;
    int64_t bytes = slot_size(target.dtype);
    for (int i = 1; i < assignment.tensor_count; i++) {
        assignment.tensors[i] = tensor_broadcast(*assignment.routine.inputs[i - 1], target.shape);
        bytes += slot_size(assignment.tensors[i].dtype);
    }
    assignment.capacity = LARGEST_PATCH;
    while (assignment.capacity > assignment.kernels->block &&
           (assignment.capacity * bytes > CACHE_BYTES || assignment.capacity >= 2 * count))
        assignment.capacity /= 2;
    assignment.scratch_bytes = lay_out(&assignment, NULL, NULL);
    assignment.walk = walk_elements(assignment.tensors, assignment.tensor_count, assignment.capacity);
    parallel_ranges(assignment.walk.count, walk_grain(&assignment.walk), run_patches, &assignment);
}
