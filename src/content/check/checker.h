/* What the checks of content/ share: where they have got to, and how they say what is wrong there. */
#pragma once

#include "content/check/script_summary.h"
#include "content/check/text_fit.h"

typedef struct Checker {
    const Typeface *typeface;
    Problems *problems;
    const ScriptSummary *summary; /* while a mission's scripts are checked */
    char path[160];
} Checker;

/* Adds a problem at `key` below the path, or with "" at the path itself. */
PRINTF_LIKE(3) void checker_report(Checker *checker, const char *key, const char *format, ...);
void checker_text(Checker *checker, const char *key, const char *text, TextBox box);

/* check.c. mission_check, for a caller that has many. */
void mission_check_with(const Mission *mission, const Typeface *typeface, Problems *problems);
/* scripts.c. Finds what in a mission's objectives and scripts could never happen or never end. */
void checker_scripts(Checker checker, const Mission *mission);
/* places.c. Finds the zones, gates and points to reach that are in or behind a wall. */
void checker_places(Checker *checker);
/* endings.c. Follows the scripts in order, to find what keeps the mission from ever being won. */
void checker_ending(Checker *checker);
