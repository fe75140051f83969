/* One language's translations, from a PO file as gettext, Poedit and Weblate write them. */
#pragma once

#include "base/translate.h"

typedef struct PoEntry {
    const char *context; /* or NULL */
    const char *english;
    const char *forms; /* one after another, each with its NUL */
    int form_count;
} PoEntry;

typedef struct PoFile PoFile;

/* `text` ends in a NUL. An entry that is malformed, fuzzy or empty is left out, so nothing fails. */
PoFile *po_parse(const char *text);
/* NULL if the file cannot be read, or is not UTF-8. */
PoFile *po_load(const char *path, Error *error);
void po_free(PoFile *file);

/* NULL if the file, which may itself be NULL, has no translation. */
const char *po_find(const PoFile *file, Phrase phrase);
const PoEntry *po_entries(const PoFile *file, int *count);
