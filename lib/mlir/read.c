/* From text to a verified module: parse, link, upgrade, date, verify. */
#include "mlir/mlir.h"

#include "mlir/upgrade.h"
#include "ops/verify.h"

/* Small texts may expand by this much whatever their size. */
enum { FREE_EXPANSION = 8 << 20 };

struct reading {
    struct excerpt text;
    struct location start;
    struct module *module;
    const struct parser_extension *extension;
};

/* Returns the date that the text states, or 0. */
static int take_stated_date(struct parser *parser)
{
    struct module *module = parser->module;
    const struct attr *attr = dict_get(module->attrs, KEY_DATE);
    int date = 0;
    parser->anchor = module->location;
    if (attr && (attr->kind != ATTR_STRING || !date_from_text(attr->text, &date)))
        parser_fail(parser, NULL, "%s must be a month, such as \"%s\"", KEY_DATE, date_phrase(DATE_LATEST).text);
    dict_remove(module, &module->attrs, KEY_DATE);
    return date;
}

static bool read_module(struct arena *scratch, void *context)
{
    struct reading *reading = context;
    struct module *module = reading->module;
    const struct map empty = { .arena = scratch };
    struct parser parser = {
        .extension = reading->extension,
        .lexer = lexer_start(reading->text),
        .module = module,
        .scratch = scratch,
        .diag = scratch->diag,
        .source = reading->text,
        .start = reading->start,
        .anchor = reading->start,
        .allowance = FREE_EXPANSION + LIMIT_EXPANSION * reading->text.length,
        .place_allowance = FREE_EXPANSION + LIMIT_EXPANSION * reading->text.length,
        .place_text.arena = scratch,
        .place_aliases = { "#loc", empty },
        .aliases = empty,
        .types = empty,
        .dicts = empty,
        .stored_as = empty,
        .resources = empty,
        .scoped_symbols = empty,
    };
    parse_file(&parser);
    parser.lexer = lexer_start(excerpt_of("")); /* from here on, errors are at the anchor */
    unpack_tuples(&parser);
    resolve_resources(&parser);
    resolve_symbols(&parser);
    if (parser.extension)
        parser.extension->convert(&parser);
    int stated_date = take_stated_date(&parser);
    parser.states_date = stated_date != 0;
    bool upgraded = upgrade_module(&parser);
    if (stated_date)
        module->date = stated_date;
    if (parser.doubts_config)
        module_warn_of_configs(module, parser.diag);
    return module_verify(module, parser.diag) && upgraded;
}

struct module *mlir_read(const char *text, size_t length, struct location start, struct arena *arena)
{
    return mlir_read_extended(text, length, start, NULL, arena);
}

struct module *mlir_read_extended(const char *text, size_t length, struct location start,
                                  const struct parser_extension *extension, struct arena *arena)
{
    struct reading reading = { { length ? text : "", length }, start, module_create(arena), extension };
    if (excerpt_starts_with(reading.text, "\xEF\xBB\xBF"))
        reading.text = (struct excerpt){ text + 3, length - 3 };
    if (start.file)
        reading.start.file = module_string(reading.module, start.file, strlen(start.file));
    reading.module->location.file = reading.start.file;
    return arena_scope(arena->diag, read_module, &reading) ? reading.module : NULL;
}

size_t mlir_part_length(const char *text, size_t length)
{
    for (size_t line = 0; line < length;) {
        const char *newline = memchr(text + line, '\n', length - line);
        size_t next = newline ? (size_t)(newline - text) + 1 : length;
        if (excerpt_starts_with((struct excerpt){ text + line, next - line }, "// -----"))
            return next;
        line = next;
    }
    return length;
}
