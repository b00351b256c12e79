/* The text has a table of symbols for each module, and the IR only one. A function whose name is taken gets another,
 * and a declaration gives way to its definition in another module: that is how ops hoisted to the host are called. */
#include "mlir/parser.h"

/* Definitions are also filed under this scope, the first of each name. */
enum { ANY_SCOPE = -1 };

static void **symbol_slot(struct parser *parser, int scope, struct excerpt name)
{
    struct text key = { .arena = parser->scratch };
    text_append(&key, &scope, sizeof scope);
    text_append(&key, name.start, name.length);
    return map_slot(&parser->scoped_symbols, key.bytes, key.length);
}

struct function *declare_function(struct parser *parser, const char *name, struct location location, int argument_count,
                                  int result_count)
{
    void **slot = symbol_slot(parser, parser->scope, excerpt_of(name));
    if (*slot) {
        parser->anchor = location;
        parser_fail(parser, name, "@%s is defined twice", name);
    }
    struct function *function = module_add_function(parser->module, name, argument_count, result_count);
    for (size_t suffix = parser->symbols.count; !function; suffix += parser->symbols.count)
        function = module_add_function(parser->module, arena_printf(parser->scratch, "%s_%zu", name, suffix),
                                       argument_count, result_count);
    function->location = location;
    ARRAY_PUSH(parser->scratch, &parser->symbols, (struct symbol){ function, name, parser->scope });
    return *slot = function;
}

static bool types_agree(const struct type *a, const struct type *b)
{
    return a->kind == b->kind && a->dtype == b->dtype && shape_equal(&a->shape, &b->shape);
}

static bool signatures_agree(const struct function *a, const struct function *b)
{
    bool agree = a->argument_count == b->argument_count && a->result_count == b->result_count;
    for (int i = 0; agree && i < a->argument_count; i++)
        agree = types_agree(a->arguments[i].type, b->arguments[i].type);
    for (int i = 0; agree && i < a->result_count; i++)
        agree = types_agree(a->result_types[i], b->result_types[i]);
    return agree;
}

/* Earlier releases declared a hoisted function under its name with "_decl" added. */
static struct function *definition_of(struct parser *parser, const struct symbol *declaration)
{
    struct excerpt name = excerpt_of(declaration->name);
    struct function *definition = *symbol_slot(parser, ANY_SCOPE, name);
    size_t suffix = strlen("_decl");
    if (!definition && name.length > suffix && same_text(name.start + name.length - suffix, "_decl"))
        definition = *symbol_slot(parser, ANY_SCOPE, (struct excerpt){ name.start, name.length - suffix });
    return definition && signatures_agree(declaration->function, definition) ? definition : NULL;
}

static void rebind_references(struct parser *parser, const struct symbol *symbol)
{
    EACH_OP (op, symbol->function) {
        for (int i = 0; i < op->attrs.count; i++) {
            struct named_attr item = op->attrs.items[i];
            if (item.value->kind != ATTR_SYMBOL)
                continue;
            const struct function *meant = *symbol_slot(parser, symbol->scope, excerpt_of(item.value->text));
            if (meant && !same_text(meant->name, item.value->text))
                dict_set(parser->module, &op->attrs, item.name, attr_text(parser->module, ATTR_SYMBOL, meant->name));
        }
    }
}

static bool is_replaced(const struct function *function, void *replaced)
{
    return map_get(replaced, function->name, strlen(function->name));
}

void resolve_symbols(struct parser *parser)
{
    const struct symbol *first = parser->symbols.items;
    size_t count = parser->symbols.count;
    if (count < 2)
        return;
    for (size_t i = count; i-- > 0;)
        if (first[i].function->first)
            *symbol_slot(parser, ANY_SCOPE, excerpt_of(first[i].name)) = first[i].function;
    struct map replaced = { .arena = parser->scratch };
    for (const struct symbol *symbol = first; symbol < first + count; symbol++) {
        struct function *definition = symbol->function->first ? NULL : definition_of(parser, symbol);
        if (definition) {
            *symbol_slot(parser, symbol->scope, excerpt_of(symbol->name)) = definition;
            *map_slot(&replaced, symbol->function->name, strlen(symbol->function->name)) = definition;
        }
    }
    for (const struct symbol *symbol = first; symbol < first + count; symbol++)
        rebind_references(parser, symbol);
    module_remove_functions(parser->module, is_replaced, &replaced);
}
