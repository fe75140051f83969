/* Between the game's UTF-8 and the UTF-16 and error numbers of Windows. */
#pragma once

#include <windows.h>

#include "base/file.h"

typedef struct WidePath {
    wchar_t text[sizeof(Path)];
} WidePath;

WidePath path_widen(const char *path);
/* With forward slashes, as the game's own paths have. A result too long to hold names no file. */
Path path_narrow(const wchar_t *path);

/* Both describe an error of Windows, and return false. */
bool fail_with_code(Error *error, DWORD code);
bool fail_with_last_error(Error *error);
