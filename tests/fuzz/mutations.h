/* Changes to MLIR text that are likely to leave it well typed, and so to reach shape rules, passes and kernels. */
#pragma once

#include <ctype.h>

#include "ops/op.h"
#include "support/random.h"

struct mutation {
    const char *text;
    struct text changed;
    uint64_t seed, draws;
};

static inline size_t draw(struct mutation *mutation, size_t count)
{
    return count ? random_bits(mutation->seed, mutation->draws++) % count : 0;
}

#define DRAW(mutation, array) ((array)[draw(mutation, COUNT_OF(array))])

static inline const char *draw_number(struct mutation *mutation)
{
    static const char *const small[] = { "0", "0", "1", "1", "-1", "2", "-2", "3", "4", "5", "31", "32", "33", "64" };
    static const char *const large[] = { "65536",          "2147483647",          "2147483648",
                                         "-2147483648",    "4294967296",          "68719476736",
                                         "17592186044416", "9223372036854775807", "-9223372036854775808" };
    return draw(mutation, 3) ? DRAW(mutation, small) : DRAW(mutation, large);
}

/* These give the length of what they look for if it starts at `at`, or else 0. Two characters precede it. */
typedef size_t token_finder(const char *at);

static inline size_t find_number(const char *at)
{
    if (!strchr(" <[(x", at[-1]))
        return 0;
    size_t sign = *at == '-', digits = strspn(at + sign, "0123456789");
    return digits ? sign + digits : 0;
}

static inline size_t find_dim(const char *at)
{
    size_t length = find_number(at);
    return length && at[length] == 'x' ? length + 1 : 0;
}

static inline size_t find_shape(const char *at)
{
    size_t length = 0;
    while (at[-1] == '<' && find_dim(at + length))
        length += find_dim(at + length);
    return length;
}

static inline size_t find_opening(const char *at)
{
    return strncmp(at, "tensor<", 7) ? 0 : 7;
}

static inline size_t find_dtype(const char *at)
{
    size_t length = strspn(at, "bfisu0123456789");
    return strchr("<x", at[-1]) && isalpha((unsigned char)*at) && strchr(">,", at[length]) ? length : 0;
}

static inline size_t find_width(const char *at)
{
    size_t sign = strncmp(at, " : ", 3) ? 0 : strspn(at + 3, "su");
    return !strncmp(at, " : ", 3) && !strncmp(at + 3 + sign, "i32", 3) ? 6 + sign : 0;
}

static inline size_t find_truth(const char *at)
{
    return !strncmp(at, "true", 4) ? 4 : !strncmp(at, "false", 5) ? 5 : 0;
}

static inline size_t find_list(const char *at)
{
    return at[-1] == '[' || (!strncmp(at - 2, ": ", 2) && find_number(at)) ? strspn(at, "-0123456789, :i") : 0;
}

static inline size_t find_op_name(const char *at)
{
    return at[-1] == '"' && (!strncmp(at, "ttir.", 5) || !strncmp(at, "ttnn.", 5)) ? strcspn(at, "\"") : 0;
}

/* NULL if the text has no such token. */
static inline const char *draw_token(struct mutation *mutation, token_finder *find)
{
    const char *chosen = NULL;
    size_t seen = 0;
    for (const char *at = mutation->text + 2; *at; at++)
        if (find(at) && draw(mutation, ++seen) == 0)
            chosen = at;
    return chosen;
}

/* Replaces one token, or more often all that are like it. */
static inline void replace_token(struct mutation *mutation, token_finder *find, const char *replacement)
{
    const char *chosen = draw_token(mutation, find), *rest = mutation->text;
    size_t length = chosen ? find(chosen) : 0;
    bool is_everywhere = draw(mutation, 3);
    for (const char *at = rest + 2; chosen && *at; at++)
        if (at == chosen || (is_everywhere && at >= rest && find(at) == length && !memcmp(at, chosen, length))) {
            text_append(&mutation->changed, rest, (size_t)(at - rest));
            text_add(&mutation->changed, replacement);
            rest = at + length;
        }
    text_add(&mutation->changed, rest);
}

static inline struct phrase draw_numbers(struct mutation *mutation, const char *separator)
{
    struct phrase numbers = { "" };
    const char *usual = draw(mutation, 2) ? "1" : NULL;
    for (size_t i = 0, count = draw(mutation, 8) ? draw(mutation, 6) : LIMIT_RANK - 1 + draw(mutation, 8); i < count;
         i++)
        phrase_add(&numbers, "%s%s", i ? separator : "", usual && draw(mutation, 8) ? usual : draw_number(mutation));
    return numbers;
}

/* That of any op in the families of those in the text. */
static inline struct phrase draw_op_name(struct mutation *mutation)
{
    struct phrase name = { "" };
    size_t seen = 0;
    for (const struct op_family *family = op_families; family->name; family++) {
        bool is_related = false;
        for (const struct op_def *def = family->ops; def->code; def++)
            is_related |= strstr(mutation->text, phrase_printf(".%s\"", op_code_name(def->code)).text) != NULL;
        for (const struct op_def *def = family->ops; is_related && def->code; def++)
            for (enum dialect dialect = TTIR; dialect <= TTNN; dialect++)
                if ((def->dialects & dialect) && draw(mutation, ++seen) == 0)
                    name = phrase_printf("%s.%s", dialect_name(dialect), op_def_name(def, dialect));
    }
    return name;
}

/* Gives an op an attribute of its row, which the seeds may never spell, or one of a related row. */
static inline void add_attribute(struct mutation *mutation)
{
    const char *name = draw_token(mutation, find_op_name), *end = name ? strchr(name, ')') : NULL;
    if (!end)
        return;
    struct phrase row =
        draw(mutation, 3) ? phrase_printf("%.*s", (int)find_op_name(name), name) : draw_op_name(mutation);
    const struct op_def *def = op_def_find(row.text[2] == 'i' ? TTIR : TTNN, row.text + strlen("ttir."));
    size_t count = 0;
    while (def && count < MAX_ATTRS && def->attrs[count].name)
        count++;
    if (!count)
        return;
    const struct attr_def *attr = &def->attrs[draw(mutation, count)];
    struct phrase value = attr->form == FORM_BOOL      ? phrase_printf("true")
                          : attr->form < FORM_I32_LIST ? phrase_printf("%s", draw_number(mutation))
                                                       : phrase_printf("[%s]", draw_numbers(mutation, ", ").text);
    bool has_others = !strncmp(end, ") <{", 4);
    text_printf(&mutation->changed, "%.*s) <{%s = %s%s%s", (int)(end - mutation->text), mutation->text, attr->name,
                value.text, has_others ? ", " : "}>", end + (has_others ? 4 : 1));
}

/* Leaves `changed` empty if it finds nothing to do. The text has at least two characters. */
static inline void mutate(struct mutation *mutation)
{
    static const char *const dtypes[] = { "f32", "bf16", "f16", "f64",  "i1",  "i8",
                                          "ui8", "ui16", "i32", "ui32", "i64", "ui64" };
    static const char *const openings[] = { "tensor<0x", "tensor<1x", "tensor<4294967296x",
                                            "tensor<1x1x1x1x1x1x1x1x1x1x1x1x", "tensor<1x1x1x1x1x1x1x1x1x1x1x1x1x1x" };
    switch (draw(mutation, 16)) {
    case 9:
        replace_token(mutation, find_opening, DRAW(mutation, openings));
        break;
    case 0:
        replace_token(mutation, find_dtype, DRAW(mutation, dtypes));
        break;
    case 1:
        replace_token(mutation, find_truth, draw(mutation, 2) ? "true" : "false");
        break;
    case 2:
        replace_token(mutation, find_width, "");
        break;
    case 3:
        replace_token(mutation, find_list, draw_numbers(mutation, ", ").text);
        break;
    case 4:
        replace_token(mutation, find_op_name, draw_op_name(mutation).text);
        break;
    case 5:
        add_attribute(mutation);
        break;
    case 6:
        replace_token(mutation, find_dim, draw(mutation, 2) ? "" : "1x1x");
        break;
    case 7: {
        struct phrase dims = draw_numbers(mutation, "x");
        replace_token(mutation, find_shape, phrase_printf("%s%s", dims.text, *dims.text ? "x" : "").text);
        break;
    }
    case 8:
        replace_token(mutation, find_dim, phrase_printf("%sx", draw_number(mutation)).text);
        break;
    default:
        replace_token(mutation, find_number, draw_number(mutation));
    }
}

size_t LLVMFuzzerCustomMutator(uint8_t *data, size_t size, size_t room, unsigned seed);
size_t LLVMFuzzerMutate(uint8_t *data, size_t size, size_t room);

size_t LLVMFuzzerCustomMutator(uint8_t *data, size_t size, size_t room, unsigned seed)
{
    struct arena arena = { .diag = &(struct diag){ 0 } };
    struct mutation mutation = { arena_substring(&arena, (const char *)data, size), { .arena = &arena }, seed };
    if (strlen(mutation.text) >= 2 && draw(&mutation, 8))
        mutate(&mutation);
    size_t length = mutation.changed.length;
    if (length && length <= room)
        memcpy(data, mutation.changed.bytes, length);
    else
        length = LLVMFuzzerMutate(data, size, room);
    arena_free(&arena);
    return length;
}
