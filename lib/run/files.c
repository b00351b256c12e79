#include "run/files.h"

#include <limits.h>
#include <stdlib.h>
#include <sys/stat.h>

#include "kernels/copy.h"
#include "rules/rules.h"
#include "run/bind.h"
#include "run/random_input.h"
#include "support/random.h"
#include "tensor_files/tensorbin.h"

struct known_file {
    const char *path;       /* on the host, once it has been found to lie in the folder */
    struct tensor contents; /* retained; no data if it has none yet */
    bool has_had_note;
};

static const char *path_in_program(const struct op *op)
{
    return op_attr(op, "file_path")->text;
}

static struct known_file *known_file(struct tensor_files *files, const struct op *op)
{
    void **slot = map_slot(&files->known, path_in_program(op), strlen(path_in_program(op)));
    return *slot = *slot ? *slot : ARENA_NEW(files->known.arena, struct known_file, 1);
}

static void keep(struct known_file *file, struct tensor contents)
{
    buffer_retain(contents.buffer);
    buffer_release(file->contents.buffer);
    file->contents = contents;
}

static bool is_called_as(const char *name, const char *path)
{
    const char *base = strrchr(path, '/') ? strrchr(path, '/') + 1 : path;
    size_t stem = strlen(base) - strlen(".tensorbin");
    return same_text(name, path) || same_text(name, base) || (strlen(name) == stem && strncmp(name, base, stem) == 0);
}

static void take_input(struct tensor_files *files, const struct op *op, struct bundle *inputs)
{
    for (struct tensor_set *set = inputs->sets.items; set < inputs->sets.items + inputs->sets.count; set++) {
        for (struct named_tensor *named = set->tensors.items; named < set->tensors.items + set->tensors.count;
             named++) {
            if (!is_called_as(named->name, path_in_program(op)))
                continue;
            known_file(files, op)->contents = named->tensor;
            memmove(named, named + 1, (size_t)(set->tensors.items + --set->tensors.count - named) * sizeof *named);
            if (!set->tensors.count)
                memmove(set, set + 1, (size_t)(inputs->sets.items + --inputs->sets.count - set) * sizeof *set);
            return;
        }
    }
}

void files_take_inputs(struct tensor_files *files, const struct module *module, struct bundle *inputs)
{
    EACH_FUNCTION (function, module)
        EACH_OP (op, function)
            if (op_is(op, OP_LOAD_TENSOR) && inputs->sets.count && !known_file(files, op)->contents.data)
                take_input(files, op, inputs);
}

/* Where the path really leads, through any links. A file that is not there yet lies where its folder does. */
static bool resolve(const char *path, char resolved[PATH_MAX], struct arena *arena)
{
    struct stat status;
    return realpath(
        lstat(path, &status) == 0 ? path : arena_substring(arena, path, (size_t)(strrchr(path, '/') - path)), resolved);
}

static bool find_in_folder(struct tensor_files *files, const struct op *op, struct known_file *file)
{
    struct arena *arena = files->known.arena;
    if (file->path)
        return true;
    const char *path = arena_printf(arena, "%s/%s", files->folder, path_in_program(op));
    char folder[PATH_MAX], resolved[PATH_MAX];
    if (!realpath(files->folder, folder))
        return diag_trouble(arena->diag, "--files names %s, which is no folder", files->folder);
    size_t length = same_text(folder, "/") ? 0 : strlen(folder);
    if (*path_in_program(op) == '/' || !resolve(path, resolved, arena) || strncmp(resolved, folder, length) != 0 ||
        (resolved[length] && resolved[length] != '/'))
        return op_fault(arena->diag, op, FAULT_TROUBLE,
                        "names \"%s\", which does not lie in the folder %s or in one inside it", path_in_program(op),
                        files->folder);
    file->path = path;
    return true;
}

static bool write_shares(struct machine *machine, const struct handle *handle, const char *path, struct arena *arena)
{
    struct mesh mesh = machine->options->target.mesh;
    struct tensor *shares = HEAP_SCRATCH(machine->heap, struct tensor, mesh_size(mesh));
    for (int chip = 0; chip < mesh_size(mesh); chip++)
        shares[chip] = handle_read(handle, machine->heap, chip);
    struct output *output = output_open(path, arena);
    if (output && tensorbin_write(output, shares, mesh.rows, mesh.columns, machine->heap))
        return output_commit(output);
    if (output)
        output_discard(output);
    return false;
}

/* What is dumped is remembered, so that a later load of it needs no file. */
static bool dump(struct machine *machine, struct tensor_files *files, const struct op *op, const struct handle *handle)
{
    struct known_file *file = known_file(files, op);
    int chips = mesh_size(machine->options->target.mesh);
    keep(file, chips > 1 ? handle_read_all(handle, machine->heap, chips) : handle_read(handle, machine->heap, 0));
    if (files->folder && !dtype_in(handle->value->type->dtype, DEVICE_DTYPES))
        return op_fault(machine->diag, op, FAULT_UNSUPPORTED, "cannot write %s, which TTNN does not have",
                        dtype_name(handle->value->type->dtype));
    if (files->folder)
        return find_in_folder(files, op, file) && write_shares(machine, handle, file->path, files->known.arena);
    if (!file->has_had_note)
        diag_note(machine->diag, op->location, "\"%s\" is not written; --files names a folder for it",
                  path_in_program(op));
    file->has_had_note = true;
    return true;
}

static bool read_file(void *context, struct source *source)
{
    struct tensor contents;
    if (!tensorbin_recognize(source_peek(source)))
        return source_error(source, "is not a .tensorbin file");
    if (!source_gather(source) || !tensorbin_read(source, &contents))
        return false;
    keep(context, contents);
    return true;
}

static bool fetch(struct machine *machine, struct tensor_files *files, const struct op *op, struct known_file *file)
{
    const char *path = path_in_program(op);
    if (files->folder)
        return find_in_folder(files, op, file) && source_open(file->path, machine->heap, read_file, file);
    if (!files->fills_at_random)
        return op_fault(
            machine->diag, op, FAULT_TROUBLE,
            "reads \"%s\"; name its folder with --files, give it with --inputs, or make it up with --random", path);
    const struct type *type = op->results->type;
    keep(file, random_input(machine->heap, type, &(struct domain){ type->dtype }, 1,
                            random_bits(files->seed, hash_bytes(path, strlen(path)))));
    return true;
}

static bool load(struct machine *machine, struct tensor_files *files, const struct op *op, const struct handle *handle)
{
    struct known_file *file = known_file(files, op);
    if (!file->contents.data && !fetch(machine, files, op, file))
        return false;
    const struct type *type = op->results->type;
    struct tensor contents = file->contents;
    struct shape per_chip = type->shape;
    shape_insert(&per_chip, 0, mesh_size(machine->options->target.mesh));
    if ((!shape_equal(&contents.shape, &type->shape) && !shape_equal(&contents.shape, &per_chip)) ||
        convert_input(machine->heap, &contents, dtype_on_host(type->dtype)) >= 0)
        return op_fault(
            machine->diag, op, FAULT_TROUBLE, "gives %s, but \"%s\" holds %s", type_phrase(type).text,
            path_in_program(op),
            type_phrase(&(struct type){ .shape = file->contents.shape, .dtype = file->contents.dtype }).text);
    machine_fill(machine, handle, &contents);
    return true;
}

bool files_execute(struct machine *machine, const struct instruction *instruction)
{
    const struct op *op = instruction->op;
    struct tensor_files *files = machine->options->files;
    if (!files)
        return op_fault(machine->diag, op, FAULT_UNSUPPORTED, "needs tt-run, which has the files");
    return op_is(op, OP_DUMP_TENSOR) ? dump(machine, files, op, instruction->operands[0])
                                     : load(machine, files, op, instruction->results);
}
