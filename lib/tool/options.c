#include "tool/options.h"

#include <errno.h>
#include <getopt.h>
#include <stdlib.h>

/* An option without a letter is known to getopt_long by its index, above all letters. */
enum { FIRST_KEY = 256, SPELLING_WIDTH = 23 };

struct tool_option *option_custom(struct tool *tool, const char *spelling,
                                  bool (*take)(struct tool *, const struct tool_option *, const char *value),
                                  void *target, const char *help)
{
    const char *dashes = strstr(spelling, "--"), *name = dashes ? dashes : spelling;
    size_t length = strcspn(name, " =[");
    struct tool_option option = { spelling, help, take, target, arena_substring(&tool->arena, name, length) };
    option.letter = dashes == spelling ? '\0' : spelling[1];
    option.has_value = !name[length] ? no_argument : name[length] == '[' ? optional_argument : required_argument;
    ARRAY_PUSH(&tool->arena, &tool->options, option);
    return &tool->options.items[tool->options.count - 1];
}

static bool take_flag(struct tool *tool, const struct tool_option *option, const char *value)
{
    *(bool *)option->target = true;
    return true;
}

void option_flag(struct tool *tool, const char *spelling, bool *is_given, const char *help)
{
    option_custom(tool, spelling, take_flag, is_given, help);
}

static bool take_text(struct tool *tool, const struct tool_option *option, const char *value)
{
    *(const char **)option->target = value;
    return true;
}

void option_text(struct tool *tool, const char *spelling, const char **text, const char *help)
{
    option_custom(tool, spelling, take_text, text, help);
}

bool tool_integer(struct tool *tool, const char *option, const char *value, int64_t lowest, int64_t highest,
                  int64_t *number)
{
    char *end;
    errno = 0;
    *number = strtoll(value, &end, 10);
    return (!errno && end != value && !*end && *number >= lowest && *number <= highest) ||
           tool_usage(tool, "%s takes a whole number from %" PRId64 " to %" PRId64 ", not '%s'", option, lowest,
                      highest, value);
}

static bool take_integer(struct tool *tool, const struct tool_option *option, const char *value)
{
    return tool_integer(tool, option->name, value, option->lowest, option->highest, option->target);
}

void option_integer(struct tool *tool, const char *spelling, int64_t *number, int64_t lowest, int64_t highest,
                    const char *help)
{
    struct tool_option *option = option_custom(tool, spelling, take_integer, number, help);
    option->lowest = lowest;
    option->highest = highest;
}

static bool take_item(struct tool *tool, const struct tool_option *option, const char *value)
{
    ARRAY(const char *) *list = option->target;
    ARRAY_PUSH(&tool->arena, list, value);
    return true;
}

void option_list(struct tool *tool, const char *spelling, void *list, const char *help)
{
    option_custom(tool, spelling, take_item, list, help);
}

int tool_choice(struct tool *tool, const char *option, const char *value, const char *const *choices)
{
    struct phrase known = { "" };
    for (int i = 0; choices[i]; i++) {
        if (same_text(choices[i], value))
            return i;
        phrase_add(&known, "%s%s", !i ? "" : choices[i + 1] ? ", " : " or ", choices[i]);
    }
    tool_usage(tool, "%s takes %s, not '%s'", option, known.text, value);
    return -1;
}

static bool take_choice(struct tool *tool, const struct tool_option *option, const char *value)
{
    int index = tool_choice(tool, option->name, value, option->choices);
    if (index >= 0)
        *(int *)option->target = index;
    return index >= 0;
}

void option_choice(struct tool *tool, const char *spelling, int *index, const char *const *choices, const char *help)
{
    size_t count = 0;
    while (choices[count])
        count++;
    const char *const *kept = arena_copy(&tool->arena, choices, (count + 1) * sizeof *choices);
    option_custom(tool, spelling, take_choice, index, help)->choices = kept;
}

void option_remark(struct tool *tool, const char *text)
{
    ARRAY_PUSH(&tool->arena, &tool->options, (struct tool_option){ .help = text });
}

static int key_of(const struct tool *tool, size_t index)
{
    char letter = tool->options.items[index].letter;
    return letter ? letter : FIRST_KEY + (int)index;
}

static bool take_option(struct tool *tool, int key, const char *word, bool is_short)
{
    for (size_t i = 0; i < tool->options.count; i++)
        if (key_of(tool, i) == key)
            return tool->options.items[i].take(tool, &tool->options.items[i], optarg);
    if (key == ':')
        return tool_usage(tool, "%s needs a value", word);
    if (is_short)
        return tool_usage(tool, "there is no option -%c", optopt);
    return tool_usage(tool, optopt ? "%s takes no value" : "%s is no option, or is short for several", word);
}

/* Options after a bad one are still taken, in silence, since they decide whether a failure record is written. */
bool options_parse(struct tool *tool, int argc, char **argv)
{
    struct text letters = { .arena = &tool->arena };
    struct option *names = ARENA_NEW(&tool->arena, struct option, tool->options.count + 1), *next = names;
    text_add(&letters, ":");
    for (size_t i = 0; i < tool->options.count; i++) {
        const struct tool_option *option = &tool->options.items[i];
        if (option->letter)
            text_printf(&letters, "%c%s", option->letter, option->has_value ? ":" : "");
        if (option->name && option->name[1] == '-')
            *next++ = (struct option){ option->name + 2, option->has_value, NULL, key_of(tool, i) };
    }
    for (int key, before = optind; (key = getopt_long(argc, argv, text_string(&letters), names, NULL)) >= 0;
         before = optind)
        if (!take_option(tool, key, argv[optind - 1], optind == before || strncmp(argv[optind - 1], "--", 2) != 0))
            tool->diag.stream = NULL;
    tool->argument_count = argc - optind;
    tool->arguments = argv + optind;
    return tool->diag.stream;
}

void options_print_help(const struct tool *tool, FILE *out)
{
    for (size_t i = 0; i < tool->options.count; i++) {
        const struct tool_option *option = &tool->options.items[i];
        if (option->spelling)
            fprintf(out, "  %-*s ", SPELLING_WIDTH, option->spelling);
        for (const char *letter = option->help; *letter; letter++) {
            fputc(*letter, out);
            if (*letter == '\n' && option->spelling)
                fprintf(out, "  %*s ", SPELLING_WIDTH, "");
        }
        fputc('\n', out);
    }
}
