#include "base/plural.h"

#include <stdlib.h>
#include <string.h>

enum { LONGEST_FORMULA = 600, MOST_FORMS = 8 }; /* the length also bounds how deep it can nest */

typedef struct Formula {
    const char *rest;
    uint64_t n;
    bool malformed;
} Formula;

/* From the loosest binding to the tightest. Within a level, a longer sign comes before one that starts it. */
static const char *const OPERATORS[][5] = {{"||"}, {"&&"}, {"==", "!="}, {"<=", ">=", "<", ">"}, {"%"}};

static uint64_t evaluate(Formula *formula);

static bool take(Formula *formula, const char *sign)
{
    formula->rest += strspn(formula->rest, " \t");
    bool found = strncmp(formula->rest, sign, strlen(sign)) == 0;
    formula->rest += found ? strlen(sign) : 0;
    return found;
}

static uint64_t evaluate_operand(Formula *formula)
{
    if (take(formula, "!"))
        return !evaluate_operand(formula);
    if (take(formula, "n"))
        return formula->n;
    if (take(formula, "(")) {
        uint64_t value = evaluate(formula);
        formula->malformed |= !take(formula, ")");
        return value;
    }
    char *end;
    uint64_t number = strtoull(formula->rest, &end, 10);
    formula->malformed |= end == formula->rest;
    formula->rest = end;
    return number;
}

static uint64_t apply(const char *sign, uint64_t a, uint64_t b)
{
    bool or_equal = sign[1] == '=' && a == b;
    switch (sign[0]) {
    case '|':
        return a || b;
    case '&':
        return a && b;
    case '=':
        return a == b;
    case '!':
        return a != b;
    case '<':
        return a < b || or_equal;
    case '>':
        return a > b || or_equal;
    default:
        return b ? a % b : 0;
    }
}

static const char *take_operator(Formula *formula, int level)
{
    const char *const *sign = OPERATORS[level];
    while (*sign && !take(formula, *sign))
        sign++;
    return *sign;
}

static uint64_t evaluate_level(Formula *formula, int level)
{
    if (level == COUNT_OF(OPERATORS))
        return evaluate_operand(formula);
    uint64_t value = evaluate_level(formula, level + 1);
    for (const char *sign; !formula->malformed && (sign = take_operator(formula, level));)
        value = apply(sign, value, evaluate_level(formula, level + 1));
    return value;
}

static uint64_t evaluate(Formula *formula)
{
    uint64_t condition = evaluate_level(formula, 0);
    if (!take(formula, "?"))
        return condition;
    uint64_t if_so = evaluate(formula);
    formula->malformed |= !take(formula, ":");
    uint64_t if_not = formula->malformed ? 0 : evaluate(formula);
    return condition ? if_so : if_not;
}

int plural_form(const char *formula, int64_t n)
{
    if (strlen(formula) > LONGEST_FORMULA)
        return NONE;
    Formula reading = {formula, n < 0 ? -(uint64_t)n : (uint64_t)n};
    uint64_t form = evaluate(&reading);
    return reading.malformed || (!take(&reading, ";") && *reading.rest) || form >= MOST_FORMS ? NONE
                                                                                              : (int)form;
}
