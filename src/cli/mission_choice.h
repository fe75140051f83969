/* What a NAME|FILE on the command line means. */
#pragma once

#include "content/pack.h"

typedef enum MissionKind {
    MISSION_PLANET,
    MISSION_SURVIVAL,
    MISSION_PROWL,
    MISSION_RUSH,
    MISSION_FILE,
    MISSION_PACK
} MissionKind;

#define PROWL_WORD "prowl"
#define RUSH_WORD "rush"
#define PLUS_WORD "campaign+"

/* Only --simulate takes these. */
static inline bool names_a_campaign(const char *text)
{
    return name_equal(text, "campaign") || name_equal(text, PLUS_WORD);
}

typedef struct MissionChoice {
    MissionKind kind;
    int planet;
    Path pack; /* its folder */
} MissionChoice;

/* A planet or a mode comes before a file of that name, and a file before a pack of Custom Missions. The error
 * suggests the nearest planet. */
bool mission_choice_find(MissionChoice *choice, const Content *content, const char *user_folder,
                         const char *text, Error *error);
