#include "platform/asset.h"

#include <string.h>

bool asset_name_is_valid(const char *name)
{
    size_t length = strspn(name, "abcdefghijklmnopqrstuvwxyzABCDEFGHIJKLMNOPQRSTUVWXYZ0123456789_-/");
    return length > 0 && length < ASSET_NAME_SIZE && !name[length];
}

/* FNV-1a */
uint32_t asset_name_hash(const char *name)
{
    uint32_t hash = 2166136261U;
    for (; *name; name++)
        hash = (hash ^ (unsigned char)*name) * 16777619U;
    return hash;
}

void mishap_note(Mishap *mishap, const Error *error)
{
    if (!mishap->pending)
        *mishap = (Mishap){true, *error};
}

bool mishap_take(Mishap *mishap, Error *error)
{
    if (!mishap->pending)
        return false;
    *error = mishap->error;
    mishap->pending = false;
    return true;
}
