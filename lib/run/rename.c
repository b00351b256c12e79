#include "run/rename.h"

#include <ctype.h>

enum { GROUP_COUNT = 10 };

static bool is_group(const char *text)
{
    return text[0] == '\\' && isdigit((unsigned char)text[1]);
}

bool rename_open(struct rename *rename, const char *rule, struct arena *arena, struct phrase *complaint)
{
    const char *sign = strchr(rule, '=');
    *complaint = phrase_printf("it is not REGEX=TEXT");
    if (!sign || sign == rule)
        return false;
    rename->replacement = sign + 1;
    int error = regcomp(&rename->regex, arena_substring(arena, rule, (size_t)(sign - rule)), REG_EXTENDED);
    if (error) {
        regerror(error, &rename->regex, complaint->text, sizeof complaint->text);
        return false;
    }
    for (const char *at = rename->replacement; *at; at++) {
        if (is_group(at) && (size_t)(at[1] - '0') > rename->regex.re_nsub) {
            *complaint = phrase_printf("the regex has no group %c", at[1]);
            rename_close(rename);
            return false;
        }
    }
    return true;
}

void rename_close(struct rename *rename)
{
    regfree(&rename->regex);
}

const char *rename_apply(const struct rename *rename, const char *name, struct arena *arena)
{
    regmatch_t groups[GROUP_COUNT];
    if (regexec(&rename->regex, name, GROUP_COUNT, groups, 0) != 0)
        return NULL;
    struct text renamed = { .arena = arena };
    text_append(&renamed, name, (size_t)groups[0].rm_so);
    for (const char *at = rename->replacement; *at; at++) {
        const regmatch_t *group = is_group(at) ? &groups[*++at - '0'] : NULL;
        if (!group)
            text_append(&renamed, at, 1);
        else if (group->rm_so >= 0)
            text_append(&renamed, name + group->rm_so, (size_t)(group->rm_eo - group->rm_so));
    }
    text_add(&renamed, name + groups[0].rm_eo);
    return text_string(&renamed);
}

static bool change(const struct rename *rename, const char **name, struct arena *arena)
{
    const char *renamed = *name ? rename_apply(rename, *name, arena) : NULL;
    *name = renamed ? renamed : *name;
    return renamed;
}

bool rename_inputs(struct bundle *inputs, const char *rule)
{
    struct arena *arena = inputs->arena;
    struct rename rename;
    struct phrase complaint;
    if (!rename_open(&rename, rule, arena, &complaint))
        return diag_trouble(arena->diag, "--rename cannot take '%s': %s", rule, complaint.text);
    bool matches = false;
    for (size_t s = 0; s < inputs->sets.count; s++) {
        for (size_t i = 0; i < inputs->sets.items[s].tensors.count; i++) {
            struct named_tensor *tensor = &inputs->sets.items[s].tensors.items[i];
            bool has_new_name = change(&rename, &tensor->name, arena);
            if (change(&rename, &tensor->long_name, arena))
                matches = true;
            else if (has_new_name)
                tensor->long_name = NULL;
            matches |= change(&rename, &tensor->label, arena) || has_new_name;
        }
    }
    rename_close(&rename);
    if (!matches)
        diag_warning(arena->diag, NOWHERE, "--rename '%s' has no effect: it matches the name of no input", rule);
    return true;
}
