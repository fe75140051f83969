#include "game/custom.h"

#include "base/utf8.h"

enum { MOST_LISTED = 1000 };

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

typedef struct Scan {
    CustomList *list;
    const Content *content;
} Scan;

static void add_file(const char *path, void *context)
{
    Scan *scan = context;
    CustomList *list = scan->list;
    if (list->count == MOST_LISTED)
        return;
    Error error;
    Mission *mission = load(scan->content, path, path_name(path), &error);
    list->items[list->count++] = (CustomMission){
        .path = arena_copy_text(&list->arena, path),
        .title = arena_copy_text(&list->arena, mission ? mission->title : path_name(path)),
        .summary = arena_copy_text(&list->arena, mission ? mission->summary : ""),
        .problem = mission ? NULL : arena_copy_text(&list->arena, error.text),
        .threat = mission ? mission->threat : 0,
    };
    mission_free(mission);
}

void custom_list_load(CustomList *list, const Content *content, const char *user_folder)
{
    *list = (CustomList){.folder = path_join(user_folder, CUSTOM_FOLDER)};
    list->items = arena_take(&list->arena, MOST_LISTED, sizeof *list->items);
    folder_visit(list->folder.text, ".json", add_file, &(Scan){list, content});
}

void custom_list_free(CustomList *list)
{
    arena_free(&list->arena);
    *list = (CustomList){0};
}
