/* An op is one row in one file of families/. The reader, the verifier, the printer, the compiler, the simulator,
 * the C++ back end and ttpipe-ops(7) all read that row, and know nothing else about the op. */
#pragma once

#include "device/chip.h"
#include "ir/config.h"
#include "ir/ir.h"

struct device_rule;
struct execution;
struct formula;
struct plan;

/* The build lists the rows' codes. OP_SOFTMAX is called "softmax", and may have a row for each dialect. */
enum op_code {
    ANY_OP, /* ends a list of rows or of codes */
#define FAMILY(family)
#define OP(code, name, family) code,
#include "op_list.inc"
#undef FAMILY
#undef OP
    OP_CODE_COUNT
};

enum { MAX_OPERANDS = 14, MAX_ATTRS = 24 };

enum operand_flag {
    OPTIONAL = 1 << 0,    /* of attributes too */
    VARIADIC = 1 << 1,    /* the last operand: any number, and at least one unless OPTIONAL */
    DEVICE = 1 << 2,      /* the device handle, not a tensor; always OPTIONAL too */
    INDICES = 1 << 3,     /* positions, not data; see index_limit */
    UPDATED = 1 << 4,     /* written in place; the kernel returns its new contents as one more result */
    UNREAD = 1 << 5,      /* only its type matters, as with a destination */
    ANY_SIDE = 1 << 6,    /* TTNN takes it from the host too; other operands must be on the device */
    SEMAPHORE = 1 << 7,   /* of a type that we do not model */
    ROUNDS_LATE = 1 << 8, /* the kernel can bring it to its dtype while reading it; see execution.h */
    OWNERS = 1 << 9,      /* INDICES that give each expert's chip, along the last dim */
    OWNER_MASK = 1 << 10, /* INDICES of experts x chips, which are 1 where the chip holds the expert */
};

struct operand_def {
    const char *name;
    unsigned flags;
    dtype_set dtypes; /* that the verifier accepts; 0 for all */
};

/* How an attribute is spelled today. The reader accepts any form of the same kind, and the IR holds only the kind. */
enum attr_form {
    FORM_BOOL,
    FORM_I32, /* ATTR_INT */
    FORM_SI32,
    FORM_UI32,
    FORM_I64,
    FORM_SI64,
    FORM_F32,       /* ATTR_FLOAT */
    FORM_NUMBER,    /* ATTR_INT or ATTR_FLOAT, as given */
    FORM_I32_LIST,  /* ATTR_INTS: [1 : i32, 2 : i32] */
    FORM_I64_LIST,  /* [1, 2] */
    FORM_I32_ARRAY, /* array<i32: 1, 2> */
    FORM_I64_ARRAY,
    FORM_BOOL_ARRAY,
    FORM_SHAPE, /* #ttnn.shape<1x2> */
    FORM_STRING,
    FORM_SYMBOL,
    FORM_DENSE,
    FORM_COMPUTE_CONFIG, /* these are in the order of enum config_kind; see ir/config.h */
    FORM_CONV2D_CONFIG,
    FORM_SLICE_CONFIG,
    FORM_CONV3D_CONFIG,
    FORM_MATMUL_CONFIG,
    FORM_ATTENTION_CONFIG,
    FORM_NORM_CONFIG,
    FORM_ANY, /* kept as it came; mostly ATTR_OPAQUE */
};

struct attr_def {
    const char *name;
    enum attr_form form;
    unsigned flags;    /* OPTIONAL */
    double fallback;   /* the value of an absent bool or number */
    unsigned dialects; /* 0 for all of the op's */
};

enum op_trait {
    TRAIT_ELEMENTWISE = 1 << 0, /* operands broadcast, and the op commutes with reshapes and permutes */
    TRAIT_MOVES = 1 << 1,       /* only picks and rearranges elements of its data operands, whatever their dtype */
    TRAIT_EFFECTS = 1 << 2,     /* does more than give results, so it is never dropped, merged or hoisted */
    TRAIT_FRESH = 1 << 3,       /* two alike give different tensors, so it is never merged or hoisted */
    TRAIT_UNWRITTEN = 1 << 4,   /* the result is memory that nothing has written; needs no kernel */
    TRAIT_COLLECTIVE = 1 << 5,  /* a chip's result depends on which chip it is, or on other chips' operands */
    TRAIT_SEGMENTED = 1 << 6,   /* spelled with operandSegmentSizes, a count for each operand of the row */
    TRAIT_COMMUTES = 1 << 7,
    TRAIT_READS_PART = 1 << 8,  /* INDICES say which part of its other operands it reads */
    TRAIT_DEQUANTIZES = 1 << 9, /* honours the scale and zero point of a quantized operand */
    TRAIT_CALLS = 1 << 10,      /* runs the function that its first attribute names */
    TRAIT_TRANSFERS = 1 << 11,  /* changes only where or how its operand is stored: side, memory, layout or dtype */
    TRAIT_CONVOLVES = 1 << 12,
    TRAIT_PREPARES = 1 << 13,  /* lays a weight or a bias out for a convolution */
    TRAIT_BY_RUNNER = 1 << 14, /* needs no kernel, since the runner does it itself */
};

enum { NO_RESULTS = -1, ANY_RESULTS = -2 };

struct op_def {
    enum op_code code;
    unsigned dialects;   /* an op in both TTIR and TTNN lowers one to one */
    const char *summary; /* one sentence for the manual */
    struct operand_def operands[MAX_OPERANDS];
    struct attr_def attrs[MAX_ATTRS];
    int results; /* 0 stands for the usual one */
    unsigned traits;
    const char *ttnn_name;  /* if TTNN calls it something else */
    const char *spelled_as; /* for a retired op whose name another row has taken over */

    /* Checks operands and attributes, and gives each result's shape. Counts, kinds and operand dtypes are already
     * checked; all values are still untrusted. In TTNN it must manage without op->results[i].type, which is NULL when
     * the op comes from a builder or from C++; where generations differ, it may look at one that is there. */
    bool (*infer)(const struct op *op, struct shape *results, struct diag *diag);

    /* Checks the functions that attributes name, for an op that is not a plain call. */
    bool (*check_callees)(const struct module *module, const struct op *op, struct diag *diag);

    /* Either a kernel, or for an TRAIT_ELEMENTWISE op a function that adds at most MAX_OP_TERMS terms to a formula,
     * given its operands' terms, and returns the result's. With neither, the op is read and printed but cannot be run.
     */
    bool (*run)(struct execution *execution);
    int (*express)(const struct execution *execution, struct formula *formula, const int *terms);
    int variant; /* tells rows apart that share their functions */

    /* Valid values of an INDICES operand are in [0, limit). */
    int64_t (*index_limit)(const struct op *op, int operand);

    /* What TTNN refuses, ended by { 0 }; see rules/rules.h. */
    const struct device_rule *rules;

    /* What the library does with a TTNN op that keeps those rules: see device/plan.h and rules/planning.h. A row
     * without one has not been checked against the library, and is taken at its declared types. */
    void (*plan)(struct plan *plan, const struct op *op);

    /* The library's call, less "ttnn::": "softmax(input, dimension, M, K, numeric_stable=numericStable)". With no name
     * before the bracket it has the op's. An argument is an operand, an attribute, the result's dtype D, layout L or
     * memory config M, the compute config K, - for std::nullopt, or literal C++.
     *
     * Python is given no bare literals, and all from the first optional argument on by keyword: the argument's own
     * name, or the one before its =. A ~ marks an argument, or a call, that Python does not have. */
    const char *call;
};

enum { MAX_OP_TERMS = 16 };

struct op_family {
    const char *name;
    const struct op_def *ops; /* ended by { 0 } */
};

/* One for each file families/NAME.c, which defines NAME_ops; ended by { 0 }. */
extern const struct op_family op_families[];

#define EACH_ROW(def_)                                                                                                 \
    for (const struct op_family *def_##_family = op_families; def_##_family->name; def_##_family++)                    \
        for (const struct op_def *def_ = def_##_family->ops; def_->code; def_++)

/* NULL if the dialect has no such op. */
const struct op_def *op_def_of(enum dialect dialect, enum op_code code);

/* For a name that comes from input: the row's own, or in TTNN its ttnn_name. NULL if there is none. */
const struct op_def *op_def_find(enum dialect dialect, const char *name);

/* A row's own name, which streams go by. */
const char *op_code_name(enum op_code code);

/* As printed, less the dialect. */
const char *op_def_name(const struct op_def *def, enum dialect dialect);

/* The known name nearest to "ttir.sofmax", with its dialect. */
struct phrase op_nearest_name(const char *spelling);

/* Whether the simulator can run it: by a kernel or a formula, or by itself. */
bool op_def_runs(const struct op_def *def);

int op_def_operand_count(const struct op_def *def);
const struct attr_def *op_def_attr(const struct op_def *def, enum dialect dialect, const char *name);
bool attr_has_form(const struct attr *attr, enum attr_form form);

/* In any dialect. `op` may be NULL. */
static inline bool op_is(const struct op *op, enum op_code code)
{
    return op && op->def && op->def->code == code;
}

/* `codes` is ended by ANY_OP. */
static inline bool op_code_is_among(enum op_code code, const enum op_code *codes)
{
    while (*codes && *codes != code)
        codes++;
    return *codes;
}

#define OPS(...) ((const enum op_code[]){ __VA_ARGS__, ANY_OP })

static inline bool op_is_among(const struct op *op, const enum op_code *codes)
{
    return op && op->def && op_code_is_among(op->def->code, codes);
}

static inline bool op_has_trait(const struct op *op, enum op_trait trait)
{
    return op && op->def && (op->def->traits & trait);
}

const struct operand_def *op_operand_def(const struct op *op, int index);

/* -1 if the row has no such operand. */
int op_def_operand(const struct op_def *def, const char *name);

/* The functions below that take the name of an operand or attribute assert that the op's row has it, or another row of
 * its family: those share their code, and what a row lacks counts as left out. Code that serves several families asks
 * here first, which asserts that some row has the name. */
bool op_lists(const struct op *op, const char *name);

/* -1 if the row has no such operand. */
int op_operand_index(const struct op *op, const char *name);

/* NULL if the op leaves it out. */
struct value *op_named_operand(const struct op *op, const char *name);

/* The first UPDATED operand's index, or -1. */
int op_updated_operand(const struct op *op);

/* Attributes of a verified op. An absent one gives the row's fallback, no items or NULL. */
const struct attr *op_attr(const struct op *op, const char *name);
struct number op_number(const struct op *op, const char *name);
int64_t op_int(const struct op *op, const char *name);
double op_float(const struct op *op, const char *name);
bool op_bool(const struct op *op, const char *name);
struct ints op_ints(const struct op *op, const char *name);

/* An attribute that names an axis of a tensor of this rank, counted from the front. */
int op_axis(const struct op *op, const char *name, int rank);

void op_report(struct diag *diag, const struct op *op, enum severity severity, enum fault fault, const char *text);

/* These report "'ttir.softmax' op ..." at the op's place, and return false. op_error is FAULT_INVALID. */
bool op_error(struct diag *diag, const struct op *op, const char *format, ...) PRINTF_LIKE(3);
bool op_fault(struct diag *diag, const struct op *op, enum fault fault, const char *format, ...) PRINTF_LIKE(4);
