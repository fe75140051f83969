#include "storage/notice.h"

#include "base/utf8.h"

Notice notice_make(NoticeKind kind, const char *format, ...)
{
    Notice notice = {.kind = kind};
    va_list arguments;
    va_start(arguments, format);
    utf8_vformat(notice.text, sizeof notice.text, format, arguments);
    va_end(arguments);
    return notice;
}
