/* The player's own missions: the JSON files of the `missions` folder in the user folder. */
#pragma once

#include "content/content.h"

#define CUSTOM_FOLDER "missions"

typedef struct CustomMission {
    const char *path;
    const char *title; /* a broken file's is its name */
    const char *summary;
    const char *problem; /* NULL if it can be flown */
    int threat;
} CustomMission;

typedef struct CustomList {
    Path folder;
    CustomMission *items; /* sorted by file name */
    int count;
    Arena arena;
} CustomList;

void custom_list_load(CustomList *list, const Content *content, const char *user_folder);
void custom_list_free(CustomList *list);

/* NULL on failure, with an error that names the file and its first problem. */
Mission *custom_load(const Content *content, const char *path, Error *error);
