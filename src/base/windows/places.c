/* Where Windows keeps the program and the player's files. */
#include "base/windows/system.h"

#include <shlobj.h>

bool path_of_executable(Path *path, Error *error)
{
    WidePath wide;
    if (!GetModuleFileNameW(NULL, wide.text, COUNT_OF(wide.text)))
        return fail_with_last_error(error);
    *path = path_narrow(wide.text);
    return true;
}

bool path_of_user_data(Path *path, Error *error)
{
    wchar_t *folder;
    HRESULT result = SHGetKnownFolderPath(&FOLDERID_RoamingAppData, KF_FLAG_DONT_VERIFY, NULL, &folder);
    if (SUCCEEDED(result))
        *path = path_narrow(folder);
    CoTaskMemFree(folder);
    return SUCCEEDED(result) || error_set(error, "Windows has no folder for this user's application data");
}
