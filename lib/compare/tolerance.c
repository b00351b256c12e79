/* Every check is written so that a figure which is NaN fails it. */
#include "compare/tolerance.h"

#include <math.h>

#include "compare/mask.h"

/* The defaults for floats. Rounding is noise with no direction, so a drift of the whole tensor gets less room than the
 * error as such, and a single element more. */
static const double default_pcc = 0.99, default_l2 = 0.05, default_drift = 0.02, default_element = 0.25;

/* Those of numpy.allclose. */
static const double default_atol = 1e-8, default_rtol = 1e-5;

/* Masks of several sizes may lie on top of each other. */
enum { MOST_MASKS = 4 };

struct trial {
    const struct pair *pair;
    const struct figures *figures;
    struct heap *heap;
    struct phrase reason;
    struct outliers outliers;
    int64_t unequal; /* with those of any mask */
};

PRINTF_LIKE(2) static void object(struct trial *trial, const char *format, ...)
{
    FORMAT_TEXT(format);
    phrase_add(&trial->reason, "%s%s", *trial->reason.text ? "; " : "", text);
}

static void check_elements(struct trial *trial, struct error_bound bound, const char *complaint)
{
    if (trial->figures->max_absolute <= bound.absolute)
        return;
    trial->outliers = outliers_find(trial->pair, bound, trial->heap);
    int64_t count = trial->outliers.count - trial->figures->unmatched;
    if (count)
        object(trial, "%" PRId64 " of %" PRId64 " elements %s %s", count, trial->figures->count,
               count == 1 ? "is" : "are", complaint);
}

static void check_pcc(struct trial *trial, double least)
{
    if (!(trial->figures->pcc >= least))
        object(trial, "PCC %.6f is below %.9g", trial->figures->pcc, least);
}

static void check_l2(struct trial *trial, double most)
{
    if (!trial->figures->unmatched && !(trial->figures->l2 <= most))
        object(trial, "L2 error %.3g is above %g", trial->figures->l2, most);
}

/* Whether the error is no more than bf16's rounding, which can drown the variation of a nearly constant tensor. The
 * values decide, not the dtype, since NumPy's files hold bf16 as f32. */
static bool is_bf16_rounding(const struct trial *trial)
{
    if (!(trial->figures->l2 <= 0x1p-7))
        return false;
    struct strip strip;
    for (int64_t start = 0; start < trial->figures->count; start += STRIP_SIZE) {
        pair_read(trial->pair, start, trial->figures->count, &strip);
        for (int i = 0; i < strip.count; i++)
            if (isfinite(strip.actual[i]) && float_bits((float)strip.actual[i]) & 0xFFFF)
                return false;
    }
    return true;
}

static void check_defaults(struct trial *trial)
{
    const struct figures *figures = trial->figures;
    if (pair_is_integral(trial->pair)) {
        check_elements(trial, (struct error_bound){ 0 }, "unequal, and integers must be exact");
        return;
    }
    if (figures->pcc < default_pcc && !is_bf16_rounding(trial))
        check_pcc(trial, default_pcc);
    check_l2(trial, default_l2);
    if (!*trial->reason.text && !(fabs(figures->by_factor.factor - 1) <= default_drift))
        object(trial, "scale %.4g is more than %g from 1", figures->by_factor.factor, default_drift);
    if (!*trial->reason.text && !(fabs(figures->by_offset.offset) <= default_drift * figures->golden_rms))
        object(trial, "offset %.3g is more than %g of golden's RMS", figures->by_offset.offset, default_drift);
    check_elements(trial, (struct error_bound){ default_element * figures->golden_rms, default_element }, "far off");
}

static struct error_bound given_bound(const struct tolerance *tolerance, bool is_integral)
{
    struct error_bound bound =
        is_integral ? (struct error_bound){ 0 } : (struct error_bound){ default_atol, default_rtol };
    return (struct error_bound){ tolerance->has_atol ? tolerance->atol : bound.absolute,
                                 tolerance->has_rtol ? tolerance->rtol : bound.relative };
}

static void check_given(struct trial *trial, const struct tolerance *tolerance)
{
    bool has_bound = tolerance->has_atol || tolerance->has_rtol;
    if (tolerance->has_pcc && !isnan(trial->figures->pcc))
        check_pcc(trial, tolerance->pcc);
    else if (tolerance->has_pcc && !has_bound && !tolerance->has_l2)
        check_defaults(trial); /* a constant has no correlation, and something must judge it */
    if (tolerance->has_l2)
        check_l2(trial, tolerance->l2);
    if (has_bound) {
        struct error_bound bound = given_bound(tolerance, pair_is_integral(trial->pair));
        check_elements(trial, bound, phrase_printf("outside atol %g, rtol %g", bound.absolute, bound.relative).text);
    }
    if (tolerance->is_exact)
        check_elements(trial, (struct error_bound){ 0 }, "unequal");
}

bool tolerance_is_default(const struct tolerance *tolerance)
{
    return !tolerance->is_exact && !tolerance->has_pcc && !tolerance->has_l2 && !tolerance->has_atol &&
           !tolerance->has_rtol;
}

static bool passes(struct trial *trial, const struct tolerance *tolerance)
{
    const struct figures *figures = trial->figures;
    if (figures->unmatched)
        object(trial, "NaN or infinity does not match in %" PRId64 " of %" PRId64 " elements", figures->unmatched,
               figures->count);
    if (figures->unequal && tolerance_is_default(tolerance))
        check_defaults(trial);
    else if (figures->unequal)
        check_given(trial, tolerance);
    return !*trial->reason.text;
}

/* Only figures of the whole tensor can be misled by a mask; a bound on each element cannot. */
static bool hides_mask(const struct tolerance *tolerance, struct judgement *judgement, struct heap *heap)
{
    bool uses_whole = tolerance_is_default(tolerance) || tolerance->has_pcc || tolerance->has_l2;
    double mask = uses_whole && judgement->figures.unequal ? mask_find(&judgement->pair, &judgement->figures, heap) : 0;
    if (!mask)
        return false;
    int64_t left_out = judgement->figures.nonfinite;
    judgement->pair.mask = mask;
    judgement->figures = figures_measure(&judgement->pair, heap);
    judgement->masked += judgement->figures.nonfinite - left_out;
    return true;
}

/* The trial has a reason if the pair fails. */
static struct trial hold_trial(const struct tolerance *tolerance, struct judgement *judgement, struct heap *heap)
{
    struct trial trial = { &judgement->pair, &judgement->figures, heap };
    judgement->figures = figures_measure(&judgement->pair, heap);
    trial.unequal = judgement->figures.unequal;
    int masks = 0;
    while (passes(&trial, tolerance) && masks < MOST_MASKS && hides_mask(tolerance, judgement, heap))
        masks++;
    return trial;
}

bool tolerance_passes(const struct tolerance *tolerance, const struct pair *pair, struct heap *heap)
{
    return !*hold_trial(tolerance, &(struct judgement){ *pair }, heap).reason.text;
}

static const struct objection *explain(struct trial *trial, const struct tolerance *tolerance, struct arena *arena)
{
    const struct figures *figures = trial->figures;
    /* If no element failed by itself, the larger errors stand in. */
    if (!trial->outliers.count) {
        struct error_bound bound = { figures->unmatched ? figures->max_absolute : figures->max_absolute / 8 };
        trial->outliers = outliers_find(trial->pair, bound, trial->heap);
    }
    struct objection objection = {
        arena_printf(arena, "%s%s", trial->pair->mask ? "beside the mask, " : "", trial->reason.text), trial->outliers,
        error_shape_find(&(struct symptoms){ trial->pair, figures, &trial->outliers, tolerance, trial->heap })
    };
    return arena_copy(arena, &objection, sizeof objection);
}

struct judgement tolerance_judge(const struct tolerance *tolerance, const struct pair *pair, struct arena *arena,
                                 struct heap *heap)
{
    struct judgement judgement = { *pair };
    struct trial trial = hold_trial(tolerance, &judgement, heap);
    judgement.objection = *trial.reason.text ? explain(&trial, tolerance, arena) : NULL;
    judgement.figures.unequal = trial.unequal;
    judgement.figures.nonfinite -= judgement.masked;
    return judgement;
}

struct phrase tolerance_phrase(const struct tolerance *tolerance)
{
    if (tolerance->is_exact)
        return phrase_printf("exact");
    if (tolerance_is_default(tolerance))
        return phrase_printf("default: PCC %g, L2 error %g, scale and offset %g, each element %g; integers exact",
                             default_pcc, default_l2, default_drift, default_element);
    struct phrase phrase = { "" };
    struct error_bound bound = given_bound(tolerance, false);
    if (tolerance->has_pcc)
        phrase_add(&phrase, "PCC %.9g", tolerance->pcc);
    if (tolerance->has_l2)
        phrase_add(&phrase, "%sL2 error %g", *phrase.text ? ", " : "", tolerance->l2);
    if (tolerance->has_atol || tolerance->has_rtol)
        phrase_add(&phrase, "%satol %g, rtol %g", *phrase.text ? ", " : "", bound.absolute, bound.relative);
    return phrase;
}
