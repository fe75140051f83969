/* The languages that the game has, from data/locale/languages.json. The first is English. */
#pragma once

#include "base/asset_list.h"
#include "base/fields.h"
#include "base/file.h"

enum { MAX_LANGUAGES = 64, LANGUAGE_ENGLISH = 0 };

typedef struct LanguageDef {
    const char *name;  /* its code, such as "pt_BR" */
    const char *title; /* in that language */
} LanguageDef;

typedef struct LanguageList {
    const LanguageDef *items;
    int count;
    Arena memory;
} LanguageList;

/* On failure the list has English alone. */
bool languages_load(LanguageList *list, const char *root, Error *error);
void languages_free(LanguageList *list);
/* The one with that code, or else one of the same language in another country; or NONE. "pt-br" will do. */
int languages_find(const LanguageList *list, const char *code);
/* The same among files that are named by code: the path, or NULL. */
const char *language_file_in(const AssetList *files, const char *code);
Path language_path(const char *root, const char *code);
