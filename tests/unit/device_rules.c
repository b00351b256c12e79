/* Each part in tests/rules is dry-run once for each of its lines `// expect YYYY-MM: ok` or `...: KIND`. */
#include "analysis/target.h"
#include "parts.h"
#include "rules/rules.h"
#include "run/run.h"

struct suite {
    const char *layouts;
    struct map broken; /* the rules that some part has broken first */
};

static void note_broken_rule(struct suite *suite, const struct function *function, const struct target *target)
{
    EACH_OP (op, function) {
        struct rule_check check = { op, target };
        if (!op_check_rules(&check)) {
            *map_slot(&suite->broken, &check.rule, sizeof(void *)) = op;
            return;
        }
    }
}

static void expect_outcome(struct unit *unit, struct suite *suite, struct part part, struct module *module,
                           const char *line)
{
    char month[8], wanted[32];
    struct run_options options = { .is_dry = true };
    forget_errors(&unit->diag);
    if (!EXPECT(sscanf(line, "// expect %7s: %31s", month, wanted) == 2 &&
                module_target(module, NULL, &options.target, &unit->diag) &&
                date_from_text(month, &options.target.date)))
        return;
    bool ran = run_function(module->first, &options, NULL, NULL, &unit->heap);
    if (ran ? !same_text(wanted, "ok") : !strstr(unit->diag.first_error, phrase_printf("[%s]", wanted).text))
        part_fails(unit, part, phrase_printf("%s in %s", wanted, month).text, ran ? "ok" : unit->diag.first_error);
    note_broken_rule(suite, module->first, &options.target);
}

static void run_part(struct unit *unit, struct part part, void *context)
{
    struct suite *suite = context;
    const char *line = strstr(part.text, "// expect ");
    if (!line) {
        EXPECT(!strstr(part.text, "func.func"));
        return;
    }
    const char *text = arena_printf(&unit->arena, "%s%s", suite->layouts, part.text);
    forget_errors(&unit->diag);
    struct module *module = mlir_read(text, strlen(text), part.start, &unit->arena);
    if (!module)
        part_fails(unit, part, "not read", unit->diag.first_error);
    for (; module && line; line = strstr(line + 1, "// expect "))
        expect_outcome(unit, suite, part, module, line);
}

static void every_rule_is_broken_and_kept(struct unit *unit)
{
    struct suite suite = { read_whole_file(&unit->arena, "tests/rules/layouts.mlir"), { .arena = &unit->arena } };
    for_each_part(unit, "tests/rules/*.mlir", run_part, &suite);
    for (const struct op_family *family = op_families; family->name; family++) {
        for (const struct op_def *def = family->ops; def->code; def++) {
            for (const struct device_rule *rule = def->rules; rule && !rule_is_end(rule); rule++) {
                void **broken = map_slot(&suite.broken, &rule, sizeof(void *));
                if (!*broken)
                    part_fails(unit, (struct part){ .start = { "tests/rules" } }, "no part breaks",
                               phrase_printf("rule %td of %s", rule - def->rules, op_code_name(def->code)).text);
                *broken = &suite; /* rows share rules, and one report will do */
            }
        }
    }
}

int main(void)
{
    return UNIT_RUN(every_rule_is_broken_and_kept);
}
