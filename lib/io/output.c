/* A regular file is written as a draft that has no name, so nothing is left behind however the process ends. The draft
 * has a temporary name only while it is moved into place, and signals wait during that time. */
#include "io/output.h"

#include <errno.h>
#include <fcntl.h>
#include <limits.h>
#include <signal.h>
#include <stdlib.h>
#include <sys/sendfile.h>
#include <sys/stat.h>
#include <unistd.h>

#include "io/claims.h"
#include "support/text.h"

enum { PIPE_SIZE = 1 << 20, MOST_LINKS = 40, TEMPORARY_NAME_SIZE = PATH_MAX + 64 };

static bool report(struct output *output)
{
    /* Where we would get SIGBUS, the kernel gives EFAULT. */
    const char *reason = errno == EFAULT ? "an input file shrank while it was in use" : strerror(errno);
    if (!output->has_failed)
        diag_trouble(output->diag, "cannot write %s: %s",
                     same_text(output->path, "-") ? "standard output" : output->path, reason);
    output->has_failed = true;
    return false;
}

/* With its last slash. */
static int folder_length(const char *path)
{
    const char *slash = strrchr(path, '/');
    return slash ? (int)(slash + 1 - path) : 0;
}

const char *output_target(const char *path, struct arena *arena)
{
    for (int links = 0; links < MOST_LINKS; links++) {
        struct stat status;
        char link[PATH_MAX];
        if (strstr(path, "/dev/fd/") == path || strstr(path, "/proc/") == path)
            return NULL;
        if (lstat(path, &status) != 0)
            return errno == ENOENT && *path ? path : NULL;
        int length = (int)readlink(path, link, sizeof link);
        if (length < 0)
            return S_ISREG(status.st_mode) ? path : NULL;
        path = arena_printf(arena, "%.*s%.*s", *link == '/' ? 0 : folder_length(path), path, length, link);
    }
    return NULL;
}

static FILE *open_draft(const char *target, struct arena *arena)
{
    const char *folder = arena_printf(arena, "%.*s.", folder_length(target), target);
    char *pattern = arena_printf(arena, "%sttpipe-XXXXXX", folder);
    if (access(target, W_OK) != 0 && errno != ENOENT)
        return NULL;
    int draft = open(folder, O_TMPFILE | O_RDWR | O_CLOEXEC, 0666);
    if (draft < 0 && (draft = mkostemp(pattern, O_CLOEXEC)) >= 0) /* NFS has no O_TMPFILE */
        unlink(pattern);
    return draft < 0 ? NULL : fdopen(draft, "w");
}

struct output *output_open(const char *path, struct arena *arena)
{
    if (!claim_output(arena->diag, path))
        return NULL;
    struct output *output = ARENA_NEW(arena, struct output, 1);
    *output = (struct output){ .file = stdout, .path = path, .diag = arena->diag };
    if (!same_text(path, "-")) {
        output->target = output_target(path, arena);
        output->file = output->target ? open_draft(output->target, arena) : fopen(path, "ae");
    }
    if (!output->file) {
        report(output);
        return NULL;
    }
    fcntl(fileno(output->file), F_SETPIPE_SZ, PIPE_SIZE); /* fewer task switches, if it is a pipe and may grow */
    return output;
}

bool output_write(struct output *output, const void *bytes, size_t size)
{
    return !output->has_failed && (!size || fwrite(bytes, size, 1, output->file) == 1 || report(output));
}

static bool copy_draft(int draft, const char *name)
{
    int copy = open(name, O_WRONLY | O_CREAT | O_EXCL | O_CLOEXEC, 0666);
    if (copy < 0)
        return false;
    ssize_t count = 1;
    for (off_t offset = 0; count > 0;)
        count = sendfile(copy, draft, &offset, INT_MAX / 2);
    return close(copy) == 0 && count == 0;
}

/* Only a file that was opened with O_TMPFILE can be given a name, and only by way of /proc. */
static bool name_draft(int draft, const char *name)
{
    return linkat(AT_FDCWD, phrase_printf("/proc/self/fd/%d", draft).text, AT_FDCWD, name, AT_SYMLINK_FOLLOW) == 0 ||
           copy_draft(draft, name);
}

static bool replace_target(struct output *output)
{
    int draft = fileno(output->file);
    struct stat status, old;
    if (fstat(draft, &status) != 0)
        return report(output);
    char name[TEMPORARY_NAME_SIZE];
    snprintf(name, sizeof name, "%.*s.ttpipe-%ld-%ju", folder_length(output->target), output->target, (long)getpid(),
             (uintmax_t)status.st_ino);
    sigset_t all, before;
    sigfillset(&all);
    pthread_sigmask(SIG_BLOCK, &all, &before);
    bool replaced = name_draft(draft, name);
    if (replaced && stat(output->target, &old) == 0)
        chmod(name, old.st_mode & ACCESSPERMS);
    replaced = (replaced && rename(name, output->target) == 0) || report(output);
    if (!replaced)
        unlink(name);
    pthread_sigmask(SIG_SETMASK, &before, NULL);
    return replaced;
}

bool output_commit(struct output *output)
{
    bool is_whole = !output->has_failed && ((fflush(output->file) == 0 && !ferror(output->file)) || report(output));
    is_whole = is_whole && (!output->target || replace_target(output));
    output_discard(output);
    return is_whole;
}

void output_discard(struct output *output)
{
    if (output->file == stdout)
        fflush(stdout);
    else if (output->file)
        fclose(output->file);
    output->file = NULL;
}
