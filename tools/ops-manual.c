/* Writes ttpipe-ops(7) to standard output, from the op rows, so that the page cannot drift from them. */
#include <stdlib.h>

#include "rules/rules.h"

enum { LINE_WIDTH = 76 };

static const char preamble[] = ".Dd December 25, 2026\n"
                               ".Dt TTPIPE-OPS 7\n"
                               ".Os\n"
                               ".Sh NAME\n"
                               ".Nm ttpipe-ops\n"
                               ".Nd the TTIR and TTNN ops that ttpipe knows\n"
                               ".Sh DESCRIPTION\n";

static const char *const introduction[] = {
    "This page is generated from the table that the reader, the verifier, the compiler and the simulator all use. It "
    "lists ops by name, in the spelling of 2026-08; older spellings are turned into these on reading.",
    "Operands are in order. Brackets mark what may be left out, and = gives an attribute's default where "
    "that is neither 0 nor worked out from the operands. Attributes that "
    "only restate the result's type, and destination operands, are not shown.",
    "Device rules are what TTNN refuses, with the months in which it does. The program's date picks the rules in "
    "force. "
    "Besides its own rules, every TTNN op needs dtypes that the device has, block floats tiled, valid shards, and its "
    "operands on the device unless they are marked otherwise.",
};

static const char ending[] = ".Sh SEE ALSO\n"
                             ".Xr tt-lower 1 ,\n"
                             ".Xr tt-parse 1 ,\n"
                             ".Xr tt-run 1 ,\n"
                             ".Xr ttpipe 7 ,\n"
                             ".Xr ttpipe-device 7\n";

/* As mdoc wants it: short lines, a new one for each sentence, and none that reads as a macro. */
static void print_prose(const char *text)
{
    for (int column = 0; *(text += strspn(text, " "));) {
        int length = (int)strcspn(text, " ");
        fputs(column ? " " : strchr(".'", *text) ? "\\&" : "", stdout);
        for (int i = 0; i < length; i++)
            text[i] == '\\' ? fputs("\\e", stdout) : putchar(text[i]);
        column += length + 1;
        text += length;
        bool ends_line = text[-1] == '.' || !*text || column + (int)strcspn(text + 1, " ") > LINE_WIDTH;
        if (ends_line) {
            putchar('\n');
            column = 0;
        }
    }
}

static void print_item(const char *label, const struct text *text)
{
    if (!text->length)
        return;
    printf(".It %s\n", label);
    print_prose(text_string(text));
}

static void describe_spellings(struct text *text, const struct op_def *def)
{
    for (unsigned dialect = TTIR; dialect <= FUNC; dialect *= 2) {
        if (def->dialects & dialect) {
            text_separate(text, ", ");
            text_printf(text, "%s.%s", dialect_name((enum dialect)dialect), op_def_name(def, (enum dialect)dialect));
        }
    }
}

static void describe_operands(struct text *text, const struct op_def *def)
{
    for (int i = 0; i < op_def_operand_count(def); i++) {
        const struct operand_def *operand = &def->operands[i];
        text_separate(text, ", ");
        text_printf(text, operand->flags & OPTIONAL ? "[%s%s]" : "%s%s", operand->name,
                    operand->flags & VARIADIC ? "..." : "");
        if (operand->dtypes)
            text_printf(text, " (%s)",
                        operand->dtypes == FLOATS     ? "floats"
                        : operand->dtypes == INTEGERS ? "integers"
                                                      : dtype_set_phrase(operand->dtypes).text);
        if (operand->flags & UPDATED)
            text_add(text, " (written in place)");
        if (operand->flags & UNREAD)
            text_add(text, " (for its type)");
        else if ((operand->flags & ANY_SIDE) && (def->dialects & TTNN))
            text_add(text, " (host or device)");
    }
}

static const char *form_name(enum attr_form form)
{
    static const char *const names[] = {
        [FORM_BOOL] = "bool",     [FORM_F32] = "number",    [FORM_NUMBER] = "number", [FORM_BOOL_ARRAY] = "bools",
        [FORM_STRING] = "string", [FORM_SYMBOL] = "symbol", [FORM_DENSE] = "tensor",  [FORM_ANY] = "attribute",
    };
    return names[form] ? names[form] : form < FORM_F32 ? "integer" : "integers";
}

/* An attribute that differs between the dialects only in its spelled width is listed once. */
static void describe_attrs(struct text *text, const struct op_def *def)
{
    for (const struct attr_def *attr = def->attrs; attr < def->attrs + MAX_ATTRS && attr->name; attr++) {
        const struct attr_def *twin =
            attr->dialects ? op_def_attr(def, attr->dialects == TTIR ? TTNN : TTIR, attr->name) : NULL;
        bool has_twin = twin && twin->flags == attr->flags && twin->fallback == attr->fallback &&
                        same_text(form_name(twin->form), form_name(attr->form));
        if (has_twin && twin < attr)
            continue;
        bool is_optional = attr->flags & OPTIONAL;
        text_separate(text, ", ");
        text_printf(text, "%s%s: %s", is_optional ? "[" : "", attr->name, form_name(attr->form));
        if (is_optional && attr->form == FORM_BOOL)
            text_add(text, attr->fallback != 0 ? " = true" : " = false");
        else if (is_optional && attr->fallback != 0)
            text_printf(text, " = %g", attr->fallback);
        text_add(text, is_optional ? "]" : "");
        if (attr->dialects && !has_twin && attr->dialects != def->dialects)
            text_printf(text, " (%s only)", attr->dialects == TTIR ? "TTIR" : "TTNN");
    }
}

static void describe_needs(struct text *text, const struct device_rule *rule)
{
    static const struct {
        enum need need;
        const char *words;
    } needs[] = {
        { NEEDS_DEVICE, "on the device" },
        { NEEDS_HOST, "on the host" },
        { NEEDS_TILE, "tiled" },
        { NEEDS_TILE_OR_SHARDS, "tiled or sharded" },
        { NEEDS_ROW_MAJOR, "row-major" },
        { NEEDS_INTERLEAVED, "interleaved" },
        { NEEDS_DRAM, "in DRAM" },
        { NEEDS_SAME_DTYPE, "the same dtype" },
        { NEEDS_SAME_LAYOUT, "the same layout" },
        { NEEDS_SAME_SHARDING, "the same kind of sharding" },
    };
    for (const char *c = rule->tensors; *c; c++)
        text_add(text, *c == '*' ? "all operands" : *c == ' ' ? ", " : (char[]){ *c, 0 });
    const char *separator = ": ";
    for (size_t i = 0; i < COUNT_OF(needs); i++) {
        if (rule->needs & needs[i].need) {
            text_printf(text, "%s%s", separator, needs[i].words);
            separator = "; ";
        }
    }
    if (rule->dtypes)
        text_printf(text, "%s%s", separator, dtype_set_phrase(rule->dtypes).text);
}

static void describe_rule(struct text *text, const struct device_rule *rule)
{
    if (rule->tensors)
        describe_needs(text, rule);
    if (rule->text) {
        text_separate(text, ", ");
        text_add(text, rule->text);
    }
    if (rule->since)
        text_printf(text, " (from %s%s", date_phrase(rule->since).text, rule->until ? ", " : ")");
    if (rule->until)
        text_printf(text, "%sbefore %s)", rule->since ? "" : " (", date_phrase(rule->until).text);
}

static void describe_results(struct text *text, const struct op_def *def)
{
    if (def->results > 1)
        text_printf(text, "%d", def->results);
    else if (def->results < 0)
        text_add(text, def->results == NO_RESULTS ? "none" : "as many as it declares");
}

static void describe_running(struct text *text, const struct op_def *def)
{
    text_add(text, op_def_runs(def) ? "yes" : "no; it is only read, verified and printed");
}

static void print_op(struct arena *arena, const struct op_def *def)
{
    static const struct {
        const char *label;
        void (*describe)(struct text *text, const struct op_def *def);
    } items[] = { { "Spelled", describe_spellings },
                  { "Operands", describe_operands },
                  { "Attributes", describe_attrs },
                  { "Results", describe_results },
                  { "Runs", describe_running } };
    printf(".Ss %s\n", op_code_name(def->code));
    print_prose(def->summary);
    printf(".Bl -tag -width \"Device rule\" -compact\n");
    for (size_t i = 0; i < COUNT_OF(items); i++) {
        struct text text = { .arena = arena };
        items[i].describe(&text, def);
        print_item(items[i].label, &text);
    }
    for (const struct device_rule *rule = def->rules; rule && !rule_is_end(rule); rule++) {
        struct text text = { .arena = arena };
        describe_rule(&text, rule);
        print_item(rule->miscomputes ? "Else inexact" : "Device rule", &text);
    }
    printf(".El\n");
}

static int compare_rows(const void *first, const void *second)
{
    const struct op_def *a = *(const struct op_def *const *)first, *b = *(const struct op_def *const *)second;
    int order = strcmp(op_code_name(a->code), op_code_name(b->code));
    return order ? order : (int)a->dialects - (int)b->dialects;
}

static bool print_page(struct arena *arena, void *context)
{
    ARRAY(const struct op_def *) rows = { 0 };
    EACH_ROW (def)
        ARRAY_PUSH(arena, &rows, def);
    if (rows.count)
        qsort((void *)rows.items, rows.count, sizeof *rows.items, compare_rows);

    fputs(preamble, stdout);
    for (size_t i = 0; i < COUNT_OF(introduction); i++) {
        fputs(i ? ".Pp\n" : "", stdout);
        print_prose(introduction[i]);
    }
    fputs(".Sh OPS\n", stdout);
    for (size_t i = 0; i < rows.count; i++)
        print_op(arena, rows.items[i]);
    fputs(ending, stdout);
    return fflush(stdout) == 0 && !ferror(stdout);
}

int main(void)
{
    struct diag diag = { .program = "ops-manual", .stream = stderr };
    return arena_scope(&diag, print_page, NULL) ? EXIT_SUCCESS : EXIT_FAILURE;
}
