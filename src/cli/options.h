/* The command line. docs/command-line.md describes each option. */
#pragma once

#include <stdio.h>

#include "flight/autopilot.h"

enum { EXIT_USAGE = 2 };

typedef enum Task {
    TASK_PLAY,
    TASK_SMOKE_TEST,
    TASK_BENCHMARK,
    TASK_HELP,
    TASK_VERSION,
    TASK_LIST_SAVES,
    TASK_CHECK,
    TASK_SIMULATE,
    TASK_COMPOSE,
    TASK_SCHEMA,
    TASK_COUNT,
} Task;

/* Texts point into the arguments, and are NULL when not given. */
typedef struct Options {
    Task task;
    const char *user_dir, *data_dir; /* see folders.h */
    bool windowed, fullscreen, mute; /* for this run only: keep them out of the settings */
    bool hide_hud, workshop;
    const char *language;
    int load; /* a slot, or 0 */
    const char *mission;
    const char *kit; /* see kit_request_read */
    int difficulty;  /* a Difficulty, or NONE */
    int64_t seed;    /* a uint32_t, or NONE */
    int autopilot;   /* a Skill, or NONE */
    int skip;        /* ticks */
    int frames;      /* or NONE */
    const char *screenshot;
    const char *ship;
    int heat;
    const char *simulate, *compose, *schema;
    char **files; /* for --check */
    int file_count;
} Options;

/* False on wrong usage. May reorder `argv`. */
bool options_parse(Options *options, int argc, char **argv, Error *error);
void options_print_help(FILE *out);

/* Each gives what the command line named, or else `otherwise`. */
Difficulty options_difficulty(const Options *options, Difficulty otherwise);
Skill options_skill(const Options *options, Skill otherwise);
uint32_t options_seed(const Options *options, uint32_t otherwise);
