/* Programs: a module is a flat list of functions, and a function one block of ops in SSA form.
 * Everything lives in the module's arena. Use lists are kept current by the functions here. */
#pragma once

#include "ir/attr.h"
#include "support/map.h"

struct op_def;

/* Bits, so that an op's row can name several. */
enum dialect { DIALECT_NONE = 0, TTIR = 1, TTNN = 2, TTCORE = 4, FUNC = 8, ANY_DIALECT = 15 };

/* The value of the user's program that a lowered value stands for. */
struct origin {
    const char *op; /* that made it, as the file spelled it */
    struct location location;
    /* To get the user's value, reshape to `shape`, permute by `order`, and reshape to `final_shape`. */
    struct shape shape, final_shape;
    int64_t order[MAX_RANK];
};

/* Whether those steps can be taken from a value of this type. */
bool origin_fits(const struct origin *origin, const struct type *type);

struct use {
    struct value *value; /* NULL where an optional operand is left out */
    struct op *op;
    struct use *next, **link;
};

struct value {
    const struct type *type;
    struct op *producer; /* NULL for an argument */
    struct use *uses;
    /* The user's name for it, "%12"; inside an inlined call, after that of the call: "%3/%12". Names are what traces
     * go by. NULL for a value that the user's program does not have. */
    const char *name;
    const struct origin *origin;     /* NULL if the producer's own spelling, place and shape say it all */
    const struct model_place *model; /* of an argument, or NULL; a result has that of its op's location */
    int number;                      /* see function_number_values */
};

struct op {
    struct op *previous, *next;
    const struct op_def *def; /* NULL for an op that we do not know */
    const char *spelling;     /* "ttir.slice": the user's op, for messages, also after upgrading and lowering */
    struct location location;
    enum dialect dialect;
    int operand_count, result_count;
    unsigned epoch : 30, is_queued : 1, is_erased : 1; /* the rewriter's notes; see lower/rewrite.c */
    struct use *operands; /* one for each operand of the row, in its order; a variadic one takes the rest */
    struct value *results;
    struct dict attrs;
};

enum visibility { VISIBILITY_PUBLIC, VISIBILITY_PRIVATE, VISIBILITY_NESTED };

struct function {
    struct function *next;
    struct module *module;
    const char *name;
    struct location location;
    enum visibility visibility;
    struct dict attrs;
    int argument_count, result_count;
    struct value *arguments;
    const struct type **result_types;
    struct dict *argument_attrs, *result_attrs;
    struct op *first, *last; /* the last is func.return; a declaration has none */
};

struct module {
    struct arena *arena;
    const char *name; /* or NULL */
    struct location location;
    int date;          /* the latest month that the program's spelling allows */
    struct dict attrs; /* with the system description, the meshes and the device; see analysis/target.h */
    struct function *first, *last;
    struct map functions, types, strings;
    struct text type_key;
};

#define EACH_FUNCTION(function_, module)                                                                               \
    for (struct function *function_ = (module)->first; function_; function_ = function_->next)

/* The body may erase or move the current op, but not the one that the walk visits next. */
#define EACH_OP(op_, function)                                                                                         \
    for (struct op *op_ = (function)->first, *op_##_next; op_ && (op_##_next = op_->next, true); op_ = op_##_next)
#define EACH_OP_BACKWARDS(op_, function)                                                                               \
    for (struct op *op_ = (function)->last, *op_##_next; op_ && (op_##_next = op_->previous, true); op_ = op_##_next)
#define EACH_USE(use_, value)                                                                                          \
    for (struct use *use_ = (value)->uses, *use_##_next; use_ && (use_##_next = use_->next, true); use_ = use_##_next)

struct module *module_create(struct arena *arena);

/* The module's one terminated copy of these bytes. */
const char *module_string(struct module *module, const char *text, size_t length);

/* Appends a function whose types are yet to be filled in. NULL if the name is taken. */
struct function *module_add_function(struct module *module, const char *name, int argument_count, int result_count);
struct function *module_find_function(const struct module *module, const char *name);
void module_remove_functions(struct module *module, bool (*is_unwanted)(const struct function *, void *),
                             void *context);

/* Whether it holds constant ops that were hoisted out of another function, for load_cached to run. */
bool function_is_const_eval(const struct function *function);

/* Whether users call it: it is public, has a body, and was not hoisted out of another. */
bool function_is_entry_point(const struct function *function);

/* Numbers arguments and results from 0, so that a pass can keep an array beside them. Returns how many there are. */
int function_number_values(struct function *function);

/* An op with no operands set and no result types, in no function yet. */
struct op *op_create(struct module *module, int operand_count, int result_count);

/* Puts the op before another, or at the end if `before` is NULL. */
void op_insert(struct function *function, struct op *op, struct op *before);

/* Takes the op out of its function, to be inserted again. */
void op_detach(struct function *function, struct op *op);

/* Takes it out for good. Its results have no uses. */
void op_erase(struct function *function, struct op *op);

/* Gives the op this many operands, none of them set. */
void op_resize_operands(struct module *module, struct op *op, int count);
void op_set_operand(struct op *op, int index, struct value *value);
void value_replace_uses(struct value *old, struct value *replacement);

/* NULL if the operand is left out or past the end. */
static inline struct value *op_operand(const struct op *op, int index)
{
    return index >= 0 && index < op->operand_count ? op->operands[index].value : NULL;
}

static inline const struct type *op_operand_type(const struct op *op, int index)
{
    return op->operands[index].value->type;
}

static inline const struct shape *op_operand_shape(const struct op *op, int index)
{
    return &op_operand_type(op, index)->shape;
}

static inline int use_index(const struct use *use)
{
    return (int)(use - use->op->operands);
}

/* The op that holds the value's only use; NULL if it has none or several. */
static inline struct op *value_only_user(const struct value *value)
{
    return value->uses && !value->uses->next ? value->uses->op : NULL;
}

/* "ttir", "ttnn", "ttcore" or "func". */
const char *dialect_name(enum dialect dialect);
