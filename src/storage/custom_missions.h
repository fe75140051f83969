/* The packs that come with the game, and the player's missions and packs in the user folder. */
#pragma once

#include "base/po_file.h"
#include "content/mission_file.h"
#include "storage/safe_file.h"

#define CUSTOM_FOLDER "missions"

typedef struct CustomEntry {
    const char *path;
    bool is_pack, is_bundled;
    bool read;
    const char *title; /* the file's name until it is read, or if it is broken */
    const char *summary, *author;
    const Error *problem; /* NULL if it can be flown */
    int threat;

    /* Of a pack. */
    PoFile *translation;    /* of its title and summary, or NULL */
    const char *cover;      /* a picture's name, or NULL */
    const char *cover_path; /* if that is the pack's own */
    int mission_count, missions_done;
    bool has_progress;
    const Error *save_problem; /* why what may be its latest save does not load, or NULL */
    SaveState save_state;      /* of that save */
} CustomEntry;

typedef struct CustomList {
    const Content *content;
    Path user_folder, folder;
    const char *language; /* its code */
    CustomEntry *items;   /* the player's by file name, and then the game's */
    int count, capacity;
    Arena arena;
} CustomList;

/* Lists them without reading them, since there may be thousands. With "" for the folder, lists only the
 * game's. */
void custom_list_load(CustomList *list, const Content *content, const char *user_folder,
                      const char *language);
/* The item, which is read the first time that it is asked for. */
const CustomEntry *custom_list_read(CustomList *list, int index);
void custom_list_free(CustomList *list);

/* On failure, the error names the file or folder and its first problem. */
bool custom_load(MissionFile *file, const Content *game, const char *path, Error *error);
Pack *custom_load_pack(const Content *game, const char *folder, Error *error);

/* Holds the pack's five slots. It depends on the pack's name alone, and so outlasts its folder. */
Path pack_progress_folder(const char *user_folder, const Pack *pack);
