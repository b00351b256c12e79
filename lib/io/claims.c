#include "io/claims.h"

#include <sys/stat.h>
#include <unistd.h>

#include "io/output.h"

/* All zeros if there is no such file. */
struct identity {
    dev_t device;
    ino_t inode;
};

struct claim {
    const char *path;
    struct identity file;
    bool is_read_whole;
    /* Of an output that replaces its file, which may not exist yet; else NULL and zeros. */
    const char *entry;
    struct identity folder;
};

static struct identity identify(const char *path, int standard)
{
    struct stat status;
    int failed = same_text(path, "-") ? fstat(standard, &status) : stat(path, &status);
    return failed ? (struct identity){ 0 } : (struct identity){ status.st_dev, status.st_ino };
}

static bool are_one(struct identity a, struct identity b)
{
    return a.inode && a.inode == b.inode && a.device == b.device;
}

static bool replaces(const struct claim *output, const struct claim *other)
{
    return output->entry && (are_one(output->file, other->file) ||
                             (are_one(output->folder, other->folder) && same_text(output->entry, other->entry)));
}

static bool refuse(struct diag *diag, const struct claim *output, const struct claim *other, const char *role)
{
    if (same_text(other->path, "-"))
        return diag_trouble(diag, "will not write %s, which is also standard %s", output->path, role);
    if (same_text(other->path, output->path))
        return diag_trouble(diag, "will not write %s, which is also an %s of this command", output->path, role);
    return diag_trouble(diag, "will not write %s, which is also the %s %s", output->path, role, other->path);
}

bool claim_input(struct diag *diag, const char *path)
{
    struct claims *claims = diag->claims;
    if (!claims)
        return true;
    struct claim input = { arena_string(claims->arena, path), identify(path, STDIN_FILENO) };
    for (size_t i = 0; i < claims->outputs.count; i++)
        if (replaces(&claims->outputs.items[i], &input))
            return refuse(diag, &claims->outputs.items[i], &input, "input");
    ARRAY_PUSH(claims->arena, &claims->inputs, input);
    return true;
}

void claim_read_whole(struct diag *diag)
{
    if (diag->claims && diag->claims->inputs.count)
        diag->claims->inputs.items[diag->claims->inputs.count - 1].is_read_whole = true;
}

static struct claim describe_output(const char *path, struct arena *arena)
{
    struct claim output = { path, identify(path, STDOUT_FILENO) };
    const char *target = same_text(path, "-") ? NULL : output_target(path, arena);
    if (target) {
        output.entry = strrchr(target, '/') ? strrchr(target, '/') + 1 : target;
        output.folder = identify(arena_printf(arena, "%.*s.", (int)(output.entry - target), target), -1);
    }
    return output;
}

bool claim_output(struct diag *diag, const char *path)
{
    struct claims *claims = diag->claims;
    if (!claims)
        return true;
    struct claim output = describe_output(path, claims->arena);
    for (size_t i = 0; i < claims->outputs.count; i++) {
        const struct claim *other = &claims->outputs.items[i];
        if (other->path == path)
            return true;
        if (replaces(&output, other))
            return refuse(diag, &output, other, "output");
        if (replaces(other, &output))
            return refuse(diag, other, &output, "output");
    }
    for (size_t i = 0; i < claims->inputs.count; i++) {
        const struct claim *input = &claims->inputs.items[i];
        if (replaces(&output, input) && !(claims->converts && input->is_read_whole))
            return refuse(diag, &output, input, "input");
    }
    ARRAY_PUSH(claims->arena, &claims->outputs, output);
    return true;
}
