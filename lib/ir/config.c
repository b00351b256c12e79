/* config ::= "#ttnn." mnemonic "<" (field ("," field)*)? ">"
 * field  ::= (name "=")? value
 * Releases wrote one value in several ways, with or without its dialect's prefix, so a value is first cut out by its
 * brackets and then searched for its word or its numbers. */
#include "ir/config.h"

#include <stdlib.h>
#include <strings.h>

#include "support/nearest.h"

struct span {
    const char *begin, *end;
};

enum { LONGEST_WORD = 80 };

static bool is_digit(char c)
{
    return c >= '0' && c <= '9';
}

static bool is_word_character(char c)
{
    return c == '_' || is_digit(c) || ((c | 0x20) >= 'a' && (c | 0x20) <= 'z');
}

static struct span trimmed(struct span span)
{
    while (span.begin < span.end && strchr(" \t\r\n", *span.begin))
        span.begin++;
    while (span.begin < span.end && strchr(" \t\r\n", span.end[-1]))
        span.end--;
    return span;
}

static struct phrase span_phrase(struct span span)
{
    return phrase_printf("%.*s", (int)smaller(span.end - span.begin, LONGEST_WORD), span.begin);
}

/* Takes what stands before the first `separator` outside brackets and strings, or else all that is left. */
static struct span take_until(struct span *rest, char separator)
{
    const char *begin = rest->begin, *at = begin;
    bool is_quoted = false;
    for (int64_t depth = 0; at < rest->end && (depth || is_quoted || *at != separator); at++)
        if (*at == '"')
            is_quoted = !is_quoted;
        else if (!is_quoted)
            depth += (strchr("<([{", *at) != NULL) - (strchr(">)]}", *at) != NULL);
    rest->begin = at + (at < rest->end);
    return trimmed((struct span){ begin, at });
}

/* tile for `tile`, `"tile"`, `<tile>` and `#ttnn.layout<tile>`. */
static struct span unwrapped(struct span value)
{
    const char *open = memchr(value.begin, '<', (size_t)(value.end - value.begin));
    if (open && value.end[-1] == '>')
        return trimmed((struct span){ open + 1, value.end - 1 });
    bool is_wrapped = value.end - value.begin >= 2 && (*value.begin == '"' || *value.begin == '[');
    return is_wrapped ? trimmed((struct span){ value.begin + 1, value.end - 1 }) : value;
}

static int word_index(const char *const *words, struct span value)
{
    struct phrase word = span_phrase(unwrapped(value));
    for (int i = 0; words[i]; i++)
        if (strcasecmp(words[i], word.text) == 0)
            return i;
    return -1;
}

/* Takes the next run of digits. False if there is none, or it is negative or too large. */
static bool take_number(struct span *rest, int64_t *number)
{
    while (rest->begin < rest->end && !is_digit(*rest->begin) && *rest->begin != '-')
        rest->begin++;
    const char *first = rest->begin;
    for (*number = 0; rest->begin < rest->end && is_digit(*rest->begin) && *number <= INT32_MAX; rest->begin++)
        *number = *number * 10 + (*rest->begin - '0');
    return rest->begin > first && *number <= INT32_MAX;
}

/* integer ::= digits (":" type)? */
static bool read_integer(struct span value, int64_t *number)
{
    struct span digits = take_until(&value, ':');
    return is_digit(*digits.begin) && take_number(&digits, number) && digits.begin == digits.end;
}

/* grid ::= "<" columns "," rows ">" | "<" rows "x" columns ">" */
static bool read_grid(struct span value, struct grid_size *grid)
{
    value = unwrapped(value);
    int64_t first, second;
    if (!take_number(&value, &first))
        return false;
    bool is_shape = *value.begin == 'x';
    if (!take_number(&value, &second))
        return false;
    *grid = is_shape ? (struct grid_size){ second, first } : (struct grid_size){ first, second };
    return true;
}

/* cores ::= "<" ("[" range ("," range)* "]")? ">", where a range holds x0, y0, x1 and y1 */
static bool read_cores(struct arena *arena, struct span value, struct core_set *cores)
{
    ARRAY(struct core_range) ranges = { 0 };
    for (struct span rest = value; rest.begin < rest.end;) {
        int64_t x0, y0, x1, y1;
        if (!take_number(&rest, &x0))
            break;
        if (!take_number(&rest, &y0) || !take_number(&rest, &x1) || !take_number(&rest, &y1) || x1 < x0 || y1 < y0)
            return false;
        ARRAY_PUSH(arena, &ranges, (struct core_range){ (int32_t)x0, (int32_t)y0, (int32_t)x1, (int32_t)y1 });
    }
    *cores = (struct core_set){ ranges.count, ranges.items };
    return value.end > value.begin && value.end[-1] == '>';
}

/* activation ::= string | "<" "op_type" "=" word ("," "params" "=" "[" float ("," float)* "]")? ">" */
static bool read_activation(struct arena *arena, struct span value, struct activation *activation)
{
    struct span rest = unwrapped(value);
    *activation = (struct activation){ 0 };
    if (*value.begin == '"') {
        activation->name = rest.begin < rest.end ? arena_string(arena, span_phrase(rest).text) : NULL;
        return true;
    }
    take_until(&rest, '=');
    int index = word_index(activation_words, take_until(&rest, ','));
    if (index < 0)
        return false;
    activation->name = activation_words[index];
    take_until(&rest, '=');
    for (rest = unwrapped(trimmed(rest)); rest.begin < rest.end;) {
        if (activation->parameter_count == MAX_ACTIVATION_PARAMETERS)
            return false;
        activation->parameters[activation->parameter_count++] = strtod(span_phrase(take_until(&rest, ',')).text, NULL);
    }
    return true;
}

static bool read_value(struct arena *arena, const struct config_field *field, struct span value, void *place)
{
    static const char *const truths[] = { "false", "true", NULL };
    int index;
    switch (field->kind) {
    case FIELD_BOOL:
        index = word_index(truths, value);
        *(bool *)place = index == 1;
        return index >= 0;
    case FIELD_WORD:
        index = word_index(field->words, value);
        *(unsigned *)place = (unsigned)larger(index, 0);
        return index >= 0;
    case FIELD_INT:
        return read_integer(value, place);
    case FIELD_DTYPE:
        return dtype_from_name(span_phrase(unwrapped(value)).text, place);
    case FIELD_GRID:
        return read_grid(value, place);
    case FIELD_CORES:
        return read_cores(arena, value, place);
    case FIELD_ACTIVATION:
        return read_activation(arena, value, place);
    default:
        return true;
    }
}

static struct phrase expectation(const struct config_field *field)
{
    static const char *const descriptions[] = {
        [FIELD_BOOL] = "true or false",
        [FIELD_INT] = "an integer from 0 to 2147483647",
        [FIELD_WORD] = "",
        [FIELD_DTYPE] = "a dtype",
        [FIELD_GRID] = "two numbers of cores",
        [FIELD_CORES] = "a set of core ranges",
        [FIELD_ACTIVATION] = "one of TTNN's unary ops",
    };
    struct phrase phrase = phrase_printf("%s", descriptions[field->kind]);
    for (int i = 0; field->words && field->words[i]; i++)
        phrase_add(&phrase, "%s%s", !i ? "" : field->words[i + 1] ? ", " : " or ", field->words[i]);
    return phrase;
}

/* Until April 2025 weights_dtype was weightsDtype, and so on. */
static bool is_spelling_of(const char *name, struct span key)
{
    for (const char *at = key.begin; at < key.end; at++) {
        bool is_capital = *at >= 'A' && *at <= 'Z';
        if ((is_capital && *name++ != '_') || *name++ != (is_capital ? *at | 0x20 : *at))
            return false;
    }
    return !*name;
}

static const struct config_field *find_field(struct arena *arena, struct config *config, struct span key)
{
    for (const struct config_field *field = config->def->fields; field->name; field++)
        if (is_spelling_of(field->name, key))
            return field;
    if (config->warning)
        return NULL;
    struct phrase name = span_phrase(key);
    struct nearest nearest = { .wanted = name.text };
    for (const struct config_field *field = config->def->fields; field->name; field++)
        if (field->kind != FIELD_RETIRED)
            nearest_offer(&nearest, field->name);
    config->warning =
        arena_printf(arena, "has the unknown field '%s', which is kept but has no effect; the nearest is '%s'",
                     name.text, nearest.best);
    return NULL;
}

static void read_field(struct arena *arena, struct config *config, struct span text)
{
    const struct config_field *field = config->def->fields;
    if (config->def->is_positional) {
        field += __builtin_popcount(config->given);
        if (!field->name) {
            config->error = "has too many values";
            return;
        }
    } else if (!(field = find_field(arena, config, take_until(&text, '=')))) {
        return;
    }
    struct span value = trimmed(text);
    uint32_t bit = 1u << (field - config->def->fields);
    if (config->given & bit)
        config->error = arena_printf(arena, "has %s twice", field->name);
    else if (!read_value(arena, field, value, (char *)config + field->offset))
        config->error = arena_printf(arena, "has %s = %s, which must be %s", field->name, span_phrase(value).text,
                                     expectation(field).text);
    config->given |= bit;
    if (field->presence)
        *((bool *)config + field->presence) = true;
}

static struct config defaults_of(const struct config_def *def)
{
    switch (def->kind) {
    case CONFIG_COMPUTE:
        return (struct config){ def, .compute = { FIDELITY_LOFI, .approximates = true } };
    case CONFIG_CONV2D:
        return (struct config){ def, .conv2d = { CONV2D_DEFAULTS } };
    case CONFIG_MATMUL:
        return (struct config){ def, .matmul = { def->matmul_kind } };
    case CONFIG_ATTENTION:
        return (struct config){ def, .attention = { .exp_approx_mode = true,
                                                    .max_cores_per_head_batch = USUAL_CORES_PER_HEAD } };
    case CONFIG_CONV3D:
        return (struct config){ def, .conv3d = { 0 } };
    case CONFIG_NORM:
        return (struct config){ def, .norm = { { 0 } } };
    default:
        return (struct config){ def, .slice = { 0 } };
    }
}

static void note_missing_fields(struct arena *arena, struct config *config)
{
    config->is_complete = true;
    for (const struct config_field *field = config->def->fields; field->name; field++) {
        if (!field->is_required || config_value(config, field))
            continue;
        config->is_complete = false;
        if (!config->warning)
            config->warning = arena_printf(arena, "lacks its field %s, so it cannot be checked", field->name);
    }
}

const struct config *config_parse(struct arena *arena, const char *text)
{
    static const char prefix[] = "#ttnn.";
    if (strncmp(text, prefix, sizeof prefix - 1) != 0)
        return NULL;
    const char *mnemonic = text + sizeof prefix - 1;
    size_t length = 0;
    while (is_word_character(mnemonic[length]))
        length++;
    const struct config_def *def = config_defs;
    while (def->mnemonic && (strncmp(def->mnemonic, mnemonic, length) != 0 || def->mnemonic[length]))
        def++;
    if (!def->mnemonic)
        return NULL;
    struct config config = defaults_of(def);
    struct span rest = unwrapped(trimmed((struct span){ mnemonic + length, mnemonic + strlen(mnemonic) }));
    while (rest.begin < rest.end && !config.error)
        read_field(arena, &config, take_until(&rest, ','));
    note_missing_fields(arena, &config);
    return arena_copy(arena, &config, sizeof config);
}
