#include "search/tune/findings.h"

#include <math.h>
#include <stdlib.h>

#include "run/timing.h"
#include "search/tune/whole.h"

bool tuning_write_overrides(const struct tuning *tuning, FILE *out, struct arena *arena)
{
    struct weight_overrides overrides = choice_overrides(tuning, tuning->answer.choice, arena);
    json_t *object = json_object();
    bool succeeded = true;
    for (size_t i = 0; succeeded && i < overrides.list.count; i++) {
        const struct weight_override *override = &overrides.list.items[i];
        const char *key = override->glob ? override->glob : "default";
        if (json_object_set_new(object, key, json_string(dtype_name(override->dtype))) != 0)
            succeeded = diag_trouble(arena->diag, "JSON cannot hold the name '%s', which is not UTF-8", key);
    }
    if (succeeded) {
        json_dumpf(object, out, JSON_INDENT(2));
        fputc('\n', out);
    }
    json_decref(object);
    return succeeded;
}

/* A weight with its part of the answer. What is saved is against the program without overrides. */
struct row {
    const struct weight *weight;
    enum dtype dtype;
    int64_t bytes, saved_bytes, saved_ns;
};

static int by_sensitivity(const void *first, const void *second)
{
    const struct weight *a = ((const struct row *)first)->weight, *b = ((const struct row *)second)->weight;
    double of_a = fmax(a->sensitivity, -1), of_b = fmax(b->sensitivity, -1); /* an unknown one is NaN */
    return of_a != of_b ? (of_a > of_b ? -1 : 1) : (a > b) - (a < b);
}

static struct row *list_rows(const struct tuning *tuning, struct row *total, struct arena *arena)
{
    struct row *rows = ARENA_NEW(arena, struct row, tuning->weights.count);
    *total = (struct row){ .bytes = tuning->answer.bytes };
    for (size_t i = 0; i < tuning->weights.count; i++) {
        const struct weight *weight = &tuning->weights.items[i];
        enum width width = tuning->answer.choice[i];
        rows[i] = (struct row){ weight, width_dtype(width), weight->bytes[width],
                                weight->bytes[weight->original] - weight->bytes[width],
                                weight->ns[weight->original] - weight->ns[width] };
        total->saved_bytes += rows[i].saved_bytes;
        total->saved_ns += rows[i].saved_ns;
    }
    qsort(rows, tuning->weights.count, sizeof *rows, by_sensitivity);
    return rows;
}

/* With the shared exponents, and for each element of the padded tiles. */
static double bits_of(const struct tuning *tuning, int64_t bytes)
{
    int64_t as_bf16 = 0;
    for (size_t i = 0; i < tuning->weights.count; i++)
        as_bf16 += tuning->weights.items[i].bytes[WIDTH_BF16];
    return 16 * (double)bytes / (double)larger(as_bf16, 1);
}

static struct phrase summary_phrase(const struct tuning *tuning, const struct row *total)
{
    if (!tuning->answer.passes)
        return phrase_printf("no choice of dtypes holds the tolerance");
    return phrase_printf("the tolerance holds with %s of weights in place of %s, at %.2f bits each",
                         bytes_phrase(total->bytes).text, bytes_phrase(total->bytes + total->saved_bytes).text,
                         bits_of(tuning, total->bytes));
}

/* Empty unless the squared errors of the weights add up to half as much again as they have together. */
static struct phrase caveat_phrase(const struct tuning *tuning)
{
    double alone = tuning->uncancelled, l2 = tuning->answer.l2;
    if (!(tuning->goes_by_pcc ? alone > 1.5 * (1 - tuning->answer.pcc) : alone * alone > 1.5 * l2 * l2))
        return phrase_printf("%s", "");
    return phrase_printf("the weights' errors partly cancel on these inputs, and add up to %s %.3g where they do not; "
                         "check on other inputs, or give more with --sample",
                         tuning->goes_by_pcc ? "a PCC loss of" : "an L2 error of", alone);
}

void tuning_print_table(const struct tuning *tuning, FILE *out, struct arena *arena)
{
    static const char format[] = "%9s %-8s %-8s %11s %11s %11s  %s\n";
    struct row total, *rows = list_rows(tuning, &total, arena);
    fprintf(out, format, tuning->goes_by_pcc ? "PCC loss" : "L2 error", "as", "chosen", "bytes", "saved", "time saved",
            "weight");
    for (const struct row *row = rows; row < rows + tuning->weights.count; row++) {
        const struct weight *weight = row->weight;
        bool is_known = !isnan(weight->sensitivity);
        struct text name = { .arena = arena };
        text_escaped(&name, weight->name ? weight->name : "(default)", ESCAPE_TERMINAL);
        fprintf(out, format, is_known ? phrase_printf("%.2e", weight->sensitivity).text : "-",
                is_known ? dtype_name(width_dtype(weight->probed)) : "-", dtype_name(row->dtype),
                bytes_phrase(row->bytes).text, bytes_phrase(row->saved_bytes).text, time_phrase(row->saved_ns).text,
                text_string(&name));
    }
    fprintf(out, "%s\n", summary_phrase(tuning, &total).text);
    if (!isnan(tuning->answer.pcc))
        fprintf(out, "PCC %.6f, ", tuning->answer.pcc);
    fprintf(out, "L2 error %.3g at worst; a run takes about %s in place of %s\n", tuning->answer.l2,
            time_phrase(tuning->answer_ns).text, time_phrase(tuning->answer_ns + total.saved_ns).text);
    if (*caveat_phrase(tuning).text)
        fprintf(out, "%s\n", caveat_phrase(tuning).text);
}

static json_t *trial_json(const struct tuning *tuning, const struct trial *trial)
{
    bool is_uniform = true;
    for (size_t i = 0; i < tuning->weights.count; i++)
        is_uniform &= trial->choice[i] == *trial->choice;
    return json_pack("{sI sf so so sb ss?}", "bytes", (json_int_t)trial->bytes, "bits", bits_of(tuning, trial->bytes),
                     "pcc", document_real(trial->pcc), "l2", document_real(trial->l2), "passes", trial->passes,
                     "uniform", is_uniform ? dtype_name(width_dtype(*trial->choice)) : NULL);
}

static json_t *row_json(struct document *document, const struct row *row)
{
    const struct weight *weight = row->weight;
    return json_pack("{so ss ss sI sI sI so ss?}", "name", document_text(document, weight->name), "dtype",
                     dtype_name(row->dtype), "original_dtype", dtype_name(width_dtype(weight->original)), "bytes",
                     (json_int_t)row->bytes, "saved_bytes", (json_int_t)row->saved_bytes, "saved_ns",
                     (json_int_t)row->saved_ns, "sensitivity", document_real(weight->sensitivity), "probed_dtype",
                     isnan(weight->sensitivity) ? NULL : dtype_name(width_dtype(weight->probed)));
}

static json_t *tolerance_json(const struct tolerance *tolerance)
{
    return json_pack("{ss so so}", "text", tolerance_phrase(tolerance).text, "pcc",
                     document_real(tolerance->has_pcc ? tolerance->pcc : NAN), "l2",
                     document_real(tolerance->has_l2 ? tolerance->l2 : NAN));
}

void tuning_report(const struct tuning *tuning, enum document_form form, FILE *out, struct arena *arena)
{
    struct row total, *rows = list_rows(tuning, &total, arena);
    struct phrase summary = summary_phrase(tuning, &total), caveat = caveat_phrase(tuning);
    struct document document = { out, form, arena, "tt-tune", summary.text, arena->diag->status, *caveat.text };
    document_begin(&document);
    document_member(&document, "caveat", document_text(&document, *caveat.text ? caveat.text : NULL));
    document_member(&document, "tolerance", tolerance_json(&tuning->tolerance));
    document_member(&document, "metric", json_string(tuning->goes_by_pcc ? "pcc" : "l2"));
    document_member(&document, "samples", json_integer(larger((int64_t)tuning->samples.count, 1)));
    document_member(&document, "runs", json_integer(tuning->run_count));
    document_member(&document, "answer", trial_json(tuning, &tuning->answer));
    document_member(&document, "estimated_ns", json_integer(tuning->answer_ns));
    document_list(&document, "weights");
    for (size_t i = 0; i < tuning->weights.count; i++)
        document_item(&document, row_json(&document, &rows[i]));
    document_list(&document, "trials");
    for (size_t i = 0; i < tuning->trials.count; i++)
        document_item(&document, trial_json(tuning, &tuning->trials.items[i]));
    document_list(&document, "curve");
    for (size_t i = 0; i < tuning->curve.count; i++)
        document_item(&document, trial_json(tuning, &tuning->curve.items[i]));
    document_end(&document);
}
