/* pattern: side "->" side      side: (name | "(" name* ")")*
 *
 * The op has no attribute for the sizes within a group, so they are worked out from the input and the declared result.
 */
#include "families/common/rearrange.h"

#include "families/common/moving.h"

enum { UNKNOWN = -1 };

struct side {
    int count, rank;
    struct name {
        const char *text;
        size_t length;
        int axis; /* of the tensor on this side */
    } names[LIMIT_RANK];
};

static bool parse_side(const char *text, const char *end, struct side *side)
{
    bool is_in_group = false;
    while (text < end && side->rank <= LIMIT_RANK) {
        size_t length = strspn(text, "abcdefghijklmnopqrstuvwxyzABCDEFGHIJKLMNOPQRSTUVWXYZ0123456789_");
        if (length && side->count < LIMIT_RANK)
            side->names[side->count++] = (struct name){ text, length, side->rank };
        else if (*text == (is_in_group ? ')' : '('))
            is_in_group = !is_in_group;
        else if (*text != ' ')
            return false;
        side->rank += !is_in_group && *text != ' ';
        text += length ? length : 1;
    }
    return !is_in_group && side->rank <= LIMIT_RANK;
}

/* False unless both sides have the same names, once each. */
static bool match_names(const struct side *input, const struct side *output, int64_t *order)
{
    unsigned seen = 0;
    for (int i = 0; i < output->count; i++) {
        const struct name *name = &output->names[i];
        int match = 0;
        while (match < input->count && (input->names[match].length != name->length ||
                                        memcmp(input->names[match].text, name->text, name->length) != 0))
            match++;
        order[i] = match;
        seen |= 1u << match;
    }
    return input->count == output->count && seen == (1u << input->count) - 1;
}

/* Settles each name that is the last unknown one of its group. `order` leads from the side's names to `sizes`. */
static void solve_groups(const struct side *side, const int64_t *order, const struct shape *shape, int64_t *sizes)
{
    for (int axis = 0; axis < side->rank; axis++) {
        int64_t known = 1, *open = NULL;
        int unknown = 0;
        for (int i = 0; i < side->count; i++) {
            int64_t *size = &sizes[order ? order[i] : i];
            if (side->names[i].axis == axis && *size == UNKNOWN) {
                open = size;
                unknown++;
            } else if (side->names[i].axis == axis) {
                known = capped_product(known, *size);
            }
        }
        if (unknown == 1 && known)
            *open = shape->dims[axis] / known;
    }
}

static struct shape joined(const struct side *side, const struct shape *split)
{
    struct shape shape = { 0 };
    while (shape.rank < side->rank)
        shape_append(&shape, 1);
    for (int i = 0; i < side->count; i++)
        shape.dims[side->names[i].axis] = capped_product(shape.dims[side->names[i].axis], split->dims[i]);
    return shape;
}

bool rearrangement_of(const struct op *op, struct rearrangement *plan, struct diag *diag)
{
    const char *pattern = dict_string(op->attrs, "pattern"), *arrow = strstr(pattern, "->");
    struct side input = { 0 }, output = { 0 };
    if (!arrow || !parse_side(pattern, arrow, &input) || !parse_side(arrow + 2, strchr(arrow, '\0'), &output))
        return op_error(diag, op, "pattern must be like \"a b c -> (b a) c\", with at most %d names, but is \"%s\"",
                        LIMIT_RANK, pattern);
    if (!match_names(&input, &output, plan->order))
        return op_error(diag, op, "pattern \"%s\" must have the same names on both sides, once each", pattern);
    if (!check_rank(op, 0, input.rank, input.rank, diag))
        return false;

    const struct shape *given = op_operand_shape(op, 0), *declared = declared_shape(op, 0);
    plan->split.rank = 0;
    while (plan->split.rank < input.count)
        shape_append(&plan->split, UNKNOWN);
    for (int round = 0; round < input.count; round++) {
        solve_groups(&input, NULL, given, plan->split.dims);
        if (declared && declared->rank == output.rank)
            solve_groups(&output, plan->order, declared, plan->split.dims);
    }
    struct shape rejoined = joined(&input, &plan->split), permuted = shape_permute(&plan->split, plan->order);
    if (!shape_is_valid(&plan->split) || !shape_equal(&rejoined, given))
        return op_error(diag, op, "the sizes in pattern \"%s\" do not follow from input %s and the result", pattern,
                        shape_phrase(given).text);
    plan->result = joined(&output, &permuted);
    return true;
}
