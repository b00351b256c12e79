#include "report/diff_report.h"

#include "report/wording.h"

static json_t *outline_json(const struct outline *outline)
{
    return json_pack("{so ss}", "shape", document_integers(outline->shape.dims, outline->shape.rank), "dtype",
                     dtype_name(outline->dtype));
}

static json_t *figures_json(const struct finding *finding)
{
    const struct figures *figures = &finding->figures;
    return json_pack("{sI sI sI sI so so so so so so}", "elements", (json_int_t)figures->count, "unequal",
                     (json_int_t)figures->unequal, "nonfinite", (json_int_t)figures->nonfinite, "masked",
                     (json_int_t)finding->masked, "pcc", document_real(figures->pcc), "l2", document_real(figures->l2),
                     "max_absolute", document_real(figures->max_absolute), "max_relative",
                     document_real(figures->max_relative), "scale", document_real(figures->by_factor.factor), "offset",
                     document_real(figures->by_offset.offset));
}

static json_t *worst_json(const struct finding *finding)
{
    json_t *list = json_array();
    for (int i = 0; finding->objection && i < finding->objection->outliers.worst_count; i++) {
        const struct outlier *outlier = &finding->objection->outliers.worst[i];
        int64_t index[MAX_RANK];
        index_of(&finding->golden.shape, outlier->position, index);
        document_append(&list, json_pack("{so ss ss}", "index", document_integers(index, finding->golden.shape.rank),
                                         "golden", element_phrase(outlier->golden, finding->golden.dtype).text,
                                         "actual", element_phrase(outlier->actual, finding->actual.dtype).text));
    }
    return list;
}

static json_t *pattern_json(const struct objection *objection)
{
    if (!objection || !objection->shape.kind)
        return json_null();
    return json_pack("{ss ss}", "kind", objection->shape.kind, "text", objection->shape.text.text);
}

static json_t *counterpart_json(struct document *document, const struct named_tensor *value)
{
    if (!value)
        return json_null();
    return json_pack("{so so so so}", "name", document_text(document, value->name), "op",
                     document_text(document, value->provenance->op), "location",
                     document_location(document, value->provenance->location), "shape",
                     document_integers(value->tensor.shape.dims, value->tensor.shape.rank));
}

static json_t *blame_json(struct document *document, const struct blame *blame)
{
    return json_pack("{so so so so so sb so}", "op_result", document_text(document, blame->op_result), "function",
                     document_text(document, blame->function), "op", document_text(document, blame->op), "location",
                     document_location(document, blame->location), "added", document_real(blame->added),
                     "golden_inputs", blame->has_golden_sources, "counterpart",
                     counterpart_json(document, blame->counterpart));
}

static json_t *finding_json(struct document *document, const struct finding *finding)
{
    return json_pack("{so so ss so so so so so so so}", "name", document_text(document, finding->name), "label",
                     document_text(document, finding->label), "outcome", outcome_name(finding->outcome), "reason",
                     document_text(document, finding->reason), "golden",
                     finding->outcome == OUTCOME_EXTRA ? json_null() : outline_json(&finding->golden), "actual",
                     finding->outcome == OUTCOME_MISSING ? json_null() : outline_json(&finding->actual), "figures",
                     finding_has_figures(finding) ? figures_json(finding) : json_null(), "pattern",
                     pattern_json(finding->objection), "worst", worst_json(finding), "trace",
                     finding->blame ? blame_json(document, finding->blame) : json_null());
}

static json_t *picture_json(const struct finding *finding)
{
    const struct picture *picture = finding->picture;
    json_t *rows = json_array();
    for (int64_t row = 0; row < divide_up(picture->height, picture->cell_height); row++) {
        json_t *cells = json_array();
        for (int64_t column = 0; column < divide_up(picture->width, picture->cell_width); column++)
            document_append(&cells, document_real(picture->cells[row][column]));
        document_append(&rows, cells);
    }
    return json_pack("{sI sI sI so so}", "tensor", (json_int_t)finding->number, "cell_height",
                     (json_int_t)picture->cell_height, "cell_width", (json_int_t)picture->cell_width, "cells", rows,
                     "histogram", document_integers(picture->bins, PICTURE_BINS));
}

static json_t *flow_value_json(struct document *document, const struct flow_value *value)
{
    json_t *sources = json_array();
    for (size_t i = 0; i < value->sources.count; i++)
        if (value->sources.items[i]->is_shown)
            document_append(&sources, json_integer(value->sources.items[i]->place));
    return json_pack("{so so so ss so si so sI sI}", "name", document_text(document, value->name), "op",
                     document_text(document, value->op), "shape",
                     document_integers(value->shape->dims, value->shape->rank), "dtype", dtype_name(value->dtype),
                     "tensor", value->finding ? json_integer((json_int_t)value->finding->number) : json_null(),
                     "column", value->column, "sources", sources, "source_count", (json_int_t)value->sources.count,
                     "user_count", (json_int_t)value->users.count);
}

static void put_blame(struct document *document, const struct comparison *comparison)
{
    const struct finding *first = comparison->first_failure;
    document_member(document, "first_failure", first ? json_integer((json_int_t)first->number) : json_null());
    document_list(document, "ranking");
    for (int i = 0; i < RANKED_COUNT && comparison->ranked[i]; i++)
        document_item(document, json_integer((json_int_t)comparison->ranked[i]->number));
    document_list(document, "advice");
    struct advice advice[MAX_ADVICE];
    for (int i = 0, count = wording_advice(comparison, advice, document->arena); i < count; i++)
        document_item(document, json_pack("{ss s[ss*s*]}", "purpose", advice[i].purpose, "commands",
                                          advice[i].commands[0], advice[i].commands[1], advice[i].commands[2]));
}

void report_comparison(struct document *document, const struct comparison *comparison)
{
    document_member(document, "error", document_text(document, comparison->error));
    document_member(document, "golden", document_text(document, comparison->golden_path));
    document_member(document, "actual", document_text(document, comparison->actual_path));
    document_member(document, "tolerance", json_string(tolerance_phrase(&comparison->tolerance).text));
    put_blame(document, comparison);
    document_list(document, "tensors");
    for (size_t i = 0; i < comparison->findings.count; i++)
        document_item(document, finding_json(document, comparison->findings.items[i]));
    document_list(document, "graph");
    for (size_t i = 0; i < comparison->surroundings.values.count; i++)
        document_item(document, flow_value_json(document, comparison->surroundings.values.items[i]));
    document_list(document, "pictures");
    for (int i = 0; i < PICTURED_COUNT && comparison->pictured[i]; i++)
        document_item(document, picture_json(comparison->pictured[i]));
}

void report_diff(const struct comparison *comparison, enum document_form form, FILE *file, struct arena *arena)
{
    struct phrase summary = wording_summary(comparison);
    enum status status = comparison->error               ? arena->diag->status
                         : comparison_passes(comparison) ? STATUS_OK
                                                         : STATUS_AT_FAULT;
    struct document document = { file, form, arena, "tt-diff", summary.text, status };
    document_begin(&document);
    report_comparison(&document, comparison);
    document_end(&document);
}
