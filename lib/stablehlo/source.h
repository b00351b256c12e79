/* The program as the text has it. An op is held in its generic form with no row of TTIR's, and each of its regions is a
 * private function whose ops may also use the values around it. */
#pragma once

#include "mlir/parser.h"
#include "ops/op.h"

struct converter;

enum source_flag {
    LIFTS = 1 << 0,           /* may stand in a body, which is applied to whole tensors in place of single numbers */
    SAME_SHAPES = 1 << 1,     /* operands have the result's shape */
    PAIRS_TYPES = 1 << 2,     /* its custom form lists a type for each operand and its result */
    ENDS_BLOCK = 1 << 3,      /* and lists only the operands' types */
    NOT_UPSTREAM = 1 << 4,    /* tt-mlir has no pattern for it */
    ACTS_WHEN_EMPTY = 1 << 5, /* is converted even if its results have no elements */
};

enum { ANY_COUNT = -1 };

/* An op is one row, next to the function that converts it. */
struct source_def {
    const char *name;
    int operands, regions; /* or ANY_COUNT */
    unsigned flags;

    /* One of the two, for an op of one result or of any number. They get the converted operands. */
    struct value *(*convert)(struct converter *converter, struct value **operands);
    void (*convert_all)(struct converter *converter, struct value **operands, struct value **results);

    enum op_code code, bool_code; /* for rows that share a function */
    dtype_set dtypes;             /* of the last operand; 0 for all */

    /* The custom form's keys, each followed by the attribute's generic name: "dims permutation". */
    const char *keys;
    struct dict (*parse)(struct parser *parser); /* for a custom form that is more than operands and keys */
};

/* Each is ended by { 0 }. */
extern const struct source_def bit_sources[], call_sources[], collective_sources[], control_sources[],
    elementwise_sources[], indexing_sources[], product_sources[], reduction_sources[], shape_sources[],
    sharding_sources[], sort_sources[], special_sources[], window_sources[];

struct region {
    struct function *function;
    const struct function *last_inner; /* the regions within it follow it in the module, up to this one */
};

/* What the parser gathers for the converter. */
struct source {
    struct map defs;   /* by name */
    struct map meshes; /* the text of each sdy.mesh's axes, by name */
    ARRAY(struct region) regions;
    int depth;
};

/* NULL if the text has had nothing of these dialects. */
static inline struct source *source_of(const struct parser *parser)
{
    return parser->extension_state;
}

/* NULL for an op of another dialect. */
const struct source_def *source_def_of(const struct parser *parser, const char *spelling);

/* syntax.c */

struct dict parse_source_op(struct parser *parser, const struct source_def *def, bool is_generic);
void parse_mesh(struct parser *parser);

struct dict parse_composite(struct parser *parser);
struct dict parse_constant(struct parser *parser);
struct dict parse_convolution(struct parser *parser);
struct dict parse_custom_call(struct parser *parser);
struct dict parse_hint(struct parser *parser);
struct dict parse_manual_computation(struct parser *parser);
struct dict parse_reduce(struct parser *parser);
struct dict parse_slice(struct parser *parser);
struct dict parse_top_k(struct parser *parser);
struct dict parse_tuple_element(struct parser *parser);
struct dict parse_while(struct parser *parser);

/* regions.c */

struct block_argument {
    struct excerpt name;
    const struct type *type;
};

typedef ARRAY(struct block_argument) block_arguments;

/* Appends those between the brackets ahead. */
void parse_block_arguments(struct parser *parser, block_arguments *arguments);

/* Reads a region and adds it to the op's attributes. An isolated one sees no value from outside. */
void parse_region(struct parser *parser, block_arguments arguments, bool is_isolated, struct dict *attrs);

/* Adds the region that applies one op to two numbers of this dtype. */
void add_applying_region(struct parser *parser, const char *spelling, enum dtype dtype, struct dict *attrs);

int region_count(const struct op *op);
const struct region *region_at(const struct parser *parser, const struct op *op, int index);

/* convert.c */

void convert_module(struct parser *parser);
