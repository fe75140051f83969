#include "base/asset_list.h"

#include <stdlib.h>

#include "base/names.h"

void asset_list_add(AssetList *list, const char *name, const char *path)
{
    list->items = array_make_room(list->items, list->count, &list->capacity, sizeof *list->items);
    list->items[list->count++] =
        (AssetFile){arena_copy_text(&list->texts, name), arena_copy_text(&list->texts, path)};
}

const char *asset_list_find(const AssetList *list, const char *name)
{
    FOR_EACH (file, list->items, list->count)
        if (name_equal(file->name, name))
            return file->path;
    return NULL;
}

AssetList asset_list_copy(const AssetList *list)
{
    AssetList copy = {0};
    FOR_EACH (file, list->items, list->count)
        asset_list_add(&copy, file->name, file->path);
    return copy;
}

void asset_list_free(AssetList *list)
{
    free(list->items);
    arena_free(&list->texts);
    *list = (AssetList){0};
}
