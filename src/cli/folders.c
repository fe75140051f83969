#include "cli/folders.h"

/* From the executable's folder: a source or build tree, then an installation. */
static const char *const DATA_PLACES[] = {"", "/" SHOOTER3_INSTALLED_DATA};

static bool holds_data(const char *folder)
{
    Path data = path_join(folder, "data");
    return file_is_folder(data.text);
}

bool folders_find_data(Path *path, const char *given, Error *error)
{
    if (given) {
        *path = path_extend(given, "");
        return holds_data(path->text) || error_set(error, "%s: there is no folder \"data\" here", given);
    }
    Path executable;
    if (!path_of_executable(&executable, error))
        return error_prefix(error, "cannot find the executable's folder; use --data-dir");
    Path folder = path_folder(executable.text);
    FOR_EACH (place, DATA_PLACES, COUNT_OF(DATA_PLACES)) {
        *path = path_extend(folder.text, *place);
        if (holds_data(path->text))
            return true;
    }
    return error_set(error, "there is no folder \"data\" in %s or in %s; use --data-dir", folder.text,
                     path->text);
}

bool folders_find_user(Path *path, const char *given, Error *error)
{
    Path parent;
    if (given)
        *path = path_extend(given, "");
    else if (path_of_user_data(&parent, error))
        *path = path_join(parent.text, "shooter3");
    else
        return error_set(error, "%s; use --user-dir", error->text);
    return path->text[0] || error_set(error, "the path of the user folder is too long");
}
