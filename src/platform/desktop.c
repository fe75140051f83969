#include "platform/desktop.h"

#include <SDL.h>
#include <string.h>

#include "base/file.h"

bool desktop_copy_text(const char *text, Error *error)
{
    return SDL_SetClipboardText(text) == 0 || error_set(error, "%s", SDL_GetError());
}

bool desktop_open_folder(const char *path, Error *error)
{
    Path full;
    if (!folder_make(path, error) || !path_resolve(&full, path, error))
        return false;
    char url[3 * sizeof full.text + 16];
    char *end = url + SDL_snprintf(url, sizeof url, "file://%s", full.text[0] == '/' ? "" : "/");
    /* Letters beyond ASCII stay as they are: Windows would not read their escapes as UTF-8. */
    for (const unsigned char *byte = (const unsigned char *)full.text; *byte; byte++)
        end += SDL_snprintf(
            end, 4, *byte >= 0x80 || SDL_isalnum(*byte) || strchr("/:.-_", *byte) ? "%c" : "%%%02X", *byte);
    return SDL_OpenURL(url) == 0 || error_set(error, "%s", SDL_GetError());
}
