/* A folder of text files in memory, hidden ones included, to compare with another or to make again. */
#pragma once

#include "testing.h"

typedef struct FolderImage FolderImage;

FolderImage *image_read(Path folder);
void image_free(FolderImage *image);
/* Returns the new scratch folder. */
Path image_write(const FolderImage *image);
/* Of the names and the contents. */
uint64_t image_checksum(const FolderImage *image);

/* Whether a finished file, whose name has `name_part`, has `text_part`. */
bool folder_has(Path folder, const char *name_part, const char *text_part);
