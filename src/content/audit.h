/* What the checks of content/ share: where they have got to, and how they say what is wrong there. */
#pragma once

#include "content/survey.h"
#include "content/typeface.h"

typedef struct Audit {
    const Typeface *typeface;
    Problems *problems;
    const Survey *survey; /* while a mission's scripts are checked */
    char path[160];
} Audit;

/* Adds a problem at `key` below the path, or with "" at the path itself. */
PRINTF_LIKE(3) void audit_report(Audit *audit, const char *key, const char *format, ...);
void audit_text(Audit *audit, const char *key, const char *text, TextBox box);

/* audit_scripts.c. Finds what in a mission's objectives and scripts could never happen or never end. */
void audit_scripts(Audit audit, const Mission *mission);
/* audit_ending.c. Follows the scripts in order, to find what keeps the mission from ever being won. */
void audit_ending(Audit *audit);
