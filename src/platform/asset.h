/* What pictures, fonts and sounds share: safe names, and failures kept until the app asks. */
#pragma once

#include "base/error.h"

enum { ASSET_NAME_SIZE = 96 };

/* Names come from mission files, so none may lead out of its folder. */
bool asset_name_is_valid(const char *name);
uint32_t asset_name_hash(const char *name);

typedef struct PendingError {
    bool pending;
    Error error;
} PendingError;

/* Keeps the error unless an earlier one is still waiting. */
void pending_error_set(PendingError *pending_error, const Error *error);
bool pending_error_take(PendingError *pending_error, Error *error);
