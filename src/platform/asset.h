/* What pictures, fonts and sounds share: safe names, and failures kept until the app asks. */
#pragma once

#include "base/error.h"

enum { ASSET_NAME_SIZE = 96 };

/* Names come from mission files, so none may lead out of its folder. */
bool asset_name_is_valid(const char *name);
uint32_t asset_name_hash(const char *name);

typedef struct Mishap {
    bool pending;
    Error error;
} Mishap;

/* Keeps the error unless an earlier one is still waiting. */
void mishap_note(Mishap *mishap, const Error *error);
bool mishap_take(Mishap *mishap, Error *error);
