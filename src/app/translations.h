/* The language that the player sees: choosing it, and holding the game's and a pack's PO files. */
#pragma once

#include "base/po_file.h"
#include "content/languages.h"

typedef struct App App;

typedef struct Translations {
    Language language; /* looks in the pack's file, and then in the game's */
    LanguageList list;
    int current;                    /* in the list */
    char asked[LANGUAGE_CODE_SIZE]; /* the code that it was chosen by, or "" for the system's */
    bool is_chosen;
    /* A file stays loaded when another takes over, since widgets may still point into it. */
    PoFile *own[MAX_LANGUAGES];
    PoFile *pack, *last_pack;
} Translations;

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
