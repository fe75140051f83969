/* Where Linux keeps the program and the player's files. */
#include <stdlib.h>

#include "base/file.h"

bool path_of_executable(Path *path, Error *error)
{
    return path_resolve(path, "/proc/self/exe", error);
}

bool path_of_user_data(Path *path, Error *error)
{
    const char *data_home = getenv("XDG_DATA_HOME"), *home = getenv("HOME");
    if (data_home && *data_home == '/') /* the XDG specification has a relative one ignored */
        *path = path_extend(data_home, "");
    else if (home && *home)
        *path = path_join(home, ".local/share");
    else
        return error_set(error, "neither XDG_DATA_HOME nor HOME is set");
    return true;
}
