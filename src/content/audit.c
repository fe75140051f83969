#include "content/audit.h"

#include "base/utf8.h"

void audit_report(Audit *audit, const char *key, const char *format, ...)
{
    char what[300];
    va_list arguments;
    va_start(arguments, format);
    utf8_vformat(what, sizeof what, format, arguments);
    va_end(arguments);
    problems_add(audit->problems, "%s%s%s: %s", audit->path, audit->path[0] && key[0] ? "." : "", key, what);
}

void audit_text(Audit *audit, const char *key, const char *text, TextBox box)
{
    Error error;
    if (!typeface_fits(audit->typeface, text, box, &error))
        audit_report(audit, key, "%s", error.text);
}
