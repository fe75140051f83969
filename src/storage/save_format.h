/* A save as JSON. docs/save-format.md describes the format. */
#pragma once

#include "campaign/campaign.h"
#include "storage/safe_file.h"

enum { SAVE_VERSION = 1 };

/* Keys of a save and of a run's file. */
#define FLIGHT_KEY "flight"
#define RESULTS_KEY "resultsForProfile" /* what its last flights add to the profile, until that has them */

/* A save, short of its flight's world. */
typedef struct SaveSummary {
    Campaign campaign;
    int64_t date; /* seconds from 1970 */
    bool automatic;
    bool in_flight;
    char mission[MISSION_NAME_SIZE];
    int tick;
} SaveSummary;

typedef struct Save {
    const Content *content; /* set these two before reading */
    bool skip_flight;
    SaveSummary summary;
    Flight *flight; /* or NULL; for the caller to free */
} Save;

/* `target` is a Save. */
SaveState save_read(const cJSON *json, void *target, Error *problem);
/* Sets the keys of a save in `json`, but for its flight, and leaves the others alone. */
void save_write(const Campaign *campaign, int64_t date, bool automatic, cJSON *json);
/* Changes with anything that a save holds of the campaign, but the time played. */
uint64_t save_checksum(const Campaign *campaign);

/* These three serve a run's file too. */

/* Refuses a file from a later version. */
SaveState save_read_version(const cJSON *json, Error *problem);
/* The file's flight, or NULL with a problem. */
Flight *save_read_flight(const Content *content, const cJSON *json, Error *problem);
/* Adds the flight, or with NULL drops it. */
void save_write_flight(const Flight *flight, cJSON *json);

/* The text of any stored file, for the caller to free. Afterwards `json` is fit only for deleting. */
char *save_print(cJSON *json);
