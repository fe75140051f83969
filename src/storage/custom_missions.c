#include "storage/custom_missions.h"

#include <stdlib.h>
#include <string.h>

#include "base/utf8.h"

static Mission *load(const Content *content, const char *path, const char *shown_as, Error *error)
{
    Problems problems = {0};
    Mission *mission = mission_load(content, path, &problems);
    char more[32] = "";
    if (problems.count > 1)
        FORMAT(more, " (and %d more)", problems.count - 1);
    if (!mission)
        error_set(error, "%s: %s%s", shown_as, problems.kept[0].text, more);
    return mission;
}

Mission *custom_load(const Content *content, const char *path, Error *error)
{
    return load(content, path, path, error);
}

static void add_file(const char *path, void *context)
{
    enum { FIRST_CAPACITY = 32 };
    CustomList *list = context;
    if (list->count == list->capacity) {
        list->capacity = max_int(2 * list->capacity, FIRST_CAPACITY);
        CustomMission *items = allocate((size_t)list->capacity, sizeof *items);
        if (list->items)
            memcpy(items, list->items, (size_t)list->count * sizeof *items);
        free(list->items);
        list->items = items;
    }
    path = arena_copy_text(&list->arena, path);
    list->items[list->count++] = (CustomMission){.path = path, .title = path_name(path), .summary = ""};
}

void custom_list_load(CustomList *list, const Content *content, const char *user_folder)
{
    *list = (CustomList){.content = content, .folder = path_join(user_folder, CUSTOM_FOLDER)};
    folder_visit(list->folder.text, ".json", add_file, list);
}

const CustomMission *custom_list_read(CustomList *list, int index)
{
    CustomMission *item = &list->items[index];
    if (item->read)
        return item;
    item->read = true;
    Error error;
    Mission *mission = load(list->content, item->path, path_name(item->path), &error);
    if (!mission) {
        item->problem = arena_copy_text(&list->arena, error.text);
        return item;
    }
    if (mission->title[0])
        item->title = arena_copy_text(&list->arena, mission->title);
    item->summary = arena_copy_text(&list->arena, mission->summary);
    item->threat = mission->threat;
    mission_free(mission);
    return item;
}

void custom_list_free(CustomList *list)
{
    free(list->items);
    arena_free(&list->arena);
    *list = (CustomList){0};
}
