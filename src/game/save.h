/* The format of a save. docs/saves.md describes it. */
#pragma once

#include "game/campaign.h"
#include "game/vault.h"

enum { SAVE_VERSION = 1 };

/* A save, short of its flight's world. */
typedef struct SaveSummary {
    Campaign campaign;
    int64_t date; /* seconds from 1970 */
    bool automatic;
    bool in_flight;
    char mission[MISSION_NAME_SIZE];
    int tick;
} SaveSummary;

typedef enum SaveDepth {
    DEPTH_SUMMARY, /* passes over a flight that is exactly as this version wrote it */
    DEPTH_WHOLE,
    DEPTH_CAMPAIGN, /* reads it as if it had no flight */
} SaveDepth;

typedef struct Save {
    const Content *content; /* set these two before reading */
    SaveDepth depth;
    SaveSummary summary;
    Flight *flight; /* or NULL */
    cJSON *json;    /* all but the flight: write over it to keep what this version does not know */
} Save;

SheetReader save_reader(Save *save);
void save_free(Save *save);

/* Sets the keys of a save in `json`, but for its flight. */
void save_write(const Campaign *campaign, int64_t date, bool automatic, cJSON *json);
/* The text of a file, for the caller to free. `flight` is a snapshot or NULL. Changes `json`, and uses
 * `flight` up. */
char *save_print(cJSON *json, cJSON *flight);

/* Parses a file that has a version, and refuses a later one. The caller frees the tree if it is ready. */
SaveState save_parse(const char *text, size_t size, cJSON **json, Error *problem);
