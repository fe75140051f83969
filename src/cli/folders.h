/* Where the game's own files and the player's are. Neither function makes or changes anything. */
#pragma once

#include "base/file.h"

/* Each takes the folder given on the command line, or NULL for the default. */

/* The folder that holds data, gfx, music, sound and fonts: the root for content_load. */
bool folders_find_data(Path *path, const char *given, Error *error);
bool folders_find_user(Path *path, const char *given, Error *error);
