/* The recursive-descent parser, shared by the files that hold its rules. It builds ops just as the text spells them;
 * mlir/upgrade.h then turns them into today's.
 *
 * Nothing sensible follows a syntax error, so the first one unwinds to mlir_read and no rule checks for failure. */
#pragma once

#include "device/chip.h"
#include "ir/ir.h"
#include "mlir/name_table.h"

/* Holds the text of an op's regions, which we do not look into. */
#define KEY_REGIONS "ttpipe.regions"
#define KEY_DATE "ttpipe.date"
#define KEY_ORIGIN "ttpipe.origin"

/* Each LAST_ constant is the last month in which a spelling was valid. */
enum { LAST_TT_DIALECT = 202506 };

/* A function, and the name that it has in the module that the text puts it in. */
struct symbol {
    struct function *function;
    const char *name;
    int scope;
};

/* A dense_resource attribute that waits for the trailer. */
struct resource_use {
    struct attr *attr;
    const char *key;
    struct location location;
};

/* %name, or %name:count. */
struct result_name {
    struct excerpt name;
    int64_t count;
};

struct spelled_type {
    const struct type *type;
    struct excerpt text;
};

struct parser;

/* Dialects that a higher layer reads, and converts to TTIR. Both rules take nothing and return false at other text. */
struct parser_extension {
    bool (*parse_member)(struct parser *parser);
    bool (*parse_op)(struct parser *parser, struct dict *attrs); /* sets the spelling, operands and result types */
    void (*convert)(struct parser *parser);                      /* the ops that it gives a row are not upgraded */
};

struct parser {
    const struct parser_extension *extension; /* or NULL */
    void *extension_state;
    struct lexer lexer;
    struct module *module;
    struct arena *scratch;
    struct diag *diag;
    int depth;

    struct excerpt source;
    struct location start;
    const char *line_start, *counted_to; /* lines are counted on demand, and only forwards */
    uint32_t line;
    struct location anchor; /* the place of errors in text that is not the source's own */
    const char *spelling;   /* of the op being read, for messages */

    struct map aliases;   /* to the struct excerpt that each stands for */
    size_t allowance;     /* how many more bytes aliases may expand to */
    struct map types;     /* by source text, so that a long one is parsed once */
    struct map dicts;     /* likewise */
    struct map stored_as; /* see is_stored_as */
    struct map resources;
    ARRAY(struct resource_use) resource_uses;
    struct spelled_type recent_types[64]; /* see parse_likely_type */

    struct name_table place_aliases; /* these are for locations.c */
    bool has_all_places, lacks_bracket;
    size_t place_allowance;
    struct text place_text;

    struct name_table values;
    bool takes_free_values; /* see loose_ops.c */
    ARRAY(struct value *) free_values;

    ARRAY(struct symbol) symbols;
    struct map scoped_symbols; /* see symbols.c */
    int scope, scope_count;
    bool in_cpu_module;
    int op_count;
    bool has_tuples, doubts_config; /* else a pass over all ops is spared */
    bool states_date;               /* as text that we printed does */

    /* The parts of the op being read. Whoever reads a region sets them aside meanwhile. */
    ARRAY(struct result_name) result_names;
    ARRAY(struct value *) operands;
    ARRAY(const struct type *) result_types;
};

/* parser.c */

struct location parser_locate(struct parser *parser, const char *at);
struct location parser_here(struct parser *parser);

/* `at` is NULL for the current token. */
_Noreturn void parser_fail(struct parser *parser, const char *at, const char *format, ...) PRINTF_LIKE(3);
_Noreturn void parser_expected(struct parser *parser, const char *what);

static inline bool at_token(const struct parser *parser, int kind)
{
    return parser->lexer.kind == kind;
}

static inline bool at_word(const struct parser *parser, const char *word)
{
    return excerpt_is(parser->lexer.token, word);
}

static inline struct excerpt take_token(struct parser *parser)
{
    struct excerpt token = parser->lexer.token;
    lexer_advance(&parser->lexer);
    return token;
}

static inline bool accept_token(struct parser *parser, int kind)
{
    bool found = at_token(parser, kind);
    if (found)
        take_token(parser);
    return found;
}

static inline bool accept_word(struct parser *parser, const char *word)
{
    return at_word(parser, word) && accept_token(parser, parser->lexer.kind);
}

void expect_token(struct parser *parser, char punctuation);
void expect_tokens(struct parser *parser, const char *punctuation);
struct excerpt expect_kind(struct parser *parser, int kind, const char *what);

/* Steps through a list whose opening bracket is taken. A trailing comma is allowed. */
#define EACH_ITEM(index, parser, close) for (int index = 0; parser_next_item(parser, close, index); index++)
bool parser_next_item(struct parser *parser, char close, int index);

/* Passes over the group that the current token opens, and returns its text with the brackets. */
struct excerpt skip_group(struct parser *parser);
void skip_location(struct parser *parser);

/* Every rule that can reach itself calls these. */
void parser_descend(struct parser *parser);
void parser_ascend(struct parser *parser);

/* Reads other text until parser_leave is given what these returned. An alias is read anew at each use. */
struct lexer parser_enter(struct parser *parser, struct excerpt text);
struct lexer parser_enter_alias(struct parser *parser);
void parser_leave(struct parser *parser, struct lexer outer);
bool at_alias(const struct parser *parser);

/* Accounts for data that takes more room than the text which asked for it. */
void parser_charge(struct parser *parser, size_t bytes);

/* The contents of a word, a string or a symbol. */
const char *parse_name(struct parser *parser);

/* The end of a generic op with no operands and no results. */
void parse_no_types(struct parser *parser);

/* The text has a spelling that was last valid in this month. */
static inline void parser_date(struct parser *parser, int last_month)
{
    parser->module->date = (int)smaller(parser->module->date, last_month);
}

/* numbers.c */

struct literal {
    const char *at;
    enum { LITERAL_DECIMAL, LITERAL_HEX, LITERAL_REAL, LITERAL_BOOL } kind;
    bool is_negative;
    uint64_t magnitude;
    double real;
};

struct element_type {
    enum dtype dtype;
    bool is_signless;
};

struct literal parse_literal(struct parser *parser);
void literal_store(struct parser *parser, struct literal literal, struct element_type type, void *element);
struct number literal_number(struct parser *parser, struct literal literal, struct element_type type);
int64_t parse_integer(struct parser *parser);
struct shape parse_dimensions(struct parser *parser);

/* locations.c */

/* NULL where there is no loc(), or it says nothing. */
const struct model_place *parse_location(struct parser *parser);

/* The loc() that defines an alias. */
void parse_location_alias(struct parser *parser, struct excerpt name);

/* opaque.c */

/* The current token and any group that it opens, in the scratch arena: aliases expanded, spacing made regular,
 * locations dropped and the tt dialect renamed. */
const char *parse_opaque(struct parser *parser);

/* `text` with "tt." in front changed to "ttcore.", dating the program if so. */
const char *rename_tt_dialect(struct parser *parser, const char *text);

/* types.c */

const struct type *parse_type(struct parser *parser);

/* The same, but quicker if the text ahead is how `likely` was last spelled, as that of an operand nearly always is. */
const struct type *parse_likely_type(struct parser *parser, const struct type *likely);

/* Whether the text ever gave the type a layout that stores this dtype in place of the tensor's own. */
bool is_stored_as(const struct parser *parser, const struct type *type, enum dtype dtype);

/* False, with nothing taken, at what is no scalar type. */
bool accept_scalar_type(struct parser *parser, struct element_type *type);
enum dtype parse_tile_type(struct parser *parser);

/* layouts.c */

struct memory_config {
    struct placement placement; /* all but the layout and the grid */
    bool has_shard_spec;
};

/* Puts a tensor's encoding into its type, and returns the dtype that it says is stored. */
enum dtype parse_encoding(struct parser *parser, struct type *type);

/* These two read the text of an opaque attribute, and return false for any other attribute. */
bool read_memory_config(struct parser *parser, const struct attr *attr, struct memory_config *config);
bool read_shape_attr(struct parser *parser, const struct attr *attr, struct shape *shape);

/* attributes.c */

const struct attr *parse_attribute(struct parser *parser);
struct dict parse_dictionary(struct parser *parser);
struct dict parse_optional_dictionary(struct parser *parser);

/* Where both have a key, the first wins. */
struct dict merge_dictionaries(struct parser *parser, struct dict first, struct dict second);

/* dense.c */

const struct attr *parse_dense(struct parser *parser);
const struct attr *parse_dense_resource(struct parser *parser);
void parse_trailer(struct parser *parser);
void resolve_resources(struct parser *parser);

/* values.c */

void forget_values(struct parser *parser);
struct value *parse_use(struct parser *parser);

/* Defining also makes it the value's own name. */
void bind_value(struct parser *parser, struct excerpt name, struct value *value);
void define_value(struct parser *parser, struct excerpt name, struct value *value);
void unbind_value(struct parser *parser, struct excerpt name);

/* operations.c */

void parse_operand(struct parser *parser);
void parse_operand_list(struct parser *parser, char open, char close);
void parse_operand_type(struct parser *parser, size_t index);
void parse_result_type(struct parser *parser);
void parse_signature(struct parser *parser);
void parse_operation(struct parser *parser, struct function *function);

/* functions.c */

void parse_function(struct parser *parser);
void parse_generic_function(struct parser *parser);

/* loose_ops.c */

void parse_loose_ops(struct parser *parser);

/* For a name that loose ops use and do not define. It lacks a type until the op's signature is read. */
struct value *add_free_value(struct parser *parser, struct excerpt name);
bool lacks_type(const struct value *value);

/* tuples.c */

void unpack_tuples(struct parser *parser);

/* modules.c */

void parse_file(struct parser *parser);

/* symbols.c */

struct function *declare_function(struct parser *parser, const char *name, struct location location, int argument_count,
                                  int result_count);
void resolve_symbols(struct parser *parser);
