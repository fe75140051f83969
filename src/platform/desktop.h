/* What the game hands to other programs. Each fails with a reason. */
#pragma once

#include "base/error.h"

bool desktop_copy_text(const char *text, Error *error);
/* Shows it in the file manager. */
bool desktop_open_folder(const char *path, Error *error);
