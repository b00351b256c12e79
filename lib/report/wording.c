#include "report/wording.h"

#include <math.h>

#include "support/place.h"

static void add_count(struct phrase *phrase, size_t failures, size_t count, const char *noun)
{
    if (*phrase->text)
        phrase_add(phrase, "; ");
    if (count == 1)
        phrase_add(phrase, "the %s %s", noun, failures ? "differs" : "matches");
    else if (failures)
        phrase_add(phrase, "%zu of %zu %ss differ%s", failures, count, noun, failures == 1 ? "s" : "");
    else
        phrase_add(phrase, "all %zu %ss match", count, noun);
}

struct phrase wording_summary(const struct comparison *comparison)
{
    if (comparison->error)
        return phrase_printf("the comparison could not be finished");
    if (!comparison->findings.count)
        return phrase_printf("nothing to compare: the two sides have no tensor in common");
    size_t traced_failures = 0, result_count = comparison->findings.count - comparison->traced_count;
    for (size_t i = 0; i < comparison->findings.count; i++)
        traced_failures += comparison->findings.items[i]->blame && comparison->findings.items[i]->reason;
    struct phrase phrase = { "" };
    if (comparison->traced_count)
        add_count(&phrase, traced_failures, comparison->traced_count, "traced value");
    if (result_count)
        add_count(&phrase, comparison->failure_count - traced_failures, result_count,
                  comparison->traced_count ? "result" : "tensor");
    return phrase;
}

void wording_title(struct text *text, const struct finding *finding)
{
    const struct blame *blame = finding->blame;
    if (blame && blame->op) {
        text_printf(text, "%s = %s", blame->op_result, blame->op);
        if (!same_text(blame->op_result, finding->name))
            text_printf(text, " (fused up to %s)", finding->name);
    } else {
        text_printf(text, "%s%s", blame ? "argument " : "", finding->name);
        if (finding->label && !same_text(finding->label, finding->name))
            text_printf(text, " (%s)", finding->label);
    }
    struct phrase place = model_place_phrase(blame ? blame->location.model : NULL);
    if (*place.text)
        text_printf(text, " (in %s)", place.text);
}

void wording_place(struct text *text, struct location location)
{
    text_add(text, location.file ? location.file : "");
    if (location.line)
        text_printf(text, ":%" PRIu32 ":%" PRIu32, location.line, location.column);
}

struct phrase wording_outline(const struct outline *outline)
{
    const char *dtype = dtype_name(outline->dtype);
    return outline->shape.rank ? phrase_printf("%sx%s", shape_phrase(&outline->shape).text, dtype)
                               : phrase_printf("%s", dtype);
}

struct phrase wording_figures(const struct finding *finding)
{
    const struct figures *figures = &finding->figures;
    struct phrase phrase = wording_outline(&finding->actual);
    if (!figures->unequal) {
        phrase_add(&phrase, ", equal");
    } else if (finding->tied_in) {
        phrase_add(&phrase, ", equal but for %" PRId64 " where the maximum of %s is a near tie", figures->unequal,
                   finding->tied_in);
    } else if (figures->nonfinite < figures->count) {
        if (!isnan(figures->pcc))
            phrase_add(&phrase, ", PCC %.6f", figures->pcc);
        phrase_add(&phrase, ", L2 error %.3g, max absolute %.3g, max relative %.3g", figures->l2, figures->max_absolute,
                   figures->max_relative);
    }
    if (finding->masked)
        phrase_add(&phrase, ", beside a mask of %" PRId64 " element%s", finding->masked,
                   finding->masked == 1 ? "" : "s");
    if (figures->nonfinite)
        phrase_add(&phrase, ", %" PRId64 " NaN or infinite", figures->nonfinite);
    return phrase;
}

void wording_details(const struct finding *finding, void (*line)(void *context, const char *text), void *context)
{
    const struct named_tensor *counterpart = finding->blame ? finding->blame->counterpart : NULL;
    if (counterpart) {
        const struct provenance *made = counterpart->provenance;
        struct phrase phrase = phrase_printf(
            "golden is %s = %s, at %s:%" PRIu32 ":%" PRIu32, counterpart->name, made->op ? made->op : "argument",
            made->location.file ? made->location.file : "", made->location.line, made->location.column);
        if (finding->blame->is_rearranged)
            phrase_add(&phrase, ", rearranged from %s", shape_phrase(&counterpart->tensor.shape).text);
        line(context, phrase.text);
    }
    if (finding_has_figures(finding))
        line(context, wording_figures(finding).text);
    const struct objection *objection = finding->objection;
    if (!objection)
        return;
    if (objection->shape.kind)
        line(context, objection->shape.text.text);
    for (int i = 0; i < objection->outliers.worst_count; i++) {
        const struct outlier *outlier = &objection->outliers.worst[i];
        line(context,
             phrase_printf("at %s: golden %s, actual %s", index_phrase(&finding->golden.shape, outlier->position).text,
                           element_phrase(outlier->golden, finding->golden.dtype).text,
                           element_phrase(outlier->actual, finding->actual.dtype).text)
                 .text);
    }
}

/* The word as a shell must see it, with nothing in it that a terminal would act on. */
static const char *shell_word(struct arena *arena, const char *word)
{
    static const char plain[] = "abcdefghijklmnopqrstuvwxyzABCDEFGHIJKLMNOPQRSTUVWXYZ0123456789%+,-./:@_";
    if (*word && !word[strspn(word, plain)])
        return word;
    bool is_printable = escape_into(NULL, 0, word, ESCAPE_TERMINAL) == strlen(word);
    struct text text = { .arena = arena };
    text_add(&text, is_printable ? "'" : "$'");
    for (const char *next = word; *next; next++) {
        if (is_printable && *next == '\'')
            text_add(&text, "'\\''");
        else if (is_printable || strchr(plain, *next))
            text_append(&text, next, 1);
        else
            text_printf(&text, "\\%03o", (unsigned char)*next);
    }
    text_add(&text, "'");
    return text_string(&text);
}

static const char *shell_path(struct arena *arena, const char *path, const char *placeholder)
{
    if (!path || same_text(path, "-") || same_text(path, "<stdin>") || strncmp(path, "/dev/", strlen("/dev/")) == 0)
        return placeholder;
    return shell_word(arena, *path == '-' ? arena_printf(arena, "./%s", path) : path);
}

/* How the commands name one side's program. */
struct program {
    const char *path, *function, *lowering;
};

/* TTNN is run as it is, since tt-lower would repair it. */
static struct program program_of(const char *file, const char *function, const char *op, struct arena *arena)
{
    bool is_main = !function || same_text(function, "main");
    return (struct program){ shell_path(arena, file, "PROGRAM"),
                             is_main ? "" : arena_printf(arena, " --function %s", shell_word(arena, function)),
                             strncmp(op, "ttnn.", strlen("ttnn.")) == 0 ? "" : " | tt-lower" };
}

static const char *extraction(const struct program *program, const char *value, struct arena *arena)
{
    return arena_printf(arena, "tt-parse%s --extract %s %s", program->function, shell_word(arena, value),
                        program->path);
}

int wording_advice(const struct comparison *comparison, struct advice advice[MAX_ADVICE], struct arena *arena)
{
    const struct finding *first = comparison->first_failure;
    if (!first || !first->blame->op || comparison->is_in_memory)
        return 0;
    const struct blame *blame = comparison->ranked[0] ? comparison->ranked[0]->blame : first->blame;
    const struct provenance *theirs = blame->counterpart ? blame->counterpart->provenance : NULL;
    struct program ours = program_of(blame->location.file, blame->function, blame->op, arena);
    const char *golden = shell_path(arena, comparison->golden_path, "GOLDEN");
    const char *options =
        *ours.lowering ? "give tt-lower the same options as before" : "give tt-run the same options as before";
    const char *follow = arena_printf(arena, "tt-parse %s%s | tt-run%s --inputs %s --trace --follow %s", ours.path,
                                      ours.lowering, ours.function, golden, golden);
    int count = 0;
    if (!blame->has_golden_sources)
        advice[count++] =
            (struct advice){ arena_printf(arena, "To see each op's own error, feed it golden inputs (%s):", options),
                             { arena_printf(arena, "%s | tt-diff %s", follow, golden) } };
    if (blame->is_rearranged || (theirs && !theirs->op))
        return count;

    /* The values of another text have other names, so that side takes its operands from a trace of its own. */
    struct program source = theirs ? program_of(theirs->location.file, theirs->function, theirs->op, arena) : ours;
    struct advice *alone = &advice[count++];
    *alone = (struct advice){ arena_printf(arena, "To run the first of the ranked ops alone (%s):", options) };
    const char **command = alone->commands;
    *command++ = arena_printf(arena, "%s | tt-run --inputs %s -o op-golden.tts",
                              extraction(&source, theirs ? blame->counterpart->name : blame->op_result, arena), golden);
    if (theirs)
        *command++ = arena_printf(arena, "%s -o op-inputs.tts", follow);
    *command =
        arena_printf(arena, "%s%s | tt-run --inputs %s | tt-diff op-golden.tts",
                     extraction(&ours, blame->op_result, arena), ours.lowering, theirs ? "op-inputs.tts" : golden);
    return count;
}
