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

void pending_error_set(PendingError *pending_error, const Error *error)
{
    if (!pending_error->pending)
        *pending_error = (PendingError){true, *error};
}

bool pending_error_take(PendingError *pending_error, Error *error)
{
    if (!pending_error->pending)
        return false;
    *error = pending_error->error;
    pending_error->pending = false;
    return true;
}
