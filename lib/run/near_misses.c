/* Each round takes an argument and a tensor of one shape that are each other's nearest, makes a rule of the parts in
 * which their names differ, and tries it on all names. One rule usually serves every layer of a model. */
#include "run/near_misses.h"

#include <ctype.h>

#include "run/rename.h"
#include "support/nearest.h"

/* This is advice after a failure, and must not take long. */
enum { MOST_PARTIES = 10000, MOST_ROUNDS = 32, MOST_RULES = 12, LONGEST_NAME = 200 };

struct matcher {
    struct parties *parties;
    struct arena *arena;
    struct map arguments; /* by name */
};

struct likeness {
    int words, distance;
};

static size_t word_length(const char *text)
{
    size_t length = 0;
    while (isalnum((unsigned char)text[length]))
        length++;
    return length;
}

static const char *next_word(const char *text)
{
    text += word_length(text);
    return text + (*text != '\0');
}

/* 2 if the name has the word, and 1 if it has one that starts alike, as `q` and `query` do. */
static int word_score(const char *word, const char *name)
{
    size_t length = word_length(word);
    int score = 0;
    for (const char *other = name; length && *other; other = next_word(other)) {
        size_t other_length = word_length(other);
        if (other_length && memcmp(word, other, length < other_length ? length : other_length) == 0)
            score = (int)larger(score, length == other_length ? 2 : !isdigit((unsigned char)*word));
    }
    return score;
}

/* Whether the two are more alike than `best`, which they then replace. */
static bool improves(const struct party *argument, const struct party *tensor, struct likeness *best)
{
    if (argument->is_bound || tensor->is_bound || !shape_equal(argument->shape, tensor->shape) ||
        strlen(argument->name) > LONGEST_NAME || strlen(tensor->name) > LONGEST_NAME)
        return false;
    int words = 0;
    for (const char *word = argument->name; *word; word = next_word(word))
        words += word_score(word, tensor->name);
    if (words < best->words)
        return false;
    struct nearest nearest = { argument->name };
    nearest_offer(&nearest, tensor->name);
    if (words == best->words && nearest.distance >= best->distance)
        return false;
    *best = (struct likeness){ words, nearest.distance };
    return true;
}

/* Moves from each to its nearest on the other side until neither has a nearer one. NULL if nothing is near. */
static const struct party *find_couple(const struct parties *parties, const struct party **argument)
{
    struct likeness best = { 0, (int)strlen((*argument)->name) / 2 + 1 };
    const struct party *tensor = NULL;
    for (const struct party *before = NULL; before != *argument;) {
        before = *argument;
        for (size_t i = 0; i < parties->tensors.count; i++)
            if (improves(*argument, &parties->tensors.items[i], &best))
                tensor = &parties->tensors.items[i];
        for (size_t i = 0; tensor && i < parties->arguments.count; i++)
            if (improves(&parties->arguments.items[i], tensor, &best))
                *argument = &parties->arguments.items[i];
    }
    return tensor;
}

static bool starts_part(const char *name, size_t at)
{
    return !at || strchr("./", name[at - 1]);
}

/* Of a part that is a number, such as a layer's; else 0. */
static size_t number_length(const char *name, size_t at)
{
    size_t length = strspn(name + at, "0123456789");
    return starts_part(name, at) && strchr("./", name[at + length]) ? length : 0;
}

/* Turns from[begin, ...) into to[begin, ...), less the last `kept` bytes of each. Numbers become groups. */
static const char *rule_between(const char *from, const char *to, size_t begin, size_t kept, struct arena *arena)
{
    enum { MOST_GROUPS = 9 };
    struct text rule = { .arena = arena };
    size_t numbers[MOST_GROUPS], count = 0, used = 0;
    text_add(&rule, begin ? "" : "^");
    for (size_t at = begin, length; at < strlen(from) - kept; at += length ? length : 1) {
        length = count < MOST_GROUPS ? number_length(from, at) : 0;
        if (length)
            numbers[count++] = at;
        text_add(&rule, length ? "([0-9]+)" : strchr(".[\\()*+?{|^$", from[at]) ? "\\" : "");
        text_append(&rule, from + at, !length);
    }
    text_add(&rule, kept ? "=" : "$=");
    for (size_t at = begin; at < strlen(to) - kept; at++) {
        size_t length = number_length(to, at);
        if (used < count && length == number_length(from, numbers[used]) &&
            memcmp(to + at, from + numbers[used], length) == 0) {
            text_printf(&rule, "\\%zu", ++used);
            at += length - 1;
        } else {
            text_append(&rule, to + at, 1);
        }
    }
    return text_string(&rule);
}

struct effect {
    int bound, renamed;
};

/* None at all if the rule would unbind a tensor, or give an argument a second one or one of another shape. */
static struct effect try_rule(struct matcher *matcher, const char *rule, bool is_for_good)
{
    struct parties *parties = matcher->parties;
    struct effect effect = { 0 };
    struct rename rename;
    if (!rename_open(&rename, rule, matcher->arena, &(struct phrase){ "" }))
        return effect;
    bool *is_taken = ARENA_NEW(matcher->arena, bool, parties->arguments.count), does_harm = false;
    for (size_t i = 0; i < parties->tensors.count && !does_harm; i++) {
        struct party *tensor = &parties->tensors.items[i];
        const char *name = rename_apply(&rename, tensor->name, matcher->arena);
        if (!name)
            continue;
        struct party *argument = map_get(&matcher->arguments, name, strlen(name));
        bool *taken = argument ? &is_taken[argument - parties->arguments.items] : NULL;
        does_harm = tensor->is_bound ||
                    (argument && (argument->is_bound || *taken || !shape_equal(argument->shape, tensor->shape)));
        effect.renamed++;
        if (argument) {
            effect.bound++;
            *taken = true;
            argument->is_bound |= is_for_good;
        }
        if (is_for_good)
            *tensor = (struct party){ name, tensor->shape, argument != NULL };
    }
    rename_close(&rename);
    return does_harm ? (struct effect){ 0 } : effect;
}

/* Of the rules with more and more of the name before the difference, the one that binds most and renames least. */
static const char *best_rule(struct matcher *matcher, const char *from, const char *to)
{
    size_t from_length = strlen(from), to_length = strlen(to), same = 0, kept = 0;
    if (strpbrk(from, "'=") || strpbrk(to, "'\\"))
        return NULL;
    for (size_t n = 1; n <= from_length && n <= to_length && from[from_length - n] == to[to_length - n]; n++)
        kept = starts_part(from, from_length - n) && starts_part(to, to_length - n) ? n : kept;
    while (same + kept < from_length && same + kept < to_length && from[same] == to[same])
        same++;
    const char *best = NULL;
    struct effect most = { 0 };
    for (size_t begin = same + 1; begin-- > 0;) {
        const char *rule = starts_part(from, begin) ? rule_between(from, to, begin, kept, matcher->arena) : NULL;
        struct effect effect = rule ? try_rule(matcher, rule, false) : (struct effect){ 0 };
        if (effect.bound > most.bound || (effect.bound && effect.bound == most.bound && effect.renamed < most.renamed))
            best = rule, most = effect;
    }
    return best;
}

void note_near_misses(struct parties *parties, struct arena *arena)
{
    if (parties->arguments.count > MOST_PARTIES || parties->tensors.count > MOST_PARTIES)
        return;
    struct matcher matcher = { parties, arena, { .arena = arena } };
    for (size_t i = 0; i < parties->arguments.count; i++) {
        struct party *argument = &parties->arguments.items[i];
        *map_slot(&matcher.arguments, argument->name, strlen(argument->name)) = argument;
    }
    struct text options = { .arena = arena };
    int rounds = 0, rules = 0, bound = 0;
    for (size_t i = 0; i < parties->arguments.count && rounds < MOST_ROUNDS && rules < MOST_RULES;) {
        const struct party *argument = &parties->arguments.items[i];
        const struct party *tensor = argument->is_bound ? NULL : find_couple(parties, &argument);
        const char *rule = tensor ? best_rule(&matcher, tensor->name, argument->name) : NULL;
        rounds += tensor != NULL;
        if (!rule) {
            i++;
            continue;
        }
        diag_note(arena->diag, NOWHERE, "a near miss: '%s' is wanted, and '%s' has its shape", argument->name,
                  tensor->name);
        text_printf(&options, " --rename '%s'", rule);
        bound += try_rule(&matcher, rule, true).bound;
        rules++;
    }
    if (rules)
        diag_note(arena->diag, NOWHERE, "if those are the same tensors, this binds %d more:%s", bound,
                  text_string(&options));
}
