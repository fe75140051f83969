#include "base/error.h"

#include <stdarg.h>

#include "base/utf8.h"

bool error_set(Error *error, const char *format, ...)
{
    Error made = {0}; /* the arguments may point into `error` */
    va_list arguments;
    va_start(arguments, format);
    utf8_vformat(made.text, sizeof made.text, format, arguments);
    va_end(arguments);
    *error = made;
    return false;
}

bool error_prefix(Error *error, const char *context)
{
    return error_set(error, "%s: %s", context, error->text);
}

void error_keep_first(Error *pending, const Error *error)
{
    if (!pending->text[0])
        *pending = *error;
}

bool error_take(Error *pending, Error *error)
{
    if (!pending->text[0])
        return false;
    *error = *pending;
    pending->text[0] = '\0';
    return true;
}

Error problems_join(const Problems *problems)
{
    Error joined = {""};
    FOR_EACH (problem, problems->kept, min_int(problems->count, PROBLEMS_KEPT))
        error_set(&joined, "%s%s%s", joined.text, joined.text[0] ? "; " : "", problem->text);
    return joined;
}

void problems_add(Problems *problems, const char *format, ...)
{
    if (problems->count++ >= PROBLEMS_KEPT)
        return;
    Error *error = &problems->kept[problems->count - 1];
    va_list arguments;
    va_start(arguments, format);
    utf8_vformat(error->text, sizeof error->text, format, arguments);
    va_end(arguments);
}

void problems_prefix(Problems *problems, int first, const char *context)
{
    for (int i = first; i < min_int(problems->count, PROBLEMS_KEPT); i++)
        error_prefix(&problems->kept[i], context);
}
