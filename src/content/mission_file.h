/* A mission that is flown from its own file, with what it borrows from the pack that it lies in. */
#pragma once

#include "content/pack.h"

typedef struct MissionFile {
    Mission *mission;
    Pack *pack; /* or NULL. The mission's content is this pack's */
} MissionFile;

/* Adds problems as mission_load does, or those of its pack. `problems` must be empty. */
bool mission_file_load(MissionFile *file, const Content *game, const char *path, Problems *problems);
void mission_file_free(MissionFile *file);
