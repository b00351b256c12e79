#include "search/reduce/fault.h"

static const char *key_of(const struct message *message, struct arena *arena)
{
    struct text key = { .arena = arena };
    struct location location = message->location;
    text_printf(&key, "%d %s:%" PRIu32 ":%" PRIu32 " ", message->fault, location.file ? location.file : "",
                location.line, location.column);
    for (const char *next = message->text; *next;) {
        size_t skipped = strspn(next, "0123456789");
        if (*next == '%')
            skipped = strcspn(next, " ,)");
        else if (strncmp(next, " (%", strlen(" (%")) == 0)
            skipped = strcspn(next, ")") + (strchr(next, ')') != NULL);
        if (!skipped)
            text_append(&key, next, 1);
        next += skipped ? skipped : 1;
    }
    return text_string(&key);
}

static void watch_message(void *listener, const struct message *message)
{
    struct fault_watch *watch = listener;
    if (message->severity == SEVERITY_ERROR && !watch->first.key) {
        watch->first = (struct fault_mark){ *message, key_of(message, watch->arena) };
        watch->first.message.text = arena_string(watch->arena, message->text);
        watch->first.message.line = arena_string(watch->arena, message->line);
    }
    if (watch->keys && fault_name(message->fault)) {
        const char *key = key_of(message, watch->arena);
        *map_slot(watch->keys, key, strlen(key)) = watch->keys;
    }
}

void fault_watch_start(struct fault_watch *watch)
{
    struct diag *diag = watch->arena->diag;
    *diag = (struct diag){ .listen = watch_message, .listener = watch, .escape = diag->escape };
}

void fault_watch_end(struct fault_watch *watch)
{
    watch->arena->diag->listen = NULL;
}

/* Another run, since a journal would slow down all those that need none. */
static const struct crowd *find_crowd(const struct bench *bench, struct function *function, struct arena *arena)
{
    struct journal journal = { 0 };
    bench_run(bench, &(struct specimen){ function }, (struct run_options){ .is_dry = true, .journal = &journal },
              arena);
    return crowd_of(&journal, arena);
}

struct fault_mark fault_of_dry_run(const struct bench *bench, const struct specimen *specimen, struct map *keys,
                                   struct arena *arena)
{
    struct fault_watch *watch = arena_copy(arena, &(struct fault_watch){ arena, .keys = keys }, sizeof *watch);
    struct run_options options = { .is_dry = true, .is_lenient = keys != NULL };
    struct function *compiled = NULL;
    fault_watch_start(watch);
    if (!bench->lowers || bench_run(bench, specimen, options, arena))
        compiled = bench_compile(bench, specimen, arena);
    if (compiled)
        bench_run(bench, &(struct specimen){ compiled }, options, arena);
    fault_watch_end(watch);
    if (compiled && watch->first.message.fault == FAULT_OUT_OF_MEMORY)
        watch->first.crowd = find_crowd(bench, compiled, arena);
    return watch->first;
}

bool fault_is_like(const struct fault_mark *original, const struct fault_mark *other)
{
    return same_text(original->key, other->key) &&
           (!original->crowd || !other->crowd || crowd_is_within(other->crowd, original->crowd));
}
