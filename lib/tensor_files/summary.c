#include "tensor_files/summary.h"

#include <float.h>
#include <math.h>
#include <stdlib.h>

#include "ir/type.h"
#include "support/place.h"
#include "tensor_files/elements.h"

enum { SHOWN_WHOLE = 64, SHOWN_FIRST = 8 };

/* The range is of finite values. Integers are compared by their bits, with the sign flipped if they have one. */
struct survey {
    double least, greatest;
    uint64_t sign, least_bits, greatest_bits;
    int64_t nans, infinities;
};

static bool survey_reals(void *context, const void *bytes, size_t size)
{
    struct survey survey = *(struct survey *)context;
    for (const double *value = bytes, *end = value + size / sizeof *value; value < end; value++) {
        if (isnan(*value)) {
            survey.nans++;
        } else if (isinf(*value)) {
            survey.infinities++;
        } else {
            survey.least = *value < survey.least ? *value : survey.least;
            survey.greatest = *value > survey.greatest ? *value : survey.greatest;
        }
    }
    *(struct survey *)context = survey;
    return true;
}

static bool survey_integers(void *context, const void *bytes, size_t size)
{
    struct survey *survey = context;
    for (const uint64_t *value = bytes, *end = value + size / sizeof *value; value < end; value++) {
        uint64_t bits = *value ^ survey->sign;
        survey->least_bits = bits < survey->least_bits ? bits : survey->least_bits;
        survey->greatest_bits = bits > survey->greatest_bits ? bits : survey->greatest_bits;
    }
    return true;
}

/* With the fewest digits that give the same f32, or f64, when read back. */
static struct phrase number_phrase(struct number number, enum dtype dtype)
{
    if (number.kind != NUMBER_REAL)
        return phrase_printf(dtype == DTYPE_U64 ? "%" PRIu64 : "%" PRId64, number.integer);
    if (isnan(number.real))
        return phrase_printf("nan");
    for (int digits = FLT_DIG;; digits++) {
        struct phrase phrase = phrase_printf("%.*g", digits, number.real);
        if ((dtype == DTYPE_F64 ? strtod(phrase.text, NULL) : strtof(phrase.text, NULL)) == number.real)
            return phrase;
    }
}

static void add_survey(struct text *text, const struct tensor *tensor, void *room)
{
    bool is_float = dtype_is_float(tensor->dtype);
    struct survey survey = { INFINITY, -INFINITY, tensor->dtype == DTYPE_U64 ? 0 : UINT64_C(1) << 63, UINT64_MAX };
    elements_emit(*tensor, is_float ? DTYPE_F64 : DTYPE_I64, room, is_float ? survey_reals : survey_integers, &survey);
    struct number least = real_number(survey.least), greatest = real_number(survey.greatest);
    if (!is_float) {
        least = integer_number((int64_t)(survey.least_bits ^ survey.sign));
        greatest = integer_number((int64_t)(survey.greatest_bits ^ survey.sign));
    }
    if (survey.nans + survey.infinities < tensor_count(tensor))
        text_printf(text, ", from %s to %s", number_phrase(least, tensor->dtype).text,
                    number_phrase(greatest, tensor->dtype).text);
    if (survey.nans)
        text_printf(text, ", %" PRId64 " NaN", survey.nans);
    if (survey.infinities)
        text_printf(text, ", %" PRId64 " infinite", survey.infinities);
}

static void add_repeated(struct text *text, const char *mark, int count)
{
    while (count-- > 0)
        text_add(text, mark);
}

/* How many brackets close before the element at this position, and open again. */
static int axes_ending_before(const struct shape *shape, int64_t position)
{
    int count = 0;
    while (position % shape_product(shape, shape->rank - count - 1, shape->rank) == 0)
        count++;
    return count;
}

static void add_values(struct text *text, const struct tensor *tensor)
{
    int64_t count = tensor_count(tensor), shown = count <= SHOWN_WHOLE ? count : SHOWN_FIRST;
    add_repeated(text, "[", tensor->shape.rank);
    for (int64_t position = 0; position < shown; position++) {
        if (position) {
            int ending = axes_ending_before(&tensor->shape, position);
            add_repeated(text, "]", ending);
            text_add(text, ", ");
            add_repeated(text, "[", ending);
        }
        text_add(text, number_phrase(tensor_number(tensor, position), tensor->dtype).text);
    }
    text_add(text, shown < count ? ", ..." : "");
    add_repeated(text, "]", tensor->shape.rank);
}

static void add_provenance(struct text *text, const struct provenance *provenance)
{
    text_add(text, "  ");
    text_escaped(text, provenance->op ? provenance->op : "argument", ESCAPE_TERMINAL);
    for (int i = 0; i < provenance->source_count; i++) {
        text_add(text, i ? ", " : " of ");
        text_escaped(text, provenance->sources[i], ESCAPE_TERMINAL);
    }
    if (provenance->location.file) {
        text_add(text, " at ");
        text_escaped(text, provenance->location.file, ESCAPE_TERMINAL);
        text_printf(text, ":%" PRIu32 ":%" PRIu32, provenance->location.line, provenance->location.column);
    }
    struct phrase place = model_place_phrase(provenance->location.model);
    text_add(text, *place.text ? ", in " : "");
    text_escaped(text, place.text, ESCAPE_TERMINAL);
    text_add(text, "\n");
}

void summary_add(struct text *text, const struct named_tensor *named, void *room)
{
    const struct tensor *tensor = &named->tensor;
    text_escaped(text, named->name, ESCAPE_TERMINAL);
    if (named->label) {
        text_add(text, " (");
        text_escaped(text, named->label, ESCAPE_TERMINAL);
        text_add(text, ")");
    }
    text_printf(text, ": %s", type_phrase(&(struct type){ .shape = tensor->shape, .dtype = tensor->dtype }).text);
    add_survey(text, tensor, room);
    text_add(text, "\n");
    if (named->provenance)
        add_provenance(text, named->provenance);
    text_add(text, "  ");
    add_values(text, tensor);
    text_add(text, "\n");
}
