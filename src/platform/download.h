/* The game's own files, where they arrive only as they are needed. Every one can be listed and found from the
 * start, but ask here before reading any that packaging/web/assemble.py leaves out of the first download. On
 * a desktop all have arrived. */
#pragma once

#include "base/basics.h"

/* Whether the file, or all that is in the folder, can be read now. If not it is on its way: ask again in a
 * later frame. True of a path that names nothing. */
bool download_request(const char *path);

typedef enum DownloadState {
    DOWNLOADS_DONE,
    DOWNLOADS_RUNNING,
    DOWNLOADS_FAILING, /* one has failed, and is tried again until it arrives */
} DownloadState;

DownloadState download_state(void);
/* From 0 to 1, of all that has been requested since downloads were last done. */
float download_progress(void);
