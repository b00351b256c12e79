#include "search/reduce/command.h"

#include <errno.h>
#include <fcntl.h>
#include <math.h>
#include <spawn.h>
#include <sys/mman.h>
#include <sys/wait.h>
#include <time.h>
#include <unistd.h>

static bool write_specimen(FILE *file, const struct specimen *specimen, struct arena *arena, struct heap *heap)
{
    struct output output = { file, "the test's input", arena->diag };
    struct writer *writer = writer_open(&output, FORMAT_STREAM, arena, heap);
    struct tensor_set inputs = specimen->inputs ? specimen_input_set(specimen, arena) : (struct tensor_set){ 0 };
    if (writer_add_program(writer, specimen->entry->module) &&
        (!inputs.tensors.count || writer_add_set(writer, &inputs)))
        return writer_finish(writer);
    writer_abandon(writer);
    return false;
}

/* A file and no pipe, so that the command may read it late, twice or not at all. -1 after an error. */
static int open_input(const struct specimen *specimen, struct arena *arena, struct heap *heap)
{
    int input = memfd_create("candidate", MFD_CLOEXEC);
    FILE *file = input < 0 ? NULL : fdopen(fcntl(input, F_DUPFD_CLOEXEC, 0), "w");
    if (!file)
        diag_trouble(arena->diag, "cannot make the test's input: %s", strerror(errno));
    if (file && write_specimen(file, specimen, arena, heap) && lseek(input, 0, SEEK_SET) == 0)
        return input;
    if (input >= 0)
        close(input);
    return -1;
}

/* Returns 0 or an error number. */
static int spawn(const struct test_command *command, int input, pid_t *child)
{
    posix_spawn_file_actions_t actions;
    posix_spawn_file_actions_init(&actions);
    posix_spawn_file_actions_adddup2(&actions, input, STDIN_FILENO);
    posix_spawn_file_actions_addopen(&actions, STDOUT_FILENO, "/dev/null", O_WRONLY, 0);
    if (!command->shows_errors)
        posix_spawn_file_actions_adddup2(&actions, STDOUT_FILENO, STDERR_FILENO);

    sigset_t ignored_here;
    sigemptyset(&ignored_here);
    sigaddset(&ignored_here, SIGXFSZ);
    posix_spawnattr_t attributes;
    posix_spawnattr_init(&attributes);
    posix_spawnattr_setsigdefault(&attributes, &ignored_here);
    posix_spawnattr_setflags(&attributes, POSIX_SPAWN_SETSID | POSIX_SPAWN_SETSIGDEF);

    char *arguments[] = { "sh", "-c", (char *)command->text, NULL };
    int error = posix_spawn(child, "/bin/sh", &actions, &attributes, arguments, environ);
    posix_spawnattr_destroy(&attributes);
    posix_spawn_file_actions_destroy(&actions);
    return error;
}

static double now(void)
{
    struct timespec time;
    clock_gettime(CLOCK_MONOTONIC, &time);
    return (double)time.tv_sec + (double)time.tv_nsec * 1e-9;
}

/* Leaves the child unreaped, so that the number of its group is not given to another. Looking at intervals needs no
 * signal to reach this thread, and they grow so slowly that the wait is hardly longer than the command. */
static struct command_outcome await(const struct test_command *command, pid_t child)
{
    for (double start = now();;) {
        siginfo_t ending = { 0 };
        waitid(P_PID, (id_t)child, &ending, WEXITED | WNOHANG | WNOWAIT);
        double seconds = now() - start;
        if (*command->is_interrupted)
            return (struct command_outcome){ COMMAND_INTERRUPTED, seconds };
        if (ending.si_pid)
            return (struct command_outcome){ ending.si_status + (ending.si_code == CLD_EXITED ? 0 : 128), seconds };
        if (seconds > command->time_limit)
            return (struct command_outcome){ COMMAND_TIMED_OUT, seconds };
        nanosleep(&(struct timespec){ .tv_nsec = (long)(fmin(2e-4 + seconds / 32, 0.05) * 1e9) }, NULL);
    }
}

struct command_outcome command_run(const struct test_command *command, const struct specimen *specimen,
                                   struct arena *arena, struct heap *heap)
{
    pid_t child;
    int input = open_input(specimen, arena, heap);
    if (input < 0)
        return (struct command_outcome){ COMMAND_NOT_RUN };
    int error = spawn(command, input, &child);
    close(input);
    if (error) {
        diag_trouble(arena->diag, "cannot start the test: %s", strerror(error));
        return (struct command_outcome){ COMMAND_NOT_RUN };
    }
    struct command_outcome outcome = await(command, child);
    kill(-child, SIGKILL);
    while (waitpid(child, NULL, 0) < 0 && errno == EINTR)
        continue;
    return outcome;
}
