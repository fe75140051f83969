/* Measures a stranger's picture or sound by its headers, so that it can be refused before it is decoded. */
#pragma once

#include "base/error.h"

typedef enum MediaKind {
    MEDIA_PICTURE, /* PNG, JPEG or WebP */
    MEDIA_SOUND,   /* Ogg Vorbis or uncompressed WAV, decoded whole */
    MEDIA_TUNE,    /* Ogg Vorbis, decoded as it plays */
} MediaKind;

enum { LONGEST_PICTURE_SIDE = 4096, LONGEST_SOUND_SECONDS = 10 };

typedef struct MediaSize {
    int width, height;
    double seconds;
} MediaSize;

/* Fails if it is of another format, is cut short, or is past a limit. */
bool media_measure(MediaKind kind, const void *bytes, size_t count, MediaSize *size, Error *error);
/* file_read, for a file that media_measure accepts. `size` may be NULL. */
char *media_read(MediaKind kind, const char *path, size_t *count, MediaSize *size, Error *error);
