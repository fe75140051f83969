/* The files of a pack's folder. A pack is a stranger's data, so it can name only what this scan found: files
 * that lie inside the folder once every link is followed, and that are within the limits. */
#pragma once

#include "base/asset_list.h"
#include "base/file.h"

#define PACK_MANIFEST "pack.json"

typedef struct PackFiles {
    Path folder;                       /* with its links resolved */
    AssetList pictures, sounds, tunes; /* as "ships/mite", and by bare name */
    AssetList missions;                /* as "one" or "missions/one" */
    AssetList all;                     /* that a copy of the pack needs, by their paths within it */
    const char *manifest;              /* its path */
    Error passed_over;                 /* says why the first file of an unknown kind was, or is "" */
} PackFiles;

/* Adds problems as "file: what is wrong". Free the files even if it fails. */
bool pack_files_scan(PackFiles *files, const char *folder, Problems *problems);
void pack_files_free(PackFiles *files);

/* The folder's pack.json in any letter case, or "". A mission that happens to have that name is not one. */
Path pack_manifest_in(const char *folder);
/* The pack's folder if `path` is one or is its pack.json; or "". */
Path pack_folder_at(const char *path);
/* The pack's folder if `path` is where one keeps its missions; or "". */
Path pack_folder_around(const char *path);
