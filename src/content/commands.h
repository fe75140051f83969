/* Walks a mission's script commands, and says what each refers to, for whatever reads a mission without
 * flying it. command_links has a case for every command, so a new one cannot be forgotten. */
#pragma once

#include "content/mission.h"

#define FOR_EACH_COMMAND(command, mission)                                                                   \
    FOR_EACH (its_script, (mission)->scripts, (mission)->script_count)                                       \
        FOR_EACH (command, its_script->commands, its_script->command_count)

/* An index is NONE, and a pointer NULL, where the command has no such thing. */
typedef struct CommandLinks {
    int ship;           /* that it brings in */
    int group, cargo;   /* that it adds ships or pickups to, and carried cargo */
    int acts_on;        /* a group */
    int item;           /* that it fits */
    bool offers;        /* any item */
    const int *scripts; /* that it may start */
    int script_count;
    const Place *place;
    const Orders *orders;
    const Line *speech;
} CommandLinks;

CommandLinks command_links(const Mission *mission, const Command *command);
/* The sturdiest boss that the mission's scripts bring on, or NULL. */
const ShipDef *mission_boss(const Mission *mission);
/* Of the ships of a "spawn": what it orders, or else what their kind has. */
Team spawn_team(const Mission *mission, const Command *spawn);
Move spawn_move(const Mission *mission, const Command *spawn);
/* Whether a "spawn" may bring more or fewer than its count. */
bool spawn_may_be_scaled(const Mission *mission, const Command *spawn);
/* Whether it may be in a script that a "scene" command plays. */
bool command_suits_cutscene(const Command *command);
