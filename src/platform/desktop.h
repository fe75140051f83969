/* What the game asks of the desktop, and hands to other programs. */
#pragma once

#include "base/translate.h"

bool desktop_copy_text(const char *text, Error *error);
/* Shows it in the file manager. */
bool desktop_open_folder(const char *path, Error *error);

/* The languages that the player has asked the system for, best first, such as "pt_BR". Returns how many. */
int desktop_languages(char codes[][LANGUAGE_CODE_SIZE], int most);
