/* Items that are asked for by name, in place of a practice ship's own. */
#pragma once

#include "sim/world.h"

/* All zero asks for nothing. */
typedef struct KitRequest {
    bool given;
    bool replaces_modules;
    int ranks[MAX_ITEMS]; /* from 1, or 0 for an item that is not named */
} KitRequest;

/* `text` is a list such as "hiss,damage:3,ember". The word "none" names no modules. */
bool kit_request_read(KitRequest *request, const Content *content, const char *text, Error *error);
void kit_request_apply(const KitRequest *request, const Content *content, Kit *kit);
/* launch_for_practice, with the request carried out. */
Launch kit_request_launch(const KitRequest *request, const Mission *mission, Difficulty difficulty,
                          uint32_t seed);

enum { KIT_TEXT_SIZE = 256 };
/* The kit as kit_request_read takes it. Returns `text`. */
const char *kit_describe(const Content *content, const Kit *kit, char text[KIT_TEXT_SIZE]);
