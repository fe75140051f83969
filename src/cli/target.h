/* What a NAME|FILE on the command line means. */
#pragma once

#include "content/content.h"

typedef enum TargetKind { TARGET_PLANET, TARGET_SURVIVAL, TARGET_FILE } TargetKind;

typedef struct Target {
    TargetKind kind;
    int planet;
} Target;

/* A name comes before a file of that name. The error suggests the nearest planet. */
bool target_find(Target *target, const Content *content, const char *text, Error *error);
