/* The player's own missions: the JSON files of the `missions` folder in the user folder. */
#pragma once

#include "content/content.h"

#define CUSTOM_FOLDER "missions"

typedef struct CustomMission {
    const char *path;
    bool read;
    const char *title; /* the file's name until it is read, or if it is broken */
    const char *summary;
    const Error *problem; /* NULL if it can be flown */
    int threat;
} CustomMission;

typedef struct CustomList {
    const Content *content;
    Path folder;
    CustomMission *items; /* sorted by file name */
    int count, capacity;
    Arena arena;
} CustomList;

/* Lists the files without reading them, since there may be thousands. */
void custom_list_load(CustomList *list, const Content *content, const char *user_folder);
/* The item, which is read from its file the first time that it is asked for. */
const CustomMission *custom_list_read(CustomList *list, int index);
void custom_list_free(CustomList *list);

/* NULL on failure, with an error that names the file and its first problem. */
Mission *custom_load(const Content *content, const char *path, Error *error);
