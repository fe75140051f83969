/* Pictures or sounds that come from outside the game's own folders, each under the name that data uses. */
#pragma once

#include "base/arena.h"

typedef struct AssetFile {
    const char *name, *path;
} AssetFile;

/* All zero is an empty list. */
typedef struct AssetList {
    AssetFile *items;
    int count, capacity;
    Arena texts;
} AssetList;

/* Copies both. */
void asset_list_add(AssetList *list, const char *name, const char *path);
/* The path, or NULL. Names match as name_equal has it. */
const char *asset_list_find(const AssetList *list, const char *name);
AssetList asset_list_copy(const AssetList *list);
void asset_list_free(AssetList *list);
