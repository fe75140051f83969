/* Items that are asked for by name, in place of a ship's own. */
#pragma once

#include "content/kit.h"

typedef struct Content Content;

/* All zero asks for nothing. */
typedef struct KitRequest {
    bool given;
    bool replaces_modules;
    int ranks[MAX_ITEMS]; /* from 1, or 0 for an item that is not named */
} KitRequest;

/* `text` is a list such as "hiss,damage:3,ember". The word "none" names no modules. */
bool kit_request_read(KitRequest *request, const Content *content, const char *text, Error *error);
/* The same from a file's "kit", which is a list of such entries. */
#define KIT_NAMES_AT(Type, names, count)                                                                     \
    LIST_AT(Type, names, count), .max = MAX_ITEMS, EACH(.type = FIELD_STRING, .max = 60)
void kit_request_read_names(KitRequest *request, const Content *content, const char *const *names, int count,
                            Problems *problems);
void kit_request_apply(const KitRequest *request, const Content *content, Kit *kit);

enum { KIT_TEXT_SIZE = 256 };
/* The kit as kit_request_read takes it. Returns `text`. */
const char *kit_describe(const Content *content, const Kit *kit, char text[KIT_TEXT_SIZE]);
