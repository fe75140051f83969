/* The names of pictures and sounds. */
#pragma once

#include <string.h>

#include "base/checksum.h"

enum { ASSET_NAME_SIZE = 96 };

/* Names come from mission files, so none may lead out of its folder. */
static inline bool asset_name_is_valid(const char *name)
{
    size_t length = strspn(name, "abcdefghijklmnopqrstuvwxyzABCDEFGHIJKLMNOPQRSTUVWXYZ0123456789_-/");
    return length > 0 && length < ASSET_NAME_SIZE && !name[length];
}

static inline uint64_t asset_name_hash(const char *name)
{
    return checksum(0, name, strlen(name));
}
