/* What the game is running in, a desktop or a web page, and what that lets it do. Leave off a menu whatever
 * host_can denies. */
#pragma once

#include "base/basics.h"

typedef enum HostAbility {
    HOST_PLAY, /* every host can, so zero asks for nothing */
    HOST_QUIT,
    HOST_SHOW_FOLDER,    /* the player can reach the user folder, and put files in it */
    HOST_TRANSFER_FILES, /* or else the last four functions here take files in and out */
    HOST_FULLSCREEN,
    HOST_CHOOSE_VSYNC,
    HOST_RUMBLE,
    HOST_PLAY_SOUND, /* a page may only after the player's first press */
} HostAbility;

bool host_can(HostAbility ability);

/* Gives the player a file to keep. */
void host_export_file(const char *name, const void *bytes, size_t size);
/* The same for all of a folder, as a zip archive. */
void host_export_folder(const char *name, const char *folder);
/* Asks the player for files, which come later or not at all. */
void host_ask_for_files(void);

typedef struct ImportedFile {
    char name[256];
    char *text; /* NUL-terminated, for the caller to free. NULL if it is too large or cannot be read */
    size_t size;
} ImportedFile;

/* Takes the next file that the player has chosen, or has dropped on the page. False if there is none. */
bool host_take_file(ImportedFile *file);
