#include "emit/signature.h"

#include "emit/literals.h"
#include "ops/verify.h"
#include "rules/rules.h"

static struct parameter parameter_named(const struct op_def *def, const char *word)
{
    static const struct {
        const char *letter;
        struct parameter parameter;
    } letters[] = {
        { "D", { PARAMETER_DTYPE, .keyword = "dtype" } },
        { "L", { PARAMETER_LAYOUT, .keyword = "layout" } },
        { "M", { PARAMETER_MEMORY, .keyword = "memory_config" } },
        { "K", { PARAMETER_ATTR, "compute_config", .keyword = "compute_kernel_config" } },
    };
    for (size_t i = 0; i < COUNT_OF(letters); i++)
        if (same_text(word, letters[i].letter))
            return letters[i].parameter;
    int operand = op_def_operand(def, word);
    const struct attr_def *attr = op_def_attr(def, TTNN, word);
    if (operand >= 0)
        return (struct parameter){ PARAMETER_OPERAND, word, operand,
                                   def->operands[operand].flags & OPTIONAL ? word : NULL };
    if (attr)
        return (struct parameter){ PARAMETER_ATTR, word, .keyword = attr->flags & OPTIONAL ? word : NULL };
    bool is_name = *word >= 'a' && !word[strspn(word, "abcdefghijklmnopqrstuvwxyz0123456789_")];
    assert(!is_name || lists_word("true false", word));
    return (struct parameter){ PARAMETER_LITERAL, same_text(word, "-") ? CPP_NOTHING : word, .is_cpp_only = true };
}

/* [~][keyword=]word */
static struct parameter read_parameter(const struct op_def *def, char *text, bool follows_keyword)
{
    char *equals = strchr(text, '='), *word = equals ? equals + 1 : text + (*text == '~');
    struct parameter parameter = parameter_named(def, word);
    parameter.is_cpp_only = !equals && (parameter.is_cpp_only || *text == '~');
    if (equals) {
        *equals = '\0';
        parameter.keyword = text;
    } else if (follows_keyword && !parameter.keyword) {
        parameter.keyword = word;
    }
    return parameter;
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
    const char *name = def->call + (*def->call == '~'), *next = strchr(name, '(');
    struct signature signature = { next > name ? arena_substring(arena, name, (size_t)(next - name))
                                               : op_def_name(def, TTNN),
                                   name > def->call };
    bool has_keyword = false;
    while (*next != ')' && next[1] != ')') {
        next += 1 + strspn(next + 1, " ");
        size_t length = argument_length(next);
        assert(signature.count < MAX_PARAMETERS);
        struct parameter parameter = read_parameter(def, arena_substring(arena, next, length), has_keyword);
        signature.parameters[signature.count++] = parameter;
        has_keyword |= parameter.keyword && !parameter.is_cpp_only;
        next += length;
    }
    return signature;
}

bool function_was_lowered(const struct function *function)
{
    EACH_OP (op, function)
        if (op->dialect == TTIR)
            return false;
    return function->first != NULL;
}

bool frees_cached_value(const struct op *op)
{
    return op_is(op, OP_DEALLOCATE) && op_is(op_operand(op, 0)->producer, OP_LOAD_CACHED);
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
