/* What TTNN refuses. The simulator checks these rules and the compiler satisfies them, from the same rows.
 *
 * Rules look only at types and attributes. A tensor with no placement passes whatever asks about one. Besides its
 * row's rules, every TTNN op needs dtypes that the device has, and its operands on the device unless ANY_SIDE. */
#pragma once

#include "ops/op.h"

enum need {
    NEEDS_DEVICE = 1 << 0,
    NEEDS_HOST = 1 << 1,
    NEEDS_TILE = 1 << 2,
    NEEDS_TILE_OR_SHARDS = 1 << 3,
    NEEDS_ROW_MAJOR = 1 << 4,
    NEEDS_INTERLEAVED = 1 << 5,
    NEEDS_DRAM = 1 << 6,
    NEEDS_SAME_DTYPE = 1 << 7, /* as the first tensor that the rule names */
    NEEDS_SAME_LAYOUT = 1 << 8,
    NEEDS_SAME_SHARDING = 1 << 9, /* the same kind: interleaved, height, ... */
};

struct rule_check {
    const struct op *op;
    const struct target *target;
    struct diag *diag;  /* NULL to only ask */
    bool is_lenient;    /* warn, do not fail */
    struct map *warned; /* if not NULL, a rule that miscomputes counts as kept, with a warning the first time */
    const struct device_rule *rule;
};

struct device_rule {
    const char *tensors; /* operands' names and "result", between spaces; "*" is every tensor operand */
    unsigned needs;
    dtype_set dtypes;                        /* 0 for any */
    int since, until;                        /* the rule holds in months [since, until); 0 leaves that end open */
    bool (*applies)(const struct op *op);    /* NULL for always */
    bool (*holds)(struct rule_check *check); /* what the fields above cannot say; returns rule_broken(...) if not */
    const char *text;                        /* for the manual: what `applies` and `holds` ask */
    bool miscomputes;                        /* the library does not throw, but is known to give wrong numbers */
};

static inline bool rule_is_end(const struct device_rule *rule)
{
    return !rule->tensors && !rule->holds;
}

/* The first month after each tt-metal that the rules were read from: 2024-11, 2025-01 and 2025-05. A rule seen in one
 * and gone in the next, at a date not known, ends here. */
enum { AFTER_NOVEMBER_2024 = 202412, AFTER_JANUARY_2025 = 202502, AFTER_MAY_2025 = 202507 };

/* From this month the runtime compares each result with its declared type. */
enum { RESULTS_CHECKED_SINCE = 202601 };

#define DEVICE_FLOATS (ONLY(F32) | ONLY(BF16) | ONLY(BFP_BF8) | ONLY(BFP_BF4))
#define DEVICE_DTYPES (DEVICE_FLOATS | ONLY(I32) | ONLY(U32) | ONLY(U16) | ONLY(U8))

/* Reports a broken rule, where `culprit` (or NULL) came from and the `fix` (or NULL), and returns false. A limit on
 * shapes is a FAULT_LAYOUT. */
bool rule_broken(struct rule_check *check, const struct value *culprit, enum fault fault, const char *fix,
                 const char *format, ...) PRINTF_LIKE(5);

/* Rules that several families have. */
/* clang-format off */
#define WHOLE_WORD_ROWS \
    { .until = AFTER_NOVEMBER_2024, .holds = rule_rows_are_whole_words, \
      .text = "a row-major row is a multiple of 4 bytes" }
/* clang-format on */
bool rule_rows_are_whole_words(struct rule_check *check);

/* Reports why a plan throws as a broken rule, and returns false. */
bool rule_thrown(struct rule_check *check, const struct plan *plan);

/* Whether a verified op keeps every rule of the target's date. Other dialects than TTNN have none. */
bool op_check_rules(struct rule_check *check);

static inline bool op_keeps_rules(struct rule_check check)
{
    return op_check_rules(&check);
}

/* The type nearest to the one it has that the rules' fields allow an operand, or result, of the op to have. For a
 * dtype that is one which loses no value if there is such, else the closest; whether that will do is for the caller to
 * say. Operands are meant to be settled in order, and before results. */
const struct type *op_demanded_type(struct module *module, const struct op *op, int index, bool is_result, int date);
