#include "base/windows/system.h"

#include <string.h>

WidePath path_widen(const char *path)
{
    WidePath wide;
    if (!MultiByteToWideChar(CP_UTF8, 0, path, -1, wide.text, COUNT_OF(wide.text)))
        wide.text[0] = L'\0';
    return wide;
}

Path path_narrow(const wchar_t *path)
{
    Path narrow;
    if (!WideCharToMultiByte(CP_UTF8, 0, path, -1, narrow.text, sizeof narrow.text, NULL, NULL))
        narrow.text[0] = '\0';
    for (char *slash = narrow.text; (slash = strchr(slash, '\\'));)
        *slash = '/';
    return narrow;
}

bool fail_with_code(Error *error, DWORD code)
{
    WidePath message;
    DWORD length = FormatMessageW(FORMAT_MESSAGE_FROM_SYSTEM | FORMAT_MESSAGE_IGNORE_INSERTS, NULL, code, 0,
                                  message.text, COUNT_OF(message.text), NULL);
    /* The cause goes into a longer sentence, which has its own full stop. */
    while (length > 0 && wcschr(L".\r\n ", message.text[length - 1]))
        message.text[--length] = L'\0';
    return length > 0 ? error_set(error, "%s", path_narrow(message.text).text)
                      : error_set(error, "error %lu", code);
}

bool fail_with_last_error(Error *error)
{
    return fail_with_code(error, GetLastError());
}
