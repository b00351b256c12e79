#include <math.h>
#include <stdlib.h>

#include "compare/tolerance.h"
#include "tool/groups.h"

static bool check_exactness(struct tool *tool, const struct tolerance *tolerance)
{
    bool has_limit = tolerance->has_pcc || tolerance->has_l2 || tolerance->has_atol || tolerance->has_rtol;
    return !(tolerance->is_exact && has_limit) || tool_usage(tool, "--exact does not go with a tolerance");
}

static bool read_limit(struct tool *tool, const struct tool_option *option, const char *value, double most,
                       double *limit, bool *is_given)
{
    char *end;
    *limit = strtod(value, &end);
    *is_given = true;
    if (end != value && !*end && isfinite(*limit) && *limit >= 0 && *limit <= most)
        return check_exactness(tool, option->target);
    return tool_usage(tool, "%s needs a number %s, not '%s'", option->name,
                      most == 1 ? "from 0 to 1" : "that is 0 or more", value);
}

static bool take_tolerance(struct tool *tool, const struct tool_option *option, const char *value)
{
    struct tolerance *tolerance = option->target;
    if (same_text(option->name, "--pcc"))
        return read_limit(tool, option, value, 1, &tolerance->pcc, &tolerance->has_pcc);
    if (same_text(option->name, "--l2"))
        return read_limit(tool, option, value, INFINITY, &tolerance->l2, &tolerance->has_l2);
    if (same_text(option->name, "--atol"))
        return read_limit(tool, option, value, INFINITY, &tolerance->atol, &tolerance->has_atol);
    if (same_text(option->name, "--rtol"))
        return read_limit(tool, option, value, INFINITY, &tolerance->rtol, &tolerance->has_rtol);
    tolerance->is_exact = true;
    return check_exactness(tool, tolerance);
}

void options_for_tolerance(struct tool *tool, struct tolerance *tolerance)
{
    option_remark(tool,
                  "\nBy default integers must be equal, and floats as close as a bf16 run on the device is to its "
                  "reference.\nAny of the next five options replaces the defaults:");
    option_custom(tool, "--pcc P", take_tolerance, tolerance,
                  "Pearson's correlation at least P; by itself this passes any scale and offset");
    option_custom(tool, "--l2 E", take_tolerance, tolerance, "the norm of the error at most E times that of golden");
    option_custom(tool, "--atol A", take_tolerance, tolerance,
                  "each element within A + R * |golden|, as in numpy.allclose");
    option_custom(tool, "--rtol R", take_tolerance, tolerance, "the R of that");
    option_custom(tool, "--exact", take_tolerance, tolerance, "every element equal");
    option_remark(tool, "");
}
