#include "testing.h"

#include <string.h>

Path scratch_folder(void)
{
    Path path;
    Error error;
    if (!folder_make_temporary(&path, &error))
        fail_msg("%s", error.text);
    return path;
}

void write_text(const char *path, const char *text)
{
    Error error;
    if (!file_replace(path, text, strlen(text), &error))
        fail_msg("%s", error.text);
}
