#include "emitc/signature.h"

#include "ops/verify.h"
#include "rules/rules.h"

static struct parameter parameter_named(const struct op_def *def, const char *word)
{
    static const char *const letters[] = {
        [PARAMETER_DTYPE] = "D", [PARAMETER_LAYOUT] = "L", [PARAMETER_MEMORY] = "M"
    };
    for (enum parameter_kind kind = PARAMETER_DTYPE; kind <= PARAMETER_MEMORY; kind++)
        if (same_text(word, letters[kind]))
            return (struct parameter){ kind };
    if (same_text(word, "K"))
        return (struct parameter){ PARAMETER_ATTR, "compute_config" };
    int operand = op_def_operand(def, word);
    if (operand >= 0)
        return (struct parameter){ PARAMETER_OPERAND, word, operand };
    if (op_def_attr(def, TTNN, word))
        return (struct parameter){ PARAMETER_ATTR, word };
    return (struct parameter){ PARAMETER_LITERAL, same_text(word, "-") ? "::std::nullopt" : word };
}

/* Up to the comma or bracket that ends an argument. */
static size_t argument_length(const char *text)
{
    size_t length = 0;
    for (int depth = 0; depth || !strchr(",)", text[length]); length++)
        depth += (strchr("({<", text[length]) != NULL) - (strchr(")}>", text[length]) != NULL);
    return length;
}

struct signature signature_of(const struct op_def *def, struct arena *arena)
{
    const char *next = strchr(def->cpp, '(');
    struct signature signature = { arena_substring(arena, def->cpp, (size_t)(next - def->cpp)) };
    if (next == def->cpp)
        signature.function = op_def_name(def, TTNN);
    while (*next != ')' && next[1] != ')') {
        next += 1 + strspn(next + 1, " ");
        size_t length = argument_length(next);
        assert(signature.count < MAX_PARAMETERS);
        signature.parameters[signature.count++] = parameter_named(def, arena_substring(arena, next, length));
        next += length;
    }
    return signature;
}

const struct type *stated_type(struct module *module, const struct type *type, struct stated_result stated)
{
    if (stated.dtype)
        type = type_with_dtype(module, type, *stated.dtype);
    if (!stated.layout && !stated.memory)
        return type;
    struct placement placement = type->placement ? *type->placement : (struct placement){ 0 };
    enum layout layout = stated.layout ? *stated.layout : placement.layout;
    placement = stated.memory ? *stated.memory : placement;
    placement.layout = layout;
    return type_with_placement(module, type, &placement);
}

bool derive_result_types(struct module *module, struct op *op, struct stated_result stated, struct diag *diag)
{
    struct shape shapes[MAX_CALL_RESULTS];
    if (!op_infer(op, shapes, diag))
        return false;
    bool has_model = op_operand(op, 0) && op_operand_type(op, 0)->kind == TYPE_TENSOR;
    const struct type *model = has_model ? op_operand_type(op, 0) : type_tensor(module, SHAPE(1), DTYPE_BF16);
    for (int i = 0; i < op->result_count; i++)
        op->results[i].type = stated_type(module, type_with_shape(module, model, shapes[i]), stated);
    for (int i = 0; i < op->result_count; i++)
        op->results[i].type = stated_type(module, op_demanded_type(module, op, i, true, module->date), stated);
    return true;
}
