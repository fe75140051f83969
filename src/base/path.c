/* The part of file.h that only handles names. */
#include <stdio.h>
#include <string.h>

#include "base/file.h"

static Path path_of_parts(const char *first, const char *between, const char *last)
{
    Path path;
    if (!*first ||
        (size_t)snprintf(path.text, sizeof path.text, "%s%s%s", first, between, last) >= sizeof path.text)
        path.text[0] = '\0';
    return path;
}

Path path_join(const char *folder, const char *name)
{
    return path_of_parts(folder, "/", name);
}

Path path_extend(const char *path, const char *suffix)
{
    return path_of_parts(path, "", suffix);
}

const char *path_name(const char *path)
{
    for (const char *slash; (slash = strpbrk(path, PATH_SEPARATORS));)
        path = slash + 1;
    return path;
}

Path path_folder(const char *path)
{
    Path folder = {"."};
    int length = (int)(path_name(path) - path);
    if (length > 0)
        snprintf(folder.text, sizeof folder.text, "%.*s", max_int(length - 1, 1), path);
    return folder;
}
