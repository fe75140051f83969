#include "storage/custom_missions.h"

#include <stdlib.h>
#include <string.h>

#include "base/translate.h"

static Mission *load(const Content *content, const char *path, const char *shown_as, Error *error)
{
    Problems problems = {0};
    Mission *mission = mission_load(content, path, &problems);
    if (problems.count > 1)
        tr_error(error, "{file}: {problem} (and {others} more)", shown_as, &problems.kept[0],
                 problems.count - 1);
    else if (!mission)
        tr_error(error, "{file}: {problem}", shown_as, &problems.kept[0]);
    return mission;
}

Mission *custom_load(const Content *content, const char *path, Error *error)
{
    return load(content, path, path, error);
}

static void add_file(const char *path, void *context)
{
    CustomList *list = context;
    list->items = array_make_room(list->items, list->count, &list->capacity, sizeof *list->items);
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
        item->problem = memcpy(arena_take(&list->arena, 1, sizeof error), &error, sizeof error);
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
