/* What the functions that turn source ops into TTIR share. They read the source and build new ops at the end of a new
 * function, so a body can be converted any number of times. The first error unwinds, as the parser's does. */
#pragma once

#include "ops/compose.h"
#include "stablehlo/source.h"

struct converter {
    struct parser *parser;
    struct module *module;
    struct arena *scratch;
    const struct builder *builder; /* builds under the name of the op being converted */
    const struct op *op;
    const struct source_def *def;

    struct value **converted; /* by the number of a source value; one numbering covers the module */
    struct map functions;     /* see convert.c */
    ARRAY(struct function *) waiting;
    struct map warned;
    const char *prefix; /* of the names of values within a region that is inlined */
    bool is_lifted;     /* a body is being applied to whole tensors */
    int depth;
    int64_t lifted_count;

    struct mesh mesh, likely_mesh; /* zeros until an op needs one, and until a sharding suggests one */
    bool is_manual;
    int outlined_count;
};

/* convert.c */

/* Both report "'stablehlo.pad' op ...". */
_Noreturn void reject(struct converter *converter, const char *format, ...) PRINTF_LIKE(2);
_Noreturn void reject_as_out_of_scope(struct converter *converter, const char *format, ...) PRINTF_LIKE(2);

/* Warns unless this key has had its warning. */
void warn_once(struct converter *converter, const char *key, const char *format, ...) PRINTF_LIKE(3);

static inline struct value **new_values(struct converter *converter, int count)
{
    return ARENA_NEW(converter->scratch, struct value *, count);
}

static inline const struct region *source_region(const struct converter *converter, int index)
{
    return region_at(converter->parser, converter->op, index);
}

/* Converts a region's ops at the builder, and gives what it returns. */
struct values convert_block(struct converter *converter, const struct function *block, struct values arguments);

/* The same for a body that takes single numbers, applied at each position of tensors that broadcast. */
struct values apply_body(struct converter *converter, const struct function *body, struct values arguments,
                         int result_count);

/* Applies the op's last region to a list of left and a list of right values. */
struct value **combine(struct converter *converter, struct value *const *left, struct value *const *right, int count);

/* The source of the function that an attribute names. */
const struct function *source_callee(struct converter *converter, const char *name);

/* Sees to it that the functions which these attributes name are converted too. */
void keep_callees(struct converter *converter, struct dict attrs);

/* A copy of the op, for the MLIR reader to make sense of. */
struct op *keep_op(struct converter *converter, struct value **results);

/* Ends a function that was built, and drops what was built in vain. */
void finish_function(struct function *function);

/* attributes.c: of the op being converted. A name may also be that of a field of its dimension numbers. */

/* Nested lists and matrices are flattened. The name is for messages. */
struct ints integers_in(struct converter *converter, const char *name, const struct attr *attr);

/* An absent list is empty. */
struct ints source_ints(struct converter *converter, const char *name);

/* `count` integers within [lowest, INT32_MAX]. An absent list is filled with `absent`. */
const int64_t *source_sizes(struct converter *converter, const char *name, int count, int64_t lowest, int64_t absent);

/* Distinct axes of a tensor of this rank. */
struct ints source_axes(struct converter *converter, const char *name, int rank);

int64_t source_int(struct converter *converter, const char *name, int64_t absent);

/* A negative one counts from the end. */
int source_axis(struct converter *converter, const char *name, int rank, int64_t absent);

static inline const struct attr *source_attr(const struct converter *converter, const char *name)
{
    return dict_get(converter->op->attrs, name);
}

/* source_ints as an attribute for the op that is built. */
const struct attr *ints_attr(struct converter *converter, const char *name);

/* The dictionary that an attribute holds; empty if it is absent or something else. */
struct dict inner_dict(struct dict attrs, const char *name);

/* values.c */

static inline const struct type *declared_type(const struct converter *converter)
{
    return converter->op->results->type;
}

void expect_shape(struct converter *converter, const char *what, const struct value *value, struct shape shape);
void expect_result_count(struct converter *converter, int count);

/* For an op whose result has been worked out before anything is built. */
void expect_declared_shape(struct converter *converter, int result, struct shape shape);

/* One verified op with the result types that the source declares. */
struct value *build_declared(struct converter *converter, enum op_code code, struct values operands, struct dict attrs);

/* One verified op of this type. */
struct value *build_verified(struct converter *converter, const struct type *type, enum op_code code,
                             struct values operands, struct dict attrs);

/* Whether a converted value is one number everywhere, also after moves and casts. */
bool is_known_number(const struct value *value, struct number *number);

/* These give bools. */
struct value *build_test(const struct builder *builder, enum op_code code, struct value *input, struct value *other);
struct value *build_test_number(const struct builder *builder, enum op_code code, struct value *input, double number);

struct value *build_iota(const struct builder *builder, struct shape shape, enum dtype dtype, int axis);
struct value *build_concat(const struct builder *builder, struct values parts, int axis);

/* `count` positions along an axis, from `begin` and `step` apart. */
struct value *build_strided(const struct builder *builder, struct value *input, int axis, int64_t begin, int64_t count,
                            int64_t step);

/* The same bits as another dtype of the same width. */
struct value *build_bitcast(const struct builder *builder, struct value *input, enum dtype dtype);
enum dtype integer_dtype(int size, bool is_signed);

/* The lowest or the highest value of a dtype, which for floats is an infinity. */
struct number extreme_of(enum dtype dtype, bool is_highest);

/* shapes.c */

/* StableHLO's pad, with amounts for each axis. `fill` is a single number. */
struct padding {
    int64_t low[MAX_RANK], high[MAX_RANK], interior[MAX_RANK];
};

struct shape padded_shape_of(struct converter *converter, struct shape shape, const struct padding *padding);
struct value *build_padding(struct converter *converter, struct value *input, const struct padding *padding,
                            struct value *fill);

/* bits.c */

/* Integers that are ordered as the floats are under IEEE's totalOrder. */
struct value *build_total_order(const struct builder *builder, struct value *input);

/* bodies.c */

/* An expression for one of a body's results, with numbers for its arguments: "add(0,1)". It is cut off if long. */
struct phrase describe_result(const struct function *body, int index);

/* A body that is one commutative op on its two arguments. */
struct monoid {
    enum op_code elementwise, reduction;
    const char *merge; /* its word in reduce_type */
    struct number neutral;
};

/* False if the op's last region is anything else. */
bool match_monoid(struct converter *converter, struct monoid *monoid);
bool is_neutral(const struct monoid *monoid, const struct value *value);
const struct attr *merge_attr(struct converter *converter, const char *merge);

/* control.c */

void convert_to_operands(struct converter *converter, struct value **operands, struct value **results);

/* indexing.c */

/* Scatters with the op's last region as the body. `numbers` are attributes of scatter_slices. */
void build_scatter(struct converter *converter, struct values inputs, struct value *indices,
                   struct value *const *updates, struct dict numbers, struct value **results);

/* reductions.c */

/* Checks that the operands are inputs of one shape and then as many single numbers, and casts all to the dtypes of the
 * results. Returns how many inputs there are. */
int prepare_reduction(struct converter *converter, struct value **operands);

/* sharding.c */

/* The sides of the mesh, as bits: 1 for the axis that numbers its rows, 2 for that of its columns. */
enum { BOTH_SIDES = 3 };

/* The sides that the axes of a #stablehlo.replica_group_mesh_axes name. */
unsigned sides_of_axes(struct converter *converter, const char *text);

/* GSPMD names no mesh, so every op's sharding is shown to this before any is converted. */
void note_tiling(struct converter *converter, const struct op *op);

/* Settles on a mesh, if no op has yet: the one that those shardings suggest, if they do. */
void choose_mesh(struct converter *converter, struct mesh otherwise);

/* For @SPMDFullToShardShape and @SPMDShardToFullShape. */
struct value *convert_spmd_boundary(struct converter *converter, struct value *operand, bool cuts);

/* Each chip's number. */
struct value *build_chip_number(struct converter *converter, enum dtype dtype);

/* names.c */

/* Takes the name and the kind that a tt.mark_argument gives the argument behind a value. */
void mark_argument(struct converter *converter, struct value *value, struct dict marks);

/* Before the marks: names arguments after their locations, and drops the attributes that are not TTIR's. */
void name_arguments(struct converter *converter, struct function *function);
