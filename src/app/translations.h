/* The language that the player sees: choosing it, and holding the game's and a pack's PO files. */
#pragma once

#include "app/state.h"

/* Fails if the command line names a language that the game lacks. */
bool translations_open(App *app, Error *error);
void translations_close(Translations *translations);
/* Follows the command line, or else the setting, or else the system. Cheap if none has changed. */
void translations_follow_settings(App *app);
void translations_follow_pack(App *app);

static inline const char *translations_code(const Translations *translations)
{
    return translations->list.items[translations->current].name;
}
