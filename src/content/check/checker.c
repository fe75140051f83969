#include "content/check/checker.h"

#include "base/utf8.h"

void checker_report(Checker *checker, const char *key, const char *format, ...)
{
    char what[300];
    va_list arguments;
    va_start(arguments, format);
    utf8_vformat(what, sizeof what, format, arguments);
    va_end(arguments);
    problems_add(checker->problems, "%s%s%s: %s", checker->path, checker->path[0] && key[0] ? "." : "", key,
                 what);
}

void checker_text(Checker *checker, const char *key, const char *text, TextBox box)
{
    Error error;
    if (!typeface_fits(checker->typeface, text, box, &error))
        checker_report(checker, key, "%s", error.text);
}
